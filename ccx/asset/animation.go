package asset

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/animfile"
)

// An AnimationSet holds the animations of one Cocos animation plist.
type AnimationSet struct {
	lib     *Library
	path    string
	sheets  []*Sheet
	written byName[animfile.Animation]
	made    map[string]*render.Animation
}

// AnimationSet returns the animations in a plist of format 1 or 2, and loads the sheets that it names.
// Format 1 names none: load its sheets before asking for an animation.
func (l *Library) AnimationSet(name string) (*AnimationSet, error) {
	return animationSets().Load(l, name)
}

// AnimationSets asks [Library.Preload] for animation plists and the sheets that they name.
func AnimationSets(names ...string) Request { return animationSets().Request(names...) }

// Names returns the names of the animations, sorted.
func (s *AnimationSet) Names() []string { return slices.Sorted(s.written.names()) }

// Animation returns an animation, with frames from the sheets that the file names, or else from
// [Library.Frame]. One whose frames are missing is an error, and does not affect the others.
func (s *AnimationSet) Animation(name string) (*render.Animation, error) {
	written, ok := s.written.get(name)
	if !ok {
		return nil, fmt.Errorf("%s: no animation %q%s", s.path, name, nearest(name, s.written.names()))
	}
	if a := s.made[written.Name]; a != nil {
		return a, nil
	}
	a := &render.Animation{Name: written.Name, Loops: loopsOf(written), Restore: written.RestoreOriginalFrame}
	for _, step := range written.Frames {
		frame, err := s.frame(step.Name)
		if err != nil {
			return nil, fmt.Errorf("%s: animation %q: %w", s.path, name, err)
		}
		a.Frames = append(a.Frames, render.AnimationFrame{Frame: frame, Delay: step.Units * written.Delay, Info: asText(step.Notification)})
	}
	s.made[written.Name] = a
	return a, nil
}

// loopsOf makes a negative count as good as endless, as it is in Cocos, whose count is unsigned.
func loopsOf(a animfile.Animation) int {
	const endless = 1_000_000
	if a.Loops < 0 {
		return endless
	}
	return max(a.Loops, 1)
}

func (s *AnimationSet) frame(name string) (*render.Frame, error) {
	for _, sheet := range s.sheets {
		if f, ok := sheet.frames.get(name); ok {
			return f, nil
		}
	}
	return s.lib.Frame(name)
}

func asText(values map[string]any) map[string]string {
	if len(values) == 0 {
		return nil
	}
	text := make(map[string]string, len(values))
	for key, value := range values {
		text[key] = fmt.Sprint(value)
	}
	return text
}

func animationSets() Kind[*AnimationSet] {
	return Kind[*AnimationSet]{Name: "animations", Read: readAnimationSet, Replace: (*AnimationSet).become}
}

func readAnimationSet(f *File) (*AnimationSet, error) {
	file, err := animfile.Parse(f.data)
	if err != nil {
		return nil, err
	}
	s := &AnimationSet{lib: f.load.lib, path: f.path, made: map[string]*render.Animation{}}
	for _, a := range file.Animations {
		s.written.set(a.Name, a)
	}
	for _, ref := range file.Sheets {
		sheet, err := animationSheet(f, ref)
		if err != nil {
			return nil, err
		}
		s.sheets = append(s.sheets, sheet)
	}
	return s, nil
}

// animationSheet looks beside the animation file, and then where the game's own names lead, as older
// versions of Cocos do. An animation has no lengths, so its sheet may be of any variant.
func animationSheet(f *File, ref string) (*Sheet, error) {
	beside, err := assetfs.Join(f.path, ref)
	if err != nil {
		return nil, err
	}
	finder := f.load.finder
	at, err := finder.search(beside, finder.ranked())
	if errors.Is(err, fs.ErrNotExist) {
		if elsewhere, otherErr := finder.find(ref); otherErr == nil {
			at, err = elsewhere, nil
		}
	}
	if err != nil {
		return nil, fmt.Errorf("its sheet %w", err)
	}
	if f.scale != 1 && assetfs.Fold(at.path) == assetfs.Fold(beside) { // both lie in one variant's folder
		at.scale = f.scale
	}
	return sheetsWith(f.load.lib.firstImage(at.path)).loadFor(f, at)
}

// become keeps the animations that actions hold. One that can no longer be made stays as it was.
func (s *AnimationSet) become(fresh *AnimationSet) {
	for _, name := range slices.Sorted(maps.Keys(s.made)) {
		if a, err := fresh.Animation(name); err == nil {
			*s.made[name], fresh.made[name] = *a, s.made[name]
		}
	}
	*s = *fresh
}

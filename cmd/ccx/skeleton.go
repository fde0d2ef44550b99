package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/skeleton"
	"github.com/ccx-go/engine/internal/format/skeletonfile"
)

// rigOptions are the flags for a skeleton.
type rigOptions struct{ animation, skins, armature, atlases string }

func (o *rigOptions) addFlags(flags *flag.FlagSet) {
	flags.StringVar(&o.animation, "animation", "", "of a skeleton or a scene, play the animation with this `name`")
	flags.StringVar(&o.skins, "skin", "", "of a skeleton, wear the skins with these `names`, between commas")
	flags.StringVar(&o.armature, "armature", "", "of a skeleton file, show the armature with this `name` (default: the one with most bones)")
	flags.StringVar(&o.atlases, "atlas", "", "of a skeleton, take the pictures from these `files`, relative to it and between commas")
}

func commaList(s string) []string {
	return strings.FieldsFunc(s, func(r rune) bool { return r == ',' })
}

func (f *assetFile) loadSkeleton(lib *asset.Library) error {
	data, err := skeleton.Load(lib, f.name)
	if err == nil {
		f.notes = data.Notes()
	}
	return err
}

func (f *assetFile) skeletonFacts() (facts, error) {
	file, err := skeletonfile.Parse(f.data)
	if err != nil {
		return nil, err
	}
	list := facts{{"format", file.Format}, {"version", file.Version}}
	var armatures []string
	var animations facts
	var bones, slots, constraints int
	skins := []string{}
	for _, r := range file.Rigs {
		armatures = append(armatures, r.Name)
		bones, slots, constraints = bones+len(r.Bones), slots+len(r.Slots), constraints+len(r.Constraints)
		prefix := strings.Repeat(r.Name+": ", count(len(file.Rigs) > 1))
		for _, skin := range r.Skins[1:] {
			skins = append(skins, prefix+skin.Name)
		}
		for _, a := range r.Animations {
			animations = append(animations, fact{prefix + a.Name, facts{{"seconds", math.Round(a.Duration*1000) / 1000}, {"events", len(a.Events)}}})
		}
	}
	if armatures[0] != "" {
		list = append(list, fact{"armatures", armatures})
	}
	list = append(list, facts{{"bones", bones}, {"slots", slots}, {"constraints", constraints}, {"skins", skins}, {"animations", animations}}...)
	f.notes = file.Notes
	if f.load() == nil && len(f.notes) > 0 { // otherwise the problem is told
		list = append(list, fact{"notes", f.notes})
	}
	return list, nil
}

func atlasFacts(data []byte) (facts, error) {
	pages, err := skeletonfile.ParseAtlas(data)
	var images, names []string
	for _, page := range pages {
		images = append(images, page.Image)
		for _, p := range page.Pictures {
			names = append(names, p.Name)
		}
	}
	return facts{{"pages", images}, {"regions", len(names)}, {"names", names}}, err
}

func among(known []string, what string, names ...string) error {
	for _, name := range names {
		if name != "" && !slices.Contains(known, name) {
			return fmt.Errorf("no %s %q; it has %q", what, name, known)
		}
	}
	return nil
}

func (f *assetFile) skeletonPicture(lib *asset.Library, o *pictureOptions, scale float64) (*picture, error) {
	data, err := skeleton.LoadWithAtlas(lib, f.name, commaList(o.rig.atlases)...)
	if err != nil {
		return nil, err
	}
	if err := among(data.Armatures(), "armature", o.rig.armature); err != nil {
		return nil, err
	}
	data = data.Armature(cmp.Or(o.rig.armature, data.Name()))
	animations, skins := data.Animations(), commaList(o.rig.skins)
	if err := cmp.Or(among(animations, "animation", o.rig.animation), among(data.Skins(), "skin", skins...)); err != nil {
		return nil, err
	}
	if all := data.Skins(); len(skins) == 0 && len(all) > 1 { // the default alone is often next to nothing
		skins = all[1:2]
	}
	s := skeleton.New(data)
	s.SetSkins(skins...)
	s.SetScale(scale)
	switch {
	case o.playing && len(animations) > 0:
		s.Loop(cmp.Or(o.rig.animation, animations[0]))
	case o.rig.animation != "":
		s.Play(o.rig.animation)
	case o.seconds >= 0:
		return nil, fmt.Errorf("-time needs -animation, with one of %q", animations)
	}
	// Nested armatures and emitters depend on the way there.
	for left := o.seconds; left > 1e-9; left -= 1.0 / 60 {
		s.Advance(min(left, 1.0/60))
	}
	if !o.playing {
		s.SetSpeed(0)
	}
	if s.Bounds().Empty() && !o.playing {
		return nil, errors.New("the skeleton shows nothing in this pose; choose another with -animation, -time, -skin or -armature")
	}
	return &picture{node: s, bounds: geom.Scale(scale, scale).ApplyRect(s.Bounds())}, nil
}

// addSkeletonControls does nothing for a picture of another kind.
func (v *viewer) addSkeletonControls() {
	s, ok := v.picture.node.(*skeleton.Skeleton)
	if !ok {
		return
	}
	label := v.addCaption()
	describe := func() {
		skins := cmp.Or(strings.Join(s.Skins(), ", "), "default")
		label.SetText(fmt.Sprintf("A: animation (%s)    S: skin (%s)    R: armature (%s)    Space: pause", s.Track(0).Animation(), skins, s.Data().Name()))
	}
	describe()
	step := func(key ebiten.Key, all func() []string, present func() string, choose func(string)) {
		v.OnKeyDown(key, func() {
			if names := all(); len(names) > 0 {
				choose(names[(slices.Index(names, present())+1)%len(names)])
				describe()
			}
		})
	}
	step(ebiten.KeyA, func() []string { return s.Data().Animations() }, s.Track(0).Animation, s.Loop)
	step(ebiten.KeyS, func() []string { return s.Data().Skins() },
		func() string { return cmp.Or(strings.Join(s.Skins(), ","), "default") }, func(name string) { s.SetSkins(name) })
	step(ebiten.KeyR, func() []string { return s.Data().Armatures() }, func() string { return s.Data().Name() }, func(name string) {
		s.SetData(s.Data().Armature(name))
		if animations := s.Data().Animations(); len(animations) > 0 {
			s.Loop(animations[0])
		}
	})
	v.OnKeyDown(ebiten.KeySpace, func() { s.SetSpeed(1 - s.Speed()) })
}

package asset

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/sheetfile"
)

// defaultDelay is the time of a frame in an animation whose file gives none.
const defaultDelay = 0.1

// A Sheet is a texture cut into named frames.
type Sheet struct {
	path       string
	texture    *render.Texture
	names      []string
	frames     byName[*render.Frame] // aliases too
	animations byName[*render.Animation]
	unclear    []string // Aseprite tags, of which the sheet holds one
}

// Sheet returns the sprite sheet in a Cocos plist, or in JSON from TexturePacker or Aseprite.
// From then on, [Library.Frame] finds its frames too.
func (l *Library) Sheet(name string) (*Sheet, error) { return sheetsWith("").Load(l, name) }

// Sheet returns a sprite sheet that f names, found as by [File.Open], at f's scale.
func (f *File) Sheet(ref string) (*Sheet, error) { return sheetsWith("").LoadFrom(f, ref) }

// Sheets asks [Library.Preload] for sprite sheets and their images.
func Sheets(names ...string) Request { return sheetsWith("").Request(names...) }

// SheetWithImage is [Library.Sheet] with the frames cut from another image than the file names. The image is found
// as by [Library.Texture], and both come at the best scale that they share.
func (l *Library) SheetWithImage(name, image string) (*Sheet, error) {
	at, imagePath, err := l.finder.findPair(name, image)
	if err != nil {
		return nil, err
	}
	return sheetsWith(imagePath).loadAt(l, at)
}

// SheetWithImage asks [Library.Preload] for what [Library.SheetWithImage] returns.
func SheetWithImage(name, image string) Request {
	return Request{names: []string{name}, acquire: func(l *Library, f *finder, parent *File, name string) (*entry, error) {
		at, imagePath, err := f.findPair(name, image)
		if err != nil {
			return nil, err
		}
		return sheetsWith(imagePath).acquire(l, f, parent, at)
	}}
}

// Texture returns the image that the frames are cut from. It is nil for a sheet with no frames and no image.
func (s *Sheet) Texture() *render.Texture { return s.texture }

// Frame returns the frame with a name or an alias.
func (s *Sheet) Frame(name string) (*render.Frame, error) {
	if f, ok := s.frames.get(name); ok {
		return f, nil
	}
	return nil, fmt.Errorf("%s: no frame %q%s", s.path, name, nearest(name, s.frames.names()))
}

// Frames returns the frames whose names start with prefix, without aliases.
// They are in counting order, with "run9" before "run10".
func (s *Sheet) Frames(prefix string) []*render.Frame {
	var frames []*render.Frame
	prefix = assetfs.Composed(prefix)
	for _, name := range s.names {
		if strings.HasPrefix(assetfs.Composed(name), prefix) {
			frames = append(frames, s.frames.values[name])
		}
	}
	return frames
}

// Animation returns an Aseprite tag, or one of TexturePacker's animations, which have 10 frames a second.
func (s *Sheet) Animation(name string) (*render.Animation, error) {
	if a, ok := s.animations.get(name); ok {
		return a, nil
	}
	if len(s.unclear) > 0 {
		return nil, fmt.Errorf("%s: no animation %q: the frames could be those of any of the tags %q; export with {tag} in the frames' names",
			s.path, name, s.unclear)
	}
	return nil, fmt.Errorf("%s: no animation %q%s", s.path, name, nearest(name, s.animations.names()))
}

// AnimationNames returns the names that [Sheet.Animation] takes, sorted.
func (s *Sheet) AnimationNames() []string { return slices.Sorted(s.animations.names()) }

// sheetsWith is the kind of the sheets that are cut from the image at a path, or from their own if that is empty.
func sheetsWith(imagePath string) Kind[*Sheet] {
	read := func(f *File) (*Sheet, error) { return readSheet(f, imagePath) }
	return Kind[*Sheet]{Name: "sheet", Read: read, Replace: (*Sheet).become, detail: imagePath}
}

func readSheet(f *File, givenImage string) (*Sheet, error) {
	file, err := sheetfile.Parse(f.data)
	if err != nil {
		return nil, err
	}
	imagePath := givenImage
	if imagePath == "" {
		imagePath, err = sheetImage(f, file.Textures)
	}
	if len(file.Frames) == 0 && errors.Is(err, fs.ErrNotExist) {
		return &Sheet{path: f.path}, nil
	} else if err != nil {
		return nil, err
	}
	kind := textures()
	if file.Premultiplied {
		kind = premultipliedTextures()
	}
	texture, err := kind.loadFor(f, location{imagePath, f.scale})
	if err != nil {
		return nil, err
	}
	if err := file.Fit(texture.Size()); err != nil {
		return nil, fmt.Errorf("%w %s", err, imagePath)
	}
	f.load.lib.noteImage(f.path, givenImage)
	return newSheet(f.path, texture, file), nil
}

func newSheet(path string, texture *render.Texture, file *sheetfile.Sheet) *Sheet {
	s := &Sheet{path: path, texture: texture, unclear: file.UnclearTags}
	frames := make([]*render.Frame, len(file.Frames))
	for i := range file.Frames {
		written := &file.Frames[i]
		frames[i] = texture.NewFrame(frameSpec(written))
		isNew := s.frames.add(written.Name, frames[i])
		if isNew {
			s.names = append(s.names, written.Name)
		}
	}
	slices.SortFunc(s.names, compareCounting)
	for i := range file.Frames {
		for _, alias := range file.Frames[i].Aliases {
			s.frames.add(alias, frames[i])
		}
	}
	for _, written := range file.Animations {
		a := &render.Animation{Name: written.Name, Loops: written.Loops}
		for _, step := range written.Steps {
			if step.Seconds == 0 {
				step.Seconds = defaultDelay
			}
			a.Frames = append(a.Frames, render.AnimationFrame{Frame: frames[step.Frame], Delay: step.Seconds})
		}
		s.animations.set(a.Name, a)
	}
	return s
}

func frameSpec(f *sheetfile.Frame) render.FrameSpec {
	spec := render.FrameSpec{
		Name: f.Name, Rect: f.Area(), Rotated: f.Rotated, SourceSize: f.SourceSize, Anchor: f.Anchor,
		Trim: geom.V((f.SourceSize.W-float64(f.Size.X))/2+f.Offset.X, (f.SourceSize.H-float64(f.Size.Y))/2-f.Offset.Y),
	}
	if f.Mesh != nil {
		for i, v := range f.Mesh.Vertices {
			uv := f.Mesh.UVs[i]
			spec.Vertices = append(spec.Vertices, render.Vertex{X: float32(v.X), Y: float32(v.Y), U: float32(uv.X), V: float32(uv.Y)})
		}
		for _, index := range f.Mesh.Indices {
			spec.Indices = append(spec.Indices, uint32(index))
		}
	}
	return spec
}

// become takes over what fresh says, keeping the frames and animations that sprites and actions hold.
func (s *Sheet) become(fresh *Sheet) {
	kept := map[*render.Frame]*render.Frame{}
	for _, name := range fresh.names {
		f := fresh.frames.values[name]
		kept[f] = f
		if old := s.frames.values[name]; old != nil && old.Name() == name {
			old.Replace(f.Texture(), f.Spec())
			kept[f] = old
		}
	}
	for name, f := range fresh.frames.values {
		if old := kept[f]; old != nil {
			fresh.frames.set(name, old)
		}
	}
	for name, a := range fresh.animations.values {
		for i, step := range a.Frames {
			if old := kept[step.Frame]; old != nil {
				a.Frames[i].Frame = old
			}
		}
		if old := s.animations.values[name]; old != nil {
			*old = *a
			fresh.animations.set(name, old)
		}
	}
	*s = *fresh
}

package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"image/color"
	"math"
	"path"
	"strconv"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/fonts"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/particle"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/tilemap"
	"github.com/ccx-go/engine/internal/format/tiled"
)

// A picture is an asset as nodes, with one unit to each pixel of its file.
type picture struct {
	node   scene.Noder
	bounds geom.Rect // around node, in its parent
	// source is the asset after whose reloading the picture must be made again. Other nodes follow by themselves.
	source any
	// measure, if not nil, gives the bounds once the nodes have run.
	measure func() geom.Rect
}

func (p *picture) currentBounds() geom.Rect {
	if p.measure != nil {
		return p.measure()
	}
	return p.bounds
}

// pictureOptions are the flags that render and view share.
type pictureOptions struct {
	frame, text   string
	size, seconds float64 // seconds is negative unless given
	background    color.Color
	window        geom.Size // zero unless given
	playing       bool
	rig           rigOptions
	access        *access
}

func newPictureOptions(flags *flag.FlagSet) *pictureOptions {
	o := &pictureOptions{seconds: -1, access: newAccess(flags)}
	within := func(target *float64, least, most float64) func(string) error {
		return func(s string) (err error) {
			if *target, err = strconv.ParseFloat(s, 64); err != nil || !(*target >= least && *target <= most) {
				return fmt.Errorf("want a number from %g to %g", least, most)
			}
			return nil
		}
	}
	flags.StringVar(&o.frame, "frame", "", "of a sheet, show only the frame with this `name`, at its untrimmed size")
	flags.StringVar(&o.text, "text", "", "the `text` to set in a font (default: its first letters)")
	flags.Func("size", "the size of a font in `pixels` (default: its own)", within(&o.size, 1, 2048))
	flags.Func("time", "show an emitter, a skeleton, a scene or a map after this many `seconds`", within(&o.seconds, 0, 600))
	flags.Func("window", "lay a scene out for a window of this `size`, such as 960x640", func(s string) (err error) {
		o.window, err = parseWindow(s)
		return err
	})
	o.rig.addFlags(flags)
	flags.Func("background", "a `colour` behind the picture, as #RRGGBB", func(s string) error {
		c, ok := tiled.ParseColor(s)
		if o.background = c; !ok {
			return errors.New("want #RRGGBB")
		}
		return nil
	})
	return o
}

// suit refuses a flag that would do nothing.
func (o *pictureOptions) suit(k kind) error {
	switch {
	case o.frame != "" && k != kindSheet:
		return fmt.Errorf("-frame is for a sheet, and this is of kind %s", k)
	case (o.text != "" || o.size != 0) && k != kindFont:
		return fmt.Errorf("-text and -size are for a font, and this is of kind %s", k)
	case o.window != geom.Size{} && k != kindScene:
		return fmt.Errorf("-window is for a scene, and this is of kind %s", k)
	case o.rig.animation != "" && k != kindSkeleton && k != kindScene:
		return fmt.Errorf("-animation is for a skeleton or a scene, and this is of kind %s", k)
	case o.rig != rigOptions{animation: o.rig.animation} && k != kindSkeleton:
		return fmt.Errorf("-skin, -armature and -atlas are for a skeleton, and this is of kind %s", k)
	case o.seconds >= 0 && k != kindParticle && k != kindSkeleton && (k != kindMap && k != kindScene || o.playing):
		return fmt.Errorf("-time is for an emitter or a skeleton, or for a map or a scene with render, and this is of kind %s", k)
	}
	return nil
}

// isCrisp reports whether the file's pixels are drawn as they are, and not turned or scaled.
func (f *assetFile) isCrisp() bool {
	return f.kind != kindParticle && f.kind != kindSkeleton && f.kind != kindScene
}

// services gives text the system's fonts, except in the picture of a font, which must show what that lacks.
func (f *assetFile) services(wait bool) []ccx.Service {
	if f.kind == kindFont {
		return nil
	}
	return []ccx.Service{&fonts.Service{Wait: wait}}
}

// canShow tells, without a display, whether the file is of a kind that can be drawn with these options.
func (f *assetFile) canShow(o *pictureOptions) error {
	if err := f.refusal(); err != nil {
		return err
	}
	if f.kind == kindAtlas {
		return cmp.Or(f.load(), errors.New("an atlas has no picture of its own; give the skeleton that uses it, or its image"))
	}
	if f.kind == kindSound || f.kind == kindShader || f.kind == kindData {
		return cmp.Or(f.load(), fmt.Errorf("a %s file has no picture; \"ccx info\" describes it", f.kind))
	}
	return o.suit(f.kind)
}

func (f *assetFile) picture(lib *asset.Library, o *pictureOptions) (*picture, error) {
	lib.SetContentScale(1) // this very file, also on a screen for which a sharper one lies beside it
	// A game shows an -hd file at half size. Here its own pixels are wanted.
	scale, err := asset.Kind[float64]{Name: "scale", Read: func(f *asset.File) (float64, error) { return f.Scale(), nil }}.Load(lib, f.name)
	if err != nil {
		return nil, err
	}
	switch f.kind {
	case kindTexture:
		t, err := lib.Texture(f.name)
		if err != nil {
			return nil, err
		}
		return framePicture(t.Frame(), t), nil
	case kindSheet:
		return f.sheetPicture(lib, o.frame)
	case kindAnimation:
		return f.animationPicture(lib, o.playing)
	case kindFont:
		return f.fontPicture(lib, o, scale)
	case kindParticle:
		return f.emitterPicture(lib, o)
	case kindSkeleton:
		return f.skeletonPicture(lib, o, scale)
	case kindScene:
		return f.scenePicture(lib, o)
	case kindMap:
		return f.mapPicture(lib, scale)
	}
	textures, err := f.tilesetImages(lib)
	if err != nil {
		return nil, err
	}
	var cards []card
	for _, t := range textures {
		cards = append(cards, card{caption: path.Base(t.Name()), frame: t.Frame()})
	}
	return contactSheet(cards, nil)
}

func framePicture(frame *render.Frame, source any) *picture {
	sprite, size := scene.NewSprite(frame), frame.Spec().SourceSize
	sprite.SetAnchor(geom.Vec2{})
	sprite.SetScale(frame.Texture().Scale())
	return &picture{node: sprite, bounds: geom.R(0, 0, size.W, size.H), source: source}
}

func (f *assetFile) sheetPicture(lib *asset.Library, only string) (*picture, error) {
	sheet, err := lib.Sheet(f.name)
	if err != nil {
		return nil, err
	}
	if only != "" {
		frame, err := sheet.Frame(only)
		if err != nil {
			return nil, err
		}
		return framePicture(frame, sheet), nil
	}
	var cards []card
	for _, frame := range sheet.Frames("") {
		cards = append(cards, card{caption: frame.Name(), frame: frame})
	}
	return contactSheet(cards, sheet)
}

// animationPicture plays each animation, or lays out its frames. One whose frames are missing is named as such.
func (f *assetFile) animationPicture(lib *asset.Library, playing bool) (*picture, error) {
	set, err := lib.AnimationSet(f.name)
	if err != nil {
		return nil, err
	}
	f.loadSheetsBeside(lib)
	var cards []card
	var missing []error
	for _, name := range set.Names() {
		a, err := set.Animation(name)
		if err != nil {
			cards, missing = append(cards, card{caption: name + ": frames missing"}), append(missing, err)
			continue
		}
		for i, step := range a.Frames {
			if playing {
				cards = append(cards, card{caption: name, frame: step.Frame, animation: a})
				break
			}
			cards = append(cards, card{caption: fmt.Sprint(name, " ", i+1), frame: step.Frame})
		}
	}
	if len(missing) > 0 && len(missing) == len(cards) {
		return nil, missing[0]
	}
	return contactSheet(cards, set)
}

func (f *assetFile) fontPicture(lib *asset.Library, o *pictureOptions, scale float64) (*picture, error) {
	font, err := lib.Font(f.name, o.size/scale)
	if err != nil {
		return nil, err
	}
	text := o.text
	if text == "" {
		text = specimen(font)
	}
	// The label's size is that of its lines, and letters may reach beyond them.
	var measure render.Text
	measure.SetFont(font)
	measure.SetString(text)
	if measure.Bounds().Empty() {
		return nil, fmt.Errorf("the font draws nothing for %.40q", text)
	}
	label, size := scene.NewLabel(text, font), measure.Size()
	label.SetAnchor(geom.Vec2{})
	label.SetScale(scale)
	bounds := measure.Bounds().Union(geom.R(0, 0, size.W, size.H))
	return &picture{node: label, bounds: geom.Scale(scale, scale).ApplyRect(bounds), source: font}, nil
}

// specimen returns the first characters that a font has, in lines.
func specimen(font *render.Font) string {
	const perLine, most = 32, 256
	var text []rune
	for r, found := '!', 0; r <= math.MaxUint16 && found < most; r++ {
		if !font.Has(r) || !strconv.IsPrint(r) {
			continue
		}
		if found > 0 && found%perLine == 0 {
			text = append(text, '\n')
		}
		text, found = append(text, r), found+1
	}
	return string(text)
}

func (f *assetFile) emitterPicture(lib *asset.Library, o *pictureOptions) (*picture, error) {
	config, err := particle.Load(lib, f.name)
	if err != nil {
		return nil, err
	}
	emitter := particle.New(config)
	emitter.SetPosition(geom.Vec2{})
	emitter.SetPositionType(particle.Grouped)
	emitter.SetSeed(1)
	switch {
	case o.seconds >= 0:
		emitter.Advance(o.seconds)
	case !o.playing:
		// A burst is caught in mid-flight, and a stream once it flows.
		emitter.Advance(min(max((config.Life.Value+config.Life.Variance)/2, 0.05), 5))
	}
	if o.playing {
		emitter.Every(0.5, func() {
			if !emitter.Emitting() && emitter.Count() == 0 {
				emitter.Restart()
			}
		})
	}
	const half = 400
	return &picture{node: emitter, bounds: geom.R(-half, -half, 2*half, 2*half)}, nil
}

// mapPicture covers what Tiled's own rendering covers, which has no parallax.
func (f *assetFile) mapPicture(lib *asset.Library, scale float64) (*picture, error) {
	m, err := tilemap.Load(lib, f.name)
	if err != nil {
		return nil, err
	}
	file, err := tiled.Read(f.fsys, f.name, f.data)
	if err != nil {
		return nil, err
	}
	m.SetParallax(false)
	m.SetScale(scale)
	grid, all := file.Bounds(file.Cells()), file.Picture()
	return &picture{node: m, bounds: geom.R(all.X-grid.X, grid.Y+grid.H-all.Y-all.H, all.W, all.H)}, nil
}

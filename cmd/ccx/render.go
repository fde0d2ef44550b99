package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"math"
	"os"
	"slices"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/limit"
	"github.com/ccx-go/engine/internal/host/display"
)

func runRender(c *call) error {
	out := c.flags.String("o", "", "the PNG `file` to write")
	options := newPictureOptions(c.flags)
	args, err := c.parse(1, 1)
	if err != nil {
		return err
	}
	if *out == "" {
		return usageError("-o is missing")
	}
	f, err := openAnywhere(args[0], options.access)
	if err != nil {
		return err
	}
	if sameFile(args[0], *out) {
		return fmt.Errorf("%s: the picture would replace the file itself; give -o another name", *out)
	}
	s, err := newShot(f, options)
	if err != nil {
		return f.explain(err)
	}
	defer s.director.Close()
	f.warnOfMissing(c)
	var noDisplay error
	err = display.Run(func(loop *display.Loop, whyNot error) {
		if whyNot != nil {
			noDisplay = errors.New("drawing needs a display; on a server, put xvfb-run before the command")
			return
		}
		s.draw(loop.Do)
	})
	if err = cmp.Or(noDisplay, err); err != nil {
		return err
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, s.image); err != nil {
		return err
	}
	if err := os.WriteFile(*out, encoded.Bytes(), 0o666); err != nil {
		return assetfs.FileError(*out, err)
	}
	return nil
}

func sameFile(a, b string) bool {
	first, _ := os.Stat(a)
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

// A shot is a picture that is running in a Director of its own, and the image that it will be drawn to.
type shot struct {
	director *ccx.Director
	mover    *scene.Node
	bounds   geom.Rect
	nudge    geom.Vec2
	image    *image.RGBA
}

// newShot needs no display, so a bad file is reported without one.
func newShot(f *assetFile, o *pictureOptions) (*shot, error) {
	if err := f.canShow(o); err != nil {
		return nil, err
	}
	s := &shot{mover: scene.NewNode()}
	crisp := f.isCrisp() && f.kind != kindFont
	if crisp {
		// What lies exactly between two pixels then goes right and down, as in Tiled, on any graphics device.
		s.nudge = geom.V(1, -1).Mul(1.0 / 256)
	}
	s.director = ccx.NewDirector(ccx.App{Assets: f.fsys, Background: o.background, PixelArt: crisp, Seed: 1, Services: f.services(true)})
	if err := s.start(f, o); err != nil {
		return nil, errors.Join(err, s.director.Close())
	}
	return s, nil
}

// start runs the picture up to the time that was asked for.
func (s *shot) start(f *assetFile, o *pictureOptions) error {
	d := s.director
	if err := f.prepare(d.Assets()); err != nil {
		return err
	}
	p, err := f.picture(d.Assets(), o)
	if err != nil {
		return err
	}
	stage := scene.New()
	stage.AddChild(s.mover)
	s.mover.AddChild(p.node)
	d.RunWithScene(stage)
	err = cmp.Or(d.Step(0), d.Step(0))
	if f.kind == kindMap && o.seconds > 0 {
		err = cmp.Or(err, d.Step(o.seconds))
	}
	// Chained timelines and emitters depend on the way there.
	for left := o.seconds; f.kind == kindScene && left > 1e-9 && err == nil; left -= 1.0 / 60 {
		err = d.Step(min(left, 1.0/60))
	}
	return cmp.Or(err, s.cover(p.currentBounds()))
}

// cover makes the image, in whole pixels around a box.
func (s *shot) cover(box geom.Rect) error {
	low, high := box.Min(), box.Max()
	low = geom.V(math.Floor(low.X), math.Floor(low.Y))
	s.bounds = geom.R(low.X, low.Y, math.Ceil(high.X)-low.X, math.Ceil(high.Y)-low.Y)
	size := image.Pt(int(min(s.bounds.W, math.MaxInt32)), int(min(s.bounds.H, math.MaxInt32)))
	if err := limit.Image(size.X, size.Y); errors.Is(err, limit.ErrExceeded) {
		return fmt.Errorf("%w; \"ccx view\" has no such limit", err)
	} else if err != nil {
		return err
	}
	s.image = image.NewRGBA(image.Rectangle{Max: size})
	return nil
}

// draw goes piece by piece, since the image may be larger than any that the graphics device can hold.
func (s *shot) draw(withGPU func(func())) {
	const side = 2048
	whole, corner := s.image.Rect, s.bounds.Min().Sub(s.nudge)
	for y := 0; y < whole.Dy(); y += side {
		for x := 0; x < whole.Dx(); x += side {
			piece := image.Rect(x, y, x+side, y+side).Intersect(whole)
			s.director.SetScreenSize(piece.Size())
			s.mover.SetPosition(geom.V(-float64(x), float64(piece.Max.Y-whole.Dy())).Sub(corner))
			withGPU(func() { draw.Draw(s.image, piece, s.director.Screenshot(), image.Point{}, draw.Src) })
		}
	}
	// Added light is brighter than its alpha, which a PNG cannot say. This looks the same on black.
	for pixel := range slices.Chunk(s.image.Pix, 4) {
		pixel[3] = slices.Max(pixel)
	}
}

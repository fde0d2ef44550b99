package ui

import (
	"image/color"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/render"
)

// pressedShade darkens a frame that has no other for being held down.
const pressedShade = 180.0 / 255

// Skin is how one box of a widget is drawn: a rounded rectangle, or a game's frame. The zero value draws nothing.
type Skin struct {
	// Fill is the colour of the rectangle, or the tint of the frame. It may be nil.
	Fill color.Color
	// Edge, if not nil, is the colour of a border EdgeWidth wide, inside the rectangle.
	Edge      color.Color
	EdgeWidth float64
	// Radius rounds the corners, up to a half circle.
	Radius float64

	// Frame, if not nil, is stretched over the box in place of the rectangle.
	Frame *render.Frame
	// Corner is how far in from each side the frame keeps its size, as a nine-slice does.
	Corner float64
	// Center, if not empty, takes the place of Corner for sides that differ. It is the part of the frame that stretches,
	// as in scene.NineSlice.
	Center geom.Rect

	// Text, if not nil, is the colour of a button's text on this skin.
	Text color.Color
}

// Skins is how a part of a widget looks at rest, held down and disabled. Where Pressed is left out, Normal darkens.
// Where Disabled is left out, Normal dims.
type Skins struct{ Normal, Pressed, Disabled Skin }

func (s *Skin) draws() bool { return s.Frame != nil || s.Fill != nil || s.Edge != nil }

// stretches is false of a frame that any other size than its own would distort.
func (s *Skin) stretches() bool { return s.Frame == nil || s.Corner > 0 || !s.Center.Empty() }

// size returns the size of the frame, if there is one.
func (s *Skin) size() geom.Size {
	if s.Frame == nil {
		return geom.Size{}
	}
	return s.Frame.Size()
}

func (s *Skin) appendResources(list []pool.Counted) []pool.Counted {
	if s.Frame == nil {
		return list
	}
	return append(list, s.Frame.Texture())
}

func (s *Skins) appendResources(list []pool.Counted) []pool.Counted {
	return s.Disabled.appendResources(s.Pressed.appendResources(s.Normal.appendResources(list)))
}

// in returns the skin for a state, which may draw nothing.
func (s *Skins) in(pressed, usable bool) *Skin {
	switch {
	case !usable:
		return &s.Disabled
	case pressed:
		return &s.Pressed
	}
	return &s.Normal
}

// draw draws the skin for a state over r. A plain frame stays in proportion to a picture of the size full that fills r.
func (s *Skins) draw(c *render.Canvas, r geom.Rect, full geom.Size, pressed, usable bool) {
	c.Save()
	skin := s.in(pressed, usable)
	if !skin.draws() {
		skin = &s.Normal
		if !usable {
			fade(c, disabledOpacity)
		} else if pressed {
			c.Tint(render.Color{pressedShade, pressedShade, pressedShade, 1})
		}
	}
	if size := skin.size(); !skin.stretches() && full.W > 0 && full.H > 0 {
		r = centred(r.Center(), geom.Size{W: size.W * r.W / full.W, H: size.H * r.H / full.H})
	}
	skin.draw(c, r)
	c.Restore()
}

func centred(at geom.Vec2, size geom.Size) geom.Rect {
	return geom.R(at.X-size.W/2, at.Y-size.H/2, size.W, size.H)
}

func larger(a, b geom.Size) geom.Size { return geom.Size{W: max(a.W, b.W), H: max(a.H, b.H)} }

// drawPart draws the skin over r from one share of its width to another. A plain frame is cut, not squeezed.
func (s *Skin) drawPart(c *render.Canvas, r geom.Rect, from, to float64) {
	if r = snapped(c, r); c.PixelPerfect() && !r.Empty() {
		from, to = wholePixels(r.W*from)/r.W, wholePixels(r.W*to)/r.W
	}
	if s.stretches() {
		s.draw(c, geom.R(r.X+r.W*from, r.Y, r.W*(to-from), r.H))
		return
	}
	if from >= to || r.Empty() {
		return
	}
	c.Save()
	if s.Fill != nil {
		c.Tint(render.ColorOf(s.Fill))
	}
	size := s.size()
	part := geom.R(size.W*from, 0, size.W*(to-from), size.H)
	window := [4]geom.Vec2{part.At(0, 0), part.At(1, 0), part.At(1, 1), part.At(0, 1)}
	c.DrawFramePart(s.Frame, window[:], geom.Affine{A: r.W / size.W, D: r.H / size.H, TX: r.X, TY: r.Y}, render.Style{})
	c.Restore()
}

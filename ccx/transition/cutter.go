package transition

import (
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
)

// cutter draws pieces of a captured scene. Its zero frame makes it erase their outlines instead.
type cutter struct {
	canvas    *render.Canvas
	frame     *render.Frame
	toTexture geom.Affine
}

func cutterOf(c *render.Canvas, picture render.Layer) cutter {
	toFrame, _ := picture.Place.Invert()
	return cutter{c, picture.Frame, toFrame.Then(geom.Affine{A: 1, D: -1, TY: picture.Frame.Size().H})}
}

// mostCorners is enough for a rectangle cut by two lines, even where rounding doubles a corner.
const mostCorners = 8

// corner is a point of the scene, and where and how brightly to draw it.
type corner struct {
	source, place geom.Vec2
	light         float64
}

// polygon draws a convex piece.
func (p cutter) polygon(corners ...corner) {
	if len(corners) < 3 {
		return
	}
	var vertices [mostCorners]render.Vertex
	for i, k := range corners {
		uv, light := p.toTexture.Apply(k.source), float32(k.light)
		vertices[i] = render.Vertex{X: float32(k.place.X), Y: float32(k.place.Y), U: float32(uv.X), V: float32(uv.Y), Color: render.Color{light, light, light, 1}}
	}
	fan := [...]uint32{0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5, 0, 5, 6, 0, 6, 7}
	var style render.Style
	if p.frame == nil {
		style.Blend = render.BlendErase
	}
	p.canvas.DrawTriangles(p.frame, vertices[:len(corners)], fan[:3*(len(corners)-2)], style)
}

func (p cutter) rect(r geom.Rect, shift geom.Vec2) {
	at := func(v geom.Vec2) corner { return corner{v, v.Add(shift), 1} }
	p.polygon(at(r.At(0, 0)), at(r.At(1, 0)), at(r.At(1, 1)), at(r.At(0, 1)))
}

// reveal draws the pieces that cut makes of the old scene, and the new scene wherever they are not.
// The new one must not simply lie below, since it would show through an old one that has no background.
func reveal(c *render.Canvas, f frame, cut func(p cutter, area geom.Rect, t float64)) {
	old := c.Capture(f.From) // first, or a screen filter in it would see the new scene
	show(c, c.Capture(func(c *render.Canvas) {
		f.To(c)
		cut(cutter{canvas: c}, f.Area, f.Progress)
	}))
	cut(cutterOf(c, old), f.Area, f.Progress)
	c.Recycle(old)
}

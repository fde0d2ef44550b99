package scene

import (
	"image/color"
	"math"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
)

// GradientRect is a rectangle that goes from one colour to another, centred on its position: Cocos's LayerGradient.
// The node's own colour multiplies both. The zero value is ready to use, and shows nothing until it has colours.
type GradientRect struct {
	Node
	start, end color.Color
	direction  geom.Vec2
	style      render.Style
	hasPainter bool
	corners    [4]render.Vertex
	indices    [6]uint32
}

// NewGradientRect returns a rectangle of that size, which has the start colour at its top.
func NewGradientRect(size geom.Size, start, end color.Color) *GradientRect {
	r := new(GradientRect)
	r.SetColors(start, end)
	r.SetContentSize(size)
	return r
}

// AsNode returns the embedded Node.
func (r *GradientRect) AsNode() *Node {
	if !r.hasPainter {
		r.hasPainter = true
		r.indices = [6]uint32{0, 1, 2, 0, 2, 3}
		if !r.is(anchorChosen) {
			r.SetAnchor(geom.V(0.5, 0.5))
		}
		r.AddPainter(Painter{Paint: r.paint, Bounds: func() geom.Rect { return geom.Rect{} }})
	}
	return &r.Node
}

// Colors returns the two colours.
func (r *GradientRect) Colors() (start, end color.Color) { return r.start, r.end }

// SetColors sets the two colours. Nil is transparent.
func (r *GradientRect) SetColors(start, end color.Color) {
	r.start, r.end = start, end
	r.AsNode().Redraw()
}

// Direction returns the way from the start colour to the end colour, which at first is (0, -1): downwards.
func (r *GradientRect) Direction() geom.Vec2 {
	if r.direction == (geom.Vec2{}) {
		return geom.V(0, -1)
	}
	return r.direction
}

// SetDirection sets the way from the start colour to the end: (1, 1) runs from corner to corner. It panics unless finite.
func (r *GradientRect) SetDirection(direction geom.Vec2) {
	r.checkPoint("direction", direction)
	r.direction = direction
	r.AsNode().Redraw()
}

// Blend returns how the rectangle combines with what is under it.
func (r *GradientRect) Blend() render.Blend { return r.style.Blend }

// SetBlend sets how the rectangle combines with what is under it.
func (r *GradientRect) SetBlend(blend render.Blend) {
	r.style.Blend = blend
	r.AsNode().Redraw()
}

func (r *GradientRect) paint(c *render.Canvas) {
	var start, end render.Color
	if r.start != nil {
		start = render.ColorOf(r.start)
	}
	if r.end != nil {
		end = render.ColorOf(r.end)
	}
	along, size := r.Direction(), r.ContentSize()
	for i, corner := range [4]geom.Vec2{{X: 0, Y: 0}, {X: 1, Y: 0}, {X: 1, Y: 1}, {X: 0, Y: 1}} {
		share := float32(0.5 + corner.Sub(geom.V(0.5, 0.5)).Dot(along)/(math.Abs(along.X)+math.Abs(along.Y)))
		v := &r.corners[i]
		v.X, v.Y = float32(corner.X*size.W), float32(corner.Y*size.H)
		for channel := range v.Color {
			v.Color[channel] = start[channel] + (end[channel]-start[channel])*share
		}
	}
	c.DrawTriangles(nil, r.corners[:], r.indices[:], r.style)
}

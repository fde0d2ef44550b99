package ui

import (
	"image/color"
	"math"
	"slices"
	"sync"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
)

const (
	mostCornerPoints = 12
	mostRims         = 4
)

func colorOf(c color.Color) render.Color {
	if c == nil {
		return render.Color{}
	}
	return render.ColorOf(c)
}

func fade(c *render.Canvas, opacity float64) {
	a := float32(opacity)
	c.Tint(render.Color{a, a, a, a})
}

func (s *Skin) draw(c *render.Canvas, r geom.Rect) {
	r = snapped(c, r)
	switch {
	case r.Empty() || !s.draws():
	case s.Frame != nil:
		s.drawFrame(c, r)
	case c.PixelPerfect():
		s.drawStepped(c, r)
	default:
		s.drawRounded(c, r)
	}
}

func (s *Skin) drawFaded(c *render.Canvas, r geom.Rect, opacity float64) {
	if opacity > 0 {
		c.Save()
		fade(c, opacity)
		s.draw(c, r)
		c.Restore()
	}
}

// drawRounded draws rims one inside another. Each change of colour takes one pixel, which smooths it at any scale.
func (s *Skin) drawRounded(c *render.Canvas, r geom.Rect) {
	type rim struct {
		inset float64
		color render.Color
	}
	half, most := 0.5/c.PixelScale(), min(r.W, r.H)/2
	fill := colorOf(s.Fill)
	rims := append(make([]rim, 0, mostRims), rim{inset: -half}, rim{half, fill})
	if s.Edge != nil && s.EdgeWidth > 0 {
		edge, width := colorOf(s.Edge), max(s.EdgeWidth, 2*half)
		rims = append(rims[:1], rim{half, edge}, rim{width - half, edge}, rim{width + half, fill})
	}
	radius := min(max(s.Radius, 0), most)
	perCorner := 2 + int(min(math.Sqrt(radius/half), mostCornerPoints-2))

	vertices := make([]render.Vertex, 0, mostRims*4*mostCornerPoints)
	var arc [mostCornerPoints]geom.Vec2
	for i := range perCorner {
		arc[i].Y, arc[i].X = math.Sincos(math.Pi / 2 * float64(i) / float64(perCorner-1))
	}
	for _, rim := range slices.Backward(rims) {
		inset := min(rim.inset, most)
		bend := max(radius-inset, 0)
		centres := r.Inset(inset + bend)
		for corner, centre := range [4]geom.Vec2{centres.At(1, 1), centres.At(0, 1), centres.At(0, 0), centres.At(1, 0)} {
			for _, out := range arc[:perCorner] {
				for range corner {
					out = geom.V(-out.Y, out.X)
				}
				p := centre.Add(out.Mul(bend))
				vertices = append(vertices, render.Vertex{X: float32(p.X), Y: float32(p.Y), Color: rim.color})
			}
		}
	}
	fan, band := 3*(4*perCorner-2), 6*4*perCorner
	indices := rimIndices()[perCorner][:fan+band*(len(rims)-1)]
	if s.Fill == nil {
		indices = indices[fan:]
	}
	c.DrawTriangles(nil, vertices, indices, render.Style{})
}

// rimIndices has, for each number of points in a corner, a fan over the innermost rim and then the bands outwards.
var rimIndices = sync.OnceValue(func() (all [mostCornerPoints + 1][]uint32) {
	for perCorner := range all {
		points, indices := uint32(4*perCorner), []uint32(nil)
		for i := uint32(2); i < points; i++ {
			indices = append(indices, 0, i-1, i)
		}
		for i := range (mostRims - 1) * points {
			next := i - i%points + (i+1)%points
			indices = append(indices, i, next, i+points, next, next+points, i+points)
		}
		all[perCorner] = indices
	}
	return all
})

func (s *Skin) drawFrame(c *render.Canvas, r geom.Rect) {
	if c.Save(); s.Fill != nil {
		c.Tint(render.ColorOf(s.Fill))
	}
	if size := s.Frame.Size(); !s.Center.Empty() {
		c.DrawNineSlice(s.Frame, s.Center, r, render.Style{})
	} else if s.Corner > 0 {
		corner := min(s.Corner, size.W*0.49, size.H*0.49)
		c.DrawNineSlice(s.Frame, geom.Rect{W: size.W, H: size.H}.Inset(corner), r, render.Style{})
	} else {
		c.DrawFrame(s.Frame, geom.Affine{A: r.W / size.W, D: r.H / size.H, TX: r.X, TY: r.Y}, render.Style{})
	}
	c.Restore()
}

// wrapCentred centres the lines of t, wraps them if they are wider than a widest that is not 0, and returns their size.
func wrapCentred(t *render.Text, widest float64) geom.Size {
	style := t.Style()
	style.Align = render.AlignCenter
	t.SetStyle(style)
	if widest > 0 && t.Size().W > widest {
		style.Box.W = widest
		t.SetStyle(style)
	}
	return t.Size()
}

// drawText draws t with the point `at` of its size on the same point of r.
func drawText(c *render.Canvas, t *render.Text, r geom.Rect, at geom.Vec2) {
	size := t.Size()
	corner := r.At(at.X, at.Y).Sub(geom.V(size.W*at.X, size.H*at.Y))
	if c.PixelPerfect() { // lines are counted from the top
		corner = geom.V(wholePixels(corner.X), wholePixels(corner.Y+size.H)-size.H)
	}
	c.Save()
	c.Concat(geom.Translate(corner))
	c.DrawText(t, render.Style{})
	c.Restore()
}

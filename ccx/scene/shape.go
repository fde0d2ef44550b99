package scene

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/internal/batch/figures"
	"github.com/ccx-go/engine/internal/batch/tess"
	"github.com/ccx-go/engine/internal/numeric"
)

// Paint is how a figure of a [Shape] is drawn. It needs a fill, a stroke or both, each a colour or a [*Gradient].
type Paint struct {
	// Fill covers the inside. An open figure is filled as if a straight line closed it.
	Fill color.Color
	// Stroke is drawn over the fill, centred on the outline.
	Stroke color.Color
	// Width is the width of the stroke. Zero means 1.
	Width float64
	// Round rounds the stroke's ends and corners, which are otherwise cut square and pointed.
	Round bool
}

// Shape is a node that shows anti-aliased figures: Cocos's DrawNode. Figures stay until [Shape.Clear], the later in front.
// They are cut into triangles once, and again only if curves are seen so large that the pieces would show.
// A shape is touched where its figures are. The zero value is ready to use.
//
// The Draw methods panic on a number that is not finite, on a figure of no size, and on a Paint that paints nothing.
type Shape struct {
	Node
	isShape   bool
	blend     render.Blend
	figures   figures.List
	bounds    geom.Rect
	gradients []pool.Counted
}

// NewShape returns a shape with no figures.
func NewShape() *Shape {
	s := new(Shape)
	s.AsNode()
	return s
}

// AsNode returns the embedded Node.
func (s *Shape) AsNode() *Node {
	if !s.isShape {
		s.isShape = true
		s.AddPainter(Painter{
			Paint: s.paint, Bounds: shapeArea{s}.Bounds, HitArea: shapeArea{s},
			AppendResources: func(list []pool.Counted) []pool.Counted { return append(list, s.gradients...) },
		})
	}
	return &s.Node
}

// Blend returns how the shape combines with what is under it.
func (s *Shape) Blend() render.Blend { return s.blend }

// SetBlend sets how the shape combines with what is under it.
func (s *Shape) SetBlend(blend render.Blend) { s.blend = blend; s.Redraw() }

// Clear removes all figures. Their memory is kept, so clearing and drawing again on every tick makes no garbage.
func (s *Shape) Clear() {
	s.figures.Clear()
	s.gradients, s.bounds = s.gradients[:0], geom.Rect{}
	s.AsNode().Redraw()
}

// addFigure makes a figure of knots, which were appended to s.figures.Knots but are not yet part of it.
func (s *Shape) addFigure(knots []tess.Knot, closed bool, paint Paint) {
	n, own := s.AsNode(), knots[len(s.figures.Knots):]
	if paint.Fill == nil && paint.Stroke == nil || !numeric.IsNonNegative(paint.Width) {
		panic(fmt.Sprintf("scene: a figure of %s has a paint of width %v; give it a Fill or a Stroke, and a finite width of 0 or more", n.describe(), paint.Width))
	}
	box := geom.Rect{X: own[0].At.X, Y: own[0].At.Y}
	for _, k := range own {
		if !k.At.IsFinite() || !k.In.IsFinite() || !k.Out.IsFinite() {
			panic(fmt.Sprintf("scene: a figure of %s has a point that is not finite, at or beside %v", n.describe(), k.At))
		}
		box = box.Union(geom.Polygon{k.In, k.At, k.Out}.Bounds())
	}
	m := figures.Mark{From: len(s.figures.Knots), To: len(knots), Closed: closed, Round: paint.Round}
	s.figures.Knots = knots
	s.addMark(m, paint.Fill)
	m.Width = cmp.Or(paint.Width, 1)
	if paint.Stroke != nil {
		s.addMark(m, paint.Stroke)
		box = box.Inset(-m.Width / 2 * tess.MiterLimit)
	}
	if m.From > 0 {
		box = box.Union(s.bounds)
	}
	s.bounds = box
	n.Redraw()
}

func (s *Shape) addMark(m figures.Mark, ink color.Color) {
	switch ink := ink.(type) {
	case nil:
		return
	case *Gradient:
		m.Pattern, m.Color = &ink.pattern, render.Color{1, 1, 1, 1}
		if !slices.Contains(s.gradients, pool.Counted(ink.pattern.Texture)) {
			s.gradients = append(s.gradients, ink.pattern.Texture)
		}
	default:
		m.Color = render.ColorOf(ink)
	}
	s.figures.Add(m)
}

func (s *Shape) paint(c *render.Canvas) { s.figures.Draw(c, s.blend) }

// shapeArea is where a shape's figures are.
type shapeArea struct{ shape *Shape }

func (a shapeArea) Bounds() geom.Rect { return a.shape.bounds }

func (a shapeArea) Contains(p geom.Vec2) bool {
	return a.shape.bounds.Contains(p) && a.shape.figures.Contains(p)
}

package physics

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/rigid"
)

// Hit is where a ray, a cast shape or a [Character] runs into a shape.
type Hit struct {
	Shape *Shape
	// Point is on the outline, and Normal points out of it.
	Point, Normal geom.Vec2
	// Fraction is how much of its way the ray or the cast shape has gone, from 0 to 1.
	Fraction float64
}

// queries holds results as stacks, since a loop over one query may start another.
type queries struct {
	hits   []rigid.Hit
	pieces []*rigid.Shape
}

// RayCast yields where the line from one point to another enters shapes, nearest first. It passes over a shape that
// it starts in. Like the other queries it finds sensors too, sees bodies where the last step left them or where they were
// added since, and lets the loop change anything.
func (w *World) RayCast(from, to geom.Vec2) iter.Seq[Hit] {
	return func(yield func(Hit) bool) { w.cast(from, to, yield) }
}

func (w *World) cast(from, to geom.Vec2, yield func(Hit) bool) {
	w.settle()
	q := &w.queries
	base := len(q.hits)
	defer func() { q.hits = slices.Delete(q.hits, base, len(q.hits)) }()
	q.hits = w.core.Cast(q.hits, finiteVec("a ray's start", from), finiteVec("a ray's end", to))
	w.yieldHits(sortHits(q.hits[base:]), yield)
}

func sortHits(hits []rigid.Hit) []rigid.Hit {
	slices.SortStableFunc(hits, func(a, b rigid.Hit) int { return cmp.Compare(a.Fraction, b.Fraction) })
	return hits
}

func (w *World) yieldHits(hits []rigid.Hit, yield func(Hit) bool) {
	for _, h := range hits {
		if s := shapeOf(h.Shape); w.holds(s) && !yield(Hit{s, h.Point, h.Normal, h.Fraction}) {
			return
		}
	}
}

// ShapeCast yields the shapes that a shape runs into as its origin goes from one point to another, each once and nearest
// first. It finds those that the shape's filter meets. One that it overlaps at the start has a Fraction of 0, and one that
// it only slides along is not hit. A shape on a body is turned and scaled as it is there, and passes over that body.
func (w *World) ShapeCast(shape *Shape, from, to geom.Vec2) iter.Seq[Hit] {
	return func(yield func(Hit) bool) { w.castShape(shape, from, to, yield) }
}

func (w *World) castShape(shape *Shape, from, to geom.Vec2, yield func(Hit) bool) {
	if shape == nil || len(shape.pieces) == 0 {
		panic("physics: a nil or zero shape cannot be cast; check the error of whatever made it")
	}
	from, to = finiteVec("a cast's start", from), finiteVec("a cast's end", to)
	w.settle()
	var own *Body
	angle := 0.0
	if shape.onBody() {
		own, angle = shape.body, shape.body.core.Angle()
	}
	q := &w.queries
	base := len(q.hits)
	defer func() { q.hits = slices.Delete(q.hits, base, len(q.hits)) }()
	for i := range shape.pieces {
		hull := &shape.pieces[i].given
		if own != nil {
			hull = &shape.pieces[i].stretched
		}
		q.hits = w.core.CastHull(q.hits, hull, shape.coreFilter(), angle, from, to)
	}
	hits := slices.DeleteFunc(sortHits(q.hits[base:]), func(h rigid.Hit) bool {
		s := shapeOf(h.Shape)
		return s.body == own || s.foundAgain()
	})
	for _, h := range hits {
		shapeOf(h.Shape).found = false
	}
	w.yieldHits(hits, yield)
}

func (s *Shape) foundAgain() bool {
	again := s.found
	s.found = true
	return again
}

// QueryPoint yields the shapes that contain a point.
func (w *World) QueryPoint(p geom.Vec2) iter.Seq[*Shape] {
	return func(yield func(*Shape) bool) { w.overlap(geom.Rect{X: p.X, Y: p.Y}, yield) }
}

// QueryRect yields the shapes whose outlines overlap a rectangle, or hold it. It panics if a side is negative.
func (w *World) QueryRect(r geom.Rect) iter.Seq[*Shape] {
	return func(yield func(*Shape) bool) { w.overlap(r, yield) }
}

func (w *World) overlap(r geom.Rect, yield func(*Shape) bool) {
	if !r.Max().IsFinite() || r.W < 0 || r.H < 0 {
		panic(fmt.Sprintf("physics: a query of %+v; it must be finite, with no negative side", r))
	}
	w.settle()
	q := &w.queries
	base := len(q.pieces)
	defer func() { q.pieces = slices.Delete(q.pieces, base, len(q.pieces)) }()
	q.pieces = w.core.Overlap(q.pieces, r)
	pieces := slices.DeleteFunc(q.pieces[base:], func(p *rigid.Shape) bool { return shapeOf(p).foundAgain() })
	for _, p := range pieces {
		shapeOf(p).found = false
	}
	for _, p := range pieces {
		if s := shapeOf(p); w.holds(s) && !yield(s) {
			return
		}
	}
}

func (w *World) holds(s *Shape) bool { return s.onBody() && s.body.World() == w }

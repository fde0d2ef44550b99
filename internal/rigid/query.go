package rigid

import "github.com/ccx-go/engine/ccx/geom"

// collect returns the shapes whose boxes a probe meets, in memory that the next search reuses.
func (w *World) collect(p probe) []*Shape {
	w.found = w.moving.collect(w.fixed.collect(w.found[:0], &p), &p)
	return w.found
}

// Hit is where a ray enters a shape, or a hull runs into it. The point is on the shape, and the normal points out of it.
type Hit struct {
	Shape    *Shape
	Fraction float64
	Normal   vec
	Point    vec
}

// Cast appends, in no particular order, the shapes that a ray enters. It does not enter one that it starts in.
func (w *World) Cast(hits []Hit, from, to vec) []Hit {
	for _, s := range w.collect(rayProbe(from, to)) {
		at := s.body.pose()
		if t, normal, ok := s.hull.cast(at.undo(from), at.turn.undo(to.Sub(from))); ok {
			hits = append(hits, Hit{s, t, at.turn.apply(normal), from.Lerp(to, t)})
		}
	}
	return hits
}

// Overlap appends the shapes that overlap or touch a rectangle, which may be as small as a point.
func (w *World) Overlap(shapes []*Shape, r geom.Rect) []*Shape {
	corners := [4]vec{r.At(0, 0), r.At(1, 0), r.At(1, 1), r.At(0, 1)}
	normals := [4]vec{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}
	area := Hull{Points: corners[:], normals: normals[:], centroid: r.Center()}
	for _, s := range w.collect(probe{box: box{r.Min(), r.Max()}}) {
		h := w.hullA.place(&s.hull, s.body.pose())
		if h.isCircle() {
			c := h.Points[0]
			if c.Distance(vec{X: clamp(c.X, r.X, r.X+r.W), Y: clamp(c.Y, r.Y, r.Y+r.H)}) <= h.Radius {
				shapes = append(shapes, s)
			}
			continue
		}
		_, fromArea := widestGap(&area, h)
		if _, fromShape := widestGap(h, &area); fromArea <= 0 && fromShape <= 0 {
			shapes = append(shapes, s)
		}
	}
	return shapes
}

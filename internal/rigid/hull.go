package rigid

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// Hull is convex geometry: a circle (one point and a radius), an edge (two points) or a polygon.
type Hull struct {
	Points   []vec // anticlockwise
	Radius   float64
	normals  []vec // normals[i] faces out of the side that starts at Points[i]
	centroid vec
}

// Limit is the largest coordinate accepted. Up to it, rounding stays far below the tolerances of contacts.
const Limit = 1e9

// shortest is the least length accepted, so that areas and their inverses stay ordinary numbers.
const shortest = 1e-6

func checkPoints(points ...vec) error {
	for _, p := range points {
		if !(math.Abs(p.X) <= Limit && math.Abs(p.Y) <= Limit) {
			return fmt.Errorf("the point (%g, %g) is not a number within ±%g", p.X, p.Y, Limit)
		}
	}
	return nil
}

// Circle returns a disc.
func Circle(center vec, radius float64) (Hull, error) {
	if !(radius >= shortest && radius <= Limit) {
		return Hull{}, fmt.Errorf("the radius is %g; it must be positive and at most %g", radius, Limit)
	}
	return Hull{Points: []vec{center}, Radius: radius, centroid: center}, checkPoints(center)
}

// Edge returns a line without thickness that is solid from both sides.
func Edge(a, b vec) (Hull, error) {
	if err := checkPoints(a, b); err != nil {
		return Hull{}, err
	}
	if a.Distance(b) < shortest {
		return Hull{}, fmt.Errorf("both ends are at (%g, %g)", a.X, a.Y)
	}
	return outline([]vec{a, b}), nil
}

// Chain returns the edges from each point to the next, passing over repeated points.
func Chain(points []vec) ([]Hull, error) {
	if err := checkPoints(points...); err != nil {
		return nil, err
	}
	var hulls []Hull
	for from, to := 0, 1; to < len(points); to++ {
		if h, err := Edge(points[from], points[to]); err == nil {
			hulls, from = append(hulls, h), to
		}
	}
	if len(hulls) == 0 {
		return nil, errors.New("a chain needs two different points")
	}
	return hulls, nil
}

// Polygon returns a convex polygon. The corners may run either way; repeated ones and those along a side are dropped.
func Polygon(corners []vec) (Hull, error) {
	if err := checkPoints(corners...); err != nil {
		return Hull{}, err
	}
	points := simplify(corners)
	if len(points) < 3 {
		return Hull{}, errors.New("the polygon has no area; it needs three corners that are not in a line")
	}
	var turned float64
	for i, p := range points {
		in, out := p.Sub(points[(i+len(points)-1)%len(points)]), points[(i+1)%len(points)].Sub(p)
		if in.Cross(out) <= 0 {
			return Hull{}, fmt.Errorf("the polygon is concave at (%g, %g); split it into convex ones, or use a chain", p.X, p.Y)
		}
		turned += math.Atan2(in.Cross(out), in.Dot(out))
	}
	if turned > 3*math.Pi {
		return Hull{}, errors.New("the polygon crosses itself")
	}
	return outline(points), nil
}

// simplify returns a copy of a closed outline, anticlockwise and without the corners at which it does not turn.
func simplify(corners []vec) []vec {
	points := slices.CompactFunc(slices.Clone(corners), func(a, b vec) bool { return a.Distance(b) < shortest })
	for len(points) > 1 && points[0].Distance(points[len(points)-1]) < shortest {
		points = points[:len(points)-1]
	}
	kept := make([]vec, 0, len(points))
	var area float64
	for i, p := range points {
		in, out := p.Sub(points[(i+len(points)-1)%len(points)]), points[(i+1)%len(points)].Sub(p)
		area += p.Sub(points[0]).Cross(out)
		if math.Abs(in.Cross(out)) > 1e-9*in.Dot(out) {
			kept = append(kept, p)
		}
	}
	if area < 0 {
		slices.Reverse(kept)
	}
	return kept
}

func outline(points []vec) Hull {
	h := Hull{Points: points, normals: make([]vec, len(points))}
	for i, p := range points {
		h.normals[i] = left(p.Sub(points[h.next(i)])).Normalize()
	}
	_, h.centroid, _ = h.measure()
	return h
}

func (h *Hull) isCircle() bool { return len(h.Points) == 1 }
func (h *Hull) isEdge() bool   { return len(h.Points) == 2 }

func (h *Hull) next(i int) int {
	if i+1 == len(h.Points) {
		return 0
	}
	return i + 1
}

func (h *Hull) face(i int) plane { return planeAt(h.Points[i], h.normals[i]) }

// place makes h a copy of src at a pose, reusing h's memory.
func (h *Hull) place(src *Hull, at pose) *Hull {
	h.Points, h.normals, h.Radius, h.centroid = h.Points[:0], h.normals[:0], src.Radius, at.apply(src.centroid)
	for _, p := range src.Points {
		h.Points = append(h.Points, at.apply(p))
	}
	for _, n := range src.normals {
		h.normals = append(h.normals, at.turn.apply(n))
	}
	return h
}

// lowest returns the height above p of the lowest part of h.
func (h *Hull) lowest(p plane) float64 {
	low := math.Inf(1)
	for _, v := range h.Points {
		low = lesser(low, p.normal.Dot(v))
	}
	return low - p.offset - h.Radius
}

func (h *Hull) bounds(at pose) box {
	p := at.apply(h.Points[0])
	b := box{p, p}
	for _, v := range h.Points[1:] {
		p = at.apply(v)
		b = b.union(box{p, p})
	}
	return b.grow(h.Radius)
}

// reach returns how far from a point the furthest corner, or a circle's centre, is.
func (h *Hull) reach(from vec) float64 {
	var far float64
	for _, p := range h.Points {
		far = greater(far, p.Distance(from))
	}
	return far
}

// measure returns the area, the centroid, and the moment of inertia about the centroid for a mass of one.
// An edge counts as a rod one unit thick.
func (h *Hull) measure() (area float64, centroid vec, gyration float64) {
	first := h.Points[0]
	switch {
	case h.isCircle():
		return math.Pi * h.Radius * h.Radius, first, h.Radius * h.Radius / 2
	case h.isEdge():
		length := first.Distance(h.Points[1])
		return length, first.Lerp(h.Points[1], 0.5), length * length / 12
	}
	var moment float64
	for i := 2; i < len(h.Points); i++ {
		a, b := h.Points[i-1].Sub(first), h.Points[i].Sub(first)
		part := a.Cross(b) / 2
		area += part
		centroid = centroid.Add(a.Add(b).Mul(part / 3))
		moment += part * (a.Dot(a) + a.Dot(b) + b.Dot(b)) / 6
	}
	centroid = centroid.Mul(1 / area)
	return area, centroid.Add(first), moment/area - centroid.Dot(centroid)
}

// size is a typical length.
func (h *Hull) size() float64 {
	area, _, _ := h.measure()
	return math.Sqrt(area)
}

// cast returns the fraction of d at which a ray enters h, and the normal there. A ray that starts inside misses.
func (h *Hull) cast(from, d vec) (fraction float64, normal vec, ok bool) {
	switch {
	case h.isCircle():
		off := from.Sub(h.Points[0])
		dd, side := d.Dot(d), off.Cross(d)
		fraction = (-off.Dot(d) - math.Sqrt(h.Radius*h.Radius*dd-side*side)) / dd
		return fraction, off.Add(d.Mul(fraction)).Normalize(), fraction >= 0 && fraction <= 1
	case h.isEdge():
		off, side := h.Points[0].Sub(from), h.Points[1].Sub(h.Points[0])
		fraction, along := off.Cross(side)/d.Cross(side), off.Cross(d)/d.Cross(side)
		if normal = h.normals[0]; normal.Dot(d) > 0 {
			normal = h.normals[1]
		}
		// The allowance keeps a ray from slipping between two edges through their shared end.
		return fraction, normal, fraction >= 0 && fraction <= 1 && math.Abs(along-0.5) <= 0.5+1e-9
	}
	enter, leave := -1.0, 1.0
	for i, n := range h.normals {
		height, rate := h.face(i).height(from), n.Dot(d)
		switch t := -height / rate; {
		case rate == 0 && height > 0:
			return 0, vec{}, false
		case rate < 0 && t > enter:
			enter, normal = t, n
		case rate > 0:
			leave = lesser(leave, t)
		}
	}
	return enter, normal, enter >= 0 && enter <= leave
}

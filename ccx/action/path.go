package action

import (
	"math"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/numeric/bezier"
)

// travel is a node's way along a path.
type travel struct {
	origin geom.Vec2 // where it began
	last   geom.Vec2 // where the path last put it
	shift  geom.Vec2 // how far other moves have carried it
}

func (s *travel) place(n *scene.Node, p geom.Vec2) {
	s.shift = s.shift.Add(n.Position().Sub(s.last))
	s.last = p.Add(s.shift)
	n.SetPosition(s.last)
}

// path moves a node that began at origin to at(origin, progress). It stacks with other moves.
func path(label string, seconds float64, at func(origin geom.Vec2, t float64) geom.Vec2, opposite func() scene.Action) scene.Action {
	need(label, "finite values", at(geom.Vec2{}, 0.5).IsFinite())
	return value{&custom[travel]{
		label: label, duration: duration(label, seconds), opposite: opposite,
		start:  func(n *scene.Node) travel { return travel{origin: n.Position(), last: n.Position()} },
		update: func(n *scene.Node, s *travel, t float64) { s.place(n, at(s.origin, t)) },
		rewind: func(n *scene.Node, s *travel) { s.place(n, s.origin) },
	}}
}

// JumpBy moves the node by delta in a number of parabolic jumps of the given height.
func JumpBy(seconds float64, delta geom.Vec2, height float64, jumps int) scene.Action {
	nonNegative("JumpBy", "number of jumps", float64(jumps))
	return path("JumpBy", seconds,
		func(origin geom.Vec2, t float64) geom.Vec2 { return jump(origin, origin.Add(delta), height, jumps, t) },
		func() scene.Action { return JumpBy(seconds, delta.Mul(-1), height, jumps) })
}

// JumpTo moves the node to p in a number of parabolic jumps of the given height.
func JumpTo(seconds float64, p geom.Vec2, height float64, jumps int) scene.Action {
	nonNegative("JumpTo", "number of jumps", float64(jumps))
	return path("JumpTo", seconds, func(origin geom.Vec2, t float64) geom.Vec2 { return jump(origin, p, height, jumps, t) }, nil)
}

func jump(from, to geom.Vec2, height float64, jumps int, t float64) geom.Vec2 {
	if t == 1 {
		return to
	}
	_, arc := math.Modf(t * float64(jumps))
	return from.Lerp(to, t).Add(geom.V(0, 4*height*arc*(1-arc)))
}

// BezierBy moves the node along a cubic Bézier curve whose controls and end are relative to where it begins.
func BezierBy(seconds float64, control1, control2, end geom.Vec2) scene.Action {
	return path("BezierBy", seconds,
		func(origin geom.Vec2, t float64) geom.Vec2 {
			return origin.Add(bezier.At([4]geom.Vec2{{}, control1, control2, end}, t))
		},
		func() scene.Action { return BezierBy(seconds, control2.Sub(end), control1.Sub(end), end.Mul(-1)) })
}

// BezierTo moves the node along a cubic Bézier curve whose controls and end are in its parent's space.
func BezierTo(seconds float64, control1, control2, end geom.Vec2) scene.Action {
	return path("BezierTo", seconds, func(origin geom.Vec2, t float64) geom.Vec2 {
		return bezier.At([4]geom.Vec2{origin, control1, control2, end}, t)
	}, nil)
}

// CardinalSplineTo moves the node through points, starting on the first and spending the same time between each two.
// A tension of 0 gives wide curves, and 1 straight lines.
func CardinalSplineTo(seconds, tension float64, points ...geom.Vec2) scene.Action {
	return splineTo("CardinalSplineTo", seconds, tension, slices.Clone(points))
}

// CardinalSplineBy is [CardinalSplineTo] with points relative to where the node begins. The first is usually (0, 0).
func CardinalSplineBy(seconds, tension float64, points ...geom.Vec2) scene.Action {
	return splineBy("CardinalSplineBy", seconds, tension, slices.Clone(points))
}

// CatmullRomTo is [CardinalSplineTo] with a tension of 0.5.
func CatmullRomTo(seconds float64, points ...geom.Vec2) scene.Action {
	return splineTo("CatmullRomTo", seconds, 0.5, slices.Clone(points))
}

// CatmullRomBy is [CardinalSplineBy] with a tension of 0.5.
func CatmullRomBy(seconds float64, points ...geom.Vec2) scene.Action {
	return splineBy("CatmullRomBy", seconds, 0.5, slices.Clone(points))
}

func splineTo(label string, seconds, tension float64, points []geom.Vec2) scene.Action {
	checkPoints(label, points)
	return path(label, seconds,
		func(_ geom.Vec2, t float64) geom.Vec2 { return spline(points, tension, t) },
		func() scene.Action { return splineTo(label, seconds, tension, backwards(points, geom.Vec2{})) })
}

func splineBy(label string, seconds, tension float64, points []geom.Vec2) scene.Action {
	checkPoints(label, points)
	return path(label, seconds,
		func(origin geom.Vec2, t float64) geom.Vec2 { return origin.Add(spline(points, tension, t)) },
		func() scene.Action {
			return splineBy(label, seconds, tension, backwards(points, points[0].Add(points[len(points)-1])))
		})
}

func checkPoints(label string, points []geom.Vec2) {
	need(label, "at least one point", len(points) > 0)
	for _, p := range points {
		need(label, "finite values", p.IsFinite())
	}
}

// backwards returns the points in the opposite order, relative to origin.
func backwards(points []geom.Vec2, origin geom.Vec2) []geom.Vec2 {
	reversed := make([]geom.Vec2, len(points))
	for i, p := range points {
		reversed[len(points)-1-i] = p.Sub(origin)
	}
	return reversed
}

func spline(points []geom.Vec2, tension, t float64) geom.Vec2 {
	last := len(points) - 1
	point := func(i int) geom.Vec2 { return points[min(max(i, 0), last)] }
	whole, part := math.Modf(t * float64(last))
	i := int(whole)
	// A cardinal segment is the Bézier curve whose controls lie a third of the way along its tangents.
	reach := (1 - tension) / 6
	from, to := point(i), point(i+1)
	return bezier.At([4]geom.Vec2{from, from.Add(to.Sub(point(i - 1)).Mul(reach)), to.Sub(point(i + 2).Sub(from).Mul(reach)), to}, part)
}

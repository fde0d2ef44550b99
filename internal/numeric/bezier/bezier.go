// Package bezier finds points on cubic Bézier curves.
package bezier

import "github.com/ccx-go/engine/ccx/geom"

// At returns the point at t, from 0 to 1, of the curve with those four control points.
func At(p [4]geom.Vec2, t float64) geom.Vec2 {
	a, b, c, d := weights(t)
	return geom.V(a*p[0].X+b*p[1].X+c*p[2].X+d*p[3].X, a*p[0].Y+b*p[1].Y+c*p[2].Y+d*p[3].Y)
}

// ValueAt is At for one coordinate.
func ValueAt(p [4]float64, t float64) float64 {
	a, b, c, d := weights(t)
	return a*p[0] + b*p[1] + c*p[2] + d*p[3]
}

func weights(t float64) (a, b, c, d float64) {
	u := 1 - t
	return u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t
}

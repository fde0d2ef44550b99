package batch

import (
	"math"

	"github.com/ccx-go/engine/ccx/geom"
)

// On a pixel grid, a node's pivot is rounded, and then its origin. Each is rounded from where its parent was put, so a
// node moves a pixel at the same moment as its children, whatever their sizes and anchors. Under a turn or a fractional
// scale nothing is rounded, since that would open cracks between neighbours.

// GridSlack is how many pixels culling allows for a node and its descendants having been rounded.
const GridSlack = 4

// SnapPivot rounds halves the other way from [Snap], so that a centred quad of odd size which lies on the grid stays there.
func SnapPivot(v float64) float64 { return -Snap(-v) }

// Opposite returns nearly -v: the number that [SnapPivot] takes to -SnapPivot(v), although it favours one side of a half.
func Opposite(v float64) float64 { return -v - 2*snapBias }

// keepsGrid reports whether m takes whole steps to whole steps, but for the rounding of a float32.
func keepsGrid(m *geom.Affine) bool {
	whole := func(v float64) bool { return math.Abs(v-Snap(v)) < 1e-5 }
	return whole(m.A) && whole(m.B) && whole(m.C) && whole(m.D)
}

// SnapOrigin puts the origin of a transform to pixels on the grid.
func SnapOrigin(m *geom.Affine) {
	if keepsGrid(m) {
		m.TX, m.TY = Snap(m.TX), Snap(m.TY)
	}
}

// OnGrid returns a node's transform to pixels, given its place about its pivot and its parent's transform.
func OnGrid(place geom.Affine, pivot geom.Vec2, parent geom.Affine) geom.Affine {
	m := place.Then(parent)
	if keepsGrid(&parent) {
		m.TX, m.TY = SnapPivot(m.TX), SnapPivot(m.TY)
	}
	m = geom.Translate(pivot.Mul(-1)).Then(m)
	SnapOrigin(&m)
	return m
}

// EnterOnGrid is [Slot.Enter] on the grid. It adds to the Rounding, which the caller must put back.
func (q *Queue) EnterOnGrid(s *Slot, pivot geom.Vec2) {
	exact := s.ToParent(pivot).Then(q.Transform)
	q.Transform = OnGrid(s.Place(), pivot, q.Transform)
	q.Rounding = q.Rounding.Add(geom.V(q.Transform.TX-exact.TX, q.Transform.TY-exact.TY))
}

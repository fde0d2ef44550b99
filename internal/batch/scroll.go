package batch

import (
	"math"

	"github.com/ccx-go/engine/ccx/geom"
)

// Scroll chooses the whole pixel at which a camera shows the origin of its world.
//
// Rounding the camera alone would make what it follows tremble, since the two cross from pixel to pixel at different
// moments. So the target's place on the screen is rounded, and the world goes where that takes it, though neither ever
// steps against its true motion. The choice depends on the past, so it is made in ticks, and frames only read it.
type Scroll struct{ x, y scrollAxis }

// Sight is what a camera sees at one moment, in pixels.
type Sight struct {
	// Origin is exactly where the world's origin would show. Limits are the ends of its range, in any order.
	Origin geom.Vec2
	Limits [2]geom.Vec2
	// Target is exactly where the followed node is, from the origin, and Drawn is where rounding puts it.
	// Both are zero if there is none.
	Target, Drawn geom.Vec2
}

type scrollAxis struct{ before, now scrollPoint }

type scrollPoint struct{ origin, target, shown, drawn float64 }

// still is the distance in pixels below which a camera has not moved.
const still = 1e-6

// Settle makes the choice for a tick, and reports whether it is another.
func (s *Scroll) Settle(v Sight) (moved bool) {
	s.x.settle(v.Origin.X, v.Target.X, v.Drawn.X, v.Limits[0].X, v.Limits[1].X)
	s.y.settle(v.Origin.Y, v.Target.Y, v.Drawn.Y, v.Limits[0].Y, v.Limits[1].Y)
	return s.x.now.shown != s.x.before.shown || s.y.now.shown != s.y.before.shown
}

func (a *scrollAxis) settle(origin, target, drawn, limit, otherLimit float64) {
	low, high, last := min(limit, otherLimit), max(limit, otherLimit), a.now
	onScreen := onward(last.shown+last.drawn, SnapPivot(origin+target), origin+target-last.origin-last.target)
	shown := onward(last.shown, onScreen-drawn, origin-last.origin)
	if origin < low+still || origin > high-still {
		shown = SnapPivot(origin)
	}
	a.before, a.now = last, scrollPoint{origin, target, min(max(shown, SnapPivot(low)), SnapPivot(high)), drawn}
}

// onward returns the next pixel, or the last if the next lies against the true motion.
func onward(last, next, motion float64) float64 {
	switch {
	case motion > still:
		return max(last, next)
	case motion < -still:
		return min(last, next)
	}
	return last
}

// Shown returns the pixel for a camera that is where the last tick left it, on its way there, or elsewhere altogether.
func (s *Scroll) Shown(v Sight) geom.Vec2 {
	return geom.V(s.x.shown(v.Origin.X, v.Drawn.X), s.y.shown(v.Origin.Y, v.Drawn.Y))
}

func (a *scrollAxis) shown(origin, drawn float64) float64 {
	from, to := a.before, a.now
	if math.Abs(origin-to.origin) <= still {
		return to.shown
	}
	share := (origin - from.origin) / (to.origin - from.origin)
	if !(share > -still && share < 1) {
		return SnapPivot(origin)
	}
	// A camera that keeps pace with its target takes each step together with it.
	way, steps := to.shown-from.shown, to.drawn-from.drawn
	if steps != 0 && math.Abs(way) <= math.Abs(steps)+1 {
		share = min(max((drawn-from.drawn)/steps, 0), 1)
	}
	return from.shown + SnapPivot(way*share)
}

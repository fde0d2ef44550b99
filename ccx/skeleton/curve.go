package skeleton

import (
	"math"

	"github.com/ccx-go/engine/ccx/ease"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/format/rig"
	"github.com/ccx-go/engine/internal/numeric/bezier"
)

// curveSteps keeps a smooth curve within a few ten-thousandths of the way between its keys.
const curveSteps = 64

// A curve is an ease, or a table of Bézier curves, which would be slow to solve in each tick.
type curve struct {
	eased    ease.Curve
	strength float64
	table    [curveSteps + 2]float32 // the last is there for a share of exactly 1
}

func (c *curve) at(share float32) float32 {
	if c.eased != nil {
		return c.easedAt(float64(share))
	}
	place := share * curveSteps
	step := min(uint(place), curveSteps)
	low := c.table[step]
	return low + (c.table[step+1]-low)*(place-float32(step))
}

func (c *curve) easedAt(t float64) float32 { return float32(t + (c.eased.At(min(t, 1))-t)*c.strength) }

// A curveSet makes each curve of a file once.
type curveSet struct {
	byPointer map[*rig.Curve]*curve
	byShape   map[curveShape]*curve
}

type curveShape struct {
	handles          [4]float32
	bulge            bool
	ease             rig.Ease
	strength, period float64
}

func (set *curveSet) of(written *rig.Curve) *curve {
	if written == nil {
		return nil
	}
	if set.byShape == nil {
		set.byPointer, set.byShape = map[*rig.Curve]*curve{}, map[curveShape]*curve{}
	}
	shape := curveShape{bulge: written.Bulge, ease: written.Ease, strength: written.Strength, period: written.Period}
	if len(written.Handles) > len(shape.handles) {
		return cached(set.byPointer, written, written)
	}
	for i, h := range written.Handles {
		shape.handles[i] = float32(h)
	}
	return cached(set.byShape, shape, written)
}

func cached[K comparable](made map[K]*curve, key K, written *rig.Curve) *curve {
	if made[key] == nil {
		made[key] = newCurve(written)
	}
	return made[key]
}

func newCurve(written *rig.Curve) *curve {
	if written.Ease != 0 {
		return &curve{eased: easeOf(written), strength: written.Strength}
	}
	points := []geom.Vec2{{}}
	for i := 0; i < len(written.Handles); i += 2 {
		points = append(points, geom.V(written.Handles[i], written.Handles[i+1]))
	}
	end := geom.V(1, 1)
	if written.Bulge {
		end.Y = 0
	}
	c := new(curve)
	c.tabulate(append(points, end))
	return c
}

// tabulate walks along the curves, and fills each step of the table as it passes.
func (c *curve) tabulate(points []geom.Vec2) {
	step, before := 1, points[0]
	for ; len(points) >= 4; points = points[3:] {
		for i := 1; i <= curveSteps; i++ {
			p := bezier.At([4]geom.Vec2(points), float64(i)/curveSteps)
			for ; step < curveSteps && p.X*curveSteps >= float64(step); step++ {
				share := (float64(step)/curveSteps - before.X) / (p.X - before.X)
				c.table[step] = float32(before.Y + (p.Y-before.Y)*share)
			}
			before = p
		}
	}
	c.table[curveSteps], c.table[curveSteps+1] = float32(before.Y), float32(before.Y)
}

func easeOf(written *rig.Curve) ease.Curve {
	switch e := written.Ease; {
	case e == rig.Exponential:
		return ease.Func(studioExponentialIn)
	case e < rig.Elastic:
		return ease.SineIn + ease.Preset(e-rig.Sine)
	case e < rig.Back:
		return [...]func(float64) ease.Curve{ease.ElasticIn, ease.ElasticOut, ease.ElasticInOut}[e-rig.Elastic](written.Period)
	default:
		return ease.BackIn + ease.Preset(e-rig.Back)
	}
}

// studioExponentialIn is lowered so that it starts near 0, as the recorded poses of armatures show.
func studioExponentialIn(t float64) float64 {
	if t == 0 {
		return 0
	}
	return math.Exp2(10*(t-1)) - 0.001
}

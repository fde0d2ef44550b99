package ccx

import (
	"image"
	"math"

	"github.com/ccx-go/engine/ccx/geom"
)

// roundingSlack keeps an error of rounding from costing a whole step.
const roundingSlack = 1e-9

func roundDown(v float64) float64 { return math.Floor(v + roundingSlack) }
func roundUp(v float64) float64   { return math.Ceil(v - roundingSlack) }

// fitPixels makes whole the scales that the policy chose for an area of w by h pixels, and the size.
// A scale below 1 stays, since a small picture serves a player better than part of one.
func (v *view) fitPixels(w, h, scaleX, scaleY float64) (x, y float64) {
	whole := func(scale float64) float64 {
		switch {
		case scale < 1:
			return scale
		case v.policy == NoBorder:
			return roundUp(scale)
		}
		return roundDown(scale)
	}
	x, y = whole(scaleX), whole(scaleY)
	followsScreen := v.design == (geom.Size{}) || v.policy == Expand
	if followsScreen || v.policy == FixedHeight {
		v.size.W = max(roundDown(w/x), 1)
	}
	if followsScreen || v.policy == FixedWidth {
		v.size.H = max(roundDown(h/y), 1)
	}
	return x, y
}

// wholeWithin leaves out the units that r has only part of.
func wholeWithin(r geom.Rect) geom.Rect {
	left, bottom := roundUp(r.X), roundUp(r.Y)
	return geom.R(left, bottom, max(roundDown(r.X+r.W)-left, 0), max(roundDown(r.Y+r.H)-bottom, 0))
}

// pixelPerfectWindow returns a size, in device-independent pixels as the monitor's is, that needs no bars.
func pixelPerfectWindow(design, monitor image.Point, pixelRatio float64) image.Point {
	const mostOfMonitor = 0.8
	room := mostOfMonitor * min(float64(monitor.X)/float64(design.X), float64(monitor.Y)/float64(design.Y))
	scale := max(roundDown(room*pixelRatio), 1) / pixelRatio
	return image.Pt(int(roundUp(float64(design.X)*scale)), int(roundUp(float64(design.Y)*scale)))
}

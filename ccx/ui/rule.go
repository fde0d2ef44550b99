package ui

import (
	"fmt"

	"github.com/ccx-go/engine/internal/numeric"
)

// A Length is a distance in a [Rule]. The zero value is none at all, which differs from Units(0).
type Length struct {
	share, units float64
	isSet        bool
}

// Units returns a length in design units. It panics on one that is not finite, as Percent and Plus do.
func Units(units float64) Length { return Length{}.Plus(units) }

// Percent returns a length in hundredths of the side that it runs along.
func Percent(percent float64) Length { return Length{share: percent / 100}.Plus(0) }

// Plus returns the length with design units added.
func (l Length) Plus(units float64) Length {
	l.units += units
	l.isSet = true
	if !numeric.IsFinite(l.share) || !numeric.IsFinite(l.units) {
		panic(fmt.Sprintf("ui: a length of %v%% and %v units; both must be finite", l.share*100, l.units))
	}
	return l
}

func (l Length) of(side float64) float64 { return l.share*side + l.units }

// A Rule places and sizes a node within a rectangle: see [PinToParent]. What it leaves out stays as it is.
// It goes by the node's content size, so scale and rotation play no part.
type Rule struct {
	// Left, Right, Top and Bottom are the gaps between the node's edges and the same sides of the rectangle.
	// With two opposite ones, the node stretches.
	Left, Right, Top, Bottom Length
	// X and Y place the node's anchor, and CenterX and CenterY its middle, from the rectangle's bottom left.
	X, Y, CenterX, CenterY Length
	Width, Height          Length
}

// axisRule is the part of a Rule for one direction.
type axisRule struct{ start, end, anchor, middle, size Length }

func (r Rule) axes() (x, y axisRule) {
	return axisRule{r.Left, r.Right, r.X, r.CenterX, r.Width}, axisRule{r.Bottom, r.Top, r.Y, r.CenterY, r.Height}
}

func (a axisRule) stretches() bool { return a.start.isSet && a.end.isSet }

func (a axisRule) isContradictory() bool {
	hasEdge := a.start.isSet || a.end.isSet
	return a.stretches() && a.size.isSet || hasEdge && (a.anchor.isSet || a.middle.isSet) || a.anchor.isSet && a.middle.isSet
}

// length returns the node's side, given those of the rectangle and the parent, and the one that it has.
func (a axisRule) length(side, parentSide, own float64) float64 {
	switch {
	case a.stretches():
		return max(side-a.start.of(side)-a.end.of(side), 0)
	case a.size.isSet:
		return max(a.size.of(parentSide), 0)
	}
	return own
}

// place returns where the node's anchor goes, from the rectangle's start, and whether the rule has a say in that.
func (a axisRule) place(side, own, anchor float64) (at float64, placed bool) {
	switch {
	case a.start.isSet:
		return a.start.of(side) + anchor*own, true
	case a.end.isSet:
		return side - a.end.of(side) - (1-anchor)*own, true
	case a.middle.isSet:
		return a.middle.of(side) + (anchor-0.5)*own, true
	}
	return a.anchor.of(side), a.anchor.isSet
}

package scene

import (
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
)

// gauge is a panel that shows a share of its frame.
type gauge struct {
	panel
	progress    float64
	midpoint    geom.Vec2
	hasMidpoint bool
}

// Progress returns how much shows, from 0, at first, to 1.
func (g *gauge) Progress() float64 { return g.progress }

// SetProgress sets how much shows, kept within 0 to 1. To animate it, give it to action.Tween.
// The first value of 2 or more, as for a percentage, is logged.
func (g *gauge) SetProgress(progress float64) {
	if !(progress > 0) {
		progress = 0
	} else if progress >= pastOvershoot {
		g.warnOfScale(warnedOfProgress, "SetProgress", progress, 100)
	}
	progress = min(progress, 1)
	if progress != g.progress {
		g.progress = progress
		g.Redraw()
	}
}

// SetMidpoint sets the point that the picture grows from or turns about, as fractions of its size kept within 0 to 1.
// It panics unless the point is finite.
func (g *gauge) SetMidpoint(p geom.Vec2) {
	g.checkPoint("midpoint", p)
	g.midpoint, g.hasMidpoint = withinUnitSquare(p), true
	g.Redraw()
}

func withinUnitSquare(p geom.Vec2) geom.Vec2 { return geom.V(min(max(p.X, 0), 1), min(max(p.Y, 0), 1)) }

func (g *gauge) midpointOr(usual geom.Vec2) geom.Vec2 {
	if g.hasMidpoint {
		return g.midpoint
	}
	return usual
}

// showPart draws what lies in an anticlockwise window, which is given in fractions of the size.
func (g *gauge) showPart(c *render.Canvas, window [4]geom.Vec2) {
	if g.isBlank() || g.progress == 0 {
		return
	}
	size := g.picture.Size()
	for i, p := range window {
		window[i] = geom.V(p.X*size.W, p.Y*size.H)
	}
	c.DrawFramePart(g.picture, window[:], geom.Scale(g.size.W/size.W, g.size.H/size.H), g.style)
}

// RadialProgress is a node that uncovers a frame as the hand of a clock sweeps, from twelve o'clock and about its middle.
// It is centred on its position. The zero value is ready to use.
type RadialProgress struct {
	gauge
	anticlockwise bool
}

// NewRadialProgress returns one of the frame's size, at progress 0.
func NewRadialProgress(frame *render.Frame) *RadialProgress {
	p := new(RadialProgress)
	p.AsNode()
	p.SetFrame(frame)
	return p
}

// AsNode returns the embedded Node.
func (p *RadialProgress) AsNode() *Node {
	if !p.hasPainter {
		p.paintWith(p.paint, p.contentRect)
	}
	return p.centreByDefault()
}

// Midpoint returns the point that the hand turns about.
func (p *RadialProgress) Midpoint() geom.Vec2 { return p.midpointOr(geom.V(0.5, 0.5)) }

// Anticlockwise returns the direction of the sweep.
func (p *RadialProgress) Anticlockwise() bool { return p.anticlockwise }

// SetAnticlockwise sets the direction of the sweep.
func (p *RadialProgress) SetAnticlockwise(on bool) { p.anticlockwise = on; p.Redraw() }

func (p *RadialProgress) paint(c *render.Canvas) {
	// Each half turn is a convex window, if the hand is long enough to clear every corner.
	hub, hand := p.Midpoint(), geom.V(0, 2.5)
	for from := 0.0; from < 360*p.progress; from += 180 {
		first, last := min(from+180, 360*p.progress), from
		if p.anticlockwise {
			first, last = -last, -first
		}
		p.showPart(c, [4]geom.Vec2{hub, hub.Add(hand.Rotate(first)), hub.Add(hand.Rotate((first + last) / 2)), hub.Add(hand.Rotate(last))})
	}
}

// BarProgress is a node that uncovers a frame without squeezing it, at first from left to right.
// It is centred on its position. The zero value is ready to use.
type BarProgress struct {
	gauge
	rate    geom.Vec2
	hasRate bool
}

// NewBarProgress returns one of the frame's size, at progress 0.
func NewBarProgress(frame *render.Frame) *BarProgress {
	p := new(BarProgress)
	p.AsNode()
	p.SetFrame(frame)
	return p
}

// AsNode returns the embedded Node.
func (p *BarProgress) AsNode() *Node {
	if !p.hasPainter {
		p.paintWith(p.paint, p.contentRect)
	}
	return p.centreByDefault()
}

// Midpoint returns the point that the picture grows from.
func (p *BarProgress) Midpoint() geom.Vec2 { return p.midpointOr(geom.Vec2{}) }

// ChangeRate returns how much the progress affects the width and the height.
func (p *BarProgress) ChangeRate() geom.Vec2 {
	if p.hasRate {
		return p.rate
	}
	return geom.V(1, 0)
}

// SetChangeRate says how much of the width and of the height depends on the progress, each within 0 to 1:
// (1, 0), at first, makes a level bar and (0, 1) an upright one. It panics unless the rate is finite.
func (p *BarProgress) SetChangeRate(rate geom.Vec2) {
	p.checkPoint("change rate", rate)
	p.rate, p.hasRate = withinUnitSquare(rate), true
	p.Redraw()
}

func (p *BarProgress) paint(c *render.Canvas) {
	rate, middle := p.ChangeRate(), p.Midpoint()
	w, h := 1-rate.X*(1-p.progress), 1-rate.Y*(1-p.progress)
	r := geom.R(min(max(middle.X-w/2, 0), 1-w), min(max(middle.Y-h/2, 0), 1-h), w, h)
	p.showPart(c, [4]geom.Vec2{r.At(0, 0), r.At(1, 0), r.At(1, 1), r.At(0, 1)})
}

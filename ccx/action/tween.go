package action

import (
	"math"

	"github.com/ccx-go/engine/ccx/ease"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/numeric"
)

// property is what a tween changes. Each is held as a pair of numbers.
type property uint8

const (
	nothing property = iota
	position
	scale
	rotation
	skew
	opacity
	size
	orbit
)

// tween takes a property of the node along a straight line.
type tween struct {
	label    string
	duration float64
	curve    ease.Curve // nil for none
	goal     geom.Vec2
	property property
	by       bool
	undoes   *tween // the FadeIn or FadeOut of which this is the reverse
}

func to(label string, seconds float64, p property, x, y float64) scene.Action {
	need(label, "finite values", numeric.IsFinite(x+y))
	return value{&tween{label: label, duration: duration(label, seconds), property: p, goal: geom.V(x, y)}}
}

func by(label string, seconds float64, p property, x, y float64) scene.Action {
	need(label, "finite values", numeric.IsFinite(x+y))
	return value{&tween{label: label, duration: duration(label, seconds), property: p, goal: geom.V(x, y), by: true}}
}

func (w *tween) name() string    { return w.label }
func (w *tween) length() float64 { return w.duration }

// fadesFully reports whether w is a FadeIn or a FadeOut.
func (w *tween) fadesFully() bool { return w.label == "FadeIn" || w.label == "FadeOut" }

func (w *tween) reverse() (spec, spec) {
	r := *w
	switch {
	case w.undoes != nil:
		r = *w.undoes
	case w.fadesFully():
		r.label, r.goal.X, r.undoes = "Reverse("+w.label+")", 1-w.goal.X, w
	case !w.by, w.property == scale && (w.goal.X == 0 || w.goal.Y == 0):
		return nil, w
	case w.property == scale:
		r.goal = geom.V(1/w.goal.X, 1/w.goal.Y)
	default:
		r.goal = w.goal.Mul(-1)
	}
	if w.curve != nil {
		r.curve = w.curve.Reverse()
	}
	return &r, nil
}

func (w *tween) instance(spare player, _ bool) player {
	p := reuse[tweenPlayer](spare)
	p.tween = w
	return p
}

// track is all that is needed to show a tween at some progress.
type track struct {
	node     *scene.Node
	property property
	preset   ease.Preset // the curve, if it is one of those
	from, to geom.Vec2
	last     geom.Vec2   // the position last set, by which a move notices other moves
	curve    *ease.Curve // any other curve; a pointer is half the size

	// In a plan, the progress is (the run's time - start) * rate.
	start, rate float64
	next        *track
}

func (k *track) show(p float64) {
	if k.curve != nil {
		p = (*k.curve).At(p)
	} else {
		p = k.preset.At(p)
	}
	n := k.node
	if k.property == position {
		if now := n.Position(); now != k.last {
			shift := now.Sub(k.last)
			k.from, k.to = k.from.Add(shift), k.to.Add(shift)
		}
	}
	v := k.from.Lerp(k.to, p)
	if p == 1 {
		v = k.to
	}
	switch k.property {
	case position:
		k.last = v
		n.SetPosition(v)
	case scale:
		n.SetScaleXY(v.X, v.Y)
	case rotation:
		n.SetRotationXY(v.X, v.Y)
	case skew:
		n.SetSkew(v.X, v.Y)
	case opacity:
		n.SetOpacity(min(max(v.X, 0), 1))
	case size:
		n.SetContentSize(geom.Size{W: v.X, H: v.Y})
	case orbit:
		n.SetOrbit(v.X, v.Y)
	}
}

type tweenPlayer struct {
	track
	tween *tween
	fresh bool
}

func (p *tweenPlayer) begin(n *scene.Node) {
	w := p.tween
	var from geom.Vec2
	switch w.property {
	case position:
		from = n.Position()
	case scale:
		from = geom.V(n.Scale())
	case rotation:
		from = geom.V(n.RotationXY())
	case skew:
		x, y := n.Skew()
		from = geom.V(math.Mod(x, 180), math.Mod(y, 360))
	case opacity:
		from.X = n.Opacity()
	case size:
		from = geom.V(n.ContentSize().W, n.ContentSize().H)
	case orbit:
		from = geom.V(n.Orbit())
	}
	goal := w.goal
	switch {
	case w.by && w.property == scale:
		goal = geom.V(from.X*goal.X, from.Y*goal.Y)
	case w.by:
		goal = from.Add(goal)
	case w.property == rotation || w.property == skew:
		from = geom.V(math.Mod(from.X, 360), math.Mod(from.Y, 360))
		goal = geom.V(shortWay(from.X, goal.X), shortWay(from.Y, goal.Y))
	}
	p.track = track{node: n, from: from, to: goal, last: from, property: w.property}
	if preset, ok := w.curve.(ease.Preset); ok {
		p.preset = preset
	} else if w.curve != nil {
		p.curve = &w.curve
	}
	p.fresh = true
}

// shortWay moves goal by one turn if it is more than half a turn away.
func shortWay(from, goal float64) float64 {
	switch {
	case goal-from > 180:
		return goal - 360
	case goal-from < -180:
		return goal + 360
	}
	return goal
}

func (p *tweenPlayer) seek(c cue, t float64) (float64, bool) {
	if p.fresh && p.property == opacity {
		p.pairFade(c.run)
	}
	p.fresh = false
	d := p.tween.duration
	progress, done := c.progress(t, d)
	p.show(progress)
	switch {
	case done, !c.is(steady):
	case p.property == size: // it can call back into the game, which a plan must not
	case p.property == nothing:
		c.planWait(t, d)
	default:
		c.planTrack(&p.track, t, d)
	}
	return d, done
}

func (p *tweenPlayer) undo(cue) { p.show(0) }
func (p *tweenPlayer) stop()    {}

// fadeStart is the opacity from which a node last began a FadeIn or FadeOut in a run.
type fadeStart struct {
	node    *scene.Node
	goal    float64
	opacity float64
}

// pairFade lets the reverse of a fade return to the opacity from which that fade began.
func (p *tweenPlayer) pairFade(r *run) {
	w := p.tween
	if w.undoes != nil {
		w = w.undoes
	} else if !w.fadesFully() {
		return
	}
	i := 0
	for i < len(r.fades) && (r.fades[i].node != p.node || r.fades[i].goal != w.goal.X) {
		i++
	}
	switch start := (fadeStart{p.node, w.goal.X, p.from.X}); {
	case w != p.tween && i < len(r.fades):
		p.to.X = r.fades[i].opacity
	case w != p.tween:
	case i < len(r.fades):
		r.fades[i] = start
	default:
		r.fades = append(r.fades, start)
	}
}

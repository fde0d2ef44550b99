package physics

import (
	"math"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/rigid"
)

// stance is how a body stood before it was edited.
type stance struct {
	pose    geom.Affine // from the core to the world
	stretch geom.Affine
}

// noteEdit is called before a body is put somewhere or stretched, so that the bodies joined to it can go along.
func (b *Body) noteEdit() {
	if b.edited || len(b.links) == 0 {
		return
	}
	b.edited, b.before = true, stance{b.pose(), b.stretch}
	if b.world != nil {
		b.world.edited = append(b.world.edited, b)
	}
}

func (b *Body) put(position geom.Vec2, angle float64) {
	b.noteEdit()
	b.core.Place(position, angle)
}

// turnAndMirror returns the part of m that keeps lengths.
func turnAndMirror(m geom.Affine) geom.Affine {
	if mirrors(m) {
		x := geom.V(m.A-m.D, m.B+m.C).Normalize()
		return geom.Affine{A: x.X, B: x.Y, C: x.Y, D: -x.X}
	}
	x := geom.V(m.A+m.D, m.B-m.C).Normalize()
	return geom.Affine{A: x.X, B: x.Y, C: -x.Y, D: x.X}
}

// reorientation returns how the edit turned and mirrored the body.
func (b *Body) reorientation() geom.Affine {
	undo, _ := turnAndMirror(b.before.stretch).Then(linear(b.before.pose)).Invert()
	return undo.Then(turnAndMirror(b.stretch)).Then(linear(b.pose()))
}

// carryJoined makes dynamic bodies go along with the edited ones that they are joined to, nearest first.
func (w *World) carryJoined() {
	w.edited = slices.DeleteFunc(w.edited, func(b *Body) bool { return b.world != w })
	for _, b := range w.edited {
		b.placed = !b.towing && b.pullsAtAny()
	}
	for i := 0; i < len(w.edited); i++ {
		b := w.edited[i]
		if !b.placed {
			continue
		}
		for _, l := range b.links {
			other := l.other(b)
			if l.takesAlong(b, other) {
				if other.edited { // its turn in this loop may have passed
					w.edited = append(w.edited, other)
				}
				other.goAlongWith(b)
			}
		}
	}
	for _, b := range w.edited {
		for _, l := range b.links {
			l.afterEdit()
		}
	}
	for _, b := range w.edited {
		b.edited, b.placed, b.carried, b.towing = false, false, false, false
	}
	clear(w.edited)
	w.edited = w.edited[:0]
}

func (l *link) takesAlong(edited, other *Body) bool {
	if other.Kind() != Dynamic || other.placed || !l.pullOf(edited).disturbs || l.mendedBy(edited) {
		return false
	}
	// A rope stays on its hook when the hero who swings on it only turns round.
	swivels := l.core.Kind != rigid.Weld && l.core.Kind != rigid.Groove
	return edited.moved || !swivels || !other.tethered()
}

func (b *Body) pullsAtAny() bool {
	for _, l := range b.links {
		if l.pullOf(b).disturbs {
			return true
		}
	}
	return false
}

// pull is what the edit of one of its bodies did to a joint.
type pull struct {
	from, to geom.Vec2 // the anchor on that body, in the world
	disturbs bool      // a wheel turned on its axle does not
}

func (l *link) anchorOn(b *Body, j *rigid.Joint) geom.Vec2 {
	if b == l.a {
		return j.AnchorA
	}
	return j.AnchorB
}

func (l *link) pullOf(b *Body) pull {
	if !l.started || !l.inForce() || l.core.Kind == rigid.Motor {
		return pull{}
	}
	next := l.next()
	p := pull{from: b.before.pose.Apply(l.anchorOn(b, &l.core)), to: b.pose().Apply(l.anchorOn(b, next))}
	least, turn := rounding*b.core.Reach(), b.reorientation()
	switch {
	case p.from.Distance(p.to) > least:
		p.disturbs = true
	case b.carried || l.core.Kind == rigid.Weld || l.core.Kind == rigid.Groove && b == l.a:
		p.disturbs = difference(turn, geom.Identity()) > rounding
	case l.core.Kind == rigid.Pin: // a head on the line about which its trunk is mirrored
		p.disturbs = mirrors(turn) && (l.core.Limited || l.anchorOn(b, next).Length() > least)
	}
	return p
}

// mendedBy reports whether the edit of b brought it nearer to the other end of a joint that was not holding.
func (l *link) mendedBy(b *Body) bool {
	if l.core.Active() && !l.core.Open() {
		return false
	}
	p, other := l.pullOf(b), l.other(b)
	end := other.pose().Apply(l.anchorOn(other, &l.core))
	return p.to.Distance(end) < p.from.Distance(end)
}

// goAlongWith puts the body where it stands to the leader as it did before the leader's edit. It keeps its size.
func (b *Body) goAlongWith(leader *Body) {
	var pivot pull
	pulls, holdsAngle := 0, false
	for _, l := range b.links {
		if l.other(b) != leader {
			continue
		}
		p := l.pullOf(leader)
		if !p.disturbs {
			continue
		}
		// Only one anchor can be kept if the leader changed its size, and a spring is the one that would store energy.
		if pulls == 0 || l.core.Kind == rigid.Spring {
			pivot = p
		}
		pulls++
		holdsAngle = holdsAngle || l.core.Kind != rigid.Spring && l.core.Kind != rigid.Distance
	}
	turn := leader.reorientation()
	// A load on one rope does not circle a ship that is steered, and an upright hero does not turn with his arm.
	if !mirrors(turn) && (pulls == 1 && !holdsAngle || b.core.FixedRotation()) {
		turn = geom.Identity()
	}
	position, angle := pivot.to.Add(turn.Apply(b.core.Position().Sub(pivot.from))), b.core.Angle()
	heading := linear(b.pose()).Then(turn).Apply(geom.V(1, 0))
	b.noteEdit()
	if mirrors(turn) {
		heading = heading.Mul(-1)
		if mirrors(b.stretch) == mirrors(b.before.stretch) { // or the game has mirrored it already
			b.mirror()
		}
	}
	b.core.Place(position, angleNear(angle, heading))
	b.placed, b.carried = true, true
	b.moved, b.jumped = b.moved || leader.moved, b.jumped || leader.jumped
}

// tethered reports whether joints lead from the body to one that is not dynamic, through bodies that have yet to go along.
func (b *Body) tethered() (found bool) {
	reached := append(b.world.reached, b)
	b.searched = true
	for i := 0; i < len(reached) && !found; i++ {
		for _, l := range reached[i].links {
			switch other := l.other(reached[i]); {
			case other.placed || other.searched || !l.inForce() || l.core.Kind == rigid.Motor:
			case other.Kind() != Dynamic:
				found = true
			default:
				other.searched, reached = true, append(reached, other)
			}
		}
	}
	for _, each := range reached {
		each.searched = false
	}
	clear(reached)
	b.world.reached = reached[:0]
	return found
}

func (b *Body) mirror() {
	x, y := b.node.Scale()
	b.node.SetScaleXY(-x, y)
	b.seen.scale.X = -b.seen.scale.X
	b.restretch(b.stretch.Then(geom.Scale(-1, 1)))
}

// afterEdit keeps a joint from working against the edit of its bodies.
func (l *link) afterEdit() {
	if !l.started {
		return
	}
	mirrored := [2]bool{mirrors(l.a.stretch), mirrors(l.b.stretch)}
	// A plain move draws a spring that is tied to something fixed, which is how a catapult is loaded.
	if l.core.Floats() || l.a.jumped || l.b.jumped || mirrored != l.mirrored {
		l.core.Ease()
	}
	if l.core.Kind == rigid.Pin {
		l.keepLimits(mirrored)
		return
	}
	// Whole turns make no difference to a weld. A mirror reverses its angle, and may add half a turn.
	now, period := l.b.core.Angle()-l.a.core.Angle(), 2*math.Pi
	if mirrored != l.mirrored {
		l.mirrored, period = mirrored, math.Pi
		if math.Abs(math.Remainder(now+l.angle, period)) < math.Abs(math.Remainder(now-l.angle, period)) {
			l.angle = -l.angle
		}
	}
	l.angle += period * math.Round((now-l.angle)/period)
}

// keepLimits leaves a pin as far from its limits as it was, whatever whole turns and mirrors the edit has added.
func (l *link) keepLimits(mirrored [2]bool) {
	bend, period := l.core.Bend(), 2*math.Pi
	if mirrored[0] != l.mirrored[0] && mirrored[1] != l.mirrored[1] {
		l.angle, l.reversed, bend, period = -l.angle, !l.reversed, -bend, math.Pi
	}
	l.mirrored = mirrored
	l.angle += period * math.Round((l.b.core.Angle()-l.a.core.Angle()-bend-l.angle)/period)
}

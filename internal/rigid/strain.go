package rigid

import "math"

// Joints that cannot all close would pull against each other for ever, hard enough to shake their bodies.
// So when one stays open under more force than its island's weight explains, the joints of that island give way:
// each takes the pose that it is in for closed. They then take that slack up again, for as long as none resists.

const (
	// strain is the gap, as a fraction of the smaller body's size, above which a joint is strained.
	// For a weld it is also the bend in radians.
	strain = 0.05
	// endurance is the seconds for which a strained joint may fail to close before it gives way.
	endurance = 0.3
	// leverage is the most times its island's weight that a load puts on a joint, as on a nearly level rope.
	leverage = 10
	// snug is the gap, as a fraction of the smaller body's size, at which a joint resists the taking up of slack.
	snug = strain / 20
)

// slack is what a joint that gave way adds to its numbers.
type slack struct {
	anchor        vec // to AnchorA
	angle, length float64
}

// tension is how a joint fares against what keeps it open.
type tension struct {
	slack    slack
	gap      float64 // at the start of the step, beyond the slack
	stuckAt  float64 // the gap when it last made progress
	stuckFor float64 // seconds since then
	defeats  int     // times that it gave way since it was last disturbed; each halves its effort, which ends any cycle
	freeFor  float64 // seconds for which its slack has come in without resistance
	retry    bool    // something has changed that may let its island close
}

// size is that of the smaller dynamic body.
func (j *Joint) size() float64 {
	size := math.Inf(1)
	for _, b := range [2]*Body{j.A, j.B} {
		if b.kind == Dynamic {
			size = lesser(size, b.size)
		}
	}
	return size
}

func (j *Joint) strained() bool { return j.gap > strain*j.size() }

// Open reports whether the joint was strained or had given way in the last step that it took part in.
func (j *Joint) Open() bool { return j.strained() || j.slack != slack{} }

// opening returns the slack that would close the joint as it stands.
func (j *Joint) opening() slack {
	first, second, third := j.lines[0].err, j.lines[1].err, j.lines[2].err
	switch {
	case j.Kind == Pin:
		return slack{anchor: j.A.turn.undo(vec{X: first, Y: second}), angle: j.overshoot()}
	case j.Kind == Weld:
		return slack{anchor: j.A.turn.undo(vec{X: first, Y: second}), angle: third}
	case j.Kind == Groove:
		return slack{anchor: left(j.Axis).Mul(first).Add(j.Axis.Mul(lesser(second, 0) - lesser(third, 0)))}
	case j.Kind == Distance && j.count == 1:
		return slack{length: first}
	case j.Kind == Distance:
		return slack{length: lesser(first, 0) - lesser(second, 0)}
	case j.easing:
		return slack{length: -lesser(second, 0)}
	}
	return slack{}
}

// width measures slack as a length, for bodies of that size.
func (s slack) width(size float64) float64 {
	return math.Sqrt(s.anchor.Dot(s.anchor)) + math.Abs(s.length) + math.Abs(s.angle)*size
}

func (s slack) plus(other slack, times float64) slack {
	return slack{s.anchor.Add(other.anchor.Mul(times)), s.angle + other.angle*times, s.length + other.length*times}
}

// findStrain measures the joints' gaps, and keeps the islands of open joints calm.
func (s *solver) findStrain(dt float64) {
	const progress = 0.8 // the part of its gap that a joint must get down to
	for _, j := range s.joints {
		j.gap = j.opening().width(j.size())
		driven := j.A.drives() || j.B.drives()
		if j.driven && !driven {
			j.tryAgain()
		}
		j.driven = driven
		if j.gap > 2*snug*j.size() && j.stuckAt > 0 && j.gap > progress*j.stuckAt {
			j.stuckFor += dt
		} else {
			j.stuckAt, j.stuckFor = j.gap, 0
		}
		if j.Open() {
			j.dynamicEnd().keepCalm()
		}
	}
}

func (j *Joint) dynamicEnd() *Body {
	if j.A.kind == Dynamic && j.A.awake {
		return j.A
	}
	return j.B
}

// stiffness returns the joint's force for each unit of gap, times the square of the substep.
func (j *Joint) stiffness() float64 { return jointPhase * jointPhase / (j.A.invMass + j.B.invMass) }

// fights reports whether the joint has long been open by more than a load explains, given the gap that its island's
// weight would open. It asks for more proof of a slight gap, since giving way to a load would let the load creep.
func (j *Joint) fights(sag float64) bool {
	if !j.strained() {
		sag *= leverage
	}
	return j.stuckFor > endurance && j.gap > leverage*sag
}

func (j *Joint) giveWay() {
	if j.easing {
		j.stopEasing()
	} else {
		j.tension = tension{slack: j.slack.plus(j.opening(), 1), defeats: j.defeats + 1}
	}
	j.scaleImpulses(0)
}

func (j *Joint) tighten(room, dt float64) {
	const ample = 0.3
	if room > ample && j.slack != (slack{}) {
		j.freeFor += dt
	} else {
		j.freeFor = 0
	}
	by := greater(room, 0) * snug * j.size()
	if width := j.slack.width(j.size()); width > by {
		j.slack = j.slack.plus(j.slack, -by/width)
	} else {
		j.slack = slack{}
	}
}

// damp slows the joint's bodies, or a chain that was drawn taut would ring like a string.
func (j *Joint) damp(dt float64) {
	const rate = 3 // a second
	kept := 1 / (1 + rate*dt)
	for _, b := range [2]*Body{j.A, j.B} {
		if b.kind == Dynamic {
			b.velocity, b.spin = b.velocity.Mul(kept), b.spin*kept
		}
	}
}

// retryJoints is for a change to b that may let joints close which gave way.
func (b *Body) retryJoints() {
	for _, j := range b.joints {
		j.tryAgain()
	}
}

func (j *Joint) tryAgain() { j.retry = j.slack != slack{} }

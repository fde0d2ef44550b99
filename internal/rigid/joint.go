package rigid

import (
	"math"
	"slices"
)

// JointKind says how a joint holds its bodies.
type JointKind uint8

// The kinds of joint.
const (
	Pin      JointKind = iota // the anchors coincide; if Limited, B's angle is A's plus Angle plus from Min to Max
	Weld                      // the anchors coincide, and B's angle is A's plus Angle
	Distance                  // the anchors are from Min to Max apart
	Spring                    // the anchors are drawn to Min apart, by Stiffness and Damping
	Groove                    // B's anchor is from Min to Max along Axis from A's
	Motor                     // B turns at Rate against A, with at most MaxTorque
)

// Joint ties two bodies. Its numbers may change between steps, followed by a call of Wake.
type Joint struct {
	Kind               JointKind
	A, B               *Body
	AnchorA, AnchorB   vec // each in its body's coordinates
	Axis               vec // of length one, in A's coordinates
	Angle, Min, Max    float64
	Stiffness, Damping float64
	Rate, MaxTorque    float64
	Collide            bool // whether the bodies still meet
	Limited            bool
	Gauged             bool // whether its load is measured

	world *World
	index int
	lines [3]line
	count int

	bend    float64
	pulled  vec // the impulses of this step, if Gauged
	twisted float64
	peak    Load

	tension
	driven bool // by a kinematic body, in the last step
	// Of a spring:
	extension float64 // how far from its rest length the last step left it
	easing    bool    // it is being brought back to easeTo, and pulls no harder than it does there
	easeTo    float64
}

// line is a row of a joint.
type line struct {
	row
	direction vec // zero for a row that only turns
	err       float64
}

// AddJoint puts a joint between two bodies of w.
func (w *World) AddJoint(j *Joint) {
	j.world, j.index, j.lines, j.tension = w, len(w.joints), [3]line{}, tension{}
	w.joints = append(w.joints, j)
	j.A.joints, j.B.joints = append(j.A.joints, j), append(j.B.joints, j)
	few := j.lessPaired()
	for p := few.pairs; p != nil; p = p.after(few) {
		if !canMeet(p.a, p.b) {
			w.destroy(p)
		}
	}
	for _, b := range [2]*Body{j.A, j.B} {
		if b.kind == Dynamic {
			b.edit()
		}
	}
}

// RemoveJoint takes a joint out of w, if it is there.
func (w *World) RemoveJoint(j *Joint) {
	if j.world != w {
		return
	}
	j.world = nil
	removeAt(&w.joints, j.index).index = j.index
	for _, b := range [2]*Body{j.A, j.B} {
		removeAt(&b.joints, slices.Index(b.joints, j))
		if b.kind == Dynamic {
			b.retryJoints()
			b.edit()
		}
	}
	for _, s := range j.lessPaired().shapes {
		w.queue(s) // the bodies may meet again
	}
}

// Active reports whether the joint is in a world.
func (j *Joint) Active() bool { return j.world != nil }

// Wake wakes both bodies, and has a joint that gave way try again.
func (j *Joint) Wake() {
	j.tryAgain()
	j.A.Wake()
	j.B.Wake()
}

func (j *Joint) other(b *Body) *Body {
	if j.A == b {
		return j.B
	}
	return j.A
}

func (j *Joint) lessPaired() *Body {
	if j.A.pairCount < j.B.pairCount {
		return j.A
	}
	return j.B
}

// Ease is for a spring whose bodies were put somewhere. It is brought back to the extension that it had, if that
// was less, without the energy that the difference would give.
func (j *Joint) Ease() {
	if j.Kind == Spring && !j.easing {
		j.easing, j.easeTo = true, j.extension
	}
}

// Floats reports whether both bodies are dynamic.
func (j *Joint) Floats() bool { return j.A.kind == Dynamic && j.B.kind == Dynamic }

func (j *Joint) stopEasing() { j.easing, j.lines[1] = false, line{} }

func (j *Joint) load(rescale float64) {
	j.A.weigh()
	j.B.weigh()
	j.scaleImpulses(rescale)
	j.measure()
	if j.easing && j.extension <= j.easeTo+strain*j.size() {
		j.stopEasing()
		j.measure()
	}
}

func (j *Joint) scaleImpulses(factor float64) {
	for i := range j.lines {
		j.lines[i].impulse *= factor
	}
}

// measure sets the lines for the bodies' present poses.
func (j *Joint) measure() {
	a, b := j.A, j.B
	armA, armB := a.turn.apply(j.AnchorA.Add(j.slack.anchor).Sub(a.localCenter)), b.turn.apply(j.AnchorB.Sub(b.localCenter))
	apart := b.center.Add(armB).Sub(a.center).Sub(armA)
	j.count = 0
	add := func(r row, direction vec, err float64) {
		r.impulse = j.lines[j.count].impulse
		j.lines[j.count] = line{r, direction, err}
		j.count++
	}
	along := func(direction vec, err float64) { add(newRow(a, b, armA, armB, direction), direction, err) }
	turning := row{armA: 1, armB: 1, inverse: a.invInertia + b.invInertia}
	switch j.Kind {
	case Pin, Weld:
		along(vec{X: 1}, apart.X)
		along(vec{Y: 1}, apart.Y)
		if j.Kind == Weld {
			add(turning, vec{}, b.angle-a.angle-j.Angle-j.slack.angle)
		} else if j.Limited {
			limit, err := j.angleLimit(turning)
			add(limit, vec{}, err)
		}
	case Distance, Spring:
		length, axis := apart.Length(), apart.Normalize()
		if length == 0 {
			axis = vec{Y: 1}
		}
		length -= j.slack.length
		along(axis, length-j.Min)
		if j.Kind == Distance && j.Max > j.Min {
			along(axis.Mul(-1), j.Max-length)
		}
		j.extension = math.Abs(length - j.Min)
		if j.easing {
			j.lines[0].err = clamp(length-j.Min, -j.easeTo, j.easeTo)
			along(axis.Mul(math.Copysign(1, j.Min-length)), j.easeTo-j.extension)
		}
	case Groove:
		armA = armA.Add(apart) // the groove pushes where the slider is
		axis := a.turn.apply(j.Axis)
		along(left(axis), apart.Dot(left(axis)))
		along(axis, apart.Dot(axis)-j.Min)
		along(axis.Mul(-1), j.Max-apart.Dot(axis))
	case Motor:
		add(turning, vec{}, 0)
	}
}

func (j *Joint) repeat() {
	for i := range j.count {
		j.apply(&j.lines[i], j.lines[i].impulse)
	}
}

func (j *Joint) apply(l *line, impulse float64) {
	push(j.A, j.B, l.direction.Mul(impulse), impulse*l.armA, impulse*l.armB)
}

// solve corrects errors with the given softness. With none it only stops them from growing.
func (j *Joint) solve(soft softness, h float64) {
	first, inf := &j.lines[0], math.Inf(1)
	switch {
	case j.Kind == Pin || j.Kind == Weld:
		j.hold(soft, h, j.count)
	case j.Kind == Motor:
		j.drive(first, j.Rate, 0, -j.MaxTorque*h, j.MaxTorque*h)
	case j.Kind == Spring:
		if resistance := j.Damping + h*j.Stiffness; soft.rate > 0 && resistance > 0 {
			j.drive(first, -first.err*j.Stiffness/resistance, 1/(h*resistance), -inf, inf)
		}
		if j.easing {
			j.limit(&j.lines[1], soft, h)
		}
	case j.Kind == Distance && j.count == 2:
		if j.Min > 0 {
			j.limit(first, soft, h)
		}
		j.limit(&j.lines[1], soft, h)
	default:
		if j.Kind == Groove {
			j.limit(&j.lines[1], soft, h)
			j.limit(&j.lines[2], soft, h)
		}
		j.drive(first, -first.err*soft.rate, soft.give*first.inverse, -inf, inf)
	}
}

// drive brings a line to a speed, less compliance for each unit of impulse, with an impulse from lo to hi.
func (j *Joint) drive(l *line, speed, compliance, lo, hi float64) {
	if l.inverse == 0 {
		return
	}
	total := clamp((speed-l.speed(j.A, j.B, l.direction)+l.inverse*l.impulse)/(l.inverse+compliance), lo, hi)
	j.apply(l, total-l.impulse)
	l.impulse = total
}

// limit keeps a line's error from going below zero.
func (j *Joint) limit(l *line, soft softness, h float64) {
	if l.err > 0 {
		j.drive(l, -l.err/h, 0, 0, math.Inf(1))
	} else {
		j.drive(l, -l.err*soft.rate, soft.give*l.inverse, 0, math.Inf(1))
	}
}

// hold solves all lines at once by elimination; one after another they would fight over a long lever.
func (j *Joint) hold(soft softness, h float64, n int) {
	a, b := j.A, j.B
	if a.invInertia+b.invInertia == 0 {
		n = 2
	}
	stop := n == 3 && j.Kind == Pin && j.Min < j.Max // the third line only pushes
	var k [3][3]float64
	var x [3]float64
	for r := range n {
		l := &j.lines[r]
		rate := soft.rate
		if stop && r == 2 && l.err > 0 {
			rate = 1 / h
		}
		x[r] = -l.err*rate - l.speed(a, b, l.direction)
		for c := range n {
			m := &j.lines[c]
			k[r][c] = (a.invMass+b.invMass)*l.direction.Dot(m.direction) + a.invInertia*l.armA*m.armA + b.invInertia*l.armB*m.armB
		}
		k[r][r] *= 1 + 1e-12 // so that rounding leaves no pivot at zero
	}
	for pivot := range n {
		for r := range n {
			if r != pivot {
				f := k[r][pivot] / k[pivot][pivot]
				for c := range n {
					k[r][c] -= f * k[pivot][c]
				}
				x[r] -= f * x[pivot]
			}
		}
	}
	if l := &j.lines[2]; stop && x[2]/k[2][2]+l.impulse < 0 {
		j.apply(l, -l.impulse)
		l.impulse = 0
		j.hold(soft, h, 2)
		return
	}
	for r := range n {
		l := &j.lines[r]
		total := (x[r]/k[r][r] + l.impulse) / (1 + soft.give)
		j.apply(l, total-l.impulse)
		l.impulse = total
	}
}

package rigid

import "math"

// softness makes a constraint a stiff, damped spring, which removes an error without overshooting.
type softness struct {
	rate float64 // the speed of correction for each unit of error
	give float64 // the compliance, as a fraction of the constraint's inverse mass
}

// soften returns the implicit form of a spring whose phase advances by the given angle in each substep h.
func soften(phase, dampingRatio, h float64) softness {
	k := 2*dampingRatio + phase
	return softness{rate: phase / (k * h), give: 1 / (phase * k)}
}

// row is one direction in which two bodies push each other.
type row struct {
	armA, armB float64 // the torque on each body for a unit of force
	inverse    float64 // of the mass felt along the row
	impulse    float64 // the total in this substep
}

func newRow(a, b *Body, armA, armB, direction vec) row {
	r := row{armA: armA.Cross(direction), armB: armB.Cross(direction)}
	r.inverse = (a.invMass+b.invMass)*direction.Dot(direction) + a.invInertia*r.armA*r.armA + b.invInertia*r.armB*r.armB
	return r
}

func (r *row) speed(a, b *Body, direction vec) float64 {
	return b.velocity.Sub(a.velocity).Dot(direction) + b.spin*r.armB - a.spin*r.armA
}

// push gives b an impulse and a its opposite.
func push(a, b *Body, impulse vec, twistA, twistB float64) {
	a.velocity.X -= impulse.X * a.invMass
	a.velocity.Y -= impulse.Y * a.invMass
	a.spin -= twistA * a.invInertia
	b.velocity.X += impulse.X * b.invMass
	b.velocity.Y += impulse.Y * b.invMass
	b.spin += twistB * b.invInertia
}

// The stiffness of contacts and of joints, as soften takes it.
const contactPhase, jointPhase = 1.2, 1.5

type solver struct {
	h        float64 // the substep
	contacts []constraint
	driving  []int // the contacts with a kinematic body
	bounces  []bounce
	joints   []*Joint
	gauged   []*Joint
	jointed  []*Body // the awake, dynamic ones that have joints
	shoving  []*Body // steered at more than their pace
	braced   []*Body
	group    []*Body

	calm       []calmIsland
	calmBodies []*Body
}

func (s *solver) run(w *World, dt float64) {
	substeps := pieces(dt, longestSubstep)
	s.gather(w, dt, dt/float64(substeps))
	for i := range substeps {
		s.substep(w, i == 0)
	}
	for i := range s.contacts {
		s.contacts[i].store()
	}
	for _, j := range s.gauged {
		j.endGauge(dt)
	}
	s.shove(true)
	s.unbrace()
	s.prolongCalm()
}

func (s *solver) substep(w *World, first bool) {
	h, calm := s.h, len(s.calm) > 0
	contact, joint := soften(contactPhase, 10, h), soften(jointPhase, 2, h)
	for i := range s.bounces {
		s.bounces[i].watch(s)
	}
	for _, b := range w.awake {
		b.gainSpeed(h)
	}
	for _, watched := range [2][]*Body{s.jointed, s.calmBodies} {
		for _, b := range watched {
			b.freeVelocity, b.freeSpin = b.velocity, b.spin
		}
	}
	// Starting from the last impulses lets a single pass keep a tall stack up.
	for _, j := range s.joints {
		j.repeat()
	}
	for i := range s.contacts {
		s.contacts[i].repeat()
	}
	if calm && first {
		s.dropStaleImpulses()
	}
	s.shove(true)
	for _, j := range s.joints {
		j.solve(joint, h)
	}
	for i := range s.contacts {
		s.contacts[i].solve(contact, h)
	}
	if len(s.shoving) > 0 {
		s.noteBlows()
	}
	s.restrain(w)
	for _, b := range w.awake {
		b.move(h)
	}
	// A second pass takes back the speed that only served to correct errors.
	s.shove(false)
	for _, j := range s.joints {
		j.measure()
		j.solve(softness{}, h)
	}
	for i := range s.contacts {
		s.contacts[i].settle(h)
	}
	s.restrain(w)
	if calm {
		s.limitEnergy()
	}
	for _, j := range s.gauged {
		j.gauge()
	}
	s.rebound()
}

func (s *solver) gather(w *World, dt, h float64) {
	rescale := 1.0
	if s.h > 0 {
		rescale = h / s.h
	}
	s.h, s.contacts, s.bounces, s.joints = h, s.contacts[:0], s.bounces[:0], s.joints[:0]
	s.jointed, s.driving, s.shoving, s.gauged = s.jointed[:0], s.driving[:0], s.shoving[:0], s.gauged[:0]
	for _, b := range w.awake {
		if b.kind == Dynamic && len(b.joints) > 0 {
			s.jointed = append(s.jointed, b)
		}
		if b.kind == Kinematic && b.steering.shoves() {
			s.shoving = append(s.shoving, b)
			b.keepCalm()
		}
		w.accelerate(b) // again, for the listener may have changed it
		b.startCenter, b.startAngle, b.startVelocity = b.center, b.angle, b.velocity
	}
	s.shove(false)
	for _, j := range w.joints {
		if j.A.kind == Dynamic && j.A.awake || j.B.kind == Dynamic && j.B.awake {
			j.load(rescale)
			s.joints = append(s.joints, j)
			if j.Gauged {
				s.gauged = append(s.gauged, j)
			}
		}
	}
	s.findStrain(dt)
	s.findCalmIslands(w, dt)
	if len(s.calm) > 0 && len(s.joints) > 0 {
		s.relieve(dt)
	}
	// Slower impacts than a fall of two steps do not bounce, or nothing would come to rest.
	gentle := 2 * longestStep * w.gravity.Length()
	for _, p := range w.pairs {
		if !p.touching || !p.b.body.awake || p.stale || !p.solid() {
			continue
		}
		if e := greater(p.a.material.Restitution, p.b.material.Restitution); e > 0 {
			s.bounces = append(s.bounces, bounce{index: len(s.contacts), restitution: e, gentle: gentle + stillness*p.size()})
		}
		if p.a.body.kind == Kinematic {
			s.driving = append(s.driving, len(s.contacts))
		}
		s.contacts = append(s.contacts, constraint{})
		s.contacts[len(s.contacts)-1].load(p, rescale, h)
	}
}

func (b *Body) gainSpeed(h float64) {
	if b.kind != Dynamic {
		return
	}
	b.velocity = b.velocity.Add(b.acceleration.Mul(h))
	b.spin += b.torque * b.invInertia * h
	if b.LinearDamping != 0 || b.AngularDamping != 0 {
		b.velocity = b.velocity.Mul(1 / (1 + h*b.LinearDamping))
		b.spin /= 1 + h*b.AngularDamping
	}
	// Without a ceiling, whatever gains energy on its own, such as a ball among bumpers, ends in NaN.
	if most, squared := lesser(b.MaxSpeed, Limit), b.velocity.Dot(b.velocity); squared > most*most {
		b.velocity = b.velocity.Mul(most / math.Sqrt(squared))
	}
	if math.Abs(b.spin) > Limit {
		b.spin = math.Copysign(Limit, b.spin)
	}
}

func (b *Body) move(h float64) {
	b.center = b.center.Add(b.velocity.Mul(h))
	if b.spin != 0 {
		b.angle += b.spin * h
		b.turn = turnBy(b.angle)
	}
}

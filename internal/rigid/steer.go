package rigid

// motion is a velocity and a spin.
type motion struct {
	velocity vec
	spin     float64
}

// steering is the state of a kinematic body that goes to a given place in one Step.
type steering struct {
	active bool
	whole  motion // takes it there
	pace   motion // is the part of that which other bodies may keep
	own    motion // is what it had before
}

func (s *steering) shoves() bool { return s.active && s.pace != s.whole }

// Steer gives a kinematic body the velocities that bring it to a place in a Step of dt, until EndSteering.
// Only a share of them, from 0 to 1, passes on to other bodies. The rest shoves them out of the way, and leaves them no speed.
func (b *Body) Steer(position vec, angle, dt, share float64) {
	b.EndSteering()
	b.weigh()
	way := position.Add(turnBy(angle).apply(b.localCenter)).Sub(b.center)
	whole := motion{way.Mul(1 / dt), (angle - b.angle) / dt}
	b.steering = steering{true, whole, motion{whole.velocity.Mul(share), whole.spin * share}, motion{b.velocity, b.spin}}
	b.velocity, b.spin = whole.velocity, whole.spin
	b.Wake()
}

// Steered reports whether Steer is in force.
func (b *Body) Steered() bool { return b.steering.active }

// EndSteering gives the body its own velocities back. It is small enough to be inlined, since every body is asked in every step.
func (b *Body) EndSteering() {
	if b.steering.active {
		b.endSteering()
	}
}

func (b *Body) endSteering() {
	s := b.steering
	b.steering, b.velocity, b.spin = steering{}, s.own.velocity, s.own.spin
	if s.shoves() {
		b.editAround() // the impulses of a shove are not to be repeated
	}
}

// shove lets steered bodies have their whole speed, or only their pace.
func (s *solver) shove(whole bool) {
	for _, b := range s.shoving {
		m := b.steering.pace
		if whole {
			m = b.steering.whole
		}
		b.velocity, b.spin = m.velocity, m.spin
	}
}

// drives reports whether b is kinematic and moving.
func (b *Body) drives() bool {
	return b.kind == Kinematic && (b.velocity != vec{} || b.spin != 0 || b.steering.active)
}

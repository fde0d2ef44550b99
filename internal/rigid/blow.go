package rigid

// A body that is steered with no share of its speed may turn out to have begun a stroke, as a flipper does.
// So the blows that it would have dealt are kept, for the caller to land a step late or to forget.

// blow is how a dynamic body would have left a steered one.
type blow struct {
	body      *Body
	overrides uint32 // the body's, at the time
	normal    vec
	arm       float64
	speed     float64 // of the point of contact, along the normal
}

// noteBlows is called while steered bodies have their whole speed.
func (s *solver) noteBlows() {
	for _, i := range s.driving {
		c := &s.contacts[i]
		first, second := &c.rows[0], &c.rows[1]
		impulse := first.impulse + second.impulse
		if impulse == 0 || c.noted || !c.a.steering.active || c.a.steering.pace != (motion{}) {
			continue
		}
		c.noted = true
		armA := (first.impulse*first.armA + second.impulse*second.armA) / impulse
		armB := (first.impulse*first.armB + second.impulse*second.armB) / impulse
		driver := c.a.velocity.Dot(c.normal) + c.a.spin*armA
		closing := driver - c.b.startVelocity.Dot(c.normal)
		restitution := greater(c.pair.a.material.Restitution, c.pair.b.material.Restitution)
		c.a.blows = append(c.a.blows, blow{c.b, c.b.overrides, c.normal, armB, driver + restitution*closing})
	}
}

// LandBlows gives the bodies that b has shoved a share of the speed that they were denied.
// It passes over those that have since been given a place or a velocity.
func (b *Body) LandBlows(share float64) {
	for _, k := range b.blows {
		n := k.body
		lack := k.speed - n.velocity.Dot(k.normal) - n.spin*k.arm
		if lack > 0 && n.overrides == k.overrides && n.kind == Dynamic && n.world == b.world {
			impulse := share * lack / (n.invMass + n.invInertia*k.arm*k.arm)
			n.ApplyImpulse(k.normal.Mul(impulse), impulse*k.arm)
		}
	}
	b.ForgetBlows()
}

// ForgetBlows drops what LandBlows would give.
func (b *Body) ForgetBlows() {
	clear(b.blows)
	b.blows = b.blows[:0]
}

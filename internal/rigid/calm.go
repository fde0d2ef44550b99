package rigid

// An edit leaves errors behind: bodies that overlap, joints that stand open, impulses kept for a load that is gone.
// The solver corrects an error by moving bodies, and in a stack or a chain it cannot take all of that speed back.
// So for a while after an edit, and for as long as a joint is strained, an island is kept calm:
// its contacts and joints may add no kinetic energy but what springs, motors and kinematic bodies supply.

// calmTime is the seconds for which that lasts. The deepest overlap is undone in less.
const calmTime = 0.5

// keepCalm marks the island of b or, if b is not dynamic, those that it touches or is joined to.
func (b *Body) keepCalm() {
	w := b.world
	if w == nil {
		return
	}
	if b.calmFor == 0 {
		b.calmIndex, w.calmed = len(w.calmed), append(w.calmed, b)
	}
	b.calmFor = calmTime
}

func (w *World) endCalm(b *Body) {
	if b.calmFor != 0 {
		b.calmFor = 0
		removeAt(&w.calmed, b.calmIndex).calmIndex = b.calmIndex
	}
}

// calmIsland is dynamic bodies that push or hold each other, and are kept calm together.
type calmIsland struct {
	bodies   []*Body
	edited   bool // since the last step
	restless bool // more than a slight gain was taken back in this step
	islandTension

	// In this substep:
	supplied float64 // energy
	share    float64 // of their changes in speed that the bodies may keep
}

// findCalmIslands numbers the islands from 1 in Body.calmIsland.
func (s *solver) findCalmIslands(w *World, dt float64) {
	for _, b := range s.calmBodies {
		b.calmIsland = 0
	}
	clear(s.calmBodies)
	s.calmBodies, s.calm = s.calmBodies[:0], s.calm[:0]
	for i := len(w.calmed) - 1; i >= 0; i-- {
		b := w.calmed[i]
		edited := b.edited
		add := func(member *Body) { s.addCalmIsland(member, edited) }
		if b.kind == Dynamic {
			add(b)
		} else {
			b.neighbours(add)
		}
		b.edited = false
		if b.calmFor > dt {
			b.calmFor -= dt
		} else {
			w.endCalm(b)
		}
	}
}

func (s *solver) addCalmIsland(first *Body, edited bool) {
	if !first.awake || first.pairs == nil && len(first.joints) == 0 {
		return
	}
	if first.calmIsland == 0 {
		start, number := len(s.calmBodies), len(s.calm)+1
		add := func(b *Body) {
			if b.calmIsland == 0 && b.awake {
				b.calmIsland, s.calmBodies = number, append(s.calmBodies, b)
			}
		}
		add(first)
		for i := start; i < len(s.calmBodies); i++ {
			s.calmBodies[i].neighbours(add)
		}
		s.calm = append(s.calm, calmIsland{bodies: s.calmBodies[start:]})
	}
	island := &s.calm[first.calmIsland-1]
	island.edited = island.edited || edited
}

// prolongCalm keeps every body of a restless island calm, so that it stays so if the island parts.
func (s *solver) prolongCalm() {
	for i := range s.calm {
		if !s.calm[i].restless {
			continue
		}
		for _, b := range s.calm[i].bodies {
			b.keepCalm()
		}
	}
}

// islandOf returns the calm island that a contact or a joint between two bodies acts in, or nil.
func (s *solver) islandOf(a, b *Body) *calmIsland {
	if number := max(a.calmIsland, b.calmIsland); number > 0 {
		return &s.calm[number-1]
	}
	return nil
}

// limitEnergy takes back, in each island that has gained more than was supplied, part of what the impulses did.
// All its bodies lose the same share, which conserves momentum.
func (s *solver) limitEnergy() {
	s.countEnergy()
	for i := range s.calm {
		s.calm[i].scaleBack()
	}
}

// dropStaleImpulses is limitEnergy for the impulses that are repeated from before an edit.
func (s *solver) dropStaleImpulses() {
	s.countEnergy()
	for i := range s.calm {
		if island := &s.calm[i]; island.edited {
			island.scaleBack()
		} else {
			island.share = 1
		}
	}
	for i := range s.contacts {
		c := &s.contacts[i]
		if island := s.islandOf(c.a, c.b); island != nil {
			c.rows[0].impulse *= island.share
			c.rows[1].impulse *= island.share
			c.slide.impulse *= island.share
		}
	}
	for _, j := range s.joints {
		if island := s.islandOf(j.A, j.B); island != nil {
			j.scaleImpulses(island.share)
		}
	}
}

func (island *calmIsland) scaleBack() {
	if island.share == 1 {
		return
	}
	for _, b := range island.bodies {
		b.keepGain(island.share)
	}
}

// countEnergy sets the share of each island.
func (s *solver) countEnergy() {
	for i := range s.calm {
		s.calm[i].supplied = 0
	}
	for _, i := range s.driving {
		c := &s.contacts[i]
		if island := s.islandOf(c.a, c.b); island != nil {
			island.supplied += greater(c.work(), 0)
		}
	}
	for _, j := range s.joints {
		if island := s.islandOf(j.A, j.B); island != nil {
			island.supplied += greater(j.work(), 0)
		}
	}
	for i := range s.calm {
		s.calm[i].findShare()
	}
}

func (island *calmIsland) findShare() {
	// If the bodies keep a share s of their changes in speed, the energy grows by s*linear + s*s*square/2.
	var linear, square, slight float64
	for _, b := range island.bodies {
		gain, twist := b.velocity.Sub(b.freeVelocity), b.spin-b.freeSpin
		linear += b.freeVelocity.Dot(gain) / b.invMass
		square += gain.Dot(gain) / b.invMass
		slight += (0.05*b.freeVelocity.Dot(b.freeVelocity) + stillness*b.size*stillness*b.size) / b.invMass
		if b.invInertia > 0 {
			linear += b.freeSpin * twist / b.invInertia
			square += twist * twist / b.invInertia
		}
	}
	island.restless = island.restless || linear+square/2 > island.supplied+slight
	switch {
	case linear+square/2 <= island.supplied:
		island.share = 1
	case island.supplied > linear: // what exact impulses in the same proportions would leave
		island.share = (island.supplied - linear) / square
	default:
		island.share = 0
	}
}

// work returns the energy that the kinematic body c.a has given in this substep.
func (c *constraint) work() float64 {
	r, s, f := &c.rows[0], &c.rows[1], &c.slide
	impulse := c.normal.Mul(r.impulse + s.impulse).Add(left(c.normal).Mul(f.impulse))
	return impulse.Dot(c.a.velocity) + (r.impulse*r.armA+s.impulse*s.armA+f.impulse*f.armA)*c.a.spin
}

// work returns the energy that the joint has given in this substep, as a spring or a motor or by a kinematic body.
func (j *Joint) work() (work float64) {
	a, b := j.A, j.B
	for i := range j.count {
		l := &j.lines[i]
		if a.kind == Kinematic {
			work += l.impulse * (a.velocity.Dot(l.direction) + a.spin*l.armA)
		}
		if b.kind == Kinematic {
			work -= l.impulse * (b.velocity.Dot(l.direction) + b.spin*l.armB)
		}
	}
	switch first := &j.lines[0]; j.Kind {
	case Motor:
		work += first.impulse * j.Rate
	case Spring:
		work += first.impulse * first.speed(a, b, first.direction)
	}
	return work
}

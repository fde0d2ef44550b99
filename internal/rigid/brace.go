package rigid

// The pull of an open joint on an arm is a spring against turning. The solver holds that spring still within a substep,
// so a body that it could swing in less would shake ever faster. Such a body is braced:
// for one step it has the moment of inertia that makes the swing slow enough.

func (s *solver) needBracing(j *Joint) {
	arms := [2]float64{j.AnchorA.Add(j.slack.anchor).Distance(j.A.localCenter), j.AnchorB.Distance(j.B.localCenter)}
	if j.Kind == Groove {
		arms[0] = j.B.ToWorld(j.AnchorB).Distance(j.A.center)
	}
	for i, b := range [2]*Body{j.A, j.B} {
		inertia := j.stiffness() * j.gap * arms[i]
		if b.invInertia == 0 || inertia == 0 {
			continue
		}
		if b.bracing == 0 {
			s.braced = append(s.braced, b)
		}
		b.bracing += inertia
	}
}

func (s *solver) brace() {
	for _, b := range s.braced {
		if share := 1 / (b.bracing * b.invInertia); share < 1 {
			b.invInertia *= share
			b.spin *= share // or the added inertia would add energy
		}
	}
}

func (s *solver) unbrace() {
	for _, b := range s.braced {
		b.bracing = 0
		b.invertMass()
	}
	clear(s.braced)
	s.braced = s.braced[:0]
}

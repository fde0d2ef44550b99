package rigid

import "math"

// islandTension sums up the joints of an island.
type islandTension struct {
	weight float64 // with what swinging, springs and motors add
	room   float64 // how far all are from resisting: at most 1, and 0 or less if one does
	driven bool    // one is tied to a kinematic body that moves
	tied   bool    // one is tied to a body that is not dynamic
	free   bool    // slack has long been coming in without resistance, so all of it may
	torn   bool    // one is open by more than the size of a body
	open   bool    // one is strained or has slack
	stuck  bool    // one fights in vain
	retry  bool    // one is to try again
}

// relieve lets stuck joints give way, and the others take up their slack.
func (s *solver) relieve(dt float64) {
	s.sumTensions()
	for _, j := range s.joints {
		island := s.islandOf(j.A, j.B)
		switch {
		case island == nil || !island.open && !island.stuck:
			continue
		case island.retry || island.free:
			j.tension = tension{defeats: j.defeats}
			j.measure()
			j.gap = j.opening().width(j.size())
		case island.stuck:
			j.giveWay()
		default:
			j.tighten(island.room, dt)
		}
		if island.driven || island.retry {
			j.defeats = 0
		}
		if island.torn && j.Floats() { // closing the tear must not draw a spring
			j.Ease()
		}
		if island.tied && !island.driven && j.slack != (slack{}) {
			j.damp(dt)
		}
		s.needBracing(j)
	}
	s.brace()
	for _, j := range s.joints {
		if s.islandOf(j.A, j.B) != nil {
			j.measure()
		}
	}
}

func (s *solver) sumTensions() {
	const turning = 2 // radians a second that a moving body is taken to swing at
	for i := range s.calm {
		island := &s.calm[i]
		island.room = 1
		for _, b := range island.bodies {
			island.weight += (b.acceleration.Length() + turning*b.velocity.Length()) / b.invMass
		}
	}
	for _, j := range s.joints {
		island, force := s.islandOf(j.A, j.B), math.Abs(j.lines[0].impulse)/s.h
		switch {
		case island == nil:
		case j.Kind == Spring:
			island.weight += force
		case j.Kind == Motor:
			island.weight += force / j.size()
		}
	}
	for _, j := range s.joints {
		island := s.islandOf(j.A, j.B)
		if island == nil {
			continue
		}
		sag := island.weight * s.h * s.h / j.stiffness() // its gap if it bore the whole island
		island.room = lesser(island.room, 1-math.Ldexp(j.gap, j.defeats)/greater(snug*j.size(), 2*sag))
		island.open = island.open || j.Open()
		island.stuck = island.stuck || j.fights(sag)
		island.torn = island.torn || j.gap > j.size()
		island.driven = island.driven || j.driven
		island.free = island.free || j.freeFor > endurance
		island.tied = island.tied || !j.Floats()
		island.retry = island.retry || j.retry
	}
}

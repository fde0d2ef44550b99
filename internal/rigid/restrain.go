package rigid

import "math"

// Joints that cannot all be satisfied feed each other, and would reach any speed. So the speed that one substep adds to
// a body with joints may move it by no more than this many times its reach, and turn it by no more than this many radians.
const mostFling = 16

// allowedGain returns the share of its change in speed that the body may keep.
func (b *Body) allowedGain(h float64) float64 {
	gain, most := b.velocity.Sub(b.freeVelocity), mostFling/h
	squared, spin := gain.Dot(gain)/(b.reach*b.reach), math.Abs(b.spin-b.freeSpin)
	if squared <= most*most && spin <= most {
		return 1
	}
	if share := most / max(math.Sqrt(squared), spin); share > 0 { // and so not NaN
		return share
	}
	return 0
}

// restrain scales back what the solver did to a flung body. All that are joined to it lose the same share, which conserves momentum.
func (s *solver) restrain(w *World) {
	w.visit++
	for _, b := range s.jointed {
		if b.visit != w.visit && b.allowedGain(s.h) < 1 {
			s.scaleBack(s.groupOf(b, w.visit))
		}
	}
}

func (s *solver) groupOf(first *Body, visit uint64) []*Body {
	first.visit, s.group = visit, append(s.group[:0], first)
	for i := 0; i < len(s.group); i++ {
		b := s.group[i]
		for _, j := range b.joints {
			if other := j.other(b); other.kind == Dynamic && other.awake && other.visit != visit {
				other.visit, s.group = visit, append(s.group, other)
			}
		}
	}
	return s.group
}

func (s *solver) scaleBack(group []*Body) {
	share := 1.0
	for _, b := range group {
		share = min(share, b.allowedGain(s.h))
	}
	for _, b := range group {
		b.keepGain(share)
		// What the joints carry over is what fed the fling.
		for _, j := range b.joints {
			for i := range j.lines {
				j.lines[i].impulse = 0
			}
		}
	}
}

// keepGain leaves the body a share of what contacts and joints did to it in this substep.
func (b *Body) keepGain(share float64) {
	if share > 0 {
		b.velocity, b.spin = b.freeVelocity.Lerp(b.velocity, share), b.freeSpin+(b.spin-b.freeSpin)*share
	} else { // the gain may be NaN
		b.velocity, b.spin = b.freeVelocity, b.freeSpin
	}
}

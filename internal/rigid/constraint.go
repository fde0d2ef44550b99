package rigid

import "math"

// constraint is a contact as the solver's inner loops see it.
type constraint struct {
	a, b     *Body
	normal   vec
	rows     [2]row
	gaps     [2]float64
	two      bool    // whether both rows are in use
	noted    bool    // as a blow, in this step
	coupling float64 // the speed that one row gains from an impulse in the other
	slide    row     // both points lie on one tangent, so they share a row for friction
	friction float64
	slip     float64 // the speed along the tangent that friction keeps up
	most     float64 // impulse along the normal
	maxPush  float64 // the speed at which an overlap is undone
	radii    float64
	onA, onB [2]vec
	pair     *pair
}

// unreachable is the speed demanded of a row that must not act.
const unreachable = -1e30

func (c *constraint) load(p *pair, rescale, h float64) {
	a, b := p.a.body, p.b.body
	c.a, c.b, c.pair, c.normal, c.two = a, b, p, p.patch.normal, p.gripped == 2
	c.friction = math.Sqrt(p.a.material.Friction * p.b.material.Friction)
	c.most, c.slip = math.Inf(1), 0
	if a.character != nil || b.character != nil {
		c.adaptToCharacter(h)
	}
	c.maxPush, c.radii = 10*p.size(), p.a.hull.Radius+p.b.hull.Radius
	for i := range p.gripped {
		g := &p.grips[i]
		c.rows[i] = newRow(a, b, g.armA, g.armB, c.normal)
		c.rows[i].impulse, c.onA[i], c.onB[i] = g.impulse*rescale, g.onA, g.onB
	}
	c.coupling = a.invMass + b.invMass + a.invInertia*c.rows[0].armA*c.rows[1].armA + b.invInertia*c.rows[0].armB*c.rows[1].armB
	c.measure()
	low := &p.grips[0]
	if c.two && c.gaps[1] < c.gaps[0] {
		low = &p.grips[1]
	}
	c.slide = newRow(a, b, low.armA, low.armB, left(c.normal))
	c.slide.impulse = p.friction * rescale
}

func (c *constraint) store() {
	p := c.pair
	p.grips[0].impulse, p.grips[1].impulse, p.friction = c.rows[0].impulse, c.rows[1].impulse, c.slide.impulse
}

func (c *constraint) measure() {
	c.gaps[0] = gapBetween(c.a, c.b, c.onA[0], c.onB[0], c.normal) - c.radii
	if c.two {
		c.gaps[1] = gapBetween(c.a, c.b, c.onA[1], c.onB[1], c.normal) - c.radii
	}
}

func (c *constraint) repeat() {
	r, s, f := &c.rows[0], &c.rows[1], &c.slide
	push(c.a, c.b, c.normal.Mul(r.impulse+s.impulse).Add(left(c.normal).Mul(f.impulse)),
		r.impulse*r.armA+s.impulse*s.armA+f.impulse*f.armA, r.impulse*r.armB+s.impulse*s.armB+f.impulse*f.armB)
}

// solve lets each point close its gap and no more, or eases it out of an overlap.
func (c *constraint) solve(soft softness, h float64) {
	demand := func(gap float64) (speed, give float64) {
		if gap > 0 {
			return -gap / h, 0
		}
		return lesser(-gap*soft.rate, c.maxPush), soft.give
	}
	speed0, give0 := demand(c.gaps[0])
	speed1, give1 := demand(c.gaps[1])
	c.separate(speed0, speed1, give0, give1)
	c.rub()
}

// settle stops the points that have arrived. One still on its way keeps its speed, which a bounce will need.
func (c *constraint) settle(h float64) {
	c.measure()
	demand := func(gap, impulse float64) float64 {
		if gap > 0 && impulse == 0 {
			return unreachable
		}
		return -greater(gap, 0) / h
	}
	c.separate(demand(c.gaps[0], c.rows[0].impulse), demand(c.gaps[1], c.rows[1].impulse), 0, 0)
	c.rub()
}

// separate finds the least impulses, pushing and never pulling, at which the points part at the given speeds or faster.
// Two points are solved together, so that a box that lands flat does not start to rock.
func (c *constraint) separate(speed0, speed1, give0, give1 float64) {
	a, b, r, s := c.a, c.b, &c.rows[0], &c.rows[1]
	linear := b.velocity.Sub(a.velocity).Dot(c.normal)
	// What each point would lack of its speed if the contact did not act at all.
	lack0 := speed0 - linear - b.spin*r.armB + a.spin*r.armA + r.inverse*r.impulse + c.coupling*s.impulse
	k0 := r.inverse * (1 + give0)
	x, y := greater(lack0/k0, 0), 0.0
	if c.two {
		lack1 := speed1 - linear - b.spin*s.armB + a.spin*s.armA + s.inverse*s.impulse + c.coupling*r.impulse
		if lack1 > c.coupling*x { // the first point alone does not hold the second
			k1 := s.inverse * (1 + give1)
			det, both := k0*k1-c.coupling*c.coupling, k1*lack0-c.coupling*lack1
			if both > 0 && det > 1e-9*k0*k1 {
				x = both / det
			} else {
				x = 0
			}
			y = greater((lack1-c.coupling*x)/k1, 0)
		}
	}
	if total := x + y; total > c.most {
		x, y = x*c.most/total, y*c.most/total
	}
	dx, dy := x-r.impulse, y-s.impulse
	r.impulse, s.impulse = x, y
	push(a, b, c.normal.Mul(dx+dy), dx*r.armA+dy*s.armA, dx*r.armB+dy*s.armB)
}

func (c *constraint) rub() {
	f, tangent := &c.slide, left(c.normal)
	limit := c.friction * (c.rows[0].impulse + c.rows[1].impulse)
	total := clamp(f.impulse-(f.speed(c.a, c.b, tangent)-c.slip)/f.inverse, -limit, limit)
	d := total - f.impulse
	f.impulse = total
	push(c.a, c.b, tangent.Mul(d), d*f.armA, d*f.armB)
}

// bounce follows a contact that has restitution.
type bounce struct {
	index       int
	restitution float64
	gentle      float64    // the speed of impact below which nothing bounces
	speeds      [2]float64 // at which each point leaves if it is stopped in this substep
	struck      bool
}

// watch works out the rebound before the substep takes the speed away. It allows for the fall through what is left
// of the gap, and for the half substep by which speeds lag behind positions, so that a bounce neither adds nor loses height.
func (e *bounce) watch(s *solver) {
	c := &s.contacts[e.index]
	for i := range c.rows {
		e.speeds[i] = 0
		if closing := -c.rows[i].speed(c.a, c.b, c.normal); closing > e.gentle && (i == 0 || c.two) {
			pull := c.a.acceleration.Sub(c.b.acceleration).Dot(c.normal)
			lag := pull * s.h / 2
			squared := (closing+lag)*(closing+lag) + 2*pull*greater(c.gaps[i], 0)
			e.speeds[i] = e.restitution*math.Sqrt(greater(squared, 0)) + lag
		}
	}
}

func (s *solver) rebound() {
	const passes = 4 // for a body that strikes several things at once
	some := false
	for i := range s.bounces {
		e := &s.bounces[i]
		c := &s.contacts[e.index]
		e.struck = e.speeds[0] > 0 && c.rows[0].impulse > 0 || e.speeds[1] > 0 && c.rows[1].impulse > 0
		if !e.struck {
			continue
		}
		some = true
		for k := range e.speeds {
			if c.rows[k].impulse == 0 && c.gaps[k] > 0.01*c.maxPush*s.h {
				e.speeds[k] = unreachable
			}
		}
	}
	for pass := 0; some && pass < passes; pass++ {
		for i := range s.bounces {
			if e := &s.bounces[i]; e.struck {
				c := &s.contacts[e.index]
				c.separate(e.speeds[0], e.speeds[1], 0, 0)
				if pass == passes-1 {
					c.rows[0].impulse, c.rows[1].impulse, c.slide.impulse = 0, 0, 0 // a blow is not repeated
				}
			}
		}
	}
}

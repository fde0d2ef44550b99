package rigid

// A step finds contacts along a straight line, and a character's route bends with the ground.
// This file finds the sensors that only the route has met.

func (c *Character) markRoute() { c.route = append(c.route, c.body.center) }

// reportPassedSensors begins their contacts, which the next step ends if the character has gone on.
func (w *World) reportPassedSensors() {
	w.arrivals = w.arrivals[:0]
	for c := range w.walkers {
		if c.body.moved() > c.body.size/4 { // after a shorter move, the next step finds them where it stands
			c.findPassedSensors()
		}
	}
	for _, p := range w.arrivals {
		if !p.dead && !p.stale && !p.touching {
			w.begin(p)
		}
	}
}

func (c *Character) findPassedSensors() {
	b, w := c.body, c.body.world
	for _, own := range b.shapes {
		here := own.hull.bounds(b.pose())
		area := here
		for _, place := range c.route {
			area = area.union(here.sweep(place.Sub(b.center)))
		}
		for _, other := range w.collect(probe{box: area}) {
			// What is fast itself was not where the step has left it.
			if (own.filter.Sensor || other.filter.Sensor) && canMeet(own, other) && other.body.moved() < other.size {
				c.passBy(own, other)
			}
		}
	}
}

// passBy adds two shapes to the arrivals if they meet on the route and have no contact yet.
func (c *Character) passBy(own, other *Shape) {
	b, w := c.body, c.body.world
	p := pairOf(own, other)
	if p != nil && p.touching {
		return
	}
	fixed := w.hullA.place(&other.hull, other.body.pose())
	placeAt := func(center vec) *Hull { return w.hullB.place(&own.hull, b.poseAt(center, b.angle)) }
	for i, to := range c.route[1:] {
		from := c.route[i]
		hit, ok := strike(placeAt(from), fixed, to.Sub(from), c.slop)
		if !ok {
			continue
		}
		if p == nil {
			w.create(other, own)
			p = pairOf(own, other)
		}
		if p.patch.collide(fixed, placeAt(from.Lerp(to, hit.Fraction)), 0); p.a == own {
			p.patch.flip()
		}
		p.when, p.stale = 0, false
		w.arrivals = append(w.arrivals, p)
		return
	}
}

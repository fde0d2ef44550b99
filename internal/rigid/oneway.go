package rigid

import "math"

// SetOneWay makes s solid only to what comes onto its top, which is its body's y axis.
func (s *Shape) SetOneWay(on bool) {
	if on == s.oneWay {
		return
	}
	if s.oneWay = on; s.body.world != nil {
		s.body.disturb()
	}
}

// isTop reports whether a normal out of s belongs to its top. That takes in slopes of up to 60 degrees.
func (s *Shape) isTop(normal vec) bool { return s.body.turn.undo(normal).Y > 0.499 }

// clearance returns the height above a plane of the lowest solid part of b.
func (b *Body) clearance(p plane) float64 {
	at, low := b.pose(), math.Inf(1)
	local := plane{at.turn.undo(p.normal), -p.height(at.origin)}
	for _, s := range b.shapes {
		if !s.filter.Sensor {
			low = lesser(low, s.hull.lowest(local))
		}
	}
	return low
}

// admitted reports whether the one-way shapes of a pair, if any, allow the contact that its patch describes.
func (p *pair) admitted() bool {
	if !p.a.oneWay && !p.b.oneWay || p.sensor() {
		return true
	}
	m := &p.patch
	i := m.deepest()
	return p.holds(p.a, p.b.body, m.onA[i], m.normal) && p.holds(p.b, p.a.body, m.onB[i], m.normal.Mul(-1))
}

func (p *pair) holds(ledge *Shape, b *Body, point, normal vec) bool {
	switch {
	case !ledge.oneWay:
		return true
	case !ledge.isTop(normal):
		return false
	case p.touching && b.character == nil: // a load may press it in
		return true
	}
	// All of the body must be above, or it would hang by its head.
	point = point.Add(normal.Mul(ledge.hull.Radius)).Sub(ledge.body.travel.Mul(p.when))
	return b.clearance(planeAt(point, normal)) > -p.margin() && !b.passesThrough(point, p.margin())
}

// passesThrough reports whether b is deep in a one-way shape that a point is on. The corners of its neighbours
// there must not catch a round body that is half way up.
func (b *Body) passesThrough(point vec, tolerance float64) bool {
	w := b.world
	for p := b.pairs; p != nil; p = p.after(b) {
		if !p.a.oneWay || p.b.body != b || p.sensor() {
			continue
		}
		var m patch
		ledge := w.hullA.place(&p.a.hull, p.a.body.pose())
		dot := Hull{Points: []vec{point}, centroid: point}
		if m.collide(ledge, &dot, 0); m.gap > tolerance {
			continue
		}
		if m.collide(ledge, w.hullB.place(&p.b.hull, b.pose()), 0); m.gap < -tolerance {
			return true
		}
	}
	return false
}

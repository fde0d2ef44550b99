package rigid

// graze is how far, as a fraction of its size, a cast hull may reach into another without hitting it.
// So what rests exactly on a floor slides over the corners that are level with it.
const graze = 1e-4

// impact is where a moving hull runs into a fixed one.
type impact struct {
	Hit
	own   *Shape  // that was cast
	sunk  float64 // the fraction at which it is more than a graze. Of two that touch at once, the buried corner sinks later.
	depth float64 // of the overlap at the start
}

// strike moves a placed hull along a way, and reports whether it gets deeper than slop into another.
// If it starts that deep, only going deeper counts. The gap is convex in time, so Newton's steps cannot skip a meeting.
func strike(moving, fixed *Hull, way vec, slop float64) (hit impact, ok bool) {
	const tries, rounding = 32, 1e-9
	var m patch
	t := 0.0
	for try := 1; ; try++ {
		m.collide(fixed, moving, 0)
		if try == 1 {
			hit.depth = greater(-m.gap, 0)
		}
		closing := -way.Dot(m.normal)
		if closing <= rounding*way.Length() {
			return impact{}, false
		}
		if m.gap <= -0.99*slop || try == tries {
			hit.Hit = Hit{Fraction: clamp(t+m.gap/closing, 0, t), Normal: m.normal, Point: m.middle(fixed, slop)}
			hit.sunk = t + (m.gap+slop)/closing
			if m.face < 0 && moving.isCircle() { // a corner counts as a little late, so that a side that is level with it comes first
				hit.sunk += 0.05 * slop / closing
			}
			return hit, true
		}
		wait := (m.gap + slop) / closing
		if t += wait; t > 1 {
			return impact{}, false
		}
		moving.shift(way.Mul(wait))
	}
}

// middle returns the point of a patch on the outline of its first hull: between its two, if they are level within slop.
func (m *patch) middle(a *Hull, slop float64) vec {
	i := m.deepest()
	point := m.onA[i]
	if m.count == 2 && m.onB[1-i].Sub(m.onA[1-i]).Dot(m.normal) < m.gap+slop {
		point = point.Lerp(m.onA[1-i], 0.5)
	}
	return point.Add(m.normal.Mul(a.Radius))
}

func (h *Hull) shift(by vec) *Hull {
	for i, p := range h.Points {
		h.Points[i] = p.Add(by)
	}
	h.centroid = h.centroid.Add(by)
	return h
}

// CastHull appends, in no particular order, the shapes that a hull runs into as its origin goes from one point to another.
// Those that it overlaps at the start are hit at once. Those that it only touches are not hit.
func (w *World) CastHull(hits []Hit, h *Hull, f Filter, angle float64, from, to vec) []Hit {
	at, way := pose{from, turnBy(angle)}, to.Sub(from)
	slop := graze * h.size()
	for _, s := range w.collect(probe{box: h.bounds(at).sweep(way)}) {
		if !f.meets(s.filter) || h.isEdge() && s.hull.isEdge() {
			continue
		}
		fixed, moving := w.hullA.place(&s.hull, s.body.pose()), w.hullB.place(h, at)
		var m patch
		if m.collide(fixed, moving, 0); m.gap < -slop {
			hits = append(hits, Hit{s, 0, m.normal, m.middle(fixed, slop)})
		} else if hit, ok := strike(moving, fixed, way, slop); ok {
			hits = append(hits, Hit{s, hit.Fraction, hit.Normal, hit.Point})
		}
	}
	return hits
}

package rigid

import (
	"cmp"
	"slices"
)

// Contact describes two shapes that touch.
type Contact struct {
	A, B   *Shape
	Point  vec
	Normal vec     // from A to B
	Speed  float64 // at which they are closing along the normal
}

func (p *pair) contact() Contact {
	m := &p.patch
	i := m.deepest()
	point := p.point(i)
	if m.count == 2 && m.onB[1-i].Sub(m.onA[1-i]).Dot(m.normal) < p.margin() {
		point = point.Lerp(p.point(1-i), 0.5)
	}
	a, b := p.a.body, p.b.body
	closing := a.velocityAt(point.Sub(a.travel.Mul(p.when))).Sub(b.velocityAt(point.Sub(b.travel.Mul(p.when))))
	return Contact{p.a, p.b, point, m.normal, closing.Dot(m.normal)}
}

// point returns the middle of the two surfaces at a point of the patch.
func (p *pair) point(i int) vec {
	m := &p.patch
	return m.onA[i].Lerp(m.onB[i], 0.5).Add(m.normal.Mul((p.a.hull.Radius - p.b.hull.Radius) / 2))
}

// Contacts calls yield, until it returns false, for each contact that b has now and that was not vetoed.
func (b *Body) Contacts(yield func(Contact) bool) {
	for p := b.pairs; p != nil; p = p.after(b) {
		if p.touching && !p.vetoed && (p.sensor() || p.gapNow() <= 2*p.margin()) && !yield(p.contact()) {
			return
		}
	}
}

// gapNow follows the patch to where the bodies have moved since it was found.
func (p *pair) gapNow() float64 {
	radii := p.a.hull.Radius + p.b.hull.Radius
	gap := func(g *grip) float64 { return gapBetween(p.a.body, p.b.body, g.onA, g.onB, p.patch.normal) - radii }
	return lesser(gap(&p.grips[0]), gap(&p.grips[max(p.gripped-1, 0)]))
}

func gapBetween(a, b *Body, onA, onB, normal vec) float64 {
	return b.center.Add(b.turn.apply(onB)).Sub(a.center).Sub(a.turn.apply(onA)).Dot(normal)
}

func (w *World) updatePairs() {
	w.arrivals = w.arrivals[:0]
	for i := 0; i < len(w.pairs); i++ {
		p := w.pairs[i]
		if !p.a.body.awake && !p.b.body.awake && !p.stale {
			continue
		}
		if !p.a.fat.overlaps(p.b.fat) {
			w.destroy(p)
			i--
			continue
		}
		p.stale = false
		switch meets := p.a.swept.overlaps(p.b.swept) && w.meet(p) && p.admitted(); {
		case meets && !p.touching:
			w.arrivals = append(w.arrivals, p)
		case meets && w.smooth(p):
			p.takeHold()
		case p.touching:
			w.end(p)
		}
	}
}

// takeHold turns the patch into grips, which inherit the impulses of those that they replace.
func (p *pair) takeHold() {
	a, b, m := p.a.body, p.b.body, &p.patch
	a.weigh()
	b.weigh()
	poseA, poseB := a.expected(p.when), b.expected(p.when)
	centerA, centerB := poseA.apply(a.localCenter), poseB.apply(b.localCenter)
	old, had := p.grips, p.gripped
	for i := range m.count {
		point := p.point(i)
		p.grips[i] = grip{
			onA: poseA.turn.undo(m.onA[i].Sub(centerA)), onB: poseB.turn.undo(m.onB[i].Sub(centerB)),
			armA: point.Sub(centerA), armB: point.Sub(centerB),
		}
	}
	p.gripped = m.count
	for _, g := range old[:had] {
		heir := &p.grips[0]
		if d0, d1 := g.onB.Sub(heir.onB), g.onB.Sub(p.grips[1].onB); m.count == 2 && d1.Dot(d1) < d0.Dot(d0) {
			heir = &p.grips[1]
		}
		heir.impulse += g.impulse
	}
}

// reportArrivals begins contacts in the order of their happening, since an earlier one may prevent a later one.
func (w *World) reportArrivals() {
	slices.SortStableFunc(w.arrivals, func(p, q *pair) int { return cmp.Compare(p.moment(), q.moment()) })
	for _, p := range w.arrivals {
		if p.dead || p.stale || p.when > 0 && (w.shielded(p.a, p.b) || w.shielded(p.b, p.a)) || !w.smooth(p) {
			continue
		}
		w.begin(p)
	}
}

func (w *World) begin(p *pair) {
	p.touching, p.vetoed, p.gripped, p.friction = true, false, 0, 0
	p.takeHold()
	if w.Listener != nil && !w.Listener.Begin(p.contact()) {
		p.vetoed = true
	}
	if p.solid() {
		p.wake()
	}
}

// moment is when the shapes meet. A corner counts as a little late, so that the surface which may
// bury it comes first.
func (p *pair) moment() float64 {
	m, margin := &p.patch, p.margin()
	if m.face >= 0 && (p.b.hull.isCircle() || m.count == 2 && m.onA[0].Distance(m.onA[1]) > margin) {
		return p.when
	}
	return p.when + margin/greater(p.a.body.travel.Sub(p.b.body.travel).Dot(m.normal), margin)
}

func (w *World) end(p *pair) {
	if p.solid() {
		p.wake()
		for _, b := range [2]*Body{p.a.body, p.b.body} {
			if b.calmFor > 0 { // what it pushed on holds impulses for a load that is gone
				b.edited = true
			}
		}
	}
	p.touching = false
	w.ended = append(w.ended, p.contact())
}

func (w *World) reportEnded() {
	for i := 0; i < len(w.ended) && w.Listener != nil; i++ { // the listener may end more
		w.Listener.End(w.ended[i])
	}
	clear(w.ended)
	w.ended = w.ended[:0]
}

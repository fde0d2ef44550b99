package rigid

// Riders appends the dynamic bodies that stand on b or on each other, and on nothing fixed besides.
func (b *Body) Riders(riders []*Body) []*Body {
	w := b.world
	w.visit++
	b.visit = w.visit
	first := len(riders)
	riders = b.appendBorne(riders, b)
	for i := first; i < len(riders); i++ {
		riders = riders[i].appendBorne(riders, b)
	}
	return riders
}

func (b *Body) appendBorne(riders []*Body, lift *Body) []*Body {
	for p := b.pairs; p != nil; p = p.after(b) {
		if n := p.other(b); n.kind == Dynamic && n.visit != lift.visit && p.bears(n) && !n.standsBeside(lift) {
			n.visit, riders = lift.visit, append(riders, n)
		}
	}
	return riders
}

// standsBeside reports whether b stands on a body that is not dynamic, other than the lift.
func (b *Body) standsBeside(lift *Body) bool {
	for p := b.pairs; p != nil; p = p.after(b) {
		if n := p.other(b); n.kind != Dynamic && n != lift && p.bears(b) {
			return true
		}
	}
	return false
}

// bears reports whether the contact holds b up against gravity, on a slope of no more than 60 degrees.
func (p *pair) bears(b *Body) bool {
	up := b.world.gravity.Mul(-b.GravityScale).Normalize()
	if p.a.body == b {
		up = up.Mul(-1)
	}
	return p.solid() && p.patch.normal.Dot(up) > 0.5
}

// Blocked reports whether the centre of b would go into something static and solid to it, on a way from where it is.
func (b *Body) Blocked(way vec) bool {
	w, search := b.world, rayProbe(b.center, b.center.Add(way))
	w.found = w.fixed.collect(w.found[:0], &search)
	for _, wall := range w.found {
		at := wall.body.pose()
		if _, _, hit := wall.hull.cast(at.undo(b.center), at.turn.undo(way)); !hit || wall.filter.Sensor {
			continue
		}
		for _, s := range b.shapes {
			if p := pairOf(s, wall); !s.filter.Sensor && canMeet(s, wall) && (p == nil || !p.vetoed) {
				return true
			}
		}
	}
	return false
}

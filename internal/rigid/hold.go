package rigid

// Held is what Hold took from a body.
type Held struct {
	body *Body
	kind Kind
	own  motion
}

// Hold makes a body stand still through a Step, as a kinematic one that others bump into, until Release.
// Unlike SetKind, it ends no contact.
func (b *Body) Hold() Held {
	held := Held{b, b.kind, motion{b.velocity, b.spin}}
	b.world.endCalm(b)
	b.velocity, b.spin = vec{}, 0
	b.becomeInPlace(Kinematic)
	return held
}

// Release gives the body back its kind and its motion, and adds what it was given meanwhile.
func (h Held) Release() {
	b := h.body
	if b.kind != Kinematic { // a listener has given it another
		return
	}
	b.velocity, b.spin = b.velocity.Add(h.own.velocity), b.spin+h.own.spin
	b.becomeInPlace(h.kind)
	b.edit() // what it stood on may have left, or moved into it
}

// becomeInPlace changes between the two kinds that share a tree.
func (b *Body) becomeInPlace(kind Kind) {
	b.kind = kind
	b.invertMass()
	for p := b.pairs; p != nil; p = p.after(b) {
		if p.a.body.kind > p.b.body.kind {
			p.swapSides()
		}
	}
}

func (p *pair) swapSides() {
	p.a, p.b = p.b, p.a
	p.links[0], p.links[1] = p.links[1], p.links[0]
	p.patch.flip()
	for i, g := range p.grips {
		p.grips[i] = grip{onA: g.onB, onB: g.onA, armA: g.armB, armB: g.armA, impulse: g.impulse}
	}
	p.stale = true
}

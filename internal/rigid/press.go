package rigid

import "math"

// A contact is only as stiff as its bodies are heavy, and a character comes with its whole momentum again in every step.
// It would squash a light body that cannot get away. So it presses such a body no harder than that can bear.

const (
	squash = 0.004 // how far a character may press a body into another, as a fraction of its size
	askew  = 0.1   // the cosine below which a contact is beside a push, and not in its way
	layers = 4     // of bodies through which a push is followed, so that its cost does not grow with a heap
)

// bearable returns the force that presses b into what it touches by squash.
func (b *Body) bearable() float64 {
	const frequency = contactPhase / longestSubstep
	return squash * b.size * frequency * frequency / b.invMass
}

// mostPress returns the greatest force that the character may put on a body in a direction.
// There is no limit to what it only holds up.
func (c *Character) mostPress(b *Body, direction vec) float64 {
	presses := c.own.Normalize().Dot(direction) > askew || c.body.acceleration.Normalize().Dot(direction) > askew
	if !presses || b.kind != Dynamic || b.character != nil {
		return math.Inf(1)
	}
	b.world.visit++
	if force := b.backing(direction, layers); force > 0 {
		return force
	}
	for p := b.pairs; p != nil; p = p.after(b) {
		if p.isAhead(b, direction) { // it is loose, but its inertia presses back
			return b.bearable()
		}
	}
	return math.Inf(1)
}

// backing returns the force that b can pass on in a direction, by way of other bodies, to something that does not yield.
// It is zero if there is no such way within a depth.
func (b *Body) backing(direction vec, depth int) (force float64) {
	b.visit = b.world.visit
	most := b.bearable()
	for p := b.pairs; p != nil && force < most; p = p.after(b) {
		switch next := p.other(b); {
		case !p.isAhead(b, direction):
		case next.kind != Dynamic || next.character != nil:
			return most
		case next.visit != b.visit && depth > 1:
			force += next.backing(direction, depth-1)
		}
	}
	return lesser(force, most)
}

// isAhead reports whether the contact is in the way of b going in a direction.
func (p *pair) isAhead(b *Body, direction vec) bool {
	if p.b.body == b {
		direction = direction.Mul(-1)
	}
	return p.solid() && !p.stale && p.patch.normal.Dot(direction) > askew
}

package rigid

import "math"

const (
	stillness = 0.03 // the speed, in its own sizes a second, below which a body counts as still
	patience  = 0.5  // the seconds for which a whole island must be still
)

// Awake reports whether the body is being simulated. A static body never is.
func (b *Body) Awake() bool { return b.awake }

// Stepped reports whether the last Step may have moved the body.
func (b *Body) Stepped() bool { return b.awake || b.world != nil && b.sleptIn == b.world.steps }

// Wake wakes the body and all that it rests on, carries or is joined to.
func (b *Body) Wake() {
	b.idle = 0
	w := b.world
	if w == nil || b.awake || b.kind == Static {
		return
	}
	first := len(w.awake)
	w.enlist(b)
	for i := first; i < len(w.awake); i++ {
		w.awake[i].neighbours(func(n *Body) {
			if !n.awake {
				w.enlist(n)
			}
		})
	}
}

func (w *World) enlist(b *Body) {
	b.awake, b.awakeIndex, b.idle = true, len(w.awake), 0
	w.awake = append(w.awake, b)
}

func (w *World) retire(b *Body) {
	removeAt(&w.awake, b.awakeIndex).awakeIndex = b.awakeIndex
	b.awake, b.travel, b.swing = false, vec{}, 0
}

// neighbours visits the dynamic bodies that b pushes or is joined to.
func (b *Body) neighbours(visit func(*Body)) {
	for p := b.pairs; p != nil; p = p.after(b) {
		if n := p.other(b); n.kind == Dynamic && p.solid() {
			visit(n)
		}
	}
	for _, j := range b.joints {
		if n := j.other(b); n.kind == Dynamic {
			visit(n)
		}
	}
}

// wakeAround also serves a static body, which has no island of its own.
func (b *Body) wakeAround() {
	b.Wake()
	b.neighbours((*Body).Wake)
}

func (p *pair) wake() {
	for _, b := range [2]*Body{p.a.body, p.b.body} {
		if b.kind == Dynamic && !b.awake {
			b.Wake()
		}
	}
}

func (w *World) sleep(dt float64) {
	for _, b := range w.awake {
		// The distance covered shows a body that is being eased out of an overlap, which leaves it no speed.
		speed := greater(b.velocity.Length(), b.moved()/dt) + math.Abs(b.spin)*b.reach
		if b.idle += dt; speed > stillness*b.size || b.force != (vec{}) || b.torque != 0 {
			b.idle = 0
		}
	}
	for _, j := range w.solver.joints {
		if j.Kind == Motor && j.Rate != 0 && j.MaxTorque > 0 {
			j.A.idle, j.B.idle = 0, 0
		}
	}
	for _, b := range w.awake {
		if b.drives() {
			b.wakeAround()
		}
	}
	before := w.visit
	w.island = w.island[:0]
	for _, b := range w.awake {
		if b.idle >= patience && b.visit <= before {
			w.collectIfStill(b, before)
		}
	}
	for _, b := range w.island {
		b.velocity, b.spin, b.sleptIn = vec{}, 0, w.steps
		w.retire(b)
	}
}

// collectIfStill appends the island of b to w.island if all of it has been still for long enough.
// It gives up at the first restless body, or at one that another search since before has visited, since that
// search can only have stopped short by giving up too. So a large, busy heap is not walked in every step.
func (w *World) collectIfStill(b *Body, before uint64) {
	w.visit++
	first, still := len(w.island), true
	b.visit = w.visit
	w.island = append(w.island, b)
	for i := first; still && i < len(w.island) && b.kind == Dynamic; i++ {
		w.island[i].neighbours(func(n *Body) {
			switch {
			case n.visit == w.visit || !n.awake:
			case n.idle < patience || n.visit > before:
				still = false
			default:
				n.visit = w.visit
				w.island = append(w.island, n)
			}
		})
	}
	if !still {
		w.island = w.island[:first]
	}
}

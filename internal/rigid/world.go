// Package rigid simulates rigid bodies in two dimensions. It knows nothing of nodes. Angles are radians anticlockwise.
//
// A step has five parts:
//
//  1. Each awake body's motion is predicted, and shapes whose swept boxes overlap are paired (pair.go, tree.go).
//  2. Each pair is tested where it stands and, if apart, along its predicted motion (collide.go, sweep.go). So a contact
//     is known before it happens, whatever the speed. Corners buried in a floor of many shapes are ignored (seam.go).
//  3. The listener hears of new contacts in the order in which they will happen, then of those that ended (contact.go).
//  4. Contacts and joints are solved by impulses, in substeps (solver.go, joint.go). Errors that an edit left are
//     corrected without adding energy (calm.go), and joints that cannot close come to rest (strain.go).
//  5. A body that was knocked off its prediction and through something is taken back, characters walk (character.go),
//     and still islands sleep (sleep.go).
//
// There is no unit of length: every tolerance is a fraction of the size of the shapes concerned.
// Nothing depends on map order, addresses or clocks, so the same calls give the same bits.
package rigid

import (
	"math"
	"slices"
)

const (
	longestStep    = 1.0 / 60 // between two searches for contacts
	longestSubstep = 1.0 / 480
)

// Listener hears of contacts during Step. It may change, add and remove anything.
type Listener interface {
	// Begin returns false to let the shapes pass through each other until they part.
	Begin(c Contact) bool
	// End follows every Begin once. If a body's removal ended the contact, it comes within the present or the next Step.
	End(c Contact)
}

// World is a set of bodies and joints. The zero value is empty and has no gravity.
type World struct {
	Listener Listener

	gravity       vec
	fixed, moving tree
	awake         []*Body
	calmed        []*Body
	joints        []*Joint
	characters    []*Character // of dynamic bodies
	pairs         []*pair
	moved         []*Shape // whose pairs must be looked for
	dead, spare   []*pair  // a destroyed pair is reused only once no loop can be holding it
	ended         []Contact
	visit, steps  uint64

	// Scratch memory.
	arrivals     []*pair
	found        []*Shape
	island       []*Body
	hullA, hullB Hull
	solver       solver
}

// Gravity returns the acceleration of free fall.
func (w *World) Gravity() vec { return w.gravity }

// SetGravity changes the acceleration of free fall and wakes every body.
func (w *World) SetGravity(g vec) {
	if g == w.gravity {
		return
	}
	w.gravity = g
	for _, n := range w.moving.nodes {
		if n.shape != nil {
			n.shape.body.Wake()
		}
	}
}

// Add puts a body that is in no world into w.
func (w *World) Add(b *Body) {
	b.world, b.visit = w, 0
	b.weigh()
	for _, s := range b.shapes {
		w.insert(s)
	}
	if b.character != nil && b.kind == Dynamic {
		w.characters = append(w.characters, b.character)
	}
	b.edit()
}

// Remove takes a body out of w, with its joints.
func (w *World) Remove(b *Body) {
	for len(b.joints) > 0 {
		w.RemoveJoint(b.joints[len(b.joints)-1])
	}
	w.withdraw(b)
}

func (w *World) withdraw(b *Body) {
	b.EndSteering()
	b.editAround()
	for b.pairs != nil {
		w.destroy(b.pairs)
	}
	for _, s := range b.shapes {
		w.treeOf(s).remove(s)
		s.queued = false
	}
	if b.awake {
		w.retire(b)
	}
	if c := b.character; c != nil {
		c.forget()
		w.characters = slices.DeleteFunc(w.characters, func(other *Character) bool { return other == c })
	}
	w.endCalm(b)
	b.calmIsland = 0
	b.world, b.force, b.torque = nil, vec{}, 0
}

// Step advances the world by dt seconds.
func (w *World) Step(dt float64) {
	if !(dt > 0) {
		return
	}
	w.steps++
	steps := pieces(dt, longestStep)
	for range steps {
		w.step(dt / float64(steps))
	}
	for _, b := range w.awake {
		b.force, b.torque = vec{}, 0
	}
	if len(w.characters) == 0 { // or else moveCharacters has done it
		w.refitAwake()
	}
}

// refitAwake lets queries find shapes where the solver has left them.
func (w *World) refitAwake() {
	for _, b := range w.awake {
		b.refit()
	}
}

func (b *Body) refit() {
	for _, s := range b.shapes {
		b.world.refit(s, vec{}, 0)
	}
}

// pieces returns into how many parts of about longest, or less, dt must be cut.
func pieces(dt, longest float64) int { return max(1, int(math.Ceil(dt/longest-0.01))) }

func (w *World) step(dt float64) {
	w.reportEnded()
	for c := range w.walkers {
		c.prepare()
	}
	w.addDrift()
	w.predict(dt)
	w.removeDrift()
	w.findPairs()
	w.updatePairs()
	w.reportArrivals()
	w.reportEnded()
	w.addDrift()
	w.solver.run(w, dt)
	w.rewindEscapes()
	w.moveCharacters(dt)
	w.sleep(dt)
	w.spare, w.dead = append(w.spare, w.dead...), w.dead[:0]
}

func (w *World) predict(dt float64) {
	for _, b := range w.awake {
		w.accelerate(b)
		b.travel, b.swing = b.velocity.Add(b.acceleration.Mul(dt*0.6)).Mul(dt), b.spin*dt
		if limit := b.MaxSpeed * dt; b.kind == Dynamic && b.travel.Dot(b.travel) > limit*limit {
			b.travel = b.travel.Normalize().Mul(limit)
		}
		for _, s := range b.shapes {
			w.refit(s, b.travel, b.swing)
		}
	}
}

func (w *World) accelerate(b *Body) {
	b.weigh()
	if b.acceleration = (vec{}); b.kind == Dynamic {
		b.acceleration = w.gravity.Mul(b.GravityScale).Add(b.force.Mul(b.invMass))
		if b.character != nil {
			b.acceleration = b.acceleration.Sub(b.character.downhill())
		}
	}
}

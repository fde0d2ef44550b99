package physics

import (
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/rigid"
)

// longestStep is the most seconds that one step may be asked for.
const longestStep = 3600

// World is the node in whose coordinates the bodies of its descendants move. It steps once a tick, after actions and
// Update methods and before timers, unless it is paused. The zero value has no gravity, and a game's type may embed it.
type World struct {
	scene.Node

	core      rigid.World
	listeners listeners
	slowness  float64       // 1 - speed, so that the zero value runs
	bodies    [][]*Body     // by depth in the tree, since a parent must be moved before its children
	unsettled []*Body       // have entered or exited since the last step
	slides    []geom.Affine // what ancestors have done to dynamic bodies since the last step
	edited    []*Body       // have joints, and were put somewhere or stretched since the last step
	stepping  bool
	clock     clock
	overlay   *scene.Node

	// Scratch memory.
	driven  []*Body
	reached []*Body
	paused  []*Body
	held    []rigid.Held
	riders  []*rigid.Body
	linked  []*link
	queries queries
}

// NewWorld returns a world with that acceleration of free fall, in units a second squared.
func NewWorld(gravity geom.Vec2) *World {
	w := new(World)
	w.SetGravity(gravity)
	return w
}

func (w *World) asWorld() *World { return w }

// Gravity returns the acceleration of free fall.
func (w *World) Gravity() geom.Vec2 { return w.core.Gravity() }

// SetGravity sets the acceleration of free fall.
func (w *World) SetGravity(gravity geom.Vec2) { w.core.SetGravity(finiteVec("gravity", gravity)) }

// Speed returns how many seconds pass in the world for each second of the game.
func (w *World) Speed() float64 { return 1 - w.slowness }

// SetSpeed sets that; it is 1 at first. At 0 the world steps only by [World.Step].
func (w *World) SetSpeed(speed float64) { w.slowness = 1 - amount("speed", speed) }

// Step advances the world by that many seconds, besides its own step in each tick. A long step is made in short ones.
// It panics inside a contact listener, or for more than an hour.
func (w *World) Step(seconds float64) { w.step(seconds, true) }

func (w *World) step(seconds float64, byHand bool) {
	switch {
	case w.stepping:
		panic("physics: Step inside a contact listener; call it from an Update method")
	case amount("step", seconds) > longestStep:
		panic("physics: a step of more than an hour; give it in seconds")
	case seconds == 0 || !w.Running():
		return
	}
	w.settle()
	w.followNodes(w.clock.advance(seconds, byHand))
	w.stepping = true
	defer func() { w.stepping = false }()
	w.stepCore(seconds)
	w.leadNodes()
	w.breakJoints()
	if w.overlay != nil {
		w.overlay.Redraw()
	}
}

func (w *World) followNodes(time interval) {
	clear(w.linked)
	w.linked = w.linked[:0]
	above := ancestry{top: &w.Node}
	for _, level := range w.bodies {
		for _, b := range level {
			b.core.EndSteering()
			b.follow(&above)
			b.fresh = false
			if b.node.TreePaused() {
				w.paused = append(w.paused, b)
			}
			if b.goal.pending() {
				w.driven = append(w.driven, b)
			}
			for _, l := range b.links {
				if l.a == b {
					w.linked = append(w.linked, l)
				}
			}
		}
	}
	// Driving comes after following, since it must know which riders the game has moved.
	for _, b := range w.driven {
		if b.node.TreePaused() && !w.TreePaused() {
			b.arriveInPause()
		} else {
			b.drive(time)
		}
	}
	clear(w.driven)
	w.driven, w.slides = w.driven[:0], w.slides[:0]
	w.carryJoined()
	w.updateLinks()
}

func (w *World) updateLinks() {
	for _, l := range w.linked {
		l.update()
	}
}

func (w *World) leadNodes() {
	for _, level := range w.bodies {
		above := ancestry{top: &w.Node}
		for _, b := range level {
			b.moved, b.jumped, b.slide = false, false, geom.Affine{}
			if !b.fresh {
				b.lead(&above)
			}
		}
	}
}

// settle drops the bodies whose nodes have left, and brings new ones to where their nodes were put after being added.
func (w *World) settle() {
	if !w.Running() {
		return
	}
	w.unsettled = slices.DeleteFunc(w.unsettled, func(b *Body) bool {
		if b.world == w && !b.node.Running() {
			w.remove(b)
		}
		if b.world != w || !b.fresh {
			return true
		}
		b.current()
		return false
	})
}

func (w *World) add(b *Body, depth int) {
	if w.core.Listener == nil {
		w.core.Listener = dispatcher{w}
		w.keepTime()
	}
	for len(w.bodies) <= depth {
		w.bodies = append(w.bodies, nil)
	}
	b.current()
	b.world, b.depth, b.index, b.pushedIn = w, depth, len(w.bodies[depth]), w.clock.idleTicks
	w.bodies[depth] = append(w.bodies[depth], b)
	w.unsettled = append(w.unsettled, b)
	if b.edited {
		w.edited = append(w.edited, b)
	}
	w.core.Add(b.core)
}

func (w *World) remove(b *Body) {
	w.core.Remove(b.core)
	level := w.bodies[b.depth]
	last := level[len(level)-1]
	level[b.index], last.index = last, b.index
	w.bodies[b.depth] = slices.Delete(level, len(level)-1, len(level))
	b.world = nil
}

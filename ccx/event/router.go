package event

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/schedule"
)

// Target is what a [Listener] is attached to: a node, as a [Router] sees it. Targets are compared with ==.
type Target interface {
	// Parent returns nil for a root.
	Parent() Target
	// Compare is negative if the target is drawn before other.
	Compare(other Target) int
	// Shown reports whether the target and its ancestors are visible.
	Shown() bool
	// TreePaused reports whether the target is paused together with a tree, and not just by itself.
	TreePaused() bool
	// HitTest reports whether a point in world coordinates is on the target.
	HitTest(world geom.Vec2) bool
	// ToWorld maps the target's coordinates to world coordinates.
	ToWorld() geom.Affine
	// SceneToWorld maps scene coordinates to world coordinates as the target knows them, through the cameras at a point.
	SceneToWorld(at geom.Vec2) geom.Affine
	// HitListeners returns a list that the target keeps for the router.
	HitListeners() *HitListeners
}

// Tree is all the targets of a [Router].
type Tree interface {
	// VisibleRect returns the part of the scene that is on screen.
	VisibleRect() geom.Rect
	// AppendHits appends, in any order, the targets under a point of the scene. It may leave out those that have no
	// listener which hit-tests.
	AppendHits(hits []Target, at geom.Vec2) []Target
}

// Router takes input to listeners, the frontmost first, and knows which keys and buttons are down.
// Each stage has one, which games reach through their nodes.
type Router struct {
	tree     Tree
	bus      *Bus
	lists    [listenerKinds][]*Listener
	fixed    []*Listener
	running  int
	blockers int
	ranks    uint64
	back     schedule.Handle
	offered  func(Offer)

	// These are for the event in progress.
	route    route
	queue    []*Listener
	revived  []*Listener // enabled again by the listener that is being called
	hits     []Target
	covering []*Listener

	clock       float64
	dispatching bool
	mustRelease bool
	holding     bool
	heldBack    []Input     // releases that listeners are owed when holding ends
	resumed     []*Listener // they may be owed releases from a tree's pause
	consumed    consumed

	touches, spareTouches []*touch
	changed               []*touch
	together              []Touch
	hovered               []*Listener
	devices               devices
}

type consumed struct{ pointer, keyboard, gamepad bool }

// route carries a listener's requests back to the router. An event that a game made itself has none.
type route struct{ stopped, captured bool }

func (r *route) stop() {
	if r != nil {
		r.stopped = true
	}
}

// NewRouter returns a router for the targets of tree. It hears [Back] on bus.
func NewRouter(tree Tree, bus *Bus) *Router {
	return &Router{tree: tree, bus: bus}
}

// Dispatch delivers the input of one tick of dt seconds, with positions in scene coordinates.
// After each input, or run of touches, it tells delivered, unless that is nil, how many it has delivered.
func (r *Router) Dispatch(inputs []Input, dt float64, delivered func(count int)) {
	r.dispatching = true
	defer func() { r.dispatching = false }() // even if a listener panics
	r.clock += dt
	r.devices.beginTick()
	all := r.Blocking()
	r.consumed = consumed{all, all, all}
	r.devices.reportConsumed(&r.consumed)
	for !r.holding && len(r.heldBack) > 0 {
		in := r.heldBack[0]
		r.heldBack = slices.Delete(r.heldBack, 0, 1)
		r.deliver(in)
	}
	if !r.holding {
		r.catchUpResumed()
	}
	r.forgetLifted()
	r.cancelLostClaims()
	r.cancelInPausedTrees()
	for count := 0; count < len(inputs); {
		if in := inputs[count]; in.Kind > InputTouchCancelled {
			r.dispatchDevice(in)
			count++
		} else {
			count += r.dispatchTouches(inputs[count:])
		}
		if delivered != nil {
			delivered(count)
		}
	}
	r.holdTouches()
	r.updateHover()
	r.dispatching = false
	if r.mustRelease {
		r.ReleaseAll()
	}
}

// Consumed reports which devices the listeners took for themselves in the last tick.
// That includes a block or a hold that began after the tick's input was dispatched.
func (r *Router) Consumed() (pointer, keyboard, gamepad bool) {
	if r.Blocking() {
		return true, true, true
	}
	return r.consumed.pointer, r.consumed.keyboard, r.consumed.gamepad
}

func (r *Router) dispatchDevice(in Input) {
	if in.Kind == InputGamepadDisconnected {
		r.releaseWhere(func(p press) bool { return p.kind >= InputGamepadDown && p.pad == in.ID })
	}
	news, heard := r.devices.apply(in, !r.holding)
	switch {
	case !news:
	case !r.holding && (heard || !isRelease(in.Kind)):
		r.deliver(in)
	case heard || in.Kind == InputGamepadConnected || in.Kind == InputGamepadDisconnected:
		r.heldBack = append(r.heldBack, in)
	}
}

// deliver sends a key, mouse or gamepad input down its listeners until one stops it.
func (r *Router) deliver(in Input) {
	r.route = route{}
	tell := func(l *Listener) { r.tell(l, in) }
	switch {
	case in.Kind <= InputKeyUp:
		r.each(keyListener, tell)
		r.consumed.keyboard = r.consumed.keyboard || r.route.stopped
	case in.Kind <= InputMouseWheel:
		r.consumeIfCovered(in) // first, since a listener may remove what was under the mouse
		r.each(mouseListener, tell)
		r.consumed.pointer = r.consumed.pointer || r.route.stopped
	case in.Kind <= InputGamepadAxis:
		r.each(gamepadListener, tell)
		r.consumed.gamepad = r.consumed.gamepad || r.route.stopped
	}
	if r.route.stopped {
		r.devices.markConsumed(in)
	}
}

// tell gives one listener an input of its kind.
func (r *Router) tell(l *Listener, in Input) {
	l.noteHeard(in)
	switch l.kind {
	case keyListener:
		l.key(Key{route: &r.route, Code: in.Key, Down: in.Kind == InputKeyDown, Letter: in.Text})
	case mouseListener:
		l.mouse(Mouse{
			route: &r.route, Kind: MouseKind(in.Kind - InputMouseMove), Position: l.sceneToWorld(in.Position).Apply(in.Position),
			Button: in.MouseButton, Wheel: in.Wheel,
		})
	case gamepadListener:
		l.gamepad(Gamepad{
			route: &r.route, Kind: GamepadKind(in.Kind - InputGamepadConnected), ID: ebiten.GamepadID(in.ID),
			Button: in.GamepadButton, Axis: in.GamepadAxis, Value: in.Value,
		})
	}
}

func (r *Router) each(kind listenerKind, call func(*Listener)) {
	r.queueAll(kind)
	r.callQueued(kind, func(l *Listener) bool {
		if l.live && !r.route.stopped {
			call(l)
		}
		return true
	})
}

// Hold cancels the touches that are down and keeps input from listeners, as during a transition, or ends that.
func (r *Router) Hold(hold bool) {
	if hold && !r.holding {
		r.cancelTouches()
	}
	r.holding = hold
}

// ReleaseAll cancels every touch and lets go of every key and button. Called by a listener, it waits for the end of the dispatch.
func (r *Router) ReleaseAll() {
	r.mustRelease = r.dispatching
	if r.dispatching {
		return
	}
	r.dispatching = true
	defer func() { r.dispatching, r.mustRelease = false, false }()
	r.cancelTouches()
	r.releaseWhere(func(press) bool { return true })
	r.devices.hasMouse = false
	r.updateHover()
}

func (r *Router) releaseWhere(matches func(press) bool) {
	for {
		i := slices.IndexFunc(r.devices.presses, func(p press) bool { return !p.released && matches(p) })
		if i < 0 {
			return
		}
		r.dispatchDevice(r.devices.presses[i].release(r.devices.mouse))
	}
}

// appendHits appends the hit-testing listeners under a point of the scene.
func (r *Router) appendHits(listeners []*Listener, at geom.Vec2) []*Listener {
	if !r.tree.VisibleRect().Contains(at) {
		return listeners
	}
	r.hits = r.tree.AppendHits(r.hits[:0], at)
	for _, target := range r.hits {
		for l := target.HitListeners().first; l != nil; l = l.nextOfTarget {
			listeners = append(listeners, l)
		}
	}
	clear(r.hits)
	return listeners
}

// Blocking reports whether a blocker is running, or input is held back.
func (r *Router) Blocking() bool { return r.blockers > 0 || r.holding }

// Blocked reports whether a target of the tree is behind another's blocker.
func (r *Router) Blocked(target Target) bool {
	return r.blockers > 0 && slices.ContainsFunc(r.lists[keyListener], func(l *Listener) bool {
		return l.blocks && l.target != target && target.Compare(l.target) < 0
	})
}

// watchBack observes the back button for as long as anything listens to it.
func (r *Router) watchBack() {
	switch {
	case len(r.lists[backListener]) == 0:
		r.back.Cancel()
	case !r.back.Active():
		r.back = Observe(r.bus, r.deliverBack)
	}
}

func (r *Router) deliverBack(Back) {
	front := slices.MinFunc(r.lists[backListener], compareListeners)
	if !r.holding && (front.target == nil || !r.Blocked(front.target)) {
		front.back()
	}
}

// Len returns the number of listeners that are running.
func (r *Router) Len() int { return r.running }

// Close ends the listeners that have a priority, and forgets the touches.
func (r *Router) Close() {
	for len(r.fixed) > 0 {
		r.fixed[0].handle.Cancel()
	}
	r.touches, r.resumed = nil, nil
}

// isWithin reports whether target, which may be nil, is root or one of its descendants.
func isWithin(target, root Target) bool {
	for ; target != nil; target = target.Parent() {
		if target == root {
			return true
		}
	}
	return false
}

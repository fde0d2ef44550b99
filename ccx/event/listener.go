package event

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/schedule"
)

type listenerKind uint8

const (
	touchListener listenerKind = iota
	touchesListener
	keyListener
	mouseListener
	gamepadListener
	hoverListener
	backListener
	listenerKinds
)

// Listener hears one kind of input, for one target or at one priority. Its functions must not be nil.
type Listener struct {
	kind         listenerKind
	live, ended  bool
	blocks       bool // it is part of a blocker, and hears after the other listeners of its target
	gesture      gestureKind
	target       Target // nil for a fixed priority
	priority     int
	handle       schedule.Handle
	rank         uint64 // order of registration
	index        int    // its place in the router's list
	router       *Router
	nextOfTarget *Listener
	parts        []*Listener // of a blocker

	held           []press // those whose beginning it has heard, and not their end
	missesReleases bool    // a tree's pause stopped it while something was held

	touch   TouchHandler
	touches TouchesHandler
	key     func(Key)
	mouse   func(Mouse)
	gamepad func(Gamepad)
	hover   func(over bool)
	back    func()
}

// NewTouchListener hears touches one by one.
func NewTouchListener(h TouchHandler) *Listener { return &Listener{kind: touchListener, touch: h} }

// NewTouchesListener hears touches all at once, after every one-by-one listener.
func NewTouchesListener(h TouchesHandler) *Listener {
	return &Listener{kind: touchesListener, touches: h}
}

// NewKeyListener hears every key go down and up.
func NewKeyListener(f func(Key)) *Listener { return &Listener{kind: keyListener, key: f} }

// NewMouseListener hears the mouse wherever it is.
func NewMouseListener(f func(Mouse)) *Listener { return &Listener{kind: mouseListener, mouse: f} }

// NewGamepadListener hears every gamepad.
func NewGamepadListener(f func(Gamepad)) *Listener {
	return &Listener{kind: gamepadListener, gamepad: f}
}

// NewHoverListener hears the mouse enter and leave its target.
func NewHoverListener(f func(over bool)) *Listener { return &Listener{kind: hoverListener, hover: f} }

// NewBackListener hears Android's back button, if it is the frontmost that listens for it.
func NewBackListener(f func()) *Listener { return &Listener{kind: backListener, back: f} }

// NewBlocker keeps touches, presses and the wheel from everything behind its target. Releases still pass.
func NewBlocker() *Listener {
	stopIf := func(condition bool, r *route) {
		if condition {
			r.stop()
		}
	}
	parts := []*Listener{
		NewTouchListener(TouchHandler{Swallow: true}),
		NewKeyListener(func(k Key) { stopIf(k.Down, k.route) }),
		NewMouseListener(func(m Mouse) { stopIf(m.Kind != MouseUp, m.route) }),
		NewGamepadListener(func(g Gamepad) { stopIf(g.Kind == GamepadDown || g.Kind == GamepadAxis && g.Value != 0, g.route) }),
	}
	for _, part := range parts {
		part.blocks = true
	}
	return &Listener{kind: listenerKinds, parts: parts}
}

// Is reports whether the event is of that key. ebiten.KeyShift, KeyControl, KeyAlt and KeyMeta stand for either of their pair.
func (k Key) Is(code ebiten.Key) bool {
	left, right := keysOf(code)
	return k.Code == code || k.Code == left || k.Code == right
}

// HitTests reports whether the listener hears only touches on its target, or the mouse over it.
// [Tree.AppendHits] must then find the target.
func (l *Listener) HitTests() (touch, hover bool) { return l.touch.HitTest, l.kind == hoverListener }

func (l *Listener) hitTests() bool {
	return l.target != nil && (l.touch.HitTest || l.kind == hoverListener)
}

func (l *Listener) isListed() bool { return !l.hitTests() || l.kind == hoverListener }

func (l *Listener) sceneToWorld(at geom.Vec2) geom.Affine {
	if l.target == nil {
		return geom.Identity()
	}
	return l.target.SceneToWorld(at)
}

// Register fixes the listener's turn among those of its target, which otherwise goes by when it first starts.
func (l *Listener) Register(r *Router) {
	if l.router != r {
		r.ranks++
		l.router, l.rank = r, r.ranks
	}
}

// Start makes the listener hear for a target, until Stop. It may then start again, also on another router.
func (l *Listener) Start(r *Router, target Target) {
	l.target = target
	if l.router == r && r.dispatching && !l.hitTests() {
		r.revived = append(r.revived, l)
	}
	l.Register(r)
	if l.parts != nil {
		r.blockers++
		for _, part := range l.parts {
			part.Start(r, target)
		}
		return
	}
	l.live = true
	r.running++
	if l.missesReleases {
		r.resumed = append(r.resumed, l)
	}
	if l.isListed() {
		l.index = len(r.lists[l.kind])
		r.lists[l.kind] = append(r.lists[l.kind], l)
	}
	if l.hitTests() {
		l.target.HitListeners().add(l)
	}
	if l.kind == backListener {
		r.watchBack()
	}
}

// Stop undoes Start.
func (l *Listener) Stop() {
	r := l.router
	if l.parts != nil {
		r.blockers--
		for _, part := range l.parts {
			part.Stop()
		}
		return
	}
	l.live = false
	r.running--
	if len(l.held) > 0 && l.isInPausedTree() {
		l.missesReleases = true
	}
	if l.isListed() {
		list := r.lists[l.kind]
		last := len(list) - 1
		list[l.index], list[last].index = list[last], l.index
		list[last], r.lists[l.kind] = nil, list[:last]
	}
	if l.hitTests() {
		l.target.HitListeners().remove(l)
	}
	if l.kind == backListener {
		r.watchBack()
	}
}

// End says that the listener, which has stopped, will not start again. It hears no more of the touches that it claimed.
func (l *Listener) End() { l.ended = true }

func without(listeners []*Listener, l *Listener) []*Listener {
	return slices.DeleteFunc(listeners, func(other *Listener) bool { return other == l })
}

// HitListeners lists the running listeners of one target that hit-test. The zero value is empty.
type HitListeners struct{ first *Listener }

// add keeps them in order of registration.
func (list *HitListeners) add(l *Listener) {
	link := &list.first
	for *link != nil && (*link).rank < l.rank {
		link = &(*link).nextOfTarget
	}
	l.nextOfTarget, *link = *link, l
}

func (list *HitListeners) remove(l *Listener) {
	link := &list.first
	for *link != l {
		link = &(*link).nextOfTarget
	}
	*link, l.nextOfTarget = l.nextOfTarget, nil
}

// Listen starts a listener that has no target, and so is no gesture or blocker. Lower priorities hear first: below zero
// before every target, and from zero on after.
func (r *Router) Listen(priority int, l *Listener) schedule.Handle {
	if l.gesture != notGesture || l.parts != nil {
		panic("event: a gesture or a blocker needs a target; attach it to a node")
	}
	l.priority = priority
	r.fixed = append(r.fixed, l)
	l.handle = schedule.NewHandle(schedule.Hooks{
		Start: func() { l.Start(r, nil) },
		Stop:  l.Stop,
		End: func() {
			l.End()
			r.fixed = without(r.fixed, l)
		},
	})
	return l.handle
}

// Priority returns the priority of a listener that Listen started, or 0 for any other handle.
func (r *Router) Priority(h schedule.Handle) int {
	if l := r.fixedOf(h); l != nil {
		return l.priority
	}
	return 0
}

// SetPriority changes the priority of a listener that Listen started. Any other handle is ignored.
func (r *Router) SetPriority(h schedule.Handle, priority int) {
	if l := r.fixedOf(h); l != nil {
		l.priority = priority
	}
}

func (r *Router) fixedOf(h schedule.Handle) *Listener {
	if i := slices.IndexFunc(r.fixed, func(l *Listener) bool { return l.handle == h }); i >= 0 {
		return r.fixed[i]
	}
	return nil
}

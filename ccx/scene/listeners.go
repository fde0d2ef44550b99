package scene

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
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

type listener struct {
	kind        listenerKind
	node        *Node // nil for a fixed priority
	priority    int
	handle      schedule.Handle
	live, ended bool
	gesture     gestureKind
	last        bool   // it hears after the other listeners of its node
	rank        uint64 // order of registration
	index       int    // its place in the dispatcher's list
	on          *dispatcher

	touch   event.TouchHandler
	touches event.TouchesHandler
	key     func(event.Key)
	mouse   func(event.Mouse)
	gamepad func(event.Gamepad)
	hover   func(over bool)
	back    func()
}

// hitTests reports whether the listener is found through the tree, by position, instead of in a list.
func (l *listener) hitTests() bool {
	return l.node != nil && (l.touch.HitTest || l.kind == hoverListener)
}

func (l *listener) checkFunction() {
	if l.kind >= keyListener && l.key == nil && l.mouse == nil && l.gamepad == nil && l.hover == nil && l.back == nil {
		owner := "the stage"
		if l.node != nil {
			owner = l.node.describe()
		}
		panic("scene: a listener on " + owner + " has a nil function; to stop listening, cancel the handle")
	}
}

// OnTouch hears touches one by one. Unless the handler sets HitTest it hears every touch, as in Cocos.
// Nodes in front hear first.
func (n *Node) OnTouch(h event.TouchHandler) schedule.Handle {
	return n.listen(&listener{kind: touchListener, touch: h})
}

// OnTouches hears touches all at once, after every one-by-one listener.
func (n *Node) OnTouches(h event.TouchesHandler) schedule.Handle {
	return n.listen(&listener{kind: touchesListener, touches: h})
}

// OnKey hears every key go down and up.
func (n *Node) OnKey(f func(event.Key)) schedule.Handle {
	return n.listen(&listener{kind: keyListener, key: f})
}

// OnKeyDown calls f when that key goes down, and keeps the press from the listeners behind.
// ebiten.KeyShift, KeyControl, KeyAlt and KeyMeta stand for either of their pair.
func (n *Node) OnKeyDown(code ebiten.Key, f func()) schedule.Handle {
	if f == nil {
		return n.OnKey(nil) // which panics
	}
	left, right := keysOf(code)
	return n.OnKey(func(k event.Key) {
		if k.Down && (k.Code == left || k.Code == right || k.Code == code) {
			k.Stop()
			f()
		}
	})
}

// OnMouse hears the mouse wherever it is.
func (n *Node) OnMouse(f func(event.Mouse)) schedule.Handle {
	return n.listen(&listener{kind: mouseListener, mouse: f})
}

// OnHover hears the mouse enter and leave the node. A touchable node in front, other than a descendant, covers it.
func (n *Node) OnHover(f func(over bool)) schedule.Handle {
	return n.listen(&listener{kind: hoverListener, hover: f})
}

// OnGamepad hears every gamepad.
func (n *Node) OnGamepad(f func(event.Gamepad)) schedule.Handle {
	return n.listen(&listener{kind: gamepadListener, gamepad: f})
}

// OnGamepadDown is [Node.OnKeyDown] for a button of any gamepad.
func (n *Node) OnGamepadDown(button ebiten.StandardGamepadButton, f func()) schedule.Handle {
	if f == nil {
		return n.OnGamepad(nil) // which panics
	}
	return n.OnGamepad(func(g event.Gamepad) {
		if g.Kind == event.GamepadDown && g.Button == button {
			g.Stop()
			f()
		}
	})
}

// BlockInput keeps touches, presses and the wheel from everything behind the node, a host game included, as a modal
// dialog does. A finger that is holding a node behind is cancelled. Releases still pass, so that nothing is left held.
func (n *Node) BlockInput() schedule.Handle {
	blockers := []*listener{
		{kind: touchListener, touch: event.TouchHandler{Swallow: true}},
		{kind: keyListener, key: func(k event.Key) { stopIf(k.Down, k.Stop) }},
		{kind: mouseListener, mouse: func(m event.Mouse) { stopIf(m.Kind != event.MouseUp, m.Stop) }},
		{kind: gamepadListener, gamepad: func(g event.Gamepad) {
			stopIf(g.Kind == event.GamepadDown || g.Kind == event.GamepadAxis && g.Value != 0, g.Stop)
		}},
	}
	var on *dispatcher
	return n.Attach(schedule.Hooks{
		Start: func() {
			on = &n.stage.input
			on.blockers++
			for _, l := range blockers {
				l.node, l.last = n, true
				on.start(l)
			}
		},
		Stop: func() {
			on.blockers--
			for _, l := range blockers {
				l.stop()
			}
		},
	})
}

func stopIf(condition bool, stop func()) {
	if condition {
		stop()
	}
}

func (n *Node) listen(l *listener) schedule.Handle {
	l.node = n
	l.checkFunction()
	x := n.more()
	if l.hitTests() {
		x.hitListeners = append(x.hitListeners, l)
		n.markTouchable()
	}
	if n.is(running) && n.Paused() {
		n.stage.input.enrol(l)
	}
	return n.Attach(schedule.Hooks{
		Start: func() { n.stage.input.start(l) },
		Stop:  l.stop,
		End: func() {
			l.ended = true
			x.hitListeners = slices.DeleteFunc(x.hitListeners, func(other *listener) bool { return other == l })
		},
	})
}

// OnTouch hears touches at a fixed priority, whatever scene runs: lower first, below zero before every node, and from zero on after.
func (s *Stage) OnTouch(priority int, h event.TouchHandler) schedule.Handle {
	return s.must().input.listen(&listener{kind: touchListener, priority: priority, touch: h})
}

// OnTouches is [Stage.OnTouch] for touches all at once.
func (s *Stage) OnTouches(priority int, h event.TouchesHandler) schedule.Handle {
	return s.must().input.listen(&listener{kind: touchesListener, priority: priority, touches: h})
}

// OnKey is [Stage.OnTouch] for keys.
func (s *Stage) OnKey(priority int, f func(event.Key)) schedule.Handle {
	return s.must().input.listen(&listener{kind: keyListener, priority: priority, key: f})
}

// OnMouse is [Stage.OnTouch] for the mouse.
func (s *Stage) OnMouse(priority int, f func(event.Mouse)) schedule.Handle {
	return s.must().input.listen(&listener{kind: mouseListener, priority: priority, mouse: f})
}

// OnGamepad is [Stage.OnTouch] for gamepads.
func (s *Stage) OnGamepad(priority int, f func(event.Gamepad)) schedule.Handle {
	return s.must().input.listen(&listener{kind: gamepadListener, priority: priority, gamepad: f})
}

// SetPriority changes the priority of one of the stage's own listeners. Any other handle is ignored.
func (s *Stage) SetPriority(h schedule.Handle, priority int) {
	for _, l := range s.must().input.fixedListeners {
		if l.handle == h {
			l.priority = priority
		}
	}
}

func (d *dispatcher) listen(l *listener) schedule.Handle {
	l.checkFunction()
	d.stage.link.Scheduler.Add(&d.fixed)
	d.fixedListeners = append(d.fixedListeners, l)
	l.handle = d.fixed.Attach(schedule.Hooks{
		Start: func() { d.start(l) },
		Stop:  l.stop,
		End: func() {
			l.ended = true
			d.fixedListeners = slices.DeleteFunc(d.fixedListeners, func(other *listener) bool { return other == l })
		},
	})
	return l.handle
}

func (d *dispatcher) enrol(l *listener) {
	if l.on != d {
		d.ranks++
		l.on, l.rank = d, d.ranks
	}
}

func (d *dispatcher) start(l *listener) {
	if l.on == d && d.dispatching && !l.hitTests() {
		d.revived = append(d.revived, l)
	}
	d.enrol(l)
	l.live = true
	d.running++
	if !l.hitTests() || l.kind == hoverListener {
		l.index, d.lists[l.kind] = len(d.lists[l.kind]), append(d.lists[l.kind], l)
	}
	if l.kind == backListener {
		d.watchBack()
	}
}

func (l *listener) stop() {
	d := l.on
	l.live = false
	d.running--
	if !l.hitTests() || l.kind == hoverListener {
		list := d.lists[l.kind]
		last := len(list) - 1
		list[l.index], list[last].index = list[last], l.index
		list[last], d.lists[l.kind] = nil, list[:last]
	}
	if l.kind == backListener {
		d.watchBack()
	}
}

// band is 0 for the fixed priorities before the nodes, 1 for the nodes, and 2 for the rest.
func (l *listener) band() int {
	switch {
	case l.node != nil:
		return 1
	case l.priority < 0:
		return 0
	}
	return 2
}

// compareListeners is negative if a hears first. Both must be live.
func compareListeners(a, b *listener) int {
	if a.node == nil || b.node == nil {
		return cmp.Or(cmp.Compare(a.band(), b.band()), cmp.Compare(a.priority, b.priority), cmp.Compare(a.rank, b.rank))
	}
	if a.node != b.node {
		return compareDrawOrder(b.node, a.node)
	}
	if a.last != b.last {
		if a.last {
			return 1
		}
		return -1
	}
	return cmp.Compare(a.rank, b.rank)
}

package scene

import (
	"slices"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/internal/route"
	"github.com/ccx-go/engine/internal/seam"
	"github.com/ccx-go/engine/internal/stagelink"
)

// dispatcher takes input to listeners.
type dispatcher struct {
	stage          *Stage
	lists          [listenerKinds][]*listener
	fixed          schedule.Target
	fixedListeners []*listener
	running        int
	blockers       int
	backWatch      schedule.Handle
	ranks          uint64
	audience       []*listener
	revived        []*listener // enabled again by the listener that is being called
	route          route.Route

	clock       float64
	dispatching bool
	mustRelease bool
	holding     bool
	heldBack    []event.Input // releases that listeners are owed when holding ends
	consumed    stagelink.Consumed

	touches, spareTouches []*touch
	changed               []*touch
	together              []event.Touch
	hovered               []*listener
	devices               devices

	// Events are built here, since opening a local one would move it to the heap.
	touchEvent   event.Touch
	keyEvent     event.Key
	mouseEvent   event.Mouse
	gamepadEvent event.Gamepad
}

func (d *dispatcher) dispatch(inputs []event.Input, dt float64, delivered func(count int)) {
	d.dispatching = true
	defer func() { d.dispatching = false }() // even if a listener panics
	d.clock += dt
	d.devices.beginTick()
	all := d.blockers > 0 || d.holding
	d.consumed = stagelink.Consumed{Pointer: all, Keyboard: all, Gamepad: all}
	d.devices.reportConsumed(&d.consumed)
	for !d.holding && len(d.heldBack) > 0 {
		in := d.heldBack[0]
		d.heldBack = slices.Delete(d.heldBack, 0, 1)
		d.deliver(in)
	}
	d.forgetLifted()
	d.cancelLostClaims()
	for count := 0; count < len(inputs); {
		if in := inputs[count]; in.Kind > event.InputTouchCancelled {
			d.dispatchDevice(in)
			count++
		} else {
			count += d.dispatchTouches(inputs[count:])
		}
		delivered(count)
	}
	d.holdTouches()
	d.updateHover()
	if d.dispatching = false; d.mustRelease {
		d.releaseAll()
	}
}

// consumedNow includes a block or a transition that began after the tick's input was dispatched.
func (d *dispatcher) consumedNow() stagelink.Consumed {
	if d.blockers > 0 || d.holding {
		return stagelink.Consumed{Pointer: true, Keyboard: true, Gamepad: true}
	}
	return d.consumed
}

func (d *dispatcher) dispatchDevice(in event.Input) {
	if in.Kind == event.InputGamepadDisconnected {
		d.releaseWhere(func(p press) bool { return p.kind >= event.InputGamepadDown && p.pad == in.ID })
	}
	news, heard := d.devices.apply(in, !d.holding)
	switch {
	case !news:
	case !d.holding && (heard || !isRelease(in.Kind)):
		d.deliver(in)
	case heard || in.Kind == event.InputGamepadConnected || in.Kind == event.InputGamepadDisconnected:
		d.heldBack = append(d.heldBack, in)
	}
}

// deliver sends a key, mouse or gamepad input down its listeners until one stops it.
func (d *dispatcher) deliver(in event.Input) {
	d.route = route.Route{}
	switch {
	case in.Kind <= event.InputKeyUp:
		e := &d.keyEvent
		e.Code, e.Down, *seam.Open(e) = in.Key, in.Kind == event.InputKeyDown, &d.route
		d.consumed.Keyboard = d.each(keyListener, func(l *listener) { l.key(*e) }) || d.consumed.Keyboard
	case in.Kind <= event.InputMouseWheel:
		e := &d.mouseEvent
		e.Kind, e.Button, e.Wheel, *seam.Open(e) = event.MouseKind(in.Kind-event.InputMouseMove), in.MouseButton, in.Wheel, &d.route
		d.consumed.Pointer = d.each(mouseListener, func(l *listener) {
			e.Position = l.node.sceneToWorld(in.Position).Apply(in.Position)
			l.mouse(*e)
		}) || d.consumed.Pointer
	case in.Kind <= event.InputGamepadAxis:
		e := &d.gamepadEvent
		e.Kind, e.ID, *seam.Open(e) = event.GamepadKind(in.Kind-event.InputGamepadConnected), gamepadID(in.ID), &d.route
		e.Button, e.Axis, e.Value = in.GamepadButton, in.GamepadAxis, in.Value
		d.consumed.Gamepad = d.each(gamepadListener, func(l *listener) { l.gamepad(*e) }) || d.consumed.Gamepad
	}
	if d.route.Stopped {
		d.devices.markConsumed(in)
	}
}

func (d *dispatcher) each(kind listenerKind, call func(*listener)) (stopped bool) {
	d.ordered(kind)
	d.hearers(kind, func(l *listener) bool {
		if l.live && !d.route.Stopped {
			call(l)
		}
		return true
	})
	return d.route.Stopped
}

func (d *dispatcher) hold(hold bool) {
	if hold && !d.holding {
		d.cancelTouches()
	}
	d.holding = hold
}

// releaseAll waits for the end of a dispatch that is in progress, whose buffers it shares.
func (d *dispatcher) releaseAll() {
	if d.mustRelease = d.dispatching; d.dispatching {
		return
	}
	d.dispatching = true
	defer func() { d.dispatching, d.mustRelease = false, false }()
	d.cancelTouches()
	d.releaseWhere(func(press) bool { return true })
	d.devices.hasMouse = false
	d.updateHover()
}

func (d *dispatcher) releaseWhere(matches func(press) bool) {
	for {
		i := slices.IndexFunc(d.devices.presses, func(p press) bool { return !p.released && matches(p) })
		if i < 0 {
			return
		}
		d.dispatchDevice(d.devices.presses[i].release(d.devices.mouse))
	}
}

// hitsAt returns the hit-testing listeners under a point of the scene, appended to audience.
func (d *dispatcher) hitsAt(audience []*listener, p geom.Vec2) []*listener {
	if !d.stage.link.Visible.Contains(p) {
		return audience
	}
	return d.stage.root.children.appendHits(audience, p)
}

// updateHover runs on every tick, since nodes also move under a mouse that is still.
func (d *dispatcher) updateHover() {
	if len(d.lists[hoverListener]) == 0 && len(d.hovered) == 0 {
		return
	}
	over := d.audience[:0]
	if d.devices.hasMouse && !d.holding {
		over = d.hitsAt(over, d.devices.mouse)
	}
	if d.audience = over; len(over) > 0 {
		front := slices.MinFunc(over, compareListeners)
		blocked := d.blockers > 0 && slices.ContainsFunc(d.lists[touchListener], func(l *listener) bool {
			return l.last && compareListeners(l, front) < 0
		})
		over = slices.DeleteFunc(over, func(l *listener) bool { return blocked || l.kind != hoverListener || !front.node.isWithin(l.node) })
	}
	for i := len(d.hovered) - 1; i >= 0; i-- {
		if l := d.hovered[i]; !slices.Contains(over, l) {
			if d.hovered = slices.Delete(d.hovered, i, i+1); !l.ended {
				l.hover(false)
			}
		}
	}
	for _, l := range over {
		if l.live && !slices.Contains(d.hovered, l) {
			d.hovered = append(d.hovered, l)
			l.hover(true)
		}
	}
}

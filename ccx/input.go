package ccx

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
)

// InputSource supplies a Director's input.
type InputSource interface {
	// AppendInput appends what has happened since the last call. It is called once in each Update.
	AppendInput(inputs []event.Input) []event.Input
}

// Consumed says which devices the scene took for itself in the last tick, and a host game should therefore ignore.
type Consumed struct {
	// Pointer is true while a listener has claimed a touch, or has stopped a mouse event. Where [Director.PointerOver]
	// holds, it is also true for the wheel, and for any touch or mouse button until its release.
	Pointer bool
	// Keyboard and Gamepad are true while a press that a listener stopped is held.
	// All three are true during a transition and under a node's BlockInput.
	Keyboard, Gamepad bool
}

type inputState struct {
	source      InputSource
	pending     []event.Input // in the screen's pixels
	ready       []event.Input // in scene coordinates
	dispatching []event.Input
	delivered   func(count int) // Director.inputDelivered, made once so that a tick makes no garbage
	toScreen    ebiten.GeoM
	toTarget    ebiten.GeoM
	muted       bool
	mouseDown   bool
	mustReset   bool
	cutShort    bool // a dispatch has not returned, so after a panic some releases may be lost
}

// SetInputSource replaces the keyboard, mouse, touch screen and gamepads as the source of input. Nil means no input.
func (d *Director) SetInputSource(source InputSource) { d.input.source = source }

// InputSource returns the source of input, which at first is the devices.
func (d *Director) InputSource() InputSource { return d.input.source }

// Inject adds input to the next tick, as if a device had made it.
func (d *Director) Inject(inputs ...event.Input) {
	d.input.pending = append(d.input.pending, inputs...)
}

// SetInputMuted makes the Director ignore input, or hear it again. Muting cancels touches and releases keys and buttons.
func (d *Director) SetInputMuted(muted bool) {
	d.input.mustReset = d.input.mustReset || muted && !d.input.muted
	d.input.muted = muted
}

// InputMuted reports whether input is ignored.
func (d *Director) InputMuted() bool { return d.input.muted }

// SetTargetTransform gives the transform with which the host draws the Director's target on the screen,
// so that the pointer lands where the player sees it. One that has no inverse is ignored.
func (d *Director) SetTargetTransform(targetToScreen ebiten.GeoM) {
	if targetToScreen.IsInvertible() {
		d.input.toScreen, d.input.toTarget = targetToScreen, targetToScreen
		d.input.toTarget.Invert()
	}
}

// TargetTransform returns the transform with which the host draws the Director's target on the screen.
func (d *Director) TargetTransform() ebiten.GeoM { return d.input.toScreen }

// Consumed reports which devices the scene took for itself in the last tick.
// A Director that has ended, is stopped or is in the background takes none.
func (d *Director) Consumed() Consumed {
	if d.ended || d.stopped || d.inBackground {
		return Consumed{}
	}
	pointer, keyboard, gamepad := d.runner.Input().Consumed()
	return Consumed{pointer, keyboard, gamepad}
}

// PointerOver reports whether the mouse, or a finger that is down, is over a widget, or another node whose touch handler
// is Opaque. During a transition and under a node's BlockInput, that is so everywhere.
func (d *Director) PointerOver() bool {
	return !d.ended && !d.stopped && !d.inBackground && d.runner.Input().PointerOver()
}

// pollInput polls even while input is unwanted, so that the source does not report it late.
func (d *Director) pollInput() {
	if in := &d.input; in.source != nil {
		in.pending = in.source.AppendInput(in.pending)
	}
}

func (d *Director) gatherInput() {
	in := &d.input
	accepted := in.pending[:0]
	unwanted := in.muted || d.stopped || d.inBackground
	for _, input := range in.pending {
		isPlug := input.Kind == event.InputGamepadConnected || input.Kind == event.InputGamepadDisconnected
		if input.Kind <= event.InputTouchCancelled || input.Kind >= event.InputMouseMove && input.Kind <= event.InputMouseWheel {
			input.Position = geom.V(in.toTarget.Apply(input.Position.X, input.Position.Y))
		}
		if !unwanted || isPlug {
			accepted = append(accepted, input)
		}
	}
	in.pending, in.mustReset = accepted, in.mustReset || d.stopped
	if d.recording != nil {
		d.recording.passInput(in)
	}
	for _, input := range in.pending {
		d.translate(input)
	}
	in.pending = in.pending[:0]
}

// translate moves an input from the target's pixels into scene coordinates, and makes a touch of the left mouse button.
func (d *Director) translate(input event.Input) {
	in := &d.input
	x, y := input.Position.X, input.Position.Y
	input.Position = d.ScreenToScene(input.Position)
	switch input.Kind {
	case event.InputTouchBegan, event.InputMouseDown, event.InputMouseWheel:
		if !image.Pt(int(math.Floor(x)), int(math.Floor(y))).In(d.view.area()) {
			return
		}
	}
	in.ready = append(in.ready, input)

	touch := event.Input{ID: event.MouseTouchID, Position: input.Position}
	switch left := input.MouseButton == ebiten.MouseButtonLeft; {
	case input.Kind == event.InputMouseDown && left:
		touch.Kind, in.mouseDown = event.InputTouchBegan, true
	case input.Kind == event.InputMouseUp && left && in.mouseDown:
		touch.Kind, in.mouseDown = event.InputTouchEnded, false
	case input.Kind == event.InputMouseMove && in.mouseDown:
		touch.Kind = event.InputTouchMoved
	default:
		return
	}
	in.ready = append(in.ready, touch)
}

func (d *Director) dispatchInput(dt float64) {
	in := &d.input
	ready, reset := in.ready, in.mustReset || in.cutShort
	in.ready, in.mustReset, in.cutShort = ready[:0], false, true
	if reset {
		d.runner.Input().ReleaseAll()
	}
	in.dispatching = ready
	d.inputDelivered(0)
	d.dispatchText(ready)
	d.runner.Input().Dispatch(ready, dt, in.delivered)
	in.cutShort = false
}

func (d *Director) inputDelivered(count int) {
	d.CallbackReturned()
	if r, ok := d.recording.(*recorder); ok {
		r.redactor.follow(d.input.dispatching[:count], d.textFocus)
	}
}

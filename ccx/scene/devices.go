package scene

import (
	"iter"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/stagelink"
)

type gamepadID = ebiten.GamepadID

// devices is the state of the keyboard, the mouse and the gamepads.
type devices struct {
	presses  []press
	gamepads []gamepadID
	mouse    geom.Vec2
	hasMouse bool
}

// press is a key or button that is down, or an axis that is off centre.
type press struct {
	kind      event.InputKind // the input that began it
	pad, code int
	value     float64
	fresh     bool // it began in this tick
	released  bool // it is kept to the end of the tick, so that polling does not miss it
	heard     bool // listeners were told that it began
	consumed  bool
}

func pressOf(in event.Input) press {
	switch in.Kind {
	case event.InputKeyDown, event.InputKeyUp:
		return press{kind: event.InputKeyDown, code: int(in.Key)}
	case event.InputMouseDown, event.InputMouseUp:
		return press{kind: event.InputMouseDown, code: int(in.MouseButton)}
	case event.InputGamepadDown, event.InputGamepadUp:
		return press{kind: event.InputGamepadDown, pad: in.ID, code: int(in.GamepadButton)}
	case event.InputGamepadAxis:
		return press{kind: event.InputGamepadAxis, pad: in.ID, code: int(in.GamepadAxis)}
	}
	return press{}
}

func isRelease(kind event.InputKind) bool {
	return kind == event.InputKeyUp || kind == event.InputMouseUp || kind == event.InputGamepadUp
}

func (p press) release(mouse geom.Vec2) event.Input {
	switch p.kind {
	case event.InputKeyDown:
		return event.Input{Kind: event.InputKeyUp, Key: ebiten.Key(p.code)}
	case event.InputMouseDown:
		return event.Input{Kind: event.InputMouseUp, MouseButton: ebiten.MouseButton(p.code), Position: mouse}
	case event.InputGamepadDown:
		return event.Input{Kind: event.InputGamepadUp, ID: p.pad, GamepadButton: ebiten.StandardGamepadButton(p.code)}
	}
	return event.Input{Kind: event.InputGamepadAxis, ID: p.pad, GamepadAxis: ebiten.StandardGamepadAxis(p.code)}
}

func (d *devices) find(want press) *press {
	for i := range d.presses {
		if p := &d.presses[i]; p.kind == want.kind && p.pad == want.pad && p.code == want.code {
			return p
		}
	}
	return nil
}

func (d *devices) beginTick() {
	d.presses = slices.DeleteFunc(d.presses, func(p press) bool { return p.released })
	for i := range d.presses {
		d.presses[i].fresh = false
	}
}

// apply records an input. It reports whether that is news, and for a release whether listeners heard the press.
func (d *devices) apply(in event.Input, listening bool) (news, heard bool) {
	switch id := gamepadID(in.ID); in.Kind {
	case event.InputMouseMove, event.InputMouseDown, event.InputMouseUp, event.InputMouseWheel:
		d.mouse, d.hasMouse = in.Position, true
	case event.InputGamepadConnected, event.InputGamepadDisconnected:
		d.gamepads = slices.DeleteFunc(d.gamepads, func(other gamepadID) bool { return other == id })
		if in.Kind == event.InputGamepadConnected {
			d.gamepads = append(d.gamepads, id)
		}
	}
	want := pressOf(in)
	if want.kind == 0 {
		return true, false
	}
	p := d.find(want)
	isDown := p != nil && !p.released
	if isRelease(in.Kind) || in.Kind == event.InputGamepadAxis && in.Value == 0 {
		if isDown {
			p.released, p.value = true, 0
		}
		return isDown, isDown && p.heard
	}
	if p == nil {
		d.presses = append(d.presses, want)
		p = &d.presses[len(d.presses)-1]
	}
	p.value, p.released = in.Value, false
	if !isDown {
		p.fresh, p.heard = true, listening
	}
	return !isDown || in.Kind == event.InputGamepadAxis, false
}

func (d *devices) markConsumed(in event.Input) {
	if p := d.find(pressOf(in)); p != nil {
		p.consumed = true
	}
}

// reportConsumed keeps a device consumed for as long as a press that a listener stopped is held.
func (d *devices) reportConsumed(c *stagelink.Consumed) {
	for _, p := range d.presses {
		c.Keyboard = c.Keyboard || p.consumed && p.kind == event.InputKeyDown
		c.Pointer = c.Pointer || p.consumed && p.kind == event.InputMouseDown
		c.Gamepad = c.Gamepad || p.consumed && p.kind >= event.InputGamepadDown
	}
}

func (s *Stage) isDown(want press) bool {
	p := s.must().input.devices.find(want)
	return p != nil && (!p.released || p.fresh) && !s.input.holding
}

// KeyDown reports whether a key is held, or was pressed within this tick. During a transition nothing is.
// ebiten.KeyShift, KeyControl, KeyAlt and KeyMeta stand for either of their pair.
func (s *Stage) KeyDown(key ebiten.Key) bool {
	down := func(k ebiten.Key) bool { return s.isDown(press{kind: event.InputKeyDown, code: int(k)}) }
	left, right := keysOf(key)
	return down(key) || down(left) || down(right)
}

// keysOf returns the two keys that a modifier stands for, or any other key twice.
func keysOf(key ebiten.Key) (left, right ebiten.Key) {
	switch key {
	case ebiten.KeyShift:
		return ebiten.KeyShiftLeft, ebiten.KeyShiftRight
	case ebiten.KeyControl:
		return ebiten.KeyControlLeft, ebiten.KeyControlRight
	case ebiten.KeyAlt:
		return ebiten.KeyAltLeft, ebiten.KeyAltRight
	case ebiten.KeyMeta:
		return ebiten.KeyMetaLeft, ebiten.KeyMetaRight
	}
	return key, key
}

// MouseButtonDown is [Stage.KeyDown] for the mouse.
func (s *Stage) MouseButtonDown(button ebiten.MouseButton) bool {
	return s.isDown(press{kind: event.InputMouseDown, code: int(button)})
}

// MousePosition returns where the mouse is in scene coordinates, and false if there has been none.
func (s *Stage) MousePosition() (geom.Vec2, bool) {
	return s.must().input.devices.mouse, s.input.devices.hasMouse
}

// Gamepads yields the connected gamepads, oldest first.
func (s *Stage) Gamepads() iter.Seq[ebiten.GamepadID] {
	return slices.Values(s.must().input.devices.gamepads)
}

// GamepadButtonDown is [Stage.KeyDown] for a gamepad.
func (s *Stage) GamepadButtonDown(id ebiten.GamepadID, button ebiten.StandardGamepadButton) bool {
	return s.isDown(press{kind: event.InputGamepadDown, pad: int(id), code: int(button)})
}

// GamepadAxis returns the position of a stick from -1 to 1, with right and up positive.
func (s *Stage) GamepadAxis(id ebiten.GamepadID, axis ebiten.StandardGamepadAxis) float64 {
	p := s.must().input.devices.find(press{kind: event.InputGamepadAxis, pad: int(id), code: int(axis)})
	if p != nil && !s.input.holding {
		return p.value
	}
	return 0
}

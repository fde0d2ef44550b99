package event

import (
	"cmp"
	"iter"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/geom"
)

// devices is the state of the keyboard, the mouse and the gamepads.
type devices struct {
	presses  []press
	gamepads []ebiten.GamepadID
	mouse    geom.Vec2
	hasMouse bool
}

// press is a key or button that is down, or an axis that is off centre.
type press struct {
	kind      InputKind // the input that began it
	pad, code int
	value     float64
	fresh     bool // it began in this tick
	released  bool // it is kept to the end of the tick, so that polling does not miss it
	heard     bool // listeners were told that it began
	consumed  bool
}

func pressOf(in Input) press {
	switch in.Kind {
	case InputKeyDown, InputKeyUp:
		return press{kind: InputKeyDown, code: int(in.Key)}
	case InputMouseDown, InputMouseUp:
		return press{kind: InputMouseDown, code: int(in.MouseButton)}
	case InputGamepadDown, InputGamepadUp:
		return press{kind: InputGamepadDown, pad: in.ID, code: int(in.GamepadButton)}
	case InputGamepadAxis:
		return press{kind: InputGamepadAxis, pad: in.ID, code: int(in.GamepadAxis)}
	}
	return press{}
}

func isRelease(kind InputKind) bool {
	return kind == InputKeyUp || kind == InputMouseUp || kind == InputGamepadUp
}

func endsPress(in Input) bool {
	return isRelease(in.Kind) || in.Kind == InputGamepadAxis && in.Value == 0
}

func (p press) isOfSameControl(other press) bool {
	return p.kind == other.kind && p.pad == other.pad && p.code == other.code
}

func (p press) release(mouse geom.Vec2) Input {
	switch p.kind {
	case InputKeyDown:
		return Input{Kind: InputKeyUp, Key: ebiten.Key(p.code)}
	case InputMouseDown:
		return Input{Kind: InputMouseUp, MouseButton: ebiten.MouseButton(p.code), Position: mouse}
	case InputGamepadDown:
		return Input{Kind: InputGamepadUp, ID: p.pad, GamepadButton: ebiten.StandardGamepadButton(p.code)}
	}
	return Input{Kind: InputGamepadAxis, ID: p.pad, GamepadAxis: ebiten.StandardGamepadAxis(p.code)}
}

func (d *devices) find(want press) *press {
	for i := range d.presses {
		if p := &d.presses[i]; p.isOfSameControl(want) {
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
func (d *devices) apply(in Input, listening bool) (news, heard bool) {
	switch id := ebiten.GamepadID(in.ID); in.Kind {
	case InputMouseMove, InputMouseDown, InputMouseUp, InputMouseWheel:
		d.mouse, d.hasMouse = in.Position, true
	case InputGamepadConnected, InputGamepadDisconnected:
		d.gamepads = slices.DeleteFunc(d.gamepads, func(other ebiten.GamepadID) bool { return other == id })
		if in.Kind == InputGamepadConnected {
			d.gamepads = append(d.gamepads, id)
		}
	}
	want := pressOf(in)
	if want.kind == 0 {
		return true, false
	}
	p := d.find(want)
	isDown := p != nil && !p.released
	if endsPress(in) {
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
	return !isDown || in.Kind == InputGamepadAxis, false
}

func (d *devices) markConsumed(in Input) {
	if p := d.find(pressOf(in)); p != nil {
		p.consumed = true
	}
}

// reportConsumed keeps a device consumed for as long as a press that a listener stopped is held.
func (d *devices) reportConsumed(c *consumed) {
	for _, p := range d.presses {
		c.keyboard = c.keyboard || p.consumed && p.kind == InputKeyDown
		c.pointer = c.pointer || p.consumed && p.kind == InputMouseDown
		c.gamepad = c.gamepad || p.consumed && p.kind >= InputGamepadDown
	}
}

func (r *Router) isDown(want press) bool {
	p := r.devices.find(want)
	return p != nil && (!p.released || p.fresh) && !r.holding
}

// KeyDown reports whether a key is held, or was pressed within this tick. While input is held back, nothing is.
// ebiten.KeyShift, KeyControl, KeyAlt and KeyMeta stand for either of their pair.
func (r *Router) KeyDown(key ebiten.Key) bool {
	down := func(k ebiten.Key) bool { return r.isDown(press{kind: InputKeyDown, code: int(k)}) }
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

// MouseButtonDown is [Router.KeyDown] for the mouse.
func (r *Router) MouseButtonDown(button ebiten.MouseButton) bool {
	return r.isDown(press{kind: InputMouseDown, code: int(button)})
}

// MousePosition returns where the mouse is in scene coordinates, and false if there has been none.
func (r *Router) MousePosition() (geom.Vec2, bool) {
	return r.devices.mouse, r.devices.hasMouse
}

// Gamepads yields the connected gamepads, oldest first.
func (r *Router) Gamepads() iter.Seq[ebiten.GamepadID] {
	return slices.Values(r.devices.gamepads)
}

// GamepadButtonDown is [Router.KeyDown] for a gamepad.
func (r *Router) GamepadButtonDown(id ebiten.GamepadID, button ebiten.StandardGamepadButton) bool {
	return r.isDown(press{kind: InputGamepadDown, pad: int(id), code: int(button)})
}

// GamepadButtonValue returns how far a trigger is pulled, from 0 to 1. Any other button gives 0 or 1.
func (r *Router) GamepadButtonValue(id ebiten.GamepadID, button ebiten.StandardGamepadButton) float64 {
	want := press{kind: InputGamepadDown, pad: int(id), code: int(button)}
	if !r.isDown(want) {
		return 0
	}
	return cmp.Or(r.devices.find(want).value, 1)
}

// GamepadAxis returns the position of a stick from -1 to 1, with right and up positive.
func (r *Router) GamepadAxis(id ebiten.GamepadID, axis ebiten.StandardGamepadAxis) float64 {
	p := r.devices.find(press{kind: InputGamepadAxis, pad: int(id), code: int(axis)})
	if p != nil && !r.holding {
		return p.value
	}
	return 0
}

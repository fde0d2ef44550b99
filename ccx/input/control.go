package input

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
)

// Control is something to press: a key, a button, or one direction of a stick or of the wheel. Zero is none.
// The numbers may change from release to release.
type Control int

// The controls other than keys, for which see [Key]. A gamepad's buttons go by their places on an Xbox pad:
// PadA is the bottom one of the four on the right, whatever is printed on it.
const (
	MouseLeft Control = iota + 1
	MouseMiddle
	MouseRight
	MouseBack
	MouseForward
	WheelLeft
	WheelRight
	WheelDown
	WheelUp

	PadA
	PadB
	PadX
	PadY
	LeftBumper
	RightBumper
	LeftTrigger
	RightTrigger
	PadBack
	PadStart
	LeftStickPress
	RightStickPress
	PadUp
	PadDown
	PadLeft
	PadRight
	PadHome

	LeftStickLeft
	LeftStickRight
	LeftStickDown
	LeftStickUp
	RightStickLeft
	RightStickRight
	RightStickDown
	RightStickUp

	firstKey
)

// Key returns the control of a key. As in Ebitengine, that is a place on the keyboard, named as on a US one.
// ebiten.KeyShift, KeyControl, KeyAlt and KeyMeta stand for either of their pair.
func Key(key ebiten.Key) Control { return firstKey + Control(key) }

// The constants are in Ebitengine's order, which the conversions below rely on.

func mouseControl(button ebiten.MouseButton) Control { return MouseLeft + Control(button) }

func padControl(button ebiten.StandardGamepadButton) Control { return PadA + Control(button) }

func stickControls(axis ebiten.StandardGamepadAxis) (negative, positive Control) {
	negative = LeftStickLeft + 2*Control(axis)
	return negative, negative + 1
}

func (c Control) key() ebiten.Key { return ebiten.Key(c - firstKey) }

func (c Control) mouseButton() ebiten.MouseButton { return ebiten.MouseButton(c - MouseLeft) }

func (c Control) padButton() ebiten.StandardGamepadButton {
	return ebiten.StandardGamepadButton(c - PadA)
}

// axis returns the axis of a stick's direction, and -1 or 1 for its side.
func (c Control) axis() (axis ebiten.StandardGamepadAxis, sign float64) {
	place := c - LeftStickLeft
	return ebiten.StandardGamepadAxis(place / 2), float64(place%2*2 - 1)
}

func (c Control) isValid() bool { return c >= MouseLeft && c <= Key(ebiten.KeyMax) }

func (c Control) isKey() bool { return c >= firstKey }

func (c Control) isMouse() bool { return c >= MouseLeft && c <= WheelUp }

func (c Control) isWheel() bool { return c >= WheelLeft && c <= WheelUp }

func (c Control) isGamepad() bool { return c >= PadA && c < firstKey }

func (c Control) isStick() bool { return c >= LeftStickLeft && c < firstKey }

// overlaps reports whether one press works both controls.
func (c Control) overlaps(other Control) bool {
	if c.isKey() && other.isKey() {
		return event.Key{Code: c.key()}.Is(other.key()) || event.Key{Code: other.key()}.Is(c.key())
	}
	return c == other
}

package event

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/geom"
)

// Key is a key going down or up. A press that is over within one tick gives both.
type Key struct {
	route *route
	Code  ebiten.Key
	Down  bool
	// Letter is for the shortcuts of a text field. If one is being edited and Control or Meta is held, it is what
	// the pressed key types in the player's layout, in lower case. It is "" if that is not known, or not ASCII.
	Letter string
}

// Stop keeps the event from all further listeners.
func (k Key) Stop() { k.route.stop() }

// MouseKind is what the mouse did.
type MouseKind uint8

// The kinds of mouse event.
const (
	MouseMove MouseKind = iota
	MouseDown
	MouseUp
	MouseWheel
)

// Mouse is a movement, a button or the wheel.
type Mouse struct {
	route *route
	Kind  MouseKind
	// Position is in world coordinates, as a [Touch]'s is.
	Position geom.Vec2
	Button   ebiten.MouseButton
	// Wheel is the amount scrolled; Y is positive away from the user.
	Wheel geom.Vec2
}

// Stop keeps the event from all further listeners.
func (m Mouse) Stop() { m.route.stop() }

// GamepadKind is what a gamepad did.
type GamepadKind uint8

// The kinds of gamepad event.
const (
	GamepadConnected GamepadKind = iota
	GamepadDisconnected
	GamepadDown
	GamepadUp
	GamepadAxis
)

// Gamepad is a change in a gamepad, in the standard layout. Its buttons go up before it is disconnected.
type Gamepad struct {
	route  *route
	Kind   GamepadKind
	ID     ebiten.GamepadID
	Button ebiten.StandardGamepadButton
	Axis   ebiten.StandardGamepadAxis
	// Value is the position of the axis from -1 to 1. As everywhere in ccx, up is positive.
	Value float64
}

// Stop keeps the event from all further listeners.
func (g Gamepad) Stop() { g.route.stop() }

package event

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/geom"
)

// InputKind is what an [Input] reports.
type InputKind uint8

// The kinds of input. Their numbers never change.
const (
	InputTouchBegan InputKind = iota + 1
	InputTouchMoved
	InputTouchEnded
	InputTouchCancelled
	InputKeyDown
	InputKeyUp
	InputMouseMove
	InputMouseDown
	InputMouseUp
	InputMouseWheel
	InputGamepadConnected
	InputGamepadDisconnected
	InputGamepadDown
	InputGamepadUp
	InputGamepadAxis
)

// Input is one change in a device, before it is dispatched. A host game, a test or a replay can supply these.
// Neighbouring touch inputs of one kind form one event.
type Input struct {
	Kind InputKind
	// ID is the touch or the gamepad.
	ID int
	// Position is where a touch or the mouse is, in pixels from the top left of the screen.
	Position      geom.Vec2
	Key           ebiten.Key
	MouseButton   ebiten.MouseButton
	Wheel         geom.Vec2
	GamepadButton ebiten.StandardGamepadButton
	GamepadAxis   ebiten.StandardGamepadAxis
	// Value is the position of the axis, with up positive. With InputGamepadDown it is how far a trigger is pulled,
	// or 0 for all the way; a trigger that moves is reported down again, which listeners do not hear.
	Value float64
	// Text is what was typed, or is being composed. TextRange is explained at [InputText] and [InputTextComposing].
	// With InputKeyDown, Text is the Letter of the [Key].
	Text      string
	TextRange [2]int
}

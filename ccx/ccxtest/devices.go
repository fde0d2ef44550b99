package ccxtest

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
)

// KeyDown presses a key, and runs a tick.
func (g *Game) KeyDown(key ebiten.Key) { g.send(event.Input{Kind: event.InputKeyDown, Key: key}) }

// KeyUp releases a key, and runs a tick.
func (g *Game) KeyUp(key ebiten.Key) { g.send(event.Input{Kind: event.InputKeyUp, Key: key}) }

// Press presses keys in order and releases them in reverse, a tick for each: one key, or a shortcut.
func (g *Game) Press(keys ...ebiten.Key) {
	for _, key := range keys {
		g.KeyDown(key)
	}
	for _, key := range slices.Backward(keys) {
		g.KeyUp(key)
	}
}

// Type enters text into the field that has the focus, in one tick, as an input method does. It presses no keys.
func (g *Game) Type(text string) { g.send(event.Input{Kind: event.InputText, Text: text}) }

// MoveMouse moves the mouse to a point of the scene, and runs a tick.
func (g *Game) MoveMouse(p geom.Vec2) {
	g.send(event.Input{Kind: event.InputMouseMove, Position: g.director.SceneToScreen(p)})
}

// ClickAt moves the mouse, presses a button and releases it, in three ticks. The left button is also a touch.
func (g *Game) ClickAt(p geom.Vec2, button ebiten.MouseButton) {
	g.MoveMouse(p)
	g.MouseDown(p, button)
	g.MouseUp(p, button)
}

// MouseDown presses a button with the mouse at a point of the scene, and runs a tick.
func (g *Game) MouseDown(p geom.Vec2, button ebiten.MouseButton) {
	g.send(event.Input{Kind: event.InputMouseDown, MouseButton: button, Position: g.director.SceneToScreen(p)})
}

// MouseUp releases a button with the mouse at a point of the scene, and runs a tick.
func (g *Game) MouseUp(p geom.Vec2, button ebiten.MouseButton) {
	g.send(event.Input{Kind: event.InputMouseUp, MouseButton: button, Position: g.director.SceneToScreen(p)})
}

// ScrollAt turns the wheel with the mouse at a point, and runs a tick. Y is positive away from the player.
func (g *Game) ScrollAt(p, wheel geom.Vec2) {
	g.send(event.Input{Kind: event.InputMouseWheel, Wheel: wheel, Position: g.director.SceneToScreen(p)})
}

// Gamepad is a gamepad in the standard layout. Each of its methods runs a tick for each change.
type Gamepad struct {
	game *Game
	id   int
}

// ConnectGamepad plugs in a gamepad, with the lowest ID that is free, and runs a tick.
func (g *Game) ConnectGamepad() *Gamepad {
	p := &Gamepad{game: g}
	for slices.Contains(slices.Collect(g.director.Stage().Gamepads()), p.ID()) {
		p.id++
	}
	g.send(event.Input{Kind: event.InputGamepadConnected, ID: p.id})
	return p
}

// ID returns the number by which the game knows the gamepad.
func (p *Gamepad) ID() ebiten.GamepadID { return ebiten.GamepadID(p.id) }

// ButtonDown presses a button.
func (p *Gamepad) ButtonDown(button ebiten.StandardGamepadButton) {
	p.game.send(event.Input{Kind: event.InputGamepadDown, ID: p.id, GamepadButton: button})
}

// ButtonUp releases a button.
func (p *Gamepad) ButtonUp(button ebiten.StandardGamepadButton) {
	p.game.send(event.Input{Kind: event.InputGamepadUp, ID: p.id, GamepadButton: button})
}

// Press presses a button and releases it.
func (p *Gamepad) Press(button ebiten.StandardGamepadButton) {
	p.ButtonDown(button)
	p.ButtonUp(button)
}

// PullTrigger holds a trigger at a value from 0, which releases it, to 1.
func (p *Gamepad) PullTrigger(trigger ebiten.StandardGamepadButton, value float64) {
	if value == 0 {
		p.ButtonUp(trigger)
		return
	}
	p.game.send(event.Input{Kind: event.InputGamepadDown, ID: p.id, GamepadButton: trigger, Value: value})
}

// MoveAxis holds a stick at a value from -1 to 1, with right and up positive.
func (p *Gamepad) MoveAxis(axis ebiten.StandardGamepadAxis, value float64) {
	p.game.send(event.Input{Kind: event.InputGamepadAxis, ID: p.id, GamepadAxis: axis, Value: value})
}

// Disconnect unplugs the gamepad.
func (p *Gamepad) Disconnect() {
	p.game.send(event.Input{Kind: event.InputGamepadDisconnected, ID: p.id})
}

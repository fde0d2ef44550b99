package scene

import (
	"iter"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/schedule"
)

// OnTouch hears touches at a fixed priority, whatever scene runs: lower first, below zero before every node, and from zero on after.
func (s *Stage) OnTouch(priority int, h event.TouchHandler) schedule.Handle {
	return s.listen(priority, event.NewTouchListener(h), true)
}

// OnTouches is [Stage.OnTouch] for touches all at once.
func (s *Stage) OnTouches(priority int, h event.TouchesHandler) schedule.Handle {
	return s.listen(priority, event.NewTouchesListener(h), true)
}

// OnKey is [Stage.OnTouch] for keys.
func (s *Stage) OnKey(priority int, f func(event.Key)) schedule.Handle {
	return s.listen(priority, event.NewKeyListener(f), f != nil)
}

// OnMouse is [Stage.OnTouch] for the mouse.
func (s *Stage) OnMouse(priority int, f func(event.Mouse)) schedule.Handle {
	return s.listen(priority, event.NewMouseListener(f), f != nil)
}

// OnGamepad is [Stage.OnTouch] for gamepads.
func (s *Stage) OnGamepad(priority int, f func(event.Gamepad)) schedule.Handle {
	return s.listen(priority, event.NewGamepadListener(f), f != nil)
}

func (s *Stage) listen(priority int, l *event.Listener, hasFunction bool) schedule.Handle {
	input := s.must().input
	if !hasFunction {
		panic("scene: a listener on the stage has a nil function; to stop listening, cancel the handle")
	}
	return input.Listen(priority, l)
}

// Priority returns the priority of one of the stage's own listeners, or 0 for any other handle.
func (s *Stage) Priority(h schedule.Handle) int { return s.must().input.Priority(h) }

// SetPriority changes the priority of one of the stage's own listeners. Any other handle is ignored.
func (s *Stage) SetPriority(h schedule.Handle, priority int) { s.must().input.SetPriority(h, priority) }

// KeyDown reports whether a key is held, or was pressed within this tick. During a transition nothing is.
// ebiten.KeyShift, KeyControl, KeyAlt and KeyMeta stand for either of their pair.
func (s *Stage) KeyDown(key ebiten.Key) bool { return s.must().input.KeyDown(key) }

// MouseButtonDown is [Stage.KeyDown] for the mouse.
func (s *Stage) MouseButtonDown(button ebiten.MouseButton) bool {
	return s.must().input.MouseButtonDown(button)
}

// MousePosition returns where the mouse is in scene coordinates, and false if there has been none.
func (s *Stage) MousePosition() (geom.Vec2, bool) { return s.must().input.MousePosition() }

// Gamepads yields the connected gamepads, oldest first.
func (s *Stage) Gamepads() iter.Seq[ebiten.GamepadID] { return s.must().input.Gamepads() }

// GamepadButtonDown is [Stage.KeyDown] for a gamepad.
func (s *Stage) GamepadButtonDown(id ebiten.GamepadID, button ebiten.StandardGamepadButton) bool {
	return s.must().input.GamepadButtonDown(id, button)
}

// GamepadButtonValue returns how far a trigger is pulled, from 0 to 1. Any other button gives 0 or 1.
func (s *Stage) GamepadButtonValue(id ebiten.GamepadID, button ebiten.StandardGamepadButton) float64 {
	return s.must().input.GamepadButtonValue(id, button)
}

// InputBlocked reports whether a node's [Node.BlockInput], or a transition, keeps presses from the stage's last listeners.
func (s *Stage) InputBlocked() bool { return s.must().input.Blocking() }

// GamepadAxis returns the position of a stick from -1 to 1, with right and up positive.
func (s *Stage) GamepadAxis(id ebiten.GamepadID, axis ebiten.StandardGamepadAxis) float64 {
	return s.must().input.GamepadAxis(id, axis)
}

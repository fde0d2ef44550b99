package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
)

// device is what the player used last. The focus ring shows only for keys.
type device uint8

const (
	noDevice device = iota
	pointer         // a finger or the mouse
	keys            // the keyboard or a gamepad
)

func (s *stageState) use(used device) {
	if used != s.device && s.focused != nil {
		s.focused.Redraw()
	}
	s.device = used
}

// noticeKey passes over typing, since a soft keyboard sends keys too.
func (s *stageState) noticeKey(k event.Key) {
	if k.Down && !s.focused.isTyping() {
		s.use(keys)
	}
}

func (s *stageState) noticeGamepad(g event.Gamepad) {
	if _, ok := keyOf(g); ok || g.Kind == event.GamepadDown {
		s.use(keys)
	}
}

func (s *stageState) noticeTouch(t event.Touch) bool {
	s.touchedAt = t.Position
	s.use(pointer)
	return false
}

// noticeHeldKeys catches the press that brings up the first widget, which came before anything here was listening.
func (s *stageState) noticeHeldKeys() {
	for key := range ebiten.KeyMax + 1 {
		if s.stage.KeyDown(key) {
			s.use(keys)
		}
	}
	for id := range s.stage.Gamepads() {
		for button := range ebiten.StandardGamepadButtonMax + 1 {
			if s.stage.GamepadButtonDown(id, button) {
				s.use(keys)
			}
		}
	}
}

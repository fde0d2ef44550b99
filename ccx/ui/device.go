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

func (d *desk) use(used device) {
	if used != d.device && d.focused != nil {
		d.focused.Redraw()
	}
	d.device = used
}

// noticeKey passes over typing, since a soft keyboard sends keys too.
func (d *desk) noticeKey(k event.Key) {
	if k.Down && !d.focused.isTyping() {
		d.use(keys)
	}
}

func (d *desk) noticeGamepad(g event.Gamepad) {
	if _, ok := keyOf(g); ok || g.Kind == event.GamepadDown {
		d.use(keys)
	}
}

func (d *desk) noticeTouch(event.Touch) bool {
	d.use(pointer)
	return false
}

// noticeHeldKeys catches the press that brings up the first widget, which came before the desk was listening.
func (d *desk) noticeHeldKeys() {
	for key := range ebiten.KeyMax + 1 {
		if d.stage.KeyDown(key) {
			d.use(keys)
		}
	}
	for id := range d.stage.Gamepads() {
		for button := range ebiten.StandardGamepadButtonMax + 1 {
			if d.stage.GamepadButtonDown(id, button) {
				d.use(keys)
			}
		}
	}
}

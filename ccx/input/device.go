package input

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"
)

// Device is what a player holds.
type Device int

// The devices other than gamepads, for which see [Gamepad].
const (
	// AnyDevice stands for every device that no other player has.
	AnyDevice Device = iota
	// NoDevice is for a player who has yet to join.
	NoDevice
	// Keyboard includes the mouse.
	Keyboard
	// TouchScreen is fingers. A [Button] or [Stick] works for its player whatever the device.
	TouchScreen

	firstGamepad
)

// Gamepad returns the device of a gamepad. They are numbered from 0, and one that is plugged in takes the lowest free number.
func Gamepad(id ebiten.GamepadID) Device { return firstGamepad + Device(id) }

func (d Device) isGamepad() bool { return d >= firstGamepad }

func (d Device) gamepad() ebiten.GamepadID { return ebiten.GamepadID(d - firstGamepad) }

// String returns the device as it is written in code, such as "Keyboard" or "Gamepad(0)".
func (d Device) String() string {
	if d < AnyDevice || d.isGamepad() {
		return fmt.Sprintf("Gamepad(%d)", d.gamepad())
	}
	return [...]string{"AnyDevice", "NoDevice", "Keyboard", "TouchScreen"}[d]
}

// Device returns the device that works the player's actions.
func (p *Player) Device() Device { return p.running().device }

// SetDevice gives the player another device. What is held on it does nothing until it is pressed again.
func (p *Player) SetDevice(device Device) {
	old := p.running().device
	if device == old {
		return
	}
	p.device = device
	p.service.takePresses(func(on Device) bool { return on == old || p.hears(on) })
	if device != AnyDevice && device != NoDevice {
		p.use(device)
	}
}

// LastDevice returns the device that the player pressed something on last. Until then it is the player's own,
// or for AnyDevice the touch screen in a phone app and the keyboard elsewhere.
func (p *Player) LastDevice() Device { return p.running().last }

func (p *Player) hears(device Device) bool {
	if p.device != AnyDevice {
		return p.device == device
	}
	for _, other := range p.service.players {
		if other.device == device {
			return false
		}
	}
	return true
}

func (p *Player) use(device Device) {
	if device != p.last {
		p.last, p.changed = device, true
	}
}

func (s *Service) noteUse(device Device) {
	for _, p := range s.players {
		if p.hears(device) {
			p.use(device)
		}
	}
}

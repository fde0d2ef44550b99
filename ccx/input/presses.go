package input

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/host/stick"
)

// The Service hears each input twice: ahead of every other listener, and behind them all. What it hears only the first
// time was stopped on the way, and works no action until it is let go.
const ahead, behind = math.MinInt, math.MaxInt

// press is a control that is held. One that is let go stays to the end of the tick, with a value of 0.
type press struct {
	device  Device
	control Control
	value   float64
	down    bool
	taken   bool
	// hidden keeps what was pressed for a rebinding from the scene until it is let go, or a stick would go on to move the focus.
	hidden bool
}

// offer is the input that is on its way through the listeners.
type offer struct {
	press *press // nil unless the actions are to have it if no listener stops it
	began bool   // it took the control down
	// isClick says that the left mouse button has passed the mouse's listeners, and has yet to pass as a touch.
	isClick bool
}

func (s *Service) listen() {
	s.stage.OnKey(ahead, s.noticeKey)
	s.stage.OnMouse(ahead, s.noticeMouse)
	s.stage.OnGamepad(ahead, s.noticeGamepad)
	s.stage.OnTouch(ahead, event.TouchHandler{Swallow: true, Began: s.noticeTouch})

	s.stage.OnKey(behind, func(event.Key) { s.accept() })
	s.stage.OnGamepad(behind, func(event.Gamepad) { s.accept() })
	s.stage.OnMouse(behind, func(m event.Mouse) {
		if isClick(m) {
			s.offer.isClick = true
		} else {
			s.accept()
		}
	})
	s.stage.OnTouch(behind, event.TouchHandler{Began: func(t event.Touch) bool {
		if t.ID == event.MouseTouchID && s.offer.isClick {
			s.accept()
		}
		return false
	}})
}

func isClick(m event.Mouse) bool {
	return m.Kind == event.MouseDown && m.Button == ebiten.MouseButtonLeft
}

func valueOf(down bool) float64 {
	if down {
		return 1
	}
	return 0
}

func (s *Service) noticeKey(k event.Key) {
	s.offer = offer{}
	if s.notice(Keyboard, Key(k.Code), valueOf(k.Down)) {
		k.Stop()
	}
}

func (s *Service) noticeMouse(m event.Mouse) {
	s.offer = offer{}
	stop := false
	switch {
	case m.Kind == event.MouseWheel && m.Wheel != geom.Vec2{}:
		turn := wheelControl(m.Wheel)
		s.notice(Keyboard, turn, 0)
		stop = s.notice(Keyboard, turn, 1)
	case (m.Kind == event.MouseDown || m.Kind == event.MouseUp) && m.Button >= 0 && m.Button <= ebiten.MouseButtonMax:
		stop = s.notice(Keyboard, mouseControl(m.Button), valueOf(m.Kind == event.MouseDown))
	}
	// A widget swallows the touch of a click, and has no listener for the other buttons or the wheel.
	if s.offer.press != nil && !isClick(m) && !s.stage.InputBlocked() && s.director.PointerOver() {
		s.offer = offer{}
	}
	s.swallowsClick = stop && isClick(m)
	if stop {
		m.Stop()
	}
}

func wheelControl(wheel geom.Vec2) Control {
	switch upright := math.Abs(wheel.Y) >= math.Abs(wheel.X); {
	case upright && wheel.Y > 0:
		return WheelUp
	case upright:
		return WheelDown
	case wheel.X > 0:
		return WheelLeft
	}
	return WheelRight
}

func (s *Service) noticeGamepad(g event.Gamepad) {
	s.offer = offer{}
	stop := false
	switch device := Gamepad(g.ID); {
	case (g.Kind == event.GamepadDown || g.Kind == event.GamepadUp) && g.Button >= 0 && g.Button <= ebiten.StandardGamepadButtonMax:
		stop = s.notice(device, padControl(g.Button), valueOf(g.Kind == event.GamepadDown))
	case g.Kind == event.GamepadAxis && g.Axis >= 0 && g.Axis <= ebiten.StandardGamepadAxisMax:
		away, towards := stickControls(g.Axis)
		if g.Value < 0 {
			away, towards = towards, away
		}
		s.notice(device, away, 0)
		stop = s.notice(device, towards, math.Abs(g.Value))
	}
	if stop {
		g.Stop()
	}
}

// noticeTouch swallows only a touch that ends a rebinding.
func (s *Service) noticeTouch(t event.Touch) bool {
	if t.ID == event.MouseTouchID {
		return s.swallowsClick
	}
	s.noteUse(TouchScreen)
	wasRebinding := s.rebinding != nil
	s.cancelRebinding()
	return wasRebinding
}

// notice records the new value of a control, and reports whether to keep it from the scene.
func (s *Service) notice(device Device, c Control, value float64) (stop bool) {
	p := s.find(device, c)
	if value == 0 {
		if p != nil {
			p.set(0)
			s.refresh()
		}
		return false
	}
	if p == nil {
		p = s.add(device, c)
	}
	// A worn stick never gets back to 0.
	wasAtRest := p.value == 0 || c.isStick() && p.value <= s.deadZone()
	wasDown, wasTaken := p.down, p.taken && !wasAtRest
	p.hidden = p.hidden && !wasAtRest || s.rebinding != nil
	p.set(value)
	p.taken = true
	began := p.down && !wasDown
	if began {
		s.noteUse(device)
	}
	if s.rebinding != nil && began {
		s.rebinding.hear(device, c)
	}
	if !wasTaken && !p.hidden {
		s.offer = offer{press: p, began: began}
	}
	return p.hidden
}

func (p *press) set(value float64) {
	p.value = value
	if p.control.isStick() {
		p.down = stick.IsDown(p.down, value)
	} else {
		p.down = value > 0
	}
}

// accept gives the actions an input that no listener stopped.
func (s *Service) accept() {
	o := s.offer
	s.offer = offer{}
	if o.press == nil || s.isSuspended() {
		return
	}
	o.press.taken = false
	for _, p := range s.players {
		for _, a := range p.actions {
			if o.began && a.hears(o.press) {
				a.begin()
			}
		}
	}
	s.refresh()
}

func (s *Service) find(device Device, c Control) *press {
	for _, p := range s.presses {
		if p.device == device && p.control == c {
			return p
		}
	}
	return nil
}

func (s *Service) add(device Device, c Control) *press {
	p := s.spare.Get()
	*p = press{device: device, control: c}
	s.presses = append(s.presses, p)
	return p
}

// takePresses keeps what is held on some devices from the actions, until it is pressed again.
func (s *Service) takePresses(on func(Device) bool) {
	for _, p := range s.presses {
		p.taken = p.taken || on(p.device)
	}
	if p := s.offer.press; p != nil && on(p.device) {
		s.offer = offer{}
	}
}

// pollPresses catches up with what listeners do not hear: the travel of triggers, and all that happened during a transition.
func (s *Service) pollPresses() {
	blocked := s.stage.InputBlocked()
	if s.wasBlocked && !blocked {
		s.adoptPresses()
	}
	s.wasBlocked, s.offer = blocked, offer{}
	s.presses = slices.DeleteFunc(s.presses, func(p *press) bool {
		if p.value > 0 && (!blocked || p.control.isWheel()) {
			p.set(s.poll(p.device, p.control))
		}
		if p.value == 0 {
			s.spare.Put(p)
		}
		return p.value == 0
	})
}

// adoptPresses lets a key that went down during a transition count as held in the new scene.
func (s *Service) adoptPresses() {
	adopt := func(device Device, first, last Control) {
		for c := first; c <= last; c++ {
			if value := s.poll(device, c); value > 0 && s.find(device, c) == nil {
				s.add(device, c).set(value)
			}
		}
	}
	adopt(Keyboard, MouseLeft, MouseForward)
	for key := range ebiten.KeyMax + 1 {
		if key != ebiten.KeyShift && key != ebiten.KeyControl && key != ebiten.KeyAlt && key != ebiten.KeyMeta {
			adopt(Keyboard, Key(key), Key(key))
		}
	}
	for id := range s.stage.Gamepads() {
		adopt(Gamepad(id), PadA, RightStickUp)
	}
}

func (s *Service) poll(device Device, c Control) float64 {
	switch {
	case c.isKey():
		return valueOf(s.stage.KeyDown(c.key()))
	case c.isStick():
		axis, sign := c.axis()
		return max(sign*s.stage.GamepadAxis(device.gamepad(), axis), 0)
	case c.isGamepad():
		return s.stage.GamepadButtonValue(device.gamepad(), c.padButton())
	case c.isWheel():
		return 0
	}
	return valueOf(s.stage.MouseButtonDown(c.mouseButton()))
}

func (s *Service) levelOfPress(p *press) level {
	if !p.control.isStick() {
		return level{p.down, p.value, p.value}
	}
	axis, _ := p.control.axis()
	across := s.stage.GamepadAxis(p.device.gamepad(), axis^1) // a stick's two axes are neighbours
	return stickLevel(p.down, p.value, across, s.deadZone())
}

package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/host/stick"
)

const (
	repeatDelay    = 0.4
	repeatInterval = 0.07
)

// heldKey is the press that repeats.
type heldKey struct {
	active bool
	key    ebiten.Key
	pad    event.Gamepad // what stands for the key, if its Kind is not zero
	wait   float64
}

func arrow(key ebiten.Key) geom.Vec2 {
	switch key {
	case ebiten.KeyArrowLeft:
		return geom.V(-1, 0)
	case ebiten.KeyArrowRight:
		return geom.V(1, 0)
	case ebiten.KeyArrowUp:
		return geom.V(0, 1)
	case ebiten.KeyArrowDown:
		return geom.V(0, -1)
	}
	return geom.Vec2{}
}

func isEnter(key ebiten.Key) bool { return key == ebiten.KeyEnter || key == ebiten.KeyNumpadEnter }

func isConfirm(key ebiten.Key) bool { return isEnter(key) || key == ebiten.KeySpace }

// keyOf returns the key that a gamepad event stands for.
func keyOf(g event.Gamepad) (ebiten.Key, bool) {
	if g.Kind == event.GamepadDown {
		switch g.Button {
		case ebiten.StandardGamepadButtonLeftLeft:
			return ebiten.KeyArrowLeft, true
		case ebiten.StandardGamepadButtonLeftRight:
			return ebiten.KeyArrowRight, true
		case ebiten.StandardGamepadButtonLeftTop:
			return ebiten.KeyArrowUp, true
		case ebiten.StandardGamepadButtonLeftBottom:
			return ebiten.KeyArrowDown, true
		case ebiten.StandardGamepadButtonRightBottom:
			return ebiten.KeyEnter, true
		case ebiten.StandardGamepadButtonRightRight:
			return ebiten.KeyEscape, true
		}
	}
	level, upright := g.Axis == ebiten.StandardGamepadAxisLeftStickHorizontal, g.Axis == ebiten.StandardGamepadAxisLeftStickVertical
	switch {
	case g.Kind != event.GamepadAxis:
	case level && g.Value < -stick.Press:
		return ebiten.KeyArrowLeft, true
	case level && g.Value > stick.Press:
		return ebiten.KeyArrowRight, true
	case upright && g.Value > stick.Press:
		return ebiten.KeyArrowUp, true
	case upright && g.Value < -stick.Press:
		return ebiten.KeyArrowDown, true
	}
	return 0, false
}

func (s *stageState) hearKey(k event.Key) {
	if k.Down && s.begin(heldKey{key: k.Code}) {
		k.Stop()
	}
}

func (s *stageState) hearGamepad(g event.Gamepad) {
	key, ok := keyOf(g)
	leaning := g.Kind == event.GamepadAxis && s.held.pad.Kind == event.GamepadAxis && s.stillHeld()
	if ok && (leaning || s.begin(heldKey{key: key, pad: g})) {
		g.Stop()
	}
}

func (s *stageState) begin(h heldKey) bool {
	h.wait = repeatDelay
	h.active = arrow(h.key) != geom.Vec2{} || h.key == ebiten.KeyTab || h.key == ebiten.KeyBackspace || h.key == ebiten.KeyDelete
	s.held = h
	return s.press(h.key)
}

func (s *stageState) press(key ebiten.Key) bool {
	w := s.focused
	if w == nil || !w.keepsFocus() {
		return false
	}
	// This comes first, since the widget's callback may scroll elsewhere.
	wasFollowing := s.following
	s.following = true
	if w.available() && w.press(key) {
		return true
	}
	s.following = s.following && wasFollowing
	return key == ebiten.KeyTab && s.tab() || arrow(key) != geom.Vec2{} && s.steer(key)
}

func (s *stageState) stillHeld() bool {
	switch h := &s.held; {
	case !h.active:
		return false
	case h.pad.Kind == event.GamepadAxis:
		lean := s.stage.GamepadAxis(h.pad.ID, h.pad.Axis)
		return h.pad.Value > 0 && lean > stick.Release || h.pad.Value < 0 && lean < -stick.Release
	case h.pad.Kind == event.GamepadDown:
		return s.stage.GamepadButtonDown(h.pad.ID, h.pad.Button)
	}
	return s.stage.KeyDown(s.held.key)
}

func (s *stageState) repeat(dt float64) {
	h := &s.held
	if h.active = s.stillHeld(); !h.active {
		return
	}
	if h.wait -= dt; h.wait < 0 {
		h.wait = repeatInterval
		s.press(h.key)
	}
}

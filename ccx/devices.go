package ccx

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
)

const (
	// stickDeadZone and stickSteps keep a resting stick from making events with its noise.
	stickDeadZone = 0.12
	stickSteps    = 64
)

// deviceInput turns Ebitengine's polled state into changes.
type deviceInput struct {
	out      []event.Input
	keysDown [ebiten.KeyMax + 1]bool
	keys     []ebiten.Key
	buttons  [ebiten.MouseButtonMax + 1]bool
	cursor   geom.Vec2
	touches  []event.Input
	touchIDs []ebiten.TouchID
	pads     []padState
	padIDs   []ebiten.GamepadID
}

type padState struct {
	id      ebiten.GamepadID
	buttons [ebiten.StandardGamepadButtonMax + 1]bool
	pulls   [ebiten.StandardGamepadButtonMax + 1]float64 // of the triggers
	axes    [ebiten.StandardGamepadAxisMax + 1]float64
}

// AppendInput implements InputSource.
func (s *deviceInput) AppendInput(inputs []event.Input) []event.Input {
	s.out = inputs
	s.pollKeys()
	s.pollMouse()
	s.pollTouches()
	s.pollGamepads()
	return s.out
}

// edges reports a button's changes in one tick, in which it may have gone both ways. The up kind follows the down kind.
func (s *deviceInput) edges(down *bool, pressed, released, held bool, press event.Input) {
	release := press
	release.Kind++
	if *down && released {
		s.out, *down = append(s.out, release), false
	}
	if !*down && pressed {
		s.out, *down = append(s.out, press), true
	}
	if *down && !held {
		s.out, *down = append(s.out, release), false
	}
}

func (s *deviceInput) pollKeys() {
	s.keys = inpututil.AppendJustReleasedKeys(inpututil.AppendJustPressedKeys(s.keys[:0]))
	for key, down := range &s.keysDown {
		// A release is missed if the host skipped the tick that had it.
		if down {
			s.keys = append(s.keys, ebiten.Key(key))
		}
	}
	// Modifiers go down first, so that a shortcut pressed within one tick is seen as one.
	slices.SortFunc(s.keys, func(a, b ebiten.Key) int { return keyRank(a) - keyRank(b) })
	for _, key := range slices.Compact(s.keys) {
		if key == ebiten.KeyAlt || key == ebiten.KeyControl || key == ebiten.KeyShift || key == ebiten.KeyMeta {
			continue
		}
		s.edges(&s.keysDown[key], inpututil.IsKeyJustPressed(key), inpututil.IsKeyJustReleased(key), inpututil.KeyPressDuration(key) > 0,
			event.Input{Kind: event.InputKeyDown, Key: key})
	}
}

func keyRank(key ebiten.Key) int {
	switch key {
	case ebiten.KeyAltLeft, ebiten.KeyAltRight, ebiten.KeyControlLeft, ebiten.KeyControlRight,
		ebiten.KeyShiftLeft, ebiten.KeyShiftRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight:
		return int(key - ebiten.KeyMax - 1)
	}
	return int(key)
}

func (s *deviceInput) pollMouse() {
	if cursor := geom.V(ebiten.CursorPositionF()); cursor != s.cursor && cursor.IsFinite() {
		s.cursor = cursor
		s.out = append(s.out, event.Input{Kind: event.InputMouseMove, Position: cursor})
	}
	for button := range ebiten.MouseButtonMax + 1 {
		s.edges(&s.buttons[button], inpututil.IsMouseButtonJustPressed(button), inpututil.IsMouseButtonJustReleased(button),
			inpututil.MouseButtonPressDuration(button) > 0, event.Input{Kind: event.InputMouseDown, MouseButton: button, Position: s.cursor})
	}
	if wheel := geom.V(ebiten.Wheel()); wheel != (geom.Vec2{}) {
		s.out = append(s.out, event.Input{Kind: event.InputMouseWheel, Wheel: wheel, Position: s.cursor})
	}
}

func (s *deviceInput) pollTouches() {
	s.touchIDs = ebiten.AppendTouchIDs(s.touchIDs[:0])
	slices.Sort(s.touchIDs)
	s.touches = slices.DeleteFunc(s.touches, func(t event.Input) bool {
		lifted := !slices.Contains(s.touchIDs, ebiten.TouchID(t.ID))
		if lifted {
			t.Kind = event.InputTouchEnded
			s.out = append(s.out, t)
		}
		return lifted
	})
	for i := range s.touches {
		t := &s.touches[i]
		if at := geom.V(ebiten.TouchPositionF(ebiten.TouchID(t.ID))); at != t.Position {
			t.Kind, t.Position = event.InputTouchMoved, at
			s.out = append(s.out, *t)
		}
	}
	for _, id := range s.touchIDs {
		if !slices.ContainsFunc(s.touches, func(t event.Input) bool { return t.ID == int(id) }) {
			t := event.Input{Kind: event.InputTouchBegan, ID: int(id), Position: geom.V(ebiten.TouchPositionF(id))}
			s.touches, s.out = append(s.touches, t), append(s.out, t)
		}
	}
}

func (s *deviceInput) pollGamepads() {
	s.padIDs = ebiten.AppendGamepadIDs(s.padIDs[:0])
	s.pads = slices.DeleteFunc(s.pads, func(p padState) bool {
		gone := !slices.Contains(s.padIDs, p.id)
		if gone {
			s.out = append(s.out, event.Input{Kind: event.InputGamepadDisconnected, ID: int(p.id)})
		}
		return gone
	})
	for _, id := range s.padIDs {
		if !slices.ContainsFunc(s.pads, func(p padState) bool { return p.id == id }) {
			s.pads = append(s.pads, padState{id: id})
			s.out = append(s.out, event.Input{Kind: event.InputGamepadConnected, ID: int(id)})
		}
	}
	for i := range s.pads {
		s.pollGamepad(&s.pads[i])
	}
}

func (s *deviceInput) pollGamepad(p *padState) {
	for button := range ebiten.StandardGamepadButtonMax + 1 {
		held := ebiten.IsStandardGamepadButtonPressed(p.id, button)
		press := event.Input{Kind: event.InputGamepadDown, ID: int(p.id), GamepadButton: button}
		if held && (button == ebiten.StandardGamepadButtonFrontBottomLeft || button == ebiten.StandardGamepadButtonFrontBottomRight) {
			press.Value = roundToSteps(ebiten.StandardGamepadButtonValue(p.id, button))
			if p.buttons[button] && press.Value != p.pulls[button] {
				s.out = append(s.out, press)
			}
			p.pulls[button] = press.Value
		}
		s.edges(&p.buttons[button], held, false, held, press)
	}
	s.pollStick(p, ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical)
	s.pollStick(p, ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical)
}

func roundToSteps(value float64) float64 { return math.Round(value*stickSteps) / stickSteps }

// pollStick has a round dead zone, since one for each axis would pull a stick that is pushed near an axis onto it.
func (s *deviceInput) pollStick(p *padState, level, upright ebiten.StandardGamepadAxis) {
	lean := geom.V(roundToSteps(ebiten.StandardGamepadAxisValue(p.id, level)), -roundToSteps(ebiten.StandardGamepadAxisValue(p.id, upright)))
	if lean.Length() < stickDeadZone {
		lean = geom.Vec2{}
	}
	s.moveAxis(p, level, lean.X)
	s.moveAxis(p, upright, lean.Y)
}

func (s *deviceInput) moveAxis(p *padState, axis ebiten.StandardGamepadAxis, value float64) {
	if value != p.axes[axis] {
		p.axes[axis] = value
		s.out = append(s.out, event.Input{Kind: event.InputGamepadAxis, ID: int(p.id), GamepadAxis: axis, Value: value})
	}
}

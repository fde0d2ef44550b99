package ui_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

func (s *screen) consumes(in event.Input) bool {
	s.Director().Inject(in)
	s.Step(1)
	return s.Director().Consumed().Pointer
}

func TestWheelAndEveryButtonAreConsumedOverAWidget(t *testing.T) {
	room := geom.Size{W: 80, H: 80}
	for name, build := range map[string]func() scene.Noder{
		"button": func() scene.Noder { return ui.NewButton("A", nil) },
		"panel":  func() scene.Noder { return ui.NewPanel(block(20, 20)) },
		"slider": func() scene.Noder { return ui.NewSlider(0, nil) },
		"field":  func() scene.Noder { return ui.NewTextField(ui.TextFieldOptions{}) },
		"view":   func() scene.Noder { return ui.NewScrollView(room, block(10, 10)) },
		"disabled": func() scene.Noder {
			b := ui.NewButton("A", nil)
			b.SetEnabled(false)
			return b
		},
		"a game's own": func() scene.Noder {
			n := scene.NewColorRect(room, red)
			n.OnTouch(event.TouchHandler{HitTest: true, Opaque: true, Began: func(event.Touch) bool { return false }})
			return n
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScreen(t)
			put(s, middle, build())
			for at, over := range map[geom.Vec2]bool{middle: true, geom.V(10, 10): false} {
				equal(t, "a move being consumed", s.consumes(event.Input{Kind: event.InputMouseMove, Position: at}), false)
				equal(t, "being over it", s.Director().PointerOver(), over)
				equal(t, "the wheel", s.consumes(event.Input{Kind: event.InputMouseWheel, Position: at, Wheel: geom.V(0, 1)}), over)
				for button := range ebiten.MouseButtonMax + 1 {
					equal(t, "a press", s.consumes(event.Input{Kind: event.InputMouseDown, Position: at, MouseButton: button}), over)
					equal(t, "its release", s.consumes(event.Input{Kind: event.InputMouseUp, Position: at, MouseButton: button}), over)
				}
				equal(t, "a finger", s.consumes(event.Input{Kind: event.InputTouchBegan, Position: at}), over)
				equal(t, "its lift", s.consumes(event.Input{Kind: event.InputTouchEnded, Position: at}), over)
			}
		})
	}
}

func TestHostKeepsAPressThatBeganBesideAWidget(t *testing.T) {
	s := newScreen(t)
	put(s, middle, s.button("A"))
	s.consumes(event.Input{Kind: event.InputMouseDown, Position: geom.V(5, 5), MouseButton: ebiten.MouseButtonRight})
	equal(t, "the release", s.consumes(event.Input{Kind: event.InputMouseUp, Position: middle, MouseButton: ebiten.MouseButtonRight}), false)
}

func TestPointerIsNotOverWhatIsHiddenOrAMerePicture(t *testing.T) {
	s := newScreen(t)
	b := put(s, middle, s.button("A"))
	s.MoveMouse(middle)
	b.SetVisible(false)
	equal(t, "over a hidden button", s.Director().PointerOver(), false)
	b.SetVisible(true)
	b.SetInteractive(false)
	equal(t, "over a picture", s.Director().PointerOver(), false)
	s.TapAt(middle)
	s.heard("")
	b.SetInteractive(true)
	s.TapAt(middle)
	s.heard("A")
	s.MoveMouse(geom.V(5, 5))
	s.root.AddChild(ui.NewDialog(ui.DialogOptions{Title: "Hello"}))
	equal(t, "over a dialog's shade", s.Director().PointerOver(), true)
}

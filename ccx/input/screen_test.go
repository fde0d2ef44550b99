package input_test

import (
	"image/color"
	"testing"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/input"
	"github.com/ccx-go/engine/ccx/ui"
)

var stickAt, buttonAt = geom.V(100, 100), geom.V(300, 100)

func (g *game) addPad() (*input.Stick, *input.Button) {
	stick := input.NewStick("move", nil, nil)
	stick.SetContentSize(geom.Size{W: 150, H: 150}) // the knob goes 50 from the centre
	return put(g, stickAt, stick), put(g, buttonAt, input.NewButton("jump", nil, nil))
}

func TestOneThumbSteersWhileAnotherJumps(t *testing.T) {
	g := start(t)
	g.addPad()
	g.TouchDown(0, stickAt)
	g.TouchMove(0, stickAt.Add(geom.V(30, 0)))
	near(t, "the axis", g.controls.Axis("walk"), 0.5)
	g.TouchMove(0, stickAt.Add(geom.V(120, 50)))
	near(t, "the vector's y", g.controls.Vector("move").Y, 5.0/13)

	g.TouchDown(1, buttonAt)
	g.TouchDown(2, buttonAt)
	g.TouchDown(3, stickAt.Add(geom.V(-50, 0)))
	g.TouchUp(3, stickAt)
	g.TouchUp(1, buttonAt)
	g.heard("+right +jump")
	g.TouchCancel(2)
	g.TouchUp(0, stickAt)
	g.heard("-jump -right")
	equal(t, "the device", g.controls.LastDevice(), input.TouchScreen)
}

func TestAControlOnTheScreenLetsGoWhenItGoes(t *testing.T) {
	for name, remove := range map[string]func(*game, *input.Stick, *input.Button){
		"removed": func(_ *game, s *input.Stick, b *input.Button) { s.RemoveFromParent(); b.RemoveFromParent() },
		"hidden":  func(_ *game, s *input.Stick, b *input.Button) { s.SetVisible(false); b.SetVisible(false) },
		"paused":  func(g *game, _ *input.Stick, _ *input.Button) { g.root.PauseTree() },
		"blocked": func(g *game, _ *input.Stick, _ *input.Button) { g.root.AddChild(ui.NewDialog(ui.DialogOptions{})) },
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t)
			stick, button := g.addPad()
			g.TouchDown(0, stickAt.Add(geom.V(-50, 0)))
			g.TouchDown(1, buttonAt)
			remove(g, stick, button)
			g.Step(2)
			g.heard("+left +jump -left -jump")
		})
	}
}

func TestAButtonWorksForItsPlayerAndForOnDown(t *testing.T) {
	controls := newControls()
	controls.Players = []input.PlayerOptions{{}, {Device: input.NoDevice}}
	g := startIn(t, "", controls)
	_, button := g.addPad()
	button.SetPlayer(1)
	g.TouchDown(0, buttonAt)
	equal(t, "the second player's jump", controls.PlayerAt(1).Down("jump"), true)
	g.TouchUp(0, buttonAt)
	button.SetPlayer(0)
	controls.OnDown(g.root, "jump", button.RemoveFromParent)
	g.Tap(button)
	g.heard("")
	equal(t, "the button runs", button.Running(), false)
}

func TestTheKnobIsDrawnUnderTheThumb(t *testing.T) {
	g := start(t)
	g.addPad()
	g.TouchDown(0, stickAt.Add(geom.V(50, 0)))
	frame := g.Frame()
	for x, want := range map[int]uint8{10: 0, 60: 64, 150: 159, 300: 64} { // white at 25%, and at 50% over that
		if got := color.GrayModel.Convert(frame.At(x, 300)).(color.Gray).Y; got+1 < want || got > want+1 {
			t.Errorf("the grey at x = %d is %d, want %d", x, got, want)
		}
	}
}

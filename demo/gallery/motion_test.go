package gallery

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/geom"
)

func TestEveryTransitionCardGoesThereAndBack(t *testing.T) {
	g := open(t, "Transitions")
	d := g.Director()
	home := d.RunningScene()
	for range 20 {
		g.Press(ebiten.KeyEnter)
		if g.Advance(0.5); !d.InTransition() || d.SceneDepth() != 2 {
			t.Fatal("Enter started no transition")
		}
		g.Within(3, func() bool { return d.RunningScene() == home && !d.InTransition() })
		g.Press(ebiten.KeyRight)
	}
}

func TestEveryInputCardAnswers(t *testing.T) {
	g := open(t, "Input")
	at := func(card string) geom.Vec2 { return g.Find(card + "/gem").AsNode().ConvertToWorldSpace(geom.V(24, 24)) }
	for _, c := range []struct {
		do   func()
		want string
	}{
		{func() { g.TapAt(at("Tap")) }, "Tapped"},
		{func() { g.TapAt(at("Double tap")); g.TapAt(at("Double tap")) }, "Tapped twice"},
		{func() { g.Hold(g.Find("Long press"), 0.6) }, "Pressed long"},
		{func() { g.Drag(at("Drag the gem"), geom.V(300, 100), 0.2) }, "Dragged to 300, 100"},
		{func() { g.Drag(at("Swipe"), at("Swipe").Add(geom.V(0, 60)), 0.1) }, "Swiped up"},
		{func() { g.Pinch(at("Pinch and turn"), 40, 60, 0.2) }, "Pinched to 1.5"},
		{func() { g.MoveMouse(at("Hover (a round hit area)")) }, "The mouse entered"},
		{func() { g.MoveMouse(at("Wheel")); g.ScrollAt(at("Wheel"), geom.V(0, 2)) }, "Scrolled to 1.2"},
		{func() { g.Press(ebiten.KeyQ) }, "Key Q"},
		{func() { g.Tilt(0, -1, 0) }, "Tilt 0.0, -1.0, 0.0"},
	} {
		if c.do(); !g.HasText(c.want) {
			t.Errorf("the page does not say %q", c.want)
		}
	}
}

package demo

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/input"
	"github.com/ccx-go/engine/ccx/scene"
)

// expectLegend checks the controls that are named on the screen. None means the touch controls instead.
func (p player) expectLegend(when, want string) {
	p.t.Helper()
	var entries []string
	if p.Step(1); p.shows("legend") {
		for n := range p.Find("legend").AsNode().Children() {
			entries = append(entries, strings.ReplaceAll(n.(*scene.Label).Text(), "\n", ": "))
		}
	}
	if got := strings.Join(entries, ", "); got != want {
		p.t.Errorf("%s: the legend is %q, want %q", when, got, want)
	}
	if p.screen() != "loading" && p.shows("run") != (want == "") {
		p.t.Errorf("%s: the touch controls show: %v", when, p.shows("run"))
	}
	p.expectAllOnScreen(when)
}

func TestLegendNamesTheControlsOfTheDeviceUsedLast(t *testing.T) {
	const (
		keys    = "Left / Right: run, Space: jump, X: throw fire, Escape: pause"
		buttons = "LS left / LS right: run, A: jump, X: throw fire, Start: pause"
	)
	p := start(t)
	p.Resize(360, 360)
	pad := p.ConnectGamepad()
	p.Press(ebiten.KeyEnter)
	p.Advance(1)
	p.expectLegend("while loading", keys)
	p.TapAt(geom.V(180, 180))
	p.expectLegend("after a touch while loading", "")
	l := p.awaitLevel()
	p.expectLegend("in the level", "")
	pad.Press(padJump)
	p.expectLegend("after a button", buttons)
	p.Press(ebiten.KeyP)
	p.expectLegend("when paused by a key", keys)
	pad.Press(ebiten.StandardGamepadButtonLeftBottom)
	p.expectLegend("after a button in the pause", buttons)
	p.tap("Resume")
	p.expectLegend("after a touch in the pause", "")

	l.game.controls.SetBindings("jump", input.Key(ebiten.KeyK))
	p.Press(ebiten.KeyK)
	p.expectLegend("after rebinding", strings.Replace(keys, "Space", "K", 1))
}

func TestEveryControlDoesItsJob(t *testing.T) {
	p, l := startLevel(t)
	pad := p.ConnectGamepad()
	key := func(k ebiten.Key) func() { return func() { p.Press(k) } }
	button := func(b ebiten.StandardGamepadButton) func() { return func() { pad.Press(b) } }
	lean := func(by float64) func() {
		return func() {
			pad.MoveAxis(ebiten.StandardGamepadAxisLeftStickHorizontal, by)
			pad.MoveAxis(ebiten.StandardGamepadAxisLeftStickHorizontal, 0)
		}
	}
	for want, presses := range map[string][]func(){
		"left":  {key(ebiten.KeyLeft), key(ebiten.KeyA), button(ebiten.StandardGamepadButtonLeftLeft), lean(-0.4)},
		"right": {key(ebiten.KeyRight), key(ebiten.KeyD), button(ebiten.StandardGamepadButtonLeftRight), lean(0.4)},
		"jump":  {key(ebiten.KeySpace), key(ebiten.KeyUp), key(ebiten.KeyW), key(ebiten.KeyZ), button(padJump)},
		"throw": {key(ebiten.KeyX), key(ebiten.KeyJ), button(padThrow), button(padBack)},
		"":      {lean(0.25)},
	} {
		for i, press := range presses {
			p.Advance(1)
			from := l.hero.Position()
			press()
			got, moved := "", l.hero.Position().Sub(from)
			switch {
			case moved.X < -0.1:
				got = "left"
			case moved.X > 0.1:
				got = "right"
			case moved.Y > 1:
				got = "jump"
			case len(ccxtest.FindAll[*fireball](p.Game, "")) > 0:
				got = "throw"
			}
			if got != want {
				t.Errorf("control %d for %q did %q", i, want, got)
			}
		}
	}
}

func TestPauseHoldsAJumpAndOutlastsTheSettings(t *testing.T) {
	p, l := startLevel(t)
	p.KeyDown(ebiten.KeyRight)
	p.KeyDown(ebiten.KeyZ)
	p.Step(8)
	p.Press(ebiten.KeyP)
	before := l.hero.Position()
	p.Press(ebiten.KeyDown)
	p.Press(ebiten.KeyEnter)
	if !p.HasText("Shake") {
		t.Fatal("the settings did not open")
	}
	p.Press(ebiten.KeyEscape)
	p.expectScene("pause")
	if p.Advance(1); p.HasText("Shake") || l.hero.Position() != before {
		t.Fatalf("the settings are open: %v; the fox went from %v to %v", p.HasText("Shake"), before, l.hero.Position())
	}
	p.Press(ebiten.KeyP)
	if p.Step(12); l.hero.PositionY() < ground+3*tile || l.hero.body.Velocity().X != runSpeed {
		t.Errorf("with the keys still held, the fox is at %v with a velocity of %v", l.hero.Position(), l.hero.body.Velocity())
	}
}

func TestLeavingTheGameAsALevelFadesInPausesIt(t *testing.T) {
	for _, ticks := range []int{0, 5, 30} {
		p := start(t)
		p.Press(ebiten.KeyEnter)
		p.Advance(1)
		p.awaitFiles()
		p.Until(p.Director().InTransition)
		p.Step(ticks)
		p.EnterBackground()
		p.EnterForeground()
		p.Advance(1)
		p.expectScene("pause")
		p.Press(ebiten.KeyEnter)
		p.expectScene("level")
	}
}

package input_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/input"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/store"
	"github.com/ccx-go/engine/ccx/ui"
)

func (g *game) rebind(action string) {
	g.controls.Rebind(g.root, action, func(r input.RebindResult) { g.say(fmt.Sprint(r.Control, r.Swapped))() })
}

func TestRebindingFromAButtonTakesTheNextPress(t *testing.T) {
	g := start(t)
	put(g, middle, ui.NewMenu(ui.NewButton("Jump", func() { g.rebind("jump") })))
	g.Press(ebiten.KeyEnter)
	g.KeyDown(ebiten.KeyJ)
	g.Step(2)
	g.heard("KeyJ []")
	g.KeyUp(ebiten.KeyJ)
	g.Press(ebiten.KeyJ)
	g.heard("+jump -jump")
	g.Press(ebiten.KeyEnter)
	g.Press(ebiten.KeyEnter)
	g.Press(ebiten.KeyK)
	g.heard("KeyEnter []")
	g.bound("jump", "[KeyEnter PadA]")
}

func TestARebindingReplacesOneControlOfItsKind(t *testing.T) {
	g := start(t)
	pad := g.ConnectGamepad()
	g.rebind("left")
	g.Press(ebiten.KeyQ)
	g.rebind("left")
	pad.MoveAxis(ebiten.StandardGamepadAxisRightStickHorizontal, -0.3)
	pad.MoveAxis(ebiten.StandardGamepadAxisRightStickHorizontal, -0.9)
	g.bound("left", "[KeyQ KeyA RightStickLeft PadLeft]")
	g.rebind("left")
	pad.Press(padB)
	g.rebind("left")
	g.Press(ebiten.KeyA)
	g.bound("left", "[KeyA KeyQ PadB RightStickLeft]")
	equal(t, "the name", g.controls.Name("left"), "A")
	g.controls.ResetBindings()
	g.bound("left", "[KeyArrowLeft KeyA PadLeft LeftStickLeft]")
	equal(t, "the keys in the save", len(g.saves.Keys()), 0)
}

func TestAConflictSwapsTheControls(t *testing.T) {
	controls := newControls()
	controls.Actions["talk"] = []input.Control{input.Key(space)}
	controls.Players = []input.PlayerOptions{{Device: input.Keyboard}, {Device: input.Gamepad(0)}}
	g := startIn(t, "", controls)
	g.rebind("jump")
	g.Press(ebiten.KeyControlLeft)
	g.heard("KeyControlLeft [fire]")
	g.bound("fire", "[KeySpace RightTrigger]")
	equal(t, "the other player's fire", controls.PlayerAt(1).Bindings("fire")[0], input.Key(ebiten.KeyControl))
	g.rebind("jump")
	g.Press(space)
	g.heard("KeySpace [fire]")
	g.bound("talk", "[KeySpace]")
}

func TestWhatCancelsARebindingReachesNothingElse(t *testing.T) {
	for name, cancel := range map[string]func(*game){
		"Escape":         func(g *game) { g.Press(ebiten.KeyEscape) },
		"Back":           func(g *game) { g.ConnectGamepad().Press(ebiten.StandardGamepadButtonCenterLeft) },
		"Android's back": func(g *game) { g.Back() },
		"a tap":          func(g *game) { g.TapAt(middle) },
		"a click":        func(g *game) { g.ClickAt(middle, ebiten.MouseButtonLeft) },
		"the background": func(g *game) { g.EnterBackground(); g.EnterForeground() },
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t)
			button := ui.NewButton("Jump", g.say("clicked"))
			dialog := put(g, middle, ui.NewDialog(ui.DialogOptions{Content: button, OnCancel: g.say("closed")}))
			g.controls.Rebind(button, "jump", func(r input.RebindResult) { g.say(r.Control.String())() })
			cancel(g)
			dialog.RemoveFromParent()
			g.Press(space)
			g.heard("none +jump -jump")
		})
	}
}

func TestAGameThatUsesTheMouseCanBindAClick(t *testing.T) {
	controls := newControls()
	controls.Actions["fire"] = []input.Control{input.MouseRight}
	g := startIn(t, "", controls)
	put(g, middle, ui.NewButton("Fire", g.say("clicked")))
	g.rebind("fire")
	g.ClickAt(middle, ebiten.MouseButtonLeft)
	g.heard("MouseLeft []")
}

func TestARebindingEndsWithItsNode(t *testing.T) {
	g := start(t)
	g.rebind("jump")
	g.Director().PushScene(scene.New())
	g.Step(1)
	g.Press(space)
	g.Director().PopScene()
	g.Step(1)
	g.Press(space)
	g.heard("+jump -jump +jump -jump")
}

func TestEveryControlOutlastsARestart(t *testing.T) {
	all := []input.Control{}
	for c := input.MouseLeft; c <= input.Key(ebiten.KeyMax); c++ {
		all = append(all, c)
	}
	dir := t.TempDir()
	g := startIn(t, dir, newControls())
	g.controls.SetBindings("jump", all...)
	g.controls.SetBindings("fire")
	g.Close()

	later := newControls()
	later.Actions["up"] = []input.Control{input.PadY}
	g = startIn(t, dir, later)
	equal(t, "the controls", fmt.Sprintf("%d", later.Bindings("jump")), fmt.Sprintf("%d", all))
	g.bound("fire", "[]")
	g.bound("up", "[PadY]")
}

func TestABadSavedBindingCostsNoOther(t *testing.T) {
	dir := t.TempDir()
	g := startIn(t, dir, newControls())
	_ = store.Set(g.saves, "ccx.input.0.jump", []string{"KeyJ", "Pedal", "KeyNope", ""})
	_ = store.Set(g.saves, "ccx.input.0.fire", map[string]int{"KeyF": 1})
	_ = store.Set(g.saves, "ccx.input.0.up", []string{"Pedal"})
	_ = store.Set(g.saves, "ccx.input.0.down", []any{7, "KeyS"})
	_ = store.Set(g.saves, "ccx.input.0.dash", []string{"KeyD"})
	g.Close()

	g = prepare(t, newControls())
	g.saves.OnError = func(error) {}
	g.Game = ccxtest.Start(t, g.app(dir))
	g.bound("jump", "[KeyJ]")
	g.bound("fire", "[KeyControl RightTrigger]")
	g.bound("up", "[KeyArrowUp LeftStickUp]")
	g.bound("down", "[KeyS]")
	g.controls.ResetBindings()
	equal(t, "what is left in the save", fmt.Sprint(g.saves.Keys()), "[ccx.input.0.dash]")
}

func TestAStoreThatStartsTooLateIsAnError(t *testing.T) {
	d := ccx.NewDirector(ccx.App{DataDir: t.TempDir(), Services: []ccx.Service{newControls(), new(store.Service)}})
	if err := d.Step(0); err == nil || !strings.Contains(err.Error(), "list the store.Service before") {
		t.Errorf("the error is %v", err)
	}
}

func TestAReplayUsesTheRecordedBindings(t *testing.T) {
	dir, file := t.TempDir(), t.TempDir()+"/play.replay"
	g := startIn(t, dir, newControls())
	g.controls.SetBindings("jump", input.Key(ebiten.KeyJ))
	g.Close()

	newGame := func() *game {
		g := prepare(t, newControls())
		g.root.OnKeyDown(ebiten.KeyF1, func() { g.rebind("up") })
		g.root.ScheduleUpdate(0, func(float64) {
			if pull := g.controls.Value("fire"); pull > 0 {
				g.say(fmt.Sprint(pull))()
			}
		})
		return g
	}
	const want = "+jump -jump KeyW [] +up -up +fire 0.25 0.5 -fire"
	g = newGame()
	g.Game = ccxtest.Record(t, g.app(dir), file)
	for _, key := range []ebiten.Key{space, ebiten.KeyJ, ebiten.KeyF1, ebiten.KeyW, ebiten.KeyW} {
		g.Press(key)
	}
	pad := g.ConnectGamepad()
	for _, pull := range []float64{0.25, 0.5, 0} {
		pad.PullTrigger(ebiten.StandardGamepadButtonFrontBottomRight, pull)
	}
	g.Close()
	g.heard(want)

	g = newGame()
	ccxtest.Replay(t, g.app(t.TempDir()), file)
	g.heard(want)
}

func TestAStickThatHasJustBeenBoundDoesNotMoveTheFocus(t *testing.T) {
	g := start(t)
	first, second, pad := ui.NewButton("Jump", func() { g.rebind("jump") }), ui.NewButton("Back", nil), g.ConnectGamepad()
	put(g, middle, ui.NewMenu(first, second))
	pad.Press(padA)
	for _, lean := range []float64{-0.3, -0.7, -0.9, -1, 0} {
		pad.MoveAxis(stickY, lean)
	}
	g.heard("LeftStickDown [down]")
	equal(t, "the first button having the focus", first.Focused(), true)
	pad.MoveAxis(stickY, -1)
	equal(t, "the second having it after another push", second.Focused(), true)
}

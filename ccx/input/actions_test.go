package input_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/input"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/transition"
	"github.com/ccx-go/engine/ccx/ui"
	"github.com/ccx-go/engine/internal/tests/testenv"
)

func TestAnActionIsHeldWhileAnyOfItsControlsIs(t *testing.T) {
	g := start(t)
	g.KeyDown(left)
	g.KeyDown(ebiten.KeyA)
	g.KeyUp(left)
	g.heard("+left")
	equal(t, "the axis", g.controls.Axis("walk"), -1)
	g.KeyDown(right)
	equal(t, "the axis with both held", g.controls.Axis("walk"), 0)
	g.KeyUp(ebiten.KeyA)
	g.Press(ebiten.KeyControlRight)
	g.heard("+right -left +fire -fire")
}

func TestAPressWithinOneTickIsNotLost(t *testing.T) {
	g := start(t)
	g.Director().Inject(event.Input{Kind: event.InputKeyDown, Key: space}, event.Input{Kind: event.InputKeyUp, Key: space})
	g.Step(1)
	equal(t, "held in its tick", g.controls.Down("jump"), true)
	g.Step(1)
	equal(t, "held in the next", g.controls.Down("jump"), false)
	g.heard("+jump -jump")

	g.KeyDown(space)
	g.Director().Inject(event.Input{Kind: event.InputKeyUp, Key: space}, event.Input{Kind: event.InputKeyDown, Key: space})
	g.Step(2)
	g.heard("+jump +jump -jump")
	equal(t, "held after a release and a press", g.controls.Down("jump"), true)
}

func TestEveryUpdateSeesAnEdgeOnceAtAnyTimeScale(t *testing.T) {
	for _, scale := range []float64{0, 0.1, 1, 8} {
		g, seen := start(t), 0
		g.Director().SetTimeScale(scale)
		for _, priority := range []int{-100, 0, 100} {
			n := put(g, middle, scene.NewNode())
			n.ScheduleUpdate(priority, func(float64) {
				if input.From(n).JustPressed("jump") {
					seen++
				}
			})
		}
		g.Step(1)
		g.KeyDown(space)
		g.Step(30)
		equal(t, fmt.Sprint("the presses seen at scale ", scale), seen, 3)
	}
}

func TestAPressDuringAPauseIsNotKeptForLater(t *testing.T) {
	g := start(t)
	d := g.Director()
	d.Pause()
	g.KeyDown(space)
	equal(t, "just pressed while paused", g.controls.JustPressed("jump"), true)
	d.Resume()
	g.Step(1)
	g.heard("")
	equal(t, "held", g.controls.Down("jump"), true)
}

func TestNothingStaysHeld(t *testing.T) {
	for name, interrupt := range map[string]func(*game, *ccxtest.Gamepad){
		"the background": func(g *game, _ *ccxtest.Gamepad) { g.EnterBackground(); g.EnterForeground() },
		"muting":         func(g *game, _ *ccxtest.Gamepad) { g.Director().SetInputMuted(true) },
		"unplugging":     func(_ *game, pad *ccxtest.Gamepad) { pad.Disconnect() },
		"other bindings": func(g *game, _ *ccxtest.Gamepad) { g.controls.SetBindings("fire", input.PadA) },
		"another device": func(g *game, _ *ccxtest.Gamepad) { g.controls.SetDevice(input.Keyboard) },
		"a rebinding":    func(g *game, _ *ccxtest.Gamepad) { g.controls.Rebind(g.root, "fire", nil) },
		"a dialog":       func(g *game, _ *ccxtest.Gamepad) { g.root.AddChild(ui.NewDialog(ui.DialogOptions{})) },
		"a listener that stops releases": func(g *game, pad *ccxtest.Gamepad) {
			g.root.OnGamepad(func(e event.Gamepad) { e.Stop() })
			pad.MoveAxis(stickX, 0)
			pad.ButtonUp(padA)
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t)
			pad := g.ConnectGamepad()
			pad.MoveAxis(stickX, 1)
			pad.ButtonDown(padA)
			interrupt(g, pad)
			g.Step(3)
			g.heard("+right +jump -right -jump")
			equal(t, "the axis", g.controls.Axis("walk"), 0)
		})
	}
}

func TestWhatAWidgetTakesWorksNoAction(t *testing.T) {
	g := start(t)
	pad := g.ConnectGamepad()
	menu := put(g, middle, ui.NewMenu(ui.NewButton("One", g.say("one")), ui.NewButton("Two", g.say("two"))))
	g.Press(space)
	for _, lean := range []float64{-0.3, -0.55, -0.7, -1, -0.5, 0} {
		pad.MoveAxis(stickY, lean)
	}
	pad.ButtonDown(padA)
	menu.RemoveFromParent()
	g.Step(2)
	g.heard("one two")
	equal(t, "held once the menu has gone", g.controls.Down("jump"), false)

	g.Tap(put(g, middle, ui.NewTextField(ui.TextFieldOptions{})))
	g.Press(ebiten.KeyA)
	g.Press(space)
	g.heard("")
}

func TestAClickOnAWidgetWorksNoAction(t *testing.T) {
	g := start(t)
	g.controls.SetBindings("fire", input.MouseLeft)
	g.controls.SetBindings("jump", input.MouseRight)
	g.controls.SetBindings("up", input.WheelUp)
	put(g, middle, ui.NewButton("Shop", g.say("shop")))
	for _, at := range []geom.Vec2{middle, geom.V(20, 20)} {
		g.ClickAt(at, ebiten.MouseButtonLeft)
		g.ClickAt(at, ebiten.MouseButtonRight)
		g.ScrollAt(at, geom.V(0, 1))
		g.ScrollAt(at, geom.V(0, -1))
	}
	g.heard("shop +fire -fire +jump -jump +up -up")
}

func TestAKeyHeldThroughADialogCountsAgainWithoutAPress(t *testing.T) {
	g := start(t)
	g.KeyDown(right)
	put(g, middle, ui.NewDialog(ui.DialogOptions{Buttons: []*ui.Button{ui.NewButton("OK", g.say("ok"))}}))
	g.KeyDown(ebiten.KeyA)
	g.KeyDown(space)
	g.Step(1)
	g.heard("+right -right ok")
	equal(t, "what is held", fmt.Sprint(g.controls.Down("right"), g.controls.Down("left"), g.controls.Down("jump")), "true false false")
}

func TestTheNewSceneHasWhatIsHeldAtTheEndOfATransition(t *testing.T) {
	g := start(t)
	g.KeyDown(left)
	g.Director().ReplaceSceneWith(scene.New(), transition.Fade(0.5, nil))
	g.Step(3)
	g.KeyUp(left)
	g.KeyDown(right)
	g.Press(space)
	equal(t, "the axis meanwhile", g.controls.Axis("walk"), 0)
	g.Advance(1)
	equal(t, "the axis afterwards", g.controls.Axis("walk"), 1)
	g.KeyUp(right)
	g.heard("+left -left -right")
}

func TestOnDownIsHeardInTheNodesTurn(t *testing.T) {
	g := start(t)
	pad := g.ConnectGamepad()
	g.controls.OnDown(g.root, "jump", g.say("world"))
	talk := put(g, middle, scene.NewNode())
	talk.BlockInput()
	next := g.controls.OnDown(talk, "jump", g.say("next"))
	g.controls.OnDown(talk, "up", g.say("up"))
	g.Director().Pause()
	g.Press(space)
	pad.Press(padA)
	pad.MoveAxis(stickY, 0.7)
	pad.MoveAxis(stickY, 1)
	next.Pause()
	g.Press(space)
	next.Resume()
	g.Press(space)
	next.Cancel()
	g.Press(space)
	g.Director().Resume()
	talk.RemoveFromParent()
	g.Press(space)
	g.heard("next next up next world")
}

func TestDeadZones(t *testing.T) {
	g := start(t)
	pad := g.ConnectGamepad()
	pad.MoveAxis(stickX, 0.12)
	pad.MoveAxis(stickY, -0.15)
	equal(t, "a resting stick", g.controls.Vector("move"), geom.Vec2{})

	pad.MoveAxis(stickX, 0.168) // 0.6 at the angle of a 7-24-25 triangle
	pad.MoveAxis(stickY, -0.576)
	near(t, "the vector's x", g.controls.Vector("move").X, 0.5*7/25)
	near(t, "the vector's y", g.controls.Vector("move").Y, -0.5*24/25)
	equal(t, "the axis across the lean", g.controls.Axis("walk"), 0)
	near(t, "the value along it", g.controls.Value("down"), 0.376/0.8)

	g.controls.DeadZone = 0.7
	g.Step(1)
	equal(t, "the vector within a wider zone", g.controls.Vector("move"), geom.Vec2{})
	g.KeyDown(up)
	g.KeyDown(right)
	near(t, "a diagonal by keys", g.controls.Vector("move").Y, math.Sqrt(0.5))
}

func TestAStickThatTremblesPressesOnce(t *testing.T) {
	g := start(t)
	pad := g.ConnectGamepad()
	for _, lean := range []float64{0.5, 0.62, 0.58, 0.62, 0.45, 0.35, 0.5, -1} {
		pad.MoveAxis(stickX, lean)
	}
	g.heard("+right -right +left")
}

func TestATriggerHasAValue(t *testing.T) {
	g := start(t)
	pad := g.ConnectGamepad()
	for _, pull := range []float64{0.25, 0.75, 0} {
		pad.PullTrigger(ebiten.StandardGamepadButtonFrontBottomRight, pull)
		equal(t, "the value", g.controls.Value("fire"), pull)
	}
	g.heard("+fire -fire")
}

func TestEachConstantIsItsButton(t *testing.T) {
	g := start(t)
	pad := g.ConnectGamepad()
	check := func(c input.Control, press func()) {
		g.controls.ResetBindings()
		for _, other := range []string{"left", "right", "down", "up", "jump"} {
			g.controls.SetBindings(other)
		}
		g.controls.SetBindings("fire", c)
		press()
		equal(t, c.String(), fmt.Sprint(g.log), "[+fire -fire]")
		g.log = nil
	}
	for c, button := range map[input.Control]ebiten.StandardGamepadButton{
		input.PadA: padA, input.PadB: padB, input.PadX: ebiten.StandardGamepadButtonRightLeft, input.PadY: ebiten.StandardGamepadButtonRightTop,
		input.LeftBumper: ebiten.StandardGamepadButtonFrontTopLeft, input.RightBumper: ebiten.StandardGamepadButtonFrontTopRight,
		input.LeftTrigger: ebiten.StandardGamepadButtonFrontBottomLeft, input.RightTrigger: ebiten.StandardGamepadButtonFrontBottomRight,
		input.PadBack: ebiten.StandardGamepadButtonCenterLeft, input.PadStart: ebiten.StandardGamepadButtonCenterRight,
		input.LeftStickPress: ebiten.StandardGamepadButtonLeftStick, input.RightStickPress: ebiten.StandardGamepadButtonRightStick,
		input.PadUp: ebiten.StandardGamepadButtonLeftTop, input.PadDown: ebiten.StandardGamepadButtonLeftBottom,
		input.PadLeft: ebiten.StandardGamepadButtonLeftLeft, input.PadRight: ebiten.StandardGamepadButtonLeftRight,
		input.PadHome: ebiten.StandardGamepadButtonCenterCenter,
	} {
		check(c, func() { pad.Press(button) })
	}
	for c, button := range map[input.Control]ebiten.MouseButton{
		input.MouseMiddle: ebiten.MouseButtonMiddle, input.MouseBack: ebiten.MouseButton3, input.MouseForward: ebiten.MouseButton4,
	} {
		check(c, func() { g.ClickAt(middle, button) })
	}
	lean := func(axis ebiten.StandardGamepadAxis, value float64) func() {
		return func() { pad.MoveAxis(axis, value); pad.MoveAxis(axis, 0) }
	}
	check(input.RightStickLeft, lean(ebiten.StandardGamepadAxisRightStickHorizontal, -1))
	check(input.RightStickUp, lean(ebiten.StandardGamepadAxisRightStickVertical, 1))
}

func TestEachPlayerHasADevice(t *testing.T) {
	controls := newControls()
	controls.Players = []input.PlayerOptions{
		{}, {Device: input.Gamepad(0)},
		{Device: input.NoDevice, Actions: map[string][]input.Control{"jump": {input.Key(ebiten.KeyW), input.PadA}}},
	}
	g := startIn(t, "", controls)
	jumping := func(want string) {
		t.Helper()
		equal(t, "who jumps", fmt.Sprint(controls.Down("jump"), controls.PlayerAt(1).Down("jump"), controls.PlayerAt(2).Down("jump")), want)
	}
	first, second := g.ConnectGamepad(), g.ConnectGamepad()
	first.ButtonDown(padA)
	jumping("false true false")
	second.ButtonDown(padA)
	jumping("true true false")

	controls.PlayerAt(2).SetDevice(controls.LastDevice())
	first.Disconnect()
	jumping("false false false")
	second.ButtonUp(padA)
	second.ButtonDown(padA)
	g.ConnectGamepad().ButtonDown(padA)
	jumping("false true true")

	controls.SetDevice(input.Keyboard)
	controls.PlayerAt(2).SetDevice(input.Keyboard)
	g.KeyDown(ebiten.KeyW)
	jumping("false true true")
}

func TestNamesFollowTheDeviceUsedLast(t *testing.T) {
	g := start(t)
	scene.Observe(g.root, func(c input.Changed) { g.say(c.Player.Name("jump"))() })
	pad := g.ConnectGamepad()
	pad.MoveAxis(stickX, 0.15)
	g.heard("")
	pad.Press(padB)
	g.Press(ebiten.KeyQ)
	g.heard("A Space")
	for key, want := range map[ebiten.Key]string{
		ebiten.KeyQ: "Q", ebiten.KeyDigit1: "1", ebiten.KeyNumpad1: "Num 1", ebiten.KeyNumpadAdd: "Num +", ebiten.KeyArrowLeft: "Left",
		ebiten.KeyShiftLeft: "Left Shift", ebiten.KeyBracketLeft: "[", ebiten.KeyPageUp: "Page Up", ebiten.KeyF11: "F11",
	} {
		equal(t, "the name of a key", g.controls.ControlName(input.Key(key)), want)
	}
}

func TestAMisspeltNamePanics(t *testing.T) {
	g := start(t)
	panics(t, `no action "jmup"; the Service has: down, fire, jump, left, right, up`, func() { g.controls.Down("jmup") })
	panics(t, `no axis "move"; the Service has: walk`, func() { g.controls.Axis("move") })
	panics(t, "no player 1", func() { g.controls.PlayerAt(1) })
	panics(t, "list it in App.Services", func() { newControls().Down("jump") })
	bad := newControls()
	bad.Axes["walk"] = input.Axis{Negative: "left", Positive: "rigth"}
	panics(t, `no action "rigth"`, func() { _ = bad.Start(ccx.NewDirector(ccx.App{})) })
}

func TestNothingIsAllocatedInATick(t *testing.T) {
	g := start(t)
	d := g.Director()
	g.controls.OnDown(g.root, "fire", func() {})
	put(g, middle, input.NewStick("move", nil, nil))
	g.TouchDown(0, middle)
	g.log = make([]string, 0, 1000)
	g.controls.SetBindings("jump", input.Key(ebiten.KeyJ), input.PadA)
	play := func() {
		for _, kind := range [...]event.InputKind{event.InputKeyDown, event.InputKeyUp} {
			d.Inject(event.Input{Kind: kind, Key: ebiten.KeyControlLeft}, event.Input{Kind: event.InputGamepadAxis, Value: 0.3},
				event.Input{Kind: event.InputTouchMoved, Position: geom.V(205, 200)})
			_ = d.Update()
			_, _ = g.controls.Vector("move"), g.controls.Name("jump")
		}
	}
	equal(t, "the allocations", testing.AllocsPerRun(20, play), 0)
}

func TestActionsAgreeWithAPlainModelOfTheKeys(t *testing.T) {
	keys := []ebiten.Key{left, ebiten.KeyA}
	g := start(t)
	testenv.Check(t, func(rt *rapid.T) {
		g.Director().ReleaseInput()
		g.Step(1)
		held := map[ebiten.Key]bool{}
		anyHeld := func() bool { return held[left] || held[ebiten.KeyA] }
		for _, changes := range rapid.SliceOf(rapid.SliceOfN(rapid.SampledFrom(keys), 0, 4)).Draw(rt, "ticks") {
			pressed, released := false, false
			for _, key := range changes {
				was, kind := anyHeld(), event.InputKeyDown
				if held[key] {
					kind = event.InputKeyUp
				}
				held[key] = !held[key]
				pressed, released = pressed || anyHeld() && !was, released || was && !anyHeld()
				g.Director().Inject(event.Input{Kind: kind, Key: key})
			}
			g.Step(1)
			got := [...]bool{g.controls.Down("left"), g.controls.JustPressed("left"), g.controls.JustReleased("left")}
			if want := [...]bool{anyHeld() || pressed, pressed, released}; got != want {
				rt.Fatalf("down, pressed and released are %v, want %v", got, want)
			}
		}
	})
}

func TestTheWheelAndTheRightButtonWorkOverAWorldThatCanBeDragged(t *testing.T) {
	g := start(t)
	g.controls.SetBindings("jump", input.MouseRight)
	g.controls.SetBindings("up", input.WheelUp)
	g.root.OnDrag(func(event.Drag) {})
	g.ClickAt(middle, ebiten.MouseButtonRight)
	g.ScrollAt(middle, geom.V(0, 1))
	g.Step(1)
	g.heard("+jump -jump +up -up")
}

func TestAWornStickWorksAgainAfterAMenuHasHadIt(t *testing.T) {
	g := start(t)
	menu, pad := put(g, middle, ui.NewMenu(ui.NewSlider(0, nil))), g.ConnectGamepad()
	pad.MoveAxis(stickX, 1)
	pad.MoveAxis(stickX, 0.15)
	menu.RemoveFromParent()
	g.heard("")
	pad.MoveAxis(stickX, 1)
	g.heard("+right")
}

func TestAPausedTreeLeavesNoActionHeldAndHearsNoOldPress(t *testing.T) {
	g := start(t)
	g.controls.OnDown(g.root, "jump", g.say("heard"))
	g.KeyDown(left)
	g.KeyDown(space)
	g.heard("+left heard")
	g.root.PauseTree()
	g.KeyUp(left)
	g.KeyUp(space)
	g.heard("-left")
	g.root.ResumeTree()
	g.Step(2)
	g.heard("")
	g.KeyDown(space)
	g.heard("heard")
}

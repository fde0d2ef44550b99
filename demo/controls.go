package demo

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/input"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

func newInputMap() *input.Service {
	key := input.Key
	return &input.Service{
		Actions: map[string][]input.Control{
			"left":  {key(ebiten.KeyLeft), key(ebiten.KeyA), input.LeftStickLeft, input.PadLeft},
			"right": {key(ebiten.KeyRight), key(ebiten.KeyD), input.LeftStickRight, input.PadRight},
			"jump":  {key(ebiten.KeySpace), key(ebiten.KeyUp), key(ebiten.KeyW), key(ebiten.KeyZ), input.PadA},
			"throw": {key(ebiten.KeyX), key(ebiten.KeyJ), input.PadX, input.PadB},
			"pause": {key(ebiten.KeyEscape), key(ebiten.KeyP), input.PadStart},
			"done":  {key(ebiten.KeyEscape), input.PadStart},
			"back":  {key(ebiten.KeyEscape), input.PadB},
		},
		Axes:     map[string]input.Axis{"run": {Negative: "left", Positive: "right"}},
		DeadZone: 0.3,
	}
}

// onPressOrBack calls f at an action, and at Android's back button.
func (g *game) onPressOrBack(n scene.Noder, action string, f func()) {
	g.controls.OnDown(n, action, f)
	n.AsNode().OnBack(f)
}

func (g *game) byTouch() bool { return g.controls.LastDevice() == input.TouchScreen }

// newTouchControls returns a stick and two buttons, which show while the player uses fingers.
func newTouchControls(g *game) *scene.Node {
	stick := input.NewStick("run", g.frame("touch_run"), g.frame("knob"))
	throw, jump := input.NewButton("throw", g.frame("touch_throw"), nil), input.NewButton("jump", g.frame("touch_jump"), nil)
	for name, n := range map[string]*scene.Node{"run": &stick.Node, "throw": &throw.Node, "jump": &jump.Node} {
		n.SetName(name)
		n.SetHitArea(geom.R(0, 0, n.ContentSize().W, n.ContentSize().H).Inset(-8)) // thumbs land a little beside
	}
	buttons := ui.NewRow(throw, jump)
	ui.PinToSafeArea(stick, geom.V(0, 0), geom.V(16, 16))
	ui.PinToSafeArea(buttons, geom.V(1, 0), geom.V(16, 16))
	controls := scene.NewNode()
	controls.AddChild(stick, buttons)
	onControlsChange(controls, func() { controls.SetVisible(g.byTouch()) })
	return controls
}

// newLegend returns a row that names the keys, or the gamepad's buttons, unless the player uses fingers.
func newLegend(g *game) *ui.Box {
	legend, name := ui.NewRow(), g.controls.Name
	legend.SetName("legend")
	legend.SetSpacing(14)
	legend.SetLocalZ(1) // in front of the pause menu's blur
	ui.PinToSafeArea(legend, geom.V(0.5, 0), hudMargin)
	add := func(keys, meaning string) {
		entry := g.label("", 12, cream)
		entry.SetSpans(render.Span{Text: keys + "\n", Color: gold}, render.Span{Text: meaning})
		legend.AddChild(entry)
	}
	onControlsChange(legend, func() {
		legend.SetVisible(!g.byTouch())
		legend.RemoveAllChildren()
		add(name("left")+" / "+name("right"), "run")
		add(name("jump"), "jump")
		add(name("throw"), "throw fire")
		add(name("pause"), "pause")
	})
	return legend
}

// onControlsChange calls f when a node enters, and whenever the player changes device or bindings, even in a pause.
func onControlsChange(n scene.Noder, f func()) {
	n.AsNode().SetIgnoreTreePause(true)
	n.AsNode().AddLifecycle(scene.Lifecycle{Enter: f})
	scene.Observe(n, func(input.Changed) { f() })
}

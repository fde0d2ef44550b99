package gallery

import (
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/input"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/ccx/ui"
)

// buildInputMap needs an input.Service that has these actions, and an axis "run" made of the first two.
func buildInputMap(d *ccx.Director, root *scene.Node) error {
	controls, actions := ccx.ServiceIn[*input.Service](d), []string{"left", "right", "jump"}

	fox := animated(d, "hero_idle")
	fox.SetName("fox")
	fox.ScheduleUpdate(0, func(dt float64) {
		if run := controls.Axis("run"); run != 0 {
			fox.SetPositionX(min(max(fox.Position().X+200*run*dt, 30), 610))
			fox.SetFlip(run < 0, false)
		}
	})
	var jump schedule.Handle
	controls.OnDown(fox, "jump", func() {
		if !jump.Active() {
			jump = fox.RunAction(action.JumpBy(0.5, geom.Vec2{}, 60, 1))
		}
	})
	place(root, scene.NewColorRect(geom.Size{W: 640, H: 100}, rgb(0x2c8254)), 320, 50)
	place(root, fox, 320, 125)
	stick := input.NewStick("run", nil, nil)
	stick.SetScale(0.65)
	place(root, stick, 70, 50)
	place(root, input.NewButton("jump", frame(d, "touch_jump"), nil), 570, 50)

	grid := cardGrid{root, geom.R(110, 245, 420, 64), len(actions), 1}
	for i, name := range actions {
		card := grid.add(i, name)
		control, dark := caption("", 18, aboveTitle(card)), card.Color()
		card.AddChild(control)
		card.ScheduleUpdate(0, func(float64) {
			control.SetText(controls.Name(name)) // on the device that was used last
			if controls.Down(name) {
				card.SetColor(rgb(0x6a4bb5))
			} else {
				card.SetColor(dark)
			}
		})
	}
	// The service saves each change. These are the demo's own controls, so the page puts them back as it goes.
	for _, name := range slices.Sorted(maps.Keys(controls.Actions)) {
		before := controls.Bindings(name)
		root.AddLifecycle(scene.Lifecycle{Cleanup: func() { controls.SetBindings(name, before...) }})
	}

	rebind := func() { root.Parent().AddChild(newRebindDialog(controls, actions)) }
	button := ui.NewButton("Rebind", rebind)
	button.SetFocusable(false) // or it would take the keys that run and jump
	place(root, button, 320, 50)
	root.OnKeyDown(ebiten.KeyEnter, rebind)
	root.OnGamepadDown(ebiten.StandardGamepadButtonRightTop, rebind)
	return nil
}

func newRebindDialog(controls *input.Service, actions []string) *ui.Dialog {
	rows := ui.NewColumn()
	rows.SetStretch(true)
	for _, name := range actions {
		button := ui.NewButton("", nil)
		show := func() { button.SetText(name + ": " + controls.Name(name)) }
		button.OnClick(func() {
			button.SetText("Press a key")
			controls.Rebind(button, name, func(input.RebindResult) { show() })
		})
		scene.Observe(button, func(input.Changed) { show() }) // as when two actions swap keys
		show()
		rows.AddChild(button)
	}
	return ui.NewDialog(ui.DialogOptions{Title: "Controls", Content: rows, Buttons: []*ui.Button{ui.NewButton("Done", nil)}, OnCancel: func() {}})
}

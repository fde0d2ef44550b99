package gallery

import (
	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

func buildWidgets(_ *ccx.Director, root *scene.Node) error {
	bar := ui.NewProgressBar(0.6)
	locked := ui.NewButton("Continue", nil)
	locked.SetEnabled(false)
	quit := ui.NewDialog(ui.DialogOptions{
		Title: "Leave the meadow?", Message: "Nothing behind a dialog hears a touch, a key or a gamepad.",
		Buttons:  []*ui.Button{ui.NewButton("Stay", nil), ui.NewButton("Leave", nil)},
		OnCancel: func() {},
	})
	menu := ui.NewMenu(
		ui.NewButton("New game", func() { bar.SetValue(0) }), locked,
		ui.NewButton("Quit", func() { root.Parent().AddChild(quit) }),
	)
	settings := ui.NewPanel(
		ui.NewToggle("Saved game", false, locked.SetEnabled), ui.NewToggle("Music", true, nil),
		ui.NewSlider(0.6, bar.SetValue), bar,
		ui.NewRadioGroup([]string{"Easy", "Normal", "Hard"}, 0, nil),
	)
	settings.SetStretch(true)
	settings.SetSpacing(6)
	row := ui.NewRow(menu, settings)
	row.SetSpacing(64)
	centre(root, row)
	return nil
}

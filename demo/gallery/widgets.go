package gallery

import (
	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

func buildWidgets(_ *ccx.Director, root *scene.Node) error {
	bar := ui.NewProgressBar(0.6)
	locked := ui.NewButton("Continue", nil)
	locked.SetStateTexts("Loading", "No save")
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
	settings := ui.NewTabView(nil)
	addTab := func(title string, widgets ...scene.Noder) {
		page := ui.NewPanel(widgets...)
		page.SetStretch(true)
		page.SetContentSize(geom.Size{W: 290, H: 160})
		settings.AddTab(ui.NewTab(title), page)
	}
	addTab("Game", ui.NewToggle("Saved game", false, locked.SetEnabled), ui.NewSlider(0.6, bar.SetValue), bar)
	addTab("Level", ui.NewRadioGroup([]string{"Easy", "Normal", "Hard"}, 0, nil))
	addTab("Sound", ui.NewToggle("Music", true, nil), ui.NewToggle("Effects", true, nil))
	row := ui.NewRow(menu, settings)
	row.SetSpacing(64)
	centre(root, row)
	return nil
}

package gallery

import (
	"math"
	"slices"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/locale"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

// buildLanguages needs locale.Service in App.Services. The messages are in assets/locale.
func buildLanguages(d *ccx.Director, root *scene.Node) error {
	languages := ccx.ServiceIn[*locale.Service](d)
	tags, names := []string{"en", "de", "ru"}, []string{"English", "Deutsch", "Русский"}
	choice := ui.NewRadioGroup(names, max(slices.Index(tags, languages.Language()), 0), func(i int) { languages.SetLanguage(tags[i]) })
	root.AddLifecycle(scene.Lifecycle{Cleanup: func() { languages.SetLanguage("") }}) // a game would save the choice instead

	// Russian has one plural for 2 to 4, and another from 5.
	purse := ui.NewLabel(locale.Text("coins", locale.Count(1)))
	coins := ui.NewSlider(0, func(share float64) { purse.SetText(locale.Text("coins", locale.Count(1+int(math.Round(5*share))))) })
	coins.SetSteps(5)

	var talk *ui.Button
	speak := func() {
		talk.SetEnabled(false)
		speech := ui.NewPagedText(geom.Size{W: 470, H: 90}, locale.Text("tale", locale.With("Name", "Reynard")), func() {
			talk.SetEnabled(true)
			talk.Focus()
		})
		place(root, speech, 385, 65)
	}
	talk = ui.NewButton(locale.Text("talk"), speak)

	row := ui.NewRow(choice, ui.NewColumn(purse, coins), talk)
	row.SetSpacing(36)
	place(root, row, 320, 225)
	place(root, sprite(d, "hero_portrait", 0.7), 78, 66)
	speak()
	return nil
}

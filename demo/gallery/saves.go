package gallery

import (
	"fmt"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/store"
	"github.com/ccx-go/engine/ccx/ui"
)

// A profile is saved by its exported fields. A field that a later version adds gets the fallback's value.
type profile struct {
	Name          string
	Gem           int
	Coins, Visits int
}

// buildSaves needs an App.ID, and store.Service in App.Services.
func buildSaves(d *ccx.Director, root *scene.Node) error {
	const key = "gallery.profile"
	saves, fresh := ccx.ServiceIn[*store.Service](d), profile{Name: "Fox"}
	p := store.Get(saves, key, fresh)
	p.Visits++

	status := ui.NewLabel("")
	show := func() { status.SetText(fmt.Sprintf("Visits: %d    Coins: %d", p.Visits, p.Coins)) }
	save := func() { // cheap, since the file is written later and on another goroutine
		show()
		if err := store.Set(saves, key, p); err != nil {
			status.SetText(err.Error())
		}
	}
	save()

	name := ui.NewTextField(ui.TextFieldOptions{Text: p.Name, MaxLength: 12, OnChange: func(text string) {
		p.Name = text
		save()
	}})
	var gems []ui.Skins
	for _, colour := range []string{"red", "yellow", "teal", "violet"} {
		gems = append(gems, ui.Skins{Normal: ui.Skin{Frame: frame(d, "gem_"+colour)}})
	}
	gem := ui.NewImageCycleButton(gems, min(max(p.Gem, 0), len(gems)-1), func(i int) {
		p.Gem = i
		save()
	})
	gem.SetScale(1.6)
	earn := ui.NewButton("Earn a coin", func() {
		p.Coins++
		save()
	})
	forget := ui.NewButton("Forget me", func() {
		saves.Delete(key)
		p = fresh
		name.SetText(p.Name)
		gem.SetSelected(p.Gem)
		show()
	})
	centre(root, ui.NewPanel(status, ui.NewRow(gem, name), ui.NewRow(earn, forget)))
	earn.Focus()
	return nil
}

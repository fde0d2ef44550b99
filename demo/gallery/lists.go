package gallery

import (
	"fmt"
	"strings"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

func buildLists(d *ccx.Director, root *scene.Node) error {
	entries := []string{
		"Found a coin.",
		"Crossed the meadow.\nA beetle followed me all the way.",
		"Rain.",
		"The lantern went out.\nWaited for the moon,\nand counted the bats.",
		"Lit a beacon.\nSlept beside it.",
	}
	entry := func(i int) string { return fmt.Sprintf("Day %d: %s", i+1, entries[i%len(entries)]) }
	diary := ui.NewListView(geom.Size{W: 300, H: 280}, ui.Rows[*scene.Label]{
		Count:    10_000,
		HeightOf: func(i int) float64 { return 34 + 18*float64(strings.Count(entries[i%len(entries)], "\n")) },
		New:      func() *scene.Label { return styled("", 15, render.TextStyle{Box: geom.Size{W: 260}}) },
		Show:     func(row *scene.Label, i int) { row.SetText(entry(i)) },
		OnPick:   func(int) {},
	})
	diary.SetSelected(1)

	var beasts []scene.Noder
	for _, beast := range []struct{ name, animation string }{{"Slime", "slime_walk"}, {"Beetle", "beetle_walk"}, {"Bat", "bat_fly"}} {
		picture := animated(d, beast.animation)
		picture.SetScale(2.5)
		page := ui.NewPanel(picture, ui.NewLabel(beast.name))
		page.SetContentSize(geom.Size{W: 240, H: 276})
		beasts = append(beasts, page)
	}
	book := ui.NewPageView(geom.Size{W: 240, H: 280}, beasts, nil)
	book.SetDirection(ui.Vertical)

	row := ui.NewRow(diary, book)
	row.SetSpacing(32)
	centre(root, row)
	diary.Focus()
	return nil
}

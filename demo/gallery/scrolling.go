package gallery

import (
	"fmt"
	"strconv"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

func buildScrolling(_ *ccx.Director, root *scene.Node) error {
	size := geom.Size{W: 190, H: 240}
	status := styled("Nothing picked yet", 16, render.TextStyle{})

	levels := ui.NewGrid(2)
	levels.SetPadding(10)
	levels.SetStretch(true)
	levels.SetContentSize(geom.Size{W: size.W - 4})
	for i := range 24 {
		levels.AddChild(ui.NewButton(strconv.Itoa(i+1), func() { status.SetText(fmt.Sprint("Level ", i+1)) }))
	}
	list := ui.NewListView(size, ui.Rows[*scene.Label]{
		Count: 100_000, Height: 32,
		New:    func() *scene.Label { return styled("", 16, render.TextStyle{}) },
		Show:   func(row *scene.Label, i int) { row.SetText(fmt.Sprint("Row ", i+1, " of 100,000")) },
		OnPick: func(i int) { status.SetText(fmt.Sprint("Row ", i+1)) },
	})
	list.SetSelected(2)
	var worlds []scene.Noder
	for _, name := range []string{"Meadow", "Grove", "Ridge"} {
		world := ui.NewPanel(styled(name, 26, render.TextStyle{}), ui.NewButton("Play", func() { status.SetText(name) }))
		world.SetContentSize(geom.Size{W: size.W - 4, H: size.H})
		worlds = append(worlds, world)
	}
	centre(root, ui.NewColumn(ui.NewRow(ui.NewScrollView(size, levels), list, ui.NewPageView(size, worlds, nil)), status))
	levels.Focus()
	return nil
}

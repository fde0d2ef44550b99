package gallery

import (
	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

// New returns the gallery's index, to be pushed. Leaving it pops the scene.
func New(d *ccx.Director) *scene.Scene { return newIndex(d, 0) }

// newIndex has a button for each page, and gives one of them the focus.
func newIndex(d *ccx.Director, focused int) *scene.Scene {
	root, number := scene.NewNode(), 0
	for i, t := range topics() {
		x := 50 + 90*float64(i)
		place(root, sprite(d, t.gem, 1), x, 301)
		root.AddChild(caption(t.title, 14, geom.V(x, 278)))
		for row, p := range t.pages {
			opens := number
			button := ui.NewButton(p.title, func() { d.ReplaceScene(newPage(d, opens)) })
			button.SetTheme(smallTheme(11))
			button.SetContentSize(geom.Size{W: 84, H: 31})
			place(root, button, x, 247-37*float64(row))
			if number == focused {
				button.Focus()
			}
			number++
		}
	}
	bar := newBar("Gallery", "Each page names its source file. Page Up and Page Down, or a gamepad's bumpers, turn the pages.")
	bar.AddChild(link("Back", 32, d.PopScene))
	return newScreen(d, root, bar, d.PopScene)
}

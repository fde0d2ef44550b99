package gallery

import (
	"fmt"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

// buildFonts needs fonts.Service in App.Services for the system's fonts.
func buildFonts(d *ccx.Director, root *scene.Node) error {
	bitmap, err := d.Assets().Font("font.fnt", 24)
	if err != nil {
		return err
	}
	digits, err := d.Assets().CharMapFont("digits.png", geom.Size{W: 22, H: 30}, '0')
	if err != nil {
		return err
	}
	counter, count := scene.NewLabel("000000", digits), 0
	counter.Every(0.05, func() {
		count += 7
		counter.SetText(fmt.Sprintf("%06d", count))
	})

	// A system font arrives a moment late, and changes its label's size. The grid follows that.
	const sample = "The quick brown fox jumps"
	grid := ui.NewGrid(2)
	grid.SetAlign(geom.V(0, 0.5))
	grid.SetSpacing(14)
	add := func(kind string, label *scene.Label) {
		grid.AddChild(styled(kind, 13, render.TextStyle{Color: rgb(0xb3aecb)}), label)
	}
	add("Built in", scene.NewLabel(sample, render.DefaultFont(22)))
	add("BMFont", scene.NewLabel(sample, bitmap))
	add("Character map", counter)
	for _, name := range []string{"Arial-Bold", "Times-Italic", "Courier"} {
		add(name, scene.NewLabel(sample, render.SystemFont(name, 22)))
	}
	add("Missing letters", scene.NewLabel("狐 きつね 여우 ثعلب שועל", render.DefaultFont(22)))
	centre(root, grid)
	return nil
}

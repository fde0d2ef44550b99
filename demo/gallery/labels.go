package gallery

import (
	"image/color"
	"strconv"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

func buildLabels(d *ccx.Director, root *scene.Node) error {
	bitmap, err := d.Assets().Font("font.fnt", 32)
	if err != nil {
		return err
	}
	gold, sky := color.RGBA{255, 209, 102, 255}, color.RGBA{120, 190, 255, 255}
	spans := styled("", 20, render.TextStyle{})
	spans.SetSpans(render.Span{Text: "You found "}, render.Span{Text: "12 coins", Color: gold},
		render.Span{Text: " and "}, render.Span{Text: "a gem", Color: sky})

	score, points := scene.NewLabel("SCORE 0", bitmap), 0
	score.SetStyle(render.TextStyle{Box: geom.Size{W: 260}, Align: render.AlignCenter, NoWrap: true})
	score.ScheduleUpdate(0, func(float64) {
		points += 7
		score.SetText("SCORE " + strconv.Itoa(points))
	})

	const tale = "Lines wrap where Unicode allows, and letters can arrive one by one, already in their places."
	told := styled(tale, 16, render.TextStyle{Box: geom.Size{W: 260, H: 64}})
	var tell func()
	tell = func() { told.Typewrite(40, func() { told.After(2, tell) }) }
	told.After(2, tell)

	grid := ui.NewGrid(2,
		styled("Outline", 44, render.TextStyle{Color: gold, Outline: 3, OutlineColor: color.RGBA{150, 60, 30, 255}}),
		styled("Shadow", 44, render.TextStyle{Color: sky, Shadow: geom.V(3, -3), ShadowColor: color.Black}),
		spans, score, told,
		styled("This was asked for at size 40, and shrank until it fitted its box.", 40,
			render.TextStyle{Box: geom.Size{W: 260, H: 64}, Shrink: true, Align: render.AlignRight}),
		styled("Καλημέρα, добрый день, ça va?", 18, render.TextStyle{}),
		styled("LETTER SPACING", 16, render.TextStyle{LetterSpacing: 6}),
	)
	grid.SetSpacing(28)
	centre(root, grid)
	return nil
}

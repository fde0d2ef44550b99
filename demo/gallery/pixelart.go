package gallery

import (
	"image"
	"image/color"
	"strings"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

const (
	pixelsAcross, pixelsDown = 40, 52
	enlargement              = 5
)

func buildPixelArt(d *ccx.Director, root *scene.Node) error {
	grid := cardGrid{root, wholePage(), 3, 1}
	show := func(i int, title string, n scene.Noder) {
		card := grid.add(i, title)
		n.AsNode().SetAnchor(geom.V(0.5, 0.5))
		n.AsNode().SetScale(enlargement)
		place(card, n, aboveTitle(card).X, aboveTitle(card).Y)
	}
	show(0, "Smooth sampling, the default", newPixelScene(render.SamplingLinear))
	show(1, "Nearest sampling, as with App.PixelArt", newPixelScene(render.SamplingNearest))

	// A game cannot be pixel-perfect in part, so this card paints a small picture and enlarges it, as that mode does.
	small := newPixelScene(render.SamplingNearest)
	picture := scene.NewRenderTexture(d.Stage(), small.ContentSize(), 1)
	picture.Frame().Texture().SetSampling(render.SamplingNearest)
	backstage := scene.NewNode() // where it runs unseen
	backstage.SetVisible(false)
	backstage.AddChild(small)
	root.AddChild(backstage)
	picture.ScheduleUpdate(0, func(float64) { picture.Paint(small.Visit) })
	show(2, "Drawn at 40 × 52, then enlarged", picture)
	return nil
}

// newPixelScene has a mushroom that drifts and one that turns.
func newPixelScene(sampling render.Sampling) *scene.Node {
	texture := render.NewTexture(mushroom())
	texture.SetSampling(sampling)
	drifting, turning := scene.NewSprite(texture.Frame()), scene.NewSprite(texture.Frame())
	drifting.RunAction(toAndFro(action.MoveBy(4, geom.V(20, 0))))
	turning.RunAction(action.RepeatForever(action.RotateBy(12, 360)))

	n := scene.NewNode()
	n.SetContentSize(geom.Size{W: pixelsAcross, H: pixelsDown})
	place(n, scene.NewColorRect(n.ContentSize(), rgb(0x4f88d8)), pixelsAcross/2, pixelsDown/2)
	place(n, scene.NewColorRect(geom.Size{W: pixelsAcross, H: 8}, rgb(0x2c8254)), pixelsAcross/2, 4)
	place(n, drifting, 10, 13)
	place(n, turning, 20, 36)
	return n
}

func mushroom() image.Image {
	rows := strings.Fields(`
		....####....
		..##rrww##..
		.#wrrrwwrr#.
		#wwrrrrrrrw#
		#rrrwwrrrww#
		#rrrwwrrrrr#
		.##########.
		..#w#ww#w#..
		..#wwwwww#..
		...######...`)
	palette := map[rune]color.RGBA{'#': rgb(0x2b1d3f), 'r': rgb(0xff4f6d), 'w': rgb(0xfff3dc)}
	img := image.NewRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, letter := range row {
			img.SetRGBA(x, y, palette[letter])
		}
	}
	return img
}

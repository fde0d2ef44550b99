// Platformer is a small pixel-art game in English and German. The arrow keys walk, Space jumps, and Escape opens the menu.
package main

import (
	"embed"
	"image/color"
	"io/fs"
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/input"
	"github.com/ccx-go/engine/ccx/locale"
	"github.com/ccx-go/engine/ccx/store"
	"github.com/ccx-go/engine/ccx/ui"
)

//go:generate go run ../internal/platformerart assets
//go:embed assets
var files embed.FS

func newApp() ccx.App {
	saves, languages := new(store.Service), new(locale.Service)
	controls := &input.Service{
		Actions: map[string][]input.Control{
			"left":  {input.Key(ebiten.KeyArrowLeft), input.PadLeft, input.LeftStickLeft},
			"right": {input.Key(ebiten.KeyArrowRight), input.PadRight, input.LeftStickRight},
			"down":  {input.Key(ebiten.KeyArrowDown), input.PadDown, input.LeftStickDown},
			"jump":  {input.Key(ebiten.KeySpace), input.PadA},
			"talk":  {input.Key(ebiten.KeyArrowUp), input.PadX},
			"menu":  {input.Key(ebiten.KeyEscape), input.PadStart},
		},
		Axes: map[string]input.Axis{"walk": {Negative: "left", Positive: "right"}},
	}
	return ccx.App{
		Title:        "Platformer",
		ID:           "com.example.ccxplatformer",
		DesignSize:   geom.Size{W: 320, H: 180},
		PixelPerfect: true,
		Assets:       asset.Must(fs.Sub(files, "assets")),
		Services:     []ccx.Service{saves, languages, controls},
		Launch: func(d *ccx.Director) error {
			languages.SetLanguage(store.Get(saves, "language", ""))
			theme := ui.DefaultTheme()
			theme.Font = asset.Must(d.Assets().Font("font.fnt", 0))
			theme.Panel = ui.Skin{Fill: color.RGBA{36, 28, 51, 255}, Edge: color.White, EdgeWidth: 1, Radius: 3}
			ui.SetTheme(d.Stage(), theme)
			d.RunWithScene(newLevel(d))
			return nil
		},
	}
}

func main() {
	if err := ccx.Run(newApp()); err != nil {
		log.Fatal(err)
	}
}

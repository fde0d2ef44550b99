// Package game is the whole game, the same on every platform: catch the stars before they fall.
package game

import (
	"embed"
	"errors"
	"io/fs"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/fonts"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/platform"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/store"
)

//go:embed assets
var embedded embed.FS

// bestKey is what the best score is saved under.
const bestKey = "best"

// App describes the game.
func App() ccx.App {
	assets, _ := fs.Sub(embedded, "assets") // fails only for a malformed name
	return ccx.App{
		Title:      title,
		ID:         id,
		DesignSize: geom.Size{W: width, H: height},
		Policy:     ccx.Expand,
		Assets:     assets,
		Icon:       "icon.png",
		Services:   []ccx.Service{new(store.Service), new(platform.Service), new(fonts.Service)},
		Launch:     launch,
	}
}

// art is what the scenes draw with.
type art struct{ sky, star *render.Frame }

func launch(d *ccx.Director) error {
	sky, skyErr := d.Assets().Frame("sky.png")
	star, starErr := d.Assets().Frame("star.png")
	if err := errors.Join(skyErr, starErr); err != nil {
		return err
	}
	d.RunWithScene(newMenu(art{sky, star}))
	return nil
}

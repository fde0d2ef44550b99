// Package demo is Foxfire, the game that cmd/demo, the web build and the mobile target share:
// a fox runs through three levels to light their beacons.
//
// The title is the root scene. Play pushes a loading screen, which a level replaces, and so on to the ending.
package demo

import (
	"image"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/debug"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/fonts"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/input"
	"github.com/ccx-go/engine/ccx/locale"
	"github.com/ccx-go/engine/ccx/platform"
	"github.com/ccx-go/engine/ccx/sound"
	"github.com/ccx-go/engine/ccx/store"
	"github.com/ccx-go/engine/ccx/ui"
	"github.com/ccx-go/engine/demo/assets"
	"github.com/ccx-go/engine/demo/gallery"
)

// game is what every scene shares.
type game struct {
	*ccx.Director
	speaker  sound.Service
	saves    store.Service
	device   platform.Service
	controls *input.Service
	settings settings
	swarm    Swarm
}

// App returns the demo.
func App() ccx.App { return AppWith(Swarm{Count: SwarmCount}) }

// AppWith returns the demo with another swarm. If that has a sheet, the demo opens on it.
func AppWith(swarm Swarm) ccx.App {
	g := &game{swarm: swarm, controls: newInputMap()}
	return ccx.App{
		Title: "Foxfire",
		ID:    "org.ccx.foxfire",
		Icon:  "icon.png",
		// The shorter side of any screen is 360 units long, so a wide one is 640x360.
		DesignSize:  geom.Size{W: 360, H: 360},
		Policy:      ccx.Expand,
		WindowSize:  image.Pt(960, 540),
		Interpolate: true,
		Assets:      asset.Layers(gallery.Assets(), assets.FS),
		Services: []ccx.Service{
			&g.speaker, &g.saves, &g.device, g.controls, new(debug.Service),
			new(locale.Service), new(fonts.Service), // for the gallery
		},
		Launch: g.launch,
	}
}

func (g *game) launch(d *ccx.Director) error {
	g.Director = d
	d.Assets().SetVariants(asset.Variant{Scale: assets.PixelsPerUnit})
	if _, err := d.Assets().Sheet("sprites.plist"); err != nil {
		return err
	}
	g.loadSettings()
	ui.SetTheme(d.Stage(), g.theme())
	event.Observe(d.Events(), func(ui.Activated) { g.play("select") })
	event.Observe(d.Events(), func(ui.FocusMoved) { g.play("move") })

	d.RunWithScene(newTitle(g))
	if g.swarm.Sheet != nil {
		d.PushScene(newSwarm(g))
	}
	return nil
}

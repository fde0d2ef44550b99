package demo

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/transition"
	"github.com/ccx-go/engine/ccx/ui"
	"github.com/ccx-go/engine/demo/gallery"
)

var fade = transition.Fade(0.6, ink)

func newTitle(g *game) *scene.Scene {
	t := scene.New()
	t.SetName("title")
	showSwarm := func() { g.PushScene(newSwarm(g)) }
	tagline := "Light the three beacons"
	if g.swarm.Sheet != nil {
		tagline = "Tap anywhere for the swarm"
		t.OnTap(func(event.Touch) { showSwarm() })
	}

	logo := g.sprite("logo")
	logo.SetRotation(-1.5)
	logo.RunAction(toAndFro(action.RotateBy(2.5, 3)))
	heading := ui.NewColumn(logo, g.label(tagline, 16, cream))
	heading.SetSpacing(2)
	ui.PinToSafeArea(heading, geom.V(0.5, 0.88), geom.Vec2{})

	fox := g.sprite("hero_portrait")
	fox.RunAction(toAndFro(action.ScaleByXY(0.9, 0.985, 1.025)))
	fox.SetAnchor(geom.V(0.5, 0))
	ui.PinToVisibleArea(fox, geom.V(0, 0), geom.V(4, -24))

	more := ui.NewGrid(2,
		ui.NewButton("Scores", func() { t.AddChild(g.scoresDialog(-1, func() {})) }),
		ui.NewButton("Settings", func() { t.AddChild(g.settingsDialog()) }),
		ui.NewButton("Gallery", func() { g.PushScene(gallery.New(g.Director)) }),
		ui.NewButton("Swarm", showSwarm),
	)
	more.SetStretch(true)
	menu := ui.NewMenu(ui.NewButton("Play", func() { g.PushSceneWith(newLoading(g, progress{}), fade) }), more)
	ui.PinToSafeArea(menu, geom.V(0.5, 0.3), geom.V(0, -60))

	fox.OnLayout(func(visible, _ geom.Rect) { fox.SetVisible(visible.W > 560 || visible.H > 600) }) // or the menu would cover it

	t.AddLifecycle(scene.Lifecycle{Enter: func() { g.playMusic("music_day.wav") }})
	t.AddChild(newLandscape(g, levelFiles[0]).tour(), fox, heading, menu)
	t.OnKeyDown(ebiten.KeyEscape, g.PopScene)
	t.OnBack(g.device.Leave)
	return t
}

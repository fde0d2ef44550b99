package demo

import (
	"fmt"

	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/particle"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/sound"
	"github.com/ccx-go/engine/ccx/tilemap"
	"github.com/ccx-go/engine/ccx/ui"
)

var tips = []string{
	"Hold the jump to go higher.\nLand on slimes, or throw fire at them.",
	"Beetles are too spiky to land on.\nCrates burn, and have coins inside.",
	"Bounce from foe to foe for more points.\nA quick fox earns a bonus.",
}

// newLoading returns the scene that loads the next level in the background, and then gives way to it.
func newLoading(g *game, p progress) *scene.Scene {
	fox, bar := g.sprite("hero_run_0"), ui.NewProgressBar(0)
	fox.RunAction(g.loop("hero_run"))
	card := ui.NewColumn(g.label(fmt.Sprint("Level ", p.level+1), 30, gold), fox, bar, g.label(tips[p.level], 14, cream))
	ui.PinToSafeArea(card, geom.V(0.5, 0.5), geom.Vec2{})
	s := scene.New()
	s.SetName("loading")
	backdrop := scene.NewColorRect(geom.Size{}, ink)
	backdrop.SetAnchor(geom.Vec2{})
	backdrop.OnLayout(func(visible, _ geom.Rect) { backdrop.SetContentSize(visible.Size()) })
	s.AddChild(backdrop, card, newLegend(g))

	loaded := false
	g.Assets().Preload(asset.PreloadHandler{
		Progress: func(done, total int) { bar.SetValue(float64(done) / float64(total)) },
		Done:     func(error) { loaded = true }, // a file that failed fails again where it is used
	},
		tilemap.Files(levelFiles[p.level]),
		particle.Files("dust.plist", "puff.plist", "sparkle.plist", "fireworks.plist"),
		sound.Files("sfx_jump.wav", "sfx_land.wav", "sfx_throw.wav", "sfx_coin.wav", "sfx_gem.wav", "sfx_stomp.wav", "sfx_hurt.wav"),
	)
	const timeToRead = 2.2
	s.RunAction(action.Sequence(
		action.Delay(timeToRead),
		action.WaitUntil(func() bool { return loaded }),
		action.Call(func() { g.ReplaceSceneWith(newLevel(g, p), fade) }),
	))
	return s
}

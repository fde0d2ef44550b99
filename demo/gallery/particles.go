package gallery

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/particle"
	"github.com/ccx-go/engine/ccx/scene"
)

func buildParticles(d *ccx.Director, root *scene.Node) error {
	motes, err := particle.Load(d.Assets(), "motes.plist")
	if err != nil {
		return err
	}
	snow := particle.Snow()
	snow.Spread.X, snow.Life, snow.MaxParticles = 50, particle.Range{Value: 4}, 70
	for i, effect := range []struct {
		name   string
		config *particle.Config
		y      float64
	}{{"Fire", particle.Fire(), 60}, {"Smoke", particle.Smoke(), 60}, {"Vortex", particle.Vortex(), 160}, {"Snow", snow, 310}, {"motes.plist", motes, 160}} {
		config, x := *effect.config, 64+128*float64(i)
		config.Spread = geom.V(min(config.Spread.X, 50), min(config.Spread.Y, 110))
		config.StartRadius.Value *= 0.6
		config.Position = geom.V(x, effect.y)
		e := particle.New(&config)
		e.Advance(4)
		root.AddChild(e, caption(effect.name, 12, geom.V(x, 16)))
	}
	explode := func(at geom.Vec2) {
		e := particle.New(particle.Explosion())
		e.SetPosition(at)
		e.SetAutoRemove(true)
		root.AddChild(e)
	}
	root.OnTap(func(t event.Touch) { explode(root.ConvertToNodeSpace(t.Position)) })
	root.OnKeyDown(ebiten.KeySpace, func() { explode(geom.V(pageSize.W/2, pageSize.H/2)) })
	return nil
}

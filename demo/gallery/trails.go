package gallery

import (
	"image/color"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/particle"
	"github.com/ccx-go/engine/ccx/scene"
)

func buildTrails(_ *ccx.Director, root *scene.Node) error {
	swing := func(seconds float64, by geom.Vec2) scene.Action {
		return action.RepeatForever(action.Sequence(action.MoveBy(seconds, by), action.MoveBy(seconds, by.Mul(-1))))
	}
	for kind, name := range []string{particle.Free: "Free", particle.Relative: "Relative", particle.Grouped: "Grouped"} {
		x := 70 + 200*float64(kind)
		parent := scene.NewColorRect(geom.Size{W: 60, H: 240}, color.RGBA{46, 52, 84, 255})
		parent.SetPosition(geom.V(x, 170))
		parent.RunAction(swing(1, geom.V(100, 0)))
		e := particle.New(&particle.Config{
			MaxParticles: 120, Life: particle.Range{Value: 1}, PositionType: particle.PositionType(kind), Position: geom.V(30, 30),
			Angle: particle.Range{Variance: 180}, Speed: particle.Range{Value: 16, Variance: 8},
			StartSize: particle.Range{Value: 16}, EndSize: particle.Range{Value: 4},
			StartColor: particle.ColorRange{Value: color.NRGBA{255, 220, 120, 255}}, EndColor: particle.ColorRange{Value: color.NRGBA{255, 60, 90, 60}},
		})
		e.RunAction(swing(0.8, geom.V(0, 180)))
		parent.AddChild(e)
		root.AddChild(parent, caption(name, 12, geom.V(x+50, 24)))
	}
	return nil
}

package gallery

import (
	"fmt"
	"math"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

func buildBatching(d *ccx.Director, root *scene.Node) error {
	const count = 600
	wheel := scene.NewNode()
	wheel.RunAction(action.RepeatForever(action.RotateBy(60, 360)))
	var hearts []*scene.Sprite
	for i := range count {
		var n scene.Noder
		switch i % 5 {
		case 0:
			n = sprite(d, "gem_teal", 0.5)
		case 1:
			n = styled(string(rune('A'+i%26)), 10, render.TextStyle{Color: rgb(0xffd04a)})
		case 2:
			dot := scene.NewShape()
			dot.DrawCircle(geom.Vec2{}, 3, scene.Paint{Fill: rgb(0xa678f2)})
			n = dot
		case 3:
			light := sprite(d, "fire_fly_0", 0.4)
			light.SetBlend(render.BlendAdd)
			n = light
		default:
			hearts = append(hearts, sprite(d, "heart", 0.5))
			n = hearts[len(hearts)-1]
		}
		n.AsNode().SetPosition(geom.V(6.1*math.Sqrt(float64(i)), 0).Rotate(137.508 * float64(i))) // as in a sunflower
		wheel.AddChild(n)
	}
	place(root, wheel, 180, 160)

	calls := ui.NewLabel("")
	calls.SetFont(render.DefaultFont(28))
	calls.ScheduleUpdate(0, func(float64) { calls.SetText(fmt.Sprint("Draw calls: ", d.Stats().DrawCalls)) })
	// Only normal and additive blending share a call, so each of these hearts then ends one.
	multiply := ui.NewToggle("Multiply the hearts", false, func(on bool) {
		blend := render.BlendNormal
		if on {
			blend = render.BlendMultiply
		}
		for _, heart := range hearts {
			heart.SetBlend(blend)
		}
	})
	place(root, ui.NewColumn(ui.NewLabel(fmt.Sprint(count, " nodes, interleaved")), calls, multiply), 490, 160)
	multiply.Focus()
	return nil
}

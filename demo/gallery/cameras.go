package gallery

import (
	"fmt"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/tilemap"
)

func buildCameras(d *ccx.Director, root *scene.Node) error {
	level, err := tilemap.Load(d.Assets(), "meadow.tmx")
	if err != nil {
		return err
	}
	bat := sprite(d, "bat_fly_0", 1.5)
	bat.SetPosition(geom.V(250, 165))
	bat.RunAction(toAndFro(action.JumpBy(16, geom.V(2500, 0), 80, 9)))
	world, main, minimap := scene.NewNode(), scene.NewCamera(), scene.NewCamera()
	world.AddChild(level, bat, main, minimap)

	main.SetViewport(geom.R(0, 0, pageSize.W, pageSize.H))
	main.SetZoom(1.2)
	main.Follow(bat, scene.FollowOptions{Lag: 0.3, DeadZone: geom.Size{W: 60, H: 80}})
	minimap.SetViewport(geom.R(432, 256, 200, 56))
	minimap.SetZoom(1.0 / 8)
	minimap.Follow(bat, scene.FollowOptions{})
	for _, camera := range []*scene.Camera{main, minimap} {
		camera.SetBounds(level.BoundingBox())
		camera.SetBackground(level.Background())
	}

	score, gems := caption("Gems: 0", 18, geom.V(50, 300)), 0
	for i := range 16 {
		gem := sprite(d, "gem_pink", 1.5)
		gem.SetPosition(geom.V(200+160*float64(i), 210+40*float64(i%2)))
		gem.OnTap(func(event.Touch) {
			gems++
			score.SetText(fmt.Sprint("Gems: ", gems))
			main.Shake(8, 0.4)
			gem.RemoveFromParent()
		})
		world.AddChild(gem)
	}
	rim := scene.NewShape()
	rim.DrawRect(minimap.Viewport(), scene.Paint{Stroke: color.White, Width: 2})
	root.AddChild(world, rim, score)

	thereAndBack := func(change scene.Action) func() {
		return func() { main.RunAction(action.Sequence(change, action.Reverse(change))) }
	}
	root.OnKeyDown(ebiten.KeyZ, thereAndBack(action.ScaleBy(0.8, 0.5)))
	root.OnKeyDown(ebiten.KeyR, thereAndBack(action.RotateBy(0.8, 25)))
	root.OnKeyDown(ebiten.KeySpace, func() { main.Shake(12, 0.5) })
	return nil
}

package gallery

import (
	"image/color"
	"math"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/scene"
)

func buildCasts(_ *ccx.Director, root *scene.Node) error {
	world, err := physicsRoom(root)
	if err != nil {
		return err
	}
	for i := range 5 {
		post := addBlock(world, physics.Kinematic, geom.V(330+50*float64(i%2), 44+58*float64(i)), 30, 30, rgb(0x6a4bb5))
		post.Node().AsNode().RunAction(action.RepeatForever(action.RotateBy(8+float64(i), 360)))
	}
	const radius = 20
	ball, from, aim := physics.Circle(geom.Vec2{}, radius), geom.V(60, 160), geom.V(1, 0)
	drawing := scene.NewShape()
	root.AddChild(drawing)

	elapsed := 0.0
	sweep := root.ScheduleUpdate(0, func(dt float64) {
		elapsed += dt
		aim = geom.V(1, 0).Rotate(22 * math.Sin(elapsed/2))
	})
	root.OnDrag(func(drag event.Drag) {
		sweep.Cancel()
		aim = root.ConvertToNodeSpace(drag.Position).Sub(from).Normalize()
	})
	root.ScheduleUpdate(0, func(float64) {
		to, gold, teal := from.Add(aim.Mul(700)), rgb(0xffd04a), rgb(0x2fd6c3)
		drawing.Clear()
		drawing.DrawCircle(from, radius, scene.Paint{Fill: teal})
		for hit := range world.RayCast(from, to) { // nearest first
			drawing.DrawLine(from, hit.Point, scene.Paint{Stroke: gold, Width: 1.5})
			drawing.DrawCircle(hit.Point, 3, scene.Paint{Fill: gold})
			break
		}
		for hit := range world.ShapeCast(ball, from, to) {
			drawing.DrawCircle(from.Lerp(to, hit.Fraction), radius, scene.Paint{Stroke: teal, Width: 2})
			drawing.DrawLine(hit.Point, hit.Point.Add(hit.Normal.Mul(14)), scene.Paint{Stroke: color.White, Width: 2})
			break
		}
	})
	return nil
}

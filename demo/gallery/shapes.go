package gallery

import (
	"image/color"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
)

func buildShapes(d *ccx.Director, root *scene.Node) error {
	show := exhibits{root: root}
	teal, orange, pink, origin := rgb(0x2fd6c3), rgb(0xff8a3d), rgb(0xff5d8f), geom.Vec2{}
	figure := func(title string) *scene.Shape {
		s := scene.NewShape()
		s.OnTap(func(event.Touch) {
			s.RunAction(action.Spawn(action.RotateBy(2, 360), action.Sequence(action.ScaleBy(1, 4), action.ScaleBy(1, 0.25))))
		})
		show.add(title, s)
		return s
	}
	s := figure("Lines, 0.25 to 6 wide")
	for i := range 24 {
		ray := geom.V(1, 0).Rotate(15*float64(i) + 4)
		s.DrawLine(ray.Mul(22), ray.Mul(60), scene.Paint{Stroke: color.White, Width: 0.25 * float64(i+1), Round: i%2 == 0})
	}
	figure("Concave polygon").DrawPolygon(starCorners(58), scene.Paint{Fill: orange, Stroke: color.White, Width: 3})
	s = figure("Circles and arcs")
	s.DrawSector(origin, 40, -60, 290, scene.Paint{Fill: teal})
	s.DrawArc(origin, 54, 100, 250, scene.Paint{Stroke: pink, Width: 9, Round: true})
	s.DrawEllipse(origin, 66, 18, scene.Paint{Stroke: color.White})
	s = figure("Rectangles")
	s.DrawRect(geom.R(-60, -20, 80, 70), scene.Paint{Stroke: orange, Width: 6})
	s.DrawRoundedRect(geom.R(-30, -50, 90, 70), 18, scene.Paint{Fill: color.NRGBA{47, 214, 195, 160}, Stroke: color.White, Width: 2})
	s = figure("Curves")
	s.DrawSpline(append(starCorners(50), geom.V(0, 50)), scene.Paint{Fill: pink})
	s.DrawCubicBezier(geom.V(-64, -40), geom.V(-20, 140), geom.V(20, -140), geom.V(64, 40), scene.Paint{Stroke: color.White, Width: 4, Round: true})
	s = figure("Translucent joins")
	for i, y := range []float64{10, -50} {
		zigzag := []geom.Vec2{{X: -56, Y: y}, {X: -28, Y: y + 40}, {Y: y}, {X: 20, Y: y + 40}, {X: 56, Y: y + 10}}
		s.DrawPolyline(zigzag, scene.Paint{Stroke: color.NRGBA{255, 255, 255, 130}, Width: 12, Round: i == 1})
	}
	rainbow := scene.NewLinearGradient(geom.V(-50, -40), geom.V(50, 40), evenStops(pink, orange, rgb(0xffe066), teal)...)
	figure("Linear gradient").DrawRoundedRect(geom.R(-60, -48, 120, 96), 14, scene.Paint{Fill: rainbow})
	ball := scene.NewRadialGradient(geom.V(-16, 18), 70, evenStops(color.White, teal, rgb(0x12305a))...)
	figure("Radial gradient").DrawCircle(origin, 52, scene.Paint{Fill: ball, Stroke: rainbow, Width: 5})
	return nil
}

func evenStops(colors ...color.Color) (stops []scene.ColorStop) {
	for i, c := range colors {
		stops = append(stops, scene.ColorStop{At: float64(i) / float64(len(colors)-1), Color: c})
	}
	return stops
}

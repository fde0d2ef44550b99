package gallery

import (
	"math"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

func buildFrames(d *ccx.Director, root *scene.Node) error {
	show := exhibits{root: root}
	for _, name := range []string{"panel", "button"} {
		slice := scene.NewNineSlice(frame(d, name), geom.Size{W: 65, H: 65})
		slice.RunAction(toAndFro(action.ResizeBy(2, geom.Size{W: 80, H: 30})))
		show.add("Nine-slice "+name, slice)
	}
	tiles := scene.NewTiledSprite(frame(d, "slime_walk_0"), geom.Size{W: 130, H: 110})
	tiles.ScheduleUpdate(0, func(dt float64) { tiles.SetOffset(tiles.Offset().Add(geom.V(15*dt, 10*dt))) })
	show.add("Tiled sprite", tiles)
	show.add("Mesh", wavingMesh(frame(d, "hero_portrait")))

	radial := scene.NewRadialProgress(frame(d, "touch_throw"))
	radial.SetScale(1.8)
	radial.RunAction(action.RepeatForever(action.Tween(2.2, 0, 1, radial.SetProgress)))
	show.add("Radial progress", radial)
	level, upright := scene.NewBarProgress(frame(d, "bar_fill")), scene.NewBarProgress(frame(d, "heart"))
	track, hollow := sprite(d, "bar_track", 0.84), sprite(d, "heart_empty", 3)
	upright.SetChangeRate(geom.V(0, 1))
	for i, pair := range [][2]scene.Noder{{track, level}, {hollow, upright}} {
		back, bar := pair[0].AsNode(), pair[1].(*scene.BarProgress)
		back.SetPosition(geom.V(0, -36+56*float64(i)))
		back.AddChild(bar)
		bar.SetAnchor(geom.Vec2{})
		bar.RunAction(action.RepeatForever(action.Tween(2.4, 0, 1, bar.SetProgress)))
	}
	show.add("Bar progress", track, hollow)

	plain := scene.NewMotionStreak(nil, scene.StreakOptions{Seconds: 0.9, Width: 16, Taper: true})
	plain.SetColor(rgb(0x2fd6c3))
	show.add("Motion streak", plain, comet(d, plain))
	textured := scene.NewMotionStreak(frame(d, "crate"), scene.StreakOptions{Seconds: 0.9, Width: 18})
	show.add("Textured streak", textured, comet(d, textured))
	return nil
}

func comet(d *ccx.Director, streak *scene.MotionStreak) *scene.Sprite {
	gem, angle := sprite(d, "gem_teal", 1), 0.0
	gem.ScheduleUpdate(0, func(dt float64) {
		angle += 3 * dt
		gem.SetPosition(geom.V(58*math.Sin(angle), 40*math.Sin(2*angle)))
	})
	streak.Follow(gem)
	return gem
}

func wavingMesh(frame *render.Frame) *scene.Mesh {
	const rows = 24
	var indices []uint32
	for i := range uint32(2 * rows) {
		indices = append(indices, i, i+1, i+2)
	}
	mesh, phase := scene.NewMesh(frame, make([]scene.MeshVertex, 2*rows+2), indices), 0.0
	mesh.ScheduleUpdate(0, func(dt float64) {
		phase += 4 * dt
		for i := range mesh.NumVertices() {
			uv := geom.V(float64(i%2), float64(i/2)/rows)
			mesh.SetVertex(i, scene.MeshVertex{Position: geom.V(110*uv.X-55+9*math.Sin(phase+8*uv.Y), 118*uv.Y-59), UV: uv})
		}
	})
	return mesh
}

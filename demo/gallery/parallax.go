package gallery

import (
	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
)

func buildParallax(d *ccx.Director, root *scene.Node) error {
	world, sky := scene.NewNode(), scene.NewShape()
	dusk := scene.NewLinearGradient(geom.V(0, 40), geom.V(0, 158), evenStops(rgb(0xffb070), rgb(0xb85c90), rgb(0x3a2c66))...)
	sky.DrawRect(geom.R(0, 0, pageSize.W, 158), scene.Paint{Fill: dusk})
	sky.DrawCircle(geom.V(470, 105), 22, scene.Paint{Fill: rgb(0xfff1c9)})
	addLayer := func(ratio, period float64, picture scene.Noder) {
		layer := scene.NewParallax(geom.V(ratio, 1))
		layer.SetRepeat(geom.Size{W: period})
		layer.AddChild(picture)
		world.AddChild(layer)
	}
	addLayer(0, 0, sky)
	for i, ink := range []uint32{0x8a5588, 0x5c3c74, 0x33254f} {
		hills, w, h := scene.NewShape(), 230+70*float64(i), 100-26*float64(i)
		hills.DrawPolygon([]geom.Vec2{{X: -w / 2}, {X: 0.2 * w, Y: h}, {X: 0.45 * w, Y: 0.7 * h}, {X: 0.65 * w, Y: 0.85 * h}, {X: 1.4 * w}}, scene.Paint{Fill: rgb(ink)})
		addLayer(0.15+0.25*float64(i), w, hills)
	}
	lantern := sprite(d, "lantern_lit_0", 1.2)
	lantern.SetAnchor(geom.Vec2{})
	addLayer(1, 260, lantern)
	root.AddChild(world)

	for i, speed := range []float64{-50, 140} {
		half, camera, handle := geom.R(0, 162*float64(i), pageSize.W, 158), scene.NewCamera(), scene.NewNode()
		camera.SetViewport(half)
		camera.SetPosition(geom.V(320, 79))
		camera.RunAction(action.RepeatForever(action.MoveBy(1, geom.V(speed, 0))))
		handle.SetHitArea(half)
		handle.OnDrag(func(d event.Drag) { camera.SetPosition(camera.Position().Sub(geom.V(d.Delta.X, 0))) })
		world.AddChild(camera)
		root.AddChild(handle)
	}
	return nil
}

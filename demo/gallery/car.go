package gallery

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/scene"
)

func buildCar(_ *ccx.Director, root *scene.Node) error {
	world, err := physicsRoom(root)
	if err != nil {
		return err
	}
	world.SetDebugDraw(true)
	if err := addRoad(world); err != nil {
		return err
	}

	start := geom.V(60, 134)
	car, motor := addBlock(world, physics.Dynamic, start, 70, 12, color.RGBA{150, 60, 70, 255}), new(physics.Motor)
	car.Node().AsNode().SetName("car")
	motor.MaxTorque = car.Mass() * 700 * 6
	for _, x := range []float64{-26, 26} {
		node, wheel := scene.NewNode(), physics.NewBody(physics.Dynamic, physics.Circle(geom.Vec2{}, 11))
		node.SetPosition(start.Add(geom.V(x, -22)))
		wheel.SetMaterial(physics.Material{Density: 0.5, Friction: 2})
		wheel.AttachTo(node)
		world.AddChild(node)
		physics.Join(car, wheel, &physics.Groove{From: geom.V(x, -10), To: geom.V(x, -24)})
		physics.Join(car, wheel, &physics.Spring{AnchorA: geom.V(x, 0), Stiffness: 80 * car.Mass(), Damping: 5 * car.Mass()})
		physics.Join(car, wheel, motor)
	}

	for i := range 3 { // crates to run into
		addBlock(world, physics.Dynamic, geom.V(560, 118+15*float64(i)), 14, 14, color.RGBA{47, uint8(150 + 30*i), 195, 255}).
			SetMaterial(physics.Material{Density: 0.1, Friction: 0.3})
	}

	// Left alone, the car drives to and fro.
	heading, held := 1.0, 0.0
	release := func(event.Touch) { held = 0 }
	root.OnTouch(event.TouchHandler{HitTest: true, Ended: release, Cancelled: release, Held: func(t event.Touch) {
		held = math.Copysign(1, root.ConvertToNodeSpace(t.Position).X-pageSize.W/2)
	}})
	root.ScheduleUpdate(0, func(float64) {
		switch x := car.Node().AsNode().Position().X; {
		case held != 0:
			heading = held
		case root.Stage().KeyDown(ebiten.KeyLeft):
			heading = -1
		case root.Stage().KeyDown(ebiten.KeyRight):
			heading = 1
		case x < 70 || x > pageSize.W-100:
			heading = math.Copysign(1, pageSize.W/2-x)
		}
		motor.Rate += (700*heading - motor.Rate) * 0.05
	})
	return nil
}

// addRoad lays a bumpy bank, a bridge of pinned planks, and a far bank.
func addRoad(world *physics.World) error {
	const level, gapStart, planks, plank = 100.0, 300.0, 8, 24.0
	points := []geom.Vec2{{X: 4, Y: level}}
	for x := 100.0; x <= gapStart; x += 10 {
		points = append(points, geom.V(x, level+8*(1-math.Cos((x-100)*math.Pi/50))))
	}
	near, err := physics.Chain(append(points, geom.V(gapStart, 4))...)
	if err != nil {
		return err
	}
	gapEnd := gapStart + planks*plank
	far, err := physics.Chain(geom.V(gapEnd, 4), geom.V(gapEnd, level), geom.V(pageSize.W-4, level+20))
	if err != nil {
		return err
	}
	banks := physics.NewBody(physics.Static, near, far)
	banks.AttachTo(world)
	last := banks
	for i := range planks {
		end := geom.V(gapStart+float64(i)*plank, level-3)
		next := addBlock(world, physics.Dynamic, end.Add(geom.V(plank/2, 0)), plank, 6, color.RGBA{uint8(110 + 40*(i%2)), uint8(80 + 25*(i%2)), 60, 255})
		next.SetMaterial(physics.Material{Density: 2, Friction: 0.6})
		physics.Join(last, next, &physics.Pin{At: end})
		last = next
	}
	physics.Join(last, banks, &physics.Pin{At: geom.V(gapEnd, level-3)})
	return nil
}

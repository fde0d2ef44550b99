package physics_test

import (
	"fmt"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/scene"
)

func Example() {
	world := physics.NewWorld(geom.V(0, -1000))
	physics.NewBody(physics.Static, physics.Edge(geom.V(0, 0), geom.V(640, 0))).AttachTo(world)

	ball := scene.NewNode()
	ball.SetPosition(geom.V(320, 516))
	body := physics.NewBody(physics.Dynamic, physics.Circle(geom.Vec2{}, 16))
	body.OnContact(physics.ContactHandler{Began: func(c physics.Contact) bool {
		fmt.Printf("lands at x = %.0f\n", c.Point.X)
		return true
	}})
	body.AttachTo(ball)
	world.AddChild(ball)

	d := ccx.NewDirector(ccx.App{Launch: func(d *ccx.Director) error {
		level := new(scene.Scene)
		level.AddChild(world)
		d.RunWithScene(level)
		return nil
	}})
	defer d.Close()
	for range 120 {
		if err := d.Step(1.0 / 60); err != nil {
			panic(err)
		}
	}
	fmt.Printf("y = %.0f, resting: %v\n", ball.Position().Y, body.Resting())
	// Output:
	// lands at x = 320
	// y = 16, resting: true
}

func ExampleCharacter() {
	world := physics.NewWorld(geom.V(0, -700))
	ground, _ := physics.Chain(geom.V(0, 0), geom.V(40, 0), geom.V(80, 20), geom.V(120, 20), geom.V(120, 100))
	physics.NewBody(physics.Static, ground).AttachTo(world)

	hero, body := scene.NewNode(), physics.NewCharacter(physics.Box(geom.V(0, 8), 10, 16))
	hero.SetPosition(geom.V(10, 30))
	hero.ScheduleUpdate(0, func(float64) { body.SetVelocity(geom.V(90, body.Velocity().Y)) })
	body.AttachTo(hero)
	world.AddChild(hero)

	d := ccx.NewDirector(ccx.App{Launch: func(d *ccx.Director) error {
		level := new(scene.Scene)
		level.AddChild(world)
		d.RunWithScene(level)
		return nil
	}})
	defer d.Close()
	for !body.IsOnWall() {
		if err := d.Step(1.0 / 60); err != nil {
			panic(err)
		}
	}
	fmt.Printf("stopped at %.0f, on the floor: %v\n", hero.Position(), body.IsOnFloor())
	// Output: stopped at {115 20}, on the floor: true
}

package gallery

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/input"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/scene"
)

// A runner is a sprite that walks by the actions of the input map.
type runner struct {
	scene.Sprite
	body *physics.Character
}

func (r *runner) Update(float64) {
	controls, velocity := input.From(r), r.body.Velocity()
	velocity.X = 130 * controls.Axis("run")
	if controls.JustPressed("jump") && r.body.IsOnFloor() {
		velocity.Y = 330
	}
	r.body.SetVelocity(velocity)
	if velocity.X != 0 {
		r.SetFlip(velocity.X < 0, false)
	}
}

func buildCharacter(d *ccx.Director, root *scene.Node) error {
	world, err := physicsRoom(root)
	if err != nil {
		return err
	}
	if err := addCourse(world); err != nil {
		return err
	}
	addCrate(d, world, geom.V(130, 84))

	fox := &runner{body: physics.NewCharacter(physics.Box(geom.V(0, -10), 22, 30))}
	fox.SetFrame(frame(d, "hero_idle_0"))
	fox.body.SetStepHeight(9)
	fox.body.SetSnapDistance(9)
	fox.body.AttachTo(fox)
	place(world, fox, 220, 110)

	drop := func() { fox.body.DropThrough() }
	root.OnKeyDown(ebiten.KeyDown, drop)
	root.OnGamepadDown(ebiten.StandardGamepadButtonLeftBottom, drop)
	root.OnTap(func(event.Touch) { drop() })
	stick := input.NewStick("run", nil, nil)
	stick.SetScale(0.5)
	place(root, stick, 44, 36)
	place(root, input.NewButton("jump", frame(d, "touch_jump"), nil), 596, 36)
	return nil
}

func addCourse(world *physics.World) error {
	outline := []geom.Vec2{
		{X: 0, Y: 70}, {X: 270, Y: 70}, {X: 270, Y: 78}, {X: 295, Y: 78}, {X: 295, Y: 86}, {X: 320, Y: 86}, {X: 320, Y: 94}, // steps
		{X: 360, Y: 94}, {X: 440, Y: 140}, {X: 490, Y: 140}, {X: 550, Y: 70}, {X: 640, Y: 70}, {X: 640, Y: 0}, {X: 0, Y: 0},
	}
	solid, err := physics.Chain(outline...)
	if err != nil {
		return err
	}
	ground := scene.NewShape()
	ground.DrawPolygon(outline, scene.Paint{Fill: rgb(0x2c8254)})
	physics.NewBody(physics.Static, solid).AttachTo(ground)
	world.AddChild(ground)

	for _, at := range []geom.Vec2{{X: 200, Y: 130}, {X: 310, Y: 180}, {X: 450, Y: 230}} {
		for ledge := range addBlock(world, physics.Static, at, 90, 6, rgb(0xd6975a)).Shapes() {
			ledge.SetOneWay(true)
		}
	}
	lift := addBlock(world, physics.Kinematic, geom.V(596, 74), 70, 8, rgb(0x2fd6c3))
	lift.Node().AsNode().RunAction(toAndFro(action.MoveBy(2.5, geom.V(0, 150))))
	return nil
}

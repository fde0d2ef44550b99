package gallery

import (
	"image/color"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/scene"
)

// physicsRoom returns a world that has walls around the page.
func physicsRoom(root *scene.Node) (*physics.World, error) {
	room := geom.R(0, 0, pageSize.W, pageSize.H).Inset(4)
	walls, err := physics.Chain(room.At(0, 0), room.At(1, 0), room.At(1, 1), room.At(0, 1), room.At(0, 0))
	if err != nil {
		return nil, err
	}
	world := physics.NewWorld(geom.V(0, -700))
	physics.NewBody(physics.Static, walls).AttachTo(world)
	root.AddChild(world)
	return world, nil
}

// addBlock adds a coloured rectangle that has a body of its size.
func addBlock(world *physics.World, kind physics.Kind, at geom.Vec2, w, h float64, fill color.Color) *physics.Body {
	block, body := scene.NewColorRect(geom.Size{W: w, H: h}, fill), physics.NewBody(kind, physics.Box(geom.Vec2{}, w, h))
	block.SetPosition(at)
	body.AttachTo(block)
	world.AddChild(block)
	return body
}

// addCrate adds a crate that falls and can be pushed.
func addCrate(d *ccx.Director, world *physics.World, at geom.Vec2) *scene.Sprite {
	crate := sprite(d, "crate", 1)
	physics.NewBody(physics.Dynamic, physics.Box(geom.Vec2{}, 28, 28)).AttachTo(crate)
	place(world, crate, at.X, at.Y)
	return crate
}

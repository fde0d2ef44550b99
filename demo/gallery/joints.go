package gallery

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/scene"
)

func buildJoints(d *ccx.Director, root *scene.Node) error {
	world, err := physicsRoom(root)
	if err != nil {
		return err
	}

	// A seesaw tips no further than its pin lets it.
	post := addBlock(world, physics.Static, geom.V(130, 64), 12, 120, rgb(0x544869))
	seesaw := addBlock(world, physics.Dynamic, geom.V(130, 124), 190, 8, rgb(0xd6975a))
	physics.Join(post, seesaw, &physics.Pin{At: geom.V(130, 124), MinAngle: -15, MaxAngle: 15})
	root.AddChild(caption("From -15° to 15°", 13, geom.V(130, 300)))

	status := caption("The bridge holds", 13, geom.V(448, 300))
	root.AddChild(status)
	addBridge(world, func() { status.SetText("The bridge broke") })

	var crates []*scene.Sprite
	drop := func(at geom.Vec2) {
		if crates = append(crates, addCrate(d, world, at)); len(crates) > 24 {
			crates[0].RemoveFromParent()
			crates = crates[1:]
		}
	}
	drop(geom.V(70, 150))
	drop(geom.V(448, 138))
	root.OnTap(func(t event.Touch) { drop(world.ConvertToNodeSpace(t.Position)) })
	root.OnKeyDown(ebiten.KeySpace, func() { drop(geom.V(400+100*root.Stage().Rand().Float64(), 190)) })
	return nil
}

// addBridge hangs planks between two posts. They bear a few crates, or one that falls far.
func addBridge(world *physics.World, broke func()) {
	const planks, sag = 8, 24
	const crateWeight = 28 * 28 * 700 // its area, at a density of 1, times gravity
	pin := func(i int) geom.Vec2 {
		share := float64(i) / planks
		return geom.V(320+256*share, 140-4*sag*share*(1-share))
	}
	bodies := []*physics.Body{addBlock(world, physics.Static, geom.V(310, 74), 20, 140, rgb(0x544869))}
	for i := range planks {
		along := pin(i + 1).Sub(pin(i))
		plank := addBlock(world, physics.Dynamic, pin(i).Add(along.Mul(0.5)), along.Length()-2, 8, rgb(0xd6975a))
		plank.Node().AsNode().SetRotation(along.Angle())
		bodies = append(bodies, plank)
	}
	bodies = append(bodies, addBlock(world, physics.Static, geom.V(586, 74), 20, 140, rgb(0x544869)))
	for i := range planks + 1 {
		physics.Join(bodies[i], bodies[i+1], &physics.Breakable{Joint: &physics.Pin{At: pin(i)}, Force: 40 * crateWeight, OnBreak: broke})
	}
}

package gallery

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/scene"
)

func buildPyramid(_ *ccx.Director, root *scene.Node) error {
	world, err := physicsRoom(root)
	if err != nil {
		return err
	}
	const rows, side = 20, 14.0
	for row := range rows {
		for i := range rows - row {
			at := geom.V(300+(float64(i)+float64(row)/2)*(side+1), 4+(float64(row)+0.5)*side)
			addBlock(world, physics.Dynamic, at, side, side, color.RGBA{255, uint8(110 + 6*row + 14*(row%2)), 70, 255})
		}
	}

	muzzle, steel := geom.V(40, 30), color.RGBA{47, 214, 195, 255}
	cannon := scene.NewColorRect(geom.Size{W: 44, H: 20}, steel)
	cannon.SetPosition(muzzle)
	root.AddChild(cannon)
	var shots []*physics.Body // the oldest is fired again once there are eight
	fire := func(target geom.Vec2) {
		if len(shots) < 8 {
			shot := addBlock(world, physics.Dynamic, muzzle, 12, 12, steel)
			shot.SetMaterial(physics.Material{Density: 12, Restitution: 0.2, Friction: 0.5})
			shots = append(shots, shot)
		} else {
			shots = append(shots[1:], shots[0])
		}
		shot, aim := shots[len(shots)-1], target.Sub(muzzle)
		cannon.SetRotation(aim.Angle())
		shot.Node().AsNode().SetPosition(muzzle)
		shot.SetVelocity(aim.Normalize().Mul(1400))
	}
	root.OnTap(func(t event.Touch) { fire(world.ConvertToNodeSpace(t.Position)) })
	root.OnKeyDown(ebiten.KeySpace, func() { fire(geom.V(450, 150)) })

	outlines := false
	toggle := func() { outlines = !outlines; world.SetDebugDraw(outlines) }
	cannon.OnTap(func(event.Touch) { toggle() })
	root.OnKeyDown(ebiten.KeyD, toggle)
	return nil
}

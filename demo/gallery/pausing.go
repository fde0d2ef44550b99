package gallery

import (
	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/particle"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/skeleton"
	"github.com/ccx-go/engine/ccx/ui"
)

func buildPausing(d *ccx.Director, root *scene.Node) error {
	data, err := skeleton.Load(d.Assets(), "fox.json")
	if err != nil {
		return err
	}
	world, err := physicsRoom(root)
	if err != nil {
		return err
	}
	fox := skeleton.New(data)
	fox.SetSkins("red")
	fox.Loop("run")
	place(world, fox, 100, 10)
	place(world, particle.New(particle.Fire()), 560, 30)
	for i, colour := range []string{"red", "orange", "yellow", "green", "teal", "blue"} {
		gem, body := sprite(d, "gem_"+colour, 1.3), physics.NewBody(physics.Dynamic, physics.Circle(geom.Vec2{}, 11))
		body.SetMaterial(physics.Material{Density: 1})
		body.OnContact(physics.ContactHandler{Began: func(physics.Contact) bool {
			body.SetVelocity(geom.V(0, 420+20*float64(i)))
			return true
		}})
		body.AttachTo(gem)
		place(world, gem, 220+48*float64(i), 60+25*float64(i))
	}

	bat := animated(d, "bat_fly")
	bat.SetIgnoreTreePause(true)
	bat.RunAction(toAndFro(action.JumpBy(4, geom.V(520, 0), -30, 4)))
	place(world, bat, 60, 250)

	pause := ui.NewToggle("Pause the world", false, func(on bool) {
		if on {
			world.PauseTree()
		} else {
			world.ResumeTree()
		}
	})
	place(root, pause, 320, 294)
	pause.Focus()
	return nil
}

package gallery

import (
	"image/color"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/particle"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/skeleton"
)

func buildSkeletons(d *ccx.Director, root *scene.Node) error {
	data, err := skeleton.Load(d.Assets(), "fox.json")
	if err != nil {
		return err
	}
	grid := cardGrid{parent: root, area: wholePage(), columns: 3, rows: 1}
	add := func(index int, title, skin, animation string) *skeleton.Skeleton {
		card, fox := grid.add(index, title), skeleton.New(data)
		fox.SetPosition(aboveTitle(card).Add(geom.V(4, -80)))
		fox.SetScale(1.2)
		fox.SetSkins(skin)
		fox.Loop(animation)
		fox.Track(0).SetFade(0.15)
		card.AddChild(fox)
		return fox
	}

	jumper := add(0, "A queue, with fades", "teal", "idle")
	jumper.OnTap(func(event.Touch) {
		jumper.Play("jump")
		jumper.Track(0).QueueLoop("idle")
	})

	runner := add(1, "A second track, and events", "red", "run")
	runner.Track(1).SetFade(0.15)
	runner.OnTap(func(event.Touch) {
		runner.Track(1).Play("wave")
		runner.Track(1).QueueStop()
	})
	runner.OnEvent(func(e skeleton.Event) {
		if e.Name == "step" {
			step := caption("step", 10, geom.V(0, -8))
			step.RunAction(action.Sequence(action.Spawn(action.MoveBy(0.5, geom.V(-70, 0)), action.FadeOut(0.5)), action.RemoveSelf()))
			runner.AddChild(step)
		}
	})

	addWatcher(add(2, "Aiming, and a node in a slot", "teal", "idle"))
	return nil
}

func addWatcher(fox *skeleton.Skeleton) {
	torch := particle.New(particle.Fire())
	torch.SetPosition(geom.V(32, 0))
	torch.SetScale(0.3)
	stick := scene.NewColorRect(geom.Size{W: 34, H: 4}, color.RGBA{214, 151, 90, 255})
	stick.SetPosition(geom.V(14, 0))
	fox.Slot("hand").AddChild(stick, torch)
	fox.Bone("arm").Aim(geom.V(100, 40))
	look := func(at geom.Vec2) {
		target := fox.ConvertToNodeSpace(at)
		fox.Bone("arm").Aim(target)
		fox.Bone("head").Aim(geom.V(max(target.X, 120), target.Y))
	}
	fox.Parent().OnPress(func(t event.Touch) { look(t.Position) })
	fox.Parent().OnDrag(func(d event.Drag) { look(d.Position) })
}

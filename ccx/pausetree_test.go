package ccx_test

import (
	"bytes"
	"image"
	"testing"
	"testing/fstest"

	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/particle"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/skeleton"
	"github.com/ccx-go/engine/ccx/timeline"
)

// addMovers gives a world something that each kind of animation moves.
func addMovers(world *scene.Node) {
	dot := func(x, y float64) *scene.ColorRect { return blockAt(geom.R(x, y, 2, 2), pureGreen) }
	keyed, acted, timed, hand, ball := dot(0, 0), dot(0, 12), dot(0, -19), dot(0, 0), dot(10, 20)
	timeline.Attach(keyed, timeline.New(timeline.Clip{Name: "go", Tracks: []timeline.Track{
		timeline.Position("", timeline.At(0, geom.V(-20, 16)), timeline.At(1, geom.V(40, 16))),
	}})).Loop("go")
	acted.RunAction(action.MoveBy(1, geom.V(-30, 0)))
	timed.Every(0.05, func() { timed.SetPositionX(timed.PositionX() + 2) })

	arm := skeleton.New(asset.Must(skeleton.Load(asset.New(fstest.MapFS{"arm.json": {Data: []byte(`{
		"bones": [{"name": "arm"}, {"name": "hand", "parent": "arm", "x": 20}],
		"animations": {"lift": {"bones": {"arm": {"rotate": [{"time": 0, "angle": 0}, {"time": 1, "angle": 170}]}}}}
	}`)}}), "arm.json")))
	arm.Loop("lift")
	arm.Bone("hand").AddChild(hand)

	air := physics.NewWorld(geom.V(0, -90))
	physics.NewBody(physics.Dynamic, physics.Circle(geom.Vec2{}, 1)).AttachTo(ball)
	air.AddChild(ball)

	fire := particle.New(particle.Fire())
	fire.SetPosition(geom.V(-20, 0))
	fire.SetScale(0.1)
	world.AddChild(keyed, acted, timed, arm, air, fire)
}

func TestAResumedTreeGoesOnAsIfNoTimeHadPassed(t *testing.T) {
	play := func(pause int) (frames []*image.RGBA) {
		w := startWalk(t)
		addMovers(w.world)
		w.camera.Shake(2, 5)
		w.Step(14)
		if pause > 0 {
			still := w.Frame().Pix
			w.world.PauseTree()
			if w.Step(pause); !bytes.Equal(w.Frame().Pix, still) {
				t.Errorf("the picture changed in a pause of %d ticks", pause)
			}
			w.world.ResumeTree()
		}
		for range 8 {
			w.Step(3)
			frames = append(frames, w.Frame())
		}
		return frames
	}
	want := play(0)
	for i, frame := range play(20) {
		if !bytes.Equal(frame.Pix, want[i].Pix) {
			t.Fatalf("frame %d differs from that of a game without the pause", i)
		}
	}
}

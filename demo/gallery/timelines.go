package gallery

import (
	"image/color"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/ease"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/timeline"
	"github.com/ccx-go/engine/ccx/ui"
)

// lightingClips never changes, so any number of players could share it.
func lightingClips(d *ccx.Director) *timeline.Data {
	at := geom.V
	return timeline.New(timeline.Clip{Name: "light", End: 4, Tracks: []timeline.Track{
		timeline.Position("fox",
			timeline.At(0, at(60, 40)).Eased(ease.SineIn), timeline.At(1, at(220, 40)).Eased(ease.SineOut),
			timeline.At(1.4, at(290, 130)).Eased(ease.SineIn), timeline.At(1.8, at(360, 40))),
		timeline.Rotation("fox", timeline.At(1, 0.0), timeline.At(1.8, 360.0)),
		timeline.Frame("fox",
			timeline.At(0, frame(d, "hero_run_2")), timeline.At(1, frame(d, "hero_jump_0")),
			timeline.At(1.8, frame(d, "hero_throw_1")), timeline.At(2.6, frame(d, "hero_idle_0"))),
		timeline.Visible("fire", timeline.At(0, false), timeline.At(2, true), timeline.At(2.6, false)),
		timeline.Position("fire", timeline.At(2, at(385, 45)).Eased(ease.SineOut), timeline.At(2.6, at(520, 100))),
		timeline.Frame("beacon", timeline.At(0, frame(d, "beacon_off")), timeline.At(2.6, frame(d, "beacon_lit_0"))),
		timeline.Scale("beacon", timeline.At(2.5, at(1, 1)), timeline.At(2.6, at(1.2, 0.8)).Eased(ease.ElasticOut(0.3)), timeline.At(3.6, at(1, 1))),
		timeline.Color("", timeline.At(2.6, color.NRGBA{44, 50, 96, 255}), timeline.At(3.2, color.NRGBA{150, 84, 96, 255})),
		timeline.Events("", timeline.At(0, "run"), timeline.At(1, "jump"), timeline.At(2, "throw"), timeline.At(2.6, "lit")),
	}})
}

func buildTimelines(d *ccx.Director, root *scene.Node) error {
	stage := scene.NewColorRect(geom.Size{W: 600, H: 230}, color.White)
	fox, fire, beacon := sprite(d, "hero_run_2", 1), animated(d, "fire_fly"), sprite(d, "beacon_off", 1)
	fox.SetName("fox")
	fire.SetName("fire")
	beacon.SetName("beacon")
	beacon.SetAnchor(geom.V(0.5, 0))
	place(stage, scene.NewColorRect(geom.Size{W: 600, H: 16}, rgb(0x2c8254)), 300, 8)
	place(stage, beacon, 520, 14)
	heard := caption("", 16, geom.V(300, 205))
	stage.AddChild(fox, fire, heard)
	place(root, stage, 320, 190)

	player := timeline.Attach(stage, lightingClips(d))
	player.OnEvent(func(e timeline.Event) {
		if e.Kind == timeline.Keyed {
			heard.SetText("Event: " + e.Name)
		}
	})
	player.Loop("light")

	length := player.Data().Duration("light")
	playing := ui.NewToggle("Play", true, func(on bool) {
		if on {
			player.Resume()
		} else {
			player.Pause()
		}
	})
	seek := ui.NewSlider(0, func(share float64) {
		playing.SetOn(false)
		player.Pause()
		player.Seek(share * length)
	})
	seek.SetContentSize(geom.Size{W: 300})
	seek.ScheduleUpdate(0, func(float64) {
		if playing.On() {
			seek.SetValue(player.Time() / length)
		}
	})
	speed := ui.NewCycleButton([]string{"× 1", "× 2", "× ¼"}, 0, func(i int) { player.SetSpeed([]float64{1, 2, 0.25}[i]) })
	place(root, ui.NewRow(playing, seek, speed), 320, 38)
	playing.Focus()
	return nil
}

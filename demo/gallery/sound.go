package gallery

import (
	"math"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/sound"
	"github.com/ccx-go/engine/ccx/ui"
)

// buildSound needs sound.Service in App.Services.
func buildSound(d *ccx.Director, root *scene.Node) error {
	speaker := ccx.ServiceIn[*sound.Service](d)
	status := caption("", 12, geom.V(320, 12))
	report := func(_ sound.Voice, err error) {
		if err != nil {
			status.SetText(err.Error())
		}
	}

	pitch, pan := ui.NewSlider(0.5, nil), ui.NewSlider(0.5, nil)
	effects := ui.NewGrid(3)
	effects.SetStretch(true)
	for _, name := range []string{"coin", "gem", "jump", "stomp", "splash", "goal"} {
		effects.AddChild(ui.NewButton(name, func() {
			// With an owner, a sound ends when the page does.
			report(speaker.Play("sfx_"+name+".wav", sound.Options{Pitch: math.Exp2(2*pitch.Value() - 1), Pan: 2*pan.Value() - 1, Owner: root}))
		}))
	}

	play := func(file string) func() {
		return func() { report(speaker.PlayMusic(file, sound.MusicOptions{Fade: 1.5})) }
	}
	position := ui.NewProgressBar(0)
	position.ScheduleUpdate(0, func(float64) {
		if music := speaker.Music(); music.Active() {
			position.SetValue(music.Position() / music.Duration())
		} else {
			position.SetValue(0)
		}
	})
	music := ui.NewPanel(ui.NewLabel("Music"), ui.NewButton("Day", play("music_day.wav")), ui.NewButton("Night", play("music_night.wav")),
		ui.NewButton("Fade out", func() { speaker.Music().FadeOut(1.5) }), position)
	music.SetStretch(true)

	board := ui.NewPanel(ui.NewLabel("Effects"), effects, ui.NewGrid(2, ui.NewLabel("Pitch"), pitch, ui.NewLabel("Pan"), pan))
	board.SetContentSize(geom.Size{H: 220})
	music.SetContentSize(geom.Size{H: 220})
	row := ui.NewRow(board, music)
	row.SetTheme(smallTheme(16))
	centre(root, row)
	root.AddChild(status)
	effects.Focus()
	return nil
}

package demo

import (
	"log"
	"runtime"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/sound"
	"github.com/ccx-go/engine/ccx/store"
	"github.com/ccx-go/engine/ccx/ui"
)

// settings is saved whole. A field that an older save lacks keeps its default.
type settings struct {
	Music, Effects    float64
	Shake, Fullscreen bool
	Name              string
}

func (g *game) loadSettings() {
	g.settings = store.Get(&g.saves, "settings", settings{Music: 0.6, Effects: 0.8, Shake: true, Name: "Fox"})
	g.applySettings()
}

func (g *game) applySettings() {
	g.speaker.Group(sound.Music).SetVolume(g.settings.Music)
	g.speaker.Group(sound.Effects).SetVolume(g.settings.Effects)
	g.SetFullscreen(g.settings.Fullscreen)
}

func save[T any](g *game, key string, value T) {
	if err := store.Set(&g.saves, key, value); err != nil {
		log.Print(err)
	}
}

// setter returns the callback of a widget that stands for one field of the settings.
func setter[T any](g *game, field *T) func(T) {
	return func(value T) {
		*field = value
		g.applySettings()
		save(g, "settings", g.settings)
	}
}

func (g *game) settingsDialog() *ui.Dialog {
	s := &g.settings
	s.Fullscreen = g.Fullscreen() // the system may have ended it
	volume := func(name string, field *float64) *ui.Slider {
		slider := ui.NewSlider(*field, setter(g, field))
		slider.SetName(name)
		slider.SetSteps(10)
		return slider
	}
	volumes := ui.NewGrid(2, ui.NewLabel("Music"), volume("music", &s.Music), ui.NewLabel("Effects"), volume("effects", &s.Effects))
	volumes.SetPadding(5)
	volumes.SetAlign(geom.V(0, 0.5))
	rows := ui.NewColumn(volumes, ui.NewToggle("Shake", s.Shake, setter(g, &s.Shake)))
	if runtime.GOOS != "android" && runtime.GOOS != "ios" { // a phone app always fills the screen
		rows.AddChild(ui.NewToggle("Full screen", s.Fullscreen, setter(g, &s.Fullscreen)))
	}
	rows.SetStretch(true)
	return ui.NewDialog(ui.DialogOptions{Title: "Settings", Content: rows, Buttons: []*ui.Button{ui.NewButton("Done", nil)}, OnCancel: func() {}})
}

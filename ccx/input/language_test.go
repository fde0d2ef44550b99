package input_test

import (
	"testing"
	"testing/fstest"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/input"
	"github.com/ccx-go/engine/ccx/locale"
	"github.com/ccx-go/engine/ccx/scene"
)

func TestNamesFollowTheLanguageWhereItHasThem(t *testing.T) {
	controls, languages := newControls(), new(locale.Service)
	g := ccxtest.Start(t, ccx.App{
		Assets: fstest.MapFS{
			"locale/en.json": {Data: []byte(`{"play": "Play"}`)},
			"locale/de.json": {Data: []byte(`{"input": {"KeySpace": "Leertaste", "PadUp": "Kreuz oben", "KeyArrowLeft": ""}}`)},
		},
		Services: []ccx.Service{controls, languages},
		Launch: func(d *ccx.Director) error {
			d.RunWithScene(scene.New())
			return nil
		},
	})
	shown := ""
	event.Observe(g.Director().Events(), func(input.Changed) {
		shown = controls.Name("jump") + ", " + controls.Name("left") + ", " + controls.ControlName(input.PadUp)
	})
	for _, want := range []struct{ language, names string }{{"de", "Leertaste, Left, Kreuz oben"}, {"en", "Space, Left, D-pad up"}} {
		languages.SetLanguage(want.language)
		g.Step(1)
		if shown != want.names {
			t.Errorf("in %s the names are %q, want %q", want.language, shown, want.names)
		}
		if n := testing.AllocsPerRun(10, func() { controls.Name("jump") }); n != 0 {
			t.Errorf("asking again allocates %v times", n)
		}
	}
}

package ccx_test

import (
	"image"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
)

// scaleWitness notes the content scale that a service starts with.
type scaleWitness struct{ scale float64 }

func (w *scaleWitness) Start(d *ccx.Director) error {
	w.scale = d.Assets().ContentScale()
	return nil
}

func (*scaleWitness) Stop() error { return nil }

func TestContentScaleIsChosenOnceBeforeServicesStart(t *testing.T) {
	for policy, want := range map[ccx.Policy]float64{ccx.ShowAll: 2, ccx.NoBorder: 3, ccx.ExactFit: 3, ccx.FixedWidth: 2, ccx.FixedHeight: 3} {
		witness := new(scaleWitness)
		app := ccx.App{DesignSize: geom.Size{W: 100, H: 100}, WindowSize: image.Pt(200, 300), Policy: policy, Services: []ccx.Service{witness}}
		g := ccxtest.Start(t, showing(app, scene.New()))
		g.Director().SetScreenSize(image.Pt(800, 800))
		g.Step(1)
		if later := g.Director().Assets().ContentScale(); witness.scale != want || later != want {
			t.Errorf("policy %d: %v, and %v after a resize; want %v", policy, witness.scale, later, want)
		}
	}
}

func TestAnEmbeddedDirectorTakesItsContentScaleFromWhatTheHostHasSaid(t *testing.T) {
	ccxtest.WithGPU(t, func() {
		hostWidth, _ := ebiten.ScreenSize()
		for name, c := range map[string]struct {
			tell func(*ccx.Director)
			want float64
		}{
			"nothing":              {func(*ccx.Director) {}, float64(hostWidth) / 16},
			"a size":               {func(d *ccx.Director) { d.SetScreenSize(image.Pt(24, 24)) }, 1.5},
			"the size that it had": {func(d *ccx.Director) { d.SetScreenSize(image.Pt(16, 16)) }, 1},
			"a viewport":           {func(d *ccx.Director) { d.SetViewport(image.Rect(8, 8, 40, 40)) }, 2},
			"a scale":              {func(d *ccx.Director) { d.Assets().SetContentScale(1) }, 1},
		} {
			d := ccx.NewDirector(ccx.App{DesignSize: geom.Size{W: 16, H: 16}, Policy: ccx.FixedWidth})
			c.tell(d)
			if err := d.Step(0); err != nil || d.Assets().ContentScale() != c.want {
				t.Errorf("told %s: scale %v, want %v; %v", name, d.Assets().ContentScale(), c.want, err)
			}
			d.Close()
		}
	})
}

func TestAReplayHasTheContentScaleOfItsRecording(t *testing.T) {
	file := filepath.Join(t.TempDir(), "dense.replay")
	app := ccx.App{DesignSize: geom.Size{W: 100, H: 100}, WindowSize: image.Pt(300, 300)}
	ccxtest.Record(t, showing(app, scene.New()), file).Close()
	app.WindowSize = image.Point{}
	if got := ccxtest.Replay(t, showing(app, scene.New()), file).Director().Assets().ContentScale(); got != 3 {
		t.Errorf("scale %v, want 3", got)
	}
}

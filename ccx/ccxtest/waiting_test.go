package ccxtest_test

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/ccxtest"
)

func TestGameTimeStandsStillWhileATestWaitsForAPreload(t *testing.T) {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 1024, 1024))); err != nil { // a frame's worth of upload
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) {
		done, file := false, &fstest.MapFile{Data: picture.Bytes()}
		app := launching(func(d *ccx.Director) {
			d.Assets().Preload(asset.PreloadHandler{Done: func(error) { done = true }}, asset.Textures("a.png", "b.png", "c.png"))
		})
		app.Assets = slowFS{fstest.MapFS{"a.png": file, "b.png": file, "c.png": file}, func(string) { time.Sleep(time.Second / 2) }}
		g := ccxtest.Start(t, app)
		g.Within(1, func() bool { return done })
		if got := g.Director().TotalTicks(); got != 5 {
			t.Errorf("%d ticks, want the first, one for each upload, and one to finish", got)
		}
	})
}

func TestGameTimeRunsAtItsRealSpeedBesideOtherWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		done, started := false, time.Now()
		g := ccxtest.Start(t, launching(func(d *ccx.Director) {
			d.Go(func(context.Context) func() {
				time.Sleep(time.Second)
				return func() { done = true }
			})
			d.Go(func(ctx context.Context) func() {
				<-ctx.Done()
				return nil
			})
		}))
		g.Until(func() bool { return done })
		if got := g.Director().TotalTicks(); got < 60 || got > 63 {
			t.Errorf("a second of work took %d ticks", got)
		}
		g.Until(func() bool { return g.Director().TotalTicks() == 3600 })
		if waited := time.Since(started); waited > 3*time.Second {
			t.Errorf("work that never ends held the test up for %v", waited)
		}
	})
}

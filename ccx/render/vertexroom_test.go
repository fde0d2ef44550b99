package render_test

import (
	"runtime"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
)

func TestAPictureThatGrowsALittleInEachFrameMakesLittleGarbage(t *testing.T) {
	const first, frames = 600, 100
	const copyBytes = first * 4 * 48 // Ebitengine's copy of the first frame's vertices
	quads := make([]render.Quad, first+frames)
	for i := range quads {
		quads[i].Transform = geom.Affine{A: 10, D: 10}
	}
	count := first
	d := startPainting(t, func(c *render.Canvas) { c.DrawQuads(quads[:count], render.Style{}) }).Director()
	var bytes uint64
	ccxtest.WithGPU(t, func() {
		screen := ebiten.NewImage(64, 64)
		defer screen.Deallocate()
		for ; count < len(quads); count++ {
			var before, after runtime.MemStats
			_ = d.Update()
			d.RunningScene().AsNode().Redraw()
			runtime.ReadMemStats(&before)
			d.Draw(screen)
			runtime.ReadMemStats(&after)
			if count > first+10 {
				bytes += after.TotalAlloc - before.TotalAlloc
			}
			screen.At(0, 0) // Ebitengine's queue of commands is emptied
		}
	})
	// That queue may itself grow a few times.
	if bytes > 5*copyBytes {
		t.Errorf("%d frames allocated %d bytes, which is %d copies of the vertices", frames, bytes, bytes/copyBytes)
	}
}

package main

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/bench/internal/harness"
	"github.com/ccx-go/engine/ccx"
)

// row is one line of the results: a subject, and what it is compared with.
type row struct {
	name string
	// size is the number of sprites, bodies or whatever the row counts.
	size int
	// setup builds the workloads. The first is the subject and the rest are its baselines.
	setup func() []workload
	// mayAllocate is for rows that load or build. Any other subject that allocates in a steady frame misses its target.
	mayAllocate bool
	// mostBytes, if set, is the target for the subject's allocated bytes as a multiple of the first baseline's.
	mostBytes float64
	// mostBytesEach, if set, is the target for the memory that the subject keeps, divided by size.
	mostBytesEach float64
	// mostCalls, if set, is the target for the subject's draw calls in any frame.
	mostCalls int
	// quads, if set, is how many the baseline draws. The subject must draw as many, but for a few at the screen's edge.
	quads int
	// extraWarmUp is for a row whose steady state takes more frames than most to reach.
	extraWarmUp int
	// untilLastPixel compares wall times that end when the GPU has finished, in place of the thread's CPU times.
	untilLastPixel bool
}

// workload is one way to do a row's work. Every workload of a row runs the same number of frames.
type workload struct {
	name string
	// frame does one frame's work. It need not draw. The screen is screenW x screenH.
	frame func(screen *ebiten.Image)
	// prepare, if set, runs before each frame and is not timed.
	prepare func()
	// most is, in a baseline, the target: the subject may take at most this many times as long. Zero only reports.
	most float64
	// samePixels says, in a baseline, that its last frame must look like the subject's.
	samePixels bool
	// snapped says that the baseline's corners are rounded to thirds of a pixel, as DrawImage does, so only blocks of pixels can be compared.
	snapped bool
	// reference, if set, draws what the subject's last frame must look like, for a baseline that does less. It is not timed.
	reference func(screen *ebiten.Image)
	// ignoresAlpha compares the pictures as they would look over black.
	ignoresAlpha bool
	// director is, in a subject, what counts its draw calls.
	director *ccx.Director
	close    func()
}

const screenW, screenH = harness.Width, harness.Height

func screenRect() image.Rectangle { return image.Rect(0, 0, screenW, screenH) }

// allRows lists the rows in the order of the report.
func allRows() []row {
	return slices.Concat(gameRows(), spriteRows(), scalingRows(), particleRows(), skeletonRows(), tileRows(), listRows(), physicsRows(), loadRows(), editorRows())
}

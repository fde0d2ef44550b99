package main

import (
	"image"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/bench/internal/harness"
)

const warmUpFrames = 8

// result adds what only the desktop can measure.
type result struct {
	harness.Result
	WallMillis float64 `json:"wallMillis"`
	// UntilLastPixel says that the wall times include the GPU's work, and that the ratios are of those.
	UntilLastPixel bool `json:"untilLastPixel,omitempty"`
	// Allocs is the mean of all measured frames, and DrawCalls the last one's, or the most in any where it has a target.
	Allocs    float64 `json:"allocsPerFrame"`
	DrawCalls int     `json:"drawCalls,omitempty"`
	BytesEach float64 `json:"bytesEach,omitempty"`
	// ForeignAllocs is how many, in all those frames, were left out of Allocs as the runtime's or Ebitengine's own.
	ForeignAllocs int64 `json:"foreignAllocs,omitempty"`
}

// sample is what the measured frames of a workload took.
type sample struct {
	cpu, wall     harness.Timings
	allocs, bytes uint64 // in all of them together
	mostCalls     int
	lastQuads     int
	lastFrame     *image.RGBA
}

// ratio stays finite where a clock is too coarse to see the baseline.
func ratio(millis, baseline float64) float64 { return millis / max(baseline, 1e-6) }

// trial measures one row, a workload at a time, each in a frame of its own.
type trial struct {
	row       row
	rounds    int
	workloads []workload
	samples   []sample
	turn      int
	probe     *ebiten.Image
	// sitesBefore is the heap profile before the trial. Only the measured frames of subjects add to it.
	sitesBefore allocationSites
	gcPercent   int // to put back
}

func newTrial(r row, rounds int) *trial {
	t := &trial{row: r, rounds: rounds, workloads: r.setup()}
	t.samples = make([]sample, len(t.workloads))
	t.probe = ebiten.NewImageWithOptions(image.Rect(0, 0, 1, 1), &ebiten.NewImageOptions{Unmanaged: true})
	t.sitesBefore = profiledAllocations()
	if !r.mayAllocate {
		// A collection empties Ebitengine's pools, and the subject would pay to refill them for garbage that others made.
		t.gcPercent = debug.SetGCPercent(-1)
	}
	return t
}

// advance runs the next workload's frame, and reports whether the trial is over.
func (t *trial) advance(screen *ebiten.Image) (over bool) {
	count, warmUp := len(t.workloads), warmUpFrames+t.row.extraWarmUp
	round := t.turn/count - warmUp
	// The order turns with each round, so that no workload always inherits the same one's cache.
	i := (t.turn + t.turn/count) % count
	t.turn++
	w, s := &t.workloads[i], &t.samples[i]
	if round == 0 {
		*s = sample{}
	}
	if w.prepare != nil {
		w.prepare()
	}
	screen.Clear()
	t.measure(w, s, screen, i == 0 && round >= 0 && !t.row.mayAllocate && s.allocs < mostProfiled)
	// Stats reads every node that has actions, which would warm the caches, so most rows ask only at the end.
	if w.director != nil && (t.row.mostCalls > 0 || round == t.rounds-1) {
		stats := w.director.Stats()
		s.mostCalls, s.lastQuads = max(s.mostCalls, stats.DrawCalls), stats.Vertices/4
	}

	// Reading waits for the GPU, so that its work does not run into the next workload's time.
	if round == t.rounds-1 {
		s.lastFrame = lastPicture(w, screen)
	} else {
		t.waitForGPU(screen)
	}
	return t.turn == (warmUp+t.rounds)*count
}

func (t *trial) measure(w *workload, s *sample, screen *ebiten.Image, profiled bool) {
	// Ebitengine may still be presenting the last frame, on another thread.
	t.waitForGPU(screen)
	run := timeFrame
	if profiled {
		run = profileFrame
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	cpu, wall := run(w, screen)
	runtime.ReadMemStats(&after)
	if t.row.untilLastPixel {
		waitStart := time.Now()
		t.waitForGPU(screen)
		wall += time.Since(waitStart)
	}

	s.cpu, s.wall = append(s.cpu, millis(cpu)), append(s.wall, millis(wall))
	s.allocs += after.Mallocs - before.Mallocs
	s.bytes += after.TotalAlloc - before.TotalAlloc
}

// profileFrame is a function of its own so that the heap profile can tell its frames from the others.
func profileFrame(w *workload, screen *ebiten.Image) (cpu, wall time.Duration) {
	runtime.MemProfileRate = 1
	defer func() { runtime.MemProfileRate = 0 }()
	return timeFrame(w, screen)
}

func timeFrame(w *workload, screen *ebiten.Image) (cpu, wall time.Duration) {
	wallStart, cpuStart := time.Now(), threadTime()
	w.frame(screen)
	return threadTime() - cpuStart, time.Since(wallStart)
}

func lastPicture(w *workload, screen *ebiten.Image) *image.RGBA {
	if w.reference != nil {
		screen.Clear()
		w.reference(screen)
	}
	picture := image.NewRGBA(screen.Bounds())
	screen.ReadPixels(picture.Pix)
	return picture
}

// waitForGPU reads one pixel through a probe, as reading the screen itself would copy all of it and make garbage.
func (t *trial) waitForGPU(screen *ebiten.Image) {
	var pixel [4]byte
	t.probe.DrawImage(screen, nil)
	t.probe.ReadPixels(pixel[:])
}

func (t *trial) finish() result {
	t.probe.Deallocate()
	if !t.row.mayAllocate {
		debug.SetGCPercent(t.gcPercent)
	}
	subject := t.samples[0]
	allocs, foreign, sites := profiledAllocations().share(int64(subject.allocs), t.sitesBefore)
	r := result{
		Result:     harness.Result{Name: t.row.name, Size: t.row.size, Millis: subject.cpu.Median(), MeanMillis: subject.cpu.Mean()},
		WallMillis: subject.wall.Median(), UntilLastPixel: t.row.untilLastPixel,
		Allocs: float64(allocs) / float64(t.rounds), ForeignAllocs: foreign, DrawCalls: subject.mostCalls,
	}
	r.MissIf(allocs > 0 && !t.row.mayAllocate, "allocates %d times in %d frames, in %v", allocs, t.rounds, sites)
	r.MissIf(t.row.mostCalls > 0 && r.DrawCalls > t.row.mostCalls, "%d draw calls are over %d", r.DrawCalls, t.row.mostCalls)
	r.MissIf(subject.lastQuads < t.row.quads*95/100, "draws %d quads of %d", subject.lastQuads, t.row.quads)
	for i := 1; i < len(t.workloads); i++ {
		t.compare(&r, i)
	}
	if most := t.row.mostBytesEach; most > 0 {
		r.BytesEach = float64(t.dropSubject()) / float64(r.Size)
		r.MissIf(r.BytesEach > most || r.BytesEach <= 0, "%.0f bytes each is not within %g", r.BytesEach, most)
	}
	for _, w := range t.workloads {
		if w.close != nil {
			w.close()
		}
	}
	return r
}

// compare adds baseline i to the result.
func (t *trial) compare(r *result, i int) {
	w, subject, base := t.workloads[i], t.samples[0], t.samples[i]
	c := harness.Comparison{Name: w.name, Millis: base.cpu.Median(), WallMillis: base.wall.Median(), Most: w.most}
	ours, theirs := subject.cpu, base.cpu
	if t.row.untilLastPixel {
		ours, theirs = subject.wall, base.wall
	}
	c.Ratio, c.MeanRatio = ratio(ours.Median(), theirs.Median()), ratio(ours.Mean(), theirs.Mean())
	r.MissIf(w.most > 0 && c.Ratio > w.most, "%.2f x %s is over %g", c.Ratio, w.name, w.most)
	if i == 1 && t.row.mostBytes > 0 {
		c.BytesRatio = float64(subject.bytes) / float64(max(base.bytes, 1))
		r.MissIf(c.BytesRatio > t.row.mostBytes, "%.2f x the bytes of %s is over %g", c.BytesRatio, w.name, t.row.mostBytes)
	}
	if w.samePixels {
		different, drawn := comparePixels(w.asCompared(subject.lastFrame), w.asCompared(base.lastFrame))
		c.Different = &different
		r.MissIf(different > mostDifferentPixels, "%.2f%% of pixels differ from %s", 100*different, w.name)
		r.MissIf(!drawn, "%s drew nothing", w.name)
	}
	r.Baselines = append(r.Baselines, c)
}

// asCompared leaves out of a picture what the baseline cannot match.
func (w *workload) asCompared(picture *image.RGBA) *image.RGBA {
	switch {
	case w.snapped:
		return blockMeans(picture)
	case w.ignoresAlpha:
		return withoutAlpha(picture)
	}
	return picture
}

// dropSubject closes and forgets the subject, and returns how many bytes of the heap that frees.
func (t *trial) dropSubject() int64 {
	before := liveBytes()
	t.workloads[0].close()
	t.workloads[0] = workload{}
	return before - liveBytes()
}

func liveBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func millis(d time.Duration) float64 { return d.Seconds() * 1000 }

package main

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/scene"
)

func spriteRows() []row {
	var rows []row
	for _, kind := range []struct {
		name  string
		setup func(count int) []workload
	}{
		{"moving", movingWorkloads},
		{"tree", func(count int) []workload { return treeWorkloads(bushyTree(count)) }},
		{"chains", func(count int) []workload { return treeWorkloads(chainedTree(count)) }},
		{"static", staticWorkloads},
		{"one-percent-moving", fewMovingWorkloads},
		{"actions", actionWorkloads},
		{"scrolling", scrollingWorkloads},
		{"larger-world", largerWorldWorkloads},
		{"churn", churnWorkloads},
	} {
		for _, count := range []int{10_000, 100_000} {
			r := row{name: kind.name, size: count, setup: func() []workload { return kind.setup(count) }}
			if kind.name == "static" || kind.name == "tree" {
				r.mostBytesEach = 600
			}
			if kind.name == "churn" {
				r.extraWarmUp = 110 // the list has its full capacity once every sprite has been replaced
			}
			rows = append(rows, r)
		}
	}
	return append(rows,
		row{name: "two-actions", size: 10_000, setup: func() []workload { return twoActionWorkloads(10_000) }},
		row{name: "y-sorted", size: 10_000, setup: func() []workload { return ySortWorkloads(10_000) }},
		row{name: "interpolated", size: 10_000, setup: func() []workload { return interpolatedWorkloads(10_000) }},
	)
}

// moveEvery fills root with sprites, and returns a step that moves one in each stride of them.
func moveEvery(stride int, root *scene.Node, count int) (step func()) {
	movers := scatter(count, screenW, screenH)
	sprites := addSprites(root, movers)
	return func() {
		for i := 0; i < len(movers); i += stride {
			movers[i].Step()
			movers[i].pose(sprites[i])
		}
	}
}

func movingWorkloads(count int) []workload {
	movers := scatter(count, screenW, screenH)
	flat := bufferFor(movers)
	submit := submitWorkload(count, 0)
	submit.samePixels = false
	return []workload{
		sceneWorkload(func(root *scene.Node) func() { return moveEvery(1, root, count) }),
		flat.workload("flat", 1.3, func(screen *ebiten.Image) {
			for i := range movers {
				m := &movers[i]
				m.Step()
				sin, cos := math.Sincos(m.Angle * toRadians)
				flat.place(i, m.X, m.Y, sin, cos)
			}
			flat.submit(screen, count)
		}),
		tunedTurning(count),
		naiveWorkload(count),
		submit,
	}
}

// Ticks are made long, so that every frame falls between two of them.
func interpolatedWorkloads(count int) []workload {
	build := func(root *scene.Node) func() { return moveEvery(1, root, count) }
	plain := sceneWorkload(build)
	plain.name = "uninterpolated"
	return []workload{directorWorkload(launchApp(ccx.App{Interpolate: true, TPS: 1}, build)), plain}
}

func naiveWorkload(count int) workload {
	movers, sheet := scatter(count, screenW, screenH), ebiten.NewImageFromImage(sheetPixels())
	var frames [frameCount]*ebiten.Image
	for i := range frames {
		frames[i] = sheet.SubImage(frameRect(i)).(*ebiten.Image)
	}
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true}
	return workload{name: "naive", samePixels: true, snapped: true, close: sheet.Deallocate, frame: func(screen *ebiten.Image) {
		for i := range movers {
			m := &movers[i]
			m.Step()
			options.GeoM.Reset()
			options.GeoM.Translate(-spriteSide/2, -spriteSide/2)
			options.GeoM.Rotate(m.Angle * toRadians)
			options.GeoM.Translate(m.X, screenH-m.Y)
			screen.DrawImage(frames[m.frame], &options)
		}
	}}
}

func submitWorkload(count int, most float64) workload {
	ready := bufferFor(scatter(count, screenW, screenH))
	return ready.workload("submit", most, func(screen *ebiten.Image) { ready.submit(screen, count) })
}

func staticWorkloads(count int) []workload {
	return []workload{
		sceneWorkload(func(root *scene.Node) func() {
			addSprites(root, scatter(count, screenW, screenH))
			return nil
		}),
		submitWorkload(count, 1.1),
	}
}

// The baseline's buffer is brought up to date between frames, untimed, so that it shows the same pixels.
func fewMovingWorkloads(count int) []workload {
	const stride = 100
	movers := scatter(count, screenW, screenH)
	ready := bufferFor(movers)
	submit := ready.workload("submit", 1.25, func(screen *ebiten.Image) { ready.submit(screen, count) })
	submit.prepare = func() {
		for i := 0; i < count; i += stride {
			m := &movers[i]
			m.Step()
			sin, cos := math.Sincos(m.Angle * toRadians)
			ready.place(i, m.X, m.Y, sin, cos)
		}
	}
	return []workload{sceneWorkload(func(root *scene.Node) func() { return moveEvery(stride, root, count) }), submit}
}

package main

import (
	"fmt"
	"log"
	"math"
	"math/rand/v2"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
)

// mostForTenTimes is far above ten, since the larger case outgrows the caches, and far below the hundred of a quadratic cost.
const mostForTenTimes = 25

// scalingRows compare ccx with itself at a smaller size.
func scalingRows() []row {
	compare := func(name string, large, small int, most float64, build func(size int) workload) row {
		return row{name: name, size: large, setup: func() []workload {
			base := build(small)
			base.name, base.most = fmt.Sprint(small), most
			return []workload{build(large), base}
		}}
	}
	rows := []row{
		compare("build-reorder-remove", 100_000, 10_000, mostForTenTimes, lifetimeWorkload),
		compare("deep-chain", 10_000, 1_000, mostForTenTimes, chainWorkload),
	}
	for i := range rows {
		rows[i].mayAllocate = true
	}
	return append(rows, compare("touch", 10_000, 100, 3, touchWorkload), compare("idle-timers", 100_000, 100, 2, timerWorkload))
}

// A frame of these two is many ticks, since one is too short for the thread's clock.
const ticksAFrame = 200

// touchWorkload taps random cells of a board that covers the screen, a tap to a tick.
func touchWorkload(count int) workload {
	side, taps := int(math.Sqrt(float64(count))), 0
	cell := geom.Size{W: screenW / float64(side), H: screenH / float64(side)}
	d := launchScene(func(root *scene.Node) func() {
		for i := range count {
			n := scene.NewNode()
			n.SetContentSize(cell)
			n.SetPosition(geom.V(float64(i%side)*cell.W, float64(i/side)*cell.H))
			n.OnTap(func(event.Touch) { taps++ })
			root.AddChild(n)
		}
		return nil
	})
	random := rand.New(rand.NewPCG(5, 6))
	return workload{close: func() { mustSucceed(d.Close()) }, frame: func(*ebiten.Image) {
		taps = 0
		for range ticksAFrame {
			at := geom.V(screenW*random.Float64(), screenH*random.Float64())
			d.Inject(event.Input{Kind: event.InputTouchBegan, Position: at}, event.Input{Kind: event.InputTouchEnded, Position: at})
			mustSucceed(d.Step(tickSeconds))
		}
		if taps != ticksAFrame {
			log.Fatalf("bench: %d of %d taps arrived", taps, ticksAFrame)
		}
	}}
}

func timerWorkload(count int) workload {
	d := launchScene(func(root *scene.Node) func() {
		for i := range count {
			n := scene.NewNode()
			n.Every(1e6+float64(i), func() { log.Fatal("bench: an idle timer fired") })
			root.AddChild(n)
		}
		return nil
	})
	return workload{close: func() { mustSucceed(d.Close()) }, frame: func(*ebiten.Image) {
		for range ticksAFrame {
			mustSucceed(d.Step(tickSeconds))
		}
	}}
}

// editWorkload runs edit on an empty running scene in each frame. Its nodes are off screen, so that the tree is what is timed.
func editWorkload(edit func(root *scene.Node, draw func())) workload {
	var root *scene.Node
	d := launchScene(func(n *scene.Node) func() {
		root = n
		root.SetPosition(geom.V(-2*screenW, 0))
		return nil
	})
	return workload{close: func() { mustSucceed(d.Close()) }, frame: func(screen *ebiten.Image) {
		edit(root, func() { d.Draw(screen) })
	}}
}

func lifetimeWorkload(count int) workload {
	movers := scatter(count, screenW, screenH)
	return editWorkload(func(root *scene.Node, draw func()) {
		sprites := addSprites(root, movers)
		draw()
		for i, s := range sprites {
			s.SetLocalZ(int(movers[i].Y))
		}
		draw()
		for _, s := range sprites {
			s.RemoveFromParent()
		}
	})
}

func chainWorkload(depth int) workload {
	movers := scatter(depth, 0.01, 0.01)
	return editWorkload(func(root *scene.Node, draw func()) {
		sprites, parent := spritesFor(movers), root
		for _, s := range sprites {
			s.SetRotation(0)
			parent.AddChild(s)
			parent = s.AsNode()
		}
		draw()
		for _, s := range sprites {
			s.SetPosition(geom.V(0, 0))
		}
		draw()
		sprites[0].RemoveFromParent()
	})
}

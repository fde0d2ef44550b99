package main

import (
	"math"
	"math/rand/v2"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

// runUndrawn brings a workload to its steady state without the cost of drawing.
func runUndrawn(w workload, ticks int) {
	for range ticks {
		mustSucceed(w.director.Update())
	}
}

// animatedWorkloads start one animation on each sprite, in a random tick of its first lap.
func animatedWorkloads(count int) []workload {
	const ticksAFrame = 6
	const lap, undrawn = ticksAFrame * frameCount, 2 * ticksAFrame * frameCount
	random, starts, sprites := rand.New(rand.NewPCG(7, 8)), make([]int, count), make([]*scene.Sprite, count)
	frames, walk := sheetFrames(), new(render.Animation)
	for _, frame := range frames {
		walk.Frames = append(walk.Frames, render.AnimationFrame{Frame: frame, Delay: ticksAFrame * tickSeconds})
	}
	subject := sceneWorkload(func(root *scene.Node) func() {
		return slide(root, count, func(i int) scene.Noder {
			starts[i], sprites[i] = random.IntN(lap), scene.NewSprite(frames[0])
			return sprites[i]
		})
	})
	forever := action.RepeatForever(action.Animate(walk))
	for tick := range undrawn {
		for i, start := range starts {
			if start == tick {
				sprites[i].RunAction(forever)
			}
		}
		runUndrawn(subject, 1)
	}

	loop := newFlatLoop(count)
	for ; loop.ticks < undrawn; loop.ticks++ {
		for i := range loop.sliders {
			loop.sliders[i].step()
		}
	}
	return []workload{subject, loop.baselineWith(1.8, func(i int, _ slider) {
		played := loop.ticks - starts[i] - 1 // an action's first tick only starts it
		loop.setFrame(i, played/ticksAFrame%frameCount)
	})}
}

// spinner is a game's own type of node.
type spinner struct {
	scene.Sprite
	mover mover
}

func (s *spinner) Update(float64) {
	s.mover.Step()
	s.mover.pose(&s.Sprite)
}

func updateWorkloads(count int) []workload {
	movers := scatter(count, screenW, screenH)
	subject := sceneWorkload(func(root *scene.Node) func() {
		frames := sheetFrames()
		for i, m := range movers {
			s := &spinner{mover: m}
			s.SetFrame(frames[i%frameCount])
			root.AddChild(s)
		}
		return nil
	})
	loop := newFlatLoop(count)
	return []workload{subject, loop.baselineWith(1.7, func(i int, s slider) {
		sin, cos := math.Sincos((movers[i].Angle + movers[i].Spin*float64(loop.ticks)) * toRadians)
		loop.place(i, s.x, s.y, sin, cos)
	})}
}

// bulletWorkloads fire at the rate that keeps count bullets in flight, all on the screen.
func bulletWorkloads(count int) []workload {
	const flight, reach = 60, 60
	const life = flight + 1 // an action's first tick only starts it
	const undrawn = 3 * life
	shots := scatter(count, screenW-2*reach, screenH-2*reach)
	path := func(bullet int) (from, by geom.Vec2) {
		shot := &shots[bullet%count]
		return geom.V(reach+shot.X, reach+shot.Y), geom.V(shot.VX, shot.VY).Mul(reach)
	}
	firedBy := func(tick int) int { return tick * count / life }
	subject := sceneWorkload(func(root *scene.Node) func() {
		frames, tick := sheetFrames(), 0
		return func() {
			tick++
			for i := firedBy(tick - 1); i < firedBy(tick); i++ {
				from, by := path(i)
				bullet := scene.NewSprite(frames[i%frameCount])
				bullet.SetPosition(from)
				bullet.RunAction(action.Sequence(action.MoveBy(flight*tickSeconds, by), action.RemoveSelf()))
				root.AddChild(bullet)
			}
		}
	})
	runUndrawn(subject, undrawn)

	loop := newFlatLoop(count)
	flat := loop.baseline(2)
	flat.reference = func(screen *ebiten.Image) {
		now, quad := undrawn+loop.ticks, 0
		for tick := now - flight; tick <= now; tick++ {
			for i := firedBy(tick - 1); i < firedBy(tick); i++ {
				from, by := path(i)
				at := from.Add(by.Mul(float64(max(now-tick-1, 0)) / flight))
				loop.setFrame(quad, i%frameCount)
				loop.placeUpright(quad, at.X, at.Y, spriteSide/2)
				quad++
			}
		}
		loop.submit(screen, quad)
	}
	return []workload{subject, flat}
}

package main

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
)

// The world is twenty screens, so that 5% of it is in view.
const worldW, worldH = 5 * screenW, 4 * screenH

func scrollAt(tick int) geom.Vec2 {
	turn := float64(tick) / 60
	return geom.V(2*screenW+600*math.Sin(turn), 1.5*screenH+400*math.Cos(turn))
}

// worldMovers lays copies of one world side by side, their sprites taking turns in the order.
func worldMovers(count, copies int) []mover {
	movers := make([]mover, 0, count*copies)
	for _, m := range scatter(count, worldW, worldH) {
		for range copies {
			movers = append(movers, m)
			m.X += worldW
		}
	}
	return movers
}

func worldWorkload(movers []mover) workload {
	return sceneWorkload(func(root *scene.Node) func() {
		world, tick := scene.NewNode(), 0
		addSprites(world, movers)
		root.AddChild(world)
		return func() {
			tick++
			world.SetPosition(scrollAt(tick).Mul(-1))
		}
	})
}

func scrollingWorkloads(count int) []workload {
	type scenery struct {
		x, y, sin, cos float32
		frame          int32
	}
	movers, world := worldMovers(count, 1), make([]scenery, count)
	for i, m := range movers {
		sin, cos := math.Sincos(m.Angle * toRadians)
		world[i] = scenery{float32(m.X), float32(m.Y), float32(sin), float32(cos), int32(m.frame)}
	}
	flat, tick := newQuadBuffer(count), 0
	return []workload{worldWorkload(movers), flat.workload("flat", 1, func(screen *ebiten.Image) {
		const reach = spriteSide * math.Sqrt2 / 2
		tick++
		left, bottom, shown := float32(scrollAt(tick).X), float32(scrollAt(tick).Y), 0
		for i := range world {
			s := &world[i]
			if x, y := s.x-left, s.y-bottom; x > -reach && x < screenW+reach && y > -reach && y < screenH+reach {
				flat.setFrame(shown, int(s.frame))
				flat.place(shown, float64(x), float64(y), float64(s.sin), float64(s.cos))
				shown++
			}
		}
		flat.submit(screen, shown)
	})}
}

func largerWorldWorkloads(count int) []workload {
	smaller := worldWorkload(worldMovers(count, 1))
	smaller.name, smaller.most, smaller.samePixels = "the smaller world", 1.3, true
	return []workload{worldWorkload(worldMovers(count, 10)), smaller}
}

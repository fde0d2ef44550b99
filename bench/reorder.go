package main

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/scene"
)

// churned reports the first of the sprites, one in every hundred, that a tick removes and adds again in front.
func churned(tick int) int { return tick * 37 % 100 }

func churnWorkloads(count int) []workload {
	type member struct {
		mover
		hundredth int
	}
	members, returning := make([]member, count), make([]member, 0, count)
	for i, m := range scatter(count, screenW, screenH) {
		members[i] = member{m, i % 100}
	}
	flat, tick := newQuadBuffer(count), 0
	return []workload{
		sceneWorkload(func(root *scene.Node) func() {
			movers, tick := scatter(count, screenW, screenH), 0
			sprites := addSprites(root, movers)
			return func() {
				tick++
				for i := churned(tick); i < count; i += 100 {
					sprites[i].RemoveFromParent()
					root.AddChild(sprites[i])
				}
				for i := range movers {
					movers[i].Step()
					movers[i].pose(sprites[i])
				}
			}
		}),
		flat.workload("flat", 1.8, func(screen *ebiten.Image) {
			tick++
			kept, leaving := 0, churned(tick)
			for i := range members {
				if members[i].hundredth == leaving {
					returning = append(returning, members[i])
				} else {
					members[kept] = members[i]
					kept++
				}
			}
			copy(members[kept:], returning)
			returning = returning[:0]
			for i := range members {
				m := &members[i]
				m.Step()
				sin, cos := math.Sincos(m.Angle * toRadians)
				flat.setFrame(i, m.frame)
				flat.place(i, m.X, m.Y, sin, cos)
			}
			flat.submit(screen, count)
		}),
	}
}

// The baseline sorts plain integers, in the order of the frame before, which is the quickest that the standard library offers.
func ySortWorkloads(count int) []workload {
	movers, keys := scatter(count, screenW, screenH), make([]uint64, count)
	for i := range keys {
		keys[i] = uint64(i)
	}
	flat := newQuadBuffer(count)
	return []workload{
		sceneWorkload(func(root *scene.Node) func() {
			root.SetYSort(true)
			return moveEvery(1, root, count)
		}),
		flat.workload("flat", 1.5, func(screen *ebiten.Image) {
			const indexBits = 20
			for at, key := range keys {
				i := key & (1<<indexBits - 1)
				movers[i].Step()
				keys[at] = uint64((2*screenH-movers[i].Y)*(1<<30))<<indexBits | i
			}
			slices.Sort(keys)
			for at, key := range keys {
				m := &movers[key&(1<<indexBits-1)]
				sin, cos := math.Sincos(m.Angle * toRadians)
				flat.setFrame(at, m.frame)
				flat.place(at, m.X, m.Y, sin, cos)
			}
			flat.submit(screen, count)
		}),
	}
}

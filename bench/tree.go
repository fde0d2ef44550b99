package main

import (
	"math"
	"math/rand/v2"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/scene"
)

const treeDepth = 5

// A tree is the index of each sprite's parent, or -1, in drawing order.

// bushyTree gives every parent about the same number of children.
func bushyTree(count int) []int32 {
	branching := int(math.Pow(float64(count), 1.0/treeDepth))
	parents := make([]int32, 0, count)
	var grow func(parent int32, depth int)
	grow = func(parent int32, depth int) {
		for i := 0; (i < branching || depth == 1) && depth <= treeDepth && len(parents) < count; i++ {
			parents = append(parents, parent)
			grow(int32(len(parents)-1), depth+1)
		}
	}
	grow(-1, 1)
	return parents
}

// chainedTree is the worst shape for packed lists of children: every parent has one.
func chainedTree(count int) []int32 {
	parents := make([]int32, count)
	for i := range parents {
		if parents[i] = int32(i - 1); i%treeDepth == 0 {
			parents[i] = -1
		}
	}
	return parents
}

// treeMovers keeps children near their parents, and the roots far enough from the edges that all are on screen.
func treeMovers(parents []int32) []mover {
	const reach, margin = 40, 240
	movers := scatter(len(parents), 1, 1)
	for i := range movers {
		m := &movers[i]
		if m.VX, m.VY = m.VX/10, m.VY/10; parents[i] < 0 {
			m.X, m.Y = margin+m.X*(screenW-2*margin), margin+m.Y*(screenH-2*margin)
		} else {
			m.X, m.Y = m.X*reach, m.Y*reach
		}
	}
	return movers
}

func treeWorkloads(parents []int32) []workload {
	type pose struct{ x, y, sin, cos float64 }
	movers, poses := treeMovers(parents), make([]pose, len(parents))
	flat := bufferFor(movers)
	return []workload{
		sceneWorkload(func(root *scene.Node) func() { return growInRandomOrder(root, parents) }),
		flat.workload("flat", 1.8, func(screen *ebiten.Image) {
			for i := range movers {
				m := &movers[i]
				m.Step()
				p := pose{x: m.X, y: m.Y}
				if p.sin, p.cos = math.Sincos(m.Angle * toRadians); parents[i] >= 0 {
					// A child is placed from its parent's bottom left corner.
					up, x, y := &poses[parents[i]], p.x-spriteSide/2, p.y-spriteSide/2
					p = pose{up.x + x*up.cos + y*up.sin, up.y - x*up.sin + y*up.cos, p.sin*up.cos + p.cos*up.sin, p.cos*up.cos - p.sin*up.sin}
				}
				poses[i] = p
				flat.place(i, p.x, p.y, p.sin, p.cos)
			}
			flat.submit(screen, len(movers))
		}),
	}
}

// growInRandomOrder makes the sprites in an order unrelated to the tree's, and steps them in the order they were made.
func growInRandomOrder(root *scene.Node, parents []int32) (step func()) {
	madeAs := rand.New(rand.NewPCG(3, 4)).Perm(len(parents))
	movers := make([]mover, len(parents))
	for i, m := range treeMovers(parents) {
		movers[madeAs[i]] = m
	}
	sprites := spritesFor(movers)
	for i, parent := range parents {
		if parent < 0 {
			root.AddChild(sprites[madeAs[i]])
		} else {
			sprites[madeAs[parent]].AddChild(sprites[madeAs[i]])
		}
	}
	return func() {
		for i := range movers {
			movers[i].Step()
			movers[i].pose(sprites[i])
		}
	}
}

package ui

import (
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
)

// PinToSafeArea keeps any node at a place in the part of the screen that no notch covers, as the screen or the node
// changes size. at is in fractions of both: (1, 1) puts the node's top right corner in the area's, and (0.5, 0.5)
// centres it. margin moves the area's sides inwards, in the scene's units. Actions add to what a pin does, as in a [Box].
// It panics on values that are not finite.
func PinToSafeArea(node scene.Noder, at, margin geom.Vec2) schedule.Handle {
	return pin(node.AsNode(), (*scene.Stage).SafeRect, at, margin, nil)
}

// PinToVisibleArea is [PinToSafeArea] for all that is on screen.
func PinToVisibleArea(node scene.Noder, at, margin geom.Vec2) schedule.Handle {
	return pin(node.AsNode(), (*scene.Stage).VisibleRect, at, margin, nil)
}

// pin asks displaced, unless that is nil, in every tick whether to place the node again.
func pin(n *scene.Node, area func(*scene.Stage) geom.Rect, at, margin geom.Vec2, displaced func() bool) schedule.Handle {
	checkFinite("a pin", at)
	checkFinite("a margin", margin)
	var placed placement
	move := func() {
		r := area(n.Stage())
		r = geom.R(r.X+margin.X, r.Y+margin.Y, r.W-2*margin.X, r.H-2*margin.Y)
		if parent := n.Parent(); parent != nil {
			toParent, _ := parent.NodeToWorld().Invert()
			r = toParent.ApplyRect(r)
		}
		placed.place(r, at)
	}
	var attached [3]schedule.Handle
	return n.Attach(schedule.Hooks{
		IgnoresPause: true,
		Start: func() {
			if placed.node == nil {
				placed = newPlacement(n)
			}
			bus := n.Stage().Events()
			attached = [...]schedule.Handle{
				event.Observe(bus, func(event.Resize) { move() }),
				n.AddLifecycle(scene.Lifecycle{Resize: move}),
				event.Observe(bus, func(event.AfterUpdate) {
					if placed.look() || displaced != nil && displaced() {
						move()
					}
				}),
			}
			move()
		},
		Stop: func() {
			for _, h := range attached {
				h.Cancel()
			}
		},
	})
}

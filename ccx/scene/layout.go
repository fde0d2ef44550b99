package scene

import (
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/schedule"
)

// OnLayout calls f with the visible and the safe rectangle each time that the node starts to run, and whenever the
// screen changes while it does, even in a pause. Unlike an observer of [event.Resize], it misses no change made
// while its scene was covered.
func (n *Node) OnLayout(f func(visible, safe geom.Rect)) schedule.Handle {
	if f == nil {
		panic("scene: OnLayout on " + n.describe() + " has a nil function; to stop listening, cancel the handle")
	}
	var watch schedule.Handle
	return n.Attach(schedule.Hooks{
		Start: func() {
			watch = event.Observe(n.stage.Events(), func(r event.Resize) { f(r.Visible, r.Safe) })
			f(n.stage.VisibleRect(), n.stage.SafeRect())
		},
		Stop:         func() { watch.Cancel() },
		IgnoresPause: true,
	})
}

package scene

import (
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/schedule"
)

// After calls f once, when that many seconds have passed while the node runs. It panics on a negative or NaN time.
func (n *Node) After(seconds float64, f func()) schedule.Handle {
	return n.more().target.After(seconds, f)
}

// Every calls f each time that many seconds have passed while the node runs. It panics on a negative or NaN time.
func (n *Node) Every(seconds float64, f func()) schedule.Handle {
	return n.more().target.Every(seconds, f)
}

// Schedule calls f as timer says, with the seconds since the call before.
func (n *Node) Schedule(timer schedule.Timer, f func(dt float64)) schedule.Handle {
	return n.more().target.Schedule(timer, f)
}

// ScheduleUpdate calls f on every tick, lower priorities first. An Update method has priority 0.
func (n *Node) ScheduleUpdate(priority int, f func(dt float64)) schedule.Handle {
	return n.more().target.ScheduleUpdate(priority, f)
}

// Attach ties anything else to the node: it starts and stops as the node enters, exits, pauses and resumes,
// and ends at cleanup.
func (n *Node) Attach(hooks schedule.Hooks) schedule.Handle { return n.more().target.Attach(hooks) }

// Observe calls f with every notification of type T that is sent while the node runs.
func Observe[T any](node Noder, f func(T)) schedule.Handle {
	n := node.AsNode()
	var observing schedule.Handle
	return n.Attach(schedule.Hooks{
		Start: func() { observing = event.Observe(n.stage.Events(), f) },
		Stop:  func() { observing.Cancel() },
	})
}

package scene

import "iter"

// ActionRuns yields the runs of the node's actions, paused or not, oldest first.
// The package that made a run can recognise it by its type.
func (n *Node) ActionRuns() iter.Seq[ActionRun] {
	return func(yield func(ActionRun) bool) {
		more := true
		n.actor.eachRun(func(e *actionEntry) { more = more && yield(e.run) })
	}
}

// Package listeners holds the functions that hear the events of a node's animation.
package listeners

import (
	"slices"

	"github.com/ccx-go/engine/ccx/schedule"
)

// An Owner is the node whose life a listener follows.
type Owner interface {
	Attach(schedule.Hooks) schedule.Handle
}

// A List holds listeners in the order in which they came. The zero value is empty.
type List[Event any] struct{ all []*listener[Event] }

type listener[Event any] struct {
	call   func(Event)
	handle schedule.Handle
}

// Add adds a listener, which waits while its owner is not running and ends at its cleanup.
func (list *List[Event]) Add(owner Owner, f func(Event)) schedule.Handle {
	l := &listener[Event]{call: f}
	list.all = append(list.all, l)
	l.handle = owner.Attach(schedule.Hooks{End: func() {
		// A copy, since the old list may be in the middle of a walk.
		list.all = slices.DeleteFunc(slices.Clone(list.all), func(other *listener[Event]) bool { return other == l })
	}})
	return l.handle
}

// Empty reports whether there is no listener, running or waiting.
func (list *List[Event]) Empty() bool { return len(list.all) == 0 }

// Tell calls the listeners that are running. One that is added meanwhile hears only later events.
func (list *List[Event]) Tell(e Event) {
	for _, l := range list.all {
		if l.handle.Running() {
			l.call(e)
		}
	}
}

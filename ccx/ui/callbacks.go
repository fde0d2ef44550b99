package ui

import (
	"slices"

	"github.com/ccx-go/engine/ccx/schedule"
)

// callbacks are the game's functions for one thing that a widget does. They outlast cleanup, as the widget's own listeners do.
type callbacks[T any] struct{ list []*func(T) }

// add passes over a nil function.
func (c *callbacks[T]) add(f func(T)) schedule.Handle {
	if f == nil {
		return schedule.Handle{}
	}
	c.list = append(c.list, &f)
	return schedule.NewHandle(schedule.Hooks{End: func() {
		f = nil
		// A copy, since the old list may be in the middle of a call.
		c.list = slices.DeleteFunc(slices.Clone(c.list), func(other *func(T)) bool { return other == &f })
	}})
}

// addPlain is add for a function that takes no value.
func addPlain(c *callbacks[struct{}], f func()) schedule.Handle {
	if f == nil {
		return schedule.Handle{}
	}
	return c.add(func(struct{}) { f() })
}

func (c *callbacks[T]) call(value T) {
	for _, f := range c.list {
		call(*f, value)
	}
}

func call[T any](f func(T), value T) {
	if f != nil {
		f(value)
	}
}

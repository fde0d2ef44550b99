package schedule

import (
	"cmp"
	"slices"
)

// updateQueue holds per-frame updates in one list for each priority.
type updateQueue struct {
	lists []*updateList
	count int
	// tick is odd while updates run, and even between.
	tick       uint64
	inNewcomer bool
}

type updateList struct {
	priority int
	entries  []*entry // nil where one was removed
	holes    int
}

func (q *updateQueue) find(priority int) (int, bool) {
	return slices.BinarySearchFunc(q.lists, priority, func(l *updateList, p int) int { return cmp.Compare(l.priority, p) })
}

func (q *updateQueue) add(e *entry) {
	i, found := q.find(e.priority)
	if !found {
		q.lists = slices.Insert(q.lists, i, &updateList{priority: e.priority})
	}
	l := q.lists[i]
	e.index, l.entries = len(l.entries), append(l.entries, e)
	q.count++
	// As in Cocos, an update added behind the running one runs in this tick. That must not go on for ever, so
	// it waits if it was added by another newcomer, or if its node has left and come back within the tick.
	e.notBefore = q.tick
	if q.tick%2 == 1 && (q.inNewcomer || e.target.leftInTick == q.tick) {
		e.notBefore++
	}
}

func (q *updateQueue) remove(e *entry) {
	i, _ := q.find(e.priority)
	q.lists[i].entries[e.index] = nil
	q.lists[i].holes++
	q.count--
	e.target.leftInTick = q.tick
}

func (q *updateQueue) run(dt float64, after func()) {
	q.lists = slices.DeleteFunc(q.lists, (*updateList).compact)
	q.tick++
	defer func() { q.tick++ }() // even if an update panics
	for i := 0; i < len(q.lists); i++ {
		l := q.lists[i]
		for k := 0; k < len(l.entries); k++ {
			if e := l.entries[k]; e != nil && e.running && e.notBefore <= q.tick {
				q.inNewcomer = e.notBefore == q.tick
				e.call(dt)
				if after != nil {
					after()
				}
			}
		}
		i, _ = q.find(l.priority)
	}
}

// compact closes holes once they are a quarter of the list, and reports whether the list can go.
func (l *updateList) compact() (unused bool) {
	if l.holes*4 <= len(l.entries) {
		// A list goes only after a whole tick empty, so that a node that comes and goes does not remake it.
		return len(l.entries) == 0 && l.priority != 0
	}
	l.entries, l.holes = slices.DeleteFunc(l.entries, func(e *entry) bool { return e == nil }), 0
	for i, e := range l.entries {
		e.index = i
	}
	return false
}

package schedule

import (
	"cmp"
	"container/heap"
	"slices"
)

// shortestInterval is the least that is caught up with. Anything shorter fires once a tick instead of hanging it.
const shortestInterval = 1e-6

// timerQueue keeps timers by when they are due, so that those that are not cost nothing.
type timerQueue struct {
	now, lost float64 // a compensated sum: lost is what rounding has taken from now
	waiting   timerHeap
	starting  []timerRef
	firing    []timerRef
	ranks     uint64
	// firingRank is the rank of the target whose timer is being called, or zero.
	firingRank uint64
	count      int
}

// timerRef stays harmless if its entry ends, or is reused, before it is reached.
type timerRef struct {
	entry            *entry
	ticket           uint64
	targetRank, rank uint64
}

func (r timerRef) in(q *timerQueue) bool {
	e := r.entry
	return e.ticket == r.ticket && e.running && &e.scheduler.timers == q && e.index < 0
}

func (q *timerQueue) rank(e *entry) {
	if e.rank == 0 {
		q.ranks++
		e.rank = q.ranks
	}
	if e.target.timerRank == 0 {
		e.target.timerRank = e.rank
	}
}

func (q *timerQueue) add(e *entry) {
	q.count++
	// Cocos walks targets in order, so a timer added behind the one that is firing still starts in this tick.
	if e.started || q.firingRank != 0 && e.target.timerRank >= q.firingRank {
		q.start(e)
	} else {
		q.starting = append(q.starting, timerRef{entry: e, ticket: e.ticket})
	}
}

func (q *timerQueue) start(e *entry) {
	e.started = true
	e.origin += q.now
	e.setDue()
	heap.Push(&q.waiting, e)
}

func (q *timerQueue) remove(e *entry) {
	q.count--
	if e.index >= 0 {
		heap.Remove(&q.waiting, e.index)
	}
	if e.started {
		e.origin -= q.now
	}
}

// setDue multiplies where it could add, so that errors do not pile up.
func (e *entry) setDue() {
	first := cmp.Or(e.timer.Delay, e.timer.Interval)
	e.due = e.origin + first + float64(e.fired)*e.timer.Interval
}

func (q *timerQueue) isDue(e *entry) bool { return e.due <= q.now+1e-9+q.now*1e-15 }

func (q *timerQueue) run(dt float64, after func()) {
	gain := dt + q.lost
	now := q.now + gain
	q.now, q.lost = now, gain-(now-q.now)

	for len(q.waiting) > 0 && q.isDue(q.waiting[0]) {
		e := heap.Pop(&q.waiting).(*entry)
		q.firing = append(q.firing, timerRef{e, e.ticket, e.target.timerRank, e.rank})
	}
	for _, r := range q.starting {
		if r.in(q) && !r.entry.started {
			q.start(r.entry)
		}
	}
	clear(q.starting)
	q.starting = q.starting[:0]

	slices.SortFunc(q.firing, func(a, b timerRef) int {
		return cmp.Or(cmp.Compare(a.targetRank, b.targetRank), cmp.Compare(a.rank, b.rank))
	})
	unfired := q.firing
	defer func() { q.endFiring(unfired) }()
	for ; len(unfired) > 0; unfired = unfired[1:] {
		q.firingRank = unfired[0].targetRank
		q.fire(unfired[0], dt)
		if after != nil {
			after()
		}
	}
}

// endFiring puts back the timers that a panic has left in mid-air, for a host that recovers and goes on.
func (q *timerQueue) endFiring(unfired []timerRef) {
	for _, r := range unfired {
		switch e := r.entry; {
		case e.ticket != r.ticket || e.ended:
		case e.timer.Count > 0 && e.fired == e.timer.Count:
			e.end()
		case r.in(q):
			heap.Push(&q.waiting, e)
		}
	}
	clear(q.firing)
	q.firing, q.firingRank = q.firing[:0], 0
}

func (q *timerQueue) fire(r timerRef, dt float64) {
	for e := r.entry; r.in(q); {
		spent := e.timer.Interval == 0 // a timer of every tick has nothing to catch up with
		elapsed := cmp.Or(e.timer.Interval, dt)
		if e.fired == 0 && e.timer.Delay > 0 {
			// What the delay leaves of the tick gets a call too, so that the calls add up to the time that has passed.
			elapsed, dt = e.timer.Delay, q.now-e.due
			spent = spent && dt < shortestInterval
		}
		e.fired++
		e.setDue()
		last := e.fired == e.timer.Count
		if e.call != nil {
			e.call(elapsed)
		} else {
			e.plainCall()
		}
		if last && e.ticket == r.ticket && !e.ended {
			e.end()
		} else if r.in(q) && (spent || !q.isDue(e)) {
			heap.Push(&q.waiting, e)
		}
	}
}

type timerHeap []*entry

func (h timerHeap) Len() int           { return len(h) }
func (h timerHeap) Less(i, j int) bool { return h[i].due < h[j].due }

func (h timerHeap) Swap(i, j int) {
	h[i], h[j] = h[j], h[i]
	h[i].index, h[j].index = i, j
}

func (h *timerHeap) Push(x any) {
	e := x.(*entry)
	e.index, *h = len(*h), append(*h, e)
}

func (h *timerHeap) Pop() any {
	last := len(*h) - 1
	e := (*h)[last]
	(*h)[last], *h, e.index = nil, (*h)[:last], -1
	return e
}

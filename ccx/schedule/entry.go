package schedule

type entryKind uint8

const (
	updateEntry entryKind = iota
	timerEntry
	hookEntry
)

// entry is one attachment.
type entry struct {
	call                   func(dt float64)
	running, paused, ended bool
	kind                   entryKind
	started                bool   // a timer has had its first tick
	notBefore              uint64 // the first tick in which an update may run

	target         *Target
	previous, next *entry
	ticket         uint64
	scheduler      *Scheduler // where it is queued, or nil
	index          int        // its place in that queue

	updater  Updater
	priority int
	hooks    Hooks

	timer     Timer
	plainCall func()
	fired     int
	origin    float64 // the scheduler's time at its start; while it waits, minus its elapsed time
	due       float64
	rank      uint64
}

func (e *entry) Cancel(ticket uint64) {
	if e.serves(ticket) {
		e.end()
	}
}

func (e *entry) Pause(ticket uint64, paused bool) {
	if e.serves(ticket) {
		e.paused = paused
		e.settle()
	}
}

func (e *entry) State(ticket uint64) (active, running bool) {
	return e.serves(ticket), e.serves(ticket) && e.running
}

func (e *entry) serves(ticket uint64) bool { return ticket == e.ticket && !e.ended }

// settle brings the entry's queueing in line with its own and its target's state.
func (e *entry) settle() {
	t := e.target
	s := t.scheduler
	if e.ended {
		s = nil
	}
	was := e.running
	e.running = !e.ended && !e.paused && (!t.paused || e.hooks.IgnoresPause) && (s != nil || t.standalone)
	switch e.kind {
	case updateEntry:
		// A paused update stays queued, to keep its place.
		if s != e.scheduler {
			if e.scheduler != nil {
				e.scheduler.updates.remove(e)
			}
			e.scheduler = s
			if s != nil {
				s.updates.add(e)
			}
		}
		if s != nil {
			s.updates.follow(e)
		}
	case timerEntry:
		if s != nil {
			s.timers.rank(e)
		}
		if e.running && !was {
			e.scheduler = s
			s.timers.add(e)
		} else if was && !e.running {
			e.scheduler.timers.remove(e)
			e.scheduler = nil
		}
	case hookEntry:
		if e.running && !was && e.hooks.Start != nil {
			e.hooks.Start()
		} else if was && !e.running && e.hooks.Stop != nil {
			e.hooks.Stop()
		}
	}
}

func (e *entry) end() {
	t := e.target
	e.ended = true
	if e.previous != nil {
		e.previous.next = e.next
	} else {
		t.first = e.next
	}
	if e.next != nil {
		e.next.previous = e.previous
	} else {
		t.last = e.previous
	}
	if e.kind == timerEntry {
		t.timers--
	}
	defer e.recycle() // even if Stop panics
	e.settle()
}

func (e *entry) recycle() {
	t, onEnd := e.target, e.hooks.End
	*e = entry{ticket: e.ticket, ended: true, next: t.spare}
	t.spare = e
	if onEnd != nil {
		onEnd()
	}
}

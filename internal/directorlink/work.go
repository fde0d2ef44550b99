package directorlink

import (
	"sync"
	"time"
)

// workPatience is how long silent work holds a test back. Past it, the work is taken to be waiting for the game.
const workPatience = 3 * time.Second

// Background lists the work that goes on beside the game, so that a test does not race through its game time meanwhile.
// It is safe from any goroutine.
type Background struct {
	mu      sync.Mutex
	works   map[*Work]bool
	changed chan struct{} // closed by the next change, if somebody is waiting
}

// Work is an entry of a Background.
type Work struct {
	list   *Background
	finite bool
	heard  time.Time
	pauses int
}

// Begin adds work. Finite work, such as loading, is known to end by itself; other work may last as long as the game.
func (b *Background) Begin(finite bool) *Work {
	w := &Work{list: b, finite: finite}
	w.change(func() {
		if b.works == nil {
			b.works = map[*Work]bool{}
		}
		b.works[w] = true
	})
	return w
}

// Progress says that the work has got somewhere.
func (w *Work) Progress() { w.change(func() {}) }

// Pause says that the work needs a tick to go on.
func (w *Work) Pause() { w.change(func() { w.pauses++ }) }

// Resume undoes a Pause. It may come first.
func (w *Work) Resume() { w.change(func() { w.pauses-- }) }

// End removes the work.
func (w *Work) End() { w.change(func() { delete(w.list.works, w) }) }

func (w *Work) change(apply func()) {
	b := w.list
	b.mu.Lock()
	defer b.mu.Unlock()
	apply()
	w.heard = time.Now()
	if b.changed != nil {
		close(b.changed)
		b.changed = nil
	}
}

// Await returns when finite work has ended or needs a tick, and other work has ended or had the length of a tick.
func (b *Background) Await(tick time.Duration) {
	tickEnd := time.Now().Add(tick)
	for {
		wait, changed := b.remaining(tickEnd)
		if wait <= 0 {
			return
		}
		select {
		case <-changed:
		case <-time.After(wait):
		}
	}
}

func (b *Background) remaining(tickEnd time.Time) (longest time.Duration, changed <-chan struct{}) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for w := range b.works {
		wait := workPatience - time.Since(w.heard)
		if !w.finite {
			wait = min(wait, time.Until(tickEnd))
		}
		if w.pauses <= 0 {
			longest = max(longest, wait)
		}
	}
	if longest > 0 && b.changed == nil {
		b.changed = make(chan struct{})
	}
	return longest, b.changed
}

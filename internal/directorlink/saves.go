package directorlink

import "sync/atomic"

// A Save is told where the game's callbacks end, so that it can keep what one of them did together.
type Save interface {
	// CallbackReturned is also called before the first callback of a tick, since a host's own code has then returned.
	CallbackReturned()
	// CallbackPanicked takes the place of CallbackReturned.
	CallbackPanicked()
	// WriteNow says that the process may be about to end. It is called on any goroutine.
	WriteNow()
}

// Saves is a list that the game's goroutine adds to, and any may read.
type Saves struct{ list atomic.Pointer[[]Save] }

// Add appends to the list.
func (s *Saves) Add(save Save) {
	list := append(s.All(), save)
	s.list.Store(&list)
}

// All returns the list.
func (s *Saves) All() []Save {
	if list := s.list.Load(); list != nil {
		return *list
	}
	return nil
}

// WriteNow calls that method of each.
func (s *Saves) WriteNow() {
	for _, save := range s.All() {
		save.WriteNow()
	}
}

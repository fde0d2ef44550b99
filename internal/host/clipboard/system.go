//go:build !js

package clipboard

import (
	"log"
	"time"
)

const (
	// mostWaiting bounds the requests that pile up behind one that hangs.
	mostWaiting = 64
	// closingPatience is how long a game that ends waits for its last copy.
	closingPatience = time.Second
)

// System is the desktop's clipboard. The zero value is ready, and costs nothing until it is used. Use it on one goroutine.
type System struct {
	requests chan func(*desktop) error
	closed   chan struct{}
}

// Write puts text on the clipboard.
func (s *System) Write(text string) { s.request(func(d *desktop) error { return d.write(text) }) }

// Read calls done, on another goroutine, with the text on the clipboard. If there is none, it may never do so.
func (s *System) Read(done func(text string)) {
	s.request(func(d *desktop) error { return d.read(done) })
}

// Intercept has nothing to do here, where only the game pastes.
func (s *System) Intercept(func(text string)) (stop func()) { return func() {} }

// request keeps the order, so that a paste finds the copy before it.
func (s *System) request(f func(*desktop) error) {
	if s.requests == nil {
		s.requests, s.closed = make(chan func(*desktop) error, mostWaiting), make(chan struct{})
		go serve(s.requests, s.closed)
	}
	select {
	case s.requests <- f:
	default:
		log.Print("ccx: the clipboard does not answer")
	}
}

func serve(requests <-chan func(*desktop) error, closed chan<- struct{}) {
	defer close(closed)
	d := new(desktop)
	defer d.close()
	for f := range requests {
		if err := f(d); err != nil {
			log.Print("ccx: the clipboard: ", err)
		}
	}
}

// Close finishes what was asked for, and lets go of the clipboard.
func (s *System) Close() {
	if s.requests == nil {
		return
	}
	close(s.requests)
	select {
	case <-s.closed:
	case <-time.After(closingPatience):
	}
	*s = System{}
}

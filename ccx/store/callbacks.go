package store

import "log"

// callbackWatch makes what one callback sets reach the disk together, or not at all.
type callbackWatch struct {
	service *Service
	writer  *writer // the Service's, which other goroutines must not ask it for
}

// CallbackReturned implements directorlink.Save.
func (w callbackWatch) CallbackReturned() {
	s := w.service
	if len(s.before) == 0 {
		return
	}
	s.commit()
	// The system may freeze or kill a game that is out of sight at any moment.
	if s.director.InBackground() {
		s.writeCommitted()
	}
}

// CallbackPanicked implements directorlink.Save.
func (w callbackWatch) CallbackPanicked() {
	s := w.service
	for key, data := range s.before {
		s.hold(key, data)
	}
	clear(s.before)
	w.writer.discard()
}

// WriteNow implements directorlink.Save. It logs a failure, since OnError may never run again.
func (w callbackWatch) WriteNow() {
	if err := w.writer.flush(); err != nil {
		log.Print("store: ", err)
	}
}

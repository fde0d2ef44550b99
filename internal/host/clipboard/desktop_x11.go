//go:build !js && !windows && !darwin && !android

package clipboard

import (
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
)

// X keeps no clipboard. The program that copied owns a "selection", and writes the text into a property of the window of
// whoever asks. The ICCCM, section 2, has the rules. Ebitengine runs on X under Wayland too.

type desktop struct {
	conn  *connection // nil until the first use
	owner window
	ended chan struct{}

	clipboard, targets, utf8, incr, property atom

	mu      sync.Mutex
	text    string
	pastes  map[window]*paste
	closing bool
}

// paste is a read that is under way. Each has a window of its own, so that an owner that hangs holds no later one up.
type paste struct {
	done     func(string) // nil once called
	data     []byte
	latin1   bool
	inPieces bool
}

func (d *desktop) connect() error {
	if d.conn != nil {
		return nil
	}
	conn, err := dial()
	if err != nil {
		return err
	}
	d.conn, d.owner = conn, conn.newWindow()
	d.clipboard, d.targets, d.utf8 = conn.atom("CLIPBOARD"), conn.atom("TARGETS"), conn.atom("UTF8_STRING")
	d.incr, d.property = conn.atom("INCR"), conn.atom("CCX_PASTE")
	d.pastes, d.ended = map[window]*paste{}, make(chan struct{})
	go d.listen()
	return nil
}

func (d *desktop) write(text string) error {
	if err := d.connect(); err != nil {
		return err
	}
	d.mu.Lock()
	d.text = text
	d.mu.Unlock()
	d.conn.own(d.owner, d.clipboard)
	return d.conn.send()
}

func (d *desktop) read(done func(string)) error {
	if err := d.connect(); err != nil {
		return err
	}
	w := d.conn.newWindow()
	d.mu.Lock()
	d.pastes[w] = &paste{done: done}
	d.mu.Unlock()
	d.conn.ask(w, d.clipboard, d.utf8, d.property)
	return d.conn.send()
}

func (d *desktop) close() {
	if d.conn == nil {
		return
	}
	d.mu.Lock()
	d.closing = true
	d.mu.Unlock()
	d.conn.setText(d.owner, d.property, d.utf8, "") // its event wakes the listener
	_ = d.conn.send()                               // and so does a lost connection
	<-d.ended
	d.conn.close()
}

func (d *desktop) listen() {
	defer close(d.ended)
	for {
		event, connected := d.conn.nextEvent()
		if !connected || !d.handle(&event) || d.conn.send() != nil {
			return
		}
	}
}

// handle passes over errors, which come of another program's window that has gone. It reports whether to go on.
func (d *desktop) handle(event *message) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.closing {
		return false
	}
	switch event.kind() {
	case selectionRequest:
		d.answer(event.request())
	case selectionNotify:
		w, refused := window(event.field(1)), event.field(4) == none
		if p := d.pastes[w]; p != nil {
			d.hearAnswer(p, w, refused)
		}
	case propertyNotify:
		w, isNewValue := window(event.field(0)), event[16] == 0
		if p := d.pastes[w]; p != nil && p.inPieces && isNewValue {
			d.takePiece(p, w)
		}
	}
	return true
}

func (d *desktop) answer(r request) {
	property := r.property
	if property == none { // from a very old program
		property = r.target
	}
	switch r.target {
	case d.targets:
		d.conn.setAtoms(r.requestor, property, d.targets, d.utf8, atomString)
	case d.utf8:
		d.conn.setText(r.requestor, property, r.target, d.text)
	case atomString:
		text, _ := encoding.ReplaceUnsupported(charmap.ISO8859_1.NewEncoder()).String(d.text) // nothing is left to fail on
		d.conn.setText(r.requestor, property, r.target, text)
	default:
		property = none
	}
	d.conn.notify(r, property)
}

func (d *desktop) hearAnswer(p *paste, w window, refused bool) {
	switch {
	case !refused:
		d.takePiece(p, w)
	case !p.latin1:
		p.latin1 = true
		d.conn.ask(w, d.clipboard, atomString, d.property)
	default:
		d.finish(p, w)
	}
}

// takePiece reads no more than a paste can use. It still asks for the rest of a long text, whose owner would wait for ever.
func (d *desktop) takePiece(p *paste, w window) {
	piece, ok := d.conn.take(w, d.property, max(MaxBytes+utf8.UTFMax-len(p.data), 0))
	if !ok {
		d.finish(p, w)
		return
	}
	if piece.kind == d.incr {
		p.inPieces = true
		return
	}
	p.data, p.latin1 = append(p.data, piece.data...), piece.kind == atomString
	if isLast := len(piece.data) == 0 && !piece.hasMore; isLast || !p.inPieces {
		d.finish(p, w)
	} else if len(p.data) > MaxBytes {
		p.deliver()
	}
}

func (d *desktop) finish(p *paste, w window) {
	delete(d.pastes, w)
	d.conn.removeWindow(w)
	p.deliver()
}

func (p *paste) deliver() {
	if p.done == nil {
		return
	}
	text := p.data
	if p.latin1 {
		text, _ = charmap.ISO8859_1.NewDecoder().Bytes(text) // every byte is a character
	}
	p.done(string(text))
	p.done = nil
}

//go:build !js && !windows && !darwin && !android

package clipboard

import (
	"io"
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
)

// X keeps no clipboard. The program that copied owns a "selection", and writes the text into a property of the window of
// whoever asks. The ICCCM, section 2, has the rules. Ebitengine runs on X under Wayland too.

// requestBytes is well within the size of one request.
const requestBytes = 128 << 10

type desktop struct {
	conn   *xgb.Conn // nil until the first use
	root   xproto.Window
	window xproto.Window // owns the selection
	ended  chan struct{}

	clipboard, targets, utf8, incr, property xproto.Atom

	mu     sync.Mutex
	text   string
	pastes map[xproto.Window]*paste
}

// paste is a read that is under way. Each has a window of its own, so that an owner that hangs holds no later one up.
type paste struct {
	done     func(string) // nil once called
	data     []byte
	latin1   bool
	inPieces bool
}

func (d *desktop) connect() (err error) {
	if d.conn != nil {
		return nil
	}
	xgb.Logger.SetOutput(io.Discard) // it would complain of each display that needs no password
	conn, err := xgb.NewConn()
	if err != nil {
		return err
	}
	d.conn, d.root = conn, xproto.Setup(conn).DefaultScreen(conn).Root
	d.pastes, d.ended = map[xproto.Window]*paste{}, make(chan struct{})
	err = d.prepare()
	if err != nil {
		conn.Close()
		d.conn = nil
		return err
	}
	go d.listen()
	return nil
}

func (d *desktop) prepare() (err error) {
	for name, atom := range map[string]*xproto.Atom{
		"CLIPBOARD": &d.clipboard, "TARGETS": &d.targets, "UTF8_STRING": &d.utf8, "INCR": &d.incr, "CCX_PASTE": &d.property,
	} {
		reply, err := xproto.InternAtom(d.conn, false, uint16(len(name)), name).Reply()
		if err != nil {
			return err
		}
		*atom = reply.Atom
	}
	d.window, err = d.newWindow()
	return err
}

func (d *desktop) newWindow() (xproto.Window, error) {
	window, err := xproto.NewWindowId(d.conn)
	if err != nil {
		return 0, err
	}
	return window, xproto.CreateWindowChecked(d.conn, 0, window, d.root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0,
		xproto.CwEventMask, []uint32{xproto.EventMaskPropertyChange}).Check()
}

func (d *desktop) write(text string) error {
	if err := d.connect(); err != nil {
		return err
	}
	d.mu.Lock()
	d.text = text
	d.mu.Unlock()
	return xproto.SetSelectionOwnerChecked(d.conn, d.window, d.clipboard, xproto.TimeCurrentTime).Check()
}

func (d *desktop) read(done func(string)) error {
	if err := d.connect(); err != nil {
		return err
	}
	window, err := d.newWindow()
	if err != nil {
		return err
	}
	d.mu.Lock()
	d.pastes[window] = &paste{done: done}
	d.mu.Unlock()
	xproto.ConvertSelection(d.conn, window, d.clipboard, d.utf8, d.property, xproto.TimeCurrentTime)
	return nil
}

func (d *desktop) close() {
	if d.conn != nil {
		d.mu.Lock()
		d.conn.Close()
		d.pastes = nil
		d.mu.Unlock()
		<-d.ended
	}
}

// listen passes over errors, which come of another program's window that has gone.
func (d *desktop) listen() {
	defer close(d.ended)
	for {
		e, err := d.conn.WaitForEvent()
		if e == nil && err == nil {
			return
		}
		d.handle(e)
	}
}

func (d *desktop) handle(e xgb.Event) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.pastes == nil {
		return
	}
	switch e := e.(type) {
	case xproto.SelectionRequestEvent:
		d.answer(e)
	case xproto.SelectionNotifyEvent:
		if p := d.pastes[e.Requestor]; p != nil {
			d.hearAnswer(p, e)
		}
	case xproto.PropertyNotifyEvent:
		if p := d.pastes[e.Window]; p != nil && p.inPieces && e.State == xproto.PropertyNewValue {
			d.takePiece(p, e.Window)
		}
	}
}

func (d *desktop) answer(e xproto.SelectionRequestEvent) {
	property := e.Property
	if property == xproto.AtomNone { // from a very old program
		property = e.Target
	}
	switch e.Target {
	case d.targets:
		var list [12]byte
		for i, atom := range []xproto.Atom{d.targets, d.utf8, xproto.AtomString} {
			xgb.Put32(list[4*i:], uint32(atom))
		}
		xproto.ChangeProperty(d.conn, xproto.PropModeReplace, e.Requestor, property, xproto.AtomAtom, 32, 3, list[:])
	case d.utf8:
		d.setText(e.Requestor, property, e.Target, d.text)
	case xproto.AtomString:
		text, _ := encoding.ReplaceUnsupported(charmap.ISO8859_1.NewEncoder()).String(d.text) // nothing is left to fail on
		d.setText(e.Requestor, property, e.Target, text)
	default:
		property = xproto.AtomNone
	}
	reply := xproto.SelectionNotifyEvent{Time: e.Time, Requestor: e.Requestor, Selection: e.Selection, Target: e.Target, Property: property}
	xproto.SendEvent(d.conn, false, e.Requestor, 0, string(reply.Bytes()))
}

func (d *desktop) setText(window xproto.Window, property, kind xproto.Atom, text string) {
	xproto.ChangeProperty(d.conn, xproto.PropModeReplace, window, property, kind, 8, 0, nil)
	for piece := range slices.Chunk([]byte(text), requestBytes) {
		xproto.ChangeProperty(d.conn, xproto.PropModeAppend, window, property, kind, 8, uint32(len(piece)), piece)
	}
}

func (d *desktop) hearAnswer(p *paste, e xproto.SelectionNotifyEvent) {
	switch {
	case e.Property != xproto.AtomNone:
		d.takePiece(p, e.Requestor)
	case !p.latin1:
		p.latin1 = true
		xproto.ConvertSelection(d.conn, e.Requestor, d.clipboard, xproto.AtomString, d.property, xproto.TimeCurrentTime)
	default:
		d.finish(p, e.Requestor)
	}
}

// takePiece reads no more than a paste can use. It still asks for the rest of a long text, whose owner would wait for ever.
func (d *desktop) takePiece(p *paste, window xproto.Window) {
	room := max(MaxBytes+utf8.UTFMax-len(p.data), 0)
	reply, err := xproto.GetProperty(d.conn, false, window, d.property, xproto.GetPropertyTypeAny, 0, uint32(room+3)/4).Reply()
	if err != nil || reply == nil {
		d.finish(p, window)
		return
	}
	xproto.DeleteProperty(d.conn, window, d.property)
	if reply.Type == d.incr {
		p.inPieces = true
		return
	}
	p.data, p.latin1 = append(p.data, reply.Value...), reply.Type == xproto.AtomString
	if isLast := len(reply.Value) == 0 && reply.BytesAfter == 0; isLast || !p.inPieces {
		d.finish(p, window)
	} else if len(p.data) > MaxBytes {
		p.deliver()
	}
}

func (d *desktop) finish(p *paste, window xproto.Window) {
	delete(d.pastes, window)
	xproto.DestroyWindow(d.conn, window)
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

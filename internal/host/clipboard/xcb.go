//go:build !js && !windows && !darwin && !android

package clipboard

import (
	"encoding/binary"
	"errors"
	"runtime"
	"slices"
	"unsafe"

	"github.com/ebitengine/purego"
)

// This uses libxcb, which every X program has loaded. Xlib would not do: it ends the process at an error,
// such as that of a window that has gone, unless its one handler is taken from Ebitengine.

type (
	window uint32
	atom   uint32
	// A cookie stands for a request. In C it is a struct of this one number, which is passed alike except on 386.
	cookie uint32
)

// The protocol's numbers.
const (
	none       = 0
	atomAtom   = 4
	atomString = 31

	modeReplace = 0
	modeAppend  = 2

	propertyNotify   = 28
	selectionRequest = 30
	selectionNotify  = 31

	classInputOnly     = 2
	attributeEventMask = 1 << 11
	maskPropertyChange = 1 << 22
)

var errNoDisplay = errors.New("the X display does not answer")

// A message is an event, or the fixed part of a reply.
type message [32]byte

// kind leaves out the bit which says that a program sent the event.
func (m *message) kind() byte { return m[0] & 0x7f }

// field returns one of the numbers that follow the four bytes of the header.
func (m *message) field(index int) uint32 { return binary.NativeEndian.Uint32(m[4+4*index:]) }

// A connection is one to the X server. Its methods are safe from any goroutine, and none waits for another program.
type connection struct {
	handle uintptr
	root   window

	connect           func(display, screen uintptr) uintptr
	disconnect        func(c uintptr)
	hasError          func(c uintptr) int32
	flush             func(c uintptr) int32
	getSetup          func(c uintptr) *[40]byte
	generateID        func(c uintptr) window
	waitForEvent      func(c uintptr) *message
	internAtom        func(c uintptr, onlyIfExists uint8, length uint16, name string) cookie
	internAtomReply   func(c uintptr, request cookie, err uintptr) *message
	getProperty       func(c uintptr, remove uint8, w window, property, kind atom, offset, words uint32) cookie
	getPropertyReply  func(c uintptr, request cookie, err uintptr) *message
	changeProperty    func(c uintptr, mode uint8, w window, property, kind atom, bits uint8, count uint32, data *byte)
	deleteProperty    func(c uintptr, w window, property atom)
	createWindow      func(c uintptr, depth uint8, w, parent window, x, y, width, height, border, class, visual, mask uint32, values *uint32)
	destroyWindow     func(c uintptr, w window)
	setSelectionOwner func(c uintptr, owner window, selection atom, time uint32)
	convertSelection  func(c uintptr, requestor window, selection, target, property atom, time uint32)
	sendEvent         func(c uintptr, propagate uint8, to window, mask uint32, event *message)
	free              func(*message)
}

func dial() (*connection, error) {
	if runtime.GOARCH == "386" {
		return nil, errors.ErrUnsupported
	}
	library, err := purego.Dlopen("libxcb.so.1", purego.RTLD_NOW)
	if err != nil {
		return nil, err
	}
	c := new(connection)
	c.bind(library)
	c.handle = c.connect(0, 0)
	if c.hasError(c.handle) != 0 {
		c.close()
		return nil, errNoDisplay
	}
	c.root = firstRoot(c.getSetup(c.handle))
	return c, nil
}

func (c *connection) bind(library uintptr) {
	purego.RegisterLibFunc(&c.connect, library, "xcb_connect")
	purego.RegisterLibFunc(&c.disconnect, library, "xcb_disconnect")
	purego.RegisterLibFunc(&c.hasError, library, "xcb_connection_has_error")
	purego.RegisterLibFunc(&c.flush, library, "xcb_flush")
	purego.RegisterLibFunc(&c.getSetup, library, "xcb_get_setup")
	purego.RegisterLibFunc(&c.generateID, library, "xcb_generate_id")
	purego.RegisterLibFunc(&c.waitForEvent, library, "xcb_wait_for_event")
	purego.RegisterLibFunc(&c.internAtom, library, "xcb_intern_atom")
	purego.RegisterLibFunc(&c.internAtomReply, library, "xcb_intern_atom_reply")
	purego.RegisterLibFunc(&c.getProperty, library, "xcb_get_property")
	purego.RegisterLibFunc(&c.getPropertyReply, library, "xcb_get_property_reply")
	purego.RegisterLibFunc(&c.changeProperty, library, "xcb_change_property")
	purego.RegisterLibFunc(&c.deleteProperty, library, "xcb_delete_property")
	purego.RegisterLibFunc(&c.createWindow, library, "xcb_create_window")
	purego.RegisterLibFunc(&c.destroyWindow, library, "xcb_destroy_window")
	purego.RegisterLibFunc(&c.setSelectionOwner, library, "xcb_set_selection_owner")
	purego.RegisterLibFunc(&c.convertSelection, library, "xcb_convert_selection")
	purego.RegisterLibFunc(&c.sendEvent, library, "xcb_send_event")
	purego.RegisterLibFunc(&c.free, library, "free")
}

// firstRoot finds the first screen, which follows the vendor's name and the list of pixel formats, and starts with its root.
func firstRoot(setup *[40]byte) window {
	vendor, formats := int(binary.NativeEndian.Uint16(setup[24:])), int(setup[29])
	return *(*window)(unsafe.Add(unsafe.Pointer(setup), len(setup)+(vendor+3)&^3+8*formats))
}

func (c *connection) close() { c.disconnect(c.handle) }

// send sends the requests that have been made.
func (c *connection) send() error {
	if c.flush(c.handle) <= 0 {
		return errNoDisplay
	}
	return nil
}

// nextEvent waits for an event or an error. It returns false when the connection is lost.
func (c *connection) nextEvent() (message, bool) {
	event := c.waitForEvent(c.handle)
	if event == nil {
		return message{}, false
	}
	defer c.free(event)
	return *event, true
}

// atom returns none when the connection is lost.
func (c *connection) atom(name string) atom {
	reply := c.internAtomReply(c.handle, c.internAtom(c.handle, 0, uint16(len(name)), name), 0)
	if reply == nil {
		return none
	}
	defer c.free(reply)
	return atom(reply.field(1))
}

// newWindow makes a hidden window that hears of changes to its properties.
func (c *connection) newWindow() window {
	w, events := c.generateID(c.handle), uint32(maskPropertyChange)
	c.createWindow(c.handle, 0, w, c.root, 0, 0, 1, 1, 0, classInputOnly, 0, attributeEventMask, &events)
	return w
}

func (c *connection) removeWindow(w window) { c.destroyWindow(c.handle, w) }

func (c *connection) own(w window, selection atom) { c.setSelectionOwner(c.handle, w, selection, 0) }

// ask asks a selection's owner to write it, in the form of target, into a property of w.
func (c *connection) ask(w window, selection, target, property atom) {
	c.convertSelection(c.handle, w, selection, target, property, 0)
}

// notify tells the sender of a request which property has the answer, or none.
func (c *connection) notify(r request, property atom) {
	event := message{selectionNotify}
	for i, field := range []uint32{r.time, uint32(r.requestor), uint32(r.selection), uint32(r.target), uint32(property)} {
		binary.NativeEndian.PutUint32(event[4+4*i:], field)
	}
	c.sendEvent(c.handle, 0, r.requestor, 0, &event)
}

// A request is another program's wish to paste.
type request struct {
	time                        uint32
	requestor                   window
	selection, target, property atom
}

func (m *message) request() request {
	return request{m.field(0), window(m.field(2)), atom(m.field(3)), atom(m.field(4)), atom(m.field(5))}
}

func (c *connection) setAtoms(w window, property atom, atoms ...atom) {
	c.changeProperty(c.handle, modeReplace, w, property, atomAtom, 32, uint32(len(atoms)), (*byte)(unsafe.Pointer(&atoms[0])))
}

func (c *connection) setText(w window, property, kind atom, text string) {
	const pieceBytes = 128 << 10 // well within the size of one request
	c.changeProperty(c.handle, modeReplace, w, property, kind, 8, 0, nil)
	for piece := range slices.Chunk([]byte(text), pieceBytes) {
		c.changeProperty(c.handle, modeAppend, w, property, kind, 8, uint32(len(piece)), &piece[0])
	}
}

// A value is the start of a property.
type value struct {
	kind    atom
	data    []byte
	hasMore bool
}

// take reads about so many bytes of a property, and deletes it.
func (c *connection) take(w window, property atom, bytes int) (value, bool) {
	reply := c.getPropertyReply(c.handle, c.getProperty(c.handle, 0, w, property, none, 0, uint32(bytes+3)/4), 0)
	if reply == nil {
		return value{}, false
	}
	defer c.free(reply)
	c.deleteProperty(c.handle, w, property)
	bits, count := int(reply[1]), int(reply.field(3))
	whole := unsafe.Slice(&reply[0], len(reply)+count*bits/8)
	return value{kind: atom(reply.field(1)), data: slices.Clone(whole[len(reply):]), hasMore: reply.field(2) > 0}, true
}

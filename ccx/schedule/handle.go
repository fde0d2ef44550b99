package schedule

// Handle controls something that was attached: a timer, an update, an action, a listener, a request, a sound.
// It is a small value. Every method is safe twice, after the end, and on the zero Handle.
type Handle struct {
	control Control
	ticket  uint64
}

// Cancel ends the attachment at once. It does not run again, not even in this tick.
func (h Handle) Cancel() {
	if h.control != nil {
		h.control.Cancel(h.ticket)
	}
}

// Pause makes the attachment wait until Resume.
func (h Handle) Pause() {
	if h.control != nil {
		h.control.Pause(h.ticket, true)
	}
}

// Resume undoes Pause.
func (h Handle) Resume() {
	if h.control != nil {
		h.control.Pause(h.ticket, false)
	}
}

// Active reports whether the attachment has neither finished nor been cancelled.
func (h Handle) Active() bool {
	active, _ := h.state()
	return active
}

// Running reports whether the attachment is active, not paused, and not waiting for its node.
func (h Handle) Running() bool {
	_, running := h.state()
	return running
}

func (h Handle) state() (active, running bool) {
	if h.control == nil {
		return false, false
	}
	return h.control.State(h.ticket)
}

// Control is the other end of a [Handle], for attachments that are made too often to afford [NewHandle]'s garbage.
// One Control may serve many, which it tells apart by their tickets. Its methods are also called for those that have ended.
type Control interface {
	Cancel(ticket uint64)
	Pause(ticket uint64, paused bool)
	State(ticket uint64) (active, running bool)
}

// HandleOf returns the handle of one of a control's attachments. The control must be comparable, as a pointer is.
func HandleOf(control Control, ticket uint64) Handle { return Handle{control, ticket} }

// Hooks make anything an attachment. Any of them may be nil.
type Hooks struct {
	// Start is called whenever the attachment starts running: at first, and after each wait.
	Start func()
	// Stop is called whenever it stops running, including just before End.
	Stop func()
	// End is called once, when it is cancelled.
	End func()
	// IgnoresPause keeps the attachment running while its node is paused, as one that follows the screen's size must.
	// Its own handle still pauses it.
	IgnoresPause bool
}

// NewHandle returns a handle for something that belongs to no node, and so starts at once.
func NewHandle(hooks Hooks) Handle {
	t := &Target{standalone: true}
	return t.Attach(hooks)
}

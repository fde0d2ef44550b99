package platform

import (
	"log"
	"sync/atomic"
)

// pastedCall is the shell's answer to "ccx.paste".
const pastedCall = ownCalls + "pasted"

// shellClipboard is a phone's clipboard. A paste may be a password, so it is no named call: it is neither kept on disk
// nor recorded as one.
type shellClipboard struct {
	call    func(name, arg string) bool
	waiting atomic.Pointer[func(string)]
}

func (c *shellClipboard) Write(text string) { c.ask("copy", text) }

func (c *shellClipboard) Read(done func(string)) {
	c.waiting.Store(&done)
	c.ask("paste", "")
}

func (c *shellClipboard) ask(name, arg string) {
	if !c.call(ownCalls+name, arg) {
		log.Printf("ccx: the shell does not receive %s%s; take that from the shell of a new project", ownCalls, name)
	}
}

func (c *shellClipboard) hearPasted(text string) {
	if done := c.waiting.Swap(nil); done != nil {
		(*done)(text)
	}
}

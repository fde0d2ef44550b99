package ccx

import (
	"strings"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/internal/host/clipboard"
)

// Clipboard is where [event.Copy] and [event.Paste] go. Its methods are called on the game's goroutine, and must not wait.
type Clipboard interface {
	Write(text string)
	// Read calls done, now or later and on any goroutine, with the text on the clipboard. If there is none, it need not.
	Read(done func(text string))
}

// clipboardState lets a paste into the game as typing, which is what a recording holds, or leaves out of a password.
type clipboardState struct {
	system clipboard.System
	// edits counts the ends of editing, so that a slow paste does not land in the next field.
	edits         int
	pasted        []string // since the last tick
	stopIntercept func()   // nil unless a field is being edited
}

func (d *Director) serveClipboard() {
	event.Observe(d.Events(), func(c event.Copy) {
		if board := d.clipboard(); board != nil {
			board.Write(d.stage.TextContext().Translate(c.Text))
		}
	})
	event.Observe(d.Events(), func(event.Paste) {
		if board := d.clipboard(); board != nil && d.textFocus.Editing {
			board.Read(d.newPaster())
		}
	})
	event.Observe(d.Events(), func(focus event.TextFocus) {
		switch c := &d.clipboardState; {
		case !focus.Editing:
			c.endEditing()
		case c.stopIntercept == nil && d.clipboard() == Clipboard(&c.system):
			c.stopIntercept = c.system.Intercept(d.newPaster())
		}
	})
}

// clipboard returns nil in a replay, and in a test that has none of its own.
func (d *Director) clipboard() Clipboard {
	switch {
	case d.isolated:
		return nil
	case d.host.Clipboard != nil || d.host.Test:
		return d.host.Clipboard
	}
	return &d.clipboardState.system
}

// newPaster returns a function, safe on any goroutine, that types into the field that is being edited now.
func (d *Director) newPaster() func(text string) {
	edits := d.clipboardState.edits
	return func(text string) {
		// A copied line often comes with its end, which the field would turn into a space.
		text = strings.Clone(strings.Trim(clipboard.Cut(text), "\r\n"))
		d.PostUnrecorded(func() {
			if text != "" && edits == d.clipboardState.edits {
				d.clipboardState.pasted = append(d.clipboardState.pasted, text)
			}
		})
	}
}

// injectPastes comes after all of a tick's posts, any of which may take the focus from the password that a paste is for.
func (d *Director) injectPastes() {
	c := &d.clipboardState
	for _, text := range c.pasted {
		d.Inject(event.Input{Kind: event.InputText, Text: text})
	}
	c.pasted = nil
}

func (c *clipboardState) endEditing() {
	c.edits++
	c.pasted = nil
	if c.stopIntercept != nil {
		c.stopIntercept()
		c.stopIntercept = nil
	}
}

func (c *clipboardState) close() {
	c.endEditing()
	c.system.Close()
}

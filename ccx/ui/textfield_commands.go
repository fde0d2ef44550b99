package ui

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
)

// hearShortcut comes ahead of the other keys. It takes the shortcuts of every desktop, so that a recording means the same on all.
func (f *TextField) hearShortcut(k event.Key) {
	if !k.Down || !f.editing || f.composing.Text != "" || !f.available() {
		return
	}
	f.closeMenu()
	if command := f.commandOf(k); command != nil {
		k.Stop()
		command()
	}
}

func (f *TextField) commandOf(k event.Key) func() {
	down := f.Stage().KeyDown
	shift := down(ebiten.KeyShift)
	switch {
	case down(ebiten.KeyAlt): // AltGr arrives as Control and Alt, and types a letter
		return nil
	case shift && k.Code == ebiten.KeyInsert:
		return f.paste
	case shift && k.Code == ebiten.KeyDelete && f.canCopy():
		return f.cut
	case !down(ebiten.KeyControl) && !down(ebiten.KeyMeta):
		return nil
	}
	letter := k.Letter
	if letter == "" {
		letter = strings.ToLower(k.Code.String())
	}
	switch {
	case letter == "a":
		return f.selectAll
	case letter == "x":
		return f.cut
	case letter == "c" || k.Code == ebiten.KeyInsert:
		return f.copy
	case letter == "v":
		return f.paste
	case letter == "y" || letter == "z" && shift:
		return f.redo
	case letter == "z":
		return f.undo
	}
	return nil
}

func (f *TextField) canCopy() bool { return !f.options.Password && f.editor.caret != f.editor.anchor }

func (f *TextField) selectAll() { f.SetSelection(0, f.editor.length()) }

func (f *TextField) copy() {
	if e := &f.editor; f.canCopy() {
		from, to := e.selection()
		event.Send(f.Stage().Events(), event.Copy{Text: e.text[e.offset(from):e.offset(to)]})
	}
}

func (f *TextField) cut() {
	if f.canCopy() {
		f.copy()
		f.edit(func(e *editor) { e.insert("") })
	}
}

func (f *TextField) paste() {
	f.history.endStep()
	event.Send(f.Stage().Events(), event.Paste{})
}

func (f *TextField) undo() { f.change(f.history.stepBack) }

func (f *TextField) redo() { f.change(f.history.stepForward) }

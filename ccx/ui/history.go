package ui

import "slices"

const mostUndoSteps = 100

// editKind says which edits make one step of undo together.
type editKind uint8

const (
	ownStep editKind = iota
	typingLetters
	erasingLetters
)

// editState is an editor's text and selection.
type editState struct {
	text          string
	caret, anchor int
}

func (e *editor) state() editState { return editState{e.text, e.caret, e.anchor} }

func (e *editor) restore(s editState) {
	e.setText(s.text)
	e.caret, e.anchor = s.caret, s.anchor
}

// history is what an editor can go back, or forward again, to. The zero value is empty.
type history struct {
	undo, redo []editState
	// The last edit, which the next one joins if it is of the same kind and goes on from there.
	lastKind  editKind
	lastState editState
}

func (h *history) add(kind editKind, before, after editState) {
	if joins := kind != ownStep && kind == h.lastKind && before == h.lastState; !joins {
		h.undo = append(h.undo, before)
		h.undo = slices.Delete(h.undo, 0, max(len(h.undo)-mostUndoSteps, 0))
	}
	h.redo, h.lastKind, h.lastState = nil, kind, after
}

// endStep keeps the next edit apart from the last.
func (h *history) endStep() { h.lastKind = ownStep }

func (h *history) stepBack(e *editor) { h.step(e, &h.undo, &h.redo) }

func (h *history) stepForward(e *editor) { h.step(e, &h.redo, &h.undo) }

func (h *history) step(e *editor, from, to *[]editState) {
	h.endStep()
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, e.state())
		e.restore((*from)[last])
		*from = (*from)[:last]
	}
}

// editKindOf tells one letter typed or erased at the caret from any other edit.
func editKindOf(before, after editState, lettersGained int) editKind {
	switch {
	case lettersGained == 1 && before.caret == before.anchor:
		return typingLetters
	case lettersGained == -1 && before.caret == before.anchor:
		return erasingLetters
	case before.caret != before.anchor && after.caret == min(before.caret, before.anchor)+1:
		return typingLetters // the first letter over a selection
	}
	return ownStep
}

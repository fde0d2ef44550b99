package ui

import (
	"fmt"
	"math"
	"strings"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
)

const (
	blinkSeconds = 0.5
	// lettersInSight is more than the widest field shows. A long text is arranged only for twice that on each side of the caret.
	lettersInSight = 512
)

// TextFieldOptions describes a text field. The zero value is a plain one.
type TextFieldOptions struct {
	// Text is what the field holds at first, as [TextField.SetText] takes it.
	Text string
	// Placeholder shows while the field is empty.
	Placeholder string
	// Password shows a dot for each letter, and keeps the text from the clipboard, the input method's predictions and recordings.
	Password bool
	// PasswordLetter, if not zero, takes the place of that dot.
	PasswordLetter rune
	// MaxLength, if above 0, is the most letters that the field holds.
	MaxLength int
	// OnChange hears every edit, and OnSubmit the Enter key.
	OnChange, OnSubmit func(text string)
}

// TextField is one line of text that the player edits, with the system's input method and soft keyboard.
// It can undo, cut, copy and paste, by keys or from a menu that a long press or a right click opens.
// It counts letters as a reader does: an accented letter or a flag is one.
// Under a theme whose Field is the zero Skin, it has no margins either, and shows only its text.
type TextField struct {
	Widget
	options  TextFieldOptions
	editor   editor
	history  history
	changing bool // inside OnChange
	// given is the game's text, until the player changes it, and translated what it was last taken for.
	given, translated string
	editing           bool

	changed, submitted callbacks[string]
	// composing is the input method's unfinished text, which stands in for the selection.
	composing event.Text
	told      event.TextFocus

	outside          schedule.Handle // hears every touch while editing
	typing           schedule.Handle // hears text while editing
	touchedElsewhere bool
	menu             *Box // while it is open

	text, placeholder render.Text
	first             int    // the editor's letter that text starts with
	caret             int    // these count as the editor does, with the letters being composed in place of the selection
	marked            [2]int // selected, or being composed
	scroll            float64
	sinceEdit         float64
	paintLine         func(*render.Canvas)
}

// NewTextField returns a field. It panics on a negative MaxLength.
func NewTextField(options TextFieldOptions) *TextField {
	if options.MaxLength < 0 {
		panic(fmt.Sprintf("ui: a text field of at most %d letters; use 0 for no limit", options.MaxLength))
	}
	f := &TextField{options: options, editor: editor{maxLength: options.MaxLength}}
	f.changed.add(options.OnChange)
	f.submitted.add(options.OnSubmit)
	f.give(options.Text)
	f.placeholder.SetString(options.Placeholder)
	f.paintLine = f.paintText
	f.init(kind{
		measure: f.measureField, paint: f.paintField, step: f.blink, press: f.pressKey, focusChanged: f.hearFocus,
		typing: f.Editing, focusedPart: func() (geom.Rect, bool) { return f.caretRect(), f.editing },
	})
	f.AddLifecycle(scene.Lifecycle{Resize: f.show})
	f.listenToTouch()
	f.onSetup(func() {
		f.OnKey(f.hearShortcut)
		f.OnMouse(f.hearRightClick)
	})
	return f
}

// OnChange adds a function that hears every edit.
func (f *TextField) OnChange(hear func(text string)) schedule.Handle { return f.changed.add(hear) }

// OnSubmit adds a function that hears the Enter key.
func (f *TextField) OnSubmit(hear func(text string)) schedule.Handle { return f.submitted.add(hear) }

// Text returns the text, without any that is still being composed.
func (f *TextField) Text() string { return f.editor.text }

// SetText sets the text, as one line and cut to the limit, and puts the caret at its end.
// A message follows the language until the player changes it.
// If that changes the text, the player's earlier edits can no longer be undone, unless OnChange is correcting one.
func (f *TextField) SetText(text string) {
	f.dropComposition()
	old := f.editor.text
	f.give(text)
	if f.editor.text != old && !f.changing {
		f.history = history{}
	}
	f.show()
}

func (f *TextField) give(text string) {
	f.given, f.translated = text, f.context.Translate(text)
	f.editor.splice("", f.translated, "")
}

// Placeholder returns what shows while the field is empty.
func (f *TextField) Placeholder() string { return f.placeholder.String() }

// SetPlaceholder sets what shows while the field is empty.
func (f *TextField) SetPlaceholder(text string) {
	f.placeholder.SetString(text)
	f.Redraw()
}

// Selection returns the selected letters. With none, both ends are the caret.
func (f *TextField) Selection() (from, to int) { return f.editor.selection() }

// SetSelection selects letters, as far as there are any, and puts the caret at to.
func (f *TextField) SetSelection(from, to int) {
	f.dropComposition()
	f.editor.moveTo(from, false)
	f.editor.moveTo(to, true)
	f.show()
}

// Editing reports whether typing goes to the field. That starts with a tap or when the focus moves to it, and ends
// with Enter, Escape, a tap elsewhere, or when the soft keyboard is put away.
func (f *TextField) Editing() bool { return f.editing }

func (f *TextField) measureField() geom.Size {
	if f.given != "" && f.composing.Text == "" && f.context.Translate(f.given) != f.translated {
		f.give(f.given)
	}
	f.style(&f.text)
	f.style(&f.placeholder)
	f.placeholder.SetStyle(render.TextStyle{Color: f.theme.Hint})
	f.show()
	return geom.Size{W: f.em(12), H: f.theme.Font.LineHeight() + f.em(0.8)}
}

// line returns the room for the text.
func (f *TextField) line() geom.Rect {
	r := centredStrip(f.rect(), f.theme.Font.LineHeight())
	if f.theme.Field == (Skin{}) {
		return r
	}
	return geom.R(f.em(0.5), r.Y, max(0, r.W-2*f.em(0.5)), r.H)
}

// show brings the picture, and the Director, up to date with the editor.
func (f *TextField) show() {
	pivot := f.editor.caret
	if !f.editing {
		pivot = 0
	} else if f.composing.Text != "" {
		pivot, _ = f.editor.selection()
	}
	f.arrangeAround(pivot)

	x, room := f.edge(f.caret), f.line().W
	if f.scroll = max(0, min(max(f.scroll, x-room), x, f.text.Size().W-room)); !f.editing {
		f.scroll = 0
	}
	f.sinceEdit = 0
	f.wake()
	f.tellDirector()
}

// arrangeAround gives f.text the letters that could be in sight along with one, and keeps them where they are on the screen.
func (f *TextField) arrangeAround(pivot int) {
	f.arrange()
	if (f.first == 0 || pivot >= f.first+lettersInSight) && pivot <= f.first+3*lettersInSight {
		return
	}
	onScreen := f.edge(pivot) - f.scroll
	f.first = max(pivot-2*lettersInSight, 0)
	f.arrange()
	f.scroll = f.edge(pivot) - onScreen
}

func (f *TextField) arrange() {
	e := &f.editor
	f.first = min(f.first, e.length())
	from, to := e.selection()
	f.caret, f.marked = e.caret, [2]int{from, to}
	end := min(f.first+4*lettersInSight, e.length())
	text, letters := e.text[e.offset(f.first):e.offset(end)], end-f.first
	if pending := f.composing.Text; pending != "" {
		before := e.text[e.offset(min(f.first, from)):e.offset(from)]
		text = before + pending + e.text[e.offset(to):e.offset(to+lettersInSight)]
		letters = len(letterStarts(text))
		f.caret = f.first + len(letterStarts(before+pending[:min(max(f.composing.Range[1], 0), len(pending))]))
		f.marked[1] = f.first + len(letterStarts(before+pending))
	}
	if f.options.Password {
		text = strings.Repeat(string(f.passwordLetter()), letters)
	}
	f.text.SetString(text)
}

func (f *TextField) passwordLetter() rune {
	switch {
	case f.options.PasswordLetter != 0:
		return f.options.PasswordLetter
	case f.theme.Font.Has('•'):
		return '•'
	}
	return '*'
}

// edge returns how far along the text the caret stands before a letter.
func (f *TextField) edge(letter int) float64 {
	count := f.text.Letters()
	if count == 0 {
		return 0
	}
	letter = max(letter-f.first, 0)
	i := min(letter, count-1)
	box := f.text.LetterBounds(i)
	touches := func(left, right geom.Rect) bool { return math.Abs(left.X+left.W-right.X) < box.W/2 }
	rightToLeft := i > 0 && touches(box, f.text.LetterBounds(i-1)) || i+1 < count && touches(f.text.LetterBounds(i+1), box)
	if (letter >= count) != rightToLeft {
		return box.X + box.W
	}
	return box.X
}

func (f *TextField) caretRect() geom.Rect {
	line := f.line()
	return geom.R(math.Round(line.X+f.edge(f.caret)-f.scroll), line.Y, f.em(0.06), line.H)
}

func (f *TextField) tellDirector() {
	focus := event.TextFocus{Editing: f.editing, Secret: f.options.Password && f.Focused()}
	if f.editing {
		focus.Caret = f.NodeToWorld().ApplyRect(f.caretRect())
		if focus.Before, focus.After = f.editor.around(); f.options.Password {
			from, to := f.editor.selection()
			focus.Before, focus.After = strings.Repeat("*", from), strings.Repeat("*", f.editor.length()-to)
		}
	}
	f.tell(focus)
}

func (f *TextField) tell(focus event.TextFocus) {
	if focus != f.told && f.Stage() != nil {
		f.told = focus
		event.Send(f.Stage().Events(), focus)
	}
}

func (f *TextField) caretShows() bool {
	return f.editing && math.Mod(f.sinceEdit, 2*blinkSeconds) < blinkSeconds
}

func (f *TextField) blink(dt float64) bool {
	f.leaveIfTouchedElsewhere()
	if f.editing && f.NodeToWorld().ApplyRect(f.caretRect()) != f.told.Caret {
		f.tellDirector()
	}
	showed := f.caretShows()
	if f.sinceEdit += dt; f.caretShows() != showed {
		f.Redraw()
	}
	return f.editing
}

func (f *TextField) paintField(c *render.Canvas, r geom.Rect) {
	f.theme.Field.draw(c, r)
	if f.editing && !f.showsFocus() {
		f.theme.Focus.draw(c, r.Inset(-f.theme.focusGap))
	}
	// Clipping interrupts the batch, so it is left for text that needs it.
	if line := f.line(); max(f.text.Size().W, f.placeholder.Size().W) > line.W {
		c.Clip(geom.R(line.X-2, 0, line.W+4, r.H).Intersect(r), f.paintLine)
	} else {
		f.paintText(c)
	}
}

func (f *TextField) paintText(c *render.Canvas) {
	line := f.line()
	line.X -= f.scroll
	if from, to := max(f.marked[0]-f.first, 0), min(f.marked[1]-f.first, f.text.Letters()); f.editing && from < to {
		marked := f.text.LetterBounds(from)
		for i := from + 1; i < to; i++ {
			marked = marked.Union(f.text.LetterBounds(i))
		}
		if marked = geom.R(line.X+marked.X, line.Y, marked.W, line.H); f.composing.Text == "" {
			f.theme.Selection.draw(c, marked)
		} else {
			marked.H = f.em(0.06)
			c.FillRect(snapped(c, marked), f.theme.Text)
		}
	}
	if f.text.String() == "" {
		drawText(c, &f.placeholder, line, geom.V(0, 0.5))
	} else {
		drawText(c, &f.text, line, geom.V(0, 0.5))
	}
	if f.caretShows() {
		c.FillRect(snapped(c, f.caretRect()), f.theme.Text)
	}
}

package ui

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
)

const doubleTapSeconds, longPressSeconds = 0.35, 0.5

func (f *TextField) hearFocus(focused, fresh bool) { f.setEditing(focused && (fresh || f.editing)) }

func (f *TextField) setEditing(on bool) {
	if !on {
		f.keepComposition()
	}
	if on = on && f.Focused(); on != f.editing {
		f.closeMenu()
		f.outside.Cancel()
		f.typing.Cancel()
		if on {
			// Observing only from here on keeps out the text that made another field pass the focus on.
			f.typing = scene.Observe(f, f.hearText)
			// A listener at a fixed priority, since whatever is tapped may swallow the touch.
			f.outside = f.Stage().OnTouch(-1, event.TouchHandler{Began: f.noticeTouch})
		}
	}
	f.editing = on
	f.show()
}

// noticeTouch ends editing if the field is not what was touched, which is known only after the dispatch.
func (f *TextField) noticeTouch(t event.Touch) bool {
	if f.menu == nil || !f.menu.HitTest(t.Position) {
		f.closeMenu()
		f.touchedElsewhere = true
	}
	return false
}

func (f *TextField) leaveIfTouchedElsewhere() {
	if !f.touchedElsewhere {
		return
	}
	f.touchedElsewhere = false
	if f.setEditing(false); !f.within(func(p *Widget) bool { return p.holdsFocus }) {
		f.Blur()
	}
}

// edit is change for what the player can undo. The step includes any correction that OnChange makes.
func (f *TextField) edit(change func(*editor)) {
	e := &f.editor
	before, letters := e.state(), e.length()
	f.change(change)
	if e.text != before.text {
		if strings.HasSuffix(e.text[:e.offset(e.caret)], " ") && e.length() > letters {
			f.history.endStep() // typing is undone word by word
		}
		f.history.add(editKindOf(before, e.state(), e.length()-letters), before, e.state())
	}
}

// change runs a change by the player, and tells the game if it changed the text.
func (f *TextField) change(change func(*editor)) {
	old := f.editor.text
	f.closeMenu()
	change(&f.editor)
	if f.show(); f.editor.text != old {
		f.given, f.changing = "", true
		defer func() { f.changing = false }()
		f.changed.call(f.editor.text)
	}
}

func (f *TextField) keepComposition() {
	if pending := f.composing.Text; pending != "" {
		f.dropComposition()
		f.edit(func(e *editor) { e.insert(pending) })
	}
}

// dropComposition makes the input method forget its unfinished text, by taking the focus from it for a moment.
func (f *TextField) dropComposition() {
	if f.composing.Text != "" {
		f.composing = event.Text{}
		f.tell(event.TextFocus{Secret: f.told.Secret})
	}
}

func (f *TextField) hearText(t event.Text) {
	if !f.editing || !f.available() {
		return
	}
	switch t.Kind {
	case event.TextTyped:
		f.composing = event.Text{}
		f.edit(func(e *editor) {
			before, after := e.around()
			rest := before + after
			from, to := f.byteAt(rest, len(before), t.Range[0]), f.byteAt(rest, len(before), t.Range[1])
			e.splice(rest[:from], t.Text, rest[max(from, to):])
		})
	case event.TextComposing:
		f.composing = t
		f.show()
	case event.TextDismissed:
		f.setEditing(false)
	}
}

// byteAt returns the place in text that an input method means by an offset from the caret.
// Of a password it has seen one byte for each letter.
func (f *TextField) byteAt(text string, caret, offset int) int {
	offset = min(max(offset, -len(text)), len(text))
	if f.options.Password && offset != 0 {
		starts := append(letterStarts(text), len(text))
		letter, _ := slices.BinarySearch(starts, caret)
		return starts[min(max(letter+offset, 0), len(starts)-1)]
	}
	at := min(max(caret+offset, 0), len(text))
	for at > 0 && at < len(text) && !utf8.RuneStart(text[at]) {
		at--
	}
	return at
}

func (f *TextField) pressKey(key ebiten.Key) bool {
	switch {
	case !f.editing:
		if isConfirm(key) {
			f.setEditing(true)
		}
		return isConfirm(key)
	case f.composing.Text != "":
	case key == ebiten.KeyTab || arrow(key).Y != 0:
		return false
	case key == ebiten.KeyEscape:
		f.setEditing(false)
	case isEnter(key):
		f.setEditing(false)
		f.announce()
		f.submitted.call(f.editor.text)
	default:
		f.edit(func(e *editor) { f.applyKey(e, key) })
	}
	return true
}

// applyKey takes the shortcuts of every desktop, so that a recording means the same on all.
func (f *TextField) applyKey(e *editor, key ebiten.Key) {
	down := f.Stage().KeyDown
	extend, control, alt, meta := down(ebiten.KeyShift), down(ebiten.KeyControl), down(ebiten.KeyAlt), down(ebiten.KeyMeta)
	next := func(direction int) int {
		switch {
		case meta || (control || alt) && f.options.Password:
			return direction * e.length()
		case control || alt:
			return e.wordEdge(e.caret, direction)
		}
		return e.caret + direction
	}
	from, to := e.selection()
	switch collapses := from < to && !extend && !control && !alt && !meta; {
	case key == ebiten.KeyArrowLeft && collapses:
		e.moveTo(from, false)
	case key == ebiten.KeyArrowRight && collapses:
		e.moveTo(to, false)
	case arrow(key).X != 0:
		e.moveTo(next(int(arrow(key).X)), extend)
	case key == ebiten.KeyHome:
		e.moveTo(0, extend)
	case key == ebiten.KeyEnd:
		e.moveTo(e.length(), extend)
	case key == ebiten.KeyBackspace:
		e.erase(next(-1))
	case key == ebiten.KeyDelete:
		e.erase(next(1))
	}
}

func (f *TextField) listenToTouch() {
	lastTap, selecting, longPressed := math.Inf(-1), false, false
	// A finger has no Control key, so whatever it selects brings up the menu.
	offerMenu := func(t event.Touch) {
		if t.ID != event.MouseTouchID && f.editing {
			f.openMenu(f.shared.touchedAt)
		}
	}
	begin := func(t event.Touch) {
		f.keepComposition()
		if f.shared != nil {
			f.editor.moveTo(f.letterAt(t.Start), f.editing && f.Stage().KeyDown(ebiten.KeyShift))
			f.Focus()
		}
	}
	f.onTouch(event.TouchHandler{
		Began: func(event.Touch) bool {
			f.touchedElsewhere, selecting, longPressed = false, false, false
			return true
		},
		Moved: func(t event.Touch) {
			if !selecting && t.Dragged && isLevel(f.stroke(t)) {
				selecting = true
				f.closeMenu()
				t.Capture()
				begin(t)
			}
		},
		// On every tick, so that a finger resting beyond an end scrolls on.
		Held: func(t event.Touch) {
			if selecting {
				f.editor.moveTo(f.letterAt(t.Position), true)
				f.show()
			} else if !longPressed && !t.Dragged && t.Duration >= longPressSeconds && t.ID != event.MouseTouchID {
				longPressed = true
				f.placeCaretForMenu(t.Start)
				offerMenu(t)
			}
		},
		Ended: func(t event.Touch) {
			if selecting {
				offerMenu(t)
			}
			if t.Dragged || longPressed {
				return
			}
			if begin(t); t.Time-lastTap < doubleTapSeconds {
				f.selectWord()
				offerMenu(t)
			}
			lastTap = t.Time
		},
	})
}

func (f *TextField) selectWord() {
	if e := &f.editor; f.options.Password {
		f.SetSelection(0, e.length())
	} else {
		start := e.wordEdge(min(e.caret+1, e.length()), -1)
		f.SetSelection(start, e.wordEdge(start, 1))
	}
}

// letterAt returns the caret position nearest to a point of the world.
func (f *TextField) letterAt(world geom.Vec2) (nearest int) {
	x := f.ConvertToNodeSpace(world).X - f.line().X + f.scroll
	nearest = f.first
	for i := f.first; i <= min(f.first+f.text.Letters(), f.editor.length()); i++ {
		if math.Abs(f.edge(i)-x) < math.Abs(f.edge(nearest)-x) {
			nearest = i
		}
	}
	return nearest
}

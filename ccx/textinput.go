package ccx

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"

	"github.com/ccx-go/engine/ccx/event"
)

// imeInput adds typing to the input of the devices.
type imeInput struct {
	devices  InputSource
	director *Director
	composer textinput.Composer
	// focus is the field as the input method has it, which is ahead of the field between a commit and its delivery.
	focus     event.TextFocus
	composing event.Input
	polled    bool // in this tick, while editing
	mustWait  bool
	rewrote   bool // in this tick, the input method did more than pass letters on
	typed     []event.Input
}

func (d *Director) withIME(devices InputSource) InputSource {
	s := &imeInput{devices: devices, director: d}
	s.composer = textinput.Composer{OnNewSession: s.newSession, OnComposition: s.compose, OnCommit: s.commit, OnEndByUser: s.dismiss}
	event.Observe(d.Events(), func(focus event.TextFocus) {
		d.textFocus = focus
		s.follow(focus)
	})
	event.Observe(d.Events(), func(event.Tick) { s.reopen() })
	return s
}

// follow ends a session whose idea of the text is out of date. A caret that only moved on the screen is not worth that.
func (s *imeInput) follow(focus event.TextFocus) {
	s.focus.Caret = focus.Caret
	if s.focus != focus {
		s.composer.Cancel()
		s.focus, s.composing, s.typed = focus, event.Input{}, s.typed[:0]
	}
}

// reopen replaces a session that this tick's input ended. Left to the next tick, what is typed until then would be lost.
func (s *imeInput) reopen() {
	if s.polled && s.focus.Editing && !s.mustWait {
		s.update()
	}
	s.polled = false
}

func (s *imeInput) update() (handled bool) {
	handled, err := s.composer.Update()
	if err != nil {
		s.dismiss()
	}
	return handled
}

// AppendInput implements InputSource.
func (s *imeInput) AppendInput(inputs []event.Input) []event.Input {
	start := len(inputs)
	inputs = s.devices.AppendInput(inputs)
	if !s.focus.Editing {
		return inputs
	}
	s.polled, s.mustWait, s.rewrote = true, false, false
	handled := s.update()
	if handled && (s.rewrote || s.composing.Text != "") {
		// The Enter that picks a candidate must not also submit the field.
		kept := slices.DeleteFunc(inputs[start:], func(in event.Input) bool { return in.Kind == event.InputKeyDown && !isModifier(in.Key) })
		inputs = inputs[:start+len(kept)]
	}
	s.nameShortcuts(inputs[start:])
	inputs, s.typed = append(inputs, s.typed...), s.typed[:0]
	return inputs
}

// nameShortcuts lets Control+Z be found on a German or French keyboard, where Z is in another place.
func (s *imeInput) nameShortcuts(inputs []event.Input) {
	stage := s.director.stage
	isShortcut := stage.KeyDown(ebiten.KeyControl) || stage.KeyDown(ebiten.KeyMeta)
	for i, in := range inputs {
		switch key := (event.Key{Code: in.Key}); {
		case in.Kind != event.InputKeyDown:
		case key.Is(ebiten.KeyControl) || key.Is(ebiten.KeyMeta):
			isShortcut = true
		case isShortcut:
			if name := ebiten.KeyName(in.Key); len(name) == 1 {
				inputs[i].Text = strings.ToLower(name)
			}
		}
	}
}

func isModifier(key ebiten.Key) bool { return keyRank(key) < 0 }

func (s *imeInput) newSession() *textinput.SessionOptions {
	if s.mustWait {
		return nil
	}
	d := s.director
	toScreen := d.input.toTarget
	toScreen.Invert()
	caret := d.view.toScreen.ApplyRect(s.focus.Caret)
	left, top := toScreen.Apply(caret.X, caret.Y)
	right, bottom := toScreen.Apply(caret.X+caret.W, caret.Y+caret.H)
	return &textinput.SessionOptions{
		CaretBounds:     image.Rect(int(left), int(top), int(right)+1, int(bottom)),
		TextBeforeCaret: s.focus.Before, TextAfterCaret: s.focus.After,
	}
}

func (s *imeInput) compose(c *textinput.Composition) {
	from, to := c.SelectionRangeInBytes()
	in := event.Input{Kind: event.InputTextComposing, Text: c.Text(), TextRange: [2]int{from, to}}
	if in != s.composing && (in.Text != "" || s.composing.Text != "") {
		s.composing, s.typed, s.rewrote = in, append(s.typed, in), true
	}
}

func (s *imeInput) commit(c *textinput.Commit) {
	before, after := c.SurroundingText()
	replaced := [2]int{len(before) - len(s.focus.Before), len(s.focus.After) - len(after)}
	s.typed = append(s.typed, event.Input{Kind: event.InputText, Text: c.Text(), TextRange: replaced})
	// A session keeps the caret that it began with, so after a composed phrase the next waits a tick for the field
	// to give the new one. Ebitengine holds what is typed meanwhile.
	s.mustWait = s.composing.Text != ""
	s.rewrote = s.rewrote || s.mustWait || replaced != [2]int{}
	shown := c.Text()
	if s.focus.Secret {
		shown = strings.Repeat("*", utf8.RuneCountInString(shown))
	}
	s.focus.Before, s.focus.After, s.composing = before+shown, after, event.Input{}
}

func (s *imeInput) dismiss() { s.typed = append(s.typed, event.Input{Kind: event.InputTextDismissed}) }

func isTyping(kind event.InputKind) bool {
	return kind >= event.InputText && kind <= event.InputTextDismissed
}

// dispatchText comes before the tick's other input, which may move the focus: typing belongs to the field that had it.
func (d *Director) dispatchText(inputs []event.Input) {
	secret := d.textFocus.Secret
	for i, in := range inputs {
		if isTyping(in.Kind) && d.textFocus.Editing && d.textFocus.Secret == secret {
			announce(d, event.Text{Kind: event.TextKind(in.Kind - event.InputText), Text: in.Text, Range: in.TextRange})
			d.inputDelivered(i + 1)
		}
	}
}

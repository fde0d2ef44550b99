package ccx

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
)

// A redactor keeps passwords out of a recording. Of a secret it lets through only the keys that leave the field,
// so that not even its length shows. It holds a tick's input until that has been dispatched, since any of it may
// move the focus into a password.
type redactor struct {
	held []event.Input
	// unordered says that the keys were polled, which tells which went down within the tick and not in what order.
	unordered bool
	// focus is the field's when the tick began, or from secretFrom on.
	focus event.TextFocus
	// secretFrom is the place, among the tick's keys and texts, of the first that came after a password had the focus.
	secretFrom int
	// focusedByKey says that the one before that place gave the password the focus.
	focusedByKey bool
	withheld     []ebiten.Key // keys whose press was left out
	sawPassword  bool
}

func isKeyboard(in event.Input) bool {
	return in.Kind == event.InputKeyDown || in.Kind == event.InputKeyUp || isTyping(in.Kind)
}

func (r *redactor) hold(inputs []event.Input, focus event.TextFocus, unordered bool) {
	r.held = append(r.held[:0], inputs...)
	r.focus, r.unordered, r.secretFrom, r.focusedByKey = focus, unordered, 0, false
	r.sawPassword = r.sawPassword || focus.Secret
}

// follow is told the focus after each input, with those of the tick that have been dispatched.
func (r *redactor) follow(dispatched []event.Input, focus event.TextFocus) {
	if r.focus.Secret || !focus.Secret {
		return
	}
	r.focus, r.sawPassword = focus, true
	for _, in := range dispatched {
		r.focusedByKey = isKeyboard(in)
		if r.focusedByKey {
			r.secretFrom++
		}
	}
	// Texts are dispatched ahead of all keys.
	r.unordered = r.unordered || len(dispatched) > 0 && isTyping(dispatched[len(dispatched)-1].Kind)
}

// release returns what a recording may have of the input that is held.
func (r *redactor) release() []event.Input {
	inputs := r.held
	r.held = r.held[:0]
	if !r.focus.Secret && len(r.withheld) == 0 {
		return inputs
	}
	var kept []event.Input
	place := 0
	for _, in := range inputs {
		if isKeyboard(in) {
			kept = r.appendRedacted(kept, in, r.isSecretAt(place, in))
			place++
		} else {
			kept = append(kept, in)
		}
	}
	return kept
}

func (r *redactor) isSecretAt(place int, in event.Input) bool {
	gaveTheFocus := r.focusedByKey && place == r.secretFrom-1
	mayBeLater := r.unordered && !gaveTheFocus && !isTyping(in.Kind)
	return r.focus.Secret && (place >= r.secretFrom || mayBeLater)
}

func (r *redactor) appendRedacted(kept []event.Input, in event.Input, secret bool) []event.Input {
	switch {
	case in.Kind == event.InputKeyUp && slices.Contains(r.withheld, in.Key):
		r.withheld = slices.DeleteFunc(r.withheld, func(key ebiten.Key) bool { return key == in.Key })
	case in.Kind == event.InputKeyDown && r.navigates(in.Key):
		// Modifiers would show where the capitals are, so they appear only around the keys that are kept.
		kept = r.appendModifiers(kept, event.InputKeyDown)
		kept = r.appendModifiers(append(kept, in), event.InputKeyUp)
	case in.Kind == event.InputKeyDown && secret:
		r.withheld = append(r.withheld, in.Key)
	case (in.Kind == event.InputText || in.Kind == event.InputTextComposing) && secret:
	default:
		kept = append(kept, in)
	}
	return kept
}

func (r *redactor) appendModifiers(inputs []event.Input, kind event.InputKind) []event.Input {
	for _, key := range r.withheld {
		if isModifier(key) {
			inputs = append(inputs, event.Input{Kind: kind, Key: key})
		}
	}
	return inputs
}

// navigates reports whether a key enters or leaves a text field, as opposed to editing it.
func (r *redactor) navigates(key ebiten.Key) bool {
	switch key {
	case ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeyTab, ebiten.KeyEscape, ebiten.KeyArrowUp, ebiten.KeyArrowDown:
		return true
	case ebiten.KeyArrowLeft, ebiten.KeyArrowRight:
		return !r.focus.Editing
	}
	return false
}

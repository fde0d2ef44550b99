package ccx

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
)

func TestPolledKeysAreLeftOutOfTheTickThatFocusesAPassword(t *testing.T) {
	down := func(key ebiten.Key) event.Input { return event.Input{Kind: event.InputKeyDown, Key: key} }
	// Polling gives the keys by their numbers, so the S may have been typed after the Space.
	inputs := []event.Input{down(ebiten.KeyS), down(ebiten.KeySpace), down(ebiten.KeySlash), {Kind: event.InputText, Text: "s/"}}
	for unordered, want := range map[bool][]event.Input{true: inputs[1:2], false: inputs[:2]} {
		var r redactor
		r.hold(inputs, event.TextFocus{}, unordered)
		r.follow(inputs[:1], event.TextFocus{})
		r.follow(inputs[:2], event.TextFocus{Editing: true, Secret: true})
		if got := r.release(); !slices.Equal(got, want) {
			t.Errorf("unordered %v: kept %v", unordered, got)
		}
	}
}

func TestTheTextThatMovesTheFocusToAPasswordIsKept(t *testing.T) {
	inputs := []event.Input{{Kind: event.InputKeyDown, Key: ebiten.KeyS}, {Kind: event.InputText, Text: "4"}, {Kind: event.InputText, Text: "s"}}
	var r redactor
	r.hold(inputs, event.TextFocus{Editing: true}, false)
	r.follow(inputs[:2], event.TextFocus{Editing: true, Secret: true})
	if got := r.release(); !slices.Equal(got, inputs[1:2]) {
		t.Errorf("kept %v", got)
	}
}

package ui_test

import (
	"testing"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/locale"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/ui"
)

func TestButtonShowsTheTextOfEachStateInItsColour(t *testing.T) {
	s := newScreen(t)
	b := put(s, middle, s.button("H"))
	b.SetSkins(ui.Skins{
		Normal: ui.Skin{Fill: black, Text: red}, Pressed: ui.Skin{Fill: black, Text: green}, Disabled: ui.Skin{Fill: black, Text: blue},
	})
	b.SetStateTexts("HH", "HHH")
	b.SetFont(render.DefaultFont(36))
	letter := s.area(0)
	s.TouchDown(0, middle)
	near(t, "the green letters when held", s.area(1)/letter, 2, 0.1)
	s.TouchUp(0, middle)
	s.Advance(0.2)
	near(t, "the red letters afterwards", s.area(0)/letter, 1, 0.1)
	b.SetEnabled(false)
	near(t, "the blue letters when disabled", s.area(2)/letter, 3, 0.1)
	equal(t, "the text", b.Text(), "H")
	b.SetStateTexts("HH", "")
	near(t, "the blue letters without a text for that", s.area(2)/letter, 1, 0.1)
}

func TestButtonIsAsLargeAsItsLongestTextInEachLanguage(t *testing.T) {
	s := newScreen(t)
	s.speak(phrases{"sold": "Sold out"})
	b := put(s, middle, s.button("Buy"))
	b.SetStateTexts("", locale.Text("sold"))
	equal(t, "the size", b.ContentSize(), s.button("Sold out").ContentSize())
	s.speak(phrases{"sold": "Leider ausverkauft"})
	equal(t, "the size in German", b.ContentSize(), s.button("Leider ausverkauft").ContentSize())
	pressed, disabled := b.StateTexts()
	equal(t, "the texts", [2]string{pressed, disabled}, [2]string{"", "Leider ausverkauft"})
	b.SetStateTexts("", "")
	equal(t, "the size without them", b.ContentSize(), s.button("Buy").ContentSize())
}

func TestStateTextShowsWhereItsButtonIsOffScreen(t *testing.T) {
	s := newScreen(t)
	b := put(s, geom.V(-60, 200), s.button(""))
	b.SetContentSize(geom.Size{W: 10, H: 10})
	b.SetSkins(ui.Skins{Disabled: ui.Skin{Text: red}})
	b.SetStateTexts("", "HHHHHHHHHHHHHHHH")
	b.SetEnabled(false)
	if s.area(0) == 0 {
		t.Error("the end of the text is not drawn")
	}
}

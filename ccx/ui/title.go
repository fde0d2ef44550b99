package ui

import (
	"cmp"
	"image/color"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/render"
)

// title is the text of a widget, which looks as the theme says unless the game gives it a font or a style.
type title struct {
	owner    *Widget
	text     render.Text
	source   string // as it was given, with its messages untranslated
	ownFont  *render.Font
	ownStyle render.TextStyle
}

// Text returns the text as it is shown, with its messages translated.
func (t *title) Text() string { return t.text.String() }

// SetText sets the text.
func (t *title) SetText(text string) {
	if t.put(text) {
		t.owner.fit()
	}
}

// put sets the text without measuring the widget again, and reports whether that is a change.
func (t *title) put(text string) bool {
	t.source = text
	return t.text.SetString(text)
}

// Font returns the font in force.
func (t *title) Font() *render.Font { return cmp.Or(t.ownFont, t.owner.theme.Font) }

// SetFont gives the text a font of its own. Nil goes back to the theme's.
func (t *title) SetFont(font *render.Font) {
	t.ownFont = font
	t.owner.fit()
}

// Style returns what SetStyle was given.
func (t *title) Style() render.TextStyle { return t.ownStyle }

// SetStyle sets the text's alignment, spacing, colour, outline and shadow. A nil Color is the theme's.
func (t *title) SetStyle(style render.TextStyle) {
	t.ownStyle = style
	t.owner.fit()
}

func (t *title) attach(owner *Widget, text string) {
	t.owner, owner.title = owner, t
	t.put(text)
}

// restyle takes up the font and the style in force.
func (t *title) restyle() { t.applyLook(&t.text) }

// applyLook gives a text the title's language, font and style.
func (t *title) applyLook(text *render.Text) {
	style := t.ownStyle
	style.Color = t.ink()
	text.SetContext(t.owner.context)
	text.SetFont(t.Font())
	text.SetStyle(style)
}

// padded returns the size of a button or a tab around a text, which is at least one line high.
func (t *title) padded(text geom.Size, extraWidth float64) geom.Size {
	return geom.Size{W: text.W + extraWidth, H: max(text.H, t.Font().LineHeight()) + t.owner.em(0.8)}
}

func (t *title) ink() color.Color {
	if t.ownStyle.Color != nil {
		return t.ownStyle.Color
	}
	return t.owner.theme.Text
}

// colorOn gives a text the colour that a skin asks for, or else the title's own.
func (t *title) colorOn(skin *Skin, text *render.Text) {
	ink := skin.Text
	if ink == nil {
		ink = t.ink()
	}
	if style := text.Style(); colorOf(style.Color) != colorOf(ink) {
		style.Color = ink
		text.SetStyle(style)
	}
}

func (t *title) appendResources(list []pool.Counted) []pool.Counted {
	if t == nil {
		return list
	}
	return t.text.AppendResources(list)
}

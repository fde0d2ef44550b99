package render

import (
	"fmt"
	"image/color"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/text/message"
	"github.com/ccx-go/engine/internal/text/typeset"
)

// Align places lines between the left and the right of their box.
type Align uint8

// The horizontal alignments.
const (
	AlignLeft Align = iota
	AlignCenter
	AlignRight
)

// VAlign places text between the top and the bottom of its box.
type VAlign uint8

// The vertical alignments.
const (
	VAlignTop VAlign = iota
	VAlignCenter
	VAlignBottom
)

// TextStyle is how text is arranged and painted. The zero value is white text that breaks only at newlines.
// Lengths are in design units.
type TextStyle struct {
	// Box is the room for the text. Lines wrap at its width. A side of 0 is as long as the text needs.
	Box    geom.Size
	Align  Align
	VAlign VAlign
	// NoWrap keeps lines whole even if they are wider than Box.
	NoWrap bool
	// Shrink makes the text smaller until it fits Box without breaking a word.
	Shrink bool
	// CocosSize measures as Cocos's labels do, so that one from an editor lies where it did there:
	// a bitmap font's text is wide enough for the picture of its last letter,
	// a newline at its end adds no line, and no text has no height.
	CocosSize bool
	// LineSpacing and LetterSpacing are added to the font's own, and may be negative.
	LineSpacing, LetterSpacing float64

	// Color fills the letters. Nil is white.
	Color color.Color
	// Outline is the width of a border outside the letters. A nil OutlineColor is black.
	Outline      float64
	OutlineColor color.Color
	// Shadow is the offset of a shadow, if not zero. A nil ShadowColor is half-transparent black.
	Shadow      geom.Vec2
	ShadowColor color.Color

	// Bold and Italic thicken and slant the font's letters, and leave their places alone.
	// A font that was designed so looks better.
	Bold, Italic bool
	// Underline and Strikethrough draw lines in the colour of the letters.
	Underline, Strikethrough bool
}

func (s *TextStyle) check() {
	sum := geom.V(s.Box.W+s.Box.H+s.LineSpacing+s.LetterSpacing+s.Outline, 0).Add(s.Shadow)
	if !sum.IsFinite() || min(s.Box.W, s.Box.H, s.Outline) < 0 {
		panic(fmt.Sprintf("render: text style %+v; lengths must be finite, and Box and Outline not negative", *s))
	}
}

// Text is a string arranged in a font, ready for [Canvas.DrawText]. It is what a scene.Label shows, for nodes that
// paint their own. Arranging needs no display. The zero value is empty and has the default font at size 24.
type Text struct {
	painting Lettering // first, since it is all that most frames read

	source  string      // as SetString was given it
	text    string      // as it is shown
	rich    *richText   // nil without spans
	markup  *textMarkup // nil unless the text was set by SetMarkup
	context *TextContext
	font    *Font
	style   TextStyle
	shown   int // letters, if hiding
	hiding  bool

	layout      typeset.Layout
	faces       []typeset.Face
	arranged    bool
	usesSystem  bool // other system fonts could change the layout
	fontVersion int
	ink         geom.Rect
}

// String returns the text as it is shown, with its messages translated.
func (t *Text) String() string { return t.text }

// SetString sets the text, all in one font and style, and reports whether that is a change.
func (t *Text) SetString(s string) (changed bool) {
	changed, t.markup = s != t.source || t.rich != nil, nil
	if changed {
		t.source, t.text, t.rich = s, t.context.Translate(s), nil
		t.unarrange()
	}
	return changed
}

// Context returns what SetContext was given.
func (t *Text) Context() *TextContext { return t.context }

// SetContext gives the text a language and the system's fonts, and reports whether it may now look different.
// A node that paints its own text passes its stage's TextContext as it enters, and again in each Lifecycle.Reload.
func (t *Text) SetContext(c *TextContext) (changed bool) {
	if c == t.context {
		return false
	}
	t.context = c
	t.followMarkup()
	switch {
	case t.rich != nil && t.rich.hasMessages:
		t.joinSpans()
	case message.In(t.source):
		t.text = c.Translate(t.source)
		t.unarrange()
	case t.usesSystem:
		t.unarrange()
	}
	return !t.arranged
}

// Font returns the font.
func (t *Text) Font() *Font {
	if t.font == nil {
		t.font = DefaultFont(24)
	}
	return t.font
}

// SetFont sets the font.
func (t *Text) SetFont(f *Font) {
	t.font = f
	t.followMarkup()
	t.unarrange()
}

// Style returns the style.
func (t *Text) Style() TextStyle { return t.style }

// SetStyle sets the style. It panics on a length that is not finite, or a negative box or outline.
func (t *Text) SetStyle(s TextStyle) {
	s.check()
	t.style = s
	t.unarrange()
}

// Size returns the size of the style's box, or of the lines where that is 0.
func (t *Text) Size() geom.Size { return t.arrange().Size }

// Bounds returns a rectangle around everything that is painted, which may reach outside Size.
func (t *Text) Bounds() geom.Rect {
	t.arrange()
	return t.ink
}

// Letters returns the number of letters as a reader counts them: an accented letter, a flag and a newline are one each.
func (t *Text) Letters() int { return len(t.arrange().Letters) }

// LetterBounds returns the place of letter i: as wide as its advance and as high as its line.
func (t *Text) LetterBounds(i int) geom.Rect { return t.arrange().Letters[i].Bounds }

// Line is one line of a [Text], after wrapping.
type Line struct {
	// Text is its part of the string, with any spaces and newline at its end.
	Text string
	// First is its first letter, and End the first of the next line.
	First, End int
	// Bounds holds its letters, and is as high as the line.
	Bounds geom.Rect
}

// Lines returns the lines from the top. With the style's VAlign at the top, those whose Bounds start below 0 overflow the box.
func (t *Text) Lines() (lines []Line) {
	letters := t.arrange().Letters
	for first, end := range t.layout.Lines {
		line, stop := Line{First: first, End: end, Bounds: letters[first].Bounds}, len(t.text)
		if end < len(letters) {
			stop = letters[end].Start
		}
		left, right := line.Bounds.X, line.Bounds.X
		for _, letter := range letters[first:end] {
			left, right = min(left, letter.Bounds.X), max(right, letter.Bounds.Max().X)
		}
		line.Text, line.Bounds.X, line.Bounds.W = t.text[letters[first].Start:stop], left, right-left
		lines = append(lines, line)
	}
	return lines
}

// Reveal shows only the first n letters, where they stand in the whole text. A negative n shows all.
func (t *Text) Reveal(n int) {
	if n != t.shown || t.hiding != (n >= 0) {
		t.shown, t.hiding, t.painting.scale = n, n >= 0, 0
	}
}

// Revealed returns the number of letters that show.
func (t *Text) Revealed() int {
	if t.hiding {
		return min(t.shown, t.Letters())
	}
	return t.Letters()
}

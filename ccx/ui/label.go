package ui

import (
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
)

// Label is text in the theme's font and colour, which dims inside a disabled widget.
// It wraps at a width that SetContentSize gives it.
type Label struct {
	Widget
	title
}

// NewLabel returns a label.
func NewLabel(text string) *Label {
	l := new(Label)
	l.attach(&l.Widget, text)
	l.init(kind{measure: l.measureLabel, paint: l.paintLabel, keepsWidth: true})
	return l
}

// Spans returns a copy of the spans, if the text was last set by SetSpans.
func (l *Label) Spans() []render.Span { return l.text.Spans() }

// SetSpans sets the text to the spans joined.
func (l *Label) SetSpans(spans ...render.Span) {
	l.text.SetSpans(spans...)
	l.fit()
}

func (l *Label) measureLabel() geom.Size {
	l.restyle()
	if style := l.text.Style(); l.chosen != (geom.Size{}) {
		style.Box = l.chosen
		l.text.SetStyle(style)
	}
	return l.text.Size()
}

func (l *Label) paintLabel(c *render.Canvas, r geom.Rect) {
	drawText(c, &l.text, r, geom.V(0.5, 0.5))
}

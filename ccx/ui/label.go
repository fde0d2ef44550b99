package ui

import (
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/schedule"
)

// Label is text in the theme's font and colour, which dims inside a disabled widget.
// It wraps at a width that SetContentSize gives it.
type Label struct {
	Widget
	title
	linked    callbacks[string]
	hearsTaps bool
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

// Markup returns what SetMarkup was given, if the text was last set by that.
func (l *Label) Markup() string { return l.text.Markup() }

// SetMarkup sets the text to spans written in the tags of Cocos's RichText, as [render.Text.SetMarkup] does.
func (l *Label) SetMarkup(assets render.MarkupAssets, text string) error {
	changed, err := l.text.SetMarkup(assets, text)
	if changed {
		l.fit()
	}
	return err
}

// OnLink adds a function that hears a tap on a span that has a link.
func (l *Label) OnLink(f func(link string)) schedule.Handle {
	if !l.hearsTaps {
		l.hearsTaps = true
		l.listenToPointer(func() schedule.Handle { return l.OnTap(l.followLink) })
	}
	return l.linked.add(f)
}

func (l *Label) followLink(t event.Touch) {
	corner := centred(l.rect().Center(), l.text.Size()).Min()
	if link := l.text.LinkAt(l.ConvertToNodeSpace(t.Position).Sub(corner)); link != "" && l.takesInput() {
		l.announce()
		l.linked.call(link)
	}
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

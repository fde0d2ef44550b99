package render

import (
	"cmp"
	"fmt"
	"log"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/format/markup"
	"github.com/ccx-go/engine/internal/text/message"
)

// MarkupAssets gives the fonts and images that tags name. An asset.Library is one.
type MarkupAssets interface {
	FindFont(name string, size float64) (*Font, error)
	Frame(name string) (*Frame, error)
}

// noAssets stands for nil.
type noAssets struct{}

func (noAssets) FindFont(name string, size float64) (*Font, error) {
	return SystemFont(name, size), nil
}

func (noAssets) Frame(name string) (*Frame, error) {
	return nil, fmt.Errorf("no frame %q: SetMarkup was given no assets", name)
}

// textMarkup is what a text's spans were made from.
type textMarkup struct {
	source, translated string
	assets             MarkupAssets
	font               *Font
	// refresh is a value so that a game without markup does not link its reader.
	refresh func(*Text)
}

// Markup returns what SetMarkup was given, if the text was last set by that.
func (t *Text) Markup() string {
	if t.markup == nil {
		return ""
	}
	return t.markup.source
}

// SetMarkup sets the text to spans written in the tags of Cocos's RichText, such as
//
//	Press <img src="a.png"/> to <b>jump</b>, or <a href="help">read <font color="#fc0">this</font></a>.
//
// Images and fonts come from assets, which may be nil if there are none. It reports whether that is a change, which after an
// error it is not.
//
// A message from locale.Text may have tags too, and its arguments are shown as they are. If a language's tags turn out
// to be wrong, that is logged, and they are shown as text.
func (t *Text) SetMarkup(assets MarkupAssets, text string) (changed bool, err error) {
	if assets == nil {
		assets = noAssets{}
	}
	if m := t.markup; m != nil && m.source == text && m.assets == assets {
		return false, nil
	}
	m := &textMarkup{source: text, translated: t.translateMarkup(text), assets: assets, font: t.Font(), refresh: (*Text).refreshMarkup}
	spans, err := m.spans()
	if err != nil {
		return false, err
	}
	t.SetSpans(spans...)
	t.markup = m
	return true, nil
}

func (t *Text) translateMarkup(text string) string {
	return t.context.expand(text, message.Expander{Escape: markup.Escape})
}

// followMarkup makes the spans again if the language or the font has changed.
func (t *Text) followMarkup() {
	if t.markup != nil {
		t.markup.refresh(t)
	}
}

func (t *Text) refreshMarkup() {
	m, translated := t.markup, t.translateMarkup(t.markup.source)
	if translated == m.translated && t.Font() == m.font {
		return
	}
	m.translated, m.font = translated, t.Font()
	spans, err := m.spans()
	if err != nil {
		log.Printf("render: %v", err)
		spans = []Span{{Text: translated}}
	}
	t.SetSpans(spans...)
	t.markup = m
}

func (m *textMarkup) spans() (spans []Span, err error) {
	runs, err := markup.Parse(m.translated)
	spans = make([]Span, len(runs))
	for i := 0; i < len(runs) && err == nil; i++ {
		spans[i], err = m.spanOf(&runs[i])
	}
	if err != nil {
		return nil, fmt.Errorf("markup %.60q: %w", m.translated, err)
	}
	return spans, nil
}

func (m *textMarkup) spanOf(run *markup.Run) (span Span, err error) {
	font := m.font
	if size := cmp.Or(run.Size, font.Size()) * run.Scale; run.Face != "" {
		font, err = m.assets.FindFont(run.Face, size)
	} else if size != font.Size() {
		font = font.WithSize(size)
	}
	if err != nil {
		return span, err
	}
	if run.Image != "" {
		frame, err := m.assets.Frame(run.Image)
		if err != nil {
			return span, err
		}
		size := geom.Size{W: run.Width.Of(frame.Size().W), H: run.Height.Of(frame.Size().H)}
		return Span{Font: font, Image: frame, ImageSize: size, Link: run.Link}, nil
	}
	return Span{
		Text: run.Text, Color: run.Color, Font: font, Link: run.Link,
		Bold: run.Bold, Italic: run.Italic, Underline: run.Underline, Strikethrough: run.Strikethrough,
		Outline: run.Outline, OutlineColor: run.OutlineColor, Shadow: run.Shadow, ShadowColor: run.ShadowColor, Glow: run.Glow,
	}, nil
}

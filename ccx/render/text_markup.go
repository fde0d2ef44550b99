package scene

import (
	"cmp"
	"fmt"
	"log"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/internal/format/markup"
	"github.com/ccx-go/engine/internal/text/message"
)

// labelMarkup is what a label's spans were made from.
type labelMarkup struct {
	source, translated string
	assets             *asset.Library
	font               *render.Font
	// refresh is a value so that a game without markup does not link its reader.
	refresh func(*Label)
}

// Markup returns what SetMarkup was given, if the text was last set by that.
func (l *Label) Markup() string {
	if l.markup == nil {
		return ""
	}
	return l.markup.source
}

// SetMarkup sets the text to spans written in the tags of Cocos's RichText, such as
//
//	Press <img src="a.png"/> to <b>jump</b>, or <a href="help">read <font color="#fc0">this</font></a>.
//
// Images and fonts come from assets, which may be nil if there are none. After an error the label is as it was.
// A message from locale.Text may have tags too, and its arguments are shown as they are. If a language's tags turn out
// to be wrong, that is logged, and they are shown as text.
func (l *Label) SetMarkup(assets *asset.Library, text string) error {
	if m := l.markup; m != nil && m.source == text && m.assets == assets {
		return nil
	}
	m := &labelMarkup{source: text, translated: l.translateMarkup(text), assets: assets, font: l.Font(), refresh: (*Label).refreshMarkup}
	spans, err := m.spans()
	if err != nil {
		return err
	}
	l.SetSpans(spans...)
	l.markup = m
	return nil
}

func (l *Label) translateMarkup(text string) string {
	e := message.Expander{Escape: markup.Escape}
	if translator := l.text.Context().Translator(); translator != nil {
		e.Translate = translator.Translate
	}
	return e.Expand(text)
}

// refreshMarkup makes the spans again if the language or the font has changed.
func (l *Label) refreshMarkup() {
	m, translated := l.markup, l.translateMarkup(l.markup.source)
	if translated == m.translated && l.Font() == m.font {
		return
	}
	m.translated, m.font = translated, l.Font()
	spans, err := m.spans()
	if err != nil {
		log.Printf("scene: %s: %v", l.describe(), err)
		spans = []render.Span{{Text: translated}}
	}
	l.text.SetSpans(spans...)
}

func (m *labelMarkup) spans() (spans []render.Span, err error) {
	runs, err := markup.Parse(m.translated)
	assets := m.assets
	if assets == nil {
		assets = asset.New(nil)
	}
	spans = make([]render.Span, len(runs))
	for i := 0; i < len(runs) && err == nil; i++ {
		spans[i], err = spanOf(&runs[i], m.font, assets)
	}
	if err != nil {
		return nil, fmt.Errorf("markup %.60q: %w", m.translated, err)
	}
	return spans, nil
}

func spanOf(run *markup.Run, font *render.Font, assets *asset.Library) (span render.Span, err error) {
	if size := cmp.Or(run.Size, font.Size()) * run.Scale; run.Face != "" {
		font, err = assets.FindFont(run.Face, size)
	} else if size != font.Size() {
		font = font.WithSize(size)
	}
	if err != nil {
		return span, err
	}
	if run.Image != "" {
		frame, err := assets.Frame(run.Image)
		if err != nil {
			return span, err
		}
		size := geom.Size{W: run.Width.Of(frame.Size().W), H: run.Height.Of(frame.Size().H)}
		return render.Span{Font: font, Image: frame, ImageSize: size, Link: run.Link}, nil
	}
	return render.Span{
		Text: run.Text, Color: run.Color, Font: font, Link: run.Link,
		Bold: run.Bold, Italic: run.Italic, Underline: run.Underline, Strikethrough: run.Strikethrough,
		Outline: run.Outline, OutlineColor: run.OutlineColor, Shadow: run.Shadow, ShadowColor: run.ShadowColor, Glow: run.Glow,
	}, nil
}

package render

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"sort"
	"strings"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/internal/numeric"
	"github.com/ccx-go/engine/internal/text/message"
	"github.com/ccx-go/engine/internal/text/typeset"
)

// Span is a stretch of text with a look of its own, or a picture among the letters.
// A field that is left out is as the text's font and [TextStyle] have it.
type Span struct {
	Text  string
	Color color.Color
	// Font has a size of its own too. All fonts of a line stand on one baseline.
	Font *Font

	Bold, Italic             bool
	Underline, Strikethrough bool
	Outline                  float64
	OutlineColor             color.Color
	Shadow                   geom.Vec2
	ShadowColor              color.Color
	// Glow is the colour of a soft light around the letters.
	Glow color.Color

	// Image is shown in place of Text, on the bottom of the line. It counts as one letter, U+FFFC, and only Color tints it.
	Image *Frame
	// ImageSize stretches the image. A side of 0 keeps its proportions, and with both it has its own size.
	ImageSize geom.Size

	// Link, if not empty, is what [Text.LinkAt] gives for the span's letters.
	Link string
}

// imageLetter is Unicode's object replacement character, around which a line may break.
const imageLetter = "\ufffc"

func (s *Span) check() {
	if !numeric.IsNonNegative(s.Outline) || !numeric.IsNonNegative(s.ImageSize.W) || !numeric.IsNonNegative(s.ImageSize.H) || !s.Shadow.IsFinite() {
		panic(fmt.Sprintf("render: span %+v; lengths must be finite, and Outline and ImageSize not negative", *s))
	}
}

func (s *Span) imageSize() geom.Size {
	own, wanted := s.Image.size, s.ImageSize
	switch {
	case wanted == geom.Size{}:
		return own
	case own.W == 0 || own.H == 0:
		return wanted
	}
	return geom.Size{W: cmp.Or(wanted.W, own.W*wanted.H/own.H), H: cmp.Or(wanted.H, own.H*wanted.W/own.W)}
}

// richText is what a Text has only if it is made of spans.
type richText struct {
	spans       []Span
	ends        []int // of each span in the text
	hasMessages bool

	// These are as of the last arranging.
	looks     []letterLook
	images    []geom.Size // of each span's frame
	stretches []typeset.Span
}

// Spans returns a copy of the spans, if the text was last set by SetSpans.
func (t *Text) Spans() []Span {
	if t.rich == nil {
		return nil
	}
	return slices.Clone(t.rich.spans)
}

// SetSpans sets the text to the spans joined. It panics on a length that is not finite, or a negative size or outline.
func (t *Text) SetSpans(spans ...Span) {
	if len(spans) == 0 {
		t.SetString("")
		return
	}
	for i := range spans {
		spans[i].check()
	}
	if t.rich == nil {
		t.rich = new(richText)
	}
	t.source, t.markup, t.rich.spans = "", nil, append(t.rich.spans[:0], spans...)
	t.joinSpans()
}

func (t *Text) joinSpans() {
	r := t.rich
	var joined strings.Builder
	length := 0
	for i := range r.spans {
		length += len(r.spans[i].Text)
	}
	joined.Grow(length)
	r.ends, r.hasMessages = r.ends[:0], false
	for i := range r.spans {
		if span := &r.spans[i]; span.Image != nil {
			joined.WriteString(imageLetter)
		} else {
			r.hasMessages = r.hasMessages || message.In(span.Text)
			joined.WriteString(strings.ToValidUTF8(t.context.Translate(span.Text), "?"))
		}
		r.ends = append(r.ends, joined.Len())
	}
	t.text = joined.String()
	t.unarrange()
}

// spanOf returns the index of a letter's span.
func (t *Text) spanOf(letter int) int {
	return sort.SearchInts(t.rich.ends, t.layout.Letters[letter].Start+1)
}

// LinkAt returns the link of the span at a point, or "". Letters that are not revealed have none.
func (t *Text) LinkAt(p geom.Vec2) string {
	for i := 0; t.rich != nil && i < t.Revealed(); i++ {
		bounds := t.layout.Letters[i].Bounds
		bounds.W += max(0, t.style.LetterSpacing)
		if bounds.W > 0 && bounds.Contains(p) {
			return t.rich.spans[t.spanOf(i)].Link
		}
	}
	return ""
}

// AppendResources appends the fonts and textures that the text is drawn with, for a node to retain.
func (t *Text) AppendResources(list []pool.Counted) []pool.Counted {
	list = append(list, t.Font())
	for i := 0; t.rich != nil && i < len(t.rich.spans); i++ {
		span := &t.rich.spans[i]
		if span.Font != nil {
			list = append(list, span.Font)
		}
		if span.Image != nil {
			list = append(list, span.Image.texture)
		}
	}
	return list
}

// fonts yields the text's font and those of its spans.
func (t *Text) fonts(yield func(*Font) bool) {
	if !yield(t.Font()) || t.rich == nil {
		return
	}
	for i := range t.rich.spans {
		if font := t.rich.spans[i].Font; font != nil && !yield(font) {
			return
		}
	}
}

// fontVersions changes when the font of a span is replaced.
func (r *richText) fontVersions() (sum int) {
	for i := range r.spans {
		if font := r.spans[i].Font; font != nil {
			sum += font.version()
		}
	}
	return sum
}

// imagesResized reports whether a frame has been replaced by one of another size since the text was arranged.
func (r *richText) imagesResized() bool {
	for i := range r.images {
		if image := r.spans[i].Image; image != nil && image.size != r.images[i] {
			return true
		}
	}
	return false
}

// findStretches returns the spans as layout needs them, which is not at all if they only change how letters are painted.
// Neighbours in one font are one stretch, so that they are kerned.
func (t *Text) findStretches(own typeset.Font, fallBack bool) []typeset.Span {
	r := t.rich
	r.stretches, r.images = r.stretches[:0], r.images[:0]
	var last *Font
	start, plain := 0, true
	for i := range r.spans {
		span := &r.spans[i]
		font, stretch := cmp.Or(span.Font, t.font), typeset.Span{End: r.ends[i], Font: own}
		r.images = append(r.images, geom.Size{})
		if span.Image != nil {
			r.images[i], stretch.Box, last, plain = span.Image.size, span.imageSize(), nil, false
		}
		switch {
		case stretch.End == start:
			continue
		case last != nil && last.sameAs(font):
			r.stretches[len(r.stretches)-1].End = stretch.End
		default:
			if !font.sameAs(t.font) {
				stretch.Font, plain = t.typesetFont(font, fallBack), false
			}
			r.stretches = append(r.stretches, stretch)
		}
		if span.Image == nil {
			last = font
		}
		start = stretch.End
	}
	if plain {
		return nil
	}
	return r.stretches
}

// images yields the letter and the place of each image.
func (t *Text) images(yield func(letter int, place geom.Rect) bool) {
	if t.rich == nil {
		return
	}
	shrunk := t.layout.FontSize / t.font.size
	for _, stretch := range t.rich.stretches {
		if stretch.Box == (geom.Size{}) {
			continue
		}
		start := stretch.End - len(imageLetter)
		i, found := slices.BinarySearchFunc(t.layout.Letters, start, func(l typeset.Letter, start int) int { return l.Start - start })
		if !found {
			continue
		}
		letter, m := &t.layout.Letters[i], stretch.Font.Metrics()
		if !yield(i, geom.R(letter.Bounds.X, letter.Baseline-(m.LineHeight-m.Ascent)*shrunk, stretch.Box.W*shrunk, stretch.Box.H*shrunk)) {
			return
		}
	}
}

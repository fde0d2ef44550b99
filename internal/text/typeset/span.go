package typeset

import (
	"sort"

	"github.com/ccx-go/engine/ccx/geom"
)

// Span is a stretch of text in a font of its own.
type Span struct {
	End  int // the byte after it
	Font Font
	// Box, if not zero, is room for a picture, which takes the place of the span's one letter.
	// It stands on the bottom of a line of the font.
	Box geom.Size
}

// spanAt returns the index of the span that holds a byte, or of the last.
func (l *Layout) spanAt(offset int) int {
	spans := l.options.Spans
	return sort.Search(len(spans)-1, func(i int) bool { return spans[i].End > offset })
}

// stretchAt returns the span that holds a byte. Text without spans is one.
func (l *Layout) stretchAt(offset int) Span {
	if len(l.options.Spans) == 0 {
		return Span{End: len(l.text), Font: l.font}
	}
	return l.options.Spans[l.spanAt(offset)]
}

// lineMetrics returns the measures of a line that holds the letters from first to end, on one baseline.
func (l *Layout) lineMetrics(first, end int) (ascent, height float64) {
	if len(l.options.Spans) == 0 {
		m := l.font.Metrics()
		return m.Ascent, m.LineHeight
	}
	from := l.start(first)
	to, descent := max(from, l.start(end)-1), 0.0
	for _, span := range l.options.Spans[l.spanAt(from) : l.spanAt(to)+1] {
		m := span.Font.Metrics()
		below := m.LineHeight - m.Ascent
		ascent, descent = max(ascent, m.Ascent, span.Box.H-below), max(descent, below)
	}
	return ascent, ascent + descent
}

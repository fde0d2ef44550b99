package typeset

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"

	"github.com/ccx-go/engine/ccx/geom"
)

// Options say how text is arranged.
type Options struct {
	Box           geom.Size // a side of 0 is as long as the text needs
	Align         geom.Vec2 // the share of the spare room that goes to the left and above
	NoWrap        bool
	Shrink        bool // scale the text down until it fits the box
	CocosSize     bool // measure as render.TextStyle says of that
	LineSpacing   float64
	LetterSpacing float64
	Spans         []Span // if there are any, they cover the text, and none is empty
}

// Placed is a glyph with its pen position, from the bottom left of the layout.
type Placed struct {
	Glyph  *Glyph
	Pen    geom.Vec2
	Letter int // an index into Layout.Letters
}

// Letter is what a reader takes for one character: a grapheme cluster.
type Letter struct {
	Start    int       // its first byte
	Bounds   geom.Rect // as wide as its advance and as high as its line
	Baseline float64

	advance    float64 // in the unbroken paragraph
	breakAfter bool
	hangs      bool
	endsLine   bool
	soft       bool // a soft hyphen
}

// Layout is arranged text. Arranging again reuses its memory.
type Layout struct {
	Glyphs   []Placed
	Letters  []Letter
	Size     geom.Size
	FontSize float64 // after shrinking
	// Incomplete says that the faces lack letters. Missing lists the first of them, but for those that may yet be found.
	Incomplete bool
	Missing    []rune

	text      string
	font      Font
	options   Options
	lines     []line
	run       []shaped
	scratch   []shaped
	splitWord bool // a word was too long for a line
	runes     []rune
	segmenter segmenter.Segmenter
}

type line struct {
	letters, glyphs       int // where the next line's begin
	width, ascent, height float64
}

// slack forgives rounding, so that text fits a box of its own measured width.
const slack = 1e-6

// Set arranges text. Bytes that are not UTF-8 show as question marks.
func (l *Layout) Set(text string, font Font, options Options) {
	if !utf8.ValidString(text) {
		// A one-byte stand-in keeps the offsets that the caller knows.
		text = replaceInvalid(text)
	}
	l.text, l.font, l.options = text, font, options
	l.Incomplete, l.Missing = false, l.Missing[:0]
	wraps := options.Box.W > 0 && !options.NoWrap
	l.findLetters(wraps)
	scale := 1.0
	if !l.fitsAt(scale) && options.Shrink {
		scale = l.shrink(wraps)
	}
	l.align(scale)
}

func replaceInvalid(text string) string {
	var valid strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if r == utf8.RuneError && size == 1 {
			r = '?'
		}
		valid.WriteRune(r)
		text = text[size:]
	}
	return valid.String()
}

func (l *Layout) findLetters(wraps bool) {
	l.Letters, l.runes = l.Letters[:0], l.runes[:0]
	simple := !wraps
	for _, r := range l.text {
		simple = simple && r < utf8.RuneSelf && r != '\r'
		l.runes = append(l.runes, r)
	}
	add := func(start int, r rune) {
		l.Letters = append(l.Letters, Letter{Start: start, hangs: hangs(r), endsLine: endsLine(r), soft: r == softHyphen})
	}
	if simple {
		for i, r := range l.runes {
			add(i, r)
		}
		return
	}
	l.segmenter.Init(l.runes)
	for it := l.segmenter.GraphemeIterator(); it.Next(); {
		add(it.Grapheme().OffsetInBytes, it.Grapheme().Text[0])
	}
	if !wraps {
		return
	}
	for it := l.segmenter.LineIterator(); it.Next(); {
		l.Letters[l.letterAt(it.Line().OffsetInBytes+it.Line().LengthInBytes-1)].breakAfter = true
	}
	for first := 0; first < len(l.Letters); {
		end, rtl := l.paragraphAt(first)
		l.shapeLine(l.start(first), l.start(end), rtl)
		for _, g := range l.run {
			l.Letters[l.letterAt(g.start)].advance += g.advance
		}
		first = end + 1
	}
}

// start returns the first byte of letter i, which may be one past the last.
func (l *Layout) start(i int) int {
	if i < len(l.Letters) {
		return l.Letters[i].Start
	}
	return len(l.text)
}

// Lines yields the letters of each line, from first up to end. A last line that is empty is left out.
func (l *Layout) Lines(yield func(first, end int) bool) {
	first := 0
	for _, line := range l.lines {
		if line.letters > first && !yield(first, line.letters) {
			return
		}
		first = line.letters
	}
}

// letterAt returns the letter that holds a byte.
func (l *Layout) letterAt(offset int) int {
	if len(l.Letters) == len(l.text) {
		return offset
	}
	i, exact := slices.BinarySearchFunc(l.Letters, offset, func(letter Letter, offset int) int { return letter.Start - offset })
	if !exact {
		i--
	}
	return i
}

func (l *Layout) paragraphAt(first int) (end int, rtl bool) {
	for end = first; end < len(l.Letters) && !l.Letters[end].endsLine; {
		end++
	}
	return end, startsRightToLeft(l.text[l.start(first):l.start(end)])
}

// fitsAt breaks the text into lines for drawing at a scale, and reports whether they fit the box.
func (l *Layout) fitsAt(scale float64) bool {
	box := l.options.Box
	width := math.Inf(1)
	if box.W > 0 && !l.options.NoWrap {
		width = box.W/scale + slack
	}
	l.breakLines(width)
	return !l.splitWord && (box.W <= 0 || l.Size.W*scale <= box.W+slack) && (box.H <= 0 || l.Size.H*scale <= box.H+slack)
}

func (l *Layout) shrink(wraps bool) float64 {
	if !wraps {
		box := l.options.Box
		return min(1, cmp.Or(box.W, math.Inf(1))/l.Size.W, cmp.Or(box.H, math.Inf(1))/l.Size.H)
	}
	fits, overflows := 1.0/256, 1.0
	for range 10 {
		if scale := (fits + overflows) / 2; l.fitsAt(scale) {
			fits = scale
		} else {
			overflows = scale
		}
	}
	l.fitsAt(fits)
	return fits
}

// align moves the lines, which all lie at the origin, to their places in the box.
func (l *Layout) align(scale float64) {
	o := &l.options
	used := geom.Size{W: l.Size.W * scale, H: l.Size.H * scale}
	l.Size = geom.Size{W: cmp.Or(o.Box.W, used.W), H: cmp.Or(o.Box.H, used.H)}
	l.FontSize = l.font.Size * scale
	top := l.Size.H - (l.Size.H-used.H)*o.Align.Y
	var previous line
	for _, line := range l.lines {
		left := (l.Size.W - line.width*scale) * o.Align.X
		for i := previous.glyphs; i < line.glyphs; i++ {
			l.Glyphs[i].Pen = l.Glyphs[i].Pen.Mul(scale).Add(geom.V(left, top-line.ascent*scale))
		}
		for i := previous.letters; i < line.letters; i++ {
			b := &l.Letters[i].Bounds
			*b = geom.R(left+b.X*scale, top-line.height*scale, b.W*scale, line.height*scale)
			l.Letters[i].Baseline = top - line.ascent*scale
		}
		top -= (line.height + o.LineSpacing) * scale
		previous = line
	}
}

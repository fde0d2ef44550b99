package typeset

import (
	"cmp"
	"unicode"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/format/bmfont"
)

// BitmapFace is a face whose glyphs are ready-made pictures. Its unit is a pixel of its pages.
type BitmapFace struct {
	metrics Metrics
	letters map[rune]shaped
	kerning map[[2]rune]float64
}

// NewBitmapFace returns the face that a BMFont file describes.
func NewBitmapFace(file *bmfont.Font) *BitmapFace {
	// Some tools write a size of 0 or 1 where they do not know it.
	em := file.Size
	if em <= 1 {
		em = file.LineHeight
	}
	f := &BitmapFace{
		metrics: Metrics{Em: float64(em), Ascent: float64(file.Base), LineHeight: float64(file.LineHeight)},
		letters: make(map[rune]shaped, len(file.Glyphs)),
		kerning: make(map[[2]rune]float64, len(file.Kernings)),
	}
	for _, g := range file.Glyphs {
		letter := shaped{advance: float64(g.Advance)}
		if size := g.Rect.Size(); !g.Rect.Empty() {
			ink := geom.R(float64(g.Offset.X), float64(file.Base-g.Offset.Y-size.Y), float64(size.X), float64(size.Y))
			letter.glyph = &Glyph{Face: f, Ink: ink, Page: g.Page, Rect: g.Rect}
		}
		f.letters[g.ID] = letter
	}
	if f.Has(softHyphen) && !f.Has('-') {
		f.letters['-'] = f.letters[softHyphen]
	}
	for _, k := range file.Kernings {
		f.kerning[[2]rune{k.First, k.Second}] = float64(k.Amount)
	}
	return f
}

// Metrics implements [Face].
func (f *BitmapFace) Metrics() Metrics { return f.metrics }

// Has implements [Face].
func (f *BitmapFace) Has(r rune) bool {
	_, ok := f.letters[r]
	return ok
}

func (f *BitmapFace) appendRun(glyphs []shaped, run string, _ bool) []shaped {
	var previous rune
	for i, r := range run {
		if r == softHyphen {
			continue
		}
		letter, ok := f.letters[r]
		switch {
		case ok:
		case unicode.IsSpace(r):
			letter = shaped{advance: cmp.Or(f.letters[' '].advance, f.metrics.Em/4)}
		case !attaches(r) && !unicode.Is(unicode.Cf, r):
			letter = f.letters[bmfont.Replacement]
			letter.missing = true
		}
		if previous != 0 {
			glyphs[len(glyphs)-1].advance += f.kern(previous, r)
		}
		letter.start, previous = i, r
		glyphs = append(glyphs, letter)
	}
	return glyphs
}

func (f *BitmapFace) kern(before, after rune) float64 { return f.kerning[[2]rune{before, after}] }

// Glyphs yields every glyph that has a picture, in no particular order.
func (f *BitmapFace) Glyphs(yield func(*Glyph) bool) {
	for _, letter := range f.letters {
		if letter.glyph != nil && !yield(letter.glyph) {
			return
		}
	}
}

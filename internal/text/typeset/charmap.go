package typeset

import (
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/format/bmfont"
)

// NewCharMapFace returns a face of count equal cells, which hold the letters from first on, and their glyphs in order.
// Any other letter is a blank cell.
func NewCharMapFace(cell geom.Size, first rune, count int) (*BitmapFace, []Glyph) {
	blank := shaped{advance: cell.W}
	f := &BitmapFace{
		metrics: Metrics{Em: cell.H, Ascent: cell.H, LineHeight: cell.H},
		letters: map[rune]shaped{bmfont.Replacement: blank, ' ': blank},
	}
	glyphs := make([]Glyph, count)
	for i := range glyphs {
		glyphs[i] = Glyph{Face: f, Ink: geom.Rect{W: cell.W, H: cell.H}}
		f.letters[first+rune(i)] = shaped{glyph: &glyphs[i], advance: cell.W}
	}
	return f, glyphs
}

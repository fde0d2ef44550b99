package render

import (
	"fmt"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/format/limit"
	"github.com/ccx-go/engine/internal/text/typeset"
)

// NewCharMapFont makes a font of an image of equal cells, as Cocos's LabelAtlas does. The cells, row by row from the
// top left, hold the letters from first on. The cell is in design units, and its height is the font's size.
func NewCharMapFont(t *Texture, cell geom.Size, first rune) (*Font, error) {
	pixels := geom.Size{W: cell.W * t.Scale(), H: cell.H * t.Scale()}
	if !(pixels.W >= 1 && pixels.H >= 1) || first < 0 {
		return nil, fmt.Errorf("a character map with %vx%v cells from letter %d; a cell needs a pixel, and letters start at 0", cell.W, cell.H, first)
	}
	// A variant whose size was rounded down is short by less than a pixel.
	columns, rows := int((float64(t.Size().X)+0.99)/pixels.W), int((float64(t.Size().Y)+0.99)/pixels.H)
	if columns*rows == 0 {
		return nil, fmt.Errorf("no %vx%v cell fits in the %dx%d image", pixels.W, pixels.H, t.Size().X, t.Size().Y)
	}
	if err := limit.Count(columns*rows, limit.Frames, "cells"); err != nil {
		return nil, err
	}
	face, glyphs := typeset.NewCharMapFace(pixels, first, columns*rows)
	d := design{face: face, frames: make(map[*typeset.Glyph]*Frame, len(glyphs))}
	for i := range glyphs {
		d.frames[&glyphs[i]] = t.Cut(geom.R(float64(i%columns)*cell.W, float64(i/columns)*cell.H, cell.W, cell.H))
	}
	return fontOf(d, cell.H), nil
}

//go:build !js

package sysfont

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"strings"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/text/typeset"
)

// maxInk is the most ems that a glyph may measure. A damaged font can claim thousands.
const maxInk = 8

// fileFace is a Face from a font file.
type fileFace struct {
	face   *font.Face
	em     float64 // in the font's units
	shaper shaping.HarfbuzzShaper
}

// newFileFace shares the parsed tables, which nobody changes, but has caches of its own.
func newFileFace(parsed *font.Font) *fileFace {
	face := font.NewFace(parsed)
	// The default of a variable font may be its thinnest.
	face.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(font.WeightNormal)}})
	return &fileFace{face: face, em: float64(parsed.Upem())}
}

func (f *fileFace) Line() (ascent, height float64) {
	e, ok := f.face.FontHExtents()
	if !ok || e.Ascender <= e.Descender {
		return 0.9, 1.2
	}
	return float64(e.Ascender+e.LineGap/2) / f.em, float64(e.Ascender-e.Descender+e.LineGap) / f.em
}

func (f *fileFace) Has(r rune) bool { return draws(f.face, r) }

// draws reports whether a face has r in a form that Draw knows.
func draws(face *font.Face, r rune) bool {
	id, ok := face.NominalGlyph(r)
	if !ok || isBlank(r) {
		return ok
	}
	outline, _ := face.GlyphDataOutline(id)
	return len(outline.Segments) > 0 || layersOf(face, id) != nil || pngOf(face, id) != nil
}

func layersOf(face *font.Face, id font.GID) tables.PaintColrLayersResolved {
	colored, _ := face.GlyphDataColor(id)
	layers, _ := colored.Paint.(tables.PaintColrLayersResolved)
	return layers
}

func pngOf(face *font.Face, id font.GID) []byte {
	if bitmap, ok := face.GlyphDataBitmap(id); ok && bitmap.Format == font.PNG {
		return bitmap.Data
	}
	return nil
}

// shape measures in the font's units.
func (f *fileFace) shape(letters string) shaping.Output {
	runes := []rune(letters)
	input := shaping.Input{Text: runes, RunEnd: len(runes), Face: f.face, Size: fixed.I(int(f.em)), Direction: di.DirectionLTR}
	if len(runes) > 0 {
		input.Script = language.LookupScript(runes[0])
	}
	if strings.ContainsFunc(letters, isRightToLeft) {
		input.Direction = di.DirectionRTL
	}
	return f.shaper.Shape(input)
}

func isRightToLeft(r rune) bool {
	p, _ := bidi.LookupRune(r)
	return p.Class() == bidi.R || p.Class() == bidi.AL
}

func units(v fixed.Int26_6) float64 { return float64(v) / 64 }

func (f *fileFace) Advance(letters string) float64 { return units(f.shape(letters).Advance) / f.em }

// piece is a picture of a glyph, or of one of its layers, in its place.
type piece struct {
	picture image.Image
	area    image.Rectangle
	ink     color.Color // nil if the picture has its own colours
}

func (f *fileFace) Draw(letters string, size, shift float64) (img *image.RGBA, colored bool) {
	var pieces []piece
	scale, x := size/f.em, shift
	for _, g := range f.shape(letters).Glyphs {
		pen := geom.V(x+units(g.XOffset)*scale, units(g.YOffset)*scale)
		x += units(g.Advance) * scale
		if g.GlyphID != 0 { // a mark that the font lacks is better left out
			pieces = f.appendGlyph(pieces, g, pen, scale)
		}
	}
	var all image.Rectangle
	for _, p := range pieces {
		all = all.Union(p.area)
	}
	img = image.NewRGBA(all)
	for _, p := range pieces {
		colored = colored || p.ink != color.White
		if p.ink == nil {
			draw.CatmullRom.Scale(img, p.area, p.picture, p.picture.Bounds(), draw.Over, nil)
		} else {
			draw.DrawMask(img, p.area, image.NewUniform(p.ink), image.Point{}, p.picture, image.Point{}, draw.Over)
		}
	}
	return img, colored
}

func (f *fileFace) appendGlyph(pieces []piece, g shaping.Glyph, pen geom.Vec2, scale float64) []piece {
	if picture, err := png.Decode(bytes.NewReader(pngOf(f.face, g.GlyphID))); err == nil {
		w, h := units(g.Width), -units(g.Height)
		if max(w, h) > maxInk*f.em {
			return pieces
		}
		corner := image.Pt(round(pen.X+units(g.XBearing)*scale), round(-pen.Y-units(g.YBearing)*scale))
		return append(pieces, piece{picture, image.Rectangle{corner, corner.Add(image.Pt(round(w*scale), round(h*scale)))}, nil})
	}
	layers := layersOf(f.face, g.GlyphID)
	if layers == nil {
		return f.appendOutline(pieces, g.GlyphID, pen, scale, color.White)
	}
	for _, layer := range layers {
		var ink color.Color = color.White
		if palettes := f.face.CPAL; len(palettes) > 0 && int(layer.PaletteIndex) < len(palettes[0]) {
			c := palettes[0][layer.PaletteIndex]
			ink = color.NRGBA{c.Red, c.Green, c.Blue, c.Alpha}
		}
		pieces = f.appendOutline(pieces, font.GID(layer.GlyphID), pen, scale, ink)
	}
	return pieces
}

func (f *fileFace) appendOutline(pieces []piece, id font.GID, pen geom.Vec2, scale float64, ink color.Color) []piece {
	outline, _ := f.face.GlyphDataOutline(id)
	left := math.Floor(pen.X)
	p := typeset.Fill(outline, scale, pen.X-left, maxInk*f.em*scale)
	if p.Image == nil {
		return pieces
	}
	return append(pieces, piece{p.Image, p.Image.Rect.Add(image.Pt(round(left+p.Corner.X), round(-pen.Y-p.Corner.Y))), ink})
}

func round(v float64) int { return int(math.Round(v)) }

// Package typeset turns a string into placed glyphs, and a glyph into pixels.
//
// It knows nothing of nodes or textures. Measuring and layout need no display, and a [Face] may be used
// from several goroutines at once. Distances have y up, as in the scene.
package typeset

import (
	"image"

	"github.com/ccx-go/engine/ccx/geom"
)

// Face is one design of letters at no particular size.
type Face interface {
	// Metrics returns the face's measures, in its own units.
	Metrics() Metrics
	// Has reports whether there is a glyph for r.
	Has(r rune) bool
	// appendRun appends the glyphs of a run from left to right, in the face's units.
	// The run holds no line break, and rtl is the direction of its paragraph.
	appendRun(glyphs []shaped, run string, rtl bool) []shaped
	// kern returns what is added to the advance of one letter when another follows it.
	kern(before, after rune) float64
}

// Rasterizer is a face that draws its glyphs on demand.
type Rasterizer interface {
	Face
	// Scalable reports whether the face can be drawn at sizes other than its Em.
	Scalable() bool
	// Rasterize draws a glyph with size pixels to the em and the pen shift of a pixel to the right.
	Rasterize(g *Glyph, size, shift float64) Picture
}

// Metrics are a face's measures.
type Metrics struct {
	Em         float64 // the size at which one of the face's units is one unit of the scene
	Ascent     float64 // from the top of a line to its baseline
	LineHeight float64
}

// Glyph is one shape of a face. A face hands out the same pointer for the same shape.
type Glyph struct {
	Face Face
	Ink  geom.Rect // around the shape, from the pen on the baseline, in the face's units

	// Page and Rect locate the picture of a [BitmapFace]'s glyph.
	Page int
	Rect image.Rectangle

	// A glyph of a [TextFace] is known by its ID, and by a place where the shaper produced it.
	id    uint32
	piece piece
	index int
}

// shaped is a glyph in a run.
type shaped struct {
	glyph   *Glyph // nil where there is nothing to draw
	start   int    // the first byte of the text it stands for
	offset  geom.Vec2
	advance float64
	missing bool // the face lacks the letter, and this is its stand-in
}

// Font is a face at a size, followed by the faces that supply the letters it lacks.
// A [SystemFace] is never the only one.
type Font struct {
	Faces []Face
	Size  float64
}

// Metrics returns the first face's measures at the font's size.
func (f Font) Metrics() Metrics {
	m := f.Faces[0].Metrics()
	k := f.Size / m.Em
	return Metrics{Em: f.Size, Ascent: m.Ascent * k, LineHeight: m.LineHeight * k}
}

// FaceFor returns the first face that has r. If none has, it returns one that has a stand-in, and false.
func (f Font) FaceFor(r rune) (Face, bool) {
	for _, face := range f.Faces {
		if face.Has(r) {
			return face, true
		}
	}
	if _, named := f.Faces[0].(*SystemFace); named {
		return f.Faces[1], false
	}
	return f.Faces[0], false
}

// awaits reports whether the system is still looking for r.
func (f Font) awaits(r rune) bool {
	system, ok := f.Faces[len(f.Faces)-1].(*SystemFace)
	return ok && !system.letter(r).known
}

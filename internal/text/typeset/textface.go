package typeset

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/go-text/typesetting/font"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"github.com/ccx-go/engine/ccx/geom"
)

const (
	// shapingSize is the one size at which scalable faces are shaped, so that results serve every size
	// and a label's lines break alike on every screen.
	shapingSize = 1024
	// cacheBytes bounds the text whose shaping a face remembers.
	cacheBytes = 64 << 10
)

// TextFace is a face shaped by Ebitengine's text/v2.
//
// That shaper allocates for each string it has not met, so a run is cut into pieces that recur (words,
// digits, ideographs), and these are remembered here with the kerning between them.
type TextFace struct {
	face    text.Face
	metrics Metrics

	mu       sync.Mutex
	outlines *font.Face // nil where only text/v2 can draw the face
	glyphs   map[glyphKey]*Glyph
	pieces   map[piece][]shaped
	joints   map[[2]rune]float64
	cached   int
	scratch  []text.LazyGlyph
}

type piece struct {
	text string
	rtl  bool
}

type glyphKey struct {
	id     uint32
	letter rune // for faces whose IDs are absent or come from several fonts
}

// Parse reads a TrueType or OpenType file, or the first font of a collection.
func Parse(data []byte) (face *TextFace, err error) {
	// The parser trusts some offsets in the file.
	defer func() {
		if r := recover(); r != nil {
			face, err = nil, fmt.Errorf("damaged TrueType or OpenType font: %v", r)
		}
	}()
	if err := checkTables(data); err != nil {
		return nil, err
	}
	sources, err := text.NewGoTextFaceSourcesFromCollection(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("damaged TrueType or OpenType font: %w", err)
	}
	if len(sources) == 0 {
		return nil, errors.New("the font collection is empty")
	}
	face = newTextFace(&text.GoTextFace{Source: sources[0], Size: shapingSize}, shapingSize)
	face.outlines = outlinesOf(sources[0])
	if face.metrics.LineHeight <= 0 {
		return nil, errors.New(`damaged TrueType or OpenType font: table "hhea" gives no line height`)
	}
	if face.outlines != nil && !drawsAnyLetter(face.outlines) {
		return nil, errors.New(`damaged TrueType or OpenType font: no letter has a shape in table "glyf" or "CFF "`)
	}
	return face, nil
}

// drawsAnyLetter is needed since the parser takes a table that it cannot read for an absent one.
func drawsAnyLetter(f *font.Face) bool {
	const enough = 1 << 16
	for letters, tried := f.Cmap.Iter(), 0; tried < enough && letters.Next(); tried++ {
		_, id := letters.Char()
		data := f.GlyphData(id)
		if outline, ok := data.(font.GlyphOutline); len(outline.Segments) > 0 || !ok && data != nil {
			return true
		}
	}
	return false
}

// Borrow wraps a face that belongs to the host, and returns it with the size that the host gave it.
func Borrow(face text.Face) (*TextFace, float64) {
	scalable, ok := face.(*text.GoTextFace)
	if !ok {
		m := face.Metrics()
		return newTextFace(face, m.HAscent+m.HDescent), m.HAscent + m.HDescent
	}
	own := *scalable
	own.Size, own.Direction = shapingSize, text.DirectionLeftToRight
	f := newTextFace(&own, shapingSize)
	// A face does not tell which variations were set on it.
	if len(own.Source.AppendVariationAxes(nil)) == 0 {
		f.outlines = outlinesOf(own.Source)
	}
	return f, scalable.Size
}

func newTextFace(face text.Face, em float64) *TextFace {
	m := face.Metrics()
	return &TextFace{
		face:    face,
		metrics: Metrics{Em: em, Ascent: m.HAscent + m.HLineGap/2, LineHeight: m.HAscent + m.HDescent + m.HLineGap},
		glyphs:  make(map[glyphKey]*Glyph),
		pieces:  make(map[piece][]shaped),
		joints:  make(map[[2]rune]float64),
	}
}

// outlinesOf shares the source's parsed tables, which nobody changes, but not its caches.
func outlinesOf(source *text.GoTextFaceSource) *font.Face {
	if parsed, ok := source.UnsafeInternal().(*font.Face); ok {
		return font.NewFace(parsed.Font)
	}
	return nil
}

// Metrics implements [Face].
func (f *TextFace) Metrics() Metrics { return f.metrics }

// Scalable reports whether the face can be drawn at sizes other than its Em.
func (f *TextFace) Scalable() bool {
	_, ok := f.face.(*text.GoTextFace)
	return ok
}

// Has implements [Face]. A face that cannot be asked is taken to have every letter.
func (f *TextFace) Has(r rune) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.outlines == nil {
		return true
	}
	_, ok := f.outlines.NominalGlyph(r)
	return ok
}

func (f *TextFace) appendRun(glyphs []shaped, run string, rtl bool) []shaped {
	f.mu.Lock()
	defer f.mu.Unlock()
	whole := rtl || strings.ContainsFunc(run, isRightToLeft)
	for start := 0; start < len(run); {
		end := len(run)
		if !whole {
			end = start + pieceLength(run[start:])
		}
		for _, g := range f.shape(piece{run[start:end], rtl}) {
			g.start += start
			glyphs = append(glyphs, g)
		}
		if end < len(run) && len(glyphs) > 0 {
			before, _ := utf8.DecodeLastRuneInString(run[:end])
			after, _ := utf8.DecodeRuneInString(run[end:])
			glyphs[len(glyphs)-1].advance += f.joint(before, after)
		}
		start = end
	}
	return glyphs
}

// pieceLength returns the bytes at the start of run that must be shaped together.
func pieceLength(run string) int {
	var previous rune
	for i, r := range run {
		if i > 0 && !attaches(r) && (standsAlone(previous) || standsAlone(r)) {
			return i
		}
		previous = r
	}
	return len(run)
}

func (f *TextFace) kern(before, after rune) float64 {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.joint(before, after)
}

// joint returns the kerning between two letters that lie in different pieces.
func (f *TextFace) joint(before, after rune) float64 {
	if isIdeograph(before) || isIdeograph(after) || attaches(before) {
		return 0
	}
	kerning, ok := f.joints[[2]rune{before, after}]
	if ok {
		return kerning
	}
	pair := f.shape(piece{text: string([]rune{before, after})})
	a, b := f.shape(piece{text: string(before)}), f.shape(piece{text: string(after)})
	if len(pair) == 2 && len(a) == 1 && len(b) == 1 && pair[0].glyph == a[0].glyph && pair[1].glyph == b[0].glyph {
		kerning = pair[0].advance + pair[1].advance - a[0].advance - b[0].advance
	}
	f.joints[[2]rune{before, after}] = kerning
	return kerning
}

func (f *TextFace) shape(p piece) []shaped {
	if glyphs, ok := f.pieces[p]; ok {
		return glyphs
	}
	if f.cached += len(p.text); f.cached > cacheBytes {
		clear(f.pieces)
		clear(f.joints)
		f.cached = len(p.text)
	}
	p.text = strings.Clone(p.text)
	// Not every kind of face hides a soft hyphen by itself.
	plain := piece{strings.ReplaceAll(p.text, string(softHyphen), ""), p.rtl}
	lazy := f.lazyGlyphs(plain, f.metrics.Em)
	glyphs := make([]shaped, len(lazy))
	for i, g := range lazy {
		glyphs[i] = shaped{start: g.StartIndexInBytes, offset: geom.V(g.OriginOffsetX, -g.OriginOffsetY), advance: g.AdvanceX}
		glyphs[i].missing = g.GID == 0 && f.outlines != nil
		if !g.ImageBounds.Empty() {
			glyphs[i].glyph = f.intern(g, plain, i)
		}
	}
	if plain != p {
		restoreStarts(glyphs, p.text)
	}
	f.pieces[p] = glyphs
	return glyphs
}

// restoreStarts makes glyphs that were shaped without the soft hyphens of text point into text itself.
func restoreStarts(glyphs []shaped, text string) {
	var offsets []int
	for i, r := range text {
		for n := 0; r != softHyphen && n < utf8.RuneLen(r); n++ {
			offsets = append(offsets, i+n)
		}
	}
	for i := range glyphs {
		glyphs[i].start = offsets[glyphs[i].start]
	}
}

// lazyGlyphs returns text/v2's shaping of a piece, valid until the next call.
func (f *TextFace) lazyGlyphs(p piece, size float64) []text.LazyGlyph {
	face := f.face
	if scalable, ok := face.(*text.GoTextFace); ok {
		sized := *scalable
		if sized.Size = size; p.rtl {
			sized.Direction = text.DirectionRightToLeft
		}
		face = &sized
	}
	f.scratch = text.AppendLazyGlyphs(f.scratch[:0], p.text, face, nil)
	return f.scratch
}

func (f *TextFace) intern(g text.LazyGlyph, p piece, index int) *Glyph {
	key := glyphKey{id: g.GID}
	if !f.Scalable() {
		key.letter, _ = utf8.DecodeRuneInString(p.text[g.StartIndexInBytes:])
	}
	glyph := f.glyphs[key]
	if glyph == nil {
		glyph = &Glyph{Face: f, Ink: inkOf(g), id: g.GID, piece: p, index: index}
		f.glyphs[key] = glyph
	}
	return glyph
}

func inkOf(g text.LazyGlyph) geom.Rect {
	b := g.ImageBounds
	return geom.R(float64(b.Min.X)-g.OriginX-g.OriginOffsetX, g.OriginY+g.OriginOffsetY-float64(b.Max.Y), float64(b.Dx()), float64(b.Dy()))
}

package typeset

import (
	"image"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/ccx-go/engine/ccx/geom"
)

// System is render.SystemFonts.
type System interface {
	Line(family string) (ascent, height float64, found bool)
	Advance(family, letters string) (advance float64, found, known bool)
	Draw(family, letters string, size, shift float64) (img *image.RGBA, colored bool)
}

// maxClusterRunes bounds the width of a cluster's picture.
const maxClusterRunes = 32

// SystemFace is a face whose letters the system measures and draws. Its unit is the em, and it is for one goroutine.
//
// It asks about clusters: a letter with its marks, or a word of a script whose letters join. A layout therefore depends
// on nothing but a number for each cluster, which a recording can hold and a browser can give.
type SystemFace struct {
	system   System
	family   string // "" for whichever has the letters
	metrics  Metrics
	clusters map[string]cluster
	joints   map[[2]rune]float64
	sides    []side
}

type cluster struct {
	glyph        *Glyph
	advance      float64
	found, known bool
}

// NewSystemFace returns the face of a family, or nil if the system has none as yet. The family "" is always there,
// for the letters that other faces lack.
func NewSystemFace(system System, family string) *SystemFace {
	f := &SystemFace{system: system, family: family, metrics: Metrics{Em: 1}, clusters: map[string]cluster{}, joints: map[[2]rune]float64{}}
	if family == "" {
		return f
	}
	ascent, height, found := system.Line(family)
	if !found {
		return nil
	}
	f.metrics.Ascent, f.metrics.LineHeight = ascent, height
	return f
}

// Metrics implements [Face].
func (f *SystemFace) Metrics() Metrics { return f.metrics }

// Has implements [Face].
func (f *SystemFace) Has(r rune) bool { return f.letter(r).found }

func (f *SystemFace) letter(r rune) cluster {
	var buffer [utf8.UTFMax]byte
	if c, ok := f.clusters[string(utf8.AppendRune(buffer[:0], r))]; ok {
		return c
	}
	return f.cluster(string(r))
}

func (f *SystemFace) cluster(letters string) cluster {
	c, ok := f.clusters[letters]
	if ok {
		return c
	}
	letters = strings.Clone(letters)
	c.advance, c.found, c.known = f.system.Advance(f.family, letters)
	if c.found && strings.TrimSpace(letters) != "" {
		// The ink is only for culling, and a replay may draw with another font, so it is a generous guess.
		c.glyph = &Glyph{Face: f, Ink: geom.R(-0.5, -0.75, c.advance+1, 2.25), piece: piece{text: letters}}
	}
	f.clusters[letters] = c
	return c
}

func (f *SystemFace) appendRun(glyphs []shaped, run string, rtl bool) []shaped {
	first, mixed := len(glyphs), rtl || strings.ContainsFunc(run, isRightToLeft)
	var previous rune
	for start := 0; start < len(run); {
		letters := run[start : start+clusterLength(run[start:])]
		c := f.cluster(strings.ReplaceAll(letters, string(softHyphen), ""))
		r, _ := utf8.DecodeRuneInString(letters)
		if previous != 0 && !mixed {
			glyphs[len(glyphs)-1].advance += f.kern(previous, r)
		}
		glyphs = append(glyphs, shaped{glyph: c.glyph, start: start, advance: c.advance})
		previous, _ = utf8.DecodeLastRuneInString(letters)
		start += len(letters)
	}
	if mixed {
		f.reorder(glyphs[first:], run, rtl)
	}
	return glyphs
}

// clusterLength returns the bytes at the start of run that must be drawn together.
func clusterLength(run string) int {
	var previous rune
	count := 0
	for i, r := range run {
		joined := attaches(r) || previous == zeroWidthJoiner || isVirama(previous) && unicode.IsLetter(r) ||
			count == 1 && isFlagHalf(previous) && isFlagHalf(r) || isCursive(r) && (isCursive(previous) || attaches(previous)) ||
			r == 0xe33 || r == 0xeb3 || r >= 0x1160 && r <= 0x11ff // the Thai and Lao vowel am, and the parts of a Hangul syllable
		if i > 0 && (!joined || count == maxClusterRunes) {
			return i
		}
		previous = r
		count++
	}
	return len(run)
}

const zeroWidthJoiner = '\u200d'

func isFlagHalf(r rune) bool { return r >= 0x1f1e6 && r <= 0x1f1ff }

// isCursive leaves out Hebrew, whose letters do not join.
func isCursive(r rune) bool { return r >= 0x600 && isRightToLeft(r) && unicode.IsLetter(r) }

// isVirama reports whether r joins the consonants around it, as in the scripts of India.
func isVirama(r rune) bool {
	const viramaClass = 9
	return r >= 0x900 && r < 0x1c00 && norm.NFC.PropertiesString(string(r)).CCC() == viramaClass
}

// side is the direction in which a cluster is read.
type side uint8

const (
	neutral side = iota
	leftToRight
	rightToLeft
)

func sideOf(r rune) side {
	switch {
	case unicode.IsDigit(r):
		return leftToRight
	case isRightToLeft(r):
		return rightToLeft
	case unicode.IsLetter(r):
		return leftToRight
	}
	return neutral
}

// reorder puts the clusters of a run in order from left to right.
func (f *SystemFace) reorder(glyphs []shaped, run string, rtl bool) {
	paragraph := leftToRight
	if rtl {
		paragraph = rightToLeft
	}
	f.sides = f.sides[:0]
	for _, g := range glyphs {
		r, _ := utf8.DecodeRuneInString(run[g.start:])
		f.sides = append(f.sides, sideOf(r))
	}
	// Spaces and punctuation go with the letters on both sides of them, or else with the paragraph.
	eachStretch(f.sides, neutral, func(from, to int) {
		own := paragraph
		if from > 0 && to < len(f.sides) && f.sides[from-1] == f.sides[to] {
			own = f.sides[to]
		}
		for i := from; i < to; i++ {
			f.sides[i] = own
			if at := strings.IndexByte(brackets, run[glyphs[i].start]); at >= 0 && own == rightToLeft {
				glyphs[i].glyph = f.letter(rune(brackets[at^1])).glyph
			}
		}
	})
	eachStretch(f.sides, leftToRight+rightToLeft-paragraph, func(from, to int) { slices.Reverse(glyphs[from:to]) })
	if rtl {
		slices.Reverse(glyphs)
	}
}

// brackets are mirrored in right-to-left text.
const brackets = "()[]{}<>"

func eachStretch(sides []side, of side, f func(from, to int)) {
	for from := 0; from < len(sides); from++ {
		to := from
		for to < len(sides) && sides[to] == of {
			to++
		}
		if to > from {
			f(from, to)
			from = to
		}
	}
}

// kern asks only a named family, since otherwise the two letters may come from different fonts.
func (f *SystemFace) kern(before, after rune) float64 {
	if f.family == "" || before >= 0x530 || after >= 0x530 || attaches(before) { // past Cyrillic
		return 0
	}
	kerning, ok := f.joints[[2]rune{before, after}]
	if !ok {
		if pair := f.cluster(string([]rune{before, after})); pair.found {
			kerning = pair.advance - f.letter(before).advance - f.letter(after).advance
		}
		f.joints[[2]rune{before, after}] = kerning
	}
	return kerning
}

// Scalable implements [Rasterizer].
func (f *SystemFace) Scalable() bool { return true }

// Rasterize implements [Rasterizer].
func (f *SystemFace) Rasterize(g *Glyph, size, shift float64) Picture {
	img, colored := f.system.Draw(f.family, g.piece.text, size, shift)
	if img == nil || img.Rect.Empty() {
		return Picture{}
	}
	corner := img.Rect.Min
	atOrigin := &image.RGBA{Pix: img.Pix, Stride: img.Stride, Rect: img.Rect.Sub(corner)}
	return Picture{Image: atOrigin, Corner: geom.V(float64(corner.X), float64(-corner.Y)), Colored: colored}
}

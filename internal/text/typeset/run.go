package typeset

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/ccx-go/engine/ccx/geom"
)

const (
	spacesPerTab = 4
	maxMissing   = 256
)

// shapeLine shapes text[start:end] into l.run, from left to right, at the font's size.
func (l *Layout) shapeLine(start, end int, rtl bool) {
	l.run = l.run[:0]
	for start < end {
		span := l.stretchAt(start)
		if span.Box != (geom.Size{}) {
			l.run = append(l.run, shaped{start: start, advance: span.Box.W})
			start = span.End
			continue
		}
		face, length := span.Font.nextRun(l.text[start:min(end, span.End)])
		first := len(l.run)
		scale := span.Font.Size / face.Metrics().Em
		switch r, _ := utf8.DecodeRuneInString(l.text[start:]); {
		case r == '\t':
			l.run = face.appendRun(l.run, " ", false)
			scale *= spacesPerTab
		case !unicode.IsControl(r):
			l.run = face.appendRun(l.run, l.text[start:start+length], rtl)
		}
		for i := first; i < len(l.run); i++ {
			g := &l.run[i]
			g.start, g.offset, g.advance = g.start+start, g.offset.Mul(scale), g.advance*scale
			if g.missing {
				l.noteMissing(g, span.Font)
			}
		}
		if rtl {
			slices.Reverse(l.run[first:])
		}
		start += length
	}
	// Reversing each run and then the whole puts the first run on the right.
	if rtl {
		slices.Reverse(l.run)
	}
}

// noteMissing also hides the stand-in of a letter that may yet be found.
func (l *Layout) noteMissing(g *shaped, font Font) {
	l.Incomplete = true
	r, _ := utf8.DecodeRuneInString(l.text[g.start:])
	if font.awaits(r) {
		g.glyph = nil
	} else if len(l.Missing) < maxMissing && !slices.Contains(l.Missing, r) {
		l.Missing = append(l.Missing, r)
	}
}

// hyphen returns the font's hyphen, to stand for the soft hyphen that is letter i, and its kerning after the letter before.
// A font without one gives nothing to draw.
func (l *Layout) hyphen(i int) (hyphen shaped, kerning float64) {
	start := l.start(i)
	font := l.stretchAt(start).Font
	face, ok := font.FaceFor('-')
	if !ok {
		return shaped{start: start}, 0
	}
	l.scratch = face.appendRun(l.scratch[:0], "-", false)
	if len(l.scratch) == 0 {
		return shaped{start: start}, 0
	}
	scale := font.Size / face.Metrics().Em
	before, _ := utf8.DecodeLastRuneInString(l.text[:start])
	if other, _ := font.FaceFor(before); other == face {
		kerning = face.kern(before, '-') * scale
	}
	g := l.scratch[0]
	return shaped{glyph: g.glyph, start: start, offset: g.offset.Mul(scale), advance: g.advance * scale}, kerning
}

// endWithHyphen adds the hyphen of letter i to the line in l.run.
func (l *Layout) endWithHyphen(i int, rtl bool) {
	hyphen, kerning := l.hyphen(i)
	if rtl || len(l.run) == 0 {
		l.run = slices.Insert(l.run, 0, hyphen)
		return
	}
	l.run[len(l.run)-1].advance += kerning
	l.run = append(l.run, hyphen)
}

// nextRun returns the face for the start of text, and how many bytes it serves. A control character is a run of its own.
func (f Font) nextRun(text string) (Face, int) {
	var face Face
	rtl := false
	for i, r := range text {
		if unicode.IsControl(r) {
			if i == 0 {
				return f.Faces[0], utf8.RuneLen(r)
			}
			return face, i
		}
		next := f.Faces[0]
		switch {
		case len(f.Faces) == 1:
		// The spaces of a right-to-left phrase stay in its run, or its words would come out in the wrong order.
		case i > 0 && (attaches(r) || rtl && !unicode.IsLetter(r) && face.Has(r)):
			continue
		default:
			next, _ = f.FaceFor(r)
		}
		if i > 0 && next != face {
			return face, i
		}
		face, rtl = next, isRightToLeft(r)
	}
	return face, len(text)
}

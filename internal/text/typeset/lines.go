package typeset

import (
	"math"

	"github.com/ccx-go/engine/ccx/geom"
)

// breakLines fills l.lines and l.Glyphs with lines no wider than width, and sets l.Size to the room they take.
func (l *Layout) breakLines(width float64) {
	l.lines, l.Glyphs, l.Size, l.splitWord = l.lines[:0], l.Glyphs[:0], geom.Size{}, false
	for first := 0; first <= len(l.Letters); {
		end, rtl := l.paragraphAt(first)
		for more := true; more; more = first < end {
			first = l.addLine(first, end, width, rtl)
		}
		if end < len(l.Letters) {
			last := &l.lines[len(l.lines)-1]
			l.Letters[end].Bounds = geom.Rect{X: last.width}
			last.letters++
		}
		first = end + 1
	}
	if l.options.CocosSize {
		l.measureAsCocos()
	}
	count := float64(len(l.lines))
	height := count * l.lines[0].height
	if len(l.options.Spans) > 0 {
		height = 0
		for _, line := range l.lines {
			height += line.height
		}
	}
	l.Size.H = height + (count-1)*l.options.LineSpacing
	if l.options.CocosSize && len(l.Letters) == 0 {
		l.Size.H = 0
	}
}

// measureAsCocos drops an empty last line, and widens text without a box by what its last picture has over its advance.
func (l *Layout) measureAsCocos() {
	if last := len(l.lines) - 1; last > 0 && l.lines[last].letters == l.lines[last-1].letters {
		l.lines = l.lines[:last]
	}
	if len(l.Glyphs) == 0 || l.options.Box.W > 0 {
		return
	}
	last := l.Glyphs[len(l.Glyphs)-1]
	_, isPicture := last.Glyph.Face.(*BitmapFace)
	if isPicture && (last.Letter == len(l.Letters)-1 || l.Letters[last.Letter+1].endsLine) {
		l.Size.W += max(0, last.Glyph.Ink.W-l.Letters[last.Letter].Bounds.W)
	}
}

// addLine sets as many of the letters from first to end as fit, and returns the first that is left.
func (l *Layout) addLine(first, end int, width float64, rtl bool) int {
	glyphs := len(l.Glyphs)
	for limit := end; ; {
		next, shown, allowed, hyphenated := end, end, true, false
		if !math.IsInf(width, 1) {
			next, allowed = l.fit(first, limit, width)
			hyphenated = allowed && next < end && l.Letters[next-1].soft
			for shown = next; !hyphenated && shown > first && l.Letters[shown-1].hangs; {
				shown--
			}
		}
		l.shapeLine(l.start(first), l.start(shown), rtl)
		if hyphenated {
			l.endWithHyphen(shown-1, rtl)
		}
		used := l.place(first, shown)
		// On its own a line can be wider than in its paragraph, where its last letter was kerned or joined.
		if used > width && shown > first+1 {
			l.Glyphs, limit = l.Glyphs[:glyphs], shown-1
			continue
		}
		for i := shown; i < next; i++ {
			l.Letters[i].Bounds = geom.Rect{X: used}
		}
		l.splitWord = l.splitWord || !allowed
		ascent, height := l.lineMetrics(first, next)
		l.lines = append(l.lines, line{letters: next, glyphs: len(l.Glyphs), width: used, ascent: ascent, height: height})
		l.Size.W = max(l.Size.W, used)
		return next
	}
}

// fit returns where a line that starts at first should end: at the last break that Unicode allows
// before limit and within width, or else inside the word, which it reports as not allowed.
func (l *Layout) fit(first, limit int, width float64) (next int, allowed bool) {
	x, lastBreak, i := -l.options.LetterSpacing, first, first
	for ; i < limit; i++ {
		letter := &l.Letters[i]
		if !letter.soft {
			x += letter.advance + l.options.LetterSpacing
		}
		if x > width && i > first && !letter.hangs {
			break
		}
		if letter.breakAfter && (!letter.soft || l.hyphenFits(first, i, width-x)) {
			lastBreak = i + 1
		}
	}
	switch {
	case i == len(l.Letters) || l.Letters[i].endsLine:
		return i, true
	case lastBreak == first:
		return i, false
	}
	return lastBreak, true
}

// hyphenFits reports whether the soft hyphen that is letter i follows a part of a word on the line that starts at first,
// and can be shown in the room that is left.
func (l *Layout) hyphenFits(first, i int, room float64) bool {
	if i == first || l.Letters[i-1].breakAfter {
		return false
	}
	hyphen, kerning := l.hyphen(i)
	return l.options.LetterSpacing+kerning+hyphen.advance <= room
}

// place appends the glyphs in l.run, which are of the letters from first to end, with the pen starting at the origin.
// It returns their width.
func (l *Layout) place(first, end int) float64 {
	unset := geom.Rect{W: -1}
	for i := first; i < end; i++ {
		l.Letters[i].Bounds = unset
	}
	x, previous := 0.0, -1
	for _, g := range l.run {
		i := l.letterAt(g.start)
		bounds := &l.Letters[i].Bounds
		if i != previous && previous >= 0 {
			x += l.options.LetterSpacing
		}
		if *bounds == unset {
			*bounds = geom.Rect{X: x}
		}
		if g.glyph != nil {
			l.Glyphs = append(l.Glyphs, Placed{Glyph: g.glyph, Pen: geom.V(x+g.offset.X, g.offset.Y), Letter: i})
		}
		x, previous = x+g.advance, i
		bounds.W = max(0, x-bounds.X)
	}
	// The letters of a ligature have no glyph of their own, and share its width. A soft hyphen gets no share.
	for i := first; i < end; {
		whole, next, sharers := l.Letters[i].Bounds, i+1, 1.0
		for ; next < end && l.Letters[next].Bounds == unset; next++ {
			if !l.Letters[next].soft {
				sharers++
			}
		}
		share := geom.Rect{X: whole.X, W: max(0, whole.W) / sharers}
		l.Letters[i].Bounds = share
		for i++; i < next; i++ {
			if l.Letters[i].soft {
				l.Letters[i].Bounds = geom.Rect{X: share.X + share.W}
			} else {
				share.X += share.W
				l.Letters[i].Bounds = share
			}
		}
	}
	return x
}

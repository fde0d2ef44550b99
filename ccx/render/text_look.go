package render

import (
	"cmp"
	"image/color"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/batch"
)

// letterLook is how letters are painted: the text's style, with what their span adds.
type letterLook struct {
	size                     float64 // after shrinking
	outline                  float64
	shadow                   geom.Vec2
	color, outlineColor      color.Color
	shadowColor, glowColor   color.Color
	bold, italic             bool
	underline, strikethrough bool
}

func (t *Text) styleLook() letterLook {
	s := &t.style
	return letterLook{
		size: t.layout.FontSize, outline: s.Outline, shadow: s.Shadow, color: s.Color, outlineColor: s.OutlineColor, shadowColor: s.ShadowColor,
		bold: s.Bold, italic: s.Italic, underline: s.Underline, strikethrough: s.Strikethrough,
	}
}

// findLooks works out the look of each span.
func (t *Text) findLooks() {
	r, style := t.rich, t.styleLook()
	r.looks = r.looks[:0]
	for i := range r.spans {
		s, look := &r.spans[i], style
		if s.Font != nil {
			look.size *= s.Font.size / t.font.size
		}
		if s.Outline > 0 {
			look.outline = s.Outline
		}
		if s.Shadow != (geom.Vec2{}) {
			look.shadow = s.Shadow
		}
		look.color, look.glowColor = cmp.Or(s.Color, look.color), s.Glow
		look.outlineColor, look.shadowColor = cmp.Or(s.OutlineColor, look.outlineColor), cmp.Or(s.ShadowColor, look.shadowColor)
		look.bold, look.italic = look.bold || s.Bold, look.italic || s.Italic
		look.underline, look.strikethrough = look.underline || s.Underline, look.strikethrough || s.Strikethrough
		r.looks = append(r.looks, look)
	}
}

// lookOf returns the look of a letter, which without spans is the style's.
func (t *Text) lookOf(letter int, style *letterLook) *letterLook {
	if t.rich == nil {
		return style
	}
	return &t.rich.looks[t.spanOf(letter)]
}

// textLayer is one coat of paint over all letters. They are in the order of painting.
type textLayer uint8

const (
	shadowLayer textLayer = iota
	outerGlowLayer
	middleGlowLayer
	innerGlowLayer
	outlineLayer
	fillLayer
)

// A glow is three faint outlines, each this many ems wider than the next.
const (
	glowStep    = 0.05
	glowOpacity = 0.25
)

// textPass is how one letter is painted in one layer.
type textPass struct {
	offset  geom.Vec2
	outline float64
	color   Color
	fill    bool
}

func colorOr(c color.Color, otherwise Color) Color {
	if c == nil {
		return otherwise
	}
	return ColorOf(c)
}

// pass returns how the look is painted in a layer, if it is.
func (l *letterLook) pass(layer textLayer) (pass textPass, painted bool) {
	switch {
	case layer == fillLayer:
		return textPass{fill: true, color: colorOr(l.color, batch.White)}, true
	case layer == outlineLayer && l.outline > 0:
		return textPass{outline: l.outline, color: colorOr(l.outlineColor, Color{3: 1})}, true
	case layer == shadowLayer && l.shadow != geom.Vec2{}:
		return textPass{offset: l.shadow, outline: l.outline, color: colorOr(l.shadowColor, Color{3: 0.5})}, true
	case layer > shadowLayer && layer < outlineLayer && l.glowColor != nil:
		pass = textPass{outline: l.outline + float64(outlineLayer-layer)*glowStep*l.size, color: ColorOf(l.glowColor)}
		for i := range pass.color {
			pass.color[i] *= glowOpacity
		}
		return pass, true
	}
	return textPass{}, false
}

// reach returns how far the paint goes beyond a letter's shape, without the shadow.
func (l *letterLook) reach() float64 {
	if l.glowColor != nil {
		return l.outline + float64(outlineLayer-outerGlowLayer)*glowStep*l.size
	}
	return l.outline
}

// coverGlyph returns the area that is painted for a glyph within box.
func (l *letterLook) coverGlyph(box geom.Rect, baseline float64) geom.Rect {
	box = box.Inset(-l.reach())
	if l.bold {
		box.W += boldWidth * l.size
	}
	if l.italic {
		box = slantAbout(baseline).ApplyRect(box)
	}
	return l.cover(box)
}

// cover returns the area of box and its shadow.
func (l *letterLook) cover(box geom.Rect) geom.Rect {
	if l.shadow == (geom.Vec2{}) {
		return box
	}
	return box.Union(geom.R(box.X+l.shadow.X, box.Y+l.shadow.Y, box.W, box.H))
}

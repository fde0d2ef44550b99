package render

import "github.com/ccx-go/engine/ccx/geom"

// The shapes of emphasis, in ems.
const (
	italicSlant     = 0.2
	boldWidth       = 1.0 / 24
	ruleThickness   = 1.0 / 16
	underlineHeight = -0.16
	strikeHeight    = 0.24
)

func slantAbout(baseline float64) geom.Affine {
	return geom.Affine{A: 1, C: italicSlant, D: 1, TX: -italicSlant * baseline}
}

// emphasise changes the quads of one glyph, from first on. Bold is a second copy, as in Cocos, which suits any font.
func (t *Text) emphasise(first int, baseline float64, look *letterLook) {
	p := &t.painting
	if look.bold {
		shift := max(1, nearest(boldWidth*look.size*p.scale)) / p.scale
		for _, q := range p.quads[first:] {
			q.Transform.TX += shift
			p.quads = append(p.quads, q)
		}
	}
	for i := first; look.italic && i < len(p.quads); i++ {
		p.quads[i].Transform = p.quads[i].Transform.Then(slantAbout(baseline))
	}
}

// rules yields each letter's piece of the underline and of the line through it.
func (t *Text) rules(yield func(letter int, piece geom.Rect) bool) {
	if t.rich == nil && !t.style.Underline && !t.style.Strikethrough {
		return
	}
	style, spacing := t.styleLook(), t.style.LetterSpacing*t.layout.FontSize/t.font.size
	for i, letter := range t.layout.Letters {
		b, look := letter.Bounds, t.lookOf(i, &style)
		if b.W == 0 || t.rich != nil && t.rich.spans[t.spanOf(i)].Image != nil {
			continue
		}
		piece := func(height float64) geom.Rect {
			return geom.R(b.X, letter.Baseline+height*look.size, b.W+spacing, ruleThickness*look.size)
		}
		if look.underline && !yield(i, piece(underlineHeight)) || look.strikethrough && !yield(i, piece(strikeHeight)) {
			return
		}
	}
}

func (t *Text) paintRules(layer textLayer, style *letterLook) {
	p := &t.painting
	for letter, piece := range t.rules {
		if t.hiding && letter >= t.shown {
			return
		}
		pass, painted := t.lookOf(letter, style).pass(layer)
		if !painted {
			continue
		}
		// Whole pixels, or a thin line would come and go.
		piece.Y = nearest((piece.Y-p.baseline)*p.scale) / p.scale
		piece.H = max(1, nearest(piece.H*p.scale)) / p.scale
		piece = piece.Inset(-pass.outline)
		place := geom.Affine{A: piece.W, D: piece.H, TX: piece.X + pass.offset.X, TY: piece.Y + pass.offset.Y}
		p.quads = append(p.quads, Quad{Transform: place, Color: pass.color})
	}
}

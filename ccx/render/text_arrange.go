package render

import (
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/text/typeset"
)

func (t *Text) unarrange() { t.arranged, t.painting.scale = false, 0 }

func (t *Text) arrange() *typeset.Layout {
	version := t.Font().version()
	if t.rich != nil {
		version += t.rich.fontVersions()
	}
	if t.arranged && t.fontVersion == version && (t.rich == nil || !t.rich.imagesResized()) {
		return &t.layout
	}
	t.arranged, t.fontVersion, t.painting.scale, t.usesSystem = true, version, 0, false
	// The system's fonts come in only when a letter is missing, so that other text does not pay for the search.
	t.layOut(false)
	if t.layout.Incomplete {
		t.usesSystem = true
		if t.context.systemFace("") != nil {
			t.layOut(true)
		}
		if t.context != nil {
			t.context.logMissing(t.layout.Missing)
		}
	}
	if t.rich != nil {
		t.findLooks()
	}
	t.painting.slots = slices.Grow(t.painting.slots[:0], len(t.layout.Glyphs)) // so that coming into view makes no garbage
	t.ink = t.findInk()
	return &t.layout
}

func (t *Text) layOut(fallBack bool) {
	s := &t.style
	t.faces = t.faces[:0]
	font := t.typesetFont(t.font, fallBack)
	options := typeset.Options{
		Box: s.Box, Align: geom.V(float64(s.Align)/2, float64(s.VAlign)/2), NoWrap: s.NoWrap, CocosSize: s.CocosSize, Shrink: s.Shrink,
		LineSpacing: s.LineSpacing, LetterSpacing: s.LetterSpacing,
	}
	if t.rich != nil {
		options.Spans = t.findStretches(font, fallBack)
	}
	t.layout.Set(t.text, font, options)
}

// typesetFont lists the faces of a font in t.faces. With fallBack, the last is that of all the system's fonts.
func (t *Text) typesetFont(font *Font, fallBack bool) typeset.Font {
	first := len(t.faces)
	for _, typeface := range font.typefaces {
		if typeface.family != "" {
			t.usesSystem = true
			if face := t.context.systemFace(typeface.family); face != nil {
				t.faces = append(t.faces, face)
			}
		}
		t.faces = append(t.faces, typeface.face)
	}
	if fallBack {
		t.faces = append(t.faces, t.context.systemFace(""))
	}
	return typeset.Font{Faces: t.faces[first:], Size: font.size}
}

func (t *Text) findInk() geom.Rect {
	all, style := geom.Rect{W: t.layout.Size.W, H: t.layout.Size.H}, t.styleLook()
	bare := t.rich == nil && style.reach() == 0 && style.shadow == geom.Vec2{} && !style.bold && !style.italic
	var face typeset.Face
	var em float64
	for i := range t.layout.Glyphs {
		g := &t.layout.Glyphs[i]
		if g.Glyph.Face != face {
			face, em = g.Glyph.Face, g.Glyph.Face.Metrics().Em
		}
		look := t.lookOf(g.Letter, &style)
		k, ink := look.size/em, g.Glyph.Ink
		box := geom.R(g.Pen.X+ink.X*k, g.Pen.Y+ink.Y*k, ink.W*k, ink.H*k)
		if !bare {
			box = look.coverGlyph(box, g.Pen.Y)
		}
		all = all.Union(box)
	}
	if bare && !style.underline && !style.strikethrough {
		return all
	}
	for letter, line := range t.rules {
		look := t.lookOf(letter, &style)
		all = all.Union(look.cover(line.Inset(-look.reach())))
	}
	for _, place := range t.images {
		all = all.Union(place)
	}
	return all
}

package render

import (
	"math"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/batch"
	"github.com/ccx-go/engine/internal/text/typeset"
)

// Beyond these, in pixels, glyphs are enlarged instead of rasterised larger.
const (
	maxGlyphSize    = 512
	maxGlyphOutline = 24
	maxGlyphWidth   = 2048 // a whole word may be one glyph
)

// Lettering is the quads of a [Text], in the form that an [Item] can keep.
type Lettering struct {
	slots     []batch.Slot
	scale     float64 // 0 if the slots are out of date
	edition   *int    // of the atlas
	baseline  float64
	corner    geom.Vec2 // of the text's bounds
	blend     Blend
	hasMeshes bool // so that most frames need not read meshes

	// text is an interface so that a game without text does not link the code that arranges it.
	text interface {
		Bounds() geom.Rect
		makeSlots(c *Canvas, scale float64, blend Blend)
		watch(c *Canvas)
	}
	quads  []Quad // the canvas's buffer, while the slots are being made
	meshes []Quad // images from polygon sheets, which no slot can show
}

// Lettering returns the text's quads, which follow every change to it.
func (t *Text) Lettering() *Lettering {
	t.painting.text = t
	return &t.painting
}

// Bounds is [Text.Bounds].
func (p *Lettering) Bounds() geom.Rect { return p.text.Bounds() }

// DrawText draws t from (0, 0) to its Size. Glyphs are rasterised at the size they have on the screen,
// and upright text is moved by up to half a pixel so that they fall on whole pixels.
func (c *Canvas) DrawText(t *Text, style Style) { c.DrawLettering(t.Lettering(), style) }

// DrawLettering is DrawText for a text's quads.
func (c *Canvas) DrawLettering(p *Lettering, style Style) {
	p.text.watch(c)
	outer := c.queue.Transform
	c.drawArranged(p, style.Blend, c.device.prepare(style))
	if p.hasMeshes {
		p.drawMeshes(c, style)
	}
	c.queue.Transform = outer
}

// drawMeshes follows drawArranged.
func (p *Lettering) drawMeshes(c *Canvas, style Style) {
	for i := range p.meshes {
		c.drawMeshFrame(&p.meshes[i], style)
	}
}

// watch also notices a font that has been replaced.
func (t *Text) watch(c *Canvas) {
	for font := range t.fonts {
		c.device.changes.watchFont(font)
	}
	for i := 0; t.rich != nil && i < len(t.rich.spans); i++ {
		if image := t.rich.spans[i].Image; image != nil {
			c.watch(image)
		}
	}
	t.arrange()
}

// drawArranged leaves the canvas's transform changed.
func (c *Canvas) drawArranged(p *Lettering, blend Blend, effect *batch.Resource) {
	scale, atlas := c.PixelScale(), &c.device.glyphs
	if !(scale > 1e-6 && scale < 1e6) {
		return
	}
	atlas.beginFrame(c.device.frame)
	// Turning a node changes its scale by rounding.
	if math.Abs(p.scale-scale) > 1e-5*scale || p.edition != atlas.edition || p.blend != blend {
		p.text.makeSlots(c, scale, blend)
	}
	m := &c.queue.Transform
	m.TX, m.TY = m.TX+m.C*p.baseline, m.TY+m.D*p.baseline
	if math.Abs(m.B)+math.Abs(m.C) < 1e-6*scale || math.Abs(m.A)+math.Abs(m.D) < 1e-6*scale {
		m.TX, m.TY = nearest(m.TX), nearest(m.TY)
	}
	c.queue.Slots(p.slots, nil, 0, len(p.slots), effect)
}

func (t *Text) makeSlots(c *Canvas, scale float64, blend Blend) {
	atlas, p, hasGlyphs := &c.device.glyphs, &t.painting, len(t.arrange().Glyphs) > 0
	p.scale, p.edition, p.blend, p.corner, p.quads = scale, atlas.edition, blend, t.ink.Min(), atlas.quads[:0]
	p.meshes, p.hasMeshes = p.meshes[:0], false
	if hasGlyphs || t.rich != nil {
		known := len(atlas.glyphs)
		p.baseline = t.baseline()
		t.paint(atlas)
		if len(atlas.glyphs) != known {
			c.queue.Relocate()
		}
	}
	p.slots = slices.Grow(p.slots[:0], len(p.quads))[:len(p.quads)]
	for i := range p.quads {
		p.quads[i].writeTo(&p.slots[i], blend)
	}
	atlas.quads, p.quads = p.quads, nil
}

// baseline is the height that the quads are measured from. From the bottom, the first line would be rounded twice,
// and could jump by a pixel when lines are added below it.
func (t *Text) baseline() float64 {
	if len(t.layout.Glyphs) == 0 {
		return 0
	}
	return t.layout.Glyphs[0].Pen.Y
}

// nearest rounds halves the same way whatever their sign and their rounding errors.
func nearest(v float64) float64 { return math.Floor(v + 0.501) }

// paint lays down all shadows, then all glows, all outlines and all letters, so that none covers a neighbour.
func (t *Text) paint(atlas *glyphAtlas) {
	style := t.styleLook()
	for layer := range fillLayer + 1 {
		if _, painted := style.pass(layer); painted || t.rich != nil {
			t.paintLetters(atlas, layer, &style)
			t.paintRules(layer, &style)
		}
	}
	t.paintImages()
}

func (t *Text) paintLetters(atlas *glyphAtlas, layer textLayer, style *letterLook) {
	p, look := &t.painting, style
	pass, painted := look.pass(layer)
	for _, g := range t.layout.Glyphs {
		if own := t.lookOf(g.Letter, style); own != look {
			look = own
			pass, painted = look.pass(layer)
		}
		if !painted || t.hiding && g.Letter >= t.shown {
			continue
		}
		first := len(p.quads)
		g.Pen = g.Pen.Add(pass.offset).Sub(geom.V(0, p.baseline))
		if face, ok := g.Glyph.Face.(typeset.Rasterizer); ok {
			t.paintRasterised(atlas, face, g, look, pass)
		} else {
			t.paintBitmap(g, look.size, pass)
		}
		t.emphasise(first, g.Pen.Y, look)
	}
}

func (t *Text) paintImages() {
	p := &t.painting
	for letter, place := range t.images {
		if t.hiding && letter >= t.shown {
			return
		}
		span := &t.rich.spans[t.spanOf(letter)]
		corner := geom.V(nearest(place.X*p.scale), nearest((place.Y-p.baseline)*p.scale)).Mul(1 / p.scale)
		own := span.Image.size
		if own.W == 0 || own.H == 0 {
			continue
		}
		q := Quad{span.Image, geom.Affine{A: place.W / own.W, D: place.H / own.H, TX: corner.X, TY: corner.Y}, colorOr(span.Color, batch.White)}
		if span.Image.mesh != nil {
			p.meshes, p.hasMeshes = append(p.meshes, q), true
		} else {
			p.quads = append(p.quads, q)
		}
	}
}

// coarsen keeps the leading bits of v, so that an animated scale meets few sizes and meets them again.
func coarsen(v float64, bits int) float64 {
	dropped := 53 - bits
	return math.Float64frombits((math.Float64bits(v) + 1<<(dropped-1)) >> dropped << dropped)
}

func (t *Text) paintRasterised(atlas *glyphAtlas, face typeset.Rasterizer, g typeset.Placed, look *letterLook, pass textPass) {
	p, size := &t.painting, look.size
	key := glyphKey{glyph: g.Glyph, size: face.Metrics().Em}
	if face.Scalable() {
		largest := min(maxGlyphSize, maxGlyphWidth*key.size/g.Glyph.Ink.W, size*maxGlyphOutline/look.reach())
		key.size = coarsen(max(2, min(size*p.scale, largest)), 6)
	}
	texel := size / key.size
	key.outline = coarsen(min(pass.outline/texel, maxGlyphOutline), 4)

	pen := geom.V(nearest(g.Pen.X*p.scale), nearest(g.Pen.Y*p.scale))
	// Small letters come in four shifts within a pixel, or their spacing would be visibly uneven.
	if face.Scalable() && key.size < 64 {
		x := nearest(4*g.Pen.X*p.scale) / 4
		pen.X = math.Floor(x)
		key.shift = x - pen.X
	}
	picture := atlas.glyph(face, key)
	if picture.frame == nil {
		return
	}
	if alpha := pass.color[3]; picture.colored && pass.fill {
		pass.color = Color{alpha, alpha, alpha, alpha}
	}
	corner := pen.Mul(1 / p.scale).Add(picture.corner.Mul(texel))
	p.quads = append(p.quads, Quad{picture.frame, geom.Affine{A: texel, D: texel, TX: corner.X, TY: corner.Y}, pass.color})
}

// frameOf returns the picture of a bitmap font's glyph.
func (t *Text) frameOf(glyph *typeset.Glyph) *Frame {
	for font := range t.fonts {
		for _, typeface := range font.typefaces {
			if typeface.face == glyph.Face {
				return typeface.frames[glyph]
			}
		}
	}
	return nil
}

func (t *Text) paintBitmap(g typeset.Placed, size float64, pass textPass) {
	p, frame := &t.painting, t.frameOf(g.Glyph)
	texel := size / g.Glyph.Face.Metrics().Em
	corner := g.Pen.Add(g.Glyph.Ink.Min().Mul(texel))
	if pixels := texel * p.scale; math.Abs(pixels-math.Round(pixels)) < 1e-3*pixels {
		corner = geom.V(nearest(corner.X*p.scale), nearest(corner.Y*p.scale)).Mul(1 / p.scale)
	}
	// The pages' pixels are not at hand, so an outline is copies of the letter in a ring.
	copies := 1
	if pass.outline > 0 {
		copies = 12
	}
	k := texel * frame.texture.Scale()
	for i := range copies {
		at := corner.Add(geom.V(pass.outline, 0).Rotate(float64(i) * 30))
		p.quads = append(p.quads, Quad{frame, geom.Affine{A: k, D: k, TX: at.X, TY: at.Y}, pass.color})
	}
}

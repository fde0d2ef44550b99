package render

import (
	"image"
	"image/draw"
	"math"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/batch/packing"
	"github.com/ccx-go/engine/internal/text/typeset"
)

const atlasSide = 1024

// glyphAtlas packs the glyphs of all fonts and sizes into shared pages, so that labels batch.
//
// Nothing is evicted singly. When the pages outgrow twice what one frame needed, all are emptied between
// frames, and whatever is still on show comes back as it is drawn.
type glyphAtlas struct {
	pages   []*atlasPage
	glyphs  map[packedKey]atlasGlyph
	edition *int // replaced when the atlas is emptied
	frame   uint64
	quads   []Quad // a buffer for whichever text is being painted
	budget  int    // pages; 0 in the first frame after emptying
}

type glyphKey struct {
	glyph                *typeset.Glyph
	size, shift, outline float64 // in pixels
}

// packedKey is a glyphKey without floats, which a map hashes several times more slowly.
type packedKey struct {
	glyph          *typeset.Glyph
	size           uint32
	shift, outline uint16
}

func (k glyphKey) packed() packedKey {
	// The shift is in quarters, and an outline has only its leading bits.
	return packedKey{k.glyph, math.Float32bits(float32(k.size)), uint16(4 * k.shift), uint16(math.Float32bits(float32(k.outline)) >> 16)}
}

type atlasGlyph struct {
	frame   *Frame    // nil if it has no pixels
	corner  geom.Vec2 // the frame's bottom left, from the pen
	colored bool
}

type atlasPage struct {
	texture *Texture
	free    *packing.Page
}

// beginFrame may be called any number of times in a frame.
func (a *glyphAtlas) beginFrame(frame uint64) {
	if a.frame == frame && a.edition != nil {
		return
	}
	a.frame = frame
	if a.budget == 0 && len(a.pages) > 0 {
		rows := 0
		for _, p := range a.pages {
			rows += p.free.UsedRows()
		}
		a.budget = max(len(a.pages), 2*rows/atlasSide+1)
	}
	if len(a.pages) > a.budget || a.edition == nil {
		a.empty()
		a.glyphs, a.edition = map[packedKey]atlasGlyph{}, new(int)
	}
}

func (a *glyphAtlas) empty() {
	for _, p := range a.pages {
		p.texture.Release()
	}
	*a = glyphAtlas{frame: a.frame}
}

func (a *glyphAtlas) glyph(face typeset.Rasterizer, key glyphKey) atlasGlyph {
	g, ok := a.glyphs[key.packed()]
	if ok {
		return g
	}
	picture := face.Rasterize(key.glyph, key.size, key.shift)
	if key.outline > 0 {
		picture = picture.Thicken(key.outline)
	}
	if img := picture.Image; img != nil {
		// Sampling is clamped to the frame, so without a clear border a turned glyph would have hard edges.
		bordered := image.NewRGBA(img.Rect.Inset(-1))
		draw.Draw(bordered, img.Rect, img, img.Rect.Min, draw.Src)
		page, area := a.allocate(bordered.Rect.Size())
		page.write(area.Min, bordered)
		g = atlasGlyph{page.SubFrame(area), picture.Corner.Sub(geom.V(1, float64(img.Rect.Dy()+1))), picture.Colored}
	}
	a.glyphs[key.packed()] = g
	return g
}

func (a *glyphAtlas) allocate(size image.Point) (*Texture, image.Rectangle) {
	for _, p := range a.pages {
		if area, ok := p.free.Take(size); ok {
			return p.texture, area
		}
	}
	blank := image.NewRGBA(image.Rect(0, 0, max(atlasSide, size.X), max(atlasSide, size.Y)))
	p := &atlasPage{texture: NewTextureFrom(TextureSource{Name: "glyph atlas", Image: blank}), free: packing.NewPage(blank.Rect.Size())}
	p.texture.private = blank
	p.texture.Retain()
	a.pages = append(a.pages, p)
	area, _ := p.free.Take(size)
	return p.texture, area
}

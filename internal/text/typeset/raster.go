package typeset

import (
	"image"
	"image/draw"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/vector"

	"github.com/ccx-go/engine/ccx/geom"
)

// Picture is a glyph in pixels.
type Picture struct {
	// Image is premultiplied, and white unless Colored. It is nil where there is nothing to draw.
	Image *image.RGBA
	// Corner is the image's top left, from the pen, with y up.
	Corner  geom.Vec2
	Colored bool
}

// maxInk is the most ems that a glyph may measure. A damaged font can claim thousands.
const maxInk = 8

// Rasterize draws a glyph with size pixels to the em and the pen shift of a pixel to the right.
// Glyphs that only text/v2 can draw (colour emoji, and the host's faces that are variable or not scalable)
// are read back from the GPU, so for them the game must be running.
func (f *TextFace) Rasterize(g *Glyph, size, shift float64) Picture {
	if max(g.Ink.W, g.Ink.H) > maxInk*f.metrics.Em {
		return Picture{}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.outlines != nil {
		if outline, ok := f.outlines.GlyphData(font.GID(g.id)).(font.GlyphOutline); ok {
			return Fill(outline, size/float64(f.outlines.Upem()), shift, maxInk*size)
		}
	}
	glyphs := f.lazyGlyphs(g.piece, size)
	if g.index >= len(glyphs) || glyphs[g.index].Image() == nil {
		return Picture{}
	}
	lazy := glyphs[g.index]
	img := image.NewRGBA(image.Rectangle{Max: lazy.Image().Bounds().Size()})
	lazy.Image().ReadPixels(img.Pix)
	return Picture{Image: img, Corner: inkOf(lazy).At(0, 1).Add(geom.V(shift, 0)), Colored: lazy.Colored()}
}

// Fill draws an outline, scaled to pixels and shifted to the right. It draws nothing that is larger than most.
func Fill(outline font.GlyphOutline, scale, shift, most float64) Picture {
	at := func(p opentype.SegmentPoint) geom.Vec2 { return geom.V(float64(p.X)*scale+shift, float64(p.Y)*scale) }
	if len(outline.Segments) == 0 {
		return Picture{}
	}
	start := at(outline.Segments[0].Args[0])
	ink := geom.Rect{X: start.X, Y: start.Y}
	for i := range outline.Segments {
		for _, p := range outline.Segments[i].ArgsSlice() {
			ink = ink.Union(geom.Rect{X: at(p).X, Y: at(p).Y})
		}
	}
	if ink.Empty() || max(ink.W, ink.H) > most {
		return Picture{}
	}
	corner := geom.V(math.Floor(ink.X), math.Ceil(ink.Max().Y))
	r := vector.NewRasterizer(int(math.Ceil(ink.Max().X)-corner.X), int(corner.Y-math.Floor(ink.Y)))
	for _, s := range outline.Segments {
		var x, y [3]float32
		for i, p := range s.ArgsSlice() {
			x[i], y[i] = float32(at(p).X-corner.X), float32(corner.Y-at(p).Y)
		}
		switch s.Op {
		case opentype.SegmentOpMoveTo:
			r.ClosePath()
			r.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			r.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			r.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			r.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	r.ClosePath()
	img := image.NewRGBA(r.Bounds())
	r.DrawOp = draw.Src
	r.Draw(img, img.Rect, image.White, image.Point{})
	return Picture{Image: img, Corner: corner}
}

// Thicken returns the white silhouette of p, grown by radius pixels all round.
func (p Picture) Thicken(radius float64) Picture {
	if p.Image == nil {
		return p
	}
	pad := int(math.Ceil(radius))
	w, h := p.Image.Rect.Dx(), p.Image.Rect.Dy()
	out := image.NewRGBA(image.Rect(0, 0, w+2*pad, h+2*pad))
	alpha := func(x, y int) uint8 {
		if x < 0 || y < 0 || x >= w || y >= h {
			return 0
		}
		return p.Image.Pix[y*p.Image.Stride+4*x+3]
	}
	// brush is how far inside the grown shape a pixel lies, seen from a fully covered one.
	side := 2*pad + 1
	brush := make([]int, side*side)
	for i := range brush {
		brush[i] = int(255 * (radius - math.Hypot(float64(i%side-pad), float64(i/side-pad))))
	}
	raise := func(x, y, cover int) {
		if pixel := out.Pix[y*out.Stride+4*x:][:4]; cover > int(pixel[3]) {
			a := uint8(min(cover, 255))
			pixel[0], pixel[1], pixel[2], pixel[3] = a, a, a, a
		}
	}
	for y := range h {
		for x := range w {
			a := int(alpha(x, y))
			switch {
			case a == 0:
			case min(alpha(x-1, y), alpha(x+1, y), alpha(x, y-1), alpha(x, y+1)) == 255:
				raise(x+pad, y+pad, 255)
			default:
				// A partly covered pixel holds the edge that much short of its far side.
				for i, inside := range brush {
					raise(x+i%side, y+i/side, inside+a)
				}
			}
		}
	}
	return Picture{Image: out, Corner: p.Corner.Add(geom.V(-float64(pad), float64(pad)))}
}

package render

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/batch"
)

// backdrop is the target that lies behind a layer which is being captured.
type backdrop struct {
	image      *ebiten.Image // nil behind a texture, which is a picture of its own
	clip       image.Rectangle
	origin     image.Point // where the layer's top left corner is on it
	seeThrough bool        // it is itself a layer whose blends see what lies behind
	// enlarged, unless it is empty, is the part of the image over which the layer is stretched. The clip is then the layer's.
	enlarged image.Rectangle
}

func (d *device) pushBackdrop(b backdrop) {
	d.queue.Break(batch.BreakTarget) // what is queued blends with the backdrops as they are
	d.backdrops = append(d.backdrops, b)
}

func (d *device) popBackdrop() {
	d.backdrops = slices.Delete(d.backdrops, len(d.backdrops)-1, len(d.backdrops))
}

// setSeeThrough comes before anything is drawn on a layer. Light is then added without alpha: see blendThrough.
func (d *device) setSeeThrough() { d.seeThrough, d.queue.Folded = true, uint8(BlendAdd) }

// shownPart cuts an area of the target to the clips of its backdrops, beyond which a filtered group's margin may reach.
func (d *device) shownPart(area image.Rectangle) image.Rectangle {
	var origin image.Point
	for _, b := range slices.Backward(d.backdrops) {
		if b.image == nil {
			break
		}
		origin = origin.Add(b.origin)
		area = area.Intersect(b.clip.Sub(origin))
	}
	return area
}

// underlay puts backdrops under an area of the target, from the last to the first.
func (d *device) underlay(area image.Rectangle, backdrops []backdrop) {
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendDestinationOver}
	options.GeoM.Translate(float64(area.Min.X), float64(area.Min.Y))
	for _, b := range slices.Backward(backdrops) {
		if b.image == nil || area.Empty() {
			break
		}
		area = area.Add(b.origin)
		source := area
		if !b.enlarged.Empty() {
			source = b.enlargedPart(area)
			var shrink ebiten.GeoM
			shrink.Scale(float64(area.Dx())/float64(source.Dx()), float64(area.Dy())/float64(source.Dy()))
			shrink.Concat(options.GeoM)
			options.GeoM = shrink
		}
		drawn := b.image.RecyclableSubImage(source)
		d.target.DrawImage(drawn, &options)
		drawn.Recycle()
		d.countCommand()
	}
}

// enlargedPart returns the pixels of the image, at least one, under an area of the layer.
func (b backdrop) enlargedPart(area image.Rectangle) image.Rectangle {
	to, from := b.enlarged.Size(), b.clip.Size()
	low := image.Pt(area.Min.X*to.X/from.X, area.Min.Y*to.Y/from.Y)
	high := image.Pt(max(area.Max.X*to.X/from.X, low.X+1), max(area.Max.Y*to.Y/from.Y, low.Y+1))
	return image.Rectangle{Min: low, Max: high}.Add(b.enlarged.Min)
}

// blendThrough prepares a draw call on a see-through layer, so that the layer will look, over its backdrop,
// as if the call had been made there.
func (d *device) blendThrough(m *batch.Material, vertices []batch.Vertex) {
	switch src, dst := Blend(m.Blend).factors(); {
	case src == FactorDstColor || src == FactorOneMinusDstColor || dst == FactorSrcColor || dst == FactorOneMinusSrcColor:
		// No alpha stands for these, so they are given the colours to work on.
		first := len(d.backdrops) - 1
		for d.backdrops[first].seeThrough {
			first--
		}
		d.underlay(d.shownPart(d.queue.Clip.Intersect(pixelsUnder(vertices))), d.backdrops[first:])
	case m.Texture != nil && m.Texture.Owner.(*Texture).pooled:
		// Layers that are added up, as in a cross-fade, add up their alpha too.
	case dst == FactorOne && (src == FactorOne || src == FactorSrcAlpha):
		// Light without alpha is still added when the layer is laid over the backdrop.
		d.options.Blend.BlendFactorSourceAlpha = ebiten.BlendFactorZero
	}
}

func pixelsUnder(vertices []batch.Vertex) image.Rectangle {
	low, high := vertices[0].Dst, vertices[0].Dst
	for i := range vertices {
		for axis, v := range vertices[i].Dst {
			low[axis], high[axis] = min(low[axis], v), max(high[axis], v)
		}
	}
	return pixelsOf(geom.R(float64(low[0]), float64(low[1]), float64(high[0]-low[0]), float64(high[1]-low[1]))).Inset(-1)
}

package render

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/batch"
)

// Layer is drawing that was captured instead of shown. It lasts until [Canvas.Recycle] or the end of the frame.
type Layer struct {
	// Frame has one unit to a pixel, and starts at the top left of its texture.
	Frame *Frame
	// Place is the transform with which DrawFrame puts the frame exactly where it would have been.
	Place geom.Affine
}

const (
	// layerGrain rounds sizes up, so that a clip that changes a little finds the same image again.
	layerGrain = 128
	// layerIdleFrames is how long an unused offscreen image is kept.
	layerIdleFrames = 120
)

type offscreen struct {
	texture *Texture
	frame   Frame
	busy    bool
	idle    int
}

// Capture runs draw on a transparent, pooled image that covers the current clip. The tint is left out of
// the capture, since it applies when the layer is drawn. Blends and [Canvas.FilterTarget] still see what lies behind.
func (c *Canvas) Capture(draw func(*Canvas)) Layer {
	toLocal, _ := c.queue.Transform.Invert()
	captured := c.captureArea(c.queue.Clip, func(c *Canvas) {
		c.device.setSeeThrough()
		draw(c)
	})
	return Layer{Frame: captured, Place: placeOf(c.queue.Clip).Then(toLocal)}
}

// Recycle gives a layer's image back before the frame ends, for the next Capture to use.
func (c *Canvas) Recycle(l Layer) { c.recycle(l.Frame) }

func (c *Canvas) recycle(layer *Frame) {
	for _, o := range c.device.offscreens {
		if &o.frame == layer {
			o.busy = false
		}
	}
}

// placeOf maps a layer to the pixels that it was captured from.
func placeOf(area image.Rectangle) geom.Affine {
	return geom.Affine{A: 1, D: -1, TX: float64(area.Min.X), TY: float64(area.Max.Y)}
}

func (c *Canvas) captureArea(area image.Rectangle, draw func(*Canvas)) *Frame {
	c.device.pushBackdrop(backdrop{image: c.device.target, clip: c.queue.Clip, origin: area.Min, seeThrough: c.device.seeThrough})
	defer c.device.popBackdrop()
	return c.drawLayer(area.Size(), c.toLayer(area), draw)
}

// toLayer maps the current coordinates to the pixels of a layer that covers an area of the target.
func (c *Canvas) toLayer(area image.Rectangle) geom.Affine {
	return c.queue.Transform.Then(geom.Translate(geom.V(float64(-area.Min.X), float64(-area.Min.Y))))
}

func (c *Canvas) drawLayer(size image.Point, toPixels geom.Affine, draw func(*Canvas)) *Frame {
	o := c.device.offscreen(size)
	o.frame.set(o.texture, FrameSpec{Rect: image.Rectangle{Max: size}})
	c.drawOn(o.texture.gpu, size, toPixels, func(c *Canvas) {
		// All of it, since a game's shader may look past the frame.
		if !c.device.headless {
			c.device.target.Clear()
		}
		c.device.countCommand()
		draw(c)
	})
	return &o.frame
}

// showLayer puts a layer back on the pixels that it was captured from, and recycles it.
func (c *Canvas) showLayer(layer *Frame, area image.Rectangle, tint [4]float32, style Style) {
	outer := c.queue.State
	c.queue.Transform, c.queue.Tint = placeOf(area), tint
	c.DrawFrame(layer, geom.Identity(), style)
	c.queue.State = outer
	c.recycle(layer)
}

// DrawInto runs draw on t, over what it holds, in design units from its bottom left. Whatever would
// show t itself is left out.
func (c *Canvas) DrawInto(t *Texture, draw func(*Canvas)) {
	if c.device.headless {
		return
	}
	if c.device.target == nil {
		c.queue.Reset() // between frames, the queue has to be started
	}
	c.device.track(t)
	c.queue.Break(batch.BreakTarget) // what is queued may read the room that the texture is about to leave
	target := t.bindAsTarget()
	t.watchers.edited()
	origin := t.origin()
	toPixels := geom.Affine{A: t.Scale(), D: -t.Scale(), TX: float64(origin.X), TY: float64(origin.Y + t.Size().Y)}
	c.device.pushBackdrop(backdrop{})
	defer c.device.popBackdrop()
	c.drawOn(target, t.Size(), toPixels, draw)
}

func (c *Canvas) drawOn(target *ebiten.Image, size image.Point, toPixels geom.Affine, draw func(*Canvas)) {
	d := &c.device
	outerState, outerTarget, wasSeeThrough, saves := c.queue.State, d.target, d.seeThrough, len(d.saved)
	folded, blendBreaks := c.queue.Folded, c.queue.BlendBreaks
	defer func() { // even if draw panics
		d.retarget(outerTarget)
		c.queue.Folded, c.queue.BlendBreaks = folded, blendBreaks
		c.queue.State, d.seeThrough, d.saved = outerState, wasSeeThrough, d.saved[:min(saves, len(d.saved))]
	}()
	d.retarget(target)
	d.seeThrough, c.queue.Folded = false, 0
	c.queue.State = batch.State{Transform: toPixels, Tint: batch.White, Clip: image.Rectangle{Max: size}.Add(target.Bounds().Min)}
	draw(c)
}

func (d *device) offscreen(size image.Point) *offscreen {
	roundUp := func(n int) int { return max(n+layerGrain-1, layerGrain) / layerGrain * layerGrain }
	size = image.Pt(roundUp(size.X), roundUp(size.Y))
	i := slices.IndexFunc(d.offscreens, func(o *offscreen) bool { return !o.busy && o.texture.Size() == size })
	if i < 0 {
		// An image on Ebitengine's atlas would be moved off it each time it is drawn on.
		img := ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
		texture := NewTextureFrom(TextureSource{Name: "offscreen layer", Image: img})
		texture.lent, texture.pooled = false, true
		texture.SetSampling(SamplingLinear)
		i, d.offscreens = len(d.offscreens), append(d.offscreens, &offscreen{texture: texture})
	}
	o := d.offscreens[i]
	o.busy, o.idle = true, 0
	return o
}

// ageOffscreens frees the images that have been unused for more than maxIdle frames.
func (d *device) ageOffscreens(maxIdle int) {
	d.offscreens = slices.DeleteFunc(d.offscreens, func(o *offscreen) bool {
		o.busy = false
		o.idle++
		if o.idle <= maxIdle {
			return false
		}
		o.texture.unload(false)
		return true
	})
}

package render

import (
	"image"
	"image/color"
	"math"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/batch"
)

// Canvas is what a node paints on. It arrives set to the node's own coordinates, colour, opacity and clip,
// and is valid only until the call it was passed to returns.
type Canvas struct {
	queue  batch.Queue
	device device
	slots  [64]batch.Slot
	cutter cutter
	tiling *Effect
	alpha  TargetAlpha // of the frame's target

	lifting liftState
	lifted  []lifted // a stack, with a stretch for each group that is being drawn
}

// Save remembers the transform, tint and clip until the matching Restore.
func (c *Canvas) Save() { c.device.saved = append(c.device.saved, c.queue.State) }

// Restore goes back to the state of the last Save. It panics if there is none.
func (c *Canvas) Restore() {
	saved := c.device.saved
	if len(saved) == 0 {
		panic("render: Restore without Save")
	}
	state := saved[len(saved)-1]
	c.device.saved = saved[:len(saved)-1]
	c.setClip(state.Clip)
	c.queue.State = state
}

// Concat applies m to what is drawn next, before the transform already in force.
func (c *Canvas) Concat(m geom.Affine) { c.queue.Transform = m.Then(c.queue.Transform) }

// Transform returns the mapping from the current coordinates to the target's pixels, whose y points down.
func (c *Canvas) Transform() geom.Affine { return c.queue.Transform }

// PixelScale returns how many pixels one unit covers, along the axis where it covers more.
func (c *Canvas) PixelScale() float64 {
	m := &c.queue.Transform
	return math.Sqrt(max(m.A*m.A+m.B*m.B, m.C*m.C+m.D*m.D))
}

// VisibleRect returns a rectangle, in the current coordinates, outside which nothing shows.
func (c *Canvas) VisibleRect() geom.Rect {
	toLocal, _ := c.queue.Transform.Invert()
	clip := c.queue.Clip
	return toLocal.ApplyRect(geom.R(float64(clip.Min.X), float64(clip.Min.Y), float64(clip.Dx()), float64(clip.Dy())))
}

// Tint multiplies the colour and opacity of what is drawn next.
func (c *Canvas) Tint(tint Color) {
	if alpha := tint[3]; alpha > 0 {
		tint = Color{tint[0] / alpha, tint[1] / alpha, tint[2] / alpha, alpha}
	}
	c.queue.Tint = batch.Multiply(c.queue.Tint, tint)
}

// ClipRect narrows drawing to the upright box of whole pixels around r. Call it between Save and Restore.
func (c *Canvas) ClipRect(r geom.Rect) {
	c.setClip(c.queue.Clip.Intersect(pixelsOf(c.queue.Transform.ApplyRect(r))))
}

func pixelsOf(box geom.Rect) image.Rectangle {
	pixel := func(v float64) int { return int(batch.Snap(max(min(v, 1<<30), -1<<30))) }
	return image.Rect(pixel(box.X), pixel(box.Y), pixel(box.X+box.W), pixel(box.Y+box.H))
}

func (c *Canvas) isPixelArt(f *Frame) bool { return c.device.isNearest(f.texture.Sampling()) }

// snap moves p to the nearest corner of a pixel if f is pixel art and is drawn upright. The queue does so for quads by itself.
func (c *Canvas) snap(f *Frame, p geom.Vec2) geom.Vec2 {
	m := c.queue.Transform
	if !c.isPixelArt(f) || !isUpright(m) {
		return p
	}
	toLocal, ok := m.Invert()
	if !ok {
		return p
	}
	pixel := m.Apply(p)
	return toLocal.Apply(geom.V(batch.Snap(pixel.X), batch.Snap(pixel.Y)))
}

// alignTexels shifts the canvas so that the texels of f start on a pixel, if it is pixel art and is drawn upright.
func (c *Canvas) alignTexels(f *Frame) {
	corner := f.bounds.Min()
	if snapped := c.snap(f, corner); snapped != corner {
		c.Concat(geom.Translate(snapped.Sub(corner)))
	}
}

func (c *Canvas) setClip(clip image.Rectangle) {
	if clip != c.queue.Clip {
		c.queue.Break(batch.BreakTarget)
		c.queue.Clip = clip
	}
}

// Animate says that this drawing changes by itself, so the next frame must be drawn even if no node changes.
func (c *Canvas) Animate() { c.device.changes.report(animated) }

// Upload puts a texture on the GPU ahead of its first use.
func (c *Canvas) Upload(t *Texture) { c.device.track(t).texture.bindShared(&c.device.pages) }

// FillRect draws a rectangle of one colour.
func (c *Canvas) FillRect(r geom.Rect, fill color.Color) {
	quad := [1]Quad{{Transform: geom.Affine{A: r.W, D: r.H, TX: r.X, TY: r.Y}, Color: ColorOf(fill)}}
	c.DrawQuads(quad[:], Style{})
}

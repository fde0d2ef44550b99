package render

import (
	"image"
	"math"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/batch"
)

// PixelPerfect reports whether nodes are put on whole pixels, as in an App that sets PixelPerfect.
// A painter should then draw no soft edges.
func (c *Canvas) PixelPerfect() bool { return c.queue.OnGrid }

// Unround takes back what putting the node on whole pixels has moved the canvas by. It is for what a node leaves behind
// in the world, such as particles, which would otherwise tremble as it moves.
func (c *Canvas) Unround() {
	c.queue.Transform.TX -= c.queue.Rounding.X
	c.queue.Transform.TY -= c.queue.Rounding.Y
}

// Enlarge runs draw on a layer that has one pixel to each unit of area, and then stretches that over the area without
// smoothing it. The canvas must be upright. Blends and [Canvas.FilterTarget] still see what lies behind.
func (c *Canvas) Enlarge(area geom.Rect, draw func(*Canvas)) {
	size, covered := image.Pt(int(math.Ceil(area.W)), int(math.Ceil(area.H))), pixelsOf(c.queue.Transform.ApplyRect(area))
	if area.Empty() || covered.Empty() {
		return
	}
	d := &c.device
	d.pushBackdrop(backdrop{image: d.target, clip: image.Rectangle{Max: size}, seeThrough: d.seeThrough, enlarged: covered})
	defer d.popBackdrop()
	toPixels := geom.Affine{A: 1, D: -1, TX: -area.X, TY: float64(size.Y) + area.Y}
	layer := c.drawLayer(size, toPixels, func(c *Canvas) {
		if c.alpha != AlphaKept {
			d.setSeeThrough()
		}
		draw(c)
	})
	// Smoothing is the lesser evil where pixels would be left out.
	if covered.Dx() >= size.X && covered.Dy() >= size.Y {
		layer.texture.sampling = SamplingNearest
	}
	c.DrawFrame(layer, geom.Translate(area.Min()), Style{})
	c.queue.Break(batch.BreakTarget)
	layer.texture.sampling = SamplingLinear
	c.recycle(layer)
}

// reachingRect is VisibleRect, with room for what rounding may bring into view.
func (c *Canvas) reachingRect() geom.Rect {
	if c.queue.OnGrid {
		return c.VisibleRect().Inset(-batch.GridSlack / c.PixelScale())
	}
	return c.VisibleRect()
}

// drawBelowOnGrid is drawBelow for a pixel grid, which that is spared.
func (l *itemList) drawBelowOnGrid(c *Canvas, s *batch.Slot) (shown bool) {
	q := &c.queue
	outer, inherited, rounding := q.Transform, q.Tint, q.Rounding
	q.EnterOnGrid(s, l.pivot)
	shown = l.dirty || l.mayShow(c)
	if shown {
		q.Tint = l.tintUnder(inherited)
		l.markDrawn(q.Frames)
		order, count := l.drawOrder(c)
		wasWalking := l.walking
		l.walking = true
		l.draw(c, order, 0, count)
		l.walking = wasWalking
	}
	q.Transform, q.Tint, q.Rounding = outer, inherited, rounding
	return shown
}

func (l *itemList) mayShow(c *Canvas) bool {
	box, bounded := l.measure(true)
	return !bounded || c.shows(c.queue.Transform.ApplyRect(box))
}

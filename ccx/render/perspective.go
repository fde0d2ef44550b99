package render

import (
	"image"
	"math"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/batch"
)

const (
	// perspectiveCells is how finely a picture is cut each way. Textures are mapped without perspective, which small cells hide.
	perspectiveCells = 16
	// eyeDistance is in units of the picture's furthest reach from its pivot.
	eyeDistance = 3.5
)

// DrawInPerspective captures what draw draws, and shows it turned out of the screen about a pivot. x degrees take its
// right side away from the eye, and y degrees its top. bounds, unless it is empty, promises that the drawing stays within it.
func (c *Canvas) DrawInPerspective(pivot geom.Vec2, x, y float64, bounds geom.Rect, draw func(*Canvas)) {
	toPixels, clip := c.queue.Transform, c.queue.Clip
	toLocal, ok := toPixels.Invert()
	area := clip
	if bounds.Empty() {
		bounds = c.VisibleRect()
	} else {
		// Turning brings into view what lay outside it. The margin is clear, which softens the edges.
		area = pixelsOf(toPixels.ApplyRect(bounds).Inset(-2)).Intersect(clip.Inset(-max(clip.Dx(), clip.Dy(), widestMargin) / 2))
	}
	if !ok || clip.Empty() || area.Empty() {
		return
	}
	picture, tint := c.captureAlone(area, draw), c.queue.Tint
	project := perspectiveOf(pivot, x, y, bounds)
	k := &c.cutter
	k.vertices, k.indices = k.vertices[:0], k.indices[:0]
	const side = perspectiveCells + 1
	for i := range uint32(side * side) {
		texel := geom.V(float64(i%side)*float64(area.Dx()), float64(i/side)*float64(area.Dy())).Mul(1.0 / perspectiveCells)
		p := project.apply(toLocal.Apply(texel.Add(geom.V(float64(area.Min.X), float64(area.Min.Y)))))
		k.vertices = append(k.vertices, Vertex{X: float32(p.X), Y: float32(p.Y), U: float32(texel.X), V: float32(texel.Y), Color: Color(batch.White)})
		if i%side > 0 && i/side > 0 {
			k.indices = append(k.indices, i, i-1, i-side, i-1, i-side-1, i-side)
		}
	}
	c.queue.Tint = batch.White
	c.DrawTriangles(picture, k.vertices, k.indices, Style{})
	c.queue.Tint = tint
	c.recycle(picture)
}

// captureAlone is captureArea, tint included, for a picture that will be shown elsewhere, and so has no backdrop.
func (c *Canvas) captureAlone(area image.Rectangle, draw func(*Canvas)) *Frame {
	tint := c.queue.Tint
	c.device.pushBackdrop(backdrop{})
	defer c.device.popBackdrop()
	return c.drawLayer(area.Size(), c.toLayer(area), func(c *Canvas) {
		c.queue.Tint = tint
		c.device.setSeeThrough()
		draw(c)
	})
}

type perspective struct {
	pivot                       geom.Vec2
	sinX, cosX, sinY, cosY, eye float64
}

func perspectiveOf(pivot geom.Vec2, x, y float64, bounds geom.Rect) perspective {
	p := perspective{pivot: pivot}
	p.sinX, p.cosX = math.Sincos(x * math.Pi / 180)
	p.sinY, p.cosY = math.Sincos(y * math.Pi / 180)
	for _, corner := range cornersOf(bounds) {
		p.eye = max(p.eye, eyeDistance*corner.Distance(pivot))
	}
	return p
}

func (p *perspective) apply(at geom.Vec2) geom.Vec2 {
	at = at.Sub(p.pivot)
	across, depth := at.X*p.cosX, at.X*p.sinX
	up := at.Y*p.cosY - depth*p.sinY
	depth = at.Y*p.sinY + depth*p.cosY
	// The clear margin of a tiny picture may reach as far as the eye.
	return p.pivot.Add(geom.V(across, up).Mul(p.eye / max(p.eye+depth, p.eye/2)))
}

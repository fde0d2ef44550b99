package scene

import (
	"cmp"
	"fmt"
	"math"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/internal/numeric"
)

// mostCopies bounds the work of a repeating picture that is seen from very far away.
const mostCopies = 256

// Parallax is a layer that scrolls at its own rate, and so seems further or nearer than the world around it.
// Its children are where their positions say while the bottom left of the view is at the world's (0, 0).
// It answers to each camera that shows it or, without one, to the movement of its parent.
// The zero value is ready to use and does not scroll at all.
type Parallax struct {
	Node
	isParallax bool
	ratio      geom.Vec2
	period     geom.Size
}

// NewParallax returns a layer that scrolls at that ratio: see [Parallax.SetRatio].
func NewParallax(ratio geom.Vec2) *Parallax {
	p := new(Parallax)
	p.AsNode()
	p.SetRatio(ratio)
	return p
}

// AsNode returns the embedded Node.
func (p *Parallax) AsNode() *Node {
	if !p.isParallax {
		p.isParallax = true
		p.AddView(View{Show: p.show, Undo: p.undo})
	}
	return &p.Node
}

// Ratio returns the rate of scrolling along each axis.
func (p *Parallax) Ratio() geom.Vec2 { return p.ratio }

// SetRatio sets the rate of scrolling: 1 moves with the world, 0 stays on the screen, and 0.5 is half as fast. It panics unless finite.
func (p *Parallax) SetRatio(ratio geom.Vec2) {
	p.checkPoint("ratio", ratio)
	p.ratio = ratio
	p.Redraw()
}

// Repeat returns the distances at which the layer repeats.
func (p *Parallax) Repeat() geom.Size { return p.period }

// SetRepeat draws the layer again every period.W across and every period.H up, without end; zero leaves an axis alone.
// It panics on a period that is negative or not finite.
func (p *Parallax) SetRepeat(period geom.Size) {
	if !numeric.AreNonNegative(period.W, period.H) {
		panic(fmt.Sprintf("scene: %s cannot repeat every %v; each side must be finite and not negative", p.describe(), period))
	}
	p.period = period
	p.Redraw()
}

// shift is how far the layer is drawn from where it is, in its own coordinates.
func (p *Parallax) shift() geom.Vec2 {
	toWorld, scrolled := p.scroll()
	toWorld.TX, toWorld.TY = 0, 0
	toLayer, _ := toWorld.Invert()
	return toLayer.Apply(geom.V(scrolled.X*(1-p.ratio.X), scrolled.Y*(1-p.ratio.Y)))
}

// scroll returns the transform to the node that scrolls, and how far the view has travelled over that node.
func (p *Parallax) scroll() (toWorld geom.Affine, scrolled geom.Vec2) {
	own, toScene := p.DrawnToParent(), geom.Identity()
	for above := p.Parent(); above != nil; above = above.Parent() {
		if view, ok := above.CameraView(); ok {
			center, size := view.Sight()
			return own.Then(toScene), center.Sub(geom.V(size.W/2, size.H/2))
		}
		toScene = toScene.Then(above.DrawnToParent())
	}
	if p.stage != nil && p.stage.options.Renderer.PixelPerfect { // rounding twice, at different moments, would make it tremble
		flip := geom.Scale(1, -1)
		_, toPixels := gridWalk(nil, flip).ToPixels(p.Parent())
		toScene = toPixels.Then(flip)
	}
	if toParent, ok := toScene.Invert(); ok && p.stage != nil {
		middle := p.stage.VisibleRect().Center()
		scrolled = toParent.Apply(middle).Sub(middle)
	}
	return own, scrolled
}

// ViewCenter returns the point of a node, in its own coordinates, that is in the middle of the view: that of the camera
// which is drawing it, or else of the screen. It is for drawing that scrolls at a rate of its own, since the middle of
// [render.Canvas.VisibleRect] moves with every clip. It reports false for a node that has no stage or is scaled to nothing.
func ViewCenter(node Noder) (geom.Vec2, bool) {
	n := node.AsNode()
	if n.stage == nil {
		return geom.Vec2{}, false
	}
	center, ok := n.stage.VisibleRect().Center(), true
	if parent := n.Parent(); parent != nil {
		center, ok = parent.viewCenterForChildren()
	}
	toNode, invertible := n.DrawnToParent().Invert()
	return toNode.Apply(center), ok && invertible
}

// viewCenterForChildren is ViewCenter after the node's own views.
func (n *Node) viewCenterForChildren() (geom.Vec2, bool) {
	if view, ok := n.CameraView(); ok {
		center, _ := view.Sight()
		return center, true
	}
	center, ok := ViewCenter(n)
	if n.hasViews() {
		undo, _ := cmp.Or(n.extra.viewInUse, n.extra.views[0]).value.Undo(center)
		center = undo.Apply(center)
	}
	return center, ok
}

// copyBounds is a box around one copy of the layer. What cannot be measured is taken to fill one period.
func (p *Parallax) copyBounds() (box geom.Rect, measured bool) {
	if box, bounded := p.asItem().ContentBounds(); bounded && p.NumChildren() > 0 {
		return box.Union(p.contentRect()), true
	}
	return geom.Rect{W: p.period.W, H: p.period.H}, false
}

// copiesIn returns the first and last of the copies of a span, one every period, that reach into another span.
func copiesIn(period, from, length, seenFrom, seenLength float64) (first, last float64) {
	if period == 0 {
		return 0, 0
	}
	first, last = math.Ceil((seenFrom-from-length)/period), math.Floor((seenFrom+seenLength-from)/period)
	if excess := math.Ceil((last - first - mostCopies) / 2); excess > 0 {
		return first + excess, last - excess
	}
	return first, last
}

func (p *Parallax) show(c *render.Canvas, contents func(*render.Canvas)) {
	c.Concat(geom.Translate(p.shift()))
	box, measured := p.copyBounds()
	if !measured {
		box = box.Inset(-max(box.W, box.H)) // it may hang over its edges
	}
	seen := c.VisibleRect()
	left, right := copiesIn(p.period.W, box.X, box.W, seen.X, seen.W)
	bottom, top := copiesIn(p.period.H, box.Y, box.H, seen.Y, seen.H)
	for row := 0.0; row <= min(top-bottom, mostCopies); row++ {
		for column := 0.0; column <= min(right-left, mostCopies); column++ {
			c.Save()
			c.Concat(geom.Translate(geom.V((left+column)*p.period.W, (bottom+row)*p.period.H)))
			contents(c)
			c.Restore()
		}
	}
}

// undo gives a point to the copy that starts last before it, which is the one in front.
func (p *Parallax) undo(at geom.Vec2) (geom.Affine, bool) {
	shift := p.shift()
	box, _ := p.copyBounds()
	if w := p.period.W; w > 0 {
		shift.X += w * math.Floor((at.X-shift.X-box.X)/w)
	}
	if h := p.period.H; h > 0 {
		shift.Y += h * math.Floor((at.Y-shift.Y-box.Y)/h)
	}
	return geom.Translate(shift.Mul(-1)), true
}

package scene

import (
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
)

// Clip is a node whose descendants show, and take touches, only within its content rectangle.
// It needs no offscreen image unless it is turned or skewed on screen. The zero value is ready to use.
type Clip struct {
	Node
	isClip bool
}

// NewClip returns a clip of that size. It panics on a size that is not finite and above 0.
func NewClip(size geom.Size) *Clip {
	c := new(Clip)
	c.AsNode().checkSize(size)
	c.SetContentSize(size)
	return c
}

// AsNode returns the embedded Node.
func (c *Clip) AsNode() *Node {
	if !c.isClip {
		c.isClip = true
		c.AddWrapper(func(canvas *render.Canvas, contents func(*render.Canvas)) { canvas.Clip(c.contentRect(), contents) })
		c.AddHitClip(contentArea{&c.Node})
	}
	return &c.Node
}

// contentArea is a node's content rectangle, whatever its size.
type contentArea struct{ node *Node }

func (a contentArea) Bounds() geom.Rect         { return a.node.contentRect() }
func (a contentArea) Contains(p geom.Vec2) bool { return a.Bounds().Contains(p) }

// Mask is a node whose descendants show only as far as another node, its stencil, is opaque: Cocos's ClippingNode.
// Masks nest, and edges are as soft as the stencil's. Touches pass where the stencil or its descendants can be touched.
// The zero value is ready to use, and has no stencil.
type Mask struct {
	Node
	isMask   bool
	stencil  Noder
	inverted bool
}

// NewMask returns a mask with that stencil: see [Mask.SetStencil].
func NewMask(stencil Noder) *Mask {
	m := new(Mask)
	m.SetStencil(stencil)
	return m
}

// AsNode returns the embedded Node.
func (m *Mask) AsNode() *Node {
	if !m.isMask {
		m.isMask = true
		m.AddWrapper(m.wrap)
		m.AddHitClip(maskArea{m})
	}
	return &m.Node
}

// Stencil returns the stencil, or nil.
func (m *Mask) Stencil() Noder {
	if m.stencil == nil || m.stencil.AsNode().Parent() != &m.Node {
		return nil
	}
	return m.stencil
}

// SetStencil removes the stencil and takes another, which becomes a hidden child, and so runs its actions.
// Nil is a stencil that covers nothing. It panics if the stencil has a parent.
func (m *Mask) SetStencil(stencil Noder) {
	if old := m.Stencil(); old != nil {
		if stencil != nil && old.AsNode() == stencil.AsNode() {
			return
		}
		old.AsNode().RemoveFromParent()
		old.AsNode().SetVisible(true)
	}
	n := m.AsNode()
	m.stencil = stencil
	if stencil != nil {
		n.AddChild(stencil)
		stencil.AsNode().SetVisible(false)
	}
}

// Inverted reports whether the descendants show where the stencil is transparent instead.
func (m *Mask) Inverted() bool { return m.inverted }

// SetInverted sets whether the descendants show where the stencil is transparent instead.
func (m *Mask) SetInverted(inverted bool) { m.inverted = inverted; m.Redraw() }

func (m *Mask) wrap(c *render.Canvas, contents func(*render.Canvas)) {
	if m.Stencil() == nil {
		if m.inverted {
			contents(c)
		}
		return
	}
	stencil := m.stencil.AsNode()
	// Smaller layers are cheaper. But what cannot be measured may lay itself out by the clip, as a map's parallax does.
	if _, bounded := m.DrawnBounds(); bounded && !m.hasViews() && !m.inverted {
		if box, bounded := stencil.DrawnBounds(); bounded && !stencil.peek().isWrapped() {
			c.ClipRect(stencil.DrawnToParent().ApplyRect(box).Inset(-2 / c.PixelScale()))
		}
	}
	c.Mask(stencil.Visit, m.inverted, contents)
}

// maskArea is where a mask lets touches through.
type maskArea struct{ mask *Mask }

func (a maskArea) Bounds() geom.Rect { return geom.Rect{}.Inset(-1e30) }

func (a maskArea) Contains(p geom.Vec2) bool {
	stencil := a.mask.Stencil()
	return (stencil != nil && stencil.AsNode().treeCovers(p)) != a.mask.inverted
}

// treeCovers reports whether a point of the parent is on the node, hidden or not, or on a visible descendant.
func (n *Node) treeCovers(p geom.Vec2) bool {
	toNode, ok := n.NodeToParent().Invert()
	p = toNode.Apply(p)
	if !ok || n.clipsAway(p) {
		return false
	}
	return n.covers(p) || !n.eachChild(func(child *Node) bool { return !child.Visible() || !child.treeCovers(p) })
}

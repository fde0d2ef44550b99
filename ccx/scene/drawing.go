package scene

import (
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/internal/numeric/trig"
)

// drawing is a Node as the source of its render.Item. As a type of its own, it adds no methods to a game's nodes.
type drawing Node

// asItem returns the node's item, ready to be put in a tree or drawn.
func (n *Node) asItem() *render.Item {
	n.item.SetSource((*drawing)(n.ready()))
	return &n.item
}

func nodeOf(item *render.Item) *Node { return (*Node)(item.Source().(*drawing)) }

func (d *drawing) Pivot() geom.Vec2 { return (*Node)(d).anchorPoint() }

func (d *drawing) Place() geom.Affine {
	n := (*Node)(d)
	m, at := n.axes(trig.SinCos), n.pivot()
	m.TX, m.TY = at.X, at.Y
	return m
}

func (d *drawing) ChildTint() render.Tint { return (*Node)(d).childTint() }

func (d *drawing) Look() render.Look {
	n := (*Node)(d)
	look := render.Look{
		Frame: n.frame, Size: n.size, Solid: n.is(solid), FlipX: n.is(flippedX), FlipY: n.is(flippedY),
		Style: render.Style{Blend: n.blend}, Tint: n.tint(),
		BlocksColor: n.is(keepsColor), BlocksOpacity: n.is(keepsOpacity), Hidden: n.is(hidden), Findable: n.is(touchable),
	}
	if x := n.extra; x != nil {
		x.measurePainters()
		look.Style.Effect, look.Custom, look.Resources = x.effect, x.paints() || x.isWrapped(), x.held
		_, look.Groups = n.CameraView()
		if x.paintsOnlyText() && n.frame == nil && !n.is(solid) {
			look.Text, look.Style.Blend = x.added.text, x.added.blend
		}
	}
	return look
}

func (d *drawing) Bounds() (geom.Rect, bool) {
	if d.extra != nil && d.extra.isWrapped() {
		return geom.Rect{}, false
	}
	return (*Node)(d).ownBounds()
}

// DrawCustom goes from the outside in: the game's wrapper, added wrappers, filters, views, and then the contents.
func (d *drawing) DrawCustom(c *render.Canvas) {
	if x := d.extra; x.wrapper.wrap != nil {
		x.wrapper.draw(c)
	} else {
		(*Node)(d).drawAddedWrappers(c)
	}
}

func (x *extra) isWrapped() bool {
	return x.wrapper.wrap != nil || len(x.wrappers) > 0 || len(x.filters) > 0 || len(x.views) > 0
}

// ownBounds is a box around the content, what is painted and the hit area.
func (n *Node) ownBounds() (box geom.Rect, bounded bool) {
	box = geom.Identity().ApplyRect(n.contentRect()) // a negative size becomes positive
	x := n.extra
	if x == nil {
		return box, true
	}
	if x.drawHook != nil || x.painter != nil && x.paintBounds == nil || x.added.anywhere {
		return box, false
	}
	if x.painter != nil {
		box = box.Union(*x.paintBounds)
	}
	if area := x.chosenHitArea(); area != nil {
		box = box.Union(area.Bounds())
	}
	return box.Union(x.added.box), true
}

// DrawnBounds returns a box, in the node's coordinates, around all that it and its descendants draw, before its own
// wrappers, filters and views. It reports false if that cannot be told, as with a Draw method or over 256 children.
func (n *Node) DrawnBounds() (box geom.Rect, bounded bool) {
	own, bounded := n.ownBounds()
	if !bounded {
		return geom.Rect{}, false
	}
	box, bounded = n.asItem().ContentBounds()
	return box.Union(own), bounded
}

// Visit draws the node and its descendants as if c were set to its parent's coordinates. It does so even if the node
// itself is hidden, so a hidden child can serve as a mask or a model and still run its actions.
func (n *Node) Visit(c *render.Canvas) { n.asItem().Draw(c) }

// DrawnToParent is [Node.NodeToParent] as it is drawn: during a frame, with interpolation, it may lie between two ticks.
func (n *Node) DrawnToParent() geom.Affine {
	if m, ok := n.item.Interpolated(); ok {
		return m
	}
	return n.NodeToParent()
}

package scene

import (
	"math"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/numeric/trig"
)

// Position returns where the anchor is, in the parent's coordinates.
func (n *Node) Position() geom.Vec2 { return n.position }

// SetPosition moves the node.
func (n *Node) SetPosition(p geom.Vec2) {
	if p != n.position {
		n.position = p
		n.item.Move(n.pivot())
	}
}

// PositionX returns the x of the position.
func (n *Node) PositionX() float64 { return n.position.X }

// SetPositionX moves the node sideways, and keeps its y.
func (n *Node) SetPositionX(x float64) { n.SetPosition(geom.V(x, n.position.Y)) }

// PositionY returns the y of the position.
func (n *Node) PositionY() float64 { return n.position.Y }

// SetPositionY moves the node up or down, and keeps its x.
func (n *Node) SetPositionY(y float64) { n.SetPosition(geom.V(n.position.X, y)) }

// Teleport is SetPosition for a jump: with interpolation on, the node is not drawn on the way,
// and its physics body pushes nothing.
func (n *Node) Teleport(p geom.Vec2) {
	n.teleports++
	n.SetPosition(p)
	n.item.Jump()
}

// Teleports counts the calls of [Node.Teleport], so that whatever follows the node can tell a jump from a move.
func (n *Node) Teleports() uint32 { return n.teleports }

// Rotation returns the degrees clockwise.
func (n *Node) Rotation() float64 { return n.rotationX }

// SetRotation turns the node about its anchor, in degrees clockwise.
func (n *Node) SetRotation(degrees float64) {
	if degrees == n.rotationX && degrees == n.rotationY {
		return
	}
	n.rotationX, n.rotationY = degrees, degrees
	if n.is(skewed) {
		n.item.Refresh()
		return
	}
	sin, cos := trig.SinCos(degrees)
	n.item.Turn(cos*n.scaleX, -sin*n.scaleX, sin*n.scaleY, cos*n.scaleY)
}

// RotationXY returns the two angles of [Node.SetRotationXY].
func (n *Node) RotationXY() (x, y float64) { return n.rotationX, n.rotationY }

// SetRotationXY turns the axes apart, as Cocos's rotation skew does: x tilts upright lines and y level ones.
func (n *Node) SetRotationXY(x, y float64) {
	if x == y {
		n.SetRotation(x)
	} else if x != n.rotationX || y != n.rotationY {
		n.rotationX, n.rotationY = x, y
		n.item.Refresh()
	}
}

// Scale returns the scale along each axis, as SetScale or SetScaleXY set it.
func (n *Node) Scale() (x, y float64) { return n.ready().scaleX, n.scaleY }

// SetScale scales the node about its anchor.
func (n *Node) SetScale(scale float64) { n.SetScaleXY(scale, scale) }

// SetScaleXY scales each axis. A negative scale mirrors the node and its children.
func (n *Node) SetScaleXY(x, y float64) {
	if x == n.ready().scaleX && y == n.scaleY {
		return
	}
	n.scaleX, n.scaleY = x, y
	if n.rotationX != n.rotationY || n.is(skewed) {
		n.item.Refresh()
		return
	}
	sin, cos := trig.SinCos(n.rotationX)
	n.item.Turn(cos*n.scaleX, -sin*n.scaleX, sin*n.scaleY, cos*n.scaleY)
}

// Skew returns the shear in degrees.
func (n *Node) Skew() (x, y float64) { return n.peek().skewX, n.peek().skewY }

// SetSkew shears the node: x leans its top to the right and y lifts its right side, in degrees.
func (n *Node) SetSkew(x, y float64) {
	if oldX, oldY := n.Skew(); x != oldX || y != oldY {
		n.more().skewX, n.extra.skewY = x, y
		n.reshape()
	}
}

func (n *Node) reshape() {
	x := n.extra
	n.set(skewed, x.skewX != 0 || x.skewY != 0 || x.orbit.mirror() != geom.Identity())
	n.item.Refresh()
}

// Anchor returns the point that the node is placed by and turns about, as fractions of its content size.
func (n *Node) Anchor() geom.Vec2 { return n.anchor }

// SetAnchor sets that point: (0, 0) is the bottom left corner and (1, 1) the top right.
func (n *Node) SetAnchor(anchor geom.Vec2) {
	n.state |= anchorChosen
	if anchor != n.anchor {
		n.anchor = anchor
		n.item.Refresh()
	}
}

// IgnoreAnchorForPosition reports whether the node is placed by its bottom left corner.
func (n *Node) IgnoreAnchorForPosition() bool { return n.is(ignoresAnchor) }

// SetIgnoreAnchorForPosition places the node by its bottom left corner, while it still turns about its anchor, as a Cocos Layer does.
func (n *Node) SetIgnoreAnchorForPosition(ignore bool) {
	n.set(ignoresAnchor, ignore)
	n.item.Refresh()
}

// ContentSize returns the size before any transform.
func (n *Node) ContentSize() geom.Size { return n.size }

// SetContentSize sets the size. A sprite's frame is stretched to it.
func (n *Node) SetContentSize(size geom.Size) {
	if size != n.size {
		n.size = size
		n.item.Refresh()
		n.tell(func(w *watcher) func() { return w.Resize })
	}
}

func (n *Node) contentRect() geom.Rect { return geom.Rect{W: n.size.W, H: n.size.H} }

func (n *Node) anchorPoint() geom.Vec2 { return geom.V(n.anchor.X*n.size.W, n.anchor.Y*n.size.H) }

// pivot is where the anchor lands in the parent.
func (n *Node) pivot() geom.Vec2 {
	if n.is(ignoresAnchor) {
		return n.position.Add(n.anchorPoint())
	}
	return n.position
}

// axes is the transform about the anchor: skew, then scale, then rotation.
func (n *Node) axes(sinCos func(degrees float64) (sin, cos float64)) geom.Affine {
	sinX, cosX := sinCos(n.rotationX)
	sinY, cosY := sinX, cosX
	if n.rotationY != n.rotationX {
		sinY, cosY = sinCos(n.rotationY)
	}
	m := geom.Affine{A: cosY * n.scaleX, B: -sinY * n.scaleX, C: sinX * n.scaleY, D: cosX * n.scaleY}
	if n.is(skewed) {
		m = geom.Affine{A: 1, B: math.Tan(n.extra.skewY * math.Pi / 180), C: math.Tan(n.extra.skewX * math.Pi / 180), D: 1}.Then(m)
		m = n.extra.orbit.mirror().Then(m)
	}
	return m
}

// exactSinCos serves game logic, where the table's error would show in sums.
func exactSinCos(degrees float64) (sin, cos float64) {
	if quarters := degrees / 90; quarters == math.Trunc(quarters) {
		return trig.SinCos(degrees)
	}
	return math.Sincos(degrees * math.Pi / 180)
}

// NodeToParent returns the transform from the node's coordinates to its parent's.
func (n *Node) NodeToParent() geom.Affine {
	m := n.ready().axes(exactSinCos)
	origin := n.pivot().Sub(m.Apply(n.anchorPoint()))
	m.TX, m.TY = origin.X, origin.Y
	return m
}

// NodeToWorld returns the transform from the node's coordinates to the scene's. Cameras play no part in it.
func (n *Node) NodeToWorld() geom.Affine {
	m := n.NodeToParent()
	for p := n.Parent(); p != nil; p = p.Parent() {
		m = m.Then(p.NodeToParent())
	}
	return m
}

// ConvertToWorldSpace converts a point from the node's coordinates.
func (n *Node) ConvertToWorldSpace(p geom.Vec2) geom.Vec2 { return n.NodeToWorld().Apply(p) }

// ConvertToNodeSpace converts a point to the node's coordinates, which start at its bottom left corner.
// A node scaled to nothing gives (0, 0).
func (n *Node) ConvertToNodeSpace(world geom.Vec2) geom.Vec2 {
	toNode, _ := n.NodeToWorld().Invert()
	return toNode.Apply(world)
}

// ConvertToWorldSpaceAR is [Node.ConvertToWorldSpace] for a point measured from the anchor.
func (n *Node) ConvertToWorldSpaceAR(p geom.Vec2) geom.Vec2 {
	return n.ConvertToWorldSpace(p.Add(n.anchorPoint()))
}

// ConvertToNodeSpaceAR is [Node.ConvertToNodeSpace] with the result measured from the anchor.
func (n *Node) ConvertToNodeSpaceAR(world geom.Vec2) geom.Vec2 {
	return n.ConvertToNodeSpace(world).Sub(n.anchorPoint())
}

// BoundingBox returns the upright box around the content, in the parent's coordinates. Children are left out.
func (n *Node) BoundingBox() geom.Rect { return n.NodeToParent().ApplyRect(n.contentRect()) }

// WorldBoundingBox is [Node.BoundingBox] in the scene's coordinates.
func (n *Node) WorldBoundingBox() geom.Rect { return n.NodeToWorld().ApplyRect(n.contentRect()) }

package scene

import (
	"math"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/schedule"
)

// orbit is a turn out of the screen. Its half turns are a mirror in the node's transform, which touches follow,
// and the rest is drawn by a wrapper.
type orbit struct {
	angles  geom.Vec2
	wrapper schedule.Handle
	card    *Card
}

// Orbit returns the two angles of [Node.SetOrbit].
func (n *Node) Orbit() (x, y float64) {
	if o := n.peek().orbit; o != nil {
		return o.angles.X, o.angles.Y
	}
	return 0, 0
}

// SetOrbit turns the node and its descendants out of the screen, about its anchor and in perspective, as Cocos's
// OrbitCamera does. x degrees take its right side away, and y degrees its top. From behind it is seen mirrored,
// unless it is a [Card]. It is touched as if it lay flat. It panics unless the angles are finite.
func (n *Node) SetOrbit(x, y float64) {
	n.checkPoint("orbit", geom.V(x, y))
	if oldX, oldY := n.Orbit(); x == oldX && y == oldY {
		return
	}
	o := n.orbit()
	o.angles = geom.V(x, y)
	if _, rest := o.split(); rest == (geom.Vec2{}) {
		o.wrapper.Cancel()
	} else if !o.wrapper.Active() {
		o.wrapper = n.AddWrapper(n.drawOrbit)
	}
	if o.card != nil {
		o.card.showFace()
	}
	n.reshape()
}

func (n *Node) orbit() *orbit {
	if n.more().orbit == nil {
		n.extra.orbit = new(orbit)
	}
	return n.extra.orbit
}

// split returns, for each axis, -1 if the nearest half turn is an odd one and otherwise 1, and the degrees from there.
func (o *orbit) split() (side, rest geom.Vec2) {
	along := func(angle float64) (side, rest float64) {
		halves := math.Round(angle / 180)
		return 1 - 2*math.Abs(math.Mod(halves, 2)), angle - 180*halves
	}
	side.X, rest.X = along(o.angles.X)
	side.Y, rest.Y = along(o.angles.Y)
	return side, rest
}

func (o *orbit) mirror() geom.Affine {
	if o == nil || o.card != nil {
		return geom.Identity()
	}
	side, _ := o.split()
	return geom.Scale(side.X, side.Y)
}

func (n *Node) drawOrbit(c *render.Canvas, contents func(*render.Canvas)) {
	bounds, bounded := n.DrawnBounds()
	if !bounded || len(n.extra.filters) > 0 || n.hasViews() {
		bounds = geom.Rect{}
	}
	// The canvas is mirrored already, which swaps the sides.
	_, rest := n.extra.orbit.split()
	rest = n.extra.orbit.mirror().Apply(rest)
	c.DrawInPerspective(n.anchorPoint(), rest.X, rest.Y, bounds, contents)
}

// Card is a node with two faces, of which its orbit shows one, the right way round. Make one with [NewCard].
type Card struct {
	Node
	front, back Noder
}

// NewCard returns a card that lies face up, centred on its position, with the size of its front.
// The faces become its children, centred in it. It panics if one is nil or has a parent.
func NewCard(front, back Noder) *Card {
	c := &Card{front: front, back: back}
	c.outer, c.orbit().card = c, c
	c.AddChild(front, back)
	c.centreByDefault().SetContentSize(front.AsNode().BoundingBox().Size())
	for _, face := range []*Node{front.AsNode(), back.AsNode()} {
		face.SetPosition(face.position.Add(c.anchorPoint()).Sub(face.BoundingBox().Center()))
	}
	c.showFace()
	return c
}

// Front returns the face that shows at first.
func (c *Card) Front() Noder { return c.front }

// Back returns the other face.
func (c *Card) Back() Noder { return c.back }

// FaceUp reports whether the front shows. SetOrbit(180, 0) lays a card face down.
func (c *Card) FaceUp() bool {
	side, _ := c.orbit().split()
	return side.X == side.Y
}

func (c *Card) showFace() {
	c.front.AsNode().SetVisible(c.FaceUp())
	c.back.AsNode().SetVisible(!c.FaceUp())
}

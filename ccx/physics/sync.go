package physics

import (
	"fmt"
	"math"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/rigid"
)

// placement is all that decides where a node is in a world. Comparing two shows what the game has changed.
type placement struct {
	position              geom.Vec2
	rotation, scale, skew geom.Vec2 // each for the two axes
	parent                geom.Affine
}

func observe(n *scene.Node, parent geom.Affine) placement {
	return placement{n.Position(), geom.V(n.RotationXY()), geom.V(n.Scale()), geom.V(n.Skew()), parent}
}

// ancestry gives the transforms from parents to a world. It remembers the last, since siblings tend to come together.
type ancestry struct {
	top, last *scene.Node
	transform geom.Affine
	teleports uint32 // of last and the nodes above it
}

func (a *ancestry) of(n *scene.Node) geom.Affine {
	if parent := n.Parent(); parent != a.last || parent == nil {
		a.last, a.transform, a.teleports = parent, geom.Identity(), 0
		for ; parent != nil && parent != a.top; parent = parent.Parent() {
			a.transform = a.transform.Then(parent.NodeToParent())
			a.teleports += parent.Teleports()
		}
	}
	return a.transform
}

// anchorShift is from a node's position to its anchor.
func anchorShift(n *scene.Node) geom.Vec2 {
	if !n.IgnoreAnchorForPosition() {
		return geom.Vec2{}
	}
	return geom.V(n.Anchor().X*n.ContentSize().W, n.Anchor().Y*n.ContentSize().H)
}

func linear(m geom.Affine) geom.Affine { return geom.Affine{A: m.A, B: m.B, C: m.C, D: m.D} }

func mirrors(m geom.Affine) bool { return m.A*m.D < m.B*m.C }

// tiny is the least scale that a body has, since a node that grows from nothing still needs shapes.
const tiny = 1e-3

// flattens allows for rounding, which leaves a turned node of no width a little area.
func flattens(m geom.Affine) bool { return area(m) < tiny*tiny }

// area returns what m makes of a unit square.
func area(m geom.Affine) float64 { return math.Abs(m.A*m.D - m.B*m.C) }

func inRange(p geom.Vec2) bool { return math.Abs(p.X)+math.Abs(p.Y) <= rigid.Limit }

// difference sums how the turning and stretching parts of two transforms differ.
func difference(m, n geom.Affine) float64 {
	return math.Abs(m.A-n.A) + math.Abs(m.B-n.B) + math.Abs(m.C-n.C) + math.Abs(m.D-n.D)
}

// angleNear returns the solver's angle of a heading, within half a turn of another.
func angleNear(angle float64, heading geom.Vec2) float64 {
	return angle + math.Remainder(math.Atan2(heading.Y, heading.X)-angle, 2*math.Pi)
}

// current returns the core, after bringing it to where the game has put the node.
func (b *Body) current() *rigid.Body {
	switch w := b.world; {
	case b.node == nil:
	case w == nil:
		var above ancestry
		if w, _ := b.findWorld(); w != nil {
			above.top = &w.Node
		}
		b.fresh = true
		b.follow(&above)
	case b.node.Running() && (b.Kind() != Kinematic || b.fresh): // the step needs to see a kinematic body's move
		b.follow(&ancestry{top: &w.Node})
		if w.stepping && b.edited { // the joints are about to be solved
			w.carryJoined()
			w.updateLinks()
		}
	}
	return b.core
}

// follow gives the body what the game did to its node. A kinematic body makes the move during the step to come.
func (b *Body) follow(above *ancestry) {
	if b.node == above.top {
		return
	}
	was, now := b.seen, observe(b.node, above.of(b.node))
	if teleports := above.teleports + b.node.Teleports(); teleports != b.teleports {
		b.teleports, b.jumped = teleports, true
		if b.character != nil {
			b.character.core.Arrive()
		}
	}
	if now == was && !b.fresh {
		return
	}
	b.seen = now
	position, angle := now.parent.Apply(now.position.Add(anchorShift(b.node))), b.core.Angle()
	if b.goal.pending() {
		angle = b.goal.angle
	}
	turned := b.fresh || now.rotation != was.rotation || linear(now.parent) != linear(was.parent)
	if turned {
		angle = angleNear(angle, linear(now.parent).Apply(geom.V(1, 0).Rotate(now.rotation.X)))
		b.seenAngle = angle
	}
	// A body that fell off the level goes past the limit in time, through no fault of the game.
	strayed := !inRange(position) && (inRange(b.core.Position()) || !position.IsFinite())
	if strayed || math.IsNaN(angle) || !now.scale.IsFinite() || !now.skew.IsFinite() {
		panic(fmt.Sprintf("physics: %s is at %v with rotation %g, scale %v and skew %v; keep them finite, and within %g of the world's origin",
			b.describe(), position, now.rotation.X, now.scale, now.skew, rigid.Limit))
	}
	if turned || now.scale != was.scale || now.skew != was.skew {
		b.restretch(linear(b.node.NodeToParent().Then(now.parent)).Then(geom.Rotate(-toDegrees(angle))))
	}
	shifted := now.position != was.position || now.parent != was.parent
	if now.parent != was.parent && !b.fresh {
		b.noteSlide(was.parent)
	}
	switch {
	case !turned && !shifted:
	case b.Kind() == Dynamic || b.fresh || b.jumped || mirrors(now.parent) != mirrors(was.parent):
		b.moved, b.goal = b.moved || shifted, goal{}
		b.put(position, angle)
	case b.Kind() == Static:
		b.moved = b.moved || shifted
		b.shift(position, angle)
	default:
		b.goal = goal{position: position, angle: angle, isNew: true}
	}
}

func (b *Body) restretch(m geom.Affine) {
	if flattens(m) {
		m = geom.Scale(tiny, tiny)
	}
	if difference(m, b.stretch) < 1e-9 {
		return
	}
	b.noteEdit()
	zoom := 1.0
	if !flattens(b.seen.parent) {
		zoom = math.Sqrt(area(b.seen.parent))
	}
	b.stretch, b.pinFrame = m, turnAndMirror(m).Then(geom.Scale(zoom, zoom))
	if b.character != nil {
		b.character.configure()
	}
	for _, s := range b.shapes {
		for i := range s.pieces {
			p := &s.pieces[i]
			p.stretched.Transform(p.given, m)
			p.core.SetHull(p.stretched)
		}
	}
}

// lead moves the node to the body, except in what a contact listener has changed, which the next step follows.
func (b *Body) lead(above *ancestry) {
	n, core := b.node, b.core
	if b.Kind() == Static || core.Steered() || b.Kind() == Kinematic && core.Velocity() == (geom.Vec2{}) && core.Spin() == 0 || n == above.top {
		return
	}
	parent := above.of(n)
	if !core.Stepped() && parent == b.seen.parent || flattens(parent) {
		return
	}
	toParent, _ := parent.Invert()
	if n.Position() == b.seen.position {
		n.SetPosition(toParent.Apply(core.Position()).Sub(anchorShift(n)))
		b.seen.position = n.Position()
	}
	parentTurned := linear(parent) != linear(b.seen.parent)
	if geom.V(n.RotationXY()) == b.seen.rotation && (core.Angle() != b.seenAngle || parentTurned) {
		turn := toDegrees(core.Angle() - b.seenAngle)
		if upright := parent.B == 0 && parent.C == 0 && parent.A == parent.D; parentTurned || !upright {
			heading := linear(toParent).Apply(geom.V(1, 0).Rotate(toDegrees(core.Angle())))
			turn = math.Remainder(heading.Angle()-n.Rotation(), 360)
		}
		n.SetRotation(n.Rotation() + turn)
		b.seen.rotation, b.seenAngle = geom.V(n.RotationXY()), core.Angle()
	}
	b.seen.parent = parent
}

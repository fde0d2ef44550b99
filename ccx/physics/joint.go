package physics

import (
	"fmt"
	"math"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/internal/rigid"
)

// Joint is a way to tie two bodies: a pointer to a [Pin], [Weld], [Distance], [Spring], [Groove], [Motor] or [Breakable].
// Its fields are read in every step, so a game changes a joint by assigning to them.
// Anchors are in the coordinates of each body's shapes.
type Joint interface {
	// configure checks the fields, and sets those of j that it needs.
	configure(j *rigid.Joint, l *link)
}

// Join ties two bodies until the handle is cancelled or either's node is cleaned up. The joint takes hold in the first step
// that finds both in one world. To tie a body to the world, tie it to a static one. It panics if a field is out of range.
//
// When the game moves, turns or mirrors a body, the dynamic bodies that are joined to it go along at the next step,
// unless the game has moved them too.
func Join(a, b *Body, joint Joint) schedule.Handle {
	switch {
	case a == nil || b == nil || joint == nil:
		panic("physics: Join with a nil body or joint; to tie a body to the world, tie it to a static one")
	case a == b:
		panic("physics: a body cannot be joined to itself")
	}
	l := &link{joint: joint, a: a, b: b}
	joint.configure(new(rigid.Joint), l)
	a.links, b.links = append(a.links, l), append(b.links, l)
	l.handle = schedule.NewHandle(schedule.Hooks{
		Start: func() { l.running = true },
		Stop: func() {
			l.running = false
			l.release()
		},
		End: func() {
			isThis := func(other *link) bool { return other == l }
			a.links, b.links = slices.DeleteFunc(a.links, isThis), slices.DeleteFunc(b.links, isThis)
		},
	})
	return l.handle
}

// link is a joint in use.
type link struct {
	joint   Joint
	a, b    *Body
	handle  schedule.Handle
	core    rigid.Joint
	running bool

	scratch rigid.Joint // for next, since what an interface method is given would be allocated

	started  bool
	starts   [2]start // of a and b
	angle    float64  // of b to a, which a weld keeps and a pin measures its limits from
	mirrored [2]bool  // whether a and b were, when angle was last right
	reversed bool     // both have been mirrored, and with them the limits of a pin
}

// start is how a body stood when a joint first took hold.
type start struct {
	shapes geom.Affine // from the coordinates of its shapes to the world's
	toPins geom.Affine // from the world's coordinates to those of pinFrame
}

func (l *link) other(b *Body) *Body {
	if l.a == b {
		return l.b
	}
	return l.a
}

func (l *link) inForce() bool { return l.running && l.a.world != nil && l.a.world == l.b.world }

func (l *link) release() {
	if l.core.Active() {
		l.a.world.core.RemoveJoint(&l.core)
	}
}

// next returns the core as the joint's fields and the bodies' scales would now have it.
func (l *link) next() *rigid.Joint {
	l.scratch = l.core
	l.joint.configure(&l.scratch, l)
	return &l.scratch
}

func (l *link) takeHold() {
	l.started, l.angle = true, l.b.core.Angle()-l.a.core.Angle()
	l.core.A, l.core.B = l.a.core, l.b.core
	for i, b := range [2]*Body{l.a, l.b} {
		toPins, _ := b.pinFrame.Then(b.pose()).Invert()
		l.starts[i], l.mirrored[i] = start{b.stretch.Then(b.pose()), toPins}, mirrors(b.stretch)
	}
}

func (l *link) update() {
	if !l.inForce() {
		return
	}
	if !l.started {
		l.takeHold()
	}
	switch next := l.next(); {
	case next.Collide != l.core.Collide:
		l.release()
		l.joint.configure(&l.core, l)
	case *next != l.core:
		l.core = *next
		l.core.Wake()
	}
	if !l.core.Active() {
		l.a.world.core.AddJoint(&l.core)
	}
}

// pose returns the transform from the core's coordinates, in which the shapes are already stretched, to the world's.
func (b *Body) pose() geom.Affine {
	return geom.Rotate(toDegrees(b.core.Angle())).Then(geom.Translate(b.core.Position()))
}

func (l *link) shareAnchor(j *rigid.Joint, at geom.Vec2) {
	finiteVec("a joint's point", at)
	j.AnchorA, j.AnchorB = l.a.pinFrame.Apply(l.starts[0].toPins.Apply(at)), l.b.pinFrame.Apply(l.starts[1].toPins.Apply(at))
}

// setAnchors returns how far apart the anchors were at the start.
func (l *link) setAnchors(j *rigid.Joint, a, b geom.Vec2) float64 {
	j.AnchorA, j.AnchorB = l.a.stretch.Apply(finiteVec("AnchorA", a)), l.b.stretch.Apply(finiteVec("AnchorB", b))
	return l.starts[0].shapes.Apply(a).Distance(l.starts[1].shapes.Apply(b))
}

// Pin lets two bodies turn about one point, as a hinge or an axle does.
type Pin struct {
	// At is where the pin is in the world when the joint takes hold.
	At geom.Vec2
	// MinAngle and MaxAngle limit the degrees clockwise that the second body turns against the first, from how they stood
	// when the joint took hold. If both are zero there is no limit, and either may be infinite. They are mirrored with the bodies.
	MinAngle, MaxAngle float64
	// Collide lets the two bodies meet. They do only if every joint between them says so.
	Collide bool
}

func (p *Pin) configure(j *rigid.Joint, l *link) {
	j.Kind, j.Collide = rigid.Pin, p.Collide
	l.shareAnchor(j, p.At)
	if !(p.MinAngle <= p.MaxAngle) || math.IsInf(p.MinAngle, 1) || math.IsInf(p.MaxAngle, -1) {
		panic(fmt.Sprintf("physics: a pin turns from %g to %g degrees; MaxAngle must be at least MinAngle", p.MinAngle, p.MaxAngle))
	}
	j.Limited = (p.MinAngle != 0 || p.MaxAngle != 0) && !(math.IsInf(p.MinAngle, -1) && math.IsInf(p.MaxAngle, 1))
	j.Angle, j.Min, j.Max = l.angle, toRadians(p.MaxAngle), toRadians(p.MinAngle)
	if l.reversed {
		j.Min, j.Max = -j.Max, -j.Min
	}
}

// Weld holds two bodies together as they stand. They do not meet.
type Weld struct {
	// At is where the weld is in the world when the joint takes hold. Under a great load it bends there a little.
	At geom.Vec2
}

func (w *Weld) configure(j *rigid.Joint, l *link) {
	j.Kind, j.Angle = rigid.Weld, l.angle
	l.shareAnchor(j, w.At)
}

// Distance keeps two anchors from Min to Max apart: a rope, or a rod if the two are equal.
type Distance struct {
	AnchorA, AnchorB geom.Vec2
	// If both are zero, the anchors stay as far apart as when the joint took hold. Max may be infinite.
	Min, Max float64
	// Collide is as in [Pin].
	Collide bool
}

func (d *Distance) configure(j *rigid.Joint, l *link) {
	j.Kind, j.Collide, j.Min, j.Max = rigid.Distance, d.Collide, amount("Min", d.Min), limit("Max", d.Max)
	if d.Min > d.Max {
		panic(fmt.Sprintf("physics: a distance from %g to %g; Max must be at least Min", d.Min, d.Max))
	}
	if length := l.setAnchors(j, d.AnchorA, d.AnchorB); d.Max == 0 {
		j.Min, j.Max = length, length
	}
}

// Spring draws two anchors towards being RestLength apart.
type Spring struct {
	AnchorA, AnchorB geom.Vec2
	// RestLength, if zero, is how far apart the anchors were when the joint took hold.
	RestLength float64
	// Stiffness is the force for each unit of stretch: a body sags by its mass times gravity / Stiffness.
	Stiffness float64
	// Damping is the force for each unit of speed. At 2 * sqrt(Stiffness * mass) a body just fails to swing.
	Damping float64
	// Collide is as in [Pin].
	Collide bool
}

func (s *Spring) configure(j *rigid.Joint, l *link) {
	j.Kind, j.Collide, j.Min = rigid.Spring, s.Collide, amount("RestLength", s.RestLength)
	j.Stiffness, j.Damping = amount("Stiffness", s.Stiffness), amount("Damping", s.Damping)
	if length := l.setAnchors(j, s.AnchorA, s.AnchorB); s.RestLength == 0 {
		j.Min = length
	}
}

// Groove lets an anchor of the second body slide along a line on the first, and turn freely.
type Groove struct {
	// From and To are the ends of the line. They must differ.
	From, To geom.Vec2
	AnchorB  geom.Vec2
	// Collide is as in [Pin].
	Collide bool
}

func (g *Groove) configure(j *rigid.Joint, l *link) {
	if finiteVec("From", g.From) == finiteVec("To", g.To) {
		panic("physics: a groove has no length; use a Pin")
	}
	l.setAnchors(j, g.From, g.AnchorB)
	line := l.a.stretch.Apply(g.To.Sub(g.From))
	j.Kind, j.Collide, j.Axis, j.Max = rigid.Groove, g.Collide, line.Normalize(), line.Length()
}

// Motor turns the second body against the first. It holds nothing in place, so it goes with a [Pin] or a [Groove].
type Motor struct {
	// Rate is the degrees clockwise a second. Zero brakes.
	Rate float64
	// MaxTorque is the most that the motor gives to reach the rate. Zero coasts, and infinity is allowed.
	MaxTorque float64
}

func (m *Motor) configure(j *rigid.Joint, _ *link) {
	j.Kind, j.Collide = rigid.Motor, true
	j.Rate, j.MaxTorque = toRadians(finite("Rate", m.Rate)), limit("MaxTorque", m.MaxTorque)
}

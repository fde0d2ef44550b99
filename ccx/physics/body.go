package physics

import (
	"iter"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/rigid"
)

// Kind says what moves a body.
type Kind int

const (
	// Static is for ground, walls and pickups. Moving the node puts the body there, and leaves behind what stood on it.
	Static Kind = iota
	// Kinematic is for platforms and patrols. It goes where its velocity, an action or SetPosition takes it,
	// pushing and carrying dynamic bodies, and nothing stops it. A single move pushes them and gives them no speed.
	Kinematic
	// Dynamic is moved by gravity, forces, contacts and joints. Moving the node puts the body there, at the same velocity,
	// and the dynamic bodies that are joined to it go along.
	Dynamic
)

// These are converted to and from those of package rigid. This fails to compile if the numbers part.
var _ = [1]bool{(int(Static) ^ int(rigid.Static)) | (int(Kinematic) ^ int(rigid.Kinematic)) | (int(Dynamic) ^ int(rigid.Dynamic)): true}

// Body is the physical side of a node. Make one with [NewBody].
type Body struct {
	core      *rigid.Body
	shapes    []*Shape
	links     []*link
	listeners listeners
	node      *scene.Node
	disabled  bool
	character *Character // that this is the body of, if any

	world        *World // where the core is
	depth, index int    // its place in world.bodies
	fresh        bool   // has entered since the last step, so a move of its node is no motion
	pushedIn     uint64 // the world's idleTicks when a force was last applied
	seen         placement
	teleports    uint32      // of the node and its ancestors, when it was seen
	seenAngle    float64     // the core's angle when the node had seen.rotation
	stretch      geom.Affine // what the node does to the shapes, apart from moving and turning them
	// pinFrame is stretch for pins and welds. It leaves out the size of the node's own scale,
	// or a node that is joined while it grows from nothing would take its pins far away.
	pinFrame geom.Affine

	// Since the last step:
	slide   geom.Affine // what its ancestors did to it, or zero
	moved   bool        // it was put somewhere
	jumped  bool        // its node was teleported, or has left and come back, so a move is no motion
	edited  bool        // it has joints, and was put somewhere or stretched
	before  stance      // how it stood until then
	placed  bool        // by an edit that pulls at a joint, or by going along with one
	carried bool        // by the latter
	towing  bool        // it is static and keeps moving, so nothing goes along

	searched bool // during tethered

	track track
	goal  goal
}

// NewBody returns a body, which does nothing until [Body.AttachTo].
func NewBody(kind Kind, shapes ...*Shape) *Body {
	b := &Body{core: rigid.NewBody(rigid.Static), stretch: geom.Identity(), pinFrame: geom.Identity()}
	b.core.Owner = b
	b.SetKind(kind)
	for _, s := range shapes {
		b.AddShape(s)
	}
	return b
}

// Kind returns what moves the body.
func (b *Body) Kind() Kind { return Kind(b.core.Kind()) }

// SetKind changes what moves the body. Its contacts end and begin anew.
func (b *Body) SetKind(kind Kind) {
	if kind < Static || kind > Dynamic {
		panic("physics: unknown kind of body; use Static, Kinematic or Dynamic")
	}
	if kind != b.Kind() && b.core.Steered() { // it may not have reached its node
		b.fresh, b.goal = true, goal{}
	}
	b.core.SetKind(rigid.Kind(kind))
}

// AddShape adds a shape. It panics if the shape is nil or on a body already.
func (b *Body) AddShape(s *Shape) {
	switch {
	case s == nil || len(s.pieces) == 0:
		panic("physics: a nil or zero shape cannot be added; check the error of whatever made it")
	case s.onBody():
		panic("physics: the shape is on a body already; make a shape for each body")
	}
	s.body, b.shapes = b, append(b.shapes, s)
	b.addPieces(s)
}

func (b *Body) addPieces(s *Shape) {
	for i := range s.pieces {
		p := &s.pieces[i]
		p.stretched.Transform(p.given, b.stretch)
		p.core = b.core.AddShape(p.stretched, rigid.Material(s.material), s.coreFilter())
		p.core.Owner = s
		p.core.SetOneWay(s.oneWay)
	}
}

// RemoveShape takes a shape off, if it is on this body. It may be added again.
func (b *Body) RemoveShape(s *Shape) {
	if i := slices.Index(b.shapes, s); i >= 0 {
		b.shapes = slices.Concat(b.shapes[:i], b.shapes[i+1:]) // a loop may be walking the old list
		s.removePieces()
	}
}

// Shapes yields the shapes in the order in which they were added.
func (b *Body) Shapes() iter.Seq[*Shape] { return slices.Values(b.shapes) }

// Material returns the first shape's material, or the zero Material if there is none.
func (b *Body) Material() Material {
	if len(b.shapes) == 0 {
		return Material{}
	}
	return b.shapes[0].material
}

// SetMaterial calls [Shape.SetMaterial] on each shape that the body has now.
func (b *Body) SetMaterial(m Material) {
	for _, s := range b.shapes {
		s.SetMaterial(m)
	}
}

// Filter returns the first shape's filter, or the zero Filter if there is none.
func (b *Body) Filter() Filter {
	if len(b.shapes) == 0 {
		return Filter{}
	}
	return b.shapes[0].filter
}

// SetFilter calls [Shape.SetFilter] on each shape that the body has now.
func (b *Body) SetFilter(f Filter) {
	for _, s := range b.shapes {
		s.SetFilter(f)
	}
}

// Mass returns the mass that the body has when it is dynamic.
func (b *Body) Mass() float64 { return b.current().Mass() }

// SetMass sets the mass, in place of what the densities give. Zero goes back to that.
func (b *Body) SetMass(mass float64) { b.core.SetMass(amount("mass", mass)) }

// Moment returns the moment of inertia about the centre of mass.
func (b *Body) Moment() float64 { return b.current().Inertia() }

// SetMoment sets the moment of inertia, in place of what the shapes and the mass give. Zero goes back to that.
func (b *Body) SetMoment(moment float64) { b.core.SetInertia(amount("moment", moment)) }

// RotationEnabled reports whether contacts, joints and torques turn the body.
func (b *Body) RotationEnabled() bool { return !b.core.FixedRotation() }

// SetRotationEnabled says whether contacts, joints and torques turn the body, as they do at first. A hero's stays upright.
func (b *Body) SetRotationEnabled(enabled bool) { b.core.SetFixedRotation(!enabled) }

// GravityScale returns how much of the world's gravity the body feels.
func (b *Body) GravityScale() float64 { return b.core.GravityScale }

// SetGravityScale sets how much of the world's gravity the body feels: 1 at first, and 0 for none.
func (b *Body) SetGravityScale(scale float64) {
	if scale != b.core.GravityScale {
		b.core.GravityScale = finite("gravity scale", scale)
		b.core.Wake()
	}
}

// Damping returns the rates at which the velocity and the angular velocity die away.
func (b *Body) Damping() (linear, angular float64) {
	return b.core.LinearDamping, b.core.AngularDamping
}

// SetDamping makes the velocity and the angular velocity die away: each falls to 1/e in 1/rate seconds. Both rates are 0 at first.
func (b *Body) SetDamping(linear, angular float64) {
	b.core.LinearDamping, b.core.AngularDamping = amount("linear damping", linear), amount("angular damping", angular)
}

// VelocityLimit returns the greatest speed of a dynamic body.
func (b *Body) VelocityLimit() float64 { return min(b.core.MaxSpeed, rigid.Limit) }

// SetVelocityLimit sets the greatest speed of a dynamic body, which is 1e9 at first and at most.
func (b *Body) SetVelocityLimit(speed float64) { b.core.MaxSpeed = limit("velocity limit", speed) }

// Velocity returns the velocity of the centre of mass, in units a second.
// For a kinematic body whose node the game moves, it is that of the move in the last step.
func (b *Body) Velocity() geom.Vec2 { return b.core.Velocity() }

// SetVelocity sets the velocity, unless the body is static.
func (b *Body) SetVelocity(v geom.Vec2) { b.unsteered().SetVelocity(finiteVec("velocity", v)) }

// unsteered returns the core with its own velocities, in place of those of its node's last move, unless that move is under way.
func (b *Body) unsteered() *rigid.Body {
	if b.world == nil || !b.world.stepping {
		b.core.EndSteering()
	}
	return b.core
}

// AngularVelocity returns the degrees clockwise a second. Like [Body.Velocity], it covers what the game does to a kinematic body's node.
func (b *Body) AngularVelocity() float64 { return toDegrees(b.core.Spin()) + 0 }

// SetAngularVelocity sets the degrees clockwise a second, unless the body is static.
func (b *Body) SetAngularVelocity(degrees float64) {
	b.unsteered().SetSpin(toRadians(finite("angular velocity", degrees)))
}

// ApplyForce pushes a dynamic body at its centre of mass throughout the next step. Call it on every tick for a steady push.
// The forces of one tick add up; while the world stands still, those of a later tick replace them.
func (b *Body) ApplyForce(force geom.Vec2) { b.push(finiteVec("force", force), 0) }

// push keeps a steady force from piling up, to strike all at once, over ticks in which the body makes no step.
func (b *Body) push(force geom.Vec2, torque float64) {
	switch w := b.world; {
	case b.disabled:
		return
	case w != nil && b.pushedIn != w.clock.idleTicks:
		b.pushedIn = w.clock.idleTicks
		b.core.ClearForce()
	}
	b.core.ApplyForce(force, torque)
}

// ApplyForceAt is [Body.ApplyForce] at a point of the world, which also turns the body.
func (b *Body) ApplyForceAt(force, point geom.Vec2) {
	b.push(finiteVec("force", force), b.arm(point).Cross(force))
}

// ApplyTorque twists a dynamic body clockwise throughout the next step. A torque is a force times its arm.
func (b *Body) ApplyTorque(torque float64) { b.push(geom.Vec2{}, -finite("torque", torque)) }

// ApplyImpulse strikes a dynamic body at its centre of mass: its velocity changes at once by impulse / mass.
func (b *Body) ApplyImpulse(impulse geom.Vec2) {
	b.current().ApplyImpulse(finiteVec("impulse", impulse), 0)
}

// ApplyImpulseAt is [Body.ApplyImpulse] at a point of the world, which also sets the body spinning.
func (b *Body) ApplyImpulseAt(impulse, point geom.Vec2) {
	b.core.ApplyImpulse(finiteVec("impulse", impulse), b.arm(point).Cross(impulse))
}

func (b *Body) arm(point geom.Vec2) geom.Vec2 {
	return finiteVec("point", point).Sub(b.current().Center())
}

// Resting reports whether the body is out of the simulation's work: static, in no world, or asleep because it and
// all that it touches were still for half a second. Anything that could move it wakes it.
func (b *Body) Resting() bool { return !b.core.Awake() }

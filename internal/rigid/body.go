package rigid

import "math"

// Kind says what moves a body.
type Kind uint8

// The kinds of body.
const (
	Static    Kind = iota // nothing
	Kinematic             // its velocity alone
	Dynamic               // forces and contacts
)

// Body is a rigid body. It keeps its state while it is in no world.
type Body struct {
	// What the solver's inner loops touch comes first, to share cache lines.
	velocity            vec
	spin                float64
	invMass, invInertia float64
	center              vec // of mass, in the world
	turn                turn
	angle               float64

	// GravityScale, the dampings (per second) and MaxSpeed may be set at any time.
	GravityScale, LinearDamping, AngularDamping, MaxSpeed float64

	// Owner is the caller's, to find its own object.
	Owner any

	force         vec
	torque        float64
	acceleration  vec     // by gravity and force, during this step
	travel        vec     // how far the centre is expected to move in this step
	swing         float64 // and how far the body to turn
	startCenter   vec
	startAngle    float64
	startVelocity vec
	freeVelocity  vec // in this substep before contacts and joints acted, if it has joints or is kept calm
	freeSpin      float64

	localCenter             vec
	mass, inertia           float64
	givenMass, givenInertia float64 // zero to derive them from the shapes
	size                    float64 // of the smallest shape
	thinness                float64 // the least distance from a shape's centroid to its outline
	reach                   float64
	idle                    float64 // seconds spent nearly still

	world      *World
	character  *Character
	shapes     []*Shape
	joints     []*Joint
	pairs      *pair
	pairCount  int
	awakeIndex int
	visit      uint64
	sleptIn    uint64 // the Step in which it last fell asleep

	calmFor    float64 // seconds
	calmIndex  int     // in world.calmed
	calmIsland int
	bracing    float64 // the moment of inertia that strained joints need of it in this step
	steering   steering
	blows      []blow
	overrides  uint32 // times that it was given a place or a velocity

	edited                                   bool // since the last step
	kind                                     Kind
	awake, fixedRotation, massStale, rewound bool
}

// NewBody returns a body at the origin, without shapes.
func NewBody(kind Kind) *Body {
	return &Body{kind: kind, turn: turn{cos: 1}, GravityScale: 1, MaxSpeed: math.Inf(1), massStale: true}
}

// Kind returns what moves b.
func (b *Body) Kind() Kind { return b.kind }

// SetKind changes what moves b. Its contacts end and begin anew.
func (b *Body) SetKind(kind Kind) {
	if kind == b.kind {
		return
	}
	w := b.world
	if w != nil {
		w.withdraw(b)
	}
	b.kind, b.massStale = kind, true
	if kind == Static {
		b.velocity, b.spin, b.acceleration = vec{}, 0, vec{}
	}
	if w != nil {
		w.Add(b)
	}
}

func (b *Body) pose() pose { return pose{b.center.Sub(b.turn.apply(b.localCenter)), b.turn} }

func (b *Body) poseAt(center vec, angle float64) pose {
	t := b.turn
	if angle != b.angle {
		t = turnBy(angle)
	}
	return pose{center.Sub(t.apply(b.localCenter)), t}
}

// expected returns the pose after a fraction of the coming step, if nothing interferes.
func (b *Body) expected(t float64) pose {
	return b.poseAt(b.center.Add(b.travel.Mul(t)), b.angle+b.swing*t)
}

// Position returns where the body's origin is.
func (b *Body) Position() vec { return b.pose().origin }

// Angle returns the rotation. It does not wrap.
func (b *Body) Angle() float64 { return b.angle }

// ToWorld converts a point from the body's coordinates.
func (b *Body) ToWorld(p vec) vec { return b.pose().apply(p) }

// ToLocal converts a point to the body's coordinates.
func (b *Body) ToLocal(p vec) vec { return b.pose().undo(p) }

// Place puts the body somewhere without passing through what lies between.
func (b *Body) Place(position vec, angle float64) {
	b.overrides++
	b.angle, b.turn = angle, turnBy(angle)
	b.center = position.Add(b.turn.apply(b.localCenter))
	if b.world != nil {
		b.disturb()
		b.refit()
	}
}

// disturb is for a body whose outline jumped: what is known of its contacts no longer holds.
func (b *Body) disturb() {
	for p := b.pairs; p != nil; p = p.after(b) {
		p.stale = true
	}
	b.retryJoints()
	b.editAround()
}

// edit is for any change that the solver did not make, and must not turn into speed.
func (b *Body) edit() {
	b.edited = true
	b.keepCalm()
	b.Wake()
}

// editAround is for a change after which b may be no part of the islands that it was in.
func (b *Body) editAround() {
	b.edit()
	b.neighbours((*Body).edit)
	if b.kind != Dynamic { // it may have been what kept their joints open
		b.neighbours((*Body).retryJoints)
	}
}

// Velocity returns that of the centre of mass.
func (b *Body) Velocity() vec { return b.velocity }

// SetVelocity does nothing to a static body. For a steered one it takes effect at [Body.EndSteering].
func (b *Body) SetVelocity(v vec) {
	b.overrides++
	if b.steering.active {
		b.steering.own.velocity = v
	} else if b.kind != Static && v != b.velocity {
		b.velocity = v
		b.Wake()
	}
}

// Spin returns the angular velocity.
func (b *Body) Spin() float64 { return b.spin }

// SetSpin is like [Body.SetVelocity].
func (b *Body) SetSpin(spin float64) {
	if b.steering.active {
		b.steering.own.spin = spin
	} else if b.kind != Static && spin != b.spin {
		b.spin = spin
		b.Wake()
	}
}

func (b *Body) velocityAt(p vec) vec {
	if b.character != nil && b.kind == Dynamic {
		return b.velocity.Add(b.character.drift)
	}
	return b.velocity.Add(left(p.Sub(b.center)).Mul(b.spin))
}

// Center returns the centre of mass in the world.
func (b *Body) Center() vec { b.weigh(); return b.center }

// Reach returns the radius about the centre of mass that holds all shapes.
func (b *Body) Reach() float64 { b.weigh(); return b.reach }

// ApplyForce pushes and twists a dynamic body throughout the next Step.
func (b *Body) ApplyForce(force vec, torque float64) {
	if b.kind == Dynamic && (force != vec{} || torque != 0) {
		b.force, b.torque = b.force.Add(force), b.torque+torque
		b.Wake()
	}
}

// ClearForce takes back what ApplyForce has given since the last Step.
func (b *Body) ClearForce() { b.force, b.torque = vec{}, 0 }

// ApplyImpulse changes the momentum and angular momentum of a dynamic body at once.
func (b *Body) ApplyImpulse(impulse vec, angular float64) {
	if b.kind != Dynamic {
		return
	}
	b.weigh()
	b.SetVelocity(b.velocity.Add(impulse.Mul(b.invMass)))
	b.SetSpin(b.spin + angular*b.invInertia)
}

// Mass returns the mass that the body has when dynamic.
func (b *Body) Mass() float64 { b.weigh(); return b.mass }

// Inertia returns the moment of inertia about the centre of mass.
func (b *Body) Inertia() float64 { b.weigh(); return b.inertia }

// SetMass overrides the mass that densities give; zero returns to it.
func (b *Body) SetMass(mass float64) { b.givenMass, b.massStale = mass, true; b.edit() }

// SetInertia overrides the moment of inertia that the shapes give; zero returns to it.
func (b *Body) SetInertia(inertia float64) { b.givenInertia, b.massStale = inertia, true; b.edit() }

// SetFixedRotation stops the body's turning, and keeps contacts and joints from starting it.
func (b *Body) SetFixedRotation(fixed bool) {
	if b.fixedRotation, b.massStale = fixed, true; fixed {
		b.spin, b.steering.own.spin = 0, 0
	}
	b.edit()
}

// FixedRotation reports what SetFixedRotation was given.
func (b *Body) FixedRotation() bool { return b.fixedRotation }

// heaviest bounds masses and moments, and their inverses, so that the solver's products of them stay finite.
const heaviest = 1e30

// weigh brings up to date all that derives from the shapes. It is lazy so that adding n shapes costs n.
func (b *Body) weigh() {
	if !b.massStale {
		return
	}
	b.massStale = false
	origin := b.Position()
	mass, center, gyration := b.distribution(false)
	if mass == 0 {
		mass, center, gyration = b.distribution(true)
	}
	if b.mass = mass; b.givenMass > 0 {
		b.mass = b.givenMass
	} else if mass == 0 {
		b.mass = 1
	}
	if b.inertia = b.mass * gyration; b.givenInertia > 0 {
		b.inertia = b.givenInertia
	}
	b.invertMass()
	b.localCenter, b.center = center, origin.Add(b.turn.apply(center))

	b.size, b.thinness, b.reach = math.Inf(1), math.Inf(1), 0
	for _, s := range b.shapes {
		s.reach = s.hull.reach(center)
		b.size, b.reach = min(b.size, s.size), max(b.reach, s.reach+s.hull.Radius)
		if s.hull.isCircle() {
			b.thinness = min(b.thinness, s.hull.Radius)
		}
		for i := range s.hull.normals {
			b.thinness = min(b.thinness, -s.hull.face(i).height(s.hull.centroid))
		}
	}
	if len(b.shapes) == 0 {
		b.size, b.reach = 1, 1
	}
}

func (b *Body) invertMass() {
	b.invMass, b.invInertia = 0, 0
	if b.kind == Dynamic {
		b.invMass = 1 / clamp(b.mass, 1/heaviest, heaviest)
		if b.inertia > 0 && !b.fixedRotation {
			b.invInertia = 1 / clamp(b.inertia, 1/heaviest, heaviest)
		}
	}
}

// distribution sums either the solid shapes or the sensors, which weigh only in a body that has nothing else.
func (b *Body) distribution(sensors bool) (mass float64, center vec, gyration float64) {
	var moment float64
	for _, s := range b.shapes {
		area, centroid, own := s.hull.measure()
		if part := area * s.material.Density; part > 0 && s.filter.Sensor == sensors {
			off := centroid.Sub(center)
			moment += part*own + off.Dot(off)*mass*part/(mass+part)
			mass += part
			center = center.Add(off.Mul(part / mass))
		}
	}
	if mass == 0 {
		return 0, vec{}, 0
	}
	return mass, center, moment / mass
}

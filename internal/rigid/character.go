package rigid

import "math"

// A character goes through the solver as any dynamic body does, without friction. That is how it pushes, weighs,
// and has contacts. Its own outcome is then thrown away: it is moved from where it started, by casts against
// everything else where the step left it (walk.go, obstacle.go, displace.go). So it follows a platform exactly.

// Character is the part of a dynamic body that walks. Its velocity is measured against the floor that carries it.
type Character struct {
	// MaxSlope is in radians. The lengths are in the world's units. All may be set at any time.
	MaxSlope, StepHeight, SnapDistance float64

	// Floor, Wall and Ceiling are what it met in the last step. Each has a nil Shape if there was none.
	Floor, Wall, Ceiling Hit
	// Crushed says that a kinematic body overlaps it, and it has nowhere to go.
	Crushed bool

	body     *Body
	dropping bool
	settled  bool // it has made a step since it was put somewhere
	momentum vec  // the sideways velocity of the floor that it last left, until it lands

	// In this step:
	up, right vec     // zero in a world without gravity
	slop      float64 // the depth of a graze
	level     float64 // the least upward part of a floor's normal
	ground    Hit     // the floor that it started on
	drift     vec     // what floors add to its velocity
	own       vec     // its velocity, while the solver has the sum
	way       vec     // that it wants to go
	route     []vec   // the places of its centre
	moving    bool    // the solver has run
	moved     bool
}

// NewCharacter makes a character of a body that is in no world.
func NewCharacter(b *Body) *Character {
	b.character = &Character{body: b}
	b.SetFixedRotation(true)
	return b.character
}

// Drop has the character leave its floor downwards in the next step, and reports whether it can.
func (c *Character) Drop() bool {
	c.dropping = false
	if c.Floor.Shape != nil && c.Floor.Shape.oneWay {
		_, c.dropping = c.wayThrough(c.Floor)
	}
	return c.dropping
}

// Arrive is for a character that was put somewhere else. It leaves its momentum behind, and may have a floor at once.
func (c *Character) Arrive() { c.momentum, c.settled = vec{}, false }

func (c *Character) forget() {
	c.Arrive()
	c.Floor, c.Wall, c.Ceiling, c.ground = Hit{}, Hit{}, Hit{}, Hit{}
	c.Crushed, c.dropping, c.drift = false, false, vec{}
}

// orient takes up the character's settings and the world's gravity.
func (c *Character) orient() {
	b := c.body
	b.weigh()
	if c.up = b.world.gravity.Normalize(); b.GravityScale >= 0 {
		c.up = vec{}.Sub(c.up)
	}
	c.right = left(c.up).Mul(-1)
	c.slop, c.level = graze*b.size, math.Cos(c.MaxSlope)-1e-9
}

// prepare finds what the character stands on, now that the game has had its turn, and what that adds to its velocity.
func (c *Character) prepare() {
	c.orient()
	c.ground, c.moving = Hit{}, false
	if c.Floor.Shape != nil || !c.settled {
		c.ground, _ = c.findFloor(0)
	}
	c.settled = true
	if c.body.GravityScale == 0 { // it holds on to something, such as a ladder
		c.momentum = vec{}
	}
	if c.drift = c.momentum; c.ground.Shape == nil {
		return
	}
	c.drift = c.ground.Shape.body.velocityAt(c.ground.Point)
	if v := c.body.velocity; v.Dot(c.up) <= 0 {
		c.drift = c.drift.Add(c.along(c.ground.Normal, v.Dot(c.right))).Sub(v)
	}
}

// walkers yields the characters but for those that Hold stands still.
func (w *World) walkers(yield func(*Character) bool) {
	for _, c := range w.characters {
		if c.body.kind == Dynamic && !yield(c) {
			return
		}
	}
}

// addDrift gives characters the velocities that they have in the world, until removeDrift.
func (w *World) addDrift() {
	for c := range w.walkers {
		c.own, c.body.velocity = c.body.velocity, c.body.velocity.Add(c.drift)
	}
}

func (w *World) removeDrift() {
	for c := range w.walkers {
		c.body.velocity = c.own
	}
}

// moveCharacters follows the solver.
func (w *World) moveCharacters(dt float64) {
	if len(w.characters) == 0 {
		return
	}
	for c := range w.walkers {
		c.takeBack(dt)
	}
	w.refitAwake()
	// All are carried before any walks, or neighbours on one platform would be in each other's way.
	for c := range w.walkers {
		if floor := c.ground.Shape; floor != nil && floor.body.character == nil {
			c.ride()
		}
		c.giveWay()
		c.body.refit()
	}
	for c := range w.walkers {
		c.move(dt)
	}
	w.reportPassedSensors()
}

// takeBack undoes what the solver did to the character, and works out the way that it wants to go instead.
func (c *Character) takeBack(dt float64) {
	b := c.body
	c.orient()
	if c.ground.Shape != nil && c.ground.Shape.leaf == 0 { // a listener took it away
		c.ground = Hit{}
	}
	if len(b.joints) > 0 { // only the solver knows what they allow
		c.way, b.velocity = b.center.Sub(b.startCenter).Sub(c.drift.Mul(dt)), b.velocity.Sub(c.drift)
		if c.stands() { // sinking into a slope is no way down it
			wish := c.own.Mul(dt)
			c.way = wish.Add(slide(c.way.Sub(wish), c.ground.Normal))
		}
	} else {
		b.velocity = c.own
		b.gainSpeed(dt)
		c.way = c.own.Lerp(b.velocity, 0.5).Mul(dt)
	}
	b.center, b.angle, b.turn, b.spin = b.startCenter, b.startAngle, turnBy(b.startAngle), 0
	b.idle, b.rewound, c.moving = 0, false, true
	c.Floor, c.Wall, c.Ceiling, c.Crushed, c.moved = Hit{}, Hit{}, Hit{}, false, false
}

func (c *Character) move(dt float64) {
	if c.moved {
		return
	}
	c.moved = true
	if floor := c.ground.Shape; floor != nil && floor.body.character != nil {
		if floor.body.kind == Dynamic {
			floor.body.character.move(dt)
		}
		c.ride()
	}
	c.leaveWalls()
	c.leaveBodies(Kinematic)
	c.route = append(c.route[:0], c.body.center)
	dropped := c.dropping && c.sink()
	switch c.dropping = false; {
	case c.up == (vec{}):
		c.glide(c.way)
	case c.ground.Shape == nil:
		c.fly(c.way.Add(c.momentum.Mul(dt)))
		c.touchDown()
	case dropped || c.way.Dot(c.up) > c.slop:
		c.fly(c.way)
	default:
		c.Floor = c.ground
		c.walk(c.way.Dot(c.right))
	}
	c.markRoute()
	c.leaveBodies(Dynamic)
	c.keepMomentum(dropped)
	c.body.refit()
}

// keepMomentum lets a character that leaves a moving floor go on with it.
func (c *Character) keepMomentum(dropped bool) {
	b := c.body
	switch {
	case c.Floor.Shape != nil:
		c.momentum = vec{}
	case c.ground.Shape != nil:
		floor := c.ground.Shape.body.paceAt(c.ground.Point)
		c.momentum = c.right.Mul(floor.Dot(c.right))
		// A falling lift takes nothing from a jump, and a rising one does not throw up what drops through it.
		if rise := floor.Dot(c.up); rise > 0 != dropped {
			b.velocity = b.velocity.Add(c.up.Mul(rise))
		}
	}
}

// paceAt is velocityAt, without the part of a steered body's speed that others may not keep.
func (b *Body) paceAt(p vec) vec {
	if !b.steering.active {
		return b.velocityAt(p)
	}
	pace := b.steering.pace
	return pace.velocity.Add(left(p.Sub(b.center)).Mul(pace.spin))
}

package rigid

import "math"

// A character does not slip on its floor. The solver must agree wherever its outcome is kept:
// for a floor that is dynamic, and for a character that has joints.

// adaptToCharacter sets the friction and the limit of a contact that a character takes part in.
func (c *constraint) adaptToCharacter(h float64) {
	c.friction = 0
	walker, other, outward := c.b.character, c.a, c.normal.Mul(-1)
	if walker == nil {
		walker, other, outward = c.a.character, c.b, c.normal
	}
	if walker.body.kind != Dynamic {
		return
	}
	c.most = walker.mostPress(other, outward) * h
	if velocity, ok := walker.foothold(other, outward.Mul(-1)); ok {
		c.friction, c.slip = 1+math.Tan(walker.MaxSlope), -velocity.Dot(left(outward))
	}
}

// foothold returns the velocity at which the character walks over a dynamic floor, and whether it grips that.
// If it did not, a hanging floor would feel its weight but not its inertia, and be pushed aside as it tilts.
func (c *Character) foothold(floor *Body, normal vec) (velocity vec, grips bool) {
	if floor.kind != Dynamic || floor.character != nil || !c.stands() || !c.isFloor(normal) {
		return vec{}, false
	}
	b := c.body
	velocity = c.along(normal, c.own.Dot(c.right))
	for p := b.pairs; p != nil; p = p.after(b) {
		if p.isAhead(b, velocity.Normalize()) && !p.bears(b) { // walking on the spot would kick the floor away
			return vec{}, false
		}
	}
	return velocity, true
}

// stands reports whether the character has a floor, and is not jumping off it.
func (c *Character) stands() bool { return c.ground.Shape != nil && c.own.Dot(c.up) <= 0 }

// downhill returns the part of gravity that would slide a character with joints down a floor that it cannot grip.
func (c *Character) downhill() vec {
	b := c.body
	if len(b.joints) == 0 || !c.stands() || c.ground.Shape.body.kind == Dynamic {
		return vec{}
	}
	return slide(b.world.gravity.Mul(b.GravityScale), c.ground.Normal)
}

// touchDown gives a character with joints the floor that the solver has stopped it at, which its way then only grazes.
func (c *Character) touchDown() {
	if len(c.body.joints) == 0 || c.Floor.Shape != nil || c.own.Dot(c.up) > 0 {
		return
	}
	if c.Floor, _ = c.findFloor(0); c.Floor.Shape != nil {
		c.walk(0)
	}
}

package rigid

import "math"

// This file moves a character by its own velocity.

const (
	mostSlides  = 8    // surfaces that one move may follow
	mostStrides = 1024 // into which the walk of one step is cut
)

// slide returns the part of a way that does not go into a surface.
func slide(way, normal vec) vec { return way.Sub(normal.Mul(lesser(way.Dot(normal), 0))) }

// opposes reports whether a way goes into a surface, by more than rounding.
func opposes(normal, way vec) bool { return way.Dot(normal) < -1e-9*way.Length() }

// along returns the way over a surface that covers a distance to the right. If that is no floor, the way is level.
func (c *Character) along(normal vec, distance float64) vec {
	way := c.right.Mul(distance)
	if !c.isFloor(normal) {
		return way
	}
	return way.Sub(c.up.Mul(way.Dot(normal) / normal.Dot(c.up)))
}

// note records a wall or a ceiling, and returns the direction in which it stops the character.
func (c *Character) note(hit Hit) vec {
	switch {
	case c.up == (vec{}):
		c.Wall = hit
		return hit.Normal.Mul(-1)
	case c.isFloor(hit.Normal.Mul(-1)):
		c.Ceiling = hit
		return c.up
	}
	c.Wall = hit
	return c.right.Mul(-math.Copysign(1, hit.Normal.Dot(c.right)))
}

// brake takes away the character's speed in a direction, but for that at which the obstacle gives way.
func (c *Character) brake(direction vec, obstacle Hit) {
	b := c.body
	yielding := obstacle.Shape.body.velocityAt(obstacle.Point)
	if floor := c.ground.Shape; floor != nil {
		yielding = yielding.Sub(floor.body.velocityAt(c.ground.Point))
	}
	if obstacle.Shape.body.character != nil { // which is not pushed
		yielding = vec{}
	}
	excess := func(v vec) vec {
		return direction.Mul(greater(v.Dot(direction)-greater(yielding.Dot(direction), 0), 0))
	}
	b.velocity, c.momentum = b.velocity.Sub(excess(b.velocity)), c.momentum.Sub(excess(c.momentum))
}

// glide moves a character that has no up or down.
func (c *Character) glide(way vec) {
	var last vec
	for range mostSlides {
		hit := c.advance(way, obstacles{})
		if hit.Shape == nil {
			return
		}
		c.markRoute()
		c.brake(c.note(hit), hit)
		if way = slide(way.Mul(1-hit.Fraction), hit.Normal); opposes(last, way) {
			c.brake(way.Normalize(), hit)
			return
		}
		last = hit.Normal
	}
}

// fly moves a character that is in the air. If it lands, it walks the rest of the way.
func (c *Character) fly(way vec) {
	var last Hit
	for range mostSlides {
		hit := c.advance(way, obstacles{})
		if hit.Shape == nil {
			return
		}
		c.markRoute()
		way = way.Mul(1 - hit.Fraction)
		falling := way.Dot(c.up) <= 0
		switch {
		case falling && c.bears(hit):
			c.Floor = hit
			c.walk(way.Dot(c.right))
			return
		case c.isFloor(hit.Normal): // it jumps, and the slope rises faster
			way = c.along(hit.Normal, way.Dot(c.right))
		default:
			c.brake(c.note(hit), hit)
			way = c.deflect(way, hit.Normal)
		}
		if opposes(last.Normal, way) {
			c.wedge(hit, last, falling)
			return
		}
		last = hit
	}
}

// deflect is slide, except that pressing against a steep slope neither climbs it nor slows a fall.
func (c *Character) deflect(way, normal vec) vec {
	if normal.Dot(c.up) > 0 && way.Dot(c.right)*normal.Dot(c.right) < 0 {
		way = c.up.Mul(way.Dot(c.up))
	}
	return slide(way, normal)
}

// wedge stops a character between two surfaces. Steep ones that hold it up together are a floor, so that it can jump out.
func (c *Character) wedge(hit, other Hit, falling bool) {
	if other.Normal.Dot(c.up) > hit.Normal.Dot(c.up) {
		hit = other
	}
	if falling && hit.Normal.Dot(c.up) > 0 {
		c.Floor, c.Floor.Normal = hit, c.up
	}
	if !falling || c.Floor.Shape != nil {
		c.stopRising()
	}
}

func (c *Character) stopRising() {
	b := c.body
	b.velocity = b.velocity.Sub(c.up.Mul(b.velocity.Dot(c.up)))
}

// walk moves a character over its Floor by a distance to the right. Short strides let it follow the ground at any speed.
func (c *Character) walk(distance float64) {
	c.stopRising()
	strides := int(clamp(math.Ceil(4*math.Abs(distance)/c.body.size), 1, mostStrides))
	each := distance / float64(strides)
	for rest := strides - 1; rest >= 0; rest-- {
		rise, free := c.stride(each)
		floor, below := c.findFloor(c.SnapDistance + math.Abs(each)*math.Tan(c.MaxSlope) + rise)
		c.Floor, c.body.center = floor, c.body.center.Sub(c.up.Mul(below))
		c.markRoute()
		if !free {
			return
		}
		if floor.Shape == nil && rest > 0 {
			c.runOff(each * float64(rest))
			return
		}
	}
}

// runOff covers the rest of a walk that has left the ground.
func (c *Character) runOff(distance float64) {
	switch hit := c.advance(c.right.Mul(distance), obstacles{}); {
	case c.bears(hit):
		c.Floor = hit
		c.walk(distance * (1 - hit.Fraction))
	case hit.Shape != nil:
		c.brake(c.note(hit), hit)
	}
}

// stride follows floors and climbs steps. It returns how far its last part rose, perhaps past the top of a slope,
// and whether nothing stopped it.
func (c *Character) stride(distance float64) (rise float64, free bool) {
	for i := 0; i < mostSlides && distance != 0; i++ {
		way := c.along(c.Floor.Normal, distance)
		hit := c.advance(way, obstacles{})
		rise, distance = greater(way.Dot(c.up)*hit.Fraction, 0), distance*(1-hit.Fraction)
		if hit.Shape == nil {
			break
		}
		if c.isFloor(hit.Normal) {
			c.Floor = hit
			continue
		}
		top, covered := c.climb(distance)
		if top.Shape == nil {
			c.note(hit)
			c.brake(c.right.Mul(math.Copysign(1, distance)), hit)
			return rise, false
		}
		c.Floor, rise, distance = top, 0, distance-covered
	}
	return rise, true
}

// climb tries to go up, on by a distance, and down onto a step. It returns that and the distance covered, or a nil Shape.
func (c *Character) climb(distance float64) (top Hit, covered float64) {
	b := c.body
	// On stairs, a rounded foot hangs lower than the corner that bears it.
	start, highest := b.center, greater(b.clearance(plane{normal: c.up}), c.Floor.Point.Dot(c.up))+c.StepHeight+2*c.slop
	c.advance(c.up.Mul(c.StepHeight), obstacles{})
	// Less than a graze would not find the step.
	reach := math.Copysign(greater(math.Abs(distance), 4*c.slop), distance)
	part := c.advance(c.right.Mul(reach), obstacles{}).Fraction
	top, below := c.findFloor(b.center.Sub(start).Dot(c.up) + c.SnapDistance)
	// A rounded foot reaches corners that are higher than it was lifted.
	tooHigh := top.Point.Dot(c.up) > highest && !c.isFace(top)
	if top.Shape == nil || math.Abs(reach*part) < 2*c.slop || tooHigh {
		b.center = start
		return Hit{}, 0
	}
	b.center = b.center.Sub(c.up.Mul(below))
	return top, distance * part
}

package rigid

import "math"

// This file moves a character by what others do to it: floors that carry, bodies that push, and overlaps.

// dropDepth is how far into a one-way floor, as a fraction of its size, a character is put to fall through it.
const dropDepth = 0.1

// shiftOf returns how far the step has moved the point of b that was at p.
func (b *Body) shiftOf(p vec) vec {
	if !b.awake || b.center == b.startCenter && b.angle == b.startAngle {
		return vec{}
	}
	return b.pose().apply(b.startPose().undo(p)).Sub(p)
}

// ride takes the character along with its floor.
func (c *Character) ride() {
	floor := c.ground.Shape.body
	way := floor.shiftOf(c.ground.Point)
	c.shove(way, floor)
	c.ground.Point = c.ground.Point.Add(way)
}

// shove slides the character along a way that another body makes it go. Dynamic bodies cannot resist a kinematic one.
func (c *Character) shove(way vec, by *Body) {
	among := obstacles{except: by, noDynamic: by.kind != Dynamic}
	var last vec
	for i := 0; i < mostSlides && way != (vec{}); i++ {
		hit := c.advance(way, among)
		if hit.Shape == nil {
			return
		}
		if way = slide(way.Mul(1-hit.Fraction), hit.Normal); opposes(last, way) {
			return
		}
		last = hit.Normal
	}
}

// giveWay pushes the character ahead of the kinematic bodies that ran into it, however fast they were.
func (c *Character) giveWay() {
	b := c.body
	for p := b.pairs; p != nil; p = p.after(b) {
		pusher := p.a.body
		if pusher.kind != Kinematic || c.ground.Shape != nil && pusher == c.ground.Shape.body || !stops(p.a, p.b) {
			continue
		}
		shift := pusher.shiftOf(b.startCenter)
		if shift == (vec{}) {
			continue
		}
		// As the pusher sees it, the character comes from where it would be if it had moved along.
		here, from := b.center, b.startCenter.Add(shift)
		b.center = from
		hit, ok := c.castAt(p.b, p.a, here.Sub(from))
		if b.center = here; ok {
			c.pushOut(hit.Hit, from.Sub(here).Dot(hit.Normal)*(1-hit.Fraction))
		}
	}
}

// pushOut moves the character out of a surface. A floor lifts it straight up, so that it does not creep down a slope.
func (c *Character) pushOut(from Hit, depth float64) {
	way := from.Normal.Mul(depth)
	if c.isFloor(from.Normal) {
		way = c.up.Mul(depth / from.Normal.Dot(c.up))
	} else {
		c.note(from)
	}
	c.shove(way, from.Shape.body)
}

// leaveBodies gets the character out of bodies of a kind that moves, as far as other things let it.
func (c *Character) leaveBodies(kind Kind) {
	const tries, squeeze = 4, 0.1
	o := c.deepest(kind)
	for i := 0; i < tries && o.depth > c.slop/4; i++ {
		c.pushOut(o.Hit, o.depth)
		o = c.deepest(kind)
	}
	if kind == Kinematic && o.depth > squeeze*c.body.size && !o.Shape.oneWay {
		c.Crushed = true
	}
}

// leaveWalls puts a character that is in static shapes at the nearest free place in any of several directions.
// Leaving one shape after another would lead it to and fro between the tiles of a wall.
func (c *Character) leaveWalls() {
	b, o := c.body, c.deepest(Static)
	if o.depth < c.slop/4 {
		return
	}
	if o.depth < 2*c.slop { // grazes must not add up
		b.center = b.center.Add(o.Normal.Mul(o.depth))
		return
	}
	direction, best, least := c.up, vec{}, math.Inf(1)
	if direction == (vec{}) {
		direction = vec{Y: 1}
	}
	try := func(direction vec) {
		if distance := c.wayOut(direction, least); distance < least-c.slop {
			best, least = direction.Mul(distance), distance
		}
	}
	for range 4 {
		try(direction)
		try(direction.Add(left(direction)).Normalize())
		direction = left(direction)
	}
	try(o.Normal)
	b.center = b.center.Add(best)
}

// wayOut returns how far in a direction the first free place is, or infinity if it is further than a limit.
func (c *Character) wayOut(direction vec, limit float64) float64 {
	const mostShapes = 256
	b, w := c.body, c.body.world
	start, distance := b.center, 0.0
	defer func() { b.center = start }()
	for i := 0; i < mostShapes && distance < limit; i++ {
		b.center = start.Add(direction.Mul(distance))
		o := c.deepest(Static)
		if o.depth < c.slop {
			return distance
		}
		// The shape ends where the character would hit it, coming back from beyond.
		far := o.Shape.fat.girth() + o.own.fat.girth()
		beyond := w.hullB.place(&o.own.hull, b.pose()).shift(direction.Mul(far))
		hit, _ := strike(beyond, w.hullA.place(&o.Shape.hull, o.Shape.body.pose()), direction.Mul(-far), c.slop/2)
		distance += far * (1 - hit.Fraction)
	}
	return math.Inf(1)
}

// wayThrough returns the way so far into a one-way floor that it no longer holds, and whether that is free.
func (c *Character) wayThrough(floor Hit) (way vec, free bool) {
	way = c.up.Mul(-dropDepth * c.body.size / greater(floor.Normal.Dot(c.up), 0.5))
	return way, floor.Shape != nil && c.cast(way, obstacles{noLedges: true}).Shape == nil
}

// sink puts the character into a one-way floor, and reports whether there was room.
func (c *Character) sink() bool {
	way, free := c.wayThrough(c.ground)
	if free {
		c.body.center = c.body.center.Add(way)
	}
	return free
}

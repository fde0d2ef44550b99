package rigid

import "math"

// overreach is how many grazes further a cast goes, so that it finds a surface which it meets at a slant.
const overreach = 200

// obstacles says which of the shapes that are solid to a character a search is to see. The zero value sees all.
type obstacles struct {
	except    *Body
	besides   *Shape
	noDynamic bool
	noLedges  bool
	onlyFloor bool
}

func (o obstacles) include(s *Shape) bool {
	excluded := s.body == o.except || s == o.besides || o.noDynamic && s.body.kind == Dynamic || o.noLedges && s.oneWay
	return !excluded
}

// stops reports whether a shape is solid to one of a character's own.
func stops(other, own *Shape) bool {
	if own.filter.Sensor || other.filter.Sensor || !canMeet(own, other) {
		return false
	}
	p := pairOf(own, other)
	return p == nil || !p.touching || !p.vetoed
}

// cast returns the first thing in the character's way, or a nil Shape and a Fraction of 1.
func (c *Character) cast(way vec, among obstacles) impact {
	b, w := c.body, c.body.world
	first := impact{Hit: Hit{Fraction: 1}, sunk: math.Inf(1)}
	rival := first // the next with another normal
	for _, own := range b.shapes {
		for _, other := range w.collect(probe{box: own.hull.bounds(b.pose()).sweep(way)}) {
			if !among.include(other) || !stops(other, own) {
				continue
			}
			hit, ok := c.castAt(own, other, way)
			if !ok || among.onlyFloor && !c.isFloor(hit.Normal) {
				continue
			}
			if hit.sunk < first.sunk {
				first, hit = hit, first
			}
			if hit.sunk <= rival.sunk && !parallel(hit.Normal, first.Normal) {
				rival = hit
			}
		}
	}
	if rival.Shape != nil && (rival.Fraction-first.Fraction)*way.Length() < 2*c.slop && c.outranks(rival, first, way) {
		rival.Fraction = lesser(rival.Fraction, first.Fraction)
		return rival
	}
	return first
}

func parallel(a, b vec) bool { return a.Dot(b) > 0.9999 }

// outranks decides between two things that are hit at once. One may be a corner that is buried in a seam.
func (c *Character) outranks(rival, first impact, way vec) bool {
	b := c.body
	start := b.center
	b.center = start.Add(way.Mul(lesser(rival.Fraction, first.Fraction)))
	rivalStands, firstStands := c.stillBlocks(rival, slide(way, first.Normal)), c.stillBlocks(first, slide(way, rival.Normal))
	if b.center = start; rivalStands != firstStands {
		return rivalStands
	}
	return c.isFloor(rival.Normal) && !c.isFloor(first.Normal)
}

// stillBlocks reports whether a surface that the character touches is hit in the same way from another direction.
func (c *Character) stillBlocks(hit impact, way vec) bool {
	again, ok := c.castAt(hit.own, hit.Shape, way.Normalize().Mul(overreach*c.slop))
	return ok && parallel(again.Normal, hit.Normal)
}

// castAt casts one of the character's shapes at one other.
func (c *Character) castAt(own, other *Shape, way vec) (impact, bool) {
	b, w := c.body, c.body.world
	hit, ok := strike(w.hullB.place(&own.hull, b.pose()), w.hullA.place(&other.hull, other.body.pose()), way, c.slop)
	hit.Shape, hit.own = other, own
	return hit, ok && (!other.oneWay || c.landsOn(hit, way))
}

// landsOn reports whether a one-way shape holds the character.
func (c *Character) landsOn(hit impact, way vec) bool {
	b, ledge, tolerance := c.body, hit.Shape, 3*c.slop
	if !ledge.isTop(hit.Normal) || hit.depth > tolerance {
		return false
	}
	// All of the character must be above, or it would hang by its head.
	surface := planeAt(hit.Point, hit.Normal)
	height := b.clearance(surface)
	if height+way.Dot(hit.Normal)*hit.Fraction < -tolerance {
		return false
	}
	// A ledge that has come down past the character was never under it.
	fall := -ledge.body.shiftOf(hit.Point).Dot(hit.Normal)
	if fall > 0 && c.moving && ledge != c.ground.Shape && height+b.startCenter.Sub(b.center).Dot(hit.Normal) < fall-tolerance {
		return false
	}
	return c.isFace(hit.Hit) || !b.passesThrough(hit.Point, tolerance)
}

// advance moves the character along a way as far as it can go, and returns what stopped it.
func (c *Character) advance(way vec, among obstacles) Hit {
	hit := c.cast(way, among)
	c.body.center = c.body.center.Add(way.Mul(hit.Fraction))
	return hit.Hit
}

func (c *Character) isFloor(normal vec) bool { return normal.Dot(c.up) >= c.level }

// bears reports whether the character can stand on what it hit. Besides a floor, that is the corner of one
// which a rounded foot touches no higher than a step above its sole, or above the stair before.
func (c *Character) bears(hit Hit) bool {
	switch {
	case !c.isTread(hit):
		return false
	case c.isFloor(hit.Normal) || -c.body.clearance(planeAt(hit.Point, c.up)) <= c.StepHeight+c.slop:
		return true
	}
	below := c.cast(c.up.Mul(-c.StepHeight-overreach*c.slop), obstacles{besides: hit.Shape})
	rise := hit.Point.Sub(below.Point).Dot(c.up)
	return c.isTread(below.Hit) && rise > c.slop && rise <= c.StepHeight+2*c.slop
}

// isTread reports whether a hit is from above, on a floor or its corner.
func (c *Character) isTread(hit Hit) bool {
	switch {
	case hit.Shape == nil || hit.Normal.Dot(c.up) < 0.01:
		return false
	case c.isFloor(hit.Normal):
		return true
	}
	h := c.body.world.hullA.place(&hit.Shape.hull, hit.Shape.body.pose())
	for i, normal := range h.normals {
		if c.isFloor(normal) && h.face(i).height(hit.Point) > -3*c.slop {
			return true
		}
	}
	return false
}

// findFloor looks for a floor within a distance below, and returns how far down it is.
func (c *Character) findFloor(within float64) (floor Hit, distance float64) {
	reach := within + overreach*c.slop
	down := c.up.Mul(-reach)
	hit := c.cast(down, obstacles{})
	if distance = reach * hit.Fraction; distance > within+4*c.slop {
		return Hit{}, 0
	}
	b := c.body
	start := b.center
	b.center = start.Add(down.Mul(hit.Fraction))
	if !c.bears(hit.Hit) { // at the foot of a steep slope it touches both
		hit = c.cast(c.up.Mul(-4*c.slop), obstacles{onlyFloor: true})
	}
	if b.center = start; hit.Shape == nil {
		return Hit{}, 0
	}
	distance -= lesser(hit.depth, c.slop) // a graze would let the foot of the next slope pass for a wall
	if math.Abs(distance) < 1e-5*c.slop { // rounding must not shake it across the edge of a pixel
		distance = 0
	}
	return hit.Hit, distance
}

// overlap is a shape that a character is in, and the shortest way out of it.
type overlap struct {
	Hit
	own   *Shape
	depth float64
}

// deepest returns the worst overlap with bodies of a kind. Of one-way shapes it sees only the one that bears the character.
func (c *Character) deepest(kind Kind) (worst overlap) {
	b, w := c.body, c.body.world
	for _, own := range b.shapes {
		for _, other := range w.collect(probe{box: own.hull.bounds(b.pose())}) {
			if other.body.kind != kind || other.oneWay && other != c.ground.Shape || !stops(other, own) {
				continue
			}
			var m patch
			fixed := w.hullA.place(&other.hull, other.body.pose())
			m.collide(fixed, w.hullB.place(&own.hull, b.pose()), 0)
			if -m.gap > worst.depth && (!other.oneWay || other.isTop(m.normal) && -m.gap < dropDepth*b.size/2) {
				worst = overlap{Hit{Shape: other, Normal: m.normal, Point: m.middle(fixed, c.slop)}, own, -m.gap}
			}
		}
	}
	return worst
}

// isFace reports whether a hit is on a side of a shape, and not on a corner.
func (c *Character) isFace(hit Hit) bool {
	if hit.Shape == nil {
		return false
	}
	local := hit.Shape.body.turn.undo(hit.Normal)
	for _, normal := range hit.Shape.hull.normals {
		if normal.Dot(local) > 1-1e-9 {
			return true
		}
	}
	return false
}

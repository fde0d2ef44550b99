package skeleton

import (
	"math"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/format/rig"
	"github.com/ccx-go/engine/internal/numeric/bezier"
)

// stepsInCurve is how many straight pieces a curve of a path is measured by.
const stepsInCurve = 24

// pathWork is a path as it lies in the present pose.
type pathWork struct {
	// points has a knot and two handles for each curve, and then the last knot.
	points []geom.Vec2
	// distances are from the start to the end of each step.
	distances []float64
	steps     int // in a curve
	closed    bool
}

func (s *Skeleton) applyPath(c *rig.Constraint) {
	numbers := (*[rig.PathSpacing + 1]float32)(s.pose[c.At:])
	a := s.attachmentIn(int32(c.Target))
	if a == nil || a.Kind != rig.Path || [3]float32(numbers[:]) == [3]float32{} {
		return
	}
	path, how := s.layOutPath(a, int32(c.Target)), c.Path
	distance := float64(numbers[rig.PathPosition])
	if !how.FixedPosition {
		distance *= path.length()
	}
	var chain float64
	for _, bone := range c.Bones {
		chain += s.drawnLength(bone)
	}
	offset := how.Rotation * handedness(s.world[s.armature.slots[c.Target].bone])
	at, tangent := path.at(distance)
	for _, bone := range c.Bones {
		distance += s.gapAfter(bone, c, float64(numbers[rig.PathSpacing]), chain)
		next, nextTangent := path.at(distance)
		m, length := &s.world[bone], s.drawnLength(bone)
		moveOrigin(m, at, numbers[rig.MixX], numbers[rig.MixY])
		way, mix := next.Sub(at), float64(numbers[rig.MixRotation])
		if how.Turning == rig.ScaledChain && length > tiny {
			setAxes(m, xAxis(*m).Mul(1+(way.Length()/length-1)*mix), yAxis(*m))
		}
		if how.Turning == rig.AlongTangent || way.Length() < tiny {
			way = tangent
		}
		if how.Turning == rig.Chain && how.Rotation == 0 { // rigid bones stay joined, and so leave the path a little
			next = next.Lerp(at.Add(way.Normalize().Mul(length)), mix)
		}
		turnAxes(m, rig.Shortest(angleOf(way)+offset-angleOf(xAxis(*m)))*mix)
		at, tangent = next, nextTangent
	}
	s.propagate(placeChanged, c.Bones...)
}

func (s *Skeleton) drawnLength(bone int) float64 {
	return s.armature.Bones[bone].Length * xAxis(s.world[bone]).Length()
}

// gapAfter returns the distance along the path from a bone to the next. chain is the length of all the bones.
func (s *Skeleton) gapAfter(bone int, c *rig.Constraint, spacing, chain float64) float64 {
	length, scale := s.armature.Bones[bone].Length, xAxis(s.world[bone]).Length()
	switch {
	case c.Path.Spacing == rig.SpacingShareOfPath:
		return spacing * s.work.path.length()
	case c.Path.Spacing == rig.SpacingProportional && chain > tiny:
		return spacing * s.work.path.length() * length * scale / chain
	case c.Path.Spacing == rig.SpacingProportional:
		return spacing * s.work.path.length() / float64(len(c.Bones))
	case length < tiny:
		return spacing
	case c.Path.Spacing == rig.SpacingFixed:
		return spacing * scale
	}
	return (length + spacing) * scale
}

func (s *Skeleton) layOutPath(a *attachment, slot int32) *pathWork {
	p := &s.work.path
	p.points, p.distances, p.closed = s.appendShape(p.points[:0], a.Shape, slot), p.distances[:0], a.Closed
	if a.Closed {
		p.points = append(p.points, p.points[0], p.points[1])
	} else {
		p.points = p.points[:len(p.points)-1]
	}
	p.points = slices.Delete(p.points, 0, 1) // the handle before the first knot
	curves := len(p.points) / 3
	if !a.EvenSpeed {
		p.distances, p.steps = append(p.distances, a.Lengths[:curves]...), 1
		return p
	}
	p.steps = stepsInCurve
	distance, before := 0.0, p.points[0]
	for curve := range curves {
		for step := 1; step <= stepsInCurve; step++ {
			point := bezier.At(p.curve(curve), float64(step)/stepsInCurve)
			distance += point.Distance(before)
			p.distances, before = append(p.distances, distance), point
		}
	}
	return p
}

func (p *pathWork) curve(i int) [4]geom.Vec2 { return [4]geom.Vec2(p.points[3*i:]) }

func (p *pathWork) length() float64 { return p.distances[len(p.distances)-1] }

// at returns the point at a distance, and the direction there. An open path goes straight on from its ends.
func (p *pathWork) at(distance float64) (point, tangent geom.Vec2) {
	length := p.length()
	if p.closed && length > tiny {
		distance -= length * math.Floor(distance/length)
	}
	within := min(max(distance, 0), length)
	step, _ := slices.BinarySearch(p.distances, within)
	step = min(step, len(p.distances)-1)
	var from, share float64
	if step > 0 {
		from = p.distances[step-1]
	}
	if span := p.distances[step] - from; span > tiny {
		share = (within - from) / span
	}
	curve, t := p.curve(step/p.steps), (float64(step%p.steps)+share)/float64(p.steps)
	const near = 1e-4 // a difference serves where a handle lies on its knot, and the derivative is zero
	tangent = bezier.At(curve, min(t+near, 1)).Sub(bezier.At(curve, max(t-near, 0))).Normalize()
	return bezier.At(curve, t).Add(tangent.Mul(distance - within)), tangent
}

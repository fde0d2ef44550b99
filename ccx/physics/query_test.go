package physics_test

import (
	"math"
	"slices"
	"testing"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
)

func TestShapeCastFindsWhereShapesFirstTouch(t *testing.T) {
	ball, box := func() *physics.Shape { return physics.Circle(here, 5) }, func() *physics.Shape { return physics.Box(here, 10, 10) }
	for name, c := range map[string]struct {
		cast, target  *physics.Shape
		distance      float64
		point, normal geom.Vec2
	}{
		"ball at ball":   {ball(), physics.Circle(v(50, 6), 5), 42, v(46, 3), v(-0.8, -0.6)},
		"ball at corner": {ball(), physics.Box(v(55, 8), 10, 10), 46, v(50, 3), v(-0.8, -0.6)},
		"box at ball":    {box(), physics.Circle(v(50, 2), 5), 40, v(45, 2), v(-1, 0)},
		"box at box":     {box(), physics.Box(v(55, 8), 10, 10), 45, v(50, 4), v(-1, 0)},
		"box at edge":    {box(), physics.Edge(v(40, -20), v(80, 20)), 50, v(55, -5), v(-math.Sqrt2/2, math.Sqrt2/2)},
	} {
		s := start(t, 0)
		put(s.world, physics.Static, here, c.target)
		hits := slices.Collect(s.world.ShapeCast(c.cast, here, v(1e4, 0)))
		if len(hits) != 1 || hits[0].Shape != c.target {
			t.Fatalf("%s gives %v", name, hits)
		}
		near(t, name+": the distance", hits[0].Fraction*1e4, c.distance, 0.01)
		at(t, name+": the point", hits[0].Point, c.point, 0.01)
		at(t, name+": the normal", hits[0].Normal, c.normal, 0.001)
	}
}

func TestShapeCastFromABodyPassesOverItAndWhatItSlidesAlong(t *testing.T) {
	s := start(t, 0)
	s.floor()
	far := put(s.world, physics.Static, here, must(physics.Chain(v(90, 0), v(90, 50), v(95, 0))))
	around, filtered, high := s.block(-1, 5, 2, 2), s.block(30, 0, 5, 50), s.block(60, 35, 5, 5)
	filtered.body.SetFilter(physics.Filter{Category: 2})
	shape := physics.Box(here, 20, 5)
	shape.SetFilter(physics.Filter{Mask: 1})
	pole := put(s.world, physics.Kinematic, v(0, 20), shape)
	pole.SetRotation(90)
	pole.SetScale(2)
	var bodies []*physics.Body
	for hit := range s.world.ShapeCast(shape, pole.Position(), v(100, 20)) {
		near(t, "a fraction", hit.Fraction, []float64{0, 0.55, 0.85, 1}[len(bodies)], 1e-9)
		bodies = append(bodies, hit.Shape.Body())
	}
	if !slices.Equal(bodies, []*physics.Body{around.body, high.body, far.body}) {
		t.Errorf("it hit %d bodies, or the wrong ones", len(bodies))
	}
}

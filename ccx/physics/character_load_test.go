package physics_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
)

// parcel adds a box of 8 by 8, which has a share of the mass of a walker.
func (s stage) parcel(at geom.Vec2, share float64) *thing {
	p := put(s.world, physics.Dynamic, at, physics.Box(here, 8, 8))
	p.body.SetMass(150 * share)
	return p
}

func TestCharacterDoesNotSquashLightBodiesAgainstAWall(t *testing.T) {
	for _, shares := range [][]float64{{0.01}, {1e-5}, {0.1, 0.1, 0.1, 0.1}, {1e-3, 1e-3, 1e-3, 1e-3}, {1e-3, 0.5}} {
		s := start(t, 1000)
		s.floor()
		s.block(100, 0, 20, 100)
		var row []*thing
		for i, share := range shares {
			row = append(row, s.parcel(v(96-8*float64(len(shares)-1-i), 4), share))
		}
		w, rest := s.walker(here), row[0].Position()
		w.speed = 200
		for tick := range 180 {
			if s.Step(1); row[0].Position().Distance(rest) > 0.8 {
				t.Fatalf("in tick %d the first of %v is at %v, want %v", tick, shares, row[0].Position(), rest)
			}
		}
		near(t, "the character's x", w.Position().X, rest.X-9, 0.5)
	}
}

func TestCharacterDoesNotSquashALightBodyWithAHeavyOne(t *testing.T) {
	s := start(t, 1000)
	s.floor()
	s.block(100, 0, 20, 100)
	s.parcel(v(88, 4), 1)
	light, w := s.parcel(v(96, 4), 0.01), s.walker(here)
	w.speed = 200
	s.Step(180)
	at(t, "the light one", light.Position(), v(96, 4), 0.2)
	near(t, "the character's x", w.Position().X, 79, 0.3)
}

func TestCharacterDoesNotSquashLightBodiesThatItLandsOn(t *testing.T) {
	for _, share := range []float64{0.1, 1e-3, 1e-5} {
		for _, height := range []int{1, 4} {
			s := start(t, 1000)
			s.floor()
			var top *thing
			for i := range height {
				top = s.parcel(v(0, float64(4+8*i)), share)
			}
			w, rest := s.walker(v(0, 230)), top.Position()
			for tick := range 180 {
				if s.Step(1); top.Position().Distance(rest) > 0.5 {
					t.Fatalf("in tick %d the top of %d with a share of %g is at %v, want %v", tick, height, share, top.Position(), rest)
				}
			}
			at(t, "the character", w.Position(), rest.Add(v(0, 4)), 0.5)
		}
	}
}

func TestLooseLightBodyDoesNotHoldUpACharacter(t *testing.T) {
	for _, shares := range [][]float64{{0.5, 1e-3}, {0.1, 0.5}, {1e-3, 1e-3, 1e-3}} {
		s := start(t, 1000)
		s.floor()
		for i, share := range shares {
			s.parcel(v(float64(10+8*i), 4), share)
		}
		w := s.walker(here)
		w.speed = 60
		if s.Step(120); w.Position().X < 100 {
			t.Errorf("pushing %v, it came to %v", shares, w.Position())
		}
	}
}

func TestCharacterHoldsUpAHeavyLoadOnALightOne(t *testing.T) {
	s := start(t, 1000)
	s.floor()
	w := s.walker(here)
	s.parcel(v(0, 19), 0.05)
	heavy := s.parcel(v(0, 27), 1)
	s.Step(300)
	at(t, "the load", heavy.Position(), v(0, 27), 0.3)
	at(t, "the character", w.Position(), here, 0.01)
}

// swing adds a seat of some mass, whose top is at the origin, on a pin 80 above that.
func (s stage) swing(mass float64) *thing {
	seat := put(s.world, physics.Dynamic, here, physics.Box(v(0, -2), 60, 4))
	seat.body.SetMass(mass)
	physics.Join(put(s.world, physics.Static, here).body, seat.body, &physics.Pin{At: v(0, 80)})
	return seat
}

func TestCharacterKeepsItsPlaceOnAHangingSeat(t *testing.T) {
	for _, mass := range []float64{750, 30, 5} {
		s := start(t, 1000)
		seat, w := s.swing(mass), s.walker(v(10, 0))
		for tick := range 900 {
			s.Step(1)
			if x := seat.ConvertToNodeSpace(w.Position()).X; math.Abs(x-10) > 0.2 || !w.body.IsOnFloor() {
				t.Fatalf("in tick %d it is %g along a seat of mass %g, want 10", tick, x, mass)
			}
		}
	}
}

func TestSwingKeepsItsPeriodUnderACharacter(t *testing.T) {
	s := start(t, 1000)
	seat := put(s.world, physics.Dynamic, here, physics.Box(v(0, -2), 60, 4))
	seat.body.SetMass(30)
	seat.body.SetRotationEnabled(false)
	physics.Join(put(s.world, physics.Static, here).body, seat.body, &physics.Distance{AnchorA: v(0, 80)})
	s.walker(here)
	seat.body.SetVelocity(v(30, 0))
	ticks := 0
	for ; seat.Position().X >= 0 && ticks < 200; ticks++ {
		s.Step(1)
	}
	near(t, "the ticks of half a swing", float64(ticks), 60*math.Pi*math.Sqrt(80.0/1000), 1.5)
}

func TestWalkingDoesNotKickALooseFloorAway(t *testing.T) {
	s := start(t, 1000)
	s.floor().body.SetMaterial(physics.Material{})
	s.block(20, 5, 10, 50)
	raft, w := put(s.world, physics.Dynamic, here, physics.Box(v(0, 2), 100, 4)), s.walker(v(-20, 4))
	w.speed = 60
	s.Step(120)
	at(t, "the character", w.Position(), v(15, 4), 0.1)
	at(t, "the raft", raft.Position(), here, 0.1)
}

func TestCharacterOnASlackRopeStandsAndWalksOnASlope(t *testing.T) {
	for _, degrees := range []float64{10, 30, 45} {
		forEachBuild(t, func(t *testing.T, s stage, add func(geom.Vec2) *walker) {
			s.hill(degrees, 200)
			above := v(80, 80*math.Tan(degrees*math.Pi/180)+10)
			w := add(above)
			physics.Join(put(s.world, physics.Static, above).body, w.body.Body, &physics.Distance{Max: 100})
			s.Step(60)
			for _, w.speed = range []float64{0, 30, -30, 0} {
				from := w.Position().X
				s.Step(60)
				near(t, fmt.Sprintf("its way on %g degrees", degrees), w.Position().X-from, w.speed, 0.01*math.Abs(w.speed)+1e-6)
				if !w.body.IsOnFloor() {
					t.Errorf("at speed %g it left a slope of %g degrees", w.speed, degrees)
				}
			}
		})
	}
}

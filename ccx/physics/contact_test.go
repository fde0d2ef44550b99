package physics_test

import (
	"slices"
	"testing"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
)

func TestContactIsToldFromEachBodysSide(t *testing.T) {
	s := start(t, 1000)
	floor, n := s.floor(), s.crate(v(70, 516))
	heard := 0
	for who, normal := range map[*thing]geom.Vec2{floor: v(0, 1), n: v(0, -1)} {
		who.body.OnContact(physics.ContactHandler{Began: func(c physics.Contact) bool {
			if heard++; c.Shape.Body().Node() != who || c.Other.Body() == who.body {
				t.Error("the shapes are the wrong way round")
			}
			at(t, "normal", c.Normal, normal, 1e-9)
			at(t, "point", c.Point, v(70, 0), 0.2)
			near(t, "speed", c.Speed, 1000, 20)
			return true
		}})
	}
	if s.Step(90); heard != 2 {
		t.Errorf("heard %d times", heard)
	}
}

func TestOneWayPlatformHoldsOnlyFromAbove(t *testing.T) {
	s := start(t, 1400)
	s.floor()
	for i := range 4 {
		ledge := put(s.world, physics.Static, v(float64(i*32), 55), physics.Box(here, 32, 10))
		ledge.body.OnContact(physics.ContactHandler{Began: func(c physics.Contact) bool { return c.Normal.Y > 0.7 }})
	}
	hero := put(s.world, physics.Dynamic, v(14, 0), physics.Box(v(0, 15), 18, 30))
	hero.body.SetRotationEnabled(false)
	hero.body.SetMaterial(physics.Material{})
	for _, c := range []struct{ jump, rest float64 }{{350, 0}, {520, 60}} {
		s.Step(5)
		hero.body.SetVelocity(v(0, c.jump))
		for i := range 25 {
			if s.Step(1); hasLanded(hero.body) {
				t.Fatalf("on the ground %d ticks into a jump", i)
			}
		}
		s.Step(60)
		at(t, "hero", hero.Position(), v(14, c.rest), 0.1)
	}
	hero.body.SetVelocity(v(170, 0))
	for range 30 {
		if s.Step(1); !hasLanded(hero.body) {
			t.Fatalf("off the ground at %v", hero.Position())
		}
	}
	at(t, "hero after running", hero.Position(), v(99, 60), 0.1)
}

func TestFiltersDecideWhatMeets(t *testing.T) {
	type filter = physics.Filter
	for _, c := range []struct {
		floor, crate filter
		meets, holds bool
	}{
		{filter{}, filter{Category: 4}, true, true},
		{filter{Category: 2}, filter{Mask: 1}, false, false},
		{filter{Mask: 2}, filter{}, false, false},
		{filter{Category: 2, Mask: 6}, filter{Category: 4, Mask: 2}, true, true},
		{filter{Group: -1}, filter{Group: -1}, false, false},
		{filter{Group: -1}, filter{Group: -2}, true, true},
		{filter{Group: 1, Mask: 8}, filter{Group: 1}, true, true},
		{filter{Sensor: true}, filter{}, true, false},
	} {
		s := start(t, 1000)
		s.floor().body.SetFilter(c.floor)
		n := s.crate(v(0, 50))
		n.body.SetFilter(c.crate)
		begun, ended := count(n.body)
		if s.Step(60); *begun == 1 != c.meets || n.Position().Y > 0 != c.holds || *begun-*ended == 1 != c.holds {
			t.Errorf("%+v: %d begun, %d ended, at %v", c, *begun, *ended, n.Position())
		}
	}
}

func TestKinematicBodyHearsOfStaticSensors(t *testing.T) {
	s := start(t, 0)
	put(s.world, physics.Static, v(100, 0), physics.Circle(here, 5)).body.SetFilter(physics.Filter{Sensor: true})
	n := put(s.world, physics.Kinematic, here, physics.Circle(here, 5))
	begun, ended := count(n.body)
	n.body.SetVelocity(v(3000, 0))
	if s.Step(10); *begun != 1 || *ended != 1 {
		t.Errorf("%d begun, %d ended", *begun, *ended)
	}
}

func TestListenerMayRemoveAnything(t *testing.T) {
	for name, remove := range map[string]func(s stage, c physics.Contact){
		"its node":   func(_ stage, c physics.Contact) { c.Shape.Body().Node().AsNode().RemoveFromParent() },
		"its shape":  func(_ stage, c physics.Contact) { c.Shape.Body().RemoveShape(c.Shape) },
		"every node": func(s stage, _ physics.Contact) { s.world.RemoveAllChildren() },
		"the world":  func(s stage, _ physics.Contact) { s.world.RemoveFromParent() },
	} {
		s := start(t, 1000)
		s.floor()
		s.floor()
		n, calls := s.crate(v(0, 40)), 0
		physics.Join(n.body, s.crate(v(50, 90)).body, &physics.Distance{Max: 500})
		n.body.OnContact(physics.ContactHandler{Began: func(c physics.Contact) bool {
			calls++
			remove(s, c)
			return true
		}})
		if s.Step(60); calls != 1 {
			t.Errorf("removing %s: %d calls", name, calls)
		}
	}
}

func TestListenerMayMoveScaleAndAdd(t *testing.T) {
	s := start(t, 1000)
	s.floor()
	respawning, squashed := s.crate(v(0, 100)), s.crate(v(100, 100))
	var added *thing
	listening := s.world.OnContact(physics.ContactHandler{Began: func(physics.Contact) bool {
		if added == nil {
			added = s.crate(v(-200, 100))
			respawning.SetPosition(v(300, 100))
			squashed.SetScaleXY(1, 0.5)
			panics(t, "inside a contact listener", func() { s.world.Step(1) })
		}
		return true
	}})
	s.Step(120)
	listening.Cancel()
	at(t, "moved crate", respawning.Position(), v(300, 16), 0.1)
	at(t, "scaled crate", squashed.Position(), v(100, 8), 0.1)
	at(t, "added crate", added.Position(), v(-200, 16), 0.1)
}

func TestQueriesFindShapesBeforeAnyStep(t *testing.T) {
	s := start(t, 0)
	chain, err := physics.Chain(v(0, -50), v(0, 20), v(10, 50))
	if err != nil {
		t.Fatal(err)
	}
	disc, diamond := physics.Circle(here, 10), physics.Box(here, 20, 20)
	put(s.world, physics.Static, v(300, 0), chain)
	put(s.world, physics.Dynamic, v(100, 6), disc)
	last := put(s.world, physics.Dynamic, v(200, 4), diamond)
	last.SetRotation(45)

	hits := slices.Collect(s.world.RayCast(here, v(400, 0)))
	if len(hits) != 3 || hits[0].Shape != disc || hits[1].Shape != diamond || hits[2].Shape != chain {
		t.Fatalf("the ray hit %+v", hits)
	}
	at(t, "point on the disc", hits[0].Point, v(92, 0), 1e-9)
	at(t, "normal of the disc", hits[0].Normal, v(-0.8, -0.6), 1e-9)
	at(t, "normal of the diamond", hits[1].Normal, v(-1, -1).Normalize(), 1e-9)
	near(t, "fraction at the chain", hits[2].Fraction, 0.75, 1e-9)
	for r, want := range map[geom.Rect][]*physics.Shape{
		geom.R(290, -60, 40, 120): {chain}, geom.R(209, 13, 9, 9): nil, geom.R(199, 3, 1, 1): {diamond}, geom.R(108, 14, 5, 5): nil,
	} {
		if got := slices.Collect(s.world.QueryRect(r)); !slices.Equal(got, want) {
			t.Errorf("%v holds %v, want %v", r, got, want)
		}
	}
	for hit := range s.world.RayCast(here, v(400, 0)) {
		if last.RemoveFromParent(); hit.Shape == diamond {
			t.Error("the ray hit a removed body")
		}
	}
}

func TestDebugDrawOutlinesShapes(t *testing.T) {
	s := start(t, 0)
	put(s.world, physics.Static, v(100, 100), physics.Box(here, 100, 100))
	s.world.SetDebugDraw(true)
	frame := s.Frame()
	if side, middle := frame.RGBAAt(50, 380), frame.RGBAAt(100, 380); side.G < 200 || middle.G != 0 {
		t.Errorf("the side is %v and the middle %v", side, middle)
	}
	if s.world.SetDebugDraw(false); s.Frame().RGBAAt(50, 380).G != 0 {
		t.Error("still drawn")
	}
}

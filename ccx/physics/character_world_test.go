package physics_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/scene"
)

func TestCharacterBearsALoadOnItsHead(t *testing.T) {
	for _, mass := range []float64{0.1, 1, 20} {
		s := start(t, 1000)
		s.floor()
		w, crate := s.walker(here), s.crate(v(0, 60))
		crate.body.SetMass(mass * w.body.Mass())
		s.Step(600)
		at(t, fmt.Sprint("a crate of mass ", mass), crate.Position(), v(0, 31), 0.2)
		at(t, "the character", w.Position(), here, 0.01)
	}
}

func TestCharacterStandsStillOnCratesOnALift(t *testing.T) {
	for _, way := range []geom.Vec2{here, v(0, 60), v(20, 0)} {
		s := start(t, 1000)
		lift := s.shuttle(here, way, 1.5, false)
		s.crate(v(0, 16))
		crate, w := s.crate(v(0, 48)), s.walker(v(8, 64))
		for range 600 {
			if s.Step(1); !w.body.IsOnFloor() {
				t.Fatalf("on a lift going %v it left the crate at %v", way, w.Position())
			}
		}
		at(t, "its place on the crate", w.Position().Sub(crate.Position()), v(8, 16), 0.3)
		near(t, "the crate's height", crate.Position().Y-lift.Position().Y, 48, 0.5)
	}
}

func TestCharacterTipsASeesaw(t *testing.T) {
	s := start(t, 1000)
	plank := put(s.world, physics.Dynamic, here, physics.Box(v(0, -2), 200, 4))
	physics.Join(put(s.world, physics.Static, here).body, plank.body, &physics.Pin{MinAngle: -15, MaxAngle: 15})
	w := s.walker(v(60, 0))
	for _, want := range []float64{15, -15} {
		for range 240 {
			if s.Step(1); !w.body.IsOnFloor() {
				t.Fatalf("it left the plank at %v", w.Position())
			}
			if w.Position().X < -60 {
				w.speed = 0
			}
		}
		near(t, "the plank's angle", plank.Rotation(), want, 0.2)
		w.speed = -90
	}
}

func TestCharacterKeepsToItsLiftWhenTheWorldIsSlowedOrPaused(t *testing.T) {
	for name, change := range map[string]func(s stage){
		"slowed":     func(s stage) { s.world.SetSpeed(0.3) },
		"sped up":    func(s stage) { s.world.SetSpeed(3) },
		"paused":     func(s stage) { s.world.Pause(); s.Step(10); s.world.Resume() },
		"tree pause": func(s stage) { s.world.PauseTree(); s.Step(10); s.world.ResumeTree() },
	} {
		for _, oneWay := range []bool{false, true} {
			s := start(t, 1000)
			lift, w := s.shuttle(here, v(80, 100), 1, oneWay), s.walker(here)
			s.Step(20)
			change(s)
			for range 120 {
				if s.Step(1); w.Position().Distance(lift.Position()) > 1e-6 || !w.body.IsOnFloor() {
					t.Fatalf("%s: it is at %v and the lift at %v", name, w.Position(), lift.Position())
				}
			}
		}
	}
}

func TestPausedCharacterGoesOnWithItsJumpAfterwards(t *testing.T) {
	for name, choose := range map[string]func(s stage, w *walker) *scene.Node{
		"the world": func(s stage, _ *walker) *scene.Node { return &s.world.Node },
		"itself":    func(_ stage, w *walker) *scene.Node { return &w.Node },
	} {
		s := start(t, 1000)
		w, belt := s.walker(here), put(s.world, physics.Kinematic, here, physics.Box(v(0, -1), 1000, 2))
		s.Step(2)
		belt.body.SetVelocity(v(30, 0))
		w.speed = 30
		w.jump(300)
		s.Step(6)
		choose(s, w).PauseTree()
		s.Step(30)
		at(t, "while "+name+" is paused it", w.Position(), v(6, 25), 1e-6)
		choose(s, w).ResumeTree()
		s.Step(6)
		at(t, "after a pause of "+name+" it", w.Position(), v(12, 40), 1e-6)
		s.Step(60)
		w.PauseTree()
		s.Step(5)
		w.ResumeTree()
		if !w.body.IsOnFloor() {
			t.Error("a pause took its floor")
		}
	}
}

func crowd(s stage, n int) (walkers []*walker) {
	s.floor()
	for i := range n {
		x := float64(i) * 60
		put(s.world, physics.Static, v(x, 0), must(physics.Polygon(v(10, 0), v(50, 0), v(30, 10))))
		walkers = append(walkers, s.walkerOf(v(x, 0), builds[i%len(builds)].shapes(10)...))
		walkers[i].speed = float64(40 + i%7*10)
	}
	return walkers
}

func TestCharactersRepeatTheirRunExactly(t *testing.T) {
	run := func() (places []geom.Vec2) {
		s := start(t, 1000)
		s.crate(v(100, 40))
		s.shuttle(v(200, 0), v(-50, 30), 1, false)
		walkers := crowd(s, 8)
		s.Step(200)
		for _, w := range walkers {
			places = append(places, w.Position())
		}
		return places
	}
	if first, second := run(), run(); !slices.Equal(first, second) {
		t.Errorf("they came to %v, and then to %v", first, second)
	}
}

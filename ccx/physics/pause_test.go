package physics_test

import (
	"math/rand/v2"
	"testing"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/scene"
)

func (s stage) group() *scene.Node {
	group := scene.NewNode()
	s.world.AddChild(group)
	return group
}

func TestBodiesOfAPausedTreeStandStillAndThenGoOnAsTheyWere(t *testing.T) {
	for _, whole := range []bool{false, true} {
		s := start(t, 1000)
		group := s.group()
		ball, twin := put(group, physics.Dynamic, here, physics.Circle(here, 5)), put(group, physics.Dynamic, v(0, 500), physics.Circle(here, 5))
		patrol := put(group, physics.Kinematic, v(900, 0), physics.Box(here, 10, 10))
		twin.SetIgnoreTreePause(true)
		for _, n := range []*thing{ball, twin, patrol} {
			n.body.SetVelocity(v(60, 0))
		}
		s.Step(30)
		paused, place, twinsFall := group, ball.Position(), -1000.0
		if whole {
			paused, twinsFall = s.world.Parent(), -500
		}
		paused.PauseTree()
		s.Step(30)
		at(t, "the ball", ball.Position(), place, 1e-9)
		at(t, "its velocity", ball.body.Velocity(), v(60, -500), 1e-6)
		at(t, "the patrol", patrol.Position(), v(930, 0), 1e-6)
		at(t, "the velocity of the body that ignores the pause", twin.body.Velocity(), v(60, twinsFall), 1e-6)
		paused.ResumeTree()
		s.Step(30)
		at(t, "the ball after a second in all", ball.Position(), v(60, -500), 2)
		at(t, "the patrol then", patrol.Position(), v(960, 0), 1e-6)
	}
}

func TestAPausedBodyIsAnObstacleAndKeepsItsContacts(t *testing.T) {
	s := start(t, 1000)
	s.floor()
	below, frozen, above := s.crate(v(0, 16)), put(s.group(), physics.Dynamic, v(0, 48), physics.Box(here, 32, 32)), s.crate(v(0, 80))
	begun, ended := count(frozen.body)
	s.Step(20)
	frozen.Parent().PauseTree()
	place := frozen.Position()
	s.Step(90)
	if *begun != 2 || *ended != 0 {
		t.Errorf("%d contacts began and %d ended, want 2 and 0", *begun, *ended)
	}
	below.RemoveFromParent()
	s.Step(90)
	at(t, "the paused crate", frozen.Position(), place, 1e-9)
	at(t, "the crate on it", above.Position(), v(0, 80), 0.5)
	frozen.Parent().ResumeTree()
	s.Step(3)
	if *begun != 2 || *ended != 1 {
		t.Errorf("%d contacts began and %d ended, want 2 and 1", *begun, *ended)
	}
	s.Step(90)
	at(t, "the crate afterwards", frozen.Position(), v(0, 16), 0.5)
	at(t, "the one on it", above.Position(), v(0, 48), 0.5)
}

func TestABallBouncesOffAPausedBody(t *testing.T) {
	s := start(t, 0)
	frozen, ball := put(s.group(), physics.Dynamic, here, physics.Box(here, 32, 32)), put(s.world, physics.Dynamic, v(-100, 0), physics.Circle(here, 8))
	for _, n := range []*thing{frozen, ball} {
		n.body.SetMaterial(physics.Material{Density: 1, Restitution: 1})
	}
	frozen.Parent().PauseTree()
	ball.body.SetVelocity(v(300, 0))
	s.Step(30)
	at(t, "the ball's velocity", ball.body.Velocity(), v(-300, 0), 3)
	at(t, "the paused body's", frozen.body.Velocity(), here, 0)
}

func TestPausingPartsOfAPileAtRandomLosesNoBody(t *testing.T) {
	s := start(t, 1000)
	s.floor()
	random, groups := rand.New(rand.NewPCG(1, 2)), []*scene.Node{s.group(), s.group(), s.group()}
	var crates []*thing
	for i := range 18 {
		crates = append(crates, put(groups[i%3], physics.Dynamic, v(float64(i%4*25), float64(20+i*40)), physics.Box(here, 32, 32)))
	}
	for range 60 {
		if group := groups[random.IntN(3)]; group.TreePaused() {
			group.ResumeTree()
		} else {
			group.PauseTree()
		}
		var places []geom.Vec2
		for _, c := range crates {
			places = append(places, c.Position())
		}
		s.Step(1 + random.IntN(12))
		for i, c := range crates {
			if c.TreePaused() {
				at(t, "a paused crate", c.Position(), places[i], 1e-9)
			}
			// A fall from the top of the pile ends at 1,200 units a second.
			if c.Position().Y < 14 || !(c.body.Velocity().Length() < 1300) {
				t.Fatalf("crate %d is at %v, moving at %v", i, c.Position(), c.body.Velocity())
			}
		}
	}
}

package physics_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/scene"
)

func TestForcesAndImpulsesObeyNewtonAndTurnClockwise(t *testing.T) {
	s := start(t, 0)
	n := s.crate(v(100, 100))
	n.body.SetMass(4)
	n.body.SetMoment(800)
	n.body.ApplyImpulseAt(v(40, 0), v(100, 110))
	at(t, "velocity", n.body.Velocity(), v(10, 0), 1e-9)
	s.Step(60)
	near(t, "rotation", n.Rotation(), 0.5*180/math.Pi, 1e-6)
	n.body.SetAngularVelocity(0)
	for range 60 {
		n.body.ApplyForce(v(0, 200))
		n.body.ApplyTorque(800 * math.Pi)
		s.Step(1)
	}
	s.Step(30)
	at(t, "velocity after a second's push", n.body.Velocity(), v(10, 50), 1e-6)
	near(t, "angular velocity", n.body.AngularVelocity(), 180, 1e-6)
}

func TestDampingLimitAndGravityScale(t *testing.T) {
	s := start(t, 1000)
	damped, limited := s.crate(here), s.crate(v(500, 0))
	damped.body.SetGravityScale(0)
	damped.body.SetDamping(1, 0)
	damped.body.SetVelocity(v(100, 0))
	limited.body.SetVelocityLimit(250)
	s.Step(60)
	at(t, "damped velocity", damped.body.Velocity(), v(100/math.E, 0), 0.1)
	at(t, "limited velocity", limited.body.Velocity(), v(0, -250), 1e-6)
}

func TestBodyFallsStraightDownUnderAnyParent(t *testing.T) {
	for _, scale := range []geom.Vec2{{X: 1, Y: 1}, {X: 2, Y: 2}, {X: -0.5, Y: 0.5}, {X: 3, Y: 1}} {
		s := start(t, 1000)
		s.floor()
		outer, inner := scene.NewNode(), scene.NewNode()
		outer.SetPosition(v(50, 300))
		outer.SetRotation(30)
		inner.SetScaleXY(scale.X, scale.Y)
		outer.AddChild(inner)
		s.world.AddChild(outer)
		n := put(inner, physics.Dynamic, v(20, 10), physics.Circle(here, 10))
		from := n.ConvertToWorldSpace(here)
		s.Step(120)
		radius := 10 * math.Sqrt(math.Abs(scale.X*scale.Y))
		at(t, "resting place", n.ConvertToWorldSpace(here), v(from.X, radius), 0.1)
		near(t, "mass", n.body.Mass(), math.Pi*radius*radius, 1e-6)

		heading := func() float64 { return n.ConvertToWorldSpace(v(1, 0)).Sub(n.ConvertToWorldSpace(here)).Angle() }
		before := heading()
		n.body.SetMaterial(physics.Material{})
		n.body.SetAngularVelocity(70)
		s.Step(60)
		near(t, "turn as seen", math.Remainder(heading()-before, 360), 70, 1e-3)
	}
}

func TestShapesCoverWhatTheNodeShows(t *testing.T) {
	s := start(t, 0)
	parent := scene.NewNode()
	parent.SetScaleXY(-2, 0.5)
	parent.SetRotation(20)
	s.world.AddChild(parent)
	n := put(parent, physics.Static, v(40, 70), physics.Box(v(30, 10), 60, 20))
	n.SetRotation(65)
	n.SetScaleXY(1.5, -1)
	for _, change := range []func(){func() {}, func() { n.SetSkew(20, 0) }, func() { parent.SetScale(3) }, func() { n.SetScale(0); s.Step(1); n.SetScale(1) }} {
		change()
		s.Step(1)
		for _, p := range []geom.Vec2{{X: 1, Y: 1}, {X: 59, Y: 19}, {X: 59, Y: 1}, {X: 61, Y: 10}, {X: 30, Y: -1}, {X: -1, Y: 19}} {
			found := false
			for range s.world.QueryPoint(n.ConvertToWorldSpace(p)) {
				found = true
			}
			if found != geom.R(0, 0, 60, 20).Contains(p) {
				t.Errorf("at %v of the node, found is %v", p, found)
			}
		}
	}
}

func TestMovingTheWorldDisturbsNothing(t *testing.T) {
	s := start(t, 1000)
	s.floor()
	n := s.crate(v(0, 16))
	s.Step(60)
	s.world.SetPosition(v(-300, 40))
	s.world.SetRotation(45)
	if s.Step(1); !n.body.Resting() {
		t.Error("the crate woke")
	}
	at(t, "crate", n.Position(), v(0, 16), 0.1)
}

func TestBodyBelowAnotherBodyMovesOnItsOwn(t *testing.T) {
	s := start(t, 0)
	parent := s.crate(here)
	child := put(parent, physics.Dynamic, v(0, 100), physics.Circle(here, 5))
	parent.body.SetVelocity(v(100, 0))
	parent.body.SetAngularVelocity(90)
	s.Step(120)
	at(t, "child", child.ConvertToWorldSpace(here), v(0, 100), 1e-6)
	at(t, "parent", parent.Position(), v(200, 0), 1e-6)
}

func TestSetPositionPutsASleeperElsewhere(t *testing.T) {
	s := start(t, 1000)
	s.floor()
	below, above := s.crate(v(0, 16)), s.crate(v(0, 48))
	s.Step(60)
	below.SetPosition(v(200, 300))
	s.Step(120)
	at(t, "moved crate", below.Position(), v(200, 16), 0.1)
	at(t, "crate left behind", above.Position(), v(0, 16), 0.1)
}

func TestKinematicNodeCarriesItsRiderUnlessItJumps(t *testing.T) {
	s := start(t, 1000)
	lift, rider := put(s.world, physics.Kinematic, here, physics.Box(v(0, -5), 200, 10)), s.crate(v(0, 16))
	s.Step(60)
	lift.RunAction(action.MoveBy(2, v(60, 100)))
	s.Step(180)
	at(t, "lift", lift.Position(), v(60, 100), 1e-9)
	// When the lift stops dead, the rider flies on at (30, 50) for 2 * 50 / 1000 seconds.
	const hop = 30 * 0.1
	at(t, "rider", rider.Position(), v(60+hop, 116), 1)
	lift.SetPosition(v(60, 2000))
	s.Step(30)
	at(t, "rider after the jump", rider.Position(), v(60+hop, 116-125), 2)
	lift.body.SetVelocity(v(30, 0))
	s.Step(60)
	at(t, "lift at its own velocity", lift.Position(), v(90, 2000), 1e-6)
}

func TestPooledNodeKeepsItsBodyAndAllocatesNothing(t *testing.T) {
	s := start(t, 1000)
	s.floor()
	hero := s.crate(v(-100, 16))
	put(s.world, physics.Static, v(200, 50), physics.Edge(v(0, -50), v(0, 50)))
	shot, hits := put(s.world, physics.Dynamic, here, physics.Circle(here, 3)), 0
	shot.body.OnContact(physics.ContactHandler{Began: func(physics.Contact) bool {
		hits++
		shot.RemoveFromParent()
		return true
	}})
	shot.RemoveFromParent()
	fire := func() {
		s.world.AddChild(shot)
		shot.SetPosition(v(0, 50))
		shot.body.SetVelocity(v(5000, 0))
		hero.SetScale(1 + float64(hits%2)/100)
		s.Step(5)
		for range s.world.RayCast(v(0, 50), v(0, -50)) {
			for range s.world.QueryRect(geom.R(-200, 0, 200, 50)) {
				hasLanded(hero.body)
			}
		}
	}
	fire()
	fire()
	if n := testing.AllocsPerRun(20, fire); n != 0 || hits != 23 {
		t.Errorf("%g allocations a shot, and %d hits of 23", n, hits)
	}
}

func TestPushedSceneEndsNoContact(t *testing.T) {
	s := start(t, 1000)
	s.floor()
	n, falling := s.crate(v(0, 16)), s.crate(v(100, 9000))
	begun, ended := count(n.body)
	s.Step(10)
	s.Director().PushScene(new(scene.Scene))
	s.Step(1)
	paused := falling.Position()
	s.Step(30)
	at(t, "falling crate", falling.Position(), paused, 0)
	s.Director().PopScene()
	if s.Step(10); *begun != 1 || *ended != 0 || falling.Position() == paused {
		t.Errorf("%d contacts began and %d ended; the other crate is at %v", *begun, *ended, falling.Position())
	}
}

func TestBodyComesAndGoesWithItsNodeAndHandle(t *testing.T) {
	s := start(t, 1000)
	floor, body := scene.NewNode(), physics.NewBody(physics.Static, physics.Box(v(0, -10), 100, 20))
	s.world.AddChild(floor)
	handle := body.AttachTo(floor)
	n := s.crate(v(0, 16))
	begun, ended := count(n.body)
	other := physics.NewWorld(here)
	s.world.AddChild(other)
	for i, toggle := range []func(){
		func() {}, floor.Detach,
		func() { s.world.AddChild(floor) }, handle.Pause,
		handle.Resume, func() { floor.Detach(); other.AddChild(floor) },
		func() { floor.Detach(); s.world.AddChild(floor) }, handle.Cancel,
		func() { body.AttachTo(floor) }, func() { body.RemoveShape(slices.Collect(body.Shapes())[0]) },
	} {
		toggle()
		n.SetPosition(v(0, 16))
		if s.Step(3); *begun != i/2+1 || *ended != (i+1)/2 || hasLanded(n.body) != (i%2 == 0) {
			t.Fatalf("after change %d: %d begun, %d ended, grounded %v", i, *begun, *ended, hasLanded(n.body))
		}
	}
}

func TestWorldSpeedAndSteppingByHand(t *testing.T) {
	s := start(t, 0)
	n := s.crate(here)
	n.body.SetVelocity(v(60, 0))
	s.world.SetSpeed(0.5)
	s.Step(60)
	s.world.SetSpeed(0)
	s.Step(60)
	s.world.Step(2)
	at(t, "position", n.Position(), v(150, 0), 1e-6)
}

func TestBadGeometryAndNumbersAreRefusedWhereGiven(t *testing.T) {
	nan := math.NaN()
	for words, corners := range map[string][]geom.Vec2{
		"concave at (5, 2)": {v(0, 0), v(10, 0), v(10, 10), v(5, 2), v(0, 10)},
		"no area":           {v(0, 0), v(5, 5)},
		"NaN":               {v(0, 0), v(5, nan), v(9, 0)},
		"crosses itself":    {v(0, 10), v(6, -8), v(-10, 3), v(10, 3), v(-6, -8)},
	} {
		if _, err := physics.Polygon(corners...); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("the error is %v, want one with %q", err, words)
		}
	}
	if _, err := physics.Polygon(v(0, 0), v(0, 5), v(0, 9), v(9, 0), v(0, 0)); err != nil {
		t.Errorf("a closed, clockwise triangle with a point on one side: %v", err)
	}
	if _, err := physics.Chain(v(1, 1), v(1, 1)); err == nil {
		t.Error("a chain of no length was accepted")
	}
	s := start(t, 0)
	a, b := s.crate(here), s.crate(v(50, 0))
	for words, f := range map[string]func(){
		"nil body":        func() { physics.Join(a.body, nil, &physics.Pin{}) },
		"skew {NaN":       func() { b.SetSkew(nan, 0); defer b.SetSkew(0, 0); b.body.Mass() },
		"radius is 0":     func() { physics.Circle(here, 0) },
		"0 by 5":          func() { physics.Box(here, 0, 5) },
		"(+Inf":           func() { physics.Box(v(math.Inf(1), 0), 5, 5) },
		"both ends":       func() { physics.Edge(here, here) },
		"velocity is (Na": func() { a.body.SetVelocity(v(nan, 0)) },
		"mass is -1":      func() { a.body.SetMass(-1) },
		"friction":        func() { a.body.SetMaterial(physics.Material{Friction: -1}) },
		"gravity":         func() { s.world.SetGravity(v(0, nan)) },
		"each node":       func() { a.body.AttachTo(b) },
		"each body":       func() { a.body.AddShape(slices.Collect(b.body.Shapes())[0]) },
		"to itself":       func() { physics.Join(a.body, a.body, &physics.Pin{}) },
		"at least Min":    func() { physics.Join(a.body, b.body, &physics.Distance{Min: 5, Max: 1}) },
		"no length":       func() { physics.Join(a.body, b.body, &physics.Groove{}) },
		"no World":        func() { put(s.world.Parent(), physics.Static, here) },
	} {
		panics(t, words, f)
	}
	a.SetName("crate")
	a.SetPosition(v(nan, 0))
	panics(t, `"crate" is at`, func() { s.world.Step(0.01) })
}

func TestSteadyForceDoesNotPileUpWhileTheWorldStandsStill(t *testing.T) {
	for name, stop := range map[string]func(stage) (resume func()){
		"paused":     func(s stage) func() { s.world.Pause(); return s.world.Resume },
		"speed":      func(s stage) func() { s.world.SetSpeed(0); return func() { s.world.SetSpeed(1) } },
		"time scale": func(s stage) func() { s.Director().SetTimeScale(0); return func() { s.Director().SetTimeScale(1) } },
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, 0)
			n := s.crate(here)
			n.body.SetMass(1)
			n.ScheduleUpdate(0, func(float64) {
				n.body.ApplyForce(v(40, 0))
				n.body.ApplyForce(v(20, 0))
			})
			s.Step(10)
			resume := stop(s)
			s.Step(100)
			resume()
			s.Step(10)
			at(t, "the velocity after 20 steps", n.body.Velocity(), v(20, 0), 1e-9)
		})
	}
}

func TestBallAmongBumpersStaysInItsBox(t *testing.T) {
	s := start(t, 980)
	walls, _ := physics.Chain(v(-100, -100), v(100, -100), v(100, 100), v(-100, 100), v(-100, -100))
	put(s.world, physics.Static, here, walls).body.SetMaterial(physics.Material{Restitution: 3})
	ball := put(s.world, physics.Dynamic, here, physics.Circle(here, 10))
	s.Advance(30)
	at(t, "the ball", ball.Position(), here, 100)
}

func TestBodyThatFellOffTheLevelMayStillBeTurned(t *testing.T) {
	s := start(t, 0)
	n := s.crate(here)
	n.body.SetVelocity(v(0, -6e8))
	n.RunAction(action.RotateBy(2, 90))
	s.Advance(3)
	near(t, "the rotation", n.Rotation(), 90, 1e-6)
	near(t, "the height", n.Position().Y, -1.8e9, 1)
}

func TestBodyKeepsItsPlaceWhileItsParentHasNoWidth(t *testing.T) {
	s := start(t, 980)
	outer, card := scene.NewNode(), scene.NewNode()
	outer.SetRotation(25)
	card.SetRotation(37)
	outer.AddChild(card)
	s.world.AddChild(outer)
	n := put(card, physics.Dynamic, v(30, 0), physics.Box(here, 10, 10))
	outer.SetScaleXY(0, 1)
	s.Step(10)
	at(t, "the position", n.Position(), v(30, 0), 1e-9)
}

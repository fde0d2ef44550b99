package physics_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/scene"
)

// lift adds a platform whose top is at y = 0, with a stack of two crates at rest on it.
func (s stage) lift() (lift, rider, top *thing) {
	lift = put(s.world, physics.Kinematic, here, physics.Box(v(0, -5), 200, 10))
	rider, top = s.crate(v(0, 16)), s.crate(v(0, 48))
	s.Step(60)
	return lift, rider, top
}

func TestKinematicBodyReportsTheMotionOfItsNode(t *testing.T) {
	byAction := func(_ stage, n *thing) {
		n.RunAction(action.Spawn(action.MoveBy(1, v(600, 90)), action.RotateBy(1, 45)))
	}
	for name, move := range map[string]func(stage, *thing){
		"action": byAction,
		"update": func(_ stage, n *thing) {
			ticks := 0
			n.ScheduleUpdate(0, func(dt float64) {
				if ticks++; ticks > 1 && ticks <= 61 {
					n.SetPosition(n.Position().Add(v(600, 90).Mul(dt)))
					n.SetRotation(n.Rotation() + 45*dt)
				}
			})
		},
		"three steps a tick": func(s stage, n *thing) {
			s.world.SetSpeed(0)
			s.world.ScheduleUpdate(1, func(dt float64) {
				for range 3 {
					s.world.Step(dt / 3)
				}
			})
			s.Step(2)
			byAction(s, n)
		},
		"slowed world": func(s stage, n *thing) {
			s.world.SetSpeed(0.25)
			byAction(s, n)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, 0)
			n := put(s.world, physics.Kinematic, here, physics.Box(here, 20, 20))
			move(s, n)
			s.Step(1)
			for i := 1.0; i <= 60; i++ {
				s.Step(1)
				at(t, "velocity", n.body.Velocity(), v(600, 90), 1e-6)
				near(t, "angular velocity", n.body.AngularVelocity(), 45, 1e-6)
				at(t, "position", n.Position(), v(10, 1.5).Mul(i), 1e-6)
			}
			s.Step(1)
			at(t, "velocity at the end", n.body.Velocity(), here, 0)
			s.Step(30)
			at(t, "position at the end", n.Position(), v(600, 90), 1e-6)
			near(t, "rotation at the end", n.Rotation(), 45, 1e-6)
		})
	}
}

func TestReportedVelocityDoesNotBecomeTheBodysOwn(t *testing.T) {
	for name, edit := range map[string]func(*physics.Body){
		"impulse": func(b *physics.Body) { b.ApplyImpulse(v(1, 0)) },
		"kind":    func(b *physics.Body) { b.SetKind(physics.Dynamic) },
		"spin":    func(b *physics.Body) { b.SetAngularVelocity(10) },
	} {
		s := start(t, 0)
		n := put(s.world, physics.Kinematic, here, physics.Box(here, 20, 20))
		s.Step(1)
		n.SetPosition(v(30, 0))
		s.Step(1)
		edit(n.body)
		s.Step(10)
		at(t, name, n.Position(), v(30, 0), 1e-9)
	}
}

func TestLiftThatIsPutElsewhereGivesItsRidersNoSpeed(t *testing.T) {
	for name, move := range map[string]func(*thing, geom.Vec2){
		"Teleport":    (*thing).Teleport,
		"SetPosition": (*thing).SetPosition,
		"added again": func(n *thing, p geom.Vec2) {
			world := n.Parent()
			n.Detach()
			world.AddChild(n)
			n.SetPosition(p)
		},
	} {
		for _, way := range []geom.Vec2{{Y: 0.5}, {Y: 3}, {Y: 12}, {Y: 50}, {Y: 300}, {Y: 5000}, {X: 40}, {X: 20, Y: 20}} {
			t.Run(fmt.Sprint(name, way), func(t *testing.T) {
				s := start(t, 1000)
				lift, rider, top := s.lift()
				rider.body.SetMaterial(physics.Material{Restitution: 0.5, Friction: 0.5})
				move(lift, way)
				for i := 1.0; i <= 4; i++ {
					fall := 1000 * i / 60 // which a crate that tips may turn sideways
					s.Step(1)
					for _, n := range []*thing{rider, top} {
						if got := n.body.Velocity(); got.Y > 10 || math.Abs(got.X) > fall {
							t.Fatalf("a rider moves at %v", got)
						}
					}
				}
			})
		}
	}
}

func TestTeleportIsNeverAMotion(t *testing.T) {
	for name, teleport := range map[string]func(n *scene.Node, p geom.Vec2){
		"the node":   (*scene.Node).Teleport,
		"its parent": func(n *scene.Node, p geom.Vec2) { n.Parent().Teleport(p) },
		"an action":  func(n *scene.Node, p geom.Vec2) { n.RunAction(action.Place(p)) },
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, 1000)
			group := scene.NewNode()
			s.world.AddChild(group)
			lift, rider := put(group, physics.Kinematic, here, physics.Box(v(0, -5), 200, 10)), s.crate(v(0, 16))
			s.Step(60)
			for i := 1.0; i <= 10; i++ {
				teleport(&lift.Node, v(i, i))
				s.Step(1)
				at(t, "the lift's velocity", lift.body.Velocity(), here, 0)
				at(t, "the rider's velocity", rider.body.Velocity(), here, 1)
			}
			at(t, "the lift", lift.ConvertToWorldSpace(here), v(10, 10), 0)
		})
	}
}

func TestSingleMoveOfAKinematicBodyPushesWhatIsInItsWay(t *testing.T) {
	s := start(t, 0)
	ram, n := put(s.world, physics.Kinematic, here, physics.Box(here, 10, 100)), s.crate(v(40, 0))
	s.Step(1)
	ram.SetPosition(v(100, 0))
	s.Step(60)
	at(t, "the crate", n.Position(), v(100+5+16, 0), 0.5)
}

func TestPaddleStrikesAndBounces(t *testing.T) {
	for _, every := range []int{1, 2} { // a finger may report less often than the game ticks
		s := start(t, 0)
		paddle, puck := put(s.world, physics.Kinematic, here, physics.Box(here, 10, 100)), put(s.world, physics.Dynamic, v(60, 0), physics.Circle(here, 10))
		for range 20 {
			s.Step(every)
			paddle.SetPosition(paddle.Position().Add(v(5*float64(every), 0)))
		}
		at(t, "the velocity of the puck", puck.body.Velocity(), v(300, 0), 1)
	}
	s := start(t, 0)
	paddle, ball := put(s.world, physics.Kinematic, here, physics.Box(v(0, -5), 100, 10)), put(s.world, physics.Dynamic, v(0, 17), physics.Circle(here, 10))
	ball.body.SetMaterial(physics.Material{Restitution: 1})
	ball.body.SetVelocity(v(0, -300))
	s.Step(1)
	paddle.SetPosition(v(8, 0))
	s.Step(2)
	at(t, "the velocity of a ball that met a paddle's first move", ball.body.Velocity(), v(0, 300), 1)
}

func TestEveryTickOfAStrokeStrikes(t *testing.T) {
	for name, c := range map[string]struct {
		moves []float64 // of the paddle in each tick
		want  float64   // twice the paddle's speed when it strikes, plus the ball's 60
	}{
		"the first":    {[]float64{4, 4, 4}, 540},
		"easing out":   {[]float64{9, 3}, 1140},
		"easing in":    {[]float64{1, 3}, 420},
		"turning back": {[]float64{-2, -2, -2, 7}, 900},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, 0)
			paddle := put(s.world, physics.Kinematic, here, physics.Box(v(0, -5), 100, 10))
			ball := put(s.world, physics.Dynamic, v(0, 13), physics.Box(here, 20, 20))
			ball.body.SetMaterial(physics.Material{Restitution: 1})
			s.Step(1)
			ball.body.SetVelocity(v(0, -60))
			for _, by := range c.moves {
				paddle.SetPosition(paddle.Position().Add(v(0, by)))
				s.Step(1)
				at(t, "the paddle's velocity", paddle.body.Velocity(), v(0, 60*by), 1e-6)
			}
			at(t, "the ball's velocity", ball.body.Velocity(), v(0, c.want), 1)
			near(t, "the ball's spin", ball.body.AngularVelocity(), 0, 1)
		})
	}
}

func TestBallThatTheGameHasCaughtIsNotStruckLate(t *testing.T) {
	s := start(t, 0)
	paddle, ball := put(s.world, physics.Kinematic, here, physics.Box(v(0, -5), 100, 10)), s.crate(v(0, 18))
	s.Step(1)
	paddle.SetPosition(v(0, 4))
	s.Step(1)
	ball.Teleport(v(0, 300))
	paddle.SetPosition(v(0, 8))
	s.Step(1)
	at(t, "the ball's velocity", ball.body.Velocity(), here, 1)
}

func TestSuddenMoveOfAMovingLiftGivesItsRiderNoSpeed(t *testing.T) {
	s := start(t, 1000)
	lift, rider, _ := s.lift()
	lift.RunAction(action.MoveBy(10, v(0, 600)))
	s.Step(30)
	lift.SetPosition(lift.Position().Add(v(0, 20)))
	for range 10 {
		s.Step(1)
		if up := rider.body.Velocity().Y; up > 65 {
			t.Fatalf("the rider rises at %g on a lift that does 60", up)
		}
	}
}

func TestRiderHasTheSpeedOfALiftThatTurnsUpwards(t *testing.T) {
	s := start(t, 1000)
	lift, rider, top := s.lift()
	top.RemoveFromParent()
	lift.RunAction(action.Sequence(action.MoveBy(1, v(0, -100)), action.MoveBy(1, v(0, 100))))
	s.Step(61)
	for range 5 {
		s.Step(1)
		at(t, "the rider's velocity", rider.body.Velocity(), v(0, 100), 2)
	}
}

func TestRidersStayOnALiftWhateverStopsTheWorld(t *testing.T) {
	for name, stop := range map[string]func(stage) (resume func()){
		"paused":     func(s stage) func() { s.world.Pause(); return s.world.Resume },
		"tree":       func(s stage) func() { s.world.PauseTree(); return s.world.ResumeTree },
		"stopped":    func(s stage) func() { s.world.SetSpeed(0); return func() { s.world.SetSpeed(1) } },
		"slowed":     func(s stage) func() { s.world.SetSpeed(0.05); return func() { s.world.SetSpeed(1) } },
		"time scale": func(s stage) func() { s.Director().SetTimeScale(0); return func() { s.Director().SetTimeScale(1) } },
		"director":   func(s stage) func() { s.Director().Pause(); return s.Director().Resume },
		"scene":      func(s stage) func() { s.Director().PushScene(scene.New()); return s.Director().PopScene },
	} {
		for _, ticks := range []int{1, 3, 400} {
			t.Run(fmt.Sprint(name, " for ", ticks), func(t *testing.T) {
				s := start(t, 1000)
				lift, _, top := s.lift()
				lift.RunAction(action.MoveBy(20, v(40, 90).Mul(20)))
				s.Step(60)
				place := top.Position().Sub(lift.Position())
				resume := stop(s)
				s.Step(ticks)
				resume()
				for range 10 {
					s.Step(1)
					at(t, "the lift's velocity", lift.body.Velocity(), v(40, 90), 1e-6)
					at(t, "the rider's velocity", top.body.Velocity(), v(40, 90), 1)
					at(t, "the rider's place", top.Position().Sub(lift.Position()), place, 0.5)
				}
			})
		}
	}
}

func TestLiftMovedByItsParentCarriesItsRiderOnce(t *testing.T) {
	for _, riderInside := range []bool{false, true} {
		s := start(t, 1000)
		group := scene.NewNode()
		s.world.AddChild(group)
		put(group, physics.Kinematic, here, physics.Box(v(0, -5), 200, 10))
		parent, velocity := scene.Noder(s.world), v(30, 90)
		if riderInside {
			parent, velocity = group, here
		}
		rider := put(parent, physics.Dynamic, v(0, 16), physics.Box(here, 32, 32))
		group.RunAction(action.MoveBy(2, v(60, 180)))
		s.Step(61)
		at(t, "the rider", rider.ConvertToWorldSpace(here), v(30, 106), 1)
		at(t, "its velocity", rider.body.Velocity(), velocity, 0.1)
	}
}

func TestLiftThatWentOnInAPauseTakesNoRiderThroughAWall(t *testing.T) {
	s := start(t, 1000)
	lift, rider, _ := s.lift()
	put(s.world, physics.Static, v(100, 0), physics.Edge(v(0, 5), v(0, 200)))
	lift.RunAction(action.MoveBy(4, v(240, 0)))
	s.Step(10)
	s.world.Pause()
	s.Step(180)
	s.world.Resume()
	s.Step(1)
	if x := rider.Position().X; x > 100 {
		t.Errorf("the rider is at %g, behind the wall", x)
	}
}

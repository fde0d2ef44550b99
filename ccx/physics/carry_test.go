package physics_test

import (
	"math"
	"testing"

	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/scene"
)

// car adds the manual's, with its brakes on.
func car(parent scene.Noder, at geom.Vec2) (body *thing, wheels []*thing) {
	body = put(parent, physics.Dynamic, at, physics.Box(here, 90, 16))
	for _, x := range []float64{-30, 30} {
		wheel := put(parent, physics.Dynamic, at.Add(v(x, -20)), physics.Circle(here, 12))
		addWheel(body.body, wheel.body, x, &physics.Motor{MaxTorque: 4000 * body.body.Mass()})
		wheels = append(wheels, wheel)
	}
	return body, wheels
}

// chain adds links of 20 units, pinned end to end from a body, in a direction.
func chain(parent scene.Noder, from *thing, along geom.Vec2, count int) (links []*thing) {
	end := from.Position()
	for range count {
		link := put(parent, physics.Dynamic, end.Add(along.Mul(10)), physics.Box(here, 20, 4))
		link.SetRotation(along.Angle())
		physics.Join(from.body, link.body, &physics.Pin{At: end})
		from, end, links = link, end.Add(along.Mul(20)), append(links, link)
	}
	return links
}

func fastest(things ...*thing) (speed float64) {
	for _, n := range things {
		speed = max(speed, n.body.Velocity().Length())
	}
	return speed
}

// marks returns where three points of a node are, which tell its place, angle and handedness.
func marks(n *thing) [3]geom.Vec2 {
	return [3]geom.Vec2{n.ConvertToWorldSpace(here), n.ConvertToWorldSpace(v(10, 0)), n.ConvertToWorldSpace(v(0, 10))}
}

func TestJoinedBodiesKeepTheirPlaceBesideAnEditedOne(t *testing.T) {
	for name, edit := range map[string]func(*thing){
		"teleported":  func(n *thing) { n.Teleport(v(1000, -70)) },
		"turned":      func(n *thing) { n.SetRotation(170) },
		"mirrored":    func(n *thing) { n.SetScaleXY(-1, 1) },
		"upside down": func(n *thing) { n.SetScaleXY(1, -1) },
		"all of it":   func(n *thing) { n.SetScaleXY(-1, 1); n.SetRotation(-400); n.SetPosition(v(5, 600)) },
		"weighed":     func(n *thing) { n.SetScaleXY(-1, 1); n.body.Mass(); n.SetPosition(v(5, 600)) },
		"added again": func(n *thing) {
			world := n.Parent()
			n.Detach()
			n.SetPosition(v(700, 0))
			world.AddChild(n)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, 0)
			body, parts := car(s.world, here)
			mast := put(s.world, physics.Dynamic, v(20, 30), physics.Box(v(3, 0), 6, 30))
			mast.SetRotation(25)
			physics.Join(body.body, mast.body, &physics.Weld{At: v(15, 8)})
			hitch := put(s.world, physics.Dynamic, v(-70, 0), physics.Circle(here, 4))
			physics.Join(hitch.body, body.body, &physics.Pin{At: v(-45, 0)})
			parts = append(append(parts, mast, hitch), chain(s.world, hitch, v(-0.8, 0.6), 3)...)
			s.Step(60)
			var before [][3]geom.Vec2
			for _, n := range parts {
				before = append(before, marks(n))
			}
			edit(body)
			toWorld := body.NodeToWorld()
			for _, ticks := range []int{1, 60} {
				s.Step(ticks)
				for i, n := range parts {
					for k, mark := range marks(n) {
						at(t, "a point of a part", mark, toWorld.Apply(before[i][k]), 1e-3)
					}
				}
			}
		})
	}
}

func TestParkedCarStaysParked(t *testing.T) {
	far := v(1000, 0)
	move := func(n *thing, by geom.Vec2) { n.Teleport(n.Position().Add(by)) }
	for name, c := range map[string]struct {
		edit func(s stage, body *thing, wheels []*thing)
		x    float64
	}{
		"car":   {func(_ stage, body *thing, _ []*thing) { move(body, far) }, 1000},
		"wheel": {func(_ stage, _ *thing, wheels []*thing) { move(wheels[0], far) }, 1000},
		"every part": {func(_ stage, body *thing, wheels []*thing) {
			move(body, far)
			move(wheels[0], far)
			move(wheels[1], far)
		}, 1000},
		"every part mirrored": {func(_ stage, body *thing, wheels []*thing) {
			for _, n := range append(wheels, body) {
				n.SetScaleXY(-1, 1)
			}
		}, 0},
		"wheel turned": {func(_ stage, _ *thing, wheels []*thing) { wheels[0].SetRotation(90) }, 0},
		"car, and a wheel turned": {func(_ stage, body *thing, wheels []*thing) {
			move(body, far)
			wheels[0].SetRotation(90)
		}, 1000},
		"a wheel that was off comes back": {func(s stage, body *thing, wheels []*thing) {
			place := wheels[0].Position()
			wheels[0].Detach()
			move(body, far)
			s.world.Step(1e-3)
			wheels[0].SetPosition(place.Add(far))
			s.world.AddChild(wheels[0])
		}, 1000},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, 980)
			s.floor()
			body, wheels := car(s.world, v(0, 32))
			s.Step(180)
			height := body.Position().Y
			c.edit(s, body, wheels)
			for range 60 {
				s.Step(1)
				near(t, "the speed", fastest(body, wheels[0], wheels[1]), 0, 3)
			}
			at(t, "the car", body.Position(), v(c.x, height), 0.5)
		})
	}
}

func TestCarThatAListenerMovesTakesItsWheelsAlong(t *testing.T) {
	for _, push := range []bool{false, true} { // an impulse makes the body follow its node within the step
		s := start(t, 0)
		body, wheels := car(s.world, here)
		s.Step(1)
		portal := put(s.world, physics.Static, here, physics.Circle(here, 1))
		portal.body.SetFilter(physics.Filter{Sensor: true})
		portal.body.OnContact(physics.ContactHandler{Began: func(physics.Contact) bool {
			body.Teleport(v(1000, 0))
			if push {
				body.body.ApplyImpulse(here)
			}
			return true
		}})
		s.Step(30)
		at(t, "the car", body.Position(), v(1000, 0), 1e-6)
		at(t, "a wheel", wheels[0].Position(), v(970, -20), 1e-6)
	}
}

func TestSpringBetweenDynamicBodiesIsNotDrawnByAnEdit(t *testing.T) {
	for name, edit := range map[string]func(s stage, a, b *thing){
		"both moved": func(_ stage, a, b *thing) {
			a.SetPosition(v(-300, 0))
			b.SetPosition(v(900, 0))
		},
		"one tied to a far post": func(s stage, a, _ *thing) {
			physics.Join(put(s.world, physics.Static, v(-1000, 0)).body, a.body, &physics.Distance{Max: 10})
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, 0)
			a, b := s.crate(here), s.crate(v(100, 0))
			physics.Join(a.body, b.body, &physics.Spring{Stiffness: 100 * a.body.Mass()})
			s.Step(1)
			edit(s, a, b)
			for range 60 {
				s.Step(1)
				near(t, "the speed", fastest(a, b), 0, 20) // a stretch of 2 units would give that
			}
			near(t, "the length", a.Position().Distance(b.Position()), 100, 2)
		})
	}
}

func TestNothingGoesAlongAcrossABodyThatIsNotDynamic(t *testing.T) {
	for _, kind := range []physics.Kind{physics.Static, physics.Kinematic} {
		s := start(t, 0)
		post := put(s.world, kind, here, physics.Circle(here, 2))
		left, right := chain(s.world, post, v(-1, 0), 3), chain(s.world, post, v(1, 0), 3)
		for _, link := range left {
			link.body.SetFilter(physics.Filter{Category: 2, Mask: 4})
		}
		s.Step(1)
		left[2].Teleport(v(-900, 300))
		s.Step(60)
		at(t, "the post", post.Position(), here, 0)
		at(t, "the other chain", right[2].Position(), v(50, 0), 1e-9)
		near(t, "the speed of the moved chain", fastest(left...), 0, 2)
		near(t, "the distance of its first link from the post", left[0].Position().Length(), 10, 0.1)

		post.Teleport(v(0, 500))
		s.Step(1)
		at(t, "a chain whose post was moved", right[2].Position(), v(50, 500), 1e-6)
	}
}

func TestSteeringDoesNotSwingWhatIsTowed(t *testing.T) {
	s := start(t, 0)
	ship, cargo := s.crate(here), s.crate(v(0, -200))
	physics.Join(ship.body, cargo.body, &physics.Distance{AnchorA: v(0, -10), Max: 300})
	s.Step(1)
	ship.SetRotation(180)
	s.Step(1)
	at(t, "the cargo", cargo.Position(), v(0, -180), 1e-6)
}

func TestAnchorThatKeepsMovingPullsByItsSpring(t *testing.T) {
	for _, kind := range []physics.Kind{physics.Static, physics.Kinematic} {
		s := start(t, 0)
		pointer, n := put(s.world, kind, v(10, 0)), s.crate(here)
		physics.Join(pointer.body, n.body, &physics.Spring{Stiffness: 400 * n.body.Mass(), Damping: 40 * n.body.Mass()})
		pointer.RunAction(action.MoveBy(2, v(1200, 0)))
		s.Step(90)
		at(t, "the velocity", n.body.Velocity(), v(600, 0), 30)
	}
}

func TestSpringToAPostIsDrawnByMovingItsBody(t *testing.T) {
	s := start(t, 0)
	post, n := put(s.world, physics.Static, here), s.crate(v(-200, 0))
	physics.Join(post.body, n.body, &physics.Spring{Stiffness: 25 * n.body.Mass()})
	s.Step(1)
	n.SetPosition(v(-300, 0))
	s.Step(19) // a quarter of the period
	near(t, "the speed", n.body.Velocity().X, 100*math.Sqrt(25), 10)
}

func TestSpringToAPostIsNotDrawnByATeleportOrAMirror(t *testing.T) {
	for name, edit := range map[string]func(n, other *thing){
		"teleported":  func(n, _ *thing) { n.Teleport(v(-900, 0)) },
		"taken along": func(_, other *thing) { other.Teleport(v(-900, 50)) },
		"mirrored":    func(n, _ *thing) { n.SetScaleXY(-1, 1) },
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, 0)
			post, n, other := put(s.world, physics.Static, here), s.crate(v(-200, 0)), s.crate(v(-200, 50))
			physics.Join(post.body, n.body, &physics.Spring{AnchorB: v(16, 0), Stiffness: 25 * n.body.Mass()})
			physics.Join(n.body, other.body, &physics.Distance{})
			s.Step(1)
			edit(n, other)
			for range 120 {
				s.Step(1)
				near(t, "the speed", fastest(n), 0, 15) // a stretch of 3 units would give that
			}
			near(t, "the length", n.ConvertToWorldSpace(v(16, 0)).Length(), 184, 3)
		})
	}
}

func TestRopeStaysOnItsHookWhenItsLoadTurnsRound(t *testing.T) {
	for name, edit := range map[string]func(*thing){
		"mirrored": func(n *thing) { n.SetScaleXY(-1, 1) },
		"turned":   func(n *thing) { n.SetRotation(40) },
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, 0)
			rope := chain(s.world, put(s.world, physics.Static, here), v(0.8, -0.6), 10)
			hero := put(s.world, physics.Dynamic, v(160, -132), physics.Box(here, 12, 24))
			hero.body.SetMass(100 * rope[0].body.Mass())
			physics.Join(rope[9].body, hero.body, &physics.Pin{At: v(160, -120)})
			s.Step(1)
			edit(hero)
			for range 30 {
				s.Step(1)
				at(t, "the middle of the rope", rope[4].Position(), v(72, -54), 8) // as far as the hero's hand can have moved
				at(t, "the hero", hero.Position(), v(160, -132), 8)
			}
		})
	}
}

func TestPinsFollowTheScaleOfAnAncestor(t *testing.T) {
	s := start(t, 0)
	group := scene.NewNode()
	s.world.AddChild(group)
	links := chain(group, put(group, physics.Static, here), v(1, 0), 3)
	s.Step(1)
	group.SetScale(2)
	s.Step(30)
	at(t, "the last link", links[2].ConvertToWorldSpace(here), v(100, 0), 1e-6)
}

func TestPinStaysWhereItIsWhileItsNodeGrows(t *testing.T) {
	s := start(t, 0)
	link := chain(s.world, put(s.world, physics.Static, here), v(1, 0), 1)[0]
	link.SetScale(0)
	link.RunAction(action.ScaleTo(0.5, 1))
	s.Step(60)
	at(t, "the link", link.Position(), v(10, 0), 1e-6)
}

func TestMovingLiftsAndTeleportingCarsAllocatesNothing(t *testing.T) {
	s := start(t, 1000)
	lift, _, _ := s.lift()
	body, _ := car(s.world, v(1000, 0))
	lift.RunAction(action.MoveBy(100, v(100, 100)))
	round := func() {
		body.Teleport(v(1000, 0))
		body.body.SetVelocity(here)
		s.Step(5)
		s.world.Pause()
		s.Step(2)
		s.world.Resume()
	}
	for range 10 {
		round()
	}
	if n := testing.AllocsPerRun(20, round); n != 0 {
		t.Errorf("%g allocations a round", n)
	}
}

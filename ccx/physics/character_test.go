package physics_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/ease"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/scene"
)

// walker is a character, placed by its feet, that keeps up a speed to the right.
type walker struct {
	scene.Node
	body  *physics.Character
	speed float64
}

func (w *walker) Update(float64) { w.body.SetVelocity(v(w.speed, w.body.Velocity().Y)) }

func (w *walker) jump(speed float64) { w.body.SetVelocity(v(w.speed, speed)) }

// A build makes the shapes of a character of some width, with its feet at the origin.
type build struct {
	name   string
	shapes func(width float64) []*physics.Shape
}

var builds = []build{
	{"box", func(w float64) []*physics.Shape { return []*physics.Shape{physics.Box(v(0, 0.75*w), w, 1.5*w)} }},
	{"circle", func(w float64) []*physics.Shape { return []*physics.Shape{physics.Circle(v(0, w/2), w/2)} }},
	{"capsule", func(w float64) []*physics.Shape {
		return []*physics.Shape{physics.Circle(v(0, w/2), w/2), physics.Box(v(0, 0.75*w), w, w/2), physics.Circle(v(0, w), w/2)}
	}},
	{"bevelled", func(w float64) []*physics.Shape {
		return []*physics.Shape{must(physics.Polygon(v(-w/4, 0), v(w/4, 0), v(w/2, w/2), v(w/2, 1.5*w), v(-w/2, 1.5*w), v(-w/2, w/2)))}
	}},
}

func (s stage) walkerOf(at geom.Vec2, shapes ...*physics.Shape) *walker {
	w := &walker{body: physics.NewCharacter(shapes...)}
	w.SetPosition(at)
	w.body.AttachTo(w)
	s.world.AddChild(w)
	return w
}

// walker adds a box of 10 by 15.
func (s stage) walker(at geom.Vec2) *walker { return s.walkerOf(at, builds[0].shapes(10)...) }

func (s stage) block(x, y, w, h float64) *thing {
	return put(s.world, physics.Static, here, physics.Box(v(x+w/2, y+h/2), w, h))
}

// hill adds a slope of some degrees from (0, 0) up to a height, a top that is 50 long, and a slope down. It returns its length.
func (s stage) hill(degrees, height float64) float64 {
	run := height / math.Tan(degrees*math.Pi/180)
	put(s.world, physics.Static, here, must(physics.Polygon(here, v(run, 0), v(run, height))),
		physics.Box(v(run+25, height/2), 50, height), must(physics.Polygon(v(run+50, 0), v(2*run+50, 0), v(run+50, height))))
	return 2*run + 50
}

func forEachBuild(t *testing.T, test func(t *testing.T, s stage, add func(at geom.Vec2) *walker)) {
	for _, b := range builds {
		t.Run(b.name, func(t *testing.T) {
			s := start(t, 1000)
			test(t, s, func(at geom.Vec2) *walker { return s.walkerOf(at, b.shapes(10)...) })
		})
	}
}

func TestCharacterTellsFloorWallAndCeiling(t *testing.T) {
	s := start(t, 1000)
	floor, wall, ceiling := s.floor(), s.block(50, 0, 10, 100), s.block(-50, 40, 100, 10)
	w := s.walker(v(0, 20))
	s.Step(6)
	near(t, "the fall in 0.1 s", 20-w.Position().Y, 5, 1e-9)
	if w.body.IsOnFloor() || w.body.Floor() != (physics.Hit{}) {
		t.Error("it stands on air")
	}
	w.speed = 100
	s.Step(60)
	at(t, "the corner", w.Position(), v(45, 0), 1e-9)
	at(t, "the velocity", w.body.Velocity(), here, 0)
	check := func(what string, is bool, hit physics.Hit, want *thing, point, normal geom.Vec2) {
		t.Helper()
		if !is || hit.Shape.Body() != want.body {
			t.Fatalf("the %s is %+v", what, hit)
		}
		at(t, what+"'s point", hit.Point, point, 1e-2)
		at(t, what+"'s normal", hit.Normal, normal, 1e-9)
	}
	check("floor", w.body.IsOnFloor(), w.body.Floor(), floor, v(45, 0), v(0, 1))
	check("wall", w.body.IsOnWall(), w.body.Wall(), wall, v(50, 7.5), v(-1, 0))
	w.speed = 0
	w.jump(2000)
	s.Step(1)
	check("ceiling", w.body.IsOnCeiling(), w.body.Ceiling(), ceiling, v(45, 40), v(0, -1))
	if w.body.IsOnWall() || w.body.IsOnFloor() || w.body.Velocity().Y != 0 {
		t.Errorf("under the ceiling it has %v, %+v and %+v", w.body.Velocity(), w.body.Wall(), w.body.Floor())
	}
}

func TestCharacterCrossesAHillWithoutLeavingItOrSlowing(t *testing.T) {
	for _, speed := range []float64{30, 200, 3000} {
		forEachBuild(t, func(t *testing.T, s stage, add func(geom.Vec2) *walker) {
			s.floor()
			length, w := s.hill(45, 40), add(v(-20, 0))
			s.Step(1)
			w.speed = speed
			for tick := 1; w.Position().X < length+20; tick++ {
				s.Step(1)
				if want := -20 + speed*float64(tick)/60; !w.body.IsOnFloor() || w.Position().Y > 40.01 || math.Abs(w.Position().X-want) > 0.01 {
					t.Fatalf("at speed %g it is at %v, want x = %g; on the floor: %v", speed, w.Position(), want, w.body.IsOnFloor())
				}
			}
		})
	}
}

func TestCharacterDoesNotCreepOnASlope(t *testing.T) {
	forEachBuild(t, func(t *testing.T, s stage, add func(geom.Vec2) *walker) {
		s.hill(45, 100)
		w := add(v(50, 80))
		s.Step(60)
		landed := w.Position()
		near(t, "x after landing", landed.X, 50, 1e-9)
		s.Step(600)
		at(t, "ten seconds later it", w.Position(), landed, 1e-9)
	})
}

func TestSteepSlopeIsAWall(t *testing.T) {
	forEachBuild(t, func(t *testing.T, s stage, add func(geom.Vec2) *walker) {
		s.floor()
		s.hill(60, 100)
		w := add(v(30, 90))
		w.speed = 100
		s.Step(90)
		if !w.body.IsOnWall() || !w.body.IsOnFloor() || w.Position().Y > 0.01 {
			t.Fatalf("pressing against it, it came to %v with %+v and %+v", w.Position(), w.body.Wall(), w.body.Floor())
		}
		w.body.SetMaxSlope(61)
		s.Step(50)
		near(t, "its height under a greater limit", w.Position().Y, 100, 0.01)
	})
}

func TestCharacterCanJumpOutOfACleft(t *testing.T) {
	s := start(t, 1000)
	put(s.world, physics.Static, here, must(physics.Chain(v(-30, 100), here, v(30, 100))))
	w := s.walker(v(8, 80))
	s.Step(120)
	if !w.body.IsOnFloor() || w.body.Velocity().Y != 0 {
		t.Errorf("wedged at %v, it has velocity %v and floor %+v", w.Position(), w.body.Velocity(), w.body.Floor())
	}
}

func TestCharacterTakesStepsUpToItsStepHeight(t *testing.T) {
	for _, height := range []float64{2, 4, 7} {
		for _, speed := range []float64{5, 300} {
			forEachBuild(t, func(t *testing.T, s stage, add func(geom.Vec2) *walker) {
				s.floor()
				s.block(10, 0, 40, height)
				s.block(25, 0, 25, 2*height)
				s.block(40, 0, 10, 3*height+0.2)
				w := add(here)
				w.body.SetStepHeight(height)
				w.body.SetSnapDistance(height)
				s.Step(1)
				for _, w.speed = range []float64{speed, -speed} {
					for range int(60 * 45 / speed) {
						if s.Step(1); !w.body.IsOnFloor() {
							t.Fatalf("on steps of %g at speed %g it left the floor at %v", height, w.speed, w.Position())
						}
					}
					if p := w.Position(); w.speed > 0 && (p.X < 34.9 || p.X > 40 || math.Abs(p.Y-2*height) > 0.01) {
						t.Fatalf("on steps of %g at speed %g it came to %v, want it before the third", height, speed, p)
					}
				}
				near(t, "its height when back", w.Position().Y, 0, 0.01)
			})
		}
	}
}

func TestCharacterFitsAGapOfItsOwnSize(t *testing.T) {
	s := start(t, 1000)
	s.floor()
	s.block(20, 15, 20, 20)
	w := s.walker(here)
	w.speed = 60
	s.Step(60)
	at(t, "it", w.Position(), v(60, 0), 1e-6)
}

func (s stage) shuttle(at, way geom.Vec2, seconds float64, oneWay bool) *thing {
	shape := physics.Box(v(0, -2), 60, 4)
	shape.SetOneWay(oneWay)
	lift := put(s.world, physics.Kinematic, at, shape)
	lift.RunAction(action.RepeatForever(action.Sequence(
		action.Delay(0.1), action.MoveBy(seconds, way), action.Ease(action.MoveBy(seconds, way.Mul(-1)), ease.CubicOut))))
	return lift
}

func TestCharactersRideAPlatformThatReversesExactly(t *testing.T) {
	for _, way := range []geom.Vec2{v(100, 0), v(0, 100), v(0, -400), v(-300, 300)} {
		for _, oneWay := range []bool{false, true} {
			forEachBuild(t, func(t *testing.T, s stage, add func(geom.Vec2) *walker) {
				lift := s.shuttle(here, way, 0.5, oneWay)
				riders := map[*walker]geom.Vec2{}
				for _, place := range []geom.Vec2{v(-5, 0), v(5, 0)} {
					riders[add(place)] = place
				}
				for range 150 {
					s.Step(1)
					for w, place := range riders {
						if got := w.Position().Sub(lift.Position()); got.Distance(place) > 1e-6 || !w.body.IsOnFloor() {
							t.Fatalf("on a lift going %v it is at %v, want %v", way, got, place)
						}
					}
				}
			})
		}
	}
}

func TestCharacterRidesAPlatformThatTilts(t *testing.T) {
	for _, oneWay := range []bool{false, true} {
		s := start(t, 1000)
		plank := s.shuttle(here, here, 1, oneWay)
		plank.RunAction(action.Sequence(action.Delay(0.1), action.RotateBy(0.5, 20), action.RotateBy(1, -40), action.RotateBy(0.5, 20)))
		w := s.walker(v(20, 0))
		for range 140 {
			if s.Step(1); !w.body.IsOnFloor() {
				t.Fatalf("it left the plank at %v", w.Position())
			}
		}
		at(t, "it", w.Position(), v(20, 0), 1)
	}
}

func TestJumpFromAMovingPlatformLandsOnTheSameSpot(t *testing.T) {
	s := start(t, 1000)
	lift, w := s.shuttle(here, v(1000, 300), 5, false), s.walker(here)
	s.Step(30)
	w.jump(200)
	s.Step(12)
	near(t, "the height of the jump", w.Position().Y-lift.Position().Y, 20, 1e-6)
	s.Step(30)
	at(t, "its place on the lift", w.Position().Sub(lift.Position()), here, 200.0/60+1e-6)
}

func TestRisingLiftPicksUpACharacterAndLeavesItOnTheGround(t *testing.T) {
	for _, oneWay := range []bool{false, true} {
		s := start(t, 1000)
		s.floor()
		lift, w := s.shuttle(v(0, -20), v(0, 200), 0.25, oneWay), s.walker(here)
		for range 100 {
			s.Step(1)
			near(t, "its height", w.Position().Y, max(lift.Position().Y, 0), 1e-6)
		}
	}
}

func TestKinematicBodyPushesACharacterAndCrushesItOutsideTheWall(t *testing.T) {
	for _, speed := range []float64{60, 1500} {
		s := start(t, 1000)
		s.floor()
		s.block(200, 0, 2, 100)
		ram, w := put(s.world, physics.Kinematic, v(-50, 50), physics.Box(v(-20, 0), 40, 100)), s.walker(here)
		ram.body.SetVelocity(v(speed, 0))
		for ram.Position().X < 195 {
			if w.body.Crushed() && ram.Position().X < 190 {
				t.Fatalf("it is crushed at %v", w.Position())
			}
			s.Step(1)
			at(t, "it", w.Position(), v(min(max(ram.Position().X+5, 0), 195), 0), 1e-6)
		}
		if !w.body.Crushed() {
			t.Errorf("at speed %g it is not crushed", speed)
		}
	}
}

func (s stage) ledge(y float64) *thing {
	var planks []*physics.Shape
	for x := -32.0; x <= 32; x += 8 {
		planks = append(planks, physics.Box(v(x, y-1), 8, 2))
		planks[len(planks)-1].SetOneWay(true)
	}
	return put(s.world, physics.Static, here, planks...)
}

func TestCharacterJumpsUpThroughALedgeAndDropsThroughOnlyThatOne(t *testing.T) {
	forEachBuild(t, func(t *testing.T, s stage, add func(geom.Vec2) *walker) {
		s.floor()
		s.ledge(20)
		landings, _ := count(s.ledge(24).body)
		w := add(here)
		s.Step(1)
		if w.body.DropThrough() {
			t.Error("it drops through solid ground")
		}
		for _, c := range []struct{ height, want float64 }{{19, 0}, {25, 24}} {
			w.jump(math.Sqrt(2 * 1000 * c.height))
			s.Step(60)
			near(t, fmt.Sprint("its height after a jump of ", c.height), w.Position().Y, c.want, 1e-6)
		}
		if *landings == 0 {
			t.Error("the ledge had no contact")
		}
		for _, want := range []float64{20, 0} {
			if !w.body.DropThrough() {
				t.Fatal("it cannot drop")
			}
			s.Step(60)
			near(t, "its height after a drop", w.Position().Y, want, 1e-6)
		}
	})
}

func TestCharacterDropsThroughAMovingLedge(t *testing.T) {
	for _, rise := range []float64{-1000, 1000} {
		s := start(t, 1000)
		lift, w := s.shuttle(here, v(0, rise), 4, true), s.walker(here)
		s.Step(30)
		w.body.DropThrough()
		if s.Step(30); w.Position().Y > lift.Position().Y-50 {
			t.Errorf("it is at %v, and the lift at %v", w.Position(), lift.Position())
		}
	}
}

func TestDynamicBodyPassesUpThroughALedgeAndRestsOnIt(t *testing.T) {
	s := start(t, 1000)
	s.ledge(50)
	crate := s.crate(here)
	crate.body.SetVelocity(v(0, 450))
	s.Step(120)
	at(t, "the crate", crate.Position(), v(0, 66), 0.2)
}

func TestCharacterPushesALightBodyFasterThanAHeavyOne(t *testing.T) {
	pushed := func(mass float64) float64 {
		s := start(t, 1000)
		s.floor()
		crate, w := s.crate(v(30, 16)), s.walker(here)
		crate.body.SetMass(mass * w.body.Mass())
		w.speed = 60
		s.Step(120)
		near(t, "the gap to the crate", crate.Position().X-16-w.Position().X-5, 0, 0.3)
		near(t, "its height", w.Position().Y, 0, 1e-6)
		return crate.Position().X - 30
	}
	if light, heavy, huge := pushed(0.5), pushed(4), pushed(1000); light < 95 || heavy < 10 || heavy > 0.8*light || huge > 0.5 {
		t.Errorf("it pushed them %g, %g and %g", light, heavy, huge)
	}
}

func TestCharacterCannotPushABodyIntoAWall(t *testing.T) {
	s := start(t, 1000)
	s.floor()
	s.block(80, 0, 4, 100)
	crate, w := s.crate(v(30, 16)), s.walker(here)
	w.speed = 200
	s.Step(180)
	at(t, "the crate", crate.Position(), v(64, 16), 0.3)
	at(t, "it", w.Position(), v(43, 0), 0.3)
}

func TestCharacterStandsOnADynamicBodyAndWeighsOnIt(t *testing.T) {
	s := start(t, 1000)
	plank := put(s.world, physics.Dynamic, here, physics.Box(v(0, -2), 40, 4))
	plank.body.SetRotationEnabled(false)
	plank.body.SetMass(150)
	physics.Join(put(s.world, physics.Static, v(0, 100)).body, plank.body, &physics.Spring{Stiffness: 30000, Damping: 4000})
	w := s.walker(here)
	s.Step(240)
	near(t, "the sag under both", plank.Position().Y, -(150+150)*1000/30000.0, 0.2)
	at(t, "it", w.Position(), plank.Position(), 0.01)
}

func TestCharactersBlockAndCarryEachOther(t *testing.T) {
	s := start(t, 1000)
	s.floor()
	top, bearer, other := s.walker(v(0, 15)), s.walker(here), s.walker(v(50, 0))
	s.Step(2)
	bearer.speed = 60
	s.Step(90)
	at(t, "the bearer", bearer.Position(), v(40, 0), 1e-6)
	at(t, "its load", top.Position(), v(40, 15), 1e-6)
	at(t, "the other", other.Position(), v(50, 0), 1e-6)
}

func TestFastCharacterReportsSensorsAndObeysFiltersAndVetoes(t *testing.T) {
	s := start(t, 1000)
	s.floor()
	coin, hidden, ghost, veil := s.block(130, 5, 2, 2), s.block(420, 5, 2, 2), s.block(200, 0, 10, 50), s.block(300, 0, 10, 50)
	s.block(400, 0, 2, 50)
	coin.body.SetFilter(physics.Filter{Sensor: true})
	hidden.body.SetFilter(physics.Filter{Sensor: true})
	ghost.body.SetFilter(physics.Filter{Category: 2})
	veil.body.OnContact(physics.ContactHandler{Began: func(physics.Contact) bool { return false }})
	taken, left := count(coin.body)
	stolen, _ := count(hidden.body)
	w := s.walker(here)
	w.body.SetFilter(physics.Filter{Mask: 1})
	w.speed = 5000
	s.Step(10)
	at(t, "it", w.Position(), v(395, 0), 1e-6)
	if touching := slices.Collect(w.body.Contacts()); *taken != 1 || *left != 1 || *stolen != 0 || len(touching) != 2 {
		t.Errorf("the coin was met %d times and left %d, the one behind the wall met %d times, and it touches %v", *taken, *left, *stolen, touching)
	}
}

func TestListenerCanBounceOrRemoveACharacter(t *testing.T) {
	s := start(t, 1000)
	s.floor()
	w, speeds := s.walker(v(0, 80)), []float64{}
	w.body.OnContact(physics.ContactHandler{Began: func(c physics.Contact) bool {
		if speeds = append(speeds, c.Speed); len(speeds) == 1 {
			w.jump(200)
		} else {
			w.RemoveFromParent()
		}
		return true
	}})
	if s.Step(120); len(speeds) != 2 || w.body.IsOnFloor() {
		t.Fatalf("it landed at %v, and has the floor %+v", speeds, w.body.Floor())
	}
	near(t, "the first landing's speed", speeds[0], 400, 20)
	near(t, "the second's", speeds[1], 200, 35)
}

func TestCharacterLeavesAWallOfTilesByTheShortestWay(t *testing.T) {
	for _, c := range [][2]geom.Vec2{{v(37, 58), v(37, 64)}, {v(6, 20), v(-5, 20)}, {v(30, 40), v(30, 64)}} {
		s := start(t, 0)
		for i := range 64 {
			s.block(float64(i%8*8), float64(i/8*8), 8, 8)
		}
		w := s.walker(c[0])
		s.Step(1)
		at(t, fmt.Sprint("from ", c[0], " it"), w.Position(), c[1], 1e-6)
	}
}

func TestTeleportedCharacterLeavesItsFloor(t *testing.T) {
	s := start(t, 1000)
	s.shuttle(here, v(500, 0), 2, false)
	w := s.walker(here)
	s.Step(30)
	w.Teleport(v(0, 500))
	s.Step(6)
	at(t, "it", w.Position(), v(0, 495), 1e-6)
}

func TestWithoutGravityACharacterSlidesAlongWalls(t *testing.T) {
	s := start(t, 0)
	s.floor()
	w := s.walker(v(0, 10))
	for range 60 {
		w.speed = 60
		w.jump(-60)
		s.Step(1)
	}
	at(t, "it", w.Position(), v(60, 0), 1e-6)
	at(t, "its velocity", w.body.Velocity(), v(60, 0), 1e-9)
	if w.body.IsOnFloor() || !w.body.IsOnWall() {
		t.Errorf("it has the floor %+v and the wall %+v", w.body.Floor(), w.body.Wall())
	}
}

func TestCharacterHangsOnARope(t *testing.T) {
	s := start(t, 1000)
	w := s.walker(v(0, -20))
	physics.Join(put(s.world, physics.Static, here).body, w.body.Body, &physics.Distance{Max: 50})
	s.Step(120)
	at(t, "it", w.Position(), v(0, -50), 0.2)
}

func TestCharacterSettingsAreCheckedAndFollowTheScale(t *testing.T) {
	c := physics.NewCharacter(physics.Box(v(100, 100), 10, 20))
	roundTrip(t, "the slope limit", c.MaxSlope, c.SetMaxSlope, 50, 30)
	roundTrip(t, "the step height", c.StepHeight, c.SetStepHeight, 2, 0)
	roundTrip(t, "the snap distance", c.SnapDistance, c.SetSnapDistance, 2, 5)
	panics(t, "from 0 to 85", func() { c.SetMaxSlope(90) })
	panics(t, "no solid shape", func() { physics.NewCharacter() })
	panics(t, "made of edges", func() { physics.NewCharacter(physics.Edge(here, v(1, 1))) })

	s := start(t, 1000)
	s.floor()
	s.block(20, 0, 100, 3)
	w := s.walkerOf(here, builds[0].shapes(100)...)
	w.SetScaleXY(-0.1, 0.1)
	w.speed = 60
	s.Step(60)
	at(t, "at a tenth of its size it", w.Position(), v(15, 0), 1e-6)
}

func TestWalkingMakesNoGarbage(t *testing.T) {
	s := start(t, 1000)
	s.floor()
	s.hill(30, 20)
	s.shuttle(v(-100, 10), v(0, 30), 1, true)
	s.crate(v(160, 16))
	s.world.SetSpeed(0)
	w := s.walkerOf(v(-20, 0), builds[2].shapes(10)...)
	round := func() {
		for tick := range 240 {
			w.body.SetVelocity(v(math.Copysign(90, float64(120-tick)), w.body.Velocity().Y))
			s.world.Step(1.0 / 60)
		}
	}
	round()
	if n := testing.AllocsPerRun(3, round); n != 0 {
		t.Errorf("%g allocations", n)
	}
}

func TestCharacterWalksOverAOneWayHill(t *testing.T) {
	forEachBuild(t, func(t *testing.T, s stage, add func(geom.Vec2) *walker) {
		s.floor()
		hill := must(physics.Chain(v(20, 0), v(50, 30), v(70, 40), v(90, 40), v(130, 0)))
		hill.SetOneWay(true)
		put(s.world, physics.Static, here, hill)
		w := add(here)
		s.Step(1)
		w.speed = 60
		for tick := 1; tick <= 150; tick++ {
			if s.Step(1); !w.body.IsOnFloor() || tick == 80 && math.Abs(w.Position().Y-40) > 1e-6 {
				t.Fatalf("it is at %v, with the floor %+v", w.Position(), w.body.Floor())
			}
		}
		at(t, "it", w.Position(), v(150, 0), 1e-6)
	})
}

func TestCharacterKeepsItsHeightToTheBitOnLevelGround(t *testing.T) {
	forEachBuild(t, func(t *testing.T, s stage, add func(geom.Vec2) *walker) {
		for x := range 20 {
			s.block(float64(16*x), 0.3, 16, 16)
		}
		w := add(v(8, 30))
		s.Step(30)
		w.speed = 77
		height := w.Position().Y
		for range 200 {
			if s.Step(1); w.Position().Y != height {
				t.Fatalf("it went from %v to %v", height, w.Position().Y)
			}
		}
	})
}

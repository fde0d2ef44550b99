package physics_test

import (
	"fmt"
	"image"
	"math"
	"testing"

	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/ease"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/tilemap"
)

// stairs adds five steps up from (0, 0), a landing that is 30 long, and five steps down. It returns their length.
func (s stage) stairs(tread, rise float64) float64 {
	for i := range 5 {
		s.block(float64(i)*tread, float64(i)*rise, 30+2*float64(4-i)*tread, rise)
	}
	return 30 + 8*tread
}

func TestCharacterTakesStairsThatAreNarrowerThanItsFoot(t *testing.T) {
	for _, step := range []geom.Vec2{v(2, 2), v(4, 4), v(3, 4), v(8, 4)} {
		for _, speed := range []float64{20, 90, 400} {
			forEachBuild(t, func(t *testing.T, s stage, add func(geom.Vec2) *walker) {
				s.floor()
				length, w := s.stairs(step.X, step.Y), add(v(-8, 0))
				w.body.SetStepHeight(step.Y)
				w.body.SetSnapDistance(step.Y)
				s.Step(1)
				w.speed = speed
				for tick := 1; w.Position().X < length+8; tick++ {
					s.Step(1)
					if want := -8 + speed*float64(tick)/60; !w.body.IsOnFloor() || math.Abs(w.Position().X-want) > 0.01 {
						t.Fatalf("on steps of %v at speed %g it is at %v, want x = %g; on the floor: %v", step, speed, w.Position(), want, w.body.IsOnFloor())
					}
				}
			})
		}
	}
}

func TestRoundCharacterCannotTakeStairsThatAreTooHigh(t *testing.T) {
	s := start(t, 1000)
	s.floor()
	s.stairs(4, 4)
	w := s.walkerOf(v(-8, 0), physics.Circle(v(0, 5), 5))
	w.body.SetStepHeight(3.9)
	w.speed = 90
	s.Step(60)
	near(t, "its height", w.Position().Y, 0, 1e-3)
}

func TestCharacterHoldsOnASlopeAtItsLimitAndNoSteeper(t *testing.T) {
	for degrees, holds := range map[float64]bool{0.1: true, 50: true, 50.01: false} {
		forEachBuild(t, func(t *testing.T, s stage, add func(geom.Vec2) *walker) {
			s.floor()
			height := 200 * math.Tan(degrees*math.Pi/180)
			s.hill(degrees, height)
			w := add(v(100, height/2+20))
			if s.Step(300); holds != (math.Abs(w.Position().X-100) < 1e-9) {
				t.Errorf("on %g degrees it came to %v", degrees, w.Position())
			}
		})
	}
}

func TestCharacterStopsWhereASlopeMeetsACeiling(t *testing.T) {
	s := start(t, 1000)
	s.hill(45, 100)
	s.block(-50, 40, 200, 10)
	w := s.walker(v(5, 10))
	w.speed = 100
	for range 30 {
		w.jump(100)
		s.Step(4)
	}
	at(t, "it", w.Position(), v(20, 25), 1e-2)
}

func TestCharacterKeepsToALiftThatBouncesAndOutrunsGravity(t *testing.T) {
	for _, oneWay := range []bool{false, true} {
		forEachBuild(t, func(t *testing.T, s stage, add func(geom.Vec2) *walker) {
			lift, w := put(s.world, physics.Kinematic, here, physics.Box(v(0, -2), 40, 4)), add(here)
			for shape := range lift.body.Shapes() {
				shape.SetOneWay(oneWay)
			}
			down := action.Ease(action.MoveBy(0.5, v(200, -300)), ease.BounceOut)
			lift.RunAction(action.Sequence(down, action.Delay(0.3), action.MoveTo(0.5, here)))
			for tick := range 90 {
				w.SetScaleXY(float64(1-tick%2*2), 1)
				s.Step(1)
				at(t, "it", w.Position(), lift.Position(), 1e-6)
			}
		})
	}
}

func TestCharacterThatIsPutOnAMovingLiftRidesItAtOnce(t *testing.T) {
	s := start(t, 1000)
	lift, w := put(s.world, physics.Kinematic, here, physics.Box(v(0, -2), 40, 4)), s.walker(here)
	lift.body.SetVelocity(v(60, -200))
	s.Step(5)
	at(t, "at first it", w.Position(), lift.Position(), 1e-6)
	w.Teleport(v(0, 100))
	s.Step(5)
	w.Teleport(lift.Position())
	w.body.SetVelocity(here)
	s.Step(5)
	at(t, "after a teleport it", w.Position(), lift.Position(), 1e-6)
}

func TestAPlatformsSpeedEndsAtATeleportOrOnALadder(t *testing.T) {
	for name, stop := range map[string]func(w *walker){
		"a teleport": func(w *walker) { w.Teleport(v(-500, 100)) },
		"a ladder":   func(w *walker) { w.body.SetGravityScale(0) },
	} {
		s := start(t, 1000)
		put(s.world, physics.Kinematic, here, physics.Box(v(0, -2), 40, 4)).body.SetVelocity(v(60, 0))
		w := s.walker(here)
		s.Step(5)
		w.jump(300)
		s.Step(5)
		stop(w)
		w.body.SetVelocity(here)
		x := w.Position().X
		s.Step(30)
		near(t, "x after "+name, w.Position().X, x, 1e-9)
	}
}

func TestCharacterTakesACoinOnTopOfAHillAtAnySpeed(t *testing.T) {
	for _, speed := range []float64{100, 3000, 5000, 12000} {
		for _, remove := range []string{"nothing", "the coin", "the character"} {
			s := start(t, 1000)
			s.floor()
			s.hill(45, 40)
			coin, high, w := s.block(41, 45, 1, 1), s.block(65, 56, 1, 1), s.walker(v(-20, 0))
			coin.body.SetFilter(physics.Filter{Sensor: true})
			high.body.SetFilter(physics.Filter{Sensor: true})
			taken, left := count(coin.body)
			coin.body.OnContact(physics.ContactHandler{Began: func(physics.Contact) bool {
				switch remove {
				case "the coin":
					coin.RemoveFromParent()
				case "the character":
					w.RemoveFromParent()
				}
				return true
			}})
			s.walker(v(-100, 0))
			stolen, _ := count(high.body)
			s.Step(1)
			w.speed = speed
			s.Step(int(200*60/speed) + 3)
			if *taken != 1 || remove != "the coin" && *left != 1 || *stolen != 0 {
				t.Errorf("at speed %g, removing %s: the coin was met %d times and left %d, and one out of reach met %d times", speed, remove, *taken, *left, *stolen)
			}
		}
	}
}

func TestEachOfAStackOfOneWayTilesHasATop(t *testing.T) {
	for _, onBody := range []bool{false, true} {
		s, m := loadLevel(t)
		layer := must(m.TileLayer("ground"))
		for cell := range 18 {
			layer.SetGID(image.Pt(cell%6, cell/6), tilemap.GID(1))
		}
		shapes := must(physics.TileShapes(layer, physics.TileOptions{}))
		shapes[0].SetOneWay(!onBody)
		physics.NewBody(physics.Static, shapes...).AttachTo(layer)
		w := s.walker(v(100, 96))
		s.Step(1)
		shapes[0].SetOneWay(true)
		check := func(row int) {
			t.Helper()
			s.Step(60)
			near(t, fmt.Sprint("its height on row ", row), w.Position().Y, float64(96-32*row), 1e-6)
			if cell, _ := w.body.Floor().Shape.CellAt(w.body.Floor().Point); cell != image.Pt(3, row) {
				t.Errorf("it stands on cell %v, want row %d", cell, row)
			}
		}
		for row := 1; row <= 2; row++ {
			w.body.DropThrough()
			check(row)
		}
		w.jump(280) // which is 39 high
		check(1)
	}
}

func TestCharacterKeepsItsPlaceOnALiftThatIsPausedInMidTick(t *testing.T) {
	for _, way := range []geom.Vec2{v(100, 100), v(100, -300)} {
		s := start(t, 1000)
		room := put(s.world, physics.Static, here)
		lift, w := put(room, physics.Kinematic, here, physics.Box(v(0, -2), 40, 4)), s.walker(here)
		w.RemoveFromParent()
		room.AddChild(w)
		lift.RunAction(action.MoveBy(2, way))
		s.Step(30)
		s.world.RunAction(action.Call(room.PauseTree))
		for tick := range 40 {
			if tick == 20 {
				room.ResumeTree()
			}
			if s.Step(1); w.Position().Distance(lift.Position()) > 1e-6 || !w.body.IsOnFloor() {
				t.Fatalf("in tick %d it is at %v and the lift at %v", tick, w.Position(), lift.Position())
			}
		}
	}
}

func TestCharacterThatIsPartlyOnSolidGroundIsToldThatItCannotDrop(t *testing.T) {
	s := start(t, 1000)
	s.ledge(0)
	s.block(36, -10, 20, 10)
	s.block(-56, -10, 20, 10)
	for _, x := range []float64{-38, -33, -30, 30, 33, 38} {
		w := s.walker(v(x, 0))
		s.Step(2)
		told := w.body.DropThrough()
		s.Step(10)
		if fell := w.Position().Y < -5; told != fell || fell != (math.Abs(x) < 31) {
			t.Errorf("at x = %g, DropThrough is %v and it comes to %v", x, told, w.Position())
		}
		w.RemoveFromParent()
	}
}

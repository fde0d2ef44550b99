package rigid

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

// chain pins links of 20 by 4 units, times k, from a static post at the origin towards the right.
func (w *World) chain(count int, k float64) (links []*Body, pins []*Joint) {
	last := w.put(Static, v(-10*k, 0), wood)
	for i := range count {
		link := w.put(Dynamic, v((10+20*float64(i))*k, 0), wood, rect(20*k, 4*k))
		pin := &Joint{Kind: Pin, A: last, B: link, AnchorA: v(10*k, 0), AnchorB: v(-10*k, 0)}
		w.AddJoint(pin)
		last, links, pins = link, append(links, link), append(pins, pin)
	}
	return links, pins
}

// topSpeed runs the world, and returns the greatest speed that one of the bodies had.
func (w *World) topSpeed(seconds float64, bodies ...*Body) (top float64) {
	for range int(math.Round(seconds / tick)) {
		w.Step(tick)
		for _, b := range bodies {
			top = max(top, b.Velocity().Length())
		}
	}
	return top
}

func widestPin(pins []*Joint) (gap float64) {
	for _, j := range pins {
		gap = max(gap, j.A.ToWorld(j.AnchorA).Distance(j.B.ToWorld(j.AnchorB)))
	}
	return gap
}

func TestOverstretchedChainSleepsAndClosesOnceItCan(t *testing.T) {
	atEveryScale(t, func(t *testing.T, k float64) {
		for _, pull := range []float64{5 * k, 100 * k, 1000 * k} {
			w := newWorld(980 * k)
			links, pins := w.chain(10, k)
			post := w.put(Kinematic, v(200*k, 0), wood)
			w.AddJoint(&Joint{Kind: Pin, A: links[9], B: post, AnchorA: v(10*k, 0)})
			move := func(by float64) float64 {
				post.SetVelocity(v(by, 0))
				defer post.SetVelocity(vec{})
				return w.topSpeed(1, links...)
			}
			// A link may go as fast as the post, and fall by half of the chain's length.
			if top := max(move(pull), w.topSpeed(7, links...)); top > pull+k*math.Sqrt(2*980*100) || links[0].Awake() {
				t.Errorf("pulled by %g, a link reached a speed of %g; awake: %v", pull, top, links[0].Awake())
			}
			move(-pull - 50*k)
			w.run(2)
			if gap := widestPin(pins); gap > 0.2*k {
				t.Errorf("after a pull of %g was let go, a pin is open by %g", pull, gap)
			}
		}
	})
}

func TestJointsThatFightComeToRest(t *testing.T) {
	for seed := range uint64(40) {
		r := rand.New(rand.NewPCG(seed, 1))
		point := func(reach float64) vec { return v(r.Float64()-0.5, r.Float64()-0.5).Mul(2 * reach) }
		w := newWorld(980)
		w.floor(wood)
		bodies := []*Body{w.put(Static, v(0, 200), wood)}
		for range 1 + r.IntN(5) {
			b := w.put(Dynamic, point(150).Add(v(0, 200)), wood, []Hull{rect(32, 32), disc(10), rect(40, 6)}[r.IntN(3)])
			b.LinearDamping, b.AngularDamping = 1, 1 // or a pendulum would swing for ever
			bodies = append(bodies, b)
		}
		for range 3 * len(bodies) {
			a, b, least := bodies[r.IntN(len(bodies))], bodies[1+r.IntN(len(bodies)-1)], 100*r.Float64()
			if a != b {
				w.AddJoint(&Joint{
					Kind: []JointKind{Pin, Weld, Distance, Groove}[r.IntN(4)], A: a, B: b, AnchorA: point(40), AnchorB: point(40),
					Axis: point(1).Normalize(), Angle: r.Float64(), Min: least, Max: least * float64(1+r.IntN(2)),
				})
			}
		}
		// Damping keeps a fall below 980 units a second.
		if top, late := w.topSpeed(14, bodies...), w.topSpeed(1, bodies...); top > 980 || late > 10 {
			t.Errorf("seed %d: a body reached a speed of %g, and has %g at the end", seed, top, late)
		}
	}
}

func TestJointThatGaveWayClosesWhenItsRivalEnds(t *testing.T) {
	w := newWorld(980)
	post, b := w.put(Static, vec{}, wood), w.put(Dynamic, v(0, -100), wood, disc(8))
	rival := &Joint{Kind: Distance, A: post, B: b, Min: 300, Max: 300}
	w.AddJoint(&Joint{Kind: Distance, A: post, B: b, Min: 100, Max: 100})
	w.AddJoint(rival)
	w.run(2)
	if b.Awake() {
		t.Error("the body is awake between two rods")
	}
	w.RemoveJoint(rival)
	if top := w.topSpeed(0.25, b); top > 16 {
		t.Errorf("it reached a speed of %g", top)
	}
	within(t, "length", b.Position().Length(), 100, 0.001)
}

func TestChainDoesNotGiveWayToALoad(t *testing.T) {
	w := newWorld(980)
	links, pins := w.chain(10, 1)
	load := links[9]
	load.SetMass(1000 * load.Mass())
	strained := false
	for range 600 {
		w.Step(tick)
		for i, j := range pins {
			strained = strained || j.strained()
			if j.slack != (slack{}) {
				t.Fatalf("pin %d gave way", i)
			}
		}
	}
	if !strained {
		t.Error("the load is too light to strain a pin")
	}
}

func TestTakingALoadAwayThrowsNothing(t *testing.T) {
	for name, unload := range map[string]func(*World, *Body){
		"made light": func(_ *World, b *Body) { b.SetMass(0) },
		"moved":      func(_ *World, b *Body) { b.Place(v(5000, 500), 0) },
		"removed":    (*World).Remove,
	} {
		for _, times := range []float64{30, 300} {
			t.Run(fmt.Sprint(name, times), func(t *testing.T) {
				w := newWorld(980)
				w.floor(wood)
				var stack []*Body
				for i := range 5 {
					stack = append(stack, w.put(Dynamic, v(0, 16+32*float64(i)), wood, rect(32, 32)))
				}
				load := stack[4]
				load.SetMass(times * load.Mass())
				w.run(1)
				unload(w, load)
				for range 30 {
					w.Step(tick)
					if up := max(stack[3].Velocity().Y, stack[1].Velocity().Y); up > 980*tick {
						t.Fatalf("a box rises at %g", up)
					}
				}
			})
		}
	}
}

func TestCalmIslandStillBouncesAndIsDriven(t *testing.T) {
	w := newWorld(0)
	ram, ball := w.put(Kinematic, v(-30, 0), wood, rect(10, 100)), w.put(Dynamic, vec{}, elast, disc(10))
	wheel := w.put(Dynamic, v(0, 500), wood, disc(10))
	w.AddJoint(&Joint{Kind: Motor, A: w.put(Static, vec{}, wood), B: wheel, Rate: 5, MaxTorque: math.Inf(1)})
	ram.SetVelocity(v(200, 0))
	w.run(calmTime / 2)
	within(t, "the ball's speed", ball.Velocity().X, 400, 0.001)
	within(t, "the wheel's spin", wheel.Spin(), 5, 0.001)
}

// Keeping calm costs time, so it must not go on in a heap that is only busy.
func TestCalmEndsInAStirredHeap(t *testing.T) {
	w, _ := tumblers(200)
	w.run(2)
	if n := len(w.calmed); n != 0 {
		t.Errorf("%d bodies are still kept calm", n)
	}
}

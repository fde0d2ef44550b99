package main

import (
	"math"
	"math/rand/v2"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/ease"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
)

// sway is an eased move out and back, for ever.
type sway struct{ x, y, dx, dy, seconds, elapsed float64 }

func swayOf(m mover) sway {
	return sway{x: m.X, y: m.Y, dx: 30 * m.VX, dy: 30 * m.VY, seconds: 0.7 + m.Spin/6}
}

func actionWorkloads(count int) []workload {
	movers, sways := scatter(count, screenW, screenH), make([]sway, count)
	for i := range movers {
		movers[i].Angle, sways[i] = 0, swayOf(movers[i])
		sways[i].elapsed = -tickSeconds // an action's first tick only starts it
	}
	flat := bufferFor(movers)
	return []workload{
		sceneWorkload(func(root *scene.Node) func() {
			for i, sprite := range addSprites(root, movers) {
				out := action.Ease(action.MoveBy(sways[i].seconds, geom.V(sways[i].dx, sways[i].dy)), ease.SineInOut)
				sprite.RunAction(action.RepeatForever(action.Sequence(out, action.Reverse(out))))
			}
			return nil
		}),
		flat.workload("flat", 1.4, func(screen *ebiten.Image) {
			for i := range sways {
				s := &sways[i]
				if s.elapsed += tickSeconds; s.elapsed >= 2*s.seconds {
					s.elapsed -= 2 * s.seconds
				}
				share := 0.5 - 0.5*math.Cos(math.Pi*s.elapsed/s.seconds)
				flat.place(i, s.x+s.dx*share, s.y+s.dy*share, 0, 1)
			}
			flat.submit(screen, count)
		}),
	}
}

var mixedCurves = [...]ease.Preset{ease.SineInOut, ease.QuadraticIn, ease.CubicInOut, ease.BackOut, ease.CircleOut, ease.Linear}

// swing goes from 0 to 1 along a curve and retraces it, for ever.
type swing struct {
	seconds, elapsed float64
	curve            ease.Preset
}

func randomSwing(random *rand.Rand) swing {
	return swing{seconds: 0.4 + random.Float64(), elapsed: -tickSeconds, curve: mixedCurves[random.IntN(len(mixedCurves))]}
}

func (s *swing) action(out scene.Action) scene.Action {
	out = action.Ease(out, s.curve)
	return action.RepeatForever(action.Sequence(out, action.Reverse(out)))
}

// step is the same by hand.
func (s *swing) step() float64 {
	s.elapsed += tickSeconds
	if s.elapsed >= 2*s.seconds {
		s.elapsed -= 2 * s.seconds
	}
	t := 1 - math.Abs(s.elapsed/s.seconds-1)
	left := 1 - t
	switch s.curve {
	case ease.SineInOut:
		return 0.5 - 0.5*math.Cos(math.Pi*t)
	case ease.QuadraticIn:
		return t * t
	case ease.CubicInOut:
		if t < 0.5 {
			return 4 * t * t * t
		}
		return 1 - 4*left*left*left
	case ease.BackOut:
		return 1 - left*left*(2.70158*left-1.70158)
	case ease.CircleOut:
		return math.Sqrt(1 - left*left)
	}
	return t
}

// twoActionWorkloads move and turn each sprite by actions of their own lengths and curves.
func twoActionWorkloads(count int) []workload {
	type dancer struct {
		x, y, dx, dy, degrees float64
		move, turn            swing
	}
	movers, dancers, random := scatter(count, screenW, screenH), make([]dancer, count), rand.New(rand.NewPCG(9, 10))
	for i, m := range movers {
		movers[i].Angle = 0
		dancers[i] = dancer{m.X, m.Y, 30 * m.VX, 30 * m.VY, 60 * m.Spin, randomSwing(random), randomSwing(random)}
	}
	subject := sceneWorkload(func(root *scene.Node) func() {
		for i, sprite := range addSprites(root, movers) {
			d := &dancers[i]
			sprite.RunAction(d.move.action(action.MoveBy(d.move.seconds, geom.V(d.dx, d.dy))))
			sprite.RunAction(d.turn.action(action.RotateBy(d.turn.seconds, d.degrees)))
		}
		return nil
	})
	// After this long, as many swings turn round in one tick as in any other.
	const undrawn = 180
	runUndrawn(subject, undrawn)
	for i := range dancers {
		for range undrawn {
			dancers[i].move.step()
			dancers[i].turn.step()
		}
	}
	flat := bufferFor(movers)
	return []workload{subject, flat.workload("flat", 1.6, func(screen *ebiten.Image) {
		for i := range dancers {
			d := &dancers[i]
			share := d.move.step()
			sin, cos := math.Sincos(d.degrees * d.turn.step() * toRadians)
			flat.place(i, d.x+d.dx*share, d.y+d.dy*share, sin, cos)
		}
		flat.submit(screen, count)
	})}
}

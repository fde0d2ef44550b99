package rigid

import (
	"fmt"
	"math"
	"testing"
)

func (w *World) putCharacter(at vec) *Body {
	b := NewBody(Dynamic)
	b.AddShape(rect(10, 16), wood, all)
	c := NewCharacter(b)
	c.MaxSlope, c.StepHeight, c.SnapDistance = 0.87, 2, 2
	b.Place(at, 0)
	w.Add(b)
	return b
}

func TestQueriesFindAStruckBodyInAWorldWithACharacter(t *testing.T) {
	w := newWorld(0)
	w.putCharacter(v(0, 100))
	w.put(Dynamic, v(-11, 0), elast, disc(5)).SetVelocity(v(300, 0))
	target := w.put(Dynamic, vec{}, elast, disc(5))
	w.Step(tick)
	tip := target.Position().Add(v(4.9, 0))
	if hits := w.Cast(nil, tip.Add(v(0, 5)), tip); tip.X < 8 || len(hits) != 1 {
		t.Errorf("a ray to %v hits %v", tip, hits)
	}
}

// BenchmarkCharacters has characters pace to and fro among 1,000 crates that never sleep.
func BenchmarkCharacters(b *testing.B) {
	for _, layout := range []struct {
		name         string
		crate, start func(i int) vec
	}{
		{"apart", func(i int) vec { return v(float64(30*i), 5) }, func(i int) vec { return v(float64(150*i+15), 8) }},
		{"heap", func(i int) vec { return v(float64(i%200*12+i/200), float64(5+i/200*11)) }, func(i int) vec { return v(float64(12*i), 70) }},
	} {
		for _, n := range []int{0, 1, 50, 200} {
			b.Run(fmt.Sprint(layout.name, n), func(b *testing.B) {
				w := newWorld(1000)
				w.floor(wood)
				var crates []*Body
				for i := range 1000 {
					crates = append(crates, w.put(Dynamic, layout.crate(i), wood, rect(10, 10)))
				}
				for i := range n {
					w.putCharacter(layout.start(i))
				}
				for range 120 {
					w.pace(crates)
				}
				for b.Loop() {
					w.pace(crates)
				}
			})
		}
	}
}

// pace makes a step in which some bodies stay awake, and the characters turn round twice a second.
func (w *World) pace(restless []*Body) {
	for _, b := range restless {
		b.Wake()
	}
	for _, c := range w.characters {
		c.body.SetVelocity(v(math.Copysign(90, float64(w.steps%60)-29.5), c.body.velocity.Y))
	}
	w.Step(tick)
}

// Package harness is what the benchmarks on the desktop and in a browser share: the sprites' motion, and the form of a result.
package harness

import "math/rand/v2"

// The screen's size in pixels.
const (
	Width  = 1280
	Height = 720
)

// A Mover is a game's own state for one sprite, with y up and degrees clockwise.
type Mover struct{ X, Y, VX, VY, Angle, Spin float64 }

// RandomMover returns one that starts within w x h.
func RandomMover(random *rand.Rand, w, h float64) Mover {
	return Mover{
		X: w * random.Float64(), Y: h * random.Float64(), VX: 2*random.Float64() - 1, VY: 2*random.Float64() - 1,
		Angle: 360 * random.Float64(), Spin: 6*random.Float64() - 3,
	}
}

// Step moves by one frame, and turns back at the screen's edges. The page that runs PixiJS does the same.
func (m *Mover) Step() {
	m.X, m.Y, m.Angle = m.X+m.VX, m.Y+m.VY, m.Angle+m.Spin
	if m.X < 0 || m.X > Width {
		m.VX = -m.VX
	}
	if m.Y < 0 || m.Y > Height {
		m.VY = -m.VY
	}
}

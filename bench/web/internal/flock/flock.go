// Package flock is the scene that every page of the browser benchmark plays: sprites that move and turn.
package flock

import (
	"image"
	"image/color"
	"math/rand/v2"

	"github.com/ccx-go/engine/bench/internal/harness"
)

// The scene's measures, in pixels. Sprites are small so that a software GPU keeps up. Their size costs the main thread nothing.
const (
	Width  = harness.Width
	Height = harness.Height
	Side   = 8
	Count  = 10_000
)

// Scatter makes the same movers every time.
func Scatter() []harness.Mover {
	random, movers := rand.New(rand.NewPCG(1, 2)), make([]harness.Mover, Count)
	for i := range movers {
		movers[i] = harness.RandomMover(random, Width, Height)
	}
	return movers
}

// Picture returns one of eight pictures. Each shows which way it is turned, and has a clear border.
func Picture(number int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, Side, Side))
	for y := 1; y < Side-1; y++ {
		for x := 1; x < Side-1; x++ {
			picture.SetRGBA(x, y, color.RGBA{uint8(255 - 30*number), uint8(40 * x), uint8(36 * y), 255})
		}
	}
	return picture
}

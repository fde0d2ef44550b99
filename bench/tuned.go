package main

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// A tuned loop uses the tricks that ccx uses and that a hand-written loop could use too. It shows the real limit.

const (
	// quadsInPiece keeps the vertices in the cache until Ebitengine has copied them. It merges the calls.
	quadsInPiece = 512
	sineSteps    = 4096
)

const linearFilter = `//kage:unit pixels
package main

func Fragment(dst vec4, src vec2, color vec4) vec4 {
	low, high := src-0.5, src+0.5
	share := fract(high)
	upper := mix(imageSrc0At(low), imageSrc0At(vec2(high.x, low.y)), share.x)
	lower := mix(imageSrc0At(vec2(low.x, high.y)), imageSrc0At(high), share.x)
	return mix(upper, lower, share.y) * color
}`

// tunedWorkload draws count quads a piece at a time. fill puts those from first up to end at the start of the buffer.
func tunedWorkload(count int, fill func(piece *quadBuffer, first, end int)) workload {
	shader, err := ebiten.NewShader([]byte(linearFilter))
	mustSucceed(err)
	piece := newQuadBuffer(quadsInPiece)
	options := &ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{piece.sheet}}
	return piece.workload("tuned", 0, func(screen *ebiten.Image) {
		for first := 0; first < count; first += quadsInPiece {
			quads := min(quadsInPiece, count-first)
			fill(piece, first, first+quads)
			screen.DrawTrianglesShader32(piece.vertices[:4*quads], piece.indices[:6*quads], shader, options)
		}
	})
}

func tunedSliding(count int) workload {
	sliders := scatterSliders(count)
	return tunedWorkload(count, func(piece *quadBuffer, first, end int) {
		for i := first; i < end; i++ {
			s := &sliders[i]
			s.step()
			piece.setFrame(i-first, i%frameCount)
			piece.placeUpright(i-first, s.x, s.y, spriteSide/2)
		}
	})
}

func tunedTurning(count int) workload {
	movers, table := scatter(count, screenW, screenH), new([sineSteps]struct{ sin, cos float32 })
	for i := range table {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sineSteps)
		table[i].sin, table[i].cos = float32(sin), float32(cos)
	}
	return tunedWorkload(count, func(piece *quadBuffer, first, end int) {
		const manyTurns = sineSteps << 20 // makes the angle positive, so that converting it rounds to the nearest step
		for i := first; i < end; i++ {
			m := &movers[i]
			m.Step()
			turn := table[int64(m.Angle*(sineSteps/360.0)+(manyTurns+0.5))&(sineSteps-1)]
			piece.setFrame(i-first, m.frame)
			piece.place(i-first, m.X, m.Y, float64(turn.sin), float64(turn.cos))
		}
	})
}

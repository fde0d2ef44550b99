// Bare plays the benchmark's scene with Ebitengine alone: a hand-written loop, one hand-made atlas and one call.
package main

import (
	"image"
	"log"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/bench/internal/harness"
	"github.com/ccx-go/engine/bench/web/internal/flock"
)

type game struct {
	movers   []harness.Mover
	atlas    *ebiten.Image
	vertices []ebiten.Vertex
	indices  []uint32
	steps    int
}

func newGame() *game {
	g := &game{movers: flock.Scatter()}
	pictures := flock.Join(&g.steps)
	g.atlas = ebiten.NewImage(pictures*flock.Side, flock.Side)
	for i := range pictures {
		place := image.Rect(i*flock.Side, 0, (i+1)*flock.Side, flock.Side)
		g.atlas.SubImage(place).(*ebiten.Image).WritePixels(flock.Picture(i).Pix)
	}
	for i := range g.movers {
		v := uint32(len(g.vertices))
		g.indices = append(g.indices, v, v+1, v+2, v+1, v+3, v+2)
		for corner := range 4 {
			x, y := (i%pictures+corner%2)*flock.Side, (1-corner/2)*flock.Side
			g.vertices = append(g.vertices, ebiten.Vertex{SrcX: float32(x), SrcY: float32(y), ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1})
		}
	}
	return g
}

func (g *game) Update() error {
	g.steps++
	for i := range g.movers {
		m, v := &g.movers[i], (*[4]ebiten.Vertex)(g.vertices[4*i:])
		m.Step()
		sin, cos := math.Sincos(m.Angle * (math.Pi / 180))
		x, y, p, q := float32(m.X), float32(flock.Height-m.Y), float32((cos+sin)*(flock.Side/2)), float32((cos-sin)*(flock.Side/2))
		v[0].DstX, v[0].DstY, v[1].DstX, v[1].DstY = x-p, y+q, x+q, y+p
		v[2].DstX, v[2].DstY, v[3].DstX, v[3].DstY = x-q, y-p, x+p, y-q
	}
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	screen.DrawTriangles32(g.vertices, g.indices, g.atlas, &ebiten.DrawTrianglesOptions{
		Filter: ebiten.FilterLinear, DisableMipmaps: true, ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha,
	})
}

func (*game) Layout(int, int) (width, height int) { return flock.Width, flock.Height }

func main() {
	ebiten.SetTPS(ebiten.SyncWithFPS)
	err := ebiten.RunGame(newGame())
	if err != nil {
		log.Fatal(err)
	}
}

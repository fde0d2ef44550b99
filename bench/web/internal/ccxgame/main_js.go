// Ccxgame plays the benchmark's scene as a game would, with a sprite for each mover.
package main

import (
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/bench/internal/harness"
	"github.com/ccx-go/engine/bench/web/internal/flock"
	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

type field struct {
	scene.Scene
	movers  []harness.Mover
	sprites []*scene.Sprite
	steps   int
}

func (f *field) Update(float64) {
	f.steps++
	for i, sprite := range f.sprites {
		m := &f.movers[i]
		m.Step()
		sprite.SetPosition(geom.V(m.X, m.Y))
		sprite.SetRotation(m.Angle)
	}
}

func launch(d *ccx.Director) error {
	// Otherwise a frame that the software GPU holds up would be followed by several ticks.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	f := &field{movers: flock.Scatter()}
	frames := make([]*render.Frame, flock.Join(&f.steps))
	for i := range frames {
		frames[i] = render.NewTexture(flock.Picture(i)).Frame()
	}
	for i := range f.movers {
		f.sprites = append(f.sprites, scene.NewSprite(frames[i%len(frames)]))
		f.AddChild(f.sprites[i])
	}
	d.RunWithScene(f)
	return nil
}

func main() {
	err := ccx.Run(ccx.App{DesignSize: geom.Size{W: flock.Width, H: flock.Height}, TPS: 60, RunUnfocused: true, Launch: launch})
	if err != nil {
		log.Fatal(err)
	}
}

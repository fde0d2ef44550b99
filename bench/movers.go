package main

import (
	"log"
	"math"
	"math/rand/v2"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/bench/internal/harness"
	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
)

const (
	tickSeconds = 1.0 / 60
	toRadians   = math.Pi / 180
)

// mover is the state of one sprite, with the frame that it shows. ccx and its baselines each get an equal copy, and step it alike.
type mover struct {
	harness.Mover
	frame int
}

// scatter makes the same movers every time, spread over w x h.
func scatter(count int, w, h float64) []mover {
	random, movers := rand.New(rand.NewPCG(1, 2)), make([]mover, count)
	for i := range movers {
		movers[i] = mover{harness.RandomMover(random, w, h), random.IntN(frameCount)}
	}
	return movers
}

func (m *mover) pose(s *scene.Sprite) {
	s.SetPosition(geom.V(m.X, m.Y))
	s.SetRotation(m.Angle)
}

func spritesFor(movers []mover) []*scene.Sprite {
	frames, sprites := sheetFrames(), make([]*scene.Sprite, len(movers))
	for i := range movers {
		sprites[i] = scene.NewSprite(frames[movers[i].frame])
		movers[i].pose(sprites[i])
	}
	return sprites
}

func addSprites(parent *scene.Node, movers []mover) []*scene.Sprite {
	sprites := spritesFor(movers)
	for _, s := range sprites {
		parent.AddChild(s)
	}
	return sprites
}

// bufferFor has a quad in place for each mover.
func bufferFor(movers []mover) *quadBuffer {
	b := newQuadBuffer(len(movers))
	for i, m := range movers {
		sin, cos := math.Sincos(m.Angle * toRadians)
		b.setFrame(i, m.frame)
		b.place(i, m.X, m.Y, sin, cos)
	}
	return b
}

// steppedScene runs a function in every tick, as a game's own Update method would.
type steppedScene struct {
	scene.Scene
	step func()
}

func (s *steppedScene) Update(float64) {
	if s.step != nil {
		s.step()
	}
}

// launchScene starts an embedded Director, with default settings, on a scene that build fills. build returns its step, if any.
func launchScene(build func(root *scene.Node) (step func())) *ccx.Director {
	return launchApp(ccx.App{}, build)
}

func launchApp(app ccx.App, build func(root *scene.Node) (step func())) *ccx.Director {
	app.DesignSize = geom.Size{W: screenW, H: screenH}
	app.Launch = func(d *ccx.Director) error {
		s := new(steppedScene)
		s.step = build(s.AsNode())
		d.RunWithScene(s)
		return nil
	}
	d := ccx.NewDirector(app)
	mustSucceed(d.Update())
	return d
}

// sceneWorkload is the Director's Update and Draw.
func sceneWorkload(build func(root *scene.Node) (step func())) workload {
	return directorWorkload(launchScene(build))
}

func directorWorkload(d *ccx.Director) workload {
	return workload{name: "ccx", director: d, close: func() { mustSucceed(d.Close()) }, frame: func(screen *ebiten.Image) {
		mustSucceed(d.Update())
		d.Draw(screen)
	}}
}

func mustSucceed(err error) {
	if err != nil {
		log.Fatal("bench: ", err)
	}
}

package main

import (
	"image"
	"image/draw"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

// gameRows are shaped like the frames of real games. All but the last are measured against the same flat loop.
func gameRows() []row {
	const sprites, units = 10_000, 2_000
	sized := func(build func(count int) []workload, r row) row {
		r.setup = func() []workload { return build(r.size) }
		return r
	}
	return []row{
		sized(sheetWorkloads, row{name: "sheet", size: sprites, quads: sprites, mostCalls: 1}),
		sized(imageWorkloads, row{name: "images", size: sprites, quads: sprites, mostCalls: 1}),
		sized(additiveWorkloads, row{name: "additive", size: sprites, quads: sprites, mostCalls: 1}),
		sized(unitWorkloads, row{name: "units", size: units, quads: units * quadsInUnit, mostCalls: 2}),
		sized(animatedWorkloads, row{name: "animated", size: sprites, quads: sprites}),
		sized(fadingWorkloads, row{name: "fading", size: sprites, quads: sprites}),
		sized(updateWorkloads, row{name: "update", size: sprites, quads: sprites}),
		sized(bulletWorkloads, row{name: "bullets", size: sprites, quads: sprites, mayAllocate: true}),
		sized(labelWorkloads, row{name: "labels", size: units, quads: units * lettersInLabel, extraWarmUp: labelsPerChange}),
		sized(overdrawWorkloads, row{name: "overdraw", size: 40, quads: 40, untilLastPixel: true}),
	}
}

// slider is a game's own state for something that moves without turning.
type slider struct{ x, y, vx, vy float64 }

func scatterSliders(count int) []slider {
	sliders := make([]slider, count)
	for i, m := range scatter(count, screenW, screenH) {
		sliders[i] = slider{m.X, m.Y, m.VX, m.VY}
	}
	return sliders
}

func (s *slider) step() {
	s.x, s.y = s.x+s.vx, s.y+s.vy
	if s.x < 0 || s.x > screenW {
		s.vx = -s.vx
	}
	if s.y < 0 || s.y > screenH {
		s.vy = -s.vy
	}
}

// slide adds count nodes to root, and returns a step that moves them all.
func slide(root *scene.Node, count int, build func(i int) scene.Noder) (step func()) {
	sliders, nodes := scatterSliders(count), make([]*scene.Node, count)
	for i := range nodes {
		node := build(i)
		nodes[i] = node.AsNode()
		root.AddChild(node)
	}
	return func() {
		for i := range sliders {
			s := &sliders[i]
			s.step()
			nodes[i].SetPosition(geom.V(s.x, s.y))
		}
	}
}

// flatLoop moves upright quads from one atlas in one call. Quad i shows frame i of the sheet, counting round.
type flatLoop struct {
	*quadBuffer
	sliders []slider
	ticks   int
}

func newFlatLoop(quads int) *flatLoop {
	f := &flatLoop{quadBuffer: newQuadBuffer(quads), sliders: scatterSliders(quads)}
	for i := range quads {
		f.setFrame(i, i%frameCount)
	}
	return f
}

func (f *flatLoop) frame(screen *ebiten.Image) {
	f.ticks++
	sliders, buffer := f.sliders, f.quadBuffer
	for i := range sliders {
		s := &sliders[i]
		s.step()
		buffer.placeUpright(i, s.x, s.y, spriteSide/2)
	}
	f.submit(screen, len(sliders))
}

// baseline is the loop as a workload that draws the subject's picture.
func (f *flatLoop) baseline(most float64) workload { return f.workload("flat", most, f.frame) }

// baselineWith is for a subject that does more than move. restyle gives a quad the look that it has there in the end.
func (f *flatLoop) baselineWith(most float64, restyle func(quad int, s slider)) workload {
	w := f.baseline(most)
	w.reference = func(screen *ebiten.Image) {
		for i, s := range f.sliders {
			restyle(i, s)
		}
		f.submit(screen, len(f.sliders))
	}
	return w
}

func slidingSprites(count int, frames [frameCount]*render.Frame, blends ...render.Blend) workload {
	return sceneWorkload(func(root *scene.Node) func() {
		return slide(root, count, func(i int) scene.Noder {
			sprite := scene.NewSprite(frames[i%frameCount])
			sprite.SetBlend(blends[i%len(blends)])
			return sprite
		})
	})
}

func sheetWorkloads(count int) []workload {
	return []workload{slidingSprites(count, sheetFrames(), render.BlendNormal), newFlatLoop(count).baseline(1.3), tunedSliding(count)}
}

func imageWorkloads(count int) []workload {
	var frames [frameCount]*render.Frame
	for i := range frames {
		alone := image.NewRGBA(frameRect(0))
		draw.Draw(alone, alone.Rect, sheetPixels(), frameRect(i).Min, draw.Src)
		frames[i] = render.NewTexture(alone).SubFrame(alone.Rect)
	}
	return []workload{slidingSprites(count, frames, render.BlendNormal), newFlatLoop(count).baseline(1.5)}
}

func additiveWorkloads(count int) []workload {
	loop := newFlatLoop(count)
	flat := loop.baseline(1.4)
	// Adding also raises the target's alpha, which nobody sees on a screen.
	flat.ignoresAlpha = true
	flat.reference = func(screen *ebiten.Image) {
		options, blends := loop.options, [...]ebiten.Blend{ebiten.BlendSourceOver, ebiten.BlendLighter}
		for i := range count {
			options.Blend = blends[i%2]
			screen.DrawTriangles32(loop.vertices[4*i:4*i+4], loop.indices[:6], loop.sheet, &options)
		}
	}
	return []workload{slidingSprites(count, sheetFrames(), render.BlendNormal, render.BlendAdd), flat}
}

// pulse rises from 0 to 1 and falls again in 64 ticks, and differs from each tick to the next.
func pulse(sprite, tick int) float64 { return math.Abs(float64((sprite+tick)&63-32)) / 32 }

func fadingWorkloads(count int) []workload {
	subject := sceneWorkload(func(root *scene.Node) func() {
		frames, sliders, sprites, tick := sheetFrames(), scatterSliders(count), make([]*scene.Sprite, count), 0
		for i := range sprites {
			sprites[i] = scene.NewSprite(frames[i%frameCount])
			root.AddChild(sprites[i])
		}
		return func() {
			tick++
			for i, sprite := range sprites {
				s, p := &sliders[i], pulse(i, tick)
				s.step()
				sprite.SetPosition(geom.V(s.x, s.y))
				sprite.SetOpacity(0.25 + 0.75*p)
				sprite.SetScale(0.75 + 0.5*p)
			}
		}
	})
	loop := newFlatLoop(count)
	return []workload{subject, loop.baselineWith(1.6, func(i int, s slider) {
		p := pulse(i, loop.ticks)
		loop.setOpacity(i, float32(0.25+0.75*p))
		loop.placeUpright(i, s.x, s.y, float32(0.75+0.5*p)*spriteSide/2)
	})}
}

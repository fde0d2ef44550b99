package render_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

// A game that keeps its screen and skips idle frames is held, pixel for pixel, to a twin that has had the same edits
// and has never drawn, and so has nothing that could be stale.

const roomSide = 96

// A room has one of each input of a picture. Several lie just off screen, so that an edit brings them into view.
type room struct {
	director                 *ccx.Director
	screen                   *ebiten.Image
	tiles, other, lookup     *render.Texture
	tile, painted, offScreen *render.Frame
	font, farFont            *render.Font
	shader                   *render.Shader
	effect, filterEffect     *render.Effect
	outline                  *render.Outline
	glow                     *render.Glow
	tinting                  *render.ColorFilter
	paper                    *scene.RenderTexture
	shaded, model, modelPart *scene.Sprite
	label                    *scene.Label
	floor                    *scene.Node
}

func tintSource(channel string) []byte {
	return fmt.Appendf(nil, `//kage:unit pixels
package main
var F float
func Fragment(dst vec4, src vec2, color vec4) vec4 {
	c := imageSrc0At(src)/2 + imageSrc1At(imageSrc0Origin()+0.5)/2
	c.%s = F * c.a
	return c
}`, channel)
}

func shade(n int) color.RGBA {
	return color.RGBA{uint8(40 + n*53%200), uint8(n * 91), uint8(n * 37), 255}
}

func stripes(side, n int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	for x := range side {
		draw.Draw(img, image.Rect(x, 0, x+1, side), image.NewUniform(shade(n+x)), image.Point{}, draw.Src)
	}
	return img
}

func newRoom(shader *render.Shader, typefaces []*render.Font) *room {
	r := &room{screen: ebiten.NewImage(roomSide, roomSide), shader: shader}
	r.director = ccx.NewDirector(ccx.App{DesignSize: geom.Size{W: roomSide, H: roomSide}, Launch: func(d *ccx.Director) error {
		r.font, r.farFont = typefaces[0], typefaces[1]
		d.RunWithScene(r.furnish(d.Stage()))
		return nil
	}})
	r.director.SetHost(ccx.Host{OwnsScreen: true})
	r.director.SetScreenSize(image.Pt(roomSide, roomSide))
	r.tick()
	return r
}

func (r *room) furnish(stage *scene.Stage) *scene.Scene {
	s := scene.New()
	put := func(node scene.Noder, x, y float64) {
		node.AsNode().SetPosition(geom.V(x, y))
		s.AddChild(node)
	}
	r.tiles, r.other, r.lookup = render.NewTexture(stripes(32, 0)), render.NewTexture(stripes(32, 7)), render.NewTexture(stripes(2, 3))
	corner := image.Rect(0, 0, 4, 4)
	r.tile, r.painted, r.offScreen = r.tiles.SubFrame(corner), render.NewTexture(stripes(32, 5)).SubFrame(corner), render.NewTexture(stripes(32, 9)).SubFrame(corner)

	r.floor = scene.NewNode() // long enough to have its vertices kept
	for i := range 300 {
		tile := scene.NewSprite(r.tile)
		tile.SetPosition(geom.V(float64(i%20)*4.5, float64(i/20)*2.5))
		tile.OnTap(func(event.Touch) {})
		r.floor.AddChild(tile)
	}
	put(r.floor, 3, 3)
	hidden := scene.NewNode() // whose bounds are kept
	hidden.AddChild(scene.NewSprite(r.offScreen))
	put(hidden, -5, 80)

	r.effect, r.filterEffect = render.NewEffect(r.shader), render.NewEffect(r.shader)
	r.effect.SetTexture(1, r.lookup)
	r.shaded = scene.NewSprite(r.other.Frame())
	r.shaded.SetEffect(r.effect)
	put(r.shaded, 76, 76)

	r.outline, r.glow, r.tinting = render.NewOutline(1, shade(1)), render.NewGlow(1, shade(2)), render.NewColorFilter(render.Brightness(1))
	for i, filter := range []render.Filter{r.outline, r.glow, r.tinting, render.NewEffectFilter(r.filterEffect, 0)} {
		block := scene.NewColorRect(geom.Size{W: 8, H: 8}, shade(i))
		block.SetFilters(filter)
		put(block, []float64{-9, roomSide + 9, 20, 32}[i], 60)
	}

	r.label = scene.NewLabel("ab", r.font)
	put(r.label, 40, 84)
	put(scene.NewLabel("WWW", r.farFont), 50, roomSide+7)
	put(scene.NewColorRect(geom.Size{W: 4, H: 12}, shade(4)), 37, 84) // which the label can go behind
	r.label.BringForward()
	r.paper = scene.NewRenderTexture(stage, geom.Size{W: 16, H: 16}, 1)
	put(r.paper, 48, 60)
	put(scene.NewNineSlice(r.tile, geom.Size{W: 12, H: 9}), 20, 74)

	r.model, r.modelPart = scene.NewSprite(nil), scene.NewSprite(r.tile) // drawn, but in no scene
	r.model.AddChild(r.modelPart)
	painter := scene.NewNode()
	painter.SetPainter(func(c *render.Canvas) {
		c.DrawFrame(r.painted, geom.Translate(geom.V(-30, -40)), render.Style{})
		r.model.Visit(c)
	})
	put(painter, 20, 88)
	return s
}

func (r *room) tick() {
	if err := r.director.Step(1.0 / 60); err != nil {
		panic(err)
	}
}

func (r *room) pixels() []byte {
	pixels := make([]byte, 4*roomSide*roomSide)
	r.screen.ReadPixels(pixels)
	return pixels
}

func (r *room) close() {
	_ = r.director.Close()
	r.screen.Deallocate()
}

func part(n int) render.FrameSpec {
	return render.FrameSpec{Rect: image.Rect(n%5, 0, n%5+4+n%3*11, 4+n%4*8), Rotated: n%2 == 1}
}

// roomEdits each take a number above 0 that says how to edit.
var roomEdits = map[string]func(r *room, n int){
	"a frame":                 func(r *room, n int) { r.tile.Replace(r.tiles, render.FrameSpec{Rect: image.Rect(n%28, 0, n%28+4, 4)}) },
	"a frame's size":          func(r *room, n int) { r.tile.Replace(r.tiles, part(n)) },
	"a frame's texture":       func(r *room, n int) { r.tile.Replace(r.other, part(n)) },
	"a frame off screen":      func(r *room, n int) { r.offScreen.Replace(r.offScreen.Texture(), part(n)) },
	"a painter's frame":       func(r *room, n int) { r.painted.Replace(r.painted.Texture(), part(n)) },
	"pixels":                  func(r *room, n int) { r.tile.Texture().WritePixels(image.Pt(0, 0), stripes(32, n)) },
	"a texture":               func(r *room, n int) { r.other.Replace(render.TextureSource{Image: stripes(32+n%3*4, n)}) },
	"sampling":                func(r *room, n int) { r.tile.Texture().SetSampling(render.Sampling(n % 3)) },
	"a uniform":               func(r *room, n int) { r.effect.SetUniform("F", float64(n%5)/4) },
	"an effect's texture":     func(r *room, n int) { r.effect.SetTexture(1, render.NewTexture(stripes(2, n))) },
	"an effect's pixels":      func(r *room, n int) { r.effect.Texture(1).WritePixels(image.Pt(0, 0), stripes(2, n)) },
	"a filter's uniform":      func(r *room, n int) { r.filterEffect.SetUniform("F", float64(n%5)/4) },
	"an outline's width":      func(r *room, n int) { r.outline.SetWidth(float64(n % 3 * 7)) },
	"a glow's radius":         func(r *room, n int) { r.glow.SetRadius(float64(n % 3 * 9)) },
	"a colour matrix":         func(r *room, n int) { r.tinting.SetMatrix(render.HueShift(float64(n * 50))) },
	"a label":                 func(r *room, n int) { r.label.SetText(fmt.Sprint(n)) },
	"a font":                  func(r *room, n int) { r.font.Replace(asset.Must(render.NewFont(gobold.TTF, float64(8+n%9)))) },
	"a font off screen":       func(r *room, n int) { r.farFont.Replace(asset.Must(render.NewFont(gobold.TTF, float64(6+n%3*12)))) },
	"a model":                 func(r *room, n int) { r.modelPart.SetPosition(geom.V(float64(n%9), float64(-n%5))) },
	"a global z":              func(r *room, n int) { r.label.SetGlobalZ(float64(n%3 - 3)) },
	"an orbit":                func(r *room, n int) { r.shaded.SetOrbit(float64(n*5), float64(n%4*20)) },
	"a painting":              func(r *room, n int) { r.paper.Clear(shade(n)) },
	"a painting of the floor": func(r *room, _ int) { r.paper.Paint(r.floor.Visit) },
	"a uniform, then a painting with it": func(r *room, n int) {
		r.effect.SetUniform("F", float64(n%5)/4)
		scene.NewRenderTexture(r.director.Stage(), geom.Size{W: roomSide, H: roomSide}, 1).Paint(r.shaded.Visit)
	},
	"a move, then a painting of it": func(r *room, n int) {
		r.shaded.SetPosition(geom.V(float64(60+n%20), 76))
		scene.NewRenderTexture(r.director.Stage(), geom.Size{W: roomSide, H: roomSide}, 1).Paint(r.shaded.Parent().Visit)
	},
	"a move, then a touch": func(r *room, n int) {
		r.floor.SetPosition(geom.V(float64(n%7), 4))
		at := geom.V(20, 80)
		r.director.Inject(event.Input{Kind: event.InputTouchBegan, Position: at}, event.Input{Kind: event.InputTouchEnded, Position: at})
	},
}

type roomEdit struct {
	name string
	n    int
}

func freshRoom(shader *render.Shader) *room {
	return newRoom(shader, []*render.Font{asset.Must(render.NewFont(gomono.TTF, 9)), asset.Must(render.NewFont(gomono.TTF, 6))})
}

// settle draws until frames are skipped, which also lets the caches fill.
func (r *room) settle() error {
	for range 5 {
		r.director.Stage().Renderer().Canvas().Animate()
		r.tick()
		r.director.Draw(r.screen)
	}
	r.tick()
	r.director.Draw(r.screen)
	if calls := r.director.Stats().DrawCalls; calls > 0 {
		return fmt.Errorf("an idle frame made %d draw calls", calls)
	}
	return nil
}

// followEdits returns how many of the edits changed the picture.
func followEdits(shader *render.Shader, edits []roomEdit) (visible int, err error) {
	r := freshRoom(shader)
	defer r.close()
	for i, e := range edits {
		if err := r.settle(); err != nil {
			return visible, fmt.Errorf("after %v: %w", edits[:i], err)
		}
		before := r.pixels()
		roomEdits[e.name](r, e.n)
		r.tick()
		r.director.Draw(r.screen)

		twin := freshRoom(shader)
		for _, past := range edits[:i+1] {
			roomEdits[past.name](twin, past.n)
			twin.tick()
		}
		twin.director.Draw(twin.screen)
		want := twin.pixels()
		twin.close()
		if !bytes.Equal(r.pixels(), want) {
			return visible, fmt.Errorf("the screen is stale after %v", edits[:i+1])
		}
		if !bytes.Equal(before, want) {
			visible++
		}
	}
	return visible, nil
}

func TestAKeptScreenShowsEachKindOfEdit(t *testing.T) {
	shader := asset.Must(render.NewShader("tint", tintSource("g")))
	ccxtest.WithGPU(t, func() {
		for name := range roomEdits {
			if visible, err := followEdits(shader, []roomEdit{{name, 11}}); err != nil || visible != 1 {
				t.Errorf("%s: %d changes of the picture, want 1; %v", name, visible, err)
			}
		}
	})
}

func TestAKeptScreenFollowsAnySeriesOfEdits(t *testing.T) {
	shader, names := asset.Must(render.NewShader("tint", tintSource("g"))), slices.Sorted(maps.Keys(roomEdits))
	ccxtest.WithGPU(t, func() {
		for seed := range uint64(12) {
			random, edits := rand.New(rand.NewPCG(seed, 2)), make([]roomEdit, 8)
			for i := range edits {
				edits[i] = roomEdit{names[random.IntN(len(names))], 1 + random.IntN(99)}
			}
			if _, err := followEdits(shader, edits); err != nil {
				t.Error(err)
			}
		}
	})
}

func TestAKeptScreenFollowsAShaderSharedByTwoDirectors(t *testing.T) {
	shader := asset.Must(render.NewShader("tint", tintSource("g")))
	ccxtest.WithGPU(t, func() {
		rooms := []*room{freshRoom(shader), freshRoom(shader)}
		for _, r := range rooms {
			defer r.close()
			if err := r.settle(); err != nil {
				t.Error(err)
			}
		}
		before := rooms[0].pixels()
		if err := shader.Replace(tintSource("r")); err != nil {
			t.Error(err)
		}
		for i, r := range rooms {
			r.director.Draw(r.screen)
			if bytes.Equal(r.pixels(), before) {
				t.Errorf("room %d still shows the old shader", i)
			}
		}
	})
}

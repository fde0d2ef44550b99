package scene_test

import (
	"image/color"
	"math"
	"testing"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

// behindEdge is how much of a Gaussian blur of that radius lies further than away on one side.
func behindEdge(away, radius float64) float64 { return math.Erfc(away/(radius/3)/math.Sqrt2) / 2 }

func TestBlurIsGaussianInTheNodesUnitsAndTakesInWhatIsOffScreen(t *testing.T) {
	block, blur := inkBlock(geom.R(-500, -500, 550, 1000), inkRed), render.NewBlur(0)
	group := groupOf(block)
	group.SetScale(2)
	group.SetFilters(blur)
	e := newEasel(t, group)
	e.look().shows(inkRed, 99, 50)
	e.look().shows(inkBlack, 100, 50)
	for _, radius := range []float64{3, 10, 40} {
		blur.SetRadius(radius)
		p := e.look()
		for x := range 200 {
			want := behindEdge(float64(x)-99.5, 2*radius)
			if got := float64(p.at(x, 0).R) / 255; math.Abs(got-want) > 0.02 {
				t.Fatalf("radius %v: column %d has %.3f, want %.3f", radius, x, got, want)
			}
		}
	}
	group.SetFilters()
	e.look().shows(inkBlack, 100, 50)
}

func TestOutlineHasItsWidthAndRoundCornersAndFadesWithItsNode(t *testing.T) {
	for _, width := range []float64{1, 6, 24} {
		block := inkBlock(geom.R(80, 35, 40, 30), inkBlue)
		block.SetFilters(render.NewOutline(width, inkRed))
		e := newEasel(t, block)
		p, want := e.look(), 140*width+math.Pi*width*width
		p.shows(inkBlue, 80, 35, 119, 64)
		if got := p.redArea(); math.Abs(got-want) > 0.03*want {
			t.Errorf("an outline of %v covers %.0f, want %.0f", width, got, want)
		}
		block.SetOpacity(0.5)
		p = e.look()
		p.shows(color.RGBA{R: 128}, 79, 50)
		p.shows(color.RGBA{B: 128}, 100, 50)
	}
}

func TestGlowLiesBehindAndBloomAddsOver(t *testing.T) {
	block, glow := inkBlock(geom.R(-100, -100, 200, 300), color.RGBA{0, 0, 100, 255}), render.NewGlow(9, inkRed)
	block.SetFilters(glow)
	e := newEasel(t, block)
	p := e.look()
	p.shows(color.RGBA{B: 100}, 99, 50)
	p.shows(color.RGBA{R: uint8(255 * 2 * behindEdge(3.5, 9))}, 103, 50)
	glow.SetColor(nil)
	glow.SetStrength(1)
	p = e.look()
	p.shows(color.RGBA{B: 200}, 50, 50)
	p.shows(color.RGBA{B: uint8(100 * behindEdge(1.5, 9))}, 101, 50)
}

func TestColorMatricesMapStraightColours(t *testing.T) {
	block, filter := inkBlock(geom.R(0, 0, 50, 50), color.NRGBA{255, 0, 0, 128}), render.NewColorFilter(render.Brightness(1))
	block.SetFilters(filter)
	e := newEasel(t, block)
	for want, matrix := range map[color.RGBA]render.ColorMatrix{
		{R: 27, G: 27, B: 27}: render.Saturation(0),
		{G: 128}:              render.HueShift(120),
		{G: 128, B: 128}:      render.Contrast(-1),
		{G: 64, B: 64}:        render.Contrast(-1).Then(render.Brightness(0.5)),
	} {
		filter.SetMatrix(matrix)
		p := e.look()
		p.shows(want, 25, 25)
		p.shows(inkBlack, 51, 25)
	}
}

func TestFiltersNestAndWorkOnClipsAndCameras(t *testing.T) {
	turn := render.NewColorFilter(render.HueShift(120))
	clip, world := scene.NewClip(geom.Size{W: 100, H: 100}), groupOf(inkBlock(geom.R(990, 0, 20, 100), inkRed), cameraAt(1000, 50))
	world.SetFilters(turn)
	clip.SetFilters(turn)
	clip.AddChild(world)
	p := newEasel(t, clip).look()
	p.shows(inkBlue, 90, 50, 99, 50)
	p.shows(inkBlack, 89, 50, 100, 50)
}

func TestScreenFilterChangesAllBehindItAndNothingInFront(t *testing.T) {
	screen := scene.NewScreenFilter(render.NewBlur(30), render.NewColorFilter(render.HueShift(120)))
	screen.AddChild(inkBlock(geom.R(20, 20, 2, 2), inkRed))
	e := newEaselIn(t, ccx.App{Background: inkRed}, inkBlock(geom.R(100, 0, 100, 100), inkGreen), screen)
	p := e.look()
	p.shows(inkGreen, 0, 0, 19, 20)
	p.shows(inkBlue, 199, 99)
	p.shows(color.RGBA{0, 133, 122, 255}, 99, 50)
	p.shows(inkRed, 20, 20)
	screen.SetOpacity(0.5)
	e.look().shows(color.RGBA{128, 128, 0, 255}, 0, 0)

	// With bars at the sides, the scene is no longer at the corner of the target.
	screen.SetOpacity(1)
	e.Resize(300, 100)
	p = e.look()
	p.shows(inkGreen, 50, 0)
	p.shows(inkBlue, 249, 99)
	p.shows(inkBlack, 49, 50, 250, 50)
}

func TestOwnShaderDrawsASpriteOrFiltersASubtree(t *testing.T) {
	shader, err := render.NewShader("shift.kage", []byte(`//kage:unit pixels
package main
var Shift vec2
func Fragment(dst vec4, src vec2, color vec4) vec4 { return imageSrc0At(src - Shift).gbra * color }`))
	if err != nil {
		t.Fatal(err)
	}
	shift, sprite, block := render.NewEffect(shader), atOrigin(scene.NewSprite(quarterFrames(0)["upright"])), inkBlock(geom.R(100, 0, 10, 10), inkRed)
	sprite.SetEffect(shift)
	block.SetFilters(render.NewEffectFilter(shift, 10))
	e := newEasel(t, sprite, block)
	e.look().shows(inkBlue, 2, 2, 102, 2)
	shift.SetUniform("Shift", 10, 0)
	p := e.look()
	p.shows(inkBlue, 12, 2, 110, 2, 119, 2)
	p.shows(inkBlack, 109, 2)
}

func TestFiltersRefuseBadNumbers(t *testing.T) {
	wantRefusals(t, map[string]func(){
		"radius":     func() { render.NewBlur(-1) },
		"width":      func() { render.NewOutline(math.NaN(), inkRed) },
		"strength":   func() { render.NewGlow(1, inkRed).SetStrength(math.Inf(1)) },
		"nil filter": func() { scene.NewNode().SetFilters(nil) },
		"nil effect": func() { render.NewEffectFilter(nil, 0) },
	})
}

func TestScreenFilterInALayerSeesWhatIsBehindTheLayer(t *testing.T) {
	for name, enclose := range map[string]func(scene.Noder) scene.Noder{
		"a mask": func(inside scene.Noder) scene.Noder {
			mask := scene.NewMask(inkBlock(geom.R(50, 20, 100, 60), inkWhite))
			mask.AddChild(inside)
			return mask
		},
		"a turned clip": func(inside scene.Noder) scene.Noder {
			clip := scene.NewClip(geom.Size{W: 190, H: 95})
			clip.SetRotation(1)
			clip.AddChild(inside)
			return clip
		},
		"a mask in a filtered group": func(inside scene.Noder) scene.Noder {
			mask := scene.NewMask(inkBlock(geom.R(50, 20, 100, 60), inkWhite))
			mask.AddChild(inside)
			group := groupOf(mask)
			group.SetFilters(render.NewOutline(9, inkWhite))
			return group
		},
	} {
		t.Run(name, func(t *testing.T) {
			turn := scene.NewScreenFilter(render.NewColorFilter(render.HueShift(120)))
			inside := groupOf(inkBlock(geom.R(110, 40, 20, 20), inkGreen), turn)
			got := newEasel(t, inkBlock(geom.R(0, 0, 100, 50), inkRed), enclose(inside)).look()
			got.shows(inkGreen, 60, 30, 99, 49)
			got.shows(inkBlue, 120, 50)
			got.shows(inkBlack, 100, 49, 99, 50)
		})
	}
}

func TestScreenFilterPaintedOnATextureSeesOnlyThatTexture(t *testing.T) {
	e := newEasel(t, inkBlock(geom.R(0, 0, 200, 100), inkRed))
	paper, painter := scene.NewRenderTexture(e.Director().Stage(), geom.Size{W: 20, H: 20}, 1), scene.NewNode()
	paper.SetPosition(geom.V(100, 50))
	turn := scene.NewScreenFilter(render.NewColorFilter(render.HueShift(120)))
	painter.SetPainter(func(c *render.Canvas) {
		c.Recycle(c.Capture(func(*render.Canvas) { paper.Paint(turn.Visit) }))
	})
	e.root.AddChild(painter, paper)
	e.look().shows(inkRed, 100, 50)
}

package scene_test

import (
	"image/color"
	"math"
	"testing"

	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

// wallOfRed covers any view, and counts the taps on it.
func wallOfRed(taps *int) *scene.ColorRect {
	wall := inkBlock(geom.R(-2000, -2000, 4000, 4000), inkRed)
	wall.OnTap(func(event.Touch) { *taps++ })
	return wall
}

// wantRedAndTouchable checks pairs of x and y with both the eye and a finger.
func (e easel) wantRedAndTouchable(taps *int, want bool, xy ...int) {
	e.t.Helper()
	e.look().shows(map[bool]color.RGBA{true: inkRed, false: inkBlack}[want], xy...)
	for i := 0; i < len(xy); i += 2 {
		*taps = 0
		if e.TapAt(geom.V(float64(xy[i])+0.5, float64(xy[i+1])+0.5)); (*taps == 1) != want {
			e.t.Errorf("%d taps at (%d, %d)", *taps, xy[i], xy[i+1])
		}
	}
}

func TestClipIsExactWhenTurnedAndNested(t *testing.T) {
	outer, inner, taps := scene.NewClip(geom.Size{W: 100, H: 100}), scene.NewClip(geom.Size{W: 20, H: 20}), 0
	inner.SetAnchor(geom.V(0.5, 0.5))
	inner.SetPosition(geom.V(100, 50))
	inner.SetContentSize(geom.Size{W: 60, H: 60})
	inner.AddChild(wallOfRed(&taps))
	outer.AddChild(inner)
	e := newEasel(t, outer)
	e.wantRedAndTouchable(&taps, true, 70, 20, 99, 79)
	e.wantRedAndTouchable(&taps, false, 69, 50, 100, 50, 80, 80)
	if bytes := e.Director().Stats().TextureBytes; bytes != 0 {
		t.Errorf("upright clips took %d bytes of textures", bytes)
	}
	inner.SetRotation(45)
	e.wantRedAndTouchable(&taps, true, 61, 50, 97, 86)
	e.wantRedAndTouchable(&taps, false, 72, 22, 101, 50)
	if area := e.look().redArea(); math.Abs(area-1800) > 5 {
		t.Errorf("half of the turned clip covers %v, want 1800", area)
	}
}

func TestMasksNestInvertAndFollowTheirStencils(t *testing.T) {
	disc, taps := scene.NewShape(), 0
	disc.DrawCircle(geom.V(50, 50), 40, scene.Paint{Fill: inkBlue})
	outer, inner := scene.NewMask(disc), scene.NewMask(groupOf(inkBlock(geom.R(40, 40, 20, 20), inkGreen)))
	inner.SetInverted(true)
	inner.AddChild(wallOfRed(&taps))
	outer.AddChild(inner)
	e := newEasel(t, outer)
	e.wantRedAndTouchable(&taps, true, 39, 50, 88, 50)
	e.wantRedAndTouchable(&taps, false, 40, 50, 15, 15, 150, 50)

	disc.RunAction(action.MoveBy(0.1, geom.V(100, 0)))
	e.Step(10)
	e.wantRedAndTouchable(&taps, true, 150, 50)
	e.wantRedAndTouchable(&taps, false, 39, 50)

	outer.SetStencil(nil)
	e.wantRedAndTouchable(&taps, false, 150, 50)
	outer.SetInverted(true)
	e.wantRedAndTouchable(&taps, true, 150, 50, 15, 15)
	if disc.Parent() != nil || !disc.Visible() {
		t.Error("the old stencil was not given back as it came")
	}
}

func TestMaskKeepsOpacityAndAddedLight(t *testing.T) {
	light, mask := inkBlock(geom.R(100, 0, 100, 100), inkRed), scene.NewMask(inkBlock(geom.R(0, 0, 200, 50), color.RGBA{A: 128}))
	light.SetBlend(render.BlendAdd)
	mask.AddChild(inkBlock(geom.R(0, 0, 100, 100), inkRed), light)
	mask.SetOpacity(0.5)
	p := newEasel(t, inkBlock(geom.R(0, 0, 200, 100), inkBlue), mask).look()
	p.shows(color.RGBA{64, 0, 191, 255}, 50, 25)
	p.shows(color.RGBA{64, 0, 255, 255}, 150, 25)
	p.shows(inkBlue, 50, 75, 150, 75)
}

func TestBlendsInsideNestedMasksSeeWhatIsBehindThem(t *testing.T) {
	for blend, want := range map[render.Blend]color.RGBA{
		render.BlendMultiply: {0, 0, 128, 255},
		render.BlendScreen:   {128, 0, 255, 255},
		render.BlendFunc(render.FactorSrcAlpha, render.FactorOne): {128, 0, 255, 255}, // as in most emitter files
	} {
		block := inkBlock(geom.R(50, 10, 100, 80), color.RGBA{128, 0, 128, 255})
		block.SetBlend(blend)
		inner, outer := scene.NewMask(inkBlock(geom.R(0, 0, 100, 100), inkWhite)), scene.NewMask(inkBlock(geom.R(0, 0, 200, 50), inkWhite))
		inner.AddChild(block)
		outer.AddChild(inner)
		p := newEasel(t, inkBlock(geom.R(0, 0, 200, 100), inkBlue), outer).look()
		p.shows(want, 50, 10, 99, 49)
		p.shows(inkBlue, 49, 25, 75, 9, 125, 25, 75, 75)
	}
}

func TestCameraInsideAClipIsSeenAndTouchedWithinIt(t *testing.T) {
	clip, taps := scene.NewClip(geom.Size{W: 50, H: 100}), 0
	clip.AddChild(groupOf(wallOfRed(&taps), cameraAt(1000, 1000)))
	e := newEasel(t, clip)
	e.wantRedAndTouchable(&taps, true, 49, 50)
	e.wantRedAndTouchable(&taps, false, 50, 50)
}

package scene_test

import (
	"image/color"
	"math"
	"testing"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

// frontAt returns the colour of the block that takes a tap at a point.
func frontAt(e easel, at geom.Vec2, blocks ...*scene.ColorRect) (front color.RGBA) {
	for _, b := range blocks {
		defer b.OnTap(func(event.Touch) { front = color.RGBA(b.Color()) }).Cancel()
	}
	e.TapAt(at)
	return front
}

func TestGlobalZLiftsANodeOverOtherParentsButNotOutOfItsClipOrFilter(t *testing.T) {
	lifted, left, cover := inkBlock(geom.R(0, 0, 80, 40), inkRed), inkBlock(geom.R(0, 40, 80, 20), inkRed), inkBlock(geom.R(0, 0, 200, 100), inkBlue)
	clip := scene.NewClip(geom.Size{W: 50, H: 60})
	clip.AddChild(lifted, left)
	filtered := groupOf(clip)
	filtered.SetPosition(geom.V(20, 10))
	filtered.SetFilters(render.NewColorFilter(render.Saturation(0)))
	e := newEasel(t, filtered, cover)
	cover.SetVisible(false)
	grey := e.look().at(40, 30)
	cover.SetVisible(true)
	lifted.SetGlobalZ(1)
	got := e.look()
	got.shows(grey, 21, 11, 69, 49)
	got.shows(inkBlue, 71, 30, 40, 60)
	if inside, outside := frontAt(e, geom.V(40, 30), lifted, cover), frontAt(e, geom.V(80, 30), lifted, cover); inside != inkRed || outside != inkBlue {
		t.Errorf("a tap inside the clip reaches %v, and one outside %v", inside, outside)
	}
	cover.SetGlobalZ(2)
	e.look().shows(inkBlue, 40, 30)
	wantRefusals(t, map[string]func(){"is NaN": func() { cover.SetGlobalZ(math.NaN()) }})
}

func TestGlobalZCountsWithinEachCamerasPicture(t *testing.T) {
	top, bottom := cameraAt(1000, 0), cameraAt(1020, 0)
	top.SetViewport(geom.R(0, 50, 200, 50))
	bottom.SetViewport(geom.R(0, 0, 200, 50))
	bottom.SetBackground(inkWhite)
	bird, wall, hud := inkBlock(geom.R(990, -10, 20, 20), inkRed), inkBlock(geom.R(980, -20, 40, 40), inkBlue), inkBlock(geom.R(100, 50, 50, 50), inkGreen)
	far := scene.NewParallax(geom.V(1, 1))
	far.AddChild(bird)
	bird.SetGlobalZ(9)
	e := newEasel(t, groupOf(far, wall, top, bottom), hud)
	got := e.look()
	got.shows(inkRed, 95, 75, 80, 25)
	got.shows(inkBlue, 85, 75, 65, 25)
	got.shows(inkGreen, 105, 75)
	for at, want := range map[geom.Vec2]color.RGBA{{X: 95, Y: 75}: inkRed, {X: 80, Y: 25}: inkRed, {X: 105, Y: 75}: inkGreen} {
		if front := frontAt(e, at, bird, wall, hud); front != want {
			t.Errorf("a tap at %v reaches %v, want %v", at, front, want)
		}
	}
}

func TestGlobalZStaysBehindTheNotificationNode(t *testing.T) {
	lifted, notice := inkBlock(geom.R(0, 0, 50, 50), inkRed), inkBlock(geom.R(0, 0, 50, 50), inkGreen)
	lifted.SetGlobalZ(9)
	e := newEasel(t, lifted)
	e.Director().SetNotificationNode(notice)
	e.Step(1)
	if front := frontAt(e, geom.V(20, 20), lifted, notice); front != inkGreen {
		t.Errorf("a tap reaches %v", front)
	}
	e.look().shows(inkGreen, 20, 20)
}

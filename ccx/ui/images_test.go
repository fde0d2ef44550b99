package ui_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

// stripes returns a skin whose frame has upright stripes of equal width.
func stripes(w, h int, colors ...color.RGBA) ui.Skin {
	img := image.NewRGBA(image.Rect(0, 0, w, h))
	for i, c := range colors {
		draw.Draw(img, image.Rect(i*w/len(colors), 0, w, h), image.NewUniform(c), image.Point{}, draw.Src)
	}
	return ui.Skin{Frame: render.NewTexture(img).Frame()}
}

func TestButtonShowsTheSkinOfEachState(t *testing.T) {
	s := newScreen(t)
	b := put(s, middle, s.button(""))
	b.SetSkins(ui.Skins{Normal: stripes(60, 40, red), Pressed: stripes(80, 40, green), Disabled: stripes(60, 40, blue)})
	equal(t, "the size", b.ContentSize(), geom.Size{W: 60, H: 40})
	s.shows(red, 171, 200)
	s.shows(black, 165, 200)
	s.TouchDown(0, middle)
	s.shows(green, 165, 200)
	s.TouchUp(0, middle)
	column := put(s, middle, ui.NewColumn())
	b.RemoveFromParent()
	column.AddChild(b)
	column.SetEnabled(false)
	s.Advance(0.2)
	s.shows(blue, 200, 200)
}

func TestNineSliceKeepsSidesThatDiffer(t *testing.T) {
	s := newScreen(t)
	skin := stripes(40, 40, red, green, blue, blue)
	skin.Center = geom.R(10, 10, 10, 10)
	b := put(s, middle, s.button(""))
	b.SetSkins(ui.Skins{Normal: skin})
	b.SetContentSize(geom.Size{W: 200, H: 60})
	s.shows(red, 101, 200, 108, 200)
	s.shows(green, 130, 200, 260, 200)
	s.shows(blue, 282, 200, 298, 200)
}

func TestTitleHasItsOwnFontAndTheColourOfItsSkin(t *testing.T) {
	s := newScreen(t)
	b := put(s, middle, s.button("HHH"))
	b.SetSkins(ui.Skins{Normal: ui.Skin{Fill: black}, Pressed: ui.Skin{Fill: black, Text: green}})
	b.SetStyle(render.TextStyle{Color: red})
	small := s.area(0)
	b.SetFont(render.DefaultFont(36))
	near(t, "the ink at twice the size", s.area(0)/small, 4, 0.4)
	equal(t, "the green", s.area(1), 0)
	s.TouchDown(0, middle)
	near(t, "the green when held", s.area(1)/small, 4, 0.4)
	equal(t, "the red when held", s.area(0), 0)
}

func TestNodeButtonFollowsItsNodeAndGrowsOnlyInThePicture(t *testing.T) {
	s := newScreen(t)
	node := scene.NewColorRect(geom.Size{W: 50, H: 50}, red)
	b := put(s, middle, ui.NewNodeButton(node, s.say("click")))
	node.SetContentSize(geom.Size{W: 100, H: 100})
	s.Step(1)
	equal(t, "the box", b.BoundingBox(), geom.R(150, 150, 100, 100))
	s.TouchDown(0, geom.V(155, 155))
	near(t, "the area when held", s.area(0), 110*110, 5)
	equal(t, "the box when held", b.BoundingBox(), geom.R(150, 150, 100, 100))
	s.TouchUp(0, middle)
	b.Focus()
	s.ConnectGamepad().Press(ebiten.StandardGamepadButtonRightBottom)
	s.heard("click click")
	b.SetEnabled(false)
	s.Advance(0.2)
	near(t, "the area when disabled", s.area(0), 0.4*100*100, 50)
}

func TestAddedCallbacksOutlastCleanupUntilCancelled(t *testing.T) {
	s := newScreen(t)
	b := put(s, middle, s.button("first"))
	second := b.OnClick(s.say("second"))
	b.RemoveFromParent()
	s.Tap(put(s, middle, b))
	second.Cancel()
	s.Tap(b)
	s.heard("first second first")
}

func TestHoldTellsOfEachStep(t *testing.T) {
	s := newScreen(t)
	b := put(s, middle, s.button("click"))
	names := map[event.GestureState]string{
		event.GestureBegan: "began", event.GestureChanged: "moved", event.GestureEnded: "ended", event.GestureCancelled: "cancelled",
	}
	b.OnHold(func(h ui.Hold) { s.say(fmt.Sprint(names[h.State], ":", h.Inside))() })
	s.Tap(b)
	s.heard("began:true ended:true click")
	s.TouchDown(0, middle)
	s.TouchMove(0, geom.V(5, 5))
	s.TouchUp(0, geom.V(5, 5))
	s.heard("began:true moved:false ended:false")
	s.TouchDown(0, middle)
	s.TouchCancel(0)
	s.heard("began:true cancelled:true")
	b.Focus()
	s.Press(ebiten.KeySpace)
	s.heard("began:true ended:true click")
}

func TestCycleButtonGoesRoundAtOneSize(t *testing.T) {
	s := newScreen(t)
	b := put(s, middle, ui.NewCycleButton([]string{"Easy", "Very hard indeed"}, 0, hear[int](s)))
	size := b.ContentSize()
	s.Tap(b)
	equal(t, "the text", b.Text(), "Very hard indeed")
	equal(t, "the size", b.ContentSize(), size)
	b.Focus()
	s.Press(ebiten.KeyEnter)
	b.SetSelected(1)
	s.heard("1 0")
}

func TestImageCycleButtonShowsEachImageAtItsOwnSize(t *testing.T) {
	s := newScreen(t)
	b := put(s, middle, ui.NewImageCycleButton([]ui.Skins{{Normal: stripes(20, 20, red)}, {Normal: stripes(40, 30, green)}}, 0, nil))
	near(t, "the first", s.area(0), 400, 1)
	s.Tap(b)
	s.Advance(0.2)
	near(t, "the second", s.area(1), 1200, 1)
}

func TestCheckBoxShowsItsMarkWhileOn(t *testing.T) {
	s := newScreen(t)
	mark := ui.Skins{Normal: stripes(10, 10, green), Disabled: stripes(10, 10, blue)}
	box := put(s, middle, ui.NewCheckBox(ui.Skins{Normal: stripes(40, 40, red)}, mark, false, hear[bool](s)))
	s.shows(red, 200, 200)
	s.Tap(box)
	s.heard("true")
	s.shows(green, 200, 200)
	s.shows(red, 190, 200)
	box.SetEnabled(false)
	s.shows(blue, 200, 200)
}

func TestImageSliderIsTakenByItsKnobBeyondItsTrack(t *testing.T) {
	s := newScreen(t)
	slider := put(s, middle, ui.NewImageSlider(stripes(200, 4, red), stripes(200, 4, green), ui.Skins{Normal: stripes(30, 30, blue)}, 0, nil))
	equal(t, "the size", slider.ContentSize(), geom.Size{W: 200, H: 4})
	s.pull(geom.V(90, 212), geom.V(60, 0))
	near(t, "the value", slider.Value(), 0.25, 1e-9)
	s.shows(green, 110, 200)
	s.shows(blue, 150, 212)
	s.shows(red, 170, 200)
	slider.Focus()
	s.Press(right)
	near(t, "the value after a key", slider.Value(), 0.3, 1e-9)
}

func TestImageProgressBarCutsItsLevelFromEitherSide(t *testing.T) {
	s := newScreen(t)
	bar := put(s, middle, ui.NewImageProgressBar(ui.Skin{}, stripes(200, 20, red, green), 0.25))
	s.shows(red, 101, 200, 148, 200)
	s.shows(black, 151, 200)
	bar.SetReversed(true)
	s.shows(green, 251, 200, 298, 200)
	s.shows(black, 248, 200)
}

func TestLabelFollowsTheThemeAndWraps(t *testing.T) {
	s := newScreen(t)
	label := put(s, middle, ui.NewLabel("one two three"))
	before := label.ContentSize()
	ui.SetTheme(s.Director().Stage(), ui.Theme{Font: render.DefaultFont(36), Text: green})
	near(t, "the width", label.ContentSize().W, 2*before.W, 4)
	equal(t, "the red", s.area(0), 0)
	equal(t, "there being green", s.area(1) > 100, true)
	label.SetContentSize(geom.Size{W: 100})
	near(t, "the height", label.ContentSize().H, 3*label.Font().LineHeight(), 2)
}

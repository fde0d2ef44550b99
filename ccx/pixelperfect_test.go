package ccx_test

import (
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/particle"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/transition"
)

func pixelApp(screen image.Point, s scene.Scener) ccx.App {
	return showing(ccx.App{PixelPerfect: true, DesignSize: geom.Size{W: 80, H: 45}, WindowSize: screen}, s)
}

func TestPixelPerfectScalesByWholeNumbersUnderEachPolicy(t *testing.T) {
	for _, c := range []struct {
		policy  ccx.Policy
		screen  image.Point
		scale   geom.Vec2
		visible geom.Rect
		shown   image.Rectangle
	}{
		{ccx.ShowAll, image.Pt(300, 200), geom.V(3, 3), geom.R(0, 0, 80, 45), image.Rect(30, 32, 270, 167)},
		{ccx.ShowAll, image.Pt(320, 180), geom.V(4, 4), geom.R(0, 0, 80, 45), image.Rect(0, 0, 320, 180)},
		{ccx.ShowAll, image.Pt(60, 45), geom.V(0.75, 0.75), geom.R(0, 0, 80, 45), image.Rect(0, 5, 60, 39)},
		{ccx.ExactFit, image.Pt(300, 200), geom.V(3, 4), geom.R(0, 0, 80, 45), image.Rect(30, 10, 270, 190)},
		{ccx.NoBorder, image.Pt(300, 200), geom.V(5, 5), geom.R(10, 3, 60, 39), image.Rect(0, 3, 300, 198)},
		{ccx.FixedWidth, image.Pt(300, 200), geom.V(3, 3), geom.R(0, 0, 80, 66), image.Rect(30, 1, 270, 199)},
		{ccx.FixedHeight, image.Pt(300, 200), geom.V(4, 4), geom.R(0, 0, 75, 45), image.Rect(0, 10, 300, 190)},
		{ccx.Expand, image.Pt(300, 200), geom.V(3, 3), geom.R(0, 0, 100, 66), image.Rect(0, 1, 300, 199)},
	} {
		app := pixelApp(c.screen, scene.New())
		app.Policy, app.Background = c.policy, pureGreen
		d := embedded(t, app)
		if scale := geom.V(d.ScreenScale()); scale != c.scale || d.VisibleRect() != c.visible {
			t.Errorf("policy %d on %v: scale %v and %v visible, want %v and %v", c.policy, c.screen, scale, d.VisibleRect(), c.scale, c.visible)
		}
		if shown := boxOf(drawOverBlue(t, image.Rectangle{Max: c.screen}, d), pureGreen); shown != c.shown {
			t.Errorf("policy %d on %v covers %v, want %v", c.policy, c.screen, shown, c.shown)
		}
	}
}

func TestPixelPerfectRefusesAFractionalDesign(t *testing.T) {
	err := ccx.NewDirector(ccx.App{PixelPerfect: true, DesignSize: geom.Size{W: 80.5, H: 45}}).Step(0)
	if err == nil || !strings.Contains(err.Error(), "must be whole") {
		t.Errorf("the error is %v", err)
	}
}

// offGridScene has a node of many kinds, none of them at a whole place.
func offGridScene() *scene.Scene {
	turned, blurred := spriteAt(squareFrame(pureRed), 12.3, 30.6), spriteAt(squareFrame(pureGreen), 40.5, 33.2)
	turned.SetRotation(25)
	blurred.SetFilters(render.NewBlur(2))
	label := scene.NewLabel("Pixel", render.DefaultFont(11))
	label.SetPosition(geom.V(20.4, 9.7))
	shape := scene.NewShape()
	shape.DrawCircle(geom.V(64.2, 31.1), 8, scene.Paint{Fill: color.White})
	sparks := particle.New(particle.Fire())
	sparks.SetPosition(geom.V(60.3, 4.4))
	sparks.SetScale(0.15)
	sparks.Advance(1)
	return sceneOf(turned, blurred, label, shape, sparks)
}

func TestEveryDesignPixelIsAUniformBlock(t *testing.T) {
	const scale = 5
	for name, change := range map[string]scene.Transition{
		"none": nil, "slide": transition.SlideIn(1, transition.Left), "flip": transition.Flip(1, transition.Left), "fade": transition.CrossFade(1),
	} {
		g := ccxtest.Start(t, pixelApp(image.Pt(80*scale+31, 45*scale+12), offGridScene()))
		if change != nil {
			g.Director().ReplaceSceneWith(offGridScene(), change)
		}
		g.Step(17)
		frame, corner, colors := g.Frame(), image.Pt(16, 6), map[color.RGBA]bool{}
		for y := range frame.Rect.Dy() {
			for x := range frame.Rect.Dx() {
				want := color.RGBA{A: 255}
				if p := image.Pt(x, y).Sub(corner); p.In(image.Rect(0, 0, 80*scale, 45*scale)) {
					first := p.Div(scale).Mul(scale).Add(corner)
					want = frame.RGBAAt(first.X, first.Y)
				}
				if got := frame.RGBAAt(x, y); got != want {
					t.Fatalf("%s: pixel %d, %d is %v in a block or a bar of %v", name, x, y, got, want)
				}
				colors[want] = true
			}
		}
		if len(colors) < 20 {
			t.Errorf("%s: only %d colours were drawn", name, len(colors))
		}
	}
}

func TestPixelPerfectShapesHaveHardEdges(t *testing.T) {
	shape := scene.NewShape()
	shape.DrawCircle(geom.V(60.2, 20.1), 8, scene.Paint{Fill: pureGreen})
	shape.DrawLine(geom.V(5, 10), geom.V(25, 10), scene.Paint{Stroke: pureRed, Width: 1})
	frame := drawOverBlue(t, image.Rect(0, 0, 80, 45), embedded(t, pixelApp(image.Pt(80, 45), sceneOf(shape))))
	for y := range 45 {
		for x := range 80 {
			if c := frame.RGBAAt(x, y); c != pureRed && c != pureGreen && c != pureBlue {
				t.Fatalf("pixel %d, %d is %v", x, y, c)
			}
		}
	}
	if line, disc := boxOf(frame, pureRed).Size(), boxOf(frame, pureGreen).Size(); line != image.Pt(20, 1) || disc != image.Pt(16, 16) {
		t.Errorf("the line covers %v and the disc %v", line, disc)
	}
}

func TestEmbeddedPixelPerfectGameBlendsWithTheHostAndTakesTouches(t *testing.T) {
	light, shade, button := blockAt(geom.R(0, 0, 10, 10), pureRed), blockAt(geom.R(10, 0, 10, 10), color.Gray{128}), blockAt(geom.R(41, 20, 3, 3), pureGreen)
	light.SetBlend(render.BlendAdd)
	shade.SetBlend(render.BlendMultiply)
	grey := scene.NewClip(geom.Size{W: 10, H: 10})
	grey.SetPosition(geom.V(20, 0))
	grey.AddChild(scene.NewScreenFilter(render.NewColorFilter(render.Saturation(0))))
	taps := 0
	button.OnTap(func(event.Touch) { taps++ })
	d := embedded(t, pixelApp(image.Pt(400, 200), sceneOf(light, shade, grey, button)))
	d.SetViewport(image.Rect(100, 20, 350, 165))
	tickOnce(t, d)
	frame := drawOverBlue(t, image.Rect(0, 0, 400, 200), d)
	// The picture is 240 by 135, from (105, 25).
	for ink, want := range map[color.RGBA]image.Rectangle{
		{255, 0, 255, 255}: image.Rect(105, 130, 135, 160),
		{0, 0, 128, 255}:   image.Rect(135, 130, 165, 160),
		pureGreen:          image.Rect(228, 91, 237, 100),
	} {
		if got := boxOf(frame, ink); got != want {
			t.Errorf("%v covers %v, want %v", ink, got, want)
		}
	}
	if c := frame.RGBAAt(170, 140); c.R != c.B || c.R == 0 || boxOf(frame, c) != image.Rect(165, 130, 195, 160) {
		t.Errorf("the filter makes the host's blue %v in %v", c, boxOf(frame, c))
	}
	for x := 220.5; x < 245; x++ {
		tickWith(t, d, mouseAt(event.InputMouseDown, x, 95), mouseAt(event.InputMouseUp, x, 95))
		if want := min(max(int(x)-227, 0), 9); taps != want {
			t.Fatalf("%d taps up to x = %v, want %d", taps, x, want)
		}
	}
}

func TestAFollowedSpriteStaysOnOnePixelOfTheScreen(t *testing.T) {
	art := squareFrame(pureRed).Cut(geom.R(0, 0, 5, 7))
	hero, post, camera := scene.NewSprite(art), blockAt(geom.R(20.3, 5, 3, 3), pureGreen), scene.NewCamera()
	hero.ScheduleUpdate(0, func(float64) { hero.SetPosition(hero.Position().Add(geom.V(0.37, 0.11))) })
	camera.Follow(hero, scene.FollowOptions{Offset: geom.V(3.3, 0.5)})
	world := scene.NewNode()
	world.AddChild(hero, post, camera)
	g := ccxtest.Start(t, pixelApp(image.Pt(160, 90), sceneOf(world)))
	g.Step(1)
	first := g.Frame()
	for range 20 {
		g.Step(1)
		frame := g.Frame()
		if got, want := boxOf(frame, pureRed), boxOf(first, pureRed); got != want || got.Size() != image.Pt(10, 14) {
			t.Fatalf("the hero covers %v, and covered %v", got, want)
		}
	}
	if moved := boxOf(first, pureGreen).Min.X - boxOf(g.Frame(), pureGreen).Min.X; moved != 14 && moved != 16 {
		t.Errorf("the world moved by %d pixels, want about 2 * 20 * 0.37", moved)
	}
}

func TestTheFollowActionKeepsItsTargetOnOnePixel(t *testing.T) {
	for _, step := range []geom.Vec2{{X: 0.37, Y: 0.11}, {X: 1.5, Y: -0.25}} {
		hero, post := scene.NewSprite(squareFrame(pureRed).Cut(geom.R(0, 0, 5, 7))), blockAt(geom.R(30.3, 9, 3, 3), pureGreen)
		hero.ScheduleUpdate(0, func(float64) { hero.SetPosition(hero.Position().Add(step)) })
		layer, world := scene.NewNode(), scene.NewNode()
		layer.SetPosition(geom.V(0.3, 0.6))
		layer.AddChild(hero)
		world.AddChild(layer, post)
		world.RunAction(action.Follow(hero, geom.Rect{}))
		g := ccxtest.Start(t, pixelApp(image.Pt(80, 45), sceneOf(world)))
		g.Step(1)
		first := g.Frame()
		last := boxOf(first, pureGreen).Min.X
		for range 20 {
			g.Step(1)
			frame := g.Frame()
			if got, want := boxOf(frame, pureRed), boxOf(first, pureRed); got != want || !image.Pt(40, 22).In(got.Inset(1)) {
				t.Fatalf("at %v a tick the hero covers %v, and covered %v", step, got, want)
			}
			x := boxOf(frame, pureGreen).Min.X
			if moved := float64(last - x); moved < 0 || math.Abs(moved-step.X) >= 1 {
				t.Fatalf("at %v a tick the world moved by %v pixels", step, moved)
			}
			last = x
		}
	}
}

func TestParallaxNeverStepsBackUnderTheFollowAction(t *testing.T) {
	hero, far, world := scene.NewNode(), scene.NewParallax(geom.V(0.3, 0.3)), scene.NewNode()
	hero.ScheduleUpdate(0, func(float64) { hero.SetPosition(hero.Position().Add(geom.V(0.37, 0.23))) })
	far.AddChild(blockAt(geom.R(25, 10, 3, 3), pureGreen))
	world.AddChild(far, hero)
	world.RunAction(action.Follow(hero, geom.Rect{}))
	g := ccxtest.Start(t, pixelApp(image.Pt(80, 45), sceneOf(world)))
	g.Step(1)
	first := boxOf(g.Frame(), pureGreen).Min
	last := first
	for range 30 {
		g.Step(1)
		now := boxOf(g.Frame(), pureGreen).Min
		if now.X > last.X || now.Y < last.Y {
			t.Fatalf("it stepped back from %v to %v", last, now)
		}
		last = now
	}
	if moved := first.X - last.X; moved != 3 && moved != 4 {
		t.Errorf("it moved by %d pixels, want about 30 * 0.37 * 0.3", moved)
	}
}

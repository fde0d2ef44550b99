package transition_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/transition"
)

func TestMain(m *testing.M) { ccxtest.Main(m) }

func Example() {
	named := func(name string) *scene.Scene {
		s := scene.New()
		s.AddLifecycle(scene.Lifecycle{
			Enter:                    func() { fmt.Println(name, "enters") },
			EnterTransitionDidFinish: func() { fmt.Println(name, "has arrived") },
			Exit:                     func() { fmt.Println(name, "exits") },
		})
		return s
	}
	d := ccx.NewDirector(ccx.App{})
	d.RunWithScene(named("title"))
	_ = d.Step(0)

	d.ReplaceSceneWith(named("level"), transition.SlideIn(0.5, transition.Right))
	for range 60 {
		_ = d.Step(1.0 / 60)
	}
	// Output:
	// title enters
	// title has arrived
	// level enters
	// title exits
	// level has arrived
}

const width, height = 160, 96

var (
	red   = color.RGBA{240, 0, 0, 255}
	blue  = color.RGBA{0, 0, 240, 255}
	green = color.RGBA{0, 240, 0, 255}
	black = color.RGBA{A: 255}
)

const sweepShader = `//kage:unit pixels
package main

var Progress float

func Fragment(dst vec4, src vec2, color vec4, frame vec4) vec4 {
	if (src.x-imageSrc0Origin().x)/frame.z < Progress {
		return imageSrc1At(src)
	}
	return imageSrc0At(src)
}`

type kind struct {
	name string
	make func(seconds float64) scene.Transition
}

func kinds(t *testing.T) []kind {
	shader, err := render.NewShader("sweep", []byte(sweepShader))
	if err != nil {
		t.Fatal(err)
	}
	all := []kind{
		{"Fade", func(s float64) scene.Transition { return transition.Fade(s, green) }},
		{"Shader", func(s float64) scene.Transition { return transition.Shader(s, render.NewEffect(shader)) }},
		{"CrossFade", transition.CrossFade}, {"Zoom", transition.Zoom}, {"ShrinkGrow", transition.ShrinkGrow},
		{"RotateZoom", transition.RotateZoom}, {"RadialWipe", transition.RadialWipe}, {"RadialWipeBack", transition.RadialWipeBack},
		{"TurnOffTiles", transition.TurnOffTiles}, {"SplitRows", transition.SplitRows}, {"SplitColumns", transition.SplitColumns},
		{"PageTurn", transition.PageTurn}, {"PageTurnBack", transition.PageTurnBack},
	}
	for _, sided := range []struct {
		name string
		make func(float64, transition.Side) scene.Transition
	}{
		{"MoveIn", transition.MoveIn}, {"SlideIn", transition.SlideIn}, {"BarWipe", transition.BarWipe}, {"Flip", transition.Flip}, {"FadeTiles", transition.FadeTiles},
	} {
		for side, name := range []string{transition.Left: "Left", transition.Right: "Right", transition.Top: "Top", transition.Bottom: "Bottom"} {
			all = append(all, kind{sided.name + " " + name, func(s float64) scene.Transition { return sided.make(s, transition.Side(side)) }})
		}
	}
	return all
}

func filled(c color.Color) *scene.Scene {
	s, fill := scene.New(), scene.NewColorRect(geom.Size{W: width, H: height}, c)
	fill.SetPosition(geom.V(width/2, height/2))
	s.AddChild(fill)
	return s
}

// lettered is a scene that would look different if it were mirrored or shifted.
func lettered(text string, c color.Color) *scene.Scene {
	s, label := filled(c), scene.NewLabel(text, render.DefaultFont(48))
	label.SetPosition(geom.V(width/2, height/2))
	s.AddChild(label)
	return s
}

func showing(t *testing.T, s *scene.Scene) *ccxtest.Game {
	return ccxtest.Start(t, ccx.App{DesignSize: geom.Size{W: width, H: height}, Launch: func(d *ccx.Director) error {
		d.RunWithScene(s)
		return nil
	}})
}

// begin leaves a transition to s at its first picture.
func begin(g *ccxtest.Game, s *scene.Scene, via scene.Transition) {
	g.Director().ReplaceSceneWith(s, via)
	g.Step(2)
}

func near(a, b color.RGBA) bool {
	gap := func(x, y uint8) int { return max(int(x)-int(y), int(y)-int(x)) }
	return max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B), gap(a.A, b.A)) <= 2
}

func differences(a, b *image.RGBA) (count int) {
	for y := range a.Rect.Dy() {
		for x := range a.Rect.Dx() {
			if !near(a.RGBAAt(x, y), b.RGBAAt(x, y)) {
				count++
			}
		}
	}
	return count
}

// With TRANSITION_SHOTS naming a folder, this also saves a strip of pictures of each transition there.
func TestEveryTransitionGoesFromTheOldPictureToTheNew(t *testing.T) {
	for _, k := range kinds(t) {
		t.Run(k.name, func(t *testing.T) {
			g := showing(t, lettered("Old", color.RGBA{214, 92, 60, 255}))
			before := g.Frame()
			begin(g, lettered("New", color.RGBA{52, 120, 200, 255}), k.make(1))
			frames := []*image.RGBA{g.Frame()}
			for range 5 {
				g.Step(12)
				frames = append(frames, g.Frame())
			}
			if !g.Director().InTransition() {
				t.Fatal("the last picture was never drawn")
			}
			g.Step(1)
			after := g.Frame()
			if first, last := differences(frames[0], before), differences(frames[5], after); first+last > 0 {
				t.Errorf("%d pixels jump at the start, and %d at the end", first, last)
			}
			for i, f := range frames[2:4] {
				if differences(f, before) < 500 || differences(f, after) < 500 {
					t.Errorf("picture %d is just one of the scenes", i+2)
				}
			}
			if dir := os.Getenv("TRANSITION_SHOTS"); dir != "" {
				saveStrip(t, filepath.Join(dir, k.name+".png"), frames)
			}
		})
	}
}

func saveStrip(t *testing.T, name string, frames []*image.RGBA) {
	strip := image.NewRGBA(image.Rect(0, 0, width*len(frames), height))
	for i, f := range frames {
		draw.Draw(strip, f.Rect.Add(image.Pt(i*width, 0)), f, image.Point{}, draw.Src)
	}
	file, err := os.Create(name)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := png.Encode(file, strip); err != nil {
		t.Fatal(err)
	}
}

func TestEachSceneIsWhereItShouldBeOnTheWay(t *testing.T) {
	// A map has a letter for each of 4 by 4 points, top row first: o for the old scene, n the new, . neither, ? any.
	for name, c := range map[string]struct {
		ticks int
		want  string
	}{
		"MoveIn Left":    {15, "nnoo nnoo nnoo nnoo"},
		"MoveIn Bottom":  {15, "oooo oooo nnnn nnnn"},
		"SlideIn Right":  {15, "oonn oonn oonn oonn"},
		"SlideIn Top":    {15, "nnnn nnnn oooo oooo"},
		"BarWipe Left":   {15, "nooo nooo nooo nooo"},
		"BarWipe Top":    {45, "nnnn nnnn nnnn oooo"},
		"Shader":         {45, "nnno nnno nnno nnno"},
		"RadialWipe":     {15, "oonn oonn oooo oooo"},
		"RadialWipeBack": {45, "nnoo nnoo nnnn nnnn"},
		"Zoom":           {40, ".... .nn. .nn. ...."},
		"RotateZoom":     {15, ".... .oo. .oo. ...."},
		"ShrinkGrow":     {5, ".... oon. oon. ...."},
		"SplitRows":      {24, "oo.. ..oo ..oo oo.."},
		"SplitColumns":   {36, ".nn. .nn. n..n n..n"},
		"FadeTiles Left": {30, "n??o n??o n??o n??o"},
		"PageTurn":       {24, "o??? ???? ???n ???n"},
		"PageTurnBack":   {36, "n??? ???? ???o ???o"},
		"Flip Left":      {25, ".??. .??. .??. .??."},
	} {
		t.Run(name, func(t *testing.T) {
			g := showing(t, filled(red))
			for _, k := range kinds(t) {
				if k.name == name {
					begin(g, filled(blue), k.make(1))
				}
			}
			g.Step(c.ticks)
			frame, got := g.Frame(), []byte(c.want)
			for i, letter := range got {
				if letter == ' ' || letter == '?' {
					continue
				}
				got[i] = 'x'
				for letter, c := range map[byte]color.RGBA{'o': red, 'n': blue, '.': black} {
					if at := frame.RGBAAt(width/8+i%5*width/4, height/8+i/5*height/4); nearestHue(at) == c {
						got[i] = letter
					}
				}
			}
			if string(got) != c.want {
				t.Errorf("the screen shows %s, want %s", got, c.want)
			}
		})
	}
}

// nearestHue ignores the shading of a turning page.
func nearestHue(c color.RGBA) color.RGBA {
	if c.R > 100 {
		c.R = red.R
	}
	if c.B > 100 {
		c.B = blue.B
	}
	return c
}

func TestFadesMixInProportion(t *testing.T) {
	for _, c := range []struct {
		via   scene.Transition
		ticks int
		want  color.RGBA
	}{
		{transition.Fade(1, green), 15, color.RGBA{120, 120, 0, 255}},
		{transition.Fade(1, green), 30, green},
		{transition.Fade(1, nil), 45, color.RGBA{0, 0, 120, 255}},
		{transition.CrossFade(1), 15, color.RGBA{180, 0, 60, 255}},
	} {
		g := showing(t, filled(red))
		begin(g, filled(blue), c.via)
		if g.Step(c.ticks); !near(g.Frame().RGBAAt(9, 9), c.want) {
			t.Errorf("after %d ticks: %v, want %v", c.ticks, g.Frame().RGBAAt(9, 9), c.want)
		}
	}
}

func TestEmbeddedTransitionStaysInsideItsViewport(t *testing.T) {
	viewport := image.Rect(40, 30, 40+width/2, 30+height/2)
	for _, k := range kinds(t) {
		d := ccx.NewDirector(ccx.App{DesignSize: geom.Size{W: width, H: height}})
		step := func(dt float64) {
			if err := d.Step(dt); err != nil {
				t.Error(err)
			}
		}
		d.SetViewport(viewport)
		d.RunWithScene(filled(red))
		step(0)
		d.PushSceneWith(scene.New(), k.make(1))
		step(0)
		step(0)
		ccxtest.WithGPU(t, func() {
			defer d.Close()
			host, want := ebiten.NewImage(width, height), image.NewRGBA(image.Rect(0, 0, width, height))
			defer host.Deallocate()
			draw.Draw(want, want.Rect, image.NewUniform(green), image.Point{}, draw.Src)
			for quarter := 1; quarter <= 4; quarter++ {
				step(0.25)
				host.Fill(green)
				d.Draw(host)
				got := image.NewRGBA(want.Rect)
				// The new scene is empty, so in the end the host's picture shows inside the viewport too.
				if host.ReadPixels(got.Pix); quarter < 4 {
					draw.Draw(got, viewport, want, image.Point{}, draw.Src)
				}
				if n := differences(got, want); n > 0 {
					t.Errorf("%s, after %d quarters: %d of the host's pixels changed", k.name, quarter, n)
				}
			}
		})
	}
}

// overHost returns the pictures that a change of scene gives over a red host, at each share of its time.
func overHost(t *testing.T, from, to *scene.Scene, via scene.Transition, shares ...float64) (pictures []*image.RGBA) {
	d := ccx.NewDirector(ccx.App{DesignSize: geom.Size{W: width, H: height}})
	step := func(dt float64) {
		if err := d.Step(dt); err != nil {
			t.Error(err)
		}
	}
	viewport := image.Rect(0, 0, width, height).Add(image.Pt(30, 20))
	d.SetViewport(viewport)
	d.RunWithScene(from)
	step(0)
	d.PushSceneWith(to, via)
	step(0)
	step(0)
	ccxtest.WithGPU(t, func() {
		defer d.Close()
		host, elapsed := ebiten.NewImage(2*width, 2*height), 0.0
		defer host.Deallocate()
		inside := host.SubImage(viewport).(*ebiten.Image)
		for _, share := range shares {
			step(share - elapsed)
			elapsed = share
			host.Fill(green)
			inside.Fill(red)
			d.Draw(host)
			picture := image.NewRGBA(image.Rect(0, 0, width, height))
			inside.ReadPixels(picture.Pix)
			pictures = append(pictures, picture)
		}
	})
	return pictures
}

// A scene that turns the host's red to blue must look, on the way in and out, like one that is blue itself.
func TestScreenFilterSeesTheHostInEveryTransition(t *testing.T) {
	filtering := func() *scene.Scene {
		s := scene.New()
		s.AddChild(scene.NewScreenFilter(render.NewBlur(4), render.NewColorFilter(render.HueShift(240))))
		return s
	}
	shares := []float64{0.03, 0.3, 0.7, 0.97}
	for _, k := range kinds(t) {
		got := overHost(t, scene.New(), filtering(), k.make(1), shares...)
		got = append(got, overHost(t, filtering(), scene.New(), k.make(1), shares...)...)
		want := overHost(t, scene.New(), filled(blue), k.make(1), shares...)
		want = append(want, overHost(t, filled(blue), scene.New(), k.make(1), shares...)...)
		for i := range got {
			if n := differences(got[i], want[i]); n > 0 {
				t.Errorf("%s, picture %d: %d pixels differ", k.name, i, n)
			}
		}
	}
}

// Blending with the host's red must look, on the way in and out, like the colour that it gives.
func TestBlendsSeeTheHostAtBothEndsOfEveryTransition(t *testing.T) {
	for blend, gives := range map[render.Blend]color.RGBA{
		render.BlendAdd: {240, 0, 128, 255}, render.BlendFunc(render.FactorSrcAlpha, render.FactorOne): {240, 0, 128, 255},
		render.BlendScreen: {240, 0, 128, 255}, render.BlendMultiply: black,
	} {
		blending := func() *scene.Scene {
			s, fill := scene.New(), scene.NewColorRect(geom.Size{W: 2 * width, H: 2 * height}, color.RGBA{0, 0, 128, 255})
			fill.SetBlend(blend)
			s.AddChild(fill)
			return s
		}
		for _, k := range kinds(t) {
			if strings.Contains(k.name, " ") && !strings.HasSuffix(k.name, " Left") {
				continue
			}
			got := overHost(t, blending(), blending(), k.make(1), 0.002, 0.998)
			want := overHost(t, filled(gives), filled(gives), k.make(1), 0.002, 0.998)
			for i := range got {
				if n := differences(got[i], want[i]); n > width*height/50 {
					t.Errorf("blend %d, %s, picture %d: %d pixels differ", blend, k.name, i, n)
				}
			}
		}
	}
}

func TestLiftedPageFiltersTheHostAndNotTheNewScene(t *testing.T) {
	old := scene.New()
	old.AddChild(scene.NewScreenFilter(render.NewBlur(12)))
	got := overHost(t, old, filled(blue), transition.PageTurn(1), 0.4)
	want := overHost(t, filled(red), filled(blue), transition.PageTurn(1), 0.4)
	if n := differences(got[0], want[0]); n > 0 {
		t.Errorf("%d pixels differ", n)
	}
}

func TestTransitionsShareTheirOffscreenImages(t *testing.T) {
	g := showing(t, filled(red))
	g.Frame()
	atRest := g.Director().Stats().Textures
	for _, k := range kinds(t) {
		begin(g, filled(blue), k.make(0.1))
		for g.Director().InTransition() {
			g.Frame()
			g.Step(4)
		}
	}
	if extra := g.Director().Stats().Textures - atRest; extra != 2 {
		t.Errorf("%d offscreen images, want one for each scene", extra)
	}
	ccxtest.WithGPU(t, func() { g.Director().Close() })
	if left := g.Director().Stats().Textures; left != 0 {
		t.Errorf("%d textures outlive the game", left)
	}
}

func TestMistakesPanicWhereTheyAreMade(t *testing.T) {
	expectPanic := func(want string, f func()) {
		defer func() {
			if message := fmt.Sprint(recover()); !strings.HasPrefix(message, "transition."+want+":") {
				t.Errorf("%s: %s", want, message)
			}
		}()
		f()
	}
	for _, k := range kinds(t) {
		for _, bad := range []float64{-1, math.NaN(), math.Inf(1)} {
			expectPanic(strings.Fields(k.name)[0], func() { k.make(bad) })
		}
	}
	expectPanic("Flip", func() { transition.Flip(1, 4) })
	expectPanic("Shader", func() { transition.Shader(1, nil) })
}

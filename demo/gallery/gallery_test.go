package gallery

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/fonts"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/input"
	"github.com/ccx-go/engine/ccx/locale"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/sound"
	"github.com/ccx-go/engine/ccx/store"
	"github.com/ccx-go/engine/ccx/ui"
	"github.com/ccx-go/engine/demo/assets"
)

func TestMain(m *testing.M) { ccxtest.Main(m) }

// start runs the gallery on its index. With GALLERY_FONTS naming a folder, that stands for the system's fonts.
func start(t *testing.T) *ccxtest.Game {
	controls := &input.Service{
		Actions: map[string][]input.Control{
			"left":  {input.Key(ebiten.KeyLeft), input.PadLeft},
			"right": {input.Key(ebiten.KeyRight), input.PadRight},
			"jump":  {input.Key(ebiten.KeySpace), input.PadA},
			"throw": {input.Key(ebiten.KeyX)},
		},
		Axes: map[string]input.Axis{"run": {Negative: "left", Positive: "right"}},
	}
	systemFonts := new(fonts.Service)
	if dir := os.Getenv("GALLERY_FONTS"); dir != "" {
		systemFonts.Files = os.DirFS(dir)
	}
	return ccxtest.Start(t, ccx.App{
		ID:         "org.ccx.gallery",
		DesignSize: geom.Size{W: 640, H: 360},
		Assets:     asset.Layers(Assets(), assets.FS),
		Services:   []ccx.Service{new(sound.Service), new(store.Service), controls, new(locale.Service), systemFonts},
		Launch: func(d *ccx.Director) error {
			d.Assets().SetVariants(asset.Variant{Scale: assets.PixelsPerUnit})
			d.RunWithScene(New(d))
			return nil
		},
	})
}

func tap(g *ccxtest.Game, text string) { g.Tap(g.FindText(text)) }

// open taps a page's button in the index.
func open(t *testing.T, title string) *ccxtest.Game {
	g := start(t)
	tap(g, title)
	return g
}

func expectText(t *testing.T, g *ccxtest.Game, text string) {
	t.Helper()
	if !g.HasText(text) {
		t.Fatalf("nothing says %q", text)
	}
}

func TestEveryPageNamesTheFileThatBuildsItAlone(t *testing.T) {
	named := map[string]bool{}
	for _, p := range pages() {
		entry := reflect.ValueOf(p.build).Pointer()
		if file, _ := runtime.FuncForPC(entry).FileLine(entry); !strings.HasSuffix(file, "/demo/gallery/"+p.file) {
			t.Errorf("%s names %s, and is built in %s", p.title, p.file, file)
		}
		if named[p.file] {
			t.Errorf("%s has two pages", p.file)
		}
		named[p.file] = true
	}
}

func TestEveryPageOpensTakesInputAndLeavesNothingAlive(t *testing.T) {
	for _, p := range pages() {
		t.Run(p.title, func(t *testing.T) {
			g := start(t)
			d := g.Director()
			alive := func() [5]int {
				d.WarnLowMemory() // which purges the caches
				g.Advance(0.5)
				stats := d.Stats()
				// A texture that nothing holds stays listed until a frame is drawn.
				held := slices.DeleteFunc(d.Stage().Renderer().Textures(), func(t *render.Texture) bool { return t.Refs() == 0 })
				return [5]int{d.SceneDepth(), stats.Actions, stats.Timers, stats.Listeners, len(held)}
			}
			// A first look starts what a game starts only once, such as the skeletons' clock.
			tap(g, p.title)
			tap(g, "Index")
			before := alive()
			tap(g, p.title)
			if !g.HasText(p.hint) {
				t.Fatalf("the page did not build: %v", p.build(d, scene.NewNode()))
			}
			expectText(t, g, "demo/gallery/"+p.file)
			use(g)
			g.Until(func() bool { // the first Escape may only end editing, or close a dialog
				g.Press(ebiten.KeyEscape)
				return g.HasText("Gallery")
			})
			if after := alive(); after != before {
				t.Errorf("scenes, actions, timers, listeners and textures were %v, and are %v", before, after)
			}
		})
	}
}

// use does a little of everything.
func use(g *ccxtest.Game) {
	for _, key := range []ebiten.Key{ebiten.KeySpace, ebiten.KeyRight, ebiten.KeyDown, ebiten.KeyEnter} {
		g.Press(key)
	}
	for i := range 15 {
		g.TapAt(geom.V(64+128*float64(i%5), 50+110*float64(i/5)))
	}
	g.Drag(geom.V(200, 200), geom.V(440, 100), 0.1)
	g.Until(func() bool { return g.Director().SceneDepth() == 1 && !g.Director().InTransition() })
}

// With GALLERY_SHOTS naming a folder, this also saves a picture of each page there.
func TestTheIndexAndEveryPageDraw(t *testing.T) {
	g := start(t)
	look := func(number int, title string) {
		frame := g.Frame()
		colors := map[color.RGBA]bool{}
		for y := barHeight; y < frame.Rect.Dy(); y++ {
			for x := range frame.Rect.Dx() {
				colors[frame.RGBAAt(x, y)] = true
			}
		}
		if len(colors) < 8 {
			t.Errorf("%s shows only %d colours", title, len(colors))
		}
		if dir := os.Getenv("GALLERY_SHOTS"); dir != "" {
			save(t, filepath.Join(dir, fmt.Sprintf("%02d %s.png", number, title)), frame)
		}
	}
	look(0, "Index")
	tap(g, "Actions")
	for i, p := range pages() {
		expectText(t, g, p.hint)
		g.Step(90)
		look(i+1, p.title)
		tap(g, ">")
	}
}

func TestKeysLeadThroughTheIndexAndBackToTheLastPage(t *testing.T) {
	g := start(t)
	for _, key := range []ebiten.Key{ebiten.KeyRight, ebiten.KeyDown, ebiten.KeyEnter} {
		g.Press(key)
	}
	expectText(t, g, "demo/gallery/frames.go")
	for _, key := range []ebiten.Key{ebiten.KeyPageDown, ebiten.KeyEscape, ebiten.KeyEnter} {
		g.Press(key)
	}
	expectText(t, g, "demo/gallery/masks.go")
	g.Press(ebiten.KeyEscape)
	if g.Press(ebiten.KeyEscape); !g.Ended() {
		t.Error("Escape did not pop the index")
	}
}

func TestAGamepadAndAMouseLeadThroughTheIndex(t *testing.T) {
	g := start(t)
	pad := g.ConnectGamepad()
	pad.Press(ebiten.StandardGamepadButtonLeftBottom)
	pad.Press(ebiten.StandardGamepadButtonRightBottom)
	expectText(t, g, "demo/gallery/eases.go")
	pad.Press(ebiten.StandardGamepadButtonFrontTopLeft)
	pad.Press(ebiten.StandardGamepadButtonFrontTopLeft)
	expectText(t, g, "demo/gallery/saves.go")
	pad.Press(ebiten.StandardGamepadButtonRightRight)
	g.ClickAt(g.PointOf(g.FindText("Car")), ebiten.MouseButtonLeft)
	expectText(t, g, "demo/gallery/car.go")
}

func TestTheGameGetsItsThemeBack(t *testing.T) {
	g := start(t)
	d := g.Director()
	d.ReplaceScene(scene.New())
	g.Step(1)
	ui.SetTheme(d.Stage(), smallTheme(9))
	own := ui.ThemeOf(d.Stage()).Font
	d.PushScene(New(d))
	g.Step(1)
	tap(g, "Widgets")
	if ui.ThemeOf(d.Stage()).Font == own {
		t.Error("a page has the game's theme")
	}
	tap(g, "Index")
	if tap(g, "Back"); ui.ThemeOf(d.Stage()).Font != own {
		t.Error("the game has the gallery's theme")
	}
}

func save(t *testing.T, name string, img image.Image) {
	file, err := os.Create(name)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := png.Encode(file, img); err != nil {
		t.Fatal(err)
	}
}

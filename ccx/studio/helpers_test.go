package studio_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/studio"
)

func TestMain(m *testing.M) { ccxtest.Main(m) }

var red, green, blue, black = color.RGBA{255, 0, 0, 255}, color.RGBA{0, 255, 0, 255}, color.RGBA{0, 0, 255, 255}, color.RGBA{0, 0, 0, 255}

func square(side int, c color.Color) *fstest.MapFile {
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(img, img.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	var b bytes.Buffer
	if err := png.Encode(&b, img); err != nil {
		panic(err)
	}
	return &fstest.MapFile{Data: b.Bytes()}
}

// csd returns a scene of 400 by 400.
func csd(children ...string) *fstest.MapFile { return animated("", children...) }

func animated(timelines string, children ...string) *fstest.MapFile {
	return &fstest.MapFile{Data: fmt.Appendf(nil, `<GameFile><Content><Content><Animation Duration="60" Speed="1">%s</Animation>
		<ObjectData Name="Scene" ctype="GameNodeObjectData"><Size X="400" Y="400"/><Children>%s</Children></ObjectData>
		</Content></Content></GameFile>`, timelines, strings.Join(children, "\n"))}
}

// node returns a node whose bottom left corner and size are those of r.
func node(class, name string, r geom.Rect, attributes string, inside ...string) string {
	return fmt.Sprintf(`<AbstractNodeData ctype="%sObjectData" Name=%q %s><Position X="%v" Y="%v"/><Size X="%v" Y="%v"/>%s</AbstractNodeData>`,
		class, name, attributes, r.X, r.Y, r.W, r.H, strings.Join(inside, ""))
}

func children(nodes ...string) string { return "<Children>" + strings.Join(nodes, "") + "</Children>" }

func file(element, path string) string {
	return fmt.Sprintf(`<%s Type="Normal" Path=%q/>`, element, path)
}

func sprite(name string, r geom.Rect, image, attributes string) string {
	return node("Sprite", name, r, attributes, file("FileData", image))
}

func subFile(name, path string) string {
	return node("ProjectNode", name, geom.Rect{}, "", file("FileData", path))
}

// calls returns the attributes of a touchable node with a callback.
func calls(kind, name string) string {
	return fmt.Sprintf(`TouchEnable="True" CallBackType=%q CallBackName=%q`, kind, name)
}

// A screen is a running scene of 400 by 400, with three images of 20 by 20 among its files.
type screen struct {
	*ccxtest.Game
	t     *testing.T
	files fstest.MapFS
	scene *scene.Scene
	heard []string
}

func newScreen(t *testing.T, files fstest.MapFS) *screen {
	files["red.png"], files["green.png"], files["blue.png"] = square(20, red), square(20, green), square(20, blue)
	s := &screen{t: t, files: files, scene: scene.New()}
	s.Game = ccxtest.Start(t, ccx.App{
		DesignSize: geom.Size{W: 400, H: 400}, Policy: ccx.FixedHeight, Background: black, Assets: files,
		Launch: func(d *ccx.Director) error {
			d.RunWithScene(s.scene)
			return nil
		},
	})
	return s
}

// show loads a file into the scene. Callbacks that are not bound are noted with their senders.
func (s *screen) show(name string, bindings ...bind.Binding) scene.Noder {
	s.t.Helper()
	note := bind.OtherCallbacks(func(name string, sender scene.Noder) { s.heard = append(s.heard, name+":"+sender.AsNode().Name()) })
	root, err := studio.Load(s.Director().Assets(), name, append(bindings, note)...)
	if err != nil {
		s.t.Fatal(err)
	}
	s.scene.AddChild(root)
	s.Step(1)
	return root
}

func showing(t *testing.T, nodes ...string) (*screen, scene.Noder) {
	t.Helper()
	s := newScreen(t, fstest.MapFS{"a.csd": csd(nodes...)})
	return s, s.show("a.csd")
}

func (s *screen) save(name string, f *fstest.MapFile) {
	s.t.Helper()
	s.files[name] = f
	if err := s.Director().Assets().Reload(name); err != nil {
		s.t.Fatal(err)
	}
	s.Step(1)
}

func (s *screen) expectHeard(want string) {
	s.t.Helper()
	if got := strings.Join(s.heard, " "); got != want {
		s.t.Errorf("heard %q, want %q", got, want)
	}
	s.heard = nil
}

func (s *screen) expectBox(name string, want geom.Rect) {
	s.t.Helper()
	got := find[scene.Noder](s.t, s.scene, name).AsNode().WorldBoundingBox()
	if got.Min().Distance(want.Min()) > 0.01 || got.Max().Distance(want.Max()) > 0.01 {
		s.t.Errorf("%s covers %v, want %v", name, got, want)
	}
}

func (s *screen) expectPixel(x, y int, want color.RGBA) {
	s.t.Helper()
	got := s.Frame().RGBAAt(x, 399-y)
	off := func(a, b uint8) bool { return max(a, b)-min(a, b) > 4 }
	if off(got.R, want.R) || off(got.G, want.G) || off(got.B, want.B) {
		s.t.Errorf("the pixel at %d, %d is %v, want %v", x, y, got, want)
	}
}

func find[T scene.Noder](t *testing.T, root scene.Noder, name string) T {
	t.Helper()
	found, ok := scene.Find[T](root, name)
	if !ok {
		t.Fatalf("no %T named %q", found, name)
	}
	return found
}

package builder_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/builder"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	ccb "github.com/ccx-go/engine/internal/format/ccbfile"
	"github.com/ccx-go/engine/internal/tests/testccb"
)

func TestMain(m *testing.M) { ccxtest.Main(m) }

var (
	node    = testccb.Node
	numbers = testccb.Numbers
	inUnit  = testccb.InUnit
	texts   = testccb.Texts
)

func at(unit int, x, y float64) ccb.Property { return inUnit("position", ccb.Position, unit, x, y) }

func sized(unit int, w, h float64) ccb.Property { return inUnit("contentSize", ccb.Size, unit, w, h) }

func picture(property, file string) ccb.Property { return texts(property, ccb.SpriteFrame, "", file) }

func subFile(name string, properties ...ccb.Property) *ccb.Node {
	return node("CCBFile", append(properties, texts("ccbFile", ccb.SubFile, name))...)
}

func named(member string, n *ccb.Node) *ccb.Node {
	n.Member, n.MemberTarget = member, ccb.DocumentRoot
	return n
}

func holding(n *ccb.Node, children ...*ccb.Node) *ccb.Node {
	n.Children = children
	return n
}

func layer(children ...*ccb.Node) *ccb.Node {
	return holding(node("CCLayer", sized(ccb.PercentSize, 100, 100)), children...)
}

func menuItem(callback string, target ccb.Target, x, y float64) *ccb.Node {
	block := texts("block", ccb.Block, callback)
	block.Numbers[0] = float64(target)
	return node("CCMenuItemImage", at(0, x, y), picture("normalSpriteFrame", "a.png"), block)
}

// keyed gives a node a linear track of sequence 0, with a key each second.
func keyed(n *ccb.Node, values ...ccb.Property) *ccb.Node {
	track := ccb.Track{Property: values[0].Name, Type: values[0].Type}
	for i, v := range values {
		track.Keys = append(track.Keys, ccb.Key{Time: float64(i), Easing: ccb.Linear, Value: v.Value})
	}
	n.Tracks = append(n.Tracks, track)
	return n
}

func sequence(name string, seconds float64) ccb.Sequence {
	return ccb.Sequence{Name: name, Duration: seconds, Next: -1}
}

// filesWith returns main.ccbi beside a.png, which is 30 by 60.
func filesWith(root *ccb.Node, sequences ...ccb.Sequence) fstest.MapFS {
	return fstest.MapFS{"a.png": blankImage(30, 60), "main.ccbi": sceneFile(root, sequences...)}
}

func sceneFile(root *ccb.Node, sequences ...ccb.Sequence) *fstest.MapFile {
	return &fstest.MapFile{Data: testccb.Scene(root, sequences...)}
}

func blankImage(w, h int) *fstest.MapFile { return filledImage(w, h, color.Transparent) }

func filledImage(w, h int, c color.Color) *fstest.MapFile {
	img := image.NewNRGBA(image.Rect(0, 0, w, h))
	draw.Draw(img, img.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	var data bytes.Buffer
	if err := png.Encode(&data, img); err != nil {
		panic(err)
	}
	return &fstest.MapFile{Data: data.Bytes()}
}

// start runs an empty scene of 400 by 300, which follows the window.
func start(t *testing.T, files fs.FS) (*ccxtest.Game, *scene.Scene) {
	s := scene.New()
	g := ccxtest.Start(t, ccx.App{Assets: files, WindowSize: image.Pt(400, 300), Launch: func(d *ccx.Director) error {
		d.RunWithScene(s)
		return nil
	}})
	return g, s
}

func show(t *testing.T, files fs.FS, bindings ...bind.Binding) (*ccxtest.Game, scene.Noder) {
	t.Helper()
	g, s := start(t, files)
	root, err := builder.Load(g.Director().Assets(), "main.ccbi", bindings...)
	if err != nil {
		t.Fatal(err)
	}
	s.AddChild(root)
	return g, root
}

func find[T scene.Noder](t *testing.T, root scene.Noder, name string) T {
	t.Helper()
	found, ok := scene.Find[T](root, name)
	if !ok {
		t.Fatalf("no %T named %q", found, name)
	}
	return found
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func expectPoint(t *testing.T, what string, got geom.Vec2, x, y float64) {
	t.Helper()
	if math.Abs(got.X-x) > 1e-3 || math.Abs(got.Y-y) > 1e-3 {
		t.Errorf("%s is %v, want (%v, %v)", what, got, x, y)
	}
}

func expectError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("the error is %v, want %q in it", err, part)
		}
	}
}

package builder_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/builder"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	ccb "github.com/ccx-go/engine/internal/format/ccbfile"
	"github.com/ccx-go/engine/internal/format/limit"
	"github.com/ccx-go/engine/internal/tests/testenv"
)

func TestMissingFilesAreReportedOnceAndTheRestLoads(t *testing.T) {
	lost := node("CCSprite", picture("displayFrame", "lost.png"))
	var heard []error
	_, root := show(t, filesWith(layer(lost, lost, subFile("gone.ccb"), node("CCLabelBMFont", texts("fntFile", ccb.FntFile, "no.fnt")),
		named("there", node("CCSprite", picture("displayFrame", "a.png"))))), bind.OnMissing(func(err error) { heard = append(heard, err) }))
	expect(t, "the reports", len(heard), 3)
	expectError(t, errors.Join(heard...), "main.ccbi: lost.png", "main.ccbi: gone.ccbi", "main.ccbi: no.fnt")
	expect(t, "the size of the rest", find[*scene.Sprite](t, root, "there").ContentSize(), geom.Size{W: 30, H: 60})
}

func TestBadSubFilesAreErrorsThatNameThem(t *testing.T) {
	files := filesWith(layer(subFile("sub.ccb")))
	files["sub.ccbi"] = sceneFile(layer(subFile("main.ccb")))
	_, err := builder.Load(asset.New(files), "main.ccbi")
	expectError(t, err, "main.ccbi: the file includes itself, by way of sub.ccbi")

	files["sub.ccbi"].Data = files["sub.ccbi"].Data[:30]
	_, err = builder.Load(asset.New(files), "main.ccbi")
	expectError(t, err, "main.ccbi: ", "sub.ccbi: byte ")
}

func TestACircleThatAReloadClosesIsAnError(t *testing.T) {
	files := filesWith(layer(subFile("sub.ccb")))
	files["sub.ccbi"] = sceneFile(layer())
	lib := asset.New(files)
	asset.Must(builder.Load(lib, "main.ccbi"))
	files["sub.ccbi"] = sceneFile(layer(subFile("main.ccb")))
	reloading := lib.Reload("sub.ccbi")
	_, loading := builder.Load(lib, "main.ccbi")
	expectError(t, errors.Join(reloading, loading), "includes itself")
}

func TestSubFilesThatMultiplyAreRefused(t *testing.T) {
	for _, last := range []*ccb.Node{layer(), node("CCParticleSystemQuad", numbers("totalParticles", ccb.Integer, 100_000))} {
		files := fstest.MapFS{"40.ccbi": sceneFile(last)}
		for i := range 40 {
			next := subFile(fmt.Sprint(i+1, ".ccb"))
			files[fmt.Sprint(i, ".ccbi")] = sceneFile(layer(next, next))
		}
		_, err := builder.Load(asset.New(files), "0.ccbi")
		expect(t, fmt.Sprint(err, " being about a limit"), errors.Is(err, limit.ErrExceeded), true)
		expectError(t, err, "0.ccbi: node 1 (CCBFile)")
	}
}

type countingFS struct {
	fs.FS
	opened int
}

func (c *countingFS) Open(name string) (fs.File, error) {
	c.opened++
	return c.FS.Open(name)
}

// preloaded returns a library that has finished preloading main.ccbi.
func preloaded(t *testing.T, files fs.FS) (*asset.Library, *countingFS) {
	t.Helper()
	counted := &countingFS{FS: files}
	g, _ := start(t, counted)
	lib, done := g.Director().Assets(), false
	lib.Preload(asset.PreloadHandler{Done: func(err error) { done = err == nil }}, builder.Files("main.ccbi"))
	g.Until(func() bool { return done })
	return lib, counted
}

func TestAfterAPreloadNoFileIsOpened(t *testing.T) {
	files := filesWith(layer(subFile("sub.ccb")))
	files["sub.ccbi"] = sceneFile(node("CCSprite", picture("displayFrame", "a.png")))
	lib, counted := preloaded(t, files)
	before := counted.opened
	for range 2 {
		expect(t, "the sprite's width", find[*scene.Sprite](t, asset.Must(builder.Load(lib, "main.ccbi")), "").ContentSize().W, 30)
	}
	expect(t, "the files opened", counted.opened, before)
}

func TestAFontFileOfAnyKindIsPreloaded(t *testing.T) {
	for _, name := range []string{"a.ttf", "a.otf", "fonts/A.TTC"} {
		files := filesWith(node("CCLabelTTF", texts("fontName", ccb.FontTTF, name)))
		files[name] = &fstest.MapFile{Data: goregular.TTF}
		lib, counted := preloaded(t, files)
		before := counted.opened
		asset.Must(builder.Load(lib, "main.ccbi"))
		expect(t, "the files opened for "+name, counted.opened, before)
	}
}

func TestDescribeListsNamesFilesAndWhatIsIgnored(t *testing.T) {
	s := sequence("Intro", 1)
	s.Callbacks = []ccb.CallbackKey{{Name: "begun", Target: ccb.Owner}}
	s.Sounds = []ccb.SoundKey{{File: "ding.wav"}}
	timer := keyed(node("CCProgressTimer", numbers("percentage", ccb.Float, 5)), numbers("percentage", ccb.Float, 0))
	files := filesWith(layer(named("play", menuItem("onPlay", ccb.Owner, 0, 0)), subFile("sub.ccb"), timer), s)
	files["sub.ccbi"] = sceneFile(layer(node("CCSprite", picture("displayFrame", "lost.png"))))
	got, err := builder.Describe(asset.New(files), "main.ccbi")
	want := &bind.Summary{
		Format: "CocosBuilder", Version: "5", Nodes: 5,
		Classes: []string{"CCBFile", "CCLayer", "CCMenuItemImage", "CCNode"}, CustomClasses: []string{"CCProgressTimer"},
		Members: []string{"play"}, Callbacks: []string{"begun", "onPlay"}, Clips: []string{"Intro"},
		Files: []string{"a.png", "ding.wav", "lost.png", "sub.ccbi"}, Missing: []string{"ding.wav", "lost.png"},
		Ignored: []string{`the keys of "percentage" of CCProgressTimer`, `the property "percentage" of CCProgressTimer`},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, error %v\nwant %+v", got, err, want)
	}
}

func TestNothingInTheRealFilesIsIgnoredButTheSwitchesOfLayers(t *testing.T) {
	root, count := testenv.Shared(t, "scenes", "ccb"), 0
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".ccbi" {
			return err
		}
		count++
		summary, err := builder.Describe(asset.New(os.DirFS(filepath.Dir(path))), filepath.Base(path))
		isOther := func(note string) bool { return !strings.Contains(note, " of layers;") }
		if err == nil && slices.ContainsFunc(summary.Ignored, isOther) {
			t.Errorf("%s: %q", path, summary.Ignored)
		}
		return err
	})
	if err != nil || count == 0 {
		t.Fatalf("%d files; error: %v", count, err)
	}
}

// everyClass returns a node of each class, all of whose numbers are x.
func everyClass(x float64) []*ccb.Node {
	all := func(name string, valueType ccb.Type) ccb.Property { return numbers(name, valueType, x, x, x) }
	return []*ccb.Node{
		keyed(node("CCSprite", at(4, x, x), picture("displayFrame", "a.png"), all("rotation", ccb.Degrees)), at(0, 0, 0), at(0, x, x)),
		node("CCScale9Sprite", picture("spriteFrame", "a.png"), all("insetLeft", ccb.Float), all("preferedSize", ccb.Size)),
		node("CCLabelTTF", all("fontSize", ccb.FloatScale), texts("string", ccb.Text, "a b")),
		node("CCLabelTTF", all("dimensions", ccb.Size), all("scale", ccb.ScaleLock), texts("string", ccb.Text, "a b")),
		node("CCControlButton", all("labelAnchorPoint", ccb.Point), all("preferedSize", ccb.Size), texts("title|1", ccb.String, "a")),
		node("CCScrollView", sized(1, x, x), all("scale", ccb.Float), texts("container", ccb.SubFile, "sub.ccb")),
		node("CCParticleSystemQuad", numbers("totalParticles", ccb.Integer, 9), all("life", ccb.FloatVar), all("emissionRate", ccb.Float), all("startSize", ccb.FloatVar)),
		node("CCLayerGradient", sized(2, x, x), all("vector", ccb.Point)), menuItem("on", ccb.Owner, x, x), subFile("sub.ccb", at(2, x, x)),
	}
}

func TestExtremeNumbersLoadAndDrawOrAreRefused(t *testing.T) {
	g, s := start(t, nil)
	for _, x := range []float64{-3e38, -1, 0, 1e-40, 3e38} {
		for _, written := range everyClass(x) {
			files := filesWith(layer(written), sequence("go", 1))
			files["sub.ccbi"] = sceneFile(layer())
			root, err := builder.Load(asset.New(files), "main.ccbi")
			if err != nil {
				expectError(t, err, "main.ccbi: node 1", "over the limit")
				continue
			}
			s.AddChild(root)
		}
		g.Step(5)
		g.Frame()
		s.RemoveAllChildren()
	}
}

// FuzzLoad also plays what loads, since a number that reads well may be no use to a node.
func FuzzLoad(f *testing.F) {
	f.Add(sceneFile(layer(everyClass(1)...), sequence("go", 1)).Data)
	files := filesWith(layer())
	files["sub.ccbi"] = sceneFile(keyed(node("CCLayer", at(4, 1, 1), sized(1, 50, 50)), at(0, 0, 0), at(0, 9, 9)), sequence("go", 1))
	f.Fuzz(func(t *testing.T, data []byte) {
		files["main.ccbi"] = &fstest.MapFile{Data: data}
		d := ccx.NewDirector(ccx.App{Assets: files, DesignSize: geom.Size{W: 400, H: 300}})
		defer d.Close()
		root, err := builder.Load(d.Assets(), "main.ccbi", bind.OnMissing(func(error) {}), bind.OtherCallbacks(func(string, scene.Noder) {}))
		if err != nil {
			expectError(t, err, "main.ccbi: ")
			return
		}
		s := scene.New()
		s.AddChild(root)
		d.RunWithScene(s)
		for range 4 {
			expect(t, "a step's error", d.Step(0.4), nil)
		}
	})
}

func TestDescribeNamesOnlyTheSwitchesThatWouldHaveDoneSomething(t *testing.T) {
	on, off := func(name string) ccb.Property { return numbers(name, ccb.Check, 1) }, func(name string) ccb.Property { return numbers(name, ccb.Check, 0) }
	written := holding(node("CCLayer", on("accelerometerEnabled"), off("touchEnabled")), node("CCMenu", off("touchEnabled"), on("mouseEnabled")))
	got := asset.Must(builder.Describe(asset.New(filesWith(written)), "main.ccbi")).Ignored
	expect(t, "what is ignored", [2]string(got), [2]string{
		"the accelerometer switch of layers; listen on the node", "touch or mouse being off for a menu; use its PauseTree",
	})
	expect(t, "the number of notes", len(got), 2)
}

func TestASubFileShowsAsInCocosThoughTheEditorHidesIt(t *testing.T) {
	files := filesWith(layer(named("part", subFile("sub.ccb", numbers("visible", ccb.Check, 0)))))
	files["sub.ccbi"] = sceneFile(layer())
	_, root := show(t, files)
	expect(t, "whether it shows", find[*scene.Node](t, root, "part").Visible(), true)
}

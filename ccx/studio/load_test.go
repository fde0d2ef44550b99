package studio_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/studio"
	"github.com/ccx-go/engine/ccx/timeline"
	"github.com/ccx-go/engine/internal/tests/testenv"
)

var small = geom.R(0, 0, 20, 20)

type countingFS struct {
	fs.FS
	reads *int
}

func (c countingFS) Open(name string) (fs.File, error) {
	*c.reads++
	return c.FS.Open(name)
}

func TestAfterAPreloadNoLoadOpensAFile(t *testing.T) {
	reads := 0
	lib := asset.New(countingFS{fstest.MapFS{
		"a.csd":   csd(subFile("row", "row.csd")),
		"row.csd": csd(sprite("icon", small, "red.png", ""), sprite("gone", small, "gone.png", "")),
		"red.png": square(20, red),
	}, &reads})
	lib.Preload(asset.PreloadHandler{}, studio.Files("a.csd"))
	if assets, _ := lib.Memory(); !slices.ContainsFunc(assets, func(u asset.Usage) bool { return u.Path == "red.png" }) {
		t.Errorf("the preload left out the sub-file's image: %v", assets)
	}
	quiet := bind.OnMissing(func(error) {})
	first := asset.Must(studio.Load(lib, "a.csd", quiet))
	reads = 0
	second := asset.Must(studio.Load(lib, "a.csd", quiet))
	a, b := find[*scene.Sprite](t, first, "icon"), find[*scene.Sprite](t, second, "icon")
	if reads > 0 || a == b || a.Frame() == nil || a.Frame() != b.Frame() {
		t.Errorf("%d files were opened; the sprites are %p and %p, with frames %p and %p", reads, a, b, a.Frame(), b.Frame())
	}
}

func TestWhatIsMissingIsReportedOnceAndTheRestLoads(t *testing.T) {
	var nodes []string
	for _, class := range []string{"Sprite", "ImageView", "Particle", "GameMap", "ArmatureNode", "SimpleAudio", "ProjectNode", "Panel"} {
		nodes = append(nodes, node(class, class, small, "", file("FileData", "no"+class)), node(class, class, small, "", file("FileData", "no"+class)))
	}
	for class, element := range map[string]string{
		"Button": "NormalFileData", "CheckBox": "NormalBackFileData", "Slider": "BackGroundData", "LoadingBar": "ImageFileData",
		"TextBMFont": "LabelBMFontFile_CNB", "TextAtlas": "LabelAtlasFileImage_CNB", "Text": "FontResource",
	} {
		nodes = append(nodes, node(class, class, small, "", file(element, "no"+class+".x")))
	}
	s := newScreen(t, fstest.MapFS{"a.csd": csd(append(nodes, sprite("last", geom.R(100, 100, 20, 20), "red.png", ""))...)})
	var missing []error
	s.show("a.csd", bind.OnMissing(func(err error) { missing = append(missing, err) }))
	if len(missing) != 15 || !errors.Is(missing[0], fs.ErrNotExist) || !strings.HasPrefix(missing[0].Error(), "a.csd: noSprite") {
		t.Errorf("%d reports, want 15: %v", len(missing), missing)
	}
	s.expectBox("ImageView", small)
	s.expectPixel(110, 110, red)
}

func TestFilesAreFoundFromTheResourceRootWhereverThatIs(t *testing.T) {
	s := newScreen(t, fstest.MapFS{
		"res/ui/a.csd":     csd(sprite("icon", small, `Art\ICON.png`, ""), subFile("row", "ui/row.csd")),
		"res/ui/row.csd":   csd(node("Sprite", "packed", small, "", `<FileData Type="MarkedSubImage" Path="art/icon.png" Plist="unpublished.plist"/>`)),
		"res/art/icon.png": square(20, red),
	})
	root := s.show("res/ui/a.csd", bind.OnMissing(func(err error) { t.Error(err) }))
	if find[*scene.Sprite](t, root, "icon").Frame() == nil || find[*scene.Sprite](t, root, "packed").Frame() == nil {
		t.Error("a sprite has no frame")
	}
}

func TestBadSubFilesGetAnErrorThatNamesFileAndNode(t *testing.T) {
	files := fstest.MapFS{
		"ping.csd": csd(subFile("to pong", "pong.csd")), "pong.csd": csd(subFile("to ping", "ping.csd")),
		"holder.csd": csd(subFile("part", "cut.csd")), "cut.csd": {Data: []byte("<GameFile>\n<Content>")},
		"40.csd":    csd(),
		"novel.csd": csd(node("Text", "page", small, `LabelText="`+strings.Repeat("word ", 100_000)+`"`)),
		"shelf.csd": csd(slices.Repeat([]string{subFile("book", "novel.csd")}, 9)...),
	}
	for i := range 40 {
		next := fmt.Sprint(i+1, ".csd")
		files[fmt.Sprint(i, ".csd")] = csd(subFile("left", next), subFile("right", next))
	}
	for name, want := range map[string][]string{
		"ping.csd":   {`ping.csd: node "to pong"`, "includes itself"},
		"holder.csd": {`holder.csd: node "part": cut.csd:`, "line 2"},
		"shelf.csd":  {`node "book": 4500000 tracks and bytes of text`},
		"0.csd":      {`24.csd: node "right"`, "over the limit of 100000"},
	} {
		_, err := studio.Load(asset.New(files), name)
		for _, part := range want {
			if err == nil || !strings.Contains(err.Error(), part) {
				t.Errorf("%s: got %v, want %q in it", name, err, part)
			}
		}
	}
}

type coin struct {
	scene.Node
	face   *scene.Sprite
	taps   int
	loaded bool
}

func (c *coin) Bindings() []bind.Binding {
	return []bind.Binding{bind.Member("face", &c.face), bind.Callback("onTap", func() { c.taps++ })}
}

func (c *coin) OnLoad() { c.loaded = c.face != nil }

func TestEachCopyOfASubFileIsAClassWithItsOwnBindings(t *testing.T) {
	coinFile := csd(node("ImageView", "face", small, calls("Click", "onTap"), file("FileData", "red.png")))
	coinFile.Data = []byte(strings.Replace(string(coinFile.Data), `Name="Scene"`, `CustomClassName="Coin"`, 1))
	s := newScreen(t, fstest.MapFS{"coin.csd": coinFile, "a.csd": csd(
		subFile("first", "coin.csd"), node("ProjectNode", "second", geom.R(100, 0, 0, 0), `UserData="gold"`, file("FileData", "coin.csd")))})
	var first, second *coin
	s.show("a.csd", bind.Class("Coin", func() *coin { return new(coin) }), bind.Member("first", &first), bind.Member("second", &second))
	s.TapAt(geom.V(110, 10))
	if !first.loaded || first.face == second.face || first.taps != 0 || second.taps != 1 || bind.SourceOf(second).UserData != "gold" {
		t.Errorf("first: loaded %v, %d taps; second: %d taps, source %+v", first.loaded, first.taps, second.taps, bind.SourceOf(second))
	}
}

func TestWrongBindingsAreAllListed(t *testing.T) {
	lib := asset.New(fstest.MapFS{"a.csd": csd(node("Text", "score", small, ""), node("Button", "play", small, calls("Click", "onPlay")),
		node("Slider", "volume", small, `CustomClassName="Coin"`))})
	var picture *scene.Sprite
	_, err := studio.Load(lib, "a.csd", bind.Member("score", &picture), bind.Member("scroe", &picture), bind.Class("Coin", scene.NewNode))
	for _, want := range []string{`"score" is a *scene.Label`, `no member "scroe"`, `"onPlay" is not bound`, `cannot serve as the Slider "volume"`} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q in it", err, want)
		}
	}
}

func TestDescribeNamesWhatWouldBeIgnored(t *testing.T) {
	lib := asset.New(fstest.MapFS{"a.csd": animated(`<Timeline ActionTag="1" Property="Wobble"><IntFrame/></Timeline>`,
		node("Sprite3D", "ship", small, ""), sprite("icon", small, "gone.png", `Glow="2" Shine="False" CallBackType="Click" CallBackName="onIcon"`))})
	got := asset.Must(studio.Describe(lib, "a.csd"))
	want := []string{`class "Sprite3D", which becomes a plain node`, `keys for "Wobble"`, `property "Glow" of Sprite`}
	if !slices.Equal(got.Ignored, want) || got.Nodes != 3 || !slices.Equal(got.Missing, []string{"gone.png"}) ||
		!slices.Equal(got.Callbacks, []string{"onIcon"}) || !slices.Equal(got.Members, []string{"Scene", "icon", "ship"}) {
		t.Errorf("got %+v", got)
	}
}

func TestABezierKeyUsesOnlyItsHeights(t *testing.T) {
	s := newScreen(t, fstest.MapFS{"a.csd": animated(`<Timeline ActionTag="1" Property="Position">
		<PointFrame FrameIndex="0"><EasingData Type="-1"><Points><PointF/><PointF X="0.9" Y="1"/><PointF X="0.9" Y="1"/><PointF X="1" Y="1"/></Points></EasingData></PointFrame>
		<PointFrame FrameIndex="60" X="80"/></Timeline>`, sprite("icon", small, "red.png", `ActionTag="1"`))})
	timeline.Of(s.show("a.csd")).Play(studio.All)
	s.Step(30)
	s.expectBox("icon", geom.R(70, 0, 20, 20)) // half way, 3/8 + 3/8 + 1/8
}

// FuzzLoad makes the nodes of whatever the readers accept, and resizes and plays them.
func FuzzLoad(f *testing.F) {
	f.Add([]byte(menu))
	f.Add([]byte(oldLayout))
	for _, class := range []string{"Button", "CheckBox", "ImageView", "Text", "TextAtlas", "TextField", "LoadingBar", "Slider", "Panel", "ScrollView", "ListView", "PageView", "ProjectNode"} {
		inner := node(class, "b", small, `ActionTag="1" Scale9Enable="True" Scale9Width="3" HorizontalEdge="BothEdge" StretchWidthEnable="True" ItemMargin="-1"`,
			file("FileData", "red.png"), children(node("Text", "c", small, `PercentWidthEnable="True"`, `<Scale ScaleX="0"/>`)))
		f.Add(animated(`<Timeline ActionTag="1" Property="Scale"><ScaleFrame FrameIndex="-1" X="2"/></Timeline>`, inner).Data)
	}
	published, _ := filepath.Glob(filepath.Join(testenv.Root(f), "..", "shared", "scenes", "studio", "*", "*.csb")) // the pattern is valid
	for _, name := range published {
		f.Add(asset.Must(os.ReadFile(name)))
	}
	picture := square(20, red)
	f.Fuzz(func(_ *testing.T, data []byte) {
		lib := asset.New(fstest.MapFS{"a": {Data: data}, "red.png": picture})
		defer lib.Close()
		root, err := studio.Load(lib, "a", bind.OnMissing(func(error) {}))
		if err != nil {
			return
		}
		root.AsNode().SetContentSize(geom.Size{W: 3, H: 1000})
		player := timeline.Of(root)
		for _, clip := range player.Data().Clips() {
			player.Play(clip)
			player.Advance(0.3)
		}
	})
}

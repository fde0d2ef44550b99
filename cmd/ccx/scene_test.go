package main

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/studio"
	"github.com/ccx-go/engine/cmd/ccx/internal/roots"
	"github.com/ccx-go/engine/internal/tests/testenv"
)

// csd is a scene of 400 x 320 whose node 1 moves from x = 0 to 60 in "go", and on to 100 in "on".
func csd(children ...string) string {
	return `<GameFile><PropertyGroup Version="3.10.0.0"/><Content ctype="GameProjectContent"><Content>
	<Animation Duration="120" Speed="1"><Timeline ActionTag="1" Property="Position">
		<PointFrame FrameIndex="0" X="0" Y="0"/><PointFrame FrameIndex="60" X="60" Y="0"/><PointFrame FrameIndex="120" X="100" Y="0"/>
	</Timeline></Animation>
	<AnimationList><AnimationInfo Name="go" StartIndex="0" EndIndex="60"/><AnimationInfo Name="on" StartIndex="60" EndIndex="120"/></AnimationList>
	<ObjectData Name="Scene" ctype="GameNodeObjectData"><Size X="400" Y="320"/><Children>` + strings.Join(children, "") +
		`</Children></ObjectData></Content></Content></GameFile>`
}

func csdNode(class, attributes, file string) string {
	return fmt.Sprintf(`<AbstractNodeData ctype="%sObjectData" %s><Size X="10" Y="10"/><FileData Type="Normal" Path=%q/></AbstractNodeData>`,
		class, attributes, file)
}

func TestInfoFindsTheRootAndTheMissingFilesOfEveryRecordedScene(t *testing.T) {
	scenes := 0
	for _, file := range roots.Walk(testenv.Shared(t, "scenes"), func(_ string, err error) { t.Error(err) }).Files {
		if !strings.HasSuffix(file.Path, ".expected.json") {
			continue
		}
		var want struct {
			Files             map[string]string
			Resources, Absent []string
		}
		if data, err := os.ReadFile(file.Path); err != nil || json.Unmarshal(data, &want) != nil {
			t.Fatal(file.Path, err)
		}
		dir, flags := filepath.Dir(file.Path), new(access)
		if strings.HasPrefix(want.Resources[0], "..") { // its art is kept apart
			flags.roots = []string{filepath.Join(dir, want.Resources[0])}
		}
		for _, name := range want.Files {
			scenes++
			f, err := openAnywhere(filepath.Join(dir, name), flags)
			if err != nil || f.kind != kindScene {
				t.Fatalf("%s: %v", name, err)
			}
			for _, missing := range f.summary.Missing {
				if !slices.Contains(want.Absent, missing) && !strings.HasSuffix(missing, ".ttf") { // fonts were left out
					t.Errorf("%s lacks %s under %q", f.shown, missing, f.setup.Code())
				}
			}
			if len(f.missing) != len(f.summary.Missing) {
				t.Errorf("%s: errors %v for %q", f.shown, f.missing, f.summary.Missing)
			}
		}
	}
	if scenes < 46 {
		t.Errorf("only %d scenes", scenes)
	}
}

func TestInfoTellsAScenesKindWithoutItsName(t *testing.T) {
	for name, want := range map[string]string{
		"ccb/cocos-dragon/Coin.ccbi": "CocosBuilder", "studio/timelines/ani2.csb": "Studio csb", "studio/timelines/DemoPlayer.csd": "Studio csd",
		"studio/level-selection/Layer.json": "Studio JSON", "studio1/all-widgets/CCS1_5_1.ExportJson": "1.x",
		"other-csb/protobuf/Login.csb": "Protocol Buffers", "other-csb/studio1/NewProject_2_1.csb": "binary form of Cocos Studio 1.x",
		"../legacy/charmap/tuffy_bold_italic-charmap.plist": "character map",
	} {
		data, err := os.ReadFile(testenv.Shared(t, "scenes", name))
		if err != nil {
			t.Fatal(err)
		}
		out := invoke(t, "info", filepath.Join(folderOf(t, map[string]string{"file": string(data)}), "file"))
		if !strings.Contains(out.stdout+out.stderr, want) || (out.status == 1) != strings.HasPrefix(name, "other") {
			t.Errorf("%s: %+v", name, out)
		}
	}
}

func TestAGameLoadsAProjectsScenesByFollowingChecksAdvice(t *testing.T) {
	inSheet := `<AbstractNodeData ctype="SpriteObjectData"><FileData Type="PlistSubImage" Path="a" Plist="ui.plist"/></AbstractNodeData>`
	t.Chdir(folderOf(t, map[string]string{
		"Classes/a.cpp":               "",
		"Resources/res/ui/Main.csd":   csd(csdNode("ProjectNode", "", "ui/Part.csd"), inSheet),
		"Resources/res/ui/Part.csd":   csd(csdNode("Sprite", "", "hero.png")),
		"Resources/res/ui.plist":      sheetOf("ui.png", 8),
		"Resources/packed/ui.png":     square(8),
		"Resources/images/hero.png":   square(8),
		"Resources/data/Objects.json": `{"ObjectData": [1]}`,
	}))
	out := invoke(t, "check", ".")
	if out.status != 0 || strings.Count(out.stderr, "to load ") != 1 || !strings.Contains(filepath.ToSlash(out.stderr), "Resources/images for hero.png") {
		t.Fatalf("%+v", out)
	}
	if _, err := studio.Load(follow(t, out.stderr), "ui/Main.csd", bind.OnMissing(func(err error) { t.Error(err) })); err != nil {
		t.Error(err)
	}
}

func TestCheckNamesWhatASceneLacksAndWhatIsIgnored(t *testing.T) {
	t.Chdir(folderOf(t, map[string]string{
		"Main.csd": csd(csdNode("Sprite", "", "one.png"), csdNode("Sprite", "", "two.png"), csdNode("Sprite3D", `Name="ship"`, "")),
		"Loop.csd": csd(csdNode("ProjectNode", "", "Loop.csd")),
		"Cut.csb":  "\x01",
		"Menu.ccb": `<plist><dict><key>nodeGraph</key><dict/></dict></plist>`,
	}))
	out := invoke(t, "check", ".")
	for _, want := range []string{"Main.csd: one.png", "Main.csd: two.png", "includes itself", "Cut.csb: ", "Menu.ccb: a CocosBuilder document"} {
		if !strings.Contains(out.stdout, want) {
			t.Errorf("want %q in %q", want, out.stdout)
		}
	}
	if out.status != 1 || !strings.Contains(out.stderr, "Main.csd: note: ") || !strings.Contains(out.stderr, "Sprite3D") {
		t.Errorf("%+v", out)
	}
}

func TestRenderShowsASceneAtATimeAndInAWindow(t *testing.T) {
	path := filepath.Join(folderOf(t, map[string]string{
		"game/ui/Main.csd": csd(csdNode("Sprite", `ActionTag="1"`, "art/dot.png"),
			csdNode("Sprite", `HorizontalEdge="RightEdge" RightMargin="5"`, "art/mark.png")),
		"game/art/dot.png": pngOf(10, 10, red), "game/art/mark.png": pngOf(10, 10, blue),
	}), "game", "ui", "Main.csd")
	for flags, x := range map[string]int{"-time 0.5": 30, "-animation on": 60, "-animation on -time 0.5": 80} {
		img := rendered(t, path, strings.Fields(flags)...)
		if img.Rect.Max != image.Pt(400, 320) || img.RGBAAt(x, 315) != red || img.RGBAAt(x+9, 315) != red || pixelsOf(img, red) != 100 {
			t.Errorf("%s: no dot at %d in %v", flags, x, img.Rect)
		}
	}
	if img := rendered(t, path, "-window", "600x100"); img.Rect.Max != image.Pt(600, 100) || img.RGBAAt(590, 95) != blue {
		t.Errorf("no mark at the right edge of %v", img.Rect)
	}
	if out := invoke(t, "render", "-o", filepath.Join(t.TempDir(), "a.png"), "-animation", "run", path); !strings.Contains(out.stderr, `"go" "on"`) {
		t.Errorf("%+v", out)
	}
}

func TestViewCyclesAScenesAnimationsAndFollowsItsSubFiles(t *testing.T) {
	dir := folderOf(t, map[string]string{
		"Main.csd": csd(csdNode("ProjectNode", `ActionTag="1"`, "Part.csd")), "Part.csd": csd(csdNode("Sprite", "", "red.png")),
		"red.png": pngOf(10, 10, red), "blue.png": pngOf(10, 10, blue),
	})
	g, v := startViewer(t, filepath.Join(dir, "Main.csd"))
	clip := func() string { return v.picture.node.(*window).player.Clip() }
	for _, want := range []string{studio.All, "go", "on"} {
		if clip() != want {
			t.Errorf("it plays %q, want %q", clip(), want)
		}
		g.Press(ebiten.KeyA)
	}
	g.Press(ebiten.KeyA)
	if err := os.WriteFile(filepath.Join(dir, "Part.csd"), []byte(csd(csdNode("Sprite", "", "blue.png"))), 0o666); err != nil {
		t.Fatal(err)
	}
	for start := time.Now(); pixelsOf(g.Frame(), blue) == 0; g.Step(1) {
		if time.Sleep(20 * time.Millisecond); time.Since(start) > 20*time.Second {
			t.Fatal("the sub-file's new image never shows")
		}
	}
	g.Press(ebiten.KeySpace)
	before := v.picture.node.(*window).player.Time()
	if g.Step(10); clip() != "go" || pixelsOf(g.Frame(), red) != 0 || v.picture.node.(*window).player.Time() != before {
		t.Errorf("after a reload and a pause, %q is at %g", clip(), v.picture.node.(*window).player.Time())
	}
}

package main

import (
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/internal/tests/testenv"
)

func sheetOf(image string, side int) string {
	return fmt.Sprintf(`<plist><dict><key>frames</key><dict><key>a</key><dict><key>frame</key><string>{{0,0},{%d,%[1]d}}</string>
		<key>sourceSize</key><string>{%[1]d,%[1]d}</string></dict></dict>
		<key>metadata</key><dict><key>format</key><integer>2</integer><key>textureFileName</key><string>%s</string></dict></dict></plist>`, side, image)
}

func animationOf(sheet string) string {
	return `<plist><dict><key>animations</key><dict><key>run</key><dict><key>delay</key><real>1</real>
		<key>frames</key><array><string>a</string></array></dict></dict>
		<key>properties</key><dict><key>spritesheets</key><array><string>` + sheet + `</string></array></dict></dict></plist>`
}

func square(side int) string { return pngOf(side, side, color.White) }

// follow does what the first advice in check's output says, as a user would.
func follow(t *testing.T, stderr string) *asset.Library {
	t.Helper()
	_, advice, _ := strings.Cut(stderr, "to load ")
	advice, _, _ = strings.Cut(advice, "to load ")
	var lib *asset.Library
	for line := range strings.Lines(advice) {
		var texts []string
		for _, match := range regexp.MustCompile(`"([^"]*)"`).FindAllStringSubmatch(line, -1) {
			texts = append(texts, match[1])
		}
		switch {
		case strings.Contains(line, "app.Assets = os.DirFS("):
			lib = asset.New(os.DirFS(texts[0]))
		case strings.Contains(line, ".SetSearchPaths("):
			lib.SetSearchPaths(texts...)
		case strings.Contains(line, ".LoadAliases("):
			if err := lib.LoadAliases(texts[0]); err != nil {
				t.Fatal(err)
			}
		case strings.Contains(line, ".SetVariants("):
			var variants []asset.Variant
			for _, m := range regexp.MustCompile(`(?:Folder: "(.*?)"|Suffix: "(.*?)"), Scale: ([\d.]+)`).FindAllStringSubmatch(line, -1) {
				scale, _ := strconv.ParseFloat(m[3], 64)
				variants = append(variants, asset.Variant{Folder: m[1], Suffix: m[2], Scale: scale})
			}
			lib.SetVariants(variants...)
		}
	}
	if lib == nil {
		t.Fatalf("no advice in %q", stderr)
	}
	t.Cleanup(lib.Close)
	return lib
}

func TestAGameLoadsItsSheetsByFollowingChecksAdvice(t *testing.T) {
	const lookup = `<plist><dict><key>filenames</key><dict><key>old.png</key><string>packed/new.png</string></dict></dict></plist>`
	for name, c := range map[string]struct {
		files             map[string]string
		dir, root, load   string
		scale, imageWidth int
	}{
		"C++ project": {
			map[string]string{"Classes/a.cpp": "", "proj.ios/Info.plist": "<plist", "cocos2d/x.png": "", "logo.gif": "GIF89a",
				"Resources/ui.plist": sheetOf("ui.png", 8), "Resources/ui.png": square(8)},
			".", "Resources", "ui.plist", 1, 8},
		"project one level down": {
			map[string]string{"Game/src/a.js": "", "Game/res/plist/ui.plist": sheetOf("ui.png", 8), "Game/res/png/ui.png": square(8)},
			".", "Game/res", "plist/ui.plist", 1, 8},
		"stale name in another folder": {
			map[string]string{"data/ui.plist": sheetOf("Untitled.png", 8), "images/ui.png": square(8)},
			".", ".", "data/ui.plist", 1, 8},
		"converted image": {
			map[string]string{"ui.plist": sheetOf("atlas.pvr.ccz", 8), "atlas.png": square(8)},
			".", ".", "ui.plist", 1, 8},
		"a namesake that does not fit": {
			map[string]string{"a/ui.plist": sheetOf("ui.png", 8), "a/b/ui.png": square(4), "c/ui.png": square(9)},
			".", ".", "a/ui.plist", 1, 9},
		"resolution folders": {
			map[string]string{"plist/sd/ui.plist": sheetOf("ui.png", 8), "plist/hd/ui.plist": sheetOf("ui.png", 16),
				"png/sd/ui.png": square(8), "png/hd/ui.png": square(16)},
			".", ".", "plist/ui.plist", 2, 16},
		"resolution folders and suffixes": {
			map[string]string{"resources-iphone/a.png": square(1), "ui-hd.plist": sheetOf("ui.png", 16), "png/ui-hd.png": square(16)},
			".", ".", "ui.plist", 2, 16},
		"published with a lookup": {
			map[string]string{"Game.ccbproj": "", "Published-iOS/fileLookup.plist": lookup,
				"Published-iOS/ui.plist": sheetOf("old.png", 8), "Published-iOS/packed/new.png": square(8)},
			".", "Published-iOS", "ui.plist", 1, 8},
		"names from above the root": {
			map[string]string{"main.js": "", "res/run/run.plist": animationOf("res/ui.plist"), "res/ui.plist": sheetOf("ui.png", 8), "res/png/ui.png": square(8)},
			".", ".", "res/ui.plist", 1, 8},
		"names from above the folder": {
			map[string]string{"res/run/run.plist": animationOf("res/ui.plist"), "res/ui.plist": sheetOf("ui.png", 8), "res/ui.png": square(8)},
			"res", ".", "res/ui.plist", 1, 8},
		"names from below the root": {
			map[string]string{"art/run/run.plist": animationOf("sheets/ui.plist"), "art/sheets/ui.plist": sheetOf("ui.png", 8), "png/ui.png": square(8)},
			".", ".", "sheets/ui.plist", 1, 8},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(folderOf(t, c.files))
			out := invoke(t, "check", c.dir)
			if out.status != 0 || strings.Count(out.stderr, "to load ") != 1 || !strings.Contains(out.stderr, fmt.Sprintf("os.DirFS(%q)", c.root)) {
				t.Fatalf("%+v", out)
			}
			lib := follow(t, out.stderr)
			lib.SetContentScale(float64(c.scale))
			if sheet, err := lib.Sheet(c.load); err != nil || sheet.Texture().Size().X != c.imageWidth {
				t.Errorf("%v after %s", err, out.stderr)
			}
			for file := range c.files {
				if strings.HasSuffix(file, "run.plist") {
					if _, err := lib.AnimationSet(file); err != nil {
						t.Errorf("%v after %s", err, out.stderr)
					}
				}
			}
		})
	}
}

func TestCheckGivesTwoSetupsWhereOneNameMeansTwoFiles(t *testing.T) {
	t.Chdir(folderOf(t, map[string]string{
		"a/plist/ui.plist": sheetOf("ui.png", 8), "a/png/ui.png": square(8),
		"b/plist/ui.plist": sheetOf("ui.png", 8), "b/png/ui.png": square(8),
	}))
	out := invoke(t, "check", ".")
	if out.status != 0 || !strings.Contains(out.stderr, `SetSearchPaths("a/png")`) || !strings.Contains(out.stderr, `SetSearchPaths("b/png")`) {
		t.Errorf("%+v", out)
	}
}

func TestASearchPathIsNotAdvisedWhereItWouldHideAnotherSheetsImage(t *testing.T) {
	t.Chdir(folderOf(t, map[string]string{
		"a/ui.plist": sheetOf("ui.png", 8), "ui.png": square(8),
		"b/map.plist": sheetOf("map.png", 8), "png/map.png": square(8), "png/ui.png": square(4),
	}))
	out := invoke(t, "check", ".")
	if _, err := follow(t, out.stderr).Sheet("a/ui.plist"); err != nil || strings.Count(out.stderr, "to load ") != 2 {
		t.Errorf("%v after %+v", err, out)
	}
}

func TestCheckDoesNotBorrowFromAnotherPlatformOrFromOutside(t *testing.T) {
	t.Chdir(folderOf(t, map[string]string{
		"game/Published-iOS/ui.plist": sheetOf("ui.png", 8), "game/Published-Android/ui.png": square(8), "ui.png": square(8),
	}))
	if out := invoke(t, "check", "game"); out.status != 1 || !strings.Contains(out.stdout, "its image ui.png") {
		t.Errorf("%+v", out)
	}
}

func TestCheckSaysWhatItSkipsAndGuessesNothingGivenARoot(t *testing.T) {
	t.Chdir(folderOf(t, map[string]string{
		"Classes/a.cpp": "", "art/cut.png": "", "Resources/ui.plist": sheetOf("ui.png", 8), "Resources/png/ui.png": square(8),
	}))
	if out := invoke(t, "check", "."); out.status != 0 || !strings.Contains(out.stderr, "not checked: Classes, art") {
		t.Errorf("%+v", out)
	}
	if out := invoke(t, "check", "-root", "Resources", "."); out.status != 1 || !strings.Contains(out.stdout, "its image") {
		t.Errorf("%+v", out)
	}
	if out := invoke(t, "check", "-root", "Resources", "-root", "Resources/png", "."); out.status != 0 {
		t.Errorf("%+v", out)
	}
}

func TestTheToolTakesAProtectionKeyAndNeverShowsIt(t *testing.T) {
	const key = "aaaaaaaabbbbbbbbccccccccdddddddd"
	dir := testenv.Shared(t, "legacy", "encrypted")
	for _, command := range [][]string{{"check", dir}, {"info", filepath.Join(dir, "encryptedAtlas.pvr.ccz")}} {
		for flag, want := range map[string]string{"--": "with -key", "-key=" + key[1:]: "32 hexadecimal", "-key=e" + key[1:]: "key is wrong", "-key=" + key: ""} {
			out := invoke(t, command[0], flag, command[1])
			if all := out.stdout + out.stderr; (out.status == 0) != (want == "") || !strings.Contains(all, want) || strings.Contains(all, "bbbb") {
				t.Errorf("%s %s: %+v", command[0], flag, out)
			}
		}
	}
	if img := rendered(t, filepath.Join(dir, "encryptedAtlas.pvr.ccz"), "-key", key); img.Rect.Dy() < 297 && img.Rect.Dx() < 297 {
		t.Errorf("the picture is %v", img.Rect)
	}
}

func csdShowing(image string) string {
	return `<GameFile><Content><Content><ObjectData ctype="GameNodeObjectData"><Children><AbstractNodeData ctype="SpriteObjectData">
		<FileData Path="` + image + `"/></AbstractNodeData></Children></ObjectData></Content></Content></GameFile>`
}

func TestCheckAdvisesNoSearchPathThatHidesAScene(t *testing.T) {
	t.Chdir(folderOf(t, map[string]string{"Main.csd": csdShowing("a.png"), "old/Main.csd": csdShowing(""), "old/a.png": square(8)}))
	if out := invoke(t, "check", "."); out.status != 1 || !strings.Contains(out.stdout, "a.png") || strings.Contains(out.stderr, "SetSearchPaths") {
		t.Errorf("its own search path: %+v", out)
	}
	t.Chdir(folderOf(t, map[string]string{
		"Main.csd": csdShowing(""), "Shop.csd": csdShowing("a.png"), "old/Main.csd": csdShowing(""), "old/a.png": square(8),
	}))
	out := invoke(t, "check", ".")
	if path, _ := follow(t, out.stderr).Path("Main.csd"); path != "Main.csd" || strings.Count(out.stderr, "to load ") != 2 {
		t.Errorf("another scene's search path: Main.csd is %s after %+v", path, out)
	}
}

package asset_test

import (
	"testing"
	"testing/fstest"

	"github.com/ccx-go/engine/ccx/asset"
)

func TestASheetFindsItsImageByAliasesAndSearchPaths(t *testing.T) {
	files := fstest.MapFS{
		"data/sheets/s.json": strip("s.png", 8, "a"), "data/sheets/s-hd.json": strip("s.png", 16, "a"),
		"art/s.png": picture(8, 8), "art/s-hd.png": picture(16, 16), "patch/sheets/s.png": picture(8, 8), "patch/sheets/s-hd.png": picture(16, 16),
	}
	for name, c := range map[string]struct {
		path, alias, want string
	}{
		"a search path":               {path: "art", want: "art/s"},
		"its folder in a search path": {path: "patch", want: "patch/sheets/s"},
		"an alias of its name":        {path: "none", alias: "s.png", want: "art/s"},
		"an alias of its path":        {path: "patch", alias: "sheets/s.png", want: "art/s"},
	} {
		for scale, suffix := range map[float64]string{1: ".png", 2: "-hd.png"} {
			lib := asset.New(files)
			lib.SetContentScale(scale)
			lib.SetSearchPaths("data", c.path)
			lib.SetAliases(map[string]string{c.alias: "art/s.png"})
			if sheet, err := lib.Sheet("sheets/s.json"); err != nil || sheet.Texture().Name() != c.want+suffix || sheet.Texture().Scale() != scale {
				t.Errorf("%s at scale %v: %+v, %v", name, scale, sheet, err)
			}
		}
	}
	_, err := asset.New(files).Sheet("data/sheets/s.json")
	wantError(t, err, "its image data/sheets/s.png: file does not exist; if it is elsewhere, load the sheet with SheetWithImage")
}

func skins() fstest.MapFS {
	return fstest.MapFS{
		"s.json": strip("gone.png", 8, "a"), "s-hd.json": strip("gone.png", 16, "a"), "n.plist": animationFile("n", "a", "s.json"),
		"art/red.png": picture(8, 8), "art/red-hd.png": picture(16, 16), "art/blue.png": picture(8, 8),
	}
}

func TestASheetTakesAGivenImageInAVariantThatBothHave(t *testing.T) {
	lib := asset.New(skins())
	lib.SetContentScale(2)
	for image, want := range map[string]string{"art/red.png": "art/red-hd.png", "art/blue.png": "art/blue.png"} {
		frame := asset.Must(asset.Must(lib.SheetWithImage("s.json", image)).Frame("a"))
		if frame.Texture().Name() != want || frame.Size().W != 8 {
			t.Errorf("%s of %v; want %s", frame.Texture().Name(), frame.Size(), want)
		}
	}
	_, err := lib.SheetWithImage("s.json", "green.png")
	wantError(t, err, "s-hd.json: its image green.png: file does not exist")
}

func TestAGivenImageOutlastsPreloadingReloadingAndPurging(t *testing.T) {
	files := skins()
	lib := asset.New(files)
	lib.Preload(asset.PreloadHandler{}, asset.SheetWithImage("s.json", "art/red.png"), asset.AnimationSets("n.plist"))
	frame := asset.Must(lib.Frame("a"))
	asset.Must(lib.SheetWithImage("S.json", "Art/Red.png"))
	wantCached(t, lib, "art/red.png s.json n.plist")

	files["s.json"], files["art/red.png"] = strip("gone.png", 12, "a"), picture(12, 12)
	if err := lib.Reload("s.json", "art/red.png"); err != nil || frame.Size().W != 12 {
		t.Errorf("%v after reloading: %v", frame.Size(), err)
	}
	lib.PurgeUnused()
	wantCached(t, lib, "")
	step := asset.Must(asset.Must(lib.AnimationSet("n.plist")).Animation("n")).Frames[0]
	if step.Frame != asset.Must(lib.Frame("a")) || step.Frame.Texture().Name() != "art/red.png" {
		t.Errorf("after purging, the frame is of %s", step.Frame.Texture().Name())
	}
}

func TestASheetWithNoFramesLoadsWithOrWithoutItsImage(t *testing.T) {
	files := fstest.MapFS{
		"a.json": strip("a.png", 1), "a.png": picture(2, 2), "b.json": text(`{"frames": []}`),
		"c.plist": text("<plist><dict><key>frames</key><dict/></dict></plist>"),
	}
	lib := asset.New(files)
	for name, hasImage := range map[string]bool{"a.json": true, "b.json": false, "c.plist": false} {
		if sheet := asset.Must(lib.Sheet(name)); len(sheet.Frames("")) != 0 || (sheet.Texture() != nil) != hasImage {
			t.Errorf("%s: %+v", name, sheet)
		}
	}
	files["b.json"] = strip("a.png", 1, "new")
	if err := lib.Reload("b.json"); err != nil {
		t.Fatal(err)
	}
	asset.Must(lib.Frame("new"))
}

func TestAnExportThatCouldBeEitherOfTwoTagsSaysSo(t *testing.T) {
	sheet := asset.Must(asset.New(fstest.MapFS{"s.png": picture(1, 1), "s.json": text(`{"frames": [{"frame": {"w": 1, "h": 1}}],
		"meta": {"frameTags": [{"name": "sit", "from": 0, "to": 0}, {"name": "lie", "from": 1, "to": 1}]}}`)}).Sheet("s.json"))
	_, err := sheet.Animation("lie")
	wantError(t, err, `s.json: no animation "lie": the frames could be those of any of the tags ["sit" "lie"]; export with {tag} in the frames' names`)
}

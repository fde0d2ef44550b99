package asset_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/geom"
)

func TestSearchPathsComeInOrderBeforeTheRoot(t *testing.T) {
	lib := asset.New(fstest.MapFS{"a": {}, "b": {}, "c": {}, "one/a": {}, "two/a": {}, "two/b": {}, "two/Sub/D.txt": {}, "x.mp3": {}})
	lib.SetSearchPaths("one", "two/")
	lib.SetAliases(map[string]string{"x.wav": "x.mp3"})
	for name, want := range map[string]string{"a": "one/a", "b": "two/b", "./c": "c", `sub\d.TXT`: "two/Sub/D.txt", "x.wav": "x.mp3"} {
		if got, err := lib.Path(name); got != want {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, want)
		}
	}
	for name, want := range map[string]string{"z": "z: file does not exist in one, two/", "../../a": "outside the asset root", "/a": "outside the asset root", "": "empty"} {
		_, err := lib.Path(name)
		wantError(t, err, want)
	}
}

func TestWithoutFilesTheErrorNamesTheMend(t *testing.T) {
	_, err := asset.New(nil).Texture("a.png")
	if wantError(t, err, "App.Assets"); !errors.Is(err, fs.ErrNotExist) {
		t.Error("not an fs.ErrNotExist")
	}
}

func TestEveryVariantHasTheSameSizeInDesignUnits(t *testing.T) {
	lib := asset.New(fstest.MapFS{"a.png": picture(10, 10), "a-hd.png": picture(20, 20), "a@3x.png": picture(30, 30), "b@2x.pvr.ccz": picture(20, 20)})
	for scale, want := range map[float64]string{0.5: "a.png", 1: "a.png", 1.5: "a-hd.png", 2: "a-hd.png", 3: "a@3x.png", 8: "a@3x.png"} {
		lib.SetContentScale(scale)
		for name, want := range map[string]string{"a.png": want, "b.pvr.ccz": "b@2x.pvr.ccz"} {
			if f := asset.Must(lib.Frame(name)); f.Texture().Name() != want || f.Size() != (geom.Size{W: 10, H: 10}) {
				t.Errorf("scale %v: %s of %v; want %s", scale, f.Texture().Name(), f.Size(), want)
			}
		}
	}
}

func TestVariantFoldersAreFoundBesideTheFileOrAtTheTop(t *testing.T) {
	lib := asset.New(fstest.MapFS{"art/hd/a": {}, "hd/art/b": {}, "art/a": {}, "art/c": {}})
	lib.SetVariants(asset.Variant{Folder: "hd", Scale: 2})
	lib.SetContentScale(2)
	for name, want := range map[string]string{"art/a": "art/hd/a", "art/b": "hd/art/b", "art/c": "art/c"} {
		if got, err := lib.Path(name); got != want {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, want)
		}
	}
}

func TestASheetUsesTheImageOfItsOwnVariant(t *testing.T) {
	lib := asset.New(fstest.MapFS{
		"s.json": strip("s.png", 8, "a"), "s.png": picture(8, 8),
		"s-hd.json": strip("s.png", 16, "a"), "s-hd.png": picture(16, 16),
	})
	for i, want := range []string{"s.png", "s-hd.png", "s.png"} {
		lib.SetContentScale(float64(i%2 + 1))
		asset.Must(lib.Sheet("s.json"))
		if f := asset.Must(lib.Frame("a")); f.Texture().Name() != want || f.Size().W != 8 {
			t.Errorf("%s of %v; want %s", f.Texture().Name(), f.Size(), want)
		}
	}
}

func TestLayersAndZipsActAsOneFileSystem(t *testing.T) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	if err := errors.Join(w.AddFS(fstest.MapFS{"d/a": text("patch"), "d/New": text("new")}), w.Close()); err != nil {
		t.Fatal(err)
	}
	base := fstest.MapFS{"d/a": text("base"), "d/b": text("kept"), "patch.zip": {Data: archive.Bytes()}}
	patch := asset.Must(asset.Zip(base, "patch.zip"))
	if err := fstest.TestFS(asset.Layers(patch, nil, base), "d/a", "d/b", "d/New"); err != nil {
		t.Error(err)
	}
	lib := asset.New(base)
	asset.Must(lib.ReadFile("d/a"))
	lib.Mount(patch)
	for name, want := range map[string]string{"d/a": "patch", "D/b": "kept", "d/new": "new"} {
		if got, err := lib.ReadFile(name); string(got) != want {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
	_, err := asset.Zip(base, "d/a")
	wantError(t, err, "d/a: zip: not a valid zip file")
}

func TestDataDecodesByContent(t *testing.T) {
	lib := asset.New(fstest.MapFS{
		"plist": text("<plist><dict><key>lives</key><integer>3</integer></dict></plist>"),
		"json":  text("\xef\xbb\xbf{\"lives\": 3}"), "xml": text("<level><lives>3</lives></level>"),
		"bad":    text("{\n\"lives\": }"),
		"config": text("<plist><dict><key>metadata</key><dict/><key>data</key><dict><key>fps</key><integer>30</integer><key>stats</key><true/></dict></dict></plist>"),
	})
	for _, name := range []string{"plist", "json", "xml"} {
		var level struct {
			Lives int `plist:"lives" json:"lives" xml:"lives"`
		}
		if err := lib.Decode(name, &level); err != nil || level.Lives != 3 {
			t.Errorf("%s: %v, %v", name, level, err)
		}
	}
	wantError(t, lib.Decode("bad", new(any)), "bad: line 2: ")

	if err := errors.Join(lib.LoadConfig("config"), lib.LoadConfig("json")); err != nil {
		t.Fatal(err)
	}
	if c := lib.Config(); c.Float("fps", 60) != 30 || c.Float("lives", 0) != 3 || !c.Bool("stats", false) || c.String("name", "none") != "none" {
		t.Errorf("settings: %+v", c)
	}
}

func TestVariantWithNoMarkGivesTheScaleOfPlainFiles(t *testing.T) {
	lib := asset.New(fstest.MapFS{"a.png": picture(20, 20)})
	lib.SetVariants(asset.Variant{Scale: 2})
	for _, scale := range []float64{1, 2, 3} {
		lib.SetContentScale(scale)
		if size := asset.Must(lib.Frame("a.png")).Size(); size != (geom.Size{W: 10, H: 10}) {
			t.Errorf("at content scale %v the frame is %v", scale, size)
		}
	}
}

func TestSearchSettingsReadBack(t *testing.T) {
	lib := asset.New(nil)
	if usual := lib.Variants(); !slices.Contains(usual, asset.Variant{Suffix: "@2x", Scale: 2}) {
		t.Errorf("the usual variants are %v", usual)
	}
	lib.SetSearchPaths("art", "maps")
	lib.SetVariants(asset.Variant{Folder: "hd", Scale: 2})
	lib.SetAliases(map[string]string{"a.png": "b.png"})
	if got, want := fmt.Sprint(lib.SearchPaths(), lib.Variants(), lib.Aliases()), "[art maps] [{ hd 2}] map[a.png:b.png]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLoadAliasesReadsCocosBuildersLookup(t *testing.T) {
	lib := asset.New(fstest.MapFS{
		"fileLookup.plist": text(`<plist><dict><key>filenames</key><dict><key>a.wav</key><string>a.mp3</string></dict></dict></plist>`),
		"other.plist":      text(`<plist><dict/></plist>`), "a.mp3": text(""),
	})
	if err := lib.LoadAliases("fileLookup.plist"); err != nil {
		t.Fatal(err)
	}
	wantError(t, lib.LoadAliases("other.plist"), `other.plist: no dictionary "filenames"`)
	if path, err := lib.Path("a.wav"); path != "a.mp3" {
		t.Errorf("a.wav leads to %q, %v", path, err)
	}
}

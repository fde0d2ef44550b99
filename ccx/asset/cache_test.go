package asset_test

import (
	"fmt"
	"image"
	"testing"
	"testing/fstest"

	"github.com/ccx-go/engine/ccx/asset"
)

func threeFrames() fstest.MapFS {
	return fstest.MapFS{"s.json": strip("s.png", 8, "a", "b", "c"), "s.png": picture(24, 8), "other.png": picture(4, 4)}
}

func TestAFileLoadsOnceUnderAnySpelling(t *testing.T) {
	lib := asset.New(threeFrames())
	texture := asset.Must(lib.Sheet("s.json")).Texture()
	if asset.Must(lib.Texture("./S.PNG")) != texture || texture.Refs() != 1 {
		t.Errorf("a second texture, or %d references", texture.Refs())
	}
	if _, total := lib.Memory(); total != 24*8*4 {
		t.Errorf("%d bytes", total)
	}
	if lib.Close(); texture.Refs() != 0 {
		t.Errorf("%d references after Close", texture.Refs())
	}
}

func TestPurgingKeepsTheUnusedFramesOfASheetInUse(t *testing.T) {
	lib := asset.New(threeFrames())
	sheet := asset.Must(lib.Sheet("s.json"))
	other := asset.Must(lib.Texture("other.png"))
	sheet.Texture().Retain() // as a running sprite does
	lib.PurgeUnused()
	wantCached(t, lib, "s.png s.json")
	if asset.Must(lib.Frame("c")) != asset.Must(sheet.Frame("c")) || other.Refs() != 0 {
		t.Error("the third frame was lost, or the other texture kept")
	}

	sheet.Texture().Release()
	lib.PurgeUnused()
	wantCached(t, lib, "")
	if got := asset.Must(lib.Frame("c")).Spec().Rect; got != image.Rect(16, 0, 24, 8) {
		t.Errorf("after a purge, the third frame is %v", got)
	}
}

func TestTheFirstLoadedSheetOwnsANameUntilItIsPurged(t *testing.T) {
	lib := asset.New(fstest.MapFS{"1.json": strip("", 4, "a"), "1.png": picture(4, 4), "2.json": strip("", 8, "a"), "2.png": picture(8, 8)})
	asset.Must(lib.Sheet("1.json"))
	asset.Must(lib.Sheet("2.json"))
	before := asset.Must(lib.Frame("a")).Size().W
	lib.PurgeUnused()
	asset.Must(lib.Sheet("2.json"))
	if after := asset.Must(lib.Frame("a")).Size().W; before != 4 || after != 8 {
		t.Errorf("widths %v and %v", before, after)
	}
}

func TestAFailedLoadLeavesNothingBehind(t *testing.T) {
	fsys := threeFrames()
	fsys["big.json"], fsys["lost.json"], fsys["away.json"] = strip("s.png", 8, "a", "b", "c", "d"), strip("gone.png", 8, "a"), strip("../x.png", 8, "a")
	fsys["broken.json"], fsys["broken.png"] = strip("", 8, "a"), text("\x89PNG")
	lib := asset.New(fsys)
	for name, want := range map[string]string{
		"big.json":    `big.json: frame "d": its area (24,0)-(32,8) lies outside the 24x8 image s.png`,
		"lost.json":   "lost.json: its image gone.png: file does not exist",
		"away.json":   "away.json: its image ../x.png: leads outside the asset root",
		"broken.json": "broken.json: broken.png: the png data is cut short",
	} {
		_, err := lib.Sheet(name)
		wantError(t, err, want)
	}
	wantCached(t, lib, "")
	_, err := lib.Frame("a")
	wantError(t, err, "no sheet has been loaded")

	fsys["s.png"] = picture(32, 8) // were the old image still held, this would not be read
	asset.Must(lib.Sheet("big.json"))
}

// chains reads files that each name the next.
func chains() asset.Kind[int] {
	return asset.Kind[int]{Name: "chain", Read: func(f *asset.File) (int, error) {
		if len(f.Data()) == 0 {
			return 1, nil
		}
		n, err := chains().LoadFrom(f, string(f.Data()))
		return n + 1, err
	}}
}

func TestIncludesMayNotCircleOrGoTooDeep(t *testing.T) {
	fsys := fstest.MapFS{"a": text("b"), "b": text("a"), "65": text("")}
	for i := 1; i < 65; i++ {
		fsys[fmt.Sprint(i)] = text(fmt.Sprint(i + 1))
	}
	lib := asset.New(fsys)
	_, err := chains().Load(lib, "a")
	wantError(t, err, "a: b: a: the file includes itself")
	_, err = chains().Load(lib, "1")
	wantError(t, err, "over the limit of 64 levels")
	if n, err := chains().Load(lib, "2"); n != 64 {
		t.Errorf("got %d, %v", n, err)
	}
}

func TestFramesComeInCountingOrder(t *testing.T) {
	lib := asset.New(fstest.MapFS{"s.json": strip("", 1, "run10", "idle", "run9", "run", "run02"), "s.png": picture(5, 1)})
	var names []string
	for _, f := range asset.Must(lib.Sheet("s.json")).Frames("run") {
		names = append(names, f.Name())
	}
	if got := fmt.Sprint(names); got != "[run run02 run9 run10]" {
		t.Error(got)
	}
}

func TestGridsHonourMarginSpacingAndScale(t *testing.T) {
	lib := asset.New(fstest.MapFS{"g@2x.png": picture(40, 40)})
	cells := asset.Must(lib.Grid("g.png", asset.Grid{Width: 8, Height: 8, Margin: 1, Spacing: 2}))
	if len(cells) != 4 || cells[1].Spec().Rect != image.Rect(22, 2, 38, 18) || cells[1].Size().W != 8 {
		t.Errorf("%d cells, the second at %v", len(cells), cells[1].Spec().Rect)
	}
	_, err := lib.Grid("g.png", asset.Grid{Width: 21, Height: 8})
	wantError(t, err, "no 21x8 cell fits")
}

func TestReloadChangesAssetsInPlaceOrNotAtAll(t *testing.T) {
	fsys := threeFrames()
	lib := asset.New(fsys)
	sheet := asset.Must(lib.Sheet("s.json"))
	frame, texture, heard := asset.Must(sheet.Frame("b")), sheet.Texture(), 0
	watch := lib.OnReload(sheet, func() { heard++ })

	// An exporter writes the sheet, which does not fit the old image, and then the image.
	fsys["s.json"] = strip("s.png", 16, "a", "b", "new")
	wantError(t, lib.Reload("s.json"), "s.json: frame")
	wantError(t, lib.Reload("other.png"), "s.json: frame")
	if frame.Size().W != 8 || heard != 0 {
		t.Errorf("a broken file gave width %v and %d calls", frame.Size().W, heard)
	}
	fsys["s.png"] = picture(48, 16)
	if err := lib.Reload("s.png"); err != nil {
		t.Fatal(err)
	}
	if frame.Size().W != 16 || texture.Size().X != 48 || heard != 1 || frame != asset.Must(lib.Frame("b")) || asset.Must(lib.Frame("new")).Texture() != texture {
		t.Errorf("frame %v, texture %v, %d calls", frame.Size(), texture.Size(), heard)
	}

	watch.Cancel()
	if err := lib.Reload("s.png"); err != nil || heard != 1 {
		t.Errorf("%d calls, %v", heard, err)
	}
	lib.PurgeUnused()
	wantCached(t, lib, "")
}

func TestShadersCompileOrNameTheLine(t *testing.T) {
	const good = "//kage:unit pixels\npackage main\nfunc Fragment(dst vec4, src vec2, color vec4) vec4 { return color }"
	fsys := fstest.MapFS{"a.kage": text(good), "b.fsh": text("void main() {}")}
	lib := asset.New(fsys)
	shader := asset.Must(lib.Shader("a.kage"))
	fsys["a.kage"] = text(good + "\nnonsense")
	wantError(t, lib.Reload("a.kage"), "a.kage: 4:")
	fsys["a.kage"] = text(good)
	if err := lib.Reload("a.kage"); err != nil || asset.Must(lib.Shader("a.kage")) != shader {
		t.Errorf("another shader, or %v", err)
	}
	_, err := lib.Shader("b.fsh")
	wantError(t, err, "b.fsh: GLSL is not supported")
}

func TestMinusOneLoopsOutlastAnyGame(t *testing.T) {
	lib := asset.New(fstest.MapFS{"a.png": picture(1, 1), "a.plist": text(`<plist><dict><key>animations</key><dict><key>spin</key><dict>
		<key>delay</key><real>0.1</real><key>loops</key><integer>-1</integer><key>frames</key><array><string>a.png</string></array>
		</dict></dict></dict></plist>`)})
	if a := asset.Must(asset.Must(lib.AnimationSet("a.plist")).Animation("spin")); float64(a.Loops)*0.1 < 24*3600 {
		t.Errorf("%d loops", a.Loops)
	}
}

func TestAReadThatPanicsHoldsNothing(t *testing.T) {
	lib := asset.New(fstest.MapFS{"a.png": picture(1, 1), "level": text("")})
	defer func() {
		if recover() == nil {
			t.Error("no panic")
		}
		lib.PurgeUnused()
		wantCached(t, lib, "")
	}()
	asset.Must(asset.Kind[int]{Read: func(f *asset.File) (int, error) {
		asset.Must(f.Texture("a.png"))
		panic("a bug")
	}}.Load(lib, "level"))
}

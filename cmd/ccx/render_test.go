package main

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/internal/tests/testenv"
)

// asTool makes the test binary act as ccx. A process has only one game loop, and the tests use theirs up.
const asTool = "CCX_TEST_AS_TOOL"

func TestMain(m *testing.M) {
	if os.Getenv(asTool) != "" {
		main()
	}
	ccxtest.Main(m)
}

func tool(t *testing.T, args ...string) *exec.Cmd {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), self, args...)
	cmd.Env = append(os.Environ(), asTool+"=1")
	return cmd
}

func pngOf(w, h int, fill color.Color) string {
	img := image.NewRGBA(image.Rect(0, 0, w, h))
	draw.Draw(img, img.Rect, image.NewUniform(fill), image.Point{}, draw.Src)
	var file strings.Builder
	if err := png.Encode(&file, img); err != nil {
		panic(err)
	}
	return file.String()
}

func readPNG(t *testing.T, path string) *image.RGBA {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	img := image.NewRGBA(decoded.Bounds())
	draw.Draw(img, img.Rect, decoded, image.Point{}, draw.Src)
	return img
}

func openWith(t *testing.T, path string, args ...string) (*assetFile, *pictureOptions) {
	t.Helper()
	flags := flag.NewFlagSet("", flag.PanicOnError)
	options := newPictureOptions(flags)
	_ = flags.Parse(args)
	f, err := openAnywhere(path, options.access)
	if err != nil {
		t.Fatal(err)
	}
	return f, options
}

// rendered is "ccx render" in this process.
func rendered(t *testing.T, path string, args ...string) *image.RGBA {
	t.Helper()
	s, err := newShot(openWith(t, path, args...))
	if err != nil {
		t.Fatal(err)
	}
	defer s.director.Close()
	s.draw(func(f func()) { ccxtest.WithGPU(t, f) })
	return s.image
}

// inked returns the box around the pixels that are not transparent, and their number.
func inked(img *image.RGBA) (box image.Rectangle, n int) {
	for i := 3; i < len(img.Pix); i += 4 {
		if x, y := i/4%img.Rect.Dx(), i/4/img.Rect.Dx(); img.Pix[i] != 0 {
			box, n = box.Union(image.Rect(x, y, x+1, y+1)), n+1
		}
	}
	return box, n
}

// differing counts the pixels that are further apart than allowed where want is opaque, and where it is not.
func differing(got, want *image.RGBA, opaque, translucent uint8) (n int) {
	for i := 0; i < len(got.Pix); i += 4 {
		var most uint8
		for k := i; k < i+4; k++ {
			most = max(most, max(got.Pix[k], want.Pix[k])-min(got.Pix[k], want.Pix[k]))
		}
		n += count(want.Pix[i+3] == 255 && most > opaque || want.Pix[i+3] < 255 && most > translucent)
	}
	return n
}

func TestMapsMatchTiledsOwnRendering(t *testing.T) {
	const rounding = 3 // of 255: Tiled blends in whole numbers
	compared := 0
	testenv.EachFact(t, "map", func(t *testing.T, name string, _ []byte, _ struct{}) {
		path := testenv.Shared(t, "corpus", name)
		reference := strings.TrimSuffix(path, filepath.Ext(path)) + ".expected.png"
		if _, err := os.Stat(reference); err != nil {
			return
		}
		compared++
		want, got := readPNG(t, reference), rendered(t, path)
		if got.Rect != want.Rect {
			t.Fatalf("size %v, want %v", got.Rect.Max, want.Rect.Max)
		}
		percent := 100 * float64(differing(got, want, rounding, rounding)) / float64(len(got.Pix)/4)
		if t.Logf("%.3f%% of the pixels differ", percent); percent > 0.5 {
			t.Fail()
		}
	})
	if compared == 0 {
		t.Error("no map has a reference")
	}
}

func TestAFrameIsRenderedExactlyAtItsUntrimmedSize(t *testing.T) {
	type sheet struct {
		PolygonFrames int
		Samples       map[string]struct {
			Rect       [4]int
			Rotated    bool
			Offset     [2]float64
			SourceSize [2]int
		}
	}
	testenv.EachFact(t, "sheet", func(t *testing.T, name string, _ []byte, want sheet) {
		path := testenv.Shared(t, "corpus", name)
		for frame, f := range want.Samples {
			got := rendered(t, path, "-frame", frame)
			if pair(got.Rect.Max) != f.SourceSize {
				t.Errorf("%s is %v, want %v", frame, got.Rect.Max, f.SourceSize)
			}
			imagePath := strings.TrimSuffix(path, filepath.Ext(path)) + ".png"
			if _, err := os.Stat(imagePath); err != nil || want.PolygonFrames > 0 {
				continue
			}
			texture, w, h := readPNG(t, imagePath), f.Rect[2], f.Rect[3]
			if f.Rotated && strings.Contains(name, "grossini-generic") { // see the corpus's README
				w, h = h, w
			}
			left, top := int(float64(f.SourceSize[0]-w)/2+f.Offset[0]+0.5), int(float64(f.SourceSize[1]-h)/2-f.Offset[1]+0.5)
			expected := image.NewRGBA(got.Rect)
			for i := range w * h {
				x, y := i%w, i/w
				from := image.Pt(x, y)
				if f.Rotated {
					from = image.Pt(h-1-y, x)
				}
				expected.SetRGBA(left+x, top+y, texture.RGBAAt(f.Rect[0]+from.X, f.Rect[1]+from.Y))
			}
			// Premultiplying rounds down in image/draw, and to the nearest in a texture.
			if differing(got, expected, 0, 1) > 0 {
				t.Errorf("%s differs from its pixels in the image: %+v", frame, f)
			}
		}
	})
}

func TestEveryCorpusFontEmitterAndAnimationShowsSomething(t *testing.T) {
	for _, kind := range []string{"font", "particle", "animation"} {
		testenv.EachFact(t, kind, func(t *testing.T, name string, _ []byte, _ struct{}) {
			if strings.Contains(name, "damaged") {
				return
			}
			if _, n := inked(rendered(t, testenv.Shared(t, "corpus", name))); n < 20 {
				t.Errorf("only %d pixels", n)
			}
		})
	}
}

const twoFrames = `{"frames": {"wide": {"frame": {"x": 0, "y": 0, "w": 30, "h": 10}}, "tall": {"frame": {"x": 30, "y": 0, "w": 10, "h": 20}}},
	"meta": {"image": "sheet.png"}}`

var red, blue = color.RGBA{255, 0, 0, 255}, color.RGBA{0, 0, 255, 255}

func pixelsOf(img *image.RGBA, c color.RGBA) (n int) {
	for i := 0; i < len(img.Pix); i += 4 {
		n += count([4]uint8(img.Pix[i:]) == [4]uint8{c.R, c.G, c.B, c.A})
	}
	return n
}

func TestAContactSheetHoldsEveryFrameInItsOwnPixels(t *testing.T) {
	dir := folderOf(t, map[string]string{"sheet-hd.json": twoFrames, "sheet-hd.png": pngOf(40, 20, red)})
	if n := pixelsOf(rendered(t, filepath.Join(dir, "sheet-hd.json")), red); n != 30*10+10*20 {
		t.Errorf("%d pixels of the frames", n)
	}
}

func TestTextAndTimeChooseWhatIsRendered(t *testing.T) {
	font := filepath.Join(folderOf(t, map[string]string{"go.ttf": string(goregular.TTF)}), "go.ttf")
	one, _ := inked(rendered(t, font, "-text", "H", "-size", "100"))
	three, _ := inked(rendered(t, font, "-text", "HHH", "-size", "100"))
	if one.Dy() < 70 || one.Dy() > 76 || three.Dx() < 3*one.Dx() { // the capitals of Go Regular are 0.72 em high
		t.Errorf("one letter covers %v and three %v", one, three)
	}

	emitter := testenv.Shared(t, "corpus", "particles", "designer", "BoilingFoam.plist")
	early, late := rendered(t, emitter, "-time", "0.1"), rendered(t, emitter, "-time", "1")
	_, few := inked(early)
	if _, many := inked(late); few == 0 || many <= few || !bytes.Equal(late.Pix, rendered(t, emitter, "-time", "1").Pix) {
		t.Errorf("%d pixels early and %d late, or the same moment differs", few, many)
	}
}

// The map is wider and taller than one piece of the picture, and its only tile lies across their corner.
func TestALargeMapIsPutTogetherAtItsTime(t *testing.T) {
	dir := folderOf(t, map[string]string{"red.png": pngOf(20, 20, red), "blue.png": pngOf(20, 20, blue),
		"map.tmx": `<map width="21" height="22" tilewidth="100" tileheight="100"><tileset firstgid="1">
		<tile id="0"><image source="red.png"/><animation><frame tileid="0" duration="500"/><frame tileid="1" duration="500"/></animation></tile>
		<tile id="1"><image source="blue.png"/></tile></tileset><objectgroup><object gid="1" x="2040" y="2050"/></objectgroup></map>`})
	img := rendered(t, filepath.Join(dir, "map.tmx"), "-time", "0.6")
	if box, _ := inked(img); img.Rect.Max != image.Pt(2100, 2200) || box != image.Rect(2040, 2030, 2060, 2050) || pixelsOf(img, blue) != 400 {
		t.Errorf("a picture of %v with %d blue pixels in %v", img.Rect.Max, pixelsOf(img, blue), box)
	}
}

func TestRenderWritesAPNGOrSaysThatItNeedsADisplay(t *testing.T) {
	ccxtest.WithGPU(t, func() {})
	t.Chdir(folderOf(t, map[string]string{"sheet.json": twoFrames, "sheet.png": pngOf(40, 20, color.NRGBA{R: 255, A: 51})}))
	if out, err := tool(t, "render", "sheet.json", "-frame", "tall", "-background", "#0000ff", "-o", "out.png").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	if img := readPNG(t, "out.png"); img.Rect.Max != image.Pt(10, 20) || pixelsOf(img, color.RGBA{51, 0, 204, 255}) != 200 {
		t.Errorf("a picture of %v that starts with %v", img.Rect.Max, img.Pix[:4])
	}
	if runtime.GOOS != "linux" {
		return
	}
	for args, want := range map[string]string{"render -o none.png": "needs a display", "view": "display", "info": "frames"} {
		cmd := tool(t, append(strings.Fields(args), "sheet.json")...)
		cmd.Env = append(cmd.Env, "DISPLAY=")
		if out, err := cmd.CombinedOutput(); (err == nil) != (args == "info") || !strings.Contains(string(out), want) {
			t.Errorf("%s without a display: %v: %s", args, err, out)
		}
	}
}

func TestRenderRefusesWithoutWriting(t *testing.T) {
	t.Chdir(folderOf(t, map[string]string{
		"sheet.json": twoFrames, "sheet.png": pngOf(40, 20, red), "data.json": `{"a": 1}`, "lone/sheet.json": twoFrames, "go.ttf": string(goregular.TTF),
		"vast.tmx": `<map width="2000" height="2" tilewidth="32" tileheight="32"/>`,
	}))
	for args, want := range map[string]string{
		"sheet.json -frame wid":    `sheet.json: no frame "wid"; nearest is "wide"`,
		"sheet.json -text hello":   "for a font",
		"sheet.json -time NaN":     "from 0 to 600",
		"lone/sheet.json":          "sheet.png: file does not exist",
		"data.json":                "data.json: a data file has no picture",
		"vast.tmx":                 "vast.tmx: a 64000x64 image is over the limit",
		"sheet.png -o ./sheet.png": "would replace the file itself",
		"go.ttf -text \u200b":      "draws nothing",
	} {
		out := invoke(t, append([]string{"render", "-o", "out.png"}, strings.Fields(args)...)...)
		if _, err := os.Stat("out.png"); err == nil || out.status == 0 || !strings.Contains(filepath.ToSlash(out.stderr), want) {
			t.Errorf("%s gave %+v, want %q", args, out, want)
		}
	}
}

package asset_test

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/tests/testenv"
)

const digitsMap = `<plist version="1.0"><dict><key>version</key><integer>1</integer>
<key>textureFilename</key><string>digits.png</string><key>firstChar</key><integer>48</integer>
<key>itemWidth</key><integer>8</integer><key>itemHeight</key><string>12</string></dict></plist>`

func TestCharMapHasTheSameSizeAtEveryResolution(t *testing.T) {
	for _, scale := range []float64{1, 2} {
		lib := asset.New(fstest.MapFS{"digits.png": picture(42, 24), "digits-hd.png": picture(84, 48), "digits.plist": text(digitsMap)})
		lib.SetContentScale(scale)
		font := asset.Must(lib.CharMapFont("digits.png", geom.Size{W: 8, H: 12}, '0'))
		if got := widthOf("19 x", font); got != 32 || font.LineHeight() != 12 || !font.Has('9') || font.Has(':') {
			t.Errorf("at scale %v, four cells are %v by %v, or the digits are not 0 to 9", scale, got, font.LineHeight())
		}
		if got := widthOf("19", asset.Must(lib.CharMapFont("digits.png", geom.Size{W: 4, H: 12}, '0'))); got != 8 {
			t.Errorf("with narrower cells of the same image, two are %v wide, want 8", got)
		}
		if got := widthOf("19", asset.Must(lib.Font("digits.plist", 0))); got != 16 {
			t.Errorf("from the plist, two cells are %v wide, want 16", got)
		}
	}
}

func TestRealCharMapPlistLoads(t *testing.T) {
	lib := asset.New(os.DirFS(testenv.Shared(t, "legacy")))
	font := asset.Must(lib.Font("charmap/tuffy_bold_italic-charmap.plist", 0))
	if got := widthOf("123 Test", font); got != 8*48 || font.Size() != 64 {
		t.Errorf("eight letters are %v wide at size %v, want 384 at 64", got, font.Size())
	}
}

func TestBadCharMapNamesFileAndCause(t *testing.T) {
	lib := asset.New(fstest.MapFS{
		"digits.png": picture(4, 4), "large.plist": text(digitsMap),
		"flat.plist":  text(strings.Replace(digitsMap, ">12<", ">0<", 1)),
		"short.plist": text(strings.Replace(digitsMap, "firstChar", "other", 1)),
	})
	for name, want := range map[string]string{
		"large.plist": "large.plist: no 8x12 cell fits in the 4x4 image",
		"flat.plist":  "flat.plist: a character map with 8x0 cells",
		"short.plist": "firstChar",
	} {
		_, err := lib.Font(name, 0)
		wantError(t, err, want)
	}
	wantCached(t, lib, "")
}

func TestFindFontAlwaysGivesAFont(t *testing.T) {
	lib := asset.New(fstest.MapFS{"fonts/Marker Felt.ttf": {Data: gomono.TTF}, "Menlo.ttc": {Data: gomono.TTF}, "broken.ttf": text("<html>")})
	lib.RegisterFont("Courier", asset.Must(lib.Font("fonts/Marker Felt.ttf", 0)))
	for _, c := range []struct {
		name, err  string
		monospaced bool
	}{
		{"courier", "", true}, {"Marker Felt", "", true}, {`fonts\Marker Felt.ttf`, "", true},
		{"old/Courier.ttf", "old/Courier.ttf", true}, {"Menlo", "", true},
		{"Arial", "", false}, {"", "", false}, {"St. Marie", "", false},
		{"gone.ttf", "gone.ttf", false}, {"broken", "broken.ttf", false},
	} {
		font, err := lib.FindFont(c.name, 20)
		if c.err != "" {
			wantError(t, err, c.err)
		} else if err != nil {
			t.Errorf("%q: %v", c.name, err)
		}
		if monospaced := widthOf("ii", font) == widthOf("WW", font); monospaced != c.monospaced || font.Size() != 20 {
			t.Errorf("%q: size %v, monospaced %v", c.name, font.Size(), monospaced)
		}
	}
}

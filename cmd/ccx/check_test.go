package main

import (
	"fmt"
	"image/color"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ccx-go/engine/internal/tests/testenv"
)

func TestCheckFindsOnlyTheDamagedFileInTheCorpus(t *testing.T) {
	out := invoke(t, "check", testenv.Shared(t, "corpus"))
	if lines := strings.Split(strings.TrimSpace(out.stdout), "\n"); out.status != 1 || len(lines) != 1 || !strings.Contains(lines[0], "damaged") {
		t.Errorf("%+v", out)
	}
}

func TestCheckPassesTheDemo(t *testing.T) {
	out := invoke(t, "check", filepath.Join(testenv.Root(t), "demo", "assets"))
	if out.status != 0 || out.stdout != "" || !strings.Contains(out.stderr, "checked ") {
		t.Errorf("%+v", out)
	}
}

func TestCheckListsEachProblemOnALine(t *testing.T) {
	picture := pngOf(16, 8, color.White)
	const head = `<map width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="../good.tsx"/><layer name="a&#10;b"><data encoding="csv">`
	t.Chdir(folderOf(t, map[string]string{
		"art/good.png":      picture,
		"art/good.tsx":      `<tileset name="t" tilewidth="8" tileheight="8"><image source="GOOD.png"/></tileset>`,
		"art/maps/good.tmx": head + `2</data></layer></map>`,
		"art/notes.txt":     "not an asset",
		"art/.git/x.png":    "hidden",
		"outside.png":       picture,

		"art/cut.png":       picture[:len(picture)-20],
		"art/empty.wav":     "",
		"art/escape.tsx":    `<tileset name="t" tilewidth="8" tileheight="8"><image source="../outside.png"/></tileset>`,
		"art/glow.kage":     "package main\n\nfunc Fragment() vec4 { return missing }",
		"art/maps/past.tmx": head + `3</data></layer></map>`,
		"art/menu.ccbi":     "ibcc\x0c",
		"art/short.fnt":     "common lineHeight=8\npage id=0 file=good.png\nchars count=9\nchar id=65 x=0 y=0 width=8 height=8 xadvance=8\n",
	}))
	out := invoke(t, "check", "art")
	lines := strings.Split(strings.TrimSpace(filepath.ToSlash(out.stdout)), "\n")
	want := [][2]string{
		{"cut.png", "png"}, {"empty.wav", "empty"}, {"escape.tsx", "outside the asset root"}, {"glow.kage", "missing"},
		{"maps/past.tmx", "cell (0, 0): tile 3 is past the end"}, {"menu.ccbi", "ends too soon"},
		{"short.fnt", "line 4: the file ends after 1 of the 9 chars"},
	}
	if out.status != 1 || len(lines) != len(want) || !strings.Contains(out.stderr, "7 problems in 10 assets among 11 files") {
		t.Fatalf("%+v", out)
	}
	for i, w := range want {
		if cause, ok := strings.CutPrefix(lines[i], "art/"+w[0]+": "); !ok || !strings.Contains(strings.ToLower(cause), strings.ToLower(w[1])) {
			t.Errorf("line %q, want %q", lines[i], w)
		}
	}
	if out := invoke(t, "check", "nowhere"); out.status != 1 || !strings.Contains(out.stderr, "nowhere") {
		t.Errorf("%+v", out)
	}
}

func TestCheckPassesASheetWhoseImageIsInAnotherFolder(t *testing.T) {
	sheet := func(image string, side int) string {
		return fmt.Sprintf(`{"frames": {"a": {"frame": {"w": %d, "h": 8}}}, "meta": {"image": %q}}`, side, image)
	}
	t.Chdir(folderOf(t, map[string]string{
		"pictures/dots.png": pngOf(8, 8, color.White),
		"sheets/good.json":  sheet("dots.png", 8), "sheets/lost.json": sheet("gone.png", 8), "sheets/wide.json": sheet("dots.png", 9),
	}))
	out := invoke(t, "check", ".")
	if !strings.Contains(out.stderr, "2 problems") || !strings.Contains(out.stderr, "good.json: note") || strings.Contains(out.stdout, "good") {
		t.Errorf("%+v", out)
	}
}

func TestCheckTakesAGamesOwnDataForDataWhateverItMentions(t *testing.T) {
	t.Chdir(folderOf(t, map[string]string{
		"enemies.plist": `<plist><dict><key>bat</key><dict><key>frames</key><integer>4</integer></dict></dict></plist>`,
		"heroes.plist":  `<plist><array><dict><key>animations</key><true/><key>frames</key><true/></dict></array></plist>`,
		"quality.plist": `<plist><dict><key>low</key><dict><key>maxParticles</key><integer>50</integer></dict></dict></plist>`,
		"combos.json":   `{"punch": {"frames": 9, "hits": [{"frame": 3}]}}`,
	}))
	if out := invoke(t, "check", "."); out.status != 0 {
		t.Errorf("%+v", out)
	}
}

func TestCheckReportsSoundsThatCannotBePlayedWhateverTheirName(t *testing.T) {
	const mpeg4, adts = "\x00\x00\x00\x1cftypM4A \x00\x00\x02\x00", "\xff\xf1\x50\x80\x01\x1f\xfc\x00"
	cases := map[string][2]string{
		"a.m4a": {mpeg4, "MPEG-4"}, "b.mp3": {mpeg4, "MPEG-4"}, "c.caf": {mpeg4, "MPEG-4"}, "d": {mpeg4, "MPEG-4"},
		"e": {adts + adts, "AAC"}, "f": {"ID3\x04\x00\x00\x00\x00\x00\x00" + adts, "AAC"}, "g": {"caff\x00\x01", "CAF file without"},
		"h": {"fLaC\x00", "FLAC"}, "i": {"MThd\x00", "MIDI"}, "j": {"\x30\x26\xb2\x75\x8e\x66\xcf\x11", "WMA"},
		"k": {"FORM\x00\x00\x00\x04AIFF", "AIFF"}, "l": {"OggS\x00\x02", "cut short"}, "m.opus": {"", "empty"},
		"n.wav": {`<?xml version="1.0"?><Error/>`, "not a known kind of sound"}, "o.M4A": {"junk", "not a known kind of sound"},
	}
	files := map[string]string{"notes.txt": "caffeine", "photo.avif": "\x00\x00\x00\x1cftypavif"}
	for name, c := range cases {
		files[name] = c[0]
	}
	t.Chdir(folderOf(t, files))
	out := invoke(t, "check", ".")
	if out.status != 1 || strings.Count(out.stdout, "\n") != len(cases) {
		t.Fatalf("%+v", out)
	}
	for line := range strings.Lines(out.stdout) {
		name, cause, _ := strings.Cut(line, ": ")
		if c, ok := cases[name]; !ok || !strings.Contains(cause, c[1]) {
			t.Errorf("%q, want %q", line, c[1])
		}
	}
}

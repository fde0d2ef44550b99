package main

import (
	"bytes"
	"encoding/json"
	"image/color"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/ccx-go/engine/cmd/ccx/internal/roots"
	"github.com/ccx-go/engine/internal/tests/testenv"
)

type outcome struct {
	status         int
	stdout, stderr string
}

func invoke(t *testing.T, args ...string) outcome {
	t.Helper()
	var stdout, stderr bytes.Buffer
	status := run(t.Context(), args, &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

// folderOf writes files, given as name and content, to a new folder.
func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func infoOf(t *testing.T, path string) map[string]any {
	t.Helper()
	out := invoke(t, "info", "-json", path)
	var got map[string]any
	if err := json.Unmarshal([]byte(out.stdout), &got); err != nil || out.status != 0 {
		t.Fatalf("%v: %+v", err, out)
	}
	return got
}

func TestInfoAgreesWithAnIndependentReader(t *testing.T) {
	for kind, key := range map[string]string{
		"sheet": "frames", "animation": "animations", "font": "glyphs", "particle": "maxParticles", "map": "size", "texture": "size", "sound": "rate",
	} {
		testenv.EachFact(t, kind, func(t *testing.T, name string, _ []byte, want map[string]any) {
			path := testenv.Shared(t, "corpus", name)
			if strings.Contains(name, "damaged") {
				if out := invoke(t, "info", path); out.status != 1 || !strings.Contains(out.stderr, filepath.Base(name)) {
					t.Errorf("%+v", out)
				}
				return
			}
			got := infoOf(t, path)
			if got[key] == nil || got["problem"] != nil {
				t.Errorf("want %q and no problem in %v", key, got)
			}
			delete(got, "embedded") // the reference says more about it
			for name, value := range want {
				if ours, ok := got[name]; ok && !reflect.DeepEqual(ours, value) {
					t.Errorf("%s is %v, want %v", name, ours, value)
				}
			}
		})
	}
}

func TestInfoTellsTheKindOfEveryCorpusFile(t *testing.T) {
	corpus := testenv.Shared(t, "corpus")
	kinds := map[string]string{
		".png": "texture", ".jpg": "texture", ".ccz": "texture", ".fnt": "font", ".tmx": "map", ".tsx": "tileset", ".tx": "template",
		".wav": "sound", ".mp3": "sound", ".ogg": "sound", ".plist": "sheet animation particle data", ".json": "sheet map tileset data",
	}
	for _, file := range roots.Walk(corpus, func(_ string, err error) { t.Error(err) }).Files {
		name := file.Path
		f, err := openAnywhere(name, new(access))
		if want := kinds[filepath.Ext(name)]; err != nil || (f.kind == kindUnknown) != (want == "") || !strings.Contains(want, string(f.kind)) {
			t.Errorf("%s is of kind %q, want %q; %v", name, f.kind, want, err)
		}
	}
}

func TestInfoAddsWhyAGameCouldNotLoadTheFile(t *testing.T) {
	t.Chdir(folderOf(t, map[string]string{"sky.tmx": `<map width="2" height="1" tilewidth="8" tileheight="8">
		<imagelayer name="sky"><image source="art/sky.png"/></imagelayer></map>`}))
	if got := infoOf(t, "sky.tmx"); got["size"] == nil || got["problem"] != `sky.tmx: layer "sky": art/sky.png: file does not exist` {
		t.Errorf("got %v", got)
	}
}

func TestInfoRefusesAFileThatLeadsPastALimit(t *testing.T) {
	t.Chdir(folderOf(t, map[string]string{
		"wide.png":  pngOf(16385, 1, color.White),
		"wide.json": `{"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}]}`,
		"self.plist": `<plist><dict><key>animations</key><dict><key>a</key><dict><key>delay</key><real>1</real>
			<key>frames</key><array><string>a</string></array></dict></dict>
			<key>properties</key><dict><key>spritesheets</key><array><string>self.plist</string></array></dict></dict></plist>`,
	}))
	for name, want := range map[string]string{"wide.json": "16,384", "self.plist": "includes itself"} {
		if out := invoke(t, "info", name); out.status != 1 || !strings.Contains(out.stderr, name) || !strings.Contains(out.stderr, want) {
			t.Errorf("%s gave %+v, want %q", name, out, want)
		}
	}
}

const climbingMap = `<map width="2" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="../../sets/a.tsx"/>
<layer name="floor"><data encoding="csv">3,2147483652</data></layer></map>`

func TestInfoGoesByContentAndClimbsFolders(t *testing.T) {
	dir := folderOf(t, map[string]string{"a/b/level.png": climbingMap, "sets/a.tsx": `<tileset name="rocks"/>`, "font.txt": string(goregular.TTF)})
	t.Chdir(filepath.Join(dir, "a", "b"))
	out := invoke(t, "info", "level.png")
	want := "kind map orientation orthogonal size 2x1 tile 8x8 infinite false renderSize 16x8 tilesets rocks tileLayers 1 objects 0 layers 1 floor tiles 2, flipped 1, gidSum 7" +
		` problem level.png: layer "floor": cell (0, 0): tile 3 is not in tileset "rocks"`
	if got := strings.Join(strings.Fields(out.stdout), " "); got != want {
		t.Errorf("got  %s\nwant %s\n%s", got, want, out.stderr)
	}
	if got := infoOf(t, "../../font.txt"); got["kind"] != "font" || got["face"] != "Go" || got["glyphs"].(float64) < 600 {
		t.Errorf("the Go font gave %v", got)
	}
}

func TestInfoNamesWhatItCannotRead(t *testing.T) {
	for content, want := range map[string]string{
		"ibcc\x0c\x00": "byte",
		`<?xml version="1.0"?><plist><dict><key>fileType</key><string>CocosBuilder</string><key>nodeGraph</key>`: "publish it",
		"\x14\x00\x00\x00\x07\x00\x00\x002.1.0.0\x00\x04\x00\x00\x00Node\x00":                                    "damaged",
		`{"classname": "CCNode", "gameobjects": []}`:                                                             "scene editor",
		"DBDT\x00\x00\x00\x02":                               "export it as DragonBones JSON",
		"\x01\x02\x03\x04\x05\x06\x07\x08\x074.2.22":         "export it as JSON",
		`<spriter_data scml_version="1.0">`:                  "Spriter",
		"varying vec4 c;\nvoid main() { gl_FragColor = c; }": "GLSL",
		"caff\x00\x01\x00\x00desc":                           "CAF",
		"C3B\x00\x00\x07":                                    "3D",
		"# cube\nv 0 0 0\nv 1 0 0\nv 0 1.5 0\nf 1 2 3\n":     "3D",
		"Dear diary":         "not an image",
		"":                   "empty",
		"{\"a\": 1,\n oops}": "line 2",
		`<map width="2" height="2" tilewidth="8"></map>`:        "line 1: map: tileheight is missing",
		`{"height":2,"infinite":false,"layers":[{"data":[1,2,3`: "line 1: unexpected EOF",
		climbingMap: "a.tsx: file does not exist",
	} {
		t.Chdir(folderOf(t, map[string]string{"file": content}))
		if out := invoke(t, "info", "file"); out.status != 1 || !strings.HasPrefix(out.stderr, "ccx info: file: ") || !strings.Contains(out.stderr, want) {
			t.Errorf("%q gave %+v, want %q", content, out, want)
		}
	}
}

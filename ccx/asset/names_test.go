package asset_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/text/unicode/norm"
	"howett.net/plist"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/particle"
	"github.com/ccx-go/engine/ccx/tilemap"
)

const (
	joined = "f\u00e9e"
	apart  = "fe\u0301e"
	gbk    = "\xd4\xc2\xc1\xc1" // 月亮
)

func bitmapFont(page string) *fstest.MapFile {
	return text("info face=\"" + gbk + "\"\ncommon lineHeight=8\npage id=0 file=\"" + page + "\"\nchar id=65 x=0 y=0 width=8 height=8 xadvance=8\n")
}

func emitter(image string) *fstest.MapFile {
	return text("<plist><dict><key>maxParticles</key><real>1</real><key>particleLifespan</key><real>1</real>" +
		"<key>textureFileName</key><string>" + image + "</string></dict></plist>")
}

func animationFile(name, frame, sheet string) *fstest.MapFile {
	return text("<plist><dict><key>animations</key><dict><key>" + name + "</key><dict><key>delay</key><real>1</real>" +
		"<key>frames</key><array><string>" + frame + "</string></array></dict></dict>" +
		"<key>properties</key><dict><key>spritesheets</key><array><string>" + sheet + "</string></array></dict></dict></plist>")
}

func tileMap(name, image string) *fstest.MapFile {
	return text(`<map width="1" height="1" tilewidth="8" tileheight="8"><properties><property name="` + name + `" value="1"/></properties>` +
		`<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="` + image + `"/></tileset><objectgroup name="` + name + `"/></map>`)
}

func TestAccentsMayBeJoinedOrApartInEveryName(t *testing.T) {
	for written, asked := range map[string]string{joined: apart, apart: joined} {
		lib := asset.New(fstest.MapFS{
			written + "/" + written + ".png": picture(8, 8),
			"s.json":                         text(`{"frames": {"` + written + `1": {"frame": {"w": 8, "h": 8}}}, "animations": {"` + written + `": ["` + written + `1"]}, "meta": {"image": "` + asked + "/" + asked + `.png"}}`),
			"a.plist":                        animationFile(written, asked+"1", "s.json"), "m.tmx": tileMap(written, asked+"/"+asked+".png"),
		})
		lib.SetAliases(map[string]string{written: "s.json"})
		sheet := asset.Must(lib.Sheet(asked))
		frame := asset.Must(sheet.Frame(written + "1"))
		set, level := asset.Must(lib.AnimationSet("a.plist")), asset.Must(tilemap.Load(lib, "m.tmx"))
		for what, ok := range map[string]bool{
			"a frame":             asset.Must(sheet.Frame(asked+"1")) == frame && asset.Must(lib.Frame(asked+"1")) == frame,
			"a prefix":            len(sheet.Frames(asked)) == 1,
			"a sheet's animation": asset.Must(sheet.Animation(asked)).Frames[0].Frame == frame,
			"an animation":        asset.Must(set.Animation(asked)) == asset.Must(set.Animation(written)),
			"a layer":             asset.Must(level.ObjectLayer(asked)) == level.ObjectLayers()[0],
			"a property":          level.Properties().Has(asked),
			"a map's image":       level.Tile(1).Frame().Texture() == frame.Texture(),
		} {
			if !ok {
				t.Errorf("%s that is written %+q is not found as %+q", what, written, asked)
			}
		}
	}
}

func TestFramesThatDifferOnlyInTheirAccentsStayApart(t *testing.T) {
	sheet := asset.Must(asset.New(fstest.MapFS{"s.json": strip("", 4, apart, joined), "s.png": picture(8, 4)}).Sheet("s.json"))
	if asset.Must(sheet.Frame(apart)).Name() != apart || asset.Must(sheet.Frame(joined)).Name() != joined {
		t.Error("one hides the other")
	}
}

// macDisk opens a file by any spelling of its name.
type macDisk struct{ files fs.FS }

func (d macDisk) Open(name string) (fs.File, error) {
	return d.files.Open(strings.ToLower(norm.NFD.String(name)))
}

// webServer has files, and no folders.
type webServer struct{ files fs.FS }

func (w webServer) Open(name string) (fs.File, error) {
	if info, err := fs.Stat(w.files, name); err == nil && info.IsDir() {
		return nil, fs.ErrNotExist
	}
	return w.files.Open(name)
}

func TestFilesThatCannotBeListedStayApartIfTheyDiffer(t *testing.T) {
	lib := asset.New(webServer{fstest.MapFS{"a.txt": text("lower"), "A.txt": text("upper")}})
	if got := string(asset.Must(lib.ReadFile("a.txt"))) + string(asset.Must(lib.ReadFile("A.txt"))); got != "lowerupper" {
		t.Error(got)
	}
}

func TestALargeFolderIsListedAgainOnlyWhenItHasChanged(t *testing.T) {
	disk := &listCounter{MapFS: fstest.MapFS{".": {Mode: fs.ModeDir, ModTime: time.Unix(1, 0)}}}
	for i := range 100 {
		disk.MapFS[strconv.Itoa(i)] = text("")
	}
	lib := asset.New(disk)
	for range 5 {
		lib.SetContentScale(2)
		_, err := lib.Path("new.png")
		wantError(t, err, "new.png: file does not exist")
	}
	if disk.lists != 1 {
		t.Errorf("listed %d times", disk.lists)
	}
	disk.MapFS["New.png"], disk.MapFS["."].ModTime = text(""), time.Unix(2, 0)
	asset.Must(lib.Path("new.png"))
}

func TestAFileLoadsOnceHoweverItIsSpelled(t *testing.T) {
	files := fstest.MapFS{
		apart + "/a.png": picture(8, 8), apart + "/s.json": strip("A.png", 8, "a"), apart + "/f.fnt": bitmapFont("a.PNG"),
		apart + "/e.plist": emitter("A.PNG"), apart + "/m.tmx": tileMap("", "../"+joined+"/a.png"), apart + "/n.plist": animationFile("n", "a", "S.json"),
	}
	for _, fsys := range []fs.FS{files, macDisk{files}, asset.Layers(fstest.MapFS{}, macDisk{files}), webServer{macDisk{files}}} {
		lib := asset.New(fsys)
		for _, spell := range []func(string) string{strings.ToUpper, norm.NFD.String, norm.NFC.String} {
			name := func(file string) string { return spell(joined + "/" + file) }
			asset.Must(lib.Texture(name("a.png")))
			asset.Must(lib.Sheet(name("s.json")))
			asset.Must(lib.Font(name("f.fnt"), 0))
			asset.Must(particle.Load(lib, name("e.plist")))
			asset.Must(tilemap.Load(lib, name("m.tmx")))
			lib.Preload(asset.PreloadHandler{}, asset.AnimationSets(name("n.plist")))
		}
		if cached, _ := lib.Memory(); len(cached) != len(files) {
			t.Errorf("%T: %v", fsys, cached)
		}
		lib.Close()
	}
}

func TestAFileMadeLaterIsFoundAndReloadedInAnySpelling(t *testing.T) {
	files := fstest.MapFS{"old.png": picture(1, 1)}
	lib := asset.New(files)
	asset.Must(lib.Texture("old.png"))
	files[apart+".png"] = picture(2, 2)
	texture := asset.Must(lib.Texture(joined + ".PNG"))
	files[apart+".png"] = picture(3, 3)
	if err := lib.Reload(joined + ".png"); err != nil || texture.Size().X != 3 {
		t.Errorf("%v, %v", texture.Size(), err)
	}
	asset.Must(lib.Texture("old.png"))
	files["f.fnt"], files["Page.png"] = bitmapFont("page.png"), picture(8, 8)
	asset.Must(lib.Font("f.fnt", 0))
}

func TestNamesThatAreNotUTF8AreAnErrorThatSaysSo(t *testing.T) {
	binary := asset.Must(plist.Marshal(map[string]map[string]string{"frames": {"name": ""}}, plist.BinaryFormat))
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	asset.Must(w.Create("zipped/" + gbk + ".png"))
	asset.Must(w.Create("zipped/Plain.txt"))
	w.Close()
	files := fstest.MapFS{
		"s.json": text(`{"frames": {"` + gbk + `": {}}}`), "s.plist": text("<plist><dict><key>" + gbk + "</key><dict/></dict></plist>"),
		"binary.plist": {Data: bytes.Replace(binary, []byte("name"), []byte(gbk), 1)}, "a.plist": animationFile(gbk, "", ""),
		"f.fnt": bitmapFont(gbk + ".png"), "e.plist": emitter(gbk), "m.tmx": tileMap(gbk, ""), "m.tmj": text(`{"type": "map", "class": "` + gbk + `"}`),
		"declared.xml": text("<?xml version='1.0' encoding='Shift_JIS'?><a>\x81 </a>"), "pack.zip": {Data: archive.Bytes()},
	}
	lib := asset.New(asset.Layers(files, asset.Must(asset.Zip(files, "pack.zip"))))
	sheet := func(name string) error { _, err := lib.Sheet(name); return err }
	level := func(name string) error { _, err := tilemap.Load(lib, name); return err }
	decode := func(name string) error { return lib.Decode(name, new(struct{})) }
	for name, load := range map[string]func(string) error{
		"s.json": sheet, "s.plist": sheet, "binary.plist": sheet, "m.tmx": level, "m.tmj": level, "declared.xml": decode, "zipped/月亮.png": decode,
		"a.plist": func(name string) error { _, err := lib.AnimationSet(name); return err },
		"f.fnt":   func(name string) error { _, err := lib.Font(name, 0); return err },
		"e.plist": func(name string) error { _, err := particle.Load(lib, name); return err },
	} {
		if err := load(name); err == nil || !strings.HasPrefix(err.Error(), name+": ") || !strings.Contains(err.Error(), "UTF-8") {
			t.Errorf("%s: %v", name, err)
		}
	}
	asset.Must(lib.ReadFile("zipped/plain.txt"))
}

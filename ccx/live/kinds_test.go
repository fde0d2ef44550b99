package live_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/particle"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/tilemap"
)

func sheet(x int) string {
	return fmt.Sprintf(`{"frames": {"ship": {"frame": {"x": %d, "y": 0, "w": 16, "h": 16}}}, "meta": {"image": "art.png"}}`, x)
}

func font(x int) string {
	return fmt.Sprintf(`info size=16
common lineHeight=16 base=16 pages=1
page id=0 file="art.png"
char id=65 x=%d y=0 width=16 height=16 xoffset=0 yoffset=0 xadvance=16 page=0
`, x)
}

func emitter(channel string) string {
	return `<plist><dict><key>maxParticles</key><real>4</real><key>particleLifespan</key><real>0.1</real>
<key>duration</key><real>-1</real><key>textureFileName</key><string>white.png</string>
<key>startParticleSize</key><real>16</real><key>finishParticleSize</key><real>-1</real>
<key>startColorAlpha</key><real>1</real><key>finishColorAlpha</key><real>1</real>
<key>startColor` + channel + `</key><real>1</real><key>finishColor` + channel + `</key><real>1</real></dict></plist>`
}

func tileMap(gid int) string {
	return fmt.Sprintf(`<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="sets/ground.tsx"/>
<layer name="ground" width="1" height="1"><data encoding="csv">%d</data></layer></map>`, gid)
}

func tileset(image string) string {
	return `<tileset name="ground" tilewidth="16" tileheight="16"><image source="../` + image + `"/></tileset>`
}

func shader(rgb string) string {
	return "//kage:unit pixels\npackage main\nfunc Fragment(dst vec4, src vec2, color vec4) vec4 { return vec4(" + rgb + ", 1) }"
}

func TestAGivenImageWithItsAccentsApartFollowsItsFile(t *testing.T) {
	s := open(t, files{"ships.json": sheet(0), "skins/fe\u0301e.png": stripes(16, red)})
	asset.Must(s.lib.SheetWithImage("ships.json", "skins/f\u00e9e.png"))
	s.sprite("ship")
	s.untilMiddleIs(red)
	s.write("skins/fe\u0301e.png", stripes(16, green))
	s.untilMiddleIs(green)
}

func TestEveryKindChangesOnItsNodeAndSurvivesAHalfWrittenFile(t *testing.T) {
	before := files{
		"art.png": stripes(16, red, green), "swapped.png": stripes(16, green, red), "one.png": stripes(16, red), "white.png": stripes(2, white),
		"ships.json": sheet(0), "font.fnt": font(0), "fx.plist": emitter("Red"), "paint.kage": shader("1, 0, 0"),
		"level.tmx": tileMap(1), "sets/ground.tsx": tileset("art.png"),
	}
	showSheet := func(s *studio) { asset.Must(s.lib.Sheet("ships.json")); s.sprite("ship") }
	showLabel := func(s *studio) { s.show(scene.NewLabel("A", asset.Must(s.lib.Font("font.fnt", 32)))) }
	showMap := func(s *studio) { s.show(asset.Must(tilemap.Load(s.lib, "level.tmx"))) }
	for name, c := range map[string]struct {
		show        func(*studio)
		file, after string
	}{
		"image":           {func(s *studio) { s.sprite("one.png") }, "one.png", stripes(16, green)},
		"sheet":           {showSheet, "ships.json", sheet(16)},
		"a sheet's image": {showSheet, "art.png", before["swapped.png"]},
		"font":            {showLabel, "font.fnt", font(16)},
		"a font's page":   {showLabel, "art.png", before["swapped.png"]},
		"map":             {showMap, "level.tmx", tileMap(2)},
		"a map's tileset": {showMap, "sets/ground.tsx", tileset("swapped.png")},
		"a map's image":   {showMap, "art.png", before["swapped.png"]},
		"emitter":         {func(s *studio) { s.show(particle.New(asset.Must(particle.Load(s.lib, "fx.plist")))) }, "fx.plist", emitter("Green")},
		"shader": {func(s *studio) {
			s.sprite("one.png").SetEffect(render.NewEffect(asset.Must(s.lib.Shader("paint.kage"))))
		}, "paint.kage", shader("0, 1, 0")},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := open(t, before)
			c.show(s)
			s.untilMiddleIs(red)
			s.lib.PurgeUnused() // what a node uses must go on following its file

			for _, length := range []int{0, len(c.after) / 2} {
				s.reloaded = nil
				s.write(c.file, c.after[:length])
				s.until("the reload", func() bool { return s.reloaded != nil })
				if err := s.service.Err(); err == nil || !strings.Contains(err.Error(), c.file) {
					t.Errorf("with %d bytes written, the error is %v", length, err)
				}
				s.Step(10)
				if middle, top := s.at(102, 98), s.at(0, 0); middle != red || top == black {
					t.Errorf("with %d bytes written, the node is %v and the banner's place %v", length, middle, top)
				}
			}

			s.Director().EnterBackground() // as when the editor has the focus
			s.write(c.file, c.after)
			s.untilMiddleIs(green)
			if top := s.at(0, 0); top != black {
				t.Errorf("the banner's place is still %v", top)
			}
		})
	}
}

func TestNodesOfACoveredSceneHaveTheNewSizeWhenItReturns(t *testing.T) {
	s := open(t, files{"one.png": stripes(8, red), "art.png": stripes(16, red, green), "font.fnt": font(0)})
	sprite, label := s.sprite("one.png"), scene.NewLabel("AA", asset.Must(s.lib.Font("font.fnt", 0)))
	s.show(label)
	s.Director().PushScene(scene.New())
	s.Step(1)
	s.write("one.png", stripes(40, blue))
	s.write("font.fnt", strings.Replace(font(0), "lineHeight=16", "lineHeight=20", 1))
	s.until("both files", func() bool { return slices.Contains(s.reloaded, "one.png") && slices.Contains(s.reloaded, "font.fnt") })
	s.Director().PopScene()
	s.Step(1)
	if sprite.ContentSize().W != 40 || label.ContentSize().H != 20 {
		t.Errorf("the sprite is %v and the label %v", sprite.ContentSize(), label.ContentSize())
	}
}

func TestAnEmitterMadeBeforeASaveAndAddedAfterItIsUpToDate(t *testing.T) {
	s := open(t, files{"white.png": stripes(2, green), "fx.plist": emitter("Red")})
	spare := particle.New(asset.Must(particle.Load(s.lib, "fx.plist")))
	s.write("fx.plist", emitter("Green"))
	s.until("the reload", func() bool { return s.reloaded != nil })
	s.show(spare)
	s.Step(3)
	if got := s.at(100, 100); got != green {
		t.Errorf("its particles are %v", got)
	}
}

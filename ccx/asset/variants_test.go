package asset_test

import (
	"bytes"
	"image"
	"image/color"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/particle"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/tilemap"
)

// chequers is 16 x 8 design units, in squares of 2 that all differ.
func chequers(scale float64) *fstest.MapFile {
	img := image.NewRGBA(image.Rect(0, 0, int(16*scale), int(8*scale)))
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			img.SetRGBA(x, y, color.RGBA{uint8(x/int(2*scale)*30 + 20), uint8(y/int(2*scale)*60 + 20), 200, 255})
		}
	}
	return encoded(img)
}

func TestEverythingLooksTheSameInEveryVariant(t *testing.T) {
	files := fstest.MapFS{"e.plist": emitter("a.png")}
	for suffix, scale := range map[string]int{"": 1, "@2x": 2, "@3x": 3} {
		side := strconv.Itoa(8 * scale)
		scaled := func(s string) *fstest.MapFile { return text(strings.ReplaceAll(s, "8", side)) }
		files["a"+suffix+".png"], files["s"+suffix+".json"] = chequers(float64(scale)), strip("a.png", 8*scale, "left", "right")
		files["f"+suffix+".fnt"] = scaled("common lineHeight=8 base=8\npage id=0 file=a.png\nchar id=65 x=8 y=0 width=8 height=8 xadvance=8\n")
		files["t"+suffix+".tsx"] = scaled(`<tileset tilewidth="8" tileheight="8"><image source="a.png"/></tileset>`)
		files["m"+suffix+".tmx"] = scaled(`<map width="2" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="t.tsx"/>
			<layer><data encoding="csv">2,1</data></layer><objectgroup><object gid="1" x="8" y="0"/></objectgroup></map>`)
	}
	size := geom.Size{W: 22, H: 14}
	for name, build := range map[string]func(*asset.Library) scene.Noder{
		"cut": func(l *asset.Library) scene.Noder {
			return scene.NewSprite(asset.Must(l.Texture("a.png")).Cut(geom.R(6, 2, 8, 4)))
		},
		"grid": func(l *asset.Library) scene.Noder {
			return scene.NewSprite(asset.Must(l.Grid("a.png", asset.Grid{Width: 4, Height: 4, Margin: 2, Spacing: 2}))[1])
		},
		"sheet": func(l *asset.Library) scene.Noder {
			return scene.NewSprite(asset.Must(asset.Must(l.Sheet("s.json")).Frame("right")))
		},
		"font":  func(l *asset.Library) scene.Noder { return scene.NewLabel("AA", asset.Must(l.Font("f.fnt", 0))) },
		"map":   func(l *asset.Library) scene.Noder { return asset.Must(tilemap.Load(l, "m.tmx")) },
		"tiled": func(l *asset.Library) scene.Noder { return scene.NewTiledSprite(asset.Must(l.Frame("a.png")), size) },
		"nine-slice": func(l *asset.Library) scene.Noder {
			panel := scene.NewNineSlice(asset.Must(l.Frame("a.png")), size)
			panel.SetCenter(geom.R(4, 2, 2, 2))
			return panel
		},
		"emitter": func(l *asset.Library) scene.Noder {
			config := *asset.Must(particle.Load(l, "e.plist"))
			if config.Frame.Texture().Scale() != l.ContentScale() {
				t.Errorf("at scale %v the emitter shows %s", l.ContentScale(), config.Frame.Name())
			}
			return particle.New(&particle.Config{
				MaxParticles: 1, Rate: 600, Life: config.Life, Frame: config.Frame, StartSize: particle.Range{Value: 16}, EndSize: particle.Range{Value: particle.Same},
			})
		},
	} {
		var plain *image.RGBA
		for _, scale := range []float64{1, 2, 3} {
			g := ccxtest.Start(t, ccx.App{Assets: files, DesignSize: geom.Size{W: 32, H: 32}, WindowSize: image.Pt(192, 192), PixelArt: true, Launch: func(d *ccx.Director) error {
				d.Assets().SetContentScale(scale)
				s, node := scene.New(), build(d.Assets())
				node.AsNode().SetPosition(geom.V(16, 16))
				s.AddChild(node)
				d.RunWithScene(s)
				return nil
			}})
			g.Step(3)
			shown := g.Frame()
			g.Close()
			if plain == nil {
				plain = shown
			}
			if !bytes.Equal(shown.Pix, plain.Pix) || !bytes.Contains(shown.Pix, []byte{200, 255}) {
				t.Errorf("%s: at scale %v it is blank, or differs from scale 1", name, scale)
			}
		}
	}
}

func TestAGridKeepsItsCellsAndTheirSizeWhereTheyAreNotWholePixels(t *testing.T) {
	lib := asset.New(fstest.MapFS{"g.png": picture(22, 7)}) // 15 x 5 at one and a half, rounded down
	lib.SetVariants(asset.Variant{Scale: 1.5})
	cells := asset.Must(lib.Grid("g.png", asset.Grid{Width: 5, Height: 5}))
	if len(cells) != 3 {
		t.Fatalf("%d cells", len(cells))
	}
	for i, want := range []image.Rectangle{image.Rect(0, 0, 8, 7), image.Rect(8, 0, 15, 7), image.Rect(15, 0, 22, 7)} {
		u, v := cells[i].Texel(geom.V(5, 5))
		if cells[i].Spec().Rect != want || cells[i].Bounds() != geom.R(0, 0, 5, 5) || u != float32(want.Max.X) || v != 0 {
			t.Errorf("cell %d: pixels %v, bounds %v, top right at (%v, %v)", i, cells[i].Spec().Rect, cells[i].Bounds(), u, v)
		}
	}
}

func TestAVariantFindsItsImageUnderAnySuffixOfItsScale(t *testing.T) {
	for suffix, image := range map[string]string{"-HD": "a-HD.png", "-hd": "a@2x.png"} {
		lib := asset.New(fstest.MapFS{
			"a.png": picture(4, 4), image: picture(8, 8),
			"s" + suffix + ".json": strip("a.png", 8, "a"), "m" + suffix + ".tmx": tileMap("", "a.png"), "e" + suffix + ".plist": emitter("a.png"),
		})
		lib.SetContentScale(2)
		asset.Must(lib.Sheet("s.json"))
		asset.Must(tilemap.Load(lib, "m.tmx"))
		asset.Must(particle.Load(lib, "e.plist"))
		cached, _ := lib.Memory()
		if asset.Must(lib.Frame("a")).Texture().Name() != image || len(cached) != 4 {
			t.Errorf("%s: %v", suffix, cached)
		}
		lib.Mount(fstest.MapFS{"s.json": strip("a.png", 4, "a")})
		if given := asset.Must(lib.SheetWithImage("s.json", "a.png")).Texture().Name(); given != image {
			t.Errorf("%s: SheetWithImage uses %s", suffix, given)
		}
	}
}

func TestAPlainImageKeepsItsSizeWhenAVariantNamesIt(t *testing.T) {
	lib := asset.New(fstest.MapFS{"a.png": picture(4, 4), "e-hd.plist": emitter("a.png")})
	lib.SetContentScale(2)
	if size := asset.Must(particle.Load(lib, "e.plist")).Frame.Size(); size.W != 4 {
		t.Error(size)
	}
}

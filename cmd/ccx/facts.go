package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"math"
	"strconv"
	"unicode/utf8"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"

	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/animfile"
	"github.com/ccx-go/engine/internal/format/audiofile"
	"github.com/ccx-go/engine/internal/format/bmfont"
	"github.com/ccx-go/engine/internal/format/imagefile"
	"github.com/ccx-go/engine/internal/format/particlefile"
	"github.com/ccx-go/engine/internal/format/plistfile"
	"github.com/ccx-go/engine/internal/format/sheetfile"
	"github.com/ccx-go/engine/internal/format/tiled"
	"github.com/ccx-go/engine/internal/text/typeset"
)

// facts reads the file, and the files that are part of it, but not the images that it names.
func (f *assetFile) facts() (facts, error) {
	switch f.kind {
	case kindTexture:
		return textureFacts(f.data)
	case kindSheet:
		return sheetFacts(f.data)
	case kindAnimation:
		return animationFacts(f.data)
	case kindFont:
		return fontFacts(f.data)
	case kindParticle:
		return particleFacts(f.data)
	case kindSkeleton:
		return f.skeletonFacts()
	case kindScene:
		return f.sceneFacts(), nil
	case kindAtlas:
		return atlasFacts(f.data)
	case kindSound:
		return soundFacts(f.data)
	case kindMap:
		return mapFacts(f)
	case kindTileset, kindTemplate:
		return mapPartFacts(f)
	case kindData:
		return dataFacts(f.data)
	case kindShader:
		return facts{{"format", "kage"}}, nil
	}
	return nil, f.refusal()
}

func pair(p image.Point) [2]int { return [2]int{p.X, p.Y} }

func textureFacts(data []byte) (facts, error) {
	info, err := imagefile.ReadInfo(data)
	if err != nil {
		return nil, err
	}
	if _, err := imagefile.Decode(data); err != nil {
		return nil, err
	}
	list := facts{{"format", info.Format}, {"size", [2]int{info.Width, info.Height}}}
	if info.Wrapping != "" {
		list = append(list, fact{"wrapping", info.Wrapping})
	}
	return list, nil
}

func sheetFacts(data []byte) (facts, error) {
	s, err := sheetfile.Parse(data)
	if err != nil {
		return nil, err
	}
	var rotated, aliases, polygons int
	var names []string
	for _, f := range s.Frames {
		names = append(names, f.Name)
		aliases += len(f.Aliases)
		rotated += count(f.Rotated)
		polygons += count(f.Mesh != nil)
	}
	list := facts{
		{"format", s.Format}, {"texture", nil}, {"frames", len(s.Frames)}, {"rotatedFrames", rotated},
		{"aliases", aliases}, {"polygonFrames", polygons},
	}
	if n, err := strconv.Atoi(s.Format); err == nil {
		list[0].value = n
	}
	if len(s.Textures) > 0 {
		list[1].value = s.Textures[0]
	}
	var animations facts
	for _, a := range s.Animations {
		animations = append(animations, fact{a.Name, facts{{"frames", len(a.Steps)}}})
	}
	if animations != nil {
		list = append(list, fact{"animations", animations})
	}
	return append(list, fact{"names", names}), nil
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func animationFacts(data []byte) (facts, error) {
	file, err := animfile.Parse(data)
	if err != nil {
		return nil, err
	}
	var animations facts
	for _, a := range file.Animations {
		list := facts{{"frames", len(a.Frames)}, {"delay", a.Delay}}
		if file.Format == 2 {
			units := 0.0
			for _, f := range a.Frames {
				units += f.Units
			}
			list = facts{list[0], {"delayPerUnit", a.Delay}, {"restoreOriginalFrame", a.RestoreOriginalFrame}, {"totalDelayUnits", units}}
			if a.Loops != 1 {
				list = append(list, fact{"loops", a.Loops})
			}
		}
		animations = append(animations, fact{a.Name, list})
	}
	return facts{{"format", file.Format}, {"spritesheets", file.Sheets}, {"animations", animations}}, nil
}

func fontFacts(data []byte) (facts, error) {
	if plistfile.Sniff(data) {
		return charMapFacts(data)
	}
	if !bmfont.Sniff(data) {
		return outlineFontFacts(data)
	}
	font, err := bmfont.Parse(data)
	if err != nil {
		return nil, err
	}
	var pages []string
	for _, p := range font.Pages {
		pages = append(pages, p.File)
	}
	if !utf8.ValidString(font.Face) {
		font.Face = fmt.Sprintf("%+q (not UTF-8)", font.Face) // a game has no use for it, so it is no error
	}
	return facts{
		{"format", font.Format}, {"face", font.Face}, {"lineHeight", font.LineHeight}, {"base", font.Base},
		{"pages", pages}, {"glyphs", len(font.Glyphs)}, {"kernings", len(font.Kernings)},
	}, nil
}

func charMapFacts(data []byte) (facts, error) {
	d, err := plistfile.Parse(data)
	if err != nil {
		return nil, err
	}
	list := facts{
		{"format", "character map"}, {"pages", []string{d.String("textureFilename")}},
		{"cell", [2]int{d.Int("itemWidth"), d.Int("itemHeight")}}, {"firstChar", d.Int("firstChar")},
	}
	return list, d.Err()
}

func outlineFontFacts(data []byte) (facts, error) {
	if _, err := typeset.Parse(data); err != nil {
		return nil, err
	}
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	raw, err := loaders[0].RawTable(opentype.MustNewTag("maxp"))
	if err != nil {
		return nil, err
	}
	maxp, _, err := tables.ParseMaxp(raw)
	description, _ := font.Describe(loaders[0], nil)
	return facts{{"format", "outline"}, {"face", description.Family}, {"glyphs", maxp.NumGlyphs}}, err
}

func particleFacts(data []byte) (facts, error) {
	e, err := particlefile.Parse(data)
	if err != nil {
		return nil, err
	}
	list := facts{
		{"mode", [...]string{"gravity", "radius"}[count(e.RadiusMode)]}, {"maxParticles", e.MaxParticles}, {"duration", e.Duration},
		{"lifespan", e.Life.Value}, {"blend", []int{e.BlendSource, e.BlendDestination}}, {"texture", e.TextureName},
	}
	if e.TextureData == nil {
		return list, nil
	}
	embedded, err := textureFacts(e.TextureData)
	if err != nil {
		return nil, fmt.Errorf("textureImageData: %w", err)
	}
	embedded[0].name = "type"
	return append(list, fact{"embedded", embedded}), nil
}

func soundFacts(data []byte) (facts, error) {
	s, err := audiofile.Open(data)
	if err != nil {
		return nil, err
	}
	return facts{
		{"format", s.Format}, {"rate", s.Rate}, {"channels", s.Channels}, {"sampleFrames", s.Frames},
		{"seconds", math.Round(s.Seconds()*1000) / 1000},
	}, nil
}

func mapFacts(f *assetFile) (facts, error) {
	m, err := tiled.Read(f.fsys, f.name, f.data)
	if err != nil {
		return nil, err
	}
	layers, objects := []facts{}, 0
	m.Walk(func(l *tiled.Layer) {
		objects += len(l.Objects)
		if l.Kind != tiled.TileLayer {
			return
		}
		var tiles, flipped int
		var sum int64
		for _, c := range l.Chunks {
			for _, gid := range c.GIDs {
				tiles += count(gid != 0)
				flipped += count(gid > tiled.IDMask)
				sum += int64(gid & tiled.IDMask)
			}
		}
		layers = append(layers, facts{{"name", l.Name}, {"tiles", tiles}, {"flipped", flipped}, {"gidSum", sum}})
	})
	picture := m.Picture()
	return facts{
		{"orientation", m.Orientation.String()}, {"size", pair(m.Size)}, {"tile", pair(m.Tile)}, {"infinite", m.Infinite},
		{"renderSize", [2]int{int(picture.W), int(picture.H)}}, {"tilesets", tilesetNames(m)},
		{"tileLayers", len(layers)}, {"objects", objects}, {"layers", layers},
	}, nil
}

func tilesetNames(m *tiled.Map) []string {
	names := []string{}
	for _, set := range m.Tilesets {
		names = append(names, set.Name)
	}
	return names
}

func mapPartFacts(f *assetFile) (facts, error) {
	m, err := tiled.ReadPart(f.fsys, f.name, f.data)
	if err != nil {
		return nil, err
	}
	if f.kind == kindTemplate {
		o := m.Layers[0].Objects[0]
		return facts{{"name", o.Name}, {"class", o.Class}, {"tilesets", tilesetNames(m)}}, nil
	}
	set := m.Tilesets[0]
	if set.Image == nil {
		return facts{{"name", set.Name}, {"tiles", len(set.Tiles)}}, nil
	}
	return facts{{"name", set.Name}, {"tile", pair(set.TileSize)}, {"texture", set.Image.Source}}, nil
}

func dataFacts(data []byte) (facts, error) {
	switch {
	case plistfile.Sniff(data):
		_, err := plistfile.Read(data)
		return facts{{"format", "plist"}}, err
	case bytes.HasPrefix(bytes.TrimSpace(assetfs.Text(data)), []byte("<")):
		_, err := assetfs.XML(data)
		return facts{{"format", "xml"}}, err
	}
	return facts{{"format", "json"}}, assetfs.JSON(data, new(json.RawMessage))
}

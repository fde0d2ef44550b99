package main

import (
	"cmp"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/particle"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/tilemap"
	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/animfile"
	"github.com/ccx-go/engine/internal/format/audiofile"
	"github.com/ccx-go/engine/internal/format/bmfont"
	"github.com/ccx-go/engine/internal/format/tiled"
)

// load loads the file as a game would, into a Library of its own.
func (f *assetFile) load() error {
	lib := asset.New(f.fsys)
	defer lib.Close()
	if err := f.prepare(lib); err != nil {
		return err
	}
	return f.loadInto(lib)
}

// prepare gives a Library the keys and the setup that the file needs.
func (f *assetFile) prepare(lib *asset.Library) error {
	return cmp.Or(f.access.addKeys(lib), f.setup.Apply(lib))
}

func (f *assetFile) loadInto(lib *asset.Library) (err error) {
	switch f.kind {
	case kindTexture:
		_, err = lib.Texture(f.name)
	case kindSheet:
		_, err = lib.Sheet(f.name)
	case kindAnimation:
		err = f.loadAnimations(lib)
	case kindFont:
		err = f.loadFont(lib)
	case kindParticle:
		_, err = particle.Load(lib, f.name)
	case kindSkeleton:
		err = f.loadSkeleton(lib)
	case kindScene:
		err = f.inspectScene(lib)
	case kindMap:
		_, err = tilemap.Load(lib, f.name)
	case kindTileset, kindTemplate:
		_, err = f.tilesetImages(lib)
	case kindShader:
		_, err = lib.Shader(f.name)
	case kindSound:
		var sound *audiofile.File
		if sound, err = audiofile.Open(f.data); err == nil {
			err = sound.Check()
		}
	default:
		_, err = f.facts()
	}
	return err
}

// loadFont is stricter than a game, which shows the letters that are left.
func (f *assetFile) loadFont(lib *asset.Library) error {
	if _, err := lib.Font(f.name, 0); err != nil || !bmfont.Sniff(f.data) {
		return err
	}
	font, err := bmfont.Parse(f.data)
	if err != nil {
		return err
	}
	return font.Shortfall
}

func (f *assetFile) loadAnimations(lib *asset.Library) error {
	set, err := lib.AnimationSet(f.name)
	if err != nil {
		return err
	}
	// A file that names no sheets takes its frames from whichever the game has loaded, which cannot be known here.
	if file, err := animfile.Parse(f.data); err != nil || len(file.Sheets) == 0 {
		return err
	}
	for _, name := range set.Names() {
		if _, err := set.Animation(name); err != nil {
			return err
		}
	}
	return nil
}

func (f *assetFile) tilesetImages(lib *asset.Library) (textures []*render.Texture, err error) {
	m, err := tiled.ReadPart(f.fsys, f.name, f.data)
	if err != nil {
		return nil, err
	}
	var images []*tiled.Image
	for _, set := range m.Tilesets {
		images = append(images, set.Image)
		for _, t := range set.Tiles {
			images = append(images, t.Image)
		}
	}
	seen := map[*render.Texture]bool{}
	for _, img := range images {
		if img == nil || img.Source == "" {
			continue
		}
		name, err := assetfs.Resolve(f.fsys, img.From, img.Source)
		if err != nil {
			return nil, err
		}
		t, err := lib.Texture(name)
		if err != nil {
			return nil, err
		}
		if !seen[t] {
			seen[t], textures = true, append(textures, t)
		}
	}
	return textures, nil
}

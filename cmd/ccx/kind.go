package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/cmd/ccx/internal/roots"
	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/animfile"
	"github.com/ccx-go/engine/internal/format/audiofile"
	"github.com/ccx-go/engine/internal/format/bmfont"
	"github.com/ccx-go/engine/internal/format/ccbfile"
	"github.com/ccx-go/engine/internal/format/imagefile"
	"github.com/ccx-go/engine/internal/format/particlefile"
	"github.com/ccx-go/engine/internal/format/plistfile"
	"github.com/ccx-go/engine/internal/format/sheetfile"
	"github.com/ccx-go/engine/internal/format/skeletonfile"
	"github.com/ccx-go/engine/internal/format/studiofile"
	"github.com/ccx-go/engine/internal/format/tiled"
	"github.com/ccx-go/engine/internal/text/typeset"
)

// A kind is what a file holds, spelled as "ccx info" prints it.
type kind string

const (
	kindTexture     kind = "texture"
	kindSheet       kind = "sheet"
	kindAnimation   kind = "animation"
	kindFont        kind = "font"
	kindParticle    kind = "particle"
	kindSkeleton    kind = "skeleton"
	kindAtlas       kind = "atlas"
	kindScene       kind = "scene"
	kindMap         kind = "map"
	kindTileset     kind = "tileset"
	kindTemplate    kind = "template"
	kindSound       kind = "sound"
	kindShader      kind = "shader"
	kindData        kind = "data"
	kindUnsupported kind = "unsupported"
	kindUnknown     kind = ""
)

// An assetFile is a file with its kind told from its content.
type assetFile struct {
	place  roots.File
	setup  roots.Setup
	access *access
	fsys   fs.FS  // of the setup's root
	name   string // in fsys
	shown  string // as the user wrote it
	data   []byte
	kind   kind

	// These are known once it has been loaded.
	notes   []string      // on what it holds to no effect
	summary *bind.Summary // of a scene
	missing []error       // why files that a scene names cannot be loaded
}

// under returns the file as a game with that setup sees it.
func (f *assetFile) under(setup roots.Setup) *assetFile {
	moved := *f
	moved.setup, moved.fsys, moved.name = setup, os.DirFS(setup.Root), roots.Name(setup.Root, f.place.Path)
	return &moved
}

// openAnywhere takes the whole disk for the asset root, so that the file's ../ can lead anywhere.
// A scene, whose names are relative to a root, gets the setup that a game would need.
func openAnywhere(file string, a *access) (*assetFile, error) {
	if err := a.checkKeys(); err != nil {
		return nil, err
	}
	abs, err := filepath.Abs(file)
	if err != nil {
		return nil, err
	}
	disk := roots.Setup{Root: filepath.VolumeName(abs) + string(filepath.Separator)}
	f := (&assetFile{place: roots.File{Path: abs}, access: a, shown: file}).under(disk.Searching(a.roots...))
	if err := f.read(); err != nil || f.kind != kindScene {
		return f, f.explain(err)
	}
	tree, root := roots.Around(filepath.Dir(abs))
	l := newLocator(tree, filepath.Dir(abs), a)
	defer l.close()
	f.place.Root = root
	p := l.place(f.under(l.open(f.place).setup))
	return p.assetFile, p.explain(p.err)
}

func (f *assetFile) read() (err error) {
	if f.data, err = assetfs.Read(f.fsys, f.name); err != nil {
		return err
	}
	f.kind = kindOf(f.data)
	if f.kind == kindUnknown && slices.Contains([]string{".csb", ".csd", ".ccbi"}, f.extension()) {
		f.kind = kindScene // its start is damaged, and the loader says how
	}
	f.data, err = f.access.unprotect(f.data)
	return err
}

// explain starts an error with the file's name as the user wrote it, and spells its neighbours the same way.
func (f *assetFile) explain(err error) error {
	if err == nil {
		return nil
	}
	text := strings.TrimPrefix(err.Error(), f.name+": ")
	if dir, _ := path.Split(f.name); dir != "" && f.kind != kindScene { // whose names are not relative to it
		shownDir, _ := filepath.Split(f.shown)
		text = strings.ReplaceAll(" "+text, " "+dir, " "+shownDir)[1:]
	}
	return fmt.Errorf("%s: %s", f.shown, text)
}

// spell returns a path as seen from the file that the user wrote.
func (f *assetFile) spell(path string) string {
	return filepath.Join(filepath.Dir(f.shown), roots.Name(filepath.Dir(f.place.Path), path))
}

func kindOf(data []byte) kind {
	if k := tiled.Sniff(data); k != "" {
		return kind(k)
	}
	switch {
	case imagefile.Sniff(data):
		return kindTexture
	case bmfont.Sniff(data) || typeset.Sniff(data):
		return kindFont
	case audiofile.Sniff(data):
		return kindSound
	case ccbfile.Sniff(data) || studiofile.Sniff(data):
		return kindScene
	case plistfile.HasKey(data, "itemWidth") && plistfile.HasKey(data, "textureFilename"):
		return unlessData(data, kindFont, "textureFilename")
	case skeletonfile.Sniff(data):
		return kindSkeleton
	case skeletonfile.SniffAtlas(data):
		return kindAtlas
	case skeletonfile.Refusal(data) != nil || findUnsupported(data) != nil:
		return kindUnsupported
	case animfile.Sniff(data):
		return unlessData(data, kindAnimation, "animations")
	case sheetfile.Sniff(data):
		return unlessData(data, kindSheet, "frames", "textures") // Phaser's sheets have the latter, and are told how to export
	case particlefile.Sniff(data):
		return unlessData(data, kindParticle, "maxParticles", "particleLifespan", "blendFuncSource", "emitterType")
	case plistfile.Sniff(data):
		return kindData
	}
	text := bytes.TrimSpace(assetfs.Text(data))
	switch {
	case regexp.MustCompile(`(?m)^func Fragment\(`).Match(head(text)):
		return kindShader
	case regexp.MustCompile(`^(\{\s*["}]|\[\s*[-"{\[\]0-9]|<\?xml)`).Match(text):
		return kindData
	}
	return kindUnknown
}

// unlessData returns the kind that a file's words suggest, unless it is well formed and has none of that kind's keys
// at its top: a game's own data may speak of frames too. Large files are not read twice for this.
func unlessData(data []byte, suggested kind, keys ...string) kind {
	const small = 4 << 20
	if len(data) > small {
		return suggested
	}
	content, err := plistfile.Read(data)
	if err != nil {
		err = assetfs.JSON(data, &content)
	}
	if err != nil {
		return suggested
	}
	top, _ := content.(map[string]any)
	if slices.ContainsFunc(keys, func(key string) bool { return top[key] != nil }) {
		return suggested
	}
	return kindData
}

func head(data []byte) []byte { return data[:min(len(data), 1<<16)] }

// refusal says why a file of an unsupported or unknown kind cannot be used, and is nil for the others.
func (f *assetFile) refusal() error {
	switch {
	case f.kind == kindUnsupported && skeletonfile.Refusal(f.data) != nil:
		return skeletonfile.Refusal(f.data)
	case f.kind == kindUnsupported:
		u := findUnsupported(f.data)
		return fmt.Errorf("%s, which ccx does not support; %s", u.what, u.instead)
	case len(f.data) == 0:
		return errors.New("the file is empty")
	case f.kind == kindUnknown:
		return errors.New("not an image, sheet, animation, font, emitter, skeleton, scene, map, sound, shader or data file that ccx knows")
	}
	return nil
}

package main

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/cmd/ccx/internal/roots"
	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/animfile"
	"github.com/ccx-go/engine/internal/format/sheetfile"
)

// A locator works out how a game must be set up to load a file. It only proposes: the game's own loaders decide.
type locator struct {
	tree   *roots.Tree
	top    string // the folder that the user gave
	access *access
	homes  map[string]roots.Setup    // by root
	libs   map[string]*asset.Library // by setup, so that each folder is listed once
	sheets map[string]*placement     // by path
}

// A placement is a file under the setup that suits it best.
type placement struct {
	*assetFile
	names []string // those in the file that depend on the setup
	err   error    // of loading it
}

func newLocator(tree *roots.Tree, top string, a *access) *locator {
	return &locator{
		tree: tree, top: top, access: a,
		homes: map[string]roots.Setup{}, libs: map[string]*asset.Library{}, sheets: map[string]*placement{},
	}
}

func (l *locator) close() {
	for _, lib := range l.libs {
		lib.Close()
	}
}

func (l *locator) library(s roots.Setup) *asset.Library {
	key := fmt.Sprint(s)
	if l.libs[key] == nil {
		lib := asset.New(os.DirFS(s.Root))
		_ = s.Apply(lib)          // a damaged lookup is reported when its own turn comes
		_ = l.access.addKeys(lib) // they have been checked
		l.libs[key] = lib
	}
	return l.libs[key]
}

// open returns a file, not yet read, under the plainest setup of its root.
func (l *locator) open(file roots.File) *assetFile {
	root := file.Root
	if l.access.roots != nil {
		root = l.access.roots[0]
	}
	setup, known := l.homes[root]
	if !known {
		tree := l.tree
		if l.access.roots != nil {
			tree, _ = roots.Around(root)
		}
		setup = tree.Setup(root).Searching(l.access.roots...)
		l.homes[root] = setup
	}
	if !roots.Contains(root, file.Path) {
		setup = setup.Searching(root, l.top)
	}
	return (&assetFile{place: file, access: l.access}).under(setup)
}

// place loads a file that has been read.
func (l *locator) place(f *assetFile) *placement {
	switch f.kind {
	case kindSheet:
		return l.placeSheet(f)
	case kindAnimation, kindScene:
		return l.placeByNames(f)
	case kindTexture: // it names nothing, and no alias or variant may stand in for it
		return &placement{assetFile: f, err: l.loadCached(f.under(roots.Setup{Root: f.setup.Root}))}
	}
	p := &placement{assetFile: f, err: l.loadCached(f)}
	// A ../ may leave the root that was guessed, though not the folder that the user gave.
	for l.guesses() && errors.Is(p.err, assetfs.ErrOutside) && !roots.Contains(p.setup.Root, l.top) {
		p.assetFile = p.under(p.setup.Searching(filepath.Dir(p.setup.Root)))
		p.err = l.loadCached(p.assetFile)
	}
	return p
}

func (l *locator) guesses() bool { return l.access.roots == nil }

func (l *locator) loadCached(f *assetFile) error {
	lib := l.library(f.setup)
	defer lib.PurgeUnused()
	return f.loadInto(lib)
}

// placeSheet tries each folder that has an image of the right name, until the frames fit.
func (l *locator) placeSheet(f *assetFile) *placement {
	if p := l.sheets[f.place.Path]; p != nil {
		return p
	}
	p := &placement{assetFile: f, err: l.loadSheet(f)}
	l.sheets[f.place.Path] = p
	sheet, err := sheetfile.Parse(f.data)
	if err != nil {
		return p
	}
	names := sheetfile.ImageNames(f.name, sheet.Textures)
	isBeside := func(name string) bool {
		_, err := assetfs.Resolve(f.fsys, f.name, name)
		return err == nil
	}
	if p.err == nil && !slices.ContainsFunc(names, isBeside) {
		p.names = names // a later search path must not hide its image
	}
	if !assetfs.IsMissing(p.err) || !l.guesses() {
		return p
	}
	for _, name := range names {
		for _, folder := range l.foldersWith(f, name) {
			if moved := f.under(f.setup.Searching(folder)); l.loadSheet(moved) == nil {
				*p = placement{assetFile: moved, names: []string{name}}
				return p
			}
		}
	}
	return p
}

// loadSheet asks for a sheet in a resolution folder as a game does, without that folder, so that its image is of the same variant.
func (l *locator) loadSheet(f *assetFile) error {
	parts := strings.Split(f.name, "/")
	for i, part := range parts[:len(parts)-1] {
		variant, ok := roots.VariantOf(part)
		if !ok {
			continue
		}
		setup, name := f.setup, path.Join(slices.Delete(slices.Clone(parts), i, i+1)...)
		setup.Variants = append([]asset.Variant{variant}, setup.Variants...)
		lib := l.library(setup)
		lib.SetContentScale(variant.Scale)
		if found, _ := lib.Path(name); found == f.name {
			defer lib.PurgeUnused()
			_, err := lib.Sheet(name)
			return err
		}
	}
	return l.loadCached(f)
}

// placeByNames serves the files whose names are relative to a root. Each folder that it adds may bring sub-files with further names.
func (l *locator) placeByNames(f *assetFile) *placement {
	p := &placement{assetFile: f}
	for {
		var names []string
		names, p.err = l.loadNaming(p.assetFile)
		fresh := slices.DeleteFunc(names, func(name string) bool { return slices.Contains(p.names, name) })
		p.names = append(p.names, fresh...)
		if !l.guesses() || p.err == nil && f.kind == kindAnimation {
			return p
		}
		setup := l.withSheetImages(p.assetFile, l.cover(p.assetFile, fresh), p.names)
		if setup.Root == p.setup.Root && slices.Equal(setup.SearchPaths, p.setup.SearchPaths) {
			return p
		}
		p.assetFile = p.under(setup)
	}
}

// loadNaming loads a scene or an animation file, and returns the names of the files that it needs.
// Each gets a Library of its own, lest it find its frames in the sheets that were checked before it.
func (l *locator) loadNaming(f *assetFile) ([]string, error) {
	if f.kind == kindScene {
		err := f.load()
		return f.rootedNames(), err
	}
	file, err := animfile.Parse(f.data)
	if err != nil {
		return nil, err
	}
	return file.Sheets, f.load()
}

// cover returns f's setup with folders that have the names. The folders above f come before all others, and among
// those of one sort, the one that has most of the names that are left.
func (l *locator) cover(f *assetFile, names []string) roots.Setup {
	setup, holders := f.setup, map[string][]string{}
	var above, others []string
	for _, name := range names {
		if f.setup.SearchPaths != nil && l.finds(f.setup, name) {
			continue
		}
		for _, folder := range l.foldersWith(f, name) {
			switch {
			case holders[folder] != nil:
			case roots.Contains(folder, f.place.Path):
				above = append(above, folder)
			default:
				others = append(others, folder)
			}
			holders[folder] = append(holders[folder], name)
		}
	}
	slices.SortFunc(above, func(a, b string) int { return len(b) - len(a) })
	for _, folders := range [][]string{above, others} {
		for len(folders) > 0 {
			best := slices.MaxFunc(folders, func(a, b string) int { return len(holders[a]) - len(holders[b]) })
			found := slices.Clone(holders[best])
			if len(found) == 0 {
				break
			}
			setup = setup.Searching(best)
			for folder, held := range holders {
				holders[folder] = slices.DeleteFunc(held, func(name string) bool { return slices.Contains(found, name) })
			}
		}
	}
	return setup
}

// withSheetImages adds the search paths that the sheets among the names need for their own images.
func (l *locator) withSheetImages(f *assetFile, setup roots.Setup, names []string) roots.Setup {
	for _, name := range names {
		found, err := l.library(setup).Path(name)
		if err != nil || !strings.EqualFold(path.Ext(found), ".plist") {
			continue
		}
		place := roots.File{Path: filepath.Join(setup.Root, found), Root: f.place.Root}
		sheet := (&assetFile{place: place, access: l.access}).under(setup)
		if sheet.read() != nil || sheet.kind != kindSheet {
			continue
		}
		if p := l.placeSheet(sheet); p.names != nil {
			setup = setup.Searching(p.setup.SearchPaths...).Searching(p.setup.Root)
		}
	}
	return setup
}

func (l *locator) finds(setup roots.Setup, name string) bool {
	_, err := l.library(setup).Path(name)
	return err == nil
}

// foldersWith lists the folders from which a name in f leads to a file: those above f, and then the nearest others.
func (l *locator) foldersWith(f *assetFile, name string) (folders []string) {
	if alias, ok := l.library(f.setup).Aliases()[name]; ok {
		name = alias
	}
	first, _, _ := strings.Cut(strings.ReplaceAll(name, `\`, "/"), "/")
	for _, folder := range roots.Ancestors(filepath.Dir(f.place.Path)) {
		// Above the user's folder, a file that merely has the name of a sheet's image is no evidence.
		leadsBack := roots.Contains(filepath.Join(folder, first), f.place.Path)
		if f.kind == kindScene || leadsBack || roots.Contains(l.top, folder) {
			folders = append(folders, folder)
		}
	}
	for _, folder := range l.tree.FoldersFor(f.place, name) {
		if !slices.Contains(folders, folder) {
			folders = append(folders, folder)
		}
	}
	return slices.DeleteFunc(folders, func(folder string) bool {
		_, isVariant := roots.VariantOf(folder)
		return isVariant && folder != f.setup.Root || !l.finds(roots.Setup{Root: folder, Variants: f.setup.Variants}, name) || l.hides(folder, f)
	})
}

// hides reports whether a scene's own name would lead to another file if a folder were searched.
func (l *locator) hides(folder string, f *assetFile) bool {
	if f.kind != kindScene {
		return false
	}
	moved := f.under(f.setup.Searching(folder))
	return l.pathOf(moved.setup, moved.name) != l.pathOf(f.setup, f.name)
}

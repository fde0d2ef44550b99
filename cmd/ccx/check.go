package main

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/cmd/ccx/internal/roots"
	"github.com/ccx-go/engine/internal/assetfs"
)

// A checker is one run of "ccx check".
type checker struct {
	*call
	dir, top         string // as the user wrote it, and absolute
	locator          *locator
	meter            *progress
	advice           []*advice
	problems, assets int
}

func runCheck(c *call) error {
	access := newAccess(c.flags)
	args, err := c.parse(1, 1)
	if err != nil {
		return err
	}
	if err := access.checkKeys(); err != nil {
		return err
	}
	top, err := folderPath(args[0])
	if err != nil {
		return fmt.Errorf("%w; check takes the folder of a game or of its assets", err)
	}
	k := &checker{call: c, dir: args[0], top: top, meter: newProgress(c.stderr, 0)}
	tree := roots.Walk(top, func(path string, err error) { k.problem(path, assetfs.FileError(path, err), path) })
	k.locator = newLocator(tree, top, access)
	defer k.locator.close()
	k.meter.total = len(tree.Files)
	for i, file := range tree.Files {
		if err := c.ctx.Err(); err != nil {
			return err
		}
		k.check(file)
		k.meter.show(i + 1)
	}
	k.meter.erase()
	return k.conclude(tree)
}

func (k *checker) conclude(tree *roots.Tree) error {
	var skipped []string
	for _, folder := range tree.Skipped {
		skipped = append(skipped, k.spell(folder))
	}
	if skipped != nil {
		fmt.Fprintf(k.stderr, "not taken for assets, so not checked: %s\n", plain(skipped))
	}
	printAdvice(k.stderr, k.advice, k.spell)
	summary := fmt.Sprintf("%s among %s", plural(k.assets, "asset"), plural(len(tree.Files), "file"))
	if k.problems > 0 {
		return fmt.Errorf("%s in %s", plural(k.problems, "problem"), summary)
	}
	fmt.Fprintf(k.stderr, "all is well with %s\n", summary)
	return nil
}

func firstFew(names []string) string {
	const most = 3
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
}

func plural(n int, noun string) string {
	return fmt.Sprintf("%d %s%s", n, noun, strings.Repeat("s", count(n != 1)))
}

// spell returns a path as seen from the folder that the user wrote.
func (k *checker) spell(path string) string { return filepath.Join(k.dir, roots.Name(k.top, path)) }

// problem takes the name that the error starts with.
func (k *checker) problem(path string, err error, name string) {
	k.problems++
	k.meter.erase()
	fmt.Fprintln(k.stdout, plain(k.spell(path)+": "+strings.TrimPrefix(err.Error(), name+": ")))
}

func (k *checker) note(path, text string) {
	k.meter.erase()
	fmt.Fprintln(k.stderr, plain(k.spell(path)+": note: "+text))
}

// check loads the file as a game would. Content tells the kind, but a file that is only named like an asset is a broken one.
func (k *checker) check(file roots.File) {
	f := k.locator.open(file)
	err := f.read()
	if f.isNamedSound() {
		f.kind = kindSound // also a server's error page that was saved in its place
	}
	isAsset := f.kind != kindUnknown || f.isNamedAsset() || errors.Is(err, fs.ErrPermission)
	if !isAsset || k.isPublishedSource(f) {
		return
	}
	k.assets++
	if err == nil && file.Path == f.setup.Lookup {
		err = asset.New(f.fsys).LoadAliases(f.name)
	}
	if err != nil {
		k.problem(file.Path, err, f.name)
		return
	}
	k.report(k.locator.place(f))
}

func (k *checker) report(p *placement) {
	path := p.place.Path
	if p.err != nil {
		k.problem(path, p.err, p.name)
		return
	}
	for _, err := range p.missing {
		k.problem(path, err, p.name)
	}
	for _, note := range p.notes {
		k.note(path, note)
	}
	k.noteGuesses(p)
	k.advice = k.locator.advise(k.advice, p)
}

// noteGuesses names the files that were taken from a folder off the file's own path, where a mere namesake may lie.
func (k *checker) noteGuesses(p *placement) {
	for _, folder := range p.setup.SearchPaths {
		if !k.locator.guesses() || roots.Contains(folder, p.place.Path) {
			continue
		}
		alone, bare := p.setup, p.setup
		alone.SearchPaths, bare.SearchPaths = []string{folder}, nil
		names := slices.DeleteFunc(slices.Clone(p.names), func(name string) bool {
			path := k.locator.pathOf(p.setup, name)
			return !roots.Contains(folder, path) || path != k.locator.pathOf(alone, name) || path == k.locator.pathOf(bare, name)
		})
		if len(names) > 0 {
			k.note(p.place.Path, fmt.Sprintf("it needs the search path %s for %s", k.spell(folder), firstFew(names)))
		}
	}
}

// isPublishedSource reports whether f is a CocosBuilder document whose .ccbi is checked in its place.
func (k *checker) isPublishedSource(f *assetFile) bool {
	return f.extension() == ".ccb" && k.locator.tree.Has(f.name+"i")
}

func (f *assetFile) extension() string { return strings.ToLower(path.Ext(f.name)) }

func (f *assetFile) isNamedSound() bool {
	const extensions = ".wav .mp3 .ogg .oga .opus .m4a .mp4 .aac .caf .flac .mid .midi .wma .aif .aiff .aifc .mp2 .amr .ac3"
	return slices.Contains(strings.Fields(extensions), f.extension())
}

func (f *assetFile) isNamedAsset() bool {
	const extensions = ".png .jpg .jpeg .webp .tif .tiff .pvr .ccz .pkm .ktx .plist .json .tmx .tmj .tx .tj .tsj .kage " +
		".atlas .skel .exportjson"
	return slices.Contains(strings.Fields(extensions), f.extension()) || assetfs.IsFontFile(f.name)
}

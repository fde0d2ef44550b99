package studio

import (
	"fmt"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/hooks/binder"
)

// All is the clip that plays the whole timeline of a file from Studio 2 or 3. The root of each such file has a player,
// on which nothing plays at first. In 1.x, each action is a clip.
const All = "-- ALL --"

// Load returns a new tree of the nodes in a file. The Library caches what it reads, so a second tree costs little more
// than making its nodes in code.
//
// The files that a scene names are looked for as the game's own names are, and then in the scene's folder and in each
// above it. One that cannot be loaded is reported, and the rest of the scene loads: see [bind.OnMissing].
func Load(lib *asset.Library, name string, bindings ...bind.Binding) (scene.Noder, error) {
	doc, err := kind().Load(lib, name)
	if err != nil {
		return nil, err
	}
	t := &tree{lib: lib, doc: doc, bindings: bindings}
	if err := t.build(); err != nil {
		return nil, err
	}
	return t.top.root(), nil
}

// A tree is the result of one load.
type tree struct {
	lib      *asset.Library
	doc      *document
	bindings []bind.Binding
	top      *instance
}

// build makes the nodes, or brings those that it has made up to date with the document.
func (t *tree) build() error {
	made, err := t.doc.compile(t.lib)
	if err != nil {
		return err
	}
	old := t.top
	if old != nil && pair(made, old.template)[made.root] == nil {
		return fmt.Errorf("%s: the root has changed too much to follow; load the scene again", made.path)
	}
	b := &builder{lib: t.lib, load: binder.New(made.path, t.bindings), reloading: old != nil}
	b.load.Missing(made.missing...)
	t.top = b.file(made, made.root, b.load.Top(), old)
	b.awaitResizes(t.top.root())
	if old == nil {
		t.followReloads()
	}
	load := b.load
	b.load = nil // the tree outlives what the load has noted
	return load.Finish()
}

// Files asks [asset.Library.Preload] for scenes, with their sub-files, images, fonts, particles, maps and armatures.
func Files(names ...string) asset.Request { return kind().Request(names...) }

package builder

import (
	"fmt"
	"path"
	"strings"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/ccbfile"
)

// A document is a file as the Library caches it.
type document struct {
	path    string
	written *ccbfile.File
	// templates are made on the game's goroutine, by resolution scale.
	templates map[float64]*template
}

func documents() asset.Kind[*document] {
	return asset.Kind[*document]{
		Name:    "CocosBuilder scene",
		Read:    readDocument,
		Replace: func(old, fresh *document) { *old = *fresh },
	}
}

func readDocument(f *asset.File) (*document, error) {
	written, err := ccbfile.Parse(f.Data())
	if err != nil {
		return nil, err
	}
	required := map[reference]bool{}
	for _, ref := range references(written) {
		if required[ref] || ref.kind == soundFile {
			continue
		}
		required[ref] = true
		// Other failures are reported when the scene is made.
		if err := f.Require(ref.request()); err != nil && ref.kind == subFile && !assetfs.IsMissing(err) {
			return nil, fmt.Errorf("a sub-file: %w", err)
		}
	}
	return &document{path: f.Name(), written: written, templates: map[float64]*template{}}, nil
}

type fileKind uint8

const (
	imageFile fileKind = iota
	sheetFile
	fontFile
	soundFile
	subFile
)

// A reference is a file that a document names.
type reference struct {
	kind fileKind
	name string
}

func (r reference) request() asset.Request {
	switch r.kind {
	case sheetFile:
		return asset.Sheets(r.name)
	case fontFile:
		return asset.Fonts(r.name)
	case subFile:
		return Files(r.name)
	}
	return asset.Textures(r.name)
}

// references returns the files that a document names, as often as it names them.
func references(f *ccbfile.File) []reference {
	var all []reference
	add := func(v *ccbfile.Value) {
		if ref := referenceOf(v); ref.name != "" {
			all = append(all, ref)
		}
	}
	var visit func(n *ccbfile.Node)
	visit = func(n *ccbfile.Node) {
		for i := range n.Properties {
			if p := &n.Properties[i]; !p.MacOnly {
				add(&p.Value)
			}
		}
		for _, track := range n.Tracks {
			for i := range track.Keys {
				add(&track.Keys[i].Value)
			}
		}
		for _, child := range n.Children {
			visit(child)
		}
	}
	visit(f.Root)
	for _, s := range f.Sequences {
		for _, k := range s.Sounds {
			if k.File != "" {
				all = append(all, reference{soundFile, k.File})
			}
		}
	}
	return all
}

// referenceOf returns the file that a value names, or one without a name.
func referenceOf(v *ccbfile.Value) reference {
	name := v.Texts[0]
	switch v.Type {
	case ccbfile.SpriteFrame:
		if name == "" || v.Texts[1] == "" {
			return reference{imageFile, v.Texts[1]}
		}
		return reference{sheetFile, name}
	case ccbfile.Texture:
		return reference{imageFile, name}
	case ccbfile.FntFile:
		return reference{fontFile, name}
	case ccbfile.FontTTF:
		if assetfs.IsFontFile(name) {
			return reference{fontFile, name}
		}
	case ccbfile.SubFile:
		return reference{subFile, publishedName(name)}
	}
	return reference{}
}

// publishedName returns the .ccbi of a sub-file, which the editor names by its .ccb.
func publishedName(name string) string {
	if name == "" {
		return ""
	}
	return strings.TrimSuffix(name, path.Ext(name)) + ".ccbi"
}

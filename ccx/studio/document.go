package studio

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/particle"
	"github.com/ccx-go/engine/ccx/skeleton"
	"github.com/ccx-go/engine/ccx/tilemap"
	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/limit"
	"github.com/ccx-go/engine/internal/format/studiofile"
)

// A document is a file as the Library caches it. It may be read on another goroutine, so what needs the Library itself
// is left to its template.
type document struct {
	*studiofile.File
	path string
	// named holds what became of each file that this one names.
	named    map[reference]finding
	template *template // nil until the first load
}

// A reference is a name in a scene, and the kind of file that it is taken for.
type reference struct {
	kind fileKind
	name string
}

type fileKind int

const (
	imageFile fileKind = iota
	sheetFile
	fontFile
	emitterFile
	mapFile
	armatureFile
	sceneFile
)

func (k fileKind) request(name string) asset.Request {
	return [...]func(...string) asset.Request{
		imageFile: asset.Textures, sheetFile: asset.Sheets, fontFile: asset.Fonts, emitterFile: particle.Files,
		mapFile: tilemap.Files, armatureFile: skeleton.Files, sceneFile: Files,
	}[k](name)
}

// A finding is the name by which the Library has a file, or else why it has not.
type finding struct {
	name string
	err  error
}

func kind() asset.Kind[*document] {
	return asset.Kind[*document]{Name: "Studio scene", Read: read, Replace: func(old, fresh *document) { *old = *fresh }}
}

// A reader loads the files that a document names.
type reader struct {
	*document
	file *asset.File
	err  error
}

func read(f *asset.File) (*document, error) {
	parsed, err := studiofile.Parse(f.Data())
	if err != nil {
		return nil, err
	}
	r := &reader{document: &document{File: parsed, path: f.Name(), named: map[reference]finding{}}, file: f}
	for _, sheet := range r.Sheets {
		r.require(sheetFile, sheet)
	}
	r.requireFor(r.Root)
	for _, animation := range r.Animations {
		for _, track := range animation.Tracks {
			for _, key := range track.Keys {
				r.requireImage(key.Image)
			}
		}
	}
	return r.document, r.err
}

func (r *reader) requireFor(n *studiofile.Node) {
	switch n.Class {
	case studiofile.Particle:
		r.require(emitterFile, n.Source.Path)
	case studiofile.GameMap:
		r.require(mapFile, n.Source.Path)
	case studiofile.Armature:
		r.require(armatureFile, n.Source.Path)
	case studiofile.TextBMFont:
		r.require(fontFile, n.Source.Path)
	case studiofile.TextAtlas:
		r.require(imageFile, n.Source.Path)
	case studiofile.SubFile:
		// A scene with a hole where a part is missing is of some use, but damage and circles must not pass.
		if err := r.require(sceneFile, n.Source.Path).err; err != nil && !assetfs.IsMissing(err) {
			r.err = cmp.Or(r.err, fmt.Errorf("node %q: %w", n.Name, err))
		}
	case studiofile.Audio:
	default:
		for _, image := range [...]studiofile.Resource{n.Source, n.Normal, n.Pressed, n.Dimmed, n.Mark, n.DimmedMark} {
			r.requireImage(image)
		}
		r.require(fontFile, n.Text.FontFile)
	}
	for _, child := range n.Children {
		r.requireFor(child)
	}
}

// requireImage falls back on a loose image, which is all that a project has until it is published.
func (r *reader) requireImage(image studiofile.Resource) {
	if !image.InSheet || r.require(sheetFile, image.Sheet).err != nil {
		r.require(imageFile, image.Path)
	}
}

// require notes what becomes of a file, for the template to report.
func (r *reader) require(k fileKind, name string) finding {
	ref := reference{k, name}
	found, known := r.named[ref]
	if known || name == "" || r.err != nil {
		return found
	}
	r.err = limit.Count(len(r.named)+1, mostFiles, "files named")
	found = r.search(name, func(candidate string) error { return r.file.Require(k.request(candidate)) })
	r.named[ref] = found
	return found
}

// search tries the names by which the Library may know a file, until one is not missing.
func (d *document) search(name string, try func(candidate string) error) finding {
	name = strings.ReplaceAll(name, `\`, "/")
	var candidates []string
	for folder := path.Dir(d.path); folder != "."; folder = path.Dir(folder) {
		candidates = append(candidates, folder+"/"+name)
	}
	if d.Old {
		candidates = append(candidates, name)
	} else {
		candidates = append([]string{name}, candidates...)
	}
	var first error
	for _, candidate := range candidates {
		err := try(candidate)
		if !assetfs.IsMissing(err) {
			return finding{candidate, err}
		}
		first = cmp.Or(first, err)
	}
	return finding{err: first}
}

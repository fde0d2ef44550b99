package asset

import (
	"fmt"
	"io/fs"

	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/limit"
)

// A File is what a [Kind] reads, and its way to the files that this one names.
// It is valid until Read returns.
type File struct {
	location
	data   []byte
	parent *File
	load   *load
}

// A load is one run of a Kind's Read.
type load struct {
	lib    *Library
	finder *finder
	sources
}

// sources are what an asset was made from.
type sources struct {
	files []string
	needs []*entry // each is held
	// overwrite, if a Read sets it, takes the place of the Kind's Replace.
	overwrite func(old any)
}

// Name returns the file's path under the asset root.
func (f *File) Name() string { return f.path }

// Data returns the file's content. A protected CCZ file has been decrypted.
func (f *File) Data() []byte { return f.data }

// Scale returns how many of the file's pixels make one design unit: 2 for an -hd variant.
func (f *File) Scale() float64 { return f.scale }

// Open reads a file that f names. The name is relative to f, and may have backslashes, another spelling
// or ../, but cannot leave the asset root. If f has a variant suffix, a file with a suffix of that scale
// is preferred. Files that name each other in a circle are an error.
func (f *File) Open(ref string) (*File, error) {
	path, err := f.resolve(ref)
	if err != nil {
		return nil, err
	}
	return f.load.open(f, location{path, f.scale})
}

// FS returns the asset root, for a reader that opens files itself.
// When a file that was opened through it changes, the asset is reloaded.
func (f *File) FS() fs.FS { return trackedFS{f.load} }

func (f *File) resolve(ref string) (string, error) {
	finder := f.load.finder
	name, err := assetfs.Join(f.path, ref)
	if err != nil {
		return "", err
	}
	// Tools that export every resolution at once often write the plain name into all of them.
	if finder.suffixOf(name) == "" {
		for _, suffix := range finder.suffixesLike(f.path) {
			if path, err := finder.listings.Find(finder.fsys, withSuffix(name, suffix)); err == nil {
				return path, nil
			}
		}
	}
	return finder.listings.Find(finder.fsys, name)
}

func (ld *load) open(parent *File, at location) (*File, error) {
	depth := 1
	for f := parent; f != nil; f = f.parent {
		if f.path == at.path {
			return nil, fmt.Errorf("%s: %w, by way of %s", at.path, assetfs.ErrCircle, parent.path)
		}
		if depth++; depth > limit.Depth {
			return nil, assetfs.FileError(at.path, limit.ErrDepth)
		}
	}
	data, err := readUnprotected(trackedFS{ld}, at.path, ld.finder.keys)
	if err != nil {
		return nil, err
	}
	return &File{location: at, data: data, parent: parent, load: ld}, nil
}

// trackedFS notes the files that a load opens.
type trackedFS struct{ load *load }

func (t trackedFS) Open(name string) (fs.File, error) {
	t.load.files = append(t.load.files, name)
	return t.load.finder.fsys.Open(name)
}

func (t trackedFS) Stat(name string) (fs.FileInfo, error) { return fs.Stat(t.load.finder.fsys, name) }

func (t trackedFS) ReadDir(name string) ([]fs.DirEntry, error) {
	return fs.ReadDir(t.load.finder.fsys, name)
}

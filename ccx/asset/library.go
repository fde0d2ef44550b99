package asset

import (
	"errors"
	"io/fs"
	"sync"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/assetfs"
)

// A Library finds files and caches what is made of them. Use it from the game's goroutine.
type Library struct {
	newPoster func() Poster // or nil

	// mu guards what background loads share with the game.
	mu      sync.Mutex
	finder  *finder
	entries map[key]*entry
	byValue map[any]*entry
	serial  int
	images  map[string]string // by a sheet's path, the image that it was first given; "" for its own

	frames   byName[frameHome]
	preloads map[*preload]bool
	uploads  map[*entry]bool
	workers  sync.WaitGroup
	config   Config
	design   geom.Size
	fonts    fontNames
}

// New returns a Library that reads from fsys. With a nil fsys it has no files until [Library.Mount].
func New(fsys fs.FS) *Library { return NewPosting(fsys, nil) }

// NewPosting is [New] for a Library whose preloads run on other goroutines, as a Director's do.
// Each preload calls newPoster once, on the game's goroutine.
func NewPosting(fsys fs.FS, newPoster func() Poster) *Library {
	return &Library{
		newPoster: newPoster,
		finder:    &finder{fsys: fsys, found: new(sync.Map), listings: new(assetfs.Listings)},
		entries:   map[key]*entry{},
		byValue:   map[any]*entry{},
		uploads:   map[*entry]bool{},
		images:    map[string]string{},
		preloads:  map[*preload]bool{},
	}
}

// Must returns v, and panics if err is not nil. It is for embedded assets, which cannot go missing.
func Must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

var errNoFiles = errors.New("the game has no asset files; set App.Assets")

// Path returns where name lies under the asset root, after search paths and resolution variants.
// For a file that is not there, the error wraps [fs.ErrNotExist].
func (l *Library) Path(name string) (string, error) {
	at, err := l.finder.find(name)
	return at.path, err
}

// ReadFile returns the content of a file, without caching it.
func (l *Library) ReadFile(name string) ([]byte, error) {
	path, err := l.Path(name)
	if err != nil {
		return nil, err
	}
	return assetfs.Read(l.finder.fsys, path)
}

// Open opens a file to be read in pieces, such as music.
func (l *Library) Open(name string) (fs.File, error) {
	path, err := l.Path(name)
	if err != nil {
		return nil, err
	}
	f, err := l.finder.fsys.Open(path)
	if err != nil {
		return nil, assetfs.FileError(path, err)
	}
	return f, nil
}

// Close cancels background loading, waits for the file being read, and empties the caches.
// The Director closes its Library when it ends.
func (l *Library) Close() {
	for p := range l.preloads {
		p.handle.Cancel()
	}
	l.workers.Wait()
	l.fonts.release()
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, e := range l.sortedEntries() {
		l.drop(e)
	}
	l.frames = byName[frameHome]{}
}

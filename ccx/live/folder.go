package live

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/ccx-go/engine/internal/assetfs"
)

// surveyPeriod is how often to look for folders that were made or swapped, which no watch of ours hears of.
const surveyPeriod = 200 * time.Millisecond

// A folder is a file system that watches whatever is looked for in it, so its size costs nothing.
// The watches are on folders, since one on a file ends when an editor saves by renaming.
type folder struct {
	root    string
	disk    fs.FS
	watcher *fsnotify.Watcher
	heard   heard
	hearing sync.WaitGroup

	mu       sync.Mutex // guards what follows, since preloads read on other goroutines
	noted    map[string]bool
	places   map[string]*place // by path on disk
	failures []error
	surveyed time.Time
}

// A place is one folder on disk.
type place struct {
	watched fs.FileInfo // nil while there is no watch
	// names are the asset paths that lead to each file, by its folded name.
	names map[string][]string
}

func watch(dir string) (*folder, error) {
	root, err := filepath.Abs(dir)
	if err != nil {
		return nil, assetfs.FileError(dir, err)
	}
	if info, err := os.Stat(root); err != nil {
		return nil, assetfs.FileError(root, err)
	} else if !info.IsDir() {
		return nil, fmt.Errorf("%s: is a file, not a folder", root)
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, assetfs.FileError(root, err)
	}
	f := &folder{root: root, disk: os.DirFS(root), watcher: watcher, noted: map[string]bool{}, places: map[string]*place{}}
	f.hearing.Go(func() { f.heard.listen(watcher) })
	return f, nil
}

func (f *folder) close() error {
	defer f.hearing.Wait()
	return f.watcher.Close()
}

func (f *folder) Open(name string) (fs.File, error) {
	f.note(name)
	return f.disk.Open(name)
}

// Stat notes missing files too: a broken asset may be waiting for one.
func (f *folder) Stat(name string) (fs.FileInfo, error) {
	f.note(name)
	return fs.Stat(f.disk, name)
}

func (f *folder) note(name string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.noted[name] || !fs.ValidPath(name) {
		return
	}
	f.noted[name] = true
	path := filepath.Join(f.root, filepath.FromSlash(name))
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return
	}
	// A link changes when it is replaced, and when its target does.
	for _, path := range []string{filepath.Join(followLinks(filepath.Dir(path)), filepath.Base(path)), followLinks(path)} {
		dir, file := filepath.Dir(path), assetfs.Fold(filepath.Base(path))
		p := f.places[dir]
		if p == nil {
			p = &place{names: map[string][]string{}}
			f.places[dir] = p
			f.rewatch(dir, p)
		}
		if !slices.Contains(p.names[file], name) {
			p.names[file] = append(p.names[file], name)
		}
	}
}

// followLinks gives one spelling to each place, as far as the path exists. A watch reports under only one.
func followLinks(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	if dir := filepath.Dir(path); dir != path {
		return filepath.Join(followLinks(dir), filepath.Base(path))
	}
	return path
}

// rewatch moves the watch to the folder that is at dir now, and reports whether that is another one.
func (f *folder) rewatch(dir string, p *place) bool {
	info, err := os.Stat(dir)
	if err != nil || p.watched != nil && os.SameFile(info, p.watched) {
		return false
	}
	_ = f.watcher.Remove(dir) // there may be no watch left to remove
	if err := f.watcher.Add(dir); errors.Is(err, fs.ErrNotExist) {
		return false
	} else if err != nil {
		f.failures = append(f.failures, fmt.Errorf("%s: cannot be watched: %w", dir, err))
	}
	p.watched = info
	return true
}

// changes returns the asset paths that have changed since the last call, and what has gone wrong in watching.
func (f *folder) changes(now time.Time) (names []string, failures []error) {
	paths, missed := f.heard.take()
	f.mu.Lock()
	defer f.mu.Unlock()
	for path, op := range paths {
		if p := f.places[filepath.Dir(path)]; p != nil {
			names = append(names, p.names[assetfs.Fold(filepath.Base(path))]...)
		}
		// A new folder often gets the identity of the one just removed, so comparing would not tell.
		if p := f.places[path]; p != nil && op.Has(fsnotify.Remove|fsnotify.Rename) {
			p.watched = nil
		}
	}
	if missed || now.Sub(f.surveyed) >= surveyPeriod {
		f.surveyed = now
		for dir, p := range f.places {
			if f.rewatch(dir, p) || missed {
				for _, file := range p.names {
					names = append(names, file...)
				}
			}
		}
	}
	failures, f.failures = f.failures, nil
	return names, failures
}

// heard holds the watcher's events. It has a lock of its own, since on Windows adding a watch waits until they are taken.
type heard struct {
	mu     sync.Mutex
	paths  map[string]fsnotify.Op
	missed bool // events were lost, so anything may have changed
}

func (h *heard) listen(watcher *fsnotify.Watcher) {
	for {
		select {
		case e, open := <-watcher.Events:
			if !open {
				return
			}
			h.mu.Lock()
			if h.paths == nil {
				h.paths = map[string]fsnotify.Op{}
			}
			if e.Op != fsnotify.Chmod { // indexers and backups do that all day
				h.paths[filepath.Clean(e.Name)] |= e.Op
			}
			h.mu.Unlock()
		case _, open := <-watcher.Errors:
			if !open {
				return
			}
			h.mu.Lock()
			h.missed = true
			h.mu.Unlock()
		}
	}
}

func (h *heard) take() (paths map[string]fsnotify.Op, missed bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	paths, missed = h.paths, h.missed
	h.paths, h.missed = nil, false
	return paths, missed
}

package assetfs

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"unicode/utf8"
)

const (
	// largeFolder is the number of files from which a folder is listed again only if its time of change is another.
	largeFolder = 64
	// clockGrain is how long after one change another may be given the same time.
	clockGrain = 50 * time.Millisecond
)

// Listings remembers what folders hold, so that looking for many files in one lists it only once.
// The zero value is ready, for any goroutine.
type Listings struct {
	earlier  *Listings // what this was made afresh from
	folders  sync.Map
	unlisted sync.Map               // by its folded name, the first spelling of a file that no folder lists
	garbled  atomic.Pointer[string] // a path that was listed, and is not UTF-8
}

// A listing holds the names in a folder, under their folded form.
type listing struct {
	names    map[string][]string // nil if it cannot be listed
	settled  bool                // it is large, and a further change would show in modified
	modified time.Time
}

// Afresh returns Listings that also find another spelling of a file that was made since l listed its folder.
func (l *Listings) Afresh() *Listings { return &Listings{earlier: l.first()} }

func (l *Listings) first() *Listings { return cmp.Or(l.earlier, l) }

// Hint returns the end of the error for a missing name, if a file that was listed may be it in another encoding.
func (l *Listings) Hint(name string) string {
	garbled := l.first().garbled.Load()
	if garbled == nil || IsASCII(name) {
		return ""
	}
	return fmt.Sprintf("; if it is %.80q, whose name %v, rename it", *garbled, ErrNotUTF8)
}

func (l *Listings) of(fsys fs.FS, folder string) listing {
	if known, ok := l.folders.Load(folder); ok {
		return known.(listing)
	}
	known, ok := l.first().folders.Load(folder)
	if !ok || !known.(listing).isCurrent(fsys, folder) {
		known = l.first().list(fsys, folder)
	}
	l.folders.Store(folder, known)
	return known.(listing)
}

func (k listing) isCurrent(fsys fs.FS, folder string) bool {
	if !k.settled {
		return false
	}
	info, err := fs.Stat(fsys, folder)
	return err == nil && info.ModTime().Equal(k.modified)
}

func (l *Listings) list(fsys fs.FS, folder string) (k listing) {
	start := time.Now()
	entries, err := fs.ReadDir(fsys, folder)
	if err == nil || len(entries) > 0 {
		k.names = make(map[string][]string, len(entries))
	}
	for _, e := range entries {
		folded := Fold(e.Name())
		k.names[folded] = append(k.names[folded], e.Name())
		if strings.ContainsRune(e.Name(), utf8.RuneError) {
			l.garbled.CompareAndSwap(nil, new(path.Join(folder, e.Name())))
		}
	}
	if len(entries) >= largeFolder {
		if info, err := fs.Stat(fsys, folder); err == nil {
			k.settled, k.modified = start.Sub(info.ModTime()) > clockGrain, info.ModTime()
		}
	}
	l.folders.Store(folder, k)
	return k
}

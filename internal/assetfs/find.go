package assetfs

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"
)

// Listings remembers what folders hold, so that looking for many files in one lists it only once.
// A file that is made afterwards is found by its exact name alone. The zero value is ready, for any goroutine.
type Listings struct {
	folders sync.Map
	garbled atomic.Pointer[string] // a path that was listed, and is not UTF-8
}

// Find returns a name by which fsys opens the file: name itself if that works, and otherwise another spelling of it,
// since files made on Windows and macOS often differ so. Its error wraps fs.ErrNotExist.
func Find(fsys fs.FS, name string) (string, error) {
	if _, err := fs.Stat(fsys, name); err == nil {
		return name, nil
	}
	return new(Listings).Find(fsys, name)
}

// Find is the function [Find], for a file system that l serves alone. It returns the spelling that the folders list,
// so that a file has one name even on a disk that opens it by many.
func (l *Listings) Find(fsys fs.FS, name string) (string, error) {
	asked, err := fs.Stat(fsys, name)
	if errors.Is(err, fs.ErrPermission) {
		return "", FileError(name, err)
	}
	opens, listed := err == nil, spell(fsys, name, l.remembered)
	var found fs.FileInfo
	if listed != name {
		found, err = fs.Stat(fsys, listed)
	}
	switch {
	case opens && listed != name && !os.SameFile(asked, found):
		return spell(fsys, name, l.list), nil // it may have been made since, beside the other spelling
	case errors.Is(err, fs.ErrPermission):
		return "", FileError(name, err)
	case err != nil:
		return "", fmt.Errorf("%s: %w%s", name, fs.ErrNotExist, l.Hint(name))
	}
	return listed, nil
}

// Hint returns the end of the error for a missing name, if a file that was listed may be it in another encoding.
func (l *Listings) Hint(name string) string {
	garbled := l.garbled.Load()
	if garbled == nil || IsASCII(name) {
		return ""
	}
	return fmt.Sprintf("; if it is %.80q, whose name %v, rename it", *garbled, ErrNotUTF8)
}

// A listing holds the names in a folder, under their folded form.
type listing map[string][]string

// spell replaces each part of name by the closest spelling in its folder, if there is any.
func spell(fsys fs.FS, name string, list func(fs.FS, string) listing) string {
	found := "."
	for part := range strings.SplitSeq(name, "/") {
		if alike := list(fsys, found)[Fold(part)]; len(alike) > 0 && !slices.Contains(alike, part) {
			sameCase := slices.IndexFunc(alike, func(other string) bool { return Composed(other) == Composed(part) })
			part = alike[max(sameCase, 0)]
		}
		found = path.Join(found, part)
	}
	return found
}

func (l *Listings) remembered(fsys fs.FS, folder string) listing {
	if known, ok := l.folders.Load(folder); ok {
		return known.(listing)
	}
	return l.list(fsys, folder)
}

func (l *Listings) list(fsys fs.FS, folder string) listing {
	entries, _ := fs.ReadDir(fsys, folder) // what cannot be listed holds no other spelling
	names := make(listing, len(entries))
	for _, e := range entries {
		folded := Fold(e.Name())
		names[folded] = append(names[folded], e.Name())
		if strings.ContainsRune(e.Name(), utf8.RuneError) {
			l.garbled.CompareAndSwap(nil, new(path.Join(folder, e.Name())))
		}
	}
	l.folders.Store(folder, names)
	return names
}

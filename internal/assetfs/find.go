package assetfs

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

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
	opens := err == nil
	listed, isListed := l.spell(fsys, name)
	var found fs.FileInfo
	if listed != name {
		found, err = fs.Stat(fsys, listed)
	}
	switch {
	case opens && (!isListed || listed != name && !os.SameFile(asked, found)):
		return l.spellNew(fsys, name), nil
	case errors.Is(err, fs.ErrPermission):
		return "", FileError(name, err)
	case err != nil:
		return "", fmt.Errorf("%s: %w%s", name, fs.ErrNotExist, l.Hint(name))
	}
	return listed, nil
}

// spell replaces each part of name by the closest spelling in its folder, and reports whether all have one.
func (l *Listings) spell(fsys fs.FS, name string) (found string, isListed bool) {
	found, isListed = ".", true
	for part := range strings.SplitSeq(name, "/") {
		alike := l.of(fsys, found).names[Fold(part)]
		if len(alike) == 0 {
			isListed = false
		} else if !slices.Contains(alike, part) {
			sameCase := slices.IndexFunc(alike, func(other string) bool { return Composed(other) == Composed(part) })
			part = alike[max(sameCase, 0)]
		}
		found = path.Join(found, part)
	}
	return found, isListed
}

// spellNew names a file that opens, but may have been made since its folder was listed, or be in one that cannot be.
// In such a folder, only their content tells whether two spellings are one file.
func (l *Listings) spellNew(fsys fs.FS, name string) string {
	if l.of(fsys, ".").names != nil {
		if listed, isListed := l.Afresh().spell(fsys, name); isListed {
			return listed
		}
	}
	first, _ := l.first().unlisted.LoadOrStore(Fold(name), name)
	if first != name && sameContent(fsys, first.(string), name) {
		return first.(string)
	}
	return name
}

func sameContent(fsys fs.FS, a, b string) bool {
	dataA, errA := Read(fsys, a)
	dataB, errB := Read(fsys, b)
	return errA == nil && errB == nil && bytes.Equal(dataA, dataB)
}

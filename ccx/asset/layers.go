package asset

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/ccx-go/engine/internal/assetfs"
)

// Zip returns the files in the zip archive name of fsys. The archive stays in memory, compressed,
// so there is nothing to close. For one over 256 MiB, use [zip.OpenReader], which is an fs.FS too.
func Zip(fsys fs.FS, name string) (fs.FS, error) {
	data, err := assetfs.Read(fsys, name)
	if err != nil {
		return nil, err
	}
	r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // as an fs.FS, it keeps every name inside
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	for _, f := range r.File {
		f.Name = listable(f.Name)
	}
	return r, nil
}

// listable spells out the bytes of a path that are not UTF-8. Such a file cannot be opened, and would keep its folder
// from being listed.
func listable(name string) string {
	var b strings.Builder
	for i, r := range name {
		b.WriteRune(r)
		if r == utf8.RuneError && !strings.HasPrefix(name[i:], string(r)) {
			fmt.Fprintf(&b, "%x", name[i])
		}
	}
	return b.String()
}

// Layers returns several file systems as one. A file comes from the first that has it,
// and a folder lists the files of all. A nil layer is left out.
func Layers(layers ...fs.FS) fs.FS {
	return layered(slices.DeleteFunc(slices.Clone(layers), func(l fs.FS) bool { return l == nil }))
}

type layered []fs.FS

// first returns the answer of the first layer that has name.
func first[T any](layers layered, op, name string, try func(fs.FS, string) (T, error)) (none T, err error) {
	for _, layer := range layers {
		if v, err := try(layer, name); !errors.Is(err, fs.ErrNotExist) {
			return v, err
		}
	}
	return none, &fs.PathError{Op: op, Path: name, Err: fs.ErrNotExist}
}

func (l layered) Stat(name string) (fs.FileInfo, error) { return first(l, "stat", name, fs.Stat) }

func (l layered) Open(name string) (fs.File, error) {
	f, err := first(l, "open", name, fs.FS.Open)
	if err != nil {
		return nil, err
	}
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return &layeredFolder{File: f, entries: l.list(name)}, nil
	}
	return f, nil
}

func (l layered) list(name string) (all []fs.DirEntry) {
	for _, layer := range l {
		entries, _ := fs.ReadDir(layer, name) // most layers lack most folders
		all = append(all, entries...)
	}
	slices.SortStableFunc(all, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.CompactFunc(all, func(a, b fs.DirEntry) bool { return a.Name() == b.Name() })
}

type layeredFolder struct {
	fs.File
	entries []fs.DirEntry
}

func (f *layeredFolder) ReadDir(n int) ([]fs.DirEntry, error) {
	if n > 0 && len(f.entries) == 0 {
		return nil, io.EOF
	}
	if n <= 0 || n > len(f.entries) {
		n = len(f.entries)
	}
	entries := f.entries[:n:n]
	f.entries = f.entries[n:]
	return entries, nil
}

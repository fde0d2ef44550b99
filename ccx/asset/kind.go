package asset

import (
	"fmt"
	"strings"
)

// A Kind is one sort of asset, such as a tile map or a game's own levels. Giving it a way to read a
// file is enough for it to be searched for, cached, preloaded, purged and reloaded like the others.
//
// If T has the Retain, Release and Refs methods of package pool, the cache holds one reference, and
// keeps the asset while there are more. If T has a method MemorySize() int, [Library.Memory] reports it.
type Kind[T any] struct {
	// Name is a short noun for reports, such as "tile map".
	Name string
	// Read makes the asset. It may run on another goroutine, so it must not touch nodes or the Library.
	Read func(*File) (T, error)
	// Replace changes old, in place, to be like fresh, after its file has changed.
	// If it is nil, those who hold the old asset keep it, and later loads get the fresh one.
	Replace func(old, fresh T)

	detail string // tells apart assets of one file, such as a sheet with two images
}

// Load returns the asset in the named file, reading it only the first time.
func (k Kind[T]) Load(l *Library, name string) (T, error) {
	at, err := l.finder.find(name)
	if err != nil {
		var none T
		return none, err
	}
	return k.loadAt(l, at)
}

func (k Kind[T]) loadAt(l *Library, at location) (none T, err error) {
	e, err := k.acquire(l, l.finder, nil, at)
	if err != nil {
		return none, err
	}
	l.publish(e)
	return valueOf[T](e), nil
}

// LoadFrom is Load for a file that f names, relative to f. The asset is kept as long as f's is.
func (k Kind[T]) LoadFrom(f *File, ref string) (none T, err error) {
	path, err := f.resolve(ref)
	if err != nil {
		return none, err
	}
	return k.loadFor(f, location{path, f.scale})
}

func (k Kind[T]) loadFor(f *File, at location) (none T, err error) {
	e, err := k.acquire(f.load.lib, f.load.finder, f, at)
	if err != nil {
		return none, err
	}
	f.load.needs = append(f.load.needs, e)
	return valueOf[T](e), nil
}

// Request asks [Library.Preload] for files of this kind.
func (k Kind[T]) Request(names ...string) Request {
	return Request{names: names, acquire: func(l *Library, f *finder, parent *File, name string) (*entry, error) {
		at, err := f.find(name)
		if err != nil {
			return nil, err
		}
		return k.acquire(l, f, parent, at)
	}}
}

// acquire returns the entry for a file, held for the caller.
func (k Kind[T]) acquire(l *Library, finder *finder, parent *File, at location) (*entry, error) {
	id := key{k.Name, (*T)(nil), at, k.detail}
	if e := l.hold(id); e != nil {
		return e, nil
	}
	e := &entry{key: id, read: func(f *File) (any, error) { return k.Read(f) }}
	if k.Replace != nil {
		e.replace = func(old, fresh any) { k.Replace(old.(T), fresh.(T)) }
	}
	var err error
	if e.value, e.sources, err = e.readFile(l, finder, parent); err != nil {
		return nil, err
	}
	e.overwrite = nil // it would keep the file's pixels alive
	return l.insert(e), nil
}

// readFile makes a fresh value for e. If that fails, it lets go of whatever it loaded on the way.
func (e *entry) readFile(l *Library, finder *finder, parent *File) (any, sources, error) {
	ld := &load{lib: l, finder: finder}
	f, err := ld.open(parent, e.location)
	if err != nil {
		return nil, sources{}, err
	}
	made := false
	defer func() {
		if !made { // also if Read panics
			l.letGo(ld.needs...)
		}
	}()
	value, err := e.read(f)
	if err != nil {
		if !strings.HasPrefix(err.Error(), e.path+":") {
			err = fmt.Errorf("%s: %w", e.path, err)
		}
		return nil, sources{}, err
	}
	made = true
	return value, ld.sources, nil
}

func valueOf[T any](e *entry) T {
	v, _ := e.value.(T) // a nil interface is a T too
	return v
}

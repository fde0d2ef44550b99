package asset

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/render"
)

type key struct {
	kind string
	typ  any // a nil *T, so that two kinds with one name stay apart
	location
	detail string // see Kind
}

// An entry is one cached asset. Any goroutine may insert one, but it is only part of the cache,
// and retained, once the game's goroutine has published it. Until then it goes when nothing holds it,
// which is how a failed or cancelled load leaves nothing behind.
type entry struct {
	key
	sources
	value      any
	read       func(*File) (any, error) // nil for what has no file of its own
	replace    func(old, fresh any)
	serial     int
	pixelBytes int // of a texture when it was first read; background loads may look at it
	holds      int // by entries that need it, and loads under way
	indexed    int // the finder's generation at the time
	published  bool
	broken     error // why the last reload failed
	watchers   []*watcher
}

type counted interface {
	pool.Counted
	Refs() int
}

// hold returns the entry for id, or nil.
func (l *Library) hold(id key) *entry {
	l.mu.Lock()
	defer l.mu.Unlock()
	e := l.entries[id]
	if e != nil {
		e.holds++
	}
	return e
}

// insert adds e and holds it, unless another load has been quicker with the same file.
func (l *Library) insert(e *entry) *entry {
	l.mu.Lock()
	defer l.mu.Unlock()
	if rival := l.entries[e.key]; rival != nil {
		rival.holds++
		l.unhold(e.needs)
		return rival
	}
	l.serial++
	e.serial, e.holds = l.serial, 1
	if t, ok := e.value.(*render.Texture); ok {
		e.pixelBytes = memorySize(t)
	}
	l.entries[e.key] = e
	return e
}

func (l *Library) letGo(entries ...*entry) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.unhold(entries)
}

func (l *Library) unhold(entries []*entry) {
	for _, e := range entries {
		if e.holds--; e.holds == 0 && !e.published {
			l.drop(e)
		}
	}
}

// publish turns the caller's hold on e into a place in the cache, for it and all it needs.
func (l *Library) publish(e *entry) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.keep(e)
	if e.indexed != l.finder.generation {
		l.index(e)
	}
	e.holds--
}

func (l *Library) keep(e *entry) {
	if e.published {
		return
	}
	e.published = true
	for _, need := range e.needs {
		l.keep(need)
	}
	if c, ok := e.value.(counted); ok {
		c.Retain()
	}
	l.index(e)
}

// index makes a published entry findable by its value, and its frames by their names.
func (l *Library) index(e *entry) {
	e.indexed = l.finder.generation
	if isPointer(e.value) {
		l.byValue[e.value] = e
	}
	if s, ok := e.value.(indexer); ok {
		s.index(l, e)
	}
}

// An indexer is a sheet. Naming the type here would link its readers into every game.
type indexer interface{ index(*Library, *entry) }

func isPointer(v any) bool { return reflect.ValueOf(v).Kind() == reflect.Pointer }

func (l *Library) drop(e *entry) {
	if l.entries[e.key] != e {
		return
	}
	delete(l.entries, e.key)
	if e.published {
		if c, ok := e.value.(counted); ok {
			c.Release()
		}
		if isPointer(e.value) {
			delete(l.byValue, e.value)
		}
		delete(l.uploads, e)
		e.published = false
	}
	l.unhold(e.needs)
}

// sortedEntries returns the entries in the order they were loaded.
func (l *Library) sortedEntries() []*entry {
	return slices.SortedFunc(maps.Values(l.entries), func(a, b *entry) int { return cmp.Compare(a.serial, b.serial) })
}

// PurgeUnused drops every asset that no node shows and nobody has retained, and so frees its GPU memory.
// A sheet stays whole while any of its frames is shown. A dropped asset loads again when it is next used.
func (l *Library) PurgeUnused() {
	l.mu.Lock()
	defer l.mu.Unlock()
	// Dropping an asset may leave what it was made from unused in turn.
	for before := -1; before != len(l.entries); {
		before = len(l.entries)
		used := map[*entry]bool{}
		for _, e := range l.sortedEntries() {
			l.dropIfUnused(e, used)
		}
	}
}

// withdraw is PurgeUnused for some entries only.
func (l *Library) withdraw(entries []*entry) {
	l.mu.Lock()
	defer l.mu.Unlock()
	used := map[*entry]bool{}
	for _, e := range entries {
		l.dropIfUnused(e, used)
	}
}

func (l *Library) dropIfUnused(e *entry, used map[*entry]bool) {
	if e.published && e.holds == 0 && !e.inUse(used) {
		l.drop(e)
	}
}

// inUse reports whether anything but the cache holds e, or a texture that e was made from.
func (e *entry) inUse(known map[*entry]bool) bool {
	if used, ok := known[e]; ok {
		return used
	}
	c, ok := e.value.(counted)
	known[e] = ok && c.Refs() > 1 || len(e.watchers) > 0
	known[e] = known[e] || slices.ContainsFunc(e.needs, func(need *entry) bool { return need.inUse(known) })
	return known[e]
}

// A Usage is the memory that one cached asset takes.
type Usage struct {
	Kind, Path string
	Bytes      int // zero for a kind that does not say, such as a sheet beside its texture
}

// Memory lists the cached assets, largest first, and their total size in bytes.
func (l *Library) Memory() (assets []Usage, total int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, e := range l.sortedEntries() {
		if e.published {
			assets = append(assets, Usage{e.kind, e.path, memorySize(e.value)})
			total += assets[len(assets)-1].Bytes
		}
	}
	slices.SortStableFunc(assets, func(a, b Usage) int { return cmp.Compare(b.Bytes, a.Bytes) })
	return assets, total
}

func memorySize(value any) int {
	switch v := value.(type) {
	case *render.Texture:
		return 4 * v.Size().X * v.Size().Y
	case interface{ MemorySize() int }:
		return v.MemorySize()
	}
	return 0
}

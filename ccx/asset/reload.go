package asset

import (
	"errors"
	"slices"

	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/internal/assetfs"
)

// Reload reads again every cached asset that was made from one of the files, given as paths under the
// asset root, and changes it in place. Package live calls it when a file is saved.
//
// An asset whose file is now broken stays as it was, and is tried again by every later call.
// The error lists all assets that are in that state.
func (l *Library) Reload(paths ...string) error {
	l.changeFinder(func(f *finder) { f.listings = new(assetfs.Listings) }) // files may have come and gone
	r := reload{lib: l, changed: map[string]bool{}, done: map[*entry]bool{}}
	for _, path := range paths {
		r.changed[assetfs.Fold(path)] = true
	}
	l.mu.Lock()
	entries := slices.DeleteFunc(l.sortedEntries(), func(e *entry) bool { return !e.published })
	l.mu.Unlock()

	var errs []error
	for _, e := range entries {
		r.refresh(e)
		errs = append(errs, e.broken)
	}
	for _, e := range entries {
		if r.done[e] {
			for _, w := range slices.Clone(e.watchers) {
				w.behind = true
				w.catchUp()
			}
		}
	}
	return errors.Join(errs...)
}

type reload struct {
	lib     *Library
	changed map[string]bool
	done    map[*entry]bool // true if it was replaced
}

// refresh reloads what e needs and then e, and reports whether e was replaced.
func (r *reload) refresh(e *entry) bool {
	if replaced, ok := r.done[e]; ok {
		return replaced
	}
	r.done[e] = false
	stale := e.broken != nil || slices.ContainsFunc(e.files, func(f string) bool { return r.changed[assetfs.Fold(f)] })
	for _, need := range e.needs {
		stale = r.refresh(need) || stale
	}
	if !stale || e.read == nil {
		return false
	}
	fresh, from, err := e.readFile(r.lib, r.lib.finder, nil)
	if e.broken = err; err != nil {
		return false
	}
	r.lib.swap(e, fresh, from)
	r.done[e] = true
	return true
}

func (l *Library) swap(e *entry, fresh any, from sources) {
	switch {
	case from.overwrite != nil:
		from.overwrite(e.value)
	case e.replace != nil:
		e.replace(e.value, fresh)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if from.overwrite == nil && e.replace == nil {
		if c, ok := e.value.(counted); ok {
			fresh.(counted).Retain()
			c.Release()
		}
		if isPointer(e.value) {
			delete(l.byValue, e.value)
		}
		e.value = fresh
	}
	for _, need := range from.needs {
		l.keep(need)
	}
	l.unhold(e.needs)
	e.sources = sources{files: from.files, needs: from.needs}
	l.index(e)
}

// OnReload calls f whenever [Library.Reload] has changed asset, a pointer that this Library returned.
// Until the handle is cancelled, the asset counts as in use. For anything else it does nothing.
func (l *Library) OnReload(asset any, f func()) schedule.Handle {
	if !isPointer(asset) {
		return schedule.Handle{}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	e := l.byValue[asset]
	if e == nil {
		return schedule.Handle{}
	}
	w := &watcher{notify: f, at: len(e.watchers)}
	e.watchers = append(e.watchers, w)
	w.handle = schedule.NewHandle(schedule.Hooks{Start: w.catchUp, End: func() {
		last := len(e.watchers) - 1
		e.watchers[last].at = w.at
		e.watchers[w.at] = e.watchers[last]
		e.watchers = slices.Delete(e.watchers, last, last+1)
	}})
	return w.handle
}

type watcher struct {
	handle schedule.Handle
	notify func()
	at     int // in its entry's list
	behind bool
}

func (w *watcher) catchUp() {
	if w.behind && w.handle.Running() {
		w.behind = false
		w.notify()
	}
}

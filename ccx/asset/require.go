package asset

import (
	"errors"
	"io/fs"
)

// Require loads the files of a request as a part of f's asset, for a format that names files as the game does: through
// the search paths, and not relative to itself. They are preloaded with the asset and kept as long as it is, and the
// Library's own methods then find them cached. The asset is reloaded when one changes, or when a missing one appears.
func (f *File) Require(r Request) error {
	var errs []error
	for _, name := range r.names {
		e, err := r.acquire(f.load.lib, f.load.finder, f, name)
		if err != nil {
			f.load.watch(name, err)
			errs = append(errs, err)
			continue
		}
		f.load.needs = append(f.load.needs, e)
	}
	return errors.Join(errs...)
}

// watch notes the paths at which a file that failed to load may be put right.
func (ld *load) watch(name string, failure error) {
	if at, err := ld.finder.find(name); err == nil {
		ld.files = append(ld.files, at.path)
	} else if errors.Is(failure, fs.ErrNotExist) {
		for _, folder := range append([]string{"."}, ld.finder.paths...) {
			places, _ := candidates(folder, name, ld.finder.ranked()) // none for a name that leaves the root
			for _, at := range places {
				ld.files = append(ld.files, at.path)
			}
		}
	}
}

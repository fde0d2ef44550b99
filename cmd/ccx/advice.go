package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ccx-go/engine/cmd/ccx/internal/roots"
)

// An advice is one setup, and the files that load under it. A root has several if its files mean different things by one name.
type advice struct {
	home  string // the root that the files were found in
	setup roots.Setup
	files []string
	means map[string]string // by a name in one of the files, the path that it must lead to
}

// advise adds a file to the first advice of its root that can be made to serve it too.
func (l *locator) advise(all []*advice, p *placement) []*advice {
	means := map[string]string{}
	for _, name := range p.names {
		if path := l.pathOf(p.setup, name); path != "" {
			means[name] = path
		}
	}
	if p.kind == kindScene { // a later search path must not lead to a namesake of the scene
		means[p.name] = l.pathOf(p.setup, p.name)
	}
	for _, a := range all {
		if a.home != p.place.Root {
			continue
		}
		merged := a.setup.Searching(append(slices.Clip(p.setup.SearchPaths), p.setup.Root)...)
		unchanged := merged.Root == a.setup.Root && len(merged.SearchPaths) == len(a.setup.SearchPaths)
		if !l.keeps(merged, means) || !unchanged && !l.keeps(merged, a.means) {
			continue
		}
		a.setup = merged
		if len(means) > 0 {
			a.files = append(a.files, p.place.Path)
		}
		maps.Copy(a.means, means)
		return all
	}
	first := &advice{home: p.place.Root, setup: p.setup, means: means}
	if len(means) > 0 {
		first.files = []string{p.place.Path}
	}
	return append(all, first)
}

func (l *locator) pathOf(setup roots.Setup, name string) string {
	found, err := l.library(setup).Path(name)
	if err != nil {
		return ""
	}
	return filepath.Join(setup.Root, found)
}

func (l *locator) keeps(setup roots.Setup, means map[string]string) bool {
	for name, path := range means {
		if l.pathOf(setup, name) != path {
			return false
		}
	}
	return true
}

// printAdvice takes a function that spells a path as the user would.
func printAdvice(w io.Writer, all []*advice, spell func(path string) string) {
	slices.SortStableFunc(all, func(a, b *advice) int { return strings.Compare(a.home, b.home) })
	for _, a := range all {
		subject := "the assets in " + spell(a.home)
		if slices.ContainsFunc(all, func(other *advice) bool { return other != a && other.home == a.home }) {
			var files []string
			for _, file := range a.files {
				files = append(files, spell(file))
			}
			subject = cmp.Or(firstFew(files), subject)
		}
		fmt.Fprintf(w, "to load %s:\n", plain(subject))
		fmt.Fprintf(w, "  app.Assets = os.DirFS(%q)\n", filepath.ToSlash(spell(a.setup.Root)))
		for _, call := range a.setup.Code() {
			fmt.Fprintf(w, "  %s\n", call)
		}
	}
}

package binder

import (
	"log"
	"slices"

	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
)

// A MissingFile is one that a scene names and that could not be loaded. A loader keeps it with the cached scene,
// so that a row which is made 1,000 times is logged once.
type MissingFile struct {
	Name   string
	Err    error
	logged bool
}

// Missing tells the game of such files. If the game does not listen, it logs those that have not been logged.
func (l *Load) Missing(files ...*MissingFile) {
	bindings := l.tables[0].bindings
	listener := slices.IndexFunc(bindings, func(b bind.Binding) bool { return b.Missing != nil })
	for _, file := range files {
		if listener >= 0 {
			bindings[listener].Missing(file.Err)
		} else if !file.logged {
			file.logged = true
			log.Printf("ccx: %v", file.Err)
		}
	}
}

// FollowReloads keeps a watch on a root's file from its entering until its cleanup. At the start of that, refresh
// catches up with what has been missed.
func FollowReloads(root scene.Noder, watch func() schedule.Handle, refresh func()) {
	var watching schedule.Handle
	root.AsNode().AddLifecycle(scene.Lifecycle{
		Setup: func() {
			watching = watch()
			refresh()
		},
		Cleanup: func() { watching.Cancel() },
	})
}

// SortLists sorts the lists of a summary, and takes out repeats and empty names.
func SortLists(s *bind.Summary) {
	for _, list := range []*[]string{&s.Classes, &s.CustomClasses, &s.Members, &s.Callbacks, &s.Files, &s.Missing, &s.Ignored} {
		slices.Sort(*list)
		*list = slices.DeleteFunc(slices.Compact(*list), func(name string) bool { return name == "" })
	}
}

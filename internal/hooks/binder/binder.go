// Package binder matches a game's bindings with the names in an editor's file, for the loaders of scenes.
//
// A loader makes one [Load]. For each node it asks [Load.NewClass], then calls [Scope.Enter], offers the node's names to the
// scope that this returns, makes the children in that scope, and calls [Load.Leave]. Last comes [Load.Finish].
package binder

import (
	"errors"
	"fmt"
	"log"
	"maps"
	"slices"

	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/scene"
)

// A Load is the state of one call of a loader.
type Load struct {
	file     string
	tables   []*table // the load's own is first
	loaded   []interface{ OnLoad() }
	problems []error
	told     map[string]bool // the problems, by their text
	rooted   bool
}

// New starts the load of a file.
func New(file string, bindings []bind.Binding) *Load {
	l := &Load{file: file}
	l.tables = append(l.tables, newTable(file, bindings, nil))
	return l
}

// Top returns the scope of the load's own bindings, which CocosBuilder calls the owner.
func (l *Load) Top() Scope { return Scope{load: l, table: l.tables[0], file: l.file} }

// NewClass returns a new node of a registered class, or nil.
func (l *Load) NewClass(name string) scene.Noder {
	if name == "" {
		return nil
	}
	for _, t := range l.tables {
		for _, b := range t.bindings {
			if b.Class != nil && b.Name == name {
				return b.Class()
			}
		}
	}
	return nil
}

// Leave says that a node's children have been made.
func (l *Load) Leave(node scene.Noder) {
	if hook, ok := node.(interface{ OnLoad() }); ok {
		l.loaded = append(l.loaded, hook)
	}
}

// Fail notes a reason for the load to fail, which names its file.
func (l *Load) Fail(err error) {
	if l.told == nil {
		l.told = map[string]bool{}
	}
	if !l.told[err.Error()] {
		l.told[err.Error()] = true
		l.problems = append(l.problems, err)
	}
}

// Finish sets the members, and returns all that is wrong. If nothing is, it calls the OnLoad methods.
func (l *Load) Finish() error {
	for _, t := range l.tables {
		t.settle(l)
	}
	if len(l.problems) > 0 {
		return errors.Join(l.problems...)
	}
	for _, hook := range l.loaded {
		hook.OnLoad()
	}
	return nil
}

// A Scope is the bindings that serve a place in the tree.
type Scope struct {
	load  *Load
	table *table
	file  string
	depth int // of sub-files
}

// SubFile returns the scope for the nodes of a sub-file.
func (s Scope) SubFile(name string) Scope {
	s.file = name
	s.depth++
	return s
}

// Owner returns the scope of the load's own bindings, as seen from this file.
func (s Scope) Owner() Scope {
	s.table = s.load.tables[0]
	return s
}

// Enter gives a node its source and its custom properties, and returns the scope for it and its descendants.
func (s Scope) Enter(node scene.Noder, source *bind.Source) Scope {
	scene.SetComponent(node, source)
	if !s.load.rooted {
		s.load.rooted = true
		s.setProperties(source)
	}
	if bound, ok := node.(bind.Bound); ok {
		s.table = newTable(fmt.Sprintf("%s: %T", s.file, node), bound.Bindings(), s.table)
		s.load.tables = append(s.load.tables, s.table)
		s.setProperties(source)
	}
	return s
}

func (s Scope) setProperties(source *bind.Source) {
	for _, b := range s.table.bindings {
		if b.Property == nil {
			continue
		}
		text, given := source.Properties[b.Name]
		if !given {
			has := list(slices.Collect(maps.Keys(source.Properties)))
			s.load.Fail(fmt.Errorf("%s: no property %q; the node has %s", s.table.place, b.Name, has))
		} else if err := b.Property(text); err != nil {
			s.load.Fail(fmt.Errorf("%s: the property %q %w", s.table.place, b.Name, err))
		}
	}
}

// Member offers a node to the members of a name. An empty name does nothing.
func (s Scope) Member(name string, node scene.Noder) {
	for t := s.table; t != nil && name != ""; t = t.outer {
		if t.hasMembers {
			t.offers = append(t.offers, offer{name, node, s.depth})
		}
	}
}

// Callback returns the function of a callback that the file names. It is never nil.
func (s Scope) Callback(name string) func(sender scene.Noder) {
	var found func(scene.Noder)
	var other func(string, scene.Noder)
	strict := false
	for t := s.table; t != nil; t = t.outer {
		if t.hasCallbacks {
			t.named = append(t.named, name)
		}
		strict = strict || t.hasCallbacks || t.hasMembers
		for _, b := range t.bindings {
			if found == nil && b.Callback != nil && b.Name == name {
				found = b.Callback
			}
			if other == nil {
				other = b.Other
			}
		}
	}
	if found != nil {
		return found
	}
	if other != nil {
		return func(sender scene.Noder) { other(name, sender) }
	}
	file := s.file
	if strict {
		s.load.Fail(fmt.Errorf("%s: the callback %q is not bound; add bind.Callback(%q, f), with a nil f to do nothing", file, name, name))
	}
	return func(scene.Noder) { log.Printf("ccx: %s: the callback %q was called, but is not bound", file, name) }
}

package studio

import (
	"maps"
	"slices"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/internal/hooks/binder"
)

// Describe reads a file as [Load] does, and says what is in it without making its nodes.
func Describe(lib *asset.Library, name string) (*bind.Summary, error) {
	t, err := templateOf(lib, name)
	if err != nil {
		return nil, err
	}
	s := &bind.Summary{
		Format: "Cocos Studio " + t.Form, Version: t.Version, Nodes: t.nodes, Clips: t.timeline.Clips(),
		Files: slices.Collect(maps.Keys(t.files)), Ignored: slices.Clone(t.ignored),
	}
	for _, p := range t.parts {
		s.Classes = append(s.Classes, p.Written)
		s.CustomClasses = append(s.CustomClasses, p.source.CustomClass)
		s.Members = append(s.Members, p.Name)
		s.Callbacks = append(s.Callbacks, p.callback())
	}
	for _, m := range t.missing {
		s.Missing = append(s.Missing, m.Name)
	}
	binder.SortLists(s)
	return s, nil
}

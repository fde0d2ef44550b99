package builder

import (
	"maps"
	"slices"
	"strconv"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/internal/hooks/binder"
)

// Describe says what a .ccbi file holds and needs. It loads the files that it names, as [Load] does, but makes no nodes.
func Describe(lib *asset.Library, name string) (*bind.Summary, error) {
	d, err := documents().Load(lib, name)
	if err != nil {
		return nil, err
	}
	t, err := d.template(lib, 1, nil)
	if err != nil {
		return nil, err
	}
	s := &bind.Summary{
		Format: "CocosBuilder", Version: strconv.Itoa(t.written.Version), Nodes: t.amount.nodes,
		Clips: t.clips.Clips(), Ignored: slices.Collect(maps.Keys(t.ignored)),
	}
	describePart(s, t.root)
	for _, k := range t.callbackKeys {
		s.Callbacks = append(s.Callbacks, k.name)
	}
	for _, each := range t.withSubs() {
		describeFiles(s, lib, each)
	}
	binder.SortLists(s)
	return s, nil
}

func describePart(s *bind.Summary, p *part) {
	s.Classes = append(s.Classes, p.source.Class)
	s.CustomClasses = append(s.CustomClasses, p.source.CustomClass)
	s.Members = append(s.Members, p.source.Member)
	s.Callbacks = append(s.Callbacks, p.source.Callback)
	for _, child := range p.children {
		describePart(s, child)
	}
}

func describeFiles(s *bind.Summary, lib *asset.Library, t *template) {
	for _, m := range t.missing {
		s.Missing = append(s.Missing, m.Name)
	}
	listed := map[reference]bool{}
	for _, ref := range references(t.written) {
		if listed[ref] {
			continue
		}
		listed[ref] = true
		s.Files = append(s.Files, ref.name)
		if _, err := lib.Path(ref.name); err != nil && ref.kind == soundFile {
			s.Missing = append(s.Missing, ref.name)
		}
	}
}

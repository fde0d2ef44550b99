package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/builder"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/studio"
	"github.com/ccx-go/engine/internal/format/ccbfile"
)

func (f *assetFile) isFromBuilder() bool { return ccbfile.Sniff(f.data) || f.extension() == ".ccbi" }

func (f *assetFile) loadScene(lib *asset.Library, bindings ...bind.Binding) (scene.Noder, error) {
	if f.isFromBuilder() {
		return builder.Load(lib, f.name, bindings...)
	}
	return studio.Load(lib, f.name, bindings...)
}

// inspectScene makes the scene's nodes as a game would, and notes what is missing and what has no effect.
func (f *assetFile) inspectScene(lib *asset.Library) (err error) {
	describe := studio.Describe
	if f.isFromBuilder() {
		describe = builder.Describe
	}
	if f.summary, err = describe(lib, f.name); err != nil {
		return err
	}
	f.notes, f.missing = nil, nil
	for _, what := range f.summary.Ignored {
		f.notes = append(f.notes, "ignored: "+what)
	}
	_, err = f.loadScene(lib, bind.OnMissing(func(err error) { f.missing = append(f.missing, err) }))
	for _, name := range f.summary.Missing {
		if !slices.ContainsFunc(f.missing, func(err error) bool { return strings.Contains(err.Error(), name) }) {
			if _, err := lib.Path(name); err != nil { // a sound, which is looked for only when it plays
				f.missing = append(f.missing, err)
			}
		}
	}
	return err
}

// rootedNames returns the names in a scene that search paths are needed for. Those of Studio 1.x are beside it, as a rule.
func (f *assetFile) rootedNames() []string {
	if f.summary == nil {
		return nil
	}
	if strings.Contains(f.summary.Format, "1.x") {
		return slices.Clone(f.summary.Missing)
	}
	return slices.Clone(f.summary.Files)
}

// sceneFacts needs the scene to have been loaded, as openAnywhere does.
func (f *assetFile) sceneFacts() facts {
	s := f.summary
	list := facts{{"format", s.Format}, {"version", s.Version}, {"nodes", s.Nodes}}
	for _, names := range []fact{
		{"classes", s.Classes}, {"customClasses", s.CustomClasses}, {"members", s.Members}, {"callbacks", s.Callbacks},
		{"animations", s.Clips}, {"files", s.Files}, {"missing", s.Missing}, {"notes", s.Ignored},
	} {
		if len(names.value.([]string)) > 0 {
			list = append(list, names)
		}
	}
	list = append(list, fact{"root", f.spell(f.setup.Root)})
	if calls := f.setup.Code(); calls != nil {
		list = append(list, fact{"setup", calls})
	}
	if len(f.missing) > 0 {
		list = append(list, fact{"problem", f.explain(f.missing[0]).Error()})
	}
	return list
}

// warnOfMissing tells of the holes that a picture of the scene has.
func (f *assetFile) warnOfMissing(c *call) {
	for _, err := range f.missing {
		fmt.Fprintln(c.stderr, plain(f.explain(err)))
	}
}

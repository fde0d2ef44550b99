package binder

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/scene"
)

// mostNames is how many of a file's names an error lists.
const mostNames = 40

// A table is the bindings of a load or of one node, with what the file has offered to them.
type table struct {
	place                    string // for errors
	bindings                 []bind.Binding
	outer                    *table
	hasMembers, hasCallbacks bool
	offers                   []offer
	named                    []string // the file's callbacks
}

type offer struct {
	name  string
	node  scene.Noder
	depth int
}

func newTable(place string, bindings []bind.Binding, outer *table) *table {
	t := &table{place: place, bindings: bindings, outer: outer}
	for _, b := range bindings {
		t.hasMembers = t.hasMembers || b.Member != nil
		t.hasCallbacks = t.hasCallbacks || b.Callback != nil
	}
	return t
}

func (t *table) settle(l *Load) {
	for _, b := range t.bindings {
		if b.Callback != nil && !slices.Contains(t.named, b.Name) {
			l.Fail(fmt.Errorf("%s: no callback %q; the file has %s", t.place, b.Name, list(t.named)))
		}
		if b.Member == nil {
			continue
		}
		node := t.find(b.Name)
		if node == nil {
			l.Fail(fmt.Errorf("%s: no member %q; the file has %s", t.place, b.Name, list(t.offeredNames())))
		} else if err := b.Member(node); err != nil {
			l.Fail(fmt.Errorf("%s: the member %q %w", t.place, b.Name, err))
		}
	}
}

// find returns the first node of a name or path among those that lie in the fewest sub-files.
func (t *table) find(path string) scene.Noder {
	var best *offer
	for i := range t.offers {
		if o := &t.offers[i]; (best == nil || o.depth < best.depth) && o.isAt(path) {
			best = o
		}
	}
	if best == nil {
		return nil
	}
	return best.node
}

func (o *offer) isAt(path string) bool {
	rest, ok := cutName(path, o.name)
	if !ok {
		return false
	}
	for n := o.node.AsNode().Parent(); n != nil && rest != ""; n = n.Parent() {
		rest, _ = cutName(rest, n.Name())
	}
	return rest == ""
}

// cutName takes a name off the end of a path.
func cutName(path, name string) (rest string, found bool) {
	before, found := strings.CutSuffix(path, name)
	if !found || name == "" || before != "" && !strings.HasSuffix(before, "/") {
		return path, false
	}
	return strings.TrimSuffix(before, "/"), true
}

func (t *table) offeredNames() []string {
	names := make([]string, len(t.offers))
	for i, o := range t.offers {
		names[i] = o.name
	}
	return names
}

func list(names []string) string {
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	if len(names) == 0 {
		return "none"
	}
	if len(names) > mostNames {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:mostNames], ", "), len(names)-mostNames)
	}
	return strings.Join(names, ", ")
}

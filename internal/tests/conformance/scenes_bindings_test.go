package conformance

import (
	"slices"

	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/builder"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/scene"
)

// A bindingProbe finds out whose member or callback each name of a CocosBuilder scene is. It loads the scene again, with a
// class of its own for the custom classes of nodes and layers. Other roots pass their names on to the owner, so below
// those the target cannot be told.
type bindingProbe struct {
	*sceneRun
	classes []string
	calls   [][2]string // target and name
}

type probedNode struct {
	scene.Node
	bindings []bind.Binding
}

func (p *probedNode) Bindings() []bind.Binding { return p.bindings }

func probeBindings(r *sceneRun) (found []sceneFields) {
	p := &bindingProbe{sceneRun: r, classes: plainClasses(r.nodes)}
	ground := r.root.AsNode().Parent()
	r.root.AsNode().RemoveFromParent()
	for i, node := range r.nodes {
		fields, source := sceneFields{}, bind.SourceOf(node)
		if source.Member != "" {
			fields["member"] = []any{p.memberTarget(node), source.Member}
		}
		if source.Callback != "" {
			fields["callback"] = p.callback(i, ground)
		}
		found = append(found, fields)
	}
	return found
}

// plainClasses returns the custom classes that only nodes and layers have.
func plainClasses(nodes []scene.Noder) (names []string) {
	unfit := map[string]bool{"": true}
	for _, node := range nodes {
		source := bind.SourceOf(node)
		names = append(names, source.CustomClass)
		if source.Class != "CCNode" && source.Class != "CCLayer" {
			unfit[source.CustomClass] = true
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return unfit[name] })
}

// load returns the nodes of another load, or nil if that fails. The node that stands for root gets further bindings.
func (p *bindingProbe) load(root scene.Noder, further ...bind.Binding) []scene.Noder {
	hear := func(target string) bind.Binding {
		return bind.OtherCallbacks(func(name string, _ scene.Noder) { p.calls = append(p.calls, [2]string{target, name}) })
	}
	// Nodes are made in the order of the record.
	toMake := slices.DeleteFunc(slices.Clone(p.nodes), func(n scene.Noder) bool { return !p.isProbed(n) })
	create := func() *probedNode {
		node := &probedNode{bindings: []bind.Binding{hear("root")}}
		if toMake[0] == root {
			node.bindings = append(node.bindings, further...)
		}
		toMake = toMake[1:]
		return node
	}
	bindings := []bind.Binding{bind.OnMissing(p.missing), hear("owner")}
	for _, name := range p.classes {
		bindings = append(bindings, bind.Class(name, create))
	}
	loaded, err := builder.Load(p.director.Assets(), p.file, bindings...)
	if err != nil {
		return nil
	}
	other := &sceneRun{family: p.family}
	other.list(loaded)
	return other.nodes
}

func (p *bindingProbe) isProbed(node scene.Noder) bool {
	return slices.Contains(p.classes, bind.SourceOf(node).CustomClass)
}

// probedRootAbove returns the root of the file that a node is in, or nil if that has none of the classes.
func (p *bindingProbe) probedRootAbove(node scene.Noder) scene.Noder {
	for n := node.AsNode().Parent(); n != nil; n = n.Parent() {
		source := bind.SourceOf(n)
		if source == nil || source.File == "" && n != p.root.AsNode() {
			continue
		}
		if p.isProbed(n) {
			return n.Outer()
		}
		break
	}
	return nil
}

// memberTarget has the root's class ask for a member, which fails if that is the owner's.
func (p *bindingProbe) memberTarget(node scene.Noder) any {
	root := p.probedRootAbove(node)
	if root == nil {
		return notCompared
	}
	if p.load(root, bind.Member(bind.SourceOf(node).Member, new(scene.Noder))) == nil {
		return "owner"
	}
	return "root"
}

// callback works a button through every moment of a touch, and returns its target, its name and the moments at which it called.
func (p *bindingProbe) callback(i int, ground *scene.Node) []any {
	nodes := p.load(nil)
	if nodes == nil {
		return nil
	}
	button := nodes[i]
	button.AsNode().Detach()
	standAlone(ground, button)
	defer button.AsNode().RemoveFromParent()
	const began, moved, ended, cancelled = event.InputTouchBegan, event.InputTouchMoved, event.InputTouchEnded, event.InputTouchCancelled
	var last [2]string
	moments := 0
	for _, step := range []struct {
		kind   event.InputKind
		x      float64
		moment int // CCControl's bit
	}{
		{began, 50, 1}, {moved, 52, 2}, {moved, 300, 16}, {moved, 310, 4}, {moved, 50, 8}, {cancelled, 50, 128},
		{began, 50, 1}, {ended, 50, 32}, {began, 50, 1}, {moved, 300, 16}, {ended, 300, 64},
	} {
		p.calls = nil
		p.touch(step.kind, step.x, 50)
		if len(p.calls) > 0 {
			last, moments = p.calls[0], moments|step.moment
		}
	}
	got := []any{last[0], last[1]}
	if p.probedRootAbove(p.nodes[i]) == nil {
		got[0] = notCompared
	}
	if recorded, _ := p.recorded.Nodes[i]["callback"].([]any); len(recorded) > 2 {
		const valueChanged = 256 // which a button never has
		got = append(got, moments|int(recorded[2].(float64))&valueChanged)
	}
	return got
}

package builder

import (
	"fmt"
	"slices"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/timeline"
	"github.com/ccx-go/engine/internal/format/ccbfile"
	"github.com/ccx-go/engine/internal/hooks/binder"
)

// A tree is the result of one load.
type tree struct {
	lib      *asset.Library
	document *document
	scale    float64
	bindings []bind.Binding
	template *template // that the nodes were made from
	root     *object
	follows  bool // its parent's size
}

// An object is a node with the part that it was made from.
type object struct {
	node     scene.Noder
	part     *part
	children []*object
	// inner is the root of the part's sub-file. It has the same node, or is a scroll view's content.
	inner *object

	container geom.Size
	fitted    geom.Size // the size that the file last gave it
	leads     bool      // its children follow its size
	call      func(sender scene.Noder)
}

// build makes the nodes, or brings those that it has made up to date with the document.
func (t *tree) build() error {
	made, err := t.document.template(t.lib, t.scale, nil)
	if err != nil {
		return err
	}
	old := t.root
	if old != nil && !old.canBecome(made.root) {
		return fmt.Errorf("%s: the root has another class now; load the scene again to see the change", made.path)
	}
	load := binder.New(made.path, t.bindings)
	for _, each := range made.withSubs() {
		load.Missing(each.missing...)
	}
	t.template = made
	t.root = buildFile(load, made, site{load.Top(), t.container(), made.root.rootSource()}, old)
	if made.root.relative && !t.follows {
		t.followParent()
	}
	if old == nil {
		t.followReloads()
	}
	return load.Finish()
}

// A site is where a node is being made.
type site struct {
	scope     binder.Scope
	container geom.Size
	source    *bind.Source
}

// A fileBuilder makes the nodes of one file.
type fileBuilder struct {
	load     *binder.Load
	template *template
	targets  []scene.Noder
	// rootScope is that of the file's root, which its callback keys call.
	rootScope binder.Scope
}

func buildFile(load *binder.Load, t *template, at site, old *object) *object {
	b := &fileBuilder{load: load, template: t, targets: make([]scene.Noder, len(t.targets))}
	root := b.build(t.root, at, old)
	// A root that is a sub-file's has that file's player, unless this file has keys of its own.
	if !t.root.isReplaced() || len(t.targets) > 0 || len(t.callbackKeys) > 0 {
		b.attachPlayer(root.node)
	}
	return root
}

// build returns the object for a part: old, brought up to date, or else a new one.
func (b *fileBuilder) build(p *part, at site, old *object) *object {
	o, before := old, (*part)(nil)
	if old == nil {
		o = &object{container: at.container}
	} else {
		before = old.part
	}
	o.part = p
	scope := at.scope
	if p.isReplaced() {
		o.inner = buildFile(b.load, p.sub, site{scope.SubFile(p.sub.path), at.container, at.source}, o.inner)
		o.node = o.inner.node
	} else {
		if old == nil {
			o.node = b.create(p)
		}
		scope = scope.Enter(o.node, at.source)
	}
	if p == b.template.root {
		b.rootScope = scope
	}
	for i, s := range p.steps {
		if before == nil || isOutdated(before, p, i) {
			s.apply(o)
		}
	}
	o.layOut(at.container)
	b.connect(o, scope)
	if !p.isReplaced() {
		b.buildContent(o, scope)
	}
	b.buildChildren(o, scope)
	if old == nil && !p.isReplaced() {
		b.load.Leave(o.node)
	}
	return o
}

func (b *fileBuilder) create(p *part) scene.Noder {
	node := b.load.NewClass(p.source.CustomClass)
	if node == nil {
		return p.class.create()
	}
	slot, hasSlot := binder.SlotOf(node)
	if hasSlot && !slot.Fill(p.class.create()) || !p.class.fits(node) {
		b.load.Fail(fmt.Errorf("%s: the class %q extends %s, so %T must embed a %s",
			b.template.path, p.source.CustomClass, p.class.name, node, p.class.kind))
		return p.class.create()
	}
	return node
}

func scopeOf(target ccbfile.Target, scope binder.Scope) binder.Scope {
	if target == ccbfile.Owner {
		return scope.Owner()
	}
	return scope
}

// connect gives the node to its member and its tracks, and has it call its callback.
func (b *fileBuilder) connect(o *object, scope binder.Scope) {
	p := o.part
	if name := p.written.Member; name != "" {
		o.node.AsNode().SetName(name)
		scopeOf(p.written.MemberTarget, scope).Member(name, o.node)
	}
	if p.target >= 0 {
		b.targets[p.target] = o.node
	}
	if p.callback.name != "" {
		if o.call == nil {
			o.listen()
		}
		o.call = scopeOf(p.callback.target, scope).Callback(p.callback.name)
	}
}

// buildContent makes the content of a scroll view.
func (b *fileBuilder) buildContent(o *object, scope binder.Scope) {
	p, old := o.part, o.inner
	if old != nil && (p.sub == nil || !old.canBecome(p.sub.root)) {
		old.node.AsNode().RemoveFromParent()
		old, o.inner = nil, nil
	}
	if p.sub == nil {
		return
	}
	o.inner = buildFile(b.load, p.sub, site{scope.SubFile(p.sub.path), o.container, &p.subRoot}, old)
	if old == nil {
		o.holdContent()
	}
	o.placeContent()
}

func (o *object) parentOfChildren() *scene.Node {
	if view, ok := o.node.(scrollView); ok && o.part.class.name == "CCScrollView" {
		return view.Content().AsNode()
	}
	return o.node.AsNode()
}

func (b *fileBuilder) buildChildren(o *object, scope binder.Scope) {
	parts := o.part.children
	kept := o.pairChildren()
	reorder := len(o.children) > 0 && !slices.Equal(kept, o.children)
	o.children = kept
	size, parent := o.node.AsNode().ContentSize(), o.parentOfChildren()
	relative := false
	for i, p := range parts {
		child := b.build(p, site{scope, size, p.rootSource()}, kept[i])
		if kept[i] == nil {
			parent.AddChild(child.node)
		} else if reorder && child.node.AsNode().Parent() == parent {
			child.node.AsNode().BringForward()
		}
		o.children[i] = child
		relative = relative || p.relative
	}
	if relative && !o.leads && !o.part.class.sizesItself {
		o.leadChildren()
	}
}

func (b *fileBuilder) attachPlayer(root scene.Noder) {
	t := b.template
	options := timeline.Options{Find: func(target string) scene.Noder { return b.targets[t.targets[target]] }}
	if len(t.callbackKeys) > 0 {
		calls := map[keyPlace]func(scene.Noder){}
		for _, k := range t.callbackKeys {
			calls[k.place] = scopeOf(k.target, b.rootScope).Callback(k.name)
		}
		options.OnEvent = func(e timeline.Event) {
			if call := calls[keyPlace{e.Clip, e.Name, e.Time}]; call != nil && e.Kind == timeline.Keyed {
				call(root)
			}
		}
	}
	player := timeline.AttachWith(root, t.clips, options)
	if t.autoPlay != "" && player.Clip() == "" {
		player.Play(t.autoPlay)
	}
}

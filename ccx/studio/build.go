package studio

import (
	"fmt"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/timeline"
	"github.com/ccx-go/engine/ccx/ui"
	"github.com/ccx-go/engine/internal/format/studiofile"
	"github.com/ccx-go/engine/internal/hooks/binder"
)

// A builder makes the nodes of one load, or brings them up to date.
type builder struct {
	lib       *asset.Library
	load      *binder.Load
	reloading bool
	// waiting holds the layouts that start at a resize. Each comes after those below it.
	waiting []*layout
}

// An instance is the nodes of one file within a tree.
type instance struct {
	*builder
	template *template
	// outer is the node that names a sub-file, whose name and place the root takes. Otherwise it is the root.
	outer *part
	nodes []scene.Noder // by the index of their parts
	subs  map[*part]*instance

	// During a reload, old is the instance before, and kept has the parts of that whose nodes stay.
	old     *instance
	kept    map[*part]*part
	retired bool
}

// file makes the nodes of a template. It keeps what it can of old, unless that is nil.
func (b *builder) file(t *template, outer *part, scope binder.Scope, old *instance) *instance {
	in := &instance{builder: b, template: t, outer: outer, nodes: make([]scene.Noder, len(t.parts)), old: old}
	if old != nil {
		in.kept = pair(t, old.template)
		old.retire()
		in.detachMoved()
	}
	root := in.node(t.root, scope)
	isNew := in.kept[t.root] == nil
	player := timeline.AttachWith(root, t.timeline, timeline.Options{Find: in.target})
	if isNew && outer != t.root && !t.Old {
		if outer.Speed > 0 { // it takes the place of the file's own
			player.SetSpeed(outer.Speed * studiofile.FullRate / t.Animations[0].Rate)
		}
		player.Play(All) // to show the first frame
		player.Stop()
	}
	if old != nil {
		in.removeUnkept()
	}
	return in
}

func (in *instance) root() scene.Noder { return in.nodes[0] }

func (in *instance) target(name string) scene.Noder { return in.nodes[in.template.targets[name].index] }

// placed returns the part that gives a part's node its name and its place.
func (in *instance) placed(p *part) *part {
	if p == in.template.root {
		return in.outer
	}
	return p
}

// node makes a part and all below it.
func (in *instance) node(p *part, scope binder.Scope) scene.Noder {
	firstLayout, was := len(in.waiting), in.kept[p]
	var node scene.Noder
	if p.sub != nil {
		node = in.subFile(p, was, scope)
	} else {
		node, scope = in.own(p, was, scope)
	}
	in.nodes[p.index] = node
	for _, child := range p.children {
		in.node(child, scope)
	}
	in.arrange(node, p, firstLayout)
	if was == nil && p.sub == nil {
		in.load.Leave(node)
	}
	return node
}

func (in *instance) subFile(p, was *part, scope binder.Scope) scene.Noder {
	var old *instance
	if was != nil {
		old = in.old.subs[was]
	}
	if in.subs == nil {
		in.subs = map[*part]*instance{}
	}
	in.subs[p] = in.file(p.sub, p, scope, old)
	return in.subs[p].root()
}

// own returns the node of a part that is no sub-file, and the scope of its children.
func (in *instance) own(p, was *part, scope binder.Scope) (node scene.Noder, inner binder.Scope) {
	placed := in.placed(p)
	if was == nil {
		node = in.create(p)
		setCommon(node, placed, nil)
		place(node, placed)
		if p.Container.FillsScreen && p == in.template.root {
			ui.FillVisibleArea(node)
		}
	} else {
		node = in.old.nodes[was.index]
		redress(node, p, was)
		setCommon(node, placed, in.old.placed(was))
		placeAgain(node, placed, in.old.placed(was))
	}
	scope = scope.Enter(node, &placed.source)
	scope.Member(placed.Name, node)
	if placed != p {
		scope = scope.SubFile(in.template.path)
	}
	var call func(scene.Noder)
	if name := p.callback(); name != "" {
		call = scope.Callback(name)
	}
	if was == nil {
		listen(node, p, call)
	}
	return node, scope
}

// create returns a node that shows what a part does.
func (in *instance) create(p *part) scene.Noder {
	custom := in.load.NewClass(p.CustomClass)
	slot, hasSlot := binder.SlotOf(custom)
	if custom != nil && !hasSlot && dress(custom, p) {
		return custom
	}
	node := in.newNode(p)
	dress(node, p)
	if hasSlot && slot.Fill(node) {
		return custom
	}
	if custom != nil {
		in.load.Fail(fmt.Errorf("%s: the class %q is a %T, which cannot serve as the %s %q; have it embed a %T, and leave that nil",
			in.template.path, p.CustomClass, custom, p.Class, p.Name, node))
	}
	return node
}

func place(node scene.Noder, p *part) {
	n := node.AsNode()
	if p.hasSetSize() {
		n.SetContentSize(p.size())
	}
	n.SetPosition(p.Position)
	n.SetLocalZ(p.Z)
}

// setCommon sets what all nodes have, but for the node's rectangle and z. After a reload it sets only what differs from was,
// since the game may have set the rest.
func setCommon(node scene.Noder, p, was *part) {
	n, all, scale := node.AsNode(), was == nil, p.mirrored(p.Scale)
	if all || p.Name != was.Name || p.Tag != was.Tag {
		n.SetName(p.Name)
		n.SetTag(p.Tag)
	}
	if all || p.Anchor != was.Anchor {
		n.SetAnchor(p.Anchor)
	}
	if all || scale != was.mirrored(was.Scale) {
		n.SetScaleXY(scale.X, scale.Y)
	}
	if all || p.Rotation != was.Rotation {
		n.SetRotationXY(p.Rotation.X, p.Rotation.Y)
	}
	if all || p.Hidden != was.Hidden {
		n.SetVisible(!p.Hidden)
	}
	if all || p.Color != was.Color {
		n.SetColor(p.Color)
	}
	if all || p.Opacity != was.Opacity {
		n.SetOpacity(p.Opacity)
	}
	if w, ok := node.(widget); ok && (all && p.Disabled || !all && p.Disabled != was.Disabled) {
		w.SetEnabled(!p.Disabled)
	}
}

// mirrored returns a scale with the flips of a widget, which unlike a sprite's also mirror the children.
func (p *part) mirrored(scale geom.Vec2) geom.Vec2 {
	if p.FlipX && p.Class != studiofile.Sprite {
		scale.X = -scale.X
	}
	if p.FlipY && p.Class != studiofile.Sprite {
		scale.Y = -scale.Y
	}
	return scale
}

// hasSetSize is false of nodes that measure themselves. A label gets its size from its style.
func (p *part) hasSetSize() bool {
	switch p.Class {
	case studiofile.Text, studiofile.TextAtlas, studiofile.TextBMFont, studiofile.GameMap, studiofile.Armature:
		return false
	case studiofile.Sprite:
		return p.Size != geom.Size{}
	}
	// Where the image is missing, the node keeps the room that it had in the editor.
	return !p.OwnSize || p.image == nil && p.normal == nil
}

// leastView is the shortest side of a scrolling view, which cannot have none.
const leastView = 0.01

func (p *part) size() geom.Size {
	if p.Class.IsContainer() && p.Class != studiofile.Panel {
		return geom.Size{W: max(p.Size.W, leastView), H: max(p.Size.H, leastView)}
	}
	return p.Size
}

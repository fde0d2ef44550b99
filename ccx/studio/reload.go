package studio

import (
	"log"
	"reflect"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/ccx/ui"
	"github.com/ccx-go/engine/internal/format/studiofile"
	"github.com/ccx-go/engine/internal/hooks/binder"
)

func (t *tree) followReloads() {
	watch := func() schedule.Handle { return t.lib.OnReload(t.doc, t.refresh) }
	binder.FollowReloads(t.top.root(), watch, t.refresh)
}

func (t *tree) refresh() {
	if t.top.template.File == t.doc.File {
		return
	}
	if err := t.build(); err != nil {
		log.Printf("studio: %v", err)
	}
}

// identity is what a node keeps from one save to the next. The editor makes the action tag at random, but old files lack it.
type identity struct {
	actionTag int
	name      string
}

func (p *part) identity() identity {
	if p.ActionTag != 0 {
		return identity{actionTag: p.ActionTag}
	}
	return identity{name: p.Name}
}

// pair returns, for the parts of now, those of before whose nodes can serve them.
func pair(now, before *template) map[*part]*part {
	candidates := map[identity][]*part{}
	for _, p := range before.parts[1:] {
		candidates[p.identity()] = append(candidates[p.identity()], p)
	}
	kept := map[*part]*part{now.root: before.root}
	for _, p := range now.parts[1:] {
		if same := candidates[p.identity()]; len(same) > 0 {
			kept[p], candidates[p.identity()] = same[0], same[1:]
		}
	}
	for _, p := range slices.Backward(now.parts) { // children first
		if was := kept[p]; was != nil && (!was.canBecome(p) || p.placesChildren() && !sameChildren(p, kept)) {
			delete(kept, p)
		}
	}
	return kept
}

func (p *part) placesChildren() bool {
	return p.Class == studiofile.PageView || p.Class == studiofile.TabControl || p.Container.Flow != studiofile.Free
}

// detachMoved takes the nodes that get another parent out of the old one, which may be about to become their child.
func (in *instance) detachMoved() {
	for _, p := range in.template.parts[1:] {
		if was := in.kept[p]; was != nil && was.parent != in.kept[p.parent] {
			in.old.nodes[was.index].AsNode().Detach()
		}
	}
}

// placeAgain sets the rectangle and z of a node that stays, if they have changed or it gets another parent.
func placeAgain(node scene.Noder, p, was *part) {
	n := node.AsNode()
	resized := p.Size != was.Size || p.Layout.X != was.Layout.X || p.Layout.Y != was.Layout.Y
	moved := resized || p.Position != was.Position
	if moved && ui.RuleOf(node) != (ui.Rule{}) {
		ui.PinToParent(node, ui.Rule{}).Cancel()
	}
	switch {
	case p.parent != nil && n.Parent() == nil:
		place(node, p)
	case p.parent != nil && p.parent.placesChildren():
		if resized && p.hasSetSize() && p.parent.Container.Flow != studiofile.Free {
			n.SetContentSize(p.size())
		}
	case moved:
		place(node, p)
	case p.Z != was.Z:
		n.SetLocalZ(p.Z)
	}
}

func sameChildren(p *part, kept map[*part]*part) bool {
	return slices.EqualFunc(p.children, kept[p].children, func(child, was *part) bool { return kept[child] == was })
}

// isReordered reports whether the children of a kept part may need another order among those of equal z.
func (in *instance) isReordered(p *part) bool {
	return !sameChildren(p, in.kept) || !p.placesChildren() && slices.ContainsFunc(p.children, func(child *part) bool { return child.Z != in.kept[child].Z })
}

// hasStayed reports whether a kept child and its parent in the file both have the same nodes as before.
func (in *instance) hasStayed(child, parent *part) bool {
	was := in.kept[child]
	isSame := func(before, now *part) bool { return in.old.nodes[before.index] == in.nodes[now.index] }
	return isSame(was, child) && isSame(was.parent, parent)
}

// canBecome reports whether the node of p can be made into that of next.
func (p *part) canBecome(next *part) bool {
	if p.Class != next.Class || p.CustomClass != next.CustomClass || p.Touch != next.Touch ||
		p.Callback != next.Callback || p.CallbackType != next.CallbackType {
		return false
	}
	switch p.Class {
	case studiofile.Plain, studiofile.Bone, studiofile.Sprite, studiofile.Button, studiofile.TextAtlas, studiofile.TextBMFont:
		return true
	case studiofile.SubFile:
		return p.Source == next.Source && (p.sub == nil) == (next.sub == nil)
	case studiofile.ImageView:
		return p.Sliced == next.Sliced
	case studiofile.Text:
		return !p.isPressableText() && !next.isPressableText() || p.looksLike(next)
	}
	return p.looksLike(next)
}

// looksLike compares all that setCommon and place do not set.
func (p *part) looksLike(other *part) bool {
	look := func(p *part) (studiofile.Node, [10]bool) {
		n := *p.Node
		n.Name, n.UserData, n.Tag, n.ActionTag, n.Z, n.Children = "", "", 0, 0, 0, nil
		n.Position, n.Scale, n.Anchor, n.Rotation = geom.Vec2{}, geom.Vec2{}, geom.Vec2{}, geom.Vec2{}
		n.Hidden, n.Disabled, n.Color, n.Opacity, n.Layout = false, false, other.Color, 0, studiofile.Layout{}
		if n.Class != studiofile.Text {
			n.Size = geom.Size{}
		}
		// What has loaded is reloaded in place, so only its coming and going counts.
		return n, [...]bool{
			p.image == nil, p.normal == nil, p.pressed == nil, p.dimmed == nil, p.mark == nil, p.dimmedMark == nil,
			p.font == nil, p.emitter == nil, p.armature == nil, p.file == "",
		}
	}
	a, aLacks := look(p)
	b, bLacks := look(other)
	return aLacks == bLacks && reflect.DeepEqual(a, b)
}

// redress shows what has changed in the file. A text that has not stays as the game has set it.
func redress(node scene.Noder, p, was *part) {
	if was.looksLike(p) {
		return
	}
	n := node.AsNode()
	if label, ok := node.(interface {
		Text() string
		SetText(string)
	}); ok && was.Text.String == p.Text.String {
		defer label.SetText(label.Text())
	}
	anchor, size := n.Anchor(), n.ContentSize()
	dress(node, p)
	n.SetAnchor(anchor)
	if p.hasSetSize() {
		n.SetContentSize(size)
	}
}

// retire keeps the layouts that still wait from starting.
func (in *instance) retire() {
	in.retired = true
	for _, sub := range in.subs {
		sub.retire()
	}
}

// removeUnkept ends a reload.
func (in *instance) removeUnkept() {
	stays := map[*scene.Node]bool{}
	for _, node := range in.nodes {
		stays[node.AsNode()] = true
	}
	for _, node := range in.old.nodes {
		if !stays[node.AsNode()] {
			node.AsNode().RemoveFromParent()
		}
	}
	in.old, in.kept = nil, nil
}

package ui

import (
	"fmt"
	"math"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
)

// PinToParent places and sizes any node by a rule within its parent, at once and whenever either changes size.
// A node that actions or the game have moved since keeps its distance from its place. A label wraps at the width
// that it is given.
//
// The pin replaces any that the node had from this function or PinToSibling, and lasts until the node leaves its parent.
// It panics on a node without a parent, and on a rule that says two things about one direction.
func PinToParent(node scene.Noder, rule Rule) schedule.Handle { return follow(node, nil, rule) }

// PinToSibling is [PinToParent] within the rectangle of a sibling, whose moves the node follows too. So a Left of
// Percent(100).Plus(8) puts it 8 units to the right of that. Width and Height still count in the parent's sides.
// It panics unless both nodes have the same parent.
func PinToSibling(node, sibling scene.Noder, rule Rule) schedule.Handle {
	if n, s := node.AsNode(), sibling.AsNode(); n == s || n.Parent() != s.Parent() {
		panic(fmt.Sprintf("ui: PinToSibling of a %T to a %T that is not its sibling; add both to one parent first", node, sibling))
	}
	return follow(node, sibling.AsNode(), rule)
}

// RuleOf returns the rule of a node's pin to its parent or a sibling. It is the zero Rule if there is none.
func RuleOf(node scene.Noder) Rule {
	if f := scene.Component[follower](node); f != nil {
		return f.rule
	}
	return Rule{}
}

// FillVisibleArea gives any node the size and the place of all that is on screen, while it runs and as the screen changes.
// What is pinned to the node follows.
func FillVisibleArea(node scene.Noder) schedule.Handle {
	return node.AsNode().OnLayout(func(visible, _ geom.Rect) { fill(node, visible) })
}

// FillSafeArea is [FillVisibleArea] for the part of the screen that no notch covers.
func FillSafeArea(node scene.Noder) schedule.Handle {
	return node.AsNode().OnLayout(func(_, safe geom.Rect) { fill(node, safe) })
}

func fill(node scene.Noder, r geom.Rect) {
	n := node.AsNode()
	if parent := n.Parent(); parent != nil {
		toParent, _ := parent.NodeToWorld().Invert()
		r = toParent.ApplyRect(r)
	}
	resize(node, r.Size(), true, true)
	anchor := placedBy(n)
	n.SetPosition(r.At(anchor.X, anchor.Y))
}

// placedBy returns the point of a node that lies on its position, as fractions of its size.
func placedBy(n *scene.Node) geom.Vec2 {
	if n.IgnoreAnchorForPosition() {
		return geom.Vec2{}
	}
	return n.Anchor()
}

// resize gives a node one side of a size or both.
func resize(node scene.Noder, size geom.Size, width, height bool) {
	// To a widget or a label, 0 would stand for the natural size.
	replace := func(old geom.Size) geom.Size {
		if width {
			old.W = max(size.W, math.SmallestNonzeroFloat32)
		}
		if height {
			old.H = max(size.H, math.SmallestNonzeroFloat32)
		}
		return old
	}
	type styled interface {
		Style() render.TextStyle
		SetStyle(render.TextStyle)
	}
	label, isLabel := node.(styled)
	switch w := widgetOf(node); {
	case !width && !height:
	case w != nil:
		if chosen := replace(w.chosen); chosen != w.chosen {
			w.SetContentSize(chosen)
		}
	case isLabel:
		if style := label.Style(); replace(style.Box) != style.Box {
			style.Box = replace(style.Box)
			label.SetStyle(style)
		}
	default:
		node.AsNode().SetContentSize(size)
	}
}

// A follower keeps a node to its rule.
type follower struct {
	node            scene.Noder
	parent, sibling *scene.Node
	rule            Rule
	x, y            axisRule

	home             geom.Vec2
	area             geom.Rect // that the node was last placed in
	hasHome, placing bool
	handle           schedule.Handle
}

func follow(node scene.Noder, sibling *scene.Node, rule Rule) schedule.Handle {
	n := node.AsNode()
	f := &follower{node: node, parent: n.Parent(), sibling: sibling, rule: rule}
	f.x, f.y = rule.axes()
	if f.parent == nil {
		panic(fmt.Sprintf("ui: a pin on a %T that has no parent; call AddChild first", node))
	}
	if f.x.isContradictory() || f.y.isContradictory() {
		panic(fmt.Sprintf("ui: the rule of a %T says two things about one direction; give an edge, a position or a centre, or else both edges and no size", node))
	}
	if old := scene.Component[follower](node); old != nil {
		old.handle.Cancel()
	}
	scene.SetComponent(node, f)
	f.attach()
	f.place()
	return f.handle
}

func (f *follower) attach() {
	n, changed := f.node.AsNode(), scene.Lifecycle{Resize: f.follow}
	var polling schedule.Handle
	attached := []schedule.Handle{n.AddLifecycle(changed)}
	f.handle = schedule.NewHandle(schedule.Hooks{End: func() {
		polling.Cancel()
		for _, h := range attached {
			h.Cancel()
		}
		scene.SetComponent[follower](n, nil)
	}})
	attached = append(attached, f.parent.AddLifecycle(scene.Lifecycle{Resize: f.follow, ChildRemoved: func(child scene.Noder) {
		if child.AsNode() == n {
			f.handle.Cancel()
		}
	}}))
	if f.sibling == nil {
		return
	}
	// No callback tells of a move.
	poll := func(event.AfterUpdate) {
		if f.areaNow() != f.area {
			f.follow()
		}
	}
	attached = append(attached, f.sibling.AddLifecycle(changed), n.AddLifecycle(scene.Lifecycle{
		Enter: func() { polling = event.Observe(n.Stage().Events(), poll) },
		Exit:  func() { polling.Cancel() },
	}))
}

func (f *follower) follow() {
	if f.handle.Running() {
		f.place()
	}
}

// areaNow keeps the last rectangle of a sibling that has left.
func (f *follower) areaNow() geom.Rect {
	switch s := f.sibling; {
	case s == nil:
		return geom.Rect{W: f.parent.ContentSize().W, H: f.parent.ContentSize().H}
	case s.Parent() != f.parent:
		return f.area
	default:
		size, anchor := s.ContentSize(), placedBy(s)
		return geom.R(s.Position().X-anchor.X*size.W, s.Position().Y-anchor.Y*size.H, size.W, size.H)
	}
}

func (f *follower) place() {
	if f.placing {
		return
	}
	f.placing, f.area = true, f.areaNow()
	defer func() { f.placing = false }()
	n, room := f.node.AsNode(), f.parent.ContentSize()
	size := geom.Size{W: f.x.length(f.area.W, room.W, n.ContentSize().W), H: f.y.length(f.area.H, room.H, n.ContentSize().H)}
	resize(f.node, size, f.x.stretches() || f.x.size.isSet, f.y.stretches() || f.y.size.isSet)

	if !f.hasHome {
		f.hasHome, f.home = true, n.Position()
	}
	home, size, anchor := f.home, n.ContentSize(), placedBy(n)
	if x, placed := f.x.place(f.area.W, size.W, anchor.X); placed {
		home.X = f.area.X + x
	}
	if y, placed := f.y.place(f.area.H, size.H, anchor.Y); placed {
		home.Y = f.area.Y + y
	}
	if home != f.home {
		n.SetPosition(home.Add(n.Position().Sub(f.home)))
		f.home = home
	}
}

package studio

import (
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/ccx/ui"
	"github.com/ccx-go/engine/internal/format/studiofile"
)

// What a loader needs of the containers, which a game's class has by embedding one.
type (
	pageView interface {
		AddPage(scene.Noder)
		ContentSize() geom.Size
	}
	scrollView interface {
		Content() scene.Noder
		OnScroll(func(geom.Vec2)) schedule.Handle
	}
	flowBox interface {
		scene.Noder
		AddChild(...scene.Noder)
		SetCell(scene.Noder, ui.Cell)
	}
)

// arrange adds the children of a part, which have been made, to its node. Those below them have the layouts from firstLayout on.
func (in *instance) arrange(node scene.Noder, p *part, firstLayout int) {
	if len(p.children) == 0 {
		return
	}
	if view, ok := node.(pageView); ok && p.Class == studiofile.PageView {
		in.addPages(view, p)
		return
	}
	if view, ok := node.(tabView); ok && p.Class == studiofile.TabControl {
		in.addTabs(view, p)
	}
	holder := node
	if view, ok := node.(scrollView); ok && p.Class.IsContainer() {
		holder = view.Content()
	}
	in.addChildren(holder.AsNode(), p)
	switch l := (layout{instance: in, part: p, parent: holder.AsNode(), first: firstLayout}); {
	case !slices.ContainsFunc(p.children, func(child *part) bool { return ruleOf(child, p) != ui.Rule{} }):
	case in.template.Old:
		l.pinAll()
	case in.reloading: // the parent may have been resized already
		l.start()
	default:
		waiting := l
		in.waiting = append(in.waiting, &waiting)
	}
	if box, ok := holder.(flowBox); ok && p.Container.Flow != studiofile.Free {
		in.flow(box, p)
	}
}

func (in *instance) addPages(view pageView, p *part) {
	if in.kept[p] != nil {
		return // with the same pages
	}
	for i, child := range p.children {
		page := in.nodes[child.index].AsNode()
		page.SetContentSize(view.ContentSize())
		if !in.template.Old {
			page.SetLocalZ(i)
		}
		view.AddPage(in.nodes[child.index])
	}
}

func (in *instance) addChildren(parent *scene.Node, p *part) {
	reordered := in.kept[p] != nil && in.isReordered(p)
	for _, child := range p.children[2*p.Tabs.Count:] {
		node := in.nodes[child.index]
		if in.kept[child] != nil && in.hasStayed(child, p) {
			// The game may have moved or removed it.
			if reordered && node.AsNode().Parent() == parent {
				node.AsNode().BringForward()
			}
			continue
		}
		if p.Class == studiofile.ListView {
			node.AsNode().SetLocalZ(0) // so that it is numbered
		}
		parent.AddChild(node)
	}
}

// flow gives the children of a column or a row their cells.
func (in *instance) flow(box flowBox, p *part) {
	c := &p.Container
	for i, child := range p.children {
		node, m, gravity := in.nodes[child.index], child.Layout.Margins, child.Layout.Gravity
		if node.AsNode().Parent() != box.AsNode() {
			continue
		}
		if p.Class == studiofile.ListView {
			gravity = c.Gravity
		}
		// A box's spacing cannot be negative.
		overlap := min(c.Spacing, 0) * float64(min(i, 1))
		align := geom.V(0, gravity)
		if c.Flow == studiofile.Column {
			align, m.Top = geom.V(gravity, 1), m.Top+overlap
		} else {
			m.Left += overlap
		}
		// A box goes by what a child covers, and Cocos by its size before scaling and turning.
		n := node.AsNode()
		size, covered := n.ContentSize(), n.BoundingBox()
		plain := geom.R(n.Position().X-n.Anchor().X*size.W, n.Position().Y-n.Anchor().Y*size.H, size.W, size.H)
		low, high := covered.Min().Sub(plain.Min()), plain.Max().Sub(covered.Max())
		if child.mirrored(child.Scale) == geom.V(1, 1) && child.Rotation == (geom.Vec2{}) || covered.Empty() {
			low, high = geom.Vec2{}, geom.Vec2{}
		}
		box.SetCell(node, ui.Cell{Left: m.Left + low.X, Bottom: m.Bottom + low.Y, Right: m.Right + high.X, Top: m.Top + high.Y, Align: align, KeepsRoom: true})
	}
	box.AddChild() // which places them
}

func ruleOf(child, parent *part) ui.Rule {
	length := func(l studiofile.Length) ui.Length {
		if !l.Set {
			return ui.Length{}
		}
		return ui.Percent(l.Share * 100).Plus(l.Units)
	}
	x, y := &child.Layout.X, &child.Layout.Y
	switch flow := parent.Container.Flow; {
	case flow == studiofile.Free:
	case parent.Class != studiofile.ListView:
		return ui.Rule{Width: length(x.Size), Height: length(y.Size)}
	case flow == studiofile.Column: // a list is as long as its items, so they cannot have a share of that
		return ui.Rule{Width: length(x.Size)}
	default:
		return ui.Rule{Height: length(y.Size)}
	}
	return ui.Rule{
		Left: length(x.Start), Right: length(x.End), X: length(x.Anchor), CenterX: length(x.Middle), Width: length(x.Size),
		Bottom: length(y.Start), Top: length(y.End), Y: length(y.Anchor), CenterY: length(y.Middle), Height: length(y.Size),
	}
}

// A layout is the rules of one node's children. Studio 2 saves what they give, so there they are pinned only at the
// first resize, which spares a row that is never resized their cost.
type layout struct {
	*instance
	part   *part
	parent *scene.Node
	// first is where the layouts below this one start among those that wait.
	first   int
	started bool
}

// awaitResizes has each layout, and all below it, start when its node is first resized.
func (b *builder) awaitResizes(root scene.Noder) {
	await := func(n *scene.Node, layouts []*layout) {
		n.AddLifecycle(scene.Lifecycle{Resize: func() {
			for _, l := range slices.Backward(layouts) {
				l.start()
			}
			layouts = nil
		}})
	}
	for i, l := range b.waiting {
		await(l.parent, b.waiting[l.first:i+1])
	}
	if len(b.waiting) > 0 {
		await(root.AsNode(), b.waiting)
	}
}

func (l *layout) start() {
	if l.started || l.retired {
		return
	}
	l.started = true
	for _, child := range l.part.children {
		node, rule := l.nodes[child.index], ruleOf(child, l.part)
		n := node.AsNode()
		if n.Parent() != l.parent || rule == (ui.Rule{}) || ui.RuleOf(node) != (ui.Rule{}) {
			continue
		}
		// What a timeline or the game has added to the saved position stays, as it does at later resizes.
		moved := n.Position().Sub(child.Position)
		n.SetPosition(child.Position)
		ui.PinToParent(node, rule)
		n.SetPosition(n.Position().Add(moved))
	}
}

// pinAll pins a node after the one that it is placed beside.
func (l *layout) pinAll() {
	unpinned := map[*studiofile.Node]*part{}
	for _, child := range l.part.children {
		unpinned[child.Node] = child
	}
	nodes := map[*studiofile.Node]scene.Noder{}
	var pin func(n *studiofile.Node)
	pin = func(n *studiofile.Node) {
		child := unpinned[n]
		if child == nil {
			return
		}
		delete(unpinned, n)
		pin(n.Layout.Beside)
		nodes[n] = l.nodes[child.index]
		switch rule := ruleOf(child, l.part); {
		case nodes[n].AsNode().Parent() != l.parent:
		case n.Layout.Beside != nil && nodes[n.Layout.Beside].AsNode().Parent() != l.parent:
		case n.Layout.Beside != nil:
			ui.PinToSibling(nodes[n], nodes[n.Layout.Beside], rule)
		case rule != ui.Rule{}:
			ui.PinToParent(nodes[n], rule)
		}
	}
	for _, child := range l.part.children {
		pin(child.Node)
	}
}

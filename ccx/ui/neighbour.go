package ui

import (
	"slices"

	"github.com/ccx-go/engine/ccx/scene"
)

// vacancy is where a widget was that went away with the focus. It is noted at once, while the widget is still in the tree,
// and filled in the next tick, when it is plain what else went.
type vacancy struct {
	left   *Widget
	around []surrounding // from the inside out
}

// surrounding is an ancestor of that widget, and its other children: those that came after, and then those before, nearest first.
type surrounding struct {
	node     *scene.Node
	siblings []*scene.Node
}

// vacancyOf looks no further out than what took the focus by itself, as a menu or a dialog does.
func vacancyOf(w *Widget) vacancy {
	if w.holdsFocus {
		return vacancy{}
	}
	v := vacancy{left: w}
	for n := &w.Node; n.Parent() != nil; n = n.Parent() {
		var children []*scene.Node
		for child := range n.Parent().Children() {
			children = append(children, child.AsNode())
		}
		at := max(slices.Index(children, n), 0)
		slices.Reverse(children[:at])
		v.around = append(v.around, surrounding{n.Parent(), slices.Concat(children[at:], children[:at])})
		if p := widgetOf(n.Parent().Outer()); p != nil && p.holdsFocus {
			break
		}
	}
	return v
}

// neighbour returns the widget that should have the focus now, or nil.
func (v vacancy) neighbour() *Widget {
	if v.left == nil || v.left.focusable() {
		return v.left
	}
	groupWent := false
	for _, s := range v.around {
		if !isPresent(s.node) {
			groupWent = true
			continue
		}
		// When a whole screen closes, or a chat line, a button on the HUD must not take the game's keys.
		leavesScreen := groupWent || v.left.typing != nil && s.node.Parent() == nil
		if leavesScreen && enclosingWidget(s.node) == nil {
			return nil
		}
		if w := s.nearest(); w != nil {
			return w
		}
	}
	return nil
}

func (s surrounding) nearest() *Widget {
	for _, n := range s.siblings {
		if n.Parent() != s.node {
			continue
		}
		if w := widgetOf(n.Outer()); w != nil && w.focusable() {
			return w
		}
		if w := firstFocusable(n); w != nil {
			return w
		}
	}
	// The children may all be new, or a view may be left with nothing inside it to focus.
	if w := widgetOf(s.node.Outer()); w != nil && w.focusable() {
		return w
	}
	return firstFocusable(s.node)
}

func isPresent(n *scene.Node) bool {
	w := enclosingWidget(n)
	return n.Running() && !n.TreePaused() && shown(n) && (w == nil || w.operable())
}

// enclosingWidget returns the widget that n is, or else the nearest that it is inside, or nil.
func enclosingWidget(n *scene.Node) *Widget {
	for ; n != nil; n = n.Parent() {
		if w := widgetOf(n.Outer()); w != nil {
			return w
		}
	}
	return nil
}

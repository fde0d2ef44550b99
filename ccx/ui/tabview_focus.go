package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
)

// stepAlong returns 1 for a direction that points to later tabs, -1 for earlier ones, and 0 for one across them.
func (v *TabView) stepAlong(direction geom.Vec2) int {
	if v.isUpright() {
		return -int(direction.Y)
	}
	return int(direction.X)
}

// focusBeside keeps an arrow that points along the tabs among them, though something on the page may be nearer.
func (v *TabView) focusBeside(tab *Tab, key ebiten.Key) bool {
	step := v.stepAlong(arrow(key))
	for i := v.indexOf(tab) + step; step != 0 && i >= 0 && i < len(v.entries); i += step {
		if next := v.entries[i].tab; next.focusable() {
			return next.shared.moveTo(&next.Widget)
		}
	}
	return false
}

// selectedTab returns nil unless there is one that can have the focus.
func (v *TabView) selectedTab() *Widget {
	if v.selected < 0 || !v.entries[v.selected].tab.focusable() {
		return nil
	}
	return &v.entries[v.selected].tab.Widget
}

// selectedInstead sends an arrow that comes across the tabs, as from the page, to the selected one.
func (t *Tab) selectedInstead(direction geom.Vec2) *Widget {
	if t.view == nil || t.view.stepAlong(direction) != 0 {
		return nil
	}
	return t.view.selectedTab()
}

// tabsFirst differs from the order of drawing, in which the tabs follow the page and an enlarged one comes last.
func (v *TabView) tabsFirst() (parts []scene.Noder) {
	for _, e := range v.entries {
		parts = append(parts, e.tab)
	}
	for child := range v.Children() {
		if child.AsNode() != &v.tabs {
			parts = append(parts, child)
		}
	}
	return parts
}

func (v *TabView) turnToNode(n *scene.Node) {
	for n != nil && n.Parent() != &v.pages {
		n = n.Parent()
	}
	for i, e := range v.entries {
		if n == &e.holder.Node {
			v.SetSelected(i)
		}
	}
}

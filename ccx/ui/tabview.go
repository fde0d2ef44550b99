package ui

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/internal/numeric"
)

// Side is an edge of a widget.
type Side uint8

// The sides.
const (
	TopSide Side = iota
	LeftSide
	BottomSide
	RightSide
)

// TabView shows one of several pages, and along one side a [Tab] for each. It is as large as its tabs and its largest page need.
type TabView struct {
	Widget
	pages, tabs scene.Node
	entries     []tabEntry
	selected    int
	changed     callbacks[int]

	side          Side
	room          geom.Size
	selectedScale float64
	spacing       length
	// placedRoom and placedPage are the room of a tab and the largest page when they were last placed.
	placedRoom, placedPage geom.Size
}

type tabEntry struct {
	tab    *Tab
	holder *pageHolder
	page   placement
}

// pageHolder shows and hides a page, whose own visibility is the game's.
type pageHolder struct{ scene.Node }

func (e *tabEntry) hasPage() bool { return e.page.node.Parent() == &e.holder.Node }

// NewTabView returns a view with no tabs yet. changed hears the index of a tab that the player selects.
func NewTabView(changed func(index int)) *TabView {
	v := &TabView{selected: -1, selectedScale: 1, spacing: length{ems: spacingEms}}
	v.changed.add(changed)
	v.AddChild(&v.pages, &v.tabs)
	v.init(kind{measure: v.arrange, watch: v.watchSizes, bringOut: v.turnToNode, entrance: v.selectedTab, focusOrder: v.tabsFirst})
	v.AddLifecycle(scene.Lifecycle{Enter: func() { v.show(v.selected) }}) // only now is it known whether the game is pixel art
	return v
}

// AddTab adds a tab after the last, and selects it if it is the first. The page's anchor is put on the same point of the
// area beside the tabs: a widget is centred there, and a plain node has the area's bottom left as its origin.
func (v *TabView) AddTab(tab *Tab, page scene.Noder) {
	holder := new(pageHolder)
	holder.AddChild(page)
	v.pages.AddChild(holder)
	v.tabs.AddChild(tab)
	tab.view = v
	v.entries = append(v.entries, tabEntry{tab, holder, newPlacement(page.AsNode())})
	if len(v.entries) == 1 {
		v.selected = 0
	}
	v.show(len(v.entries) - 1)
	v.passDown(&v.Node)
	v.fit()
}

// Tabs returns the tabs in order.
func (v *TabView) Tabs() (tabs []*Tab) {
	for _, e := range v.entries {
		tabs = append(tabs, e.tab)
	}
	return tabs
}

// Pages returns the pages in order, without any that has been removed from its parent.
func (v *TabView) Pages() (pages []scene.Noder) {
	for _, e := range v.entries {
		pages = slices.AppendSeq(pages, e.holder.Children())
	}
	return pages
}

// OnChange adds a function that hears the index of a tab that the player selects.
func (v *TabView) OnChange(f func(index int)) schedule.Handle { return v.changed.add(f) }

// Selected returns the index of the tab whose page is on show, or -1.
func (v *TabView) Selected() int { return v.selected }

// SetSelected shows the page of a tab, or none if index is -1. It panics if there is no such tab.
func (v *TabView) SetSelected(index int) {
	if index < -1 || index >= len(v.entries) {
		panic(fmt.Sprintf("ui: tab %d of %d; they count from 0, and -1 is none", index, len(v.entries)))
	}
	old := v.selected
	v.selected = index
	v.show(old)
	v.show(index)
}

func (v *TabView) indexOf(tab *Tab) int {
	return slices.IndexFunc(v.entries, func(e tabEntry) bool { return e.tab == tab })
}

// turnTo is the player's way to a tab. It reports whether that is another.
func (v *TabView) turnTo(tab *Tab) bool {
	index := v.indexOf(tab)
	if index == v.selected {
		return false
	}
	v.SetSelected(index)
	v.changed.call(index)
	return true
}

// show brings one tab and its page up to date with the selection.
func (v *TabView) show(index int) {
	if index < 0 {
		return
	}
	e, on := v.entries[index], index == v.selected
	e.holder.SetVisible(on)
	e.tab.set(on)
	scale, z := 1.0, 0
	if on && v.selectedScale != 1 && !v.isPixelArt() {
		scale, z = v.selectedScale, 1
	}
	e.tab.SetScale(scale)
	if z != e.tab.LocalZ() {
		e.tab.SetLocalZ(z)
	}
}

// SelectedScale returns the scale of the selected tab.
func (v *TabView) SelectedScale() float64 { return v.selectedScale }

// SetSelectedScale scales the selected tab away from its page, and over its neighbours.
// In pixel-perfect mode, where a scale would distort it, it keeps its size.
// It panics on a scale that is negative or not finite.
func (v *TabView) SetSelectedScale(scale float64) {
	mustBeNonNegative("a selected scale of %v", scale)
	v.selectedScale = scale
	v.show(v.selected)
}

// Side returns where the tabs are.
func (v *TabView) Side() Side { return v.side }

// SetSide puts the tabs along a side, from its left or top. At first that is [TopSide]. It panics on any other than the four.
func (v *TabView) SetSide(side Side) {
	if side > RightSide {
		panic(fmt.Sprintf("ui: side %d; use TopSide, LeftSide, BottomSide or RightSide", side))
	}
	v.side = side
	v.fit()
}

// TabRoom returns what SetTabRoom was given.
func (v *TabView) TabRoom() geom.Size { return v.room }

// SetTabRoom sets the room for each tab. A side of 0, as at first, follows the largest tab. A tab of the theme's is widened to
// fill its room, and one of images keeps its size. It panics on a side that is negative or not finite.
func (v *TabView) SetTabRoom(room geom.Size) {
	if !numeric.IsNonNegative(room.W) || !numeric.IsNonNegative(room.H) {
		panic(fmt.Sprintf("ui: room of %v for a tab; its sides must be finite and not negative", room))
	}
	v.room = room
	v.fit()
}

// Spacing returns the gap between the tabs, and between them and the page.
func (v *TabView) Spacing() float64 { return v.spacing.in(&v.Widget) }

// SetSpacing sets the gap between the tabs, and between them and the page. At first it follows the theme's font.
// It panics on one that is negative or not finite.
func (v *TabView) SetSpacing(gap float64) {
	v.spacing = fixedLength(gap)
	v.fit()
}

// PageSize returns the size of the area beside the tabs.
func (v *TabView) PageSize() geom.Size { return v.pageArea(v.ContentSize()).Size() }

func (v *TabView) isUpright() bool { return v.side == LeftSide || v.side == RightSide }

// pitch returns the room of a tab with the gap after it.
func (v *TabView) pitch() geom.Size {
	return geom.Size{W: v.placedRoom.W + v.Spacing(), H: v.placedRoom.H + v.Spacing()}
}

func (v *TabView) pageArea(size geom.Size) geom.Rect {
	area, pitch := geom.Rect{W: size.W, H: size.H}, v.pitch()
	if v.isUpright() {
		area.W = max(area.W-pitch.W, 0)
	} else {
		area.H = max(area.H-pitch.H, 0)
	}
	switch v.side {
	case LeftSide:
		area.X = pitch.W
	case BottomSide:
		area.Y = pitch.H
	}
	return area
}

// largest returns the room for a tab, and the size that holds any page.
func (v *TabView) largest() (room, page geom.Size) {
	for i := range v.entries {
		e := &v.entries[i]
		room = larger(room, unstretchedSize(e.tab))
		if e.hasPage() {
			page = larger(page, e.page.measure(e.page.node.ContentSize()).Size())
		}
	}
	return geom.Size{W: cmp.Or(v.room.W, room.W), H: cmp.Or(v.room.H, room.H)}, page
}

func (v *TabView) watchSizes() {
	if room, page := v.largest(); room != v.placedRoom || page != v.placedPage {
		v.fit()
	}
}

// arrange places the tabs and the pages, and returns the size that they need.
func (v *TabView) arrange() geom.Size {
	room, page := v.largest()
	v.placedRoom, v.placedPage = room, page
	count, pitch := float64(len(v.entries)), v.pitch()
	need := geom.Size{W: max(page.W, count*pitch.W-v.Spacing()), H: page.H + pitch.H}
	if v.isUpright() {
		need = geom.Size{W: page.W + pitch.W, H: max(page.H, count*pitch.H-v.Spacing())}
	}
	size := v.sizeFor(need)
	area := v.pageArea(size)
	for i := range v.entries {
		v.placeTab(i, size)
		e := &v.entries[i]
		e.holder.SetPosition(area.Min())
		if e.hasPage() {
			anchor := e.page.node.Anchor()
			carry(e.page.node, &e.page.home, geom.V(anchor.X*area.W, anchor.Y*area.H))
		}
	}
	return need
}

// placeTab anchors a tab where its room meets the page.
func (v *TabView) placeTab(index int, size geom.Size) {
	tab, room := v.entries[index].tab, v.placedRoom
	r := geom.R(0, size.H-room.H, room.W, room.H)
	switch v.side {
	case BottomSide:
		r.Y = 0
	case RightSide:
		r.X = size.W - room.W
	}
	if v.isUpright() {
		r.Y -= float64(index) * v.pitch().H
	} else {
		r.X += float64(index) * v.pitch().W
	}
	if !tab.isPicture {
		tab.setStretch(room.W)
	}
	anchor := [...]geom.Vec2{TopSide: {X: 0.5}, LeftSide: {X: 1, Y: 0.5}, BottomSide: {X: 0.5, Y: 1}, RightSide: {Y: 0.5}}[v.side]
	tab.SetAnchor(anchor)
	tab.SetPosition(r.At(anchor.X, anchor.Y))
}

package ui

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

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
	// placedRoom and placedPage are the room of a tab and the largest page when they were last placed.
	placedRoom, placedPage geom.Size
}

type tabEntry struct {
	tab *Tab
	// holder shows and hides the page, whose own visibility is the game's.
	holder *scene.Node
	home   geom.Vec2 // of the page
}

// NewTabView returns a view with no tabs yet. changed hears the index of a tab that the player selects.
func NewTabView(changed func(index int)) *TabView {
	v := &TabView{selected: -1, selectedScale: 1}
	v.changed.add(changed)
	v.AddChild(&v.pages, &v.tabs)
	v.init(kind{measure: v.arrange, watch: v.watchSizes})
	return v
}

// AddTab adds a tab after the last, and selects it if it is the first. The page's anchor is put on the same point of the
// area beside the tabs: a widget is centred there, and a plain node has the area's bottom left as its origin.
func (v *TabView) AddTab(tab *Tab, page scene.Noder) {
	holder := scene.NewNode()
	holder.AddChild(page)
	v.pages.AddChild(holder)
	v.tabs.AddChild(tab)
	tab.view = v
	v.entries = append(v.entries, tabEntry{tab, holder, page.AsNode().Position()})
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

// focusBeside keeps an arrow that points along the tabs among them, though something on the page may be nearer.
func (v *TabView) focusBeside(tab *Tab, key ebiten.Key) bool {
	step := int(arrow(key).X)
	if v.isUpright() {
		step = -int(arrow(key).Y)
	}
	for i := v.indexOf(tab) + step; step != 0 && i >= 0 && i < len(v.entries); i += step {
		if next := v.entries[i].tab; next.focusable() {
			return next.shared.moveTo(&next.Widget)
		}
	}
	return false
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
	if on && v.selectedScale != 1 {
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
// It panics on a scale that is negative or not finite.
func (v *TabView) SetSelectedScale(scale float64) {
	if !numeric.IsNonNegative(scale) {
		panic(fmt.Sprintf("ui: a selected scale of %v; it must be finite and not negative", scale))
	}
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

// PageSize returns the size of the area beside the tabs.
func (v *TabView) PageSize() geom.Size { return v.pageArea(v.ContentSize()).Size() }

func (v *TabView) isUpright() bool { return v.side == LeftSide || v.side == RightSide }

func (v *TabView) pageArea(size geom.Size) geom.Rect {
	area := geom.Rect{W: size.W, H: size.H}
	if v.isUpright() {
		area.W = max(area.W-v.placedRoom.W, 0)
	} else {
		area.H = max(area.H-v.placedRoom.H, 0)
	}
	switch v.side {
	case LeftSide:
		area.X = v.placedRoom.W
	case BottomSide:
		area.Y = v.placedRoom.H
	}
	return area
}

// largest returns the room for a tab, and the size that holds any page.
func (v *TabView) largest() (room, page geom.Size) {
	for _, e := range v.entries {
		room = larger(room, unstretchedSize(e.tab))
		for child := range e.holder.Children() {
			page = larger(page, child.AsNode().ContentSize())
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
	count := float64(len(v.entries))
	need := geom.Size{W: max(page.W, count*room.W), H: page.H + room.H}
	if v.isUpright() {
		need = geom.Size{W: page.W + room.W, H: max(page.H, count*room.H)}
	}
	size := v.sizeFor(need)
	area := v.pageArea(size)
	for i := range v.entries {
		v.placeTab(i, size)
		e := &v.entries[i]
		e.holder.SetPosition(area.Min())
		for child := range e.holder.Children() {
			anchor := child.AsNode().Anchor()
			carry(child.AsNode(), &e.home, geom.V(anchor.X*area.W, anchor.Y*area.H))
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
		r.Y -= float64(index) * room.H
	} else {
		r.X += float64(index) * room.W
	}
	if !tab.isPicture {
		tab.setStretch(room.W)
	}
	anchor := [...]geom.Vec2{TopSide: {X: 0.5}, LeftSide: {X: 1, Y: 0.5}, BottomSide: {X: 0.5, Y: 1}, RightSide: {Y: 0.5}}[v.side]
	tab.SetAnchor(anchor)
	tab.SetPosition(r.At(anchor.X, anchor.Y))
}

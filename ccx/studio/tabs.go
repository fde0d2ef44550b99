package studio

import (
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

// tabView is what a loader needs of a tab control, which a game's class has by embedding one.
type tabView interface {
	AddTab(*ui.Tab, scene.Noder)
	SetSelected(int)
	PageSize() geom.Size
}

func newTabView(p *part) *ui.TabView {
	view := ui.NewTabView(nil)
	view.SetSide([...]ui.Side{ui.TopSide, ui.LeftSide, ui.BottomSide, ui.RightSide}[p.Tabs.Side])
	view.SetTabRoom(p.Tabs.Room)
	view.SetSpacing(0)
	view.SetSelectedScale(p.Tabs.Scale)
	view.AddLifecycle(scene.Lifecycle{Resize: func() {
		for _, page := range view.Pages() {
			page.AsNode().SetContentSize(view.PageSize())
		}
	}})
	return view
}

func newTab(p *part) *ui.Tab {
	tab := ui.NewImageTab(p.message(p.Text.String), p.skins(), p.markSkins())
	tab.SetFont(p.font)
	tab.SetStyle(p.style())
	return tab
}

func (in *instance) addTabs(view tabView, p *part) {
	if in.kept[p] != nil {
		return // with the same tabs
	}
	for i := range p.Tabs.Count {
		header, page := in.nodes[p.children[2*i].index], in.nodes[p.children[2*i+1].index]
		view.AddTab(header.(*ui.Tab), page)
		page.AsNode().SetContentSize(view.PageSize())
	}
	selected := p.Tabs.Selected
	if selected < 0 || selected >= p.Tabs.Count {
		selected = -1
	}
	view.SetSelected(selected)
}

package ui_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

func TestATabShowsItsPageAndNoOther(t *testing.T) {
	s := newScreen(t)
	view, buy, sell := ui.NewTabView(hear[int](s)), s.button("buy"), s.button("sell")
	first, second := ui.NewTab("Shop"), ui.NewTab("Bag")
	view.AddTab(first, buy)
	view.AddTab(second, sell)
	second.OnSelect(s.say("selected"))
	second.OnClick(s.say("clicked"))
	put(s, middle, view)
	s.TapAt(centreOf(sell))
	s.heard("buy")
	s.Tap(second)
	s.Tap(second)
	s.TapAt(centreOf(buy))
	s.heard("1 selected clicked clicked sell")

	view.SetSelected(-1)
	s.TapAt(centreOf(buy))
	first.SetEnabled(false)
	s.TapAt(centreOf(first))
	s.heard("")
	equal(t, "the selection", view.Selected(), -1)
}

func TestKeysReachTabsAndOnlyThePageOnShow(t *testing.T) {
	s := newScreen(t)
	view := ui.NewTabView(hear[int](s))
	view.AddTab(ui.NewTab("Shop"), s.button("buy"))
	view.AddTab(ui.NewTab("Bag"), s.button("sell"))
	put(s, middle, view).Tabs()[0].Focus()
	s.pressEach(right, ebiten.KeyEnter, down, ebiten.KeyEnter)
	s.heard("1 sell")
}

func TestTabsStandAlongAnySideAndLeaveTheRestToThePage(t *testing.T) {
	for side, want := range map[ui.Side]struct {
		size         geom.Size
		second, page geom.Rect
	}{
		ui.TopSide:    {geom.Size{W: 100, H: 80}, geom.R(40, 60, 40, 20), geom.R(0, 0, 100, 60)},
		ui.BottomSide: {geom.Size{W: 100, H: 80}, geom.R(40, 0, 40, 20), geom.R(0, 20, 100, 60)},
		ui.LeftSide:   {geom.Size{W: 140, H: 60}, geom.R(0, 20, 40, 20), geom.R(40, 0, 100, 60)},
		ui.RightSide:  {geom.Size{W: 140, H: 60}, geom.R(100, 20, 40, 20), geom.R(0, 0, 100, 60)},
	} {
		view, page := ui.NewTabView(nil), block(100, 60)
		view.SetAnchor(geom.Vec2{})
		for _, page := range []*ui.Button{ui.NewNodeButton(block(10, 10), nil), ui.NewNodeButton(page, nil)} {
			tab := ui.NewTab("")
			tab.SetContentSize(geom.Size{W: 40, H: 20})
			view.AddTab(tab, page)
		}
		view.SetSide(side)
		view.SetSpacing(0)
		equal(t, "the size", view.ContentSize(), want.size)
		equal(t, "the second tab", view.Tabs()[1].WorldBoundingBox(), want.second)
		equal(t, "its page", page.WorldBoundingBox(), want.page)
		equal(t, "the size of a page", view.PageSize(), want.page.Size())
	}
}

func TestATabViewFollowsItsTextsAndPages(t *testing.T) {
	s := newScreen(t)
	view, page, short, long := ui.NewTabView(nil), block(10, 10), ui.NewTab("A"), ui.NewTab("B")
	view.AddTab(short, page)
	view.AddTab(long, block(10, 10))
	put(s, middle, view)
	narrow := short.ContentSize().W
	long.SetText("Inventory")
	page.SetContentSize(geom.Size{W: 10, H: 100})
	s.Step(1)
	if width := short.ContentSize().W; width <= narrow || width != long.ContentSize().W {
		t.Errorf("the tabs are %v and %v wide, and were %v", width, long.ContentSize().W, narrow)
	}
	equal(t, "the size of a page", view.PageSize(), geom.Size{W: 2*long.ContentSize().W + view.Spacing(), H: 100})
	tick := func() { equal(t, "the error", s.Director().Step(1.0/60), nil) }
	equal(t, "allocations in a tick", testing.AllocsPerRun(10, tick), 0)
}

// shop has three tabs, and on each page a button that is named after it.
func shop(s *screen) (view *ui.TabView, buttons []*ui.Button) {
	view = ui.NewTabView(hear[int](s))
	for _, name := range []string{"buy", "sell", "mend"} {
		buttons = append(buttons, s.button(name))
		view.AddTab(ui.NewTab("To "+name), buttons[len(buttons)-1])
	}
	return view, buttons
}

func TestFocusTurnsToTheTabOfAWidgetThatIsItselfVisible(t *testing.T) {
	s := newScreen(t)
	view, buttons := shop(s)
	put(s, middle, view)
	buttons[1].Focus()
	buttons[2].SetVisible(false)
	buttons[2].Focus()
	equal(t, "the selection", view.Selected(), 1)
	s.Press(ebiten.KeyEnter)
	s.heard("sell")
}

func TestTheFocusComesToTabsAtTheSelectedOne(t *testing.T) {
	s := newScreen(t)
	view, _ := shop(s)
	view.SetSelected(2)
	put(s, middle, view).Focus()
	equal(t, "the focus after Focus", view.Tabs()[2].Focused(), true)
	s.pressEach(down, ebiten.KeyEnter, up)
	s.heard("mend")
	equal(t, "the focus on the way back from the page", view.Tabs()[2].Focused(), true)

	view.Tabs()[2].SetEnabled(false)
	s.pressEach(down, up)
	equal(t, "the focus on the nearest instead of a disabled one", view.Tabs()[1].Focused(), true)
}

func TestTheTabKeyGoesAlongTheTabsAndThenToThePage(t *testing.T) {
	s := newScreen(t)
	view, buttons := shop(s)
	view.SetSelectedScale(1.2)
	before, after := s.button("before"), s.button("after")
	put(s, middle, ui.NewColumn(before, view, after))
	before.Focus()
	tabs := view.Tabs()
	for i, next := range []interface{ Focused() bool }{tabs[0], tabs[1], tabs[2], buttons[0], after} {
		if s.Press(ebiten.KeyTab); !next.Focused() {
			t.Fatalf("press %d went elsewhere", i+1)
		}
	}
}

func TestAScaledPageHasTheRoomThatItTakes(t *testing.T) {
	view, page := ui.NewTabView(nil), block(100, 60)
	page.SetScale(2)
	view.AddTab(ui.NewTab(""), page)
	equal(t, "the size of a page", view.PageSize(), geom.Size{W: 200, H: 120})
}

func TestASelectedTabIsNotScaledInPixelArt(t *testing.T) {
	view := ui.NewTabView(nil)
	view.AddTab(ui.NewTab("Bag"), block(10, 10))
	view.SetSelectedScale(1.2)
	app := appOf(func() *scene.Scene {
		root := scene.New()
		root.AddChild(view)
		return root
	})
	app.PixelPerfect = true
	ccxtest.Start(t, app)
	scale, _ := view.Tabs()[0].Scale()
	equal(t, "the scale", scale, 1)
}

func TestTabsAreSpacedLikeTheChildrenOfABox(t *testing.T) {
	s := newScreen(t)
	view, buttons := shop(s)
	put(s, middle, view)
	first, second := view.Tabs()[0].WorldBoundingBox(), view.Tabs()[1].WorldBoundingBox()
	spacing := ui.NewRow().Spacing()
	equal(t, "the gap between tabs", second.X-first.Max().X, spacing)
	equal(t, "the gap above the page", first.Y-buttons[0].WorldBoundingBox().Max().Y, spacing)
}

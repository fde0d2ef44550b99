package ui_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

var portal = geom.Size{W: 200, H: 200}

func TestRowsOfDifferentHeightsHaveNodesOnlyInView(t *testing.T) {
	s := newScreen(t)
	shows := map[*scene.Node]int{}
	// Each three rows are 120 high, until those from 60,000 on, which are 10 each.
	list := put(s, middle, ui.NewListView(portal, ui.Rows[*scene.Node]{
		Count: 100_000,
		HeightOf: func(i int) float64 {
			if i >= 60_000 {
				return 10
			}
			return float64(20 + i%3*20)
		},
		New:    scene.NewNode,
		Show:   func(row *scene.Node, i int) { shows[row] = i },
		OnPick: hear[int](s),
	}))
	bottomOf := func(index int) float64 {
		for row, i := range shows {
			if i == index {
				return row.ConvertToWorldSpace(geom.Vec2{}).Y
			}
		}
		t.Fatalf("no node shows row %d", index)
		return 0
	}
	list.SetOffset(120 * 10_000)
	for i, want := range []float64{280, 240, 180, 160, 120, 60} {
		near(t, "a row's bottom", bottomOf(30_000+i), want, 1e-6)
	}
	equal(t, "having few nodes", len(shows) <= 9, true)
	s.TapAt(geom.V(200, 185))
	s.heard("30002")

	list.Focus()
	s.Press(ebiten.KeyEnd)
	s.Advance(3)
	near(t, "the end", list.Offset(), 120*20_000+10*40_000-200, 1e-6)
	for i := range 20 {
		near(t, "a low row's bottom", bottomOf(99_999-i), 100+10*float64(i), 1e-6)
	}
	equal(t, "having few nodes", len(shows) <= 23, true)
	list.SetCount(0)
	equal(t, "the offset of an empty list", list.Offset(), 0)
}

func TestVerticalPagesTurnBySwipesAndKeys(t *testing.T) {
	s := newScreen(t)
	second := block(10, 10)
	pages := put(s, middle, ui.NewPageView(portal, []scene.Noder{block(10, 10), second}, hear[int](s)))
	pages.SetDirection(ui.Vertical)
	pages.AddPage(block(10, 10))
	equal(t, "the second page's corner", second.WorldBoundingBox().Min(), geom.V(100, -100))
	s.Drag(geom.V(280, 200), geom.V(120, 200), 0.1)
	s.Drag(geom.V(200, 120), geom.V(200, 280), 0.1)
	s.Advance(1)
	equal(t, "its corner after a swipe", second.WorldBoundingBox().Min(), geom.V(100, 100))
	pages.Focus()
	s.pressEach(right, down, down, up)
	s.heard("1 2 1")
}

func TestScrollViewKeepsToItsDirection(t *testing.T) {
	s := newScreen(t)
	view := put(s, middle, ui.NewScrollView(portal, block(900, 900)))
	view.SetDirection(ui.Vertical)
	var told geom.Vec2
	view.OnScroll(func(offset geom.Vec2) { told = offset })
	s.pull(middle, geom.V(-30, 60))
	near(t, "the offset down", view.Offset().Y, 60, 0.1)
	equal(t, "the offset across", view.Offset().X, 0)
	equal(t, "what was told", told, view.Offset())
}

func TestViewThatDoesNotClipShowsAllItsContent(t *testing.T) {
	s := newScreen(t)
	view := put(s, middle, ui.NewScrollView(portal, scene.NewColorRect(geom.Size{W: 200, H: 280}, red)))
	s.shows(black, 200, 50)
	view.SetClipping(false)
	s.shows(red, 200, 50)
}

// The track is 192 long, so with four times the view to scroll over, the thumb is 48 long and travels 144.
func TestThumbOfAScrollBarIsDragged(t *testing.T) {
	s := newScreen(t)
	under := s.button("under")
	under.SetContentSize(geom.Size{W: 200, H: 800})
	view := put(s, middle, ui.NewScrollView(portal, under))
	s.pull(geom.V(294, 280), geom.V(-50, -72))
	near(t, "the offset", view.Offset().Y, 300, 1e-6)
	s.ClickAt(geom.V(294, 110), ebiten.MouseButtonLeft)
	near(t, "the offset after a click on the track", view.Offset().Y, 600, 1e-6)
	s.heard("")
	s.TapAt(geom.V(294, 280))
	s.heard("under")
	view.SetIndicator(false)
	s.TapAt(geom.V(294, 120))
	s.heard("under")
}

func TestScrollingRowsOfDifferentHeightsMakesNoGarbage(t *testing.T) {
	s := newScreen(t)
	list := put(s, middle, ui.NewListView(portal, ui.Rows[*ui.Label]{
		Count: 100_000, HeightOf: func(i int) float64 { return float64(20 + i%3*20) },
		New:  func() *ui.Label { return ui.NewLabel("") },
		Show: func(row *ui.Label, i int) { row.SetText([]string{"even", "odd"}[i%2]) },
	}))
	scroll := func() {
		list.SetOffset(list.Offset() + 37)
		_ = s.Director().Step(1.0 / 60)
	}
	for range 50 {
		scroll()
	}
	equal(t, "the allocations of a tick", testing.AllocsPerRun(100, scroll), 0)
}

package ui_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

// window, in the middle of the screen, reaches from 100 to 300 both ways.
var window = geom.Size{W: 200, H: 200}

// buttons returns a column of buttons "0", "1" and so on, each 200 by 50.
func (s *screen) buttons(count int) *ui.Box {
	column := ui.NewColumn()
	column.SetSpacing(0)
	for i := range count {
		b := s.button(strconv.Itoa(i))
		b.SetContentSize(geom.Size{W: 200, H: 50})
		column.AddChild(b)
	}
	return column
}

func TestDragThatStartsOnAButtonScrollsAndDoesNotClick(t *testing.T) {
	s := newScreen(t)
	view := put(s, middle, ui.NewScrollView(window, s.buttons(20)))
	s.pull(geom.V(200, 125), geom.V(0, 100))
	s.pull(geom.V(150, 125), geom.V(60, 0))
	s.Advance(1)
	s.heard("")
	near(t, "the offset", view.Offset().Y, 100, 0.01)
	equal(t, "the offset across", view.Offset().X, 0)

	s.pull(geom.V(200, 275), geom.V(2, 3))
	s.heard("2")
}

func TestWhatIsClippedTakesNoTouch(t *testing.T) {
	s := newScreen(t)
	put(s, geom.V(200, 75), s.button("behind"))
	put(s, middle, ui.NewScrollView(window, s.buttons(20)))
	s.TapAt(geom.V(200, 75))
	s.TapAt(geom.V(200, 25))
	s.heard("behind")
}

func TestFlickGlidesOnAndATouchStopsItWithoutClicking(t *testing.T) {
	s := newScreen(t)
	view := put(s, middle, ui.NewScrollView(window, s.buttons(100)))
	flick := func() { s.Drag(geom.V(200, 110), geom.V(200, 290), 0.2) }
	flick()
	start := view.Offset().Y
	s.Step(1)
	near(t, "the speed just after a drag at 900", (view.Offset().Y-start)*60, 900, 150)
	s.Advance(4)
	rest := view.Offset().Y
	if s.Advance(1); rest < start+200 || view.Offset().Y != rest {
		t.Errorf("it went from %v to %v, and then to %v", start, rest, view.Offset().Y)
	}

	flick()
	s.TapAt(middle)
	caught := view.Offset()
	s.Advance(1)
	equal(t, "the offset after it was caught", view.Offset(), caught)
	s.heard("")
}

func TestContentBouncesBackFromItsEnds(t *testing.T) {
	s := newScreen(t)
	view := put(s, middle, ui.NewScrollView(window, block(200, 300)))
	s.pull(geom.V(200, 290), geom.V(0, -100))
	if y := view.Offset().Y; y >= -10 || y <= -100 {
		t.Errorf("pulled 100 beyond the top, the offset is %v", y)
	}
	s.Advance(1)
	equal(t, "the offset at rest", view.Offset().Y, 0)

	for _, bounce := range []bool{true, false} {
		view.SetOffset(geom.Vec2{})
		view.SetBounce(bounce)
		s.Drag(geom.V(200, 110), geom.V(200, 190), 0.05)
		furthest := 0.0
		for range 90 {
			s.Step(1)
			furthest = max(furthest, view.Offset().Y)
		}
		equal(t, "a flick overshoots", furthest > 100, bounce)
		equal(t, "the offset after a flick", view.Offset().Y, 100)
	}
}

func TestViewFollowsItsContentsSizeAndTheWheel(t *testing.T) {
	s := newScreen(t)
	content := block(200, 1000)
	view := put(s, middle, ui.NewScrollView(window, content))
	s.ScrollAt(geom.V(10, 10), geom.V(0, -1))
	s.Advance(1)
	equal(t, "the offset after the wheel elsewhere", view.Offset().Y, 0)
	s.ScrollAt(middle, geom.V(0, -100))
	s.Advance(2)
	equal(t, "the content's bottom", content.WorldBoundingBox().Y, 100)
	content.SetContentSize(geom.Size{W: 200, H: 250})
	s.Step(1)
	equal(t, "the offset once the content shrank", view.Offset().Y, 50)
}

func TestEachStrokeGoesToWhatMovesThatWay(t *testing.T) {
	s := newScreen(t)
	slider := ui.NewSlider(0.5, nil)
	content := block(200, 600)
	slider.SetPosition(geom.V(100, 500))
	content.AddChild(slider)
	view := ui.NewScrollView(window, content)
	pages := put(s, middle, ui.NewPageView(window, []scene.Noder{view, block(1, 1)}, nil))
	state := func() string {
		s.Advance(1)
		return fmt.Sprintf("%.1f %.0f %d", slider.Value(), view.Offset().Y, pages.Page())
	}
	s.pull(centreOf(slider).Add(geom.V(40, 0)), geom.V(0, 40))
	equal(t, "after up from the slider", state(), "0.5 40 0")
	s.pull(centreOf(slider), geom.V(-150, 0))
	equal(t, "after left from the slider", state(), "0.0 40 0")
	s.pull(geom.V(280, 130), geom.V(-150, 0))
	equal(t, "after left from elsewhere", state(), "0.0 40 1")
}

func TestFocusScrollsIntoViewBeforeLeavingIt(t *testing.T) {
	s := newScreen(t)
	put(s, geom.V(200, 85), s.button("below"))
	put(s, middle, ui.NewScrollView(window, s.buttons(6))).Focus()
	s.visit(down, down, down, down, down)
	s.Advance(1)
	equal(t, "the bottom of the last", s.FindText("5").AsNode().WorldBoundingBox().Y, 100)
	s.visit(down)
	s.heard("1 2 3 4 5 below")
}

func TestArrowsScrollAViewWithNothingToFocus(t *testing.T) {
	s := newScreen(t)
	view := put(s, middle, ui.NewScrollView(window, block(220, 220)))
	s.pressEach(ebiten.KeyTab, down, right)
	s.Advance(1)
	equal(t, "the offset", view.Offset(), geom.V(20, 20))
}

func TestPagesTurnByHalfAPageAFlickOrAKey(t *testing.T) {
	s := newScreen(t)
	pages := []scene.Noder{block(1, 1), block(1, 1), block(1, 1)}
	view := put(s, middle, ui.NewPageView(window, pages, hear[int](s)))
	start := geom.V(280, 200)
	s.pull(start, geom.V(-90, 0))
	s.Advance(1)
	s.heard("")
	s.pull(start, geom.V(-110, 0))
	s.Advance(1)
	equal(t, "the second page's origin", pages[1].AsNode().ConvertToWorldSpace(geom.Vec2{}), geom.V(100, 100))
	s.Drag(start, geom.V(230, 200), 0.05)
	s.Advance(1)
	s.pull(start, geom.V(-170, 0))
	s.pressEach(ebiten.KeyTab, left)
	s.heard("1 2 1")

	view.SetContentSize(geom.Size{W: 300, H: 200})
	equal(t, "its origin in a wider view", pages[1].AsNode().ConvertToWorldSpace(geom.Vec2{}), geom.V(50, 100))
}

func TestFocusFollowsThePagesAndSkipsNone(t *testing.T) {
	s := newScreen(t)
	put(s, middle, ui.NewPageView(window, []scene.Noder{s.button("a"), block(1, 1), s.button("c")}, hear[int](s))).Focus()
	s.visit(right, right, ebiten.KeyTab, left)
	s.Advance(1)
	s.pull(geom.V(120, 120), geom.V(150, 0))
	s.Press(ebiten.KeyEnter)
	s.heard("1 2 c c 1 0 a")
}

func TestArrowsReachTextBelowTheLastWidget(t *testing.T) {
	s := newScreen(t)
	content := ui.NewColumn(s.button("top"), block(100, 250))
	view := put(s, middle, ui.NewScrollView(window, content))
	view.Focus()
	s.pressEach(down, down, down)
	s.Advance(1)
	equal(t, "the content's bottom", content.WorldBoundingBox().Y, 100)
}

func (s *screen) list(count int, made, shown *int) *ui.ListView {
	return put(s, middle, ui.NewListView(window, ui.Rows[*scene.Label]{
		Count: count, Height: 20, OnPick: hear[int](s),
		New:  func() *scene.Label { *made++; return new(scene.Label) },
		Show: func(row *scene.Label, i int) { *shown++; row.SetText(strconv.Itoa(i)) },
	}))
}

func TestLongListHasNodesOnlyForItsView(t *testing.T) {
	s := newScreen(t)
	var made, shown int
	list := s.list(100_000, &made, &shown)
	list.SetOffset(1e9)
	equal(t, "the last row's centre", centreOf(s.FindText("99999")), geom.V(200, 110))
	list.SetOffset(1_000_000.5)
	shown = 0
	s.pull(geom.V(200, 110), geom.V(0, 100))
	near(t, "the height of row 50,005", centreOf(s.FindText("50005")).Y, 290.5, 0.01)
	equal(t, "rows shown afresh for five scrolled", shown, 5)
	equal(t, "nodes made for ten in view", made, 13)
	s.heard("")
	s.TapAt(geom.V(110, 270))
	s.heard("50006")
}

func TestListFollowsItsCount(t *testing.T) {
	s := newScreen(t)
	list := s.list(1000, new(int), new(int))
	list.SetSelected(999)
	s.Advance(2)
	list.SetCount(2)
	equal(t, "the first row's centre", centreOf(s.FindText("0")), geom.V(200, 290))
	equal(t, "a stale row shows", s.HasText("999"), false)
	equal(t, "the selected row", list.Selected(), 1)
	s.TapAt(middle)
	list.SetCount(0)
	s.pressEach(ebiten.KeyTab, down, ebiten.KeyEnter)
	s.heard("")
}

func TestKeysWalkAList(t *testing.T) {
	s := newScreen(t)
	list := s.list(100, new(int), new(int))
	list.Focus()
	s.visit(down, down, ebiten.KeyEnd, up)
	s.Advance(2)
	s.heard("0 1 99 98")
	equal(t, "the offset", list.Offset(), 1800)
}

func TestFocusWalksTheWidgetsInAListsRows(t *testing.T) {
	s := newScreen(t)
	put(s, middle, ui.NewListView(window, ui.Rows[*ui.Button]{
		Count: 1000, Height: 50, OnPick: func(int) { s.say("row")() },
		New: func() (b *ui.Button) {
			b = ui.NewButton("", func() { s.say(b.Text())() })
			return b
		},
		Show: func(b *ui.Button, i int) { b.SetText(strconv.Itoa(i)) },
	})).Focus()
	for range 30 {
		s.Press(down)
	}
	s.visit(down, up)
	s.Tap(s.FindText("30"))
	s.heard("31 30 30")
}

func TestPageViewRemovedInMidDragComesBackOnItsPage(t *testing.T) {
	s := newScreen(t)
	first := s.button("first")
	pages := put(s, middle, ui.NewPageView(window, []scene.Noder{first, s.button("second")}, nil))
	s.TouchDown(0, middle)
	s.TouchMove(0, geom.V(140, 200))
	pages.RemoveFromParent()
	s.TouchUp(0, geom.V(140, 200))
	put(s, middle, pages)
	s.Advance(1)
	near(t, "the first page's place", centreOf(first).X, middle.X, 1e-6)
}

func TestScrollViewLeavesContentThatWasTakenFromIt(t *testing.T) {
	s := newScreen(t)
	content := block(50, 500)
	put(s, middle, ui.NewScrollView(window, content))
	content.Detach()
	put(s, geom.V(7, 7), content)
	equal(t, "the content's position", content.Position(), geom.V(7, 7))
}

func (s *screen) emptyPages(count int) *ui.PageView {
	pages := make([]scene.Noder, count)
	for i := range pages {
		pages[i] = block(1, 1)
	}
	return put(s, middle, ui.NewPageView(geom.Size{W: 380, H: 200}, pages, hear[int](s)))
}

func TestEachQuickFlickTurnsOnePage(t *testing.T) {
	for _, gap := range []int{0, 1, 3, 6, 12, 30} {
		s := newScreen(t)
		s.emptyPages(5)
		for _, by := range []float64{-60, -60, -60, 60, -60, -60, -60, 60, 60} {
			s.Drag(middle, middle.Add(geom.V(by, 0)), 0.06)
			s.Step(gap)
		}
		s.heard("1 2 3 2 3 4 3 2")
	}
}

func TestShortFlickTurnsAWidePage(t *testing.T) {
	s := newScreen(t)
	s.emptyPages(3).SetContentSize(geom.Size{W: 1600, H: 200})
	for _, by := range []float64{-60, -60, 60} {
		s.Drag(middle, middle.Add(geom.V(by, 0)), 0.1)
		s.Advance(2)
	}
	s.pull(middle, geom.V(-150, 0))
	s.heard("1 2 1")
}

func TestFlickWithinOneTickTurnsAPage(t *testing.T) {
	s := newScreen(t)
	s.emptyPages(2)
	s.TouchDown(0, middle)
	s.Director().Inject(event.Input{Kind: event.InputTouchMoved, Position: geom.V(120, 200)})
	s.TouchUp(0, geom.V(120, 200))
	s.heard("1")
}

func TestTurningPageGoesOnAfterATapAndStaysWhereItIsPut(t *testing.T) {
	s := newScreen(t)
	view := s.emptyPages(5)
	view.ScrollTo(4)
	s.Step(1)
	s.TapAt(middle)
	s.Advance(2)
	equal(t, "the page after a tap", view.Page(), 4)

	view.ScrollTo(0)
	s.Step(1)
	s.pull(middle, geom.V(-40, 0))
	equal(t, "the page after it was caught and pulled back", view.Page(), 4)
}

func TestStrokeBeyondTheEndOfAViewMovesTheOneAroundIt(t *testing.T) {
	s := newScreen(t)
	inner := ui.NewScrollView(geom.Size{W: 200, H: 260}, block(200, 300))
	outer := put(s, middle, ui.NewScrollView(window, inner))
	for range 2 {
		s.pull(geom.V(200, 120), geom.V(0, 100))
		s.Advance(1)
	}
	equal(t, "the offsets", [2]float64{inner.Offset().Y, outer.Offset().Y}, [2]float64{40, 60})
}

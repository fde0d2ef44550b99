package ui_test

import (
	"strconv"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/transition"
	"github.com/ccx-go/engine/ccx/ui"
)

func encloses(outer, inner geom.Rect) bool {
	outer = outer.Inset(-0.01)
	return outer.Contains(inner.Min()) && outer.Contains(inner.Max())
}

// inView reports whether all of a node is on the screen and can be touched, which clipping would prevent.
func inView(node scene.Noder) bool {
	n := node.AsNode()
	box := n.WorldBoundingBox().Inset(0.5)
	return n.HitTest(box.Min()) && n.HitTest(box.Max()) && encloses(n.Stage().SafeRect(), box)
}

func (s *screen) comesIntoView(n scene.Noder) {
	s.t.Helper()
	s.Advance(1)
	if !inView(n) {
		s.t.Errorf("the widget is out of view, at %v", n.AsNode().WorldBoundingBox())
	}
}

// farDown returns a view in which a node lies well below what shows at first.
func farDown(n scene.Noder) *ui.ScrollView {
	return ui.NewScrollView(window, ui.NewColumn(block(100, 700), n, block(100, 700)))
}

func TestFocusFromCodeComesIntoView(t *testing.T) {
	views := map[string]func(scene.Noder) scene.Noder{
		"plain":  func(n scene.Noder) scene.Noder { return farDown(n) },
		"nested": func(n scene.Noder) scene.Noder { return farDown(farDown(farDown(n))) },
		"larger inside smaller": func(n scene.Noder) scene.Noder {
			inner := farDown(n)
			inner.SetContentSize(geom.Size{W: 200, H: 600})
			return farDown(inner)
		},
		"scaled": func(n scene.Noder) scene.Noder {
			content := ui.NewGrid(2, block(300, 300), block(1, 1), block(1, 1), n)
			content.SetScale(1.5)
			inner := ui.NewScrollView(window, content)
			inner.SetScale(0.5)
			return farDown(inner)
		},
		"on another page": func(n scene.Noder) scene.Noder {
			return farDown(ui.NewPageView(window, []scene.Noder{ui.NewButton("x", nil), block(1, 1), farDown(n)}, nil))
		},
	}
	for name, view := range views {
		for _, when := range []string{"before entering", "when running", "after a touch", "after a key"} {
			t.Run(name+"/"+when, func(t *testing.T) {
				s := newScreen(t)
				ui.SetTheme(s.Director().Stage(), ui.Theme{Font: render.DefaultFont(24)})
				other, b := put(s, geom.V(40, 40), s.button("hud")), s.button("b")
				root := view(b)
				if when == "before entering" {
					b.Focus()
				}
				put(s, middle, root)
				switch when {
				case "after a touch":
					s.Tap(other)
					b.Focus()
				case "after a key":
					s.Press(ebiten.KeyTab)
					b.Focus()
				case "when running":
					b.Focus()
				}
				s.comesIntoView(b)
				equal(t, "focused", b.Focused(), true)
			})
		}
	}
}

func TestFocusStaysInViewAsTheLayoutChangesUntilSomethingElseScrolls(t *testing.T) {
	s := newScreen(t)
	above, b := block(100, 10), s.button("b")
	view := put(s, middle, ui.NewScrollView(window, ui.NewColumn(above, b, block(100, 400))))
	b.Focus()
	above.SetContentSize(geom.Size{W: 100, H: 600})
	s.comesIntoView(b)
	view.SetContentSize(geom.Size{W: 200, H: 80})
	s.comesIntoView(b)
	for name, scroll := range map[string]func(){
		"SetOffset": func() { view.SetOffset(geom.Vec2{}) },
		"a drag":    func() { s.pull(middle, geom.V(0, 150)) },
		"the wheel": func() { s.ScrollAt(middle, geom.V(0, 5)) },
		"arrows":    func() { s.pressEach(up, up, up) },
	} {
		scroll()
		s.Advance(1)
		equal(t, "in view after "+name, inView(b), false)
		s.Press(ebiten.KeyEnter)
		s.comesIntoView(b)
	}
}

func TestButtonMayScrollItselfOutOfView(t *testing.T) {
	s := newScreen(t)
	var view *ui.ScrollView
	view = put(s, middle, farDown(ui.NewButton("top", func() { view.ScrollTo(geom.Vec2{}) })))
	s.Press(ebiten.KeyTab)
	s.Advance(1)
	s.Press(ebiten.KeyEnter)
	s.Advance(2)
	equal(t, "the offset", view.Offset().Y, 0)
}

func TestTouchMovesTheFocusWithoutScrolling(t *testing.T) {
	s := newScreen(t)
	view := put(s, middle, ui.NewScrollView(window, s.buttons(20)))
	view.Focus()
	view.SetOffset(geom.V(0, 325))
	s.TapAt(geom.V(200, 110))
	s.Advance(1)
	s.heard("10")
	equal(t, "the offset", view.Offset().Y, 325)
}

func TestSceneComesInWithItsFocusInView(t *testing.T) {
	s := newScreen(t)
	next, b := scene.New(), s.button("b")
	view := farDown(b)
	view.SetPosition(middle)
	next.AddChild(view)
	b.Focus()
	s.Director().PushSceneWith(next, transition.CrossFade(1))
	s.Step(2)
	equal(t, "in view as the transition begins", inView(b), true)
}

func TestWidgetAsLargeAsItsViewShowsWholeAndALargerOneItsStart(t *testing.T) {
	for _, height := range []float64{196, 200, 500} {
		s := newScreen(t)
		b := s.button("b")
		b.SetContentSize(geom.Size{W: 200, H: height})
		put(s, middle, farDown(b))
		b.Focus()
		s.Advance(1)
		near(t, "its top", b.WorldBoundingBox().Max().Y, 200+min(height, 200)/2, 1e-6)
	}
}

func TestSelectedRowStaysInViewOfAViewAroundTheList(t *testing.T) {
	s := newScreen(t)
	list := ui.NewListView(geom.Size{W: 200, H: 360}, ui.Rows[*scene.Label]{
		Count: 100, Height: 30, OnPick: func(int) {},
		New:  func() *scene.Label { return new(scene.Label) },
		Show: func(row *scene.Label, i int) { row.SetText(strconv.Itoa(i)) },
	})
	put(s, middle, farDown(list))
	list.Focus()
	for _, step := range []struct {
		key ebiten.Key
		row string
	}{{down, "0"}, {ebiten.KeyEnd, "99"}, {up, "98"}, {ebiten.KeyHome, "0"}} {
		s.Press(step.key)
		s.Advance(2)
		s.comesIntoView(s.FindText(step.row))
	}
}

func TestSoftKeyboardIsToldOfACaretThatIsInView(t *testing.T) {
	s := newScreen(t)
	field := ui.NewTextField(ui.TextFieldOptions{})
	field.SetContentSize(geom.Size{W: 390})
	view := put(s, middle, farDown(field))
	var first, last geom.Rect
	event.Observe(s.Director().Events(), func(f event.TextFocus) {
		if last = f.Caret; first.Empty() {
			first = last
		}
	})
	field.Focus()
	s.Type("a line that is longer than the view is wide")
	s.Step(2)
	for _, caret := range []geom.Rect{first, last} {
		if !encloses(view.WorldBoundingBox(), caret) {
			t.Errorf("the caret is at %v, outside %v", caret, view.WorldBoundingBox())
		}
	}
}

func TestArrowsEnterAViewAtWhatItShows(t *testing.T) {
	s := newScreen(t)
	put(s, middle, ui.NewScrollView(window, s.buttons(20))).SetOffset(geom.V(0, 200))
	put(s, geom.V(200, 30), s.button("below")).Focus()
	s.visit(down, up)
	s.heard("below 7")
}

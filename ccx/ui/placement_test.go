package ui_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

var aside = geom.V(-100, 0)

func pulse() scene.Action {
	return action.RepeatForever(action.Sequence(action.ScaleTo(0.2, 1.5), action.ScaleTo(0.2, 1)))
}

func slideIn(n *scene.Node) {
	n.SetPosition(n.Position().Add(aside))
	n.RunAction(action.MoveBy(1, aside.Mul(-1)))
}

func run(actions ...scene.Action) func(*scene.Node) {
	return func(n *scene.Node) { n.RunAction(action.Sequence(actions...)) }
}

// wink is an action of a game's own, which hides its node for half a second.
type wink struct {
	node    *scene.Node
	elapsed float64
}

func (wink) Start(n *scene.Node, _ scene.ActionRun) scene.ActionRun { return &wink{node: n} }

func (w *wink) Step(dt float64) bool {
	w.elapsed += dt
	w.node.SetVisible(w.elapsed > 0.5)
	return w.node.Visible()
}

// passingActions all leave a node as it was within a second and a half.
var passingActions = map[string]func(*scene.Node){
	"MoveBy": slideIn,
	"MoveTo": func(n *scene.Node) {
		home := n.Position()
		n.SetPosition(home.Add(aside))
		n.RunAction(action.MoveTo(1, home))
	},
	"late MoveTo": func(n *scene.Node) {
		home := n.Position()
		n.SetPosition(home.Add(aside))
		n.RunAction(action.Sequence(action.Delay(0.7), action.MoveTo(0.3, home), action.Delay(60)))
	},
	"jump":  run(action.JumpBy(1, geom.Vec2{}, 30, 1)),
	"swell": run(action.ScaleTo(0.5, 2), action.ScaleTo(0.5, 1)),
	"spin":  run(action.RotateBy(1.3, 360)),
	"skew":  run(action.SkewTo(0.5, 40, 0), action.SkewTo(0.5, 0, 0)),
	"blink": run(action.Blink(1, 7)),
	"hide":  run(action.Hide(), action.Delay(1), action.Show()),
	"hide by call": run(
		action.CallWithNode(func(n *scene.Node) { n.SetVisible(false) }), action.Delay(1),
		action.CallWithNode(func(n *scene.Node) { n.SetVisible(true) })),
	"blink from above":   func(n *scene.Node) { n.Parent().RunAction(action.Targeted(n, action.Blink(1, 7))) },
	"own action":         func(n *scene.Node) { n.RunAction(wink{}) },
	"own, in a sequence": run(action.Delay(0.1), wink{}),
	"blink from aside": func(n *scene.Node) {
		other := scene.NewNode()
		n.Parent().AddChild(other)
		other.SetVisible(false)
		other.RunAction(action.Targeted(n, action.Blink(1, 7)))
	},
	"appear late": func(n *scene.Node) {
		n.SetVisible(false)
		n.RunAction(action.Sequence(action.Delay(1), action.Show()))
	},
}

func TestActionsOnAnItemLeaveAMenuAsItWouldBeWithout(t *testing.T) {
	for name, start := range passingActions {
		t.Run(name, func(t *testing.T) {
			s := newScreen(t)
			ui.SetTheme(s.Director().Stage(), ui.Theme{Font: render.DefaultFont(30)})
			var item, last [2]*ui.Button
			var menus [2]*ui.Menu
			for i := range menus {
				item[i], last[i] = s.button("item"), s.button("last")
				menus[i] = ui.NewMenu(s.button("first"), item[i], last[i])
			}
			start(&item[0].Node)
			s.root.AddChild(menus[0], menus[1])
			for tick := range 90 {
				for i := 0; i < 2 && tick == 25; i++ {
					last[i].SetText("a longer last one")
					menus[i].AddChild(s.button("more"))
				}
				s.Step(1)
				if got, want := last[0].WorldBoundingBox(), last[1].WorldBoundingBox(); got != want {
					t.Fatalf("in tick %d the neighbour is at %v, want %v", tick, got, want)
				}
			}
			near(t, "the distance from its place", item[0].Position().Distance(item[1].Position()), 0, 1e-6)
			equal(t, "the size", item[0].ContentSize(), item[1].ContentSize())
		})
	}
}

func TestActionsOnAPinnedNodeEndInItsPlace(t *testing.T) {
	for name, start := range passingActions {
		t.Run(name, func(t *testing.T) {
			s := newScreen(t)
			s.Director().SetDesignResolution(geom.Size{W: 400, H: 400}, ccx.FixedHeight)
			n := block(40, 20)
			ui.PinToSafeArea(n, geom.V(1, 1), geom.Vec2{})
			start(put(s, middle, n))
			s.Advance(0.4)
			s.Resize(800, 400)
			s.Advance(1.1)
			near(t, "the distance from the corner", n.WorldBoundingBox().Max().Distance(geom.V(800, 400)), 0, 1e-6)
		})
	}
}

func TestHiddenItemGivesUpItsRoomUnlessAnActionWillShowIt(t *testing.T) {
	for name, start := range map[string]func(*scene.Node){
		"pulsing":      func(n *scene.Node) { n.RunAction(pulse()); n.SetVisible(false) },
		"faded out":    run(action.FadeOut(0.1), action.Hide(), action.Delay(60)),
		"after a show": func(n *scene.Node) { run(action.Show(), pulse())(n); run(action.Delay(0.1), action.Hide())(n) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newScreen(t)
			item := block(10, 10)
			row := put(s, middle, ui.NewRow(block(20, 10), item))
			start(item)
			s.Advance(0.2)
			equal(t, "the width", row.ContentSize().W, 20)
		})
	}
}

func TestEndlessActionWithACallKeepsRoomOnlyForAMoment(t *testing.T) {
	s := newScreen(t)
	item := block(10, 10)
	row := put(s, middle, ui.NewRow(block(20, 10), item))
	row.SetSpacing(0)
	setVisible := func(visible bool) scene.Action { return action.Call(func() { item.SetVisible(visible) }) }
	item.RunAction(action.RepeatForever(action.Sequence(setVisible(false), action.Delay(0.5), setVisible(true), action.Delay(0.5))))
	for range 290 {
		s.Step(1)
		equal(t, "the width while it flashes", row.ContentSize().W, 30)
	}
	item.StopAllActions()
	item.RunAction(action.RepeatForever(action.Sequence(action.Delay(0.5), action.Call(func() {}))))
	item.SetVisible(false)
	s.Step(1)
	equal(t, "the width once the game has hidden it", row.ContentSize().W, 20)
	item.SetVisible(true)
	item.RunAction(action.Hide())
	s.Advance(2.1)
	equal(t, "the width long after an action has hidden it", row.ContentSize().W, 20)
}

func TestBoxSettlesOnTheScaleThatAnItemRestsAt(t *testing.T) {
	s := newScreen(t)
	item := block(20, 10)
	item.SetScale(0.1)
	row := ui.NewRow(item)
	row.SetSpacing(0)
	s.root.AddChild(row)
	scaleTo := func(scale, width float64) {
		t.Helper()
		item.RunAction(action.ScaleTo(0.1, scale))
		s.Advance(0.2)
		equal(t, "the width", row.ContentSize().W, width)
	}
	scaleTo(2, 40) // popped in
	scaleTo(3, 40) // highlighted
	row.AddChild(block(10, 10))
	scaleTo(2, 50)
}

func TestItemThatLeavesAMenuHasItsOwnWidthAndANewPlace(t *testing.T) {
	s := newScreen(t)
	item := s.button("a")
	own := item.ContentSize()
	menu := put(s, middle, ui.NewMenu(s.button("a much longer one"), item))
	home := item.Position()
	item.RemoveFromParent()
	equal(t, "the size outside", put(s, geom.V(7, 7), item).ContentSize(), own)
	item.RemoveFromParent()
	menu.AddChild(item)
	equal(t, "the position back inside", item.Position(), home)
}

func TestFocusStaysOnAnItemThatIsHiddenForAMoment(t *testing.T) {
	s := newScreen(t)
	b := s.button("b")
	put(s, middle, ui.NewMenu(s.button("a"), b, s.button("c")))
	s.Press(down)
	b.RunAction(action.Blink(0.5, 1))
	s.Step(2)
	s.Press(ebiten.KeyEnter)
	s.heard("b")
	s.Advance(1)

	passingActions["hide"](&b.Node)
	s.Step(2)
	s.Press(ebiten.KeyEnter)
	s.heard("")
	s.Advance(1.5)
	s.Press(ebiten.KeyEnter)
	passingActions["hide"](&b.Node)
	s.Step(2)
	s.visit(down)
	s.heard("b c")
}

func TestScrollingViewsLetWhatTheyShowSlideIn(t *testing.T) {
	s := newScreen(t)
	content, page, row := block(200, 900), block(1, 1), block(1, 1)
	view := put(s, middle, ui.NewScrollView(window, content))
	put(s, middle, ui.NewPageView(window, []scene.Noder{page}, nil))
	list := put(s, middle, ui.NewListView(window, ui.Rows[*scene.Node]{
		Count: 1, Height: 900, New: func() *scene.Node { return row }, Show: func(*scene.Node, int) {},
	}))
	for _, n := range []*scene.Node{content, page, row} {
		slideIn(n)
	}
	view.ScrollTo(geom.V(0, 100))
	list.ScrollTo(100)
	for _, want := range []float64{-50, 0} {
		s.Advance(0.5)
		for _, n := range []*scene.Node{content, page, row} {
			near(t, "the distance from its place", n.Position().X, want, 2)
		}
	}
}

func TestBoxWithHiddenAndActingItemsMakesNoGarbage(t *testing.T) {
	s := newScreen(t)
	hidden, blinking, pulsing := s.button("a"), s.button("b"), s.button("c")
	hidden.SetVisible(false)
	blinking.RunAction(action.Blink(60, 600))
	pulsing.RunAction(pulse())
	s.root.AddChild(ui.NewDialog(ui.DialogOptions{Content: ui.NewMenu(hidden, blinking, pulsing)}))
	s.Press(ebiten.KeyEnter)
	s.Advance(1)
	equal(t, "allocations in a tick", testing.AllocsPerRun(50, func() { _ = s.Director().Update() }), 0)
}

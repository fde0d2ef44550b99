package ui_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

// sizedIn returns a child of 20 by 10, anchored at (0.25, 1), whose box starts at (1, 2).
func sizedIn(parent *scene.Node) *scene.Node {
	n := scene.NewNode()
	n.SetContentSize(geom.Size{W: 20, H: 10})
	n.SetAnchor(geom.V(0.25, 1))
	n.SetPosition(geom.V(6, 12))
	parent.AddChild(n)
	return n
}

func expectCovers(t *testing.T, node scene.Noder, want geom.Rect) {
	t.Helper()
	if got := node.AsNode().BoundingBox(); got.Min().Distance(want.Min()) > 1e-6 || got.Max().Distance(want.Max()) > 1e-6 {
		t.Errorf("the node covers %v, want %v", got, want)
	}
}

func TestRulesFollowTheParentsSize(t *testing.T) {
	for want, rule := range map[geom.Rect]ui.Rule{
		geom.R(1, 2, 20, 10):    {},
		geom.R(0, 85, 20, 10):   {Left: ui.Units(0), Top: ui.Units(5)},
		geom.R(160, 10, 20, 10): {Right: ui.Percent(10), Bottom: ui.Percent(10)},
		geom.R(95, 43, 20, 10):  {X: ui.Percent(50), Y: ui.Percent(50).Plus(3)},
		geom.R(50, 45, 100, 10): {CenterX: ui.Percent(50), CenterY: ui.Percent(50), Width: ui.Percent(50)},
		geom.R(10, 60, 170, 0):  {Left: ui.Units(10), Right: ui.Units(20), Top: ui.Units(60), Bottom: ui.Units(60)},
	} {
		parent := scene.NewNode()
		n := sizedIn(parent)
		ui.PinToParent(n, rule)
		parent.SetContentSize(geom.Size{W: 200, H: 100})
		expectCovers(t, n, want)
	}
}

func TestAPinEndsWithItsHandleItsParentOrAnotherPin(t *testing.T) {
	parent, right := scene.NewNode(), ui.Rule{Right: ui.Units(0)}
	parent.SetContentSize(geom.Size{W: 100, H: 100})
	cancelled, removed, replaced := sizedIn(parent), sizedIn(parent), sizedIn(parent)
	ui.PinToParent(cancelled, right).Cancel()
	ui.PinToParent(removed, right)
	removed.Detach()
	ui.PinToParent(replaced, right)
	ui.PinToParent(replaced, ui.Rule{Left: ui.Units(3)})
	parent.SetContentSize(geom.Size{W: 300, H: 100})
	expectCovers(t, cancelled, geom.R(80, 2, 20, 10))
	expectCovers(t, removed, geom.R(80, 2, 20, 10))
	expectCovers(t, replaced, geom.R(3, 2, 20, 10))
	if ui.RuleOf(removed) != (ui.Rule{}) || ui.RuleOf(replaced).Left != ui.Units(3) {
		t.Errorf("the rules are %v and %v", ui.RuleOf(removed), ui.RuleOf(replaced))
	}
}

func TestAPinnedLabelKeepsItsEdgeOrWraps(t *testing.T) {
	parent, score, story := scene.NewNode(), scene.NewLabel("1", nil), scene.NewLabel("one two three four five", nil)
	parent.AddChild(score, story)
	ui.PinToParent(score, ui.Rule{Right: ui.Units(10)})
	ui.PinToParent(story, ui.Rule{Left: ui.Units(0), Right: ui.Units(0)})
	parent.SetContentSize(geom.Size{W: 100, H: 100})
	score.SetText("1000")
	if right, size := score.BoundingBox().Max().X, story.ContentSize(); right < 89.999 || right > 90.001 || size.W != 100 || size.H < 2*score.ContentSize().H {
		t.Errorf("the score ends at %v, and the story is %v", right, size)
	}
}

func TestANodeFollowsItsSiblingsMovesAndSize(t *testing.T) {
	s := newScreen(t)
	leader, follower := sizedIn(s.root.AsNode()), sizedIn(s.root.AsNode())
	ui.PinToSibling(follower, leader, ui.Rule{Left: ui.Percent(100).Plus(8), Top: ui.Units(0)})
	expectCovers(t, follower, geom.R(29, 2, 20, 10))
	leader.SetPosition(geom.V(105, 50))
	s.Step(1)
	expectCovers(t, follower, geom.R(128, 40, 20, 10))
	leader.SetContentSize(geom.Size{W: 40, H: 10})
	expectCovers(t, follower, geom.R(143, 40, 20, 10))
}

func TestAContradictoryRulePanics(t *testing.T) {
	defer func() {
		if message := fmt.Sprint(recover()); !strings.Contains(message, "two things about one direction") {
			t.Error(message)
		}
	}()
	ui.PinToParent(sizedIn(scene.NewNode()), ui.Rule{Left: ui.Units(0), X: ui.Percent(50)})
}

func TestACellGivesOneChildMarginsAndAnAlignment(t *testing.T) {
	s := newScreen(t)
	box := ui.NewColumn()
	hidden, plain, own := sizedIn(box.AsNode()), sizedIn(box.AsNode()), sizedIn(box.AsNode())
	box.SetSpacing(0)
	box.SetAlign(geom.V(0, 1))
	box.SetContentSize(geom.Size{W: 100, H: 100})
	hidden.SetVisible(false)
	box.SetCell(hidden, ui.Cell{KeepsRoom: true})
	box.SetCell(own, ui.Cell{Top: 5, Right: 7, Align: geom.V(1, 0)})
	put(s, middle, box)
	expectCovers(t, plain, geom.R(0, 80, 20, 10))
	expectCovers(t, own, geom.R(73, 65, 20, 10))
}

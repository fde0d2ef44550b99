package builder_test

import (
	"testing"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/builder"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/timeline"
	"github.com/ccx-go/engine/ccx/ui"
	ccb "github.com/ccx-go/engine/internal/format/ccbfile"
)

func TestEachUnitOfPositionAndSizeFollowsTheWindow(t *testing.T) {
	// For (10, 20) at a resolution scale of 2: the position and the size in 400 by 300, and then in 800 by 500.
	want := [][8]float64{
		{10, 20, 10, 20, 10, 20, 10, 20},
		{10, 280, 40, 60, 10, 480, 80, 100},
		{390, 280, 390, 280, 790, 480, 790, 480},
		{390, 20, 40, 20, 790, 20, 80, 20},
		{40, 60, 10, 60, 80, 100, 10, 100},
		{20, 40, 20, 40, 20, 40, 20, 40},
	}
	written := layer()
	for unit := range want {
		written.Children = append(written.Children, node("CCNode", at(unit, 10, 20), sized(unit, 10, 20)))
	}
	g, s := start(t, filesWith(written))
	root := asset.Must(builder.LoadScaled(g.Director().Assets(), "main.ccbi", 2))
	check := func(from int) {
		t.Helper()
		unit := 0
		for child := range root.AsNode().Children() {
			n, w := child.AsNode(), want[unit][from:]
			expectPoint(t, "a position", n.Position(), w[0], w[1])
			expect(t, "a size", n.ContentSize(), geom.Size{W: w[2], H: w[3]})
			unit++
		}
		expect(t, "the number of nodes", unit, len(want))
	}
	check(0) // before it has a parent
	s.AddChild(root)
	g.Resize(800, 500)
	g.Step(1)
	check(4)
}

func TestTheResolutionScaleMultipliesWhatIsMarkedForIt(t *testing.T) {
	scale := func(unit int, by float64) ccb.Property { return inUnit("scale", ccb.ScaleLock, unit, by, by) }
	moving := node("CCNode", at(ccb.ScaledPosition, 0, 0), scale(ccb.ByResolution, 1))
	keyed(keyed(moving, at(0, 0, 0), at(0, 10, 0)), scale(0, 1), scale(0, 3))
	lib := asset.New(filesWith(layer(
		named("moving", moving),
		named("plain", node("CCLabelTTF", scale(0, 3), inUnit("fontSize", ccb.FloatScale, 0, 10))),
		named("scaled", node("CCLabelTTF", scale(ccb.ByResolution, 3), inUnit("fontSize", ccb.FloatScale, ccb.ByResolution, 10))),
	), sequence("go", 1)))
	for _, by := range []float64{2, 1} {
		root := asset.Must(builder.LoadScaled(lib, "main.ccbi", by))
		timeline.Of(root).Advance(0.5)
		plain, scaled := find[*scene.Label](t, root, "plain"), find[*scene.Label](t, root, "scaled")
		expectPoint(t, "the plain scale", geom.V(plain.Scale()), 3, 3)
		expectPoint(t, "the marked scale", geom.V(scaled.Scale()), 3*by, 3*by)
		expectPoint(t, "the font sizes", geom.V(plain.Font().Size(), scaled.Font().Size()), 10, 10*by)
		expectPoint(t, "the keyed position", find[*scene.Node](t, root, "moving").Position(), 5*by, 0)
		expectPoint(t, "the keyed scale", geom.V(find[*scene.Node](t, root, "moving").Scale()), 2*by, 2*by)
	}
}

func TestKeysAndTheGamesOwnMovesSurviveAResize(t *testing.T) {
	percent := func(x float64) ccb.Property { return at(ccb.PercentPosition, x, 50) }
	g, root := show(t, filesWith(layer(
		named("keyed", keyed(node("CCNode", percent(0)), percent(0), percent(100))),
		named("moved", node("CCNode", percent(50), sized(ccb.PercentSize, 10, 10))),
	), sequence("go", 1)))
	keyedNode, moved := find[*scene.Node](t, root, "keyed"), find[*scene.Node](t, root, "moved")
	moved.SetPosition(geom.V(207, 150))
	moved.SetContentSize(geom.Size{W: 5, H: 5})
	g.Advance(2)
	g.Resize(800, 500)
	g.Step(1)
	expectPoint(t, "the node at its last key", keyedNode.Position(), 800, 250)
	expectPoint(t, "the moved node", moved.Position(), 407, 250)
	expect(t, "its size", moved.ContentSize(), geom.Size{W: 5, H: 5})
}

func TestTheRootFollowsTheNodeThatItIsIn(t *testing.T) {
	g, root := show(t, filesWith(layer()))
	panel := scene.NewNode()
	root.AsNode().Parent().AddChild(panel)
	root.AsNode().RemoveFromParent()
	panel.AddChild(root)
	g.Resize(500, 200)
	g.Step(1)
	expect(t, "the size in a node without one", root.AsNode().ContentSize(), geom.Size{W: 500, H: 200})
	panel.SetContentSize(geom.Size{W: 50, H: 60})
	expect(t, "the size in a panel", root.AsNode().ContentSize(), panel.ContentSize())
}

func TestAScrollViewStartsAtTheBottomOfItsContentAndScrollsOneWay(t *testing.T) {
	files := filesWith(layer(named("view", node("CCScrollView", sized(ccb.PercentSize, 50, 100),
		texts("container", ccb.SubFile, "page.ccb"), numbers("direction", ccb.IntegerLabeled, 1), numbers("bounces", ccb.Check, 0)))))
	files["page.ccbi"] = sceneFile(named("page", node("CCLayer", sized(0, 1000, 1000))))
	g, root := show(t, files)
	corner := func() geom.Vec2 { return find[*scene.Node](t, root, "page").ConvertToWorldSpace(geom.Vec2{}) }
	expectPoint(t, "the content's corner", corner(), 0, 0)
	g.Drag(geom.V(150, 250), geom.V(100, 100), 1)
	if p := corner(); p.X != 0 || p.Y > -100 {
		t.Errorf("after a drag down and to the left, the corner is at %v", p)
	}
	expect(t, "the bounce", find[*ui.ScrollView](t, root, "view").Bounce(), false)
}

package builder_test

import (
	"fmt"
	"testing"

	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/timeline"
	"github.com/ccx-go/engine/ccx/ui"
	ccb "github.com/ccx-go/engine/internal/format/ccbfile"
)

func childNames(n scene.Noder) string {
	var names []string
	for child := range n.AsNode().Children() {
		names = append(names, child.AsNode().Name())
	}
	return fmt.Sprint(names)
}

func TestAReloadChangesWhatTheFileChangedAndKeepsTheRest(t *testing.T) {
	score := func(x float64) *ccb.Node {
		return named("score", node("CCLabelTTF", at(0, x, 0), texts("string", ccb.Text, "0")))
	}
	files := filesWith(layer(score(10), named("old", node("CCNode")), named("b", menuItem("on", ccb.Owner, 100, 100))))
	var label *scene.Label
	calls := 0
	g, root := show(t, files, bind.Member("score", &label), bind.Callback("on", func() { calls++ }))
	before := label
	label.SetText("42")

	files["main.ccbi"] = sceneFile(layer(named("new", node("CCSprite")), score(20), named("b", menuItem("on", ccb.Owner, 200, 100))))
	expect(t, "the reload's error", g.Director().Assets().Reload("main.ccbi"), nil)
	expect(t, "the children", childNames(root), "[new score b]")
	expect(t, "the label", label, before)
	expect(t, "its text", label.Text(), "42")
	expectPoint(t, "its position", label.Position(), 20, 0)
	g.Tap(find[*ui.Button](t, root, "b"))
	expect(t, "the calls", calls, 1)

	files["main.ccbi"].Data = []byte("ibcc")
	expectError(t, g.Director().Assets().Reload("main.ccbi"), "main.ccbi: byte 4")
	expect(t, "the children after a broken save", childNames(root), "[new score b]")
}

func TestATimelineGoesOnWithTheNewKeysOfASubFile(t *testing.T) {
	slide := func(to float64) *ccb.Node {
		return layer(named("n", keyed(node("CCNode", at(0, 0, 0)), at(0, 0, 0), at(0, to, 0))))
	}
	files := filesWith(layer(named("sub", subFile("sub.ccb", at(ccb.FromTopLeft, 5, 0)))))
	files["sub.ccbi"] = sceneFile(slide(100), sequence("go", 1))
	g, root := show(t, files)
	sub := find[*scene.Node](t, root, "sub")
	player, ends := timeline.Of(sub), 0
	player.OnEvent(func(timeline.Event) { ends++ })
	g.Step(31)

	files["sub.ccbi"] = sceneFile(slide(300), sequence("go", 1))
	expect(t, "the reload's error", g.Director().Assets().Reload("sub.ccbi"), nil)
	expectPoint(t, "the keyed node", find[*scene.Node](t, root, "n").Position(), 150, 0)
	expectPoint(t, "the sub-file's root", sub.Position(), 5, 300)
	g.Step(30)
	expect(t, "the ends heard", ends, 1)
	expect(t, "the player", timeline.Of(sub), player)
}

func TestAnImageThatAppearsIsShown(t *testing.T) {
	files := filesWith(node("CCSprite", picture("displayFrame", "late.png")))
	g, root := show(t, files, bind.OnMissing(func(error) {}))
	files["late.png"] = blankImage(7, 8)
	expect(t, "the reload's error", g.Director().Assets().Reload("late.png"), nil)
	expect(t, "the size", root.AsNode().ContentSize(), geom.Size{W: 7, H: 8})
}

package builder_test

import (
	"fmt"
	"testing"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/builder"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
	ccb "github.com/ccx-go/engine/internal/format/ccbfile"
)

type coin struct {
	scene.Sprite
	button *ui.Button
	worth  int
	taken  int
	diary  *[]string
}

func (c *coin) Bindings() []bind.Binding {
	return []bind.Binding{bind.Member("button", &c.button), bind.Property("worth", &c.worth), bind.Callback("take", func() { c.taken++ })}
}

func (c *coin) OnLoad() { *c.diary = append(*c.diary, fmt.Sprint(c.worth, c.button != nil)) }

func TestEachSubFileBindsToItsOwnClassAndToTheOwner(t *testing.T) {
	written := holding(node("CCSprite"), named("button", menuItem("take", ccb.DocumentRoot, 0, 0)), named("other", menuItem("take", ccb.Owner, 0, 100)))
	written.Controller, written.Custom = "Coin", []ccb.Property{numbers("worth", ccb.Integer, 1)}
	gold := named("gold", subFile("coin.ccb", at(0, 200, 100)))
	gold.Custom = []ccb.Property{numbers("worth", ccb.Integer, 50)}
	files := filesWith(layer(named("plain", subFile("coin.ccb", at(0, 100, 100))), gold))
	files["coin.ccbi"] = sceneFile(written)

	var plain, golden *coin
	var diary []string
	var sender scene.Noder
	g, _ := show(t, files, bind.Member("plain", &plain), bind.Member("gold", &golden), bind.CallbackFrom("take", func(n scene.Noder) { sender = n }),
		bind.Class("Coin", func() *coin { return &coin{diary: &diary} }), bind.Class("Unused", scene.NewNode))
	expect(t, "what OnLoad saw", fmt.Sprint(diary), "[1 true 50 true]")
	g.Tap(golden.button)
	expect(t, "the coins taken", [2]int{plain.taken, golden.taken}, [2]int{0, 1})
	expect(t, "the owner's sender", sender, nil)
	other := find[*ui.Button](t, plain, "other")
	g.Tap(other)
	expect(t, "the owner's sender", sender, scene.Noder(other))
}

func TestOneErrorListsAllThatDoesNotMatch(t *testing.T) {
	written := layer(named("score", node("CCSprite")), named("title", node("CCLabelTTF")), menuItem("onPlay", ccb.DocumentRoot, 0, 0))
	written.Children[0].Controller, written.Custom = "Hero", []ccb.Property{texts("lives", ccb.String, "many")}
	var label *scene.Label
	var lives int
	root, err := builder.Load(asset.New(filesWith(written)), "main.ccbi", bind.Member("score", &label), bind.Member("titel", &label),
		bind.Callback("onQuit", nil), bind.Class("Hero", scene.NewNode), bind.Property("lives", &lives), bind.Property("live", &lives))
	expect(t, "the root", root, nil)
	expectError(t, err,
		`main.ccbi: the member "score" is a *scene.Sprite, but the variable is a *scene.Label`,
		`main.ccbi: no member "titel"; the file has score, title`,
		`main.ccbi: no callback "onQuit"; the file has onPlay`,
		`main.ccbi: no property "live"; the node has lives`,
		`main.ccbi: the callback "onPlay" is not bound`,
		`main.ccbi: the class "Hero" extends CCSprite, so *scene.Node must embed a scene.Sprite`,
		`main.ccbi: the property "lives" is "many", but the variable is of type int`)
}

func TestAMemberOfTheFileItselfComesFirstAndAPathPicksAnother(t *testing.T) {
	files := filesWith(layer(named("shop", subFile("shop.ccb")), named("close", node("CCNode", at(0, 1, 0)))))
	files["shop.ccbi"] = sceneFile(layer(named("close", node("CCSprite", at(0, 2, 0)))))
	var own, inShop *scene.Node
	show(t, files, bind.Member("close", &own), bind.Member("shop/close", &inShop))
	expect(t, "their places", [2]float64{own.Position().X, inShop.Position().X}, [2]float64{1, 2})
}

func TestAFirstTryNeedsNoBindings(t *testing.T) {
	g, root := show(t, filesWith(layer(named("play", menuItem("onPlay", ccb.DocumentRoot, 100, 100)))))
	clicks := 0
	button := find[*ui.Button](t, root, "play")
	button.OnClick(func() { clicks++ })
	g.Tap(button)
	expect(t, "the clicks", clicks, 1)
}

func TestCallbacksOutlastCleanup(t *testing.T) {
	s := sequence("go", 1)
	s.Next, s.Callbacks = 0, []ccb.CallbackKey{{Time: 0.5, Name: "on", Target: ccb.Owner}}
	calls := 0
	g, root := show(t, filesWith(layer(named("b", menuItem("on", ccb.Owner, 100, 100))), s), bind.Callback("on", func() { calls++ }))
	parent := root.AsNode().Parent()
	root.AsNode().RemoveFromParent()
	parent.AddChild(root)
	g.Tap(find[*ui.Button](t, root, "b"))
	g.Advance(2)
	expect(t, "the calls of a tap and two laps", calls, 3)
}

type bigButton struct{ *ui.Button }

func TestAClassMayEmbedAWidget(t *testing.T) {
	item := named("b", menuItem("on", ccb.DocumentRoot, 100, 100))
	item.Class = "Big"
	var button *bigButton
	var sender scene.Noder
	g, _ := show(t, filesWith(layer(item)), bind.Member("b", &button), bind.CallbackFrom("on", func(n scene.Noder) { sender = n }),
		bind.Class("Big", func() *bigButton { return new(bigButton) }))
	g.Tap(button)
	expect(t, "the sender", sender, scene.Noder(button))
	expect(t, "the width", button.ContentSize().W, 30)
}

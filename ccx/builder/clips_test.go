package builder_test

import (
	"fmt"
	"image/color"
	"testing"

	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/timeline"
	ccb "github.com/ccx-go/engine/internal/format/ccbfile"
)

func TestEachEasingFollowsCocossCurve(t *testing.T) {
	// The percentages at a quarter and at three quarters of the way, worked out from Cocos's formulas.
	for _, c := range []struct {
		easing              ccb.Easing
		option, early, late float64
	}{
		{ccb.Instant, 0, 100, 100},
		{ccb.Linear, 0, 25, 75},
		{ccb.CubicIn, 3, 1.5625, 42.1875},
		{ccb.CubicOut, 3, 62.9961, 90.856},
		{ccb.CubicInOut, 3, 6.25, 93.75},
		{ccb.ElasticIn, 0.4, 0.3906, -12.5},
		{ccb.ElasticOut, 0.4, 112.5, 99.6094},
		{ccb.ElasticInOut, 0.45, 1.1969, 98.8031},
		{ccb.BounceIn, 0, 2.7344, 52.7344},
		{ccb.BounceOut, 0, 47.2656, 97.2656},
		{ccb.BounceInOut, 0, 11.7188, 88.2812},
		{ccb.BackIn, 0, -6.4137, 18.259},
		{ccb.BackOut, 0, 81.741, 106.4137},
		{ccb.BackInOut, 0, -9.9682, 109.9682},
	} {
		written := keyed(node("CCNode"), at(0, 0, 0), at(0, 100, 0))
		first := &written.Tracks[0].Keys[0]
		first.Easing, first.Option = c.easing, c.option
		root := load(t, written, sequence("go", 1))
		xAt := func(seconds float64) float64 {
			timeline.Of(root).Seek(seconds)
			return root.AsNode().Position().X
		}
		expectPoint(t, fmt.Sprint("the way of easing ", c.easing), geom.V(xAt(0.25), xAt(0.75)), c.early, c.late)
	}
}

func TestPositionKeysAreInTheUnitOfTheirNode(t *testing.T) {
	// Halfway to (20, 40), in 400 by 300.
	for unit, want := range []geom.Vec2{{X: 10, Y: 20}, {X: 10, Y: 280}, {X: 390, Y: 280}, {X: 390, Y: 20}, {X: 40, Y: 60}, {X: 10, Y: 20}} {
		moving := keyed(node("CCNode", at(unit, 0, 0)), at(0, 0, 0), at(0, 20, 40))
		root := load(t, holding(node("CCNode", sized(0, 400, 300)), named("moving", moving)), sequence("go", 1))
		timeline.Of(root).Seek(0.5)
		expectPoint(t, fmt.Sprint("the position in unit ", unit), find[*scene.Node](t, root, "moving").Position(), want.X, want.Y)
	}
}

func TestColoursBlendAndSwitchesWaitWhateverTheirEasing(t *testing.T) {
	written := node("CCSprite", picture("displayFrame", "a.png"))
	keyed(written, numbers("color", ccb.Color3, 0, 100, 200), numbers("color", ccb.Color3, 200, 100, 0))
	keyed(written, numbers("opacity", ccb.Byte, 0), numbers("opacity", ccb.Byte, 255))
	keyed(written, numbers("visible", ccb.Check, 1), numbers("visible", ccb.Check, 0))
	written.Tracks[2].Keys[0].Easing = ccb.Instant
	s := load(t, written, sequence("go", 1)).(*scene.Sprite)
	timeline.Of(s).Seek(0.25)
	expect(t, "the colour", s.Color(), color.NRGBA{50, 100, 150, 255})
	expect(t, "the opacity", s.Opacity(), 0.25)
	expect(t, "whether it shows before the key", s.Visible(), true)
	timeline.Of(s).Seek(1)
	expect(t, "whether it shows at the key", s.Visible(), false)
}

func TestCallbackKeysOfOneNameCallEachTheirOwnTarget(t *testing.T) {
	s := sequence("go", 1)
	s.Callbacks = []ccb.CallbackKey{
		{Time: 0.1, Name: "hit", Target: ccb.DocumentRoot}, {Time: 0.2, Name: "hit", Target: ccb.NoTarget}, {Time: 0.3, Name: "hit", Target: ccb.Owner},
	}
	heard := ""
	g, _ := show(t, filesWith(node("Listener"), s),
		bind.Callback("hit", func() { heard += "owner " }),
		bind.Class("Listener", func() *hitListener { return &hitListener{hit: func() { heard += "root " }} }))
	g.Advance(1)
	expect(t, "what was called", heard, "root owner ")
}

type hitListener struct {
	scene.Node
	hit func()
}

func (l *hitListener) Bindings() []bind.Binding { return []bind.Binding{bind.Callback("hit", l.hit)} }

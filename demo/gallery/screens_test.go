package gallery

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/input"
	"github.com/ccx-go/engine/ccx/ui"
)

func TestEachTabOfWidgetsShowsItsOwnControls(t *testing.T) {
	g := open(t, "Widgets")
	tap(g, "Level")
	tap(g, "Hard")
	if g.HasText("Saved game") {
		t.Error("the first page is still on show")
	}
	tap(g, "Game")
	tap(g, "Saved game")
	tap(g, "Continue")
}

func TestTheShopSellsWhatThePurseCanPay(t *testing.T) {
	g := open(t, "Studio")
	tap(g, "Buy for 40")
	tap(g, "Buy for 25")
	expectText(t, g, "10")
	before := g.PointOf(g.Find("purse")).X
	ccxtest.Find[*ui.Slider](g, "").Focus()
	if g.Press(ebiten.KeyLeft); g.PointOf(g.Find("purse")).X >= before {
		t.Error("the purse did not follow the right edge")
	}
}

func TestTheCampCountsAJumpWhenTheFoxLands(t *testing.T) {
	g := open(t, "CocosBuilder")
	tap(g, "Jump")
	g.Advance(0.5)
	expectText(t, g, "Jumps: 0")
	g.Advance(0.5)
	expectText(t, g, "Jumps: 1")
}

func TestEveryTextFollowsTheLanguage(t *testing.T) {
	g := open(t, "Languages")
	tap(g, "Русский")
	expectText(t, g, "Поговорить")
	g.Tap(ccxtest.Find[*ui.Slider](g, ""))
	if !g.HasText("3 монеты") && !g.HasText("4 монеты") {
		t.Error("the middle of the slider is not a few coins")
	}
	speech := ccxtest.Find[*ui.PagedText](g, "")
	for range 2 * speech.NumPages() {
		g.Tap(speech)
	}
	if speech.Parent() != nil {
		t.Error("two taps for each page did not end the speech")
	}
}

func TestTheCodeCanBeCopiedAndPasted(t *testing.T) {
	g := open(t, "Clipboard")
	g.Press(ebiten.KeyEnter)
	g.Tap(ccxtest.Find[*ui.TextField](g, ""))
	g.Press(ebiten.KeyControlLeft, ebiten.KeyV)
	g.Step(2)
	expectText(t, g, "That is the code")
}

func TestAReboundKeyWorksOnlyOnItsPage(t *testing.T) {
	g := open(t, "Input map")
	g.Press(ebiten.KeyEnter)
	tap(g, "jump: Space")
	g.Press(ebiten.KeyX)
	tap(g, "Done")
	fox := g.Find("fox").AsNode()
	ground := fox.Position().Y
	g.Press(ebiten.KeyX)
	if g.Advance(0.2); fox.Position().Y < ground+30 {
		t.Error("X does not jump")
	}
	tap(g, "Index")
	controls := ccx.ServiceIn[*input.Service](g.Director())
	if jump, throw := controls.Name("jump"), controls.Name("throw"); jump != "Space" || throw != "X" {
		t.Errorf("the game jumps with %s and throws with %s", jump, throw)
	}
}

func TestTheProfileOutlastsItsPageUntilItIsForgotten(t *testing.T) {
	g := open(t, "Saves")
	for _, text := range []string{"Earn a coin", "Index", "Saves", "Visits: 2    Coins: 1", "Forget me", "Index", "Saves"} {
		g.TapAt(g.PointOf(g.FindText(text)))
	}
	expectText(t, g, "Visits: 1    Coins: 0")
}

func TestTheSoundPagePlays(t *testing.T) {
	g := open(t, "Sound")
	tap(g, "gem")
	tap(g, "Night")
	if got := g.Sounds(); !slices.Equal(got, []string{"sfx_gem.wav", "music_night.wav"}) {
		t.Errorf("it played %v", got)
	}
}

func TestOnlyMultiplyingTakesManyDrawCalls(t *testing.T) {
	g := open(t, "Batching")
	calls := func() int {
		g.Frame()
		return g.Director().Stats().DrawCalls
	}
	calls() // a Director that does not own the screen merges the two blends from its second frame
	if got := calls(); got > 2 {
		t.Errorf("%d draw calls", got)
	}
	if g.Press(ebiten.KeyEnter); calls() < 200 {
		t.Errorf("%d draw calls for 120 multiplied hearts", calls())
	}
}

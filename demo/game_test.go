package demo

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/sound"
	"github.com/ccx-go/engine/ccx/ui"
	"github.com/ccx-go/engine/demo/assets"
)

// startWithSaves starts a game whose saves outlast it.
func startWithSaves(t *testing.T, dir string) player {
	app := testApp()
	app.DataDir = dir
	return newPlayer(t, ccxtest.Start(t, app))
}

// table returns the high scores on show, row after row.
func (p player) table() string {
	var cells []string
	for n := range ccxtest.Find[*ui.Dialog](p.Game, "").Descendants() {
		if label, ok := n.(*scene.Label); ok {
			cells = append(cells, label.Text())
		}
	}
	return strings.Join(cells, " ")
}

func (p player) expectScene(name string) {
	p.t.Helper()
	if got := p.screen(); got != name {
		p.t.Fatalf("the running scene is %q, want %q", got, name)
	}
}

func TestBotPlaysFromTheTitleToAHighScore(t *testing.T) {
	saves := t.TempDir()
	p := startWithSaves(t, saves)
	p.tap("Play")
	score := 0
	for _, name := range []string{"Clover Meadow", "Amber Ridge", "Glimmer Grove"} {
		l := p.awaitLevel()
		if !p.HasText(name) || l.score != score {
			t.Fatalf("want %s, with the score at %d; it is %d", name, score, l.score)
		}
		if !newBot(p).finish() {
			t.Fatalf("%s: the bot ends at %v with %d hearts", name, l.hero.Position(), l.hero.hearts)
		}
		t.Logf("%s: %.0f s, %d hearts, %d points", name, l.seconds, l.hero.hearts, l.score)
		score = l.score
	}
	p.awaitText("All beacons lit!")
	p.Type("Vixen")
	p.Press(ebiten.KeyEnter)
	p.tap("Done")
	p.expectScene("title")
	p.Close()

	p = startWithSaves(t, saves)
	p.tap("Scores")
	if want := fmt.Sprint("Vixen ", score); !strings.Contains(p.table(), want) {
		t.Errorf("after a restart the table is %q, without %q", p.table(), want)
	}
}

func TestRunningIntoTheWaterEndsInGameOver(t *testing.T) {
	p, l := startLevel(t)
	l.hero.checkpoint = geom.V(1400, 96) // just before the first water
	l.hero.Teleport(l.hero.checkpoint)
	p.KeyDown(ebiten.KeyRight)
	p.Within(30, func() bool { return p.HasText("Game over") && !p.Director().InTransition() })
	if p.Has("name") || !p.heard("splash") || !p.heard("gameover") {
		t.Errorf("asked for a name with no score: %v; sounds: %v", p.Has("name"), p.Sounds())
	}
	p.tap("Continue")
	if got, want := p.table(), "1 Badger 8000 2 Owl 5000 3 Hare 3000 4 Mole 1000"; got != want {
		t.Errorf("the table is %q, want %q", got, want)
	}
}

func TestGamepadAlonePlaysAndEntersAName(t *testing.T) {
	const down, right = ebiten.StandardGamepadButtonLeftBottom, ebiten.StandardGamepadButtonLeftRight
	p := start(t)
	pad := p.ConnectGamepad()
	press := func(buttons ...ebiten.StandardGamepadButton) {
		for _, button := range buttons {
			pad.Press(button)
		}
	}
	press(padJump)
	l := p.awaitLevel()
	pad.MoveAxis(ebiten.StandardGamepadAxisLeftStickHorizontal, 1)
	p.Within(2, func() bool { return l.score == 30 }) // the first three coins
	pad.MoveAxis(ebiten.StandardGamepadAxisLeftStickHorizontal, 0)
	if press(padJump, padThrow); !p.heard("jump") || !p.heard("throw") {
		t.Errorf("sounds: %v", p.Sounds())
	}
	press(padStart, down, down, padJump) // Give up
	press(down, padJump, right, padJump, down, padJump, padStart)
	if got, want := p.table(), "4 Mole 1000 5 EFO 30"; !strings.HasSuffix(got, want) {
		t.Errorf("the table is %q, want it to end in %q", got, want)
	}
	press(padBack)
	p.expectScene("title")
}

func TestFingersRunJumpAndThrowAtOnce(t *testing.T) {
	p := start(t)
	p.Resize(390, 844)
	p.tap("Play")
	h := p.awaitLevel().hero
	stick := p.Find("run").AsNode().WorldBoundingBox()
	p.TouchDown(0, stick.At(0.85, 0.5))
	p.TouchDown(1, p.PointOf(p.Find("jump")))
	p.TouchDown(2, p.PointOf(p.Find("throw")))
	if p.Step(10); h.body.Velocity().X != runSpeed || h.standing || !p.heard("throw") {
		t.Errorf("velocity %v, standing %v, sounds %v", h.body.Velocity(), h.standing, p.Sounds())
	}
	p.TouchMove(0, stick.At(0.15, 0.5))
	if p.Step(20); h.body.Velocity().X != -runSpeed {
		t.Errorf("after sliding to the left arrow, the velocity is %v", h.body.Velocity())
	}
	if p.Press(ebiten.KeyLeft); p.shows("run") {
		t.Error("the buttons stay for a player who uses the keyboard")
	}
}

func TestPauseFreezesTheLevelUntilItIsResumed(t *testing.T) {
	p, l := startLevel(t)
	for name, pause := range map[string]func(){
		"Escape": func() { p.Press(ebiten.KeyEscape) }, "the back button": p.Back, "the HUD": func() { p.Tap(p.Find("pause")) },
		"the background": func() {
			p.EnterBackground()
			p.EnterForeground()
		},
	} {
		pause()
		p.expectScene("pause")
		before := l.seconds
		if p.Advance(1); l.seconds != before || len(ccxtest.FindAll[*ui.Menu](p.Game, "")) != 1 {
			t.Errorf("%s: the level ran on, or there is not just one menu", name)
		}
		if p.Press(ebiten.KeySpace); p.level() != l || p.heard("jump") {
			t.Errorf("%s: Space on Resume did not just resume", name)
		}
	}
}

func TestSettingsOutlastTheGame(t *testing.T) {
	saves := t.TempDir()
	p := startWithSaves(t, saves)
	p.tap("Settings")
	ccxtest.Find[*ui.Slider](p.Game, "music").Focus()
	p.Press(ebiten.KeyLeft)
	p.tap("Shake")
	p.Close()

	p = startWithSaves(t, saves)
	p.tap("Settings")
	shake := p.FindText("Shake").(*ui.Toggle)
	if volume := sound.From(shake).Group(sound.Music).Volume(); volume != 0.5 || shake.On() {
		t.Errorf("the music is at %v, and shaking is %v; want 0.5 and false", volume, shake.On())
	}
}

// The saves are those of a game that had no input map.
func TestEarlierSavesStillOpen(t *testing.T) {
	saves := t.TempDir()
	if err := os.CopyFS(saves, os.DirFS("testdata/saves")); err != nil {
		t.Fatal(err)
	}
	p := startWithSaves(t, saves)
	p.tap("Scores")
	if !strings.Contains(p.table(), "3 Renée 4200") {
		t.Errorf("the table is %q", p.table())
	}
	p.tap("Done")
	if p.tap("Settings"); p.FindText("Shake").(*ui.Toggle).On() {
		t.Error("shaking is on again")
	}
}

func TestBackClosesADialogBeforeItLeavesTheTitle(t *testing.T) {
	p := start(t)
	p.tap("Scores")
	if p.Back(); p.HasText("Done") || len(p.CallsToShell()) > 0 {
		t.Errorf("the dialog is open: %v; calls: %v", p.HasText("Done"), p.CallsToShell())
	}
	if p.Back(); len(p.CallsToShell()) != 1 {
		t.Errorf("calls: %v, want one to leave", p.CallsToShell())
	}
	if p.Press(ebiten.KeyEscape); !p.Ended() {
		t.Error("Escape did not end the game")
	}
}

func TestSwarmMovesInOneDrawCall(t *testing.T) {
	p := newPlayer(t, ccxtest.Start(t, AppWith(Swarm{Count: SwarmCount, Sheet: asset.Must(asset.New(assets.FS).Sheet("sprites.plist"))})))
	p.Resize(160, 90)
	p.Press(ebiten.KeyEscape)
	p.expectScene("title")
	p.TapAt(p.Director().VisibleRect().Center())
	p.expectScene("swarm")
	sprites := ccxtest.FindAll[*scene.Sprite](p.Game, "")
	before := sprites[0].Position()
	p.Step(10)
	p.Frame()
	if stats := p.Director().Stats(); len(sprites) != 10_000 || sprites[0].Position() == before || stats.DrawCalls != 1 || !p.Director().DisplayStats() {
		t.Errorf("%d sprites, the first from %v to %v; %+v", len(sprites), before, sprites[0].Position(), stats)
	}
}

func TestSteadyTickOfALevelMakesNoGarbage(t *testing.T) {
	p, _ := startLevel(t)
	p.Advance(15)
	if garbage := testing.AllocsPerRun(200, func() { _ = p.Director().Update() }); garbage > 0 {
		t.Errorf("%v allocations a tick", garbage)
	}
}

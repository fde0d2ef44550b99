package demo

import (
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

// The buttons of a gamepad that the game uses.
const (
	padJump  = ebiten.StandardGamepadButtonRightBottom
	padThrow = ebiten.StandardGamepadButtonRightLeft
	padBack  = ebiten.StandardGamepadButtonRightRight
	padStart = ebiten.StandardGamepadButtonCenterRight
)

func TestMain(m *testing.M) { ccxtest.Main(m) }

// player is the game under test.
type player struct {
	*ccxtest.Game
	t    *testing.T
	keys map[ebiten.Key]bool
}

func newPlayer(t *testing.T, g *ccxtest.Game) player { return player{g, t, map[ebiten.Key]bool{}} }

func testApp() ccx.App { return AppWith(Swarm{Count: 200}) }

func start(t *testing.T) player { return newPlayer(t, ccxtest.Start(t, testApp())) }

// startLevel presses Play, and waits until the fox can move.
func startLevel(t *testing.T) (player, *level) {
	p := start(t)
	p.Press(ebiten.KeyEnter)
	return p, p.awaitLevel()
}

func (p player) tap(text string) {
	p.t.Helper()
	p.Tap(p.FindText(text))
}

// screen returns the name of the running scene, or "pause" for a level that is paused.
func (p player) screen() string {
	running := p.Director().RunningScene().AsNode()
	if running.TreePaused() {
		return "pause"
	}
	return running.Name()
}

// level returns the level that is being played, or nil.
func (p player) level() *level {
	if l, ok := p.Director().RunningScene().(*level); ok && !l.TreePaused() {
		return l
	}
	return nil
}

func (p player) awaitLevel() *level {
	p.t.Helper()
	p.Until(func() bool {
		p.awaitFiles()
		return p.level() != nil && !p.level().over && !p.Director().InTransition()
	})
	p.Step(1)
	return p.level()
}

// awaitFiles holds the game's time still while a loading screen has files to come, so that a test repeats exactly.
func (p player) awaitFiles() {
	if s := p.Director().RunningScene(); s.AsNode().Name() == "loading" {
		for bar, _ := scene.Find[*ui.ProgressBar](s, ""); bar.Value() < 1; time.Sleep(5 * time.Millisecond) {
			if err := p.Director().Step(0); err != nil {
				p.t.Fatal(err)
			}
		}
	}
}

func (p player) awaitText(text string) {
	p.t.Helper()
	p.Within(10, func() bool { return p.HasText(text) && !p.Director().InTransition() })
}

// shows reports whether the node of that name and all its ancestors are visible.
func (p player) shows(name string) bool {
	node, found := scene.Find[scene.Noder](p.Director().RunningScene(), name)
	if !found {
		p.t.Fatalf("there is no node %q", name)
	}
	n := node.AsNode()
	for n != nil && n.Visible() {
		n = n.Parent()
	}
	return n == nil
}

func (p player) heard(effect string) bool { return slices.Contains(p.Sounds(), "sfx_"+effect+".wav") }

// hold puts a key down or up from the next tick on.
func (p player) hold(key ebiten.Key, down bool) {
	kind := event.InputKeyUp
	if down {
		kind = event.InputKeyDown
	}
	if p.keys[key] != down {
		p.keys[key] = down
		p.Director().Inject(event.Input{Kind: kind, Key: key})
	}
}

func (p player) releaseKeys() {
	for _, key := range slices.Sorted(maps.Keys(p.keys)) {
		p.hold(key, false)
	}
}

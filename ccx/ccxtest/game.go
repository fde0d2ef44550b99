package ccxtest

import (
	"context"
	"errors"
	"math"
	"runtime"
	"runtime/pprof"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/internal/numeric"
)

// Until gives up once both of these have passed. Real time counts because work on other goroutines needs it.
const (
	untilGameSeconds = 600
	untilRealTime    = 10 * time.Second
)

// A texture that a test makes before its game must know its line too.
func init() { pool.EnableAudits() }

// Game is an App under test. Use it from the test's goroutine.
type Game struct {
	tb        testing.TB
	director  *ccx.Director
	tps       float64
	sounds    []string
	calls     []ShellCall
	clipboard clipboard
	audit     *pool.Audit
	labels    context.Context // inherited by the goroutines that the games of this test start
	ended     bool
	inTick    bool // still true after a panic
}

// Start launches app and runs its first tick, so that its first scene is running. The game is closed when the test ends.
// It plays no sound, opens no URL or message box, and finds the language to be English.
// Unless the app says otherwise, its seed is 1 and its saves go to a temporary folder.
func Start(tb testing.TB, app ccx.App) *Game {
	tb.Helper()
	g := newGame(tb, app)
	g.Step(1)
	return g
}

func newGame(tb testing.TB, app ccx.App) *Game {
	tb.Helper()
	if app.Seed == 0 {
		app.Seed = 1
	}
	if app.DataDir == "" && len(app.Services) > 0 {
		app.DataDir = tb.TempDir()
	}
	g := &Game{tb: tb, director: ccx.NewDirector(app), tps: float64(app.TPS)}
	if g.tps == 0 {
		g.tps = ebiten.DefaultTPS
	}
	g.director.SetHost(ccx.Host{
		Standalone: true, ExactFrames: true, Test: true, Clipboard: &g.clipboard,
		Language: func() string { return "en" },
		OnSound:  func(name string) { g.sounds = append(g.sounds, name) },
		Shell: func(name, arg string) bool {
			g.calls = append(g.calls, ShellCall{name, arg})
			return true
		},
	})
	g.director.Stage().Renderer().SetHeadless(gpu == nil)
	g.director.SetInputSource(nil)
	g.audit = pool.StartAudit()
	g.labels = pprof.WithLabels(context.Background(), pprof.Labels(labelKey, strconv.Itoa(g.audit.ID())))
	tb.Cleanup(g.finish)
	return g
}

func (g *Game) finish() {
	g.tb.Helper()
	if g.tb.Failed() || g.inTick {
		g.tb.Logf("the game at tick %d:\n%s", g.director.TotalTicks(), g.Tree())
	}
	g.Close()
	isLastGame := g.audit.Stop()
	if isLastGame && !g.tb.Failed() && !g.inTick {
		for _, leaked := range append(g.audit.Leaks(), g.leakedGoroutines()...) {
			g.tb.Errorf("leaked: %s", leaked)
		}
	}
}

// Close ends the game now, as closing its window does, so that the test can look at what it left behind.
func (g *Game) Close() {
	g.tb.Helper()
	g.ended = true
	if err := g.director.Close(); err != nil {
		g.tb.Errorf("closing the game: %v", err)
	}
}

// Director returns the game's Director.
func (g *Game) Director() *ccx.Director { return g.director }

// Ended reports whether the game has ended.
func (g *Game) Ended() bool { return g.ended }

// Sounds returns the names of the effects and music that the game has started, oldest first.
func (g *Game) Sounds() []string { return slices.Clone(g.sounds) }

// Step runs that many ticks, or fewer if the game ends.
func (g *Game) Step(ticks int) {
	pprof.SetGoroutineLabels(g.labels)
	defer pprof.SetGoroutineLabels(context.Background())
	for i := 0; i < ticks && !g.ended; i++ {
		g.inTick = true
		err := g.director.Update()
		g.inTick, g.ended = false, err != nil
		if g.ended && !errors.Is(err, ebiten.Termination) {
			g.tb.Helper()
			g.tb.Fatal(err)
		}
	}
}

// Advance runs the ticks of that many seconds, rounded up.
func (g *Game) Advance(seconds float64) {
	g.tb.Helper()
	g.Step(g.ticksIn(seconds))
}

func (g *Game) ticksIn(seconds float64) int {
	g.tb.Helper()
	if !numeric.IsNonNegative(seconds) {
		g.tb.Fatalf("a time of %v seconds; it must be finite and not negative", seconds)
	}
	return int(math.Ceil(seconds*g.tps - 1e-6))
}

// Until runs ticks until done returns true. It fails if the game ends first, or once ten minutes of the game's time
// and ten seconds of real time have passed, so it also waits for loading and for the network.
// Game time stands still while a preload works, and runs at its real speed beside a request or Director.Go.
func (g *Game) Until(done func() bool) {
	g.tb.Helper()
	g.wait(untilGameSeconds, untilRealTime, done)
}

// Within is [Game.Until] with a limit in the game's seconds alone.
func (g *Game) Within(seconds float64, done func() bool) {
	g.tb.Helper()
	g.wait(seconds, 0, done)
}

func (g *Game) wait(seconds float64, patience time.Duration, done func() bool) {
	g.tb.Helper()
	limit, start := g.ticksIn(seconds), time.Now()
	for ticks := 0; !done(); ticks++ {
		switch {
		case g.ended:
			g.tb.Fatal("the game ended before the condition held")
		case ticks < limit:
			runtime.Gosched()
		case time.Since(start) < patience:
			time.Sleep(time.Millisecond)
		default:
			g.tb.Fatalf("the condition did not hold within %v seconds of the game", seconds)
		}
		g.director.Outside().AwaitWork(time.Duration(float64(time.Second) / g.tps))
		g.Step(1)
	}
}

package demo

import (
	"flag"
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/ui"
)

var (
	soakMinutes = flag.Int("soak", 6, "the minutes of random play in TestSoak")
	seed        = flag.Uint64("seed", 1, "the seed of random play")
)

// monkey plays at random. It never quits the game.
type monkey struct {
	player
	random *rand.Rand
	bot    *bot
	// tours lets it into the gallery, whose list of cached files no replay can repeat.
	tours   bool
	seconds float64
	// seen counts the seconds spent in each scene.
	seen map[string]float64
}

func newMonkey(t *testing.T, g *ccxtest.Game) *monkey {
	m := &monkey{player: newPlayer(t, g), random: rand.New(rand.NewPCG(*seed, 0)), seen: map[string]float64{}}
	watch := event.Observe(g.Director().Events(), func(e event.Tick) {
		m.seconds += e.Seconds
		m.seen[m.screen()] += e.Seconds
	})
	t.Cleanup(watch.Cancel)
	return m
}

// smallScreen keeps drawing cheap.
func smallScreen() ccx.App {
	app := testApp()
	app.WindowSize = image.Pt(160, 90)
	return app
}

func oneOf[T any](m *monkey, choices ...T) T { return choices[m.random.IntN(len(choices))] }

func (m *monkey) oneIn(n int) bool { return m.random.IntN(n) == 0 }

// play acts for some seconds, and calls between after each act.
func (m *monkey) play(seconds int, between func()) {
	d := m.Director()
	for end := m.seconds + float64(seconds); m.seconds < end; between() {
		switch name := m.screen(); {
		case m.oneIn(40):
			m.disturb()
		case d.InTransition() || name == "loading":
			m.awaitFiles()
			m.Step(4)
		case m.level() != nil:
			m.playLevel()
		default:
			m.useMenus(name)
		}
		if m.Ended() {
			m.t.Fatal("the game ended by itself")
		}
	}
}

func (m *monkey) disturb() {
	switch m.random.IntN(4) {
	case 0:
		m.EnterBackground()
		m.Director().WarnLowMemory()
		m.Step(3)
		m.EnterForeground()
	case 1:
		m.Resize(60+m.random.IntN(120), 60+m.random.IntN(120))
	default:
		m.Director().WarnLowMemory() // which purges the caches
		m.Step(1)
	}
}

// playLevel mixes the bot's moves with random keys, so that the later levels get their turn.
func (m *monkey) playLevel() {
	if m.bot == nil || m.bot.level != m.level() {
		m.bot = newBot(m.player)
	}
	switch {
	case m.oneIn(60):
		m.Back()
	case m.oneIn(12):
		m.tapAnywhere()
	case m.oneIn(4) || m.level().over:
		for _, key := range []ebiten.Key{ebiten.KeyLeft, ebiten.KeyRight, ebiten.KeySpace, ebiten.KeyX} {
			m.hold(key, m.oneIn(2))
		}
		m.Step(1 + m.random.IntN(20))
	default:
		m.bot.advance()
	}
}

func (m *monkey) tapAnywhere() {
	m.TapAt(m.Director().VisibleRect().At(m.random.Float64(), m.random.Float64()))
}

func (m *monkey) useMenus(name string) {
	m.releaseKeys()
	m.Step(m.random.IntN(15))
	buttons := ccxtest.FindAll[*ui.Button](m.Game, "")
	switch {
	case name == "gallery" && (!m.tours || m.oneIn(30)), m.oneIn(12), name == "pause" && m.oneIn(3):
		m.Back()
	case name == "gallery" && m.oneIn(2):
		m.Press(ebiten.KeyPageDown)
	case m.oneIn(8):
		m.Type(oneOf(m, "Reynard", "Zoë", " ", "狐"))
	case m.oneIn(4):
		m.tapAnywhere()
	case len(buttons) > 0 && m.oneIn(2):
		m.TapAt(oneOf(m, buttons...).WorldBoundingBox().Center())
	default:
		m.Press(oneOf(m, ebiten.KeyEnter, ebiten.KeySpace, ebiten.KeyUp, ebiten.KeyDown, ebiten.KeyLeft, ebiten.KeyRight))
	}
}

// playUntilSeen plays on, if chance has left out a scene.
func (m *monkey) playUntilSeen(scenes ...string) {
	m.t.Helper()
	for _, name := range scenes {
		for limit := m.seconds + 3600; m.seen[name] == 0; m.play(5, func() {}) {
			if m.seconds > limit {
				m.t.Fatalf("random play never reaches the %s scene", name)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(m.seen)) {
		m.t.Logf("%4.0f s in the scene %q", m.seen[name], name)
	}
}

// tourGallery shows every page, which also makes what is made only once, such as shaders and the glyph atlas.
func (m *monkey) tourGallery(draw func()) {
	m.tap("Gallery")
	m.tap("Actions")
	for first := true; first || !m.HasText("Actions"); first = false {
		m.Director().WarnLowMemory()
		m.Step(10)
		draw()
		m.Press(ebiten.KeyPageDown)
	}
	m.Back() // to the index
	m.Back()
}

// rest goes back to the title with empty caches, and returns what the game then holds.
func (m *monkey) rest(draw func()) (counts [4]int, heap int) {
	d := m.Director()
	m.releaseKeys()
	m.Until(func() bool {
		d.PopToRootScene()
		return d.RunningScene().AsNode().Name() == "title" && !d.InTransition()
	})
	m.Back() // in case a dialog is open
	m.bot = nil
	m.Resize(160, 90)
	m.Advance(2)
	d.WarnLowMemory()
	m.Advance(1)
	d.RunningScene().AsNode().SetVisible(false) // which makes the frames cheap
	for range 125 {                             // offscreen images go after 120 idle frames
		draw()
	}
	d.RunningScene().AsNode().SetVisible(true)
	stats := d.Stats()
	return [4]int{stats.Actions, stats.Timers, stats.Listeners, stats.Textures}, liveHeap()
}

// liveHeap leaves out Ebitengine's pool of its last 31 upload buffers, which is bounded but swings by tens of megabytes.
func liveHeap() int {
	for range 3 { // the profile lags two collections behind
		runtime.GC()
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	heap := int64(memory.HeapAlloc)
	count, _ := runtime.MemProfile(nil, false)
	records := make([]runtime.MemProfileRecord, count+100)
	count, _ = runtime.MemProfile(records, false)
	for _, r := range records[:count] {
		if slices.ContainsFunc(r.Stack(), func(pc uintptr) bool {
			return strings.Contains(runtime.FuncForPC(pc).Name(), "graphics.(*bytesPool).get")
		}) {
			heap -= r.InUseBytes()
		}
	}
	return int(heap)
}

// For the full hour: go test ./demo -run Soak -soak 60 -v
// As in every ccxtest game, a resource or goroutine that is left at the end fails the test.
func TestSoakEndsWithFlatMemory(t *testing.T) {
	const rounds, mostGrowth = 6, 1 << 20
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 16 << 10 // so that liveHeap sees every large buffer
	m := newMonkey(t, ccxtest.Start(t, smallScreen()))
	m.tours = true
	draw := func() {}
	t.Run("with drawing", func(t *testing.T) { // skipped, and the rest still run, where there is no display
		ccxtest.WithGPU(t, func() { draw = func() { m.Frame() } })
	})
	m.tourGallery(draw)
	var firstCounts [4]int
	var heaps []int
	for round := range rounds {
		m.play(*soakMinutes*60/rounds, func() {
			if m.oneIn(10) {
				draw()
			}
		})
		counts, heap := m.rest(draw)
		heaps = append(heaps, heap)
		t.Logf("%.0f s: actions, timers, listeners and textures %v; heap %d KiB", m.seconds, counts, heap>>10)
		if round == 0 {
			firstCounts = counts
		} else if counts != firstCounts {
			t.Errorf("the title holds %v, and at first held %v", counts, firstCounts)
		}
	}
	// Text caches and command buffers make any one reading swing by most of a megabyte.
	if growth := slices.Min(heaps[rounds-2:]) - slices.Max(heaps[:rounds/2]); growth > mostGrowth {
		t.Errorf("the heap grew by %d KiB in the second half", growth>>10)
	}
	m.playUntilSeen("level", "pause", "ending", "swarm")
}

func TestFiveRandomMinutesReplayTheSameTwentyTimes(t *testing.T) {
	file := filepath.Join(t.TempDir(), "random.replay")
	m := newMonkey(t, ccxtest.Record(t, smallScreen(), file))
	m.play(5*60, func() {})
	m.playUntilSeen("level", "pause", "ending")
	ticks, tree := m.Director().TotalTicks(), m.Tree()
	m.Close()
	if info, err := os.Stat(file); err == nil {
		t.Logf("%d ticks in %d bytes", ticks, info.Size())
	}

	// A replay fails by itself at the first tick whose checksum differs.
	for run := range 20 {
		drawing := run%2 == 1
		t.Run(fmt.Sprintf("%d, drawing %v", run, drawing), func(t *testing.T) {
			t.Parallel()
			g := ccxtest.StartReplay(t, smallScreen(), file)
			for i := 0; g.Director().Replaying(); i++ {
				// Each run draws at other ticks.
				if g.Step(1); drawing && i%500 == 25*run {
					g.Frame()
				}
			}
			if got := g.Director().TotalTicks(); got != ticks || g.Tree() != tree {
				t.Errorf("it ended at tick %d, want %d with this tree:\n%s", got, ticks, tree)
			}
		})
	}
}

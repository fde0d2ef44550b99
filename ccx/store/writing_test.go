package store_test

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/store"
)

func expectOnDisk(t *testing.T, dir string, want ...string) {
	t.Helper()
	if got := start(t, dir).saves.Keys(); !slices.Equal(got, want) {
		t.Errorf("the disk has %q, want %q", got, want)
	}
}

func TestChangesAreWrittenWithoutTicks(t *testing.T) {
	for name, change := range map[string]func(g *game, set func()){
		"in the last tick": func(g *game, set func()) { g.Director.Post(set); g.Tick() },
		"while stopped":    func(g *game, set func()) { g.Director.StopAnimation(); g.Director.Post(set); g.Tick() },
		"by the host":      func(_ *game, set func()) { set() },
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				dir := t.TempDir()
				g := start(t, dir)
				must(t, store.Set(g.saves, "a", 1), g.saves.Flush())
				change(g, func() { must(t, store.Set(g.saves, "b", 1)) })
				time.Sleep(time.Second)
				synctest.Wait()
				expectOnDisk(t, dir, "a", "b")
			})
		})
	}
}

func TestATickThatSavesNothingMakesNoGarbage(t *testing.T) {
	g := start(t, t.TempDir())
	must(t, store.Set(g.saves, "a", 1), g.saves.Flush())
	if n := testing.AllocsPerRun(200, g.Tick); n != 0 {
		t.Errorf("%g allocations a tick", n)
	}
}

func TestNoWriteFallsWithinACallback(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		g := start(t, dir)
		must(t, store.Set(g.saves, "earlier", 1))
		g.Director.Post(func() {
			must(t, store.Set(g.saves, "paid", 1))
			g.Director.Notify("a notification is no end of the callback that sends it")
			time.Sleep(time.Minute)
			expectOnDisk(t, dir, "earlier")
		})
		g.Tick()
	})
}

// inOneStep attaches two callbacks together, once it has both.
func inOneStep(attach func(g *game, first, second func())) func(*game, func()) {
	var first func()
	return func(g *game, f func()) {
		if first != nil {
			attach(g, first, f)
		}
		first = f
	}
}

type hooked struct {
	scene.Scene
	entered, finished func()
}

func (h *hooked) OnEnter()                    { h.entered() }
func (h *hooked) OnEnterTransitionDidFinish() { h.finished() }

func TestAHostThatSetsWithoutRestIsStillWritten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		g := start(t, dir)
		for i := range 15 {
			must(t, store.Set(g.saves, "time", i))
			time.Sleep(100 * time.Millisecond)
		}
		expectOnDisk(t, dir, "time")
	})
}

func TestAPanicLosesOnlyWhatItsOwnCallbackSet(t *testing.T) {
	for name, attach := range map[string]func(g *game, callback func()){
		"post":     func(g *game, f func()) { g.Director.Post(f) },
		"timer":    func(g *game, f func()) { g.Scene.After(0, f) },
		"update":   func(g *game, f func()) { g.Scene.ScheduleUpdate(0, func(float64) { f() }) },
		"action":   func(g *game, f func()) { g.Scene.RunAction(action.Call(f)) },
		"observer": func(g *game, f func()) { event.Observe(g.Director.Events(), func(event.Tick) { f() }) },
		"background": func(g *game, f func()) {
			event.Observe(g.Director.Events(), func(event.Background) { f() })
		},
		"sequence": inOneStep(func(g *game, first, second func()) {
			g.Scene.RunAction(action.Sequence(action.Call(first), action.Call(second)))
		}),
		"hooks": inOneStep(func(g *game, first, second func()) {
			g.Director.ReplaceScene(&hooked{entered: first, finished: second})
		}),
		"key": func(g *game, f func()) {
			key := ebiten.Key(g.Director.Stats().Listeners)
			g.Scene.OnKeyDown(key, f)
			g.Director.Inject(event.Input{Kind: event.InputKeyDown, Key: key})
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			g := start(t, dir)
			attach(g, func() { must(t, store.Set(g.saves, "kept", 1)) })
			attach(g, func() {
				g.saves.Delete("kept")
				event.Observe(g.Director.Events(), func(string) { must(t, store.Set(g.saves, "half", 1)) })
				g.Director.Notify("what it calls is a part of it")
				panic("a bug")
			})
			defer func() {
				if r := recover(); r != "a bug" {
					t.Errorf("recovered %v", r)
				}
				expectOnDisk(t, dir, "kept")
				must(t, g.Director.Close())
				expectOnDisk(t, dir, "kept")
			}()
			g.Tick()
			g.Tick()
			g.Director.EnterBackground()
		})
	}
}

func TestSavesDoNotWaitForASlowObserver(t *testing.T) {
	dir := t.TempDir()
	g := start(t, dir)
	must(t, store.Set(g.saves, "a", 1), g.saves.Flush(), store.Set(g.saves, "b", 1))
	event.Observe(g.Director.Events(), func(event.Background) {
		expectOnDisk(t, dir, "a", "b")
		must(t, store.Set(g.saves, "c", 1))
	})
	event.Observe(g.Director.Events(), func(event.Background) { expectOnDisk(t, dir, "a", "b", "c") })
	g.Director.EnterBackground()
}

func TestAFailedWriteIsReportedOnceAndTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := filepath.Join(t.TempDir(), "saves")
		g := start(t, dir)
		g.Director.StopAnimation()
		must(t, os.WriteFile(dir, nil, 0o600), store.Set(g.saves, "level", 7)) // a file is in the folder's way
		g.Until(func() bool { return g.saves.Err() != nil })
		if err := g.saves.Flush(); err == nil || !strings.Contains(err.Error(), "save.json: not saved") {
			t.Errorf("Flush: %v", err)
		}
		must(t, os.Remove(dir))
		g.Until(func() bool { return g.saves.Err() == nil })
		expect(t, start(t, dir).saves, "level", 7)
		if len(g.errors) != 1 {
			t.Errorf("reported %v", g.errors)
		}
	})
}

func TestTwoCopiesKeepEachOthersChanges(t *testing.T) {
	dir := holding(t, []byte(`{"format":"ccx-save","version":1,"values":{"gems":0,"hint":1,"slot":{"Level":1}}}`))
	first, second := start(t, dir), start(t, dir)
	first.saves.Delete("hint")
	must(t, store.Set(first.saves, "gems", 500), store.Set(first.saves, "slot", oldSlot{2}), first.Director.Close())
	// The idle copy saves all that it has, as many games do when they end.
	must(t, store.Set(second.saves, "gems", 0), store.Set(second.saves, "slot", oldSlot{1}), store.Set(second.saves, "volume", 1), second.Director.Close())
	expectOnDisk(t, dir, "gems", "slot", "volume")
	expect(t, start(t, dir).saves, "gems", 500)
	expect(t, start(t, dir).saves, "slot", oldSlot{2})
}

func TestCopiesThatWriteAtOnceLoseNothing(t *testing.T) {
	const copies, each = 4, 15
	dir := t.TempDir()
	var wg sync.WaitGroup
	for c := range copies {
		saves := start(t, dir).saves
		wg.Go(func() {
			for i := range each {
				_ = store.Set(saves, strconv.Itoa(c*each+i), i)
				for tries := 0; saves.Flush() != nil && tries < 5; tries++ { // a slow disk may outlast one wait for the lock
					t.Log(saves.Err())
				}
			}
		})
	}
	wg.Wait()
	if got := len(start(t, dir).saves.Keys()); got != copies*each {
		t.Errorf("%d keys, want %d", got, copies*each)
	}
}

func TestASaveThatChangesUnderTheGame(t *testing.T) {
	const newer = `{"format":"ccx-save","version":2}`
	dir := t.TempDir()
	g, path := start(t, dir), filepath.Join(dir, "save.json")
	must(t, store.Set(g.saves, "a", 1), g.saves.Flush(), os.Remove(path), store.Set(g.saves, "b", 1), g.saves.Flush())
	expectOnDisk(t, dir, "a", "b")

	must(t, os.WriteFile(path, []byte("{"), 0o600), store.Set(g.saves, "c", 1), g.saves.Flush())
	if expectOnDisk(t, dir, "a", "b", "c"); string(read(path+".damaged-1")) != "{" {
		t.Error("the damaged save was not kept")
	}

	must(t, os.WriteFile(path, []byte(newer), 0o600), store.Set(g.saves, "d", 1))
	if g.Director.Close() == nil || string(read(path)) != newer {
		t.Errorf("a newer save has become %s", read(path))
	}
}

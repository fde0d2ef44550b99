package ccxtest_test

import (
	"os"
	"slices"
	"testing"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/platform"
	"github.com/ccx-go/engine/ccx/store"
)

func TestARecordingHoldsOnlyTheSavedValuesThatTheGameRead(t *testing.T) {
	t.Parallel()
	game := func(dir string, launch func(*ccx.Director, *store.Service)) (ccx.App, *store.Service) {
		saves := new(store.Service)
		app := launching(func(d *ccx.Director) { launch(d, saves) })
		app.DataDir, app.Services = dir, []ccx.Service{saves}
		return app, saves
	}
	dir, file := t.TempDir(), tempFile(t)
	app, _ := game(dir, func(_ *ccx.Director, saves *store.Service) {
		for _, key := range []string{"read", "asked for", "replaced", "read at the end", "unread"} {
			_ = store.Set(saves, key, "old")
		}
	})
	ccxtest.Start(t, app).Close()

	app, _ = game(dir, func(d *ccx.Director, saves *store.Service) {
		_ = store.Set(saves, "replaced", "old")
		_, _, _ = store.Get(saves, "replaced", ""), saves.Has("asked for"), saves.Has("read")
		store.Get(saves, "read", "")
		event.Observe(d.Events(), func(event.Quit) { store.Get(saves, "read at the end", "") })
	})
	ccxtest.Record(t, app, file).Close()

	app, saves := game(t.TempDir(), func(*ccx.Director, *store.Service) {})
	ccxtest.Replay(t, app, file)
	var got []string
	for _, key := range saves.Keys() {
		got = append(got, key+"="+store.Get(saves, key, "?"))
	}
	if want := []string{"asked for=?", "read=old", "read at the end=old"}; !slices.Equal(got, want) {
		t.Errorf("the recording holds %q, want %q", got, want)
	}
}

func TestAReplayAsksNothingOfTheShellEvenAsItEnds(t *testing.T) {
	t.Parallel()
	file, device := tempFile(t), new(platform.Service)
	ccxtest.Record(t, appOf(), file).Close()
	buy := func() { _, _ = device.Call("buy", "gems"), device.OpenURL("https://example.com") }
	app := launching(func(d *ccx.Director) {
		buy()
		event.Observe(d.Events(), func(event.Quit) { buy() })
	})
	app.Services = []ccx.Service{device}
	g := ccxtest.ReplayUnchecked(t, app, file)
	if g.Close(); len(g.CallsToShell()) != 0 {
		t.Errorf("the shell got %v", g.CallsToShell())
	}
}

func TestRecordingReplacesOnlyARecording(t *testing.T) {
	t.Parallel()
	file := tempFile(t)
	ccxtest.Record(t, appOf(), file).Close()
	ccxtest.Record(t, appOf(), file).Close()
	if err := os.WriteFile(file, []byte("ccx"), 0o600); err != nil {
		t.Fatal(err)
	}
	expectFailure(t, func(tb testing.TB) { ccxtest.Record(tb, appOf(), file) }, "is not a ccx recording")
	if output, err := runGame(t, "end", "CCX_RECORD="+file); err == nil {
		t.Errorf("the game ran: %s", output)
	}
	if got, _ := os.ReadFile(file); string(got) != "ccx" {
		t.Errorf("the file holds %q", got)
	}
}

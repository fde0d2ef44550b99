package ccx

import (
	"cmp"
	"runtime"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/internal/replay"
	"github.com/ccx-go/engine/internal/rig"
)

// tape stands between a Director and all that reaches it from outside, to record that or to play it back.
type tape interface {
	// tick surrounds Director.advance.
	tick(dt float64, polled bool) error
	runPosts()
	// passInput may change the input that a tick has accepted.
	passInput(in *inputState)
	// admit reports whether a system event may take effect.
	admit(e replay.Event) bool
	close() error
}

func (d *Director) mustBeFresh(method string) {
	if d.launched || d.ended || d.tape != nil {
		panic("ccx: " + method + " comes too late; call either Record or Replay, once, before the Director's first tick")
	}
}

func (d *Director) removeTape() {
	d.tape, d.mode.Isolated = nil, false
	d.mode.Answers, d.mode.RecordResult, d.mode.NextResult = nil, nil, nil
}

func (d *Director) header() replay.Header {
	return replay.Header{
		Seed: d.seed, Rules: checksumRules, Game: cmp.Or(d.app.ID, d.app.Title),
		Machine: runtime.GOOS + "/" + runtime.GOARCH, Standalone: d.mode.Standalone,
	}
}

// admit reports whether a system event may take effect, which a live one may not during a replay.
func (d *Director) admit(kind replay.Kind) bool {
	return !d.isTaped() || d.tape.admit(replay.Event{Kind: kind})
}

// isTaped is false for what the game raises by itself within a tick, since in a replay it does so again.
func (d *Director) isTaped() bool { return d.tape != nil && (!d.busy || d.inbox.isRunning) }

// Notify delivers a notification to the observers of its type before it returns.
func (d *Director) Notify(notification any) {
	if e, ok := systemEvent(notification); ok && d.isTaped() {
		if !d.tape.admit(e) {
			return
		}
		notification = notificationOf(e)
	}
	d.outsideTick(func() { announce(d, notification) })
}

func systemEvent(notification any) (e replay.Event, ok bool) {
	switch n := notification.(type) {
	case event.Back:
		e.Kind = replay.Back
	case event.ContextRestored:
		e.Kind = replay.ContextRestored
	case rig.ShellCall:
		e.Kind, e.Name, e.Text = replay.ShellCall, n.Name, n.Arg
	case event.Acceleration:
		e.Kind = replay.Tilt
		for i, v := range [...]float64{n.X, n.Y, n.Z} {
			e.Values[i] = replay.Round(v, replay.TiltGrain)
		}
	}
	return e, e.Kind != 0
}

func notificationOf(e replay.Event) any {
	switch e.Kind {
	case replay.Back:
		return event.Back{}
	case replay.ContextRestored:
		return event.ContextRestored{}
	case replay.ShellCall:
		return rig.ShellCall{Name: e.Name, Arg: e.Text}
	}
	return event.Acceleration{X: e.Values[0], Y: e.Values[1], Z: e.Values[2]}
}

func (d *Director) settings() replay.Settings {
	v := &d.view
	return replay.Settings{
		Screen: v.screen, Viewport: v.viewport, PixelRatio: v.pixelRatio,
		Insets:    [...]float64{v.insets.Left, v.insets.Top, v.insets.Right, v.insets.Bottom},
		TimeScale: d.TimeScale(), Paused: d.paused, Stopped: d.stopped,
	}
}

func (d *Director) restore(s replay.Settings) {
	if s == d.settings() {
		return
	}
	d.view.screen, d.view.viewport, d.view.pixelRatio = s.Screen, s.Viewport, s.PixelRatio
	d.view.insets = Insets{Left: s.Insets[0], Top: s.Insets[1], Right: s.Insets[2], Bottom: s.Insets[3]}
	d.refit()
	d.SetTimeScale(s.TimeScale)
	d.paused, d.stopped = s.Paused, s.Stopped
}

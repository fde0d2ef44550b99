// Package system stands between a game that owns its process and the window, page or phone shell around it.
package system

import (
	"fmt"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/internal/host/handoff"
	"github.com/ccx-go/engine/internal/host/touchpace"
)

const (
	// frameGrace is how long an event waits for a frame before it is delivered without one.
	frameGrace = 100 * time.Millisecond
	// waitLimit stays below the five seconds after which Android reports an app as hung.
	waitLimit = 3 * time.Second
)

// Game is a Director.
type Game interface {
	ebiten.Game
	ebiten.LayoutFer
	Close() error
	EnterBackground()
	EnterForeground()
	ReleaseInput()
}

// Hooks are what a window needs of the Director besides.
type Hooks struct {
	// End is called between ticks.
	End func()
	// WriteSaves is called on any goroutine, also beside a tick that is stuck.
	WriteSaves func() error
}

// A Loop is the ebiten.Game around a Director. It takes events, as functions, from any goroutine and runs them between ticks.
type Loop struct {
	// Touches needs its Pass set by whoever reports fingers to it.
	Touches touchpace.Pacer

	game      Game
	setInsets func(left, top, right, bottom float64)
	gate      handoff.Gate
	launched  atomic.Bool
	ended     atomic.Bool // no more frames will come

	width, height float64 // the last layout

	// These belong to whoever is inside the gate.
	poll          func() // looks at the window or page before each tick
	early         []func()
	awaited       []awaitedEvent
	failure       error
	pixelRatio    float64
	insets, shown [4]float64 // in device-independent pixels, and as last given to the game
}

type awaitedEvent struct {
	ready func() bool
	run   func()
}

// NewLoop returns a loop that runs game and gives it the covered edges, in pixels, through setInsets.
func NewLoop(game Game, setInsets func(left, top, right, bottom float64)) *Loop {
	l := &Loop{game: game, setInsets: setInsets, pixelRatio: 1}
	l.Touches.Cancelled = func() { l.Send(game.ReleaseInput) }
	return l
}

// Launched reports whether the first tick is over.
func (l *Loop) Launched() bool { return l.launched.Load() }

// Send runs e before the next tick.
func (l *Loop) Send(e func()) {
	if !l.ended.Load() {
		l.gate.Send(l.delivery(e))
	}
}

// Soon runs e even if frames have stopped.
func (l *Loop) Soon(e func()) { l.gate.Soon(l.delivery(e), frameGrace) }

// When runs e once ready is true, ahead of the next tick or event. Those that wait keep their order. Call it from an event.
func (l *Loop) When(ready func() bool, e func()) {
	l.awaited = append(l.awaited, awaitedEvent{ready, l.guard(e)})
}

func (l *Loop) runAwaited() {
	for len(l.awaited) > 0 && l.awaited[0].ready() {
		run := l.awaited[0].run
		l.awaited = slices.Delete(l.awaited, 0, 1)
		run()
	}
}

// Quit closes the game, and returns when that is done, or the game has hung.
func (l *Loop) Quit(report func(error)) {
	l.ended.Store(true)
	l.gate.Wait(l.guard(func() {
		if err := l.game.Close(); err != nil {
			report(err)
		}
	}), frameGrace, waitLimit)
}

// SetInsets reports the covered edges in device-independent pixels.
func (l *Loop) SetInsets(left, top, right, bottom float64) {
	l.gate.Send(func() { l.insets = [4]float64{left, top, right, bottom} })
}

func (l *Loop) delivery(e func()) func() {
	return l.guard(func() {
		if l.launched.Load() {
			l.runAwaited()
			e()
		} else {
			l.early = append(l.early, e) // nothing observes yet
		}
	})
}

// guard turns a panic into the next tick's error. Outside a frame it would end the process without a word to the player.
func (l *Loop) guard(work func()) func() {
	return func() {
		defer func() {
			if r := recover(); r != nil && l.failure == nil {
				l.failure = fmt.Errorf("%v\n%s", r, debug.Stack())
			}
		}()
		work()
	}
}

// Update implements ebiten.Game.
func (l *Loop) Update() error {
	if !l.gate.Enter() {
		return nil
	}
	defer l.gate.Leave()
	goesOn := false // also after a panic
	defer func() {
		if !goesOn {
			l.ended.Store(true)
		}
	}()
	err := l.tick()
	goesOn = err == nil
	return err
}

func (l *Loop) tick() error {
	l.runAwaited()
	l.gate.Drain()
	if l.failure != nil {
		return l.failure
	}
	l.passInsets()
	if l.launched.Load() && l.poll != nil {
		l.poll()
	}
	err := l.game.Update()
	l.Touches.TickRan()
	if !l.launched.Load() && err == nil {
		l.launched.Store(true)
		for _, e := range l.early {
			e()
		}
		l.early = nil
	}
	return err
}

func (l *Loop) passInsets() {
	pixels := l.insets
	for i := range pixels {
		pixels[i] *= l.pixelRatio
	}
	if pixels != l.shown {
		l.shown = pixels
		l.setInsets(pixels[0], pixels[1], pixels[2], pixels[3])
	}
}

// Draw implements ebiten.Game.
func (l *Loop) Draw(screen *ebiten.Image) {
	if l.gate.Enter() {
		defer l.gate.Leave()
		l.game.Draw(screen)
	}
}

// Layout implements ebiten.Game, which prefers LayoutF.
func (l *Loop) Layout(outsideWidth, outsideHeight int) (width, height int) {
	w, h := l.LayoutF(float64(outsideWidth), float64(outsideHeight))
	return int(w), int(h)
}

// LayoutF implements ebiten.LayoutFer.
func (l *Loop) LayoutF(outsideWidth, outsideHeight float64) (width, height float64) {
	l.Touches.FrameStarts()
	if l.gate.Enter() {
		defer l.gate.Leave()
		l.width, l.height = l.game.LayoutF(outsideWidth, outsideHeight)
		if outsideWidth > 0 {
			l.pixelRatio = l.width / outsideWidth
		}
	}
	return max(l.width, 1), max(l.height, 1)
}

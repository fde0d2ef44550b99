package platform

import (
	"cmp"
	"fmt"
	"log"
	"sync"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/mobile"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/internal/host/callqueue"
	"github.com/ccx-go/engine/internal/host/system"
	"github.com/ccx-go/engine/internal/host/touchpace"
)

// Shell is the Java or Objective-C side of a phone app.
type Shell interface {
	// Call reports whether the shell knows the name. It must not wait for the UI thread, which may be waiting for the game.
	Call(name, arg string) bool
}

// A Bridge carries what a phone's shell reports to the game. Its methods are safe from any thread, and the game
// hears of them in order, between ticks. Before Start, only Call, SetLanguage, SetLocalDir and SetTimeZone have an effect.
type Bridge struct {
	app       func() ccx.App
	setGame   func(ebiten.Game)
	passTouch func(touchpace.Touch)

	start           sync.Once
	game            atomic.Pointer[startedGame]
	insets          atomic.Pointer[ccx.Insets]
	shell, language atomic.Value // a shellBox, a string
	localDir        atomic.Value // a string
	zone            atomic.Pointer[timeZone]
	inFront         atomic.Bool // the game has heard Foreground, and no Background is on its way
	calls           callqueue.Queue
	clipboard       shellClipboard
}

type startedGame struct {
	director *ccx.Director
	loop     *system.Phone
}

// shellBox gives every Shell one type, as an atomic.Value needs.
type shellBox struct{ Shell }

// NewBridge returns the bridge to the game that app describes. Start calls app.
func NewBridge(app func() ccx.App) *Bridge {
	b := &Bridge{app: app, setGame: mobile.SetGame, passTouch: passTouch}
	b.clipboard.call = b.callShell
	b.language.Store("")
	b.localDir.Store("")
	b.insets.Store(new(ccx.Insets))
	b.zone.Store(new(timeZone))
	return b
}

// Start gives Ebitengine the game, which keeps its saves in dataDir unless its App names another folder.
// A second call, from an Activity that was made again, only replaces the shell. It panics except on a phone.
func (b *Bridge) Start(shell Shell, dataDir string) {
	b.shell.Store(shellBox{shell})
	b.start.Do(func() {
		b.applyTimeZone()
		b.openCalls(cmp.Or(b.LocalDir(), dataDir))
		b.setGame(b.newGame(dataDir))
		b.writeCalls()
		if game := b.game.Load(); game != nil {
			for _, call := range b.calls.All() {
				b.sendCall(game, call)
			}
		}
	})
}

// newGame leaves any failure for the first tick, whose error the shell shows.
func (b *Bridge) newGame(dataDir string) (game ebiten.Game) {
	defer func() {
		if r := recover(); r != nil {
			game = failedGame{fmt.Errorf("%v", r)}
		}
	}()
	app := b.app()
	if app.DataDir == "" {
		app.DataDir = dataDir
	}
	if app.LocalDir == "" {
		app.LocalDir = b.LocalDir()
	}
	d := ccx.NewDirector(app)
	setInsets := func(left, top, right, bottom float64) {
		d.SetSafeInsets(ccx.Insets{Left: left, Top: top, Right: right, Bottom: bottom})
	}
	loop := system.NewPhone(system.NewLoop(d, setInsets), system.PhoneHooks{Ending: b.writeCalls, LastFrame: stopFrames})
	d.SetHost(ccx.Host{
		Language:  b.Language,
		Shell:     b.callShell,
		Clipboard: &b.clipboard,
		Deliver:   loop.Soon,
	})
	err := d.OwnProcess()
	if err != nil {
		return failedGame{err}
	}
	loop.Touches.Pass = b.passTouch
	b.game.Store(&startedGame{d, loop})
	return loop
}

func (b *Bridge) callShell(name, arg string) bool { return b.shell.Load().(shellBox).Call(name, arg) }

type failedGame struct{ err error }

func (g failedGame) Update() error            { return g.err }
func (failedGame) Draw(*ebiten.Image)         {}
func (failedGame) Layout(int, int) (int, int) { return 1, 1 }

func (b *Bridge) with(f func(*system.Phone, *ccx.Director)) {
	if game := b.game.Load(); game != nil {
		f(game.loop, game.director)
	}
}

// send runs f before the next tick.
func (b *Bridge) send(f func(*ccx.Director)) {
	b.with(func(l *system.Phone, d *ccx.Director) { l.Send(func() { f(d) }) })
}

// Background returns once the game has fallen silent and written its saves, or after three seconds if it hangs.
// Call it before suspendGame.
func (b *Bridge) Background() {
	b.with(func(l *system.Phone, d *ccx.Director) {
		b.inFront.Store(false)
		b.writeCalls()
		l.Pause(func() {
			b.inFront.Store(false) // again, in case a Foreground was still on its way
			d.EnterBackground()
		})
		l.Touches.Reset()
	})
}

// Foreground lets the game go on.
func (b *Bridge) Foreground() {
	b.with(func(l *system.Phone, d *ccx.Director) {
		l.Resume(func() {
			b.inFront.Store(true)
			d.EnterForeground()
		})
	})
}

// LowMemory makes the game drop what it can load again, even while it is suspended.
func (b *Bridge) LowMemory() {
	b.with(func(l *system.Phone, d *ccx.Director) { l.Soon(d.WarnLowMemory) })
}

// Quit returns once the game has ended, or after three seconds if it hangs.
func (b *Bridge) Quit() {
	b.with(func(l *system.Phone, _ *ccx.Director) { l.Quit(func(err error) { log.Print("ccx: ", err) }) })
}

// Halt reports that frames have stopped with an error, which may be Ebitengine's own. The game falls silent.
func (b *Bridge) Halt() { b.with(func(l *system.Phone, _ *ccx.Director) { l.Halt() }) }

// Running reports whether the game has started, and has neither ended nor failed.
func (b *Bridge) Running() bool {
	game := b.game.Load()
	return game != nil && !game.loop.Ended()
}

// Back reports Android's back button.
func (b *Bridge) Back() { b.send(func(d *ccx.Director) { d.Notify(event.Back{}) }) }

// ContextRestored reports that the graphics context was lost and has been made again.
func (b *Bridge) ContextRestored() {
	b.send(func(d *ccx.Director) { d.Notify(event.ContextRestored{}) })
}

// SetLanguage reports the player's language as a tag such as "pt-BR".
func (b *Bridge) SetLanguage(tag string) { b.language.Store(tag) }

// Language returns the tag that was last reported, or "".
func (b *Bridge) Language() string { return b.language.Load().(string) }

// SetLocalDir reports a lasting folder that the system leaves out of backups. Call it before Start, which gives it
// to the game unless its App names another.
func (b *Bridge) SetLocalDir(dir string) { b.localDir.Store(dir) }

// LocalDir returns the folder that was last reported, or "".
func (b *Bridge) LocalDir() string { return b.localDir.Load().(string) }

// SetSafeInsets reports how much of each edge is covered, in dp or points.
func (b *Bridge) SetSafeInsets(left, top, right, bottom float64) {
	b.with(func(l *system.Phone, _ *ccx.Director) {
		b.insets.Store(&ccx.Insets{Left: left, Top: top, Right: right, Bottom: bottom})
		l.SetInsets(left, top, right, bottom)
	})
}

// SafeInsets returns what was last reported, in dp or points.
func (b *Bridge) SafeInsets() (left, top, right, bottom float64) {
	in := b.insets.Load()
	return in.Left, in.Top, in.Right, in.Bottom
}

// Touch reports a finger that lands, moves or lifts, in dp or points from the top left.
func (b *Bridge) Touch(id int64, down bool, x, y float64) {
	b.with(func(l *system.Phone, _ *ccx.Director) {
		l.Touches.Touch(touchpace.Touch{ID: id, Down: down, X: x, Y: y})
	})
}

// CancelTouches reports that the system took every finger away.
func (b *Bridge) CancelTouches() {
	b.with(func(l *system.Phone, _ *ccx.Director) { l.Touches.Cancel() })
}

// Accelerate reports gravity's pull in g along the device's own axes, and by how many quarter turns anticlockwise
// the device is held from upright.
func (b *Bridge) Accelerate(x, y, z float64, quarterTurns int) {
	for range quarterTurns & 3 {
		x, y = -y, x
	}
	b.send(func(d *ccx.Director) {
		if !d.InBackground() {
			d.Notify(event.Acceleration{X: x, Y: y, Z: z})
		}
	})
}

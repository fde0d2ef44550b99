package ccx

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/batch"
	"github.com/ccx-go/engine/internal/directorlink"
	"github.com/ccx-go/engine/internal/seam"
	"github.com/ccx-go/engine/internal/stagelink"
)

type modeBox = seam.Box[directorlink.Link]

// Director runs a game: its scenes, its clock and its frames. It is an ebiten.Game. Several may run in one process.
type Director struct {
	modeBox
	mode      *directorlink.Link
	app       App
	stage     *scene.Stage
	link      *stagelink.Link[scene.Noder]
	driver    stagelink.Driver[scene.Noder]
	port      *batch.Port
	services  []Service
	pool      pool.Pool
	inbox     inbox
	input     inputState
	textFocus event.TextFocus // of the text field that has it
	scenes    sceneStack
	overlay   overlay
	view      view
	clock     clock
	frames    frameState
	meter     meter
	tape      tape // nil unless recording or replaying
	seed      uint64
	random    rand.PCG
	failure   error // given to Fail

	callDepth    int  // of calls into the game
	justReplayed bool // no tick has followed the last of a replay

	launched, ending, ended       bool
	busy                          bool // inside a tick or a frame
	paused, stopped, inBackground bool
}

// NewDirector returns a Director to embed in an Ebitengine game, which calls its Update and Draw.
// It launches the app in its first tick.
func NewDirector(app App) *Director {
	d := &Director{app: app, stage: scene.NewStage(seam.Key{})}
	d.mode, d.link = seam.Open(d), seam.Open(d.stage)
	d.driver, d.mode.Own = d.link.Driver, d.ownProcess
	d.link.Host, d.link.Interpolate = d, app.Interpolate
	d.link.Rand = rand.New(&d.random)
	d.reseed(cmp.Or(app.Seed, rand.Uint64()))
	d.mode.PostUnrecorded, d.mode.CallbackReturned = d.postUnrecorded, d.callbackReturned
	d.link.Canvas = render.NewCanvas(seam.Key{})
	d.link.Assets = asset.New(app.Assets)
	seam.Open(d.link.Assets).NewLane = d.newLoadingLane
	d.port = seam.Open(d.link.Canvas)
	d.port.Nearest = app.PixelArt
	d.input.source, d.input.delivered = d.withIME(new(deviceInput)), d.inputDelivered
	d.scenes.driver, d.scenes.time, d.meter.mode = d.driver, d, d.mode
	d.view = view{design: app.DesignSize, policy: app.Policy, screen: rectOfSize(app.windowSize()), pixelRatio: 1}
	d.refit()
	return d
}

func (d *Director) reseed(seed uint64) {
	d.seed = seed
	d.random.Seed(seed, 0)
}

// Update advances the game by one tick. It returns the error of a failed launch or of [Director.Fail], and
// [ebiten.Termination] once the Director has ended. It needs no display.
func (d *Director) Update() error { return d.tick(d.tickLength(), true) }

// Step is one tick of dt seconds that polls no device; input from [Director.Inject] is still delivered.
// It panics on a negative, infinite or NaN dt.
func (d *Director) Step(dt float64) error {
	if !(dt >= 0) || math.IsInf(dt, 0) {
		panic(fmt.Sprintf("ccx: Step(%v); dt must be finite and not negative", dt))
	}
	return d.tick(dt, false)
}

func (d *Director) tick(dt float64, poll bool) error {
	if d.busy {
		panic("ccx: Update or Step was called from inside a tick or a frame of the same Director")
	}
	switch {
	case d.ending:
	case !d.pollInput(poll):
		d.runPostsWhileHeld()
		return nil
	case d.tape != nil:
		return d.tape.tick(dt, poll)
	default:
		d.justReplayed = false
	}
	return d.advance(dt)
}

func (d *Director) advance(dt float64) error {
	if !d.launched && !d.ending {
		if err := d.launch(); err != nil {
			return errors.Join(err, d.Close())
		}
	}
	if d.ending {
		return cmp.Or(d.Close(), ebiten.Termination)
	}
	d.busy = true
	defer d.finishWork(time.Now())
	d.enterGame()
	defer d.leaveGame()

	d.pool.Drain()
	d.driver.BeginTick()
	d.runPosts()
	d.announceResize()
	d.meter.mark(directorlink.Posts)
	d.gatherInput()
	if d.stopped || d.inBackground {
		return nil
	}
	d.sweepIfUnseen()
	d.clock.advance(dt)
	d.dispatchInput(dt)
	d.callbackReturned()
	d.meter.mark(directorlink.Input)
	announce(d, event.Tick{Seconds: dt})
	if !d.paused {
		d.step(dt)
	}
	d.scenes.applyPending(d.view.size)
	d.callbackReturned()
	d.overlay.applyPending(d.driver)
	d.meter.mark(directorlink.Updates)
	return nil
}

func (d *Director) step(dt float64) {
	announce(d, event.BeforeUpdate{})
	scaled := dt * d.TimeScale()
	d.scenes.stepTransition(scaled)
	d.callbackReturned()
	d.driver.StepActions(scaled, d.afterEachCallback())
	d.meter.mark(directorlink.Actions)
	d.link.Scheduler.StepEach(dt, d.afterEachCallback())
	announce(d, event.AfterUpdate{})
}

func (d *Director) launch() error {
	d.launched, d.busy = true, true
	defer d.finishWork(time.Now())
	d.enterGame()
	defer d.leaveGame()
	if err := d.app.check(); err != nil {
		return err
	}
	d.chooseContentScale()
	event.Observe(d.Events(), func(event.AssetReloaded) { d.driver.RefreshFrames() })
	for _, s := range d.app.Services {
		if err := s.Start(d); err != nil {
			return err
		}
		d.services = append(d.services, s)
	}
	if d.app.Launch != nil {
		if err := d.app.Launch(d); err != nil {
			return err
		}
	}
	d.callbackReturned()
	announce(d, event.Launched{})
	return nil
}

// End makes the next tick close the Director and return [ebiten.Termination].
func (d *Director) End() { d.ending = true }

// Fail is End for a game that cannot go on, as when a level does not load: the Update, Close or [Run] that ends it
// returns err. Of several errors the first counts, and nil is a plain End.
func (d *Director) Fail(err error) {
	if d.End(); d.failure == nil {
		d.failure = err
	}
}

// Close ends the Director now: every scene exits and is cleaned up, services stop, and caches and GPU memory are freed.
// It returns the error given to Fail, and the services'. From inside a tick or a frame it acts as End. It is safe to call again.
func (d *Director) Close() (err error) {
	if d.ending = true; d.busy || d.ended {
		return nil
	}
	d.ended, d.busy = true, true
	defer d.finishWork(time.Now())
	d.outsideTick(func() { err = d.shutDown() })
	return errors.Join(d.failure, err)
}

func (d *Director) shutDown() error {
	d.mode.Isolated = d.mode.Isolated || d.justReplayed // the recorded game has said its goodbyes
	if d.launched {
		announce(d, event.Quit{})
	}
	d.scenes.close()
	d.overlay.close(d.driver)
	d.callbackReturned()
	d.inbox.close()
	var errs error
	for _, s := range slices.Backward(d.services) {
		errs = errors.Join(errs, s.Stop())
	}
	d.driver.Close()
	d.link.Events = event.Bus{}
	d.link.Assets.Close()
	d.pool.Drain()
	d.port.Device.Close()
	if d.tape != nil {
		errs = errors.Join(errs, d.tape.close())
		d.removeTape()
	}
	return errs
}

// App returns the description that the Director was made from.
func (d *Director) App() App { return d.app }

// Stage returns the surroundings that the Director's nodes share.
func (d *Director) Stage() *scene.Stage { return d.stage }

// Assets returns the game's files and caches.
func (d *Director) Assets() *asset.Library { return d.link.Assets }

// Events returns the bus that notifications travel on. Its observers go when the Director ends.
func (d *Director) Events() *event.Bus { return &d.link.Events }

// Pool returns the autorelease pool, which is drained after every frame.
func (d *Director) Pool() *pool.Pool { return &d.pool }

package ccx

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/numeric"
)

// Director runs a game: its scenes, its clock and its frames. It is an ebiten.Game. Several may run in one process.
type Director struct {
	app       App
	host      Host
	stage     *scene.Stage
	runner    *scene.Runner
	renderer  *render.Renderer
	services  []Service
	pool      pool.Pool
	inbox     inbox
	input     inputState
	textFocus event.TextFocus // of the text field that has it
	scenes    sceneStack
	notice    noticeLayer
	overlays  []*Overlay
	works     workList
	savers    saverList
	view      view
	clock     clock
	frames    frameState
	meter     meter
	recording recording // nil unless recording or replaying
	seed      uint64
	random    rand.PCG
	failure   error // given to Fail

	clipboardState clipboardState

	callDepth     int // of calls into the game
	inCallback    bool
	afterCallback func() // CallbackReturned, made once so that a tick makes no garbage
	isolated      bool
	justReplayed  bool // no tick has followed the last of a replay

	launched, ending, ended       bool
	busy                          bool // inside a tick or a frame
	paused, stopped, inBackground bool
}

// NewDirector returns a Director to embed in an Ebitengine game, which calls its Update and Draw.
// It launches the app in its first tick.
func NewDirector(app App) *Director {
	d := &Director{app: app}
	d.runner = scene.NewRunner(scene.RunnerOptions{
		Host: d, Assets: asset.NewPosting(app.Assets, d.newPreloadPoster), Rand: rand.New(&d.random),
		Renderer: render.RendererOptions{PixelArt: app.PixelArt, PixelPerfect: app.PixelPerfect, Interpolate: app.Interpolate},
	})
	d.stage, d.renderer = d.runner.Stage(), d.runner.Stage().Renderer()
	scene.ValueOf[directorOfStage](d.stage).Director = d
	d.reseed(cmp.Or(app.Seed, rand.Uint64()))
	d.afterCallback = d.CallbackReturned
	d.input.source, d.input.delivered = d.withIME(new(deviceInput)), d.inputDelivered
	d.serveClipboard()
	d.scenes.runner, d.scenes.time = d.runner, d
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
func (d *Director) Update() error { return d.update(d.tickLength(), true) }

// Step is one tick of dt seconds that polls no device; input from [Director.Inject] is still delivered.
// It panics on a negative, infinite or NaN dt.
func (d *Director) Step(dt float64) error {
	if !numeric.IsNonNegative(dt) {
		panic(fmt.Sprintf("ccx: Step(%v); dt must be finite and not negative", dt))
	}
	return d.update(dt, false)
}

// update settles who has the say over this tick: an overlay, a recording, or the caller alone.
func (d *Director) update(dt float64, poll bool) error {
	if d.busy {
		panic("ccx: Update or Step was called from inside a tick or a frame of the same Director")
	}
	if d.ending {
		return d.tick(dt)
	}
	if poll {
		d.pollInput()
	}
	allowed := d.interceptInput()
	if !allowed {
		d.runPostsWhileHeld()
		return nil
	}
	if d.recording != nil {
		return d.recording.tick(dt, poll)
	}
	d.justReplayed = false
	return d.tick(dt)
}

// tick is all that happens in one tick, in order.
func (d *Director) tick(dt float64) error {
	if !d.launched && !d.ending {
		err := d.launch()
		if err != nil {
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
	d.runner.BeginTick()
	d.runPosts()
	d.announceResize()
	d.endPhase(PhasePosts)

	d.injectPastes()
	d.gatherInput()
	if d.stopped || d.inBackground {
		return nil
	}
	d.sweepIfUnseen()
	d.clock.advance(dt)
	d.dispatchInput(dt)
	d.CallbackReturned()
	d.endPhase(PhaseInput)

	announce(d, event.Tick{Seconds: dt})
	if !d.paused {
		announce(d, event.BeforeUpdate{})
		scaled := dt * d.TimeScale()
		d.scenes.stepTransition(scaled)
		d.CallbackReturned()
		d.runner.StepActions(scaled, d.afterEachCallback())
		d.endPhase(PhaseActions)

		d.runner.Scheduler().StepEach(dt, d.afterEachCallback())
		announce(d, event.AfterUpdate{})
	}
	d.scenes.applyPending(d.view.size)
	d.CallbackReturned()
	d.notice.applyPending(d.runner)
	d.runner.EndTick()
	d.endPhase(PhaseUpdates)
	return nil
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
	for _, s := range d.app.Services {
		err := s.Start(d)
		if err != nil {
			return err
		}
		d.services = append(d.services, s)
	}
	if d.app.Launch != nil {
		err := d.app.Launch(d)
		if err != nil {
			return err
		}
	}
	d.CallbackReturned()
	announce(d, event.Launched{})
	return nil
}

// End makes the next tick close the Director and return [ebiten.Termination].
func (d *Director) End() { d.ending = true }

// Fail is End for a game that cannot go on, as when a level does not load: the Update, Close or [Run] that ends it
// returns err. Of several errors the first counts, and nil is a plain End.
func (d *Director) Fail(err error) {
	d.End()
	if d.failure == nil {
		d.failure = err
	}
}

// Close ends the Director now: every scene exits and is cleaned up, services stop, and caches and GPU memory are freed.
// It returns the error given to Fail, and the services'. From inside a tick or a frame it acts as End. It is safe to call again.
func (d *Director) Close() (err error) {
	d.ending = true
	if d.busy || d.ended {
		return nil
	}
	d.ended, d.busy = true, true
	defer d.finishWork(time.Now())
	d.outsideTick(func() { err = d.shutDown() })
	return errors.Join(d.failure, err)
}

func (d *Director) shutDown() error {
	d.isolated = d.isolated || d.justReplayed // the recorded game has said its goodbyes
	if d.launched {
		announce(d, event.Quit{})
	}
	d.scenes.close()
	d.notice.close(d.runner)
	d.CallbackReturned()
	d.inbox.close()
	var errs error
	for _, s := range slices.Backward(d.services) {
		errs = errors.Join(errs, s.Stop())
	}
	d.clipboardState.close()
	d.runner.Close()
	d.stage.Assets().Close()
	d.pool.Drain()
	d.renderer.Close()
	if d.recording != nil {
		errs = errors.Join(errs, d.recording.close())
		d.removeRecording()
	}
	return errs
}

// App returns the description that the Director was made from.
func (d *Director) App() App { return d.app }

// Stage returns the surroundings that the Director's nodes share.
func (d *Director) Stage() *scene.Stage { return d.stage }

// Assets returns the game's files and caches.
func (d *Director) Assets() *asset.Library { return d.stage.Assets() }

// Events returns the bus that notifications travel on. Its observers go when the Director ends.
func (d *Director) Events() *event.Bus { return d.stage.Events() }

// Pool returns the autorelease pool, which is drained after every frame.
func (d *Director) Pool() *pool.Pool { return &d.pool }

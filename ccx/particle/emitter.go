package particle

import (
	"fmt"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/internal/numeric"
)

// An Emitter is the node that plays a [Config]. It emits from its position, starting when it first runs.
// The zero value shows nothing until [Emitter.SetConfig].
type Emitter struct {
	scene.Node
	system     system
	autoRemove bool
	seed       uint64

	source   *Config // followed when its file is reloaded
	reloads  schedule.Handle
	ready    bool
	seeded   bool
	anchored bool // the particles' origins are in a running scene's coordinates
	stamps   []render.Stamp
}

// New returns an emitter at config's Position. It copies config, and panics if that asks for over a million particles.
func New(config *Config) *Emitter {
	e := new(Emitter)
	e.SetConfig(*config)
	e.SetPosition(config.Position)
	e.source = config
	return e
}

// Config returns a copy of the settings, to change and give to SetConfig.
func (e *Emitter) Config() Config { return e.system.config }

// SetConfig changes the settings, for the particles born from now on; gravity, frame and blend apply to all at once.
// The emitter no longer follows its file when that is reloaded.
func (e *Emitter) SetConfig(c Config) {
	e.source = nil
	e.reloads.Cancel()
	e.apply(c)
	if !e.ready {
		e.ready = true
		e.AddPainter(scene.Painter{Paint: e.paint, AppendResources: e.appendTexture})
		e.AddLifecycle(scene.Lifecycle{Setup: e.setup, Cleanup: func() { e.reloads.Cancel() }})
	}
}

func (e *Emitter) appendTexture(list []pool.Counted) []pool.Counted {
	if frame := e.system.config.Frame; frame != nil {
		return append(list, frame.Texture())
	}
	return list
}

func (e *Emitter) apply(c Config) {
	const piece = 256 // stamps that stay in the CPU's cache between being made and drawn
	if c.PositionType != e.system.config.PositionType {
		e.SetPositionType(c.PositionType)
	}
	e.system.configure(c)
	if need := min(c.MaxParticles, piece); len(e.stamps) < need {
		e.stamps = make([]render.Stamp, need)
	}
	e.Redraw()
}

func (e *Emitter) setup() {
	stage := e.Stage()
	if !e.seeded {
		e.SetSeed(stage.Rand().Uint64())
	}
	if !e.anchored {
		e.anchored = true
		origin := e.origin()
		e.system.moveOrigins(func(geom.Vec2) geom.Vec2 { return origin })
	}
	if e.source != nil {
		e.reloads = stage.Assets().OnReload(e.source, e.reloaded)
		if e.source.revision != e.system.config.revision {
			e.reloaded()
		}
	}
	// After actions and Update methods, as in Cocos, so that particles leave from where the emitter is drawn.
	e.ScheduleUpdate(1, e.tick)
}

// reloaded makes the change show at once, even in a game that is paused behind the editor:
// a running effect is played again up to the present, and one that is over starts anew.
func (e *Emitter) reloaded() {
	const longestReplay = 30 // seconds
	c, over, elapsed := *e.source, e.system.expired(), e.system.elapsed
	c.PositionType = e.PositionType() // the game's choice, more often than the file's
	e.apply(c)
	switch {
	case over:
		e.Restart()
	case e.Emitting():
		e.Restart()
		e.Advance(min(elapsed, 2*c.longestLife(), longestReplay))
	}
}

func (e *Emitter) tick(dt float64) {
	e.step(dt)
	if e.autoRemove && e.system.finished() {
		e.RemoveFromParent()
	}
}

func (e *Emitter) step(dt float64) {
	shown := len(e.system.particles) > 0
	e.system.step(dt, e.origin())
	if shown || len(e.system.particles) > 0 {
		e.Redraw()
	}
}

// Advance plays the effect for some seconds at once, so that snow can already be falling when a scene opens.
// It panics on a negative, infinite or NaN time.
func (e *Emitter) Advance(seconds float64) {
	if !numeric.IsNonNegative(seconds) {
		panic(fmt.Sprintf("particle: Advance(%v); the time must be finite and not negative", seconds))
	}
	const tick = 1.0 / 60
	// What was born longer ago than the longest life cannot be seen, so an endless effect need not play it.
	if c := &e.system.config; c.Duration <= 0 {
		seconds = min(seconds, 60+2*c.longestLife())
	}
	for ; seconds > 1e-9 && !e.system.finished(); seconds -= tick {
		e.step(min(seconds, tick))
	}
}

// Stop ends the births. Living particles play out their lives.
func (e *Emitter) Stop() { e.system.stopped = true }

// Start begins the births again, for a new Duration, and keeps the living particles.
func (e *Emitter) Start() { e.system.start() }

// Restart is Start with the living particles removed.
func (e *Emitter) Restart() {
	e.system.particles = e.system.particles[:0]
	e.Start()
	e.Redraw()
}

// Emitting reports whether particles are being born: Stop has not been called, and the Duration is not over.
func (e *Emitter) Emitting() bool { return !e.system.stopped }

// Count returns the number of living particles.
func (e *Emitter) Count() int { return len(e.system.particles) }

// AutoRemove reports whether the emitter leaves its parent when the effect is over.
func (e *Emitter) AutoRemove() bool { return e.autoRemove }

// SetAutoRemove makes the emitter remove itself once it has stopped and its last particle has died.
func (e *Emitter) SetAutoRemove(on bool) { e.autoRemove = on }

// Seed returns the seed that was set or taken from the Stage, or 0 before either.
func (e *Emitter) Seed() uint64 { return e.seed }

// SetSeed fixes the random numbers from here on. Otherwise the emitter takes a seed from its Stage when it first runs.
func (e *Emitter) SetSeed(seed uint64) {
	e.system.random.Seed(seed, 0)
	e.seed, e.seeded = seed, true
}

// PositionType returns what happens to living particles when the emitter moves.
func (e *Emitter) PositionType() PositionType { return e.system.config.PositionType }

// SetPositionType sets whether particles move with the emitter. Living particles stay where they are.
func (e *Emitter) SetPositionType(t PositionType) {
	toLocal, _ := e.toOriginSpace().Invert()
	e.system.config.PositionType = t
	e.system.moveOrigins(toLocal.Then(e.toOriginSpace()).Apply)
}

// toOriginSpace maps the emitter's coordinates to those in which its particles stay put.
func (e *Emitter) toOriginSpace() geom.Affine {
	switch {
	case !e.anchored || e.system.config.PositionType == Grouped:
		return geom.Identity()
	case e.system.config.PositionType == Relative:
		return e.NodeToParent()
	}
	return e.NodeToWorld()
}

func (e *Emitter) origin() geom.Vec2 { return e.toOriginSpace().Apply(geom.Vec2{}) }

func (e *Emitter) paint(c *render.Canvas) {
	config := &e.system.config
	frame := config.Frame
	if frame == nil {
		frame = softDot()
	}
	toLocal, _ := e.toOriginSpace().Invert()
	if config.PositionType != Grouped {
		c.Unround()
	}
	for first, count := 0, e.Count(); first < count; first += len(e.stamps) {
		stamps := e.stamps[:min(len(e.stamps), count-first)]
		e.system.stamp(stamps, first, toLocal)
		c.DrawStamps(frame, stamps, render.Style{Blend: config.Blend})
	}
}

package scene

import (
	"context"
	"math/rand/v2"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/schedule"
)

// Runner runs trees of nodes on a stage. A Director has one, so a game needs its own only to run nodes without a Director.
//
// A root is given to Enter and FinishEntering, and later to BeginLeaving, Exit and Cleanup. A tick is BeginTick, the
// Input's Dispatch, StepActions, the Scheduler's Step and EndTick. A frame is the root's Visit between the BeginFrame and
// EndFrame of the stage's renderer. Notifications such as [event.AfterUpdate], which cameras wait for, are the caller's to send.
type Runner struct{ stage Stage }

// Host takes functions from other goroutines to the one that runs the game: see [Stage.Post] and [Stage.Go].
type Host interface {
	Post(f func())
	Go(work func(ctx context.Context) (then func()))
}

// RunnerOptions is what a [Runner]'s stage hands to its nodes. What they do not ask for may be nil.
type RunnerOptions struct {
	Host     Host
	Assets   *asset.Library
	Rand     *rand.Rand
	Renderer render.RendererOptions
}

// NewRunner returns a runner with an empty stage.
func NewRunner(options RunnerOptions) *Runner {
	r := &Runner{Stage{options: options, renderer: render.NewRenderer(options.Renderer), holds: map[pool.Counted]int{}}}
	s := &r.stage
	s.input = event.NewRouter((*inputTree)(s), &s.events)
	s.textContext = new(render.TextContext)
	s.root.stage, s.root.state = s, stageRoot
	s.renderer.SetRoot(s.root.asItem())
	event.Observe(&s.events, func(event.AssetReloaded) { s.reload() })
	return r
}

// Stage returns the surroundings that the nodes see.
func (r *Runner) Stage() *Stage { return &r.stage }

// Input returns the router of the nodes' listeners.
func (r *Runner) Input() *event.Router { return r.stage.input }

// Scheduler returns what runs the nodes' updates and timers.
func (r *Runner) Scheduler() *schedule.Scheduler { return &r.stage.scheduler }

// Resize gives the stage its visible and its safe rectangle. The caller then sends [event.Resize].
func (r *Runner) Resize(visible, safe geom.Rect) { r.stage.visible, r.stage.safe = visible, safe }

// Adopt takes up the hook methods of a root ahead of Enter. It panics if the root has a parent or runs elsewhere.
func (r *Runner) Adopt(root Noder) {
	n := adopt(root)
	if n.Parent() != nil || n.item.Parent() != nil && n.stage != &r.stage {
		panic("scene: " + n.describe() + " has a parent or runs in another Director; remove it from there first")
	}
}

// Enter starts a root. Roots of a higher z hear input first, and among equals the later.
func (r *Runner) Enter(root Noder, z int) {
	r.Adopt(root)
	n := root.AsNode()
	n.SetLocalZ(z)
	r.stage.root.link(n)
	r.stage.attempt(n, (*Node).joinParent, (*Node).resumeEntering)
}

// FinishEntering tells a tree that its transition has finished.
func (r *Runner) FinishEntering(root Noder) { root.AsNode().finishEntering() }

// BeginLeaving tells a tree that its exit transition has started.
func (r *Runner) BeginLeaving(root Noder) { root.AsNode().beginLeaving() }

// Exit stops a root. What is attached to its nodes waits for the next Enter.
func (r *Runner) Exit(root Noder) {
	r.stage.attempt(root.AsNode(), (*Node).exitStage, (*Node).exitStage)
}

func (n *Node) exitStage() {
	n.exit()
	if n.item.Parent() != nil && n.Parent() == nil {
		n.unlink()
	}
}

// Cleanup ends all that is attached to a tree that has exited.
func (r *Runner) Cleanup(root Noder) {
	r.stage.attempt(root.AsNode(), (*Node).cleanup, (*Node).cleanup)
}

// BeginTick comes before anything in a tick can move a node. It also finishes what a panic in the last one broke off.
func (r *Runner) BeginTick() {
	r.stage.renderer.BeginTick()
	r.stage.resumeInterrupted()
}

// StepActions advances every action. It calls after, unless that is nil, behind each step that may have called the game.
func (r *Runner) StepActions(dt float64, after func()) { r.stage.stepActions(dt, after) }

// EndTick makes nodes follow the frames and fonts that were replaced.
func (r *Runner) EndTick() {
	if s := &r.stage; s.replacements != s.renderer.Replacements() {
		s.reload()
	}
}

func (s *Stage) reload() {
	s.replacements = s.renderer.Replacements()
	s.root.item.Redraw()
	s.root.walk(func(n *Node) bool {
		n.followFrame()
		n.Redraw()
		n.tell(func(w *watcher) func() { return w.Reload })
		return true
	})
}

// NumRunningActions returns the number of actions whose nodes run.
func (r *Runner) NumRunningActions() (count int) {
	for i, l := range r.stage.actors {
		if a := l.actor; !a.isIdleAt(&r.stage, i) {
			count += len(a.runs)
		}
	}
	return count
}

// Close ends the stage's own listeners and observers, and releases what nodes still retain. The renderer is left open,
// so that it can be closed after whatever else retains textures.
func (r *Runner) Close() {
	s := &r.stage
	s.input.Close()
	s.actors, s.interrupted, s.events = nil, nil, event.Bus{}
	s.dropAll()
}

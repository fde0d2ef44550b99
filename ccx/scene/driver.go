package scene

import (
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/internal/seam"
	"github.com/ccx-go/engine/internal/stagelink"
)

// driver is the Director's side of a Stage, kept off the Stage so that games do not see it.
type driver struct{ *Stage }

func (d driver) Adopt(root Noder) {
	n := adopt(root)
	if n.Parent() != nil || n.siblings != nil && n.stage != d.Stage {
		panic("scene: " + n.describe() + " has a parent or runs in another Director; remove it from there first")
	}
}

func (d driver) Enter(root Noder, overlay bool) {
	d.Adopt(root)
	n := root.AsNode()
	if n.z = 0; overlay {
		n.z = 1
	}
	d.root.link(n)
	d.attempt(n, (*Node).joinParent, (*Node).resumeEntering)
}

func (d driver) FinishEntering(root Noder) { root.AsNode().finishEntering() }
func (d driver) BeginLeaving(root Noder)   { root.AsNode().beginLeaving() }
func (d driver) Exit(root Noder)           { d.attempt(root.AsNode(), (*Node).exitStage, (*Node).exitStage) }
func (d driver) Cleanup(root Noder)        { d.attempt(root.AsNode(), (*Node).cleanup, (*Node).cleanup) }

func (n *Node) exitStage() {
	n.exit()
	if n.siblings != nil && n.siblings.owner.is(stageRoot) {
		n.unlink()
	}
}

func (d driver) BeginTick() {
	// The last frame may have ended in a panic.
	seam.Open(d.link.Canvas).Device.Abandon()
	d.placeTruly()
	d.forgetMotions()
	d.moves.Rewind()
	d.resumeInterrupted()
}

func (d driver) Dispatch(inputs []event.Input, dt float64, delivered func(int)) {
	d.input.dispatch(inputs, dt, delivered)
}

func (d driver) HoldInput(hold bool)                  { d.input.hold(hold) }
func (d driver) ReleaseInput()                        { d.input.releaseAll() }
func (d driver) Consumed() stagelink.Consumed         { return d.input.consumedNow() }
func (d driver) StepActions(dt float64, after func()) { d.stepActions(dt, after) }

func (d driver) Changed() bool { return d.changed || d.root.children.dirty }

func (d driver) BeginFrame(share float64) {
	d.placeTruly() // the last frame may have ended in a panic
	d.placeBetweenTicks(share)
	d.changed = false
	d.root.children.markClean()
}

func (d driver) EndFrame() { d.placeTruly() }

func (d driver) RefreshFrames() {
	d.changed = true
	d.root.walk(func(n *Node) bool {
		n.refreshFrame()
		return true
	})
}

func (d driver) Counts() (actions, listeners int) {
	for i, l := range d.actors {
		if a := l.actor; !a.isIdleAt(d.Stage, i) {
			actions += len(a.runs)
		}
	}
	return actions, d.input.running
}

func (d driver) Close() {
	d.input.fixed.CancelAll()
	d.input.touches, d.actors, d.interrupted = nil, nil, nil
	d.forgetMotions()
	d.dropAll()
}

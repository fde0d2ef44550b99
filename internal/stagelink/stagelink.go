// Package stagelink is what a Director and its scene.Stage share. N is scene.Noder, which lives above this package.
package stagelink

import (
	"context"
	"math/rand/v2"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/schedule"
)

// Link is filled in by the Director, apart from Driver.
type Link[N any] struct {
	Interpolate   bool
	Host          Host
	Driver        Driver[N]
	Assets        *asset.Library
	Canvas        *render.Canvas
	Rand          *rand.Rand
	Visible, Safe geom.Rect
	Events        event.Bus
	Scheduler     schedule.Scheduler
}

// Host is the Director, as the stage needs it.
type Host interface {
	Post(f func())
	Go(work func(ctx context.Context) (then func()))
}

// Consumed says which devices the scene took for itself in the last tick.
type Consumed struct{ Pointer, Keyboard, Gamepad bool }

// Driver is the stage, as the Director needs it.
type Driver[N any] interface {
	// Adopt takes up the hooks of a root, and panics if it is another node's child.
	Adopt(root N)
	// Enter starts a root. An overlay is in front of every scene.
	Enter(root N, overlay bool)
	FinishEntering(root N)
	BeginLeaving(root N)
	Exit(root N)
	Cleanup(root N)

	// BeginTick comes before anything in a tick can move a node.
	BeginTick()
	// Dispatch delivers one tick's input, with positions in scene coordinates.
	// After each input, or run of touches, it tells delivered how many it has delivered.
	Dispatch(inputs []event.Input, dt float64, delivered func(count int))
	// HoldInput cancels the touches that are down and keeps input from listeners, or ends that.
	HoldInput(hold bool)
	// ReleaseInput cancels every touch and lets go of every key and button.
	ReleaseInput()
	Consumed() Consumed
	// StepActions calls after, unless it is nil, behind each step that may have called the game.
	StepActions(dt float64, after func())

	// Changed reports whether the tree looks different than at the last BeginFrame.
	Changed() bool
	// BeginFrame and EndFrame surround drawing. share is how far through the last tick to draw moving nodes.
	BeginFrame(share float64)
	EndFrame()
	// RefreshFrames makes sprites follow frames that were replaced in place.
	RefreshFrames()

	// Counts returns the number of actions and input listeners that are running.
	Counts() (actions, listeners int)
	// Close ends the stage's own listeners and releases what nodes still retain.
	Close()
}

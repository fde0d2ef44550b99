package physics

import (
	"cmp"
	"math"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
)

// clock compares the game's time, in which nodes are moved, with the world's, which may be paused, slowed or stepped by hand.
type clock struct {
	seconds    float64 // of the game, as of the last step
	ticks      int     // in which nodes have been free to move since then
	tickLength float64 // of the last tick that the world was not paused in
	byHand     float64 // the seconds that the game has stepped in one tick, the last in which any step came

	stepped     bool   // since the last tick began
	idleTicks   uint64 // ticks that have passed without a step
	justEntered bool   // since the last step
}

// interval is the time that a step has to account for.
type interval struct {
	step  float64 // its own length
	world float64 // with that of the steps which are expected to follow in this tick
	game  float64 // for which nodes have been free to move since the last step
	since float64 // the clock's seconds at the last step
}

// advance counts a step.
func (c *clock) advance(step float64, byHand bool) interval {
	time := interval{step: step, world: step, game: float64(c.ticks) * cmp.Or(c.tickLength, step), since: c.seconds}
	if byHand {
		time.world = max(step, min(c.byHand, time.game))
	}
	if c.ticks > 0 {
		c.byHand = 0
	}
	if byHand {
		c.byHand += step
	}
	c.seconds += time.game
	c.ticks, c.stepped, c.justEntered = 0, true, false
	return time
}

func (c *clock) countTick(event.Tick) {
	if !c.stepped {
		c.idleTicks++
	}
	c.stepped = false
}

func (w *World) keepTime() {
	var counting, timing schedule.Handle // not the node's own, which would wait while the world is paused
	c := &w.clock
	w.AddLifecycle(scene.Lifecycle{
		Setup: func() { w.ScheduleUpdate(math.MaxInt, w.tick) },
		Enter: func() {
			c.stepped, c.justEntered = true, true
			counting = event.Observe(w.Stage().Events(), c.countTick)
			timing = event.Observe(w.Stage().Events(), func(event.BeforeUpdate) {
				if !w.TreePaused() { // which stands the nodes still too
					c.ticks++
				}
			})
		},
		Exit: func() {
			counting.Cancel()
			timing.Cancel()
		},
	})
}

func (w *World) tick(dt float64) {
	if dt == 0 { // the time scale stands nodes still too
		w.clock.ticks = max(w.clock.ticks-1, 0)
		return
	}
	w.clock.tickLength = dt
	w.step(dt*w.Speed(), false)
}

package physics

// holdPaused stands the bodies of paused trees still for a step. A world that is paused whole steps only by hand,
// and then holds nothing.
func (w *World) holdPaused() {
	for _, b := range w.paused {
		if b.Kind() != Static && !w.TreePaused() {
			w.held = append(w.held, b.core.Hold())
		}
	}
	clear(w.paused)
	w.paused = w.paused[:0]
}

// arriveInPause puts a kinematic body of a paused tree where its node has gone, as it does in the tick that pauses it.
// Its riders are held, so driving it would leave them behind.
func (b *Body) arriveInPause() {
	to := b.goal
	b.goal = goal{}
	b.skipAhead(to.position, to.angle)
}

func (w *World) releasePaused() {
	for _, held := range w.held {
		held.Release()
	}
	clear(w.held)
	w.held = w.held[:0]
}

func (w *World) stepCore(seconds float64) {
	w.holdPaused()
	defer w.releasePaused()
	w.core.Step(seconds)
}

package physics

// holdPaused stands the bodies of paused trees still for a step. A world that is paused whole steps only by hand,
// and then holds nothing.
func (w *World) holdPaused() {
	for _, b := range w.paused {
		if b.Kind() != Static && !b.core.Steered() && !w.TreePaused() {
			w.held = append(w.held, b.core.Hold())
		}
	}
	clear(w.paused)
	w.paused = w.paused[:0]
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

package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/schedule"
)

// Hold is a step in the player's holding a widget down.
type Hold struct {
	// State is GestureChanged when the finger moves, and GestureCancelled when something else takes it.
	State event.GestureState
	// Inside says whether the finger is on the widget.
	Inside bool
}

// OnHold adds a function that hears a finger land on the widget, move and lift, ahead of any click.
// A key or gamepad button that presses a button or a toggle begins and ends a hold at once.
// A widget that takes no touches of its own, such as a box or a label, takes them from then on.
func (w *Widget) OnHold(f func(Hold)) schedule.Handle {
	if f != nil && !w.followsTouches {
		w.onTouch(event.TouchHandler{})
	}
	return w.held.add(f)
}

func (w *Widget) tellHold(state event.GestureState, t event.Touch) {
	if len(w.held.list) > 0 {
		w.held.call(Hold{State: state, Inside: w.HitTest(t.Position)})
	}
}

// confirmWith makes the press function of a widget that has only one thing to do.
func (w *Widget) confirmWith(f func()) func(ebiten.Key) bool {
	return func(key ebiten.Key) bool {
		if isConfirm(key) {
			w.held.call(Hold{State: event.GestureBegan, Inside: true})
			w.held.call(Hold{State: event.GestureEnded, Inside: true})
			f()
		}
		return isConfirm(key)
	}
}

// onTouch is OnTouch for an enabled widget, which counts as pressed meanwhile. Fingers after the first are swallowed unheard.
func (w *Widget) onTouch(h event.TouchHandler) {
	w.followsTouches = true
	w.listenToPointer(func() schedule.Handle {
		down, finger := false, 0
		follows := func(t event.Touch) bool { return down && t.ID == finger && w.takesInput() }
		finish := func(t event.Touch, lifted bool) {
			if !down || t.ID != finger {
				return
			}
			down, w.pressed = false, false
			w.wake()
			if lifted && w.takesInput() {
				w.tellHold(event.GestureEnded, t)
				call(h.Ended, t)
			} else {
				w.tellHold(event.GestureCancelled, t)
				call(h.Cancelled, t)
			}
		}
		// The game's own listeners on a dialog hear the touches on its panes.
		swallows := w.view == nil || !w.view.isPane
		return w.OnTouch(event.TouchHandler{
			HitTest: true, Swallow: swallows, Opaque: true, Intercept: h.Intercept,
			Began: func(t event.Touch) bool {
				if down || !w.takesInput() {
					return down
				}
				down, finger, w.pressed = true, t.ID, true
				w.wake()
				if !h.Intercept {
					w.shared.touched(w)
				}
				claimed := h.Began == nil || h.Began(t)
				w.tellHold(event.GestureBegan, t)
				return claimed
			},
			Moved: func(t event.Touch) {
				if follows(t) {
					call(h.Moved, t)
					w.tellHold(event.GestureChanged, t)
				}
			},
			Held: func(t event.Touch) {
				if follows(t) {
					call(h.Held, t)
				}
			},
			Ended:     func(t event.Touch) { finish(t, true) },
			Cancelled: func(t event.Touch) { finish(t, false) },
		})
	})
}

// onClick calls click when a finger lands and lifts on the widget, without a drag if something around it scrolls.
func (w *Widget) onClick(click func()) {
	on := func(t event.Touch) bool { return w.HitTest(t.Position) && (!t.Dragged || !w.scrolls()) }
	w.onTouch(event.TouchHandler{
		Moved: func(t event.Touch) {
			w.pressed = on(t)
			w.wake()
		},
		Ended: func(t event.Touch) {
			if on(t) {
				click()
			}
		},
	})
}

package scene

import (
	"slices"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/route"
	"github.com/ccx-go/engine/internal/seam"
)

// tapSlop is how far a finger may stray and still tap, as a share of the shorter side of the screen.
const tapSlop = 0.025

// touch is a finger that is down. Its positions are in scene coordinates.
type touch struct {
	id                        int
	position, previous, start geom.Vec2
	startTime                 float64
	dragged                   bool
	claimed, swallowed        bool // these last to its end, whatever becomes of the claimers
	lifted                    bool // its end is being sent, or was until a listener panicked
	claimers                  []*listener
}

func (d *dispatcher) shorterSide() float64 {
	return min(d.stage.link.Visible.W, d.stage.link.Visible.H)
}

func (d *dispatcher) touchByID(id int) *touch {
	if i := slices.IndexFunc(d.touches, func(t *touch) bool { return t.id == id }); i >= 0 {
		return d.touches[i]
	}
	return nil
}

// dispatchTouches sends the leading inputs of one kind and different fingers as one event, and returns how many it took.
func (d *dispatcher) dispatchTouches(inputs []event.Input) int {
	kind, taken := inputs[0].Kind, 1
	for taken < len(inputs) && inputs[taken].Kind == kind &&
		!slices.ContainsFunc(inputs[:taken], func(in event.Input) bool { return in.ID == inputs[taken].ID }) {
		taken++
	}
	if d.holding || kind == 0 {
		return taken
	}
	if kind == event.InputTouchBegan {
		// A finger cannot land twice, so its end was lost.
		d.send(event.InputTouchCancelled, d.touchesOf(inputs[:taken]))
		for _, in := range inputs[:taken] {
			d.land(in)
		}
	}
	for _, in := range inputs[:taken] {
		if t := d.touchByID(in.ID); t != nil && kind != event.InputTouchCancelled {
			t.previous, t.position = t.position, in.Position
			t.dragged = t.dragged || t.position.Distance(t.start) > tapSlop*d.shorterSide()
		}
	}
	d.send(kind, d.touchesOf(inputs[:taken]))
	return taken
}

func (d *dispatcher) touchesOf(inputs []event.Input) []*touch {
	d.changed = d.changed[:0]
	for _, in := range inputs {
		if t := d.touchByID(in.ID); t != nil {
			d.changed = append(d.changed, t)
		}
	}
	return d.changed
}

func (d *dispatcher) land(in event.Input) {
	var t *touch
	if last := len(d.spareTouches) - 1; last >= 0 {
		t, d.spareTouches = d.spareTouches[last], d.spareTouches[:last]
	} else {
		t = new(touch)
	}
	*t = touch{id: in.ID, position: in.Position, start: in.Position, startTime: d.clock, claimers: t.claimers[:0]}
	d.touches = append(d.touches, t)
}

func (d *dispatcher) cancelTouches() {
	d.forgetLifted()
	d.changed = append(d.changed[:0], d.touches...)
	d.send(event.InputTouchCancelled, d.changed)
}

// send dispatches one event: each touch to the one-by-one listeners, then what is left to the all-at-once ones.
func (d *dispatcher) send(kind event.InputKind, touches []*touch) {
	if len(touches) == 0 {
		return
	}
	for _, t := range touches {
		t.lifted = kind >= event.InputTouchEnded
	}
	d.route = route.Route{}
	newest := d.ranks
	for _, t := range touches {
		if kind == event.InputTouchBegan {
			d.offer(t, newest)
		} else {
			d.follow(kind, t)
		}
		d.consumed.Pointer = d.consumed.Pointer || t.claimed
	}
	d.each(touchesListener, func(l *listener) {
		d.together = d.together[:0]
		for _, t := range touches {
			if !t.swallowed {
				d.together = append(d.together, d.eventFor(l, t))
			}
		}
		h := &l.touches
		if f := byPhase(kind, h.Began, h.Moved, h.Ended, h.Cancelled); f != nil && len(d.together) > 0 && l.rank <= newest {
			f(d.together)
		}
	})
	if kind >= event.InputTouchEnded {
		for _, t := range touches {
			d.forget(t)
		}
	}
}

func (d *dispatcher) forget(t *touch) {
	clear(t.claimers)
	d.touches = slices.DeleteFunc(d.touches, func(other *touch) bool { return other == t })
	d.spareTouches = append(d.spareTouches, t)
}

// forgetLifted cancels a touch for the claimers that a panic kept from hearing its end, so that none stays pressed.
func (d *dispatcher) forgetLifted() {
	for _, t := range slices.Backward(d.touches) {
		if t.lifted {
			d.cancelClaims(t, func(*listener) bool { return true })
			d.forget(t)
		}
	}
}

func byPhase[T any](kind event.InputKind, phases ...T) T { return phases[kind-event.InputTouchBegan] }

func (d *dispatcher) eventFor(l *listener, t *touch) event.Touch {
	m, e := l.node.sceneToWorld(t.start), &d.touchEvent
	e.ID, e.Position, e.Previous, e.Start = t.id, m.Apply(t.position), m.Apply(t.previous), m.Apply(t.start)
	e.Time, e.Duration, e.Dragged, *seam.Open(e) = d.clock, d.clock-t.startTime, t.dragged, &d.route
	return *e
}

// offer lets listeners claim a new touch, front to back.
func (d *dispatcher) offer(t *touch, newest uint64) {
	raw := d.ordered(touchListener)
	if d.audience = d.hitsAt(raw, t.position); len(d.audience) > len(raw) {
		slices.SortFunc(d.audience, compareListeners)
	}
	var swallower *listener
	d.hearers(touchListener, func(l *listener) bool {
		if d.route.Stopped {
			return false
		}
		if !l.live || l.kind != touchListener || l.rank > newest || swallower != nil && !l.hearsPast(swallower) {
			return true
		}
		if l.touch.Began != nil && !l.touch.Began(d.eventFor(l, t)) {
			d.route.Captured = false
			return true
		}
		// In Cocos a listener that removes itself claims nothing; a node that goes when pressed was still what was pressed.
		if l.ended && !l.hitTests() {
			return true
		}
		t.claimed, t.claimers = true, append(t.claimers, l)
		if l.touch.Swallow && swallower == nil {
			t.swallowed, swallower = true, l
		}
		return !d.settleCapture(l, t)
	})
}

// hearsPast reports whether l is still offered a touch that another swallowed: the gestures of one node share their touches.
func (l *listener) hearsPast(swallower *listener) bool {
	return l.node == swallower.node && l.hitTests() && swallower.hitTests() ||
		l.touch.Intercept && l.node != nil && !swallower.last && swallower.node.isWithin(l.node)
}

// follow tells the claimers of a touch that it moved, ended or was cancelled.
func (d *dispatcher) follow(kind event.InputKind, t *touch) {
	d.dropLostClaims(t)
	d.audience = d.audience[:0]
	for _, l := range t.claimers {
		if l.live {
			d.audience = append(d.audience, l)
		}
	}
	slices.SortFunc(d.audience, compareListeners)
	d.hearers(touchListener, func(l *listener) bool {
		if !slices.Contains(t.claimers, l) { // one before it captured the touch
			return true
		}
		h := &l.touch
		f := byPhase(kind, nil, h.Moved, h.Ended, h.Cancelled)
		if d.route.Stopped || !l.live {
			// This is the last chance to tell a button that it is no longer pressed.
			if f = h.Cancelled; kind == event.InputTouchMoved || !l.hitTests() || l.ended {
				return true
			}
		}
		if kind >= event.InputTouchEnded {
			t.claimers = slices.DeleteFunc(t.claimers, func(other *listener) bool { return other == l })
		}
		if f != nil {
			f(d.eventFor(l, t))
		}
		d.settleCapture(l, t)
		return true
	})
}

// settleCapture reports whether l has just captured t, and if so cancels it for the other claimers.
func (d *dispatcher) settleCapture(l *listener, t *touch) bool {
	if !d.route.Captured {
		return false
	}
	t.swallowed = true
	d.cancelClaims(t, func(other *listener) bool { return !other.outlasts(l) })
	d.route.Captured = false
	return true
}

func (d *dispatcher) cancelClaims(t *touch, lost func(*listener) bool) {
	for i := 0; i < len(t.claimers); {
		l := t.claimers[i]
		if !lost(l) {
			i++
			continue
		}
		t.claimers = slices.Delete(t.claimers, i, i+1)
		if l.touch.Cancelled != nil && (l.live || l.hitTests() && !l.ended) {
			l.touch.Cancelled(d.eventFor(l, t))
		}
	}
}

func (d *dispatcher) dropLostClaims(t *touch) {
	d.cancelClaims(t, func(l *listener) bool {
		return l.ended || l.hitTests() && (!l.live || !l.node.isShown() || l.node.InputBlocked())
	})
}

func (d *dispatcher) cancelLostClaims() {
	for _, t := range d.touches {
		d.dropLostClaims(t)
		d.consumed.Pointer = d.consumed.Pointer || t.claimed
	}
}

func (d *dispatcher) holdTouches() {
	for _, t := range d.touches {
		d.route = route.Route{}
		for _, l := range t.claimers {
			if l.live && l.touch.Held != nil {
				if l.touch.Held(d.eventFor(l, t)); d.settleCapture(l, t) {
					break
				}
			}
		}
	}
}

package event

import (
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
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
	claimers                  []*Listener
	// followers are the all-at-once listeners that heard it begin and not yet end. A tree's pause moves them to cancelledFor.
	followers, cancelledFor []*Listener
}

func (r *Router) shorterSide() float64 {
	visible := r.tree.VisibleRect()
	return min(visible.W, visible.H)
}

func (r *Router) touchByID(id int) *touch {
	if i := slices.IndexFunc(r.touches, func(t *touch) bool { return t.id == id }); i >= 0 {
		return r.touches[i]
	}
	return nil
}

// dispatchTouches sends the leading inputs of one kind and different fingers as one event, and returns how many it took.
func (r *Router) dispatchTouches(inputs []Input) int {
	kind, taken := inputs[0].Kind, 1
	for taken < len(inputs) && inputs[taken].Kind == kind &&
		!slices.ContainsFunc(inputs[:taken], func(in Input) bool { return in.ID == inputs[taken].ID }) {
		taken++
	}
	if r.holding || kind == 0 {
		return taken
	}
	if kind == InputTouchBegan {
		// A finger cannot land twice, so its end was lost.
		r.send(InputTouchCancelled, r.touchesOf(inputs[:taken]))
		for _, in := range inputs[:taken] {
			r.land(in)
		}
	}
	for _, in := range inputs[:taken] {
		if t := r.touchByID(in.ID); t != nil && kind != InputTouchCancelled {
			t.previous, t.position = t.position, in.Position
			t.dragged = t.dragged || t.position.Distance(t.start) > tapSlop*r.shorterSide()
		}
	}
	r.send(kind, r.touchesOf(inputs[:taken]))
	return taken
}

func (r *Router) touchesOf(inputs []Input) []*touch {
	r.changed = r.changed[:0]
	for _, in := range inputs {
		if t := r.touchByID(in.ID); t != nil {
			r.changed = append(r.changed, t)
		}
	}
	return r.changed
}

func (r *Router) land(in Input) {
	var t *touch
	if last := len(r.spareTouches) - 1; last >= 0 {
		t, r.spareTouches = r.spareTouches[last], r.spareTouches[:last]
	} else {
		t = new(touch)
	}
	*t = touch{
		id: in.ID, position: in.Position, start: in.Position, startTime: r.clock,
		claimers: t.claimers[:0], followers: t.followers[:0], cancelledFor: t.cancelledFor[:0],
	}
	t.claimed = r.isCovered(in.Position)
	r.touches = append(r.touches, t)
}

func (r *Router) cancelTouches() {
	r.forgetLifted()
	r.changed = append(r.changed[:0], r.touches...)
	r.send(InputTouchCancelled, r.changed)
}

// send dispatches one event: each touch to the one-by-one listeners, then what is left to the all-at-once ones.
func (r *Router) send(kind InputKind, touches []*touch) {
	if len(touches) == 0 {
		return
	}
	for _, t := range touches {
		t.lifted = kind >= InputTouchEnded
	}
	r.route = route{}
	newest := r.ranks
	for _, t := range touches {
		if kind == InputTouchBegan {
			r.offerTouch(t, newest)
		} else {
			r.follow(kind, t)
		}
		r.consumed.pointer = r.consumed.pointer || t.claimed
	}
	r.each(touchesListener, func(l *Listener) {
		if l.rank <= newest {
			r.tellAtOnce(l, kind, touches)
		}
	})
	if kind >= InputTouchEnded {
		r.cancelInPausedTrees()
		for _, t := range touches {
			r.forget(t)
		}
	}
}

// tellAtOnce gives an all-at-once listener the touches that are left for it.
func (r *Router) tellAtOnce(l *Listener, kind InputKind, touches []*touch) {
	r.together = r.together[:0]
	for _, t := range touches {
		if t.swallowed || slices.Contains(t.cancelledFor, l) {
			continue
		}
		r.together = append(r.together, r.eventFor(l, t))
		if kind == InputTouchBegan {
			t.followers = append(t.followers, l)
		} else if t.lifted {
			t.followers = without(t.followers, l)
		}
	}
	h := &l.touches
	if f := byPhase(kind, h.Began, h.Moved, h.Ended, h.Cancelled); f != nil && len(r.together) > 0 {
		f(r.together)
	}
}

func (r *Router) forget(t *touch) {
	clear(t.claimers)
	clear(t.followers)
	clear(t.cancelledFor)
	r.touches = slices.DeleteFunc(r.touches, func(other *touch) bool { return other == t })
	r.spareTouches = append(r.spareTouches, t)
}

// forgetLifted cancels a touch for the claimers that a panic kept from hearing its end, so that none stays pressed.
func (r *Router) forgetLifted() {
	for _, t := range slices.Backward(r.touches) {
		if t.lifted {
			r.cancelClaims(t, func(*Listener) bool { return true })
			r.forget(t)
		}
	}
}

func byPhase[T any](kind InputKind, phases ...T) T { return phases[kind-InputTouchBegan] }

func (r *Router) eventFor(l *Listener, t *touch) Touch {
	m := l.sceneToWorld(t.start)
	return Touch{
		route: &r.route, ID: t.id, Position: m.Apply(t.position), Previous: m.Apply(t.previous), Start: m.Apply(t.start),
		Time: r.clock, Duration: r.clock - t.startTime, Dragged: t.dragged,
	}
}

// offerTouch lets listeners claim a new touch, front to back.
func (r *Router) offerTouch(t *touch, newest uint64) {
	raw := r.queueAll(touchListener)
	r.queue = r.appendHits(raw, t.position)
	if len(r.queue) > len(raw) {
		slices.SortFunc(r.queue, compareListeners)
	}
	var swallower *Listener
	r.callQueued(touchListener, func(l *Listener) bool {
		if r.route.stopped {
			return false
		}
		if !l.live || l.kind != touchListener || l.rank > newest || swallower != nil && !l.hearsPast(swallower) {
			return true
		}
		claimed := l.touch.Began == nil || l.touch.Began(r.eventFor(l, t))
		if r.offered != nil {
			r.offered(Offer{Target: l.target, Handler: l.touch, Blocks: l.blocks, Claimed: claimed})
		}
		if !claimed {
			r.route.captured = false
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
		return !r.settleCapture(l, t)
	})
}

// hearsPast reports whether l is still offered a touch that another swallowed: the gestures of one node share their touches.
func (l *Listener) hearsPast(swallower *Listener) bool {
	return l.target == swallower.target && l.hitTests() && swallower.hitTests() ||
		l.touch.Intercept && l.target != nil && !swallower.blocks && isWithin(swallower.target, l.target)
}

// follow tells the claimers of a touch that it moved, ended or was cancelled.
func (r *Router) follow(kind InputKind, t *touch) {
	r.dropLostClaims(t)
	r.queue = r.queue[:0]
	for _, l := range t.claimers {
		if l.live {
			r.queue = append(r.queue, l)
		}
	}
	slices.SortFunc(r.queue, compareListeners)
	r.callQueued(touchListener, func(l *Listener) bool {
		if !slices.Contains(t.claimers, l) { // one before it captured the touch
			return true
		}
		h := &l.touch
		f := byPhase(kind, nil, h.Moved, h.Ended, h.Cancelled)
		if r.route.stopped || !l.live {
			// This is the last chance to tell a button that it is no longer pressed.
			f = h.Cancelled
			if kind == InputTouchMoved || !l.isOwedAnEnd() {
				return true
			}
		}
		if kind >= InputTouchEnded {
			t.claimers = without(t.claimers, l)
		}
		if f != nil {
			f(r.eventFor(l, t))
		}
		r.settleCapture(l, t)
		return true
	})
}

// isOwedAnEnd reports whether a claimer hears Cancelled for a touch whose end it would otherwise miss.
func (l *Listener) isOwedAnEnd() bool { return l.hitTests() && !l.ended || l.isInPausedTree() }

// settleCapture reports whether l has just captured t, and if so cancels it for the other claimers.
func (r *Router) settleCapture(l *Listener, t *touch) bool {
	if !r.route.captured {
		return false
	}
	t.swallowed = true
	r.cancelClaims(t, func(other *Listener) bool { return !other.outlasts(l) })
	r.route.captured = false
	return true
}

func (r *Router) cancelClaims(t *touch, lost func(*Listener) bool) {
	for i := 0; i < len(t.claimers); {
		l := t.claimers[i]
		if !lost(l) {
			i++
			continue
		}
		t.claimers = slices.Delete(t.claimers, i, i+1)
		if l.touch.Cancelled != nil && (l.live || l.isOwedAnEnd()) {
			l.touch.Cancelled(r.eventFor(l, t))
		}
	}
}

func (r *Router) dropLostClaims(t *touch) {
	r.cancelClaims(t, func(l *Listener) bool {
		return l.ended || l.isInPausedTree() || l.hitTests() && (!l.live || !l.target.Shown() || r.Blocked(l.target))
	})
}

func (r *Router) cancelLostClaims() {
	for _, t := range r.touches {
		r.dropLostClaims(t)
		r.consumed.pointer = r.consumed.pointer || t.claimed
	}
}

func (r *Router) holdTouches() {
	for _, t := range r.touches {
		r.route = route{}
		for _, l := range t.claimers {
			if l.live && l.touch.Held != nil {
				l.touch.Held(r.eventFor(l, t))
				if r.settleCapture(l, t) {
					break
				}
			}
		}
	}
}

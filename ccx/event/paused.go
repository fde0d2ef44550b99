package event

import (
	"math"
	"slices"
)

// A paused tree must not be left thinking that something is held. Its touches are cancelled, and it hears the releases
// that it missed when it goes on. A listener that stops for any other reason just misses them, as in Cocos.

func (l *Listener) isInPausedTree() bool {
	return !l.live && !l.ended && l.target != nil && l.target.TreePaused()
}

// cancelInPausedTrees cancels touches for the all-at-once listeners whose tree was paused under them.
func (r *Router) cancelInPausedTrees() {
	for _, t := range r.touches {
		for {
			i := slices.IndexFunc(t.followers, (*Listener).isInPausedTree)
			if i < 0 {
				break
			}
			r.cancelFollowed(t.followers[i])
		}
	}
}

func (r *Router) cancelFollowed(l *Listener) {
	r.together = r.together[:0]
	for _, t := range r.touches {
		if slices.Contains(t.followers, l) {
			t.followers = without(t.followers, l)
			t.cancelledFor = append(t.cancelledFor, l)
			r.together = append(r.together, r.eventFor(l, t))
		}
	}
	if l.touches.Cancelled != nil {
		l.touches.Cancelled(r.together)
	}
}

// noteHeard keeps track of what the listener takes to be held.
func (l *Listener) noteHeard(in Input) {
	heard := pressOf(in)
	if heard.kind == 0 || l.target == nil {
		return
	}
	l.held = slices.DeleteFunc(l.held, heard.isOfSameControl)
	if !endsPress(in) {
		heard.value = in.Value
		l.held = append(l.held, heard)
	}
}

// catchUpResumed gives the listeners of resumed trees the releases that they missed.
func (r *Router) catchUpResumed() {
	for len(r.resumed) > 0 {
		l := r.resumed[0]
		if in, missed := r.missedRelease(l); missed && l.live && l.router == r {
			r.route = route{}
			r.tell(l, in)
			continue
		}
		l.missesReleases = l.missesReleases && (!l.live || l.router != r)
		r.resumed = slices.Delete(r.resumed, 0, 1)
	}
}

// missedRelease counts a stick's way back to the centre as a release, and its way out as a press.
func (r *Router) missedRelease(l *Listener) (in Input, missed bool) {
	for _, heard := range l.held {
		in = heard.release(r.devices.mouse)
		now := r.devices.find(heard)
		if now == nil || now.released {
			return in, true
		}
		if heard.kind == InputGamepadAxis {
			in.Value = min(max(now.value, min(heard.value, 0)), max(heard.value, 0))
			if math.Abs(in.Value) < math.Abs(heard.value) {
				return in, true
			}
		}
	}
	return Input{}, false
}

package scene

import (
	"math"
	"slices"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/schedule"
)

// Gestures hit-test and swallow. Those on one node share a touch until one of them recognises it and captures it.

// gestureKind decides which gestures of a node outlast a capture by another of them.
type gestureKind uint8

const (
	notGesture    gestureKind = iota
	restGesture               // a finger that stays: taps and the long press
	strokeGesture             // a finger that travels: the drag and the swipe
	pinchGesture
)

// outlasts reports whether l keeps a touch that captor has captured. A finger that has rested may yet drag,
// a drag may be a swipe too, and a second finger may join either.
func (l *listener) outlasts(captor *listener) bool {
	return l == captor ||
		l.node == captor.node && l.gesture >= strokeGesture && (captor.gesture == restGesture || captor.gesture == strokeGesture)
}

const (
	// The second of two taps lands within this time of the first, and this share of the screen's shorter side.
	doubleTapSeconds = 0.35
	doubleTapShare   = 0.15
	longPressSeconds = 0.5
	// A swipe covers this share of the screen's shorter side within swipeSeconds.
	swipeShare   = 0.08
	swipeSeconds = 0.5
)

func onGesture[T any](n *Node, kind gestureKind, report func(T), h event.TouchHandler) schedule.Handle {
	if report == nil {
		panic("scene: a gesture on " + n.describe() + " has a nil function; to stop listening, cancel the handle")
	}
	h.HitTest, h.Swallow, h.Intercept = true, true, kind >= strokeGesture
	return n.listen(&listener{kind: touchListener, touch: h, gesture: kind})
}

// onScreen returns the finger behind an event. Gestures are judged on screen, whatever a camera does.
func (n *Node) onScreen(t event.Touch) *touch { return n.stage.input.touchByID(t.ID) }

// OnPress calls f as soon as a finger lands on the node, as a fire button needs. The touch may go on to be any other gesture.
func (n *Node) OnPress(f func(event.Touch)) schedule.Handle {
	return onGesture(n, restGesture, f, event.TouchHandler{Began: func(t event.Touch) bool {
		f(t)
		return true
	}})
}

// OnTap calls f when a finger lands on the node and lifts on it, unless a drag or another gesture took the touch.
func (n *Node) OnTap(f func(event.Touch)) schedule.Handle {
	return onGesture(n, restGesture, f, event.TouchHandler{Ended: func(t event.Touch) {
		if n.HitTest(t.Position) {
			f(t)
		}
	}})
}

// OnDoubleTap calls f at the second of two quick taps close together. [Node.OnTap] still hears both.
func (n *Node) OnDoubleTap(f func(event.Touch)) schedule.Handle {
	lastTap, lastPlace := math.Inf(-1), geom.Vec2{}
	return onGesture(n, restGesture, f, event.TouchHandler{Ended: func(t event.Touch) {
		previous, place := lastTap, n.onScreen(t).start
		switch lastTap = math.Inf(-1); {
		case t.Dragged || t.Duration >= longPressSeconds:
		case t.Time-t.Duration-previous <= doubleTapSeconds && place.Distance(lastPlace) <= doubleTapShare*n.stage.input.shorterSide():
			f(t)
		default:
			lastTap, lastPlace = t.Time, place
		}
	}})
}

// OnLongPress calls f when a finger has rested on the node for half a second. That touch is then no tap.
func (n *Node) OnLongPress(f func(event.Touch)) schedule.Handle {
	var waiting []int
	forget := func(t event.Touch) { waiting = slices.DeleteFunc(waiting, func(id int) bool { return id == t.ID }) }
	return onGesture(n, restGesture, f, event.TouchHandler{
		Began: func(t event.Touch) bool {
			waiting = append(waiting, t.ID)
			return true
		},
		Held: func(t event.Touch) {
			if !t.Dragged && t.Duration > longPressSeconds-1e-6 && slices.Contains(waiting, t.ID) {
				forget(t)
				t.Capture()
				f(t)
			}
		},
		Ended: forget, Cancelled: forget,
	})
}

// OnDrag reports one finger pulling the node, even if it landed on a descendant that only takes taps.
func (n *Node) OnDrag(f func(event.Drag)) schedule.Handle {
	var down, dragging bool
	var last geom.Vec2
	report := func(state event.GestureState, t event.Touch) {
		from, to := last, t.Position
		if parent := n.Parent(); parent != nil {
			from, to = parent.ConvertToNodeSpace(from), parent.ConvertToNodeSpace(to)
		}
		f(event.Drag{State: state, Position: t.Position, Start: t.Start, Delta: to.Sub(from)})
	}
	finish := func(state event.GestureState) func(event.Touch) {
		return func(t event.Touch) {
			wasDragging := dragging
			if down, dragging, last = false, false, t.Previous; state == event.GestureCancelled {
				last = t.Position
			}
			if wasDragging {
				report(state, t)
			}
		}
	}
	return onGesture(n, strokeGesture, f, event.TouchHandler{
		Began: func(event.Touch) bool {
			free := !down
			down = true
			return free
		},
		Moved: func(t event.Touch) {
			switch {
			case dragging:
				last = t.Previous
				report(event.GestureChanged, t)
			case t.Dragged:
				dragging, last = true, t.Start
				t.Capture()
				report(event.GestureBegan, t)
			}
		},
		Ended: finish(event.GestureEnded), Cancelled: finish(event.GestureCancelled),
	})
}

// OnSwipe calls f once for a quick stroke that starts on the node, as soon as it is long enough.
// A drag of the same node goes on.
func (n *Node) OnSwipe(f func(event.Swipe)) schedule.Handle {
	var swiped []int
	forget := func(t event.Touch) { swiped = slices.DeleteFunc(swiped, func(id int) bool { return id == t.ID }) }
	check := func(t event.Touch) {
		finger := n.onScreen(t)
		stroke := finger.position.Sub(finger.start)
		if t.Duration > swipeSeconds || stroke.Length() < swipeShare*n.stage.input.shorterSide() || slices.Contains(swiped, t.ID) {
			return
		}
		swiped = append(swiped, t.ID)
		t.Capture()
		f(event.Swipe{Direction: directionOf(stroke), Velocity: t.Position.Sub(t.Start).Mul(1 / max(t.Duration, 1.0/60))})
	}
	return onGesture(n, strokeGesture, f, event.TouchHandler{
		Moved: check, Cancelled: forget,
		Ended: func(t event.Touch) {
			check(t)
			forget(t)
		},
	})
}

func directionOf(v geom.Vec2) event.Direction {
	switch level := math.Abs(v.X) >= math.Abs(v.Y); {
	case level && v.X < 0:
		return event.Left
	case level:
		return event.Right
	case v.Y > 0:
		return event.Up
	}
	return event.Down
}

// OnPinch reports two fingers on the node spreading, closing or turning. The second finger takes the first from other gestures.
func (n *Node) OnPinch(f func(event.Pinch)) schedule.Handle {
	p := &pinch{node: n, report: f}
	return onGesture(n, pinchGesture, f, event.TouchHandler{
		Began: p.began, Moved: p.moved, Held: p.held,
		Ended:     func(t event.Touch) { p.lifted(t, event.GestureEnded) },
		Cancelled: func(t event.Touch) { p.lifted(t, event.GestureCancelled) },
	})
}

type pinch struct {
	node    *Node
	report  func(event.Pinch)
	fingers []event.Touch
	span    geom.Vec2 // between the fingers on screen, so that zooming a camera does not feed back
}

func (p *pinch) began(t event.Touch) bool {
	if len(p.fingers) == 2 {
		return false
	}
	if len(p.fingers) == 1 {
		first := p.fingers[0]
		t.Capture()
		p.span = p.node.onScreen(t).position.Sub(p.node.onScreen(first).position)
		p.report(event.Pinch{State: event.GestureBegan, Center: first.Position.Lerp(t.Position, 0.5), Scale: 1})
	}
	// Only now, since after a panic in the report the touch is not claimed, and its end never heard.
	p.fingers = append(p.fingers, t)
	return true
}

func (p *pinch) held(t event.Touch) {
	if len(p.fingers) == 2 {
		t.Capture()
	}
}

func (p *pinch) moved(t event.Touch) {
	for i := range p.fingers {
		if p.fingers[i].ID == t.ID {
			p.fingers[i] = t
		}
	}
	if len(p.fingers) < 2 {
		return
	}
	t.Capture()
	before, now := p.span, p.measure()
	if now != (geom.Vec2{}) {
		p.span = now
	}
	if now != before && before != (geom.Vec2{}) && now != (geom.Vec2{}) {
		turn := math.Remainder(now.Angle()-before.Angle(), 360)
		p.report(event.Pinch{State: event.GestureChanged, Center: p.center(), Scale: now.Length() / before.Length(), Rotation: turn})
	}
}

func (p *pinch) lifted(t event.Touch, state event.GestureState) {
	var last event.Pinch
	pinching := len(p.fingers) == 2
	if pinching {
		last = event.Pinch{State: state, Center: p.center(), Scale: 1}
	}
	if p.fingers = slices.DeleteFunc(p.fingers, func(f event.Touch) bool { return f.ID == t.ID }); pinching {
		p.report(last)
	}
}

func (p *pinch) measure() geom.Vec2 {
	return p.node.onScreen(p.fingers[1]).position.Sub(p.node.onScreen(p.fingers[0]).position)
}

func (p *pinch) center() geom.Vec2 { return p.fingers[0].Position.Lerp(p.fingers[1].Position, 0.5) }

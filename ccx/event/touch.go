package event

import "github.com/ccx-go/engine/ccx/geom"

// MouseTouchID is the ID of the touch that the left mouse button makes.
const MouseTouchID = -1

// Touch is one finger at one moment. Its positions are world coordinates as the listener's node knows them,
// through any camera, so the node's ConvertToNodeSpace takes them as they are.
type Touch struct {
	route *route
	// ID tells the fingers that are down apart.
	ID int
	// Position is where the finger is, Previous where it was at the event before, and Start where it landed.
	Position, Previous, Start geom.Vec2
	// Time is seconds on a clock that neither pauses nor is scaled, and Duration how long the finger has been down.
	Time, Duration float64
	// Dragged is true once the finger has strayed too far from Start to be a tap.
	Dragged bool
}

// Delta returns the movement since the event before.
func (t Touch) Delta() geom.Vec2 { return t.Position.Sub(t.Previous) }

// Stop keeps the current event from all further listeners.
func (t Touch) Stop() { t.route.stop() }

// Capture makes the calling [TouchHandler] the only owner of this touch. Others that claimed it hear Cancelled.
func (t Touch) Capture() {
	if t.route != nil {
		t.route.captured = true
	}
}

// TouchHandler hears touches one by one. Any function may be nil. Pausing its node's tree cancels the touches that it has.
type TouchHandler struct {
	// Began returns true to claim the touch. Only a handler that claimed it hears the rest. Nil claims every touch.
	Began func(Touch) bool
	Moved func(Touch)
	// Held is called on every tick while the finger is down.
	Held      func(Touch)
	Ended     func(Touch)
	Cancelled func(Touch)

	// Swallow hides a claimed touch from the listeners behind.
	Swallow bool
	// HitTest limits the handler to touches that land on its node while that is visible and not clipped.
	// If the node is hidden, paused or detached while the finger is down, the handler hears Cancelled.
	HitTest bool
	// Intercept lets the handler hear touches that its node's descendants swallow, so that it may Capture them.
	Intercept bool
	// Opaque, with HitTest, makes the node count as a widget: over it, the wheel, the mouse's buttons and even touches that
	// Began declines are kept from a host game, and the wheel and the buttons from the input map. Listeners still hear them.
	Opaque bool
}

// TouchesHandler hears all at once the touches that changed together and that nothing swallowed.
// Any function may be nil. The slice is reused after the call. Pausing its node's tree cancels the touches that it has.
type TouchesHandler struct {
	Began, Moved, Ended, Cancelled func([]Touch)
}

// GestureState is how far a continuous gesture has come.
type GestureState uint8

// A gesture begins once, changes any number of times, and then ends or is cancelled.
const (
	GestureBegan GestureState = iota
	GestureChanged
	GestureEnded
	GestureCancelled
)

// Drag is a finger pulling a node.
type Drag struct {
	State GestureState
	// Position and Start are in world coordinates.
	Position, Start geom.Vec2
	// Delta is the movement since the last report in the coordinates of the node's parent:
	// adding it to the node's position keeps the node under the finger.
	Delta geom.Vec2
}

// Direction is a side of the screen.
type Direction uint8

// The directions.
const (
	Left Direction = iota
	Right
	Up
	Down
)

// Swipe is a quick stroke.
type Swipe struct {
	Direction Direction
	// Velocity is in world units a second.
	Velocity geom.Vec2
}

// Pinch is two fingers spreading, closing or turning.
type Pinch struct {
	State GestureState
	// Center is midway between the fingers, in world coordinates.
	Center geom.Vec2
	// Scale is the factor, and Rotation the degrees clockwise, since the last report.
	Scale, Rotation float64
}

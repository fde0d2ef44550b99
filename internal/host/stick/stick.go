// Package stick says when a gamepad's stick counts as a button. Widgets and the input map must agree on that,
// so that a widget can keep a press from an action.
package stick

// A stick presses beyond Press of its way, and holds until it is back within Release.
const (
	Press   = 0.6
	Release = 0.4
)

// IsDown reports whether a stick that leans that far in one direction presses it.
func IsDown(wasDown bool, lean float64) bool {
	return lean > Press || wasDown && lean > Release
}

package event

import (
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
)

// PointerOver reports whether the mouse, or a finger that is down, is over a target with an opaque touch handler.
// Under a blocker or a hold, that is so everywhere.
func (r *Router) PointerOver() bool {
	if r.Blocking() {
		return true
	}
	return r.devices.hasMouse && r.isCovered(r.devices.mouse) ||
		slices.ContainsFunc(r.touches, func(t *touch) bool { return r.isCovered(t.position) })
}

// isCovered reports whether an opaque listener lies under a point of the scene.
func (r *Router) isCovered(at geom.Vec2) bool {
	r.covering = r.appendHits(r.covering[:0], at)
	defer clear(r.covering)
	return slices.ContainsFunc(r.covering, func(l *Listener) bool { return l.touch.Opaque })
}

// consumeIfCovered keeps a mouse button or the wheel from a host game. A release is not asked about, since it belongs
// to whoever had the press.
func (r *Router) consumeIfCovered(in Input) {
	if (in.Kind == InputMouseDown || in.Kind == InputMouseWheel) && r.isCovered(in.Position) {
		r.consumed.pointer = true
		r.devices.markConsumed(in)
	}
}

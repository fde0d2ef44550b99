package ui

import (
	"math"

	"github.com/ccx-go/engine/ccx/geom"
)

// follow brings the focus into view, and keeps it there through changes of layout until something else scrolls.
func (s *stageState) follow() {
	if w := s.focused; w != nil {
		s.following = true
		w.layOutAround()
		w.reveal(false)
	}
}

// layOutAround brings the boxes and views around the widget up to date, ahead of the tick.
func (w *Widget) layOutAround() {
	for p := w; p != nil; p = p.parent() {
		if p.watch != nil {
			p.watch()
		}
	}
}

// reveal scrolls every view around the widget, from the inside out, by as little as shows it.
func (w *Widget) reveal(atOnce bool) {
	// The soft keyboard keeps clear of where the caret was when editing began, so a field cannot glide there later.
	atOnce = atOnce || w.typing != nil
	whole, part := w.rect(), w.rect()
	if w.focusedPart != nil {
		if r, ok := w.focusedPart(); ok && w.view != nil {
			_, part = w.view.bringIn(r, r, 0, atOnce)
		} else if ok {
			part = r
		}
	}
	for n := &w.Node; n.Parent() != nil; n = n.Parent() {
		toParent := n.NodeToParent()
		whole, part = toParent.ApplyRect(whole), toParent.ApplyRect(part)
		if p := widgetOf(n.Parent().Outer()); p != nil && p.scrolling() && n == &p.view.window {
			whole, part = p.view.bringIn(whole, part, 2*w.theme.focusGap, atOnce || p.view.revealsAtOnce)
		}
	}
}

// bringIn scrolls to show a rectangle of the view's coordinates, with a margin if there is room.
// Of one that is too large it shows the part, or else the top left. It returns what will show of both, and where.
func (s *scroller) bringIn(whole, part geom.Rect, margin float64, atOnce bool) (geom.Rect, geom.Rect) {
	from, to := s.offset(), s.goal()
	if s.released == nil && whole.Max().IsFinite() {
		view := s.ContentSize()
		for _, r := range [2]geom.Rect{whole, part} {
			to.X = s.x.showing(to.X, r.X+from.X, r.W, view.W, margin)
			to.Y = s.y.showing(to.Y, view.H-r.Max().Y+from.Y, r.H, view.H, margin)
		}
		if atOnce && to.Distance(from) > 1e-6 {
			s.jumpTo(to)
		} else if to.Distance(s.goal()) > 1e-6 {
			s.glideTo(to)
		}
	}
	shift := geom.Translate(geom.V(from.X-to.X, to.Y-from.Y))
	return cropped(shift.ApplyRect(whole), s.rect()), cropped(shift.ApplyRect(part), s.rect())
}

// showing returns the offset nearest to at from which a view shows a stretch, or the start of one that is too long.
func (g *glide) showing(at, start, length, view, margin float64) float64 {
	margin = min(margin, max(0, view-length)/2)
	return g.clamp(min(max(at, start+length+margin-view), start-margin))
}

// cropped is the part of r inside a frame. Unlike an intersection, it has a place even if it is empty.
func cropped(r, frame geom.Rect) geom.Rect {
	inside := func(p geom.Vec2) geom.Vec2 {
		return geom.V(min(max(p.X, frame.X), frame.Max().X), min(max(p.Y, frame.Y), frame.Max().Y))
	}
	low, high := inside(r.Min()), inside(r.Max())
	return geom.R(low.X, low.Y, high.X-low.X, high.Y-low.Y)
}

// stopFollowing lets the focus leave the view, which the player or the game is scrolling.
func (s *scroller) stopFollowing() {
	if s.shared != nil && s.contains(s.shared.focused) {
		s.shared.following = false
	}
}

// isFarFrom reports whether a widget lies more than one press of an arrow beyond where the view is going.
func (s *scroller) isFarFrom(w *Widget, direction geom.Vec2) bool {
	toView, _ := s.NodeToWorld().Invert()
	box, toGo := w.NodeToWorld().Then(toView).ApplyRect(w.rect()), s.goal().Sub(s.offset())
	apart := box.Center().Add(geom.V(-toGo.X, toGo.Y)).Sub(s.rect().Center()).Dot(direction)
	reach := math.Abs(geom.V(box.W+s.rect().W, box.H+s.rect().H).Dot(direction)) / 2
	return apart-reach > s.notch()
}

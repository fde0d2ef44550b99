package ui

import (
	"cmp"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
)

// steer moves the focus to the nearest widget in a direction. From the end of a menu it goes round to the other end.
func (s *stageState) steer(key ebiten.Key) bool {
	focused, direction := s.focused, arrow(key)
	from := focused.WorldBoundingBox()
	var menu, passed *Widget
	next := func(root *scene.Node) *Widget {
		to := s.nearest(slices.DeleteFunc(focusables(root), passed.contains), from, direction)
		if to != nil && to.redirect != nil {
			return cmp.Or(to.redirect(direction), to)
		}
		return to
	}
	for p := focused.parent(); p != nil; p = p.parent() {
		if p.holdsFocus && menu == nil {
			menu = p
		}
		if !p.scrolling() {
			continue
		}
		// The focus leaves a scrolling view only at its end, and in a dialog it skips no text on its way.
		to := next(&p.Node)
		if to != nil && p.view.isPane && p.view.isFarFrom(to, direction) && p.press(key) {
			return true
		}
		if s.moveTo(to) || !p.inert && p.press(key) {
			return true
		}
		from, passed = movedInto(from, p.WorldBoundingBox()), p
	}
	scrollsAside := func(p *Widget) bool { return p.scrollAside != nil && p.scrollAside(key) }
	if s.moveTo(next(rootOf(&focused.Node))) || focused.within(scrollsAside) {
		return true
	}
	if menu == nil {
		return false
	}
	whole, all := menu.WorldBoundingBox(), focusables(&menu.Node)
	for _, w := range all {
		whole = whole.Union(w.WorldBoundingBox())
	}
	from.X, from.Y = from.X-2*direction.X*whole.W, from.Y-2*direction.Y*whole.H
	s.moveTo(s.nearest(all, from, direction))
	return true
}

func (s *stageState) nearest(all []*Widget, from geom.Rect, direction geom.Vec2) (best *Widget) {
	along, across := geom.V(math.Abs(direction.X), math.Abs(direction.Y)), geom.V(math.Abs(direction.Y), math.Abs(direction.X))
	least := math.Inf(1)
	for _, w := range all {
		to, scrolled := s.boxOf(w)
		offset, reach := to.Center().Sub(from.Center()), geom.V(from.W+to.W, from.H+to.H).Mul(0.5)
		ahead, aside := offset.Dot(direction), math.Abs(offset.Dot(across))
		gap := ahead - reach.Dot(along)
		if gap < -min(geom.V(from.W, from.H).Dot(along), geom.V(to.W, to.H).Dot(along))/2 {
			continue
		}
		// Of those in line, the one whose edge is nearest wins, and then the one most nearly centred.
		if cost := gap + 4*max(aside-reach.Dot(across), 0) + aside/100 + 2*scrolled; cost < least {
			best, least = w, cost
		}
	}
	return best
}

// boxOf returns where a widget will be once the views that the focus must enter have scrolled to it, and how far that is.
func (s *stageState) boxOf(w *Widget) (box geom.Rect, scrolled float64) {
	box = w.WorldBoundingBox()
	before := box.Center()
	for p := w.parent(); p != nil && !p.contains(s.focused); p = p.parent() {
		if p.scrolling() {
			box = movedInto(box, p.WorldBoundingBox())
		}
	}
	return box, box.Center().Distance(before)
}

// movedInto returns r at the nearest place inside a frame, and no larger than it.
func movedInto(r, frame geom.Rect) geom.Rect {
	r.W, r.H = min(r.W, frame.W), min(r.H, frame.H)
	r.X, r.Y = min(max(r.X, frame.X), frame.Max().X-r.W), min(max(r.Y, frame.Y), frame.Max().Y-r.H)
	return r
}

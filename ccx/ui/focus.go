package ui

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
)

// FocusMoved is the notification that the player has moved the focus by keyboard or gamepad.
type FocusMoved struct{ To scene.Noder }

type focus struct {
	focused   *Widget
	listeners [2]schedule.Handle
	// covered lost the focus to a dialog or the like, and get it back when that goes.
	covered []*Widget
	vacancy vacancy
	// following says that the focused widget is being kept in view.
	following bool
}

// Focus gives the focus to the widget, or to the first inside it that can have it, and scrolls or turns pages
// and tabs to show it. Before the widget is running, that waits until it is.
func (w *Widget) Focus() {
	shared := w.shared
	w.wantsFocus = shared == nil
	if shared == nil {
		return
	}
	if w.operable() && shownOnItsTab(&w.Node) {
		for p := w.parent(); p != nil; p = p.parent() {
			call(p.bringOut, &w.Node)
		}
	}
	if target := w.target(); target != nil {
		shared.setFocus(target, true)
		shared.follow()
	}
}

// Blur takes the focus from the widget or from one inside it. A menu or dialog on show takes it back.
func (w *Widget) Blur() {
	w.wantsFocus = false
	if w.shared != nil && w.contains(w.shared.focused) {
		w.shared.setFocus(nil, false)
	}
}

// Focused reports whether the widget has the focus.
func (w *Widget) Focused() bool { return w.shared != nil && w.shared.focused == w }

// Focusable reports whether the widget itself may have the focus. It may still be inside one that may not.
func (w *Widget) Focusable() bool { return !w.unfocusable }

// SetFocusable says whether the widget, and those inside it, may have the focus. At first they may.
func (w *Widget) SetFocusable(on bool) { w.unfocusable = !on }

func (w *Widget) showsFocus() bool { return w.Focused() && w.shared.device == keys && !w.hasNoRing }

func (w *Widget) contains(other *Widget) bool {
	return other.within(func(p *Widget) bool { return p == w })
}

// available reports whether the player can see the widget and work it.
func (w *Widget) available() bool {
	return w.operable() && shown(&w.Node) && !w.putAway()
}

// operable reports whether the player could work the widget if it were in sight.
func (w *Widget) operable() bool {
	return w.shared != nil && !w.Paused() && !w.InputBlocked() &&
		!w.within(func(p *Widget) bool { return p.disabled || p.unfocusable })
}

func (w *Widget) putAway() bool {
	return w.parent().within(func(p *Widget) bool { return p.hides != nil && p.hides(&w.Node) })
}

// keepsFocus is available, and also true of an item that an action has hidden for a moment.
// A menu or dialog that is hidden as a whole gives the keys up, and remembers its focus.
func (w *Widget) keepsFocus() bool {
	isItem := true
	for n := &w.Node; n != nil; n = n.Parent() {
		if p := widgetOf(n.Outer()); p != nil && p.holdsFocus {
			isItem = false
		}
		if isHidden(n) && (!isItem || !comesBack(n)) {
			return false
		}
	}
	return w.operable() && !w.putAway() && !w.declines()
}

func (w *Widget) declines() bool { return w.inert || w.declinesFocus != nil && w.declinesFocus() }

// focusable is false for a scrolling view with something to focus inside it.
func (w *Widget) focusable() bool {
	if w.press == nil || !w.available() || w.declines() {
		return false
	}
	return w.view == nil || firstFocusable(&w.Node) == nil
}

// isHidden counts a node that blinks as on show, or it would miss every other key.
func isHidden(n *scene.Node) bool { return !n.Visible() && !action.Blinks(n) }

func shown(n *scene.Node) bool {
	for ; n != nil; n = n.Parent() {
		if isHidden(n) {
			return false
		}
	}
	return true
}

// shownOnItsTab is shown, but for the selection of any tab views around the node.
func shownOnItsTab(n *scene.Node) bool {
	for ; n != nil; n = n.Parent() {
		_, holdsPage := n.Outer().(*pageHolder)
		if !holdsPage && isHidden(n) {
			return false
		}
	}
	return true
}

func rootOf(n *scene.Node) *scene.Node {
	for n.Parent() != nil {
		n = n.Parent()
	}
	return n
}

// target returns where the focus goes when it is given to w.
func (w *Widget) target() *Widget {
	switch last := w.lastFocus; {
	case w.focusable():
		return w
	case w.contains(last) && last.focusable():
		return last
	case w.entrance != nil && w.entrance() != nil:
		return w.entrance()
	}
	return firstFocusable(&w.Node)
}

func firstFocusable(n *scene.Node) *Widget {
	for below := range n.Descendants() {
		if w := widgetOf(below); w != nil && w.focusable() {
			return w
		}
	}
	return nil
}

// focusables lists the widgets below n that the focus can go to, in the order of the Tab key.
func focusables(n *scene.Node) []*Widget { return appendFocusables(nil, n) }

func appendFocusables(all []*Widget, n *scene.Node) []*Widget {
	for _, child := range inFocusOrder(n) {
		if w := widgetOf(child); w != nil && w.focusable() {
			all = append(all, w)
		}
		all = appendFocusables(all, child.AsNode())
	}
	return all
}

func inFocusOrder(parent *scene.Node) []scene.Noder {
	if w := widgetOf(parent.Outer()); w != nil && w.focusOrder != nil {
		return w.focusOrder()
	}
	return slices.Collect(parent.Children())
}

func (s *stageState) setFocus(w *Widget, fresh bool) {
	if old := s.focused; old != nil && old != w {
		if old.InputBlocked() {
			s.covered = append(without(s.covered, old), old)
		}
		s.focused, s.following = nil, false
		s.listeners[0].Cancel()
		s.listeners[1].Cancel()
		if old.Redraw(); old.focusChanged != nil {
			old.focusChanged(false, false)
		}
	}
	// The game has just had a chance to move the focus, or to remove w.
	if w == nil || w.shared == nil || s.focused != nil && s.focused != w {
		return
	}
	if s.focused == nil {
		// The listeners are the widget's own, so that they stand in line with the game's.
		s.focused, s.listeners = w, [2]schedule.Handle{w.OnKey(s.hearKey), w.OnGamepad(s.hearGamepad)}
	}
	s.vacancy, s.covered = vacancy{}, without(s.covered, w)
	for p := w.parent(); p != nil; p = p.parent() {
		p.lastFocus = w
	}
	if s.shouldReveal(w, fresh) {
		s.follow()
	}
	if w.Redraw(); w.focusChanged != nil {
		w.focusChanged(true, fresh)
	}
}

// shouldReveal reports whether to scroll to a focus that the game did not ask for. Nothing moves under a finger,
// and a dialog opens at the start of its text unless the player is on the keys or is to type.
func (s *stageState) shouldReveal(w *Widget, fresh bool) bool {
	inPane := func(p *Widget) bool { return p.view != nil && p.view.isPane && p.scrolling() }
	return s.device == keys || fresh && w.typing != nil || s.device == noDevice && !w.within(inPane)
}

func (s *stageState) forget(w *Widget) {
	if s.focused == w {
		s.vacancy = vacancyOf(w)
		s.setFocus(nil, false)
	}
	s.covered = without(s.covered, w)
}

// touched moves the focus with the finger, but does not create one, which would take the arrow keys from the game.
func (s *stageState) touched(w *Widget) {
	if s.focused != nil && w.focusable() && w.parent().within(func(p *Widget) bool { return p.contains(s.focused) }) {
		s.setFocus(w, false)
	}
}

// settle takes the focus from a widget that is hidden, disabled or blocked, and finds it a place if it should have one.
func (s *stageState) settle() {
	if w := s.focused; w != nil {
		if w.keepsFocus() {
			return
		}
		if !w.InputBlocked() {
			s.vacancy = vacancyOf(w)
		}
		s.setFocus(nil, false)
	}
	for _, w := range slices.Backward(s.covered) {
		if w.focusable() {
			s.setFocus(w, false)
			return
		}
	}
	neighbour := s.vacancy.neighbour()
	s.vacancy = vacancy{}
	s.setFocus(neighbour, false)
	for i := len(s.watchers) - 1; i >= 0 && s.focused == nil; i-- {
		if holder := s.watchers[i]; holder.holdsFocus && holder.available() {
			if w := holder.target(); w != nil {
				s.setFocus(w, holder.lastFocus == nil)
				return
			}
		}
	}
}

func (s *stageState) moveTo(w *Widget) bool {
	if w == nil || w == s.focused {
		return false
	}
	s.use(keys)
	s.setFocus(w, true)
	event.Send(s.stage.Events(), FocusMoved{w.Outer()})
	return true
}

func (s *stageState) tab() bool {
	from := s.focused
	if from == nil {
		i := slices.IndexFunc(s.widgets, (*Widget).focusable)
		if i < 0 {
			return false
		}
		from = s.widgets[i]
	}
	all := focusables(rootOf(&from.Node))
	if len(all) == 0 {
		return false
	}
	i := slices.Index(all, s.focused)
	if s.stage.KeyDown(ebiten.KeyShift) {
		i = max(i, 0) + len(all) - 2
	}
	if !s.moveTo(all[(i+1)%len(all)]) {
		s.follow()
	}
	return true
}

package input

import (
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
)

// OnDown calls f when the player presses an action, and keeps the press from the listeners behind the node and from
// [Player.Down]. Like Node.OnKeyDown it works while the Director is paused, and in a node that blocks input.
func (p *Player) OnDown(node scene.Noder, action string, f func()) schedule.Handle {
	a, s, n := p.action(action), p.service, node.AsNode()
	if f == nil {
		panic("input: OnDown with a nil function; to stop listening, cancel the handle")
	}
	fire := func() bool {
		o := s.offer
		if !o.began || !a.hears(o.press) {
			return false
		}
		s.offer = offer{}
		f()
		return true
	}
	return join(n,
		n.OnKey(func(k event.Key) {
			if fire() {
				k.Stop()
			}
		}),
		n.OnGamepad(func(g event.Gamepad) {
			if fire() {
				g.Stop()
			}
		}),
		// A click waits for its touch, which a widget in front may swallow.
		n.OnMouse(func(m event.Mouse) {
			if !isClick(m) && fire() {
				m.Stop()
			}
		}),
		n.OnTouch(event.TouchHandler{Swallow: true, Began: func(t event.Touch) bool {
			return t.ID == event.MouseTouchID && s.offer.isClick && fire()
		}}),
		scene.Observe(n, func(pushed *push) {
			if pushed.action == a && !pushed.taken && !n.InputBlocked() {
				pushed.taken = true
				f()
			}
		}),
	)
}

// join makes one handle of several that are attached to a node.
func join(n *scene.Node, parts ...schedule.Handle) schedule.Handle {
	each := func(f func(schedule.Handle)) func() {
		return func() {
			for _, part := range parts {
				f(part)
			}
		}
	}
	return n.Attach(schedule.Hooks{Start: each(schedule.Handle.Resume), Stop: each(schedule.Handle.Pause), End: each(schedule.Handle.Cancel)})
}

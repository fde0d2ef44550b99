package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
)

// RebindResult is how a [Player.Rebind] ended.
type RebindResult struct {
	// Control is what the player pressed, or 0 after a cancel.
	Control Control
	// Swapped lists the other actions that had that control. Each has got the one that it replaced, if there was one.
	Swapped []string
}

// rebinding is a Rebind that waits for a press.
type rebinding struct {
	action *action
	done   func(RebindResult)
	handle schedule.Handle
}

// Rebind waits for the player to press a control, binds it to an action, saves that, and calls done unless it is nil.
// Meanwhile the scene hears no presses, and no action is held. The control replaces the action's first one of the same
// kind: of the keyboard and mouse, a gamepad's button, or a stick.
//
// Escape, a gamepad's Back, Android's back button, a touch, going to the background and another Rebind all cancel it.
// So does a left click, unless a default control is the mouse's. If the handle is cancelled, or the node
// is paused or stops running, it ends without calling done.
func (p *Player) Rebind(node scene.Noder, action string, done func(RebindResult)) schedule.Handle {
	r, s, n := &rebinding{action: p.action(action), done: done}, p.service, node.AsNode()
	back := n.OnBack(r.cancel)
	r.handle = n.Attach(schedule.Hooks{
		Start: func() {
			s.cancelRebinding()
			s.rebinding = r
			s.takePresses(func(Device) bool { return true })
		},
		Stop: func() {
			if s.rebinding == r {
				s.rebinding = nil
			}
			r.handle.Cancel()
		},
		End: back.Cancel,
	})
	return r.handle
}

func (s *Service) cancelRebinding() {
	if s.rebinding != nil {
		s.rebinding.cancel()
	}
}

func (r *rebinding) cancel() { r.finish(RebindResult{}) }

func (r *rebinding) finish(result RebindResult) {
	r.handle.Cancel()
	if r.done != nil {
		r.done(result)
	}
}

func (r *rebinding) hear(device Device, c Control) {
	p := r.action.player
	mayBindClick := p.usesMouse() && p.hears(device)
	switch {
	case c == Key(ebiten.KeyEscape) || c == PadBack || c == MouseLeft && !mayBindClick:
		r.cancel()
	case p.hears(device) && c.isValid():
		delete(p.service.keyNames, c) // the layout may have changed
		r.finish(RebindResult{Control: c, Swapped: r.action.rebind(device, c)})
	}
}

func (p *Player) usesMouse() bool {
	return slices.ContainsFunc(p.actions, func(a *action) bool { return slices.ContainsFunc(a.defaults, Control.isMouse) })
}

// rebind makes c the first control of its device, which is the one that Player.Name shows.
func (a *action) rebind(device Device, c Control) (swapped []string) {
	at := slices.IndexFunc(a.bound, c.overlaps)
	isNew := at < 0
	if isNew {
		at = slices.IndexFunc(a.bound, func(old Control) bool { return old.isGamepad() == c.isGamepad() && old.isStick() == c.isStick() })
	}
	controls, replaced := slices.Clone(a.bound), Control(0)
	if at >= 0 {
		replaced = controls[at]
		controls = slices.Delete(controls, at, at+1)
	}
	first := slices.IndexFunc(a.bound, func(old Control) bool { return old.isGamepad() == c.isGamepad() })
	if first < 0 {
		first = len(controls)
	}
	a.bind(slices.Insert(controls, first, c))
	if !isNew {
		return nil
	}
	for _, p := range a.player.service.players {
		for _, other := range p.actions {
			if other != a && p.hears(device) && other.isBoundTo(c) && !a.isMeantToShare(other) {
				other.swap(c, replaced)
				swapped = append(swapped, other.name)
			}
		}
	}
	return swapped
}

// isMeantToShare reports whether the game itself gave two actions of a player one control, as "jump" and "talk" may have.
func (a *action) isMeantToShare(other *action) bool {
	return a.player == other.player && slices.ContainsFunc(a.defaults, func(c Control) bool {
		return slices.ContainsFunc(other.defaults, c.overlaps)
	})
}

func (a *action) swap(lost, gained Control) {
	at := slices.IndexFunc(a.bound, lost.overlaps)
	controls := slices.DeleteFunc(slices.Clone(a.bound), lost.overlaps)
	if gained != 0 && !a.isBoundTo(gained) {
		controls = slices.Insert(controls, at, gained)
	}
	a.bind(controls)
}

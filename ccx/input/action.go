package input

import (
	"math"
	"slices"
)

// action is the state of one action for one player.
type action struct {
	name            string
	player          *Player
	defaults, bound []Control

	// These follow each input as it comes. The edges are those since the action last settled.
	level level
	edges edges
	// These stay the same for a whole tick.
	shown      level
	shownEdges edges
}

type edges struct{ pressed, released bool }

// level is how far something is pressed.
type level struct {
	down bool
	// value has the dead zone taken off one axis of a stick, and radial off both together.
	value, radial float64
}

func (l level) join(other level) level {
	return level{l.down || other.down, max(l.value, other.value), max(l.radial, other.radial)}
}

// stickLevel is for a stick that leans along in one direction, and across at a right angle to that.
func stickLevel(down bool, along, across, deadZone float64) level {
	if along <= 0 {
		return level{}
	}
	beyond := func(lean float64) float64 { return min(max(lean-deadZone, 0)/(1-deadZone), 1) }
	lean := math.Hypot(along, across)
	return level{down, beyond(along), along / lean * beyond(lean)}
}

func (a *action) isBoundTo(c Control) bool { return slices.ContainsFunc(a.bound, c.overlaps) }

func (a *action) hears(p *press) bool { return a.isBoundTo(p.control) && a.player.hears(p.device) }

// begin is for a control that the player has just pressed. One that only counts again, as after a dialog, has no such edge.
func (a *action) begin() { a.edges.pressed = a.edges.pressed || !a.level.down }

func (a *action) setLevel(l level) {
	a.edges.released = a.edges.released || a.level.down && !l.down
	a.level = l
}

func (a *action) settle() {
	a.shown, a.shownEdges, a.edges = a.level, a.edges, edges{}
	if a.shownEdges.pressed && !a.shown.down { // it was over within the tick
		a.shown = level{down: true, value: 1, radial: 1}
	}
}

// isSuspended reports whether no action may be held.
func (s *Service) isSuspended() bool { return s.rebinding != nil || s.stage.InputBlocked() }

// refresh works out every action's level from what is held.
func (s *Service) refresh() {
	suspended := s.isSuspended()
	for _, p := range s.players {
		for _, a := range p.actions {
			if suspended {
				a.setLevel(level{})
			} else {
				a.setLevel(s.levelOf(a))
			}
		}
	}
}

func (s *Service) levelOf(a *action) (l level) {
	for _, p := range s.presses {
		if !p.taken && a.hears(p) {
			l = l.join(s.levelOfPress(p))
		}
	}
	for _, p := range s.pushes {
		if !p.taken && p.action == a {
			l = l.join(p.level)
		}
	}
	return l
}

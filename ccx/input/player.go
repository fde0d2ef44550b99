package input

import (
	"maps"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
)

// Player is one player's actions, bindings and device. Its methods panic on a name that the [Service] lacks.
type Player struct {
	service      *Service
	index        int
	device, last Device
	actions      []*action // sorted by name
	byName       map[string]*action
	changed      bool
}

func (p *Player) running() *Player {
	if p.service == nil {
		panic("input: the Service is not running; list it in App.Services, and use it from App.Launch on")
	}
	return p
}

func (p *Player) addActions(own map[string][]Control) {
	for _, name := range slices.Sorted(maps.Keys(p.service.Actions)) {
		defaults, replaced := own[name]
		if !replaced {
			defaults = p.service.Actions[name]
		}
		a := &action{name: name, player: p, defaults: slices.Clone(defaults)}
		a.load()
		p.actions, p.byName[name] = append(p.actions, a), a
	}
}

func (p *Player) action(name string) *action { return lookUp("action", p.running().byName, name) }

// Down reports whether an action is held, or was pressed within this tick. A stick presses it beyond 0.6 of its way,
// and holds it until it is back within 0.4.
func (p *Player) Down(action string) bool { return p.action(action).shown.down }

// JustPressed reports whether the player began to hold an action in this tick, however briefly.
func (p *Player) JustPressed(action string) bool {
	return p.action(action).shownEdges.pressed && p.service.isSettled()
}

// JustReleased reports whether an action stopped being held in this tick, for whatever reason.
func (p *Player) JustReleased(action string) bool {
	return p.action(action).shownEdges.released && p.service.isSettled()
}

// isSettled is false while a tick's input is being dispatched, when the edges are still those of the tick before.
func (s *Service) isSettled() bool { return s.settledAt == s.director.TotalTicks() }

// Value returns how far an action is pressed, from 0 to 1. A stick starts from 0 at the edge of its dead zone.
func (p *Player) Value(action string) float64 { return p.action(action).shown.value }

// Axis returns the value of an axis's positive action, less that of its negative one.
func (p *Player) Axis(name string) float64 {
	axis := lookUp("axis", p.running().service.Axes, name)
	return p.Value(axis.Positive) - p.Value(axis.Negative)
}

// Vector returns a direction no longer than 1, with right and up positive. Here a stick's dead zone is round,
// so the stick keeps its angle.
func (p *Player) Vector(name string) geom.Vec2 {
	names := lookUp("vector", p.running().service.Vectors, name)
	part := func(action string) float64 { return p.action(action).shown.radial }
	v := geom.V(part(names.Right)-part(names.Left), part(names.Up)-part(names.Down))
	if v.Length() > 1 {
		return v.Normalize()
	}
	return v
}

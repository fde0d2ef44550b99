package input

import (
	"errors"
	"fmt"
	"log"
	"slices"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/store"
)

// Bindings returns the controls of an action.
func (p *Player) Bindings(action string) []Control { return slices.Clone(p.action(action).bound) }

// SetBindings gives an action other controls, or none, and saves that. If anything changes, whatever the player
// holds does nothing until it is pressed again. It panics on a number that is no Control.
func (p *Player) SetBindings(action string, controls ...Control) {
	if i := slices.IndexFunc(controls, func(c Control) bool { return !c.isValid() }); i >= 0 {
		panic(fmt.Sprintf("input: %d is no control for %q; use a constant or Key", int(controls[i]), action))
	}
	p.action(action).bind(slices.Clone(controls))
}

// ResetBindings gives every action its default controls again.
func (p *Player) ResetBindings() {
	for _, a := range p.running().actions {
		a.bind(a.defaults)
	}
}

func (a *action) bind(controls []Control) {
	if p := a.player; !slices.Equal(controls, a.bound) {
		a.bound, p.changed = controls, true
		p.service.takePresses(p.hears)
	}
	a.save()
}

// findStore returns nil if the game has no saves.
func (s *Service) findStore(d *ccx.Director) (*store.Service, error) {
	started := true
	for _, service := range d.App().Services {
		saves, isStore := service.(*store.Service)
		switch {
		case service == ccx.Service(s):
			started = false
		case isStore && started:
			return saves, nil
		case isStore:
			return nil, errors.New("input: the saved bindings cannot be read yet; list the store.Service before the input.Service")
		}
	}
	return nil, nil
}

// saveKey is the action's own, so that a bad value costs no other, and one that a version of the game lacks is left alone.
func (a *action) saveKey() string { return fmt.Sprintf("ccx.input.%d.%s", a.player.index, a.name) }

// load passes over names that it does not know, and falls back on the defaults if that leaves none.
func (a *action) load() {
	a.bound = a.defaults
	saves := a.player.service.saves
	if saves == nil {
		return
	}
	names := store.Get(saves, a.saveKey(), []string(nil))
	var controls []Control
	for _, name := range names {
		if c, known := parseControl(name); known {
			controls = append(controls, c)
		}
	}
	if unbound := names != nil && len(names) == 0; unbound || len(controls) > 0 {
		a.bound = controls
	}
}

// save leaves defaults out, so that a later version of the game can change them.
func (a *action) save() {
	saves, isDefault := a.player.service.saves, slices.Equal(a.bound, a.defaults)
	switch {
	case saves == nil && !isDefault:
		log.Printf("input: the controls of %q last only until the game ends; to keep them, list a store.Service", a.name)
	case saves == nil:
	case isDefault:
		saves.Delete(a.saveKey())
	default:
		names := make([]string, len(a.bound))
		for i, c := range a.bound {
			names[i] = c.String()
		}
		if err := store.Set(saves, a.saveKey(), names); err != nil {
			log.Print("input: ", err)
		}
	}
}

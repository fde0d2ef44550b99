package input

import (
	"cmp"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/store"
)

const defaultDeadZone = 0.2

// Axis names the two actions that make a value from -1 to 1.
type Axis struct{ Negative, Positive string }

// Vector names the four actions that make a direction.
type Vector struct{ Left, Right, Down, Up string }

// PlayerOptions describes one of several players.
type PlayerOptions struct {
	// Device is the player's device at first. Two players may share the keyboard.
	Device Device
	// Actions replaces the Service's default controls for the actions that it names.
	Actions map[string][]Control
}

// Changed is the notification that a player's bindings, or the names to show for them, may have changed.
type Changed struct{ Player *Player }

// A Service is a game's input map. List a pointer to one in App.Services, after the store.Service that is to keep
// the players' bindings, and use it on the game's goroutine. Only DeadZone may change once it has started.
type Service struct {
	// Actions gives each action its default controls.
	Actions map[string][]Control
	Axes    map[string]Axis
	Vectors map[string]Vector
	// DeadZone is how far a stick may lean and still count as centred, below 1. Zero means 0.2.
	DeadZone float64
	// Players may be left out for one player, who uses any device.
	Players []PlayerOptions

	// Player is the first player, so a game for one calls its methods on the Service.
	Player

	session
}

// session is what lasts from Start to Stop.
type session struct {
	director     *ccx.Director
	stage        *scene.Stage
	saves        *store.Service // or nil
	players      []*Player
	keyNames     map[Control]string
	translations translations

	presses    []*press
	spare      pool.FreeList[press]
	offer      offer
	wasBlocked bool
	pushes     []*push
	rebinding  *rebinding
	// swallowsClick says that the mouse press being dispatched was for rebinding, so its touch is not for the scene.
	swallowsClick bool
	settledAt     uint64 // the tick whose state the actions show
}

// From returns the Service of a running node's game. It panics if App.Services lists none.
func From(n scene.Noder) *Service { return ccx.ServiceOf[*Service](n) }

// Start is called by the Director. It panics if an axis, a vector or a player names an action that Actions lacks.
func (s *Service) Start(d *ccx.Director) error {
	if s.director != nil {
		panic("input: the Service is already running; give each Director its own")
	}
	s.checkNames()
	saves, err := s.findStore(d)
	if err != nil {
		return err
	}
	s.session = session{director: d, stage: d.Stage(), saves: saves, keyNames: map[Control]string{}}
	s.addPlayers()
	s.listen()
	event.Observe(d.Events(), func(event.Tick) { s.settle() })
	event.Observe(d.Events(), func(event.Background) { s.cancelRebinding() })
	event.Observe(d.Events(), func(event.Foreground) { s.forgetKeyNames() })
	event.Observe(d.Events(), func(scene.TextContextChanged) { s.markNamesChanged() })
	return nil
}

// Stop is called by the Director.
func (s *Service) Stop() error {
	for _, p := range s.players {
		p.service = nil
	}
	s.session = session{}
	return nil
}

func (s *Service) checkNames() {
	var named []string
	for _, axis := range s.Axes {
		named = append(named, axis.Negative, axis.Positive)
	}
	for _, v := range s.Vectors {
		named = append(named, v.Left, v.Right, v.Down, v.Up)
	}
	for _, options := range s.Players {
		named = slices.AppendSeq(named, maps.Keys(options.Actions))
	}
	for _, name := range named {
		lookUp("action", s.Actions, name)
	}
}

func lookUp[T any](what string, all map[string]T, name string) T {
	found, ok := all[name]
	if !ok {
		known := cmp.Or(strings.Join(slices.Sorted(maps.Keys(all)), ", "), "none")
		panic(fmt.Sprintf("input: there is no %s %q; the Service has: %s", what, name, known))
	}
	return found
}

func (s *Service) addPlayers() {
	all := s.Players
	if len(all) == 0 {
		all = []PlayerOptions{{}}
	}
	usual := Keyboard
	if s.director.Outside().Ask("input device", usualDevice) == TouchScreen.String() {
		usual = TouchScreen
	}
	for i, options := range all {
		p := &s.Player
		if i > 0 {
			p = new(Player)
		}
		*p = Player{service: s, index: i, device: options.Device, last: options.Device, byName: map[string]*action{}}
		if p.device == AnyDevice || p.device == NoDevice {
			p.last = usual
		}
		p.addActions(options.Actions)
		s.players = append(s.players, p)
	}
}

func usualDevice() string {
	if runtime.GOOS == "android" || runtime.GOOS == "ios" {
		return TouchScreen.String()
	}
	return Keyboard.String()
}

// forgetKeyNames is for when the player may have switched to another layout.
func (s *Service) forgetKeyNames() {
	clear(s.keyNames)
	s.markNamesChanged()
}

func (s *Service) markNamesChanged() {
	for _, p := range s.players {
		p.changed = true
	}
}

// PlayerAt returns a player by its place in Players. It panics if there is none.
func (s *Service) PlayerAt(index int) *Player {
	s.running()
	if index < 0 || index >= len(s.players) {
		panic(fmt.Sprintf("input: there is no player %d; they count from 0, and the Service has %d", index, len(s.players)))
	}
	return s.players[index]
}

func (s *Service) deadZone() float64 {
	if !(s.DeadZone >= 0 && s.DeadZone < 1) {
		panic(fmt.Sprintf("input: a DeadZone of %v; it must be from 0 to below 1", s.DeadZone))
	}
	return cmp.Or(s.DeadZone, defaultDeadZone)
}

// settle fixes what the actions show for this tick. It comes after the tick's input, and before the game's updates.
func (s *Service) settle() {
	s.pollPresses()
	s.refresh()
	s.settledAt = s.director.TotalTicks()
	for _, p := range s.players {
		for _, a := range p.actions {
			a.settle()
		}
	}
	for _, p := range s.players {
		if p.changed {
			p.changed = false
			event.SendEach(s.director.Events(), Changed{p}, s.director.CallbackReturned)
		}
	}
}

package scene

import (
	"cmp"
	"context"
	"math/rand/v2"
	"reflect"
	"sync/atomic"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/schedule"
)

// Stage is the surroundings of a running node. Each Director has one. The methods of a nil Stage panic.
type Stage struct {
	options       RunnerOptions
	renderer      *render.Renderer
	input         *event.Router
	textContext   *render.TextContext
	events        event.Bus
	scheduler     schedule.Scheduler
	visible, safe geom.Rect
	values        map[reflect.Type]any // a pointer to each type

	root         Node
	holds        map[pool.Counted]int
	replacements uint32 // the renderer's count when nodes last followed it
	actors       []listing
	actionChain  uint8
	interrupted  []interruption
	warned       atomic.Uint32 // the warnings that have been logged, as bits of a nodeState
}

// ValueOf returns the stage's own variable of type T, which is zero at first. It is the place for what the nodes of one
// kind share, since several Directors may run in one process. Give each use a type of its own.
func ValueOf[T any](s *Stage) *T {
	value, ok := s.must().values[reflect.TypeFor[T]()].(*T)
	if !ok {
		if s.values == nil {
			s.values = map[reflect.Type]any{}
		}
		value = new(T)
		s.values[reflect.TypeFor[T]()] = value
	}
	return value
}

// must returns s, which is nil if it came from a node that has not entered.
func (s *Stage) must() *Stage {
	if s == nil {
		panic("scene: Stage() is nil until the node enters a running scene, and after its cleanup; " +
			"use it from OnEnter or later, or take the Director's Stage()")
	}
	return s
}

// Assets returns the game's files and caches.
func (s *Stage) Assets() *asset.Library { return s.must().options.Assets }

// Renderer returns what draws the stage. Its canvas can draw into a texture at any time.
func (s *Stage) Renderer() *render.Renderer { return s.must().renderer }

// TextContext returns the language and the system's fonts that the stage's text follows.
func (s *Stage) TextContext() *render.TextContext { return s.must().textContext }

// SetTextContext is for a service to change those. Running nodes hear of it at once, in [Lifecycle].Reload.
func (s *Stage) SetTextContext(c *render.TextContext) {
	s.must().textContext = cmp.Or(c, new(render.TextContext))
	s.reload()
	s.Notify(TextContextChanged{})
}

// TextContextChanged is sent when the language has changed or system fonts have arrived, after labels have followed.
type TextContextChanged struct{}

// Rand returns the seeded random source. A game that draws only on it can be replayed.
func (s *Stage) Rand() *rand.Rand { return s.must().options.Rand }

// VisibleRect returns the part of the scene that is on screen, in design units.
func (s *Stage) VisibleRect() geom.Rect { return s.must().visible }

// SafeRect returns the part of the visible rectangle that no notch or system bar covers.
func (s *Stage) SafeRect() geom.Rect { return s.must().safe }

// Events returns the bus that notifications travel on.
func (s *Stage) Events() *event.Bus { return &s.must().events }

// Notify delivers a notification to the observers of its type before it returns.
func (s *Stage) Notify(notification any) { s.must().events.Notify(notification) }

// Post runs f on the game's goroutine at the start of the next tick. It is safe from any goroutine.
func (s *Stage) Post(f func()) { s.must().options.Host.Post(f) }

// Go runs work on another goroutine, and then the function that it returns, if any, as Post does.
// The context is cancelled when the Director ends, which waits for work to return.
func (s *Stage) Go(work func(ctx context.Context) (then func())) { s.must().options.Host.Go(work) }

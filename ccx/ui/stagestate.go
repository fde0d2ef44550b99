package ui

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
)

// stageState is what the widgets of one stage share.
type stageState struct {
	stage    *scene.Stage
	theme    *look
	widgets  []*Widget // running, parents first
	watchers []*Widget
	awake    []*Widget
	attached [8]schedule.Handle // while there are widgets

	replacements uint32 // the renderer's count when widgets were last measured

	focus
	held   heldKey
	device device
	// touchedAt is where the last touch landed in the scene, which a widget under a camera cannot tell.
	touchedAt geom.Vec2
}

func stageStateOf(stage *scene.Stage) *stageState {
	shared := scene.ValueOf[stageState](stage)
	if shared.stage == nil {
		shared.stage, shared.theme = stage, builtInTheme()
	}
	return shared
}

func (s *stageState) running() []*Widget { return slices.Clone(s.widgets) }

// passDown brings the stage's theme and language to its widgets.
func (s *stageState) passDown() {
	for _, w := range s.running() {
		if w.shared != nil { // measuring may run the game's code, which may remove any widget
			w.inheritFromStage()
		}
	}
}

func (s *stageState) add(w *Widget) {
	if len(s.widgets) == 0 {
		bus := s.stage.Events()
		s.attached = [...]schedule.Handle{
			event.Observe(bus, s.tick),
			event.Observe(bus, func(event.AfterUpdate) { s.watch() }),
			event.Observe(bus, func(event.AssetReloaded) { s.refit() }),
			event.Observe(bus, func(scene.TextContextChanged) {
				s.passDown()
				s.watch()
			}),
			s.stage.OnKey(0, func(k event.Key) {
				if k.Down && k.Code == ebiten.KeyTab && s.focused == nil && s.tab() {
					k.Stop()
				}
			}),
			// Ahead of the scene, whose listeners may stop what they hear.
			s.stage.OnKey(-1, s.noticeKey),
			s.stage.OnGamepad(-1, s.noticeGamepad),
			s.stage.OnTouch(-1, event.TouchHandler{Began: s.noticeTouch}),
		}
		s.noticeHeldKeys()
	}
	w.shared, s.widgets = s, append(s.widgets, w)
	if w.watch != nil {
		s.watchers = append(s.watchers, w)
	}
	w.wake()
}

func (s *stageState) remove(w *Widget) {
	s.forget(w)
	s.widgets, s.watchers, w.shared = without(s.widgets, w), without(s.watchers, w), nil
	if i := slices.Index(s.awake, w); w.awake && i >= 0 {
		s.awake[i], w.awake = nil, false
	}
	if len(s.widgets) == 0 {
		for _, h := range s.attached {
			h.Cancel()
		}
	}
}

func without(list []*Widget, w *Widget) []*Widget {
	if i := slices.Index(list, w); i >= 0 {
		return slices.Delete(list, i, i+1)
	}
	return list
}

// welcome is called once w and all inside it have entered.
func (s *stageState) welcome(w *Widget) {
	if w.watch != nil {
		w.watch()
	}
	if w.wantsFocus {
		w.Focus()
	}
	if w.holdsFocus {
		s.settle()
	}
}

func (s *stageState) tick(t event.Tick) {
	s.watch()
	s.settle()
	s.repeat(t.Seconds)
	// A step may run the game's code, which may wake or remove any widget.
	for i := 0; i < len(s.awake); i++ {
		if w := s.awake[i]; w != nil && !w.step(t.Seconds) && s.awake[i] == w {
			s.awake[i], w.awake = nil, false
		}
	}
	s.awake = slices.DeleteFunc(s.awake, func(w *Widget) bool { return w == nil })
}

// watch goes from the inside out.
func (s *stageState) watch() {
	if s.replacements != s.stage.Renderer().Replacements() {
		s.refit()
	}
	for i := len(s.watchers) - 1; i >= 0; i = min(i, len(s.watchers)) - 1 {
		s.watchers[i].watch()
	}
	if s.following {
		s.focused.reveal(false)
	}
}

func (s *stageState) refit() {
	s.replacements = s.stage.Renderer().Replacements()
	for _, w := range slices.Backward(s.running()) {
		w.fit()
	}
}

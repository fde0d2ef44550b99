package ui

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
)

// desk is what the widgets of one stage share.
type desk struct {
	stage    *scene.Stage
	theme    *Theme
	widgets  []*Widget // running, parents first
	watchers []*Widget
	awake    []*Widget
	attached [7]schedule.Handle // while there are widgets

	focus
	held   heldKey
	device device
}

// deskQuery finds the desk, which lives on the stage's bus for want of package state.
type deskQuery struct{ answer **desk }

func deskOf(stage *scene.Stage) (d *desk) {
	if event.Send(stage.Events(), deskQuery{&d}); d == nil {
		found := &desk{stage: stage, theme: builtInTheme()}
		event.Observe(stage.Events(), func(q deskQuery) { *q.answer = found })
		d = found
	}
	return d
}

func (d *desk) running() []*Widget { return slices.Clone(d.widgets) }

func (d *desk) add(w *Widget) {
	if len(d.widgets) == 0 {
		bus := d.stage.Events()
		d.attached = [...]schedule.Handle{
			event.Observe(bus, d.tick),
			event.Observe(bus, func(event.AfterUpdate) { d.watch() }),
			event.Observe(bus, func(event.AssetReloaded) { d.refit() }),
			d.stage.OnKey(0, func(k event.Key) {
				if k.Down && k.Code == ebiten.KeyTab && d.focused == nil && d.tab() {
					k.Stop()
				}
			}),
			// Ahead of the scene, whose listeners may stop what they hear.
			d.stage.OnKey(-1, d.noticeKey),
			d.stage.OnGamepad(-1, d.noticeGamepad),
			d.stage.OnTouch(-1, event.TouchHandler{Began: d.noticeTouch}),
		}
		d.noticeHeldKeys()
	}
	w.desk, d.widgets = d, append(d.widgets, w)
	if w.watch != nil {
		d.watchers = append(d.watchers, w)
	}
	w.wake()
}

func (d *desk) remove(w *Widget) {
	d.forget(w)
	d.widgets, d.watchers, w.desk = without(d.widgets, w), without(d.watchers, w), nil
	if i := slices.Index(d.awake, w); w.awake && i >= 0 {
		d.awake[i], w.awake = nil, false
	}
	if len(d.widgets) == 0 {
		for _, h := range d.attached {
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
func (d *desk) welcome(w *Widget) {
	if w.watch != nil {
		w.watch()
	}
	if w.wantsFocus {
		w.Focus()
	}
	if w.holdsFocus {
		d.settle()
	}
}

func (d *desk) tick(t event.Tick) {
	d.watch()
	d.settle()
	d.repeat(t.Seconds)
	// A step may run the game's code, which may wake or remove any widget.
	for i := 0; i < len(d.awake); i++ {
		if w := d.awake[i]; w != nil && !w.step(t.Seconds) && d.awake[i] == w {
			d.awake[i], w.awake = nil, false
		}
	}
	d.awake = slices.DeleteFunc(d.awake, func(w *Widget) bool { return w == nil })
}

// watch goes from the inside out.
func (d *desk) watch() {
	for i := len(d.watchers) - 1; i >= 0; i = min(i, len(d.watchers)) - 1 {
		d.watchers[i].watch()
	}
	if d.following {
		d.focused.reveal(false)
	}
}

func (d *desk) refit() {
	for _, w := range slices.Backward(d.running()) {
		w.fit()
	}
}

package ui

import (
	"fmt"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/schedule"
)

// choice is text beside a mark that is on or off.
type choice struct {
	Widget
	title
	on    bool
	shown float64 // how far the mark has got from off to on
}

func (ch *choice) start(text string, k kind, activate func()) {
	ch.attach(&ch.Widget, text)
	k.press = ch.confirmWith(activate)
	k.step = func(dt float64) bool {
		ch.Redraw()
		return approach(&ch.shown, ch.on, dt)
	}
	ch.init(k)
	ch.onClick(activate)
}

// themed returns the kind of a choice whose mark, that many ems wide, is drawn with the theme's skins.
func (ch *choice) themed(markWidth float64, paint func(*render.Canvas, geom.Rect)) kind {
	return kind{paint: paint, measure: func() geom.Size {
		ch.restyle()
		size := geom.Size{W: ch.em(markWidth) + 2*ch.em(0.3), H: max(ch.text.Size().H, ch.em(1.3)) + ch.em(0.5)}
		if ch.Text() != "" {
			size.W += ch.text.Size().W + ch.em(0.6)
		}
		return size
	}}
}

func (ch *choice) set(on bool) {
	if on == ch.on {
		return
	}
	if ch.on = on; !ch.Running() {
		approach(&ch.shown, on, blendSeconds)
	}
	ch.wake()
}

// Toggle is on or off: a switch with text at its left, or a check box from [NewCheckBox].
type Toggle struct {
	choice
	changed callbacks[bool]
}

const switchWidth = 2.4

// NewToggle returns a switch. changed hears its new state.
func NewToggle(text string, on bool, changed func(on bool)) *Toggle {
	t := new(Toggle)
	t.changed.add(changed)
	t.start(text, t.themed(switchWidth, t.paintSwitch), t.flip)
	t.set(on)
	return t
}

func (t *Toggle) flip() {
	t.set(!t.on)
	t.announce()
	t.changed.call(t.on)
}

// OnChange adds a function that hears the player turn the toggle on or off.
func (t *Toggle) OnChange(f func(on bool)) schedule.Handle { return t.changed.add(f) }

// On reports whether the switch is on.
func (t *Toggle) On() bool { return t.on }

// SetOn turns the switch on or off.
func (t *Toggle) SetOn(on bool) { t.set(on) }

func (t *Toggle) paintSwitch(c *render.Canvas, r geom.Rect) {
	r.X, r.W = t.em(0.3), r.W-2*t.em(0.3)
	drawText(c, &t.text, r, geom.V(0, 0.5))
	track := centredStrip(r, 2*t.em(0.65))
	track.X, track.W = r.X+r.W-t.em(switchWidth), t.em(switchWidth)
	t.theme.Track.draw(c, track)
	t.theme.Level.drawFaded(c, track, t.shown)
	t.theme.Knob.draw(c, geom.R(track.X+(track.W-track.H)*t.shown, track.Y, track.H, track.H).Inset(t.em(0.15)))
}

// centredStrip returns the middle of r, as wide as it.
func centredStrip(r geom.Rect, height float64) geom.Rect {
	return geom.R(r.X, r.Y+(r.H-height)/2, r.W, height)
}

// RadioGroup is a column of options, of which one is selected.
type RadioGroup struct {
	Box
	options  []*choice
	selected int
	changed  callbacks[int]
}

// NewRadioGroup returns a group with one option selected, or none if selected is -1. changed hears the index of a newly
// selected one. [Box.SetColumns] puts the options side by side. It panics if there is no such option.
func NewRadioGroup(options []string, selected int, changed func(index int)) *RadioGroup {
	g := &RadioGroup{selected: -1}
	g.changed.add(changed)
	g.start(1, kind{})
	g.SetSpacing(0)
	g.SetStretch(true)
	for i, text := range options {
		option := new(choice)
		option.start(text, option.themed(1.2, option.paintRadio), func() {
			if option.announce(); i != g.selected {
				g.SetSelected(i)
				g.changed.call(i)
			}
		})
		g.options = append(g.options, option)
		g.AddChild(option)
	}
	g.SetSelected(selected)
	return g
}

// OnChange adds a function that hears the index of an option that the player selects.
func (g *RadioGroup) OnChange(f func(index int)) schedule.Handle { return g.changed.add(f) }

// Selected returns the index of the selected option, or -1.
func (g *RadioGroup) Selected() int { return g.selected }

// SetSelected selects an option, or none if index is -1. It panics if there is no such option.
func (g *RadioGroup) SetSelected(index int) {
	if index < -1 || index >= len(g.options) {
		panic(fmt.Sprintf("ui: option %d of a radio group of %d; use -1 for none", index, len(g.options)))
	}
	g.selected = index
	for i, option := range g.options {
		option.set(i == index)
	}
}

func (ch *choice) paintRadio(c *render.Canvas, r geom.Rect) {
	mark := centredStrip(r, 2*ch.em(0.6))
	mark.X, mark.W = ch.em(0.3), mark.H
	ch.theme.Track.draw(c, mark)
	ch.theme.Level.drawFaded(c, mark, ch.shown)
	ch.theme.Knob.drawFaded(c, mark.Inset(ch.em(0.35)), ch.shown)
	r.X = mark.X + mark.W + ch.em(0.5)
	drawText(c, &ch.text, r, geom.V(0, 0.5))
}

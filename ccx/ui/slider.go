package ui

import (
	"cmp"
	"fmt"
	"log"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
)

// keySteps is how many presses take a slider without steps from end to end.
const keySteps = 20

// percentWarning belongs to the process, as the log does: a constructor has no Director.
var percentWarning sync.Once

func share(value float64) float64 {
	if math.IsNaN(value) {
		panic("ui: a value of NaN; it must be a number from 0 to 1")
	}
	if value >= 2 { // more than any ease overshoots
		percentWarning.Do(func() { log.Printf("ui: a value of %v is taken as 1; the range is 0 to 1, so divide by 100", value) })
	}
	return min(max(value, 0), 1)
}

// Slider lets the player choose a value from 0 to 1.
type Slider struct {
	Widget
	value    float64
	steps    int
	dragging bool
	changed  callbacks[float64]
	images   *sliderImages // or nil for the theme's
}

type sliderImages struct {
	barImages
	knob Skins
}

// NewSlider returns a slider. changed hears every new value during a drag.
func NewSlider(value float64, changed func(value float64)) *Slider {
	s := &Slider{value: share(value)}
	s.changed.add(changed)
	s.start(kind{measure: func() geom.Size { return geom.Size{W: s.em(10), H: s.em(1.7)} }, paint: s.paintSlider})
	return s
}

// NewImageSlider returns a slider of the game's own images. It has the size of the track, from end to end of which
// the middle of the knob goes. The level is cut off at the knob, unless it is a nine-slice, and may be left out.
func NewImageSlider(track, level Skin, knob Skins, value float64, changed func(value float64)) *Slider {
	s := &Slider{value: share(value), images: &sliderImages{barImages{track, level}, knob}}
	s.changed.add(changed)
	s.start(kind{
		measure: func() geom.Size { return s.images.size(&s.Widget) },
		paint:   s.paintImages, outline: s.reach, isPicture: true, dimsItself: true,
		resources: func(list []pool.Counted) []pool.Counted {
			return s.images.knob.appendResources(s.images.appendResources(list))
		},
	})
	s.AddPainter(scene.Painter{HitArea: sliderArea{s}})
	return s
}

// OnChange adds a function that hears every value that the player moves the slider to.
func (s *Slider) OnChange(f func(value float64)) schedule.Handle { return s.changed.add(f) }

func (s *Slider) start(k kind) {
	k.press = s.nudge
	s.init(k)
	s.onTouch(event.TouchHandler{
		Began: func(t event.Touch) bool {
			// In a scrolling view, the finger has first to show which way it is going.
			if s.dragging = !s.scrolls(); s.dragging {
				s.follow(t)
			}
			return true
		},
		Moved: func(t event.Touch) {
			if s.dragging = s.dragging || t.Dragged && isLevel(s.stroke(t)); s.dragging {
				t.Capture()
				s.follow(t)
			}
		},
		Ended: func(t event.Touch) {
			if s.dragging || !t.Dragged {
				s.follow(t)
				s.announce()
			}
		},
	})
}

// stroke returns how far a finger has come, in the widget's coordinates.
func (w *Widget) stroke(t event.Touch) geom.Vec2 {
	return w.ConvertToNodeSpace(t.Position).Sub(w.ConvertToNodeSpace(t.Start))
}

func isLevel(v geom.Vec2) bool { return math.Abs(v.X) > math.Abs(v.Y) }

// Value returns the value.
func (s *Slider) Value() float64 { return s.value }

// SetValue sets the value, kept within 0 to 1 and on a step. It panics on NaN.
func (s *Slider) SetValue(value float64) {
	if value = share(value); s.steps > 0 {
		value = math.Round(value*float64(s.steps)) / float64(s.steps)
	}
	if value != s.value {
		s.value = value
		s.Redraw()
	}
}

// Steps returns the number of steps, or 0 for a smooth slider.
func (s *Slider) Steps() int { return s.steps }

// SetSteps divides the slider into equal steps: with 4, its values are 0, 0.25, 0.5, 0.75 and 1.
// With 0, as at first, it is smooth. It panics on a negative number.
func (s *Slider) SetSteps(steps int) {
	if steps < 0 {
		panic(fmt.Sprintf("ui: a slider of %d steps; use 0 for a smooth one", steps))
	}
	s.steps = steps
	s.SetValue(s.value)
}

func (s *Slider) change(value float64) {
	old := s.value
	s.SetValue(min(value, 1)) // a finger may go any way past the end
	if s.value != old {
		s.changed.call(s.value)
	}
}

// knob returns the place of the knob at a value.
func (s *Slider) knob(value float64) geom.Rect {
	r := centredStrip(s.rect(), 2*s.em(0.6))
	if s.images != nil {
		size := cmp.Or(s.images.knob.Normal.size(), geom.Size{W: r.H, H: r.H})
		return centred(s.rect().At(value, 0.5), size)
	}
	margin := s.em(0.3)
	return geom.R(margin+(r.W-r.H-2*margin)*value, r.Y, r.H, r.H)
}

func (s *Slider) follow(t event.Touch) {
	left, right := s.knob(0).Center().X, s.knob(1).Center().X
	s.change((s.ConvertToNodeSpace(t.Position).X - left) / max(right-left, 1))
}

func (s *Slider) nudge(key ebiten.Key) bool {
	by, steps := arrow(key).X, float64(cmp.Or(s.steps, keySteps))
	if old := s.value; by != 0 {
		if s.change(math.Round(s.value*steps+by) / steps); s.value != old {
			s.announce()
		}
	}
	return by != 0
}

func (s *Slider) paintSlider(c *render.Canvas, r geom.Rect) {
	track, knob := centredStrip(r, 2*s.em(0.22)), s.knob(s.value)
	track.X, track.W = s.em(0.3), r.W-2*s.em(0.3)
	s.theme.Track.draw(c, track)
	track.W = knob.Center().X - track.X
	s.theme.Level.draw(c, track)
	s.theme.Knob.draw(c, knob)
}

func (s *Slider) paintImages(c *render.Canvas, r geom.Rect) {
	usable, knob := s.usable(), s.knob(s.value)
	c.Save()
	if !usable && !s.images.knob.Disabled.draws() {
		fade(c, disabledOpacity)
	}
	s.images.draw(c, r, 0, s.value)
	c.Restore()
	s.images.knob.draw(c, knob, knob.Size(), s.pressed, usable)
}

// reach returns the box around the track and all the places of the knob.
func (s *Slider) reach() geom.Rect { return s.rect().Union(s.knob(0)).Union(s.knob(1)) }

// sliderArea lets a knob be taken where it overhangs a thin track.
type sliderArea struct{ slider *Slider }

func (a sliderArea) Bounds() geom.Rect         { return a.slider.reach() }
func (a sliderArea) Contains(p geom.Vec2) bool { return a.slider.reach().Contains(p) }

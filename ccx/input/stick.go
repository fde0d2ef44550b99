package input

import (
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/host/stick"
)

// Stick is a node whose knob follows the first finger that lands on it, and works actions as a gamepad's stick does.
// It is centred on its position.
type Stick struct {
	screenControl
	base, knob *render.Frame
	held       bool
	finger     int
	lean       geom.Vec2
}

// NewStick returns a stick for one of the Service's vectors, or for one of its axes, which it works sideways.
// It has the size of its base. For a nil frame it draws a translucent disc, which suits the screen unless
// SetContentSize says otherwise.
func NewStick(name string, base, knob *render.Frame) *Stick {
	s := &Stick{base: base, knob: knob}
	s.init(stickShare, s.paint, [2]*render.Frame{base, knob}, func(service *Service) []string {
		axis, isAxis := service.Axes[name]
		if _, isVector := service.Vectors[name]; isAxis && !isVector {
			return []string{axis.Negative, axis.Positive}
		}
		v := lookUp("axis or vector", service.Vectors, name)
		return []string{v.Left, v.Right, v.Down, v.Up}
	})
	s.AddLifecycle(scene.Lifecycle{Setup: s.listen, Exit: s.letGo})
	return s
}

func (s *Stick) listen() {
	lift := func(t event.Touch) {
		if t.ID == s.finger {
			s.letGo()
		}
	}
	s.OnTouch(event.TouchHandler{HitTest: true, Swallow: true, Opaque: true, Moved: s.follow, Ended: lift, Cancelled: lift, Began: func(t event.Touch) bool {
		if !s.held {
			s.held, s.finger = true, t.ID
			s.follow(t)
		}
		return true
	}})
}

func (s *Stick) letGo() {
	s.held = false
	s.setLean(geom.Vec2{})
}

func (s *Stick) knobSize() geom.Size {
	size := s.ContentSize()
	switch {
	case s.knob == nil:
		return geom.Size{W: size.W * knobShare, H: size.H * knobShare}
	case s.base == nil:
		return s.knob.Size()
	}
	knob, base := s.knob.Size(), s.base.Size()
	return geom.Size{W: knob.W * size.W / base.W, H: knob.H * size.H / base.H}
}

// reach is how far from the centre the knob goes.
func (s *Stick) reach() float64 { return min(s.ContentSize().W, s.ContentSize().H) / 3 }

func (s *Stick) follow(t event.Touch) {
	if !s.held || t.ID != s.finger {
		return
	}
	lean := s.ConvertToNodeSpace(t.Position).Sub(s.rect().Center()).Mul(1 / s.reach())
	if len(s.pushes) == 2 {
		lean.Y = 0
	}
	if lean.Length() > 1 {
		lean = lean.Normalize()
	}
	if lean.IsFinite() {
		s.setLean(lean)
	}
}

func (s *Stick) setLean(lean geom.Vec2) {
	s.lean = lean
	s.Redraw()
	for i, direction := range [...]geom.Vec2{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
		if i < len(s.pushes) {
			along := lean.Dot(direction)
			s.set(i, stickLevel(stick.IsDown(s.pushes[i].level.down, along), along, lean.Cross(direction), s.service.deadZone()))
		}
	}
}

func (s *Stick) paint(c *render.Canvas) {
	size, centre := s.knobSize(), s.rect().Center().Add(s.lean.Mul(s.reach()))
	knob := geom.R(centre.X-size.W/2, centre.Y-size.H/2, size.W, size.H)
	if s.base != nil {
		drawFrame(c, s.base, s.rect())
	} else {
		drawDisc(c, s.rect(), restingOpacity)
	}
	if s.knob != nil {
		drawFrame(c, s.knob, knob)
	} else {
		drawDisc(c, knob, pressedOpacity)
	}
}

package ui

import (
	"math"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/schedule"
)

const (
	barOpacity = 0.7
	// Bars that hide are gone barSeconds after the view stops, and fade for the last barFadeSeconds of that.
	barSeconds, barFadeSeconds = 0.5, 0.2
)

// scrollBar is the bar of one axis of a view.
type scrollBar struct {
	view    *scroller
	upright bool
}

func (s *scroller) bars() [2]scrollBar { return [2]scrollBar{{s, true}, {s, false}} }

func (s *scroller) barWidth() float64 { return s.em(0.22) }

// barFrame returns the box that the bars lie inside. Those of a pane stand in the dialog's padding, clear of the text.
func (s *scroller) barFrame() geom.Rect {
	if s.isPane {
		return s.rect().Inset(-3 * s.barWidth())
	}
	return s.rect()
}

func (b scrollBar) axis() *glide {
	if b.upright {
		return &b.view.y
	}
	return &b.view.x
}

func (b scrollBar) shows() bool { return b.axis().most > 0 && b.view.barShare() > 0 }

// barShare returns how much of the bars shows, from 0 to 1.
func (s *scroller) barShare() float64 {
	switch {
	case s.noIndicator:
		return 0
	case s.hidesBars:
		return min(s.barsLeft/barFadeSeconds, 1)
	}
	return 1
}

func (s *scroller) bringBarsBack() {
	if s.hidesBars && s.Running() {
		s.barsLeft = barSeconds
		s.wake()
	}
}

// fadeBars reports whether there is further to go. It waits while a finger holds the content or a bar.
func (s *scroller) fadeBars(dt float64) bool {
	if s.barsLeft > 0 && !s.dragging && s.heldBar.view == nil {
		s.barsLeft = max(s.barsLeft-dt, 0)
		s.Redraw()
	}
	return s.barsLeft > 0
}

// track returns the strip that the thumb moves along.
func (b scrollBar) track() geom.Rect {
	width := b.view.barWidth()
	r := b.view.barFrame().Inset(width)
	if b.upright {
		return geom.R(r.Max().X-width, r.Y, width, r.H)
	}
	return geom.R(r.X, r.Y, r.W, width)
}

// along returns how far a point is from the start of the track.
func (b scrollBar) along(p geom.Vec2) float64 {
	if b.upright {
		return b.track().Max().Y - p.Y
	}
	return p.X - b.track().X
}

// span returns the thumb's length, which shortens as the content is pulled beyond its end, and how far it can travel.
func (b scrollBar) span() (length, travel float64) {
	g, track, view := b.axis(), b.track().W, b.view.ContentSize().W
	if b.upright {
		track, view = b.track().H, b.view.ContentSize().H
	}
	length = min(track, max(track*view/(view+g.most), b.view.em(1.5)))
	length = max(length-math.Abs(g.at-g.clamp(g.at))/2, b.view.barWidth())
	return length, track - length
}

func (b scrollBar) thumb() geom.Rect {
	g, r := b.axis(), b.track()
	length, travel := b.span()
	start := travel * g.clamp(g.at) / g.most
	if b.upright {
		return geom.R(r.X, r.Max().Y-start-length, r.W, length)
	}
	return geom.R(r.X+start, r.Y, length, r.H)
}

// reaches reports whether a point is on a part of the bar, or in the gap beside it.
func (b scrollBar) reaches(part geom.Rect, p geom.Vec2) bool {
	return part.Inset(-b.view.barWidth()).Contains(p)
}

func (s *scroller) paintBars(c *render.Canvas, _ geom.Rect) {
	skin := Skin{Fill: s.theme.Hint, Radius: s.barWidth()}
	for _, b := range s.bars() {
		if b.shows() && b == s.heldBar {
			skin.draw(c, b.thumb())
		} else if b.shows() {
			skin.drawFaded(c, b.thumb(), barOpacity*s.barShare())
		}
	}
}

// barArea is where the bars of a view can be touched.
type barArea struct{ view *scroller }

func (a barArea) Bounds() geom.Rect { return a.view.barFrame() }

func (a barArea) Contains(p geom.Vec2) bool {
	_, ok := a.view.barAt(p)
	return ok
}

func (s *scroller) barAt(p geom.Vec2) (scrollBar, bool) {
	for _, b := range s.bars() {
		if b.shows() && b.reaches(b.track(), p) {
			return b, true
		}
	}
	return scrollBar{}, false
}

// listenToBars lets a finger or the mouse drag a thumb. Only the mouse can press the track, which brings the thumb to it:
// a finger there most likely means the content.
func (s *scroller) listenToBars() schedule.Handle {
	s.heldBar = scrollBar{}
	grip := 0.0 // from the start of the thumb
	follow := func(t event.Touch) {
		b := s.heldBar
		if _, travel := b.span(); travel > 0 && s.takesInput() {
			g := b.axis()
			g.jump((b.along(s.ConvertToNodeSpace(t.Position)) - grip) / travel * g.most)
			s.settle()
		}
	}
	letGo := func(event.Touch) {
		s.heldBar = scrollBar{}
		s.Redraw()
	}
	return s.front.OnTouch(event.TouchHandler{
		HitTest: true, Swallow: true, Opaque: true, Moved: follow, Ended: letGo, Cancelled: letGo,
		Began: func(t event.Touch) bool {
			p := s.ConvertToNodeSpace(t.Position)
			b, ok := s.barAt(p)
			if !ok || s.heldBar.view != nil || s.dragging || !s.takesInput() {
				return false
			}
			switch thumb := b.thumb(); {
			case b.reaches(thumb, p):
				grip = b.along(p) - b.along(thumb.At(0, 1))
			case t.ID == event.MouseTouchID:
				length, _ := b.span()
				grip = length / 2
			default:
				return false
			}
			s.heldBar = b
			s.stopFollowing()
			t.Capture()
			follow(t)
			return true
		},
	})
}

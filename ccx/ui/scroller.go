package ui

import (
	"fmt"
	"math"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
)

const (
	notchEms = 2.5
	// speedSeconds is how much of the end of a drag decides the speed at its release.
	speedSeconds = 0.04
)

// Direction says along which sides a view scrolls.
type Direction uint8

// The directions.
const (
	BothWays Direction = iota
	Vertical
	Horizontal
)

// scroller is a clipped window that a finger or the wheel moves over something larger.
// Its offset is right and down from the top left.
type scroller struct {
	Widget
	window scene.Node
	front  scene.Node // paints the scroll bars and the focus ring over the content
	x, y   glide
	// moved places the content at the offset. released, if not nil, takes over a drag's speed.
	moved    func()
	released func(speed geom.Vec2)
	// revealsAtOnce makes the view jump to a widget that gets the focus, instead of gliding.
	revealsAtOnce bool
	// isPane says that this is a part of a dialog, and neither clips nor scrolls while its content fits.
	isPane bool

	dragging     bool
	grabbedAt    geom.Vec2 // the offset when the drag began
	pulled, pace geom.Vec2 // of the finger: since the last tick, and a second
	lastHeld     float64
	heldBar      scrollBar // or the zero value
	hidesBars    bool
	barsLeft     float64 // the seconds until hiding bars are gone

	direction                     Direction
	noBounce, noClip, noIndicator bool
	scrolled                      callbacks[geom.Vec2]
	toldOffset                    geom.Vec2
}

func (s *scroller) start(size geom.Size, k kind) {
	if !(size.W > 0 && size.H > 0) {
		panic(fmt.Sprintf("ui: a scrolling view of size %v; both sides must be above 0", size))
	}
	s.window.AddWrapper(s.clip)
	s.window.AddHitClip(windowArea{s})
	s.AddChild(&s.window, &s.front)
	k.step, k.view = s.advance, s
	s.init(k)
	s.front.AddPainter(scene.Painter{Paint: s.draw}) // over the content
	s.AddLifecycle(scene.Lifecycle{Setup: s.listenToWheel, Resize: s.watch})
	if s.released == nil {
		s.listenToPointer(s.listenToBars)
		s.AddLifecycle(scene.Lifecycle{Resize: func() { s.front.SetHitArea(barArea{s}) }})
	}
	s.SetContentSize(size)
	s.onTouch(event.TouchHandler{
		Intercept: true, Began: s.catch, Moved: s.drag, Held: s.measurePace,
		Ended:     s.lift,
		Cancelled: func(event.Touch) { s.release(geom.Vec2{}) },
	})
}

// Bounce reports whether the content can be pulled beyond its ends.
func (s *scroller) Bounce() bool { return !s.noBounce }

// SetBounce says whether the content can be pulled beyond its ends, as it can at first.
func (s *scroller) SetBounce(on bool) { s.noBounce = !on }

// Clipping reports whether the content is cut off at the view's edges.
func (s *scroller) Clipping() bool { return !s.noClip }

// SetClipping says whether the content is cut off at the view's edges, as it is at first.
func (s *scroller) SetClipping(on bool) {
	s.noClip = !on
	s.window.Redraw()
}

// Indicator reports whether the view shows where it is.
func (s *scroller) Indicator() bool { return !s.noIndicator }

// SetIndicator says whether the view shows where it is, as it does at first: with scroll bars, or a dot for each page.
func (s *scroller) SetIndicator(on bool) {
	s.noIndicator = !on
	s.Redraw()
}

// OnScroll adds a function that hears how far right and down the view is whenever that changes, whatever the cause.
func (s *scroller) OnScroll(f func(offset geom.Vec2)) schedule.Handle { return s.scrolled.add(f) }

// place puts the content at the offset.
func (s *scroller) place() {
	s.moved()
	if at := s.offset(); at != s.toldOffset {
		s.toldOffset = at
		s.bringBarsBack()
		s.scrolled.call(at)
	}
}

func (s *scroller) clips() bool { return s.scrolling() && !s.noClip }

func (s *scroller) clip(c *render.Canvas, contents func(*render.Canvas)) {
	switch {
	case !s.clips():
		contents(c)
	case s.isPane:
		c.Clip(s.rect().Inset(-s.theme.focusGap), contents)
	default:
		c.Clip(s.rect(), contents)
	}
}

// windowArea is where the content of a view can be touched.
type windowArea struct{ *scroller }

func (a windowArea) Contains(p geom.Vec2) bool { return !a.clips() || a.rect().Contains(p) }
func (a windowArea) Bounds() geom.Rect         { return a.rect() }

func (s *scroller) offset() geom.Vec2 { return geom.V(s.x.at, s.y.at) }

// setExtent gives the size of what is scrolled over.
func (s *scroller) setExtent(size geom.Size) {
	view := s.ContentSize()
	x, y := max(0, size.W-view.W), max(0, size.H-view.H)
	switch s.direction {
	case Vertical:
		x = 0
	case Horizontal:
		y = 0
	}
	if math.Abs(x-s.x.most)+math.Abs(y-s.y.most) > 1e-6 {
		s.x.most, s.y.most = x, y
		if !s.dragging {
			s.x.at, s.y.at = s.x.clamp(s.x.at), s.y.clamp(s.y.at)
		}
		s.Redraw()
	}
	s.place()
}

func (s *scroller) jump(to geom.Vec2) {
	checkFinite("an offset", to)
	s.stopFollowing()
	s.watch()
	s.jumpTo(to)
}

func (s *scroller) jumpTo(to geom.Vec2) {
	s.x.jump(to.X)
	s.y.jump(to.Y)
	s.place()
	s.Redraw()
}

// seek reports whether that is anywhere new.
func (s *scroller) seek(to geom.Vec2) bool {
	checkFinite("an offset", to)
	s.watch()
	before := s.goal()
	s.glideTo(to)
	if s.goal() == before {
		return false
	}
	s.stopFollowing()
	return true
}

func (s *scroller) glideTo(to geom.Vec2) {
	s.x.seek(to.X)
	s.y.seek(to.Y)
	s.wake()
}

func (s *scroller) goal() geom.Vec2 { return geom.V(s.x.goal(), s.y.goal()) }

func (s *scroller) advance(dt float64) bool {
	gliding := s.glide(dt)
	return s.fadeBars(dt) || gliding
}

func (s *scroller) glide(dt float64) bool {
	if s.dragging || !s.x.moving() && !s.y.moving() {
		return false
	}
	s.x.step(dt)
	s.y.step(dt)
	s.settle()
	return true
}

func (s *scroller) settle() {
	for _, g := range [2]*glide{&s.x, &s.y} {
		if s.noBounce && g.at != g.clamp(g.at) {
			g.jump(g.at)
		}
	}
	s.Redraw()
	s.place()
}

func (s *scroller) catch(t event.Touch) bool {
	s.pulled, s.pace, s.lastHeld = geom.Vec2{}, geom.Vec2{}, t.Time
	s.dragging = false
	if s.x.coasting() || s.y.coasting() {
		s.grab(t)
	}
	return true
}

func (s *scroller) grab(t event.Touch) {
	s.dragging, s.grabbedAt = true, s.offset()
	s.stopFollowing()
	t.Capture()
}

// wants reports whether a stroke is this view's. One across it is left for a view around it,
// and so is one beyond its end that such a view can follow.
func (s *scroller) wants(t event.Touch) bool {
	if g, _ := s.along(t); g.most == 0 {
		return false
	}
	outerFollows := func(p *Widget) bool { return p.view != nil && p.view.canFollow(t) }
	return s.canFollow(t) || !s.parent().within(outerFollows)
}

func (s *scroller) canFollow(t event.Touch) bool {
	g, by := s.along(t)
	return !s.inert && g.clamp(g.goal()+by) != g.goal()
}

// along returns the axis that a stroke mostly follows, and by how much it would change the offset there.
func (s *scroller) along(t event.Touch) (g *glide, by float64) {
	stroke := s.stroke(t)
	if isLevel(stroke) {
		return &s.x, -stroke.X
	}
	return &s.y, stroke.Y
}

func (s *scroller) drag(t event.Touch) {
	if !s.dragging {
		if !t.Dragged || !s.wants(t) {
			return
		}
		t.Previous = t.Start
		s.grab(t)
	}
	by := s.ConvertToNodeSpace(t.Position).Sub(s.ConvertToNodeSpace(t.Previous))
	if s.x.most > 0 {
		s.x.drag(-by.X)
		s.pulled.X -= by.X
	}
	if s.y.most > 0 {
		s.y.drag(by.Y)
		s.pulled.Y += by.Y
	}
	s.settle()
}

func (s *scroller) measurePace(t event.Touch) {
	if dt := t.Time - s.lastHeld; dt > 0 {
		s.pace = s.pulled.Mul(1/dt).Lerp(s.pace, math.Exp(-dt/speedSeconds))
		s.pulled, s.lastHeld = geom.Vec2{}, t.Time
	}
}

// lift counts a move that came in the same tick, which is most of a very quick flick.
func (s *scroller) lift(t event.Touch) {
	if s.pulled != (geom.Vec2{}) {
		s.measurePace(t)
	}
	s.release(s.pace)
}

func (s *scroller) release(speed geom.Vec2) {
	if !s.dragging {
		return
	}
	s.dragging, s.x.speed, s.y.speed = false, speed.X, speed.Y
	s.wake()
	call(s.released, speed)
}

// notch returns how far one notch of the wheel, or one press of an arrow, scrolls. In a low pane that skips no line.
func (s *scroller) notch() float64 {
	if s.isPane && s.y.most > 0 {
		return min(s.em(notchEms), math.Ceil(s.ContentSize().H/2))
	}
	return s.em(notchEms)
}

func (s *scroller) listenToWheel() {
	s.dragging = false
	s.OnMouse(func(m event.Mouse) {
		if m.Kind != event.MouseWheel || s.released != nil || s.dragging || !s.takesInput() || !s.HitTest(m.Position) {
			return
		}
		by := m.Wheel.Mul(-s.notch())
		if s.y.most == 0 && by.X == 0 {
			by.X = by.Y
		}
		if by.IsFinite() && s.seek(s.goal().Add(by)) {
			m.Stop()
		}
	})
}

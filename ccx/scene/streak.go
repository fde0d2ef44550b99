package scene

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/internal/batch"
	"github.com/ccx-go/engine/internal/numeric"
)

// StreakOptions describes a [MotionStreak]. A field that is zero takes its default.
type StreakOptions struct {
	// Seconds is how long a part of the trail takes to fade away. The default is 0.5.
	Seconds float64
	// Width is the width of the trail, in the parent's units. The default is 8.
	Width float64
	// MinSegment is how far the node must move for the trail to gain a point. The default is a fifth of the width.
	MinSegment float64
	// Taper narrows the trail as it fades.
	Taper bool
}

// MotionStreak is a node that leaves a fading trail in its parent as it moves, in its own colour.
// If it has a frame, the top of that is at the head and the bottom at the tail. The zero value is ready to use.
type MotionStreak struct {
	framed
	options   StreakOptions
	trail     []trailPoint // oldest first
	clock     float64
	target    *Node
	following schedule.Handle

	spine    []trailPoint
	vertices []render.Vertex
	indices  []uint32
}

type trailPoint struct {
	at   geom.Vec2
	time float64
}

// NewMotionStreak returns a streak. frame may be nil. It panics on an option that is negative or not finite.
func NewMotionStreak(frame *render.Frame, options StreakOptions) *MotionStreak {
	if !numeric.AreNonNegative(options.Seconds, options.Width, options.MinSegment) {
		panic(fmt.Sprintf("scene: a motion streak with %+v; each must be finite and not negative", options))
	}
	s := &MotionStreak{options: options}
	s.AsNode()
	s.SetFrame(frame)
	return s
}

// AsNode returns the embedded Node.
func (s *MotionStreak) AsNode() *Node {
	if !s.hasPainter {
		o := &s.options
		o.Seconds, o.Width = cmp.Or(o.Seconds, 0.5), cmp.Or(o.Width, 8)
		o.MinSegment = cmp.Or(o.MinSegment, o.Width/5)
		s.paintWith(s.paint, nil)
		s.AddLifecycle(Lifecycle{Setup: func() {
			s.Reset()
			s.ScheduleUpdate(0, func(dt float64) { s.clock += dt })
			Observe(s, s.extend)
		}})
	}
	return &s.Node
}

// Follow puts the streak where target is after every tick, in place of any target before. It panics on a nil target.
func (s *MotionStreak) Follow(target Noder) schedule.Handle {
	if target == nil {
		panic("scene: " + s.describe() + " cannot follow nil; cancel the handle to stop following")
	}
	s.following.Cancel()
	s.target, s.following = target.AsNode(), s.AsNode().Attach(schedule.Hooks{})
	return s.following
}

// Reset removes the trail, as before a jump that should leave none.
func (s *MotionStreak) Reset() {
	s.trail = s.trail[:0]
	s.Redraw()
}

func (s *MotionStreak) extend(event.AfterUpdate) {
	before := s.position
	if s.following.Running() {
		if at, ok := s.target.positionIn(s.Parent()); ok {
			s.SetPosition(at)
		}
	}
	if len(s.trail) > 1 || s.position != before {
		s.Redraw()
	}
	// One point that has faded stays, for the tail to run towards.
	for len(s.trail) > 1 && s.clock-s.trail[1].time >= s.options.Seconds {
		s.trail = slices.Delete(s.trail, 0, 1)
	}
	switch last := len(s.trail) - 1; {
	case last < 0 || s.trail[last].at.Distance(s.position) >= s.options.MinSegment:
		s.trail = append(s.trail, trailPoint{s.position, s.clock})
	case last == 0:
		s.trail[0].time = s.clock // at rest, so the next trail starts fresh
	}
}

// layOut returns the middle line of the trail, up to a head that may be between two ticks.
func (s *MotionStreak) layOut(head geom.Vec2) []trailPoint {
	spine := append(s.spine[:0], s.trail...)
	if last := len(spine) - 1; last > 0 && (spine[last].at == s.position || spine[last].at.Distance(head) < s.options.MinSegment/2) {
		spine[last].at = head
	} else if last > 0 {
		spine = append(spine, trailPoint{head, spine[last].time})
	}
	if end := s.clock - s.options.Seconds; len(spine) > 1 && spine[0].time < end && spine[1].time > end {
		spine[0] = trailPoint{spine[0].at.Lerp(spine[1].at, (end-spine[0].time)/(spine[1].time-spine[0].time)), end}
	}
	s.spine = spine
	return spine
}

func (s *MotionStreak) paint(c *render.Canvas) {
	toParent := s.DrawnToParent()
	fromParent, ok := toParent.Invert()
	spine := s.layOut(toParent.Apply(s.anchorPoint()))
	if !ok || len(spine) < 2 {
		return
	}
	c.Concat(fromParent)
	c.Unround()
	halfPixel := 0.5 / c.PixelScale()
	s.vertices, s.indices = s.vertices[:0], s.indices[:0]
	for i, p := range spine {
		in, out := p.at.Sub(spine[max(i-1, 0)].at).Normalize(), spine[min(i+1, len(spine)-1)].at.Sub(p.at).Normalize()
		along := cmp.Or(in.Add(out).Normalize(), in)
		life, half := max(1-(s.clock-p.time)/s.options.Seconds, 0), s.options.Width/2
		if s.options.Taper {
			half *= life
		}
		// A clear vertex beside each solid one softens the edge.
		solid, ink := max(half-halfPixel, 0), batch.Fade(render.Color{1, 1, 1, 1}, life*min(half/halfPixel, 1))
		across := func(offset float64, ink render.Color) render.Vertex {
			uv := geom.V(0.5+offset/max(2*half, halfPixel), life)
			return s.vertex(p.at.Add(geom.V(along.Y, -along.X).Mul(offset)), uv, ink)
		}
		edge := solid + 2*halfPixel
		s.vertices = append(s.vertices, across(-edge, render.Color{}), across(-solid, ink), across(solid, ink), across(edge, render.Color{}))
		for v := uint32(4 * i); i > 0 && v < uint32(4*i+3); v++ {
			s.indices = append(s.indices, v-4, v-3, v, v, v-3, v+1)
		}
	}
	c.DrawTriangles(s.picture, s.vertices, s.indices, s.style)
}

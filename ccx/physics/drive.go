package physics

import (
	"math"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
)

const (
	// rounding is the relative difference below which two times or places are the same.
	rounding = 1e-6
	// jump is the sudden move, in its own widths, past which a kinematic body was put somewhere rather than driven there.
	jump = 2
	// longestHalt is the seconds for which a node may stand between two moves of one motion, as under a timer or a finger.
	longestHalt = 0.11
	// surge is how many times faster one move of a motion may be than the next or the last, as at either end of an ease.
	surge = 4
)

// stride is how fast a node was moved: the speed of its anchor, and that which turning gave its rim.
type stride struct {
	anchor geom.Vec2
	rim    float64
}

func (s stride) length() float64 { return math.Hypot(s.anchor.Length(), s.rim) }

func (s stride) goesOnFrom(last stride) bool { return s.anchor.Dot(last.anchor)+s.rim*last.rim > 0 }

// track is the game's last move of a body that is not dynamic. One move alone is an edit. A run of them is a motion.
type track struct {
	stride stride
	until  float64 // the world's clock when it was made
}

// goal is where the node of a kinematic body was moved, until the body has got there.
type goal struct {
	position geom.Vec2
	angle    float64
	isNew    bool    // no step has seen it
	left     float64 // the world's seconds until it is reached
	share    float64 // of the speed that other bodies may keep
}

func (g *goal) pending() bool { return g.isNew || g.left > 0 }

// noteSlide records what the ancestors of a body have done to it, given their transform before.
func (b *Body) noteSlide(before geom.Affine) {
	undo, _ := before.Invert()
	b.slide = undo.Then(b.seen.parent)
	w := b.world
	if last := len(w.slides) - 1; b.Kind() == Dynamic && (last < 0 || w.slides[last] != b.slide) {
		w.slides = append(w.slides, b.slide)
	}
}

// slideAlong puts a kinematic body where its ancestors took it, if they took dynamic bodies along.
// That moves a part of the level, and the bodies in it are not to feel it from each other.
func (b *Body) slideAlong() {
	slide, core := b.slide, b.core
	to := slide.Apply(core.Position())
	same := func(other geom.Affine) bool {
		return difference(slide, other) < rounding && other.Apply(core.Position()).Distance(to) < rounding*core.Reach()
	}
	if flattens(slide) || !slices.ContainsFunc(b.world.slides, same) {
		return
	}
	heading := linear(b.pose().Then(slide)).Apply(geom.V(1, 0))
	b.put(to, angleNear(core.Angle(), heading))
}

// drive takes a kinematic body towards its goal in the step to come.
func (b *Body) drive(time interval) {
	if b.goal.isNew {
		b.slideAlong()
		b.plan(time)
	}
	g, core := &b.goal, b.core
	switch {
	case g.left > time.step*(1+rounding):
		part := time.step / g.left
		g.left -= time.step
		core.Steer(core.Position().Lerp(g.position, part), core.Angle()+(g.angle-core.Angle())*part, time.step, g.share)
	case g.left > 0:
		g.left = 0
		core.Steer(g.position, g.angle, time.step, g.share)
	}
}

// plan decides whether a new goal is a jump, a single move or part of a motion.
func (b *Body) plan(time interval) {
	g, core := &b.goal, b.core
	way, turn := g.position.Sub(core.Position()), g.angle-core.Angle()
	span, halt := max(time.world, time.game), time.since-b.track.until
	now, last := stride{way.Mul(1 / span), turn * core.Reach() / span}, b.track.stride
	moving := halt <= longestHalt && now.length() <= surge*last.length()
	onward := moving && now.goesOnFrom(last)
	b.track, g.isNew, g.left, g.share = track{now, b.world.clock.seconds}, false, time.world, 0
	if moving {
		g.share = span / (span + halt)
	}
	if onward && last.length() <= surge*now.length() { // so the last move was no edit either
		core.LandBlows(g.share)
	} else {
		core.ForgetBlows()
	}

	// If the world was paused or is slowed, the node is ahead of it, and only the last part of the way is driven.
	switch driven := time.world / span; {
	case !onward && way.Length()*driven > jump*2*core.Reach():
		g.left, b.moved = 0, true
		b.put(g.position, g.angle)
	case driven < 1-rounding:
		b.skipAhead(g.position.Sub(way.Mul(driven)), g.angle-turn*driven)
	}
}

// shift puts a static body where its node was moved. While it keeps moving, as a pointer does, its joints do the pulling.
func (b *Body) shift(position geom.Vec2, angle float64) {
	if w := b.world; w != nil {
		b.towing = b.track.until > 0 && w.clock.seconds-b.track.until <= longestHalt
		b.track.until = w.clock.seconds
	}
	b.put(position, angle)
}

// skipAhead puts a kinematic body further along its way, with what stands on it or hangs from it.
func (b *Body) skipAhead(position geom.Vec2, angle float64) {
	w, from := b.world, b.pose()
	w.riders = b.core.Riders(w.riders[:0])
	turn := angle - b.core.Angle()
	b.moved = true
	b.put(position, angle)
	toLift, _ := from.Invert()
	for _, core := range w.riders {
		rider, to := core.Owner.(*Body), toLift.Then(b.pose()).Apply(core.Position())
		if rider.moved || core.Blocked(to.Sub(core.Position())) {
			continue
		}
		rider.moved = true
		if core.FixedRotation() {
			rider.put(to, core.Angle())
		} else {
			rider.put(to, core.Angle()+turn)
		}
	}
	clear(w.riders)
}

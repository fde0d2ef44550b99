package action

import (
	"math"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
)

// Follow keeps moving the node, usually a level, so that target, one of its descendants, stays in the middle of the screen.
// Unless bounds is empty, the screen stays inside that rectangle of the node's coordinates, or is centred on it where it is too small.
// It never ends. In a pixel-perfect game it acts after all else in the tick, and keeps the target on one pixel.
func Follow(target scene.Noder, bounds geom.Rect) scene.Action {
	need("Follow", "a node", target != nil)
	need("Follow", "finite bounds, or the zero Rect for none", bounds.Max().IsFinite())
	return value{&follow{target.AsNode(), bounds}}
}

type follow struct {
	target *scene.Node
	bounds geom.Rect
}

func (f *follow) name() string          { return "Follow" }
func (f *follow) length() float64       { return math.Inf(1) }
func (f *follow) reverse() (spec, spec) { return nil, f }

func (f *follow) instance(spare player, _ bool) player {
	p := reuse[followPlayer](spare)
	p.follow = f
	return p
}

type followPlayer struct {
	follow *follow
	node   *scene.Node
	now    float64

	afterUpdate schedule.Handle // on a pixel grid
	due         bool            // the action has run in this tick
}

func (p *followPlayer) begin(n *scene.Node) { p.node, p.now = n, 0 }
func (p *followPlayer) undo(cue)            {}
func (p *followPlayer) stop()               { p.afterUpdate.Cancel() }

func (p *followPlayer) seek(c cue, t float64) (float64, bool) {
	if stage := p.node.Stage(); stage != nil {
		p.follow.centre(p.node, stage)
		p.due = true
		if isOnGrid(stage) && !p.afterUpdate.Active() {
			p.afterUpdate = scene.Observe(p.node, p.catchUp)
		}
	}
	if !c.is(skipping) {
		p.now = t
	}
	return p.now, c.is(skipping)
}

// catchUp follows what Update methods and physics did after the action. A lag of part of a pixel would show as trembling.
func (p *followPlayer) catchUp(event.AfterUpdate) {
	if p.due {
		p.follow.centre(p.node, p.node.Stage())
	}
	p.due = false
}

func (f *follow) centre(n *scene.Node, stage *scene.Stage) {
	view := stage.VisibleRect()
	// A target that is not below n, such as one that was removed, is taken to be n's child, as Cocos takes any.
	focus, above := f.target.Position(), f.target.Parent()
	for ; above != nil && above != n; above = above.Parent() {
		focus = above.NodeToParent().Apply(focus)
	}
	if above == nil {
		focus = f.target.Position()
	}
	if parent := n.Parent(); parent != nil {
		toParent, _ := parent.NodeToWorld().Invert()
		view = toParent.ApplyRect(view)
	}
	m := n.NodeToParent()
	focus = m.Apply(focus)
	if above == n && isOnGrid(stage) {
		focus = view.Center().Sub(moveOnGrid(n, f.target, view.Center()))
	}
	if !f.bounds.Empty() {
		b := m.ApplyRect(f.bounds)
		focus = geom.V(keepInside(focus.X, b.X, b.W, view.W), keepInside(focus.Y, b.Y, b.H, view.H))
	}
	// Rounding alone must not move a level at rest, or it would be drawn again on every frame.
	if move := view.Center().Sub(focus); move.Length() > 1e-9 {
		n.SetPosition(n.Position().Add(move))
	}
}

// keepInside returns the middle, nearest to v, of a view that lies within a span.
func keepInside(v, from, span, view float64) float64 {
	if span <= view {
		return from + span/2
	}
	return min(max(v, from+view/2), from+span-view/2)
}

package builder

import (
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
	"github.com/ccx-go/engine/internal/format/ccbfile"
)

type scrollView interface {
	scene.Noder
	resizer
	Content() scene.Noder
	Offset() geom.Vec2
	SetOffset(geom.Vec2)
	SetDirection(ui.Direction)
	SetBounce(bool)
	SetClipping(bool)
	SetIndicator(bool)
}

func readScrollView(r *reader) {
	r.step(func(o *object) { o.node.(scrollView).SetIndicator(false) })
	r.readSubFile("container")
	const bothWays = 2
	way := r.number("direction", bothWays)
	if way < 0 {
		r.ignore(`the "direction" None`)
		way = bothWays
	}
	direction := choose(way, ui.Horizontal, ui.Vertical, ui.BothWays)
	bounces, clips := r.flag("bounces", true), r.flag("clipsToBounds", true)
	r.step(func(o *object) {
		v := o.node.(scrollView)
		v.SetDirection(direction)
		v.SetBounce(bounces)
		v.SetClipping(clips)
	})
	r.readSize("contentSize", ccbfile.Value{Numbers: [8]float64{200, 200}}, func(o *object, size geom.Size) {
		o.keepingBottom(func() { setContentSize(o, geom.Size{W: max(size.W, least), H: max(size.H, least)}) })
	})
	r.part.relative = r.part.relative || r.part.sub != nil && r.part.sub.root.relative
	readNode(r, centre(), true)
}

// holdContent puts the root of a scroll view's file in the view, whose content then has that root's size.
func (o *object) holdContent() {
	n := o.inner.node.AsNode()
	o.node.(scrollView).Content().AsNode().AddChild(o.inner.node)
	n.AddLifecycle(scene.Lifecycle{Resize: func() { o.keepingBottom(func() {}) }})
}

func (o *object) placeContent() {
	n := o.inner.node.AsNode()
	n.SetIgnoreAnchorForPosition(false)
	n.SetAnchor(geom.Vec2{})
	o.inner.place(ccbfile.FromBottomLeft, geom.Vec2{})
	o.keepingBottom(func() {})
}

// keepingBottom makes a change of size and fits the content to it. As in Cocos, the view is measured from the bottom left
// of its content, and starts there.
func (o *object) keepingBottom(change func()) {
	v := o.node.(scrollView)
	content := v.Content().AsNode()
	slack := func() float64 { return max(content.ContentSize().H-v.AsNode().ContentSize().H, 0) }
	offset := v.Offset()
	above := slack() - offset.Y
	change()
	size := v.AsNode().ContentSize()
	if o.inner != nil {
		inner := o.inner.node.AsNode().ContentSize()
		size = geom.Size{W: max(size.W, inner.W), H: max(size.H, inner.H)}
	}
	content.SetContentSize(size)
	v.SetOffset(geom.V(offset.X, slack()-above))
}

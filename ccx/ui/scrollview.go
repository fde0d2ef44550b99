package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
)

// ScrollView shows part of a larger node. A drag, the wheel and the arrow keys move it, along whichever sides it is
// larger on; it glides on after a flick and bounces at the ends. A widget inside that gets the focus comes into view.
type ScrollView struct {
	scroller
	content *scene.Node
	home    geom.Vec2 // of the content
}

// NewScrollView returns a view onto content, whose bounding box is what can be scrolled over, and may change.
// It panics unless both sides of the size are above 0.
func NewScrollView(size geom.Size, content scene.Noder) *ScrollView {
	v := new(ScrollView)
	v.show(size, content)
	return v
}

func (v *ScrollView) show(size geom.Size, content scene.Noder) {
	v.window.AddChild(content)
	v.content, v.home, v.moved = content.AsNode(), content.AsNode().Position(), v.placeContent
	v.start(size, kind{
		paint: v.paintBars,
		watch: func() { v.setExtent(v.content.BoundingBox().Size()) },
		press: func(key ebiten.Key) bool {
			by := arrow(key).Mul(v.notch())
			return v.seek(v.goal().Add(geom.V(by.X, -by.Y)))
		},
	})
}

func (v *ScrollView) placeContent() {
	if v.content.Parent() != &v.window {
		return
	}
	corner := v.content.BoundingBox().At(0, 1).Sub(v.content.Position())
	carry(v.content, &v.home, geom.V(-v.x.at, v.ContentSize().H+v.y.at).Sub(corner))
}

// Offset returns how far right and down the view is from the content's top left. During a bounce it is out of range.
func (v *ScrollView) Offset() geom.Vec2 { return v.offset() }

// SetOffset jumps to an offset, or as near as the content allows. It panics on one that is not finite.
func (v *ScrollView) SetOffset(offset geom.Vec2) { v.jump(offset) }

// ScrollTo glides to an offset, as SetOffset jumps.
func (v *ScrollView) ScrollTo(offset geom.Vec2) { v.seek(offset) }

// Content returns the node that the view shows.
func (v *ScrollView) Content() scene.Noder { return v.content.Outer() }

// Direction returns the sides along which the view may scroll.
func (v *ScrollView) Direction() Direction { return v.direction }

// SetDirection keeps the view from scrolling along the other side, even if the content is larger there.
// At first it is [BothWays].
func (v *ScrollView) SetDirection(direction Direction) {
	v.direction = direction
	v.watch()
}

// HidesBars reports whether the scroll bars show only while the view moves.
func (v *ScrollView) HidesBars() bool { return v.hidesBars }

// SetHidesBars has the scroll bars show only while the view moves, and take no touches otherwise. At first they stay.
func (v *ScrollView) SetHidesBars(on bool) {
	v.hidesBars = on
	v.Redraw()
}

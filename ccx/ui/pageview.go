package ui

import (
	"fmt"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
)

const (
	// flickSeconds is how far ahead a release is judged: the page that its speed would reach by then is turned to.
	flickSeconds = 0.3
	// flickEms is the speed, in sizes of the font a second, that reaches the next page however wide that is.
	flickEms = 16
)

// PageView shows one of several pages, side by side or one above another, with a dot for each. A swipe or the arrow keys turn them.
// Only widgets on the present page can have the focus, so [Widget.Focus] turns to a widget's page.
type PageView struct {
	scroller
	pages   []*scene.Node
	homes   []geom.Vec2 // of what is on each page
	page    int
	length  float64 // of a page, for which the offset holds
	changed callbacks[int]
}

// NewPageView returns a view of the first page. The anchor of each page is put on the same point of the view: a widget
// is centred, and a plain node has the view's bottom left as its origin. changed hears the index of a page that the
// player turns to. It panics unless both sides of the size are above 0.
func NewPageView(size geom.Size, pages []scene.Noder, changed func(index int)) *PageView {
	v := new(PageView)
	v.direction = Horizontal
	v.changed.add(changed)
	for _, page := range pages {
		v.hold(page)
	}
	v.moved, v.released = v.placePages, v.snap
	v.start(size, kind{
		paint: v.paintDots, watch: v.watchLength, hides: v.onOtherPage, bringOut: v.turnToNode,
		press: func(key ebiten.Key) bool { return v.turn(v.page + int(v.part(geom.V(arrow(key).X, -arrow(key).Y)))) },
	})
	v.onSetup(func() { v.jump(v.offsetOf(v.page)) }) // it may have been removed in mid-drag
	return v
}

func (v *PageView) hold(page scene.Noder) {
	holder := scene.NewNode()
	holder.AddChild(page)
	v.pages = append(v.pages, holder)
	v.homes = append(v.homes, page.AsNode().Position())
	v.window.AddChild(holder)
}

// AddPage adds a page after the last.
func (v *PageView) AddPage(page scene.Noder) {
	v.hold(page)
	v.passDown(&v.window)
	v.watch()
	v.Redraw()
}

// Pages returns the pages in order, without any that has been removed from its parent.
func (v *PageView) Pages() (pages []scene.Noder) {
	for _, holder := range v.pages {
		pages = slices.AppendSeq(pages, holder.Children())
	}
	return pages
}

// OnChange adds a function that hears the index of a page that the player turns to.
func (v *PageView) OnChange(f func(index int)) schedule.Handle { return v.changed.add(f) }

// Direction returns whether the pages lie side by side or one above another.
func (v *PageView) Direction() Direction { return v.direction }

// SetDirection puts the pages side by side, as at first, or one above another. It panics on [BothWays].
func (v *PageView) SetDirection(direction Direction) {
	if direction != Horizontal && direction != Vertical {
		panic("ui: pages go one way; use Horizontal or Vertical")
	}
	v.direction, v.length = direction, 0
	v.watch()
	v.Redraw()
}

// onward returns the way in which the offset grows from page to page.
func (v *PageView) onward() geom.Vec2 {
	if v.direction == Vertical {
		return geom.V(0, 1)
	}
	return geom.V(1, 0)
}

// part returns the part of an offset or a speed that turns pages.
func (v *PageView) part(of geom.Vec2) float64 { return of.Dot(v.onward()) }

func (v *PageView) offsetOf(index int) geom.Vec2 { return v.onward().Mul(float64(index) * v.length) }

// Page returns the index of the page that is on show, or is being turned to.
func (v *PageView) Page() int { return v.page }

// SetPage jumps to a page. It panics if there is none of that index.
func (v *PageView) SetPage(index int) { v.jump(v.choose(index)) }

// ScrollTo glides to a page, as SetPage jumps.
func (v *PageView) ScrollTo(index int) { v.seek(v.choose(index)) }

func (v *PageView) choose(index int) (offset geom.Vec2) {
	if index < 0 || index >= len(v.pages) {
		panic(fmt.Sprintf("ui: page %d of %d; they count from 0", index, len(v.pages)))
	}
	v.page = index
	if v.shared != nil && v.contains(v.shared.focused) {
		v.shared.setFocus(v.target(), false)
	}
	return v.offsetOf(index)
}

// turn is the player's way to a page, or to the nearest that exists. It reports whether that is another.
func (v *PageView) turn(index int) bool {
	if len(v.pages) == 0 {
		return false
	}
	old := v.page
	if v.ScrollTo(min(max(index, 0), len(v.pages)-1)); v.page == old {
		return false
	}
	v.announce()
	v.changed.call(v.page)
	return true
}

func (v *PageView) snap(velocity geom.Vec2) {
	at, moved, speed := v.part(v.offset())/v.length, v.part(v.offset().Sub(v.grabbedAt)), v.part(velocity)
	// A flick or a tap counts from the page that was being turned to, however far the picture lagged behind.
	// Only a finger that puts the pages somewhere goes by what it sees.
	if math.Abs(speed) > catchSpeed || math.Abs(moved) < v.em(1) {
		at = float64(v.page) + moved/v.length
	}
	reached := math.Round(at + speed*flickSeconds/v.length)
	if math.Abs(speed) > v.em(flickEms) && math.Abs(moved) > v.em(1) {
		reached = at + math.Copysign(1, speed)
	}
	// The spring must not carry a hard flick past its page.
	v.x.speed, v.y.speed = 0, 0
	v.turn(int(min(max(reached, math.Floor(at)), math.Ceil(at))))
}

// pageOf returns the index of the page that a descendant is on, or -1.
func (v *PageView) pageOf(n *scene.Node) int {
	for n != nil && n.Parent() != &v.window {
		n = n.Parent()
	}
	return slices.Index(v.pages, n)
}

func (v *PageView) onOtherPage(n *scene.Node) bool {
	page := v.pageOf(n)
	return page >= 0 && page != v.page
}

func (v *PageView) turnToNode(n *scene.Node) {
	if v.onOtherPage(n) {
		v.ScrollTo(v.pageOf(n))
	}
}

func (v *PageView) watchLength() {
	size, count := v.ContentSize(), float64(len(v.pages))
	v.setExtent(geom.Size{W: size.W * count, H: size.H * count})
	if length := v.part(geom.V(size.W, size.H)); length != v.length {
		v.length = length
		v.jumpTo(v.offsetOf(v.page))
	}
}

func (v *PageView) placePages() {
	for i, holder := range v.pages {
		away := v.offsetOf(i).Sub(v.offset())
		holder.SetPosition(geom.V(away.X, -away.Y))
		for page := range holder.Children() {
			anchor := page.AsNode().Anchor()
			carry(page.AsNode(), &v.homes[i], v.rect().At(anchor.X, anchor.Y))
		}
	}
}

// paintDots draws along the bottom, or down the right side.
func (v *PageView) paintDots(c *render.Canvas, r geom.Rect) {
	count := float64(len(v.pages))
	if count < 2 || v.noIndicator {
		return
	}
	pitch := min(v.em(0.9), v.length/(count+1))
	shown := min(max(v.part(v.offset())/v.length, 0), count-1)
	off, on := Skin{Fill: v.theme.Hint, Radius: pitch}, Skin{Fill: v.theme.Text, Radius: pitch}
	for i := range v.pages {
		along := (float64(i) - (count-1)/2) * pitch
		centre := geom.V(r.W/2+along, v.em(0.7))
		if v.direction == Vertical {
			centre = geom.V(r.W-v.em(0.7), r.H/2-along)
		}
		dot := centred(centre, geom.Size{W: pitch / 2, H: pitch / 2})
		off.drawFaded(c, dot, 0.5)
		on.drawFaded(c, dot, 1-math.Abs(shown-float64(i)))
	}
}

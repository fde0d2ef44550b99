package ui

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
)

// Box places its children, which may be any nodes, in rows and columns from the top left, and is as large as they need.
// It does so again, before the next frame, when one is added, removed, hidden or resized.
//
// Actions add to what a box does. A child keeps its distance from its place when that moves, and keeps its room
// while actions scale it, turn it, or hide it for a moment.
type Box struct {
	Widget
	columns          int // 0 for one row
	spacing, padding length
	align            geom.Vec2
	stretches        bool
	compact          bool // gaps that follow the font are smaller

	known           map[*scene.Node]*cell // hidden children too
	cells           []*cell               // of the children that have room, in order
	widths, heights []float64
}

// length is a number of units, or until the game sets it, a share of the font's size.
type length struct{ units, ems float64 }

// spacingEms is the gap between neighbours until the game sets one.
const spacingEms = 0.55

func fixedLength(gap float64) length {
	mustBeNonNegative("a gap of %v", gap)
	return length{units: gap}
}

// in returns the length in units, with a widget's font.
func (l length) in(w *Widget) float64 {
	if l.ems > 0 {
		return 2 * w.em(l.ems/2)
	}
	return l.units
}

type cell struct {
	placement
	hiding
	size geom.Size // the content size when it was placed
	own  *Cell
}

// NewRow returns a box that places its children from left to right.
func NewRow(children ...scene.Noder) *Box { return new(Box).start(0, kind{}, children...) }

// NewColumn returns a box that places its children from top to bottom.
func NewColumn(children ...scene.Noder) *Box { return NewGrid(1, children...) }

// NewGrid returns a box that fills rows of that many columns. Each column is as wide as its widest child,
// and each row as high as its highest. It panics unless there is at least one column.
func NewGrid(columns int, children ...scene.Noder) *Box {
	checkColumns(columns)
	return new(Box).start(columns, kind{}, children...)
}

// NewPanel returns a padded column on the theme's Panel. Touches do not pass through it.
func NewPanel(children ...scene.Noder) *Box {
	b := &Box{padding: length{ems: 1}}
	b.start(1, kind{paint: func(c *render.Canvas, r geom.Rect) { b.theme.Panel.draw(c, r) }}, children...)
	b.listenToPointer(func() schedule.Handle {
		return b.OnTouch(event.TouchHandler{HitTest: true, Swallow: true, Opaque: true})
	})
	return b
}

// Menu is a column of widgets of one width, labels and pictures apart. It has the focus whenever it is on show and no
// other widget has, and from its last item the focus goes round to the first.
type Menu struct{ Box }

// NewMenu returns a menu of buttons, or of any other nodes.
func NewMenu(items ...scene.Noder) *Menu {
	m := &Menu{Box{stretches: true}}
	m.start(1, kind{holdsFocus: true}, items...)
	return m
}

func (b *Box) start(columns int, k kind, children ...scene.Noder) *Box {
	b.columns, b.spacing, b.align = columns, length{ems: spacingEms}, geom.V(0.5, 0.5)
	b.known = map[*scene.Node]*cell{}
	b.Node.AddChild(children...)
	k.measure, k.watch = b.arrange, b.watchChildren
	b.init(k)
	b.AddLifecycle(scene.Lifecycle{ChildAdded: b.passThemeTo, ChildRemoved: func(child scene.Noder) { b.forget(child.AsNode()) }})
	b.onSetup(func() { b.ScheduleUpdate(math.MinInt, b.noticeHiding) })
	return b
}

// AddChild adds children and places them at once.
func (b *Box) AddChild(children ...scene.Noder) {
	b.Node.AddChild(children...)
	b.fit()
}

func (b *Box) passThemeTo(child scene.Noder) {
	if w := widgetOf(child); w != nil {
		w.inherit(b.theme, b.context)
	}
}

func checkColumns(columns int) {
	if columns < 1 {
		panic(fmt.Sprintf("ui: a grid of %d columns; it needs at least one", columns))
	}
}

// Columns returns the number of children in a row. It is 0 for a box from [NewRow], whose one row has no limit.
func (b *Box) Columns() int { return b.columns }

// SetColumns sets the number of children in a row. It panics unless that is at least 1.
func (b *Box) SetColumns(columns int) {
	checkColumns(columns)
	b.columns = columns
	b.fit()
}

// Spacing returns the gap between neighbours.
func (b *Box) Spacing() float64 { return b.units(b.spacing) }

// SetSpacing sets the gap between neighbours, which at first follows the theme's font.
// It panics on one that is negative or not finite, as SetPadding does.
func (b *Box) SetSpacing(gap float64) { b.setLength(&b.spacing, gap) }

// Padding returns the gap around the children.
func (b *Box) Padding() float64 { return b.units(b.padding) }

// SetPadding sets the gap around the children.
func (b *Box) SetPadding(gap float64) { b.setLength(&b.padding, gap) }

func (b *Box) setLength(l *length, gap float64) {
	*l = fixedLength(gap)
	b.fit()
}

// Align returns where a child goes in its cell.
func (b *Box) Align() geom.Vec2 { return b.align }

// SetAlign says where a child goes in its cell, and the cells in a box with room to spare, as an anchor does:
// (0, 1) is the top left. At first it is the centre.
func (b *Box) SetAlign(align geom.Vec2) {
	checkFinite("an alignment", align)
	b.align = align
	b.fit()
}

func checkFinite(what string, v geom.Vec2) {
	if !v.IsFinite() {
		panic(fmt.Sprintf("ui: %s of %v; it must be finite", what, v))
	}
}

// Stretch reports whether widgets are widened to fill their columns.
func (b *Box) Stretch() bool { return b.stretches }

// SetStretch widens the children that are widgets to fill their columns, and the columns to fill the box.
// A label, and a widget that is a picture, keeps its size.
func (b *Box) SetStretch(on bool) {
	b.stretches = on
	b.fit()
}

func (b *Box) units(l length) float64 {
	if l.ems > 0 && b.compact {
		return 2 * b.em(l.ems/5)
	}
	return l.in(&b.Widget)
}

// unstretchedSize returns the content size that a node has without a box's stretching.
func unstretchedSize(child scene.Noder) geom.Size {
	size := child.AsNode().ContentSize()
	if w := widgetOf(child); w != nil {
		size.W = cmp.Or(w.chosen.W, w.natural.W)
	}
	return size
}

func takesRoom(child scene.Noder) bool { return child.AsNode().Visible() || comesBack(child.AsNode()) }

func (b *Box) watchChildren() {
	count, same := 0, true
	for child := range b.Children() {
		if b.hasRoomFor(child) {
			same = same && count < len(b.cells) && b.cells[count].stillFits(child)
			count++
		}
	}
	if !same || count != len(b.cells) {
		b.fit()
	}
	for _, c := range b.cells {
		c.wasVisible = c.node.Visible()
	}
}

func (c *cell) stillFits(child scene.Noder) bool {
	return c.node == child.AsNode() && c.size == unstretchedSize(child) && !c.look()
}

func (b *Box) findCells() {
	clear(b.cells)
	b.cells = b.cells[:0]
	for child := range b.Children() {
		c := b.cellOf(child)
		if b.hasRoomFor(child) {
			c.size = unstretchedSize(child)
			b.cells = append(b.cells, c)
		}
	}
}

// forget gives a former child its own width back.
func (b *Box) forget(n *scene.Node) {
	delete(b.known, n)
	if w := widgetOf(n.Outer()); w != nil {
		w.setStretch(0)
	}
}

// arrange places the children and returns the size that they need.
func (b *Box) arrange() geom.Size {
	b.findCells()
	columns := max(1, min(cmp.Or(b.columns, len(b.cells)), len(b.cells)))
	b.widths, b.heights = zeros(b.widths, columns), zeros(b.heights, (len(b.cells)+columns-1)/columns)
	for i, c := range b.cells {
		box := c.room()
		b.widths[i%columns], b.heights[i/columns] = max(b.widths[i%columns], box.W), max(b.heights[i/columns], box.H)
	}
	gap, padding := b.units(b.spacing), b.units(b.padding)
	need := geom.Size{W: span(b.widths, gap) + 2*padding, H: span(b.heights, gap) + 2*padding}
	size := b.sizeFor(need)
	spare := geom.V(size.W-need.W, size.H-need.H)
	if b.stretches && spare.X > 0 {
		for i := range b.widths {
			b.widths[i] += spare.X / float64(columns)
		}
		spare.X = 0
	}
	left := padding + spare.X*b.align.X
	at := geom.Rect{Y: size.H - padding - spare.Y*(1-b.align.Y) + gap}
	for i, c := range b.cells {
		if i%columns == 0 {
			at.X, at.H = left, b.heights[i/columns]
			at.Y -= at.H + gap
		}
		at.W = b.widths[i%columns]
		b.put(c, at, geom.R(padding, padding, size.W-2*padding, size.H-2*padding))
		at.X += at.W + gap
	}
	return need
}

func (b *Box) widen(c *cell, width float64) {
	w := widgetOf(c.node.Outer())
	switch {
	case w == nil:
	case b.stretches && !w.isPicture && !w.keepsWidth:
		w.setStretch(width / math.Hypot(c.axes.A, c.axes.B))
	default:
		w.setStretch(0)
	}
}

func zeros(list []float64, count int) []float64 {
	list = slices.Grow(list[:0], count)[:count]
	clear(list)
	return list
}

func span(lengths []float64, gap float64) (sum float64) {
	for _, l := range lengths {
		sum += l + gap
	}
	return max(0, sum-gap)
}

package ui

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
)

// Rows describes the rows of a list, whose nodes are of type R.
type Rows[R scene.Noder] struct {
	Count int
	// Height is that of every row, unless there is a HeightOf. That is asked about each row, at first and by SetCount.
	Height   float64
	HeightOf func(index int) float64
	// New makes the node of a row. Its anchor is put on the same point of its row: a label is centred, and a plain
	// node has the row's bottom left as its origin.
	New func() R
	// Show makes a node, which may have shown another row before, show this one.
	Show func(row R, index int)
	// OnPick, if not nil, hears a row being tapped, or confirmed by key or gamepad.
	OnPick func(index int)
}

// ListView is a column of rows that scrolls as a [ScrollView] does. It has nodes only for the rows in view and one
// beyond each end, so a long list costs what a short one does.
type ListView struct {
	scroller
	rows      rowHeights
	selected  int
	slots     []rowSlot // row i is in slot i % len(slots)
	newSlot   func() rowSlot
	picked    callbacks[int]
	placedFor listPlace
}

type rowSlot struct {
	node  *scene.Node
	show  func(index int)
	home  geom.Vec2
	index int // -1 when it shows nothing
}

type listPlace struct {
	offset float64
	view   geom.Size
}

// NewListView returns a list. It panics unless the size is above 0, each row is at least 1 high, Count is not negative,
// and New and Show are given.
func NewListView[R scene.Noder](size geom.Size, rows Rows[R]) *ListView {
	if rows.HeightOf == nil && !isRowHeight(rows.Height) || rows.New == nil || rows.Show == nil {
		panic(fmt.Sprintf("ui: a list with rows %v high; it needs a finite Height of at least 1 or a HeightOf, and both New and Show", rows.Height))
	}
	l := &ListView{rows: rowHeights{height: rows.Height, heightOf: rows.HeightOf}, selected: -1}
	l.picked.add(rows.OnPick)
	l.rows.setCount(0)
	l.newSlot = func() rowSlot {
		row := rows.New()
		l.window.AddChild(row)
		return rowSlot{node: row.AsNode(), home: row.AsNode().Position(), index: -1, show: func(index int) { rows.Show(row, index) }}
	}
	l.moved = l.placeRows
	l.revealsAtOnce = true // or a held key would outrun the rows that exist
	l.window.AddPainter(scene.Painter{Paint: l.paintSelection})
	l.start(size, kind{
		paint: l.paintFront, press: l.pressKey,
		watch:       func() { l.setExtent(geom.Size{H: l.rows.top(l.rows.count)}) },
		focusedPart: func() (geom.Rect, bool) { return l.rowRect(l.selected), l.selected >= 0 && l.picks() },
	})
	// It does not intercept, so a tap on a widget in a row is that widget's alone.
	l.listenToPointer(func() schedule.Handle { return l.OnTouch(event.TouchHandler{HitTest: true, Ended: l.pickAt}) })
	l.SetCount(rows.Count)
	return l
}

// OnPick adds a function that hears a row being tapped, or confirmed by key or gamepad.
func (l *ListView) OnPick(f func(index int)) schedule.Handle { return l.picked.add(f) }

func (l *ListView) picks() bool { return len(l.picked.list) > 0 }

// Count returns the number of rows.
func (l *ListView) Count() int { return l.rows.count }

// SetCount sets the number of rows, and shows those in view afresh: call it whenever the data or a height has changed.
// It panics on a negative count.
func (l *ListView) SetCount(count int) {
	if count < 0 {
		panic(fmt.Sprintf("ui: a list of %d rows; the count must not be negative", count))
	}
	for i := range l.slots {
		l.slots[i].index = -1
	}
	l.rows.setCount(count)
	l.selected, l.placedFor = min(l.selected, count-1), listPlace{}
	l.watch()
}

// Offset returns how far down the list the view is. During a bounce it is out of range.
func (l *ListView) Offset() float64 { return l.y.at }

// SetOffset jumps to an offset, or as near as the rows allow. It panics on one that is not finite.
func (l *ListView) SetOffset(offset float64) { l.jump(geom.V(0, offset)) }

// ScrollTo glides to an offset, as SetOffset jumps.
func (l *ListView) ScrollTo(offset float64) { l.seek(geom.V(0, offset)) }

// Selected returns the row that is marked, which follows taps and arrow keys if the list has an OnPick function, or -1.
func (l *ListView) Selected() int { return l.selected }

// SetSelected marks a row and glides until it is in view, or marks none if index is -1. It panics if there is no such row.
func (l *ListView) SetSelected(index int) {
	if index < -1 || index >= l.rows.count {
		panic(fmt.Sprintf("ui: row %d of a list of %d; use -1 for none", index, l.rows.count))
	}
	if l.selected = index; index >= 0 {
		l.ScrollTo(min(max(l.y.goal(), l.rows.top(index+1)-l.ContentSize().H), l.rows.top(index)))
		if l.Focused() && l.shared.device != pointer {
			l.shared.following = true
		}
	}
	l.Redraw()
}

func (l *ListView) rowRect(index int) geom.Rect {
	view, top, bottom := l.ContentSize(), l.rows.top(index), l.rows.top(index+1)
	offset := l.y.at
	if l.isPixelArt() { // or a row and the mark behind it would round apart
		offset = wholePixels(offset)
	}
	return geom.R(0, view.H+offset-bottom, view.W, bottom-top)
}

func (l *ListView) placeRows() {
	at := listPlace{l.y.at, l.ContentSize()}
	if at == l.placedFor {
		return
	}
	l.placedFor = at
	l.growTo(l.rows.needed(at.offset, at.view.H))
	first := max(0, min(l.rows.at(at.offset)-1, l.rows.count-len(l.slots)))
	// Show may change the count or scroll, which places the rows again.
	for index := first; index < first+len(l.slots) && l.placedFor == at; index++ {
		slot := &l.slots[index%len(l.slots)]
		if slot.node.SetVisible(index < l.rows.count); index >= l.rows.count {
			continue
		}
		anchor := slot.node.Anchor()
		place := l.rowRect(index).At(anchor.X, anchor.Y)
		carry(slot.node, &slot.home, place)
		if slot.index != index {
			slot.node.Teleport(place)
			slot.index = index
			l.dropFocusIn(slot.node)
			slot.show(index)
		}
	}
}

// growTo adds slots until there are that many. Each node keeps the row that it shows.
func (l *ListView) growTo(count int) {
	if count <= len(l.slots) {
		return
	}
	grown := make([]rowSlot, count)
	var spare []rowSlot
	for _, slot := range l.slots {
		if slot.index >= 0 && grown[slot.index%count].node == nil {
			grown[slot.index%count] = slot
		} else {
			spare = append(spare, slot)
		}
	}
	for i := range grown {
		switch {
		case grown[i].node != nil:
		case len(spare) > 0:
			grown[i], spare = spare[0], spare[1:]
		default:
			grown[i] = l.newSlot()
		}
	}
	l.slots = grown
}

// dropFocusIn keeps the focus from following a node to the row that it is reused for.
func (l *ListView) dropFocusIn(row *scene.Node) {
	if l.shared == nil || l.shared.focused == nil {
		return
	}
	for n := &l.shared.focused.Node; n != nil; n = n.Parent() {
		if n == row {
			l.Blur()
		}
	}
}

func (l *ListView) paintSelection(c *render.Canvas) {
	l.theme.Field.draw(c, l.rect())
	if l.selected >= 0 {
		l.theme.Selection.draw(c, l.rowRect(l.selected).Inset(l.em(0.1)))
	}
}

// paintFront draws the border again in pixel art, where letters that cross it would be plain to see.
func (l *ListView) paintFront(c *render.Canvas, r geom.Rect) {
	if border := l.theme.Field; c.PixelPerfect() && border.Frame == nil {
		border.Fill = nil
		border.draw(c, r)
	}
	l.paintBars(c, r)
}

func (l *ListView) pickAt(t event.Touch) {
	down := l.ContentSize().H - l.ConvertToNodeSpace(t.Position).Y + l.y.at
	if index := l.rows.at(down); l.picks() && !t.Dragged && l.takesInput() && index >= 0 && index < l.rows.count {
		l.shared.touched(&l.Widget)
		l.pick(index)
	}
}

func (l *ListView) pick(index int) {
	l.SetSelected(index)
	l.announce()
	l.picked.call(index)
}

// keyStep returns how far an arrow scrolls.
func (l *ListView) keyStep() float64 {
	if l.rows.heightOf != nil {
		return l.notch()
	}
	return l.rows.height
}

func (l *ListView) firstWholeRow() int {
	index := l.rows.at(l.y.goal())
	if l.rows.top(index) < l.y.goal() {
		index++
	}
	return min(index, l.rows.count-1)
}

func (l *ListView) pressKey(key ebiten.Key) bool {
	by := -int(arrow(key).Y)
	switch next := l.selected + by; {
	case !l.picks() || l.rows.count == 0 || !l.Focused():
		return l.seek(l.goal().Add(geom.V(0, float64(by)*l.keyStep())))
	case key == ebiten.KeyHome:
		l.SetSelected(0)
	case key == ebiten.KeyEnd:
		l.SetSelected(l.rows.count - 1)
	case l.selected < 0 && (by != 0 || isConfirm(key)):
		l.SetSelected(l.firstWholeRow())
	case isConfirm(key):
		l.pick(l.selected)
	case by != 0 && next >= 0 && next < l.rows.count:
		l.SetSelected(next)
	default:
		return false
	}
	return true
}

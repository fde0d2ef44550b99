package render

import (
	"sort"
	"unsafe"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/batch"
	"github.com/ccx-go/engine/internal/batch/prefetch"
)

// Draw draws the item and its descendants as if c were set to its parent's coordinates, even if the item is hidden.
func (it *Item) Draw(c *Canvas) {
	changes := c.device.changes
	outsiders := changes.pending & outsiderChanged
	changes.drawDepth++
	it.reportTo(changes)
	s, done, lifting := it.currentSlot(), false, c.lifting
	c.lifting = liftState{root: it}
	defer func() {
		c.lifting = lifting
		changes.drawDepth--
		if changes.drawDepth == 0 && changes.drawing {
			// What painters did to their models is part of this frame, as when they stamp one in several places.
			changes.pending = changes.pending&^outsiderChanged | outsiders
		}
		if !done {
			it.abandonDrawing()
		}
	}()
	it.drawBranch(c, &s)
	done = true
}

// abandonDrawing tidies up after a source has panicked. A deferred call for each list would slow every frame.
func (it *Item) abandonDrawing() {
	it.Redraw()
	if it.children != nil {
		it.children.walking = false
	}
	for child := range it.Children {
		child.abandonDrawing()
	}
}

func (c *Canvas) shows(pixels geom.Rect) bool {
	clip := c.queue.Clip
	if c.queue.OnGrid {
		clip = clip.Inset(-batch.GridSlack)
	}
	return pixels.Intersects(geom.R(float64(clip.Min.X), float64(clip.Min.Y), float64(clip.Dx()), float64(clip.Dy())))
}

// drawBranch reports false if the item was off screen.
func (it *Item) drawBranch(c *Canvas, s *batch.Slot) bool {
	outer, pivot := c.queue.Transform, it.source.Pivot()
	toPixels := s.ToParent(pivot).Then(outer)
	// Measuring children that are on the move would cost as much as drawing them.
	if it.children == nil || !it.children.dirty {
		box, bounded := it.extent(s, pivot, true)
		if bounded && !c.shows(toPixels.ApplyRect(box)) {
			return false
		}
	}
	rounding := c.queue.Rounding
	if c.queue.OnGrid {
		c.queue.EnterOnGrid(s, pivot)
	} else {
		c.queue.Transform = toPixels
	}
	if s.Flags&batch.Custom != 0 {
		it.source.DrawCustom(c)
		c.device.followEdits()
	} else {
		it.DrawContents(c, nil)
	}
	c.queue.Transform, c.queue.Rounding = outer, rounding
	return true
}

// DrawContents draws the children below z 0, the item's own frame, what paint draws unless it is nil, and then the other
// children. The canvas must be in the item's coordinates. paint gets the tint that the item inherits, without its own.
func (it *Item) DrawContents(c *Canvas, paint func(*Canvas)) {
	if c.queue.OnGrid { // a camera or a parallax layer may have moved the canvas off it
		defer func(m geom.Affine) { c.queue.Transform = m }(c.queue.Transform)
		batch.SnapOrigin(&c.queue.Transform)
	}
	switch l := it.children; {
	case l == nil:
		it.drawOwn(c, paint)
	case c.lifting.via == it:
		it.drawLifted(c, c.lifting.run)
	case l.hasLeads() && (l.groups || c.lifting.root == it):
		it.drawByGlobalZ(c, paint)
	default:
		it.drawInOrder(c, paint)
	}
}

// drawInOrder is DrawContents for an item that has children. It leaves out those that a global z lifts.
func (it *Item) drawInOrder(c *Canvas, paint func(*Canvas)) {
	l, q := it.children, &c.queue
	l.markDrawn(q.Frames)
	order, count := l.drawOrder(c)
	behind := 0
	if count > 0 && l.slots[slotAt(order, 0)].Z < 0 {
		behind = sort.Search(count, func(at int) bool { return l.slots[slotAt(order, at)].Z >= 0 })
	}
	inherited, childTint, wasWalking := q.Tint, l.tintUnder(q.Tint), l.walking
	l.walking = true
	q.Tint = childTint
	l.draw(c, order, 0, behind)
	q.Tint = inherited
	it.drawOwn(c, paint)
	q.Tint = childTint
	l.draw(c, order, behind, count)
	q.Tint = inherited
	l.walking = wasWalking
}

func (it *Item) drawOwn(c *Canvas, paint func(*Canvas)) {
	if it.slot == nil || it.slot.Region != nil {
		it.drawQuad(c)
	}
	if paint != nil {
		paint(c)
	}
}

func (it *Item) drawQuad(c *Canvas) {
	own := [1]batch.Slot{it.currentSlot()}
	if own[0].Flags&batch.Styled != 0 {
		look := it.source.Look()
		quad := [1]Quad{{Frame: look.Frame, Transform: look.frameToItem(), Color: own[0].Color}}
		c.DrawQuads(quad[:], look.Style)
		return
	}
	own[0].Flags = 0
	own[0].SetPlace(geom.Translate(it.source.Pivot()))
	c.queue.Slots(own[:], nil, 0, 1, nil)
}

func (l *itemList) setTint(tint Tint) { l.tint, l.tinted = tint, tint != batch.White }

// tintUnder is what the children are multiplied by, given what their parent is.
func (l *itemList) tintUnder(inherited [4]float32) [4]float32 {
	if l.blocksColor {
		inherited[0], inherited[1], inherited[2] = 1, 1, 1
	}
	if l.blocksOpacity {
		inherited[3] = 1
	}
	return batch.Multiply(inherited, l.tint)
}

func slotAt(order []int32, at int) int {
	if order == nil {
		return at
	}
	return int(order[at])
}

// drawOrder returns the slots to draw, back to front, and their count. A nil order stands for all, as they lie.
func (l *itemList) drawOrder(c *Canvas) (order []int32, count int) {
	if !l.irregular {
		return nil, len(l.slots)
	}
	var area geom.Rect
	if len(l.slots) >= fewestIndexed || l.grid != nil {
		area = c.reachingRect()
	}
	order = l.near(area)
	if unsorted := l.sorted < len(l.slots); unsorted || l.ySorted {
		order = l.more().sorter.Sort(l.slots, order, unsorted, l.ySorted)
	}
	if order == nil {
		return nil, len(l.slots)
	}
	return order, len(order)
}

// draw draws a stretch of the order: from kept vertices where it can, and afresh elsewhere.
func (l *itemList) draw(c *Canvas, order []int32, from, to int) {
	const block = batch.BlockSlots
	if order == nil && to-from >= block {
		kept := &l.more().vertices
		for start := (from + block - 1) &^ (block - 1); start+block <= to; start = from + block {
			l.drawAfresh(c, nil, from, start)
			fills := kept.Fills
			from = kept.Draw(&c.queue, l.slots, start, to)
			if kept.Fills != fills {
				l.keepsVertices = true
				l.checkMovesAgain()
			}
		}
	}
	l.drawAfresh(c, order, from, to)
}

func (l *itemList) drawAfresh(c *Canvas, order []int32, from, to int) {
	for at := from; at < to; at++ {
		i := slotAt(order, at)
		if l.slots[i].Flags&(batch.Branch|batch.Hidden) != batch.Branch {
			var waste int
			at, waste = c.queue.Slots(l.slots, order, at, to, nil)
			if waste > 0 {
				l.waste += waste
			}
			if at == to {
				return
			}
			i = slotAt(order, at)
		}
		shown := true
		switch s := &l.slots[i]; {
		case s.Flags&batch.Parent != 0:
			shown = childrenOf(l.items[i], &c.queue.Trail).drawBelow(c, s)
		case s.Flags&batch.Text != 0:
			c.drawTextOf(s, textOf(l.items[i], &c.queue.Trail))
		case s.Flags&batch.Lifted != 0 && l.items[i].GlobalZ() != c.lifting.z:
		default:
			shown = l.items[i].drawBranch(c, s)
		}
		if !shown {
			l.noteCulled(i)
		}
	}
}

// childrenOf returns the children of a plain parent that is about to be drawn, and has those of a later one fetched.
func childrenOf(parent *Item, trail *prefetch.Trail) *itemList {
	const mostSlots = 16
	l := parent.children
	slotBytes := uintptr(min(len(l.slots), mostSlots)) * unsafe.Sizeof(l.slots[0])
	trail.Step(uintptr(unsafe.Pointer(unsafe.SliceData(l.items))), unsafe.Pointer(l), unsafe.Offsetof(l.tint))
	trail.Step(uintptr(unsafe.Pointer(&parent.children)), unsafe.Pointer(unsafe.SliceData(l.slots)), slotBytes)
	return l
}

// textOf is childrenOf for an item that shows only a text.
func textOf(it *Item, trail *prefetch.Trail) *Lettering {
	const mostSlots = 8
	t := it.text
	slotBytes := uintptr(min(len(t.slots), mostSlots)) * unsafe.Sizeof(batch.Slot{})
	trail.Step(uintptr(unsafe.Pointer(&it.text)), unsafe.Pointer(t), unsafe.Offsetof(t.text))
	trail.Step(uintptr(unsafe.Pointer(t)), unsafe.Pointer(unsafe.SliceData(t.slots)), slotBytes)
	return t
}

// drawTextOf is drawBranch for an item that shows only a text, whose bounds are the slot's quad.
func (c *Canvas) drawTextOf(s *batch.Slot, t *Lettering) {
	q, corner := &c.queue, t.corner
	if t.scale == 0 {
		corner = t.Bounds().Min()
	}
	outer, inherited := q.Transform, q.Tint
	if pivot := corner.Sub(geom.V(float64(s.Left), float64(s.Bottom))); q.OnGrid {
		q.Transform = batch.OnGrid(s.Place(), pivot, outer)
	} else {
		s.Enter(&q.Transform, pivot.X, pivot.Y)
	}
	if s.Color != batch.White {
		c.Tint(s.Color)
	}
	c.drawArranged(t, Blend(s.Blend), nil)
	if t.hasMeshes {
		t.drawMeshes(c, Style{Blend: Blend(s.Blend)})
	}
	q.Transform, q.Tint = outer, inherited
}

// drawBelow is drawBranch for a plain parent, whose own quad its slot has drawn. It reads only the slot and the list.
func (l *itemList) drawBelow(c *Canvas, s *batch.Slot) bool {
	q := &c.queue
	outer, inherited := q.Transform, q.Tint
	m := &q.Transform
	if q.OnGrid {
		return l.drawBelowOnGrid(c, s)
	}
	s.Enter(m, l.pivot.X, l.pivot.Y)
	if !l.dirty {
		box, bounded := l.measure(true)
		if bounded && !c.shows(m.ApplyRect(box)) {
			q.Transform = outer
			return false
		}
	}
	if l.tinted {
		q.Tint = batch.Multiply(inherited, l.tint)
	}
	l.markDrawn(q.Frames)
	order, count := []int32(nil), len(l.slots)
	if l.irregular {
		order, count = l.drawOrder(c)
	}
	wasWalking := l.walking
	l.walking = true
	if count < batch.BlockSlots {
		l.drawAfresh(c, order, 0, count)
	} else {
		l.draw(c, order, 0, count)
	}
	l.walking = wasWalking
	q.Transform, q.Tint = outer, inherited
	return true
}

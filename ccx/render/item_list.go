package render

import (
	"math"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/batch"
)

// itemList holds an item's children as two parallel arrays. Among children of equal z, place in the arrays is
// order of arrival. A removal leaves a hole, and a child with a low z waits at the end, until the list is tidied.
type itemList struct {
	// What moving a child touches comes first, and then, up to tint, the rest that drawing a short list does.
	slots []batch.Slot
	// dirty says that something below may have moved, and that no ancestor counts on knowing where it is.
	dirty bool
	// irregular says that the slots may not be in drawing order, or are enough to be worth a cache.
	irregular     bool
	tinted        bool
	measured      bool
	dirtyDraws    uint8     // how many in a row, up to drawsUntilUnchecked
	walking       bool      // a draw is in progress, during which slots stay where they are
	keepsVertices bool      // of some of its quads
	pivot         geom.Vec2 // the owner's
	owner         *Item

	holes                      int
	items                      []*Item
	tint                       Tint
	blocksColor, blocksOpacity bool
	bounded                    bool
	ySorted                    bool
	hasBehind                  bool   // a child has, or once had, a z below zero
	groups                     bool   // the global z of what is below counts only within the owner
	queryListed                bool   // in changes.queried
	replacements               uint32 // those that the tree has followed, if the owner is its root
	sorted                     int    // how many leading slots are in z order
	bounds                     geom.Rect
	// waste and queryWaste count the slots that drawing and ChildrenAt have looked at for want of a grid.
	waste, queryWaste int
	grid              *batch.Grid // nil unless it is in use
	caches            *listCaches
	lifts             *lifts // nil unless the owner or an item below it has, or once had, a global z
	snapshot          []*Item
}

// listCaches is what only long or sorted lists need. It is kept, so that using it again makes no garbage.
type listCaches struct {
	grid     batch.Grid
	sorter   batch.Sorter
	vertices batch.VertexCache
	// These hold the children that are being merged in: the z and the place of each, and their slots.
	lateKeys  []uint64
	lateSlots []batch.Slot
}

func (l *itemList) more() *listCaches {
	if l.caches == nil {
		l.caches = new(listCaches)
	}
	return l.caches
}

func (l *itemList) len() int {
	if l == nil {
		return 0
	}
	return len(l.items) - l.holes
}

func (l *itemList) noteRegularity() {
	l.irregular = l.ySorted || l.sorted < len(l.slots) || l.holes > 0 || len(l.slots) >= fewestIndexed
}

// add takes the item with its slot.
func (l *itemList) add(it *Item, slot *batch.Slot) {
	if l.holes > len(l.items)/2 && !l.walking {
		l.tidy()
	}
	i := len(l.items)
	if l.sorted == i && (i == 0 || l.slots[i-1].Z <= it.z) {
		l.sorted++
	}
	firstMoved := i
	if i == cap(l.slots) {
		firstMoved = 0
	}
	l.items, l.slots = append(l.items, it), append(l.slots, *slot)
	l.renumber(firstMoved)
	it.siblings, it.uncheckedIn = l, 0
	if l.grid != nil {
		l.grid.Loosen(it.index)
	}
	l.noteRegularity()
	it.invalidate()
	if it.z < 0 && !l.hasBehind {
		l.hasBehind = true
		l.owner.Refresh()
	}
}

func (l *itemList) remove(it *Item) {
	l.slots[it.index] = batch.Slot{Z: l.slots[it.index].Z, Flags: batch.Hidden, Changes: batch.Stale}
	l.items[it.index] = nil
	l.holes++
	l.irregular = true
	l.invalidateVertices(it.index)
	it.siblings, it.slot = nil, nil
	l.owner.Redraw()
	if l.markDirty() {
		l.owner.invalidate()
	}
}

// tidy closes the holes and sorts by z. The grid goes, since it knows slots by their places.
func (l *itemList) tidy() {
	l.dropGrid()
	kept, sorted, firstMoved := 0, 0, len(l.items)
	for i, it := range l.items {
		if it == nil {
			firstMoved = min(firstMoved, i)
			continue
		}
		if kept != i {
			l.items[kept], l.slots[kept] = it, l.slots[i]
		}
		kept++
		if i < l.sorted {
			sorted = kept
		}
	}
	clear(l.items[kept:])
	clear(l.slots[kept:])
	l.items, l.slots, l.holes, l.sorted = l.items[:kept], l.slots[:kept], 0, kept
	if sorted < kept {
		firstMoved = min(firstMoved, l.mergeTail(sorted))
	}
	l.renumber(firstMoved)
	l.noteRegularity()
}

// renumber tells the children from first on where their slots are now.
func (l *itemList) renumber(first int) {
	for i := first; i < len(l.items); i++ {
		l.slots[i].Changes |= batch.Stale
		l.invalidateVertices(int32(i))
		if it := l.items[i]; it != nil {
			it.index, it.slot = int32(i), &l.slots[i]
		}
	}
}

// mergeTail sorts the children from tail on into those before it, and returns the first place that changed.
func (l *itemList) mergeTail(tail int) int {
	c, late := l.more(), append(l.takeSnapshot(), l.items[tail:]...)
	defer l.returnSnapshot(late)
	c.lateKeys, c.lateSlots = c.lateKeys[:0], append(c.lateSlots[:0], l.slots[tail:]...)
	defer clear(c.lateSlots)
	for i := range c.lateSlots {
		c.lateKeys = append(c.lateKeys, uint64(int64(c.lateSlots[i].Z)-math.MinInt32)<<32|uint64(i))
	}
	slices.Sort(c.lateKeys)
	to := len(l.items)
	for _, key := range slices.Backward(c.lateKeys) {
		slot := &c.lateSlots[uint32(key)]
		for ; tail > 0 && l.slots[tail-1].Z > slot.Z; tail-- {
			to--
			l.items[to], l.slots[to] = l.items[tail-1], l.slots[tail-1]
		}
		to--
		l.items[to], l.slots[to] = late[uint32(key)], *slot
	}
	return to
}

func (l *itemList) takeSnapshot() []*Item {
	buffer := l.snapshot
	l.snapshot = nil
	return buffer[:0]
}

func (l *itemList) returnSnapshot(buffer []*Item) {
	clear(buffer)
	l.snapshot = buffer
}

// each lets yield change the tree.
func (l *itemList) each(yield func(*Item) bool) {
	children := slices.Grow(l.takeSnapshot(), l.len())
	for _, it := range l.items {
		if it != nil {
			children = append(children, it)
		}
	}
	defer l.returnSnapshot(children)
	if l.sorted < len(l.items) {
		slices.SortFunc(children, compareSiblings)
	}
	for _, it := range children {
		if it.siblings == l && !yield(it) {
			return
		}
	}
}

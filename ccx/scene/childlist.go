package scene

import (
	"cmp"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/batch"
)

// childList holds a node's children as two parallel arrays. Among children of equal z, place in the arrays is
// order of arrival. A removal leaves a hole, and a child with a low z waits at the end, until the list is tidied.
type childList struct {
	// What moving a child touches comes first, and then, up to tint, the rest that drawing a short list does.
	slots []batch.Slot
	// dirty says that something below may have moved, and that no ancestor counts on knowing where it is.
	dirty bool
	// irregular says that the slots may not be in drawing order, or are enough to be worth indexing or baking.
	irregular  bool
	tinted     bool
	measured   bool
	dirtyDraws uint8     // how many in a row, up to drawsUntilBusy
	walking    bool      // a draw is in progress, during which slots stay where they are
	bakes      bool      // some of its quads have been kept
	anchor     geom.Vec2 // the owner's, in points
	owner      *Node

	holes     int
	nodes     []*Node
	tint      [4]float32
	bounded   bool
	ySorted   bool
	hasBehind bool // a child has, or once had, a z below zero
	sorted    int  // how many leading slots are in z order
	bounds    geom.Rect
	waste     int   // slots at rest that were looked at for nothing since the grid was built
	grid      *grid // nil unless it is in use
	memory    *listMemory
	snapshot  []*Node
}

// listMemory is what only long or sorted lists need. It is kept, so that using it again makes no garbage.
type listMemory struct {
	grid   grid
	order  orderBuffers
	bakery batch.Bakery
}

func (l *childList) more() *listMemory {
	if l.memory == nil {
		l.memory = &listMemory{order: orderBuffers{order: []int32{}}}
	}
	return l.memory
}

func (l *childList) len() int {
	if l == nil {
		return 0
	}
	return len(l.nodes) - l.holes
}

// touch tells the bakery that a slot has changed, and reports whether it keeps that slot's quad.
func (l *childList) touch(i int32) (kept bool) {
	return l.bakes && l.memory.bakery.Touch(int(i))
}

func (l *childList) noteRegularity() {
	l.irregular = l.ySorted || l.sorted < len(l.slots) || l.holes > 0 || len(l.slots) >= fewestIndexed
}

func (l *childList) add(n *Node) {
	if l.holes > len(l.nodes)/2 && !l.walking {
		l.tidy()
	}
	i := len(l.nodes)
	if l.sorted == i && (i == 0 || l.slots[i-1].Z <= n.z) {
		l.sorted++
	}
	firstMoved := i
	if i == cap(l.slots) {
		firstMoved = 0
	}
	l.nodes, l.slots = append(l.nodes, n), append(l.slots, batch.Slot{})
	l.renumber(firstMoved)
	n.siblings, n.pass = l, 0
	l.owner.Redraw()
	n.writeSlot(n.slot)
	if l.grid != nil {
		l.grid.loosen(n.index)
	}
	l.noteRegularity()
	n.unsettle()
	if n.z < 0 && !l.hasBehind {
		l.hasBehind = true
		l.owner.reshape()
	}
}

func (l *childList) remove(n *Node) {
	l.slots[n.index] = batch.Slot{Z: l.slots[n.index].Z, Flags: batch.Hidden, Changes: batch.Stale}
	l.nodes[n.index] = nil
	l.holes++
	l.irregular = true
	l.touch(n.index)
	n.siblings, n.slot = nil, nil
	l.owner.Redraw()
	if l.markDirty() {
		l.owner.unsettle()
	}
}

// tidy closes the holes and sorts by z. The grid goes, since it knows slots by their places.
func (l *childList) tidy() {
	l.dropGrid()
	kept, sorted, firstMoved := 0, 0, len(l.nodes)
	for i, n := range l.nodes {
		if n == nil {
			firstMoved = min(firstMoved, i)
			continue
		}
		if kept != i {
			l.nodes[kept], l.slots[kept] = n, l.slots[i]
		}
		if kept++; i < l.sorted {
			sorted = kept
		}
	}
	clear(l.nodes[kept:])
	clear(l.slots[kept:])
	l.nodes, l.slots, l.holes, l.sorted = l.nodes[:kept], l.slots[:kept], 0, kept
	if sorted < kept {
		firstMoved = min(firstMoved, l.mergeTail(sorted))
	}
	l.renumber(firstMoved)
	l.noteRegularity()
}

// renumber tells the children from first on where their slots are now.
func (l *childList) renumber(first int) {
	for i := first; i < len(l.nodes); i++ {
		l.slots[i].Changes |= batch.Stale
		l.touch(int32(i))
		if n := l.nodes[i]; n != nil {
			n.index, n.slot = int32(i), &l.slots[i]
		}
	}
}

// mergeTail sorts the children from tail on into those before it, and returns the first place that changed.
func (l *childList) mergeTail(tail int) int {
	late := append(l.takeSnapshot(), l.nodes[tail:]...)
	defer func() { l.returnSnapshot(late) }()
	slices.SortFunc(late, compareSiblings)
	to := len(l.nodes)
	for _, n := range slices.Backward(late) {
		for ; tail > 0 && l.slots[tail-1].Z > n.z; tail-- {
			to--
			l.nodes[to], l.slots[to] = l.nodes[tail-1], l.slots[tail-1]
		}
		to--
		l.nodes[to], l.slots[to] = n, batch.Slot{}
		n.writeSlot(&l.slots[to])
	}
	return to
}

func compareSiblings(a, b *Node) int {
	return cmp.Or(cmp.Compare(a.z, b.z), cmp.Compare(a.index, b.index))
}

func (l *childList) takeSnapshot() []*Node {
	buffer := l.snapshot
	l.snapshot = nil
	return buffer[:0]
}

func (l *childList) returnSnapshot(buffer []*Node) {
	clear(buffer)
	l.snapshot = buffer
}

// each visits, in order, those who are children now and still are when their turn comes. visit may change the tree.
func (l *childList) each(visit func(*Node) bool) bool {
	if l.len() == 0 {
		return true
	}
	children := slices.Grow(l.takeSnapshot(), l.len())
	for _, n := range l.nodes {
		if n != nil {
			children = append(children, n)
		}
	}
	defer l.returnSnapshot(children)
	if l.sorted < len(l.nodes) {
		slices.SortFunc(children, compareSiblings)
	}
	for _, n := range children {
		if n.siblings == l && !visit(n) {
			return false
		}
	}
	return true
}

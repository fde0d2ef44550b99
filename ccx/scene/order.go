package scene

import (
	"cmp"
	"math"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/batch"
)

// SetYSort draws children of equal z from the highest position to the lowest, so that the nearer covers the farther.
func (n *Node) SetYSort(on bool) {
	n.childList().ySorted = on
	n.children.noteRegularity()
	n.Redraw()
}

// YSort reports whether children are sorted by y.
func (n *Node) YSort() bool { return n.children != nil && n.children.ySorted }

type orderBuffers struct {
	order       []int32
	keys, spare []uint64
}

// near returns the slots that may touch area, in the order of the arrays. Nil stands for all of them.
func (l *childList) near(area geom.Rect) []int32 {
	if !l.walking {
		reindex := len(l.slots) >= fewestIndexed && l.waste > wasteBeforeIndexing*len(l.slots)
		if reindex || l.holes > len(l.slots)/4 || l.sorted < len(l.slots) && l.grid == nil {
			l.tidy()
		}
		if reindex {
			l.buildGrid()
		}
	}
	if l.grid == nil {
		return nil
	}
	return l.grid.query(area, len(l.slots))
}

// drawOrder is near, sorted back to front.
func (l *childList) drawOrder(area geom.Rect) []int32 {
	near := l.near(area)
	if l.sorted == len(l.slots) && !l.ySorted {
		return near
	}
	buffers := &l.more().order
	order := append(buffers.order[:0], near...)
	if near == nil {
		for i := range l.slots {
			order = append(order, int32(i))
		}
	}
	buffers.order = order
	if l.sorted < len(l.slots) {
		slices.SortStableFunc(order, func(a, b int32) int { return cmp.Compare(l.slots[a].Z, l.slots[b].Z) })
	}
	for rest := order; l.ySorted && len(rest) > 0; {
		rest = rest[buffers.sortFirstZByY(l.slots, rest):]
	}
	return order
}

// yKey grows as y falls.
func yKey(s *batch.Slot) uint32 {
	bits := math.Float32bits(float32(s.Y) + 0) // adding zero turns -0 into 0
	if bits>>31 != 0 {
		return bits
	}
	return bits ^ 0x7fffffff
}

// sortFirstZByY sorts the leading slots that share a z, and returns how many there are.
func (b *orderBuffers) sortFirstZByY(slots []batch.Slot, order []int32) int {
	keys, z := b.keys[:0], slots[order[0]].Z
	for _, i := range order {
		s := &slots[i]
		if s.Z != z {
			break
		}
		keys = append(keys, uint64(yKey(s))<<32|uint64(i))
	}
	b.keys = keys
	const fewestForRadix = 256
	if len(keys) < fewestForRadix {
		slices.Sort(keys)
	} else {
		b.spare = slices.Grow(b.spare[:0], len(keys))[:len(keys)]
		keys = radixSortUpperHalves(keys, b.spare)
	}
	for at, key := range keys {
		order[at] = int32(uint32(key))
	}
	return len(keys)
}

// radixSortUpperHalves is stable, and returns whichever of the two slices ends up with the result.
func radixSortUpperHalves(keys, spare []uint64) []uint64 {
	const digitBits, digitMask = 11, 1<<11 - 1
	for shift := 32; shift < 64; shift += digitBits {
		var places [digitMask + 1]int32
		for _, key := range keys {
			places[key>>shift&digitMask]++
		}
		var total int32
		for digit, count := range &places {
			places[digit], total = total, total+count
		}
		for _, key := range keys {
			place := &places[key>>shift&digitMask]
			spare[*place] = key
			*place++
		}
		keys, spare = spare, keys
	}
	return keys
}

func (n *Node) depth() int {
	depth := 0
	for ; n.siblings != nil; n = n.siblings.owner {
		depth++
	}
	return depth
}

// compareDrawOrder is negative if a is drawn before b. Both must be in one tree.
func compareDrawOrder(a, b *Node) int {
	// Each rises to the common ancestor, remembering the child that it came through.
	var viaA, viaB *Node
	if a.siblings == b.siblings && a != b {
		viaA, viaB = a, b
	} else {
		for depthA, depthB := a.depth(), b.depth(); a != b; {
			if depthA >= depthB {
				viaA, a, depthA = a, a.siblings.owner, depthA-1
			} else {
				viaB, b, depthB = b, b.siblings.owner, depthB-1
			}
		}
	}
	switch {
	case viaA == nil && viaB == nil:
		return 0
	case viaA == nil:
		return -sideOfParent(viaB)
	case viaB == nil:
		return sideOfParent(viaA)
	}
	if l := viaA.siblings; l.ySorted && viaA.z == viaB.z {
		return cmp.Or(cmp.Compare(yKey(&l.slots[viaA.index]), yKey(&l.slots[viaB.index])), compareSiblings(viaA, viaB))
	}
	return compareSiblings(viaA, viaB)
}

func sideOfParent(child *Node) int {
	if child.z < 0 {
		return -1
	}
	return 1
}

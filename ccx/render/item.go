package render

import (
	"cmp"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/internal/batch"
)

// Item is a place in a tree of retained drawing. It keeps a copy of what its [Source] looks like, in an array that it
// shares with its siblings, so that a frame never visits the source of a plain quad. Every scene.Node has one.
//
// The zero value is ready once it has a source. An Item must not be copied once it is in a tree.
type Item struct {
	// This first group is all that a move touches.
	slot    *batch.Slot // in siblings.slots, at index; a direct pointer spares a wait for memory
	changes *changes    // the same throughout a tree
	// uncheckedIn is the generation in which it may move without telling its list.
	uncheckedIn uint32
	reports     changeKind
	smoothed    bool // it is interpolated
	inMotion    bool // it is listed for that
	jumped      bool // but not in this tick

	children *itemList
	siblings *itemList
	index, z int32
	text     *Lettering // if its slot says so
	source   Source
}

// Source is what an [Item] shows. After any of its answers has changed, it must call [Item.Refresh] or a quicker form of that.
type Source interface {
	// Place maps coordinates about the pivot to the parent's.
	Place() geom.Affine
	// Pivot returns the point, in the source's own coordinates, that it is placed by.
	Pivot() geom.Vec2
	// ChildTint returns what the colours of its children are multiplied by.
	ChildTint() Tint
	// Look returns all else that is kept.
	Look() Look
	// Bounds returns a box around the source's custom drawing and the points at which it can be found, if there is one.
	Bounds() (box geom.Rect, bounded bool)
	// DrawCustom is called for a Custom look, in the source's own coordinates. It calls [Item.DrawContents] any number of times.
	DrawCustom(c *Canvas)
}

// Tint is a red, green, blue and alpha from 0 to 1, not premultiplied, that drawing is multiplied by.
type Tint [4]float32

// Look is what an [Item] keeps of its source, besides its place.
type Look struct {
	// Frame is stretched from (0, 0) to Size. Without one, Solid fills that with the tint.
	Frame               *Frame
	Size                geom.Size
	Solid, FlipX, FlipY bool
	Style               Style
	// Tint is for the item's own quad.
	Tint Tint
	// BlocksColor and BlocksOpacity keep those parts of the tint that the item inherits from its children.
	BlocksColor, BlocksOpacity bool
	Hidden                     bool
	// Custom has the source's DrawCustom called.
	Custom bool
	// Text, if not nil, says that DrawCustom draws nothing but this text, in the Style's blend, and the contents.
	// The item can then do so without a visit to its source.
	Text *Lettering
	// Groups keeps the global z of the item's descendants from counting outside it. It needs a Custom look.
	Groups bool
	// Findable lets [Item.ChildrenAt] find the item.
	Findable bool
	// Resources are the textures and fonts on which the source's bounds may depend.
	Resources []pool.Counted
}

// frameToItem stretches the frame over the size, and flips it there.
func (l *Look) frameToItem() geom.Affine {
	m, size := geom.Identity(), l.Frame.size
	if size != l.Size && size.W > 0 && size.H > 0 {
		m.A, m.D = l.Size.W/size.W, l.Size.H/size.H
	}
	if l.FlipX {
		m.A, m.TX = -m.A, l.Size.W
	}
	if l.FlipY {
		m.D, m.TY = -m.D, l.Size.H
	}
	return m
}

// Source returns the source.
func (it *Item) Source() Source { return it.source }

// SetSource sets what the item shows. Call it before the item is added to another, is given a child or is drawn.
func (it *Item) SetSource(s Source) { it.source = s }

// Parent returns the parent, or nil.
func (it *Item) Parent() *Item {
	if it.siblings == nil {
		return nil
	}
	return it.siblings.owner
}

// Add adds a child in front of those of the same z. It panics if the child has a parent.
func (it *Item) Add(child *Item) {
	if child.siblings != nil {
		panic("render: the item already has a parent; call Remove first")
	}
	child.Redraw() // a renderer that has drawn it as a model is about to lose sight of it
	tree, left := it.membership(), child.changes
	child.setMembership(tree)
	var slot batch.Slot
	child.write(&slot)
	it.list().add(child, &slot)
	child.Jump()
	if child.leadsToLift() {
		it.addLead(child)
	}
	if tree.changes != nil || left != nil {
		child.joinChildren(tree)
	}
}

// Remove takes the item from its parent, if it has one.
func (it *Item) Remove() {
	if it.siblings == nil {
		return
	}
	if it.leadsToLift() {
		it.Parent().removeLead(it)
	}
	it.siblings.remove(it)
	if it.changes != nil {
		it.join(membership{})
	}
}

// Z returns the item's rank among its siblings.
func (it *Item) Z() int32 { return it.z }

// SetZ sets the rank, and puts the item in front of its equals. Below zero is behind the parent.
func (it *Item) SetZ(z int32) {
	it.z = z
	if l := it.siblings; l != nil {
		slot := *it.slot
		slot.Z, slot.Flags = z, slot.Flags&^batch.Indexed
		l.remove(it)
		l.add(it, &slot)
	}
}

// YSort reports whether children of equal z are drawn from the highest place to the lowest.
func (it *Item) YSort() bool { return it.children != nil && it.children.ySorted }

// SetYSort sets whether children of equal z are drawn from the highest place to the lowest.
func (it *Item) SetYSort(on bool) {
	it.list().ySorted = on
	it.children.noteRegularity()
	it.Redraw()
}

// NumChildren returns the number of children.
func (it *Item) NumChildren() int { return it.children.len() }

// Children yields, by z and then by arrival, those who are children now and still are when their turn comes.
func (it *Item) Children(yield func(*Item) bool) {
	switch l := it.children; {
	case l.len() == 0:
	case len(l.items) == 1:
		yield(l.items[0])
	default:
		l.each(yield)
	}
}

func (it *Item) list() *itemList {
	if it.children == nil {
		it.children = &itemList{owner: it}
		if it.changes != nil {
			it.children.replacements = it.changes.resources.replacements.Load()
		}
		it.Refresh()
	}
	return it.children
}

// Compare is negative if the item is drawn before other. Both must be in one tree.
func (it *Item) Compare(other *Item) int {
	a, b := branchesTo(it, other)
	if via := cmp.Or(a, b); via != nil && via.siblings.hasLeads() {
		if order := compareLifted(it, other, via.Parent()); order != 0 {
			return order
		}
	}
	return compareBranches(a, b)
}

// compareBranches compares two items, given what branchesTo returns for them, as if there were no global z.
func compareBranches(a, b *Item) int {
	switch {
	case a == nil && b == nil:
		return 0
	case a == nil:
		return -b.sideOfParent()
	case b == nil:
		return a.sideOfParent()
	case a.siblings.ySorted && a.z == b.z:
		return cmp.Or(batch.CompareY(a.slot, b.slot), compareSiblings(a, b))
	}
	return compareSiblings(a, b)
}

// branchesTo returns the children of the common ancestor that lead to a and to b, or nil for one that is that ancestor.
func branchesTo(a, b *Item) (viaA, viaB *Item) {
	if a.siblings == b.siblings && a != b {
		return a, b
	}
	for depthA, depthB := a.depth(), b.depth(); a != b; {
		if depthA >= depthB {
			viaA, a, depthA = a, a.siblings.owner, depthA-1
		} else {
			viaB, b, depthB = b, b.siblings.owner, depthB-1
		}
	}
	return viaA, viaB
}

func compareSiblings(a, b *Item) int {
	return cmp.Or(cmp.Compare(a.z, b.z), cmp.Compare(a.index, b.index))
}

func (it *Item) sideOfParent() int {
	if it.z < 0 {
		return -1
	}
	return 1
}

func (it *Item) depth() int {
	depth := 0
	for ; it.siblings != nil; it = it.siblings.owner {
		depth++
	}
	return depth
}

package render

import (
	"unsafe"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/batch"
)

// Every change to an item passes through this file, which reports it to the renderer and to each cache that relies on it:
// the bounds of its ancestors, and its list's grid and kept vertices.

// Redraw says that the source's custom drawing has changed, within the same bounds.
func (it *Item) Redraw() {
	if it.changes != nil {
		it.changes.report(it.reports)
	}
}

// Refresh asks the source for its place and its look again.
func (it *Item) Refresh() {
	if it.slot == nil {
		it.Redraw()
		return
	}
	it.noteMotion()
	it.write(it.slot)
	it.invalidate()
}

// Move is a quicker Refresh for when only the place of the pivot has changed, to p.
func (it *Item) Move(p geom.Vec2) {
	s := it.slot
	if s == nil {
		it.Redraw()
		return
	}
	it.noteMotion()
	s.X, s.Y = p.X, p.Y
	it.moved()
}

// Turn is a quicker Refresh for when only the A, B, C and D of the place have changed, to those.
func (it *Item) Turn(a, b, c, d float64) {
	s := it.slot
	if s == nil {
		it.Redraw()
		return
	}
	it.noteMotion()
	s.A, s.B, s.C, s.D = float32(a), float32(b), float32(c), float32(d)
	it.moved()
}

// Reframe is a quicker Refresh for when only the Frame has changed, from one to the other. Either may be nil.
func (it *Item) Reframe(from, to *Frame) {
	if it.slot == nil || from == nil || to == nil || from.size != to.size || from.bounds != to.bounds || from.mesh != nil || to.mesh != nil {
		it.Refresh()
		return
	}
	it.slot.Region = &to.region
	it.slot.Changes |= batch.Stale
	it.siblings.invalidateVertices(it.index)
	if c := it.changes; c != nil {
		c.report(it.reports)
		c.watch(&to.texture.watchers)
	}
}

// Recolor is a quicker Refresh for when only the tints have changed, and Tint to those four numbers.
func (it *Item) Recolor(r, g, b, a float32) {
	it.Redraw()
	if s := it.slot; s != nil {
		s.Color[0], s.Color[1], s.Color[2], s.Color[3] = r*a, g*a, b*a, a
		s.Changes |= batch.Stale
		it.siblings.invalidateVertices(it.index)
	}
	if l := it.children; l != nil {
		l.setTint(it.source.ChildTint())
	}
}

// A move must void the bounds that ancestors keep, and in a tree that lies scattered in memory, finding out whether that
// is needed costs more than the move. So a list that changes frame after frame stays dirty, and its items then move
// unchecked, for as long as the generation lasts. Cleaning such a list, indexing it or keeping its vertices starts the next.
const (
	drawsUntilUnchecked = 2
	// framesInGeneration is how often such lists are cleaned, to find those that have come to rest.
	framesInGeneration = 16
)

// sourceBytes is how much memory just before an item is fetched with it. A node keeps its own place there.
const sourceBytes = 64

// moved follows a write to the place in the slot.
func (it *Item) moved() {
	it.slot.Changes = batch.Moved | batch.Stale
	if c := it.changes; c != nil {
		c.report(it.reports)
		c.moves.Visit(uintptr(unsafe.Pointer(it))-sourceBytes, unsafe.Pointer(it.slot), unsafe.Sizeof(*it.slot))
		if it.uncheckedIn == c.generation {
			return
		}
	}
	it.checkMove()
}

func (it *Item) checkMove() {
	l := it.siblings
	if !l.dirty || it.slot.Flags&batch.Indexed != 0 {
		it.invalidate()
	}
	kept := l.invalidateVertices(it.index)
	if !kept && l.dirtyDraws == drawsUntilUnchecked && it.changes != nil {
		it.uncheckedIn = it.changes.generation
	}
}

// invalidate takes the item out of its list's caches, and voids its ancestors' bounds up to the first that already knows.
func (it *Item) invalidate() {
	it.Redraw()
	for l := it.siblings; l != nil; l = l.owner.siblings {
		s := it.slot
		if s.Flags&batch.Indexed != 0 {
			l.grid.Loosen(it.index)
		}
		s.Flags, s.Changes = s.Flags&^batch.Indexed, batch.Moved|batch.Stale
		l.invalidateVertices(it.index)
		if !l.markDirty() {
			return
		}
		it = l.owner
	}
}

// invalidateVertices reports whether the slot's quad is kept.
func (l *itemList) invalidateVertices(i int32) (kept bool) {
	return l.keepsVertices && l.caches.vertices.Invalidate(int(i))
}

// markDirty reports whether the owner has yet to be told.
func (l *itemList) markDirty() (news bool) {
	news = !l.dirty
	l.dirty, l.measured = true, false
	return news
}

func (l *itemList) markClean() {
	if l.dirty {
		l.dirty = false
		l.checkMovesAgain()
	}
}

func (l *itemList) checkMovesAgain() {
	if l.dirtyDraws == drawsUntilUnchecked && l.owner.changes != nil {
		l.owner.changes.generation++
	}
}

func (l *itemList) markDrawn(frame uint64) {
	switch {
	case !l.dirty:
		l.dirtyDraws = 0
	case l.dirtyDraws < drawsUntilUnchecked:
		l.markClean()
		l.dirtyDraws++
	case frame%framesInGeneration == 0:
		l.markClean()
	}
}

// write copies the source to a slot, and to the item's list what drawing that needs.
func (it *Item) write(s *batch.Slot) {
	look, pivot := it.source.Look(), it.source.Pivot()
	s.SetPlace(it.source.Place())
	s.Z, s.Color, s.Blend = it.z, batch.Premultiply(look.Tint), uint8(look.Style.Blend)
	s.Flags = s.Flags&batch.Indexed | batch.Gridded | it.flagsFor(&look)
	s.Changes |= batch.Stale

	quad := geom.Rect{W: look.Size.W, H: look.Size.H}
	switch f := look.Frame; {
	case f != nil:
		m := look.frameToItem()
		s.Region, quad = &f.region, geom.R(f.bounds.X*m.A+m.TX, f.bounds.Y*m.D+m.TY, f.bounds.W*m.A, f.bounds.H*m.D)
	case look.Solid:
		s.Region = &batch.Solid
	default:
		s.Region = nil
	}
	it.text = nil
	if s.Flags&batch.Text != 0 {
		it.text, quad = look.Text, look.Text.Bounds()
	}
	s.Left, s.Bottom, s.W, s.H = float32(quad.X-pivot.X), float32(quad.Y-pivot.Y), float32(quad.W), float32(quad.H)

	if l := it.children; l != nil {
		l.pivot, l.blocksColor, l.blocksOpacity = pivot, look.BlocksColor, look.BlocksOpacity
		l.groups = look.Groups
		l.setTint(it.source.ChildTint())
	}
	if c := it.changes; c != nil {
		if look.Frame != nil {
			c.watch(&look.Frame.texture.watchers)
		}
		c.watchResources(look.Resources)
	}
}

func (it *Item) flagsFor(look *Look) (flags batch.Flags) {
	if look.Hidden {
		flags |= batch.Hidden
	}
	if look.Findable {
		flags |= batch.Findable
	}
	if look.Custom {
		flags |= batch.Custom
	}
	if look.Frame != nil && (look.Frame.mesh != nil || look.Style.Effect != nil) {
		flags |= batch.Styled
	}
	switch l := it.children; {
	case it.GlobalZ() != 0:
		flags |= batch.Branch | batch.Lifted
	case look.Text != nil && l == nil && look.Frame == nil && !look.Solid:
		flags |= batch.Text
	case flags&(batch.Custom|batch.Styled) != 0, l != nil && (l.hasBehind || look.BlocksColor || look.BlocksOpacity):
		flags |= batch.Branch
	case l != nil:
		flags |= batch.Parent
	}
	return flags
}

// membership is what all the items of a tree share.
type membership struct {
	changes  *changes
	reports  changeKind
	smoothed bool
}

func (it *Item) membership() membership { return membership{it.changes, it.reports, it.smoothed} }

func (it *Item) setMembership(m membership) {
	it.changes, it.reports, it.smoothed, it.uncheckedIn = m.changes, m.reports, m.smoothed, 0
}

// join makes a tree report elsewhere. It is described afresh, since it has missed that renderer's replacements.
func (it *Item) join(m membership) {
	it.setMembership(m)
	if m.changes != nil {
		it.Refresh()
		it.Jump()
	}
	it.joinChildren(m)
}

func (it *Item) joinChildren(m membership) {
	l := it.children
	if l == nil {
		return
	}
	if m.changes != nil {
		l.replacements = m.changes.resources.replacements.Load()
	}
	for _, child := range l.items {
		if child != nil {
			child.join(m)
		}
	}
}

// reportTo makes sure that a renderer which is about to draw the item hears of every change to it.
func (it *Item) reportTo(renderer *changes) {
	root := it
	for root.siblings != nil {
		root = root.siblings.owner
	}
	switch own := root.changes; {
	case own == renderer:
	case own == nil || root.reports == outsiderChanged || own.resources.closed.Load():
		if own != nil {
			own.report(animated) // it hears no more, so it has to look again
		}
		root.join(membership{changes: renderer, reports: outsiderChanged})
	default:
		renderer.report(animated) // the item is running in another Director
	}
	root.followReplacements()
}

// followReplacements describes the tree of a root afresh, if a frame or a font was replaced since the last time.
func (it *Item) followReplacements() {
	l, count := it.children, it.changes.resources.replacements.Load()
	if l != nil && l.replacements != count {
		l.replacements = count
		l.rewriteAll()
	}
}

// rewriteAll keeps the places, which may lie between two ticks.
func (l *itemList) rewriteAll() {
	for _, it := range l.items {
		if it == nil {
			continue
		}
		place := it.slot.Placement
		it.write(it.slot)
		it.slot.Placement = place
		it.invalidate()
		if it.children != nil {
			it.children.rewriteAll()
		}
	}
}

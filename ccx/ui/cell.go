package ui

import (
	"fmt"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
)

// A Cell is the place of one child in a [Box].
type Cell struct {
	// Left, Right, Top and Bottom are room around the child, which may be negative.
	Left, Right, Top, Bottom float64
	// Align takes the place of the box's. In a single row or column, it counts across the whole box.
	Align geom.Vec2
	// KeepsRoom leaves a gap while the child is hidden.
	KeepsRoom bool
}

// Cell returns what SetCell was given for a child, or else one with the box's alignment.
func (b *Box) Cell(child scene.Noder) Cell {
	if c := b.known[child.AsNode()]; c != nil && c.own != nil {
		return *c.own
	}
	return Cell{Align: b.align}
}

// SetCell gives one child margins and an alignment of its own, from the next time that the box places its children until
// the child leaves. It panics on a node that is not a child, and on values that are not finite.
func (b *Box) SetCell(child scene.Noder, own Cell) {
	if child.AsNode().Parent() != &b.Node {
		panic(fmt.Sprintf("ui: SetCell for a %T that is not a child of the box; call AddChild first", child))
	}
	checkFinite("an alignment", own.Align)
	checkFinite("a margin", geom.V(own.Left+own.Right, own.Top+own.Bottom))
	c := b.cellOf(child)
	c.own, c.size = &own, geom.Size{W: -1} // no child has that size, so the box notices
}

func (b *Box) cellOf(child scene.Noder) *cell {
	c := b.known[child.AsNode()]
	if c == nil {
		c = &cell{placement: newPlacement(child.AsNode())}
		b.known[c.node] = c
	}
	return c
}

func (b *Box) hasRoomFor(child scene.Noder) bool { return takesRoom(child) || b.Cell(child).KeepsRoom }

// room returns the size that the child takes, with its margins.
func (c *cell) room() geom.Size {
	size := c.measure(c.size).Size()
	if own := c.own; own != nil {
		size = geom.Size{W: size.W + own.Left + own.Right, H: size.H + own.Top + own.Bottom}
	}
	return size
}

// put places a child in its cell. inner is all of the box within the padding.
func (b *Box) put(c *cell, at, inner geom.Rect) {
	own := c.own
	if own == nil {
		b.widen(c, at.W)
		c.place(at, b.align)
		return
	}
	switch b.columns {
	case 0:
		at.Y, at.H = inner.Y, inner.H
	case 1:
		at.X, at.W = inner.X, inner.W
	}
	at = geom.Rect{X: at.X + own.Left, Y: at.Y + own.Bottom, W: at.W - own.Left - own.Right, H: at.H - own.Top - own.Bottom}
	b.widen(c, at.W)
	c.place(at, own.Align)
}

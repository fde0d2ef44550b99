package physics

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/tilemap"
)

// source is the part of a map that a shape was made from: an object, or tiles.
type source struct {
	object *tilemap.Object
	layer  *tilemap.TileLayer
	cell   image.Point // of a shape that is one tile's
	boxes  *tileBoxes  // of a shape that may be merged from many
}

// tileBoxes are the rectangles of one name in a layer, before they were merged.
type tileBoxes struct {
	list  []tileBox // row by row
	reach int       // the most cells by which one lies outside its own
}

type tileBox struct {
	cell image.Point
	rect geom.Rect
}

func (t *tileBoxes) add(m *tilemap.Map, cell image.Point, r geom.Rect) {
	t.list = append(t.list, tileBox{cell, r})
	for _, corner := range corners(r) {
		off := m.CellAt(corner).Sub(cell)
		t.reach = max(t.reach, off.X, -off.X, off.Y, -off.Y)
	}
}

// nearest returns the cell whose rectangle is nearest to a point, among those around another cell.
func (t *tileBoxes) nearest(p geom.Vec2, around image.Point) (cell image.Point) {
	reach, least := t.reach+1, math.Inf(1)
	for y := around.Y - reach; y <= around.Y+reach; y++ {
		i, _ := slices.BinarySearchFunc(t.list, image.Pt(around.X-reach, y), func(b tileBox, first image.Point) int {
			return cmp.Or(cmp.Compare(b.cell.Y, first.Y), cmp.Compare(b.cell.X, first.X))
		})
		for ; i < len(t.list) && t.list[i].cell.Y == y && t.list[i].cell.X <= around.X+reach; i++ {
			if d := p.Distance(within(t.list[i].rect, p)); d < least {
				cell, least = t.list[i].cell, d
			}
		}
	}
	return cell
}

// within returns the point of a rectangle that is nearest to p.
func within(r geom.Rect, p geom.Vec2) geom.Vec2 {
	return geom.V(min(max(p.X, r.X), r.X+r.W), min(max(p.Y, r.Y), r.Y+r.H))
}

// Object returns the Tiled object that the shape was made from, or else the one that [tilemap.Spawn] made its body's
// node from. It is nil for other shapes, and for a nil one.
func (s *Shape) Object() *tilemap.Object {
	switch {
	case s == nil:
		return nil
	case s.source != nil && s.source.object != nil:
		return s.source.object
	case s.body == nil:
		return nil
	}
	for n := s.body.node; n != nil && n.Parent() != nil; n = n.Parent() {
		if layer, ok := n.Parent().Outer().(*tilemap.ObjectLayer); ok {
			return layer.ObjectOf(n)
		}
	}
	return nil
}

// CellAt returns the cell whose tile gave the part of the shape that is nearest to a point of the world, such as that
// of a [Contact] or a [Hit]. It reports false unless the shape is from [TileShapes] and has been on a body.
func (s *Shape) CellAt(point geom.Vec2) (image.Point, bool) {
	if s == nil || s.source == nil || s.source.layer == nil || s.body == nil {
		return image.Point{}, false
	}
	if s.source.boxes == nil {
		return s.source.cell, true
	}
	toShape, _ := s.body.stretch.Then(s.body.pose()).Invert()
	// Just inside, the point is in no rectangle of another shape.
	bounds := geom.Polygon(s.pieces[0].given.Points).Bounds()
	p := within(bounds.Inset(rounding*min(bounds.W, bounds.H)), toShape.Apply(finiteVec("point", point)))
	return s.source.boxes.nearest(p, s.source.layer.Map().CellAt(p)), true
}

// TileAt returns the tile that is now in the cell of [Shape.CellAt], or nil.
func (s *Shape) TileAt(point geom.Vec2) *tilemap.Tile {
	if cell, ok := s.CellAt(point); ok {
		return s.source.layer.TileAt(cell)
	}
	return nil
}

package physics

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/tilemap"
	"github.com/ccx-go/engine/internal/rigid"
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

// nearest returns the box that is nearest to a point, among those around a cell.
func (t *tileBoxes) nearest(p geom.Vec2, around image.Point) (box tileBox) {
	reach, least := t.reach+1, math.Inf(1)
	for y := around.Y - reach; y <= around.Y+reach; y++ {
		i, _ := slices.BinarySearchFunc(t.list, image.Pt(around.X-reach, y), func(b tileBox, first image.Point) int {
			return cmp.Or(cmp.Compare(b.cell.Y, first.Y), cmp.Compare(b.cell.X, first.X))
		})
		for ; i < len(t.list) && t.list[i].cell.Y == y && t.list[i].cell.X <= around.X+reach; i++ {
			if d := p.Distance(within(t.list[i].rect, p)); d < least {
				box, least = t.list[i], d
			}
		}
	}
	return box
}

// mergedRect returns the rectangle of a shape that is made of tile boxes.
func (s *Shape) mergedRect() geom.Rect {
	top, bottom := s.pieces[0].given, s.pieces[len(s.pieces)-1].given
	return geom.Polygon(top.Points).Bounds().Union(geom.Polygon(bottom.Points).Bounds())
}

// boxAt returns the tile box that gave the part of a merged rectangle nearest to a point.
func (s *source) boxAt(merged geom.Rect, p geom.Vec2) tileBox {
	// Just inside, the point is in no rectangle of another shape.
	p = within(merged.Inset(rounding*min(merged.W, merged.H)), p)
	return s.boxes.nearest(p, s.layer.Map().CellAt(p))
}

// cutIntoRows gives a merged shape a piece for each row of its tiles.
func (s *Shape) cutIntoRows() {
	var rows []piece
	rest := s.mergedRect()
	for least := rounding * rest.H; rest.H > least; {
		bottom := s.source.boxAt(rest, rest.At(0, 1)).rect.Y
		if bottom < rest.Y+least || bottom > rest.Max().Y-least {
			bottom = rest.Y
		}
		row := geom.R(rest.X, bottom, rest.W, rest.Max().Y-bottom)
		rows = append(rows, mustShape(rigid.Polygon(corners(row))).pieces[0])
		rest.H = bottom - rest.Y
	}
	switch {
	case len(rows) == 1:
	case s.onBody():
		s.removePieces()
		s.pieces = rows
		s.body.addPieces(s)
	default:
		s.pieces = rows
	}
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
	p := toShape.Apply(finiteVec("point", point))
	if s.oneWay { // a point between two rows is on the top of the lower one
		p.Y -= geom.Polygon(s.pieces[0].given.Points).Bounds().H / 10
	}
	return s.source.boxAt(s.mergedRect(), p).cell, true
}

// TileAt returns the tile that is now in the cell of [Shape.CellAt], or nil.
func (s *Shape) TileAt(point geom.Vec2) *tilemap.Tile {
	if cell, ok := s.CellAt(point); ok {
		return s.source.layer.TileAt(cell)
	}
	return nil
}

package tilemap

import (
	"fmt"
	"image"
	"iter"

	"github.com/ccx-go/engine/ccx/geom"
)

// A TileLayer is a layer that holds a tile, or none, in each cell.
type TileLayer struct {
	Layer
	painting
}

func (l *TileLayer) resetCells() { l.painting = *l.doc.painted[l.source] }

// GIDAt returns the number of the tile in a cell, with its flags. It is 0 for a cell that is empty or outside the layer.
func (l *TileLayer) GIDAt(cell image.Point) GID { return l.cells.at(cell) }

// HasTile reports whether a cell holds a tile.
func (l *TileLayer) HasTile(cell image.Point) bool { return l.cells.at(cell).Plain() != 0 }

// TileAt returns the tile in a cell, or nil.
func (l *TileLayer) TileAt(cell image.Point) *Tile {
	if gid := l.cells.at(cell).Plain(); gid != 0 {
		return l.doc.tile(gid)
	}
	return nil
}

// SetGID puts a tile in a cell, or empties it if gid is 0. Other nodes made from the same file are not affected.
// It panics if no tileset has the tile, or if the cell is outside a finite map.
func (l *TileLayer) SetGID(cell image.Point, gid GID) {
	if gid.Plain() == 0 {
		gid = 0
	}
	if gid == l.cells.at(cell) {
		return
	}
	if !l.doc.Infinite && !cell.In(l.cells.bounds) {
		panic(fmt.Sprintf("tilemap: layer %q of %s has no cell %v; keep within %v, or make the map infinite", l.Name(), l.doc.name, cell, l.cells.bounds))
	}
	if gid != 0 {
		t, err := l.doc.check(gid)
		if t == nil {
			panic(fmt.Sprintf("tilemap: layer %q of %s: %v; Map.Tile tells which exist", l.Name(), l.doc.name, err))
		}
		l.include(l.doc, t, gid)
	}
	l.cells.set(cell, gid)
	l.Redraw()
}

// All yields the cells that hold a tile, row by row from the top left.
func (l *TileLayer) All() iter.Seq2[image.Point, GID] { return l.cells.all() }

// ShapesAt returns the collision shapes of the tile in a cell, flipped and placed as the tile is.
func (l *TileLayer) ShapesAt(cell image.Point) []*Object {
	t, d := l.TileAt(cell), l.doc
	if t == nil {
		return nil
	}
	return t.shapes(d.PlaceInCell(t.set.Tileset, t.pixels, uint32(l.GIDAt(cell))).Then(geom.Translate(d.Corner(cell))).Then(d.toLayer))
}

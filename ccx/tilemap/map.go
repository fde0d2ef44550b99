package tilemap

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/internal/format/tiled"
)

// An Orientation is a kind of grid.
type Orientation int

// The orientations. Staggered is isometric in rows or columns that zigzag, so that the map is a rectangle.
const (
	Orthogonal Orientation = iota
	Isometric
	Staggered
	Hexagonal
)

// These are converted to and from those of package tiled. This fails to compile if the numbers part.
var _ = [1]bool{(int(Orthogonal) ^ int(tiled.Orthogonal)) |
	(int(Isometric) ^ int(tiled.Isometric)) |
	(int(Staggered) ^ int(tiled.Staggered)) |
	(int(Hexagonal) ^ int(tiled.Hexagonal)): true}

// String returns Tiled's name for o.
func (o Orientation) String() string { return tiled.Orientation(o).String() }

// A Map is a node that shows a Tiled map. Its content size is that of the grid, and it is anchored at the bottom left.
// Each layer is a child, or a child of its group, whose z is its index among its siblings.
type Map struct {
	scene.Node
	lib    *asset.Library
	cached *cachedMap
	doc    *document
	layers []*Layer // back to front, a group before its members

	objects map[int]*Object // by id, made on first use

	noParallax bool
	clock      float64 // in milliseconds
	nextChange float64 // when an animated tile that was drawn shows its next frame
	reloads    event.Bus
	painter    tilePainter
	search     *search // the memory of the last, for the next
}

// Load returns a new node for the map in a file. The file and its images are read once, and shared by all its nodes.
func Load(lib *asset.Library, name string) (*Map, error) {
	cached, err := kind().Load(lib, name)
	if err != nil {
		return nil, err
	}
	m := &Map{lib: lib, cached: cached, nextChange: math.Inf(1)}
	m.build()
	m.AddLifecycle(scene.Lifecycle{Setup: m.setup})
	return m, nil
}

func (m *Map) setup() {
	m.ScheduleUpdate(0, m.advance)
	m.Attach(schedule.Hooks{End: m.lib.OnReload(m.cached, m.follow).Cancel})
	m.follow()
}

func (m *Map) advance(dt float64) {
	if m.clock += dt * 1000; m.now() >= m.nextChange {
		m.nextChange = math.Inf(1)
		m.Redraw()
	}
}

// now rounds the clock, so that the error in a sum of ticks does not make a frame a tick late.
func (m *Map) now() float64 { return math.Round(m.clock*16) / 16 }

// Orientation returns the kind of grid.
func (m *Map) Orientation() Orientation { return Orientation(m.doc.Orientation) }

// Cells returns the cells of the map. For an infinite map those are the painted ones, in blocks of 16 by 16,
// and may start below zero.
func (m *Map) Cells() image.Rectangle { return m.doc.extent }

// TileSize returns the size of a cell. The pictures of tiles may be larger.
func (m *Map) TileSize() geom.Size {
	return geom.Size{W: float64(m.doc.Tile.X) * m.doc.unit, H: float64(m.doc.Tile.Y) * m.doc.unit}
}

// Class returns the map's class.
func (m *Map) Class() string { return m.doc.Class }

// Properties returns the map's custom properties.
func (m *Map) Properties() Properties { return Properties{m.doc.Properties} }

// Background returns the colour chosen in Tiled, which the map does not draw. It is transparent if there is none.
func (m *Map) Background() color.NRGBA { return m.doc.Background }

// Tile returns the tile with a number, whatever its flags, or nil if no tileset has it.
func (m *Map) Tile(gid GID) *Tile { return m.doc.tile(gid.Plain()) }

// CellAt returns the cell at a position, which may be outside the map.
// The position is in the coordinates of the map or, equally, of any of its layers.
func (m *Map) CellAt(position geom.Vec2) image.Point {
	// Like a geom.Rect, a cell holds its bottom edge and not its top.
	return m.doc.CellAt(m.doc.toPixels(position).Sub(geom.V(0, 1e-7)))
}

// CellCenter returns the position of the middle of a cell.
func (m *Map) CellCenter(cell image.Point) geom.Vec2 { return m.doc.toLayer.Apply(m.doc.Center(cell)) }

// CellOutline returns the rectangle, diamond or hexagon of a cell, counter-clockwise.
func (m *Map) CellOutline(cell image.Point) geom.Polygon {
	outline, corner := m.doc.Outline(), m.doc.Corner(cell)
	for i, p := range outline {
		outline[i] = m.doc.toLayer.Apply(corner.Add(p))
	}
	slices.Reverse(outline)
	return outline
}

// Parallax reports whether layers scroll at the rates set in Tiled.
func (m *Map) Parallax() bool { return !m.noParallax }

// SetParallax says whether layers scroll at the rates set in Tiled, as they do at first.
// Without it they stay where they are painted, which suits an overview of the whole map.
func (m *Map) SetParallax(on bool) {
	m.noParallax = !on
	m.Redraw()
}

// OnReload calls f after the map has followed a change to its files, so that a game can make again what it
// made from tiles and objects. Like other attachments, it ends at cleanup.
func (m *Map) OnReload(f func()) schedule.Handle {
	var observer schedule.Handle
	seen := m.doc
	catchUp := func(reloaded) {
		if seen != m.doc {
			seen = m.doc
			f()
		}
	}
	return m.Attach(schedule.Hooks{
		Start: func() {
			observer = event.Observe(&m.reloads, catchUp)
			catchUp(reloaded{})
		},
		Stop: func() { observer.Cancel() },
	})
}

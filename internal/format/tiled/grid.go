package tiled

import (
	"image"
	"math"
	"strings"

	"github.com/ccx-go/engine/ccx/geom"
)

// An Orientation is a kind of grid.
type Orientation int

// The orientations.
const (
	Orthogonal Orientation = iota
	Isometric
	Staggered
	Hexagonal
)

// String returns the name that Tiled writes.
func (o Orientation) String() string {
	return [...]string{"orthogonal", "isometric", "staggered", "hexagonal"}[o]
}

// A Grid places cells. Its arithmetic is in whole pixels wherever Tiled's is, so that odd sizes look the same.
type Grid struct {
	Orientation Orientation
	Size        image.Point // in cells
	Tile        image.Point // a cell, in pixels
	HexSide     int
	StaggerX    bool // columns are shifted, not rows
	StaggerEven bool
	Leftward    bool // orthogonal rows are drawn from the right
	Upward      bool // orthogonal rows are drawn from the bottom
}

func (g *Grid) staggered() bool { return g.Orientation >= Staggered }

// shifted reports whether the row or column i of a staggered grid is moved by half a cell.
func (g *Grid) shifted(i int) bool { return (i&1 == 1) != g.StaggerEven }

// along swaps x and y on a grid that staggers columns, so that one formula serves both axes.
func (g *Grid) along(p image.Point) image.Point {
	if g.StaggerX {
		return image.Pt(p.Y, p.X)
	}
	return p
}

// CellSize returns the size of the box around a cell. On a staggered grid that may be a pixel less than Tile,
// since a cell is two equal halves across, and two equal caps and a side along.
func (g *Grid) CellSize() image.Point {
	if !g.staggered() {
		return g.Tile
	}
	tile := g.along(g.Tile)
	return g.along(image.Pt(tile.X&^1, (tile.Y-g.HexSide)/2*2+g.HexSide))
}

// rows describes a staggered grid as if it staggered rows: the size of a cell, the height of its pointed cap,
// and the distance between rows.
func (g *Grid) rows() (size image.Point, tip, pitch int) {
	size = g.along(g.CellSize())
	tip = (size.Y - g.HexSide) / 2
	return size, tip, tip + g.HexSide
}

// Corner returns the top left of the box around a cell.
func (g *Grid) Corner(cell image.Point) geom.Vec2 {
	switch g.Orientation {
	case Orthogonal:
		return geom.V(float64(cell.X)*float64(g.Tile.X), float64(cell.Y)*float64(g.Tile.Y))
	case Isometric:
		top := g.Project(geom.V(float64(cell.X)*float64(g.Tile.Y), float64(cell.Y)*float64(g.Tile.Y)))
		// Tiled's rounding of odd sizes depends on where it starts to draw. This is how it most often exports them.
		return geom.V(math.Ceil(top.X-float64(g.Tile.X)/2), math.Floor(top.Y)+float64(g.Tile.Y&1))
	}
	size, _, pitch := g.rows()
	cell = g.along(cell)
	x, y := float64(cell.X)*float64(size.X), float64(cell.Y)*float64(pitch)
	if g.shifted(cell.Y) {
		x += float64(size.X / 2)
	}
	if g.StaggerX {
		return geom.V(y, x)
	}
	return geom.V(x, y)
}

// Center returns the middle of a cell.
func (g *Grid) Center(cell image.Point) geom.Vec2 {
	return g.Corner(cell).Add(vec(g.CellSize()).Mul(0.5))
}

// Outline returns the corners of a cell, clockwise on screen, from the top left of its box.
func (g *Grid) Outline() []geom.Vec2 {
	s := vec(g.CellSize())
	switch {
	case g.Orientation == Orthogonal:
		return []geom.Vec2{{}, {X: s.X}, s, {Y: s.Y}}
	case g.HexSide == 0:
		return []geom.Vec2{{X: s.X / 2}, {X: s.X, Y: s.Y / 2}, {X: s.X / 2, Y: s.Y}, {Y: s.Y / 2}}
	}
	_, tip, pitch := g.rows()
	a, b := float64(tip), float64(pitch)
	if g.StaggerX {
		return []geom.Vec2{{X: a}, {X: b}, {X: a + b, Y: s.Y / 2}, {X: b, Y: s.Y}, {X: a, Y: s.Y}, {Y: s.Y / 2}}
	}
	return []geom.Vec2{{X: s.X / 2}, {X: s.X, Y: a}, {X: s.X, Y: b}, {X: s.X / 2, Y: a + b}, {Y: b}, {Y: a}}
}

// CellAt returns the cell that holds a point, inside the map or not.
func (g *Grid) CellAt(p geom.Vec2) image.Point {
	switch g.Orientation {
	case Orthogonal:
		return image.Pt(floor(p.X/float64(g.Tile.X)), floor(p.Y/float64(g.Tile.Y)))
	case Isometric:
		x, y := (p.X-g.originX())/float64(g.Tile.X), p.Y/float64(g.Tile.Y)
		return image.Pt(floor(y+x), floor(y-x))
	}
	if g.StaggerX {
		p.X, p.Y = p.Y, p.X
	}
	size, tip, pitch := g.rows()
	column := func(row int) float64 {
		if g.shifted(row) {
			return p.X/float64(size.X) - 0.5
		}
		return p.X / float64(size.X)
	}
	row := floor(p.Y / float64(pitch))
	// Beside the pointed cap of a cell lies the row before.
	x := column(row)
	if p.Y-float64(row)*float64(pitch) < float64(tip)*math.Abs(2*(x-math.Floor(x))-1) {
		row--
	}
	return g.along(image.Pt(floor(column(row)), row))
}

func (g *Grid) originX() float64 { return math.Floor(float64(g.Size.Y) * float64(g.Tile.X) / 2) }

// Project returns where a point of an object appears. On an isometric grid objects are measured along the
// grid's axes, with the height of a tile for one cell.
func (g *Grid) Project(p geom.Vec2) geom.Vec2 {
	if g.Orientation != Isometric {
		return p
	}
	return geom.V((p.X-p.Y)/float64(g.Tile.Y)*float64(g.Tile.X)/2+g.originX(), (p.X+p.Y)/2)
}

// Bounds returns the pixels that a rectangle of cells covers.
func (g *Grid) Bounds(cells image.Rectangle) geom.Rect {
	corner, n, tile := g.Corner(cells.Min), vec(cells.Size()), vec(g.Tile)
	switch g.Orientation {
	case Orthogonal:
		return geom.R(corner.X, corner.Y, n.X*tile.X, n.Y*tile.Y)
	case Isometric:
		left := g.originX() + float64(cells.Min.X-cells.Max.Y)*tile.X/2
		top := float64(cells.Min.X+cells.Min.Y) * tile.Y / 2
		return geom.R(math.Trunc(left), math.Trunc(top), math.Floor((n.X+n.Y)*tile.X/2), math.Floor((n.X+n.Y)*tile.Y/2))
	}
	size, tip, pitch := g.rows()
	first, n := g.along(cells.Min), vec(g.along(cells.Size()))
	r := geom.R(float64(first.X)*float64(size.X), float64(first.Y)*float64(pitch), n.X*float64(size.X), n.Y*float64(pitch)+float64(tip))
	if n.Y > 1 {
		r.W += float64(size.X / 2)
	}
	if g.StaggerX {
		return geom.R(r.Y, r.X, r.H, r.W)
	}
	return r
}

// Alignment returns the point of a tile object's picture that its position names, as fractions from the top left.
func (g *Grid) Alignment(set *Tileset) geom.Vec2 {
	name := set.Alignment
	if name == "" || name == "unspecified" {
		name = "bottomleft"
		if g.Orientation == Isometric {
			name = "bottom"
		}
	}
	side := func(low, high string) float64 {
		switch {
		case strings.Contains(name, low):
			return 0
		case strings.Contains(name, high):
			return 1
		}
		return 0.5
	}
	return geom.V(side("left", "right"), side("top", "bottom"))
}

func vec(p image.Point) geom.Vec2 { return geom.V(float64(p.X), float64(p.Y)) }

// floor stays within the range of an int on every platform, also for points far outside any map.
func floor(v float64) int {
	const far = 2 * maxCoordinate
	if math.IsNaN(v) {
		return -far
	}
	return int(math.Floor(min(max(v, -far), far)))
}

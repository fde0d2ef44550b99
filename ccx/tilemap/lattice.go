package tilemap

import (
	"image"
	"math"

	"github.com/ccx-go/engine/internal/format/tiled"
)

// A lattice gives cells coordinates in which the same steps lead to the neighbours of every cell.
// On staggered and hexagonal grids, whose rows zigzag, its axes run along the two slants.
type lattice struct {
	zigzag, columns bool
	firstShifted    int // 1 if even rows are the shifted ones
	hexagonal       bool
	steps           int // how many of latticeSteps lead to neighbours
}

// latticeSteps lists the four sides of a square. The next two make a hexagon of it, and the last two are the other diagonals.
var latticeSteps = [8]image.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}, {X: -1, Y: -1}}

func newLattice(g *tiled.Grid, diagonal bool) lattice {
	l := lattice{zigzag: g.Orientation >= tiled.Staggered, columns: g.StaggerX, hexagonal: g.Orientation == tiled.Hexagonal, steps: 4}
	if g.StaggerEven {
		l.firstShifted = 1
	}
	if l.hexagonal {
		l.steps = 6
	} else if diagonal {
		l.steps = 8
	}
	return l
}

func (l *lattice) point(cell image.Point) image.Point {
	if !l.zigzag {
		return cell
	}
	if l.columns {
		cell.X, cell.Y = cell.Y, cell.X
	}
	row := cell.Y + l.firstShifted
	return image.Pt(cell.X+(row+1)>>1, row>>1-cell.X)
}

func (l *lattice) cell(p image.Point) image.Point {
	if !l.zigzag {
		return p
	}
	row := p.X + p.Y
	cell := image.Pt(p.X-(row+1)>>1, row-l.firstShifted)
	if l.columns {
		cell.X, cell.Y = cell.Y, cell.X
	}
	return cell
}

// distance returns the length of the shortest path between two points, with nothing in the way.
func (l *lattice) distance(a, b image.Point) float64 {
	d := a.Sub(b)
	x, y := math.Abs(float64(d.X)), math.Abs(float64(d.Y))
	switch {
	case l.hexagonal:
		return max(x, y, math.Abs(float64(d.X+d.Y)))
	case l.steps == 8:
		return max(x, y) + float64((math.Sqrt2-1)*min(x, y))
	}
	return x + y
}

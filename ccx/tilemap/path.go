package tilemap

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
)

// PathOptions say where a path may go, and at what cost. With the zero value every cell is open and costs 1.
// A step costs what the cell that it enters does, and a diagonal step √2 times that.
type PathOptions struct {
	// Blocked, if not nil, says which cells cannot be entered. [TileLayer.HasTile] is such a function.
	Blocked func(cell image.Point) bool
	// CostProperty names a number property of tiles. A cell costs what its frontmost tile with that property says, or else 1.
	CostProperty string
	// Cost, if not nil, multiplies the cost of a cell. It must not be negative, and infinity blocks the cell.
	Cost func(cell image.Point) float64
	// LeastCost promises that Cost returns no less. The nearer it is to the usual cost, the faster the search.
	LeastCost float64
	// Diagonal allows steps across corners, between two cells that are both open. Hexagons have no such steps.
	Diagonal bool
	// Limit is the most cells that the search may go through. Zero means 1,048,576.
	// The search also ends if it needs more than 100 MB, or 100 bytes for each of those cells if that is more.
	Limit int
}

// The reasons that [Map.FindPath] has for finding nothing, besides a bad cost.
var (
	ErrNoPath    = errors.New("tilemap: there is no path")
	ErrPathLimit = errors.New("tilemap: the search for a path reached its limit")
)

// FindPath returns a cheapest path, as the cells to enter in turn. So it leaves out from, which may be blocked, and ends with to.
// The same map and options always give the same path. It asks about each cell once at most, and remembers nothing afterwards.
//
// A path stays within a finite map. On an infinite one it may go one cell around what is painted and its own two ends.
func (m *Map) FindPath(from, to image.Point, options PathOptions) ([]image.Point, error) {
	area := m.pathArea(from, to)
	if !from.In(area) || !to.In(area) {
		return nil, ErrNoPath
	}
	costs, err := m.newCosts(options)
	if err != nil {
		return nil, err
	}
	// The search is taken from the map while it runs, since the game's functions may start another.
	s := m.search
	if m.search = nil; s == nil {
		s = new(search)
	}
	defer func() {
		s.finish()
		m.search = s
	}()
	s.start(newLattice(&m.doc.Grid, options.Diagonal), area, costs)
	return s.run(from, to, cmp.Or(options.Limit, 1<<20))
}

func (m *Map) pathArea(from, to image.Point) image.Rectangle {
	area := m.Cells()
	if !m.doc.Infinite {
		return area
	}
	for _, l := range m.layers {
		if tiles, ok := l.self.(*TileLayer); ok {
			area = area.Union(tiles.cells.bounds)
		}
	}
	for _, end := range [2]image.Point{from, to} {
		area = area.Union(image.Rectangle{Min: end, Max: end.Add(image.Pt(1, 1))})
	}
	return area.Inset(-1)
}

// cellCosts answers for the options of one search.
type cellCosts struct {
	PathOptions
	layers []*Layer
	least  float64 // that any cell costs
}

func (m *Map) newCosts(options PathOptions) (cellCosts, error) {
	if !(options.LeastCost >= 0) || math.IsInf(options.LeastCost, 1) || options.Limit < 0 {
		panic(fmt.Sprintf("tilemap: a path's LeastCost is %g and its Limit %d; both must be finite, and zero or more", options.LeastCost, options.Limit))
	}
	c := cellCosts{PathOptions: options, least: 1}
	if options.CostProperty != "" {
		c.layers = m.layers
		least, err := m.doc.leastCost(options.CostProperty)
		if c.least = least; err != nil {
			return c, err
		}
	}
	if options.Cost != nil {
		c.least *= options.LeastCost
	}
	return c, nil
}

// leastCost checks a property of all tiles as a cost, and returns the least, or 1 if that is less.
func (d *document) leastCost(property string) (float64, error) {
	if least, ok := d.leastCosts[property]; ok {
		return least, nil
	}
	least := 1.0
	for _, set := range d.tilesets {
		for _, t := range set.Tiles {
			p := Properties{t.Properties}
			if !p.Has(property) {
				continue
			}
			cost, err := p.number(property)
			if err != nil || !(cost >= 0) {
				return 0, fmt.Errorf("%s: tileset %q: tile %d has a %q of %.40q; a cost is a number, zero or more",
					d.name, set.Name, t.ID, property, p.String(property))
			}
			least = min(least, cost)
		}
	}
	d.leastCosts[property] = least
	return least, nil
}

// of returns the cost of a cell, which is infinite if it is blocked.
func (c *cellCosts) of(cell image.Point) (float64, error) {
	if c.Blocked != nil && c.Blocked(cell) {
		return math.Inf(1), nil
	}
	cost := c.ofTiles(cell)
	if c.Cost == nil || math.IsInf(cost, 1) {
		return cost, nil
	}
	factor := c.Cost(cell)
	switch {
	case !(factor >= c.LeastCost):
		return 0, fmt.Errorf("tilemap: cell %v costs %g; Cost must return at least LeastCost, which is %g", cell, factor, c.LeastCost)
	case math.IsInf(factor, 1):
		return factor, nil
	}
	return cost * factor, nil
}

func (c *cellCosts) ofTiles(cell image.Point) float64 {
	for i := len(c.layers) - 1; i >= 0; i-- {
		if tiles, ok := c.layers[i].self.(*TileLayer); ok {
			if cost, ok := tiles.TileAt(cell).costBy(c.CostProperty); ok {
				return cost
			}
		}
	}
	return 1
}

// tileCost is the property of a tile that a search last asked for, as a number.
type tileCost struct {
	property string
	value    float64
	present  bool
}

func (t *Tile) costBy(property string) (cost float64, ok bool) {
	if t == nil {
		return 0, false
	}
	if t.cost.property != property {
		t.cost = tileCost{property: property}
		if p := t.Properties(); p.Has(property) {
			t.cost.value, t.cost.present = p.Float(property), true
		}
	}
	return t.cost.value, t.cost.present
}

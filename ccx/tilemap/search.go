package tilemap

import (
	"image"
	"math"
	"slices"
)

// A search is A* over a lattice. It keeps what it knows in blocks, so its cost does not depend on the size of the map.
// Products are rounded by conversion, since a processor that fuses them with a sum would break ties another way.
type search struct {
	lattice
	area  image.Rectangle // in cells
	costs cellCosts
	err   error

	blocks map[image.Point]*visits
	recent [16]*visits // by the low bits of their keys
	spare  []*visits
	open   []candidate // a heap
}

type visits struct {
	key image.Point
	at  [blockSide * blockSide]visit
}

// A visit is what a search knows of a cell.
type visit struct {
	cost, total           float64 // of the cell, and of the best way to it so far
	step                  uint8   // the last of that way
	known, reached, final bool
}

type candidate struct {
	estimate float64 // of the whole path
	point    image.Point
}

func (s *search) start(l lattice, area image.Rectangle, costs cellCosts) {
	s.lattice, s.area, s.costs, s.err = l, area, costs, nil
	if s.blocks == nil {
		s.blocks = map[image.Point]*visits{}
	}
	for _, b := range s.blocks {
		s.spare = append(s.spare, b)
	}
	clear(s.blocks)
	s.recent, s.open = [16]*visits{}, s.open[:0]
}

// finish lets go of the game's functions, and of the memory of an unusually large search.
func (s *search) finish() {
	const mostKept = 4096 // blocks, which is a million cells and 25 MB
	if s.costs = (cellCosts{}); len(s.blocks) > mostKept {
		*s = search{}
	}
}

func (s *search) visit(p image.Point) *visit {
	key, i := blockOf(p)
	slot := &s.recent[key.X&3<<2|key.Y&3]
	if *slot == nil || (*slot).key != key {
		*slot = s.block(key)
	}
	return &(*slot).at[i]
}

func (s *search) block(key image.Point) *visits {
	b := s.blocks[key]
	if b != nil {
		return b
	}
	if last := len(s.spare) - 1; last >= 0 {
		b, s.spare = s.spare[last], s.spare[:last]
		clear(b.at[:])
	} else {
		b = new(visits)
	}
	b.key, s.blocks[key] = key, b
	return b
}

// enter returns the visit of a point with its cost known, or nil if it is blocked.
func (s *search) enter(p image.Point) *visit {
	v := s.visit(p)
	if !v.known {
		v.known, v.cost = true, math.Inf(1)
		if cell := s.cell(p); cell.In(s.area) && s.err == nil {
			v.cost, s.err = s.costs.of(cell)
		}
	}
	if v.cost > math.MaxFloat64 {
		return nil
	}
	return v
}

func (s *search) run(fromCell, toCell image.Point, limit int) ([]image.Point, error) {
	from, to := s.point(fromCell), s.point(toCell)
	if from != to && s.enter(to) == nil {
		return nil, ErrNoPath
	}
	mostBlocks := max(limit/64, 1<<14) // a long, thin search would fill memory before it reached its limit
	s.visit(from).reached = true
	s.push(candidate{point: from})
	for len(s.open) > 0 && s.err == nil {
		p := s.pop()
		v := s.visit(p)
		switch {
		case p == to:
			return s.trace(from, to), nil
		case v.final:
			continue
		case limit == 0 || len(s.blocks) > mostBlocks:
			return nil, ErrPathLimit
		}
		v.final = true
		limit--
		s.expand(p, v.total, to)
	}
	if s.err != nil {
		return nil, s.err
	}
	return nil, ErrNoPath
}

func (s *search) expand(p image.Point, total float64, to image.Point) {
	// Overrating the rest by a hair prefers, of equally good cells, the one that is furthest on.
	weight := float64(s.costs.least * (1 + 1e-9))
	for i, step := range latticeSteps[:s.steps] {
		next, length := p.Add(step), 1.0
		if i >= 4 && !s.hexagonal {
			if s.enter(image.Pt(next.X, p.Y)) == nil || s.enter(image.Pt(p.X, next.Y)) == nil {
				continue
			}
			length = math.Sqrt2
		}
		v := s.enter(next)
		if v == nil || v.final {
			continue
		}
		if sum := total + float64(length*v.cost); !v.reached || sum < v.total {
			v.reached, v.total, v.step = true, sum, uint8(i)
			s.push(candidate{sum + float64(weight*s.distance(next, to)), next})
		}
	}
}

func (s *search) trace(from, to image.Point) []image.Point {
	back := func(p image.Point) image.Point { return p.Sub(latticeSteps[s.visit(p).step]) }
	length := 0
	for p := to; p != from; p = back(p) {
		length++
	}
	path := make([]image.Point, 0, length)
	for p := to; p != from; p = back(p) {
		path = append(path, s.cell(p))
	}
	slices.Reverse(path)
	return path
}

// push and pop are written out because container/heap would allocate for each candidate.
func (s *search) push(c candidate) {
	s.open = append(s.open, c)
	i := len(s.open) - 1
	for ; i > 0 && c.estimate < s.open[(i-1)/2].estimate; i = (i - 1) / 2 {
		s.open[i] = s.open[(i-1)/2]
	}
	s.open[i] = c
}

func (s *search) pop() image.Point {
	heap, n := s.open, len(s.open)-1
	best, last, i := heap[0], heap[n], 0
	for child := 1; child < n; i, child = child, 2*child+1 {
		if child+1 < n && heap[child+1].estimate < heap[child].estimate {
			child++
		}
		if last.estimate <= heap[child].estimate {
			break
		}
		heap[i] = heap[child]
	}
	heap[i], s.open = last, heap[:n]
	return best.point
}

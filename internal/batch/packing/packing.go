// Package packing finds room for rectangles on a page, and takes it back.
//
// Rectangles of about the same height share a shelf. A shelf that is empty gives its rows back, so a page that is
// filled and emptied for ever does not crumble.
package packing

import (
	"image"
	"slices"
)

// Page is the free room of one page.
type Page struct {
	size    image.Point
	rows    spans
	shelves []*shelf
}

type shelf struct {
	top, height int
	free        spans
	count       int
}

// NewPage returns an empty page.
func NewPage(size image.Point) *Page { return &Page{size: size, rows: spans{{0, size.Y}}} }

// Empty reports whether all the room is free.
func (p *Page) Empty() bool { return len(p.shelves) == 0 }

// UsedRows returns the height of all the shelves together.
func (p *Page) UsedRows() (rows int) {
	for _, s := range p.shelves {
		rows += s.height
	}
	return rows
}

// Take returns room of that size, if there is any.
func (p *Page) Take(size image.Point) (image.Rectangle, bool) {
	height := min(shelfHeight(size.Y), p.size.Y)
	if size.X > p.size.X || size.Y > p.size.Y {
		return image.Rectangle{}, false
	}
	// A new shelf takes rows from all other heights, so one that is somewhat too high comes first.
	best := p.lowestShelfFor(size)
	if best == nil || best.height > 2*height {
		if top, ok := p.rows.take(height); ok {
			best = &shelf{top: top, height: height, free: spans{{0, p.size.X}}}
			p.shelves = append(p.shelves, best)
		}
	}
	if best == nil {
		return image.Rectangle{}, false
	}
	left, _ := best.free.take(size.X)
	best.count++
	return image.Rect(left, best.top, left+size.X, best.top+size.Y), true
}

func (p *Page) lowestShelfFor(size image.Point) (best *shelf) {
	wideEnough := func(s span) bool { return s.to-s.from >= size.X }
	for _, s := range p.shelves {
		if s.height >= size.Y && (best == nil || s.height < best.height) && slices.ContainsFunc(s.free, wideEnough) {
			best = s
		}
	}
	return best
}

// shelfHeight rounds up by at most a quarter, or to a multiple of 4.
func shelfHeight(height int) int {
	step := 4
	for step*8 <= height {
		step *= 2
	}
	return (height + step - 1) / step * step
}

// Free gives back what Take returned.
func (p *Page) Free(area image.Rectangle) {
	i := slices.IndexFunc(p.shelves, func(s *shelf) bool { return s.top == area.Min.Y })
	s := p.shelves[i]
	s.free.free(span{area.Min.X, area.Max.X})
	s.count--
	if s.count == 0 {
		p.rows.free(span{s.top, s.top + s.height})
		p.shelves = slices.Delete(p.shelves, i, i+1)
	}
}

type span struct{ from, to int }

// spans is the free parts of a line, in order and apart.
type spans []span

// take cuts from the shortest span that is long enough.
func (all *spans) take(length int) (from int, ok bool) {
	best := -1
	for i, s := range *all {
		if s.to-s.from >= length && (best < 0 || s.to-s.from < (*all)[best].to-(*all)[best].from) {
			best = i
		}
	}
	if best < 0 {
		return 0, false
	}
	s := &(*all)[best]
	from = s.from
	s.from += length
	if s.from == s.to {
		*all = slices.Delete(*all, best, best+1)
	}
	return from, true
}

func (all *spans) free(freed span) {
	list := *all
	at, _ := slices.BinarySearchFunc(list, freed.from, func(s span, from int) int { return s.from - from })
	first, end := at, at
	if at > 0 && list[at-1].to == freed.from {
		first, freed.from = at-1, list[at-1].from
	}
	if at < len(list) && list[at].from == freed.to {
		end, freed.to = at+1, list[at].to
	}
	*all = slices.Replace(list, first, end, freed)
}

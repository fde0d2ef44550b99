package render

import (
	"image"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/internal/batch/packing"
)

const (
	// The first page is small, since most games need no more. Every GPU can hold the others.
	firstPageSide, pageSide = 1024, 2048
	// mostPagedPixels leaves out what would take a good part of a page by itself.
	mostPagedPixels = 512 * 512
)

// pages holds small textures side by side, so that one draw call can read them all. Sampling never leaves a frame,
// so they need no gaps. Another renderer may draw or free a texture that is here, which is why there is a lock.
type pages struct {
	mu    sync.Mutex
	all   []*page
	freed []*room // not to be taken before the frame ends, since queued vertices may still read them
}

type page struct {
	image *ebiten.Image
	free  *packing.Page
}

// room is the part of a page that a texture has.
type room struct {
	pages *pages
	page  *page
	area  image.Rectangle
}

func suitsPages(size image.Point) bool {
	return size.X*size.Y <= mostPagedPixels && max(size.X, size.Y) <= firstPageSide
}

func (p *pages) take(size image.Point) *room {
	p.mu.Lock()
	defer p.mu.Unlock()
	for i := 0; ; i++ {
		if i == len(p.all) {
			p.addPage()
		}
		if area, ok := p.all[i].free.Take(size); ok {
			return &room{p, p.all[i], area}
		}
	}
}

func (p *pages) addPage() {
	side := pageSide
	if len(p.all) == 0 {
		side = firstPageSide
	}
	img := ebiten.NewImageWithOptions(image.Rect(0, 0, side, side), &ebiten.NewImageOptions{Unmanaged: true})
	p.all = append(p.all, &page{img, packing.NewPage(image.Pt(side, side))})
}

func (r *room) free() {
	r.pages.mu.Lock()
	defer r.pages.mu.Unlock()
	r.pages.freed = append(r.pages.freed, r)
}

// reclaim is called between frames.
func (p *pages) reclaim() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, r := range p.freed {
		r.page.free.Free(r.area)
	}
	p.freed = nil
}

func (p *pages) dropEmpty() {
	p.reclaim()
	p.mu.Lock()
	defer p.mu.Unlock()
	p.all = slices.DeleteFunc(p.all, func(one *page) bool {
		if one.free.Empty() {
			one.image.Deallocate()
		}
		return one.free.Empty()
	})
}

func (p *pages) bytes() (total int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, one := range p.all {
		total += 4 * one.image.Bounds().Dx() * one.image.Bounds().Dy()
	}
	return total
}

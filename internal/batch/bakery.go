package batch

import (
	"math/bits"
	"slices"
)

// LoafSlots is how many slots are baked together.
const LoafSlots = 256

const (
	loafVertices = 4 * LoafSlots
	// trayLoaves is how many loaves lie end to end, to be submitted in one piece. Ebitengine reads a long piece
	// at full speed from memory, and each further piece costs it about as much as 200 quads.
	trayLoaves = 32
	// mostGaps bounds the slots of a loaf that show nothing, as each still costs its vertices.
	mostGaps = LoafSlots / 4
	// sampleStride spaces the slots that are watched to tell whether a loaf has come to rest.
	sampleStride = 17
	// restAfterFailure is how many frames pass before a loaf that could not be baked is tried again.
	restAfterFailure = 120
)

// Bakery keeps the finished vertices of a long list of slots that hardly changes, seen through a still view.
// A frame then costs only the slots that changed.
type Bakery struct {
	// Bakes counts the loaves baked. From each on, every change to its slots must be reported with Touch.
	Bakes int
	// Served counts the times that a loaf was drawn from its kept vertices.
	Served int
	loaves []loaf
	trays  [][]Vertex
	oven   Queue // only ever holds one quad
}

// A loaf has a quad for each of its slots. That of a gap has no area.
type loaf struct {
	state    State
	material Material
	touched  [LoafSlots / 64]uint64
	shown    [LoafSlots / 64]uint64
	baked    bool
	snaps    bool // its texture was pixel art when it was baked
	wait     int  // frames of rest still wanted before baking
}

// Draw draws the loaves between from, which is a multiple of LoafSlots, and to. It stops at the first that is not kept,
// which is left to the caller, and returns how far it got.
func (b *Bakery) Draw(q *Queue, slots []Slot, from, to int) (stop int) {
	for len(b.loaves) < len(slots)/LoafSlots {
		b.loaves = append(b.loaves, loaf{})
	}
	first, at := from/LoafSlots, from/LoafSlots
	for ; at < to/LoafSlots && b.refresh(q, slots, at); at++ {
		if at%trayLoaves == 0 || b.loaves[at].material != b.loaves[first].material {
			b.serve(q, first, at)
			first = at
		}
	}
	b.serve(q, first, at)
	return at * LoafSlots
}

// refresh brings a loaf up to date, and reports whether it is kept.
func (b *Bakery) refresh(q *Queue, slots []Slot, at int) bool {
	// A pointer to an array would be checked for nil by reading its first slot, which misses the cache.
	l, own := &b.loaves[at], slots[at*LoafSlots:][:LoafSlots]
	switch {
	case l.state != q.State:
		l.state, l.baked, l.wait = q.State, false, 1
	case l.baked && l.snaps != q.Snaps(l.material.Texture):
		l.baked = false
	case l.baked:
		l.baked = b.patch(l, own, b.vertices(at, at+1))
	case !atRest(own):
		l.wait = max(l.wait, 1)
	case l.wait > 0:
		l.wait--
	case b.suits(l, own):
		b.makeRoom(at)
		l.snaps = q.Snaps(l.material.Texture)
		b.bake(l, own, b.vertices(at, at+1))
	default:
		l.wait = restAfterFailure
	}
	return l.baked
}

// serve draws loaves of one tray and one material.
func (b *Bakery) serve(q *Queue, first, end int) {
	if first == end {
		return
	}
	gaps := 0
	for i := first; i < end; i++ {
		gaps += b.loaves[i].gaps()
	}
	q.quads(b.loaves[first].material, b.vertices(first, end), gaps)
	b.Served += end - first
}

func (b *Bakery) vertices(first, end int) []Vertex {
	return b.trays[first/trayLoaves][first%trayLoaves*loafVertices:][:(end-first)*loafVertices]
}

// makeRoom gives a loaf's tray room for all of its loaves that there are so far.
func (b *Bakery) makeRoom(at int) {
	tray := at / trayLoaves
	for len(b.trays) <= tray {
		b.trays = append(b.trays, nil)
	}
	size := min(len(b.loaves)-tray*trayLoaves, trayLoaves) * loafVertices
	b.trays[tray] = slices.Grow(b.trays[tray], size-len(b.trays[tray]))[:size]
}

// Touch says that a slot has changed, and reports whether its quad is kept.
func (b *Bakery) Touch(slot int) (kept bool) {
	if slot/LoafSlots >= len(b.loaves) {
		return false
	}
	l := &b.loaves[slot/LoafSlots]
	l.touched[slot%LoafSlots/64] |= 1 << (slot % 64)
	return l.baked
}

// atRest judges by a sample, which it leaves ready for the next frame.
func atRest(slots []Slot) bool {
	stale := 0
	for i := 0; i < LoafSlots; i += sampleStride {
		if slots[i].Changes&Stale != 0 {
			slots[i].Changes &^= Stale
			stale++
		}
	}
	return stale <= LoafSlots/sampleStride/6
}

// suits chooses the loaf's material, and reports whether all its slots are of that one, with few gaps.
func (b *Bakery) suits(l *loaf, slots []Slot) bool {
	l.material = Material{}
	for i := range slots {
		if s := &slots[i]; s.Flags&Hidden == 0 && s.Region != nil && l.material.Texture == nil {
			l.material = Material{Texture: s.Region.Texture, Blend: s.Blend}
		}
	}
	gaps := 0
	for i := range slots {
		if !l.takes(&slots[i]) {
			return false
		}
		if b.quad(l, slots[i:i+1]) == nil {
			gaps++
		}
	}
	return gaps <= mostGaps
}

func (b *Bakery) bake(l *loaf, slots []Slot, vertices []Vertex) {
	*l = loaf{state: l.state, material: l.material, snaps: l.snaps, baked: true, wait: 1}
	for i := range slots {
		b.rewrite(l, slots, vertices, i)
	}
	b.Bakes++
}

// patch gives up on a loaf in which so much has changed that drawing afresh is cheaper.
func (b *Bakery) patch(l *loaf, slots []Slot, vertices []Vertex) bool {
	touched := 0
	for at, word := range &l.touched {
		for l.touched[at] = 0; word != 0; word &= word - 1 {
			i := 64*at + bits.TrailingZeros64(word)
			if touched++; touched > LoafSlots/4 || !l.takes(&slots[i]) {
				l.wait = restAfterFailure / 10
				return false
			}
			b.rewrite(l, slots, vertices, i)
		}
	}
	return l.gaps() <= mostGaps
}

func (l *loaf) gaps() int {
	gaps := 0
	for _, word := range &l.shown {
		gaps += bits.OnesCount64(^word)
	}
	return gaps
}

func (l *loaf) takes(s *Slot) bool {
	if s.Flags&Hidden != 0 {
		return true
	}
	r := s.Region
	return s.Flags&(Branch|Parent) == 0 && (r == nil || s.Blend == l.material.Blend && (r.Texture == nil || r.Texture == l.material.Texture))
}

func (b *Bakery) rewrite(l *loaf, slots []Slot, vertices []Vertex, i int) {
	kept := vertices[4*i:][:4]
	l.shown[i/64] |= 1 << (i % 64)
	if copy(kept, b.quad(l, slots[i:i+1])) == 0 {
		clear(kept)
		l.shown[i/64] &^= 1 << (i % 64)
	}
}

// quad returns the vertices of one slot that the loaf takes, or nil if it shows nothing.
func (b *Bakery) quad(l *loaf, slot []Slot) []Vertex {
	oven := &b.oven
	if oven.vertices == nil {
		oven.vertices = make([]Vertex, 4)
	}
	oven.State, oven.material, oven.snaps, oven.count = l.state, l.material, l.snaps, 0
	if oven.Slots(slot, nil, 0, 1, nil); oven.count == 0 {
		return nil
	}
	return oven.vertices[:4]
}

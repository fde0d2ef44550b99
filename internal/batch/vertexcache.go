package batch

import (
	"math/bits"
	"slices"
)

// BlockSlots is how many slots are kept together.
const BlockSlots = 256

const (
	blockVertices = 4 * BlockSlots
	// blocksInBuffer is how many blocks lie end to end, to be submitted in one piece. Ebitengine reads a long piece
	// at full speed from memory, and each further piece costs it about as much as 200 quads.
	blocksInBuffer = 32
	// mostGaps bounds the slots of a block that show nothing, as each still costs its vertices.
	mostGaps = BlockSlots / 4
	// mostTextures bounds those of a block, each of which is looked for in every frame.
	mostTextures = 16
	// sampleStride spaces the slots that are watched to tell whether a block has come to rest.
	sampleStride = 17
	// restAfterFailure is how many frames pass before a block that could not be kept is tried again.
	restAfterFailure = 120
)

// VertexCache keeps the finished vertices of a long list of slots that hardly changes, seen through a still view.
// A frame then costs only the slots that changed.
type VertexCache struct {
	// Fills counts the blocks filled. From each on, every change to its slots must be reported with Invalidate.
	Fills int
	// Hits counts the times that a block was drawn from its kept vertices.
	Hits    int
	blocks  []block
	buffers [][]Vertex
}

// A block has a quad for each of its slots. That of a gap has no area.
type block struct {
	state     State
	folded    uint8
	material  Material
	textures  []locatedTexture
	textureOf [BlockSlots]uint8 // 1 more than the index in textures, or 0 for none
	invalid   [BlockSlots / 64]uint64
	shown     [BlockSlots / 64]uint64
	kept      bool
	wait      int // frames of rest still wanted before filling
}

type locatedTexture struct {
	texture *Resource
	source  Source
	slots   int // that show it
}

// Locate and Draw make a block the sink of the queue that works out its quads.
func (b *block) Locate(texture *Resource, _ bool) Source {
	return b.textures[b.indexOf(texture)].source
}
func (b *block) Draw(*Material, []Vertex, []uint32) bool { return false }

func (b *block) indexOf(texture *Resource) int {
	return slices.IndexFunc(b.textures, func(t locatedTexture) bool { return t.texture == texture })
}

// Draw draws the blocks between from, which is a multiple of BlockSlots, and to. It stops at the first that is not kept,
// which is left to the caller, and returns how far it got.
func (c *VertexCache) Draw(q *Queue, slots []Slot, from, to int) (stop int) {
	for len(c.blocks) < len(slots)/BlockSlots {
		c.blocks = append(c.blocks, block{})
	}
	first, at, material := from/BlockSlots, from/BlockSlots, Material{}
	for ; at < to/BlockSlots && c.refresh(q, slots, at); at++ {
		next := c.blocks[at].material
		q.announceBlend(next.Blend) // before the next block is looked at
		if at == first || at%blocksInBuffer == 0 || next.Blend != material.Blend || !material.merge(next) {
			c.drawKept(q, material, first, at)
			first, material = at, next
		}
	}
	c.drawKept(q, material, first, at)
	return at * BlockSlots
}

// refresh brings a block up to date, and reports whether it is kept.
func (c *VertexCache) refresh(q *Queue, slots []Slot, at int) bool {
	// A pointer to an array would be checked for nil by reading its first slot, which misses the cache.
	b, own := &c.blocks[at], slots[at*BlockSlots:][:BlockSlots]
	switch {
	case b.state != q.State || b.folded != q.Folded:
		b.state, b.folded, b.kept, b.wait = q.State, q.Folded, false, 1
	case b.kept:
		b.kept = b.texturesAreInPlace(q) && b.patch(q, own, c.vertices(at, at+1))
	case !atRest(own):
		b.wait = max(b.wait, 1)
	case b.wait > 0:
		b.wait--
	case b.suits(q, own):
		c.makeRoom(at)
		b.fill(q, own, c.vertices(at, at+1))
		c.Fills++
	default:
		b.wait = restAfterFailure
	}
	return b.kept
}

// drawKept draws blocks of one buffer and one material.
func (c *VertexCache) drawKept(q *Queue, material Material, first, end int) {
	if first == end {
		return
	}
	gaps := 0
	for i := first; i < end; i++ {
		gaps += c.blocks[i].gaps()
	}
	q.quads(material, c.vertices(first, end), gaps)
	c.Hits += end - first
}

func (c *VertexCache) vertices(first, end int) []Vertex {
	return c.buffers[first/blocksInBuffer][first%blocksInBuffer*blockVertices:][:(end-first)*blockVertices]
}

// makeRoom gives a block's buffer room for all of its blocks that there are so far.
func (c *VertexCache) makeRoom(at int) {
	buffer := at / blocksInBuffer
	for len(c.buffers) <= buffer {
		c.buffers = append(c.buffers, nil)
	}
	size := min(len(c.blocks)-buffer*blocksInBuffer, blocksInBuffer) * blockVertices
	c.buffers[buffer] = slices.Grow(c.buffers[buffer], size-len(c.buffers[buffer]))[:size]
}

// Invalidate says that a slot has changed, and reports whether its quad is kept.
func (c *VertexCache) Invalidate(slot int) (kept bool) {
	if slot/BlockSlots >= len(c.blocks) {
		return false
	}
	b := &c.blocks[slot/BlockSlots]
	b.invalid[slot%BlockSlots/64] |= 1 << (slot % 64)
	return b.kept
}

// atRest judges by a sample, which it leaves ready for the next frame.
func atRest(slots []Slot) bool {
	stale := 0
	for i := 0; i < BlockSlots; i += sampleStride {
		if slots[i].Changes&Stale != 0 {
			slots[i].Changes &^= Stale
			stale++
		}
	}
	return stale <= BlockSlots/sampleStride/6
}

// texturesAreInPlace also tells the sink that they are in use.
func (b *block) texturesAreInPlace(q *Queue) bool {
	return !slices.ContainsFunc(b.textures, func(t locatedTexture) bool { return q.Sink.Locate(t.texture, false) != t.source })
}

// suits chooses the block's material, and reports whether all its slots can have that one, with few gaps.
func (b *block) suits(q *Queue, slots []Slot) bool {
	clear(b.textures)
	b.material, b.textures = Material{}, b.textures[:0]
	if i := slices.IndexFunc(slots, func(s Slot) bool { return s.Flags&Hidden == 0 && s.Region != nil }); i >= 0 && slots[i].Blend != b.folded {
		b.material.Blend = slots[i].Blend
	}
	for i := range slots {
		if !b.takes(q, &slots[i]) {
			return false
		}
	}
	gaps, scratch := 0, b.scratch(q)
	for i := range slots {
		if scratch.oneQuad(slots[i:i+1]) == nil {
			gaps++
		}
	}
	return gaps <= mostGaps
}

func (b *block) fill(q *Queue, slots []Slot, vertices []Vertex) {
	b.kept, b.wait, b.invalid = true, 1, [len(b.invalid)]uint64{}
	clear(b.textureOf[:])
	scratch := b.scratch(q)
	for i := range slots {
		b.rewrite(scratch, slots, vertices, i)
	}
}

// patch gives up on a block in which so much has changed that drawing afresh is cheaper.
func (b *block) patch(q *Queue, slots []Slot, vertices []Vertex) bool {
	invalid := 0
	for at, word := range &b.invalid {
		b.invalid[at] = 0
		for ; word != 0; word &= word - 1 {
			i := 64*at + bits.TrailingZeros64(word)
			invalid++
			if invalid > BlockSlots/4 || !b.takes(q, &slots[i]) {
				b.wait = restAfterFailure / 10
				return false
			}
			b.rewrite(b.scratch(q), slots, vertices, i)
		}
	}
	// A texture that no slot shows must not count as in use, or it would never be freed.
	return b.gaps() <= mostGaps && !slices.ContainsFunc(b.textures, func(t locatedTexture) bool { return t.slots == 0 })
}

func (b *block) countTexture(s *Slot, i int) {
	if old := b.textureOf[i]; old != 0 {
		b.textures[old-1].slots--
	}
	b.textureOf[i] = 0
	if s.Flags&Hidden == 0 && s.Region != nil && s.Region.Texture != nil {
		at := b.indexOf(s.Region.Texture)
		b.textures[at].slots++
		b.textureOf[i] = uint8(at + 1)
	}
}

func (b *block) gaps() int {
	gaps := 0
	for _, word := range &b.shown {
		gaps += bits.OnesCount64(^word)
	}
	return gaps
}

// takes reports whether a slot can be drawn with the block's material, to which it adds the slot's texture if need be.
func (b *block) takes(q *Queue, s *Slot) bool {
	switch r := s.Region; {
	case s.Flags&Hidden != 0:
		return true
	case s.Flags&(Branch|Parent|Text) != 0:
		return false
	case r == nil:
		return true
	case s.Blend != b.material.Blend && (s.Blend != b.folded || b.material.Blend != 0):
		return false
	default:
		return r.Texture == nil || b.indexOf(r.Texture) >= 0 || b.addTexture(q, r.Texture)
	}
}

func (b *block) addTexture(q *Queue, texture *Resource) bool {
	source := q.Sink.Locate(texture, false)
	if len(b.textures) == mostTextures || source.KeepsAlpha {
		return false
	}
	// The place that the image has in the call before lets the block join that.
	if at := slices.Index(q.material.Images[:], source.Image); at >= 0 && b.material.Images[at] == nil && !slices.Contains(b.material.Images[:], source.Image) {
		b.material.Images[at] = source.Image
	}
	_, ok := b.material.bind(texture, source)
	b.textures = append(b.textures, locatedTexture{texture: texture, source: source})
	return ok
}

func (b *block) rewrite(scratch *Queue, slots []Slot, vertices []Vertex, i int) {
	b.countTexture(&slots[i], i)
	kept := vertices[4*i:][:4]
	b.shown[i/64] |= 1 << (i % 64)
	if copy(kept, scratch.oneQuad(slots[i:i+1])) == 0 {
		clear(kept)
		b.shown[i/64] &^= 1 << (i % 64)
	}
}

// scratch returns a queue that is set to work out quads for the block.
func (b *block) scratch(q *Queue) *Queue {
	if q.scratch == nil {
		q.scratch = &Queue{vertices: make([]Vertex, 4), mappings: new([mappingCount]Mapping)}
	}
	s := q.scratch
	s.State, s.Folded, s.material, s.Sink = b.state, b.folded, b.material, b
	s.OnGrid = q.OnGrid
	s.Relocate()
	return s
}

// oneQuad returns the vertices of a slot that the material suits, or nil if it shows nothing.
func (q *Queue) oneQuad(slot []Slot) []Vertex {
	q.count = 0
	q.Slots(slot, nil, 0, 1, nil)
	if q.count == 0 {
		return nil
	}
	return q.vertices[:4]
}

// Package batch turns quads and triangles into vertices, and cuts them into as few draw calls as painter's order allows.
//
// Vertices are made a cache-sized piece at a time and handed to a [Sink] while they are still in the CPU's cache.
// Ebitengine joins consecutive pieces of one material into a single draw call.
package batch

import (
	"image"
	"slices"
	"unsafe"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/batch/prefetch"
)

// pieceVertices keeps a piece, and Ebitengine's copy of it, within the second-level cache.
// Smaller pieces lose more to the cost of each call than they gain.
const pieceVertices = 4096

// Vertex has the layout of ebiten.Vertex, grouped so that each group is copied in one instruction.
type Vertex struct {
	Dst   [2]float32
	Src   [2]float32
	Color [4]float32
	Clamp [4]float32
}

// setLook sets all but the place of one corner of a quad. As one assignment, the groups would be copied twice.
func (v *Vertex) setLook(r *Mapping, corner int, color *[4]float32) {
	v.Src = r.Src[corner]
	v.Color = *color
	v.Clamp = r.Clamp
}

// Sink draws pieces.
type Sink interface {
	// Locate brings a texture to the GPU. alone asks for an image that holds nothing else, as an effect needs.
	Locate(texture *Resource, alone bool) Source
	// Draw reports whether the GPU gets the piece in one command with the piece before.
	Draw(m *Material, vertices []Vertex, indices []uint32) (joined bool)
}

// Break is why a draw call could not be joined to the one before.
type Break uint8

// The reasons for a new draw call.
const (
	BreakFirst Break = iota
	BreakTexture
	BreakBlend
	BreakEffect
	BreakTarget
	BreakUser
	BreakCopy
)

// Call describes one draw call of a frame.
type Call struct {
	Texture, Effect *Resource
	Why             Break
	Vertices        int
}

// State is what applies to whatever is drawn next.
type State struct {
	// Transform maps local coordinates to the pixels of the target.
	Transform geom.Affine
	// Tint is a straight (not premultiplied) colour and opacity.
	Tint [4]float32
	Clip image.Rectangle
}

// White is the tint that changes nothing.
var White = [4]float32{1, 1, 1, 1}

// Premultiply converts a straight colour.
func Premultiply(c [4]float32) [4]float32 {
	return [4]float32{c[0] * c[3], c[1] * c[3], c[2] * c[3], c[3]}
}

// Fade multiplies the opacity of a premultiplied colour.
func Fade(c [4]float32, opacity float64) [4]float32 {
	k := float32(opacity)
	return [4]float32{c[0] * k, c[1] * k, c[2] * k, c[3] * k}
}

// Multiply tints one colour with another.
func Multiply(a, b [4]float32) [4]float32 {
	return [4]float32{a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]}
}

// Queue collects one frame's drawing.
type Queue struct {
	State
	Sink Sink
	// OnGrid puts nodes on whole pixels.
	OnGrid bool
	// Rounding is how many pixels that has moved the node that is being drawn.
	Rounding geom.Vec2
	// Folded, unless it is 0, is the additive blend, and says that this need not add to the target's alpha. It is then
	// drawn as the normal blend with an alpha of 0, and so joins its neighbours' call. Change it only after a Break.
	Folded uint8
	// BeforeBlend, if set, hears of any blend but the normal one before it is used, and may end the folding.
	BeforeBlend func(blend uint8)
	// BlendBreaks counts the calls since Reset that folding the blend Foldable would have saved.
	BlendBreaks int
	Foldable    uint8
	// Calls lists the draw calls since Reset.
	Calls []Call
	// Frames counts the calls of Reset.
	Frames uint64
	// Trail is for the caller, to follow its way through the scene. Reset rewinds it.
	Trail prefetch.Trail

	material Material
	why      Break
	call     uint32 // goes up when the mappings are no longer good
	mappings *[mappingCount]Mapping
	located  *Resource // the last texture, in this call
	source   Source    // and where it is
	scratch  *Queue    // for a VertexCache
	vertices []Vertex
	count    int
	indices  []uint32 // stays empty while the piece holds only quads
	indexed  int      // how many vertices indices covers
	large    []Vertex
}

var quadIndices = appendQuadIndices(nil, 0, blocksInBuffer*blockVertices)

func appendQuadIndices(indices []uint32, from, to int) []uint32 {
	for v := uint32(from); v < uint32(to); v += 4 {
		indices = append(indices, v, v+1, v+2, v+1, v+3, v+2)
	}
	return indices
}

// Reset starts a frame.
func (q *Queue) Reset() {
	if q.vertices == nil {
		q.vertices, q.mappings = make([]Vertex, pieceVertices), new([mappingCount]Mapping)
	}
	q.Frames++
	q.Trail.Rewind()
	clear(q.Calls)
	q.Calls, q.BlendBreaks = q.Calls[:0], 0
	q.material, q.why = Material{}, BreakFirst
	q.count, q.indexed, q.indices = 0, 0, q.indices[:0]
	q.Relocate()
}

// Break sends off what is queued, so that what follows may have other images.
func (q *Queue) Break(why Break) {
	q.flush()
	if len(q.Calls) > 0 && (q.why == BreakFirst || why == BreakUser) {
		q.why = why
	}
	q.material = Material{Effect: q.material.Effect, Blend: q.material.Blend}
	q.Relocate()
}

// Relocate makes the queue ask again where textures are, as after one has gained pixels.
func (q *Queue) Relocate() {
	q.located = nil
	q.call++
	if q.call == 0 && q.mappings != nil {
		clear(q.mappings[:])
		q.call++
	}
}

// CountCommand adds to Calls a command that was given to the GPU directly, after a Break.
func (q *Queue) CountCommand(why Break) { q.Calls = append(q.Calls, Call{Why: why}) }

// mappingCount is enough for the frames of a tile map or a font, and small enough to stay in the CPU's cache.
const mappingBits, mappingCount = 10, 1 << 10

func (q *Queue) mappingFor(r *Region) *Mapping {
	return &q.mappings[uint64(uintptr(unsafe.Pointer(r)))*0x9e3779b97f4a7c15>>(64-mappingBits)]
}

// prepare makes room for count vertices of a region, in a call that can draw them, and returns how to write those.
func (q *Queue) prepare(r *Region, effect *Resource, blend uint8, count int) *Mapping {
	if effect != q.material.Effect {
		q.Break(BreakEffect)
		q.material.Effect = effect
	}
	source := q.locate(r.Texture)
	folds := effect == nil && !source.KeepsAlpha
	if folds && blend == q.Folded {
		blend = 0
	}
	q.useBlend(blend)
	place, ok := q.material.bind(r.Texture, source)
	if !ok {
		q.Break(BreakTexture)
		place, _ = q.material.bind(r.Texture, source)
	}
	if q.count+count > pieceVertices {
		q.flush()
	}
	m := q.mappingFor(r)
	m.set(r, source, place, effect == nil)
	m.region, m.call, m.folded = r, q.call, blend
	if folds && blend == 0 {
		m.folded = q.Folded
	}
	return m
}

func (q *Queue) announceBlend(blend uint8) {
	if blend != 0 && q.BeforeBlend != nil {
		q.BeforeBlend(blend)
	}
}

func (q *Queue) useBlend(blend uint8) {
	q.announceBlend(blend)
	if blend != q.material.Blend {
		q.Break(BreakBlend)
		if min(blend, q.material.Blend) == 0 && max(blend, q.material.Blend) == q.Foldable && q.material.Effect == nil {
			q.BlendBreaks++
		}
		q.material.Blend = blend
	}
}

func (q *Queue) locate(texture *Resource) Source {
	if texture == nil {
		return Source{}
	}
	if texture != q.located {
		q.source = q.Sink.Locate(texture, q.material.Effect != nil)
		q.located = texture
	}
	return q.source
}

func (q *Queue) flush() {
	if q.count == 0 {
		return
	}
	indices := quadIndices[:q.count/4*6]
	if q.indexed > 0 {
		q.indices = appendQuadIndices(q.indices, q.indexed, q.count)
		indices = q.indices
	}
	q.submit(q.vertices[:q.count], indices)
	q.count, q.indexed, q.indices = 0, 0, q.indices[:0]
}

func (q *Queue) submit(vertices []Vertex, indices []uint32) {
	joined := q.Sink.Draw(&q.material, vertices, indices)
	if !joined || len(q.Calls) == 0 {
		why := q.why
		if why == BreakFirst && len(q.Calls) > 0 {
			why = BreakTexture // the piece reads an image that the one before did not
		}
		q.Calls = append(q.Calls, Call{Texture: q.material.Texture, Effect: q.material.Effect, Why: why})
	}
	q.why = BreakFirst
	q.Calls[len(q.Calls)-1].Vertices += len(vertices)
}

// quads draws finished vertices where they lie. Gaps among the quads have no area, and are not counted.
func (q *Queue) quads(m Material, vertices []Vertex, gaps int) {
	if q.material.Effect != nil {
		q.Break(BreakEffect)
		q.material.Effect = nil
	}
	q.useBlend(m.Blend)
	if !q.material.merge(m) {
		q.Break(BreakTexture)
		q.material = m
	}
	q.flush()
	q.submit(vertices, quadIndices[:len(vertices)/4*6])
	q.Calls[len(q.Calls)-1].Vertices -= 4 * gaps
}

// Triangles draws a mesh of count vertices within a region. fill writes their places in pixels, their colours,
// and their texels as the region's Src gives them.
func (q *Queue) Triangles(r *Region, effect *Resource, blend uint8, count int, indices []uint32, fill func([]Vertex)) {
	m := q.prepare(r, effect, blend, count)
	out := q.vertices[q.count:]
	if count > pieceVertices {
		q.large = slices.Grow(q.large[:0], count)
		out = q.large
	}
	out = out[:count]
	fill(out)
	shiftX, shiftY := m.Src[0][0]-r.Src[0][0], m.Src[0][1]-r.Src[0][1]
	for i := range out {
		v := &out[i]
		v.Src[0], v.Src[1], v.Clamp = v.Src[0]+shiftX, v.Src[1]+shiftY, m.Clamp
	}
	q.foldIfAdditive(out, blend)
	if count > pieceVertices {
		q.submit(out, indices)
		return
	}
	q.indices = appendQuadIndices(q.indices, q.indexed, q.count)
	for _, index := range indices {
		q.indices = append(q.indices, uint32(q.count)+index)
	}
	q.count += count
	q.indexed = q.count
}

func (q *Queue) foldIfAdditive(vertices []Vertex, blend uint8) {
	if blend != q.material.Blend {
		for i := range vertices {
			vertices[i].Color[3] = 0
		}
	}
}

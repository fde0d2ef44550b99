package batch

import (
	"math"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/batch/prefetch"
)

// Region is the part of a texture that a quad shows.
type Region struct {
	Texture *Resource
	// Src is the texel under each corner: bottom left, bottom right, top left, top right.
	Src [4][2]float32
	// Clamp is the left, top, right and bottom that sampling stays within.
	Clamp [4]float32
	// IsMesh says that the frame is triangles, and must not be drawn as a quad.
	IsMesh bool
}

// Solid is the region of plain colour.
var Solid = Region{Clamp: [4]float32{-1, -1, -1, -1}}

// Flags say how a [Slot] is treated.
type Flags uint16

// The flags of a slot.
const (
	Hidden Flags = 1 << iota
	// Branch marks a slot that is more than one quad, which the caller must draw.
	Branch
	// Parent marks a quad that has more to follow it, which the caller must draw.
	Parent
	// Indexed marks a slot that a [Grid] knows the place of.
	Indexed
	// Findable marks a slot that is to be found by a point.
	Findable
	// Custom marks a branch that its owner draws.
	Custom
	// Styled marks a branch whose frame is triangles or has an effect.
	Styled
	// Text marks a custom slot that is no branch: it has only a text to follow, which its quad holds.
	Text
	// Gridded marks the slot of a node, as opposed to a quad that a node paints. On a pixel grid, its pivot is rounded.
	Gridded
	// Lifted marks a branch that has a global z, and so may be drawn out of turn.
	Lifted
)

// Changes say what happened to a [Slot]. They lie apart from its flags so that a move can set them without reading.
type Changes uint8

// The changes of a slot, which its owner sets.
const (
	// Moved is cleared on culling, which tells scenery from things in motion.
	Moved Changes = 1 << iota
	// Stale is any change. A [VertexCache] clears it in a few slots, to tell whether they have come to rest.
	Stale
)

// Placement is a transform in the form that a [Slot] keeps it.
type Placement struct {
	X, Y       float64
	A, B, C, D float32
}

// Slot is the retained draw command of one node, in its parent's coordinates.
type Slot struct {
	Placement
	// Left, Bottom, W and H place the quad before the matrix applies. A flip makes W or H negative.
	Left, Bottom, W, H float32
	// Color is premultiplied.
	Color [4]float32
	// Region is nil if there is no quad.
	Region  *Region
	Z       int32
	Flags   Flags
	Changes Changes
	Blend   uint8
}

// Place is the transform from coordinates about the pivot to the parent's.
func (s *Slot) Place() geom.Affine {
	return geom.Affine{A: float64(s.A), B: float64(s.B), C: float64(s.C), D: float64(s.D), TX: s.X, TY: s.Y}
}

// SetPlace sets that.
func (s *Slot) SetPlace(m geom.Affine) {
	s.X, s.Y = m.TX, m.TY
	s.A, s.B, s.C, s.D = float32(m.A), float32(m.B), float32(m.C), float32(m.D)
}

// ToParent is Place for coordinates in which the pivot has that position.
func (s *Slot) ToParent(pivot geom.Vec2) geom.Affine {
	m := s.Place()
	origin := m.Apply(pivot.Mul(-1))
	m.TX, m.TY = origin.X, origin.Y
	return m
}

// Enter makes m s.ToParent(pivot).Then(m), without the copies of matrices that those would cost.
func (s *Slot) Enter(m *geom.Affine, pivotX, pivotY float64) {
	a, b, c, d := float64(s.A), float64(s.B), float64(s.C), float64(s.D)
	x, y := s.X-a*pivotX-c*pivotY, s.Y-b*pivotX-d*pivotY
	m.A, m.B, m.C, m.D, m.TX, m.TY = a*m.A+b*m.C, a*m.B+b*m.D, c*m.A+d*m.C, c*m.B+d*m.D, x*m.A+y*m.C+m.TX, x*m.B+y*m.D+m.TY
}

// Quad is the quad in coordinates about the pivot.
func (s *Slot) Quad() geom.Rect {
	return geom.R(float64(s.Left), float64(s.Bottom), float64(s.W), float64(s.H))
}

// Slots draws the plain quads among positions from to to of order, or of slots itself if order is nil.
// It stops at the first branch or text on screen, or after the quad of the first parent.
// It returns its position, or to, and how many slots it culled that had not moved.
func (q *Queue) Slots(slots []Slot, order []int32, from, to int, effect *Resource) (stop, culledAtRest int) {
	m, tint := &q.Transform, &q.Tint
	tinted := tint[0] != 1 || tint[1] != 1 || tint[2] != 1 || tint[3] != 1
	// Doubled, since the test below compares sums of opposite corners.
	midX, midY := float64(q.Clip.Min.X+q.Clip.Max.X), float64(q.Clip.Min.Y+q.Clip.Max.Y)
	spanX, spanY := float64(q.Clip.Dx()), float64(q.Clip.Dy())
	squaredX, squaredY := spanX*spanX, spanY*spanY
	rounds := q.OnGrid && keepsGrid(m)
	upright := m.B == 0 && m.C == 0 && !rounds

	first, at := q.count, from
	for ; at < to; at++ {
		if prefetch.Works && at&(fetchStretch-1) == 0 && at+fetchLead < to {
			fetchSlots(slots, order, at+fetchLead, min(at+fetchLead+fetchStretch, to))
		}
		i := at
		if order != nil {
			i = int(order[at])
		}
		s := &slots[i]
		if s.Flags&(Hidden|Branch) != 0 {
			if s.Flags&Hidden == 0 {
				break
			}
			continue
		}
		// Corners are float64 to the end, so that neighbours round a shared corner alike and leave no crack.
		a, b, c, d := float64(s.A), float64(s.B), float64(s.C), float64(s.D)
		var x, y float64
		if upright {
			a, b, c, d = a*m.A, b*m.D, c*m.A, d*m.D
			x, y = s.X*m.A+m.TX, s.Y*m.D+m.TY
		} else {
			a, b, c, d = a*m.A+b*m.C, a*m.B+b*m.D, c*m.A+d*m.C, c*m.B+d*m.D
			x, y = s.X*m.A+s.Y*m.C+m.TX, s.X*m.B+s.Y*m.D+m.TY
			if rounds && s.Flags&Gridded != 0 {
				x, y = SnapPivot(x), SnapPivot(y)
			}
		}
		left, bottom, w, h := float64(s.Left), float64(s.Bottom), float64(s.W), float64(s.H)
		x, y = x+a*left+c*bottom, y+b*left+d*bottom
		a, b, c, d = a*w, b*w, c*h, d*h

		// Most quads have a corner on screen, which is cheaper to find than their extent. NaN fails both tests.
		dx, dy := x+x-midX, y+y-midY
		onScreen := dx*dx < squaredX && dy*dy < squaredY ||
			math.Abs(dx+a+c) < spanX+math.Abs(a)+math.Abs(c) && math.Abs(dy+b+d) < spanY+math.Abs(b)+math.Abs(d)
		r := s.Region
		if !onScreen || r == nil {
			if s.Flags&Parent != 0 {
				break
			}
			if onScreen && s.Flags&Text != 0 {
				break
			}
			if onScreen {
				continue
			}
			if s.Changes&Moved == 0 && s.Flags&Indexed == 0 {
				culledAtRest++
			}
			s.Changes &^= Moved
			continue
		}
		look := q.mappingFor(r)
		if look.region != r || look.call != q.call || s.Blend != q.material.Blend && s.Blend != look.folded ||
			effect != q.material.Effect || q.count > pieceVertices-4 {
			// The slot is taken again afterwards, so that none of the values above has to survive a call.
			q.snapFrom(first)
			q.prepare(r, effect, s.Blend, 4)
			first = q.count
			at--
			continue
		}
		v := (*[4]Vertex)(q.vertices[q.count : q.count+4 : q.count+4])
		q.count += 4
		v[0].Dst[0], v[0].Dst[1], v[1].Dst[0], v[1].Dst[1] = float32(x), float32(y), float32(x+a), float32(y+b)
		v[2].Dst[0], v[2].Dst[1], v[3].Dst[0], v[3].Dst[1] = float32(x+c), float32(y+d), float32(x+a+c), float32(y+b+d)
		v[0].setLook(look, 0, &s.Color)
		v[1].setLook(look, 1, &s.Color)
		v[2].setLook(look, 2, &s.Color)
		v[3].setLook(look, 3, &s.Color)
		if tinted {
			alpha := tint[3]
			red, green, blue, opacity := s.Color[0]*(tint[0]*alpha), s.Color[1]*(tint[1]*alpha), s.Color[2]*(tint[2]*alpha), s.Color[3]*alpha
			for k := range v {
				color := &v[k].Color
				color[0], color[1], color[2], color[3] = red, green, blue, opacity
			}
		}
		if s.Blend != q.material.Blend {
			v[0].Color[3], v[1].Color[3], v[2].Color[3], v[3].Color[3] = 0, 0, 0, 0
		}
		if s.Flags&Parent != 0 {
			break
		}
	}
	q.snapFrom(first)
	return at, culledAtRest
}

// Slots asks for a stretch of slots at a time, this far ahead of the one it draws.
const fetchStretch, fetchLead = 16, 32

func fetchSlots(slots []Slot, order []int32, from, to int) {
	if order == nil {
		prefetch.Slice(slots[from:to])
		return
	}
	for _, i := range order[from:to] {
		prefetch.Slice(slots[i : i+1])
	}
}

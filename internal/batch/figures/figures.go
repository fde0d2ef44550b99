// Package figures keeps the triangles of filled and stroked outlines, cut finely enough for the size at which they are seen.
package figures

import (
	"math"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/internal/batch"
	"github.com/ccx-go/engine/internal/batch/tess"
)

// curveTolerance is how many pixels a curve's straight pieces may stray from it.
const curveTolerance = 0.05

// List is a list of marks. The zero value is empty.
type List struct {
	// Knots holds the outlines of all the marks.
	Knots  []tess.Knot
	marks  []Mark
	runs   []run
	cut    int     // how many marks the runs hold
	detail float64 // the pixels to a unit that curves were cut for, if above 1
	curved bool
	points []geom.Vec2
}

// Mark is the fill or the stroke of one outline.
type Mark struct {
	From, To int // its knots
	Closed   bool
	Width    float64 // zero for a fill
	Round    bool
	Color    render.Color
	Pattern  *Pattern // nil for plain colour
}

// Pattern is a texture that is spread over marks.
type Pattern struct {
	Texture  *render.Texture
	ToTexels geom.Affine
}

// run is neighbouring marks that have the same pattern, or none.
type run struct {
	mesh     tess.Mesh
	pattern  *Pattern
	colors   []render.Color // one for each corner
	vertices []render.Vertex
	metric   tess.Metric // that the vertices were placed for
	hard     bool        // its vertices have no soft edge
}

// Clear empties the list and keeps its memory.
func (l *List) Clear() {
	clear(l.marks)
	l.Knots, l.marks, l.runs, l.cut, l.curved = l.Knots[:0], l.marks[:0], l.runs[:0], 0, false
}

// Add adds a mark whose knots are in Knots.
func (l *List) Add(m Mark) {
	l.marks = append(l.marks, m)
	l.curved = l.curved || m.Round || slices.ContainsFunc(l.Knots[m.From:m.To], func(k tess.Knot) bool { return k != tess.Sharp(k.At) })
}

// Contains reports whether a mark covers p.
func (l *List) Contains(p geom.Vec2) bool {
	l.cutMarks()
	for i := range l.runs {
		if l.runs[i].mesh.Contains(p) {
			return true
		}
	}
	return false
}

// cutMarks makes the triangles of the marks that have none yet.
func (l *List) cutMarks() {
	tolerance := curveTolerance / max(l.detail, 1)
	for _, m := range l.marks[l.cut:] {
		r := l.runFor(m.Pattern)
		l.points = tess.Flatten(l.points[:0], l.Knots[m.From:m.To], m.Closed, tolerance)
		if m.Width == 0 {
			r.mesh.Fill(l.points)
		} else {
			r.mesh.Stroke(l.points, m.Closed, tess.Pen{Width: m.Width, Round: m.Round, Tolerance: tolerance})
		}
		for len(r.colors) < len(r.mesh.Corners) {
			r.colors = append(r.colors, m.Color)
		}
	}
	l.cut = len(l.marks)
}

func (l *List) runFor(pattern *Pattern) *run {
	count := len(l.runs)
	if count > 0 && l.runs[count-1].pattern == pattern {
		return &l.runs[count-1]
	}
	l.runs = slices.Grow(l.runs, 1)[:count+1]
	r := &l.runs[count]
	r.mesh.Reset()
	r.pattern, r.colors, r.vertices = pattern, r.colors[:0], r.vertices[:0]
	return r
}

// Draw draws the marks, the later in front.
func (l *List) Draw(c *render.Canvas, blend render.Blend) {
	if _, ok := c.Transform().Invert(); !ok {
		return
	}
	// Detail only grows, and by doubling, so that a shape that pulses or zooms is not cut over and over.
	if scale := c.PixelScale(); l.curved && scale > max(l.detail, 1)*1.01 {
		l.detail, l.runs, l.cut = math.Exp2(math.Ceil(math.Log2(scale))), l.runs[:0], 0
	}
	l.cutMarks()
	metric := tess.MetricOf(c.Transform())
	for i := range l.runs {
		r := &l.runs[i]
		r.place(metric, c.PixelPerfect())
		var frame *render.Frame
		if r.pattern != nil {
			frame = r.pattern.Texture.Frame()
		}
		c.DrawTriangles(frame, r.vertices, r.mesh.Indices, render.Style{Blend: blend})
	}
}

// place keeps the soft edge one pixel wide, or closes it up. It has work to do only for new corners, or at a new scale.
func (r *run) place(metric tess.Metric, hard bool) {
	if !r.metric.Near(metric) || r.hard != hard {
		r.metric, r.hard, r.vertices = metric, hard, r.vertices[:0]
	}
	for i := len(r.vertices) / 2; i < len(r.colors); i++ {
		inner, outer, opacity := r.mesh.Corners[i].Place(r.metric)
		if hard {
			edge := inner.Lerp(outer, 0.5)
			inner, outer, opacity = edge, edge, 1
		}
		r.vertices = append(r.vertices, r.vertex(inner, batch.Fade(r.colors[i], opacity)), r.vertex(outer, render.Color{}))
	}
}

func (r *run) vertex(p geom.Vec2, ink render.Color) render.Vertex {
	v := render.Vertex{X: float32(p.X), Y: float32(p.Y), Color: ink}
	if r.pattern != nil {
		texel := r.pattern.ToTexels.Apply(p)
		v.U, v.V = float32(texel.X), float32(texel.Y)
	}
	return v
}

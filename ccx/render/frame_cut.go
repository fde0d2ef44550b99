package render

import (
	"cmp"
	"fmt"
	"image"
	"math"

	"github.com/ccx-go/engine/ccx/geom"
)

// Cut returns a frame for r, which is in design units from the top left of the upright, untrimmed picture. It shows the
// same part, at the same size, in every resolution variant and however a sheet has packed f. An r of no width or height
// shows nothing. Cut panics if r is not within f.
func (f *Frame) Cut(r geom.Rect) *Frame {
	// A variant whose size was rounded down is short by less than a pixel.
	fits := (r.X+r.W-f.size.W)*f.density.X < 1 && (r.Y+r.H-f.size.H)*f.density.Y < 1
	if !(fits && r.W >= 0 && r.H >= 0 && r.X >= 0 && r.Y >= 0) {
		panic(fmt.Sprintf("render: the cut %v is outside %s, which is %v in design units", r, cmp.Or(f.Name(), f.texture.Name()), f.size))
	}
	window := geom.R(r.X, f.size.H-r.Y-r.H, r.W, r.H)
	shown, scale := f.partWithin(window), f.texture.Scale()
	spec := FrameSpec{Rotated: f.spec.Rotated, SourceSize: geom.Size{W: r.W * scale, H: r.H * scale}}
	if f.mesh != nil {
		spec.Vertices, spec.Indices = f.meshWithin(window)
	}
	if shown.Empty() || f.mesh != nil && len(spec.Indices) == 0 {
		return f.texture.NewFrame(spec)
	}
	var pixels image.Point
	spec.Rect, pixels = f.pixelsUnder(shown)
	spec.Trim = geom.V(shown.X-window.X, window.Max().Y-shown.Max().Y).Mul(scale)
	cut := f.texture.NewFrame(spec)
	// Whole pixels are stretched to the size that was asked for.
	cut.size = geom.Size{W: r.W, H: r.H}
	cut.bounds = geom.R(shown.X-window.X, shown.Y-window.Y, shown.W, shown.H)
	cut.density = geom.V(float64(pixels.X)/shown.W, float64(pixels.Y)/shown.H)
	return cut
}

// partWithin returns the part of a window that has pixels. Of an untrimmed frame, that is all.
func (f *Frame) partWithin(window geom.Rect) geom.Rect {
	if f.bounds == geom.R(0, 0, f.size.W, f.size.H) && !f.bounds.Empty() {
		return window
	}
	return window.Intersect(f.bounds)
}

// pixelsUnder returns where a part of the frame lies in the texture, and its size when upright. It is at least a pixel.
func (f *Frame) pixelsUnder(part geom.Rect) (packed image.Rectangle, size image.Point) {
	span := func(start, length, density float64, pixels int) (from, to int) {
		from = min(int(math.Round(start*density)), pixels-1)
		return from, min(max(int(math.Round((start+length)*density)), from+1), pixels)
	}
	upright := f.spec.Rect.Size()
	if f.spec.Rotated {
		upright.X, upright.Y = upright.Y, upright.X
	}
	left, right := span(part.X-f.bounds.X, part.W, f.density.X, upright.X)
	top, bottom := span(f.bounds.Max().Y-part.Max().Y, part.H, f.density.Y, upright.Y)
	packed = image.Rect(left, top, right, bottom)
	if f.spec.Rotated {
		packed = image.Rect(upright.Y-bottom, left, upright.Y-top, right)
	}
	return packed.Add(f.spec.Rect.Min), image.Pt(right-left, bottom-top)
}

// meshWithin returns the triangles within a window, as a [FrameSpec] of that window has them.
func (f *Frame) meshWithin(window geom.Rect) ([]Vertex, []uint32) {
	var k cutter
	corners, scale := cornersOf(window), float32(f.texture.Scale())
	k.cut(f, corners[:])
	for i := range k.vertices {
		v := &k.vertices[i]
		v.X, v.Y = (v.X-float32(window.X))*scale, (float32(window.Max().Y)-v.Y)*scale
	}
	return k.vertices, k.indices
}

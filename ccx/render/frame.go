package render

import (
	"fmt"
	"image"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/batch"
)

// FrameSpec describes a frame as a sprite sheet does. Lengths are in pixels of the texture, from the top left.
type FrameSpec struct {
	Name string
	// Rect is the area that the frame occupies in the texture, as it lies there.
	Rect image.Rectangle
	// Rotated says that the picture was turned a quarter clockwise to be packed.
	Rotated bool
	// SourceSize is the size before transparent borders were trimmed. Zero means that none were.
	SourceSize geom.Size
	// Trim is how much was trimmed from the left and from the top.
	Trim geom.Vec2
	// Anchor, if not nil, becomes the anchor of a sprite that shows the frame.
	Anchor *geom.Vec2
	// Vertices and Indices, if set, are triangles to draw in place of the rectangle.
	// Their positions are from the top left of the untrimmed picture, and their colours are ignored.
	Vertices []Vertex
	Indices  []uint32
}

// Frame is a part of a texture: Cocos's SpriteFrame.
type Frame struct {
	region  batch.Region
	texture *Texture
	spec    FrameSpec
	size    geom.Size
	bounds  geom.Rect
	density geom.Vec2 // pixels to a design unit, across and up the frame
	mesh    []Vertex
}

// Frame returns the frame that shows the whole texture.
func (t *Texture) Frame() *Frame { return &t.whole }

// Cut is [Frame.Cut] of the whole texture.
func (t *Texture) Cut(r geom.Rect) *Frame { return t.whole.Cut(r) }

// SubFrame returns a frame for r, which is in pixels from the top left. It panics if r is not within the texture.
// For a file that has resolution variants, use [Texture.Cut].
func (t *Texture) SubFrame(r image.Rectangle) *Frame { return t.NewFrame(FrameSpec{Rect: r}) }

// NewFrame returns a frame that may be trimmed, rotated or a mesh. It panics if the rectangle is not within the texture.
func (t *Texture) NewFrame(spec FrameSpec) *Frame {
	f := new(Frame)
	f.set(t, spec)
	return f
}

// Replace makes f show something else, for reloading. Sprites take its new size at the end of the tick.
// It costs a visit to every node, so to animate a sprite, give that another frame.
func (f *Frame) Replace(t *Texture, spec FrameSpec) {
	old := f.texture
	f.set(t, spec)
	if old != nil {
		old.watchers.replaced(&t.watchers)
	}
}

func (f *Frame) set(t *Texture, spec FrameSpec) {
	if !spec.Rect.In(image.Rectangle{Max: t.Size()}) {
		panic(fmt.Sprintf("render: frame %q at %v is outside %s, which is %v", spec.Name, spec.Rect, t.Name(), t.Size()))
	}
	checkIndices(spec.Indices, len(spec.Vertices))
	upright := geom.Size{W: float64(spec.Rect.Dx()), H: float64(spec.Rect.Dy())}
	if spec.Rotated {
		upright.W, upright.H = upright.H, upright.W
	}
	if spec.SourceSize == (geom.Size{}) {
		spec.SourceSize = upright
	}
	scale, source := t.Scale(), spec.SourceSize
	f.texture, f.spec, f.mesh, f.density = t, spec, nil, geom.V(scale, scale)
	f.size = geom.Size{W: source.W / scale, H: source.H / scale}
	f.bounds = geom.R(spec.Trim.X/scale, (source.H-spec.Trim.Y-upright.H)/scale, upright.W/scale, upright.H/scale)
	for _, v := range spec.Vertices {
		v.X, v.Y, v.Color = v.X/float32(scale), (float32(source.H)-v.Y)/float32(scale), Color(batch.White)
		f.mesh = append(f.mesh, v)
	}

	r := spec.Rect.Add(t.origin())
	left, top, right, bottom := float32(r.Min.X), float32(r.Min.Y), float32(r.Max.X), float32(r.Max.Y)
	region := batch.Region{Texture: &t.resource, Clamp: clampTo(spec.Rect), IsMesh: f.mesh != nil}
	if spec.Rotated {
		region.Src = [4][2]float32{{left, top}, {left, bottom}, {right, top}, {right, bottom}}
	} else {
		region.Src = [4][2]float32{{left, bottom}, {right, bottom}, {left, top}, {right, top}}
	}
	f.region = region
}

func clampTo(r image.Rectangle) [4]float32 {
	return [4]float32{float32(r.Min.X), float32(r.Min.Y), float32(r.Max.X), float32(r.Max.Y)}
}

// origin is not zero for a lent sub-image, which Ebitengine addresses as part of its parent.
func (t *Texture) origin() image.Point {
	if t.lent {
		return t.gpu.Bounds().Min
	}
	return image.Point{}
}

// Name returns the frame's name in its sheet.
func (f *Frame) Name() string { return f.spec.Name }

// Texture returns the texture that the frame is part of.
func (f *Frame) Texture() *Texture { return f.texture }

// Spec returns the frame's description. Its slices and anchor must not be changed.
func (f *Frame) Spec() FrameSpec { return f.spec }

// Anchor returns the anchor that the frame's sheet gives it, if any.
func (f *Frame) Anchor() (anchor geom.Vec2, ok bool) {
	if f.spec.Anchor == nil {
		return geom.Vec2{}, false
	}
	return *f.spec.Anchor, true
}

// Size returns the untrimmed size in design units.
func (f *Frame) Size() geom.Size { return f.size }

// Bounds returns the part of the untrimmed size that holds pixels, in design units from the bottom left.
func (f *Frame) Bounds() geom.Rect { return f.bounds }

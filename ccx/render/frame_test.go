package render_test

import (
	"fmt"
	"image"
	"math"
	"testing"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
)

func TestACutIsInDesignUnitsAndMustLieWithinTheTexture(t *testing.T) {
	texture := render.NewTextureFrom(render.TextureSource{Name: "a@2x.png", Image: image.NewRGBA(image.Rect(0, 0, 32, 16)), Scale: 2})
	if f := texture.Cut(geom.R(4, 1, 12, 2.5)); f.Spec().Rect != image.Rect(8, 2, 32, 7) || f.Size() != (geom.Size{W: 12, H: 2.5}) {
		t.Errorf("pixels %v, size %v", f.Spec().Rect, f.Size())
	}
	for _, r := range []geom.Rect{geom.R(4, 0, 13, 8), geom.R(-1, 0, 4, 4), geom.R(4, 0, -1, 4), geom.R(0, 0, math.NaN(), 4)} {
		wantPanicAbout(t, "a@2x.png", func() { texture.Cut(r) })
	}
}

// texelAt is the pixel of the texture that a frame shows at a point from its top left, if it shows any.
func texelAt(f *render.Frame, x, y float64) (pixel image.Point, shown bool) {
	p := geom.V(x, f.Size().H-y)
	if f.Bounds().Empty() || !f.Bounds().Contains(p) {
		return image.Point{}, false
	}
	u, v := f.Texel(p)
	return image.Pt(int(u), int(v)), true
}

func TestACutShowsWhatItsFrameShowsThereHoweverThatWasPacked(t *testing.T) {
	for _, scale := range []int{1, 2, 4} {
		texture := render.NewTextureFrom(render.TextureSource{Image: image.NewRGBA(image.Rect(0, 0, 128, 128)), Scale: float64(scale)})
		k := float64(scale)
		for _, rotated := range []bool{false, true} {
			packed := image.Rect(3, 5, 3+8*scale, 5+6*scale)
			if rotated {
				packed = image.Rect(3, 5, 3+6*scale, 5+8*scale)
			}
			whole := texture.NewFrame(render.FrameSpec{Rect: packed, Rotated: rotated, SourceSize: geom.Size{W: 14 * k, H: 10 * k}, Trim: geom.V(4*k, k)})
			for _, r := range []geom.Rect{geom.R(0, 0, 14, 10), geom.R(5, 2, 3, 4), geom.R(1, 3, 6, 7), geom.R(9, 0, 5, 4), geom.R(0, 0, 3, 10)} {
				cut := whole.Cut(r)
				again := whole.Cut(geom.R(r.X, 0, 14-r.X, 10)).Cut(geom.R(0, r.Y, r.W, r.H))
				for _, f := range []*render.Frame{cut, again, texture.NewFrame(cut.Spec())} {
					if f.Size() != (geom.Size{W: r.W, H: r.H}) {
						t.Fatalf("scale %d, rotated %v: the cut %v has the size %v", scale, rotated, r, f.Size())
					}
					for x := 0.5 / k; x < r.W; x += 1 / k {
						for y := 0.5 / k; y < r.H; y += 1 / k {
							got, shown := texelAt(f, x, y)
							if want, wantShown := texelAt(whole, r.X+x, r.Y+y); got != want || shown != wantShown {
								t.Fatalf("scale %d, rotated %v, cut %v at %v, %v: texel %v %v, want %v %v", scale, rotated, r, x, y, got, shown, want, wantShown)
							}
						}
					}
				}
			}
		}
	}
}

func TestACutOfAMeshFrameKeepsOnlyItsOwnTriangles(t *testing.T) {
	texture := render.NewTexture(image.NewRGBA(image.Rect(0, 0, 8, 8)))
	topLeftHalf := texture.NewFrame(render.FrameSpec{
		Rect:     image.Rect(0, 0, 8, 8),
		Vertices: []render.Vertex{{}, {X: 8, U: 8}, {Y: 8, V: 8}},
		Indices:  []uint32{0, 1, 2},
	})
	spec := topLeftHalf.Cut(geom.R(2, 1, 6, 7)).Spec()
	if len(spec.Indices) == 0 {
		t.Error("no triangle is left")
	}
	for _, v := range spec.Vertices {
		if v.X < 0 || v.Y < 0 || v.U != v.X+2 || v.V != v.Y+1 || v.U+v.V > 8 {
			t.Errorf("vertex %v", v)
		}
	}
	if f := topLeftHalf.Cut(geom.R(6, 6, 2, 2)); !f.Bounds().Empty() {
		t.Errorf("a cut beside the triangles shows %v, which is another frame's room", f.Bounds())
	}
}

func TestACutOfNoWidthShowsNothing(t *testing.T) {
	f := render.NewTexture(image.NewRGBA(image.Rect(0, 0, 8, 8))).Cut(geom.R(0, 0, 0, 8))
	if f.Size() != (geom.Size{H: 8}) || !f.Bounds().Empty() {
		t.Errorf("size %v, bounds %v", f.Size(), f.Bounds())
	}
}

func ExampleNewAnimation() {
	strip := render.NewTexture(image.NewRGBA(image.Rect(0, 0, 32, 16)))
	walk := render.NewAnimation(0.1, strip.Cut(geom.R(0, 0, 16, 16)), strip.Cut(geom.R(16, 0, 16, 16)))
	for _, step := range walk.Frames {
		fmt.Println(step.Frame.Spec().Rect, step.Delay)
	}
	// Output:
	// (0,0)-(16,16) 0.1
	// (16,0)-(32,16) 0.1
}

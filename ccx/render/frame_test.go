package render_test

import (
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
	for _, r := range []geom.Rect{geom.R(4, 0, 13, 8), geom.R(-1, 0, 4, 4), geom.R(0, 0, 0, 4), geom.R(0, 0, math.NaN(), 4)} {
		wantPanicAbout(t, "a@2x.png", func() { texture.Cut(r) })
	}
}

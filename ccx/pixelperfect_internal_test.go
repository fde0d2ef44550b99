package ccx

import (
	"image"
	"math"
	"testing"

	"github.com/ccx-go/engine/ccx/geom"
)

func TestAPixelPerfectWindowNeedsNoBarsOnADisplayOfAnyDensity(t *testing.T) {
	for ratio, want := range map[float64]float64{1: 4, 1.25: 6, 1.5: 7, 2: 9} {
		d := NewDirector(App{PixelPerfect: true, DesignSize: geom.Size{W: 320, H: 180}})
		window := pixelPerfectWindow(image.Pt(320, 180), image.Pt(1920, 1080), ratio)
		pixels := image.Pt(int(math.Round(float64(window.X)*ratio)), int(math.Round(float64(window.Y)*ratio)))
		d.setScreen(rectOfSize(pixels), ratio)
		if bars := pixels.Sub(d.view.clip.Size()); geom.V(d.ScreenScale()) != geom.V(want, want) || max(bars.X, bars.Y) > 1 {
			t.Errorf("at a ratio of %v the scale is %v, want %v, and %v is left over", ratio, geom.V(d.ScreenScale()), want, bars)
		}
	}
}

package ccx

import (
	"image"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/internal/numeric"
)

// chooseContentScale makes names find the art that suits the screen, unless a host has already chosen.
// It is done once, since art that was loaded at two scales would be held twice.
func (d *Director) chooseContentScale() {
	if d.Assets().ContentScale() != 0 {
		return
	}
	if d.app.PixelPerfect { // a unit is one pixel on any screen
		d.Assets().SetContentScale(1)
		return
	}
	answer := d.Outside().Ask("content scale", func() string {
		if d.Replaying() {
			return "1" // the scale of every game whose recording does not say
		}
		// Two decimals keep an error of rounding from asking for the next variant.
		return strconv.FormatFloat(max(d.pixelsPerUnit(), d.hostPixelsPerUnit(), 0.01), 'f', 2, 64)
	})
	scale, _ := strconv.ParseFloat(answer, 64)
	if !numeric.IsPositive(scale) {
		scale = 1
	}
	d.Assets().SetContentScale(scale)
}

// pixelsPerUnit goes by the denser direction, where the design is stretched.
func (d *Director) pixelsPerUnit() float64 { return max(d.view.toScreen.A, -d.view.toScreen.D) }

// hostPixelsPerUnit serves an embedded Director, which sees its target only in the first frame, by taking the host's
// screen for it. It returns 0 if the host has given a size.
func (d *Director) hostPixelsPerUnit() float64 {
	screen, ratio := d.view.screen, d.view.pixelRatio
	if d.host.Standalone || d.view.screenKnown {
		return 0
	}
	d.setScreen(rectOfSize(image.Pt(ebiten.ScreenSize())), ratio)
	defer d.setScreen(screen, ratio)
	return d.pixelsPerUnit()
}

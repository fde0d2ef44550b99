package ui

import (
	"image/color"
	"math"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
)

// wholePixels rounds a half upwards on both sides of 0, so that a length does not depend on where it starts.
func wholePixels(v float64) float64 { return math.Floor(v + 0.5 + 1e-9) }

// isPixelArt is Canvas.PixelPerfect for when the widget is not being drawn.
func (w *Widget) isPixelArt() bool {
	return w.shared != nil && w.Stage().Renderer().Canvas().PixelPerfect()
}

// snapped returns r in whole pixels if the game is pixel art. The size is rounded by itself, so that what slides keeps it.
func snapped(c *render.Canvas, r geom.Rect) geom.Rect {
	if !c.PixelPerfect() {
		return r
	}
	return geom.R(wholePixels(r.X), wholePixels(r.Y), wholePixels(r.W), wholePixels(r.H))
}

// drawStepped draws the rounded rectangle as pixel art: in rows of whole pixels, none of them blended or drawn twice.
func (s *Skin) drawStepped(c *render.Canvas, r geom.Rect) {
	half := math.Floor(min(r.W, r.H) / 2)
	radius, edge := min(wholePixels(max(s.Radius, 0)), half), 0.0
	if s.Edge != nil && s.EdgeWidth > 0 {
		edge = max(wholePixels(s.EdgeWidth), 1)
	}
	// row draws a strip that lies that many pixels in from the top or the bottom.
	row := func(y, height, depth float64) {
		outer, inner := cornerCut(radius, depth), edge+cornerCut(radius-edge, depth-edge)
		if depth < edge || 2*inner >= r.W && edge > 0 {
			fillRect(c, geom.R(r.X+outer, y, r.W-2*outer, height), s.Edge)
			return
		}
		fillRect(c, geom.R(r.X+outer, y, inner-outer, height), s.Edge)
		fillRect(c, geom.R(r.X+inner, y, r.W-2*inner, height), s.Fill)
		fillRect(c, geom.R(r.Max().X-inner, y, inner-outer, height), s.Edge)
	}
	bent := min(max(radius, edge), half)
	for depth := 0.0; depth < bent; depth++ {
		row(r.Y+depth, 1, depth)
		row(r.Max().Y-1-depth, 1, depth)
	}
	row(r.Y+bent, r.H-2*bent, bent)
}

// cornerCut returns how many pixels a round corner takes from the row at a depth.
func cornerCut(radius, depth float64) float64 {
	rise := radius - depth - 0.5
	if rise <= 0 || depth < 0 {
		return 0
	}
	return wholePixels(radius - math.Sqrt(radius*radius-rise*rise))
}

func fillRect(c *render.Canvas, r geom.Rect, fill color.Color) {
	if fill != nil && !r.Empty() {
		c.FillRect(r, fill)
	}
}

package live

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
)

// A banner shows errors across the top of the screen. It is no node, so the game's tree stays the game's.
type banner struct{ text render.Text }

func (b *banner) attach(d *ccx.Director) {
	c := d.Stage().Renderer().Canvas()
	event.Observe(d.Events(), func(event.BeforeVisit) {
		if b.text.String() != "" {
			c.Animate() // a skipped frame would have nothing to draw on
		}
	})
	d.AddOverlay(ccx.Overlay{Paint: func(c *render.Canvas) {
		if b.text.String() != "" {
			b.draw(c, d.SafeRect())
		}
	}})
}

// show takes nil for no banner, and reports whether the message is another one.
func (b *banner) show(err error) (changed bool) {
	const mostLines = 6
	if err == nil {
		return b.text.SetString("")
	}
	lines := slices.Compact(strings.Split(err.Error(), "\n"))
	if more := len(lines) - mostLines; more > 0 {
		lines = append(lines[:mostLines], fmt.Sprintf("and %d more", more))
	}
	for i, line := range lines {
		lines[i] = fmt.Sprintf("%.300s", line)
	}
	b.text.SetFont(render.DefaultFont(13))
	return b.text.SetString(strings.Join(lines, "\n"))
}

func (b *banner) draw(c *render.Canvas, area geom.Rect) {
	const margin, shortSide = 6, 400
	scale := min(area.W, area.H) / shortSide
	if !(scale > 0) {
		return
	}
	width := area.W / scale
	if box := (geom.Size{W: width - 2*margin}); b.text.Style().Box != box {
		b.text.SetStyle(render.TextStyle{Box: box})
	}
	height := b.text.Size().H + 2*margin
	c.Save()
	defer c.Restore()
	c.Animate() // the first frame without the banner differs too
	c.Concat(geom.Scale(scale, scale).Then(geom.Translate(geom.V(area.X, area.Y+area.H-height*scale))))
	c.FillRect(geom.R(0, 0, width, height), color.RGBA{160, 16, 32, 255})
	c.Concat(geom.Translate(geom.V(margin, margin)))
	c.DrawText(&b.text, render.Style{})
}

package ui

import (
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/render"
)

// ProgressBar shows a value from 0 to 1.
type ProgressBar struct {
	Widget
	value    float64
	reversed bool
}

// NewProgressBar returns a bar that is filled from the left as far as value.
func NewProgressBar(value float64) *ProgressBar {
	b := &ProgressBar{value: share(value)}
	b.init(kind{measure: func() geom.Size { return geom.Size{W: b.em(10), H: b.em(0.7)} }, paint: b.paintBar})
	return b
}

// NewImageProgressBar returns a bar of the game's own images, at their size. The level is cut off at the value,
// unless it is a nine-slice. The track behind it may be left out.
func NewImageProgressBar(track, level Skin, value float64) *ProgressBar {
	b, images := &ProgressBar{value: share(value)}, &barImages{track, level}
	b.init(kind{
		measure:   func() geom.Size { return images.size(&b.Widget) },
		resources: images.appendResources, isPicture: true,
		paint: func(c *render.Canvas, r geom.Rect) {
			from, to := b.filled()
			images.draw(c, r, from, to)
		},
	})
	return b
}

// Value returns the value.
func (b *ProgressBar) Value() float64 { return b.value }

// SetValue sets the value, kept within 0 to 1. It panics on NaN.
func (b *ProgressBar) SetValue(value float64) {
	if value = share(value); value != b.value {
		b.value = value
		b.Redraw()
	}
}

// Reversed reports whether the bar fills from the right.
func (b *ProgressBar) Reversed() bool { return b.reversed }

// SetReversed fills the bar from the right, or from the left.
func (b *ProgressBar) SetReversed(on bool) {
	b.reversed = on
	b.Redraw()
}

// filled returns the shares of the width between which the level lies.
func (b *ProgressBar) filled() (from, to float64) {
	if b.reversed {
		return 1 - b.value, 1
	}
	return 0, b.value
}

func (b *ProgressBar) paintBar(c *render.Canvas, r geom.Rect) {
	b.theme.Track.draw(c, r)
	from, to := b.filled()
	// A short level shrinks to a dot, to stay inside the track's round end.
	b.theme.Level.drawPart(c, centredStrip(r, b.levelHeight(r)), from, to)
}

func (b *ProgressBar) levelHeight(r geom.Rect) float64 {
	if b.theme.Level.Frame != nil {
		return r.H
	}
	return min(r.H, r.W*b.value)
}

// barImages is the game's own track and level, for a progress bar or a slider.
type barImages struct{ track, level Skin }

func (b *barImages) size(w *Widget) geom.Size {
	switch {
	case b.track.Frame != nil:
		return b.track.size()
	case b.level.Frame != nil:
		return b.level.size()
	}
	return geom.Size{W: 2 * w.em(5), H: 2 * w.em(0.35)}
}

func (b *barImages) appendResources(list []pool.Counted) []pool.Counted {
	return b.level.appendResources(b.track.appendResources(list))
}

// draw keeps the border that a smaller level leaves inside its track.
func (b *barImages) draw(c *render.Canvas, r geom.Rect, from, to float64) {
	b.track.draw(c, r)
	if track, level := b.track.size(), b.level.size(); b.track.Frame != nil && !b.level.stretches() {
		r = centred(r.Center(), geom.Size{W: r.W * level.W / track.W, H: r.H * level.H / track.H})
	}
	b.level.drawPart(c, r, from, to)
}

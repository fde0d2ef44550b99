package ui

import (
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/render"
)

// checkBox is the look of a toggle that is made of the game's own images.
type checkBox struct {
	*Toggle
	box, mark Skins
}

// NewCheckBox returns a toggle of the game's own images: a box, and over it a mark while it is on.
// It has the size of the box's frame. Text from SetText stands at its right.
func NewCheckBox(box, mark Skins, on bool, changed func(on bool)) *Toggle {
	b := &checkBox{new(Toggle), box, mark}
	b.changed.add(changed)
	b.start("", kind{measure: b.measureBox, paint: b.paintBox, resources: b.appendSkins, isPicture: true, dimsItself: true}, b.flip)
	b.set(on)
	return b.Toggle
}

func (b *checkBox) appendSkins(list []pool.Counted) []pool.Counted {
	return b.mark.appendResources(b.box.appendResources(list))
}

func (b *checkBox) boxSize() geom.Size {
	for _, skin := range [2]*Skin{&b.box.Normal, &b.mark.Normal} {
		if skin.Frame != nil {
			return skin.size()
		}
	}
	return geom.Size{W: 2 * b.em(0.6), H: 2 * b.em(0.6)}
}

func (b *checkBox) measureBox() geom.Size {
	b.restyle()
	size := b.boxSize()
	if b.Text() == "" {
		return size
	}
	return evenAbove(geom.Size{W: size.W + b.em(0.5) + b.text.Size().W, H: max(size.H, b.text.Size().H)})
}

func (b *checkBox) paintBox(c *render.Canvas, r geom.Rect) {
	box, size, usable := r, b.boxSize(), b.usable()
	if b.Text() != "" {
		box = centredStrip(geom.Rect{W: size.W, H: r.H}, size.H)
	}
	b.box.draw(c, box, size, b.pressed, usable)
	if b.on {
		b.mark.draw(c, box, size, b.pressed && b.mark.Pressed.draws(), usable)
	}
	if !usable {
		fade(c, disabledOpacity)
	}
	r.X = box.W + b.em(0.5)
	drawText(c, &b.text, r, geom.V(0, 0.5))
}

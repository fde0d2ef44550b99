package ui

import (
	"image/color"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/render"
)

// Button calls a function when it is tapped, clicked, or pressed by key or gamepad.
type Button struct {
	Widget
	text            render.Text
	normal, down    Skin // of an image button
	click           func()
	closes          *Dialog
	widest          float64 // the text wraps to keep within this, unless it is 0
	hover, pressing float64
}

// NewButton returns a button that shows text.
func NewButton(text string, click func()) *Button {
	b := &Button{click: click}
	b.text.SetString(text)
	return b.start(kind{})
}

// NewImageButton returns a button that shows a frame, at the frame's size, and another while it is held down.
// With a nil pressed frame it darkens instead. It panics if normal is nil.
func NewImageButton(normal, pressed *render.Frame, click func()) *Button {
	if normal == nil {
		panic("ui: NewImageButton with a nil frame; check the error of whatever loaded it")
	}
	b := &Button{click: click, normal: Skin{Frame: normal}, down: Skin{Frame: pressed}}
	if pressed == nil {
		b.down = Skin{Frame: normal, Fill: color.Gray{180}}
	}
	return b.start(kind{isPicture: true, resources: []pool.Counted{normal.Texture(), b.down.Frame.Texture()}})
}

func (b *Button) start(k kind) *Button {
	k.measure, k.paint, k.step = b.measureButton, b.paintButton, b.stepButton
	k.press = confirmWith(func() {
		b.pressing = 1
		b.wake()
		b.activate()
	})
	b.init(k)
	b.onClick(b.activate)
	b.onSetup(func() {
		b.OnHover(func(over bool) {
			b.hovered = over
			b.wake()
		})
	})
	return b
}

// Text returns the text.
func (b *Button) Text() string { return b.text.String() }

// SetText sets the text, which an image button shows over its frame.
func (b *Button) SetText(text string) {
	if b.text.SetString(text) {
		b.fit()
	}
}

func (b *Button) activate() {
	b.announce()
	if b.closes != nil {
		b.closes.RemoveFromParent()
	}
	if b.click != nil {
		b.click()
	}
}

func (b *Button) measureButton() geom.Size {
	b.style(&b.text)
	if b.normal.Frame != nil {
		return b.normal.Frame.Size()
	}
	text, padding := b.text.Size(), b.em(2)
	if b.widest > 0 && text.W+padding > b.widest {
		padding = b.em(1)
		text = wrapCentred(&b.text, max(1, b.widest-padding))
	}
	return geom.Size{W: text.W + padding, H: max(text.H, b.theme.Font.LineHeight()) + b.em(0.8)}
}

func (b *Button) wrapAt(widest float64) {
	if widest != b.widest {
		b.widest = widest
		b.fit()
	}
}

func (b *Button) stepButton(dt float64) bool {
	b.Redraw()
	if b.pressed {
		b.pressing = 1
	}
	hovering := approach(&b.hover, b.hovered && b.usable(), dt)
	return approach(&b.pressing, b.pressed, dt) || hovering
}

func (b *Button) paintButton(c *render.Canvas, r geom.Rect) {
	switch t := b.theme; {
	case b.normal.Frame == nil:
		drawBlend(c, r, [3]*Skin{&t.Button, &t.Hover, &t.Pressed}, [3]float64{1, b.hover, b.pressing})
	case b.pressing > 0:
		b.down.draw(c, r)
	default:
		b.normal.draw(c, r)
	}
	r.Y -= b.pressing
	drawText(c, &b.text, r, geom.V(0.5, 0.5))
}

// drawBlend draws skins over one another, from the last that is fully on.
func drawBlend(c *render.Canvas, r geom.Rect, skins [3]*Skin, shares [3]float64) {
	first := len(skins) - 1
	for shares[first] < 1 {
		first--
	}
	for i := first; i < len(skins); i++ {
		skins[i].drawFaded(c, r, shares[i])
	}
}

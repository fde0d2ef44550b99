package ui

import (
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
)

// nodePressedScale is how much the node of a node button grows, since it has no other look for being held down.
const nodePressedScale = 1.1

// Button calls a function when it is tapped, clicked, or pressed by key or gamepad.
type Button struct {
	Widget
	title
	skins   Skins // in place of the theme's, unless it is zero
	isBare  bool  // it draws no skin of the theme's
	content scene.Noder
	placed  placement   // of the content
	states  *stateTexts // nil until it is given some

	clicked callbacks[struct{}]
	advance func() // of a cycle button
	closes  *Dialog

	frameRoom       geom.Size // the largest frame of a cycle button
	widest          float64   // the text wraps to keep within this, unless it is 0
	hover, pressing float64
	pressedScale    float64
	isWrapped       bool
}

// stateTexts take the place of a button's text, unless they are empty.
type stateTexts struct{ pressed, disabled render.Text }

// NewButton returns a button that shows text.
func NewButton(text string, click func()) *Button { return new(Button).start(text, kind{}, click) }

// NewImageButton returns a button that shows a frame, at the frame's size, and another while it is held down.
// With a nil pressed frame it darkens instead. It panics if normal is nil. [Button.SetSkins] offers more.
func NewImageButton(normal, pressed *render.Frame, click func()) *Button {
	if normal == nil {
		panic("ui: NewImageButton with a nil frame; check the error of whatever loaded it")
	}
	b := NewButton("", click)
	b.SetSkins(Skins{Normal: Skin{Frame: normal}, Pressed: Skin{Frame: pressed}})
	return b
}

// NewNodeButton makes any node pressable, such as a label. The node becomes the button's child, stays in its middle and
// gives it its size. It grows a little while it is held down. With a nil node, the button is a bare area for SetContentSize.
func NewNodeButton(node scene.Noder, click func()) *Button {
	b := &Button{isBare: true, content: node}
	if node == nil {
		return b.start("", kind{isPicture: true}, click)
	}
	b.AddChild(node)
	b.placed = newPlacement(node.AsNode())
	b.start("", kind{isPicture: true, watch: b.watchContent}, click)
	b.SetPressedScale(nodePressedScale)
	return b
}

func (b *Button) start(text string, k kind, click func()) *Button {
	b.attach(&b.Widget, text)
	b.pressedScale = 1
	b.OnClick(click)
	if k.measure == nil {
		k.measure, k.resources = b.measureButton, b.skins.appendResources
	}
	k.paint, k.step, k.dimsItself = b.paintButton, b.stepButton, true
	k.press = b.confirmWith(func() {
		b.pressing = 1
		b.wake()
		b.activate()
	})
	b.init(k)
	b.onClick(b.activate)
	b.listenToPointer(func() schedule.Handle {
		return b.OnHover(func(over bool) {
			b.hovered = over
			b.wake()
		})
	})
	return b
}

// OnClick adds a function that hears the button being clicked.
func (b *Button) OnClick(f func()) schedule.Handle { return addPlain(&b.clicked, f) }

// Content returns the node of a button from [NewNodeButton], or nil.
func (b *Button) Content() scene.Noder { return b.content }

// Skins returns what SetSkins was given.
func (b *Button) Skins() Skins { return b.skins }

// SetSkins gives the button looks of its own in place of the theme's, or with the zero value takes them away.
// The button takes the size of a plain Normal frame. A nine-slice grows with the text.
func (b *Button) SetSkins(skins Skins) {
	b.skins = skins
	b.isPicture = b.isBare || !skins.Normal.stretches()
	if b.isPicture {
		b.stretch = 0
	}
	b.fit()
}

// StateTexts returns what SetStateTexts was given, with its messages translated.
func (b *Button) StateTexts() (pressed, disabled string) {
	if b.states == nil {
		return "", ""
	}
	return b.states.pressed.String(), b.states.disabled.String()
}

// SetStateTexts sets what the button shows in place of its text while it is held down, and while it is disabled.
// An empty one leaves the text on show. A button that grows with its text makes room for the largest.
// Text, and so a test's FindText, goes by the button's own text in every state.
func (b *Button) SetStateTexts(pressed, disabled string) {
	if b.states == nil {
		if pressed == "" && disabled == "" {
			return
		}
		b.states = new(stateTexts)
		b.AddPainter(scene.Painter{Bounds: b.stateTextBounds})
	}
	b.states.pressed.SetString(pressed)
	b.states.disabled.SetString(disabled)
	b.fit()
}

// stateTextBounds keeps a text that is wider than the button from being culled.
func (b *Button) stateTextBounds() geom.Rect {
	size := larger(b.states.pressed.Bounds().Size(), b.states.disabled.Bounds().Size())
	return centred(b.rect().Center(), size).Inset(-4 * widestFocusGap)
}

// textIn returns the text that a state shows.
func (b *Button) textIn(pressed, usable bool) *render.Text {
	switch {
	case b.states == nil:
	case !usable && b.states.disabled.String() != "":
		return &b.states.disabled
	case usable && pressed && b.states.pressed.String() != "":
		return &b.states.pressed
	}
	return &b.text
}

// PressedScale returns how many times as large the button is drawn while it is held down.
func (b *Button) PressedScale() float64 { return b.pressedScale }

// SetPressedScale draws the button and its children that many times as large while it is held down.
// The node's own scale is left alone. In pixel-perfect mode, where a scale would distort it, it sinks by a pixel instead.
// It panics on a scale that is negative or not finite.
func (b *Button) SetPressedScale(scale float64) {
	mustBeNonNegative("a pressed scale of %v", scale)
	b.pressedScale = scale
	// A node with a wrapper is never culled, so only those that need one have one.
	if scale != 1 && !b.isWrapped {
		b.isWrapped = true
		b.AddWrapper(b.drawScaled)
	}
	b.Redraw()
}

func (b *Button) activate() {
	b.announce()
	if b.closes != nil {
		b.closes.RemoveFromParent()
	}
	if b.advance != nil {
		b.advance()
	}
	b.clicked.call(struct{}{})
}

func (b *Button) holdsContent() bool { return b.content != nil && b.placed.node.Parent() == &b.Node }

func (b *Button) contentSize() geom.Size { return b.placed.measure(b.placed.node.ContentSize()).Size() }

func (b *Button) watchContent() {
	if b.holdsContent() && b.contentSize() != b.natural {
		b.fit()
	}
}

func (b *Button) measureButton() geom.Size {
	b.restyle()
	if b.states != nil {
		b.applyLook(&b.states.pressed)
		b.applyLook(&b.states.disabled)
	}
	switch {
	case b.holdsContent():
		size := b.sizeFor(b.contentSize())
		b.placed.place(geom.Rect{W: size.W, H: size.H}, geom.V(0.5, 0.5))
		return b.contentSize()
	case b.isPicture:
		return b.skins.Normal.size()
	}
	size := larger(b.skins.Normal.size(), b.roomFor(&b.text))
	if b.states != nil {
		size = larger(size, larger(b.roomFor(&b.states.pressed), b.roomFor(&b.states.disabled)))
	}
	return size
}

// roomFor returns the size of a text with its padding. It wraps one that is too wide.
func (b *Button) roomFor(text *render.Text) geom.Size {
	size, padding := text.Size(), b.em(2)
	if b.widest > 0 && size.W+padding > b.widest {
		padding = b.em(1)
		size = wrapCentred(text, max(1, b.widest-padding))
	}
	return b.padded(size, padding)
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
	hovering := approach(&b.hover, b.hovered && b.takesInput(), dt)
	return approach(&b.pressing, b.pressed, dt) || hovering
}

func (b *Button) drawScaled(c *render.Canvas, contents func(*render.Canvas)) {
	c.Save()
	switch scale := 1 + (b.pressedScale-1)*b.pressing; {
	case scale == 1:
	case c.PixelPerfect():
		c.Concat(geom.Translate(geom.V(0, -1)))
	default:
		fixed := b.rect().Center().Mul(1 - scale)
		c.Concat(geom.Affine{A: scale, D: scale, TX: fixed.X, TY: fixed.Y})
	}
	if b.content != nil && widgetOf(b.content) == nil && !b.usable() {
		fade(c, disabledOpacity)
	}
	contents(c)
	c.Restore()
}

func (b *Button) paintButton(c *render.Canvas, r geom.Rect) {
	usable, down := b.usable(), b.pressing > 0
	skin := b.skins.in(down, usable)
	hasSkins := b.isBare || b.skins != Skins{}
	if hasSkins {
		b.skins.draw(c, r, larger(b.frameRoom, b.skins.Normal.size()), down, usable)
	}
	if !usable && !skin.draws() && skin.Text == nil {
		fade(c, disabledOpacity)
	}
	if t := b.theme; !hasSkins {
		skin = drawBlend(c, r, [3]*Skin{&t.Button, &t.Hover, &t.Pressed}, [3]float64{1, b.hover, b.pressing})
	} else if skin.Text == nil {
		skin = &b.skins.Normal
	}
	text := b.textIn(down, usable)
	b.colorOn(skin, text)
	r.Y -= b.pressing
	drawText(c, text, r, geom.V(0.5, 0.5))
}

// drawBlend draws skins over one another, from the last that is fully on. It returns the one that shows most.
func drawBlend(c *render.Canvas, r geom.Rect, skins [3]*Skin, shares [3]float64) (strongest *Skin) {
	first := len(skins) - 1
	for shares[first] < 1 {
		first--
	}
	for i := first; i < len(skins); i++ {
		skins[i].drawFaded(c, r, shares[i])
		if shares[i] > 0.5 {
			strongest = skins[i]
		}
	}
	return strongest
}

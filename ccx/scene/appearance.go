package scene

import (
	"image/color"
	"log"

	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/internal/batch"
	"github.com/ccx-go/engine/internal/colors"
)

// Visible reports whether the node itself is shown. It may still have a hidden ancestor.
func (n *Node) Visible() bool { return !n.is(hidden) }

// SetVisible shows or hides the node and its descendants. A hidden node still runs.
func (n *Node) SetVisible(visible bool) {
	if visible != n.Visible() {
		n.set(hidden, !visible)
		n.item.Refresh()
	}
}

// Opacity returns the node's own opacity, from 0 to 1.
func (n *Node) Opacity() float64 { return n.ready().opacity }

// SetOpacity sets the opacity, kept within 0 to 1. The first value of 2 or more, as on Cocos's scale of 255, is logged.
func (n *Node) SetOpacity(opacity float64) {
	if !(opacity > 0) {
		opacity = 0
	} else if opacity >= pastOvershoot {
		n.warnOfScale(warnedOfOpacity, "SetOpacity", opacity, 255)
	}
	opacity = min(opacity, 1)
	if opacity != n.ready().opacity {
		n.opacity = opacity
		n.recolor()
	}
}

// Color returns the node's own colour, which is white at first.
func (n *Node) Color() color.NRGBA { return n.ready().color }

// SetColor sets the colour that the node's drawing is multiplied by. Its alpha applies to this node alone;
// to fade the children too, use SetOpacity. A color.RGBA whose alpha is left out is opaque, as in [render.ColorOf],
// unless the node had the same one with a translucent alpha: that is the end of a fade.
func (n *Node) SetColor(c color.Color) {
	straight, before := colors.Straight(c), n.ready().color
	followsCocosColor := n.is(cocosColor)
	n.state &^= cocosColor
	if colors.IsFromCocos(c) {
		n.state |= cocosColor
		if followsCocosColor {
			straight = n.continueFade(before, straight)
		}
	}
	if straight != before {
		n.color = straight
		n.recolor()
	}
}

// continueFade serves a game that changes only the alpha of a Color4B, where 0 looks like a Color3B and so came out as 255.
func (n *Node) continueFade(from, to color.NRGBA) color.NRGBA {
	switch sameColor := from.R == to.R && from.G == to.G && from.B == to.B; {
	case sameColor && from.A < 255 && to.A == 255:
		to.A = 0
	case sameColor && from.A == 255 && to.A < 255 && n.isFirstWarning(warnedOfFade):
		log.Printf("scene: SetColor on %s took an RGBA with an alpha of 0 as opaque; to fade, use color.NRGBA or SetOpacity", n.describe())
	}
	return to
}

// CascadeColor reports whether children are tinted by this node's displayed colour.
func (n *Node) CascadeColor() bool { return !n.is(keepsColor) }

// SetCascadeColor sets whether children are tinted by this node's colour. It is on at first, except in a [ColorRect].
func (n *Node) SetCascadeColor(on bool) { n.set(keepsColor, !on); n.item.Refresh() }

// CascadeOpacity reports whether children fade with this node's displayed opacity.
func (n *Node) CascadeOpacity() bool { return !n.is(keepsOpacity) }

// SetCascadeOpacity sets whether children fade with this node. It is on at first.
func (n *Node) SetCascadeOpacity(on bool) { n.set(keepsOpacity, !on); n.item.Refresh() }

// DisplayedOpacity returns the opacity after cascading.
func (n *Node) DisplayedOpacity() float64 {
	opacity := n.Opacity()
	for p := n.Parent(); p != nil && p.CascadeOpacity(); p = p.Parent() {
		opacity *= p.Opacity()
	}
	return opacity
}

// DisplayedColor returns the colour after cascading.
func (n *Node) DisplayedColor() color.NRGBA {
	tint := n.ready().tint()
	for p := n.Parent(); p != nil && p.CascadeColor(); p = p.Parent() {
		tint = batch.Multiply(tint, p.ready().tint())
	}
	return color.NRGBA{uint8(tint[0]*255 + 0.5), uint8(tint[1]*255 + 0.5), uint8(tint[2]*255 + 0.5), n.color.A}
}

// tint is the straight colour of the node's own drawing.
func (n *Node) tint() render.Tint {
	r, g, b, a := n.tintParts()
	return render.Tint{r, g, b, a}
}

// tintParts spares a fade the array, which Go passes through memory.
func (n *Node) tintParts() (r, g, b, a float32) {
	const unit = 1.0 / 255
	return float32(n.color.R) * unit, float32(n.color.G) * unit, float32(n.color.B) * unit, float32(n.color.A) * unit * float32(n.opacity)
}

// childTint is what the node adds to the tint of its children.
func (n *Node) childTint() render.Tint {
	tint := render.Tint(batch.White)
	if n.CascadeColor() {
		tint = n.tint()
	}
	tint[3] = 1
	if n.CascadeOpacity() {
		tint[3] = float32(n.opacity)
	}
	return tint
}

func (n *Node) recolor() { n.item.Recolor(n.tintParts()) }

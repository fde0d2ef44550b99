package builder

import (
	"image/color"
	"math"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/internal/format/ccbfile"
)

func centre() geom.Vec2 { return geom.V(0.5, 0.5) }

// readTransform reads what the node that names a sub-file gives to its root.
func readTransform(r *reader) {
	r.readPosition()
	scale := geom.V(1, 1)
	if v, ok := r.value("scale", ccbfile.ScaleLock); ok {
		scale = pairOf(v).Mul(r.compiler.factor(v.Unit))
	} else {
		scale = scale.Mul(r.number("scale", 1)) // as a scroll view has it
	}
	r.step(func(o *object) { o.node.AsNode().SetScaleXY(scale.X, scale.Y) })
	rotation := r.number("rotation", 0)
	x, y := r.number("rotationX", rotation), r.number("rotationY", rotation)
	r.step(func(o *object) { o.node.AsNode().SetRotationXY(x, y) })
	tag := int(r.number("tag", -1))
	r.step(func(o *object) { o.node.AsNode().SetTag(tag) })
}

func setVisible(r *reader, visible bool) {
	r.step(func(o *object) { o.node.AsNode().SetVisible(visible) })
}

// readNode reads what every class has. It comes last, since a frame may bring an anchor.
func readNode(r *reader, anchor geom.Vec2, ignoresAnchor bool) {
	readTransform(r)
	setVisible(r, r.flag("visible", true))
	skew := r.pair("skew", geom.Vec2{})
	r.step(func(o *object) { o.node.AsNode().SetSkew(skew.X, skew.Y) })
	anchor, ignoresAnchor = r.pair("anchorPoint", anchor), r.flag("ignoreAnchorPointForPosition", ignoresAnchor)
	r.step(func(o *object) {
		o.node.AsNode().SetAnchor(anchor)
		o.node.AsNode().SetIgnoreAnchorForPosition(ignoresAnchor)
	})
}

func readFile(r *reader) {
	r.readSubFile("ccbFile")
	readTransform(r)
	visible := r.flag("visible", true)
	if !visible && !r.part.animates("visible") { // Cocos shows a sub-file unless keys hide it
		r.ignore(`the property "visible"`)
		visible = true
	}
	setVisible(r, visible)
	// The editor may write these, but shows the root's own.
	r.skip("anchorPoint", "ignoreAnchorPointForPosition", "contentSize")
	if r.pair("skew", geom.Vec2{}) != (geom.Vec2{}) {
		r.ignore(`the property "skew"`)
	}
}

func readPlainNode(r *reader) {
	r.readSize("contentSize", ccbfile.Value{}, setContentSize)
	readNode(r, geom.Vec2{}, false)
}

// readBatchNode has no use for the texture, since any sprites are batched.
func readBatchNode(r *reader) {
	r.skip("texture", "displayFrame")
	readPlainNode(r)
}

// resizer is the way to a node's own SetContentSize, which a widget needs.
type resizer interface{ SetContentSize(geom.Size) }

func setContentSize(o *object, size geom.Size) {
	if node, ok := o.node.(resizer); ok {
		node.SetContentSize(size)
	} else {
		o.node.AsNode().SetContentSize(size)
	}
}

func readLayer(r *reader) {
	// In Cocos these let the game's own methods be called. Here a game listens for itself, and a menu's buttons always do.
	touch := []string{"touchEnabled", "isTouchEnabled", "mouseEnabled", "isMouseEnabled"}
	if r.part.class.name == "CCMenu" {
		r.noteSwitch(false, "touch or mouse being off for a menu; use its PauseTree", touch...)
	} else {
		r.noteSwitch(true, "the touch and mouse switches of layers; listen on the node", touch...)
	}
	r.noteSwitch(true, "the accelerometer switch of layers; listen on the node", "accelerometerEnabled", "isAccelerometerEnabled")
	r.noteSwitch(true, "the keyboard switch of layers; listen on the node", "keyboardEnabled", "isKeyboardEnabled")
	r.readSize("contentSize", ccbfile.Value{}, setContentSize)
	readNode(r, centre(), true)
}

type blended interface{ SetBlend(render.Blend) }

// readTint reads the colour and opacity of a node that draws. As in Cocos, its children do not inherit them.
func readTint(r *reader, otherwise color.NRGBA) {
	r.step(keepTintFromChildren)
	tint := r.color("color", otherwise)
	r.step(func(o *object) { o.node.AsNode().SetColor(tint) })
	opacity := r.number("opacity", 255) / 255
	r.step(func(o *object) { o.node.AsNode().SetOpacity(opacity) })
}

// readPictureLook reads the tint and blend of a node that draws a texture.
func readPictureLook(r *reader) {
	readTint(r, white())
	setBlend(r, render.BlendOfGL(r.blendFactors()))
}

func setBlend(r *reader, blend render.Blend) {
	r.step(func(o *object) { o.node.(blended).SetBlend(blend) })
}

// layerBlend returns the blend of a colour layer. Cocos does not premultiply its colours and ccx does, so a source factor
// of alpha has already been applied.
func (r *reader) layerBlend() render.Blend {
	source, destination := r.blendFactors()
	if source == glSrcAlpha {
		source = glOne
	}
	return render.BlendOfGL(source, destination)
}

func keepTintFromChildren(o *object) {
	o.node.AsNode().SetCascadeColor(false)
	o.node.AsNode().SetCascadeOpacity(false)
}

func readLayerColor(r *reader) {
	readTint(r, color.NRGBA{A: 255})
	setBlend(r, r.layerBlend())
	readLayer(r)
}

type gradient interface {
	blended
	SetColors(start, end color.Color)
	SetDirection(geom.Vec2)
}

func readLayerGradient(r *reader) {
	r.step(keepTintFromChildren)
	black := color.NRGBA{A: 255}
	start, end := r.color("startColor", black), r.color("endColor", black)
	start.A, end.A = toByte(r.number("startOpacity", 255)), toByte(r.number("endOpacity", 255))
	direction, blend := r.pair("vector", geom.V(0, -1)), r.layerBlend()
	if blend == render.BlendCopy && start.A == 255 && end.A == 255 {
		blend = render.BlendNormal // the same picture, but it can fade and needs no draw call of its own
	}
	r.step(func(o *object) {
		g := o.node.(gradient)
		g.SetColors(start, end)
		g.SetDirection(direction)
		g.SetBlend(blend)
	})
	readLayer(r)
}

func toByte(value float64) uint8 { return uint8(min(max(value, 0), 255)) }

type sprite interface {
	blended
	SetFrame(*render.Frame)
	SetFlip(x, y bool)
}

func readSprite(r *reader) {
	frame := r.frame("displayFrame")
	r.step(func(o *object) { o.node.(sprite).SetFrame(frame) })
	flip := r.pair("flip", geom.Vec2{})
	r.step(func(o *object) { o.node.(sprite).SetFlip(flip.X != 0, flip.Y != 0) })
	readPictureLook(r)
	readNode(r, centre(), false)
}

type nineSlice interface {
	blended
	SetFrame(*render.Frame)
	SetCenter(geom.Rect)
}

func readNineSlice(r *reader) {
	frame := r.frame("spriteFrame")
	left, right := r.number("insetLeft", 0), r.number("insetRight", 0)
	top, bottom := r.number("insetTop", 0), r.number("insetBottom", 0)
	var whole geom.Size
	if frame != nil {
		whole = frame.Size()
	}
	center := geom.R(left, bottom, max(whole.W-left-right, 1), max(whole.H-top-bottom, 1))
	r.step(func(o *object) {
		o.node.(nineSlice).SetFrame(frame)
		o.node.(nineSlice).SetCenter(center)
	})
	r.readSize(r.preferredSize(), ccbfile.Value{}, func(o *object, size geom.Size) {
		if size == (geom.Size{}) {
			size = whole
		}
		setContentSize(o, size)
	})
	readPictureLook(r)
	readNode(r, geom.Vec2{}, false)
}

// preferredSize returns the name of that property, which most versions of the editor misspell.
func (r *reader) preferredSize() string {
	if _, ok := r.values["preferredSize"]; ok {
		return "preferredSize"
	}
	return "preferedSize"
}

type label interface {
	blended
	SetText(string)
	SetFont(*render.Font)
	Style() render.TextStyle
	SetStyle(render.TextStyle)
}

// usualFontSize is the editor's.
const usualFontSize = 12

func readLabelTTF(r *reader) {
	font := r.compiler.font(r.text("fontName"), r.number("fontSize", usualFontSize))
	r.step(func(o *object) { o.node.(label).SetFont(font) })
	across := choose(r.number("horizontalAlignment", 0), render.AlignLeft, render.AlignCenter, render.AlignRight)
	down := choose(r.number("verticalAlignment", 0), render.VAlignTop, render.VAlignCenter, render.VAlignBottom)
	r.step(func(o *object) {
		style := o.node.(label).Style()
		style.Align, style.VAlign, style.CocosSize = across, down, true
		o.node.(label).SetStyle(style)
	})
	r.readSize("dimensions", ccbfile.Value{}, func(o *object, size geom.Size) {
		style := o.node.(label).Style()
		style.Box = geom.Size{W: wholeUnits(size.W), H: wholeUnits(size.H)}
		o.node.(label).SetStyle(style)
	})
	readLabel(r)
}

// wholeUnits rounds the side of a label up, as Cocos does to draw it in a texture.
func wholeUnits(side float64) float64 { return max(math.Ceil(side-1e-4), 0) }

func readLabelBMFont(r *reader) {
	font := r.compiler.font(r.text("fntFile"), 0)
	r.step(func(o *object) { o.node.(label).SetFont(font) })
	r.step(func(o *object) { o.node.(label).SetStyle(render.TextStyle{CocosSize: true}) })
	readLabel(r)
}

func readLabel(r *reader) {
	text := r.text("string")
	r.step(func(o *object) { o.node.(label).SetText(text) })
	readPictureLook(r)
	readNode(r, centre(), false)
}

// choose returns an entry of one of the editor's menus, or the first for a number that is none.
func choose[T any](number float64, choices ...T) T {
	if number < 0 || number >= float64(len(choices)) {
		return choices[0]
	}
	return choices[int(number)]
}

package timeline

import (
	"image/color"
	"math"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

// Position returns a track that moves a node.
func Position(target string, keys ...Key[geom.Vec2]) Track {
	return ofNode("position", (*scene.Node).Position, (*scene.Node).SetPosition, geom.Vec2.Lerp).Track(target, keys...)
}

// Anchor returns a track of a node's anchor.
func Anchor(target string, keys ...Key[geom.Vec2]) Track {
	return ofNode("anchor", (*scene.Node).Anchor, (*scene.Node).SetAnchor, geom.Vec2.Lerp).Track(target, keys...)
}

// Scale returns a track of a node's scale along each axis.
func Scale(target string, keys ...Key[geom.Vec2]) Track {
	return ofPair("scale", (*scene.Node).Scale, (*scene.Node).SetScaleXY).Track(target, keys...)
}

// Rotation returns a track that turns a node, in degrees clockwise. From 0 to 720 is two turns.
func Rotation(target string, keys ...Key[float64]) Track {
	return ofNode("rotation", (*scene.Node).Rotation, (*scene.Node).SetRotation, lerp).Track(target, keys...)
}

// RotationXY returns a track of the two angles of [scene.Node.SetRotationXY].
func RotationXY(target string, keys ...Key[geom.Vec2]) Track {
	return ofPair("rotation", (*scene.Node).RotationXY, (*scene.Node).SetRotationXY).Track(target, keys...)
}

// Skew returns a track of the two angles of [scene.Node.SetSkew].
func Skew(target string, keys ...Key[geom.Vec2]) Track {
	return ofPair("skew", (*scene.Node).Skew, (*scene.Node).SetSkew).Track(target, keys...)
}

// Opacity returns a track that fades a node, from 0 to 1.
func Opacity(target string, keys ...Key[float64]) Track {
	return ofNode("opacity", (*scene.Node).Opacity, (*scene.Node).SetOpacity, lerp).Track(target, keys...)
}

// Color returns a track that tints a node.
func Color(target string, keys ...Key[color.NRGBA]) Track {
	return ofNode("color", (*scene.Node).Color, setColor, lerpColor).Track(target, keys...)
}

// A shownColor is kept with a node so that SetColor can be given a pointer, which makes no garbage.
type shownColor struct{ value color.NRGBA }

func setColor(n *scene.Node, c color.NRGBA) {
	shown := scene.Component[shownColor](n)
	if shown == nil {
		shown = new(shownColor)
		scene.SetComponent(n, shown)
	}
	shown.value = c
	n.SetColor(&shown.value)
}

// Visible returns a track that shows and hides a node.
func Visible(target string, keys ...Key[bool]) Track {
	return ofNode("visible", (*scene.Node).Visible, (*scene.Node).SetVisible, nil).Track(target, keys...)
}

// LocalZ returns a track of a node's rank among its siblings.
func LocalZ(target string, keys ...Key[int]) Track {
	return ofNode("z", (*scene.Node).LocalZ, (*scene.Node).SetLocalZ, nil).Track(target, keys...)
}

type framed interface {
	Frame() *render.Frame
	SetFrame(*render.Frame)
}

// Frame returns a track of the frame that a sprite shows. It leaves alone a node that has no SetFrame.
func Frame(target string, keys ...Key[*render.Frame]) Track {
	return ofKind("frame", framed.Frame, framed.SetFrame).Track(target, keys...)
}

type blended interface {
	Blend() render.Blend
	SetBlend(render.Blend)
}

// Blend returns a track of how a node combines with what is under it. It leaves alone a node that has no SetBlend.
func Blend(target string, keys ...Key[render.Blend]) Track {
	return ofKind("blend", blended.Blend, blended.SetBlend).Track(target, keys...)
}

func ofNode[T any](name string, get func(*scene.Node) T, set func(*scene.Node, T), lerp func(a, b T, t float64) T) Property[T] {
	return Property[T]{
		Name: name,
		Get:  func(node scene.Noder) T { return get(node.AsNode()) },
		Set:  func(node scene.Noder, value T) { set(node.AsNode(), value) },
		Lerp: lerp,
	}
}

func ofPair(name string, get func(*scene.Node) (x, y float64), set func(n *scene.Node, x, y float64)) Property[geom.Vec2] {
	return Property[geom.Vec2]{
		Name: name,
		Get:  func(node scene.Noder) geom.Vec2 { return geom.V(get(node.AsNode())) },
		Set:  func(node scene.Noder, v geom.Vec2) { set(node.AsNode(), v.X, v.Y) },
		Lerp: geom.Vec2.Lerp,
	}
}

func ofKind[Kind, T any](name string, get func(Kind) T, set func(Kind, T)) Property[T] {
	return Property[T]{
		Name: name,
		Get: func(node scene.Noder) (value T) {
			if kind, ok := node.(Kind); ok {
				return get(kind)
			}
			return value
		},
		Set: func(node scene.Noder, value T) {
			if kind, ok := node.(Kind); ok {
				set(kind, value)
			}
		},
	}
}

func lerp(a, b, t float64) float64 { return a + float64((b-a)*t) }

func lerpColor(a, b color.NRGBA, t float64) color.NRGBA {
	channel := func(a, b uint8) uint8 { return uint8(min(max(math.Round(lerp(float64(a), float64(b), t)), 0), 255)) }
	return color.NRGBA{R: channel(a.R, b.R), G: channel(a.G, b.G), B: channel(a.B, b.B), A: channel(a.A, b.A)}
}

package physics

import (
	"slices"

	"github.com/ccx-go/engine/ccx/scene"
)

// attached is the component that leads from a node to its bodies.
type attached struct{ bodies []*Body }

// BodyOf returns the body that is attached to a node, or nil if the node is nil or has none. Of several it returns the first.
func BodyOf(node scene.Noder) *Body {
	if node == nil {
		return nil
	}
	if a := scene.Component[attached](node); a != nil && len(a.bodies) > 0 {
		return a.bodies[0]
	}
	return nil
}

// Character returns the character that this is the body of. It is nil for any other body, and for a nil one.
func (b *Body) Character() *Character {
	if b == nil {
		return nil
	}
	return b.character
}

func (b *Body) list() {
	a := scene.Component[attached](b.node)
	if a == nil {
		a = new(attached)
		scene.SetComponent(b.node, a)
	}
	a.bodies = append(a.bodies, b)
}

func (b *Body) unlist() {
	a := scene.Component[attached](b.node)
	a.bodies = slices.DeleteFunc(a.bodies, func(other *Body) bool { return other == b })
}

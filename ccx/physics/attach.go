package physics

import (
	"fmt"

	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
)

// AttachTo makes the body part of a node, until the handle is cancelled. Unlike other attachments it outlasts cleanup,
// so a pooled node that is added again has its body, with its velocity and its contact listeners.
// Pausing the handle takes the body out of the world for a while.
//
// It panics if the body is on a node already, or when the node runs with no [World] above it.
// A static body may be attached to the World itself.
func (b *Body) AttachTo(node scene.Noder) schedule.Handle {
	if b.node != nil {
		panic("physics: the body is on " + b.describe() + " already; make a body for each node")
	}
	b.node = node.AsNode()
	b.list()
	var lifecycle schedule.Handle
	handle := schedule.NewHandle(schedule.Hooks{
		Start: func() {
			if b.disabled = false; b.node.Running() {
				b.enter()
			}
		},
		Stop: func() {
			b.disabled = true
			b.leave()
		},
		End: func() {
			lifecycle.Cancel()
			b.cleanup()
			b.unlist()
			b.node = nil
		},
	})
	lifecycle = b.node.AddLifecycle(scene.Lifecycle{Enter: b.enter, Exit: b.exit, Cleanup: b.cleanup})
	return handle
}

// Node returns the node that the body is attached to, as the game's own type, or nil.
func (b *Body) Node() scene.Noder {
	if b.node == nil {
		return nil
	}
	return b.node.Outer()
}

// World returns the world that the body takes part in, or nil while its node is not running.
func (b *Body) World() *World {
	if b.world == nil || !b.node.Running() {
		return nil
	}
	return b.world
}

func (b *Body) describe() string {
	if name := b.node.Name(); name != "" {
		return fmt.Sprintf("%T %q", b.Node(), name)
	}
	return fmt.Sprintf("%T", b.Node())
}

// findWorld returns the nearest world at or above the node, if any, and how far above it is.
func (b *Body) findWorld() (w *World, depth int) {
	for n := b.node; n != nil; n, depth = n.Parent(), depth+1 {
		if found, ok := n.Outer().(interface{ asWorld() *World }); ok {
			return found.asWorld(), depth
		}
	}
	return nil, 0
}

func (b *Body) enter() {
	if b.disabled {
		return
	}
	w, depth := b.findWorld()
	switch {
	case w == nil:
		panic("physics: " + b.describe() + " has a body but no World above it; add it to a physics.World, or below one")
	case depth == 0 && b.Kind() != Static:
		panic("physics: a body on the World itself must be static; attach it to a child")
	case w == b.world && depth == b.depth:
		b.jumped = b.jumped || !w.clock.justEntered // a scene that comes back has moved nothing
		return
	}
	b.leave()
	w.add(b, depth)
}

// exit puts off leaving until the world next looks, so that a pushed scene or a change of parent ends no contact.
func (b *Body) exit() {
	if w := b.world; w != nil && w.stepping {
		b.leave()
	} else if w != nil {
		w.unsettled = append(w.unsettled, b)
	}
}

func (b *Body) cleanup() {
	b.leave()
	for len(b.links) > 0 {
		b.links[len(b.links)-1].handle.Cancel()
	}
}

func (b *Body) leave() {
	if b.world != nil {
		b.world.remove(b)
	}
}

package scene

import (
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
)

// inputTree is a Stage as an event.Tree.
type inputTree Stage

func (t *inputTree) VisibleRect() geom.Rect { return t.visible }

func (t *inputTree) AppendHits(hits []event.Target, at geom.Vec2) []event.Target {
	return t.root.appendHitChildren(hits, at)
}

// inputTarget is a Node as an event.Target.
type inputTarget Node

func (t *inputTarget) Parent() event.Target {
	if parent := (*Node)(t).Parent(); parent != nil {
		return (*inputTarget)(parent)
	}
	return nil
}

func (t *inputTarget) Shown() bool {
	parent := t.Parent()
	return (*Node)(t).Visible() && (parent == nil || parent.Shown())
}

func (t *inputTarget) SceneToWorld(at geom.Vec2) geom.Affine {
	m, _ := (*Node)(t).sceneToWorld(at)
	return m
}

func (t *inputTarget) HitListeners() *event.HitListeners { return &(*Node)(t).more().hitListeners }

func (t *inputTarget) Compare(to event.Target) int  { return t.item.Compare(&to.(*inputTarget).item) }
func (t *inputTarget) HitTest(world geom.Vec2) bool { return (*Node)(t).HitTest(world) }
func (t *inputTarget) TreePaused() bool             { return (*Node)(t).TreePaused() }
func (t *inputTarget) ToWorld() geom.Affine         { return (*Node)(t).NodeToWorld() }

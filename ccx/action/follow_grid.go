package action

import (
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/batch"
)

func isOnGrid(stage *scene.Stage) bool { return stage.Renderer().Canvas().PixelPerfect() }

// moveOnGrid returns the move of a level that shows its target on the pixel of a point. Both are in the coordinates of the
// level's parent. The level gets the opposite of the target's fraction of a pixel, so the two step together, between ticks too.
func moveOnGrid(level, target *scene.Node, at geom.Vec2) geom.Vec2 {
	toPixels := roundedToPixels(level.Parent())
	levelAt := toPixels.Apply(pivotInParent(level))
	targetAt := roundedToPixels(target.Parent()).Apply(pivotInParent(target))
	offset := targetAt.Sub(snapped(levelAt))
	want := snapped(toPixels.Apply(at)).Add(geom.V(batch.Opposite(offset.X), batch.Opposite(offset.Y)))
	toParent, _ := toPixels.Invert()
	return toParent.Apply(want).Sub(pivotInParent(level))
}

// roundedToPixels returns a node's transform as it is drawn, to pixels whose y points down.
func roundedToPixels(n *scene.Node) geom.Affine {
	if n == nil {
		return geom.Scale(1, -1)
	}
	pivot := pivotOf(n)
	return batch.OnGrid(geom.Translate(pivot).Then(n.NodeToParent()), pivot, roundedToPixels(n.Parent()))
}

func snapped(p geom.Vec2) geom.Vec2 { return geom.V(batch.SnapPivot(p.X), batch.SnapPivot(p.Y)) }

func pivotOf(n *scene.Node) geom.Vec2 {
	return geom.V(n.Anchor().X*n.ContentSize().W, n.Anchor().Y*n.ContentSize().H)
}

func pivotInParent(n *scene.Node) geom.Vec2 { return n.NodeToParent().Apply(pivotOf(n)) }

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
	walk := batch.GridWalk[*scene.Node]{AncestorToPixels: geom.Scale(1, -1), ToParent: (*scene.Node).NodeToParent}
	_, toPixels := walk.ToPixels(level.Parent())
	_, targetAt := walk.PivotInPixels(target)
	levelPivot := walk.PivotInParent(level)
	offset := targetAt.Sub(batch.SnapPivotPoint(toPixels.Apply(levelPivot)))
	want := batch.SnapPivotPoint(toPixels.Apply(at)).Add(geom.V(batch.Opposite(offset.X), batch.Opposite(offset.Y)))
	toParent, _ := toPixels.Invert()
	return toParent.Apply(want).Sub(levelPivot)
}

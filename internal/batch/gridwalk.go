package batch

import "github.com/ccx-go/engine/ccx/geom"

// A GridNode is a node of a scene. The Parent of a root is the zero value.
type GridNode[N any] interface {
	comparable
	Parent() N
	Anchor() geom.Vec2
	ContentSize() geom.Size
}

// A GridWalk works out, without drawing, where the nodes below one ancestor are put on the grid.
type GridWalk[N GridNode[N]] struct {
	Ancestor N
	// AncestorToPixels is taken as it is, unrounded.
	AncestorToPixels geom.Affine
	ToParent         func(N) geom.Affine
}

// ToPixels returns a node's transform to pixels, exactly and as it is rounded.
func (w GridWalk[N]) ToPixels(n N) (exact, rounded geom.Affine) {
	if n == w.Ancestor {
		return w.AncestorToPixels, w.AncestorToPixels
	}
	exact, rounded = w.ToPixels(n.Parent())
	own, pivot := w.ToParent(n), pivotOf(n)
	return own.Then(exact), OnGrid(geom.Translate(pivot).Then(own), pivot, rounded)
}

// PivotInParent returns where a node's anchor lies in its parent.
func (w GridWalk[N]) PivotInParent(n N) geom.Vec2 { return w.ToParent(n).Apply(pivotOf(n)) }

// PivotInPixels returns where a node's anchor lies exactly, and where it lies once its ancestors have been rounded.
func (w GridWalk[N]) PivotInPixels(n N) (exact, inRounded geom.Vec2) {
	toExact, toRounded := w.ToPixels(n.Parent())
	pivot := w.PivotInParent(n)
	return toExact.Apply(pivot), toRounded.Apply(pivot)
}

func pivotOf[N GridNode[N]](n N) geom.Vec2 {
	anchor, size := n.Anchor(), n.ContentSize()
	return geom.V(anchor.X*size.W, anchor.Y*size.H)
}

// SnapPivotPoint is [SnapPivot] for both coordinates.
func SnapPivotPoint(p geom.Vec2) geom.Vec2 { return geom.V(SnapPivot(p.X), SnapPivot(p.Y)) }

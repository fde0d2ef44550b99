package scene

import (
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/batch"
)

func (c *Camera) isOnGrid() bool {
	return c.stage != nil && c.stage.options.Renderer.PixelPerfect && c.Parent() != nil
}

func (c *Camera) settleOnGrid() {
	if sight, _ := c.sightInPixels(c.steadyEye()); c.scroll.Settle(sight) {
		c.Redraw()
	}
}

// eyeOnGrid moves the eye by about a pixel at most, so that the world's origin shows on a whole one.
func (c *Camera) eyeOnGrid() geom.Affine {
	eye := c.steadyEye()
	sight, toPixels := c.sightInPixels(eye)
	shake := toPixels.Apply(axesOf(eye).Apply(c.shake))
	origin := c.scroll.Shown(sight).Sub(geom.V(batch.Snap(shake.X), batch.Snap(shake.Y)))
	toWorld, _ := toPixels.Invert()
	return eye.Then(geom.Translate(toWorld.Apply(sight.Origin.Sub(origin))))
}

// sightInPixels also returns what lengths of the world come to in pixels, whose y points down.
func (c *Camera) sightInPixels(eye geom.Affine) (sight batch.Sight, toPixels geom.Affine) {
	const far = 1e12
	world := c.Parent()
	viewportToPixels := axesOf(world.NodeToWorld()).Then(geom.Scale(1, -1))
	toViewport, _ := axesOf(eye).Invert()
	toPixels = toViewport.Then(viewportToPixels)
	center := viewportToPixels.Apply(c.Viewport().Center())
	sight.Origin = center.Sub(toPixels.Apply(geom.V(eye.TX, eye.TY)))
	sight.Limits = [2]geom.Vec2{{X: -far, Y: -far}, {X: far, Y: far}}
	if eye.B != 0 || eye.C != 0 {
		return sight, toPixels
	}
	for i, corner := range sight.Limits {
		sight.Limits[i] = center.Sub(toPixels.Apply(c.confine(corner, eye)))
	}
	if t := c.target; c.following.Active() && t != world && t.isWithin(world) {
		exact, drawn := gridWalk(world, toPixels).PivotInPixels(t)
		sight.Target, sight.Drawn = exact, batch.SnapPivotPoint(drawn)
	}
	return sight, toPixels
}

func gridWalk(ancestor *Node, toPixels geom.Affine) batch.GridWalk[*Node] {
	return batch.GridWalk[*Node]{Ancestor: ancestor, AncestorToPixels: toPixels, ToParent: (*Node).DrawnToParent}
}

func axesOf(m geom.Affine) geom.Affine { return geom.Affine{A: m.A, B: m.B, C: m.C, D: m.D} }

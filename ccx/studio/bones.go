package studio

import (
	"slices"

	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/format/studiofile"
)

// A rig draws a skeleton node. The z of its bones ranks them all, whatever their parents, so that a hand can be in front
// of a body while its arm is behind. A bone's colour, opacity and visibility are for its own skins only.
type rig struct {
	root  *scene.Node
	bones []posedBone
}

type posedBone struct {
	node   *scene.Node
	toRoot geom.Affine
}

func drawByBones(root *scene.Node) { root.AddWrapper((&rig{root: root}).draw) }

func isBone(node scene.Noder) bool {
	source := bind.SourceOf(node)
	return source != nil && source.Class == string(studiofile.Bone)
}

func (r *rig) draw(c *render.Canvas, _ func(*render.Canvas)) {
	r.collect(r.root, geom.Identity())
	slices.SortStableFunc(r.bones, func(a, b posedBone) int { return a.node.LocalZ() - b.node.LocalZ() })
	c.Save()
	tintAs(c, r.root)
	drawSkins(c, r.root)
	for _, bone := range r.bones {
		c.Save()
		c.Concat(bone.toRoot)
		tintAs(c, bone.node)
		drawSkins(c, bone.node)
		c.Restore()
	}
	c.Restore()
	clear(r.bones)
	r.bones = r.bones[:0]
}

// collect lists each bone after those below it, which is how Cocos ranks those of equal z.
func (r *rig) collect(parent *scene.Node, toRoot geom.Affine) {
	for child := range parent.Children() {
		if isBone(child) {
			bone := posedBone{child.AsNode(), child.AsNode().DrawnToParent().Then(toRoot)}
			r.collect(bone.node, bone.toRoot)
			if bone.node.Visible() {
				r.bones = append(r.bones, bone)
			}
		}
	}
}

func tintAs(c *render.Canvas, n *scene.Node) {
	tint, opacity := n.Color(), n.Opacity()
	share := func(channel uint8) float32 { return float32(float64(channel) / 255 * opacity) }
	c.Tint(render.Color{share(tint.R), share(tint.G), share(tint.B), float32(opacity)})
}

func drawSkins(c *render.Canvas, bone *scene.Node) {
	for child := range bone.Children() {
		if !isBone(child) && child.AsNode().Visible() {
			child.AsNode().Visit(c)
		}
	}
}

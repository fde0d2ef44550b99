package tilemap

import (
	"math"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

// sprite is a scene.Sprite, or a type that embeds one.
type sprite interface {
	scene.Noder
	Frame() *render.Frame
	SetFrame(*render.Frame)
	SetFlip(x, y bool)
	SetBlend(render.Blend)
}

// Place gives a node the object's position, size, rotation, opacity and visibility, for a parent that is the object's layer.
// The node's content then covers the object, whatever its anchor. A point or a line has no size, and gives its Position.
//
// A sprite is also flipped as the object is. If it shows nothing, it gets the object's tile, and plays the tile's
// animation until the game gives it another frame.
func (o *Object) Place(node scene.Noder) {
	n := node.AsNode()
	rotation, flipX, flipY := o.stance()
	if s, ok := node.(sprite); ok && o.tile != nil {
		s.SetFlip(flipX, flipY)
		if s.Frame() == nil {
			o.show(s)
		}
	}
	n.SetRotation(rotation)
	n.SetOpacity(o.source.Opacity)
	n.SetVisible(!o.hidden)
	size := o.Size()
	if size == (geom.Size{}) || len(o.source.Points) > 0 {
		n.SetPosition(o.position)
		return
	}
	n.SetContentSize(size)
	middle := o.place.Apply(geom.V(o.pixels.W/2, o.pixels.H/2))
	toAnchor := geom.V((n.Anchor().X-0.5)*size.W, (n.Anchor().Y-0.5)*size.H)
	n.SetPosition(middle.Add(toAnchor.Rotate(rotation)))
}

// stance returns how a sprite must be turned and flipped to look as the object does.
func (o *Object) stance() (rotation float64, flipX, flipY bool) {
	if o.tile == nil {
		return o.Rotation(), false, false
	}
	// The object's own pixels run down.
	right, up := geom.V(o.place.A, o.place.B), geom.V(-o.place.C, -o.place.D)
	if flipX = o.GID()&FlipX != 0; flipX {
		right = right.Mul(-1)
	}
	rotation = o.Rotation()
	if turn := math.Remainder(right.Angle()-rotation, 360); math.Abs(turn) > 1e-9 { // by the flags of its GID
		rotation += turn
	}
	return rotation, flipX, right.Cross(up) < 0
}

// show gives a sprite the object's tile. An animated one keeps time with the same tile elsewhere in the map.
func (o *Object) show(s sprite) {
	s.SetBlend(o.layer.style.Blend)
	if o.tile.steps == nil {
		s.SetFrame(o.tile.frame)
		return
	}
	n, m := s.AsNode(), o.layer.owner
	shown, _ := o.tile.frameAt(m.now())
	s.SetFrame(shown)
	replaced := false
	animate := func(float64) {
		if replaced = replaced || s.Frame() != shown; replaced {
			return
		}
		if frame, _ := o.tile.frameAt(m.now()); frame != shown {
			size := n.ContentSize()
			s.SetFrame(frame)
			n.SetContentSize(size)
			shown = frame
		}
	}
	const afterTheMap = 1
	n.AddLifecycle(scene.Lifecycle{Setup: func() { n.ScheduleUpdate(afterTheMap, animate) }})
}

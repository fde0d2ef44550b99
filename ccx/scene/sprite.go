package scene

import (
	"image/color"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
)

// Sprite is a node that shows a frame, centred on its position. The zero value is ready to use and shows nothing.
type Sprite struct{ Node }

// NewSprite returns a sprite that shows frame, which may be nil.
func NewSprite(frame *render.Frame) *Sprite {
	s := new(Sprite)
	s.outer = s
	s.SetFrame(frame)
	return s
}

// AsNode returns the embedded Node.
func (s *Sprite) AsNode() *Node { return s.centreByDefault() }

// Anchor returns the anchor, which in a sprite starts at the centre.
func (s *Sprite) Anchor() geom.Vec2 { return s.centreByDefault().anchor }

// SetContentSize stretches the frame to that size, until a frame of another size is set.
func (s *Sprite) SetContentSize(size geom.Size) { s.centreByDefault().SetContentSize(size) }

// Frame returns the frame shown, or nil.
func (s *Sprite) Frame() *render.Frame { return s.frame }

// SetFrame shows another frame, or nothing if it is nil. The sprite takes the frame's size if that differs from the
// last frame's, and its anchor if it has one.
func (s *Sprite) SetFrame(frame *render.Frame) {
	n := s.centreByDefault()
	if frame == n.frame {
		return
	}
	old, anchor := n.frame, n.anchor
	n.frame = frame
	if frame != nil {
		if own, ok := frame.Anchor(); ok {
			n.anchor = own
		}
	}
	if n.anchor == anchor {
		n.item.Reframe(old, frame)
	} else {
		n.item.Refresh()
	}
	n.followFrame()
}

// followFrame follows a frame that is new, or was replaced in place.
func (n *Node) followFrame() {
	n.holdTexture()
	if n.frame != nil && n.frame.Size() != n.frameSize {
		n.frameSize = n.frame.Size()
		n.SetContentSize(n.frameSize)
	}
}

// Flip reports whether the frame is mirrored left to right, and top to bottom.
func (s *Sprite) Flip() (x, y bool) { return s.is(flippedX), s.is(flippedY) }

// SetFlip mirrors the frame within the content. Unlike a negative scale, it leaves the anchor and the children alone.
func (s *Sprite) SetFlip(x, y bool) {
	if oldX, oldY := s.Flip(); x != oldX || y != oldY {
		s.set(flippedX, x)
		s.set(flippedY, y)
		s.item.Refresh()
	}
}

// Blend returns how the sprite combines with what is under it.
func (s *Sprite) Blend() render.Blend { return s.blend }

// SetBlend sets how the sprite combines with what is under it.
func (s *Sprite) SetBlend(blend render.Blend) { s.blend = blend; s.item.Refresh() }

// Effect returns the sprite's shader effect, or nil.
func (s *Sprite) Effect() *render.Effect { return s.peek().effect }

// SetEffect draws the sprite with a Kage shader. Nil restores plain drawing.
func (s *Sprite) SetEffect(effect *render.Effect) {
	s.more().effect = effect
	s.holdResources()
	s.item.Refresh()
}

// ColorRect is a rectangle of the node's colour, centred on its position. That colour does not tint its children
// unless SetCascadeColor says so. The zero value is ready to use.
type ColorRect struct{ Node }

// NewColorRect returns a rectangle of that size and colour.
func NewColorRect(size geom.Size, c color.Color) *ColorRect {
	r := new(ColorRect)
	r.outer = r
	r.SetContentSize(size)
	r.SetColor(c)
	return r
}

// AsNode returns the embedded Node.
func (r *ColorRect) AsNode() *Node {
	if !r.is(solid) {
		r.state |= solid | keepsColor
		r.centreByDefault().item.Refresh()
	}
	return &r.Node
}

// Anchor returns the anchor, which in a ColorRect starts at the centre.
func (r *ColorRect) Anchor() geom.Vec2 { return r.AsNode().anchor }

// SetContentSize sets the size of the rectangle.
func (r *ColorRect) SetContentSize(size geom.Size) { r.AsNode().SetContentSize(size) }

// Blend returns how the rectangle combines with what is under it.
func (r *ColorRect) Blend() render.Blend { return r.blend }

// SetBlend sets how the rectangle combines with what is under it.
func (r *ColorRect) SetBlend(blend render.Blend) { r.blend = blend; r.item.Refresh() }

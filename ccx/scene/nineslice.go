package scene

import (
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
)

// NineSlice is a node that stretches a frame to its content size while the corners keep their shape:
// Cocos's Scale9Sprite. It is centred on its position. The zero value is ready to use.
type NineSlice struct {
	panel
	center geom.Rect
}

// NewNineSlice returns a nine-slice of that size, which stretches the middle third of the frame each way.
// It panics on a size that is not finite and above 0.
func NewNineSlice(frame *render.Frame, size geom.Size) *NineSlice {
	s := new(NineSlice)
	s.AsNode()
	s.fill(frame, size)
	return s
}

// AsNode returns the embedded Node.
func (s *NineSlice) AsNode() *Node {
	if !s.hasPainter {
		s.paintWith(func(c *render.Canvas) {
			if !s.isBlank() {
				c.DrawNineSlice(s.picture, s.center, s.contentRect(), s.style)
			}
		}, s.contentRect)
	}
	return s.centreByDefault()
}

// Center returns the part of the frame that stretches both ways, or the zero Rect for the middle ninth.
func (s *NineSlice) Center() geom.Rect { return s.center }

// SetCenter sets the part that stretches both ways, in design units from the bottom left of the untrimmed frame.
// It panics on a rectangle, other than the zero one, that is empty or not finite.
func (s *NineSlice) SetCenter(r geom.Rect) {
	s.checkOptionalRect("centre", r)
	s.center = r
	s.Redraw()
}

package scene

import (
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/render"
)

// framed is what the nodes share that paint a frame in some way of their own.
type framed struct {
	Node
	picture    *render.Frame
	style      render.Style
	hasPainter bool
}

func (f *framed) paintWith(paint func(*render.Canvas), bounds func() geom.Rect) {
	f.hasPainter = true
	f.AddPainter(Painter{Paint: paint, Bounds: bounds, AppendResources: f.appendResources})
}

func (f *framed) appendResources(list []pool.Counted) []pool.Counted {
	if f.picture != nil {
		list = append(list, f.picture.Texture())
	}
	if f.style.Effect != nil {
		list = append(list, f.style.Effect.Shader())
	}
	return list
}

// Frame returns the frame shown, or nil.
func (f *framed) Frame() *render.Frame { return f.picture }

// SetFrame changes the frame, which may be nil.
func (f *framed) SetFrame(frame *render.Frame) {
	f.picture = frame
	f.Redraw()
}

// Blend returns how the node combines with what is under it.
func (f *framed) Blend() render.Blend { return f.style.Blend }

// SetBlend sets how the node combines with what is under it.
func (f *framed) SetBlend(blend render.Blend) { f.style.Blend = blend; f.Redraw() }

// panel is a framed node that fills its content, and is centred as a sprite is.
type panel struct{ framed }

// Anchor returns the anchor, which starts at the centre.
func (p *panel) Anchor() geom.Vec2 { return p.centreByDefault().anchor }

// SetFrame changes the frame, which may be nil. The node keeps its size, or takes the frame's if it has none.
func (p *panel) SetFrame(frame *render.Frame) {
	p.framed.SetFrame(frame)
	if frame != nil && p.size == (geom.Size{}) {
		p.SetContentSize(frame.Size())
	}
}

func (p *panel) fill(frame *render.Frame, size geom.Size) {
	p.SetFrame(frame)
	p.centreByDefault().checkSize(size)
	p.SetContentSize(size)
}

func (p *panel) isBlank() bool { return p.picture == nil || p.contentRect().Empty() }

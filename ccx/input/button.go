package input

import (
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

// Button is a node that holds an action from when a finger lands on it until the last one lifts. It is centred on its position.
type Button struct {
	screenControl
	normal, pressed *render.Frame
	fingers         int
}

// NewButton returns a button for an action, at the size of its normal frame. With a nil pressed frame it darkens instead.
// With no frames it is a translucent disc that suits the screen, unless SetContentSize says otherwise.
func NewButton(action string, normal, pressed *render.Frame) *Button {
	b := &Button{normal: normal, pressed: pressed}
	b.init(buttonShare, b.paint, [2]*render.Frame{normal, pressed}, func(*Service) []string { return []string{action} })
	lift := func(event.Touch) { b.setFingers(max(b.fingers-1, 0)) }
	b.AddLifecycle(scene.Lifecycle{
		Setup: func() {
			b.OnTouch(event.TouchHandler{HitTest: true, Swallow: true, Opaque: true, Ended: lift, Cancelled: lift, Began: func(event.Touch) bool {
				b.setFingers(b.fingers + 1)
				return true
			}})
		},
		Exit: func() { b.setFingers(0) },
	})
	return b
}

func (b *Button) setFingers(count int) {
	b.fingers = count
	b.Redraw()
	value := valueOf(count > 0)
	b.set(0, level{count > 0, value, value})
}

func (b *Button) paint(c *render.Canvas) {
	switch held := b.fingers > 0; {
	case held && b.pressed != nil:
		drawFrame(c, b.pressed, b.rect())
	case held && b.normal != nil:
		c.Save()
		c.Tint(render.Color{0.7, 0.7, 0.7, 1})
		drawFrame(c, b.normal, b.rect())
		c.Restore()
	case held:
		drawDisc(c, b.rect(), pressedOpacity)
	case b.normal != nil:
		drawFrame(c, b.normal, b.rect())
	default:
		drawDisc(c, b.rect(), restingOpacity)
	}
}

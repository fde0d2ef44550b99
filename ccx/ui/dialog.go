package ui

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
)

// DialogOptions is what a dialog shows, from top to bottom. Any part may be left out.
type DialogOptions struct {
	Title, Message string
	Content        scene.Noder
	// Buttons stand in a row, or in as many as they need. Each closes the dialog and then calls its own function.
	Buttons []*Button
	// OnCancel, if not nil, lets Escape, the right face button, the back button and a tap outside close the dialog,
	// and is called after that.
	OnCancel func()
}

// Dialog is a panel in the middle of the safe area that shades the scene, takes the focus, and keeps all input
// from what is behind it. Add it to open it, and remove it to close it; it can be opened again.
// It ignores the pause of a tree that it is in.
//
// It is never larger than the safe area. Text wraps, and what is still too large scrolls above the buttons.
type Dialog struct {
	Box
	body, foot   *pane // the foot has the buttons, and what was added after them
	captions     []*caption
	buttons      *Box
	restingScale geom.Vec2
	laidOutFor   dialogNeeds
	// The parent's transform to the scene, as of the last tick and when the dialog was last put in the middle.
	parentWas, centredFor geom.Affine

	cancel      func()
	block, back schedule.Handle
	shade       float64
}

// NewDialog returns a dialog, with a local z that puts it in front of its siblings.
func NewDialog(options DialogOptions) *Dialog {
	d := &Dialog{
		Box: Box{padding: length{ems: 1.1}}, body: newPane(), foot: newPane(), buttons: NewRow(),
		restingScale: geom.V(1, 1), cancel: options.OnCancel,
	}
	d.start(1, kind{holdsFocus: true, paint: d.paintDialog, scrollAside: d.scrollPanes, step: func(dt float64) bool {
		d.Redraw()
		return approach(&d.shade, true, dt)
	}}, d.body, d.foot)
	d.spacing, d.watch, d.measure = length{ems: 0.8}, d.watchDialog, d.layOut
	// Enter is for the buttons, so a pane takes the focus only if nothing else would hear the arrows.
	for _, p := range [2]*pane{d.body, d.foot} {
		p.declinesFocus = func() bool {
			return !p.scrolling() || firstFocusable(&d.body.Node) != nil || firstFocusable(&d.foot.Node) != nil
		}
	}
	d.addCaption(options.Title, 1.25)
	d.addCaption(options.Message, 1)
	if options.Content != nil {
		d.body.column.AddChild(options.Content)
	}
	for _, b := range options.Buttons {
		b.closes = d
		d.buttons.AddChild(b)
	}
	if len(options.Buttons) > 0 {
		d.foot.column.AddChild(d.buttons)
	}
	d.fit()
	d.SetLocalZ(math.MaxInt32)
	d.SetIgnoreTreePause(true)
	d.paintsEverywhere = true
	d.Redraw()
	d.AddLifecycle(scene.Lifecycle{Setup: d.listen, Enter: d.watchNeeds})
	return d
}

func (d *Dialog) addCaption(text string, scale float64) {
	if text != "" {
		c := newCaption(text, scale)
		d.captions = append(d.captions, c)
		d.body.column.AddChild(c)
	}
}

// AddChild adds nodes below all that the dialog shows. They become its descendants, in a part that scrolls if need be.
func (d *Dialog) AddChild(children ...scene.Noder) {
	if d.buttons.Parent() != nil {
		d.foot.column.AddChild(children...)
	} else {
		d.body.column.AddChild(children...)
	}
	d.fit()
}

// RemoveAllChildren removes all that the dialog shows.
func (d *Dialog) RemoveAllChildren() {
	d.body.column.RemoveAllChildren()
	d.foot.column.RemoveAllChildren()
	d.fit()
}

// scrollPanes lets the arrows read a pane that the focus is not in.
func (d *Dialog) scrollPanes(key ebiten.Key) bool { return d.body.press(key) || d.foot.press(key) }

func (d *Dialog) listen() {
	d.shade, d.block = 0, d.BlockInput()
	pin(&d.Node, (*scene.Stage).SafeRect, geom.V(0.5, 0.5), geom.Vec2{}, d.displaced)
	d.OnKey(func(k event.Key) {
		if k.Down && k.Code == ebiten.KeyEscape && d.dismiss() {
			k.Stop()
		}
	})
	d.OnGamepad(func(g event.Gamepad) {
		if key, ok := keyOf(g); ok && key == ebiten.KeyEscape && d.dismiss() {
			g.Stop()
		}
	})
	d.back = d.OnBack(func() { d.dismiss() })
	d.OnTouch(event.TouchHandler{
		Swallow: true,
		Began:   func(t event.Touch) bool { return shown(&d.Node) && !d.HitTest(t.Position) },
		Ended: func(t event.Touch) {
			if !t.Dragged {
				d.dismiss()
			}
		},
	})
}

// displaced reports whether its ancestors have taken the dialog from the middle. Out of sight it would block all input for good.
// It goes along with their actions, such as a slide out, until they stand still.
func (d *Dialog) displaced() bool {
	if d.Parent() == nil {
		return false
	}
	now := d.Parent().NodeToWorld()
	moving := now != d.parentWas
	d.parentWas = now
	if now == d.centredFor {
		return false
	}
	for n := d.Parent(); n != nil; n = n.Parent() {
		x, y := n.Scale()
		if moving && isActing(n) || x == 0 || y == 0 {
			return false
		}
	}
	d.centredFor = now
	return true
}

func (d *Dialog) dismiss() bool {
	if d.cancel == nil || !shown(&d.Node) || d.InputBlocked() {
		return false
	}
	d.RemoveFromParent()
	d.cancel()
	return true
}

func (d *Dialog) watchNeeds() {
	if d.needs() != d.laidOutFor {
		d.fit()
	}
}

func (d *Dialog) watchDialog() {
	d.watchNeeds()
	d.watchChildren()
	if shown(&d.Node) {
		d.block.Resume()
		d.back.Resume()
	} else {
		d.block.Pause()
		d.back.Pause()
	}
}

func (d *Dialog) paintDialog(c *render.Canvas, r geom.Rect) {
	shade := Skin{Fill: d.theme.Shade}
	shade.drawFaded(c, c.VisibleRect(), d.shade)
	d.theme.Panel.draw(c, r)
}

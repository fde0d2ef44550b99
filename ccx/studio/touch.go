package studio

import (
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/ccx/ui"
	"github.com/ccx-go/engine/internal/format/studiofile"
)

type (
	widget interface {
		SetEnabled(bool)
		SetInteractive(bool)
	}
	clickable interface{ OnClick(func()) schedule.Handle }

	changing[T any] interface{ OnChange(func(T)) schedule.Handle }
	slider          interface {
		changing[float64]
		OnHold(func(ui.Hold)) schedule.Handle
	}
)

// callback returns the name that the part calls, if any. A file may have a name with no type of callback, which Cocos never calls.
func (p *part) callback() string {
	switch p.CallbackType {
	case "Click", "Touch", "Event":
		return p.Callback
	}
	return ""
}

// listen has a node take touches if its part does. call is the part's callback, or nil.
func listen(node scene.Noder, p *part, call func(sender scene.Noder)) {
	w, isWidget := node.(widget)
	switch {
	case p.hearsTouches() && isWidget:
		w.SetInteractive(p.Touch)
		if call != nil {
			listenToWidget(node, p, call)
		}
	case p.Class == studiofile.TabControl && p.CallbackType == "Event":
		listenToTabs(node, p, call)
	case p.Touch && p.Class != studiofile.Plain:
		block(node, call)
	}
}

// hearsTouches reports whether the part becomes a widget that has listeners of its own.
func (p *part) hearsTouches() bool {
	switch p.Class {
	case studiofile.Button, studiofile.CheckBox, studiofile.TabHeader, studiofile.Slider, studiofile.TextField,
		studiofile.ScrollView, studiofile.PageView, studiofile.ListView:
		return true
	}
	return p.isPressableText()
}

// listenToWidget takes Click and Touch for a tap, since a callback is not told the stages of a touch, and Event for a change.
func listenToWidget(node scene.Noder, p *part, call func(scene.Noder)) {
	send, changes := func() { call(node) }, p.CallbackType == "Event"
	switch w := node.(type) {
	case *ui.Tab:
		if changes {
			w.OnSelect(send)
		} else {
			w.OnClick(send)
		}
	case clickable:
		w.OnClick(send)
	case changing[bool]:
		w.OnChange(func(bool) { send() })
	case slider:
		if changes {
			w.OnChange(func(float64) { send() })
		} else {
			w.OnHold(func(h ui.Hold) {
				if h.State == event.GestureEnded {
					send()
				}
			})
		}
	case changing[string]:
		if changes {
			w.OnChange(func(string) { send() })
		} else {
			onTap(node, func(event.Touch) { send() })
		}
	case changing[int]:
		if changes {
			w.OnChange(func(int) { send() })
		} else {
			onTap(node, func(event.Touch) { send() })
		}
	case scrollView:
		switch {
		case !changes:
			onTap(node, func(event.Touch) { send() })
		case p.Class == studiofile.ListView:
			onTap(node, func(t event.Touch) { pick(w.Content(), t.Position, call) })
		default:
			w.OnScroll(func(geom.Vec2) { send() })
		}
	}
}

// listenToTabs hears a change even of a control that is not touchable, since its tabs may be.
func listenToTabs(node scene.Noder, p *part, call func(scene.Noder)) {
	if view, ok := node.(changing[int]); ok && call != nil {
		view.OnChange(func(int) { call(node) })
	}
	if p.Touch {
		block(node, nil)
	}
}

// onTap hears a tap on a widget or on anything inside it.
func onTap(node scene.Noder, f func(event.Touch)) {
	n, w := node.AsNode(), node.(interface {
		Enabled() bool
		Interactive() bool
	})
	n.AddLifecycle(scene.Lifecycle{Setup: func() {
		n.OnTouch(event.TouchHandler{HitTest: true, Intercept: true, Ended: func(t event.Touch) {
			if !t.Dragged && w.Enabled() && w.Interactive() {
				f(t)
			}
		}})
	}})
}

// pick has the item under a point make the call.
func pick(list scene.Noder, at geom.Vec2, call func(scene.Noder)) {
	for item := range list.AsNode().Children() {
		if item.AsNode().Visible() && item.AsNode().HitTest(at) {
			call(item)
			return
		}
	}
}

// block keeps touches on a node from those behind it. call, unless it is nil, hears a tap.
func block(node scene.Noder, call func(scene.Noder)) {
	n := node.AsNode()
	n.AddLifecycle(scene.Lifecycle{Setup: func() {
		n.OnTouch(event.TouchHandler{HitTest: true, Swallow: true, Opaque: true})
		if call != nil {
			n.OnTap(func(event.Touch) { call(node) })
		}
	}})
}

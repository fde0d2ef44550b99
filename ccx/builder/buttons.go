package builder

import (
	"cmp"
	"math"
	"strings"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/ccx/ui"
	"github.com/ccx-go/engine/internal/format/ccbfile"
)

type button interface {
	SetSkins(ui.Skins)
	SetEnabled(bool)
	SetPressedScale(float64)
	SetText(string)
	SetStateTexts(pressed, disabled string)
	SetFont(*render.Font)
	SetStyle(render.TextStyle)
	OnClick(func()) schedule.Handle
	OnHold(func(ui.Hold)) schedule.Handle
}

// controlEvents are the moments at which a button calls the game, with CCControl's bits.
type controlEvents uint

const (
	touchDown controlEvents = 1 << iota
	dragInside
	dragOutside
	dragEnter
	dragExit
	upInside
	upOutside
	touchCancel

	drags = dragInside | dragOutside | dragEnter | dragExit
)

// zoom is how much a CCControlButton grows while it is held down.
const zoom = 1.1

func readMenuItem(r *reader) {
	// Cocos shows the normal frame as it is in a state that has none, where a button would darken or dim it.
	normal := r.frame("normalSpriteFrame")
	skins := ui.Skins{
		Normal:   ui.Skin{Frame: normal},
		Pressed:  ui.Skin{Frame: cmp.Or(r.frame("selectedSpriteFrame"), normal)},
		Disabled: ui.Skin{Frame: cmp.Or(r.frame("disabledSpriteFrame"), normal)},
	}
	r.step(func(o *object) { o.node.(button).SetSkins(skins) })
	readButton(r, "isEnabled", "block")
}

func readControlButton(r *reader) {
	skins := ui.Skins{Normal: r.controlSkin("1"), Pressed: r.controlSkin("2"), Disabled: r.controlSkin("3")}
	r.step(func(o *object) { o.node.(button).SetSkins(skins) })
	readTitle(r)
	// In Cocos, being selected is no state with a look of its own. It only keeps the button from growing and from telling of drags.
	selected := r.flag("selected", false)
	pressedScale := 1.0
	if r.flag("zoomOnTouchDown", true) && !selected {
		pressedScale = zoom
	}
	r.step(func(o *object) { o.node.(button).SetPressedScale(pressedScale) })
	r.readSize(r.preferredSize(), ccbfile.Value{}, setContentSize)
	readButton(r, "enabled", "ccControl")
	if selected {
		r.part.events &^= drags
	}
}

// controlSkin takes what a state lacks from the normal one.
func (r *reader) controlSkin(state string) ui.Skin {
	skin := ui.Skin{Frame: cmp.Or(r.frame("backgroundSpriteFrame|"+state), r.frame("backgroundSpriteFrame|1"))}
	skin.Text = r.color("titleColor|"+state, r.color("titleColor|1", white()))
	if skin.Frame != nil {
		size := skin.Frame.Size()
		skin.Center = geom.R(size.W/3, size.H/3, size.W/3, size.H/3)
	}
	return skin
}

func readTitle(r *reader) {
	title := r.text("title|1")
	r.step(func(o *object) { o.node.(button).SetText(title) })
	pressed, disabled := r.text("title|2"), r.text("title|3")
	r.step(func(o *object) { o.node.(button).SetStateTexts(pressed, disabled) })
	// A button has one font, so those of its other states count only where they are the same.
	for _, name := range []string{"titleTTF", "titleTTFSize"} {
		for _, state := range []string{"|2", "|3"} {
			if r.values[name+state] == r.values[name+"|1"] {
				r.skip(name + state)
			}
		}
	}
	font := r.compiler.font(r.text("titleTTF|1"), r.number("titleTTFSize|1", usualFontSize))
	anchor := r.pair("labelAnchorPoint", centre())
	if anchor.X != 0.5 {
		r.ignore(`the x of "labelAnchorPoint"`)
	}
	style := render.TextStyle{Align: render.AlignCenter}
	if rise := 0.5 - anchor.Y; rise != 0 && font != nil {
		// The button centres the text's box, so room on one side moves the text to the other.
		lines := float64(strings.Count(title, "\n") + 1)
		style.Box.H = lines * font.LineHeight() * (1 + 2*math.Abs(rise))
		if rise < 0 {
			style.VAlign = render.VAlignBottom
		}
	}
	r.step(func(o *object) {
		o.node.(button).SetFont(font)
		o.node.(button).SetStyle(style)
	})
}

func readButton(r *reader, enabledProperty, callbackProperty string) {
	enabled := r.flag(enabledProperty, true)
	r.step(func(o *object) { o.node.(button).SetEnabled(enabled) })
	readNode(r, centre(), false)
	v, _ := r.value(callbackProperty, ccbfile.Block, ccbfile.ControlBlock)
	p, target := r.part, ccbfile.Target(v.Numbers[0])
	if v.Texts[0] == "" || target == ccbfile.NoTarget {
		return
	}
	p.callback, p.events, p.source.Callback = callback{v.Texts[0], target}, upInside, v.Texts[0]
	if v.Type == ccbfile.ControlBlock {
		p.events = controlEvents(v.Numbers[1])
	}
}

// listen has a button call the game. It reads the part at each touch, since a reload may have replaced that.
func (o *object) listen() {
	b, wasInside := o.node.(button), false
	tell := func(moment controlEvents) {
		if o.part.events&moment != 0 {
			o.call(o.node)
		}
	}
	b.OnClick(func() { tell(upInside) })
	b.OnHold(func(h ui.Hold) {
		moment := momentOf(h, wasInside)
		wasInside = h.Inside
		tell(moment)
	})
}

// momentOf leaves upInside to the click, which a drag in a scroll view does not make.
func momentOf(h ui.Hold, wasInside bool) controlEvents {
	switch {
	case h.State == event.GestureBegan:
		return touchDown
	case h.State == event.GestureCancelled:
		return touchCancel
	case h.State == event.GestureEnded && h.Inside:
		return 0
	case h.State == event.GestureEnded:
		return upOutside
	case h.Inside && wasInside:
		return dragInside
	case h.Inside:
		return dragEnter
	case wasInside:
		return dragExit
	}
	return dragOutside
}

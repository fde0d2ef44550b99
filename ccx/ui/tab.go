package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/schedule"
)

// Tab is what the player presses to see one page of a [TabView].
type Tab struct {
	choice
	back, mark Skins
	view       *TabView
	clicked    callbacks[struct{}]
	selected   callbacks[struct{}]
}

// NewTab returns a tab that looks like the theme's button, held down while its page is on show.
func NewTab(text string) *Tab {
	t := new(Tab)
	return t.startTab(text, kind{measure: t.measureThemed, paint: t.paintThemed})
}

// NewImageTab returns a tab of the game's own images: a back, over it a mark while its page is on show, and then the text.
// It has the size of the back's frame.
func NewImageTab(text string, back, mark Skins) *Tab {
	t := &Tab{back: back, mark: mark}
	return t.startTab(text, kind{measure: t.measureImages, paint: t.paintImages, resources: t.appendSkins, isPicture: true, dimsItself: true})
}

func (t *Tab) startTab(text string, k kind) *Tab {
	k.redirect = t.selectedInstead
	t.start(text, k, t.activate)
	confirm := t.press
	t.press = func(key ebiten.Key) bool { return confirm(key) || t.view != nil && t.view.focusBeside(t, key) }
	return t
}

// OnClick adds a function that hears the tab being pressed, even if its page is on show already.
func (t *Tab) OnClick(f func()) schedule.Handle { return addPlain(&t.clicked, f) }

// OnSelect adds a function that hears the player turn to the tab's page.
func (t *Tab) OnSelect(f func()) schedule.Handle { return addPlain(&t.selected, f) }

func (t *Tab) activate() {
	t.announce()
	if t.view != nil && t.view.turnTo(t) {
		t.selected.call(struct{}{})
	}
	t.clicked.call(struct{}{})
}

func (t *Tab) measureThemed() geom.Size {
	t.restyle()
	return t.padded(t.text.Size(), t.em(2))
}

func (t *Tab) paintThemed(c *render.Canvas, r geom.Rect) {
	held := 0.0
	if t.pressed {
		held = 1
	}
	t.colorOn(drawBlend(c, r, [3]*Skin{&t.theme.Button, &t.theme.Hover, &t.theme.Pressed}, [3]float64{1, held, t.shown}), &t.text)
	drawText(c, &t.text, r, geom.V(0.5, 0.5))
}

func (t *Tab) appendSkins(list []pool.Counted) []pool.Counted {
	return t.mark.appendResources(t.back.appendResources(list))
}

func (t *Tab) measureImages() geom.Size {
	themed := t.measureThemed()
	for _, skin := range [2]*Skin{&t.back.Normal, &t.mark.Normal} {
		if skin.Frame != nil {
			return skin.size()
		}
	}
	return themed
}

func (t *Tab) paintImages(c *render.Canvas, r geom.Rect) {
	usable := t.usable()
	t.back.draw(c, r, t.natural, t.pressed, usable)
	ink := &t.back.Normal
	if t.on {
		t.mark.draw(c, r, t.natural, t.pressed && t.mark.Pressed.draws(), usable)
		ink = &t.mark.Normal
	}
	if !usable {
		fade(c, disabledOpacity)
	}
	t.colorOn(ink, &t.text)
	drawText(c, &t.text, r, geom.V(0.5, 0.5))
}

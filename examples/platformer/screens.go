package main

import (
	"log"
	"slices"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/input"
	"github.com/ccx-go/engine/ccx/locale"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/store"
	"github.com/ccx-go/engine/ccx/ui"
)

func newCaption(text string) *ui.Label {
	label := ui.NewLabel(text)
	label.SetStyle(render.TextStyle{Outline: 1})
	return label
}

func (l *level) addHUD(controls *input.Service) {
	l.score = newCaption(locale.Text("coins", locale.Count(0)))
	hintText := func() string { return locale.Text("hint", locale.With("Key", controls.Name("menu"))) }
	hint := newCaption(hintText())
	scene.Observe(hint, func(input.Changed) { hint.SetText(hintText()) })
	ui.PinToSafeArea(l.score, geom.V(0, 1), geom.V(4, 3))
	ui.PinToSafeArea(hint, geom.V(1, 1), geom.V(4, 3))
	l.AddChild(l.score, hint)
	controls.OnDown(l, "menu", l.openMenu)
}

func (l *level) say(message string) {
	controls := input.From(l)
	text := locale.Text(message, locale.Count(l.coins), locale.With("Jump", controls.Name("jump")), locale.With("Down", controls.Name("down")))
	l.world.PauseTree()
	speech := ui.NewPagedText(geom.Size{W: 260}, text, l.world.ResumeTree)
	controls.OnDown(speech, "talk", speech.Advance)
	ui.PinToSafeArea(speech, geom.V(0.5, 1), geom.V(0, 20))
	l.AddChild(speech)
}

func (l *level) win() {
	d := ccx.DirectorOf(l)
	l.world.PauseTree()
	l.AddChild(ui.NewDialog(ui.DialogOptions{
		Title:   locale.Text("won.title"),
		Message: locale.Text("won.message", locale.Count(l.coins), locale.With("Total", l.total)),
		Buttons: []*ui.Button{ui.NewButton(locale.Text("won.again"), func() { d.ReplaceScene(newLevel(d)) })},
	}))
}

func (l *level) openMenu() {
	d, controls := ccx.DirectorOf(l), input.From(l)
	rows := ui.NewGrid(2, ui.NewLabel(locale.Text("menu.language")), ui.NewButton(locale.Text("language"), l.nextLanguage))
	for _, name := range []string{"left", "right", "jump", "down", "talk"} {
		rows.AddChild(ui.NewLabel(locale.Text("action."+name)), newBindingButton(controls, name))
	}
	rows.AddChild(scene.NewNode(), ui.NewButton(locale.Text("menu.reset"), controls.ResetBindings))
	rows.SetStretch(true)
	d.Pause()
	l.AddChild(ui.NewDialog(ui.DialogOptions{
		Content:  rows,
		Buttons:  []*ui.Button{ui.NewButton(locale.Text("menu.resume"), d.Resume)},
		OnCancel: d.Resume,
	}))
}

func (l *level) nextLanguage() {
	languages := locale.From(l)
	tags := languages.Languages()
	next := tags[(slices.Index(tags, languages.Language())+1)%len(tags)]
	languages.SetLanguage(next)
	if err := store.Set(store.From(l), "language", next); err != nil {
		log.Print(err)
	}
}

func newBindingButton(controls *input.Service, name string) *ui.Button {
	button := ui.NewButton(controls.Name(name), nil)
	button.SetContentSize(geom.Size{W: 108})
	button.OnClick(func() {
		button.SetText(locale.Text("menu.press"))
		controls.Rebind(button, name, func(input.RebindResult) { button.SetText(controls.Name(name)) })
	})
	scene.Observe(button, func(input.Changed) { button.SetText(controls.Name(name)) })
	return button
}

package demo

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

const nameLength = 10

// newEnding returns the scene after a win or a game over. It asks for a name if the score earns a place in the table.
func newEnding(g *game, p progress, won bool) *scene.Scene {
	s := scene.New()
	s.SetName("ending")
	s.AddChild(newLandscape(g, levelFiles[p.level]).tour())
	heading := "Game over"
	if won {
		heading = "All beacons lit!"
		s.Every(0.5, func() {
			random := s.Stage().Rand()
			s.AddChild(g.particles("fireworks", g.VisibleRect().At(random.Float64(), 0.4+0.6*random.Float64())))
		})
	}
	panel := ui.NewPanel(g.label(heading, 28, gold), g.label(fmt.Sprint(p.score, " points"), 18, cream))
	panel.SetPadding(18)
	panel.SetSpacing(4)
	panel.SetLocalZ(1)
	ui.PinToSafeArea(panel, geom.V(0.5, 0.6), geom.Vec2{})
	s.AddChild(panel)

	row := g.rank(p.score)
	var name *ui.TextField
	finish := func() {
		if !panel.Running() {
			return
		}
		if row >= 0 {
			setter(g, &g.settings.Name)(cmp.Or(strings.TrimSpace(name.Text()), g.settings.Name))
			g.addScore(row, highScore{g.settings.Name, p.score})
		}
		panel.RemoveFromParent()
		s.AddChild(g.scoresDialog(row, g.PopToRootScene))
	}
	menu := ui.NewMenu()
	if row >= 0 {
		name = ui.NewTextField(ui.TextFieldOptions{Placeholder: g.settings.Name, MaxLength: nameLength, OnSubmit: func(string) { finish() }})
		name.SetName("name")
		menu.AddChild(g.label("A high score! Your name:", 14, teal), name)
		if len(slices.Collect(g.Stage().Gamepads())) > 0 {
			menu.AddChild(newLetterPad(name))
		}
	}
	menu.AddChild(ui.NewButton("Continue", finish))
	panel.AddChild(menu)
	g.onPressOrBack(s, "done", finish)
	return s
}

// newLetterPad returns buttons with which a gamepad can type.
func newLetterPad(field *ui.TextField) *ui.Box {
	pad := ui.NewGrid(9)
	pad.SetSpacing(2)
	for _, letter := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ<" {
		key := ui.NewButton(string(letter), func() {
			if text := []rune(field.Text()); letter == '<' {
				field.SetText(string(text[:max(0, len(text)-1)]))
			} else {
				field.SetText(string(append(text, letter)))
			}
		})
		key.SetContentSize(geom.Size{W: 30, H: 30})
		pad.AddChild(key)
	}
	return pad
}

package ui_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

func TestNeighbourGetsTheFocusOfAWidgetThatGoes(t *testing.T) {
	ways := map[string]func(*ui.Button){
		"removed":  func(b *ui.Button) { b.RemoveFromParent() },
		"hidden":   func(b *ui.Button) { b.SetVisible(false) },
		"disabled": func(b *ui.Button) { b.SetEnabled(false) },
	}
	homes := map[string]func(s *screen, items ...scene.Noder){
		"menu":  func(s *screen, items ...scene.Noder) { put(s, middle, ui.NewMenu(items...)) },
		"scene": func(s *screen, items ...scene.Noder) { s.root.AddChild(items...) },
		"rows": func(s *screen, items ...scene.Noder) {
			column := put(s, middle, ui.NewColumn())
			for _, item := range items {
				column.AddChild(ui.NewRow(ui.NewLabel("Item"), item))
			}
		},
	}
	for way, goes := range ways {
		for home, add := range homes {
			t.Run(way+" in "+home, func(t *testing.T) {
				s := newScreen(t)
				a, b, c, d := s.button("a"), s.button("b"), s.button("c"), s.button("d")
				add(s, a, b, c, d)
				c.Focus()
				for _, gone := range []*ui.Button{c, d, b} {
					goes(gone)
					s.Step(1)
					s.Press(ebiten.KeyEnter)
				}
				s.heard("d b a")
			})
		}
	}
}

func TestNextRowGetsTheFocusOfARowThatGoes(t *testing.T) {
	s := newScreen(t)
	b := s.button("b")
	row := ui.NewRow(b)
	put(s, middle, ui.NewColumn(ui.NewRow(s.button("a")), row, ui.NewRow(s.button("c"))))
	b.Focus()
	row.RemoveFromParent()
	s.Step(1)
	s.Press(ebiten.KeyEnter)
	s.heard("c")
}

func TestHUDDoesNotGetTheFocusOfAScreenThatCloses(t *testing.T) {
	s := newScreen(t)
	pause := put(s, geom.V(50, 50), s.button("pause"))
	for _, closes := range []interface {
		scene.Noder
		Focus()
	}{ui.NewPanel(s.button("a")), ui.NewMenu(s.button("a")), ui.NewTextField(ui.TextFieldOptions{})} {
		put(s, middle, closes).Focus()
		closes.AsNode().RemoveFromParent()
		s.Step(2)
		equal(t, "the HUD having the focus", pause.Focused(), false)
	}
}

package ui_test

import (
	"testing"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/locale"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

type phrases map[string]string

func (phrases) Language() string                                  { return "en" }
func (p phrases) Translate(id string, _ map[string]string) string { return p[id] }

func (s *screen) speak(p phrases) {
	stage := s.Director().Stage()
	stage.SetTextContext(stage.TextContext().WithTranslator(p))
}

// everyText returns a dialog with the text in each place that a widget has for one.
func everyText(text string) *ui.Dialog {
	check := ui.NewCheckBox(ui.Skins{}, ui.Skins{}, false, nil)
	check.SetText(text)
	return ui.NewDialog(ui.DialogOptions{
		Title: text, Message: text, Buttons: []*ui.Button{ui.NewButton(text, nil)},
		Content: ui.NewGrid(2,
			ui.NewRow(ui.NewLabel(text)), ui.NewToggle(text, false, nil), check, ui.NewRadioGroup([]string{text}, 0, nil),
			ui.NewCycleButton([]string{text, "x"}, 0, nil), ui.NewNodeButton(scene.NewLabel(text, nil), nil),
		),
	})
}

func TestWidgetsAreLaidOutAtOnceAsIfMadeInTheNewLanguage(t *testing.T) {
	type place struct {
		text string
		box  geom.Rect
	}
	places := func(d *ui.Dialog) (all []place) {
		for n := range d.Descendants() {
			if labelled, ok := n.(interface{ Text() string }); ok && labelled.Text() != "" {
				all = append(all, place{labelled.Text(), n.AsNode().WorldBoundingBox()})
			}
		}
		return all
	}
	s := newScreen(t)
	s.speak(phrases{"go": "Go"})
	switched := put(s, geom.Vec2{}, everyText(locale.Text("go")))
	want := places(put(s, geom.Vec2{}, everyText("Losgehen")))
	s.speak(phrases{"go": "Losgehen"})
	got := places(switched)
	equal(t, "the number of texts", len(got), 9)
	for i := range got {
		equal(t, "a text", got[i].text, "Losgehen")
		near(t, "its distance from its place", got[i].box.Min().Distance(want[i].box.Min()), 0, 1e-6)
		near(t, "its width", got[i].box.W, want[i].box.W, 1e-6)
	}
}

func TestWidgetsFollowASwitchMadeWhileTheyWereAway(t *testing.T) {
	s := newScreen(t)
	s.speak(phrases{"name": "Name"})
	field, button := ui.NewTextField(ui.TextFieldOptions{Placeholder: locale.Text("name")}), s.button(locale.Text("name"))
	column := put(s, middle, ui.NewColumn(field, button))
	column.Detach()
	s.speak(phrases{"name": "Nom"})
	s.root.AddChild(column)
	equal(t, "the placeholder", field.Placeholder(), "Nom")
	equal(t, "the button", button.Text(), "Nom")
}

func TestPagedTextGoesOnFromTheSamePlaceInAnotherLanguage(t *testing.T) {
	s := newScreen(t)
	english := phrases{"tale": "hello\fone two three four five six seven eight"}
	s.speak(english)
	p := s.speech(locale.Text("tale"))
	p.SetSpeed(0)
	p.Advance()
	p.Advance()
	equal(t, "the page", p.Text(), "five six seven")
	s.speak(phrases{"tale": "guten\nTag\nnun\faaaaaaaaa bbbbbbbbb ccccccccc ddddddddd eeeeeeeee fffffffff"})
	equal(t, "the page in the other language", p.Text(), "ccccccccc ddddddddd")
	s.speak(english)
	equal(t, "the rest", read(p), "five six seven|eight")
	s.heard("done")
}

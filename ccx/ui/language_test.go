package ui_test

import (
	"errors"
	"testing"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/locale"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

type phrases map[string]string

func (phrases) Language() string                                  { return "en" }
func (p phrases) Has(id string) bool                              { return p[id] != "" }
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

func TestAFieldsTextFollowsTheLanguageUntilThePlayerChangesIt(t *testing.T) {
	s := newScreen(t)
	s.speak(phrases{"hero": "Hero"})
	f := s.field(ui.TextFieldOptions{Text: locale.Text("hero")})
	equal(t, "the text", f.Text(), "Hero")
	s.speak(phrases{"hero": "Held"})
	s.Type("in")
	s.speak(phrases{"hero": "Hero"})
	equal(t, "the changed text", f.Text(), "Heldin")
}

func TestLabelsAndPagedTextsTakeTheTagsOfEachLanguage(t *testing.T) {
	s := newScreen(t)
	s.speak(phrases{"tip": "<b>Go</b>\f<a href='map'>north</a>", "link": "aaaa<a href='end'>bbbb</a>"})
	p, label := s.speech(""), ui.NewLabel("")
	if err := errors.Join(p.SetMarkup(nil, locale.Text("tip")), label.SetMarkup(nil, locale.Text("link"))); err != nil {
		t.Fatal(err)
	}
	label.OnLink(hear[string](s))
	put(s, geom.V(200, 20), label)
	s.TapAt(geom.V(180, 20))
	s.heard("")
	s.TapAt(geom.V(220, 20))
	s.heard("end")

	s.speak(phrases{"tip": "<i>Geh</i>\fnach Norden", "link": "<a href='start'>aaaa</a>bbbb"})
	s.TapAt(geom.V(180, 20))
	s.heard("start")
	equal(t, "italic", p.Spans()[0].Italic, true)
	p.SetSpeed(0)
	equal(t, "the pages", read(p), "Geh|nach Norden")
}

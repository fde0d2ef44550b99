package ui_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"

	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
	"github.com/ccx-go/engine/internal/tests/testenv"
)

const (
	accented = "e\u0301"
	flag     = "🇯🇵"
	family   = "👩\u200d👩\u200d👧"
)

func (s *screen) field(options ui.TextFieldOptions) *ui.TextField {
	f := put(s, middle, ui.NewTextField(options))
	s.Tap(f)
	s.Advance(0.5)
	return f
}

func (s *screen) ime(kind event.InputKind, text string, from, to int) {
	s.Director().Inject(event.Input{Kind: kind, Text: text, TextRange: [2]int{from, to}})
	s.Step(1)
}

func (s *screen) textFocus() *event.TextFocus {
	focus := new(event.TextFocus)
	event.Observe(s.Director().Events(), func(f event.TextFocus) { *focus = f })
	return focus
}

func selection(f *ui.TextField) string { return fmt.Sprint(f.Selection()) }

func TestTypingGoesOnlyToTheFieldBeingEdited(t *testing.T) {
	s := newScreen(t)
	focus := s.textFocus()
	s.root.OnKeyDown(ebiten.KeyP, s.say("paused"))
	f := s.field(ui.TextFieldOptions{OnChange: hear[string](s), OnSubmit: func(text string) { s.say(text + "!")() }})
	s.Type("a")
	s.Press(ebiten.KeyP)
	s.Type("p")
	if !focus.Editing || focus.Before != "ap" || !f.WorldBoundingBox().Contains(focus.Caret.Center()) {
		t.Errorf("the input method was told %+v", *focus)
	}
	s.Press(ebiten.KeyEnter)
	s.Type("x")
	s.Press(ebiten.KeyP)
	s.heard("a ap ap! paused")
}

func TestEveryWayOutEndsEditingAndKeepsTheComposition(t *testing.T) {
	for name, leave := range map[string]func(*screen, *ui.TextField){
		"a tap on nothing": func(s *screen, _ *ui.TextField) { s.TapAt(geom.V(5, 5)) },
		"a tap on a button": func(s *screen, f *ui.TextField) {
			s.Tap(put(s, geom.V(50, 50), ui.NewButton("ok", func() { equal(s.t, "what the button reads", f.Text(), "かな") })))
		},
		"the soft keyboard": func(s *screen, _ *ui.TextField) { s.ime(event.InputTextDismissed, "", 0, 0) },
		"hiding":            func(_ *screen, f *ui.TextField) { f.SetVisible(false) },
		"disabling":         func(_ *screen, f *ui.TextField) { f.SetEnabled(false) },
		"removal":           func(_ *screen, f *ui.TextField) { f.RemoveFromParent() },
		"a dialog":          func(s *screen, _ *ui.TextField) { s.root.AddChild(ui.NewDialog(ui.DialogOptions{})) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newScreen(t)
			focus := s.textFocus()
			f := s.field(ui.TextFieldOptions{})
			s.ime(event.InputTextComposing, "かな", 6, 6)
			leave(s, f)
			s.Step(1)
			s.Type("lost")
			equal(t, "the text", f.Text(), "かな")
			equal(t, "editing", f.Editing() || focus.Editing, false)
		})
	}
}

func TestEditingGoesByLettersAsAReaderCountsThem(t *testing.T) {
	s := newScreen(t)
	f := s.field(ui.TextFieldOptions{})
	s.Type("a" + accented + flag + family + "z")
	equal(t, "the caret", selection(f), "5 5")
	s.pressEach(left, ebiten.KeyBackspace)
	equal(t, "the text", f.Text(), "a"+accented+flag+"z")
	s.pressEach(ebiten.KeyHome, right, ebiten.KeyDelete)
	equal(t, "the text", f.Text(), "a"+flag+"z")
	s.Press(shift, right)
	s.Type("b")
	s.Type("\u0301")
	equal(t, "the text", f.Text(), "ab\u0301z")
	equal(t, "the caret", selection(f), "2 2")
}

func TestShortcutsSelectAndJumpWords(t *testing.T) {
	s := newScreen(t)
	f := s.field(ui.TextFieldOptions{})
	f.SetText("one two, three")
	s.Press(control, left)
	s.Press(control, shift, left)
	equal(t, "the selection", selection(f), "4 9")
	s.Press(right)
	s.Press(control, ebiten.KeyBackspace)
	equal(t, "the text", f.Text(), "one three")
	s.Press(control, ebiten.KeyAltRight, ebiten.KeyA)
	equal(t, "the selection after AltGr+A", selection(f), "4 4")
	s.Press(control, ebiten.KeyA)
	s.Type("new")
	equal(t, "the text", f.Text(), "new")
	s.KeyDown(ebiten.KeyBackspace)
	s.Advance(1)
	equal(t, "the text after holding Backspace", f.Text(), "")
}

func TestFingerPlacesTheCaretAndSelects(t *testing.T) {
	s := newScreen(t)
	f := s.field(ui.TextFieldOptions{})
	focus := s.textFocus()
	f.SetText("one two three")
	before := func(letter int) geom.Vec2 {
		f.SetSelection(letter, letter)
		return focus.Caret.Center()
	}
	second, fifth, ninth := before(2), before(5), before(9)
	s.pull(ninth, second.Sub(ninth))
	equal(t, "after a drag", selection(f), "2 9")
	s.TapAt(fifth)
	equal(t, "after a tap", selection(f), "5 5")
	s.TapAt(fifth)
	equal(t, "after a double tap", selection(f), "4 7")
}

func TestCaretStaysInsideAFieldThatIsTooShort(t *testing.T) {
	s := newScreen(t)
	focus := s.textFocus()
	f := s.field(ui.TextFieldOptions{})
	s.Type(strings.Repeat("wide ", 40))
	near(t, "the caret at the end", focus.Caret.X, f.WorldBoundingBox().Max().X-10, 2)
	s.Press(ebiten.KeyHome)
	near(t, "the caret at the start", focus.Caret.X, f.WorldBoundingBox().X+10, 2)
}

func TestCompositionIsNotTextUntilItIsCommitted(t *testing.T) {
	s := newScreen(t)
	f := s.field(ui.TextFieldOptions{OnChange: hear[string](s), OnSubmit: hear[string](s)})
	f.SetText("[]")
	s.Press(left)
	s.ime(event.InputTextComposing, "に", 3, 3)
	s.ime(event.InputTextComposing, "にほん", 9, 9)
	s.pressEach(ebiten.KeyBackspace, ebiten.KeyEnter)
	equal(t, "the text meanwhile", f.Text(), "[]")
	s.Type("日本")
	s.ime(event.InputText, "曜", -len("本"), 0)
	s.ime(event.InputTextComposing, "x", 1, 1)
	s.ime(event.InputTextComposing, "", 0, 0)
	s.Press(ebiten.KeyEscape)
	s.heard("[日本] [日曜]")
}

func TestLimitCountsLettersAndCutsOnlyWhatIsNew(t *testing.T) {
	s := newScreen(t)
	f := s.field(ui.TextFieldOptions{MaxLength: 4})
	f.SetText("a\r\nb")
	s.Press(left)
	s.Type(family + flag)
	s.Type("x")
	equal(t, "the text", f.Text(), "a "+family+"b")
	s.Press(ebiten.KeyEnd)
	s.Type("\u0301")
	equal(t, "a full field after an accent", f.Text(), "a "+family+"b\u0301")
}

func TestInputMethodNeverSeesAPassword(t *testing.T) {
	s := newScreen(t)
	focus := s.textFocus()
	f := s.field(ui.TextFieldOptions{Password: true})
	s.Type("ab" + flag + "c")
	s.Press(left)
	equal(t, "what it was told", fmt.Sprint(focus.Secret, " ", focus.Before, "|", focus.After), "true ***|*")
	s.ime(event.InputText, "", -1, 0)
	equal(t, "the text once a soft keyboard erased a star", f.Text(), "abc")
}

func TestTabAndArrowsMoveBetweenFields(t *testing.T) {
	s := newScreen(t)
	a, b := ui.NewTextField(ui.TextFieldOptions{}), ui.NewTextField(ui.TextFieldOptions{})
	s.root.AddChild(ui.NewDialog(ui.DialogOptions{Content: ui.NewColumn(a, b), OnCancel: s.say("cancel")}))
	s.Type("1")
	s.Press(ebiten.KeyTab)
	s.Type("2")
	s.Press(up)
	s.Type("3")
	equal(t, "the texts", a.Text()+" "+b.Text(), "13 2")
	s.Press(ebiten.KeyEscape)
	s.heard("")
	s.Press(ebiten.KeyEscape)
	s.heard("cancel")
}

func TestNoInputBreaksTheTextOrTheLimit(t *testing.T) {
	s := newScreen(t)
	fields := []*ui.TextField{s.field(ui.TextFieldOptions{MaxLength: 5}), s.field(ui.TextFieldOptions{MaxLength: 5, Password: true})}
	pieces := rapid.SampledFrom([]string{"", "a", " ", "\u0301", flag, "🇯", "\u200d", family, "\n", "\xff", "שלום", "한"})
	keys := rapid.SampledFrom([]ebiten.Key{left, right, ebiten.KeyBackspace, ebiten.KeyDelete, ebiten.KeyHome, ebiten.KeyA})
	testenv.Check(t, func(t *rapid.T) {
		f := rapid.SampledFrom(fields).Draw(t, "field")
		f.SetText("")
		f.Focus()
		for range 12 {
			kind := rapid.SampledFrom([]event.InputKind{event.InputText, event.InputTextComposing}).Draw(t, "kind")
			s.ime(kind, pieces.Draw(t, "text"), rapid.IntRange(-9, 9).Draw(t, "from"), rapid.Int().Draw(t, "to"))
			s.Press(rapid.SampledFrom([]ebiten.Key{shift, control, ebiten.KeyF1}).Draw(t, "modifier"), keys.Draw(t, "key"))
		}
		f.SetSelection(0, 1000)
		if _, length := f.Selection(); length > 5 || !utf8.ValidString(f.Text()) || strings.Contains(f.Text(), "\n") {
			t.Fatalf("%d letters: %q", length, f.Text())
		}
	})
}

func TestTheLetterThatPassesTheFocusOnIsTypedOnce(t *testing.T) {
	second := ui.NewTextField(ui.TextFieldOptions{})
	first := ui.NewTextField(ui.TextFieldOptions{OnChange: func(string) { second.Focus() }})
	s := &screen{t: t, Game: ccxtest.Start(t, appOf(func() *scene.Scene {
		form := scene.New()
		form.AddChild(ui.NewMenu(first, second))
		return form
	}))}
	s.Type("1")
	s.Type("2")
	equal(t, "the texts", first.Text()+" "+second.Text(), "1 2")
}

func TestAFieldWithoutASkinShowsItsPasswordLettersFromItsEdge(t *testing.T) {
	s := newScreen(t)
	focus := s.textFocus()
	f := s.field(ui.TextFieldOptions{Password: true, PasswordLetter: 'W'})
	f.SetTheme(ui.Theme{})
	f.SetContentSize(geom.Size{W: 200, H: 30})
	s.Type("iii")
	want := scene.NewLabel("WWW", f.Theme().Font).ContentSize().W
	near(t, "the caret's distance from the left", focus.Caret.X-100, want, 1)
}

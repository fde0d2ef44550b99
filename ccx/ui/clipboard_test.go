package ui_test

import (
	"os"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
	"github.com/ccx-go/engine/internal/replay"
	"github.com/ccx-go/engine/internal/tests/testenv"
)

func (s *screen) typeEach(text string) {
	for _, letter := range text {
		s.Type(string(letter))
	}
}

// menuItems returns which of a text field's commands are on show.
func (s *screen) menuItems() string {
	var shown []string
	for _, item := range []string{"Cut", "Copy", "Paste", "Select all", "Undo", "Redo"} {
		if s.HasText(item) {
			shown = append(shown, item)
		}
	}
	return strings.Join(shown, ", ")
}

func TestUndoGoesBackByWordsAndByRunsOfErasing(t *testing.T) {
	s := newScreen(t)
	f := s.field(ui.TextFieldOptions{Text: "a"})
	s.typeEach("b cd")
	s.pressEach(ebiten.KeyBackspace, ebiten.KeyBackspace, ebiten.KeyHome)
	s.typeEach("xy")
	s.Press(control, ebiten.KeyA)
	s.typeEach("new")
	for _, want := range []string{"xyab ", "ab ", "ab cd", "ab", "a", "a"} {
		s.Press(control, ebiten.KeyZ)
		equal(t, "the text after an undo", f.Text(), want)
	}
	s.Press(control, ebiten.KeyY)
	s.Press(ebiten.KeyMetaLeft, shift, ebiten.KeyZ)
	equal(t, "the text after two redos", f.Text(), "ab cd")
	s.Type("!")
	s.Press(control, ebiten.KeyY)
	equal(t, "the text after a redo that an edit has ruled out", f.Text(), "ab cd!")
	f.SetText("other")
	s.Press(control, ebiten.KeyZ)
	equal(t, "the text that the game set", f.Text(), "other")
}

func TestUndoTellsTheGameAndOutlastsItsCorrections(t *testing.T) {
	s := newScreen(t)
	var f *ui.TextField
	f = s.field(ui.TextFieldOptions{OnChange: func(text string) {
		s.say(text)()
		f.SetText(strings.ToUpper(text))
	}})
	s.Type("ab")
	s.Type("cd")
	s.Press(control, ebiten.KeyZ)
	s.Press(control, ebiten.KeyY)
	s.heard("ab ABcd AB ABCD")
}

func TestUndoingEverythingAndRedoingItGivesBothEnds(t *testing.T) {
	s := newScreen(t)
	f := s.field(ui.TextFieldOptions{MaxLength: 8})
	presses := [][]ebiten.Key{
		{left}, {shift, left}, {ebiten.KeyBackspace}, {control, ebiten.KeyBackspace}, {ebiten.KeyDelete},
		{control, ebiten.KeyA}, {control, ebiten.KeyX}, {control, ebiten.KeyV},
	}
	testenv.Check(t, func(rt *rapid.T) {
		f.SetText("?")
		f.SetText("one " + flag)
		s.SetClipboard("x y")
		steps := rapid.SliceOfN(rapid.IntRange(0, len(presses)+2), 0, 8).Draw(rt, "steps")
		for _, step := range steps {
			if step < len(presses) {
				s.Press(presses[step]...)
			} else {
				s.Type([]string{"a", " ", family}[step-len(presses)])
			}
		}
		edited := f.Text()
		for _, way := range []struct {
			key  ebiten.Key
			want string
		}{{ebiten.KeyZ, "one " + flag}, {ebiten.KeyY, edited}} {
			for range steps {
				s.Press(control, way.key)
			}
			if f.Text() != way.want {
				rt.Fatalf("Control+%v leads to %q, want %q", way.key, f.Text(), way.want)
			}
		}
	})
}

func TestShortcutsFollowTheLayout(t *testing.T) {
	s := newScreen(t)
	f := s.field(ui.TextFieldOptions{})
	s.Type("Tür")
	s.KeyDown(control)
	s.Director().Inject(event.Input{Kind: event.InputKeyDown, Key: ebiten.KeyY, Text: "z"})
	s.Step(1)
	equal(t, "the text", f.Text(), "")
}

func TestCutCopyAndPaste(t *testing.T) {
	s := newScreen(t)
	f := s.field(ui.TextFieldOptions{Text: "a" + flag + "b"})
	s.SetClipboard("old")
	s.Press(control, ebiten.KeyC)
	equal(t, "the clipboard without a selection", s.Clipboard(), "old")
	f.SetSelection(1, 2)
	s.Press(control, ebiten.KeyX)
	s.Press(ebiten.KeyEnd)
	s.Press(ebiten.KeyMetaLeft, ebiten.KeyV)
	s.Press(shift, ebiten.KeyInsert)
	equal(t, "the text", f.Text(), "ab"+flag+flag)
	s.Press(control, ebiten.KeyZ)
	s.Press(control, ebiten.KeyA)
	s.Press(control, ebiten.KeyC)
	equal(t, "the clipboard", s.Clipboard(), "ab"+flag)
	s.SetClipboard("")
	s.Press(control, ebiten.KeyV)
	equal(t, "the text after pasting nothing", f.Text(), "ab"+flag)

	s.Director().Stage().Notify(event.Copy{Text: "a code"})
	equal(t, "what the game copied", s.Clipboard(), "a code")
}

func TestAPasteIsOneLineAndWithinTheLimits(t *testing.T) {
	for _, c := range []struct {
		most       int
		text, want string
	}{
		{0, "one\r\ntwo\tthree\x00\r\n", "one two three"},
		{3, "a" + family + flag + "b", "a" + family + flag},
		{4, strings.Repeat("星", 10<<20), "星星星星"},
		{0, strings.Repeat("星", 10<<20), strings.Repeat("星", 65536/3)},
	} {
		s := newScreen(t)
		f := s.field(ui.TextFieldOptions{MaxLength: c.most})
		s.SetClipboard(c.text)
		s.Press(control, ebiten.KeyV)
		if f.Text() != c.want {
			t.Errorf("pasting %.20q gives %d bytes, %.20q; want %d, %.20q", c.text, len(f.Text()), f.Text(), len(c.want), c.want)
		}
	}
}

func TestAPasswordCannotBeCopied(t *testing.T) {
	s := newScreen(t)
	f := s.field(ui.TextFieldOptions{Password: true, Text: "secret"})
	s.Press(control, ebiten.KeyA)
	for _, key := range []ebiten.Key{ebiten.KeyC, ebiten.KeyInsert, ebiten.KeyX} {
		s.Press(control, key)
	}
	s.Hold(f, 0.6)
	equal(t, "the menu", s.menuItems(), "Paste, Select all")
	equal(t, "the text", f.Text(), "secret")
	equal(t, "the clipboard", s.Clipboard(), "")
}

// slowClipboard answers when the test says.
type slowClipboard struct{ answer func(string) }

func (*slowClipboard) Write(string)             {}
func (c *slowClipboard) Read(done func(string)) { c.answer = done }

func TestASlowPasteDoesNotLandInTheNextField(t *testing.T) {
	s, board := newScreen(t), new(slowClipboard)
	host := s.Director().Host()
	host.Clipboard = board
	s.Director().SetHost(host)
	name := put(s, geom.V(200, 300), ui.NewTextField(ui.TextFieldOptions{}))
	s.field(ui.TextFieldOptions{Password: true})
	s.Press(control, ebiten.KeyV)
	name.Focus()
	board.answer("secret")
	s.Step(2)
	equal(t, "the name", name.Text(), "")
}

func TestAFingerEditsThroughTheMenu(t *testing.T) {
	s := newScreen(t)
	f := ui.NewTextField(ui.TextFieldOptions{Text: "one two"})
	put(s, middle, ui.NewDialog(ui.DialogOptions{Content: f, OnCancel: s.say("cancelled")}))
	s.Hold(f, 0.6)
	equal(t, "the menu", s.menuItems(), "Paste, Select all")
	s.Tap(s.FindText("Select all"))
	equal(t, "the menu of a selection", s.menuItems(), "Cut, Copy, Paste")
	s.Tap(s.FindText("Cut"))
	equal(t, "the clipboard", s.Clipboard(), "one two")
	s.Hold(f, 0.6)
	s.Tap(s.FindText("Undo"))
	s.Advance(0.5)

	s.Tap(f)
	s.Tap(f)
	s.Tap(s.FindText("Paste"))
	s.Step(1)
	equal(t, "the text after pasting over a word", f.Text(), "one one two")
	equal(t, "editing", f.Editing(), true)

	s.ClickAt(s.PointOf(f), ebiten.MouseButtonRight)
	equal(t, "the mouse's menu", s.menuItems(), "Paste, Select all, Undo")
	f.RemoveFromParent()
	equal(t, "the menu once the field has gone", s.menuItems(), "")
	s.heard("")
}

func TestTheMenuStaysOnTheScreenAndGoesWithItsScene(t *testing.T) {
	s := newScreen(t)
	f := put(s, geom.V(390, 385), ui.NewTextField(ui.TextFieldOptions{Text: "one"}))
	s.TouchDown(0, geom.V(395, 385))
	s.Advance(0.6)
	s.TouchUp(0, geom.V(395, 385))
	box := s.FindText("Select all").AsNode().WorldBoundingBox()
	if box.X+box.W > 400 || box.Y+box.H > f.WorldBoundingBox().Y {
		t.Errorf("the menu's last button is at %v", box)
	}
	s.Director().PushScene(scene.New())
	s.Step(1)
	s.Director().PopScene()
	s.Step(1)
	equal(t, "the menu", s.menuItems(), "")
}

func TestAPasteIsReplayedExceptIntoAPassword(t *testing.T) {
	var name, password *ui.TextField
	app := func() ccx.App {
		return appOf(func() *scene.Scene {
			name, password = ui.NewTextField(ui.TextFieldOptions{}), ui.NewTextField(ui.TextFieldOptions{Password: true})
			root := scene.New()
			root.AddChild(ui.NewDialog(ui.DialogOptions{Content: ui.NewColumn(name, password)}))
			return root
		})
	}
	file := t.TempDir() + "/paste.replay"
	g := ccxtest.Record(t, app(), file)
	g.Step(1)
	g.SetClipboard("Ada")
	g.Press(control, ebiten.KeyV)
	g.Press(control, ebiten.KeyA)
	g.Press(control, ebiten.KeyC)
	g.Press(ebiten.KeyTab)
	g.SetClipboard("secret")
	g.Press(control, ebiten.KeyV)
	g.Hold(password, 0.6)
	g.Tap(g.FindText("Paste"))
	g.Step(2)
	equal(t, "the password", password.Text(), "secretsecret")
	g.Close()

	g = ccxtest.StartReplay(t, app(), file)
	g.SetClipboard("mine")
	g.Until(func() bool { return !g.Director().Replaying() })
	equal(t, "the replayed fields", name.Text()+"/"+password.Text(), "Ada/")
	equal(t, "the clipboard after the replay", g.Clipboard(), "mine")

	data, _ := os.ReadFile(file)
	events, err := replay.NewReader(strings.NewReader(string(data)))
	if err != nil {
		t.Fatal(err)
	}
	for e, ok := events.Next(); ok; e, ok = events.Next() {
		if strings.Contains(e.Text+e.Input.Text, "secret") {
			t.Errorf("the recording has %+v", e)
		}
	}
}

func TestAPasteIsDroppedIfAPostOfTheSameTickMovesTheFocus(t *testing.T) {
	s, board := newScreen(t), new(slowClipboard)
	host := s.Director().Host()
	host.Clipboard = board
	s.Director().SetHost(host)
	name := put(s, geom.V(200, 300), ui.NewTextField(ui.TextFieldOptions{}))
	s.field(ui.TextFieldOptions{Password: true})
	s.Press(control, ebiten.KeyV)
	board.answer("secret")
	s.Director().Post(name.Focus)
	s.Step(2)
	equal(t, "the name", name.Text(), "")
}

func TestALongTextIsEditedAndShownAsAShortOneIs(t *testing.T) {
	const ten = "0123456789"
	look := func(repeats int) (text string, tapped int, caret geom.Rect) {
		s := newScreen(t)
		event.Observe(s.Director().Events(), func(focus event.TextFocus) { caret = focus.Caret })
		f := s.field(ui.TextFieldOptions{})
		s.SetClipboard(strings.Repeat(ten, repeats))
		s.Press(control, ebiten.KeyV)
		s.Press(ebiten.KeyHome)
		s.Type("<")
		// Leftwards from the end, and back a little, so that the caret stands in the middle of the field.
		for _, back := range []int{0, 300, 510, 516, 600, 1100, 1095} {
			f.SetSelection(repeats*len(ten)-back, repeats*len(ten)-back)
		}
		s.Type("|")
		resting := caret
		s.Tap(f)
		tapped, _ = f.Selection()
		return f.Text(), repeats*len(ten) - tapped, resting
	}
	_, wantTapped, wantCaret := look(120)
	text, tapped, caret := look(6000)
	equal(t, "the place of what was typed", strings.Index(text, "|"), 60000-1095)
	equal(t, "the start", text[:3], "<01")
	equal(t, "the letters after a tap", tapped, wantTapped)
	near(t, "the caret", caret.X, wantCaret.X, 1)
}

func TestTheMenuWorksInADialogOverAPausedScene(t *testing.T) {
	s := newScreen(t)
	f := ui.NewTextField(ui.TextFieldOptions{})
	put(s, middle, ui.NewDialog(ui.DialogOptions{Content: f}))
	s.root.PauseTree()
	s.SetClipboard("Ada")
	s.Hold(f, 0.6)
	s.TapAt(centreOf(s.FindText("Paste")))
	s.Step(1)
	equal(t, "the text", f.Text(), "Ada")
}

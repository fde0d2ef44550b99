package ui_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

// speech returns a text without margins that has room for two lines of ten letters.
func (s *screen) speech(text string) *ui.PagedText {
	p := ui.NewPagedText(geom.Size{W: 60, H: 16}, text, s.say("done"))
	p.SetTheme(ui.Theme{Font: tinyFont(s.t), Text: red, Hint: blue})
	return put(s, middle, p)
}

// read turns every page and returns them, joined by bars.
func read(p *ui.PagedText) string {
	var pages []string
	for p.SetSpeed(0); p.Running(); p.Advance() {
		pages = append(pages, p.Text())
	}
	return strings.Join(pages, "|")
}

func TestTextIsCutIntoPagesOfWholeLines(t *testing.T) {
	for text, want := range map[string]string{
		"one two three four five six seven": "one two three four|five six seven",
		"one\ftwo\f\f":                      "one|two",
		"one\r\ntwo\r\n\r\nthree\n":         "one\r\ntwo|three",
		strings.Repeat("a", 25):             strings.Repeat("a", 20) + "|aaaaa",
		"":                                  "",
	} {
		s := newScreen(t)
		equal(t, "the pages", read(s.speech(text)), want)
		s.heard("done")
	}
}

func TestOnePressSkipsTheTypingAndTheNextTurnsThePage(t *testing.T) {
	s := newScreen(t)
	pad := s.ConnectGamepad()
	s.root.PauseTree()
	p := s.speech("first page\fsecond")
	for _, want := range []struct {
		press  func()
		page   int
		typing bool
	}{
		{func() {}, 0, true},
		{func() { s.Tap(p) }, 0, false},
		{func() { s.Press(ebiten.KeySpace) }, 1, true},
		{func() { s.Advance(0.2) }, 1, false},
	} {
		want.press()
		equal(t, "the page", p.Page(), want.page)
		equal(t, "typing", p.Typing(), want.typing)
	}
	s.heard("")
	pad.Press(ebiten.StandardGamepadButtonRightBottom)
	p.Advance()
	p.Skip()
	s.heard("done")

	put(s, middle, p)
	equal(t, "the page when opened again", p.Text(), "first page")
	p.Skip()
	s.heard("done")
}

func TestLettersAreTypedAtTheSpeed(t *testing.T) {
	s := newScreen(t)
	p := s.speech("")
	p.SetSpeed(0)
	p.SetText("H")
	letter := s.area(0)
	p.SetSpeed(10)
	p.SetText("HHHHHHHHHH")
	s.Advance(0.5)
	equal(t, "the letters after half a second", s.area(0)/letter, 5)
	equal(t, "the arrow meanwhile", s.area(2), 0)
	s.Advance(0.5)
	equal(t, "the arrow at the end", s.area(2) > 0, true)
}

func TestSpanKeepsItsColourAcrossPages(t *testing.T) {
	s := newScreen(t)
	p := s.speech("")
	p.SetSpeed(0)
	p.SetSpans(render.Span{Text: "one "}, render.Span{Image: stripes(6, 6, red).Frame}, render.Span{Text: " two three four five", Color: green})
	equal(t, "both colours on the first page", s.area(0) > 0 && s.area(1) > 0, true)
	p.Advance()
	equal(t, "the second page", p.Text(), "five")
	equal(t, "its being only green", s.area(0) == 0 && s.area(1) > 0, true)
}

func TestPagedTextBorrowsTheFocusFromAMenuAndLeavesNoneToAHUD(t *testing.T) {
	s := newScreen(t)
	put(s, geom.V(50, 350), s.button("hud"))
	menu := put(s, geom.V(50, 50), ui.NewMenu(s.button("menu")))
	s.speech("a").SetSpeed(0)
	s.pressEach(up, ebiten.KeyEnter, ebiten.KeyEnter)
	s.heard("done menu")
	menu.RemoveFromParent()
	s.speech("a").SetSpeed(0)
	s.pressEach(ebiten.KeyEnter, ebiten.KeyEnter)
	s.heard("done")
}

func TestDialogWorksInAPausedTree(t *testing.T) {
	s := newScreen(t)
	s.root.PauseTree()
	put(s, middle, ui.NewDialog(ui.DialogOptions{Buttons: []*ui.Button{s.button("resume")}}))
	s.Press(ebiten.KeyEnter)
	s.heard("resume")
}

func TestPagesLoseNoLetterAndFitTheirPanel(t *testing.T) {
	s, random := newScreen(t), rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", "word", "Überraschung", "e\u0301", " ", " ", "  ", "\n", "\r\n", "\f", "-", ", "}
	bare := strings.NewReplacer(" ", "", "\n", "", "\r", "", "\f", "")
	for range 200 {
		spans, whole := make([]render.Span, 1+random.IntN(4)), ""
		for i := range spans {
			for range random.IntN(25) {
				spans[i].Text += pieces[random.IntN(len(pieces))]
			}
			spans[i].Font = render.DefaultFont(float64(10 + 10*random.IntN(2)))
			whole += spans[i].Text
		}
		size := geom.Size{W: float64(30 + random.IntN(150)), H: float64(30 + random.IntN(60))}
		p := ui.NewPagedText(size, "", nil)
		p.SetTheme(ui.Theme{Font: render.DefaultFont(10)})
		p.SetSpans(spans...)
		pages := read(put(s, middle, p))
		equal(t, "all the pages", bare.Replace(strings.ReplaceAll(pages, "|", "")), bare.Replace(whole))
		for page := range strings.SplitSeq(pages, "|") {
			// In the smaller of the two fonts, it needs no more room than it did.
			label := scene.NewLabel(page, render.DefaultFont(10))
			label.SetStyle(render.TextStyle{Box: geom.Size{W: size.W}})
			if label.ContentSize().H > size.H {
				t.Errorf("the page %q does not fit %v", page, size)
			}
		}
	}
}

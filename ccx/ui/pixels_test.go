package ui_test

import (
	"cmp"
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

const enlarged = 3

// newPixelScreen is pixel art of 320 by 180 with the tiny font, three times enlarged.
func newPixelScreen(t *testing.T) *screen {
	s := &screen{t: t, root: scene.New()}
	app := appOf(func() *scene.Scene { return s.root })
	app.DesignSize, app.PixelPerfect = geom.Size{W: 320, H: 180}, true
	s.Game = ccxtest.Start(t, app)
	s.Resize(320*enlarged, 180*enlarged)
	theme := ui.DefaultTheme()
	theme.Font = tinyFont(t)
	ui.SetTheme(s.Director().Stage(), theme)
	return s
}

// blends counts the colours on screen that are neither the theme's nor an image's. Each soft edge would add several.
func (s *screen) blends() int {
	frame, theme := s.Frame(), ui.DefaultTheme()
	seen := map[color.Color]bool{}
	for i := range frame.Rect.Dx() * frame.Rect.Dy() {
		seen[frame.RGBAAt(i%frame.Rect.Dx(), i/frame.Rect.Dx())] = true
	}
	own := []color.Color{black, green, blue, theme.Text, theme.Hint}
	for _, skin := range []ui.Skin{theme.Button, theme.Track, theme.Level, theme.Knob, theme.Field, theme.Panel, theme.Focus} {
		own = append(own, skin.Fill, skin.Edge)
	}
	for _, c := range own {
		if c != nil {
			delete(seen, color.RGBAModel.Convert(c))
		}
	}
	return len(seen)
}

func TestEveryWidgetIsWholePixelsInPixelArt(t *testing.T) {
	s := newPixelScreen(t)
	off, toggle := s.button("Load"), ui.NewToggle("Music", true, nil)
	off.SetEnabled(false)
	field := ui.NewTextField(ui.TextFieldOptions{Text: "Ada"})
	check := ui.NewCheckBox(ui.Skins{Normal: stripes(9, 9, blue)}, ui.Skins{Normal: stripes(5, 5, green)}, true, nil)
	check.SetText("Hints")
	pressable := ui.NewNodeButton(ui.NewLabel("Credits"), nil)
	menu := put(s, geom.V(56.3, 118), ui.NewMenu(s.button("Play"), off, toggle, ui.NewSlider(0.37, nil), ui.NewProgressBar(0.61), field))
	put(s, geom.V(154, 118), ui.NewPanel(
		ui.NewLabel("Level"), ui.NewRadioGroup([]string{"Easy", "Hard"}, 0, nil), check,
		ui.NewImageProgressBar(stripes(51, 5, blue), stripes(49, 3, green), 0.33), pressable,
	))
	list := put(s, geom.V(258, 144), ui.NewListView(geom.Size{W: 101, H: 55}, ui.Rows[*ui.Label]{
		Count: 26, Height: 11, OnPick: func(int) {},
		New:  func() *ui.Label { return ui.NewLabel("") },
		Show: func(row *ui.Label, i int) { row.SetText("Item " + string(rune('A'+i))) },
	}))
	list.SetSelected(1)
	put(s, geom.V(258, 86), ui.NewPageView(geom.Size{W: 101, H: 45}, []scene.Noder{s.button("One"), s.button("Two"), s.button("Six")}, nil))
	put(s, geom.V(160, 26), ui.NewPagedText(geom.Size{W: 301}, "The bridge is out so try the caves if you have a lamp and do not mind the bats", nil)).Advance()
	menu.Focus()
	s.Press(ebiten.KeyShiftLeft)
	s.Advance(0.5)
	// The disabled button's fill, edge and text; the selection; the scroll bar over it and beside it; the other pages' dots.
	equal(t, "the number of blended colours", s.blends(), 7)
}

// picture returns the pixels of a box, from its top left: R for red, G for green, and a dot for any other colour.
func (s *screen) picture(box image.Rectangle) string {
	frame, letters := s.Frame(), map[color.RGBA]string{red: "R", green: "G"}
	var rows strings.Builder
	for y := box.Max.Y - 1; y >= box.Min.Y; y-- {
		for x := box.Min.X; x < box.Max.X; x++ {
			rows.WriteString(cmp.Or(letters[frame.RGBAAt(x*enlarged, (179-y)*enlarged)], "."))
		}
		rows.WriteString("\n")
	}
	return rows.String()
}

func TestCornersAreSteppedInPixelArt(t *testing.T) {
	s := newPixelScreen(t)
	b := put(s, geom.V(15, 13), s.button(""))
	b.SetSkins(ui.Skins{Normal: ui.Skin{Fill: red, Edge: green, EdgeWidth: 1, Radius: 3}})
	b.SetContentSize(geom.Size{W: 10, H: 6})
	equal(t, "the button", s.picture(image.Rect(10, 10, 20, 16)), `.GGGGGGGG.
GGRRRRRRGG
GRRRRRRRRG
GRRRRRRRRG
GGRRRRRRGG
.GGGGGGGG.
`)
}

func TestPixelLettersKeepTheirShapeWhenHeldAndInATitle(t *testing.T) {
	s := newPixelScreen(t)
	ui.SetTheme(s.Director().Stage(), ui.Theme{Font: tinyFont(t), Text: red})
	const inkOfH = 13
	pressable := put(s, geom.V(100.5, 50.25), ui.NewNodeButton(ui.NewLabel("HHH"), nil))
	s.TouchDown(0, centreOf(pressable))
	equal(t, "the ink of a held label", s.area(0), 3*inkOfH*enlarged*enlarged)
	pressable.RemoveFromParent()
	put(s, geom.Vec2{}, ui.NewDialog(ui.DialogOptions{Title: "HHH"}))
	equal(t, "the ink of a title", s.area(0), 3*inkOfH*enlarged*enlarged)
}

func TestFocusRingOfASmallFontIsOnePixelAndOneAway(t *testing.T) {
	s := newPixelScreen(t)
	b := put(s, geom.V(160, 90), s.button("A"))
	b.SetContentSize(geom.Size{W: 40, H: 20})
	b.Focus()
	s.Press(ebiten.KeyShiftLeft)
	frame, theme := s.Frame(), ui.DefaultTheme()
	for x, want := range map[int]color.Color{137: black, 138: theme.Focus.Edge, 139: black, 140: theme.Button.Edge, 141: theme.Button.Fill} {
		equal(t, "a pixel", frame.At(x*enlarged, 90*enlarged), color.RGBAModel.Convert(want))
	}
}

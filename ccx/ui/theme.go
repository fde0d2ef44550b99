package ui

import (
	"image/color"
	"math"
	"sync"

	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

const usualFontSize = 18

// Theme is how widgets look. Start from [DefaultTheme]. Sizes and spacing follow the font.
// With a smaller font, so do the corners and the focus ring, where the game has left them as they were.
type Theme struct {
	Font *render.Font
	// Text is the colour of text and carets, and Hint that of placeholders and scroll bars.
	Text, Hint color.Color
	// Shade covers the scene behind a dialog.
	Shade color.Color

	// Button, Hover and Pressed are a button at rest, under the mouse, and held down.
	Button, Hover, Pressed Skin
	// Track is the groove of a toggle, slider or progress bar, Level its filled part, and Knob what moves along it.
	Track, Level, Knob Skin
	// Field is behind a text field or a list, Selection behind selected text or a list's current row,
	// and Panel behind a dialog or a panel.
	Field, Selection, Panel Skin
	// Focus is drawn around the widget that has the focus.
	Focus Skin
}

// DefaultTheme returns the built-in look, light on dark, with the default font at size 18.
func DefaultTheme() Theme {
	const round = 1000
	rgb := func(hex uint32) color.Color { return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255} }
	box := func(fill, edge uint32, radius float64) Skin {
		return Skin{Fill: rgb(fill), Edge: rgb(edge), EdgeWidth: 1, Radius: radius}
	}
	return Theme{
		Font: render.DefaultFont(usualFontSize),
		Text: rgb(0xf2f4fa), Hint: rgb(0x8f98b3), Shade: color.NRGBA{6, 8, 16, 160},

		Button: box(0x3a4468, 0x56628f, 8), Hover: box(0x485484, 0x6c7ab0, 8), Pressed: box(0x2f6fe0, 0x5b93f5, 8),
		Track: box(0x151929, 0x56628f, round), Level: Skin{Fill: rgb(0x3f83f8), Radius: round}, Knob: box(0xf2f4fa, 0xc4cbe0, round),
		Field: box(0x151929, 0x56628f, 6), Panel: box(0x252b45, 0x454f78, 12),
		Selection: Skin{Fill: color.NRGBA{0x3f, 0x83, 0xf8, 130}, Radius: 3},
		Focus:     Skin{Edge: rgb(0xffd166), EdgeWidth: 2, Radius: 11},
	}
}

// look is a theme as widgets draw it.
type look struct {
	Theme
	given    Theme   // as the game may ask for it again
	focusGap float64 // how far the focus ring stands out from its widget
}

var builtInTheme = sync.OnceValue(func() *look { return DefaultTheme().look() })

// ThemeOf returns the theme of a stage, which is [DefaultTheme] until [SetTheme].
func ThemeOf(stage *scene.Stage) Theme { return stageStateOf(stage).theme.given }

// SetTheme gives a theme to every widget on a stage, now and later, that has none from [Widget.SetTheme].
func SetTheme(stage *scene.Stage, theme Theme) {
	shared := stageStateOf(stage)
	shared.theme = theme.look()
	shared.passDown()
}

// look fills in what widgets rely on, and fits the built-in corners and ring to a small font.
func (t Theme) look() *look {
	builtIn := DefaultTheme()
	if t.Font == nil {
		t.Font = builtIn.Font
	}
	if t.Text == nil {
		t.Text = builtIn.Text
	}
	if t.Hint == nil {
		t.Hint = builtIn.Hint
	}
	scale := min(t.Font.Size()/usualFontSize, 1)
	l := &look{Theme: t, given: t, focusGap: max(2, math.Round(widestFocusGap*scale))}
	usual := builtIn.skins()
	for i, skin := range l.skins() {
		if skin.Radius == usual[i].Radius && skin.EdgeWidth == usual[i].EdgeWidth {
			skin.Radius, skin.EdgeWidth = math.Floor(skin.Radius*scale), min(skin.EdgeWidth, l.focusGap-1)
		}
	}
	return l
}

func (t *Theme) skins() [10]*Skin {
	return [...]*Skin{&t.Button, &t.Hover, &t.Pressed, &t.Track, &t.Level, &t.Knob, &t.Field, &t.Selection, &t.Panel, &t.Focus}
}

func (t *Theme) appendResources(held []pool.Counted) []pool.Counted {
	held = append(held, t.Font)
	for _, s := range t.skins() {
		held = s.appendResources(held)
	}
	return held
}

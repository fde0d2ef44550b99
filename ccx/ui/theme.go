package ui

import (
	"image/color"
	"sync"

	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

// Theme is how widgets look. Start from [DefaultTheme]. Sizes and spacing follow the font.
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
		Font: render.DefaultFont(18),
		Text: rgb(0xf2f4fa), Hint: rgb(0x8f98b3), Shade: color.NRGBA{6, 8, 16, 160},

		Button: box(0x3a4468, 0x56628f, 8), Hover: box(0x485484, 0x6c7ab0, 8), Pressed: box(0x2f6fe0, 0x5b93f5, 8),
		Track: box(0x151929, 0x56628f, round), Level: Skin{Fill: rgb(0x3f83f8), Radius: round}, Knob: box(0xf2f4fa, 0xc4cbe0, round),
		Field: box(0x151929, 0x56628f, 6), Panel: box(0x252b45, 0x454f78, 12),
		Selection: Skin{Fill: color.NRGBA{0x3f, 0x83, 0xf8, 130}, Radius: 3},
		Focus:     Skin{Edge: rgb(0xffd166), EdgeWidth: 2, Radius: 11},
	}
}

var builtInTheme = sync.OnceValue(func() *Theme { return new(DefaultTheme()) })

// ThemeOf returns the theme of a stage, which is [DefaultTheme] until [SetTheme].
func ThemeOf(stage *scene.Stage) Theme { return *stageStateOf(stage).theme }

// SetTheme gives a theme to every widget on a stage, now and later, that has none from [Widget.SetTheme].
func SetTheme(stage *scene.Stage, theme Theme) {
	shared := stageStateOf(stage)
	shared.theme = theme.completed()
	for _, w := range shared.running() {
		w.inheritTheme()
	}
}

// completed returns a copy in which nothing that widgets rely on is nil.
func (t Theme) completed() *Theme {
	builtIn := builtInTheme()
	if t.Font == nil {
		t.Font = builtIn.Font
	}
	if t.Text == nil {
		t.Text = builtIn.Text
	}
	if t.Hint == nil {
		t.Hint = builtIn.Hint
	}
	return &t
}

func (t *Theme) appendResources(held []pool.Counted) []pool.Counted {
	held = append(held, t.Font)
	for _, s := range []*Skin{&t.Button, &t.Hover, &t.Pressed, &t.Track, &t.Level, &t.Knob, &t.Field, &t.Selection, &t.Panel, &t.Focus} {
		held = s.appendResources(held)
	}
	return held
}

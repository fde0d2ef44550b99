package ui_test

import (
	"testing"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/ui"
)

func roundTrip[T comparable](t *testing.T, what string, get func() T, set func(T), first, next T) {
	t.Helper()
	equal(t, what+" at first", get(), first)
	set(next)
	equal(t, what, get(), next)
}

func TestGettersReturnWhatWasSet(t *testing.T) {
	a, b := block(10, 10), block(10, 10)
	row := ui.NewRow(a, b)
	gap := b.BoundingBox().X - a.BoundingBox().Max().X
	roundTrip(t, "the spacing", row.Spacing, row.SetSpacing, gap, 3.5)
	roundTrip(t, "the padding", row.Padding, row.SetPadding, 0, 7)
	roundTrip(t, "the columns", row.Columns, row.SetColumns, 0, 3)
	roundTrip(t, "the alignment", row.Align, row.SetAlign, geom.V(0.5, 0.5), geom.V(0, 1))
	roundTrip(t, "stretching", row.Stretch, row.SetStretch, false, true)
	roundTrip(t, "being focusable", row.Focusable, row.SetFocusable, true, false)
	slider := ui.NewSlider(0, nil)
	roundTrip(t, "the steps", slider.Steps, slider.SetSteps, 0, 4)
	view := ui.NewScrollView(geom.Size{W: 50, H: 50}, block(100, 100))
	roundTrip(t, "bouncing", view.Bounce, view.SetBounce, true, false)
	roundTrip(t, "hiding the bars", view.HidesBars, view.SetHidesBars, false, true)
	tabs := ui.NewTabView(nil)
	roundTrip(t, "the side", tabs.Side, tabs.SetSide, ui.TopSide, ui.LeftSide)
	roundTrip(t, "the room of a tab", tabs.TabRoom, tabs.SetTabRoom, geom.Size{}, geom.Size{W: 3})
	roundTrip(t, "the spacing of tabs", tabs.Spacing, tabs.SetSpacing, 10, 3)
	roundTrip(t, "the selected scale", tabs.SelectedScale, tabs.SetSelectedScale, 1, 2)
}

func TestEachStageReturnsItsOwnTheme(t *testing.T) {
	stage, other := newScreen(t).Director().Stage(), newScreen(t).Director().Stage()
	theme := ui.DefaultTheme()
	usual := theme.Font.Size()
	theme.Font = theme.Font.WithSize(usual + 5)
	ui.SetTheme(stage, theme)
	equal(t, "the font size", ui.ThemeOf(stage).Font.Size(), usual+5)
	equal(t, "the font size on another stage", ui.ThemeOf(other).Font.Size(), usual)
}

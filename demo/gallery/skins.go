package gallery

import (
	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

func buildSkins(d *ccx.Director, root *scene.Node) error {
	plain := func(name string) ui.Skins { return ui.Skins{Normal: ui.Skin{Frame: frame(d, name)}} }
	track, level := ui.Skin{Frame: frame(d, "bar_track")}, ui.Skin{Frame: frame(d, "bar_fill")}

	bar := ui.NewImageProgressBar(track, level, 0.6)
	slider := ui.NewImageSlider(track, level, plain("knob"), 0.6, bar.SetValue)
	fill := ui.NewButton("Fill it", func() {
		slider.SetValue(1)
		bar.SetValue(1)
	})
	fill.SetSkins(ui.Skins{
		Normal:  ui.Skin{Frame: frame(d, "button"), Corner: 14},
		Pressed: ui.Skin{Frame: frame(d, "button_down"), Corner: 14},
	})
	fox := animated(d, "hero_idle")
	jump := ui.NewImageButton(frame(d, "touch_jump"), nil, func() {
		fox.RunAction(action.JumpBy(0.5, geom.Vec2{}, 30, 1))
	})
	gem := ui.NewImageCycleButton([]ui.Skins{plain("gem_red"), plain("gem_green"), plain("gem_blue")}, 0, nil)
	gem.SetScale(2)

	grid := cardGrid{root, wholePage(), 4, 2}
	for i, show := range []struct {
		title  string
		widget scene.Noder
	}{
		{"Button, with nine-slices", fill},
		{"CheckBox", ui.NewCheckBox(plain("check_off"), plain("check_on"), true, fill.SetEnabled)},
		{"ImageSlider", slider},
		{"ImageProgressBar", bar},
		{"ImageButton", jump},
		{"NodeButton", ui.NewNodeButton(fox, func() { fox.RunAction(action.Blink(0.6, 3)) })},
		{"CycleButton", ui.NewCycleButton([]string{"Easy", "Normal", "Hard"}, 1, nil)},
		{"ImageCycleButton", gem},
	} {
		card := grid.add(i, show.title)
		place(card, show.widget, aboveTitle(card).X, aboveTitle(card).Y)
	}
	slider.SetScale(0.8)
	bar.SetScale(0.8)
	fill.Focus()
	return nil
}

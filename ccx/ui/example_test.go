package ui_test

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

func Example() {
	d := ccx.NewDirector(ccx.App{Launch: func(d *ccx.Director) error {
		menu := ui.NewMenu(
			ui.NewButton("Play", func() { fmt.Println("play") }),
			ui.NewToggle("Music", true, func(on bool) { fmt.Println("music:", on) }),
		)
		ui.PinToSafeArea(menu, geom.V(0.5, 0.5), geom.Vec2{})
		s := scene.New()
		s.AddChild(menu)
		d.RunWithScene(s)
		return nil
	}})
	defer d.Close()

	_ = d.Step(1.0 / 60)
	for _, key := range []ebiten.Key{ebiten.KeyEnter, ebiten.KeyArrowDown, ebiten.KeyEnter} {
		d.Inject(event.Input{Kind: event.InputKeyDown, Key: key}, event.Input{Kind: event.InputKeyUp, Key: key})
		_ = d.Step(1.0 / 60)
	}
	// Output:
	// play
	// music: false
}

func ExamplePagedText() {
	speech := ui.NewPagedText(geom.Size{}, "The bridge is out.\fTry the caves.", func() { fmt.Println("done") })
	scene.New().AddChild(speech)
	for range speech.NumPages() {
		speech.Advance() // skips the typing
		fmt.Println(speech.Text())
		speech.Advance() // turns the page
	}
	// Output:
	// The bridge is out.
	// Try the caves.
	// done
}

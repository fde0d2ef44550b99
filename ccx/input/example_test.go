package input_test

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/input"
)

func Example() {
	controls := &input.Service{
		Actions: map[string][]input.Control{
			"left":  {input.Key(ebiten.KeyArrowLeft), input.LeftStickLeft},
			"right": {input.Key(ebiten.KeyArrowRight), input.LeftStickRight},
			"jump":  {input.Key(ebiten.KeySpace), input.PadA},
		},
		Axes: map[string]input.Axis{"walk": {Negative: "left", Positive: "right"}},
	}
	d := ccx.NewDirector(ccx.App{Services: []ccx.Service{controls}})
	defer d.Close()

	d.Inject(
		event.Input{Kind: event.InputKeyDown, Key: ebiten.KeyArrowLeft},
		event.Input{Kind: event.InputGamepadDown, GamepadButton: ebiten.StandardGamepadButtonRightBottom},
	)
	for range 2 {
		_ = d.Step(1.0 / 60)
		fmt.Println(controls.Axis("walk"), controls.Down("jump"), controls.JustPressed("jump"))
	}
	fmt.Println("Press", controls.Name("jump"))
	// Output:
	// -1 true true
	// -1 true false
	// Press A
}

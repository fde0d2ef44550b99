// Package input gives names to what a player does, so that a game asks for "jump" and not for a key.
//
// An action is bound to any number of controls: keys, mouse buttons, the wheel, and a gamepad's buttons, triggers and
// sticks. Two actions make an axis, and four a vector. A [Button] or a [Stick] on the screen works them too.
//
//	controls := &input.Service{
//		Actions: map[string][]input.Control{
//			"left":  {input.Key(ebiten.KeyArrowLeft), input.LeftStickLeft},
//			"right": {input.Key(ebiten.KeyArrowRight), input.LeftStickRight},
//			"jump":  {input.Key(ebiten.KeySpace), input.PadA},
//		},
//		Axes: map[string]input.Axis{"walk": {Negative: "left", Positive: "right"}},
//	}
//
// List the [Service] in App.Services, and ask it from an Update method: controls.Axis("walk"), or
// controls.JustPressed("jump"). The answers are the same all through a tick.
//
// The scene hears input first. A press that a widget or another listener stops reaches no action, and all actions are
// released behind a dialog and during a transition. To hear an action even in a dialog, use [Player.OnDown].
//
// [Player.Rebind] lets the player choose other controls, which package store keeps.
package input

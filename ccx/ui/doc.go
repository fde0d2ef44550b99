// Package ui holds widgets: labels, buttons, menus, toggles, sliders, scrolling views, tabs, dialogs, paged text and a text field.
//
// A widget is a node, centred on its position, that sizes itself to what it shows. It needs no asset files;
// a [Theme] changes its colours or gives it a game's own frames, as [Skins] does for a single widget.
//
//	menu := ui.NewMenu(
//		ui.NewButton("Play", play),
//		ui.NewToggle("Music", true, setMusic),
//		ui.NewSlider(0.8, setVolume),
//	)
//	ui.PinToSafeArea(menu, geom.V(0.5, 0.5), geom.Vec2{})
//	s.AddChild(menu)
//
// Widgets are made by their New functions. A callback given there may be nil, stays with the widget for good,
// and hears what the player does, never what a setter does. Methods such as [Button.OnClick] add more.
// Widgets go on working while the Director is paused.
//
// One widget at a time has the focus. The arrow keys, Tab, the d-pad and the left stick move it; Enter, Space and
// the bottom face button press it. A [Menu] or [Dialog] takes the focus by itself. Other widgets wait for
// [Widget.Focus] or Tab, so a button on a HUD leaves the game its keys.
package ui

package gallery

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

func buildLayouts(d *ccx.Director, root *scene.Node) error {
	// In a game, ui.FillSafeArea would give this node the screen's size.
	window := scene.NewColorRect(geom.Size{W: 600, H: 290}, rgb(0x2c3250))
	window.SetAnchor(geom.V(0, 1))
	place(root, window, 14, 308)

	pane := func(title string, fill uint32, rule ui.Rule) *scene.ColorRect {
		rect, label := scene.NewColorRect(geom.Size{}, rgb(fill)), styled(title, 12, render.TextStyle{Align: render.AlignCenter})
		window.AddChild(rect)
		rect.AddChild(label)
		ui.PinToParent(rect, rule)
		ui.PinToParent(label, ui.Rule{CenterX: ui.Percent(50), CenterY: ui.Percent(50)})
		return rect
	}
	gap := ui.Units(8)
	pane("Between two edges", 0x6a4bb5, ui.Rule{Left: gap, Right: gap, Top: gap, Height: ui.Units(32)})
	side := pane("30%\nwide", 0x24796f, ui.Rule{Left: gap, Width: ui.Percent(30), Top: ui.Units(48), Bottom: gap})
	pane("The rest", 0x3d5a9e, ui.Rule{Left: ui.Percent(30).Plus(16), Right: gap, Top: ui.Units(48), Bottom: gap})
	fox, grip := animated(d, "hero_idle"), sprite(d, "knob", 1.2)
	side.AddChild(fox)
	window.AddChild(grip)
	ui.PinToParent(fox, ui.Rule{CenterX: ui.Percent(50), Bottom: ui.Units(0)})
	ui.PinToParent(grip, ui.Rule{CenterX: ui.Percent(100), CenterY: ui.Percent(0)})

	resize := func(by geom.Vec2) {
		size := window.ContentSize()
		window.SetContentSize(geom.Size{W: min(max(size.W+by.X, 220), 600), H: min(max(size.H-by.Y, 190), 290)})
	}
	elapsed := 0.0
	breathing := window.ScheduleUpdate(0, func(dt float64) {
		elapsed += dt
		resize(geom.V(-140, 40).Mul(dt * math.Sin(elapsed)))
	})
	resizeByHand := func(by geom.Vec2) {
		breathing.Cancel()
		resize(by)
	}
	grip.OnDrag(func(drag event.Drag) { resizeByHand(drag.Delta) })
	root.OnKeyDown(ebiten.KeyLeft, func() { resizeByHand(geom.V(-40, 0)) })
	root.OnKeyDown(ebiten.KeyRight, func() { resizeByHand(geom.V(40, 0)) })
	root.OnKeyDown(ebiten.KeyUp, func() { resizeByHand(geom.V(0, 20)) })
	root.OnKeyDown(ebiten.KeyDown, func() { resizeByHand(geom.V(0, -20)) })
	return nil
}

package gallery

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

const barHeight = 40

// newPage returns the scene of a page, counted from 0. Its bar leads to its neighbours and to the index.
func newPage(d *ccx.Director, number int) *scene.Scene {
	all := pages()
	number = (number + len(all)) % len(all)
	p := all[number]

	root := scene.NewNode()
	root.SetContentSize(pageSize)
	if err := p.build(d, root); err != nil {
		p.hint = err.Error()
	}

	back := func() { d.ReplaceScene(newIndex(d, number)) }
	previous := func() { d.ReplaceScene(newPage(d, number-1)) }
	next := func() { d.ReplaceScene(newPage(d, number+1)) }
	source := caption("demo/gallery/"+p.file, 11, geom.V(550, 28))
	source.SetAnchor(geom.V(1, 0.5))
	source.SetColor(rgb(0x2fd6c3))
	bar := newBar(p.title, p.hint)
	bar.AddChild(source, link("Index", 32, back), link("<", 584, previous), link(">", 622, next))

	s := newScreen(d, root, bar, back)
	s.OnKeyDown(ebiten.KeyPageUp, previous)
	s.OnKeyDown(ebiten.KeyPageDown, next)
	s.OnGamepadDown(ebiten.StandardGamepadButtonFrontTopLeft, previous)
	s.OnGamepadDown(ebiten.StandardGamepadButtonFrontTopRight, next)
	return s
}

// newScreen fits content and its bar to the screen.
func newScreen(d *ccx.Director, content, bar scene.Noder, back func()) *scene.Scene {
	board := scene.NewColorRect(geom.Size{W: pageSize.W, H: pageSize.H + barHeight}, rgb(0x1e2238))
	board.AddChild(content, bar)

	s := scene.New()
	s.SetName("gallery")
	s.AddChild(board)
	s.OnLayout(func(_, safe geom.Rect) {
		size := board.ContentSize()
		board.SetPosition(safe.Center())
		board.SetScale(min(safe.W/size.W, safe.H/size.H))
	})
	// Widgets look here as they do in a new game, and not as the game around the gallery has dressed them.
	var gameTheme ui.Theme
	s.AddLifecycle(scene.Lifecycle{
		Enter: func() {
			gameTheme = ui.ThemeOf(d.Stage())
			ui.SetTheme(d.Stage(), ui.DefaultTheme())
		},
		Exit: func() { ui.SetTheme(d.Stage(), gameTheme) },
	})
	s.OnBack(back)
	s.OnKeyDown(ebiten.KeyEscape, back)
	s.OnGamepadDown(ebiten.StandardGamepadButtonCenterLeft, back)
	s.OnGamepadDown(ebiten.StandardGamepadButtonRightRight, back)
	return s
}

func newBar(title, hint string) *scene.ColorRect {
	bar := scene.NewColorRect(geom.Size{W: pageSize.W, H: barHeight}, rgb(0x101220))
	bar.SetAnchor(geom.V(0, 0))
	bar.SetPosition(geom.V(0, pageSize.H))
	bar.AddChild(caption(title, 16, geom.V(320, 28)), caption(hint, 11, geom.V(320, 10)))
	return bar
}

func link(text string, x float64, follow func()) *scene.Label {
	label := caption(text, 16, geom.V(x, barHeight/2))
	size := label.ContentSize()
	label.SetHitArea(geom.R(0, 0, size.W, size.H).Inset(-12))
	label.OnTap(func(event.Touch) { follow() })
	return label
}

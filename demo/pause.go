package demo

import (
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

// pause stands the level still behind a menu.
func (l *level) pause() {
	if l.over || l.TreePaused() {
		return
	}
	g, cover := l.game, scene.NewNode()
	resume := func() {
		cover.RemoveFromParent()
		l.ResumeTree()
	}
	panel := ui.NewPanel(g.label("Paused", 28, gold), ui.NewMenu(
		ui.NewButton("Resume", resume),
		ui.NewButton("Settings", func() { l.AddChild(g.settingsDialog()) }),
		ui.NewButton("Give up", func() { g.ReplaceScene(newEnding(g, l.progress, false)) }),
	))
	panel.SetPadding(24)
	ui.PinToSafeArea(panel, geom.V(0.5, 0.5), geom.Vec2{})
	cover.AddChild(scene.NewScreenFilter(render.NewBlur(5)), panel)
	cover.SetIgnoreTreePause(true)
	cover.BlockInput()
	g.onPressOrBack(cover, "pause", resume)
	l.AddChild(cover)
	l.PauseTree()
}

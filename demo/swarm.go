package demo

import (
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

// SwarmCount is the usual number of sprites in the swarm.
const SwarmCount = 10_000

// Swarm describes a scene of sprites that move under actions, in one draw call.
type Swarm struct {
	// Sheet gives the frames. Nil means the game's gems.
	Sheet *asset.Sheet
	Count int
}

func newSwarm(g *game) *scene.Scene {
	s := scene.New()
	s.SetName("swarm")
	sheet, prefix := g.swarm.Sheet, ""
	if sheet == nil {
		sheet, prefix = asset.Must(g.Assets().Sheet("sprites.plist")), "gem_"
		// This comes from the same sheet as the gems, so it shares their draw call.
		back := ui.NewImageButton(g.frame("touch_left"), nil, g.PopToRootScene)
		back.SetName("back")
		back.SetLocalZ(1)
		ui.PinToSafeArea(back, geom.V(0, 1), hudMargin)
		s.AddChild(back)
	}
	frames, area, random := sheet.Frames(prefix), g.VisibleRect(), g.Stage().Rand()
	anywhere := func() geom.Vec2 { return area.At(random.Float64(), random.Float64()) }
	flock := scene.NewNode()
	for i := range g.swarm.Count {
		sprite := scene.NewSprite(frames[i%len(frames)])
		size := sprite.ContentSize()
		sprite.SetScale(10 / max(size.W, size.H, 1))
		sprite.SetPosition(anywhere())
		sprite.RunAction(toAndFro(action.MoveBy(2+4*random.Float64(), anywhere().Sub(sprite.Position()))))
		sprite.RunAction(action.RepeatForever(action.RotateBy(1+2*random.Float64(), 360)))
		flock.AddChild(sprite)
	}
	s.AddChild(flock)
	s.OnLayout(func(visible, _ geom.Rect) { flock.SetScaleXY(visible.W/area.W, visible.H/area.H) })
	s.AddLifecycle(scene.Lifecycle{Enter: func() { g.SetDisplayStats(true) }, Exit: func() { g.SetDisplayStats(false) }})
	g.onPressOrBack(s, "back", g.PopToRootScene)
	return s
}

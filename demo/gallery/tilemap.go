package gallery

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/tilemap"
)

func buildTileMap(d *ccx.Director, root *scene.Node) error {
	level, err := tilemap.Load(d.Assets(), "meadow.tmx")
	if err != nil {
		return err
	}
	terrain, err := level.TileLayer("terrain")
	if err != nil {
		return err
	}
	size := level.ContentSize()
	scale := pageSize.H / (0.8 * size.H)
	level.SetScale(scale)
	root.AddChild(level)
	root.SetWrapper(func(c *render.Canvas, contents func(*render.Canvas)) {
		c.ClipRect(geom.R(0, 0, pageSize.W, pageSize.H))
		contents(c)
	})

	scroll := func(by float64) {
		level.SetPosition(geom.V(min(max(level.Position().X+by, pageSize.W-scale*size.W), 0), 0))
	}
	speed := -60.0
	level.ScheduleUpdate(0, func(dt float64) { scroll(speed * dt) })
	level.OnKeyDown(ebiten.KeyLeft, func() { speed = min(speed+120, 600) })
	level.OnKeyDown(ebiten.KeyRight, func() { speed = max(speed-120, -600) })
	level.OnDrag(func(drag event.Drag) {
		speed = 0
		scroll(drag.Delta.X)
	})
	terrain.OnTap(func(t event.Touch) {
		const loneBlock = 16
		if cell := level.CellAt(terrain.ConvertToNodeSpace(t.Position)); terrain.GIDAt(cell) != 0 {
			terrain.SetGID(cell, 0)
		} else if cell.In(level.Cells()) {
			terrain.SetGID(cell, loneBlock)
		}
	})
	return nil
}

package gallery

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/tilemap"
)

func buildGrids(d *ccx.Director, root *scene.Node) error {
	const kindsOfTile = 4
	for i, name := range []string{"orthogonal", "isometric", "staggered", "hexagonal"} {
		m, err := tilemap.Load(d.Assets(), "island_"+name+".tmx")
		if err != nil {
			return err
		}
		m.SetAnchor(geom.V(0.5, 0.5))
		m.SetPosition(geom.V(float64(160+320*(i%2)), float64(248-156*(i/2))))
		root.AddChild(m, caption(m.Orientation().String(), 12, m.Position().Sub(geom.V(0, 74))))

		tiles := m.TileLayers()[0]
		change := func(cell image.Point) {
			if gid := tiles.GIDAt(cell); gid != 0 {
				tiles.SetGID(cell, gid%kindsOfTile+1)
			}
		}
		m.OnTap(func(t event.Touch) { change(m.CellAt(m.ConvertToNodeSpace(t.Position))) })
		m.OnKeyDown(ebiten.KeySpace, func() {
			for cell := range tiles.All() {
				change(cell)
			}
		})
	}
	return nil
}

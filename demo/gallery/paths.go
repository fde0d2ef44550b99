package gallery

import (
	"image"
	"image/color"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/ccx/tilemap"
	"github.com/ccx-go/engine/ccx/ui"
)

func buildPaths(d *ccx.Director, root *scene.Node) error {
	holder := scene.NewNode()
	root.AddChild(holder)
	show := func(i int) {
		file := []string{"marsh_orthogonal.tmx", "marsh_isometric.tmx", "marsh_hexagonal.tmx"}[i]
		m := asset.Must(tilemap.Load(d.Assets(), file))
		m.SetAnchor(geom.V(0.5, 0.5))
		populate(d, m)
		holder.RemoveAllChildren()
		place(holder, m, 320, 180)
	}
	show(0)
	grid := ui.NewCycleButton([]string{"Square", "Isometric", "Hexagonal"}, 0, show)
	grid.SetTheme(smallTheme(14))
	place(root, grid, 320, 22)
	grid.Focus()
	return nil
}

// A walker is what an object of the class "walker" becomes.
type walker struct {
	scene.Sprite
	ground *tilemap.TileLayer
	route  *scene.Shape
	// pace is the seconds for a cell that costs 1.
	pace float64
	walk schedule.Handle
}

func populate(d *ccx.Director, m *tilemap.Map) {
	ground, route := m.TileLayers()[0], scene.NewShape()
	ground.AddChild(route)
	gems := tilemap.Spawn(m, "gem", func(gem *scene.Sprite, o *tilemap.Object) {
		gem.SetFrame(frame(d, "gem_"+o.Properties().String("colour")))
	})
	fox := tilemap.Spawn(m, "walker", func(w *walker, o *tilemap.Object) {
		w.SetFrame(frame(d, "hero_idle_0"))
		w.SetScale(0.7)
		w.SetAnchor(geom.V(0.5, 0.15))
		w.ground, w.route, w.pace = ground, route, o.Properties().Float("pace")
	})[0]

	ground.OnTap(func(t event.Touch) { fox.walkTo(ground.ConvertToNodeSpace(t.Position)) })
	visits := 0
	fox.Every(0.5, func() { // left alone, it goes from gem to gem
		if !fox.walk.Active() {
			fox.walkTo(gems[visits%len(gems)].Position())
			visits++
		}
	})
}

func (w *walker) walkTo(goal geom.Vec2) {
	m, from := w.ground.Map(), w.Position()
	path, err := m.FindPath(m.CellAt(from), m.CellAt(goal), tilemap.PathOptions{
		Blocked:      func(cell image.Point) bool { return w.ground.TileAt(cell).Class() == "water" },
		CostProperty: "cost",
		Diagonal:     true,
	})
	if err != nil {
		return // water, or off the map
	}
	w.walk.Cancel()
	w.route.Clear()
	var steps []scene.Action
	for _, cell := range path {
		to, cost := m.CellCenter(cell), w.ground.TileAt(cell).Properties().Float("cost")
		w.route.DrawCircle(to, 3, scene.Paint{Fill: color.White, Stroke: rgb(0x2b1d3f), Width: 1})
		steps = append(steps, action.FlipX(to.X < from.X), action.MoveTo(w.pace*cost, to))
		from = to
	}
	w.walk = w.RunAction(action.Sequence(append(steps, action.Delay(0.5))...))
}

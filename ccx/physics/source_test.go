package physics_test

import (
	"image"
	"slices"
	"testing"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/tilemap"
)

func TestHitsAndContactsLeadBackToTheirTile(t *testing.T) {
	s, m := loadLevel(t)
	layer := must(m.TileLayer("ground"))
	physics.NewBody(physics.Static, must(physics.TileShapes(layer, physics.TileOptions{}))...).AttachTo(layer)
	m.SetScale(0.5)
	m.SetPosition(v(100, 0))
	s.Step(1)
	check := func(what string, shape *physics.Shape, point geom.Vec2, cell image.Point, gid tilemap.GID) {
		t.Helper()
		if got, ok := shape.CellAt(point); !ok || got != cell || shape.TileAt(point).GID() != gid || shape.Object() != nil {
			t.Errorf("%s is at cell %v, %v with tile %d; want %v and %d", what, got, ok, shape.TileAt(point).GID(), cell, gid)
		}
	}
	for x, cell := range map[float64]image.Point{115.9: {0, 0}, 116.1: {1, 0}, 133: {2, 2}, 163: {3, 2}, 170: {4, 1}, 195.99: {5, 2}} {
		hit := slices.Collect(s.world.RayCast(v(x, 100), v(x, -100)))[0]
		check("a ray", hit.Shape, hit.Point, cell, layer.GIDAt(cell))
	}
	w := s.walker(v(152, 20))
	if floor := w.body.Floor(); floor.Shape.TileAt(floor.Point) != nil || floor.Shape.Object() != nil {
		t.Error("no floor has a tile or an object")
	}
	s.Step(30)
	check("the floor", w.body.Floor().Shape, w.body.Floor().Point, image.Pt(3, 2), 1)
	contact := slices.Collect(w.body.Contacts())[0]
	check("a contact", contact.Other, contact.Point, image.Pt(3, 2), 1)
}

func TestShapesLeadBackToTheirObject(t *testing.T) {
	s, m := loadLevel(t)
	layer := must(m.ObjectLayer("things"))
	tilemap.Spawn(m, "ramp", func(n *thing, _ *tilemap.Object) { put(n, physics.Static, v(16, 16), physics.Circle(here, 40)) })
	tilemap.Spawn(m, "turned", func(n *thing, o *tilemap.Object) {
		physics.NewBody(physics.Static, must(physics.ObjectShape(o, n.Position()))).AttachTo(n)
	})
	physics.NewBody(physics.Static, must(physics.ObjectShapes(layer))...).AttachTo(layer)
	s.Step(1)
	for p, id := range map[geom.Vec2]int{v(20, 80): 2, v(105, 25): 3, v(180, 70): 5, v(295, 60): 7} {
		if found := slices.Collect(s.world.QueryPoint(p)); len(found) != 1 || found[0].Object() != m.ObjectByID(id) {
			t.Errorf("at %v are %v, want the shape of object %d", p, found, id)
		}
	}
}

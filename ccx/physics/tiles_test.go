package physics_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/tilemap"
)

const level = `<map version="1.10" orientation="orthogonal" width="6" height="3" tilewidth="32" tileheight="32">
<tileset firstgid="1" name="t" tilewidth="32" tileheight="32" tilecount="4" columns="4"><image source="t.png" width="128" height="32"/>
 <tile id="0" type="solid"><objectgroup><object id="1" width="32" height="32"/></objectgroup></tile>
 <tile id="1"><objectgroup><object id="1" type="ledge" width="32" height="8"/></objectgroup></tile>
 <tile id="2" type="ramp"><objectgroup><object id="1" y="32"><polygon points="0,0 32,0 32,-32"/></object></objectgroup></tile>
 <tile id="3" type="plain"/></tileset>
<layer id="1" name="ground" width="6" height="3"><data encoding="csv">2,2,0,0,0,4, 0,0,0,0,3,0, 1,1,1,1,1,1</data></layer>
<objectgroup id="2" name="things">
 <object id="1" name="start" x="5" y="5"><point/></object>
 <object id="2" name="ball" x="10" y="10" width="20" height="20"><ellipse/></object>
 <object id="3" type="cup" x="100" y="96"><polygon points="0,0 30,0 30,-30 20,-30 20,-10 10,-10 10,-30 0,-30"/></object>
 <object id="4" name="road" x="0" y="96"><polyline points="0,0 20,-10 40,0"/></object>
 <object id="7" type="turned" x="300" y="0" width="40" height="10" rotation="90"/>
 <object id="5" gid="3" x="150" y="32" width="32" height="32"/></objectgroup>
<objectgroup id="3" name="bad"><object id="6" name="bow"><polygon points="0,0 20,20 20,0 0,10"/></object></objectgroup>
</map>`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func loadLevel(t *testing.T) (stage, *tilemap.Map) {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewRGBA(image.Rect(0, 0, 128, 32))); err != nil {
		t.Fatal(err)
	}
	s := startWith(t, 1000, fstest.MapFS{"level.tmx": {Data: []byte(level)}, "t.png": {Data: picture.Bytes()}})
	m := must(tilemap.Load(s.Director().Assets(), "level.tmx"))
	s.world.AddChild(m)
	return s, m
}

func (s stage) expectNames(t *testing.T, want map[geom.Vec2]string) {
	t.Helper()
	for p, name := range want {
		got := ""
		for shape := range s.world.QueryPoint(p) {
			got += shape.Name()
		}
		if got != name {
			t.Errorf("at %v is %q, want %q", p, got, name)
		}
	}
}

func TestTileShapesAreMergedNamedAndFollowTheMap(t *testing.T) {
	s, m := loadLevel(t)
	layer := must(m.TileLayer("ground"))
	if n := len(must(physics.TileShapes(layer, physics.TileOptions{}))); n != 3 {
		t.Errorf("%d shapes, want a floor, a ledge and a ramp", n)
	}
	shapes := must(physics.TileShapes(layer, physics.TileOptions{Solid: func(tile *tilemap.Tile) bool { return tile.Class() == "plain" }}))
	physics.NewBody(physics.Static, shapes...).AttachTo(layer)
	m.SetScale(0.5)
	s.expectNames(t, map[geom.Vec2]string{
		v(1, 15): "solid", v(95, 1): "solid", v(1, 17): "", v(31, 45): "ledge", v(31, 43): "", v(79, 30): "ramp", v(65, 20): "", v(90, 40): "plain",
	})
	n := put(s.world, physics.Dynamic, v(48, 100), physics.Box(here, 10, 10))
	s.Step(90)
	at(t, "crate", n.Position(), v(48, 21), 0.1)
}

func TestObjectShapesFollowTheirOutlines(t *testing.T) {
	s, m := loadLevel(t)
	layer := must(m.ObjectLayer("things"))
	physics.NewBody(physics.Static, must(physics.ObjectShapes(layer))...).AttachTo(layer)
	s.expectNames(t, map[geom.Vec2]string{
		v(20, 85): "ball", v(11, 85): "", v(105, 25): "cup", v(115, 5): "cup", v(115, 20): "", v(180, 70): "ramp", v(152, 90): "",
	})
	at(t, "top of the road", slices.Collect(s.world.RayCast(v(20, 50), v(20, -50)))[0].Point, v(20, 10), 1e-9)

	put(s.world, physics.Dynamic, v(500, 500), must(physics.ObjectShape(must(layer.Object("ball")), v(20, 76))))
	s.expectNames(t, map[geom.Vec2]string{v(509, 500): "ball", v(511, 500): ""})

	if _, err := physics.ObjectShape(must(layer.Object("start")), here); err == nil {
		t.Error("a point gave a shape")
	}
	if _, err := physics.ObjectShapes(must(m.ObjectLayer("bad"))); !strings.Contains(fmt.Sprint(err), `layer "bad", object 6 "bow": the polygon crosses itself`) {
		t.Errorf("the error is %v", err)
	}
}

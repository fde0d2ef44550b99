package physics_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/tilemap"
	"github.com/ccx-go/engine/internal/tests/testenv"
)

// The tiles of a terrain, whose outlines in a cell of side 1 are tileOutlines.
const (
	solidTile = iota + 1
	upTile
	downTile
	lowUpTile
	highUpTile
	highDownTile
	lowDownTile
	overhangTile
	steepTile
	ledgeTile
)

var tileOutlines = []geom.Polygon{
	solidTile:    {v(0, 0), v(1, 0), v(1, 1), v(0, 1)},
	upTile:       {v(0, 0), v(1, 0), v(1, 1)},
	downTile:     {v(0, 0), v(1, 0), v(0, 1)},
	lowUpTile:    {v(0, 0), v(1, 0), v(1, 0.5)},
	highUpTile:   {v(0, 0), v(1, 0), v(1, 1), v(0, 0.5)},
	highDownTile: {v(0, 0), v(1, 0), v(1, 0.5), v(0, 1)},
	lowDownTile:  {v(0, 0), v(1, 0), v(0, 0.5)},
	overhangTile: {v(0, 1), v(1, 0), v(1, 1)},
	steepTile:    {v(0, 0), v(1, 0), v(0.5, 1)},
	ledgeTile:    {v(0, 0.75), v(1, 0.75), v(1, 1), v(0, 1)},
}

const terrainW, terrainH = 24, 16

// terrain is a grid of tiles, with row 0 at the bottom, and a character on it.
type terrain struct {
	cells [terrainH][terrainW]int
	side  float64
	width float64 // of the character
	build build
	body  *physics.Character
	hero  *scene.Node
	world *physics.World
	rand  *rand.Rand
}

func drawTerrain(t *rapid.T) *terrain {
	g := &terrain{side: rapid.SampledFrom([]float64{8, 16, 200}).Draw(t, "side"), build: builds[rapid.IntRange(0, len(builds)-1).Draw(t, "build")]}
	g.width = g.side * rapid.SampledFrom([]float64{0.4, 0.75, 1, 1.3}).Draw(t, "width")
	g.rand = rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 1))
	return g
}

// speed is from a crawl to many tiles a tick. Some move a whole part of a tile, and so meet seams exactly.
func (g *terrain) speed() float64 {
	if g.rand.IntN(3) == 0 {
		return math.Ldexp(60*g.side, g.rand.IntN(7)-5)
	}
	return g.side * 0.2 * math.Pow(2000, g.rand.Float64())
}

func (g *terrain) sign() float64 { return float64(2*g.rand.IntN(2) - 1) }

func (g *terrain) outline(x, y int) (outline geom.Polygon) {
	for _, p := range tileOutlines[g.cells[y][x]] {
		outline = append(outline, p.Add(v(float64(x), float64(y))).Mul(g.side))
	}
	return outline
}

func (g *terrain) files() fstest.MapFS {
	var tmx strings.Builder
	fmt.Fprintf(&tmx, `<map width="%d" height="%d" tilewidth="%[3]g" tileheight="%[3]g"><tileset firstgid="1" tilewidth="%[3]g" tileheight="%[3]g">`, terrainW, terrainH, g.side)
	for id, outline := range tileOutlines[1:] {
		fmt.Fprintf(&tmx, `<tile id="%d" type="%d"><image source="t.png"/><objectgroup><object><polygon points="`, id, id+1)
		for _, p := range outline {
			fmt.Fprintf(&tmx, "%g,%g ", p.X*g.side, (1-p.Y)*g.side)
		}
		tmx.WriteString(`"/></object></objectgroup></tile>`)
	}
	var gids []string
	for _, row := range slices.Backward(g.cells[:]) {
		for _, tile := range row {
			gids = append(gids, fmt.Sprint(tile))
		}
	}
	fmt.Fprintf(&tmx, `</tileset><layer name="ground"><data encoding="csv">%s</data></layer></map>`, strings.Join(gids, ","))
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, int(g.side), int(g.side)))); err != nil {
		panic(err)
	}
	return fstest.MapFS{"level.tmx": {Data: []byte(tmx.String())}, "t.png": {Data: picture.Bytes()}}
}

// start makes the world, from a tile map or from a body for each cell in any order. Gravity and the place are in tiles.
func (g *terrain) start(t *rapid.T, gravity float64, feet geom.Vec2) {
	g.world, g.hero, g.body = physics.NewWorld(v(0, -gravity*g.side)), scene.NewNode(), physics.NewCharacter(g.build.shapes(g.width)...)
	if rapid.Bool().Draw(t, "from a map") {
		m := must(tilemap.Load(asset.New(g.files()), "level.tmx"))
		layer := must(m.TileLayer("ground"))
		shapes := must(physics.TileShapes(layer, physics.TileOptions{}))
		for _, s := range shapes {
			s.SetOneWay(s.Name() == fmt.Sprint(ledgeTile))
		}
		physics.NewBody(physics.Static, shapes...).AttachTo(layer)
		g.world.AddChild(m)
	} else {
		for _, i := range g.rand.Perm(terrainW * terrainH) {
			if x, y := i%terrainW, i/terrainW; g.cells[y][x] != 0 {
				s := must(physics.Polygon(g.outline(x, y)...))
				s.SetOneWay(g.cells[y][x] == ledgeTile)
				put(g.world, physics.Static, here, s)
			}
		}
	}
	g.hero.SetPosition(feet.Mul(g.side))
	g.body.AttachTo(g.hero)
	g.world.AddChild(g.hero)
	g.world.SetSpeed(0)
	d := ccx.NewDirector(ccx.App{Launch: func(d *ccx.Director) error {
		level := scene.New()
		level.AddChild(g.world)
		d.RunWithScene(level)
		return nil
	}})
	t.Cleanup(func() { d.Close() })
	if err := d.Step(1.0 / 60); err != nil {
		t.Fatal(err)
	}
}

func (g *terrain) tick(velocity geom.Vec2) (moved geom.Vec2) {
	from := g.hero.Position()
	g.body.SetVelocity(velocity)
	g.world.Step(1.0 / 60)
	return g.hero.Position().Sub(from)
}

func (g *terrain) enclose() {
	for y := range terrainH {
		for x := range terrainW {
			if x == 0 || y == 0 || x == terrainW-1 || y == terrainH-1 {
				g.cells[y][x] = solidTile
			}
		}
	}
}

// figure returns the character's outline, a thousandth smaller.
func (g *terrain) figure() (outline geom.Polygon) {
	middle := v(0, 0.75)
	switch g.build.name {
	case "box":
		outline = geom.Polygon{v(-0.5, 0), v(0.5, 0), v(0.5, 1.5), v(-0.5, 1.5)}
	case "bevelled":
		outline = geom.Polygon{v(-0.25, 0), v(0.25, 0), v(0.5, 0.5), v(0.5, 1.5), v(-0.5, 1.5), v(-0.5, 0.5)}
	default:
		for degrees := 0.0; degrees < 360; degrees += 7.5 {
			p := v(0.5, 0).Rotate(-degrees).Add(v(0, 0.5))
			if g.build.name == "circle" {
				middle.Y = 0.5
			} else if degrees < 180 {
				p.Y += 0.5
			}
			outline = append(outline, p)
		}
	}
	for i, p := range outline {
		outline[i] = middle.Lerp(p, 0.999).Mul(g.width).Add(g.hero.Position())
	}
	return outline
}

// apart reports whether b is wholly outside a side of a, which is convex and anticlockwise.
func apart(a, b geom.Polygon) bool {
	for i, p := range a {
		side := a[(i+1)%len(a)].Sub(p)
		if !slices.ContainsFunc(b, func(q geom.Vec2) bool { return side.Cross(q.Sub(p)) > 0 }) {
			return true
		}
	}
	return false
}

func (g *terrain) checkOutsideWalls(t *rapid.T) {
	figure := g.figure()
	box := figure.Bounds()
	first, last := box.Min().Mul(1/g.side), box.Max().Mul(1/g.side)
	if !(first.X > 0 && first.Y > 0 && last.X < terrainW && last.Y < terrainH) {
		t.Fatalf("it escaped to %v", g.hero.Position())
	}
	for y := int(first.Y); y <= int(last.Y); y++ {
		for x := int(first.X); x <= int(last.X); x++ {
			if tile := g.cells[y][x]; tile != 0 && tile != ledgeTile && !apart(figure, g.outline(x, y)) && !apart(g.outline(x, y), figure) {
				t.Fatalf("at %v it is in tile %d at (%d, %d)", g.hero.Position(), tile, x, y)
			}
		}
	}
}

func TestCharacterIsNeverInsideAWall(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		g := drawTerrain(t)
		for range g.rand.IntN(160) {
			if x, y := g.rand.IntN(terrainW), g.rand.IntN(terrainH); x < 11 || x > 12 || y < 8 || y > 9 {
				g.cells[y][x] = max(g.rand.IntN(ledgeTile+4)-3, solidTile)
			}
		}
		g.enclose()
		gravity := rapid.SampledFrom([]float64{0, 60, 60, 2000}).Draw(t, "gravity")
		g.start(t, gravity, v(12, 8))
		g.body.SetStepHeight(g.side * rapid.SampledFrom([]float64{0, 0.2, 1}).Draw(t, "step"))
		ram := put(g.world, physics.Kinematic, v(2, 2).Mul(g.side), physics.Box(here, 3*g.side, g.side))
		crate := put(g.world, physics.Dynamic, v(12, 9.5).Mul(g.side), physics.Box(here, g.side, g.side))
		crate.body.SetMass(g.body.Mass() * math.Pow(100, g.rand.Float64()-0.3))
		var want geom.Vec2
		for range 150 {
			want.Y = g.body.Velocity().Y
			switch g.rand.IntN(20) {
			case 0, 1, 2:
				want.X = g.sign() * g.speed()
			case 3, 4:
				want.Y = g.sign() * g.speed()
			case 5:
				g.body.DropThrough()
			case 6:
				ram.body.SetVelocity(g.hero.Position().Sub(ram.Position()).Normalize().Mul(g.speed() / 4))
				ram.body.SetAngularVelocity(float64(90 * g.rand.IntN(2)))
			}
			g.tick(want)
			g.checkOutsideWalls(t)
		}
	})
}

// rollHills makes ground that can be walked from end to end, and returns the height of its start.
func (g *terrain) rollHills() (first float64) {
	const start = 4
	pieces := []struct {
		tiles     []int
		row, rise int
	}{
		{[]int{0}, 0, 0}, {[]int{0, 0}, 0, 0}, {[]int{upTile}, 0, 1}, {[]int{downTile}, -1, -1},
		{[]int{lowUpTile, highUpTile}, 0, 1}, {[]int{highDownTile, lowDownTile}, -1, -1},
	}
	for x, height := 0, start; x < terrainW; {
		p := pieces[g.rand.IntN(len(pieces))]
		if x < 3 || x > terrainW-4 || height+p.rise < 1 || height+p.rise > 8 {
			p = pieces[0]
		}
		for _, tile := range p.tiles {
			for y := range height + p.row {
				g.cells[y][x] = solidTile
			}
			g.cells[height+p.row][x] = tile
			x++
		}
		height += p.rise
	}
	return start
}

func TestCharacterIsNeverCaughtOnTheSeamsOfTheGround(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		g := drawTerrain(t)
		g.start(t, 60, v(1.5, g.rollHills()))
		g.body.SetStepHeight(g.side * rapid.SampledFrom([]float64{0, 0.2}).Draw(t, "step")) // without steps, no catch is hidden
		g.body.SetSnapDistance(g.body.StepHeight())
		g.tick(here)
		speed := g.speed()
		for range 200 {
			if g.rand.IntN(10) == 0 {
				speed = g.speed() * math.Copysign(1, g.rand.Float64()-0.3)
			}
			if x := (g.hero.Position().X + speed/60) / g.side; x < 1 || x > terrainW-1 {
				speed = -speed
			}
			want, standing := v(speed, g.body.Velocity().Y), g.body.IsOnFloor()
			if standing && g.rand.IntN(30) == 0 {
				want.Y, standing = g.side*(1+12*g.rand.Float64()), false
			}
			moved := g.tick(want)
			if math.Abs(moved.X-speed/60) > 1e-3*g.width || g.body.IsOnWall() || g.body.IsOnCeiling() || standing && !g.body.IsOnFloor() {
				t.Fatalf("at %v it moved by %v to %v, with the floor %+v and the wall %+v", want.Mul(1.0/60), moved, g.hero.Position(), g.body.Floor(), g.body.Wall())
			}
			if g.hero.Position().Y < (terrainH-2)*g.side {
				g.checkOutsideWalls(t)
			}
		}
	})
}

func TestCharacterIsNeverCaughtOnTheSeamsOfARoom(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		g := drawTerrain(t)
		g.enclose()
		gravity := rapid.SampledFrom([]float64{0, 60}).Draw(t, "gravity")
		g.start(t, gravity, v(12, 8))
		g.body.SetStepHeight(0)
		height := 1.5 * g.width
		if g.build.name == "circle" {
			height = g.width
		}
		var want geom.Vec2
		for tick := range 200 {
			if tick%15 == 0 {
				want = v(g.sign()*g.speed(), g.sign()*g.speed())
			}
			free := g.hero.Position().Add(want.Mul(1.0 / 60)).Sub(v(0, gravity*g.side/7200))
			g.tick(want)
			// In a plain room each axis is free until it meets a side.
			free.X = min(max(free.X, g.side+g.width/2), (terrainW-1)*g.side-g.width/2)
			free.Y = min(max(free.Y, g.side), (terrainH-1)*g.side-height)
			if got := g.hero.Position(); got.Distance(free) > 1e-3*g.width {
				t.Fatalf("at %v it came to %v, want %v", want, got, free)
			}
		}
	})
}

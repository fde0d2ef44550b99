package tilemap_test

import (
	"errors"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/tilemap"
)

func emptyMap(t testing.TB, w, h int, attrs, tiles string) (*tilemap.Map, *tilemap.TileLayer) {
	fsys := files(w, h, attrs, colours(tiles)+layer(`name="ground"`, strings.Repeat("0,", w*h-1)+"0"))
	m := asset.Must(tilemap.Load(asset.New(fsys), "level.tmx"))
	return m, asset.Must(m.TileLayer("ground"))
}

func costTile(id int, cost string) string {
	return fmt.Sprintf(`<tile id="%d"><properties><property name="cost" value="%s"/></properties></tile>`, id, cost)
}

// sharedCorners goes by the outlines of two cells: 2 for a side in common, and 1 for a corner.
func sharedCorners(m *tilemap.Map, a, b image.Point) (n int) {
	for _, p := range m.CellOutline(a) {
		if slices.Contains(m.CellOutline(b), p) {
			n++
		}
	}
	return n
}

// stepLengths returns the steps that a map allows among its cells, found by geometry alone.
func stepLengths(m *tilemap.Map, diagonal bool, open func(image.Point) bool) map[[2]image.Point]float64 {
	around := func(c image.Point, corners int) (cells []image.Point) {
		for i := range 25 {
			if n := c.Add(image.Pt(i%5-2, i/5-2)); sharedCorners(m, c, n) == corners {
				cells = append(cells, n)
			}
		}
		return cells
	}
	lengths, size := map[[2]image.Point]float64{}, m.Cells().Size()
	for i := range size.X * size.Y {
		c := image.Pt(i%size.X, i/size.X)
		sides := around(c, 2)
		for _, n := range sides {
			if open(n) {
				lengths[[2]image.Point{c, n}] = 1
			}
		}
		for _, n := range around(c, 1) {
			cut := slices.ContainsFunc(sides, func(s image.Point) bool { return sharedCorners(m, s, n) == 2 && !open(s) })
			if diagonal && open(n) && !cut {
				lengths[[2]image.Point{c, n}] = math.Sqrt2
			}
		}
	}
	return lengths
}

// dijkstra returns the least cost of each cell that can be reached.
func dijkstra(from image.Point, lengths map[[2]image.Point]float64, cost func(image.Point) float64) map[image.Point]float64 {
	done, open := map[image.Point]float64{}, map[image.Point]float64{from: 0}
	for len(open) > 0 {
		next, least := image.Point{}, math.Inf(1)
		for c, total := range open {
			if total < least {
				next, least = c, total
			}
		}
		done[next] = least
		delete(open, next)
		for step, length := range lengths {
			if _, final := done[step[1]]; step[0] == next && !final {
				if old, ok := open[step[1]]; !ok || least+length*cost(step[1]) < old {
					open[step[1]] = least + length*cost(step[1])
				}
			}
		}
	}
	return done
}

func TestPathsAreAsCheapAsDijkstras(t *testing.T) {
	grids := []string{`orientation="orthogonal"`, `orientation="isometric"`}
	for _, kind := range []string{`"staggered"`, `"hexagonal" hexsidelength="4"`} {
		for _, stagger := range []string{`"x" staggerindex="odd"`, `"x" staggerindex="even"`, `"y" staggerindex="odd"`, `"y" staggerindex="even"`} {
			grids = append(grids, "orientation="+kind+" staggeraxis="+stagger)
		}
	}
	const w, h = 9, 10
	random := rand.New(rand.NewPCG(1, 2))
	for _, grid := range grids {
		for variant := range 6 {
			m, ground := emptyMap(t, w, h, grid, costTile(1, "0.25")+costTile(2, "5"))
			factors := map[image.Point]float64{}
			for i := range w * h {
				ground.SetGID(image.Pt(i%w, i/w), tilemap.GID(random.IntN(5)))
				factors[image.Pt(i%w, i/w)] = 0.5 + 2*random.Float64()
			}
			options := tilemap.PathOptions{Diagonal: variant%2 == 1, Blocked: func(c image.Point) bool { return ground.GIDAt(c) == 1 }}
			cost := func(image.Point) float64 { return 1 }
			switch variant / 2 {
			case 1:
				options.CostProperty, cost = "cost", func(c image.Point) float64 { return []float64{1, 1, 0.25, 5, 1}[ground.GIDAt(c)] }
			case 2:
				cost = func(c image.Point) float64 { return factors[c] }
				options.Cost, options.LeastCost = cost, 0.5
			}
			lengths := stepLengths(m, options.Diagonal, func(c image.Point) bool { return c.In(m.Cells()) && !options.Blocked(c) })
			from := image.Pt(random.IntN(w), random.IntN(h))
			best := dijkstra(from, lengths, cost)
			for i := range w * h {
				to := image.Pt(i%w, i/w)
				path, err := m.FindPath(from, to, options)
				want, reachable := best[to]
				if !reachable && errors.Is(err, tilemap.ErrNoPath) {
					continue
				}
				total, at := 0.0, from
				for _, c := range path {
					length := lengths[[2]image.Point{at, c}]
					if length == 0 {
						t.Fatalf("%s, variant %d: the path %v from %v has a step that is not allowed", grid, variant, path, from)
					}
					total, at = total+length*cost(c), c
				}
				if again, _ := m.FindPath(from, to, options); err != nil || at != to || math.Abs(total-want) > 1e-6 || !slices.Equal(path, again) {
					t.Fatalf("%s, variant %d: %v to %v costs %g, want %g: %v, then %v, %v", grid, variant, from, to, total, want, path, again, err)
				}
			}
		}
	}
}

func TestPathGoesAroundWhatIsPaintedOnAnInfiniteMap(t *testing.T) {
	for _, grid := range []string{`orientation="orthogonal"`, `orientation="hexagonal" hexsidelength="4" staggeraxis="x" staggerindex="even"`} {
		m := load(t, files(1, 1, grid+` infinite="1"`, colours("")+`<layer name="walls"><data encoding="csv"/></layer>`))
		walls := asset.Must(m.TileLayer("walls"))
		for y := -64; y < 32; y++ {
			walls.SetGID(image.Pt(-20, y), 1)
		}
		at := image.Pt(-21, 0)
		path, err := m.FindPath(at, image.Pt(500, 0), tilemap.PathOptions{Blocked: walls.HasTile})
		if err != nil || !slices.Contains(path, image.Pt(-20, 32)) {
			t.Fatalf("%s: the path is %v, %v", grid, path, err)
		}
		if _, err := m.FindPath(at, image.Pt(-1e9, 0), tilemap.PathOptions{Limit: 5000}); !errors.Is(err, tilemap.ErrPathLimit) {
			t.Errorf("%s: a path to the end of the world gave %v", grid, err)
		}
		for _, c := range path {
			if sharedCorners(m, at, c) != 2 {
				t.Fatalf("%s: it steps from %v to %v", grid, at, c)
			}
			at = c
		}
	}
}

func TestSearchOfAnOpenMapKeepsToItsWayAndAllocatesOnlyThePath(t *testing.T) {
	m, _ := emptyMap(t, 500, 500, "", "")
	for _, diagonal := range []bool{false, true} {
		options := tilemap.PathOptions{Diagonal: diagonal, Limit: 1000}
		find := func() { asset.Must(m.FindPath(image.Pt(0, 3), image.Pt(499, 380), options)) }
		find()
		if n := testing.AllocsPerRun(5, find); n != 1 {
			t.Errorf("%g allocations", n)
		}
	}
}

func TestSearchSaysWhyItFoundNothing(t *testing.T) {
	m, _ := emptyMap(t, 50, 50, "", costTile(2, "deep"))
	asked := 0
	wall := func(c image.Point) bool { asked++; return c.X == 40 }
	for want, options := range map[string]tilemap.PathOptions{
		"there is no path":                        {Blocked: wall},
		"reached its limit":                       {Blocked: wall, Limit: 100},
		`tile 2 has a "cost" of "deep"`:           {CostProperty: "cost"},
		"cell (45,5) costs -1":                    {Cost: func(image.Point) float64 { return -1 }},
		"costs NaN":                               {Cost: func(image.Point) float64 { return math.NaN() }},
		"must return at least LeastCost, which i": {Cost: func(image.Point) float64 { return 1 }, LeastCost: 2},
	} {
		asked = 0
		path, err := m.FindPath(image.Pt(5, 5), image.Pt(45, 5), options)
		if path != nil || !strings.Contains(fmt.Sprint(err), want) || asked > 50*50 || options.Limit > 0 && asked > 4*options.Limit {
			t.Errorf("after %d questions it gave %v, %v; want %q", asked, path, err, want)
		}
	}
	if _, err := m.FindPath(image.Pt(5, 5), image.Pt(50, 5), tilemap.PathOptions{}); !errors.Is(err, tilemap.ErrNoPath) {
		t.Errorf("a path off the map gave %v", err)
	}
}

func TestEachSearchGoesByItsOwnCostProperty(t *testing.T) {
	swamp := `<tile id="0"><properties><property name="walk" value="9"/><property name="swim" value="0.5"/></properties></tile>`
	m, ground := emptyMap(t, 3, 2, "", swamp)
	ground.SetGID(image.Pt(1, 0), 1|tilemap.FlipX)
	for range 2 {
		for property, want := range map[string]int{"walk": 4, "swim": 2, "fly": 2} {
			path, err := m.FindPath(image.Point{}, image.Pt(2, 0), tilemap.PathOptions{CostProperty: property})
			if len(path) != want {
				t.Errorf("to %s takes %v, %v; want %d steps", property, path, err, want)
			}
		}
	}
}

func BenchmarkPathAcrossAMillionCells(b *testing.B) {
	m, walls := emptyMap(b, 1000, 1000, "", "")
	random := rand.New(rand.NewPCG(1, 2))
	for range 250_000 {
		walls.SetGID(image.Pt(1+random.IntN(998), 1+random.IntN(998)), 1)
	}
	for b.Loop() {
		asset.Must(m.FindPath(image.Point{}, image.Pt(999, 999), tilemap.PathOptions{Blocked: walls.HasTile, Diagonal: true}))
	}
}

func BenchmarkPathOverTileCosts(b *testing.B) {
	m, ground := emptyMap(b, 300, 300, "", costTile(0, "1.25")+costTile(1, "2.5")+costTile(2, "7"))
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 300 * 300 {
		ground.SetGID(image.Pt(i%300, i/300), tilemap.GID(1+random.IntN(3)))
	}
	for b.Loop() {
		asset.Must(m.FindPath(image.Point{}, image.Pt(299, 299), tilemap.PathOptions{CostProperty: "cost"}))
	}
}

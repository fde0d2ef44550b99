package main

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strconv"
	"strings"
)

// A grid is a kind of map, with the sizes that the gallery shows it in.
type grid struct {
	orientation string
	tile        image.Point
	// tip is the share of a tile's height that its pointed top takes.
	tip           float64
	island, marsh image.Point
}

// marshPlan holds woods, grass, sand and water. Each marsh is its top left part.
const marshPlan = `
	..ss~~..ww......~~s..ww.
	...s~~..www..w..~~s..ww.
	.w..~~...ww..ww..~s.....
	.ww.s~~......ww..~~..s..
	.ww..s~~..~~..w...~..ss.
	..w...ss..~~~.....s..~~.
	......ss...~~..ww.s..~~.
	.~~...~~....~..www~.....
	.~~~..~~.ww....ww.~~.ww.
	..~...~~.www.s....~~.ww.
	......~~..w..ss...~~....
	.ww...~~.....~~...~~s...
	.www..s~~...~~~...~~ss..
	..w...ss~~...~....~~....
	.......s~~........~~....`

// terrains spells the tiles in the order of the tileset.
const terrains = "w.s~"

func (b bundle) addGalleryMaps() {
	for _, g := range []grid{
		{"orthogonal", image.Pt(48, 48), 0, image.Pt(11, 5), image.Pt(24, 11)},
		{"isometric", image.Pt(72, 36), 0.5, image.Pt(7, 7), image.Pt(15, 15)},
		{"staggered", image.Pt(72, 36), 0.5, image.Pt(7, 12), image.Point{}},
		{"hexagonal", image.Pt(48, 56), 0.25, image.Pt(10, 5), image.Pt(24, 12)},
	} {
		b.pictures["cells_"+g.orientation+".png"] = g.tileset()
		b.files["island_"+g.orientation+".tmx"] = g.tmx(g.island, g.islandTile, "")
		if g.marsh != (image.Point{}) {
			plan := strings.Fields(marshPlan)
			tile := func(x, y int) int { return strings.IndexByte(terrains, plan[y][x]) }
			b.files["marsh_"+g.orientation+".tmx"] = g.tmx(g.marsh, tile, g.marshObjects())
		}
	}
}

func (g grid) islandTile(x, y int) int {
	u, v := (float64(x)+0.5)/float64(g.island.X), (float64(y)+0.5)/float64(g.island.Y)
	// The nudge keeps a cell that lies exactly on a border from depending on how the processor rounds.
	return min(int(7*length(u-0.5, v-0.5)+1e-6), len(terrains)-1)
}

func (g grid) marshObjects() string {
	var w strings.Builder
	for i, o := range []struct {
		class, property string
		cell            image.Point
	}{
		{"gem", `name="colour" value="red"`, image.Pt(g.marsh.X-1, 2)},
		{"gem", `name="colour" value="violet"`, image.Pt(3, 10)},
		{"gem", `name="colour" value="pink"`, image.Pt(11, 0)},
		{"walker", `name="pace" type="float" value="0.14"`, image.Pt(1, 1)},
	} {
		at := g.objectPosition(o.cell)
		fmt.Fprintf(&w, "  <object id=\"%d\" type=%q x=\"%d\" y=\"%d\"><properties><property %s/></properties><point/></object>\n",
			i+1, o.class, at.X, at.Y, o.property)
	}
	return " <objectgroup name=\"things\">\n" + w.String() + " </objectgroup>\n"
}

// objectPosition is the middle of a cell, as Tiled saves it.
func (g grid) objectPosition(cell image.Point) image.Point {
	switch g.orientation {
	case "isometric":
		return cell.Mul(g.tile.Y).Add(image.Pt(g.tile.Y/2, g.tile.Y/2))
	case "hexagonal":
		return image.Pt(cell.X*g.tile.X+cell.Y%2*g.tile.X/2, cell.Y*g.tile.Y*3/4).Add(g.tile.Div(2))
	}
	return image.Pt(cell.X*g.tile.X, cell.Y*g.tile.Y).Add(g.tile.Div(2))
}

func (g grid) tmx(size image.Point, tile func(x, y int) int, objects string) []byte {
	var cells []string
	for i := range size.X * size.Y {
		cells = append(cells, strconv.Itoa(1+tile(i%size.X, i/size.X)))
	}
	stagger := map[string]string{
		"staggered": ` staggeraxis="y" staggerindex="odd"`,
		"hexagonal": ` staggeraxis="y" staggerindex="odd" hexsidelength="28"`,
	}
	return fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="%[1]s"%[2]s width="%[3]d" height="%[4]d" tilewidth="%[5]d" tileheight="%[6]d">
 <tileset firstgid="1" name="cells" tilewidth="%[5]d" tileheight="%[6]d" tilecount="4" columns="4">
  <image source="cells_%[1]s.png"/>
  <tile id="0" type="woods"><properties><property name="cost" type="float" value="4"/></properties></tile>
  <tile id="1" type="grass"><properties><property name="cost" type="float" value="1"/></properties></tile>
  <tile id="2" type="sand"><properties><property name="cost" type="float" value="1.5"/></properties></tile>
  <tile id="3" type="water"/>
 </tileset>
 <layer name="ground" width="%[3]d" height="%[4]d"><data encoding="csv">%[7]s</data></layer>
%[8]s</map>
`, g.orientation, stagger[g.orientation], size.X, size.Y, g.tile.X, g.tile.Y, strings.Join(cells, ","), objects)
}

// tileset paints each cell's shape a little too small, so that the grid shows.
func (g grid) tileset() *image.NRGBA {
	colours := []color.NRGBA{{R: 44, G: 130, B: 84}, {R: 124, G: 208, B: 84}, {R: 240, G: 210, B: 140}, {R: 64, G: 156, B: 230}}
	img, w, h := image.NewNRGBA(image.Rect(0, 0, len(colours)*g.tile.X, g.tile.Y)), float64(g.tile.X), float64(g.tile.Y)
	for i := range len(img.Pix) / 4 {
		x, y := i%img.Rect.Dx(), i/img.Rect.Dx()
		dx, dy := math.Abs(float64(x%g.tile.X)+0.5-w/2), math.Abs(float64(y)+0.5-h/2)
		c := colours[x/g.tile.X]
		c.A = uint8(255 * clamp01(min(w/2-dx, h/2-dy-g.tip*h*dx/(w/2))-0.5))
		img.SetNRGBA(x, y, c)
	}
	return img
}

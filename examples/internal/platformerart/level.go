package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"
)

// The lift is the one tile of the first tileset, so the second starts at 2.
const liftGID, firstGID = 1, 2

// collisions gives the shape of each kind of ground, as an object of Tiled's collision editor.
var collisions = map[byte]string{
	'#':  `<object id="1" x="0" y="0" width="16" height="16"/>`,
	'=':  `<object id="1" x="0" y="0" width="16" height="4"/>`,
	'/':  `<object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>`,
	'\\': `<object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16"/></object>`,
}

// messages gives what the signs say, by column.
var messages = map[int]string{5: "sign.jump", 17: "owl", 37: "sign.drop"}

type tileset struct {
	tiles []*image.NRGBA
	notes map[int]string // the tile elements, by ID
}

// add returns the GID of a picture, which it adds if it is new.
func (t *tileset) add(picture *image.NRGBA) int {
	id := slices.IndexFunc(t.tiles, func(old *image.NRGBA) bool { return bytes.Equal(old.Pix, picture.Pix) })
	if id < 0 {
		id = len(t.tiles)
		t.tiles = append(t.tiles, picture)
	}
	return firstGID + id
}

func (t *tileset) describe(gid int, class, content string) int {
	if class != "" {
		class = fmt.Sprintf(" type=%q", class)
	}
	t.notes[gid-firstGID] = fmt.Sprintf(" <tile id=\"%d\"%s>%s</tile>\n", gid-firstGID, class, content)
	return gid
}

func (t *tileset) addSolid(class string, kind byte, picture *image.NRGBA) int {
	return t.describe(t.add(picture), class, `<objectgroup draworder="index">`+collisions[kind]+`</objectgroup>`)
}

func (t *tileset) addAnimation(class string, milliseconds int, frames []*image.NRGBA) int {
	text := ""
	for _, frame := range frames {
		text += fmt.Sprintf(`<frame tileid="%d" duration="%d"/>`, t.add(frame)-firstGID, milliseconds)
	}
	return t.describe(t.add(frames[0]), class, "<animation>"+text+"</animation>")
}

func (t *tileset) groundAt(column, row int) int {
	switch kind := cellAt(column, row); kind {
	case '=':
		return t.addSolid("ledge", kind, ledge())
	case '#', '/', '\\':
		return t.addSolid("", kind, groundTile(column, row))
	}
	return 0
}

func (t *tileset) wallAt(column, row int) int {
	if image.Pt(column, row).In(cave) {
		return t.add(caveWall())
	}
	return 0
}

func (t *tileset) decorationAt(column, row int) int {
	switch kind := cellAt(column, row); {
	case kind == '~' && cellAt(column, row-1) == '~':
		return t.add(paint(side, side, func(int, int) color.NRGBA { return palette['B'] }))
	case kind == '~':
		return t.addAnimation("", 180, waves())
	case kind != '.' || cellAt(column, row+1) != '#' || noise(column, row, 4) == 0:
		return 0
	case !image.Pt(column, row).In(cave):
		return t.add(drawing(plants[noise(row, column, len(plants))]))
	case column%2 == 0:
		return t.add(drawing(crystals))
	}
	return 0
}

func tileLayer(id int, name string, gidAt func(column, row int) int) string {
	var rows []string
	for row, line := range plan {
		var cells []string
		for column := range line {
			cells = append(cells, strconv.Itoa(gidAt(column, row)))
		}
		rows = append(rows, strings.Join(cells, ","))
	}
	return fmt.Sprintf(" <layer id=\"%d\" name=%q width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">\n%s\n</data>\n </layer>\n",
		id, name, len(plan[0]), len(plan), strings.Join(rows, ",\n"))
}

func imageLayer(id int, name string, parallaxX, parallaxY float64) string {
	// Tiled lines layers up at the parallax origin, which is where the camera starts.
	return fmt.Sprintf(` <imagelayer id="%d" name="%s" parallaxx="%v" parallaxy="%v" repeatx="1">
  <image source="%[2]s.png" width="%[5]d" height="%d"/>
 </imagelayer>
`, id, name, parallaxX, parallaxY, backdropWidth, backdropHeight)
}

// objects returns the object elements, in the order of drawing.
func (t *tileset) objects() (elements []string) {
	add := func(format string, args ...any) {
		elements = append(elements, fmt.Sprintf("  <object id=\"%d\" %s</object>\n", len(elements)+1, fmt.Sprintf(format, args...)))
	}
	wings := sprites(bat[0], bat[1], bat[2], bat[1])
	for _, thing := range []struct {
		letter byte
		gid    int
	}{
		{'S', t.describe(t.add(sprites(sign)[0]), "speaker", "")},
		{'O', t.addAnimation("speaker", 200, blinkingOwl())},
		{'L', t.describe(t.add(sprites(lantern)[0]), "lantern", "")},
		{'F', t.addAnimation("", 140, flag())},
		{'o', t.addAnimation("coin", 110, coin())},
		{'_', liftGID},
		{'B', t.addAnimation("bat", 90, wings)},
		{'H', t.describe(t.add(sprites(heroHead + heroPoses[0].bodies[0])[0]), "hero", "")},
	} {
		for row, line := range plan {
			for column := range line {
				x, y := column*side, (row+1)*side
				switch {
				case line[column] != thing.letter:
				case thing.letter == '_':
					add(`gid="%d" x="%d" y="%d" width="32" height="8">%s`, thing.gid, x-side, y+8, property("rise", "float", "96"))
				case thing.letter == 'S' || thing.letter == 'O':
					add(`gid="%d" x="%d" y="%d" width="16" height="16">%s`, thing.gid, x, y, property("says", "string", messages[column]))
				default:
					add(`gid="%d" x="%d" y="%d" width="16" height="16">`, thing.gid, x, y)
				}
			}
		}
	}
	width, height := len(plan[0])*side, len(plan)*side
	for _, x := range []int{-side, width} {
		add(`type="wall" x="%d" y="0" width="16" height="%d">`, x, height)
	}
	add(`type="water" x="%d" y="%d" width="32" height="16">`, strings.IndexByte(plan[len(plan)-1], '~')*side, height-side)
	// The goal reaches from the flag to the sky, so that no jump clears it.
	add(`type="goal" x="%d" y="0" width="48" height="%d">`, width-3*side, 7*side)
	return elements
}

func property(name, kind, value string) string {
	return fmt.Sprintf(`<properties><property name=%q type=%q value=%q/></properties>`, name, kind, value)
}

func (b bundle) addLevel() {
	const header, columns = `<?xml version="1.0" encoding="UTF-8"?>` + "\n", 10
	t := &tileset{notes: map[int]string{}}
	objects := t.objects()
	b.texts["level.tmx"] = fmt.Appendf(nil, header+`<map version="1.8" orientation="orthogonal" renderorder="right-down" width="%d" height="%d" tilewidth="16" tileheight="16" infinite="0" parallaxoriginx="160" parallaxoriginy="166" nextlayerid="8" nextobjectid="%d">
 <tileset firstgid="%d" name="lift" tilewidth="32" tileheight="8" tilecount="1" columns="1">
  <image source="lift.png" width="32" height="8"/>
  <tile id="0" type="lift"/>
 </tileset>
 <tileset firstgid="%d" source="tiles.tsx"/>
%s <objectgroup id="7" name="things" draworder="index">
%s </objectgroup>
</map>
`, len(plan[0]), len(plan), len(objects)+1, liftGID, firstGID,
		imageLayer(1, "sky", 0.1, 0.1)+imageLayer(2, "mountains", 0.25, 0.25)+imageLayer(3, "forest", 0.5, 0.5)+
			tileLayer(4, "cave", t.wallAt)+tileLayer(5, "decoration", t.decorationAt)+tileLayer(6, "ground", t.groundAt),
		strings.Join(objects, ""))

	page, notes := grid(columns, t.tiles), ""
	for id := range t.tiles {
		notes += t.notes[id]
	}
	b.pictures["tiles.png"], b.pictures["lift.png"] = page, lift()
	b.texts["tiles.tsx"] = fmt.Appendf(nil, header+`<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="%d" columns="%d">
 <image source="tiles.png" width="%d" height="%d"/>
%s</tileset>
`, columns*page.Rect.Dy()/side, columns, page.Rect.Dx(), page.Rect.Dy(), notes)
}

package main

import (
	"bytes"
	"fmt"
)

// addLevel writes a mood's map, with the tileset and scenery it uses.
func (b bundle) addLevel(m mood) {
	l := readLevel(m.name)
	b.addTileset(m)
	behind, front := b.addBackdrops(m)

	var w mapWriter
	for _, layer := range behind {
		w.imageLayer(layer, b)
	}
	w.tileLayer("trees", l.columns(), l.tree)
	w.tileLayer("decoration", l.columns(), l.decoration)
	objects := l.objects()
	w.objectLayer(objects) // behind the terrain, so that water hides what sinks
	w.tileLayer("terrain", l.columns(), l.terrain)
	w.imageLayer(front, b)

	b.files[m.name+".tmx"] = fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="%d" height="%d" tilewidth="%d" tileheight="%d" infinite="0" backgroundcolor="#%s" nextlayerid="%d" nextobjectid="%d">
 <properties>
  <property name="floor" type="color" value="#ff%s"/>
  <property name="music" value="%s"/>
  <property name="title" value="%s"/>
 </properties>
 <tileset firstgid="1" source="%s.tsx"/>
%s</map>
`, l.columns(), rows, tilePixels, tilePixels, hexDigits(m.zenith), w.layers+1, len(objects)+1,
		hexDigits(m.floor), m.music, m.title, m.name, w.Bytes())
}

func hexDigits(c rgba) string {
	return fmt.Sprintf("%02x%02x%02x", int(c.r*255+0.5), int(c.g*255+0.5), int(c.b*255+0.5))
}

// A mapWriter writes the layers of a TMX file and numbers them.
type mapWriter struct {
	bytes.Buffer
	layers int
}

func (w *mapWriter) open(element, name string) {
	w.layers++
	fmt.Fprintf(w, ` <%s id="%d" name="%s"`, element, w.layers, name)
}

func (w *mapWriter) imageLayer(layer backdrop, b bundle) {
	w.open("imagelayer", layer.name)
	fmt.Fprintf(w, ` offsetx="%d" offsety="%d" parallaxx="%g"`, layer.x*density, layer.y*density, layer.parallax)
	if layer.repeatX {
		w.WriteString(` repeatx="1"`)
	}
	if layer.repeatY {
		w.WriteString(` repeaty="1"`)
	}
	r := b.pictures[layer.file].Rect
	fmt.Fprintf(w, ">\n  <image source=\"%s\" width=\"%d\" height=\"%d\"/>\n </imagelayer>\n", layer.file, r.Dx(), r.Dy())
}

func (w *mapWriter) tileLayer(name string, columns int, idAt func(x, y int) int) {
	w.open("layer", name)
	fmt.Fprintf(w, " width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">\n", columns, rows)
	for y := range rows {
		for x := range columns {
			fmt.Fprintf(w, "%d,", idAt(x, y)+1)
		}
		w.WriteByte('\n')
	}
	w.Truncate(w.Len() - len(",\n"))
	w.WriteString("\n</data>\n </layer>\n")
}

func (w *mapWriter) objectLayer(objects []object) {
	w.open("objectgroup", "objects")
	w.WriteString(">\n")
	for i, o := range objects {
		fmt.Fprintf(w, `  <object id="%d" name="%[2]s" type="%[2]s" x="%d" y="%d">`, i+1, o.kind, o.x*density, o.y*density)
		if o.left+o.right > 0 {
			fmt.Fprintf(w, `<properties><property name="left" type="float" value="%d"/><property name="right" type="float" value="%d"/></properties>`,
				o.left*density, o.right*density)
		}
		w.WriteString("<point/></object>\n")
	}
	w.WriteString(" </objectgroup>\n")
}

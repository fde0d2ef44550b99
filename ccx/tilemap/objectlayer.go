package tilemap

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
)

// An ObjectLayer is a layer of freely placed objects. It draws those that are tiles or text.
// The others are for the game: places, triggers, paths and the outlines of bodies.
type ObjectLayer struct {
	Layer
	objects []*Object
	batches []objectBatch
	spawned spawned
}

// An objectBatch is objects that are drawn one after another, and are passed over together when out of view.
type objectBatch struct {
	objects []*Object
	bounds  geom.Rect
}

// Objects returns the objects in the order of the file.
func (l *ObjectLayer) Objects() []*Object { return slices.Clone(l.objects) }

// Object returns the first object that has a name.
func (l *ObjectLayer) Object(name string) (*Object, error) {
	return named(l.objects, name, fmt.Sprintf("%s: layer %q: no object", l.doc.name, l.Name()))
}

// ObjectByID returns the object to which a property refers, from any layer, or nil.
func (m *Map) ObjectByID(id int) *Object {
	if m.objects == nil {
		m.objects = map[int]*Object{}
		for _, l := range m.ObjectLayers() {
			for _, o := range l.objects {
				m.objects[o.ID()] = o
			}
		}
		delete(m.objects, 0) // the reference to nothing, and the id of every object in an old file
	}
	return m.objects[id]
}

func (l *ObjectLayer) resetObjects() {
	for _, o := range l.objects {
		o.dropPicture()
	}
	l.objects, l.batches = nil, nil
	taken := map[int]bool{0: true}
	for i, source := range l.source.Objects {
		o := l.doc.newObject(source)
		if o.layer, o.key = l, source.ID; taken[o.key] { // old files have no ids, and merged ones may repeat them
			o.key = -1 - i
		}
		if o.tile != nil {
			o.drawn = o.Bounds()
		} else if o.Shape() == Text {
			l.typeset(o)
		}
		l.objects, taken[o.key] = append(l.objects, o), true
	}
	l.followFonts()
	if l.spawned.nodes != nil {
		l.arrange()
		return
	}
	drawn := slices.DeleteFunc(l.inDrawingOrder(), func(o *Object) bool { return !o.isDrawn() })
	for objects := range slices.Chunk(drawn, quadsAtOnce) {
		batch := objectBatch{objects, objects[0].drawn}
		for _, o := range objects {
			batch.bounds = batch.bounds.Union(o.drawn)
		}
		l.batches = append(l.batches, batch)
	}
}

func (l *ObjectLayer) inDrawingOrder() []*Object {
	objects := l.Objects()
	if l.source.TopDown {
		// On an isometric map the y in the file runs along one side of the grid, not down the screen.
		slices.SortStableFunc(objects, func(a, b *Object) int {
			return cmp.Compare(l.doc.Project(a.source.Position).Y, l.doc.Project(b.source.Position).Y)
		})
	}
	return objects
}

func (l *ObjectLayer) typeset(o *Object) {
	source := &o.source.Text
	font, _ := l.owner.lib.FindFont(source.Family, source.Size) // Tiled names the fonts of the artist's machine
	o.text = new(render.Text)
	o.text.SetFont(font)
	o.text.SetStyle(render.TextStyle{
		Box: geom.Size{W: max(0, o.pixels.W), H: max(0, o.pixels.H)}, NoWrap: !source.Wrap, Color: source.Color,
		Bold: source.Bold, Italic: source.Italic, Underline: source.Underline, Strikethrough: source.Strikeout,
		Align:  map[string]render.Align{"center": render.AlignCenter, "right": render.AlignRight}[source.HAlign],
		VAlign: map[string]render.VAlign{"center": render.VAlignCenter, "bottom": render.VAlignBottom}[source.VAlign],
	})
	o.text.SetString(source.Text)
	o.drawn = o.textToLayer().ApplyRect(o.text.Bounds())
}

func (o *Object) textToLayer() geom.Affine {
	return geom.Affine{A: 1, D: -1, TY: o.text.Size().H}.Then(o.place)
}

func (l *ObjectLayer) paint(c *render.Canvas) {
	p, view := &l.owner.painter, c.VisibleRect()
	for _, batch := range l.batches {
		if !batch.bounds.Intersects(view) {
			continue
		}
		for _, o := range batch.objects {
			if !o.hidden && o.drawn.Intersects(view) {
				l.paintObject(c, o)
			}
		}
		p.flush(c, l.style)
	}
}

// paintObject may leave a quad with the painter, to be flushed.
func (l *ObjectLayer) paintObject(c *render.Canvas, o *Object) {
	p, alpha := &l.owner.painter, float32(o.source.Opacity)
	fade := render.Color{alpha, alpha, alpha, alpha}
	if o.tile != nil {
		q := p.next()
		*q = render.Quad{Frame: o.tile.frame, Transform: o.tile.fromFrame(o.tile.frame).Then(o.place), Color: fade}
		if o.tile.steps != nil {
			l.owner.animate(o.tile, q)
		}
		return
	}
	p.flush(c, l.style)
	c.Save()
	c.Concat(o.textToLayer())
	c.Tint(fade)
	c.DrawText(o.text, l.style)
	c.Restore()
}

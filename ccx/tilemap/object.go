package tilemap

import (
	"cmp"
	"math"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/format/tiled"
)

// A Shape is the form of an [Object].
type Shape int

// The shapes. An object that shows a tile is a Rectangle.
const (
	Rectangle Shape = iota
	Ellipse
	Point
	Polygon
	Polyline
	Capsule
	Text
)

// These are converted to and from those of package tiled. This fails to compile if the numbers part.
var _ = [1]bool{(int(Rectangle) ^ int(tiled.Rectangle)) |
	(int(Ellipse) ^ int(tiled.Ellipse)) |
	(int(Point) ^ int(tiled.Point)) |
	(int(Polygon) ^ int(tiled.Polygon)) |
	(int(Polyline) ^ int(tiled.Polyline)) |
	(int(Capsule) ^ int(tiled.Capsule)) |
	(int(Text) ^ int(tiled.TextBox)): true}

// An Object is something placed freely on an [ObjectLayer], or a collision shape of a tile.
// Its geometry is in the coordinates of its layer.
type Object struct {
	source   *tiled.Object
	place    geom.Affine // from the object's own pixels
	pixels   geom.Size
	position geom.Vec2
	hidden   bool

	layer   *ObjectLayer // nil for a collision shape
	key     int          // finds it again in a changed file
	picture *scene.Node  // draws it, in a layer that has spawned nodes
	tile    *Tile
	text    *render.Text
	drawn   geom.Rect // around the tile or text
}

func newShape(source *tiled.Object, place geom.Affine) *Object {
	return &Object{source: source, place: place, pixels: source.Size, position: place.Apply(geom.Vec2{}), hidden: !source.Visible}
}

func (d *document) newObject(source *tiled.Object) *Object {
	o := newShape(source, d.PlaceShape(source).Then(d.toLayer))
	if source.Shape == tiled.TextBox {
		o.place = d.ObjectFrame(source).Then(d.toLayer) // text stands upright on an isometric map too
	}
	if o.tile = d.tile(GID(source.GID).Plain()); o.tile != nil {
		o.pixels = o.tile.pixels
		o.place = d.PlaceObject(o.tile.set.Tileset, o.pixels, source).Then(d.toLayer)
	}
	return o
}

// ID returns the number that Tiled gave the object, by which properties refer to it.
func (o *Object) ID() int { return o.source.ID }

// Name returns the object's name.
func (o *Object) Name() string { return o.source.Name }

// Class returns the object's class, which older versions of Tiled call its type, or else that of its tile.
func (o *Object) Class() string { return cmp.Or(o.source.Class, o.tile.Class()) }

// Properties returns the object's custom properties, over those of its template and its tile.
func (o *Object) Properties() Properties {
	return Properties{tiled.Override(o.tile.Properties().list, o.source.AllProperties())}
}

// Shape returns the object's form.
func (o *Object) Shape() Shape { return Shape(o.source.Shape) }

// GID returns the tile that the object shows, or 0.
func (o *Object) GID() GID { return GID(o.source.GID) }

// Text returns the words of a Text object.
func (o *Object) Text() string { return o.source.Text.Text }

// Position returns the point that Tiled shows as X and Y, about which the object turns: the top left of a box,
// the bottom left of a tile. [Object.Bounds] gives the other corners and the centre.
func (o *Object) Position() geom.Vec2 { return o.position }

// Rotation returns the turn given in Tiled, in degrees clockwise.
func (o *Object) Rotation() float64 { return o.source.Rotation }

// Size returns the lengths of the sides of a box, before it is turned. It is zero for points and lines.
func (o *Object) Size() geom.Size {
	return geom.Size{W: o.pixels.W * math.Hypot(o.place.A, o.place.B), H: o.pixels.H * math.Hypot(o.place.C, o.place.D)}
}

// Bounds returns the upright rectangle around the object.
func (o *Object) Bounds() geom.Rect {
	if len(o.source.Points) > 0 || o.pixels.W*o.pixels.H != 0 && (o.Shape() == Ellipse || o.Shape() == Capsule) {
		return geom.Polygon(o.Outline()).Bounds()
	}
	return o.place.ApplyRect(geom.R(0, 0, o.pixels.W, o.pixels.H))
}

// Outline returns the object's points. A closed shape runs counter-clockwise, and a curve is made of short lines.
// A box without area gives the one or two points that it has.
func (o *Object) Outline() []geom.Vec2 {
	points := o.ownOutline()
	for i, p := range points {
		points[i] = o.place.Apply(p)
	}
	area := 0.0
	for i, p := range points {
		area += p.Sub(points[0]).Cross(points[(i+1)%len(points)].Sub(points[0]))
	}
	if area < 0 && o.Shape() != Polyline {
		slices.Reverse(points)
	}
	return points
}

func (o *Object) ownOutline() []geom.Vec2 {
	w, h := o.pixels.W, o.pixels.H
	switch shape := o.Shape(); {
	case shape == Polygon || shape == Polyline:
		return slices.Clone(o.source.Points)
	case shape == Point:
		return []geom.Vec2{{}}
	case w == 0 || h == 0:
		return slices.Compact([]geom.Vec2{{}, {X: w, Y: h}})
	case shape == Ellipse:
		return roundedBox(w, h, w/2, h/2)
	case shape == Capsule:
		return roundedBox(w, h, min(w, h)/2, min(w, h)/2)
	}
	return []geom.Vec2{{}, {X: w}, {X: w, Y: h}, {Y: h}}
}

func roundedBox(w, h, rx, ry float64) []geom.Vec2 {
	const perCorner = 6
	var points []geom.Vec2
	for corner, center := range [...]geom.Vec2{{X: w - rx, Y: h - ry}, {X: rx, Y: h - ry}, {X: rx, Y: ry}, {X: w - rx, Y: ry}} {
		straightFollows := [...]bool{w > 2*rx, h > 2*ry}[corner%2]
		for i := 0; i < perCorner || i == perCorner && straightFollows; i++ {
			sin, cos := math.Sincos((float64(corner) + float64(i)/perCorner) * math.Pi / 2)
			points = append(points, center.Add(geom.V(rx*cos, ry*sin)))
		}
	}
	return points
}

// Circle returns the object as a circle, if it is a round ellipse or capsule.
func (o *Object) Circle() (geom.Circle, bool) {
	const tolerance = 1e-9
	size, m := o.Size(), o.place
	round := size.W > 0 && math.Abs(size.W-size.H) < tolerance*size.W && math.Abs(m.A*m.C+m.B*m.D) < tolerance
	if !round || o.Shape() != Ellipse && o.Shape() != Capsule {
		return geom.Circle{}, false
	}
	return geom.Circle{Center: m.Apply(geom.V(o.pixels.W/2, o.pixels.H/2)), Radius: size.W / 2}, true
}

// Shapes returns the collision shapes of the tile that the object shows, placed as the tile is.
func (o *Object) Shapes() []*Object { return o.tile.shapes(o.place) }

// Visible reports whether the object is shown. Only tiles and text are ever drawn.
func (o *Object) Visible() bool { return !o.hidden }

// SetVisible shows or hides the object, as when a coin is taken. It does not affect a node from [Spawn].
func (o *Object) SetVisible(visible bool) {
	o.hidden = !visible
	if o.layer != nil {
		o.layer.Redraw()
	}
	if o.picture != nil {
		o.picture.SetVisible(visible)
	}
}

func (o *Object) isDrawn() bool { return o.tile != nil || o.text != nil }

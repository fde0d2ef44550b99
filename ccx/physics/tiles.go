package physics

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/tilemap"
	"github.com/ccx-go/engine/internal/rigid"
)

// TileOptions say which tiles of a layer get shapes. The zero value takes the collision shapes drawn in Tiled.
type TileOptions struct {
	// Solid, if not nil, says which of the tiles that have no collision shapes fill their whole cell.
	Solid func(tile *tilemap.Tile) bool
}

// TileShapes returns the shapes of a layer's tiles as they are now, for a static body on the layer. Each is named after
// the class of its collision shape, or else of its tile. Rectangles of one name that share a side become one.
// An outline that crosses itself is an error naming the cell.
func TileShapes(layer *tilemap.TileLayer, options TileOptions) ([]*Shape, error) {
	var shapes []*Shape
	boxes := map[string]*tileBoxes{}
	add := func(name string, cell image.Point, hulls []rigid.Hull) {
		if r, ok := uprightRect(hulls); ok {
			if boxes[name] == nil {
				boxes[name] = new(tileBoxes)
			}
			boxes[name].add(layer.Map(), cell, r)
		} else if len(hulls) > 0 {
			shapes = append(shapes, mapShape(name, hulls, source{layer: layer, cell: cell}))
		}
	}
	for cell := range layer.All() {
		refuse := func(err error) error {
			return fmt.Errorf("physics: layer %q, tile at (%d, %d): %w", layer.Name(), cell.X, cell.Y, err)
		}
		tile, objects := layer.TileAt(cell), layer.ShapesAt(cell)
		if len(objects) == 0 && options.Solid != nil && options.Solid(tile) {
			h, err := rigid.Polygon(layer.Map().CellOutline(cell))
			if err != nil {
				return nil, refuse(err)
			}
			add(tile.Class(), cell, []rigid.Hull{h})
		}
		for _, o := range objects {
			hulls, err := hullsOf(o)
			if err != nil {
				return nil, refuse(err)
			}
			add(cmp.Or(o.Class(), tile.Class()), cell, hulls)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(boxes)) {
		from := &source{layer: layer, boxes: boxes[name]}
		rects := make([]geom.Rect, len(from.boxes.list))
		for i, b := range from.boxes.list {
			rects[i] = b.rect
		}
		for _, r := range rigid.Merge(rects) {
			s := mustShape(rigid.Polygon(corners(r))) // made of rectangles that passed
			s.name, s.source, shapes = name, from, append(shapes, s)
		}
	}
	return shapes, nil
}

// ObjectShapes returns the [ObjectShape] of each object of a layer that has an outline, for a static body on the layer.
// It leaves out the objects that [tilemap.Spawn] has made nodes of.
func ObjectShapes(layer *tilemap.ObjectLayer) ([]*Shape, error) {
	var shapes []*Shape
	for _, o := range layer.Objects() {
		if o.Node() != nil {
			continue
		}
		s, err := objectShape(o, geom.Identity())
		if err == nil {
			shapes = append(shapes, s)
		} else if !errors.Is(err, errNoOutline) {
			return nil, fmt.Errorf("physics: layer %q, %w", layer.Name(), err)
		}
	}
	return shapes, nil
}

// ObjectShape returns an object's outline, or the collision shapes of the tile that it shows, for a body whose node
// is at origin in the object's layer. If [tilemap.Spawn] made a node of the object, the shape allows for its rotation.
// It is named after the object's class, or else the object.
// A polyline gives a chain, and a concave polygon convex pieces that each have contacts of their own.
// A point, a text, and an outline that crosses itself are errors.
func ObjectShape(o *tilemap.Object, origin geom.Vec2) (*Shape, error) {
	toNode := geom.Translate(finiteVec("origin", origin).Mul(-1))
	if n := o.Node(); n != nil {
		toNode = toNode.Then(geom.Rotate(-n.AsNode().Rotation()))
	}
	s, err := objectShape(o, toNode)
	if err != nil {
		return nil, fmt.Errorf("physics: %w", err)
	}
	return s, nil
}

var errNoOutline = errors.New("a point or a text has no outline")

func objectShape(o *tilemap.Object, toNode geom.Affine) (*Shape, error) {
	parts := o.Shapes()
	if len(parts) == 0 {
		parts = []*tilemap.Object{o}
	}
	var all []rigid.Hull
	for _, part := range parts {
		hulls, err := hullsOf(part)
		if err != nil {
			return nil, fmt.Errorf("object %d %q: %w", o.ID(), o.Name(), err)
		}
		for _, h := range hulls {
			all = append(all, rigid.Hull{})
			all[len(all)-1].Transform(h, toNode)
		}
	}
	if len(all) == 0 {
		return nil, fmt.Errorf("object %d %q: %w", o.ID(), o.Name(), errNoOutline)
	}
	return mapShape(cmp.Or(o.Class(), o.Name()), all, source{object: o}), nil
}

func mapShape(name string, hulls []rigid.Hull, from source) *Shape {
	s := newShape(hulls...)
	s.name, s.source = name, &from
	return s
}

func hullsOf(o *tilemap.Object) ([]rigid.Hull, error) {
	if c, ok := o.Circle(); ok {
		h, err := rigid.Circle(c.Center, c.Radius)
		return []rigid.Hull{h}, err
	}
	switch outline := o.Outline(); {
	case len(outline) < 2 || o.Shape() == tilemap.Text:
		return nil, nil
	case len(outline) == 2 || o.Shape() == tilemap.Polyline:
		return rigid.Chain(outline)
	default:
		return rigid.Split(outline)
	}
}

func uprightRect(hulls []rigid.Hull) (geom.Rect, bool) {
	if len(hulls) != 1 || len(hulls[0].Points) != 4 {
		return geom.Rect{}, false
	}
	points := hulls[0].Points
	for i, p := range points {
		if side := points[(i+1)%4].Sub(p); min(math.Abs(side.X), math.Abs(side.Y)) > 1e-9 {
			return geom.Rect{}, false
		}
	}
	return geom.Polygon(points).Bounds(), true
}

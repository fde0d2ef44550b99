// Package tiled reads the maps of the Tiled editor, as XML (TMX, TSX, TX) or JSON (TMJ, TSJ, TJ), to plain data,
// and knows the geometry of their grids.
//
// Everything here is in Tiled's own coordinates: pixels, origin top left, y down.
package tiled

import (
	"image"
	"image/color"
	"math"
	"sort"

	"github.com/ccx-go/engine/ccx/geom"
)

// The bits of a global tile id.
const (
	FlipX        = 1 << 31
	FlipY        = 1 << 30
	FlipDiagonal = 1 << 29 // on a hexagonal grid, a turn of 60 degrees
	Turn120      = 1 << 28 // hexagonal grids only
	IDMask       = Turn120 - 1
)

// A Map is a map with its tilesets read and its templates applied.
type Map struct {
	Grid
	Infinite       bool
	Class          string
	Background     color.NRGBA
	ParallaxOrigin geom.Vec2
	Properties     []Property
	Tilesets       []*Tileset // by rising FirstGID
	Layers         []*Layer   // back to front
}

// A LayerKind says which fields of a [Layer] are in use.
type LayerKind int

// The kinds of layer.
const (
	TileLayer LayerKind = iota
	ObjectLayer
	ImageLayer
	GroupLayer
)

// A Layer is a layer of any kind.
type Layer struct {
	Kind        LayerKind
	ID          int
	Name, Class string
	Visible     bool
	Opacity     float64
	Tint        color.NRGBA
	Blend       string // Tiled's name of the blend mode
	Offset      geom.Vec2
	Parallax    geom.Vec2
	Properties  []Property

	Chunks []Chunk // a finite layer has one

	Objects []*Object
	TopDown bool // objects are drawn from the top of the screen down, not in order

	Image            *Image // nil if none was chosen
	RepeatX, RepeatY bool

	Layers []*Layer
}

// A Chunk is a rectangle of cells, row by row.
type Chunk struct {
	Rect image.Rectangle
	GIDs []uint32
}

// An Image is a reference to a picture, or the picture's file itself.
type Image struct {
	From   string // the file that names it
	Source string // as written there
	Data   []byte // the embedded file, when there is no Source
	Size   image.Point
	Key    color.NRGBA // the colour that stands for transparent, if its alpha is not zero
}

// A Tileset is one image cut into a grid, or a collection of images.
type Tileset struct {
	FirstGID        uint32
	Name, Class     string
	File            string // where it is defined
	TileSize        image.Point
	Margin, Spacing int
	Count           int // as declared; the image decides
	Offset          geom.Vec2
	Alignment       string // of tile objects; see [Grid.Alignment]
	FitGrid         bool   // tiles are drawn at the size of the map's cells
	KeepAspect      bool   // resized tiles keep their proportions
	IsometricGrid   image.Point
	Image           *Image // nil in a collection
	Tiles           []*Tile
	Properties      []Property
}

// A Tile is what a tileset says about one of its tiles.
type Tile struct {
	ID         uint32
	Class      string
	Image      *Image
	Rect       image.Rectangle // the part of Image; empty for all of it
	Frames     []Frame
	Shapes     []*Object
	Properties []Property
}

// A Frame is one step of an animated tile.
type Frame struct {
	Tile         uint32
	Milliseconds int
}

// A Shape is the form of an [Object].
type Shape int

// The shapes. A tile object is a Rectangle with a GID.
const (
	Rectangle Shape = iota
	Ellipse
	Point
	Polygon
	Polyline
	Capsule
	TextBox
)

// An Object is a shape, a tile or a text placed freely.
type Object struct {
	ID          int
	Name, Class string
	Shape       Shape
	Position    geom.Vec2
	Size        geom.Size
	Rotation    float64
	Opacity     float64
	Visible     bool
	GID         uint32
	Points      []geom.Vec2 // from Position
	Text        Text
	Properties  []Property // its own; see [Object.AllProperties]
	Template    *Object    // nil if it has none
}

// AllProperties returns the object's properties over those of its template. They are merged only when asked for,
// since thousands of objects may share one template.
func (o *Object) AllProperties() []Property {
	if o.Template == nil {
		return o.Properties
	}
	return Override(o.Template.AllProperties(), o.Properties)
}

// Text is the content and style of a text object.
type Text struct {
	Text, Family                             string
	Size                                     float64
	Color                                    color.NRGBA
	Wrap, Bold, Italic, Underline, Strikeout bool
	HAlign, VAlign                           string
}

// A Property is a custom property.
type Property struct {
	Name    string
	Type    string // string, int, float, bool, color, file, object, class or list
	Custom  string // the name of the user's class or enum
	Value   string // a file is joined to the folder of the file that names it
	Members []Property
}

// Walk calls f for every layer, a group before its members.
func (m *Map) Walk(f func(*Layer)) { walk(m.Layers, f) }

func walk(layers []*Layer, f func(*Layer)) {
	for _, l := range layers {
		f(l)
		walk(l.Layers, f)
	}
}

// TilesetOf returns the index of the tileset whose range holds gid, or -1.
func (m *Map) TilesetOf(gid uint32) int {
	return sort.Search(len(m.Tilesets), func(i int) bool { return m.Tilesets[i].FirstGID > gid&IDMask }) - 1
}

// Cells returns the rectangle of cells that the map covers. For an infinite map that is what is painted,
// rounded out to the blocks in which Tiled keeps it.
func (m *Map) Cells() image.Rectangle {
	if !m.Infinite {
		return image.Rectangle{Max: m.Size}
	}
	const block = 16
	var painted image.Rectangle
	m.Walk(func(l *Layer) {
		for _, c := range l.Chunks {
			for i, gid := range c.GIDs {
				if gid&IDMask == 0 {
					continue
				}
				if p := c.Rect.Min.Add(image.Pt(i%c.Rect.Dx(), i/c.Rect.Dx())); !p.In(painted) {
					x, y := p.X&^(block-1), p.Y&^(block-1)
					painted = painted.Union(image.Rect(x, y, x+block, y+block))
				}
			}
		}
	})
	if painted.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return painted
}

// Picture returns the pixels that Tiled's own rendering covers: the cells, and as far again as any layer is moved.
func (m *Map) Picture() geom.Rect {
	var least, most geom.Vec2
	var visit func(layers []*Layer, offset geom.Vec2)
	visit = func(layers []*Layer, offset geom.Vec2) {
		for _, l := range layers {
			if at := offset.Add(l.Offset); l.Kind == GroupLayer {
				visit(l.Layers, at)
			} else {
				least = geom.V(min(least.X, math.Floor(at.X)), min(least.Y, math.Floor(at.Y)))
				most = geom.V(max(most.X, math.Ceil(at.X)), max(most.Y, math.Ceil(at.Y)))
			}
		}
	}
	visit(m.Layers, geom.Vec2{})
	b := m.Bounds(m.Cells())
	return geom.R(b.X+least.X, b.Y+least.Y, b.W+most.X-least.X, b.H+most.Y-least.Y)
}

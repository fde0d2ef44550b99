package tilemap

import (
	"image"
	"math"
	"sort"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/internal/format/tiled"
)

// A GID is a tile's number within a map, across all its tilesets, together with flags for how it is turned.
// Zero is no tile.
type GID uint32

// The flags of a [GID]. The diagonal flip swaps x and y, and comes before the others.
// On a hexagonal map it turns the tile 60 degrees clockwise instead, after the flips, and Turn120 adds 120.
const (
	FlipX        GID = 1 << 31
	FlipY        GID = 1 << 30
	FlipDiagonal GID = 1 << 29
	Turn120      GID = 1 << 28
)

// Plain returns g without its flags.
func (g GID) Plain() GID { return g & tiled.IDMask }

// A Tile is one tile of a tileset. A nil Tile stands for an empty cell, and its methods return zero values.
type Tile struct {
	gid    GID
	set    *tileset
	source *tiled.Tile
	frame  *render.Frame
	pixels geom.Size

	steps    []step
	duration float64 // of all steps, in milliseconds

	inCell [16]*geom.Affine // by flags, made on first use
	cost   tileCost
}

// A step is one frame of an animated tile.
type step struct {
	frame *render.Frame
	end   float64 // milliseconds from the start of the animation
}

// GID returns the tile's number.
func (t *Tile) GID() GID {
	if t == nil {
		return 0
	}
	return t.gid
}

// Class returns the class, which older versions of Tiled call the type.
func (t *Tile) Class() string {
	if t == nil || t.source == nil {
		return ""
	}
	return t.source.Class
}

// Properties returns the tile's custom properties.
func (t *Tile) Properties() Properties {
	if t == nil || t.source == nil {
		return Properties{}
	}
	return Properties{t.source.Properties}
}

// Frame returns the tile's picture, with which a sprite can take its place.
func (t *Tile) Frame() *render.Frame {
	if t == nil {
		return nil
	}
	return t.frame
}

// frameAt returns what an animated tile shows after some milliseconds, and when it will next change.
func (t *Tile) frameAt(clock float64) (frame *render.Frame, until float64) {
	phase := math.Mod(clock, t.duration)
	i := sort.Search(len(t.steps)-1, func(i int) bool { return t.steps[i].end > phase })
	return t.steps[i].frame, clock - phase + t.steps[i].end
}

// fromFrame maps a frame's own units, y up, to the pixels of the tile's picture, y down.
func (t *Tile) fromFrame(f *render.Frame) geom.Affine {
	size := f.Size()
	return geom.Affine{A: t.pixels.W / size.W, D: -t.pixels.H / size.H, TY: t.pixels.H}
}

// shapes returns the tile's collision shapes, given the transform from its picture's pixels to a layer.
func (t *Tile) shapes(toLayer geom.Affine) []*Object {
	if t == nil || t.source == nil {
		return nil
	}
	grid := tiled.Grid{}
	if cell := t.set.IsometricGrid; cell != (image.Point{}) {
		// Tiled's collision editor stands one isometric cell on the bottom left of the picture.
		grid = tiled.Grid{Orientation: tiled.Isometric, Size: image.Pt(1, 1), Tile: cell}
		toLayer = geom.Translate(geom.V(0, t.pixels.H-float64(cell.Y))).Then(toLayer)
	}
	var shapes []*Object
	for _, s := range t.source.Shapes {
		shapes = append(shapes, newShape(s, grid.PlaceShape(s).Then(toLayer)))
	}
	return shapes
}

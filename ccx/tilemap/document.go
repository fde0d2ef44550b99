package tilemap

import (
	"fmt"
	"image"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/internal/format/limit"
	"github.com/ccx-go/engine/internal/format/tiled"
)

// A cachedMap is what the Library holds for a file. Reloading swaps its document, and each Map follows when it can.
type cachedMap struct{ current *document }

// MemorySize returns the bytes that the cells take.
func (c *cachedMap) MemorySize() int { return c.current.cellBytes }

func kind() asset.Kind[*cachedMap] {
	return asset.Kind[*cachedMap]{
		Name: "tile map",
		Read: func(f *asset.File) (*cachedMap, error) {
			d, err := readDocument(f)
			return &cachedMap{d}, err
		},
		Replace: func(old, fresh *cachedMap) { *old = *fresh },
	}
}

// Files asks [asset.Library.Preload] for maps, with their tilesets and images.
func Files(names ...string) asset.Request { return kind().Request(names...) }

// A document is a map file with all that it needs loaded and checked. Every Map made from the file shares it.
type document struct {
	*tiled.Map
	name    string
	extent  image.Rectangle // in cells
	size    geom.Size
	unit    float64     // design units in a pixel
	toLayer geom.Affine // from Tiled's pixels

	tilesets []*tileset
	textures []*render.Texture
	dense    []*Tile
	sparse   map[GID]*Tile
	tiles    int

	leastCosts map[string]float64 // by the properties that searches for paths have used

	painted   map[*tiled.Layer]*painting
	cellBytes int
	pictures  map[*tiled.Layer]*render.Texture
}

// A painting is the content of a tile layer.
type painting struct {
	cells cells
	reach geom.Rect // what its tiles cover, from the corner of their cell, in layer units
}

func readDocument(f *asset.File) (*document, error) {
	files := newMapFiles(f)
	m, err := tiled.ReadWith(files.open, f.Name(), f.Data())
	if err != nil {
		return nil, err
	}
	d := &document{
		Map: m, name: f.Name(), extent: m.Cells(), unit: 1 / f.Scale(), leastCosts: map[string]float64{},
		sparse: map[GID]*Tile{}, painted: map[*tiled.Layer]*painting{}, pictures: map[*tiled.Layer]*render.Texture{},
	}
	bounds := m.Bounds(d.extent)
	d.size = geom.Size{W: bounds.W * d.unit, H: bounds.H * d.unit}
	d.toLayer = geom.Translate(geom.V(-bounds.X, -bounds.Y-bounds.H)).Then(geom.Scale(d.unit, -d.unit))

	images := newImageLoader(files)
	external := map[string]tileset{} // a file that is listed many times is loaded once
	for _, source := range m.Tilesets {
		if again, ok := external[source.File]; ok && source.File != f.Name() {
			again.Tileset = source
			d.tilesets = append(d.tilesets, &again)
			continue
		}
		set, err := loadTileset(images, source)
		if err != nil && source.File != f.Name() {
			return nil, fmt.Errorf("%s: tileset %q: %w", source.File, source.Name, err)
		} else if err != nil {
			return nil, fmt.Errorf("tileset %q: %w", source.Name, err)
		}
		d.tilesets, external[source.File] = append(d.tilesets, set), *set
	}
	m.Walk(func(l *tiled.Layer) {
		if err == nil {
			if err = d.loadLayer(images, l); err != nil {
				err = fmt.Errorf("layer %q: %w", l.Name, err)
			}
		}
	})
	d.textures = images.textures
	return d, err
}

func (d *document) loadLayer(images *imageLoader, l *tiled.Layer) (err error) {
	if _, ok := blendOf(l.Blend); !ok {
		return fmt.Errorf("blend mode %.40q is not supported; use normal, add, multiply or screen", l.Blend)
	}
	if l.Image != nil {
		d.pictures[l], err = images.load(l.Image)
		return err
	}
	for _, o := range l.Objects {
		if GID(o.GID).Plain() == 0 {
			continue
		}
		if _, err := d.check(GID(o.GID)); err != nil {
			return fmt.Errorf("object %d: %w", o.ID, err)
		}
	}
	if l.Kind == tiled.TileLayer {
		d.painted[l], err = d.paint(l.Chunks)
		l.Chunks = nil
	}
	return err
}

func blendOf(mode string) (render.Blend, bool) {
	blend, ok := map[string]render.Blend{
		"normal": render.BlendNormal, "add": render.BlendAdd, "multiply": render.BlendMultiply, "screen": render.BlendScreen,
	}[mode]
	return blend, ok
}

func (d *document) paint(chunks []tiled.Chunk) (*painting, error) {
	p := &painting{cells: cells{owned: true}}
	if !d.Infinite && len(chunks) == 1 {
		p.cells.bounds, p.cells.dense = chunks[0].Rect, chunks[0].GIDs
	} else {
		p.cells.blocks = map[image.Point]*block{}
	}
	var seen [256]GID // spares most cells the check
	for _, c := range chunks {
		cellOf := func(i int) image.Point { return c.Rect.Min.Add(image.Pt(i%c.Rect.Dx(), i/c.Rect.Dx())) }
		for i, raw := range c.GIDs {
			gid := GID(raw)
			if gid.Plain() == 0 {
				continue
			}
			if slot := &seen[byte(gid^gid>>24)]; *slot != gid {
				t, err := d.check(gid)
				if err != nil {
					return nil, fmt.Errorf("cell (%d, %d): %w", cellOf(i).X, cellOf(i).Y, err)
				}
				*slot = gid
				p.include(d, t, gid)
			}
			if p.cells.blocks != nil {
				p.cells.set(cellOf(i), gid)
				if d.cellBytes+p.cells.bytes() > limit.Bytes {
					return nil, fmt.Errorf("its cells are so scattered that their %w", limit.ErrBytes)
				}
			}
		}
	}
	p.cells.owned = false
	d.cellBytes += p.cells.bytes()
	return p, nil
}

func (p *painting) include(d *document, t *Tile, gid GID) {
	size := t.frame.Size()
	p.reach = p.reach.Union(d.inCell(t, gid).ApplyRect(geom.R(0, 0, size.W, size.H)))
}

// toPixels is the inverse of toLayer.
func (d *document) toPixels(p geom.Vec2) geom.Vec2 {
	return geom.V((p.X-d.toLayer.TX)/d.unit, (d.toLayer.TY-p.Y)/d.unit)
}

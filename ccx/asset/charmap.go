package asset

import (
	"fmt"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/internal/format/plistfile"
)

// CharMapFont returns a font made of an image of equal cells, as Cocos's LabelAtlas does. The cells, row by row from
// the top left, hold the letters from first on. The cell is in design units, and its height is the font's size.
// For a plist that says all this, use [Library.Font].
func (l *Library) CharMapFont(image string, cell geom.Size, first rune) (*render.Font, error) {
	kind := fonts()
	kind.detail = fmt.Sprint(cell, first)
	kind.Read = func(f *File) (*render.Font, error) {
		texture, err := textures().loadFor(&File{load: f.load}, f.location) // from f itself, it would be a circle
		if err != nil {
			return nil, err
		}
		return render.NewCharMapFont(texture, cell, first)
	}
	return kind.Load(l, image)
}

// readCharMap reads the plist that describes a character map, whose lengths are pixels.
func readCharMap(f *File) (*render.Font, error) {
	d, err := plistfile.Parse(f.data)
	if err != nil {
		return nil, err
	}
	d.Require("textureFilename", "itemWidth", "itemHeight", "firstChar")
	if version := d.Int("version"); version > 1 {
		d.Fail("version", "%d; only version 1 of a character map is known", version)
	}
	image, first := d.String("textureFilename"), d.Int("firstChar")
	cell := geom.Size{W: d.Float("itemWidth") / f.scale, H: d.Float("itemHeight") / f.scale}
	if first < 0 || first > '\U0010ffff' {
		d.Fail("firstChar", "%d is not a letter", first)
	}
	if err := d.Err(); err != nil {
		return nil, err
	}
	texture, err := f.Texture(image)
	if err != nil {
		return nil, err
	}
	return render.NewCharMapFont(texture, cell, rune(first))
}

package studio

import (
	"cmp"
	"unicode/utf8"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/internal/format/studiofile"
)

// unnamedFont is what Cocos takes for text that has no font of its own.
const unnamedFont = "Arial"

// found returns the Library's name for a file that the document names, or else reports the file and returns "".
func (c *compiler) found(k fileKind, name string) string {
	if name == "" {
		return ""
	}
	c.files[name] = true
	f := c.doc.named[reference{k, name}]
	if f.err != nil {
		c.report(name, f.err)
		return ""
	}
	return f.name
}

// load returns an asset that the document names, or else reports it and returns nil.
func load[T any](c *compiler, k fileKind, name string, get func(*asset.Library, string) (*T, error)) *T {
	known := c.found(k, name)
	if known == "" {
		return nil
	}
	value, err := get(c.lib, known)
	if err != nil {
		c.report(name, err)
		return nil
	}
	return value
}

func (c *compiler) frame(image studiofile.Resource) *render.Frame {
	if image.Path == "" || c.reported[image.Path] || !c.mayLookUp() {
		return nil
	}
	loose := c.doc.named[reference{imageFile, image.Path}]
	if loose.name != "" && loose.err == nil {
		if texture := load(c, imageFile, image.Path, (*asset.Library).Texture); texture != nil {
			return texture.Frame()
		}
		return nil
	}
	if sheet := load(c, sheetFile, image.Sheet, (*asset.Library).Sheet); sheet != nil {
		frame, err := sheet.Frame(image.Path)
		if err != nil {
			c.report(image.Path, err)
		}
		return frame
	}
	// The frame is in one of the sheets of a 1.x file, or the game has packed its images since and loaded that sheet.
	frame, err := c.lib.Frame(image.Path)
	if err != nil {
		c.files[image.Path] = true
		c.report(image.Path, cmp.Or(loose.err, err))
	}
	return frame
}

type fontID struct {
	name string
	size float64
}

// font falls back, for a file that is missing, on a font of that name and then on the built-in one.
func (c *compiler) font(t studiofile.TextOptions) *render.Font {
	id := fontID{cmp.Or(c.found(fontFile, t.FontFile), t.FontFile, t.FontName, unnamedFont), t.FontSize}
	if c.fonts[id] == nil && c.mayLookUp() {
		font, err := c.lib.FindFont(id.name, id.size)
		if err != nil {
			c.report(id.name, err)
		}
		c.fonts[id] = font
	}
	return c.fonts[id]
}

func (c *compiler) charMap(p *part) *render.Font {
	first, _ := utf8.DecodeRuneInString(cmp.Or(p.Text.FirstChar, "0"))
	return load(c, imageFile, p.Source.Path, func(lib *asset.Library, name string) (*render.Font, error) {
		return lib.CharMapFont(name, p.Text.Cell, first)
	})
}

// sound only looks for the file. It is the sound service that loads it.
func (c *compiler) sound(name string) string {
	if name == "" || c.reported[name] {
		return ""
	}
	c.files[name] = true
	f := c.doc.search(name, func(candidate string) error {
		_, err := c.lib.Path(candidate)
		return err
	})
	if f.err != nil {
		c.report(name, f.err)
		return ""
	}
	return f.name
}

// blendOf returns the blend of a sprite. It reports false for none, and for the 1000 by which the editor says so.
func blendOf(b studiofile.Blend) (render.Blend, bool) {
	const one, srcAlpha = 1, 770
	if b.Src == srcAlpha {
		b.Src = one // colours have been multiplied by their alpha already
	}
	return render.BlendOfGL(b.Src, b.Dst), isBlend(b)
}

func isBlend(b studiofile.Blend) bool {
	isFactor := func(n int) bool { return n == 0 || n == 1 || n >= 768 && n <= 776 }
	return b != studiofile.Blend{} && isFactor(b.Src) && isFactor(b.Dst)
}

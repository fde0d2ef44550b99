package render

import (
	"fmt"
	"image"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/internal/format/bmfont"
	"github.com/ccx-go/engine/internal/numeric"
	"github.com/ccx-go/engine/internal/text/typeset"
)

// Font is a typeface at a size, with any fallbacks. It does not change, and Directors may share it.
// Fonts of the same typeface share their glyphs, so making one is cheap.
type Font struct {
	typefaces []*typeface
	size      float64
}

// typeface is what all sizes of one font file have in common.
type typeface struct {
	refs      pool.Count
	version   int
	watchers  watchers
	isDefault bool
	family    string // of the system's font that goes before the design, where there is one
	design
}

// design is the part of a typeface that reloading replaces.
type design struct {
	face   typeset.Face
	frames map[*typeset.Glyph]*Frame
	bytes  int
}

func fontOf(d design, size float64) *Font {
	return (&Font{typefaces: []*typeface{{design: d}}}).WithSize(size)
}

// defaultFont has no initialiser, since one would link the font and the shaper into games without text.
var defaultFont struct {
	once sync.Once
	font *Font
}

func parseDefaultFont() {
	font, err := NewFont(goregular.TTF, 1)
	if err != nil {
		panic(err)
	}
	font.typefaces[0].isDefault = true
	defaultFont.font = font
}

// DefaultFont returns the built-in font, Go Regular, which covers Latin, Greek and Cyrillic.
func DefaultFont(size float64) *Font {
	defaultFont.once.Do(parseDefaultFont)
	return defaultFont.font.WithSize(size)
}

// SystemFont returns the system's font of a name such as "Arial" or "Helvetica-Bold". Text has it in a running scene,
// once the service of package fonts has found it. Otherwise it is the built-in font, which LineHeight and Has describe.
func SystemFont(name string, size float64) *Font {
	font := fontOf(DefaultFont(size).typefaces[0].design, size)
	font.typefaces[0].isDefault, font.typefaces[0].family = true, name
	return font
}

// NewFont reads a TrueType or OpenType file, or the first font of a collection. The size is in design units to the em.
func NewFont(data []byte, size float64) (*Font, error) {
	face, err := typeset.Parse(data)
	if err != nil {
		return nil, err
	}
	return fontOf(design{face: face, bytes: len(data)}, size), nil
}

// NewFontFromFace makes a font of a host's face, which is never changed or freed. A *text.GoTextFace is sharp at
// every scale; any other kind is drawn at its own size and scaled. Lines are always horizontal.
func NewFontFromFace(face text.Face) *Font {
	borrowed, size := typeset.Borrow(face)
	return fontOf(design{face: borrowed}, size)
}

// NewBitmapFont reads a BMFont file in any of its three encodings, and calls page for each image that it names.
// The font has the size at which it was made, divided by the scale of its pages.
func NewBitmapFont(data []byte, page func(file string) (*Texture, error)) (*Font, error) {
	file, err := bmfont.Parse(data)
	if err != nil {
		return nil, err
	}
	face := typeset.NewBitmapFace(file)
	d := design{face: face, frames: map[*typeset.Glyph]*Frame{}, bytes: len(data)}
	pages := map[int]*Texture{}
	for _, p := range file.Pages {
		if pages[p.ID], err = page(p.File); err != nil {
			return nil, fmt.Errorf("page %d: %w", p.ID, err)
		}
	}
	for _, g := range file.Glyphs {
		if t := pages[g.Page]; !g.Rect.Empty() && !g.Rect.In(image.Rectangle{Max: t.Size()}) {
			return nil, fmt.Errorf("char %d at %v is outside %s, which is %dx%d", g.ID, g.Rect, t.Name(), t.Size().X, t.Size().Y)
		}
	}
	for g := range face.Glyphs {
		d.frames[g] = pages[g.Page].SubFrame(g.Rect)
	}
	return fontOf(d, face.Metrics().Em/pages[file.Pages[0].ID].Scale()), nil
}

// WithSize returns the font at another size. It panics unless the size is finite and above 0.
func (f *Font) WithSize(size float64) *Font {
	if !numeric.IsPositive(size) {
		panic(fmt.Sprintf("render: font size %v; it must be finite and above 0", size))
	}
	return &Font{typefaces: f.typefaces, size: size}
}

// WithFallback returns a font that takes each letter f lacks from the first of the others that has it, at f's size.
func (f *Font) WithFallback(others ...*Font) *Font {
	typefaces := slices.Clone(f.typefaces)
	for _, other := range others {
		typefaces = append(typefaces, other.typefaces...)
	}
	return &Font{typefaces: typefaces, size: f.size}
}

func (f *Font) sameAs(other *Font) bool {
	return f.size == other.size && slices.Equal(f.typefaces, other.typefaces)
}

// Size returns the size in design units.
func (f *Font) Size() float64 { return f.size }

// LineHeight returns the distance from one line to the next.
func (f *Font) LineHeight() float64 {
	m := f.typefaces[0].face.Metrics()
	return m.LineHeight * (f.size / m.Em)
}

// Has reports whether the font or a fallback has a glyph for r.
func (f *Font) Has(r rune) bool {
	return slices.ContainsFunc(f.typefaces, func(t *typeface) bool { return t.face.Has(r) })
}

// Replace gives f, at all its sizes, the letters of another font, for reloading.
// Labels take their new size at the end of the tick.
func (f *Font) Replace(other *Font) {
	t, fresh := f.typefaces[0], other.typefaces[0].design
	if t.isDefault {
		panic("render: the default font is shared by every Director and cannot be replaced; give labels another font")
	}
	t.design, f.size = fresh, other.size
	t.version++
	t.watchers.replaced(&t.watchers)
}

// version changes when a typeface is replaced.
func (f *Font) version() (sum int) {
	for _, t := range f.typefaces {
		sum += t.version
	}
	return sum
}

// Retain adds a reference to the typeface and its fallbacks, which keeps them and their pages cached.
// It is safe from any goroutine.
func (f *Font) Retain() {
	for _, t := range f.typefaces {
		t.refs.Add()
	}
}

// Release drops a reference, and panics if there is none. It is safe from any goroutine.
func (f *Font) Release() {
	for _, t := range f.typefaces {
		t.refs.Drop("a font")
	}
}

// Refs returns the number of references to the typeface, at any size.
func (f *Font) Refs() int { return f.typefaces[0].refs.Refs() }

// MemorySize returns roughly how many bytes the typeface takes, without its pages.
func (f *Font) MemorySize() int { return f.typefaces[0].bytes }

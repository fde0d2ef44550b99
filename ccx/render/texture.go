package render

import (
	"fmt"
	"image"
	"image/draw"
	"log"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/internal/batch"
	"github.com/ccx-go/engine/internal/format/limit"
)

// Sampling is how a texture is sampled between its pixels.
type Sampling uint8

// The ways of sampling. SamplingDefault is linear, or nearest in an App that sets PixelArt.
const (
	SamplingDefault Sampling = iota
	SamplingLinear
	SamplingNearest
)

// TextureSource says where the pixels of a texture come from. At least one of Image and Load must be set.
type TextureSource struct {
	// Name appears in errors and leak reports.
	Name string
	// Image is the picture. If Load is set too, it is dropped once it is on the GPU.
	Image image.Image
	// Load reads the picture whenever it must go to the GPU and Image is not at hand.
	Load func() (image.Image, error)
	// Size is the size in pixels, needed only without Image.
	Size image.Point
	// Scale is the number of pixels to a design unit, such as 2 for "@2x" art. Zero means 1.
	Scale float64
}

// Texture is a picture that can be drawn. It goes to the GPU when first drawn, and leaves at the end of the frame
// of its last Release. It remembers its source, so drawing it again after that is safe.
type Texture struct {
	resource batch.Resource
	watchers watchers
	refs     pool.Count
	whole    Frame

	mu       sync.Mutex // guards what follows, since Directors on several goroutines may share a texture
	source   TextureSource
	sampling Sampling
	gpu      *ebiten.Image
	room     *room
	lent     bool        // gpu is the host's
	painted  bool        // gpu holds drawing that source lacks
	pooled   bool        // an offscreen layer, which its canvas frees
	private  *image.RGBA // the copy that WritePixels changes
	unsent   image.Rectangle
}

// NewTexture makes a texture of img, which must not change afterwards. An *ebiten.Image is the exception:
// it is drawn as it is at each frame, and never freed. NewTexture panics on an image that is empty or over 16,384 pixels a side.
func NewTexture(img image.Image) *Texture { return NewTextureFrom(TextureSource{Image: img}) }

// NewTextureFrom is [NewTexture] with a name, a scale or a way to load.
func NewTextureFrom(source TextureSource) *Texture {
	t := new(Texture)
	t.resource.Owner = t
	t.refs.NoteOrigin(t)
	t.Replace(source)
	return t
}

// Replace gives the texture other pixels. Its frames keep their rectangles, except that [Texture.Frame] stays whole.
func (t *Texture) Replace(source TextureSource) {
	if source.Image != nil {
		source.Size = source.Image.Bounds().Size()
	} else if source.Load == nil {
		panic("render: a texture needs an Image or a Load function")
	}
	if size := source.Size; min(size.X, size.Y) < 1 || max(size.X, size.Y) > limit.ImageSide {
		panic(fmt.Sprintf("render: texture %q is %dx%d pixels; each side must be from 1 to %d", source.Name, size.X, size.Y, limit.ImageSide))
	}
	if !(source.Scale > 0) {
		source.Scale = 1
	}
	t.unload(false)
	t.mu.Lock()
	t.source, t.private, t.unsent = source, nil, image.Rectangle{}
	t.gpu, t.lent = source.Image.(*ebiten.Image)
	t.mu.Unlock()
	t.whole.Replace(t, FrameSpec{Name: source.Name, Rect: image.Rectangle{Max: source.Size}})
}

// Name returns the name of the source, or a description if it has none.
func (t *Texture) Name() string {
	if t.source.Name == "" {
		return fmt.Sprintf("%dx%d image", t.source.Size.X, t.source.Size.Y)
	}
	return t.source.Name
}

// Size returns the size in pixels, which differs between resolution variants. That of [Texture.Frame] is in design units.
func (t *Texture) Size() image.Point { return t.source.Size }

// Scale returns the number of pixels to a design unit.
func (t *Texture) Scale() float64 { return t.source.Scale }

// Sampling returns how the texture is sampled.
func (t *Texture) Sampling() Sampling {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.sampling
}

// SetSampling sets how the texture is sampled between its pixels.
func (t *Texture) SetSampling(s Sampling) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if s != t.sampling {
		t.sampling = s
		t.watchers.edited()
	}
}

// Retain adds a reference, which keeps the texture on the GPU. It is safe from any goroutine.
func (t *Texture) Retain() { t.refs.Add() }

// Release drops a reference, and panics if there is none. It is safe from any goroutine.
func (t *Texture) Release() {
	name := t.source.Name
	if name == "" {
		name = "a texture"
	}
	t.refs.Drop(name)
}

// Refs returns the number of references.
func (t *Texture) Refs() int { return t.refs.Refs() }

// WritePixels copies img into the texture, with its top left corner at the given pixel.
// It panics on a texture made of an *ebiten.Image, which its owner draws on instead.
func (t *Texture) WritePixels(at image.Point, img image.Image) {
	t.write(at, img)
	t.watchers.edited()
}

func (t *Texture) write(at image.Point, img image.Image) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.lent {
		panic("render: WritePixels on a texture made of an *ebiten.Image; draw on that image instead")
	}
	if t.private == nil {
		t.private = image.NewRGBA(image.Rectangle{Max: t.source.Size})
		if old := t.pixels(); old != nil {
			draw.Draw(t.private, t.private.Rect, old, old.Bounds().Min, draw.Src)
		}
		t.source.Image, t.source.Load = t.private, nil
	}
	area := image.Rectangle{Min: at, Max: at.Add(img.Bounds().Size())}
	draw.Draw(t.private, area, img, img.Bounds().Min, draw.Src)
	t.unsent = t.unsent.Union(area.Intersect(t.private.Rect))
}

// pixels returns nil if the source has gone since the texture was made. Drawing cannot fail, so that is only logged.
func (t *Texture) pixels() image.Image {
	if t.source.Image != nil {
		return t.source.Image
	}
	img, err := t.source.Load()
	if err != nil {
		log.Printf("ccx: texture %s is left blank: %v", t.Name(), err)
		return nil
	}
	return img
}

package asset

import (
	"crypto/sha256"
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/imagefile"
	"github.com/ccx-go/engine/internal/format/limit"
)

// Texture returns the image in a PNG, JPEG, WebP, TIFF or uncompressed PVR file, plain or in CCZ or gzip.
func (l *Library) Texture(name string) (*render.Texture, error) { return textures().Load(l, name) }

// Textures asks [Library.Preload] for images.
func Textures(names ...string) Request { return textures().Request(names...) }

// Texture returns an image that f names, found as by [File.Open], at f's scale.
func (f *File) Texture(ref string) (*render.Texture, error) { return textures().LoadFrom(f, ref) }

// PremultipliedTexture is [File.Texture] for an image whose colours have been multiplied by its alpha already.
func (f *File) PremultipliedTexture(ref string) (*render.Texture, error) {
	return premultipliedTextures().LoadFrom(f, ref)
}

// VariantTexture is [File.Texture] for an image in whose pixels f measures nothing, such as a backdrop.
// It comes in the variant that suits the screen, even if f itself has only one.
func (f *File) VariantTexture(ref string) (*render.Texture, error) {
	finder := f.load.finder
	name, err := assetfs.Join(f.path, ref)
	hasSuffix := finder.suffixOf(f.path) != ""
	if err != nil || finder.suffixOf(name) != "" || hasSuffix && f.scale == 1 { // the variant was asked for by name
		return f.Texture(ref)
	}
	places, _ := candidates(".", name, finder.ranked()) // name is within the root
	at, err := finder.firstOf(places)
	if err != nil || !hasSuffix && assetfs.Fold(at.path) == assetfs.Fold(name) { // both may lie in a variant's folder
		return f.Texture(ref)
	}
	return textures().loadFor(f, at)
}

// EmbeddedTexture returns the image whose file f holds inside it. Files that embed the same image share
// one texture.
func (f *File) EmbeddedTexture(data []byte) (*render.Texture, error) {
	lib := f.load.lib
	name := fmt.Sprintf("embedded image %.8x", sha256.Sum256(data))
	id := key{kind: "texture", typ: (*render.Texture)(nil), location: location{name, f.scale}}
	e := lib.hold(id)
	if e == nil {
		img, err := fitting(imagefile.Decode(data))
		if err != nil {
			return nil, err
		}
		load := func() (image.Image, error) { return imagefile.Decode(data) }
		e = lib.insert(&entry{key: id, value: render.NewTextureFrom(render.TextureSource{Name: name, Image: img, Load: load, Scale: f.scale})})
	}
	f.load.needs = append(f.load.needs, e)
	return e.value.(*render.Texture), nil
}

// fitting refuses an image that would make Ebitengine panic when it is drawn, as on a phone.
func fitting(img *image.RGBA, err error) (*image.RGBA, error) {
	if err != nil {
		return nil, err
	}
	return img, limit.Texture(img.Rect.Size(), ebiten.MaxImageSize())
}

func textures() Kind[*render.Texture] { return texturesBy("texture", imagefile.Decode) }

func premultipliedTextures() Kind[*render.Texture] {
	return texturesBy("premultiplied texture", imagefile.DecodePremultiplied)
}

func texturesBy(kind string, decode func([]byte) (*image.RGBA, error)) Kind[*render.Texture] {
	return Kind[*render.Texture]{Name: kind, Read: func(f *File) (*render.Texture, error) {
		img, err := fitting(decode(f.data))
		if err != nil {
			return nil, err
		}
		fsys, keys, path, size := f.load.finder.fsys, f.load.finder.keys, f.path, img.Rect.Size()
		source := render.TextureSource{Name: path, Image: img, Scale: f.scale, Load: func() (image.Image, error) {
			data, err := readUnprotected(fsys, path, keys)
			if err != nil {
				return nil, err
			}
			again, err := decode(data)
			if err == nil && again.Rect.Size() != size {
				err = fmt.Errorf("its size has changed from %v to %v", size, again.Rect.Size())
			}
			return again, err
		}}
		f.load.overwrite = func(old any) { old.(*render.Texture).Replace(source) }
		return render.NewTextureFrom(source), nil
	}}
}

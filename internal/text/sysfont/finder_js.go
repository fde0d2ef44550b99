package sysfont

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"
	"syscall/js"
)

// Instant says that Find is quick enough for the game's goroutine.
const Instant = true

// Sizes in pixels to the em: browsers round small measures, and two pictures need few pixels to differ.
const (
	measuringSize = 256
	comparingSize = 24
)

// Finder asks the browser, which knows nothing of Options.Files: with those, it finds no font.
type Finder struct {
	options Options
	context js.Value // of a canvas
}

// NewFinder returns a Finder.
func NewFinder(options Options) *Finder { return &Finder{options: options} }

// Find returns the font for a query, or nil.
func (f *Finder) Find(q Query) (Face, error) {
	document := js.Global().Get("document")
	if f.options.Files != nil || !document.Truthy() {
		return nil, nil
	}
	if !f.context.Truthy() {
		f.context = document.Call("createElement", "canvas").Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	}
	if q.Name != "" {
		return f.byName(parseName(q.Name)), nil
	}
	face := &canvasFace{context: f.context, families: "sans-serif", language: q.Language}
	if !face.Has(q.Letter) {
		return nil, nil
	}
	return face, nil
}

// byName tells that a font is there by its measuring otherwise than what the browser would use in its place.
func (f *Finder) byName(s style) Face {
	face := canvasFace{context: f.context}
	if s.italic {
		face.style += "italic "
	}
	if s.bold {
		face.style += "bold "
	}
	width := func(families string) float64 {
		face.families = families
		return face.Advance("mWil10@")
	}
	quoted := make([]string, len(s.families))
	for i, family := range s.families {
		quoted[i] = `"` + strings.NewReplacer(`"`, "", `\`, "", "\n", "").Replace(family) + `"`
	}
	list := strings.Join(quoted, ", ")
	if width(list+", monospace") == width("monospace") && width(list+", serif") == width("serif") {
		return nil
	}
	face.families = list + ", sans-serif"
	return &face
}

// canvasFace is a Face that the browser draws.
type canvasFace struct {
	context                   js.Value
	style, families, language string
	standIn                   *image.RGBA // what is drawn for a letter that no font has
	standInAdvance            float64
}

func (f *canvasFace) use(size float64) {
	if f.language != "" {
		f.context.Get("canvas").Set("lang", f.language)
		f.context.Set("lang", f.language)
	}
	f.context.Set("font", fmt.Sprint(f.style, strconv.FormatFloat(size, 'f', 3, 64), "px ", f.families))
}

func (f *canvasFace) measure(letters string, size float64) js.Value {
	f.use(size)
	return f.context.Call("measureText", letters)
}

func (f *canvasFace) Line() (ascent, height float64) {
	m := f.measure("x", measuringSize)
	above, below := m.Get("fontBoundingBoxAscent"), m.Get("fontBoundingBoxDescent")
	if !above.Truthy() {
		return 0.9, 1.2
	}
	return above.Float() / measuringSize, (above.Float() + below.Float()) / measuringSize
}

// Has takes a letter to be there unless it looks like a code point that Unicode will never assign.
func (f *canvasFace) Has(r rune) bool {
	const nonCharacter = "\U0010ffff"
	if f.standIn == nil {
		f.standInAdvance = f.Advance(nonCharacter)
		f.standIn, _ = f.Draw(nonCharacter, comparingSize, 0)
	}
	if isBlank(r) || f.Advance(string(r)) != f.standInAdvance {
		return true
	}
	picture, _ := f.Draw(string(r), comparingSize, 0)
	return !bytes.Equal(picture.Pix, f.standIn.Pix)
}

func (f *canvasFace) Advance(letters string) float64 {
	return f.measure(letters, measuringSize).Get("width").Float() / measuringSize
}

func (f *canvasFace) Draw(letters string, size, shift float64) (img *image.RGBA, colored bool) {
	m := f.measure(letters, size)
	reach := func(side string) int { return int(math.Ceil(m.Get("actualBoundingBox"+side).Float())) + 1 }
	img = image.NewRGBA(image.Rect(-reach("Left"), -reach("Ascent"), reach("Right")+1, reach("Descent")))
	w, h := img.Rect.Dx(), img.Rect.Dy()
	if img.Rect.Empty() {
		return img, false
	}
	if canvas := f.context.Get("canvas"); canvas.Get("width").Int() < w || canvas.Get("height").Int() < h {
		canvas.Set("width", max(w, canvas.Get("width").Int()))
		canvas.Set("height", max(h, canvas.Get("height").Int()))
		f.use(size) // resizing has reset the context
	}
	f.context.Call("clearRect", 0, 0, w, h)
	f.context.Set("fillStyle", "#fff")
	f.context.Call("fillText", letters, shift-float64(img.Rect.Min.X), -img.Rect.Min.Y)
	js.CopyBytesToGo(img.Pix, f.context.Call("getImageData", 0, 0, w, h).Get("data"))
	return img, premultiply(img.Pix)
}

// premultiply also reports whether any pixel that shows is far from white.
func premultiply(pixels []byte) (colored bool) {
	for ; len(pixels) >= 4; pixels = pixels[4:] {
		alpha := int(pixels[3])
		colored = colored || alpha > 127 && min(pixels[0], pixels[1], pixels[2]) < 224
		for i := range 3 {
			pixels[i] = uint8(int(pixels[i]) * alpha / 255)
		}
	}
	return colored
}

package scene_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"os"
	"path"
	"strconv"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/examples/resources/fonts"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/format/bmfont"
	"github.com/ccx-go/engine/internal/tests/testenv"
)

// squareFont draws A, V and 字 as white squares of 8 that advance by 10, in lines 10 high, and kerns AV by -2.
func squareFont(t *testing.T) *render.Font {
	const file = `info size=10
common lineHeight=10 base=10
page id=0 file="white"
char id=32 x=0 y=0 width=0 height=0 xadvance=10
char id=65 x=0 y=0 width=8 height=8 xadvance=10
char id=86 x=0 y=0 width=8 height=8 xadvance=10
char id=23383 x=0 y=0 width=8 height=8 xadvance=10
kerning first=65 second=86 amount=-2`
	page := image.NewRGBA(image.Rect(0, 0, 8, 8))
	draw.Draw(page, page.Rect, image.White, image.Point{}, draw.Src)
	font, err := render.NewBitmapFont([]byte(file), func(string) (*render.Texture, error) { return render.NewTexture(page), nil })
	if err != nil {
		t.Fatal(err)
	}
	return font
}

func outlineFont(t *testing.T, data []byte, size float64) *render.Font {
	font, err := render.NewFont(data, size)
	if err != nil {
		t.Fatal(err)
	}
	return font
}

// cornerLabel has its top left at the top left of an easel, so the frame's pixels measure it.
func cornerLabel(s string, font *render.Font, style render.TextStyle) *scene.Label {
	l := scene.NewLabel(s, font)
	l.SetStyle(style)
	l.SetAnchor(geom.V(0, 1))
	l.SetPosition(geom.V(0, 100))
	return l
}

// lit returns the box, from the top left, of the pixels that are more than half bright in a channel.
func (p picture) lit(channel int) (box image.Rectangle) {
	for i := channel; i < len(p.Pix); i += 4 {
		if x, y := i/4%p.Rect.Dx(), i/4/p.Rect.Dx(); p.Pix[i] > 127 {
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return box
}

// unlike returns how much of the red in two pictures differs, as a share of all that is in the second.
func (p picture) unlike(want *image.RGBA) float64 {
	var off, all float64
	for i := 0; i < len(want.Pix); i += 4 {
		off, all = off+math.Abs(float64(p.Pix[i])-float64(want.Pix[i])), all+float64(want.Pix[i])
	}
	return off / all
}

func TestLabelPutsItsPixelsWhereItsStyleSays(t *testing.T) {
	box := geom.Size{W: 100, H: 50}
	for name, c := range map[string]struct {
		text  string
		style render.TextStyle
		want  image.Rectangle
	}{
		"plain":       {"AA", render.TextStyle{}, image.Rect(0, 0, 18, 8)},
		"kerned":      {"AV", render.TextStyle{}, image.Rect(0, 0, 16, 8)},
		"CRLF":        {"A\r\nA", render.TextStyle{LineSpacing: 5}, image.Rect(0, 0, 8, 23)},
		"spaced":      {"AA", render.TextStyle{LetterSpacing: 7}, image.Rect(0, 0, 25, 8)},
		"centred":     {"AA", render.TextStyle{Box: box, Align: render.AlignCenter, VAlign: render.VAlignCenter}, image.Rect(40, 20, 58, 28)},
		"far corner":  {"AA", render.TextStyle{Box: box, Align: render.AlignRight, VAlign: render.VAlignBottom}, image.Rect(80, 40, 98, 48)},
		"words":       {"AAA AAA", render.TextStyle{Box: geom.Size{W: 55}}, image.Rect(0, 0, 28, 18)},
		"ideographs":  {"AA字字字字字AA", render.TextStyle{Box: geom.Size{W: 55}}, image.Rect(0, 0, 48, 18)},
		"not wrapped": {"AAA AAA", render.TextStyle{Box: geom.Size{W: 55}, NoWrap: true}, image.Rect(0, 0, 68, 8)},
		"shrunk":      {"AAAAAA", render.TextStyle{Box: geom.Size{W: 30}, Shrink: true}, image.Rect(0, 0, 29, 4)},
	} {
		t.Run(name, func(t *testing.T) {
			if got := newEasel(t, cornerLabel(c.text, squareFont(t), c.style)).look().lit(0); got != c.want {
				t.Errorf("the text covers %v, want %v", got, c.want)
			}
		})
	}
}

// The expected picture is put together from the page files, as BMFont's manual says to.
func TestEveryCorpusFontDrawsItsPagesPixels(t *testing.T) {
	testenv.EachFact(t, "font", func(t *testing.T, name string, data []byte, _ struct{}) {
		file, err := bmfont.Parse(data)
		if err != nil {
			t.Fatal(err)
		}
		e := newEaselIn(t, ccx.App{Assets: os.DirFS(testenv.Shared(t, "corpus"))})
		font, err := e.Director().Assets().Font(name, 0)
		if err != nil {
			t.Fatal(err)
		}
		pages := map[int]image.Image{}
		for _, p := range file.Pages {
			pageName := path.Join(path.Dir(name), p.File)
			if strings.HasSuffix(name, "-hd.fnt") {
				pageName = strings.TrimSuffix(name, ".fnt") + ".png"
			}
			if pages[p.ID], err = png.Decode(bytes.NewReader(testenv.ReadCorpus(t, pageName))); err != nil {
				t.Fatal(err)
			}
		}
		want := image.NewRGBA(image.Rect(0, 0, 800, 400))
		e.Resize(800, 400)
		// Some fonts are black.
		ground := color.RGBA{128, 0, 0, 255}
		draw.Draw(want, want.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
		e.root.AddChild(inkBlock(geom.R(0, 0, 200, 100), ground))
		var letters []rune
		pen := image.Pt(16, 16)
		for i := len(file.Glyphs) - 1; i >= 0 && pen.X < 700; i -= 1 + len(file.Glyphs)/20 {
			g := file.Glyphs[i]
			if g.ID <= ' ' || g.ID >= 0x7f && g.ID < 0x4e00 {
				continue
			}
			for _, k := range file.Kernings {
				if len(letters) > 0 && k.First == letters[len(letters)-1] && k.Second == g.ID {
					pen.X += k.Amount
				}
			}
			draw.Draw(want, g.Rect.Sub(g.Rect.Min).Add(pen.Add(g.Offset)), pages[g.Page], g.Rect.Min, draw.Over)
			letters, pen.X = append(letters, g.ID), pen.X+g.Advance
		}
		label := cornerLabel(string(letters), font, render.TextStyle{})
		label.SetScale(float64(file.LineHeight) / font.LineHeight() / 4)
		label.SetPosition(geom.V(4, 96))
		e.root.AddChild(label)
		got := e.look()
		for i := range want.Pix {
			if max(got.Pix[i], want.Pix[i])-min(got.Pix[i], want.Pix[i]) > 2 {
				t.Fatalf("%q differs at (%d, %d)", string(letters), i/4%want.Rect.Dx(), i/4/want.Rect.Dx())
			}
		}
		if len(letters) < 2 {
			t.Errorf("only %q was drawn", string(letters))
		}
	})
}

// byEbitengine draws text with text/v2, the top left of its line at the top left.
func byEbitengine(t *testing.T, s string, face text.Face, size image.Point) *image.RGBA {
	want := image.NewRGBA(image.Rectangle{Max: size})
	ccxtest.WithGPU(t, func() {
		target := ebiten.NewImage(size.X, size.Y)
		defer target.Deallocate()
		var options text.DrawOptions
		m := face.Metrics()
		// The baseline goes on the nearest pixel, where text/v2 would round it down.
		options.GeoM.Translate(0, math.Round(m.HAscent+m.HLineGap/2)-math.Floor(m.HAscent))
		text.Draw(target, s, face, &options)
		target.ReadPixels(want.Pix)
	})
	return want
}

func goTextFace(t *testing.T, data []byte, size float64) *text.GoTextFace {
	source, err := text.NewGoTextFaceSource(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return &text.GoTextFace{Source: source, Size: size}
}

func TestOutlineFontsAreAsSharpAsEbitenginesAtEveryScreenScale(t *testing.T) {
	for s, data := range map[string][]byte{"Wafer, To 17": goregular.TTF, "日本語 office": fonts.MPlus1pRegular_ttf, "START": fonts.PressStart2P_ttf} {
		for _, scale := range []int{1, 3} {
			t.Run(fmt.Sprint(s, " at ", scale), func(t *testing.T) {
				e := newEasel(t, cornerLabel(s, outlineFont(t, data, 20), render.TextStyle{}))
				e.look()
				size := image.Pt(200, 100).Mul(scale)
				e.Resize(size.X, size.Y)
				off := e.look().unlike(byEbitengine(t, s, goTextFace(t, data, float64(20*scale)), size))
				// The two round a letter's place to different quarters of a pixel.
				if !(off < 0.12) {
					t.Errorf("the text is %.0f%% off", 100*off)
				}
			})
		}
	}
}

func TestHostsFaceServesAsAFontAndIsLeftAlone(t *testing.T) {
	scalable := goTextFace(t, goregular.TTF, 40)
	for name, face := range map[string]text.Face{"scalable": scalable, "bitmap": text.NewGoXFace(basicfont.Face7x13)} {
		t.Run(name, func(t *testing.T) {
			e := newEasel(t, cornerLabel("Host 42", render.NewFontFromFace(face), render.TextStyle{}))
			got := e.look()
			e.Close()
			if off := got.unlike(byEbitengine(t, "Host 42", face, image.Pt(200, 100))); !(off < 0.12) {
				t.Errorf("the text is %.0f%% off", 100*off)
			}
		})
	}
}

func TestRegisteredNameDrawsWithItsFallback(t *testing.T) {
	e := newEasel(t)
	e.Director().Assets().RegisterFont("Arial", render.DefaultFont(10).WithFallback(squareFont(t)))
	font, err := e.Director().Assets().Font("arial", 20)
	if err != nil {
		t.Fatal(err)
	}
	e.root.AddChild(cornerLabel("\n字", font, render.TextStyle{}))
	if got := e.look().redArea(); math.Abs(got-256) > 1 {
		t.Errorf("%v pixels are lit, want the fallback's square at twice its size", got)
	}
}

func TestOutlineSurroundsAndShadowIsOffset(t *testing.T) {
	for name, font := range map[string]*render.Font{"outlines": render.DefaultFont(40), "bitmap": squareFont(t)} {
		t.Run(name, func(t *testing.T) {
			label := scene.NewLabel("AA", font)
			label.SetPosition(geom.V(100, 50))
			label.SetStyle(render.TextStyle{Color: inkRed})
			e := newEasel(t, label)
			plain := e.look()
			label.SetStyle(render.TextStyle{Color: inkRed, Outline: 4, OutlineColor: inkGreen, Shadow: geom.V(20, -10), ShadowColor: inkBlue})
			got := e.look()
			if off := got.unlike(plain.RGBA); off > 0.01 {
				t.Errorf("%.0f%% of the letters is covered", 100*off)
			}
			letters, outline := plain.lit(0), got.lit(1)
			if !letters.Inset(-3).In(outline) || !outline.In(letters.Inset(-5)) {
				t.Errorf("the outline covers %v around letters at %v", outline, letters)
			}
			if corner := got.lit(2).Max; corner != outline.Max.Add(image.Pt(20, 10)) {
				t.Errorf("the shadow ends at %v, and the outline at %v", corner, outline.Max)
			}
		})
	}
}

func TestSpansColourTheirLettersUnderTheNodesOpacity(t *testing.T) {
	label := cornerLabel("", squareFont(t), render.TextStyle{Color: inkBlue})
	label.SetSpans(render.Span{Text: "字", Color: inkRed}, render.Span{Color: inkWhite}, render.Span{Text: "A"}, render.Span{Text: "V", Color: inkGreen})
	e := newEasel(t, label)
	p := e.look()
	p.shows(inkRed, 4, 96)
	p.shows(inkBlue, 14, 96)
	p.shows(inkGreen, 18, 96)
	label.SetOpacity(0.5)
	label.SetText(label.Text())
	e.look().shows(color.RGBA{0, 0, 128, 255}, 4, 96, 18, 96)
}

func TestTypewriterRevealsLettersInTheirFinalPlaces(t *testing.T) {
	label := cornerLabel("AAAA", squareFont(t), render.TextStyle{Box: geom.Size{W: 100}, Align: render.AlignRight})
	e, done := newEasel(t, label), 0
	label.Typewrite(4, func() { done++ })
	for _, want := range []image.Rectangle{{}, image.Rect(60, 0, 68, 8), image.Rect(60, 0, 78, 8), image.Rect(60, 0, 88, 8), image.Rect(60, 0, 98, 8)} {
		if got := e.look().lit(0); got != want {
			t.Errorf("the text covers %v, want %v", got, want)
		}
		e.Step(15)
	}
	label.Typewrite(4, func() { done++ })
	label.Reveal(-1)
	label.Reveal(-1)
	label.Typewrite(4, func() { done += 10 }).Cancel()
	label.Reveal(-1)
	if e.Step(90); done != 2 || label.Revealed() != 4 {
		t.Errorf("done was called %d times, and %d letters show", done, label.Revealed())
	}
}

func TestLabelsOfAnyOutlineFontSizeAndStyleAreOneDrawCall(t *testing.T) {
	e := newEasel(t)
	typefaces := []*render.Font{render.DefaultFont(1), outlineFont(t, fonts.PressStart2P_ttf, 1)}
	for i := range 200 {
		style := render.TextStyle{Color: color.Gray{uint8(i)}, Outline: float64(i % 2), Shadow: geom.V(float64(i%3), 0)}
		e.root.AddChild(cornerLabel(strconv.Itoa(i), typefaces[i%2].WithSize(float64(10+i%7)), style))
	}
	for range 2 {
		e.look()
	}
	if calls := e.Director().Stats().DrawCalls; calls != 1 {
		t.Errorf("%d draw calls", calls)
	}
}

func TestChangingScoreMakesNoGarbageBeyondItsString(t *testing.T) {
	scores := make([]string, 2000)
	for i := range scores {
		scores[i] = "Score: " + strconv.Itoa(i*7919)
	}
	for name, style := range map[string]render.TextStyle{"plain": {Outline: 1}, "wrapped": {Box: geom.Size{W: 190}, Align: render.AlignRight}} {
		label := cornerLabel("", nil, style)
		e, next := newEasel(t, label), 0
		var still, changing float64
		ccxtest.WithGPU(t, func() {
			target := ebiten.NewImage(200, 100)
			defer target.Deallocate()
			frame := func() { e.Director().Draw(target) }
			score := func() {
				label.SetText(scores[next])
				next++
				frame()
			}
			for range 1000 {
				score()
			}
			// What is left in a still frame is Ebitengine's, for the draw call.
			changing, still = testing.AllocsPerRun(900, score), testing.AllocsPerRun(900, frame)
		})
		if changing > still {
			t.Errorf("%s: %v allocations a frame, and %v when the text stays", name, changing, still)
		}
	}
}

func TestZoomingTextKeepsTheGlyphAtlasSmall(t *testing.T) {
	label := cornerLabel("ABCDEFGHIJKLMNOPQRSTUVWXYZ", nil, render.TextStyle{})
	e := newEasel(t, label)
	before := e.look()
	for scale := 6.0; scale < 12; scale *= 1.06 {
		label.SetScale(scale)
		e.look()
	}
	label.SetScale(1)
	if off := e.look().unlike(before.RGBA); off != 0 {
		t.Errorf("back at its first size the text is %.0f%% off", 100*off)
	}
	// All those sizes together take seven pages.
	if held := e.Director().Stats().TextureBytes; held > 3*1024*1024*4 {
		t.Errorf("%d bytes of textures are held", held)
	}
}

func TestZeroLabelIsCentredAndFollowsItsText(t *testing.T) {
	var sign struct{ scene.Label }
	sign.SetPosition(geom.V(100, 50))
	newEasel(t, &sign)
	sign.SetFont(squareFont(t))
	sign.SetText("AAA\nA")
	if got := sign.BoundingBox(); got != geom.R(85, 40, 30, 20) {
		t.Errorf("the label covers %v", got)
	}
	wantRefusals(t, map[string]func(){
		"font size":    func() { render.DefaultFont(0) },
		"text style":   func() { sign.SetStyle(render.TextStyle{Outline: math.NaN()}) },
		"letters a se": func() { sign.Typewrite(0, nil) },
	})
}

func TestEmphasisChangesTheLettersOfEveryLineAlike(t *testing.T) {
	// At four times its size a letter is 32 pixels square, in a line of 40 whose bottom is the baseline.
	font := squareFont(t).WithSize(40)
	for name, c := range map[string]struct {
		style render.TextStyle
		want  image.Rectangle
	}{
		"plain":         {render.TextStyle{}, image.Rect(0, 0, 32, 72)},
		"bold":          {render.TextStyle{Bold: true}, image.Rect(0, 0, 34, 72)},
		"italic":        {render.TextStyle{Italic: true}, image.Rect(2, 0, 40, 72)},
		"underline":     {render.TextStyle{Underline: true}, image.Rect(0, 0, 40, 86)},
		"strikethrough": {render.TextStyle{Strikethrough: true}, image.Rect(0, 0, 40, 72)},
	} {
		t.Run(name, func(t *testing.T) {
			if got := newEasel(t, cornerLabel("A\nA", font, c.style)).look().lit(0); got != c.want {
				t.Errorf("the text covers %v, want %v", got, c.want)
			}
		})
	}
}

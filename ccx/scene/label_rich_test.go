package scene_test

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

func greenImage(w, h int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, w, h))
	draw.Draw(img, img.Rect, image.NewUniform(inkGreen), image.Point{}, draw.Src)
	return img
}

func TestSpansOfOtherSizesAndImagesShareABaselineAndWrap(t *testing.T) {
	font := squareFont(t)
	label := cornerLabel("", font, render.TextStyle{Box: geom.Size{W: 60}, Align: render.AlignRight})
	label.SetSpans(
		render.Span{Text: "A", Color: inkRed}, render.Span{Text: "A", Font: font.WithSize(30), Color: inkBlue},
		render.Span{Image: render.NewTexture(greenImage(6, 4)).Frame(), ImageSize: geom.Size{W: 24}},
		render.Span{Text: " A", Color: inkRed},
	)
	e := newEasel(t, label)
	// The first line is 40 by 30. The image does not fit on it, and makes the second 44 by 16.
	if got := label.ContentSize(); got != (geom.Size{W: 60, H: 46}) {
		t.Errorf("the label is %v", got)
	}
	p := e.look()
	if got, want := [3]image.Rectangle{p.lit(0), p.lit(1), p.lit(2)}, [3]image.Rectangle{image.Rect(20, 20, 58, 44), image.Rect(16, 30, 40, 46), image.Rect(30, 0, 54, 24)}; got != want {
		t.Errorf("red, green and blue cover %v, want %v", got, want)
	}
	label.Reveal(2)
	if got := e.look().lit(1); !got.Empty() {
		t.Errorf("the image shows at %v before its turn", got)
	}
	label.Reveal(-1)
	label.SetStyle(render.TextStyle{Box: geom.Size{W: 42}, NoWrap: true, Shrink: true})
	if got := e.look().lit(1); got != image.Rect(20, 7, 32, 15) {
		t.Errorf("at half its size the image covers %v", got)
	}
}

func TestOnlyItsOwnLettersTakeASpansEffects(t *testing.T) {
	for name, c := range map[string]struct {
		span render.Span
		want image.Rectangle
	}{
		"outline":   {render.Span{Outline: 2, OutlineColor: inkGreen}, image.Rect(18, 8, 30, 20)},
		"shadow":    {render.Span{Shadow: geom.V(0, -20), ShadowColor: inkGreen}, image.Rect(20, 30, 28, 38)},
		"glow":      {render.Span{Glow: inkGreen}, image.Rect(19, 9, 29, 19)},
		"underline": {render.Span{Underline: true, Color: inkGreen}, image.Rect(20, 10, 30, 22)},
	} {
		t.Run(name, func(t *testing.T) {
			label := cornerLabel("", squareFont(t), render.TextStyle{Color: inkRed})
			c.span.Text = "A"
			label.SetSpans(render.Span{Text: "\nA "}, c.span, render.Span{Text: " A"})
			if got := newEasel(t, label).look().lit(1); got != c.want {
				t.Errorf("it covers %v, want %v", got, c.want)
			}
		})
	}
}

func TestLinesGiveTheirTextLettersAndPlaces(t *testing.T) {
	label := cornerLabel("字A AAA\n\nA", squareFont(t), render.TextStyle{Box: geom.Size{W: 40, H: 25}})
	want := []render.Line{
		{Text: "字A ", End: 3, Bounds: geom.R(0, 15, 20, 10)}, {Text: "AAA\n", First: 3, End: 7, Bounds: geom.R(0, 5, 30, 10)},
		{Text: "\n", First: 7, End: 8, Bounds: geom.R(0, -5, 0, 10)}, {Text: "A", First: 8, End: 9, Bounds: geom.R(0, -15, 10, 10)},
	}
	if got := label.Lines(); !slices.Equal(got, want) {
		t.Errorf("the lines are %+v", got)
	}
}

func TestMarkupShowsImagesFollowsTheFontAndTakesTapsOnLinks(t *testing.T) {
	var coin bytes.Buffer
	if err := png.Encode(&coin, greenImage(20, 10)); err != nil {
		t.Fatal(err)
	}
	e := newEaselIn(t, ccx.App{Assets: fstest.MapFS{"coin.png": {Data: coin.Bytes()}}})
	assets, label := e.Director().Assets(), cornerLabel("", squareFont(t), render.TextStyle{})
	e.root.AddChild(label)
	const text = `A<a href="shop"><img src="coin.png" width="50%"/><big>AA</big></a>A`
	if err := label.SetMarkup(assets, text); err != nil {
		t.Fatal(err)
	}
	var links []string
	label.OnLink(func(link string) { links = append(links, link) })
	for _, x := range []float64{5, 15, 40, 50} {
		e.TapAt(geom.V(x, 95))
	}
	if !slices.Equal(links, []string{"shop", "shop"}) || label.ContentSize().W != 55 {
		t.Errorf("taps on a label %v wide gave %q", label.ContentSize().W, links)
	}
	assets.PurgeUnused()
	if cached, _ := assets.Memory(); len(cached) != 1 {
		t.Errorf("while the image shows, the cache holds %v", cached)
	}
	label.SetFont(label.Font().WithSize(20))
	for wrong, want := range map[string]string{`<img src="gone.png"/>`: "gone.png", "<b>": "line 1, column 1", `<font face="x.ttf">A</font>`: "x.ttf"} {
		if err := label.SetMarkup(assets, wrong); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", wrong, err)
		}
	}
	if label.Markup() != text || label.ContentSize().W != 100 {
		t.Errorf("in a font of twice the size, %q is %v wide", label.Markup(), label.ContentSize().W)
	}
	label.SetText("<b>")
	if label.SetFont(nil); label.Text() != "<b>" || label.Markup() != "" {
		t.Errorf("plain text became %q", label.Text())
	}
}

func TestALabelTakesTheSizeOfAReplacedImage(t *testing.T) {
	frame, label := render.NewTexture(greenImage(6, 4)).SubFrame(image.Rect(0, 0, 6, 4)), new(scene.Label)
	label.SetSpans(render.Span{Image: frame})
	e := newEasel(t, label)
	e.look()
	frame.Replace(render.NewTexture(greenImage(30, 4)), render.FrameSpec{Rect: image.Rect(0, 0, 30, 4)})
	if e.Step(1); label.ContentSize().W != 30 {
		t.Errorf("the label is %v wide", label.ContentSize().W)
	}
}

func TestAnImageFromAPolygonSheetShowsOnlyItsTriangles(t *testing.T) {
	half := render.NewTexture(greenImage(40, 40)).NewFrame(render.FrameSpec{
		Rect: image.Rect(0, 0, 40, 40), Indices: []uint32{0, 1, 2},
		Vertices: []render.Vertex{{}, {X: 40, U: 40}, {Y: 40, V: 40}},
	})
	for _, withChild := range []bool{false, true} { // a label without children is drawn by a shorter way
		label := cornerLabel("", squareFont(t), render.TextStyle{})
		label.SetSpans(render.Span{Image: half})
		if withChild {
			label.AddChild(scene.NewNode())
		}
		p := newEasel(t, label).look()
		if upperLeft, lowerRight := p.RGBAAt(10, 10).G, p.RGBAAt(30, 30).G; upperLeft != 255 || lowerRight != 0 {
			t.Errorf("the triangle's green is %d, and that of the rest %d", upperLeft, lowerRight)
		}
	}
}

package colors

import (
	"image/color"
	"testing"
)

func TestColoursAreReadAsTheyWereMeant(t *testing.T) {
	for given, meant := range map[color.Color]color.NRGBA{
		color.RGBA{R: 255}:            {255, 0, 0, 255},
		color.RGBA{R: 10, G: 20}:      {10, 20, 0, 255},
		color.RGBA64{B: 0xffff}:       {0, 0, 255, 255},
		color.RGBA{255, 128, 0, 128}:  {255, 128, 0, 128},
		color.RGBA{51, 0, 0, 51}:      {255, 0, 0, 51},
		color.RGBA{1, 2, 3, 255}:      {1, 2, 3, 255},
		color.RGBA{}:                  {},
		color.Transparent:             {},
		color.NRGBA{R: 255}:           {R: 255},
		color.NRGBA{200, 100, 50, 25}: {200, 100, 50, 25},
	} {
		if got := Straight(given); got != meant {
			t.Errorf("%#v is %v straight, want %v", given, got, meant)
		}
		if got, want := Premultiplied(given), color.RGBA64Model.Convert(meant); got != want {
			t.Errorf("%#v is %v premultiplied, want %v", given, got, want)
		}
	}
}

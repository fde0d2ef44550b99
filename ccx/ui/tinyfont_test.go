package ui_test

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/ccx-go/engine/ccx/render"
)

// tinyFont is a bitmap font of size 8, whose letters are 5 by 5 and advance by 6. It has only capitals, in both cases.
func tinyFont(t *testing.T) *render.Font {
	// Each letter is five rows, and each row a digit in base 32 whose bits are its pixels.
	shapes := strings.Fields(`ehvhh uhuhu fgggf uhhhu vgugv vgugg fgjhf hhvhh e444e 111he hisih ggggv hrlhh
		hpljh ehhhe uhugg ehlid uhuih fge1u v4444 hhhhe hhha4 hhlrh ha4ah ha444 v248v`)
	page := image.NewRGBA(image.Rect(0, 0, 6*len(shapes), 5))
	var file strings.Builder
	file.WriteString("info size=8\ncommon lineHeight=8 base=7\npage id=0 file=\"page\"\nchar id=32 x=0 y=0 width=0 height=0 xadvance=6\n")
	for i, shape := range shapes {
		for y, digit := range shape {
			bits := strings.IndexRune("0123456789abcdefghijklmnopqrstuv", digit)
			for x := range 5 {
				if bits>>(4-x)&1 == 1 {
					page.Set(6*i+x, y, color.White)
				}
			}
		}
		for _, first := range "Aa" {
			fmt.Fprintf(&file, "char id=%d x=%d y=0 width=5 height=5 yoffset=2 xadvance=6\n", int(first)+i, 6*i)
		}
	}
	font, err := render.NewBitmapFont([]byte(file.String()), func(string) (*render.Texture, error) { return render.NewTexture(page), nil })
	if err != nil {
		t.Fatal(err)
	}
	return font
}

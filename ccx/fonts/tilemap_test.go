package fonts_test

import (
	"testing"
	"testing/fstest"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/fonts"
	"github.com/ccx-go/engine/ccx/tilemap"
)

func TestAMapsTextTakesTheSystemsFonts(t *testing.T) {
	// A full block fills its cell, which in Go Mono is 0.6 by about 1.16 em, and is wider in the built-in font.
	const level = `<map orientation="orthogonal" width="4" height="2" tilewidth="20" tileheight="20"><objectgroup>
<object id="1" width="80" height="40"><text fontfamily="Go Mono" pixelsize="20" color="#ffffff">██</text></object></objectgroup></map>`
	m := asset.Must(tilemap.Load(asset.New(fstest.MapFS{"a.tmx": {Data: []byte(level)}}), "a.tmx"))
	ink := inkOf(ccxtest.Start(t, showing(&fonts.Service{Files: machine()}, m)).Frame())
	if want := 2 * 12 * 23.1; ink < want*0.95 || ink > want*1.05 {
		t.Errorf("%.0f pixels are lit, want %.0f", ink, want)
	}
}

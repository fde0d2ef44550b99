package fonts_test

import (
	"fmt"
	"testing/fstest"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/fonts"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

func Example() {
	// A game lists new(fonts.Service). With Files, this example is the same on every machine.
	system := &fonts.Service{Files: fstest.MapFS{"mono.ttf": {Data: gomono.TTF}}}
	label := scene.NewLabel("iiiii", render.SystemFont("Go Mono", 10))
	d := ccx.NewDirector(ccx.App{Services: []ccx.Service{system}, Launch: func(d *ccx.Director) error {
		s := scene.New()
		s.AddChild(label)
		d.RunWithScene(s)
		return nil
	}})
	defer d.Close()
	// The label has the built-in font until the search has found its own.
	for builtIn := label.ContentSize(); label.ContentSize() == builtIn; {
		if err := d.Step(0); err != nil {
			return
		}
	}
	fmt.Printf("%.0f wide\n", label.ContentSize().W)
	// Output: 30 wide
}

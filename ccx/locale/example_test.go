package locale_test

import (
	"fmt"
	"testing/fstest"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/locale"
	"github.com/ccx-go/engine/ccx/scene"
)

func Example() {
	languages := new(locale.Service)
	purse := scene.NewLabel(locale.Text("coins", locale.Count(3)), nil)
	d := ccx.NewDirector(ccx.App{
		Assets: fstest.MapFS{
			"locale/en.json": {Data: []byte(`{"coins": {"one": "{{.Count}} coin", "other": "{{.Count}} coins"}}`)},
			"locale/pl.json": {Data: []byte(`{"coins": {"one": "{{.Count}} moneta", "few": "{{.Count}} monety", "other": "{{.Count}} monet"}}`)},
		},
		Services: []ccx.Service{languages},
		Launch: func(d *ccx.Director) error {
			s := scene.New()
			s.AddChild(purse)
			d.RunWithScene(s)
			return nil
		},
	})
	defer d.Close()
	if err := d.Step(0); err != nil {
		fmt.Println(err)
	}
	for _, tag := range languages.Languages() {
		languages.SetLanguage(tag)
		fmt.Println(purse.Text())
	}
	// Output:
	// 3 coins
	// 3 monety
}

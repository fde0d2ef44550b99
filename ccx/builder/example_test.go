package builder_test

import (
	"fmt"
	"os"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/builder"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/timeline"
)

func Example() {
	assets := asset.New(os.DirFS("testdata")) // in a game, d.Assets()
	var title *scene.Label
	root, err := builder.Load(assets, "title.ccbi",
		bind.Member("title", &title),
		bind.Callback("onLanded", func() { fmt.Println("landed") }))
	if err != nil {
		fmt.Println(err)
		return
	}
	player := timeline.Of(root)
	fmt.Println(title.Text(), player.Clip(), title.Position().Y)
	player.Advance(1) // in a running scene, time passes by itself
	fmt.Println(title.Position().Y)
	// Output:
	// Crystals Intro 500
	// landed
	// 300
}

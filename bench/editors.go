package main

import (
	_ "embed"
	"runtime"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/studio"
	"github.com/ccx-go/engine/ccx/ui"
)

//go:embed row.csd
var rowFile []byte

// editorRows makes the rows of a shop from a Cocos Studio file, beside code that makes the same nodes.
// Each frame has a new Library, so reading the file once is part of what is measured.
func editorRows() []row {
	const count = 1000
	files := fstest.MapFS{"row.csd": {Data: rowFile}, "icon.png": pngOf(32 * 32)}
	shop := func(name string, most float64, maker func(*asset.Library) func() scene.Noder) workload {
		return workload{name: name, most: most, prepare: runtime.GC, frame: func(*ebiten.Image) {
			lib, list := asset.New(files), scene.NewNode()
			lib.RegisterFont("Body", render.DefaultFont(20))
			newRow := maker(lib)
			for range count {
				list.AddChild(newRow())
			}
			lib.Close()
		}}
	}
	return []row{{name: "studio-rows", size: count, mayAllocate: true, setup: func() []workload {
		return []workload{shop("file", 0, rowsFromFile), shop("code", 2, rowsFromCode)}
	}}}
}

func rowsFromFile(lib *asset.Library) func() scene.Noder {
	return func() scene.Noder {
		var title *scene.Label
		return asset.Must(studio.Load(lib, "row.csd", bind.Member("title", &title), bind.Callback("onBuy", func() {})))
	}
}

// rowsFromCode looks its frame and font up once, and has neither the file's timeline nor its layout rule.
func rowsFromCode(lib *asset.Library) func() scene.Noder {
	frame, font := asset.Must(lib.Frame("icon.png")), asset.Must(lib.Font("Body", 20))
	return func() scene.Noder {
		icon := scene.NewSprite(frame)
		icon.SetPosition(geom.V(30, 30))

		title := scene.NewLabel("Iron sword", font)
		title.SetAnchor(geom.Vec2{})
		title.SetPosition(geom.V(60, 30))

		wear := ui.NewImageProgressBar(ui.Skin{}, ui.Skin{Frame: frame}, 0.5)
		wear.SetContentSize(geom.Size{W: 200, H: 8})
		wear.SetAnchor(geom.Vec2{})
		wear.SetPosition(geom.V(60, 10))

		buy := ui.NewImageButton(frame, nil, func() {})
		buy.SetFont(font)
		buy.SetText("Buy")
		buy.SetContentSize(geom.Size{W: 80, H: 40})
		buy.SetPosition(geom.V(350, 30))

		row := scene.NewNode()
		row.SetContentSize(geom.Size{W: 400, H: 60})
		row.AddChild(icon, title, wear, buy)
		return row
	}
}

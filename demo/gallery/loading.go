package gallery

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/particle"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
)

func buildLoading(d *ccx.Director, root *scene.Node) error {
	const barWidth, listed = 400, 9
	var backdrops []string
	for _, level := range []string{"meadow", "grove", "ridge"} {
		for _, layer := range []string{"sky", "sun", "clouds", "far", "middle", "near", "tiles"} {
			backdrops = append(backdrops, level+"_"+layer+".png")
		}
	}
	bar := scene.NewColorRect(geom.Size{H: 14}, color.RGBA{110, 210, 140, 255})
	bar.SetAnchor(geom.V(0, 0.5))
	bar.SetPosition(geom.V((pageSize.W-barWidth)/2, 280))
	status, list := caption("", 14, geom.V(320, 250)), caption("", 13, geom.V(320, 130))
	place(root, scene.NewColorRect(geom.Size{W: barWidth, H: 14}, rgb(0x2c3250)), 320, 280)
	root.AddChild(bar, status, list)

	progress := func(done, total int) {
		assets, bytes := d.Assets().Memory()
		bar.SetContentSize(geom.Size{W: barWidth * float64(done) / float64(total), H: 14})
		status.SetText(fmt.Sprintf("%d of %d files; %d assets take %.1f MiB", done, total, len(assets), float64(bytes)/(1<<20)))
		var lines []string
		for _, a := range assets[:min(len(assets), listed)] {
			lines = append(lines, fmt.Sprintf("%d KiB   %s", a.Bytes>>10, a.Path))
		}
		list.SetText(strings.Join(lines, "\n"))
	}
	var loading schedule.Handle
	load := func() {
		loading.Cancel()
		loading = d.Assets().Preload(asset.PreloadHandler{Progress: progress, Done: func(err error) {
			if err != nil {
				list.SetText(err.Error())
			}
		}}, asset.Textures(backdrops...), asset.Sheets("sprites.plist"), asset.Fonts("font.fnt"), particle.Files("fireworks.plist"))
	}
	again := func() {
		d.Assets().PurgeUnused()
		load()
	}
	progress(0, len(backdrops)+3)
	root.AddLifecycle(scene.Lifecycle{Setup: load, Cleanup: func() { loading.Cancel() }})
	root.OnTap(func(event.Touch) { again() })
	root.OnKeyDown(ebiten.KeySpace, again)
	return nil
}

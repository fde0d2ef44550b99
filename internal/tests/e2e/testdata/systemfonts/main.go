//go:build js

// Systemfonts shows letters that the built-in font lacks, and tells the page how wide its labels are.
package main

import (
	"log"
	"syscall/js"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/fonts"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

type pageLog struct{}

func (pageLog) Write(line []byte) (int, error) {
	js.Global().Get("heard").Call("push", string(line))
	return len(line), nil
}

func main() {
	log.SetOutput(pageLog{})
	labels := map[string]*scene.Label{
		"star":    scene.NewLabel("★", render.DefaultFont(100)),
		"named":   scene.NewLabel("iiii", render.SystemFont("DejaVu Sans Mono", 100)),
		"unknown": scene.NewLabel("iiii", render.SystemFont("No Such Font", 100)),
		"builtIn": scene.NewLabel("iiii", render.DefaultFont(100)),
		"absent":  scene.NewLabel("\U0010fff0", nil),
	}
	log.Print(ccx.Run(ccx.App{DesignSize: geom.Size{W: 480, H: 270}, Services: []ccx.Service{new(fonts.Service)}, Launch: func(d *ccx.Director) error {
		s := scene.New()
		for name, label := range labels {
			label.SetVisible(name == "star")
			label.SetPosition(geom.V(240, 135))
			s.AddChild(label)
		}
		event.Observe(d.Events(), func(event.AfterDraw) {
			for name, label := range labels {
				js.Global().Get("widths").Set(name, label.ContentSize().W)
			}
		})
		d.RunWithScene(s)
		return nil
	}}))
}

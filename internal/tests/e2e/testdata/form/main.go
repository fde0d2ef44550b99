// Form prints what is typed into a name and a password field. Of a name that starts with "#", it prints every change.
package main

import (
	"fmt"
	"log"
	"strings"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

func main() {
	err := ccx.Run(ccx.App{Title: "form", DesignSize: geom.Size{W: 320, H: 180}, Launch: func(d *ccx.Director) error {
		password := ui.NewTextField(ui.TextFieldOptions{Password: true, OnSubmit: func(text string) {
			fmt.Println(text)
			d.End()
		}})
		name := ui.NewTextField(ui.TextFieldOptions{OnSubmit: func(text string) {
			fmt.Println(text)
			password.Focus()
		}, OnChange: func(text string) {
			if strings.HasPrefix(text, "#") {
				fmt.Println(len(text), text[:min(len(text), 40)])
			}
		}})
		s := scene.New()
		s.AddChild(ui.NewDialog(ui.DialogOptions{Content: ui.NewColumn(name, password)}))
		s.After(0.2, func() { fmt.Println("ready") })
		d.RunWithScene(s)
		return nil
	}})
	if err != nil {
		log.Fatal(err)
	}
}

package gallery

import (
	"image/color"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

func buildTextFields(_ *ccx.Director, root *scene.Node) error {
	theme := paperTheme()
	greeting := styled("Who goes there?", 22, render.TextStyle{Color: theme.Text, Box: geom.Size{W: 260, H: 28}, Shrink: true, Align: render.AlignCenter})
	password := ui.NewTextField(ui.TextFieldOptions{Placeholder: "Password", Password: true})
	name := ui.NewTextField(ui.TextFieldOptions{
		Placeholder: "Name, up to 12 letters", MaxLength: 12, OnSubmit: func(string) { password.Focus() },
	})
	form := ui.NewPanel(greeting, name, password, ui.NewButton("Enter", func() { greeting.SetText("Welcome, " + name.Text()) }))
	form.SetStretch(true)
	form.SetTheme(theme)
	centre(root, form)
	return nil
}

func paperTheme() ui.Theme {
	t := ui.DefaultTheme()
	ink, amber := color.RGBA{70, 45, 30, 255}, color.RGBA{240, 175, 80, 255}
	outlined := func(fill color.Color) ui.Skin { return ui.Skin{Fill: fill, Edge: ink, EdgeWidth: 2, Radius: 4} }
	t.Text, t.Hint = ink, color.RGBA{150, 130, 110, 255}
	t.Panel, t.Field = outlined(color.RGBA{245, 230, 200, 255}), outlined(color.RGBA{255, 252, 244, 255})
	t.Button, t.Hover, t.Pressed = outlined(amber), outlined(color.RGBA{250, 195, 110, 255}), outlined(color.RGBA{215, 140, 50, 255})
	t.Focus = ui.Skin{Edge: color.RGBA{200, 70, 40, 255}, EdgeWidth: 2, Radius: 7}
	return t
}

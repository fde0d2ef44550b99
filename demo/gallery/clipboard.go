package gallery

import (
	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

func buildClipboard(d *ccx.Director, root *scene.Node) error {
	const code = "FOX-2718-FIRE"
	status := ui.NewLabel("Copy the code, and paste it below")
	share := ui.NewButton("Copy "+code, func() {
		d.Notify(event.Copy{Text: code})
		status.SetText("It is on the clipboard")
	})
	// A field cuts, copies, pastes and undoes by itself.
	redeem := ui.NewTextField(ui.TextFieldOptions{Placeholder: "Paste here", OnChange: func(text string) {
		if text == code {
			status.SetText("That is the code")
		} else {
			status.SetText("That is not the code")
		}
	}})
	draft := ui.NewTextField(ui.TextFieldOptions{Text: "Spoil this line, then undo it"})
	form := ui.NewPanel(status, share, redeem, draft)
	form.SetStretch(true)
	form.SetContentSize(geom.Size{W: 380})
	centre(root, form)
	share.Focus()
	return nil
}

package gallery

import (
	"strconv"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/studio"
	"github.com/ccx-go/engine/ccx/timeline"
	"github.com/ccx-go/engine/ccx/ui"
)

// buildStudio shows assets/Shop.csd. A published .csb loads in the same way.
func buildStudio(d *ccx.Director, root *scene.Node) error {
	var (
		shop  scene.Noder
		purse *scene.Label
		coins = 50
	)
	buy := func(button scene.Noder) {
		price, err := strconv.Atoi(bind.SourceOf(button).UserData)
		if err != nil || price > coins {
			timeline.Of(shop).Play("refuse")
			return
		}
		coins -= price
		purse.SetText(strconv.Itoa(coins))
		timeline.Of(shop).Play("pay")
	}
	shop, err := studio.Load(d.Assets(), "Shop.csd", bind.Member("purse", &purse), bind.CallbackFrom("onBuy", buy))
	if err != nil {
		return err
	}
	shop.AsNode().SetAnchor(geom.V(0.5, 0.5))
	place(root, shop, 320, 186)
	timeline.Of(shop).Play("open")

	// Its children follow their edges and percentages. ui.FillVisibleArea would resize it with the screen.
	width := ui.NewSlider(1, func(share float64) { shop.AsNode().SetContentSize(geom.Size{W: 360 + 200*share, H: 250}) })
	place(root, ui.NewRow(ui.NewLabel("Width"), width), 320, 30)
	width.Focus()
	return nil
}

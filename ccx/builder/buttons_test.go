package builder_test

import (
	"fmt"
	"image/color"
	"testing"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/builder"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/ui"
	ccb "github.com/ccx-go/engine/internal/format/ccbfile"
)

// controlButton is 100 by 50, around (100, 100).
func controlButton(properties ...ccb.Property) *ccb.Node {
	return named("b", node("CCControlButton",
		append(properties, at(0, 100, 100), inUnit("preferedSize", ccb.Size, 0, 100, 50), picture("backgroundSpriteFrame|1", "a.png"))...))
}

func TestAControlButtonHasATitleAndAColourForEachState(t *testing.T) {
	files := filesWith(layer(controlButton(
		texts("title|1", ccb.String, "Buy"), texts("title|2", ccb.String, "Sure?"), texts("title|3", ccb.String, "Sold"),
		numbers("titleColor|1", ccb.Color3, 1, 2, 3), numbers("titleColor|3", ccb.Color3, 7, 8, 9), numbers("selected", ccb.Check, 1))))
	_, root := show(t, files)
	b := find[*ui.Button](t, root, "b")
	pressed, disabled := b.StateTexts()
	expect(t, "the titles", [3]string{b.Text(), pressed, disabled}, [3]string{"Buy", "Sure?", "Sold"})
	skins := b.Skins()
	expect(t, "the colours", [3]color.Color{skins.Normal.Text, skins.Pressed.Text, skins.Disabled.Text},
		[3]color.Color{color.NRGBA{1, 2, 3, 255}, color.NRGBA{1, 2, 3, 255}, color.NRGBA{7, 8, 9, 255}})
	expect(t, "what is ignored", fmt.Sprint(asset.Must(builder.Describe(asset.New(files), "main.ccbi")).Ignored), "[]")
}

func TestASelectedControlButtonNeitherGrowsNorTellsOfDrags(t *testing.T) {
	const everyMoment = 255
	control := texts("ccControl", ccb.ControlBlock, "on")
	control.Numbers[0], control.Numbers[1] = float64(ccb.Owner), everyMoment
	calls := 0
	g, root := show(t, filesWith(layer(controlButton(control, numbers("selected", ccb.Check, 1)))), bind.Callback("on", func() { calls++ }))
	expect(t, "the scale when held", find[*ui.Button](t, root, "b").PressedScale(), 1)
	g.TouchDown(0, geom.V(100, 100))
	for _, x := range []float64{120, 200, 220, 100} {
		g.TouchMove(0, geom.V(x, 100))
		g.Step(1)
	}
	g.TouchUp(0, geom.V(100, 100))
	g.Step(1)
	expect(t, "the calls, for down and up", calls, 2)
}

func TestAButtonShowsItsNormalFrameInAStateThatHasNone(t *testing.T) {
	orange := color.RGBA{200, 100, 0, 255}
	for _, written := range []*ccb.Node{controlButton(), named("b", menuItem("", ccb.NoTarget, 100, 100))} {
		files := filesWith(layer(written))
		files["a.png"] = filledImage(30, 60, orange)
		g, root := show(t, files)
		g.TouchDown(0, geom.V(100, 100))
		g.Advance(0.2)
		expect(t, "a held "+written.Class, g.Frame().RGBAAt(100, 200), orange)
		g.TouchUp(0, geom.V(100, 100))
		find[*ui.Button](t, root, "b").SetEnabled(false)
		g.Advance(0.2)
		expect(t, "a disabled "+written.Class, g.Frame().RGBAAt(100, 200), orange)
	}
}

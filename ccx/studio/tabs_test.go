package studio_test

import (
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/studio"
	"github.com/ccx-go/engine/ccx/ui"
)

// tab returns an item whose header is red, and green while it is selected. Its page is saved hidden and at the wrong size.
func tab(name, headerAttributes string, onPage ...string) string {
	return fmt.Sprintf(`<AbstractNodeData ctype="TabItemObjectData">%s
		<Header Name=%q ctype="TabHeaderObjectData" %s>%s%s</Header>
		<Container Name="%[2]s page" VisibleForFrame="False" ctype="PanelObjectData"><Size X="7" Y="7"/></Container></AbstractNodeData>`,
		children(onPage...), name, headerAttributes, file("NormalBackFileData", "red.png"), file("NodeNormalFileData", "green.png"))
}

func tabControl(attributes string, tabs ...string) string {
	return node("TabControl", "tabs", geom.R(100, 100, 200, 200), `HeaderWidth="60" HeaderHeight="40" `+attributes, children(tabs...))
}

func shop(attributes string) string {
	return tabControl(attributes,
		tab("buy", calls("Click", "clicked"), node("Button", "coin", small, calls("Click", "on"))),
		tab("sell", calls("Event", "selected"), sprite("gem", small, "blue.png", "")))
}

func TestATabControlShowsTheSelectedPageAndTellsOfAChange(t *testing.T) {
	s, _ := showing(t, node("Button", "behind", geom.R(0, 0, 400, 400), calls("Click", "on")), shop(calls("Event", "changed")+` SelectedTabIndex="1"`))
	s.expectBox("buy", geom.R(100, 260, 60, 40))
	s.expectBox("sell page", geom.R(100, 100, 200, 160))
	s.expectPixel(102, 262, red)
	s.expectPixel(218, 298, green)
	s.expectPixel(110, 110, blue)
	s.TapAt(geom.V(110, 110))
	s.TapAt(geom.V(190, 280))
	s.expectHeard("")
	s.TapAt(geom.V(130, 280))
	s.TapAt(geom.V(110, 110))
	s.expectHeard("changed:tabs clicked:buy on:coin")
	s.expectPixel(110, 110, black)
	s.TapAt(geom.V(190, 280))
	s.expectHeard("changed:tabs selected:sell")
	if summary, err := studio.Describe(s.Director().Assets(), "a.csd"); err != nil || len(summary.Ignored) > 0 {
		t.Errorf("got %+v and %v", summary, err)
	}
}

func TestHeadersOfTheirOwnSizeStandAgainstThePageAndZoomAwayFromIt(t *testing.T) {
	s, root := showing(t, shop(`HeaderPlace="LEFT" IgnoreHeaderTextureSize="False" SelectedTabZoom="0.5"`))
	s.expectBox("buy", geom.R(130, 265, 30, 30))
	s.expectBox("sell", geom.R(140, 230, 20, 20))
	find[*ui.TabView](t, root, "tabs").SetContentSize(geom.Size{W: 100, H: 100})
	s.expectBox("sell", geom.R(140, 130, 20, 20))
	s.expectBox("sell page", geom.R(160, 100, 40, 100))
}

func TestATabControlMayHaveNoTabsOrNoneSelected(t *testing.T) {
	for _, control := range []string{tabControl(`SelectedTabZoom="-3"`), shop(`SelectedTabIndex="2"`), shop(`SelectedTabIndex="-5"`)} {
		if _, root := showing(t, control); find[*ui.TabView](t, root, "tabs").Selected() != -1 {
			t.Errorf("a tab is selected in %s", control)
		}
	}
}

type ownTabs struct{ *ui.TabView }

func TestTabsFollowAReload(t *testing.T) {
	const class = ` CustomClassName="Tabs"`
	s := newScreen(t, fstest.MapFS{"a.csd": csd(shop(class))})
	var view *ownTabs
	root := s.show("a.csd", bind.Member("tabs", &view), bind.Class("Tabs", func() *ownTabs { return new(ownTabs) }))
	gem := find[*scene.Sprite](t, root, "gem")
	s.TapAt(geom.V(190, 280))
	s.save("a.csd", csd(shop(class), sprite("new", small, "red.png", "")))
	s.expectPixel(110, 110, blue)

	s.save("a.csd", csd(shop(class+` HeaderPlace="BOTTOM"`)))
	s.expectBox("sell", geom.R(160, 100, 60, 40))
	s.TapAt(geom.V(190, 120))
	s.expectPixel(110, 150, blue)
	if view.Selected() != 1 || find[*scene.Sprite](t, root, "gem") != gem {
		t.Errorf("tab %d is selected, or the gem is another", view.Selected())
	}
}

package studio_test

import (
	"image/color"
	"testing"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/studio"
)

// savedList has the attributes and elements that Studio 3.10 writes for a list, whose items it numbers by z.
func savedList(attributes string, items ...string) string {
	return node("ListView", "list", square100, `IconVisible="False" TouchEnable="True" ClipAble="True" BackColorAlpha="102" ColorAngle="90.0000"
		LeftEage="9" RightEage="9" Scale9OriginX="-9" Scale9Width="18" Scale9Height="1" IsBounceEnabled="True" ScrollDirectionType="0" `+attributes,
		children(items...), `<PrePosition X="0.25" Y="0.25"/><PreSize X="0.25" Y="0.25"/><SingleColor A="255" R="150" G="150" B="255"/>
		<FirstColor A="255" R="150" G="150" B="255"/><EndColor A="255" R="255" G="255" B="255"/><ColorVector ScaleY="1.0000"/>`)
}

func TestItemsAsTheEditorSavesThemFollowEachGravity(t *testing.T) {
	for attributes, want := range map[string][2]geom.Vec2{
		`DirectionType="Vertical"`: {{X: 100, Y: 170}, {X: 100, Y: 110}},
		`DirectionType="Vertical" HorizontalType="Align_HorizontalCenter"`: {{X: 135, Y: 170}, {X: 140, Y: 110}},
		`DirectionType="Vertical" HorizontalType="Align_Right"`:            {{X: 170, Y: 170}, {X: 180, Y: 110}},
		``:                                    {{X: 100, Y: 170}, {X: 150, Y: 180}},
		`VerticalType="Align_VerticalCenter"`: {{X: 100, Y: 135}, {X: 150, Y: 140}},
		`VerticalType="Align_Bottom"`:         {{X: 100, Y: 100}, {X: 150, Y: 100}},
	} {
		t.Run(attributes, func(t *testing.T) {
			hidden := geom.R(3, 3, 10, 30)
			s, _ := showing(t, savedList(`ItemMargin="5" `+attributes,
				node("Button", "a", geom.R(50, 85, 30, 30), `LeftMargin="35" PositionPercentXEnabled="True"`, `<AnchorPoint ScaleX="0.5" ScaleY="0.5"/>`),
				node("Panel", "hidden", hidden, `ZOrder="1" VisibleForFrame="False"`),
				node("ImageView", "b", geom.R(0, 10, 20, 20), `ZOrder="2" HorizontalEdge="BothEdge"`, `<AnchorPoint ScaleY="0.5"/>`)))
			s.expectBox("a", geom.R(want[0].X, want[0].Y, 30, 30))
			s.expectBox("b", geom.R(want[1].X, want[1].Y, 20, 20))
			if summary, err := studio.Describe(s.Director().Assets(), "a.csd"); err != nil || len(summary.Ignored) > 0 {
				t.Errorf("got %+v and %v", summary, err)
			}
		})
	}
}

func TestScrollBarsShowOnlyWhileAViewMovesUnlessTheFileKeepsThem(t *testing.T) {
	scrollView := func(attributes string) string {
		return node("ScrollView", "view", square100, `TouchEnable="True" ScrollDirectionType="Vertical" `+attributes, `<InnerNodeSize Height="110"/>`)
	}
	for view, stays := range map[string]bool{
		savedList(`DirectionType="Vertical"`, item("a", 10, 110)): false, scrollView(""): false, scrollView(`BarAutoHide="False"`): true,
	} {
		s, _ := showing(t, view)
		expectBar := func(when string, want bool) {
			t.Helper()
			if got := s.Frame().RGBAAt(194, 250) != black; got != want {
				t.Errorf("%s, the bar shows: %v, in %.110s", when, got, view)
			}
		}
		expectBar("at first", stays)
		s.TouchDown(0, geom.V(150, 120))
		s.TouchMove(0, geom.V(150, 135))
		s.Advance(2)
		expectBar("during a drag", true)
		s.TouchUp(0, geom.V(150, 135))
		s.Advance(3)
		expectBar("at rest", stays)
	}
}

func TestAShadowHasTheOffsetThatIsWrittenAndElseTheEditorsUsualOne(t *testing.T) {
	for attributes, want := range map[string]geom.Vec2{
		``: {X: 2, Y: -2}, `ShadowOffsetY="-5"`: {X: 2, Y: -5},
		`ShadowOffsetX="0.0000" ShadowOffsetY="-5.0000"`: {Y: -5}, `ShadowOffsetX="0.0000" ShadowOffsetY="0.0000"`: {},
	} {
		_, root := showing(t, node("Text", "it", small, `LabelText="A" ShadowEnabled="True" OutlineEnabled="True" `+attributes, `<OutlineColor G="0" B="0"/>`))
		style := find[*scene.Label](t, root, "it").Style()
		if style.Shadow != want || style.Outline != 1 || style.OutlineColor != (color.NRGBA{255, 0, 0, 255}) {
			t.Errorf("%s: got %+v", attributes, style)
		}
	}
}

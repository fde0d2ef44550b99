package studio_test

import (
	"image/color"
	"testing"
	"testing/fstest"

	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/studio"
	"github.com/ccx-go/engine/ccx/ui"
)

var square100 = geom.R(100, 100, 100, 100)

func TestATapOnAnyKindOfWidgetCallsItsCallbackOnce(t *testing.T) {
	for _, class := range []string{"Button", "CheckBox", "ImageView", "Text", "LoadingBar", "Slider", "TextField", "Panel", "ScrollView", "ListView", "PageView"} {
		for _, kind := range []string{"Click", "Touch"} {
			t.Run(class+"/"+kind, func(t *testing.T) {
				s, _ := showing(t, node("Button", "behind", square100, calls("Click", "behind")),
					node(class, "it", square100, calls(kind, "on")+` IsCustomSize="True"`))
				s.TapAt(geom.V(150, 150))
				s.expectHeard("on:it")
			})
		}
	}
}

func TestUntouchableAndDisabledWidgetsLetTouchesPass(t *testing.T) {
	s, _ := showing(t, node("Button", "behind", square100, calls("Click", "on")),
		node("Panel", "glass", square100, ""),
		node("Button", "inert", square100, `CallBackType="Click" CallBackName="on"`),
		node("CheckBox", "disabled", square100, calls("Click", "on")+` DisplayState="False"`))
	s.TapAt(geom.V(150, 150))
	s.expectHeard("on:behind")
}

func TestAGameHearsTapsOnATouchableImageThatItFinds(t *testing.T) {
	s, root := showing(t, node("Button", "behind", square100, calls("Click", "on")), node("ImageView", "card", square100, `TouchEnable="True"`))
	taps := 0
	find[*scene.Sprite](t, root, "card").OnTap(func(event.Touch) { taps++ })
	s.TapAt(geom.V(150, 150))
	if taps != 1 {
		t.Errorf("%d taps", taps)
	}
	s.expectHeard("")
}

func TestCallbacksOutlastRemoval(t *testing.T) {
	s, root := showing(t, node("Panel", "panel", square100, calls("Click", "on")), node("Button", "button", small, calls("Click", "on")))
	root.AsNode().RemoveFromParent()
	s.scene.AddChild(root)
	s.TapAt(geom.V(150, 150))
	s.TapAt(geom.V(10, 10))
	s.expectHeard("on:panel on:button")
}

func TestWidgetsChangeAndTellOfIt(t *testing.T) {
	s, root := showing(t,
		node("CheckBox", "music", geom.R(0, 0, 40, 40), calls("Event", "on")),
		node("Slider", "volume", geom.R(100, 0, 200, 40), calls("Event", "on")),
		node("TextField", "name", geom.R(0, 100, 200, 40), calls("Event", "on")+` MaxLengthEnable="True" MaxLengthText="3"`),
		node("Text", "back", geom.R(0, 200, 100, 40), calls("Click", "on")+` LabelText="Back" TouchScaleChangeAble="True"`))
	s.TapAt(geom.V(20, 20))
	s.TapAt(geom.V(250, 20))
	s.Tap(s.Find("back"))
	s.expectHeard("on:music on:volume on:back")
	s.TapAt(geom.V(50, 120))
	s.Type("Alice")
	on, volume, name := find[*ui.Toggle](t, root, "music").On(), find[*ui.Slider](t, root, "volume").Value(), find[*ui.TextField](t, root, "name").Text()
	if !on || volume != 0.75 || name != "Ali" || len(s.heard) == 0 {
		t.Errorf("on %v, volume %v, name %q, heard %q", on, volume, name, s.heard)
	}
	find[*ui.Button](t, root, "back")
}

func list(attributes string, items ...string) string {
	return node("ListView", "list", square100, `ClipAble="True" `+attributes, children(items...))
}

func item(name string, w, h float64) string {
	return node("Panel", name, geom.R(7, 7, w, h), `TouchEnable="True"`)
}

func TestAListPlacesItsItemsAndThoseThatAreAdded(t *testing.T) {
	s, root := showing(t, list(calls("Event", "picked")+` DirectionType="Vertical" HorizontalType="Align_Right" ItemMargin="10"`, item("a", 40, 30), item("b", 60, 40)))
	s.expectBox("a", geom.R(160, 170, 40, 30))
	s.expectBox("b", geom.R(140, 120, 60, 40))
	added := scene.NewColorRect(geom.Size{W: 20, H: 50}, red)
	added.SetName("c")
	find[*ui.ScrollView](t, root, "list").Content().AsNode().AddChild(added)
	s.Step(1)
	s.expectBox("c", geom.R(180, 60, 20, 50))

	s.TapAt(geom.V(170, 140))
	s.expectHeard("picked:b")
	s.Drag(geom.V(170, 110), geom.V(170, 190), 0.5)
	s.Advance(2)
	s.expectBox("c", geom.R(180, 100, 20, 50))
	s.expectHeard("")
}

func TestALevelListStartsAtTheLeftAndMayOverlap(t *testing.T) {
	s, _ := showing(t, list(`VerticalType="Align_VerticalCenter" ItemMargin="-10"`, item("a", 40, 30), item("b", 60, 40)))
	s.expectBox("a", geom.R(100, 135, 40, 30))
	s.expectBox("b", geom.R(130, 130, 60, 40))
}

func TestASwipeTurnsPagesThatFillTheView(t *testing.T) {
	s, root := showing(t, node("PageView", "pages", square100, calls("Event", "turned"), children(item("one", 10, 10), item("two", 10, 10))))
	s.Drag(geom.V(190, 150), geom.V(110, 150), 0.2)
	s.Advance(2)
	s.expectHeard("turned:pages")
	s.expectBox("two", square100)
	find[*ui.PageView](t, root, "pages").SetContentSize(geom.Size{W: 200, H: 50})
	s.Step(1)
	s.expectBox("two", geom.R(100, 100, 200, 50))
}

func TestAPanelShowsItsGradientAndClips(t *testing.T) {
	s, _ := showing(t, node("Panel", "panel", square100, `ClipAble="True" ComboBoxIndex="2"`,
		`<FirstColor G="0" B="0"/><EndColor R="0" G="0"/><ColorVector ScaleX="1"/>`, children(sprite("over", geom.R(90, 0, 20, 20), "green.png", ""))))
	s.expectPixel(100, 150, red)
	s.expectPixel(150, 150, color.RGBA{127, 0, 128, 255})
	s.expectPixel(199, 150, blue)
	s.expectPixel(195, 110, green)
	s.expectPixel(205, 110, black)
}

func TestBonesAreRankedAcrossTheWholeSkeleton(t *testing.T) {
	bone := func(name, attributes string, inside ...string) string {
		return node("BoneNode", name, geom.Rect{}, attributes, children(inside...))
	}
	s, root := showing(t, node("SkeletonNode", "hero", geom.R(100, 100, 0, 0), "", children(
		bone("arm", `ZOrder="1"`, sprite("sleeve", geom.R(0, 0, 40, 20), "red.png", ""), bone("hand", `ZOrder="3"`, sprite("glove", small, "green.png", ""))),
		bone("body", `ZOrder="2"`, sprite("coat", geom.R(0, 0, 30, 20), "blue.png", "")))))
	s.expectPixel(110, 110, green)
	s.expectPixel(125, 110, blue)
	s.expectPixel(135, 110, red)
	find[*scene.Node](t, root, "arm").SetOpacity(0.5)
	find[*scene.Sprite](t, root, "glove").SetPositionY(50)
	s.expectPixel(135, 110, color.RGBA{128, 0, 0, 255})
	s.expectPixel(110, 160, green)
	root.AsNode().SetOpacity(0.5)
	find[*scene.Node](t, root, "hero").SetOpacity(0.5)
	s.expectPixel(110, 160, color.RGBA{0, 64, 0, 255})
}

func TestASoundWaitsForTheGame(t *testing.T) {
	s := newScreen(t, fstest.MapFS{"res/a.csd": csd(node("SimpleAudio", "wind", small, `Loop="True" Volume="0.5"`, file("FileData", "wind.wav"))), "res/wind.wav": {}})
	var wind *studio.Audio
	s.show("res/a.csd", bind.Member("wind", &wind))
	if wind.File != "res/wind.wav" || !wind.Loop || wind.Volume != 0.5 {
		t.Errorf("file %q, loop %v, volume %v", wind.File, wind.Loop, wind.Volume)
	}
}

func TestALineBreakAtTheEndOfATextTakesNoRoom(t *testing.T) {
	_, root := showing(t, node("Text", "plain", small, `LabelText="W"`), node("Text", "broken", small, `LabelText="W&#xA;"`))
	for _, name := range []string{"plain", "broken"} {
		label := find[*scene.Label](t, root, name)
		if got, want := label.ContentSize(), scene.NewLabel("W", label.Font()).ContentSize(); got != want {
			t.Errorf("the size of the %s text is %v, want %v", name, got, want)
		}
	}
}

func TestSharesOfAParentWithNoSizeNeedNotBeNumbers(t *testing.T) {
	s, _ := showing(t, node("Panel", "panel", small, "", `<PrePosition X="NaN" Y="-Infinity"/><PreSize X="Infinity" Y="1E+30"/>`))
	s.expectBox("panel", small)
}

type (
	ownSlider struct{ *ui.Slider }
	ownToggle struct{ *ui.Toggle }
	ownList   struct{ *ui.ScrollView }
	ownPages  struct{ *ui.PageView }
	ownButton struct{ *ui.Button }
)

func TestAClassIsGivenTheWidgetThatItEmbeds(t *testing.T) {
	own := func(class, callbackType string) string {
		return calls(callbackType, "on") + ` CustomClassName="` + class + `"`
	}
	s := newScreen(t, fstest.MapFS{"a.csd": csd(
		node("CheckBox", "music", geom.R(0, 0, 40, 40), own("Toggle", "Event")),
		node("Slider", "volume", geom.R(100, 0, 200, 40), own("Slider", "Event")),
		node("Button", "play", geom.R(0, 100, 40, 40), own("Button", "Click")),
		list(own("List", "Event")+` DirectionType="Vertical"`, item("a", 40, 30), item("b", 60, 40)),
		node("PageView", "pages", geom.R(200, 200, 100, 100), own("Pages", "Event"), children(item("one", 10, 10), item("two", 10, 10))))})
	var volume *ownSlider
	s.show("a.csd", bind.Member("volume", &volume),
		bind.Class("Slider", func() *ownSlider { return new(ownSlider) }), bind.Class("Toggle", func() *ownToggle { return new(ownToggle) }),
		bind.Class("List", func() *ownList { return new(ownList) }), bind.Class("Pages", func() *ownPages { return new(ownPages) }),
		bind.Class("Button", func() *ownButton { return new(ownButton) }))
	for _, at := range []geom.Vec2{{X: 20, Y: 20}, {X: 250, Y: 20}, {X: 20, Y: 120}, {X: 120, Y: 150}} {
		s.TapAt(at)
	}
	s.Drag(geom.V(290, 250), geom.V(210, 250), 0.2)
	s.Advance(2)
	s.expectHeard("on:music on:volume on:play on:b on:pages")
	s.expectBox("b", geom.R(100, 130, 60, 40))
	s.expectBox("two", geom.R(200, 200, 100, 100))
	if volume.Value() != 0.75 {
		t.Errorf("the volume is %v", volume.Value())
	}
}

func TestACallbackMayRemoveItsOwnScene(t *testing.T) {
	for _, class := range []string{"Button", "CheckBox", "ImageView", "Slider", "TextField", "ScrollView", "ListView", "PageView"} {
		s := newScreen(t, fstest.MapFS{"a.csd": csd(node(class, "it", square100, calls("Click", "close")))})
		var root scene.Noder
		root = s.show("a.csd", bind.Callback("close", func() { root.AsNode().RemoveFromParent() }))
		s.TapAt(geom.V(150, 150))
		s.Step(2)
		if root.AsNode().Parent() != nil {
			t.Errorf("the %s did not call", class)
		}
	}
}

package studio_test

import (
	"testing"
	"testing/fstest"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

const toRight = `HorizontalEdge="RightEdge" RightMargin="10"`

func TestAScreenFollowsTheWindowDownToItsSubFiles(t *testing.T) {
	s := newScreen(t, fstest.MapFS{
		"bar.csd": csd(sprite("close", geom.R(370, 0, 20, 20), "red.png", toRight)),
		"a.csd": csd(
			node("ProjectNode", "bar", geom.R(0, 0, 400, 400), `HorizontalEdge="BothEdge" StretchWidthEnable="True"`, file("FileData", "bar.csd")),
			node("Text", "story", geom.R(0, 100, 200, 50), `IsCustomSize="True" PercentWidthEnable="True"`, `<PreSize X="0.5"/>`)),
	})
	ui.FillVisibleArea(s.show("a.csd"))
	s.Resize(800, 400)
	s.Step(1)
	s.expectBox("close", geom.R(770, 0, 20, 20))
	s.expectBox("story", geom.R(0, 100, 400, 50))
}

func TestAResizeKeepsWhatTheGameHasDone(t *testing.T) {
	s, root := showing(t, sprite("moved", geom.R(370, 0, 20, 20), "red.png", toRight), sprite("pinned", geom.R(370, 0, 20, 20), "red.png", toRight),
		sprite("taken", geom.R(370, 0, 20, 20), "red.png", toRight))
	find[*scene.Sprite](t, root, "moved").SetPositionX(300)
	ui.PinToParent(find[*scene.Sprite](t, root, "pinned"), ui.Rule{Left: ui.Units(5)})
	taken := find[*scene.Sprite](t, root, "taken")
	taken.Detach()
	s.scene.AddChild(taken)
	root.AsNode().SetContentSize(geom.Size{W: 500, H: 400})
	s.expectBox("moved", geom.R(400, 0, 20, 20))
	s.expectBox("pinned", geom.R(5, 0, 20, 20))
	s.expectBox("taken", geom.R(370, 0, 20, 20))
}

// oldLayout has a relative panel. In it, "above" comes before the sibling that it is placed by.
const oldLayout = `{"version": "1.6.0.0", "widgetTree": {"classname": "Panel", "options": {"width": 400, "height": 400, "layoutType": 3}, "children": [
	{"classname": "Panel", "options": {"name": "above", "width": 20, "height": 20,
		"layoutParameter": {"align": 12, "relativeToName": "column", "marginDown": 5}}},
	{"classname": "Panel", "options": {"name": "column", "sizeType": 1, "sizePercentX": 0.25, "sizePercentY": 0.25, "layoutType": 1,
		"layoutParameter": {"align": 9, "relativeName": "column", "marginRight": 10}}, "children": [
		{"classname": "Panel", "options": {"name": "hidden", "width": 20, "height": 20, "visible": false}},
		{"classname": "ImageView", "options": {"name": "icon", "scaleX": 2, "scaleY": 2, "fileNameData": {"path": "red.png"},
			"layoutParameter": {"gravity": 3, "marginTop": 10}}, "children": [
			{"classname": "Panel", "options": {"name": "badge", "x": 1, "y": 2, "width": 5, "height": 5}}]}]}]}}`

func TestOldLayoutsFollowAResize(t *testing.T) {
	s := newScreen(t, fstest.MapFS{"a.json": {Data: []byte(oldLayout)}})
	root := s.show("a.json")
	s.expectBox("column", geom.R(290, 0, 100, 100))
	s.expectBox("above", geom.R(370, 105, 20, 20))
	s.expectBox("icon", geom.R(360, 40, 40, 40)) // placed by its size of 20 before scaling
	s.expectBox("badge", geom.R(382, 64, 10, 10))
	root.AsNode().SetContentSize(geom.Size{W: 200, H: 800})
	s.expectBox("column", geom.R(140, 0, 50, 200))
	s.expectBox("above", geom.R(170, 205, 20, 20))
	s.expectBox("icon", geom.R(160, 140, 40, 40))
}

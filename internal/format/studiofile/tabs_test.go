package studiofile

import (
	"reflect"
	"strings"
	"testing"

	flatbuffers "github.com/google/flatbuffers/go"

	"github.com/ccx-go/engine/ccx/geom"
)

const tabsXML = `<GameFile><Content><Content>
<ObjectData ctype="TabControlObjectData" Name="tabs" HeaderPlace="RIGHT" HeaderWidth="60" SelectedTabZoom="0.25" SelectedTabIndex="1">
<Children><AbstractNodeData ctype="TabItemObjectData">
  <Children><AbstractNodeData ctype="SingleNodeObjectData" Name="gem"/></Children>
  <Header Name="buy" TitleText="Buy"><TextColor R="1" G="2" B="3"/><FontResource Path="f.ttf"/>
    <NormalBackFileData Path="a"/><PressedBackFileData Path="b"/><DisableBackFileData Path="c"/>
    <NodeNormalFileData Path="d"/><NodeDisableFileData Path="e"/></Header>
  <Container Name="page"/>
</AbstractNodeData></Children></ObjectData></Content></Content></GameFile>`

const tabsJSON = `{"Content": {"Content": {"ObjectData":
{"ctype": "TabControlObjectData", "Name": "tabs", "HeaderPlace": 3, "HeaderWidth": 60, "SelectedTabZoom": 0.25, "SelectedTabIndex": 1,
"Children": [{"ctype": "TabItemObjectData", "Container": {"Name": "page"}, "Children": [{"ctype": "SingleNodeObjectData", "Name": "gem"}],
  "Header": {"Name": "buy", "TitleText": "Buy", "TextColor": {"R": 1, "G": 2, "B": 3}, "FontResource": {"Path": "f.ttf"},
    "NormalBackFileData": {"Path": "a"}, "PressedBackFileData": {"Path": "b"}, "DisableBackFileData": {"Path": "c"},
    "NodeNormalFileData": {"Path": "d"}, "NodeDisableFileData": {"Path": "e"}}}]}}}}`

// A flatTable is the fields of a FlatBuffers table by slot. A [4]byte is a colour.
type flatTable map[int]any

func (fields flatTable) write(b *flatbuffers.Builder) flatbuffers.UOffsetT {
	const slots = 10
	var offsets [slots]flatbuffers.UOffsetT
	for slot := range slots {
		switch field := fields[slot].(type) {
		case string:
			offsets[slot] = b.CreateString(field)
		case flatTable:
			offsets[slot] = field.write(b)
		case []flatTable:
			var entries []flatbuffers.UOffsetT
			for _, entry := range field {
				entries = append(entries, entry.write(b))
			}
			offsets[slot] = b.CreateVectorOfTables(entries)
		}
	}
	b.StartObject(slots)
	for slot := range slots {
		switch field := fields[slot].(type) {
		case int:
			b.PrependInt32Slot(slot, int32(field), 0)
		case float64:
			b.PrependFloat32Slot(slot, float32(field), 0)
		case bool:
			b.PrependBoolSlot(slot, field, false)
		case [4]byte:
			b.PrependUint32Slot(slot, flatbuffers.GetUint32(field[:]), 0)
		default:
			b.PrependUOffsetTSlot(slot, offsets[slot], 0)
		}
	}
	return b.EndObject()
}

func tabsBinary(item flatTable) []byte {
	options := flatTable{0: flatTable{0: "tabs"}, 1: 3, 2: 60, 3: 20, 4: 0.25, 5: 1, 6: true, 7: []flatTable{item}}
	b := flatbuffers.NewBuilder(0)
	b.Finish(flatTable{3: flatTable{0: "TabControl", 1: []flatTable{{0: "TabItem"}}, 2: flatTable{0: options}}}.write(b))
	return b.FinishedBytes()
}

func binaryTab() flatTable {
	named := func(name string) flatTable { return flatTable{0: name} }
	options := func(name string) flatTable { return flatTable{0: flatTable{0: named(name)}} }
	return flatTable{
		0: flatTable{
			0: named("buy"), 1: named("f.ttf"), 2: 12, 3: "Buy", 4: [4]byte{255, 1, 2, 3},
			5: named("a"), 6: named("b"), 7: named("c"), 8: named("d"), 9: named("e"),
		},
		1: flatTable{0: "Panel", 1: []flatTable{{0: "SingleNode", 2: options("gem")}}, 2: options("page")},
	}
}

func TestEveryFormGivesTheSameTabs(t *testing.T) {
	want := parse(t, tabsXML).Root
	header, page := want.Children[0], want.Children[1]
	if want.Tabs != (TabOptions{Count: 1, Selected: 1, Side: 3, Room: geom.Size{W: 60, H: 20}, Stretches: true, Scale: 1.25}) ||
		header.Text.String != "Buy" || header.Dimmed.Path != "c" || header.Mark.Path != "d" || page.Class != Panel || page.Children[0].Name != "gem" {
		t.Errorf("got %+v, with %+v and %+v", want.Tabs, header, page)
	}
	for _, saved := range []string{tabsJSON, string(tabsBinary(binaryTab()))} {
		if f := parse(t, saved); !reflect.DeepEqual(f.Root, want) || f.Nodes != 4 || len(f.Ignored) > 0 {
			t.Errorf("%s: got %+v with %+v, and %q ignored", f.Form, f.Root, f.Root.Children[0], f.Ignored)
		}
	}
}

func TestATabWithNoPageIsRefused(t *testing.T) {
	for _, saved := range []string{strings.Replace(tabsXML, `<Container Name="page"/>`, "", 1), string(tabsBinary(flatTable{0: binaryTab()[0]}))} {
		if _, err := Parse([]byte(saved)); err == nil || !strings.Contains(err.Error(), "a tab needs") {
			t.Errorf("got %v", err)
		}
	}
}

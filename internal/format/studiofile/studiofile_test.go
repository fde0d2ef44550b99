package studiofile

import (
	"encoding/binary"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	flatbuffers "github.com/google/flatbuffers/go"

	"github.com/ccx-go/engine/internal/tests/testenv"
)

const sampleXML = `<GameFile><PropertyGroup Version="3.10"/><Content><Content>
<Animation Duration="10" Speed="0.5"><Timeline ActionTag="7" Property="Alpha">
  <IntFrame FrameIndex="10" Value="9"/><IntFrame Tween="False"><EasingData Type="3"/></IntFrame></Timeline></Animation>
<AnimationList><AnimationInfo Name="in" EndIndex="5"/></AnimationList>
<ObjectData ctype="GameNodeObjectData"><Children>
  <AbstractNodeData ctype="TextObjectData" ActionTag="7" LabelText="A &amp; &quot;B&quot;&#xA;开始" VerticalEdge="TopEdge" TopMargin="4">
    <CColor R="10"/>
  </AbstractNodeData>
</Children></ObjectData></Content></Content></GameFile>`

const sampleJSON = `{"Version": "3.10", "Content": {"Content": {
"Animation": {"Duration": 10, "Speed": 0.5, "Timelines": [{"ActionTag": 7, "FrameType": "AlphaFrame", "Frames": [
  {"FrameIndex": 10, "Value": 9}, {"Tween": false, "EasingData": {"Type": 3}}]}]},
"AnimationList": [{"Name": "in", "EndIndex": 5}],
"ObjectData": {"ctype": "GameNodeObjectData", "Children": [
  {"ctype": "TextObjectData", "ActionTag": 7, "LabelText": "A & \"B\"\n开始", "VerticalEdge": "TopEdge", "TopMargin": 4, "CColor": {"R": 10}}]}}}}`

const sampleOld = `{"textures": ["ui.plist"], "widgetTree": {"classname": "Panel", "options": {"layoutType": 3}, "children": [
{"classname": "Label", "options": {"name": "a", "actiontag": 1, "layoutParameter": {"align": 10, "relativeName": "a", "relativeToName": "b"}}},
{"classname": "Dial", "options": {"name": "b", "turns": 3, "layoutParameter": {"align": 10, "relativeName": "b", "relativeToName": "a"}}}]},
"animation": {"actionlist": [{"name": "spin", "unittime": 0.1, "actionnodelist": [{"ActionTag": 1, "actionframelist": [
{"frameid": 0, "rotation": 10}, {"frameid": 5, "rotation": 350, "tweenType": 2}]}]}]}}`

func parse(t *testing.T, text string) *File {
	t.Helper()
	f, err := Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestXMLAndJSONSayTheSame(t *testing.T) {
	f := parse(t, sampleJSON)
	text, want := f.Root.Children[0], []Animation{{Rate: 30, Frames: 10, Clips: []Clip{{"in", 0, 5}}, Tracks: []Track{
		{7, Alpha, []Key{{Ease: Ease{Type: 3}}, {Frame: 10, Tween: true, Number: 9}}},
	}}}
	if !reflect.DeepEqual(f.Animations, want) || text.Text.String != "A & \"B\"\n开始" || text.Text.Color.R != 10 || text.Color != white() || text.Layout.Y.End != units(4) {
		t.Errorf("got %+v and %+v", f.Animations, text)
	}
	f.Form = "csd"
	for _, saved := range []string{sampleXML, "\ufeff<?xml version=\"1.0\"?>\r\n" + strings.ReplaceAll(sampleXML, "\n", "\r\n")} {
		if got := parse(t, saved); !reflect.DeepEqual(got, f) {
			t.Errorf("got %+v, want %+v", got, f)
		}
	}
}

func TestOldKeysTurnTheShortWayAndEaseTowardsAKey(t *testing.T) {
	keys := parse(t, sampleOld).Animations[0].Tracks[0].Keys
	if keys[1].Vec.X != -10 || keys[0].Ease.Type != 2 {
		t.Errorf("got %+v", keys)
	}
}

func TestASubFilesOwnSizeIsNotCalledIgnored(t *testing.T) {
	f := parse(t, `{"Content": {"Content": {"ObjectData": {"ctype": "ProjectNodeObjectData", "CustomSizeEnabled": true, "Size": {"X": 5}}}}}`)
	if f.Root.Size.W != 5 || len(f.Ignored) > 0 {
		t.Errorf("got %v, and %q ignored", f.Root.Size, f.Ignored)
	}
}

// The recorded scenes cannot tell, since the engine that recorded them does not read this.
func TestAnOldSliderHasItsPercentage(t *testing.T) {
	if got := parse(t, `{"widgetTree": {"classname": "Slider", "options": {"percent": 20}}}`).Root.Percent; got != 20 {
		t.Errorf("got %v", got)
	}
}

func TestAnOldLayoutNamesWhatIsIgnored(t *testing.T) {
	f := parse(t, sampleOld)
	want := []string{`class "Dial", which becomes a plain node`, `property "turns" of Node`, `the place of "a", which depends on itself`}
	if !reflect.DeepEqual(f.Ignored, want) || f.Root.Children[1].CustomClass != "Dial" {
		t.Errorf("got %q", f.Ignored)
	}
}

// nested returns a .csb whose nodes each have the same child several times.
func nested(depth, copies int) []byte {
	b := flatbuffers.NewBuilder(0)
	class := b.CreateString("Node")
	var tree flatbuffers.UOffsetT
	for level := range depth {
		count := min(level, 1) * copies
		b.StartVector(flatbuffers.SizeUOffsetT, count, flatbuffers.SizeUOffsetT)
		for range count {
			b.PrependUOffsetT(tree)
		}
		children := b.EndVector(count)
		b.StartObject(2)
		b.PrependUOffsetTSlot(0, class, 0)
		b.PrependUOffsetTSlot(1, children, 0)
		tree = b.EndObject()
	}
	b.StartObject(4)
	b.PrependUOffsetTSlot(3, tree, 0)
	b.Finish(b.EndObject())
	return b.FinishedBytes()
}

func TestBadFilesSayWhereAndWhy(t *testing.T) {
	if _, err := Parse(nested(64, 1)); err != nil {
		t.Error(err)
	}
	crowd := `{"widgetTree": {"children": [` + strings.Repeat("{},", MostNodes) + "{}]}}"
	for data, want := range map[string]string{
		"":                        "empty",
		"hello":                   "not a Cocos Studio scene",
		"<plist/>":                "neither ObjectData nor a widgetTree",
		`{"armature_data": []}`:   "skeleton.Load",
		`{"gameobjects": []}`:     "scene editor",
		crowd:                     "line 1: 100001 nodes is over the limit",
		string(nested(65, 1)):     "over the limit of 64 levels",
		string(nested(60, 2)):     "shared so often",
		string(nested(5, 1)[:60]): "cut short",

		strings.Replace(sampleXML, `R="10"`, `R="ten"`, 1):                     `line 7: "R" holds "ten"`,
		strings.Replace(sampleXML, `TopMargin`, `FontSize="1e9" TopMargin`, 1): "line 6: node \"\": a font or an outline of size 1e+09 is over the limit",
		strings.Replace(sampleJSON, `0.5`, `-1`, 1):                            "line 2: a timeline of 10 frames at speed -1",
		strings.Replace(sampleOld, `0.1`, `0`, 1):                              `line 4: action "spin" has frames of 0 seconds`,
	} {
		if _, err := Parse([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q in it", data, err, want)
		}
	}
}

func TestTheOtherKindsOfCSBSayWhatToDo(t *testing.T) {
	for name, want := range map[string]string{"protobuf/Login.csb": "publish it again", "studio1/NewProject_2_1.csb": "load the .json"} {
		data, err := os.ReadFile(testenv.Shared(t, "scenes", "other-csb", name))
		if err != nil {
			t.Fatal(err)
		}
		if _, err := Parse(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q in it", name, err, want)
		}
	}
}

func TestNoDamagedWordOfARealCSBPanics(t *testing.T) {
	data, err := os.ReadFile(testenv.Shared(t, "scenes", "studio", "takigyo", "Resources", "res", "Character.csb"))
	if err != nil {
		t.Fatal(err)
	}
	refused := 0
	for at := 0; at+4 <= len(data); at += 4 {
		for _, word := range []uint32{0, 4, math.MaxInt32, 1 << 31, math.MaxUint32, uint32(len(data) - at - 1)} {
			damaged := append([]byte(nil), data...)
			binary.LittleEndian.PutUint32(damaged[at:], word)
			if _, err := Parse(damaged); err != nil {
				refused++
			}
		}
	}
	if refused < len(data)/4 {
		t.Errorf("only %d damaged files were refused", refused)
	}
}

// fuzz seeds a reader with samples, and with the small real scenes of an extension where those are at hand.
func fuzz(f *testing.F, pattern string, samples ...[]byte) {
	for _, sample := range samples {
		f.Add(sample)
	}
	scenes := os.DirFS(filepath.Join(testenv.Root(f), "..", "shared", "scenes"))
	names, _ := fs.Glob(scenes, pattern) // the pattern is valid
	for _, name := range names {
		if data, err := fs.ReadFile(scenes, name); err == nil && len(data) < 16<<10 && !strings.Contains(name, "expected") {
			f.Add(data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if file, err := Parse(data); err == nil && (file.Root == nil || file.Nodes > MostNodes) {
			t.Errorf("no error for a root of %v and %d nodes", file.Root, file.Nodes)
		}
	})
}

func FuzzBinary(f *testing.F) { fuzz(f, "studio/*/*.csb", nested(3, 2), tabsBinary(binaryTab())) }
func FuzzXML(f *testing.F)    { fuzz(f, "studio/*/*.csd", []byte(sampleXML), []byte(tabsXML)) }
func FuzzJSON(f *testing.F)   { fuzz(f, "studio/*/*.json", []byte(sampleJSON), []byte(tabsJSON)) }
func FuzzOld(f *testing.F)    { fuzz(f, "studio1/*/*.json", []byte(sampleOld)) }

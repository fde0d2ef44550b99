package conformance

import (
	"errors"
	"io/fs"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/skeleton"
	"github.com/ccx-go/engine/ccx/studio"
	"github.com/ccx-go/engine/ccx/timeline"
	"github.com/ccx-go/engine/ccx/ui"
)

func init() {
	probed := probes{}
	family := sceneFamily{
		load: loadStudio, play: playStudio, event: studioEvent, wantedEvents: wantedStudioEvents,
		describe: func(r *sceneRun, node scene.Noder, want, got sceneFields) {
			maps.Copy(got, probed.of(r, node))
			describeStudio(r, node, want, got)
		},
		resize: func(r *sceneRun, window [2]int) {
			ui.FillVisibleArea(r.root)
			r.setWindow(window)
			advance(r.director, 0)
		},
		unrecorded: func(node scene.Noder) bool {
			return slices.Contains([]string{"SimpleAudio", "TextButton"}, bind.SourceOf(node).Class)
		},
		frame: studioFrame,
	}
	sceneFamilies["studio"] = family
	family.event = func(timeline.Event) (kind, name string) { return "", "" }
	sceneFamilies["studio1"] = family
}

func loadStudio(r *sceneRun) (scene.Noder, error) {
	ignore := bind.OtherCallbacks(func(string, scene.Noder) {})
	return studio.Load(r.director.Assets(), r.file, ignore, bind.OnMissing(func(err error) {
		// TrueType fonts are left out of the data, and not every record lists them.
		if !errors.Is(err, fs.ErrNotExist) || !strings.Contains(strings.ToLower(err.Error()), ".tt") {
			r.missing(err)
		}
	}))
}

func playStudio(r *sceneRun, c sceneCase) {
	clip := studio.All
	if c.Play != nil {
		clip = *c.Play
	}
	if player := timeline.Of(r.root); c.Loop {
		player.Loop(clip)
	} else {
		player.Play(clip)
	}
}

func studioEvent(e timeline.Event) (kind, name string) {
	if e.Kind == timeline.Keyed {
		return "event", e.Name
	}
	return "last frame", ""
}

// wantedStudioEvents takes only the keyed events from the disputed ones, which list no others. Cocos tells of the last
// frame in every tick that shows it, and ccx in the first.
func wantedStudioEvents(c sceneCase) (want []sceneEvent) {
	for _, e := range c.Events {
		repeats := slices.Contains(c.Events, sceneEvent{e.tick - 1, e.kind, e.name})
		if e.kind == "last frame" && !repeats || e.kind == "event" && c.DisputedEvents == nil {
			want = append(want, e)
		}
	}
	if c.DisputedEvents != nil {
		want = append(want, *c.DisputedEvents...)
	}
	return want
}

func studioFrame(r *sceneRun) int {
	player := timeline.Of(r.root)
	frame := int(math.Round(player.Time() * 60 * r.recorded.Speed))
	for _, animation := range r.recorded.Animations {
		if start, ok := animation["from"].(float64); ok && animation["name"] == player.Clip() {
			frame += int(start)
		}
	}
	return frame
}

func describeStudio(r *sceneRun, node scene.Noder, want, got sceneFields) {
	if node == r.root {
		got["class"] = notCompared
	}
	if source := bind.SourceOf(node); source.Callback != "" {
		got["callback"] = []string{source.CallbackType, source.Callback}
	}
	if w, ok := node.(interface{ Enabled() bool }); ok {
		got["enabled"] = w.Enabled()
	}
	describeStudioKind(node, got)
	if _, isSlider := node.(*ui.Slider); isSlider && r.recorded.Family == "studio1" {
		got["percent"] = notCompared // the JS engine never reads it from these files, and C++ does
	}
	if want["font"] != true && got["text"] == "" && node.AsNode().ContentSize().W == 0 {
		// An empty label of ccx's keeps the height of a line, and one of Cocos's bitmap labels has none.
		got["size"], got["box"] = []any{0, notCompared}, notCompared
	}
	describeScrolled(node, got)
	if _, inBox := node.AsNode().Parent().Outer().(*ui.Box); want["font"] == true && (inBox || ui.RuleOf(node) != ui.Rule{}) {
		got["position"] = measuredPosition{got["position"].([]float64), fontError(r, want["parent"])}
	}
}

// A measuredPosition is one that a layout works out from the size of text. The record was made with another font, so it
// can be out by as much as the two measure differently, and no more.
type measuredPosition struct {
	at    []float64
	slack [2]float64
}

func (p measuredPosition) matches(want any, tolerance float64) bool {
	at, ok := want.([]any)
	return ok && matches(p.at[0], at[0], tolerance+p.slack[0]) && matches(p.at[1], at[1], tolerance+p.slack[1])
}

// fontError adds up how far the sizes of the texts in one parent are from those recorded.
func fontError(r *sceneRun, parent any) (sum [2]float64) {
	for i, sibling := range r.recorded.Nodes {
		if sibling["parent"] == parent && sibling["font"] == true {
			recorded, own := sibling["size"].([]any), r.nodes[i].AsNode().ContentSize()
			sum[0] += math.Abs(own.W - recorded[0].(float64))
			sum[1] += math.Abs(own.H - recorded[1].(float64))
		}
	}
	return sum
}

func describeStudioKind(node scene.Noder, got sceneFields) {
	switch n := node.(type) {
	case *scene.Label:
		got["fontSize"], got["textColor"] = n.Font().Size(), n.Style().Color
	case *ui.Button:
		if label, ok := n.Content().(*scene.Label); ok {
			got["text"] = label.Text()
			describeStudioKind(label, got)
		}
	case *ui.TextField:
		got["fontSize"], got["placeholder"] = n.Theme().Font.Size(), n.Placeholder()
	case *ui.Toggle:
		got["checked"] = n.On()
	case *ui.Slider:
		got["percent"] = n.Value() * 100
	case *ui.ProgressBar:
		got["percent"] = n.Value() * 100
	case *ui.ScrollView:
		inner := innerSize(n)
		got["inner"] = []float64{inner.W, inner.H}
	case *skeleton.Skeleton:
		got["size"], got["anchor"], got["box"] = notCompared, notCompared, notCompared
	}
}

// innerSize measures a list as Cocos does, from its start to the end of its last item but no less than the view.
func innerSize(view *ui.ScrollView) geom.Size {
	content := view.Content().AsNode()
	if _, isList := view.Content().(*ui.Box); !isList {
		return content.ContentSize()
	}
	size := view.ContentSize()
	for item := range content.Children() {
		if box := item.AsNode().BoundingBox(); view.Direction() == ui.Vertical {
			size.H = max(size.H, content.ContentSize().H-box.Y)
		} else {
			size.W = max(size.W, box.Max().X)
		}
	}
	return size
}

// describeScrolled gives the position of a page or of a list's item in the one inner node that Cocos has for all of them.
func describeScrolled(node scene.Noder, got sceneFields) {
	n := node.AsNode()
	outer := n.Parent()
	for outer != nil && bind.SourceOf(outer) == nil {
		outer = outer.Parent()
	}
	if outer == nil {
		return
	}
	at := n.Position()
	switch view := outer.Outer().(type) {
	case *ui.PageView:
		at = at.Add(n.Parent().Position())
	case *ui.ScrollView:
		at.Y += innerSize(view).H - n.Parent().ContentSize().H
	}
	got["position"] = []float64{at.X, at.Y}
}

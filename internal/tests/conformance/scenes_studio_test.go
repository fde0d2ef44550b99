package conformance

import (
	"maps"
	"math"
	"slices"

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
			maps.Copy(got, probed.of(r, node, probeTouches))
			describeStudio(r, node, want, got)
		},
		resize: func(r *sceneRun, window [2]int) {
			ui.FillVisibleArea(r.root)
			r.setWindow(window)
			advance(r.director, 0)
			takeRecordedTextSizes(r, r.recorded.Relayout.Changed, func(*scene.Node) bool { return true })
		},
		unrecorded: func(r *sceneRun, node scene.Noder) bool {
			class := bind.SourceOf(node).Class
			isRecorded := slices.ContainsFunc(r.recorded.Nodes, func(n sceneFields) bool { return n["class"] == class })
			// The JS engine has no reader for these.
			return !isRecorded && slices.Contains([]string{"SimpleAudio", "TextButton"}, class)
		},
		loaded: func(r *sceneRun) {
			takeRecordedTextSizes(r, nil, func(n *scene.Node) bool {
				_, inBox := n.Parent().Outer().(*ui.Box)
				return inBox || r.recorded.Family == "studio1"
			})
		},
		frame: studioFrame,
	}
	sceneFamilies["studio"] = family
	family.event = func(timeline.Event) (kind, name string) { return "", "" }
	sceneFamilies["studio1"] = family
}

func loadStudio(r *sceneRun) (scene.Noder, error) {
	ignore := bind.OtherCallbacks(func(string, scene.Noder) {})
	return studio.Load(r.director.Assets(), r.file, ignore, bind.OnMissing(r.missing))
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
	if _, isSlider := node.(*ui.Slider); isSlider && r.recorded.Family == "studio1" && want["percent"] == 0.0 {
		got["percent"] = notCompared // the JS engine never reads it from these files, and C++ does
	}
	describeScrolled(node, got)
}

// takeRecordedTextSizes gives the chosen texts the size that the recording engine's font gave them.
// Layouts place nodes by those sizes, so their positions can then be compared as closely as any.
func takeRecordedTextSizes(r *sceneRun, changes []sceneFields, chosen func(*scene.Node) bool) {
	for i, node := range r.nodes {
		recorded := maps.Clone(r.recorded.Nodes[i])
		for _, change := range changes {
			if change["node"] == float64(i) {
				maps.Copy(recorded, change)
			}
		}
		sides, _ := recorded["size"].([]any)
		if recorded["font"] != true || recorded["text"] == nil || len(sides) != 2 || !chosen(node.AsNode()) {
			continue
		}
		size := geom.Size{W: sides[0].(float64), H: sides[1].(float64)}
		switch node := node.(type) {
		case *scene.Label:
			style := node.Style()
			style.Box = size
			node.SetStyle(style)
		case interface{ SetContentSize(geom.Size) }:
			node.SetContentSize(size)
		}
	}
	advance(r.director, 0)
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

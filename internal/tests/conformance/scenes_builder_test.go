package conformance

import (
	"cmp"
	"slices"

	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/builder"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/timeline"
	"github.com/ccx-go/engine/ccx/ui"
)

func init() {
	sceneFamilies["ccb"] = sceneFamily{
		load: func(r *sceneRun) (scene.Noder, error) {
			return builder.Load(r.director.Assets(), r.file, bind.OnMissing(r.missing),
				bind.OtherCallbacks(func(name string, sender scene.Noder) {
					if sender == r.root {
						r.heard("callback", name)
					}
				}))
		},
		// Cocos loads the scene again. Here the same nodes must follow the window.
		resize: func(r *sceneRun, window [2]int) {
			r.root.AsNode().PauseTree()
			r.setWindow(window)
			advance(r.director, 0)
		},
		play: func(r *sceneRun, c sceneCase) { timeline.Of(r.root).Play(*c.Play) },
		event: func(e timeline.Event) (kind, name string) {
			return map[timeline.EventKind]string{timeline.Sound: "sound", timeline.Completed: "complete"}[e.Kind], e.Name
		},
		describe: describeBuilderNode,
		drifts:   true,
	}
}

func describeBuilderNode(r *sceneRun, node scene.Noder, want, got sceneFields) {
	source := bind.SourceOf(node)
	if want["controller"] != nil {
		got["controller"] = source.CustomClass
	} else {
		got["class"] = cmp.Or(source.CustomClass, source.Class)
	}
	// Whose member or callback a name is, and at which moments a control calls, shows only in use: see package builder's tests.
	got["member"] = []any{notCompared, source.Member}
	got["callback"] = []any{notCompared, source.Callback}
	if recorded, _ := want["callback"].([]any); len(recorded) > 2 {
		got["callback"] = []any{notCompared, source.Callback, notCompared}
	}
	switch node := node.(type) {
	case *scene.Label:
		got["fontSize"] = node.Font().Size()
	case *scene.GradientRect:
		got["color"], _ = node.Colors()
	case *ui.Button:
		got["enabled"] = node.Enabled()
	case *ui.ScrollView:
		describeBuilderScrollView(r, node, got)
	}
}

// describeBuilderScrollView gives the view the size of its content, as Cocos does.
func describeBuilderScrollView(r *sceneRun, view *ui.ScrollView, got sceneFields) {
	got["view"] = got["size"]
	if content := childrenFromFile(view); len(content) > 0 {
		size := content[0].AsNode().ContentSize()
		box := view.NodeToWorld().ApplyRect(geom.R(0, 0, size.W, size.H))
		got["size"], got["box"] = []float64{size.W, size.H}, []float64{box.Min().X, box.Min().Y, box.Max().X, box.Max().Y}
	}
	// A re-layout records no sizes of views, not even for those that are a percentage of the window.
	relayout, resized := r.recorded.Relayout, r.director.ScreenSize().X != r.recorded.Window[0] || r.director.ScreenSize().Y != r.recorded.Window[1]
	if resized && !slices.ContainsFunc(relayout.Changed, func(change sceneFields) bool { return change["view"] != nil }) {
		got["view"] = notCompared
	}
}

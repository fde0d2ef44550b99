package conformance

import (
	"cmp"
	"maps"

	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/builder"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/timeline"
	"github.com/ccx-go/engine/ccx/ui"
)

func init() {
	probed := probes{}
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
		play: func(r *sceneRun, c sceneCase) {
			if c.Play != nil { // or else the automatic one plays
				timeline.Of(r.root).Play(*c.Play)
			}
		},
		event: func(e timeline.Event) (kind, name string) {
			return map[timeline.EventKind]string{timeline.Sound: "sound", timeline.Completed: "complete"}[e.Kind], e.Name
		},
		describe: func(r *sceneRun, node scene.Noder, want, got sceneFields) {
			maps.Copy(got, probed.of(r, node, probeBindings))
			describeBuilderNode(node, want, got)
		},
		drifts: true,
	}
}

func describeBuilderNode(node scene.Noder, want, got sceneFields) {
	source := bind.SourceOf(node)
	if want["controller"] != nil {
		got["controller"] = source.CustomClass
	} else {
		got["class"] = cmp.Or(source.CustomClass, source.Class)
	}
	switch node := node.(type) {
	case *scene.Label:
		got["fontSize"] = node.Font().Size()
	case *scene.GradientRect:
		got["color"], _ = node.Colors()
	case *ui.Button:
		got["enabled"] = node.Enabled()
	case *ui.ScrollView:
		describeBuilderScrollView(node, got)
	}
}

// describeBuilderScrollView gives the view the size of its content, as Cocos does.
func describeBuilderScrollView(view *ui.ScrollView, got sceneFields) {
	got["view"] = got["size"]
	if content := childrenFromFile(view); len(content) > 0 {
		size := content[0].AsNode().ContentSize()
		box := view.NodeToWorld().ApplyRect(geom.R(0, 0, size.W, size.H))
		got["size"], got["box"] = []float64{size.W, size.H}, []float64{box.Min().X, box.Min().Y, box.Max().X, box.Max().Y}
	}
}

package conformance

import (
	"slices"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
)

// probes holds, for each form of a scene, the fields that only show in how its nodes behave.
type probes map[probeID][]sceneFields

type probeID struct {
	scene *recordedScene
	form  string
}

// of takes a second load of the scene apart, and tries each node alone.
func (p probes) of(r *sceneRun, node scene.Noder) sceneFields {
	id := probeID{r.recorded, r.form}
	if p[id] == nil {
		spare := startScene(r.t, r.recorded, r.form)
		ground := spare.root.AsNode().Parent()
		for _, n := range spare.nodes {
			n.AsNode().Detach()
		}
		for _, n := range spare.nodes {
			p[id] = append(p[id], tryAlone(spare, ground, n))
		}
	}
	return p[id][slices.Index(r.nodes, node)]
}

func tryAlone(r *sceneRun, ground *scene.Node, node scene.Noder) sceneFields {
	n := node.AsNode()
	ground.AddChild(node)
	defer n.RemoveFromParent()
	if w, ok := node.(interface{ SetEnabled(bool) }); ok {
		w.SetEnabled(true)
	}
	n.SetVisible(true)
	n.SetScale(1)
	n.SetRotation(0)
	n.SetAnchor(geom.Vec2{})
	n.SetPosition(geom.Vec2{})
	n.SetContentSize(geom.Size{W: 100, H: 100})

	passed := false
	behind := ground.OnTouch(event.TouchHandler{Began: func(event.Touch) bool {
		passed = true
		return false
	}})
	defer behind.Cancel()
	middle := geom.V(50, float64(r.recorded.Window[1])-50) // on the screen, where y is down
	r.director.Inject(event.Input{Kind: event.InputTouchBegan, Position: middle}, event.Input{Kind: event.InputTouchEnded, Position: middle})
	advance(r.director, 0)
	if view, ok := node.(interface{ Clipping() bool }); ok {
		return sceneFields{"touch": !passed, "clip": view.Clipping()}
	}
	overhang := scene.NewNode()
	overhang.SetContentSize(geom.Size{W: 200, H: 200})
	n.AddChild(overhang)
	return sceneFields{"touch": !passed, "clip": !overhang.HitTest(geom.V(150, 150))}
}

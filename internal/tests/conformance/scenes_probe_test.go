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

// of returns what probe found for a node. That is called once for each form, with a second load to take apart.
func (p probes) of(r *sceneRun, node scene.Noder, probe func(spare *sceneRun) []sceneFields) sceneFields {
	id := probeID{r.recorded, r.form}
	if p[id] == nil {
		p[id] = probe(startScene(r.t, r.recorded, r.form))
	}
	return p[id][slices.Index(r.nodes, node)]
}

// probeTouches tries each node alone.
func probeTouches(r *sceneRun) (found []sceneFields) {
	ground := r.root.AsNode().Parent()
	for _, n := range r.nodes {
		n.AsNode().Detach()
	}
	for _, n := range r.nodes {
		found = append(found, tryAlone(r, ground, n))
	}
	return found
}

// standAlone makes a node a square of 100 in the corner of the ground.
func standAlone(ground *scene.Node, node scene.Noder) {
	n := node.AsNode()
	ground.AddChild(node)
	if w, ok := node.(interface{ SetEnabled(bool) }); ok {
		w.SetEnabled(true)
	}
	n.SetVisible(true)
	n.SetScale(1)
	n.SetRotation(0)
	n.SetAnchor(geom.Vec2{})
	n.SetPosition(geom.Vec2{})
	n.SetContentSize(geom.Size{W: 100, H: 100})
}

// touch takes a point of the scene.
func (r *sceneRun) touch(kind event.InputKind, x, y float64) {
	r.director.Inject(event.Input{Kind: kind, Position: geom.V(x, float64(r.recorded.Window[1])-y)})
	advance(r.director, 0)
}

func tryAlone(r *sceneRun, ground *scene.Node, node scene.Noder) sceneFields {
	n := node.AsNode()
	standAlone(ground, node)
	defer n.RemoveFromParent()
	passed := false
	behind := ground.OnTouch(event.TouchHandler{Began: func(event.Touch) bool {
		passed = true
		return false
	}})
	defer behind.Cancel()
	r.touch(event.InputTouchBegan, 50, 50)
	r.touch(event.InputTouchEnded, 50, 50)
	if view, ok := node.(interface{ Clipping() bool }); ok {
		return sceneFields{"touch": !passed, "clip": view.Clipping()}
	}
	overhang := scene.NewNode()
	overhang.SetContentSize(geom.Size{W: 200, H: 200})
	n.AddChild(overhang)
	return sceneFields{"touch": !passed, "clip": !overhang.HitTest(geom.V(150, 150))}
}

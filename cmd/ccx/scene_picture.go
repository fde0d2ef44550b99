package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/particle"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/timeline"
	"github.com/ccx-go/engine/internal/format/limit"
)

// usualWindow is CocosBuilder's first resolution. Its published files do not say which they were made for.
var usualWindow = geom.Size{W: 480, H: 320}

func parseWindow(text string) (geom.Size, error) {
	var w, h int
	_, err := fmt.Sscanf(text+"\n", "%dx%d\n", &w, &h)
	if err != nil || limit.Image(w, h) != nil {
		return geom.Size{}, errors.New("want a size such as 960x640")
	}
	return geom.Size{W: float64(w), H: float64(h)}, nil
}

// A window stands for a game's screen, and holds the root of a scene.
type window struct {
	scene.Node
	root   scene.Noder
	player *timeline.Player // or nil
	called string           // the latest callback
}

func (f *assetFile) scenePicture(lib *asset.Library, o *pictureOptions) (*picture, error) {
	w := new(window)
	root, err := f.loadScene(lib,
		bind.OnMissing(func(error) {}), // they have been told of
		bind.OtherCallbacks(func(name string, _ scene.Noder) { w.called = name }))
	if err != nil {
		return nil, err
	}
	w.root, w.player = root, timeline.Of(root)
	if err := w.play(o); err != nil {
		return nil, err
	}
	w.SetContentSize(cmp.Or(o.window, usualWindow))
	if o.window == (geom.Size{}) {
		w.AddChild(root)
		w.carryParticles()
		return &picture{node: w, measure: w.contentBounds}, nil
	}
	screen := scene.NewClip(o.window)
	screen.AddChild(root)
	w.AddChild(screen)
	w.carryParticles()
	if !f.isFromBuilder() { // whose roots follow their parents by themselves
		root.AsNode().SetContentSize(o.window)
	}
	return &picture{node: w, bounds: geom.R(0, 0, o.window.W, o.window.H)}, nil
}

// carryParticles keeps particles from staying behind when the tool moves the whole picture.
func (w *window) carryParticles() {
	for node := range w.Descendants() {
		if emitter, ok := node.(*particle.Emitter); ok && emitter.PositionType() == particle.Free {
			emitter.SetPositionType(particle.Relative)
		}
	}
}

func (w *window) clips() []string {
	if w.player == nil {
		return nil
	}
	return w.player.Data().Clips()
}

// play starts the chosen animation. If time is to pass and the file starts none by itself, that is its first.
func (w *window) play(o *pictureOptions) error {
	clips, chosen := w.clips(), o.rig.animation
	if err := among(clips, "animation", chosen); err != nil {
		return err
	}
	if chosen == "" && len(clips) > 0 && !w.player.Playing() && (o.playing || o.seconds >= 0) {
		chosen = clips[0]
	}
	switch {
	case chosen == "":
	case o.playing:
		w.player.Loop(chosen)
	default:
		w.player.Play(chosen)
	}
	return nil
}

// contentBounds is the root's box. A root that is smaller than any screen is a part such as a character, and gets a box
// around its nodes.
func (w *window) contentBounds() geom.Rect {
	const margin, aroundEmitter = 16, 160
	bounds := w.root.AsNode().BoundingBox()
	if !bounds.Empty() && max(bounds.W, bounds.H) >= usualWindow.H {
		return bounds
	}
	fromWorld, _ := w.NodeToWorld().Invert()
	for node := range w.Descendants() {
		n := node.AsNode()
		box := geom.R(0, 0, n.ContentSize().W, n.ContentSize().H)
		if _, isEmitter := node.(*particle.Emitter); isEmitter {
			box = box.Inset(-aroundEmitter)
		} else if drawn, bounded := n.DrawnBounds(); bounded && n.NumChildren() == 0 {
			box = drawn
		}
		if !box.Empty() {
			bounds = bounds.Union(n.NodeToWorld().Then(fromWorld).ApplyRect(box))
		}
	}
	return bounds.Inset(-margin)
}

// addSceneControls does nothing for a picture of another kind.
func (v *viewer) addSceneControls() {
	if v.file.kind != kindScene {
		return
	}
	shown := func() *window { return v.picture.node.(*window) }
	label := v.addCaption()
	v.ScheduleUpdate(0, func(float64) {
		w, clip := shown(), "none"
		if w.player != nil {
			clip = cmp.Or(w.player.Clip(), clip)
		}
		label.SetText(fmt.Sprintf("A: animation (%s)    Space: pause    last callback: %s", clip, cmp.Or(w.called, "none")))
	})
	v.OnKeyDown(ebiten.KeyA, func() {
		if w, clips := shown(), shown().clips(); len(clips) > 0 {
			v.options.rig.animation = clips[(slices.Index(clips, w.player.Clip())+1)%len(clips)]
			w.player.Loop(v.options.rig.animation)
		}
	})
	v.OnKeyDown(ebiten.KeySpace, func() {
		if w := shown(); w.TreePaused() {
			w.ResumeTree()
		} else {
			w.PauseTree()
		}
	})
	// Any file that the scene has looked for may change its nodes.
	scene.Observe(v, func(event.AssetReloaded) {
		lib := v.Stage().Assets()
		if v.file.inspectScene(lib) == nil && !slices.Contains(v.file.summary.Clips, v.options.rig.animation) {
			v.options.rig.animation = ""
		}
		v.showAgain(lib)
	})
}

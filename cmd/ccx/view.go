package main

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/live"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/tilemap"
)

func runView(c *call) error {
	options := newPictureOptions(c.flags)
	options.playing = true
	args, err := c.parse(1, 1)
	if err != nil {
		return err
	}
	f, err := openAnywhere(args[0], options.access)
	if err != nil {
		return err
	}
	if err := f.canShow(options); err != nil {
		return f.explain(err)
	}
	f.warnOfMissing(c)
	return ccx.Run(newViewer(f, options).app())
}

// A viewer is the scene that shows a picture, with pan and zoom.
type viewer struct {
	scene.Scene
	file    *assetFile
	options *pictureOptions
	picture *picture
	lens    *scene.Node // holds the picture; its position and scale are the pan and the zoom
	status  *scene.Label
}

func newViewer(f *assetFile, o *pictureOptions) *viewer {
	return &viewer{file: f, options: o, lens: scene.NewNode(), status: scene.NewLabel("", render.DefaultFont(14))}
}

func (v *viewer) app() ccx.App {
	return ccx.App{
		Title:      v.file.shown + " - ccx view",
		WindowSize: image.Pt(1024, 720),
		Background: cmp.Or[color.Color](v.options.background, color.Gray{Y: 40}),
		PixelArt:   v.file.isCrisp(),
		Assets:     v.file.fsys,
		Services:   append([]ccx.Service{&live.Service{Dir: v.file.setup.Root}}, v.file.services(false)...),
		Launch:     v.launch,
		// The focus is usually with the editor.
		RunUnfocused: true,
	}
}

func (v *viewer) launch(d *ccx.Director) error {
	if err := cmp.Or(v.file.prepare(d.Assets()), v.show(d.Assets())); err != nil {
		return v.file.explain(err)
	}
	d.Assets().OnReload(v.picture.source, func() { v.showAgain(d.Assets()) })
	v.status.SetAnchor(geom.Vec2{})
	v.status.SetPosition(geom.V(8, 6))
	v.status.SetStyle(render.TextStyle{Outline: 2})
	v.AddChild(v.lens, v.status)

	v.OnTouch(event.TouchHandler{Moved: func(t event.Touch) { v.pan(t.Delta()) }})
	v.OnMouse(func(m event.Mouse) {
		if m.Kind == event.MouseWheel {
			v.zoom(math.Pow(1.2, m.Wheel.Y), m.Position)
		}
	})
	zoomBy := func(factor float64) func() { return func() { v.zoom(factor, d.VisibleRect().Center()) } }
	v.OnKeyDown(ebiten.KeyEqual, zoomBy(2))
	v.OnKeyDown(ebiten.KeyMinus, zoomBy(0.5))
	v.OnKeyDown(ebiten.Key1, func() { zoomBy(1 / v.scale())() })
	v.OnKeyDown(ebiten.Key0, v.fit)
	v.addSkeletonControls()
	v.addSceneControls()
	v.OnKeyDown(ebiten.KeyEscape, d.End)
	v.AddLifecycle(scene.Lifecycle{Enter: v.fit})
	if v.picture.measure != nil {
		v.After(0, v.fit) // its nodes have been laid out by then
	}
	scene.Observe(v, func(event.Resize) { v.fit() })
	d.RunWithScene(v)
	return nil
}

// show makes the picture, in place of the one before.
func (v *viewer) show(lib *asset.Library) error {
	p, err := v.file.picture(lib, v.options)
	if err != nil {
		return err
	}
	v.lens.RemoveAllChildren()
	v.lens.AddChild(p.node)
	v.picture = p
	return nil
}

// showAgain leaves the last good picture if there is an error, and shows that.
func (v *viewer) showAgain(lib *asset.Library) {
	v.showZoom()
	if err := v.show(lib); err != nil {
		v.status.SetText(plain(v.file.explain(err)))
	}
}

// addCaption adds a line above the status.
func (v *viewer) addCaption() *scene.Label {
	label := scene.NewLabel("", render.DefaultFont(14))
	label.SetAnchor(geom.Vec2{})
	label.SetPosition(geom.V(8, 26))
	label.SetStyle(render.TextStyle{Outline: 2})
	v.AddChild(label)
	return label
}

// Update pans while an arrow key is down.
func (v *viewer) Update(dt float64) {
	const pixelsPerSecond = 600
	down := func(key ebiten.Key) float64 { return float64(count(v.Stage().KeyDown(key))) }
	way := geom.V(down(ebiten.KeyLeft)-down(ebiten.KeyRight), down(ebiten.KeyDown)-down(ebiten.KeyUp))
	if way != (geom.Vec2{}) {
		v.pan(way.Mul(pixelsPerSecond * dt))
	}
}

func (v *viewer) pan(by geom.Vec2) { v.lens.SetPosition(v.lens.Position().Add(by)) }

func (v *viewer) scale() float64 {
	scale, _ := v.lens.Scale()
	return scale
}

// bounded keeps a zoom within reason. Cells stay two pixels wide, or a window would hold millions.
func (v *viewer) bounded(scale float64) float64 {
	least := 1.0 / 64
	if m, ok := v.picture.node.(*tilemap.Map); ok {
		least = min(1, 2/min(m.TileSize().W, m.TileSize().H))
	}
	return min(max(scale, least), 64)
}

// zoom keeps what is at a point of the window there.
func (v *viewer) zoom(factor float64, at geom.Vec2) {
	under, scale := v.lens.ConvertToNodeSpace(at), v.bounded(v.scale()*factor)
	v.lens.SetScale(scale)
	v.lens.SetPosition(at.Sub(under.Mul(scale)))
	v.showZoom()
}

// fit centres the picture, shrunk if it is too large for the window.
func (v *viewer) fit() {
	window, bounds := v.Stage().VisibleRect(), v.picture.currentBounds()
	scale := v.bounded(min(1, window.W/bounds.W, window.H/bounds.H))
	at := window.Center().Sub(bounds.Center().Mul(scale))
	v.lens.SetScale(scale)
	v.lens.SetPosition(geom.V(math.Round(at.X), math.Round(at.Y)))
	v.showZoom()
}

func (v *viewer) showZoom() {
	v.status.SetText(fmt.Sprintf("%.0f%%    drag or arrows: pan    wheel, + and -: zoom    0: fit    1: actual size", 100*v.scale()))
}

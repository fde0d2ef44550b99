package gallery

import (
	"image/color"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/ease"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

func centre(root *scene.Node, child scene.Noder) {
	child.AsNode().SetPosition(geom.V(pageSize.W/2, pageSize.H/2))
	root.AddChild(child)
}

func styled(text string, size float64, style render.TextStyle) *scene.Label {
	label := scene.NewLabel(text, render.DefaultFont(size))
	label.SetStyle(style)
	return label
}

func toAndFro(a scene.Action) scene.Action {
	a = action.Ease(a, ease.SineInOut)
	return action.RepeatForever(action.Sequence(a, action.Reverse(a)))
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

func starCorners(radius float64) (corners []geom.Vec2) {
	for i := range 10 {
		corners = append(corners, geom.V(0, radius/float64(1+i%2)).Rotate(36*float64(i)))
	}
	return corners
}

// frame returns a frame of sprites.plist. The demo's assets are embedded, so only a wrong name can fail.
func frame(d *ccx.Director, name string) *render.Frame {
	asset.Must(d.Assets().Sheet("sprites.plist")) // from the cache, unless that was purged
	return asset.Must(d.Assets().Frame(name + ".png"))
}

func sprite(d *ccx.Director, name string, scale float64) *scene.Sprite {
	s := scene.NewSprite(frame(d, name))
	s.SetScale(scale)
	return s
}

// animated returns a sprite that plays an animation of animations.plist over and over.
func animated(d *ccx.Director, name string) *scene.Sprite {
	animation := asset.Must(asset.Must(d.Assets().AnimationSet("animations.plist")).Animation(name))
	s := scene.NewSprite(animation.Frames[0].Frame)
	s.RunAction(action.RepeatForever(action.Animate(animation)))
	return s
}

func caption(text string, size float64, at geom.Vec2) *scene.Label {
	label := scene.NewLabel(text, render.DefaultFont(size))
	label.SetPosition(at)
	return label
}

// place adds a child at a position.
func place(parent, child scene.Noder, x, y float64) {
	child.AsNode().SetPosition(geom.V(x, y))
	parent.AsNode().AddChild(child)
}

// smallTheme is the default theme with another size of text, which all other sizes follow.
func smallTheme(fontSize float64) ui.Theme {
	theme := ui.DefaultTheme()
	theme.Font = render.DefaultFont(fontSize)
	return theme
}

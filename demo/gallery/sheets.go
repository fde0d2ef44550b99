package gallery

import (
	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
)

func buildSheets(d *ccx.Director, root *scene.Node) error {
	set, err := d.Assets().AnimationSet("animations.plist")
	if err != nil {
		return err
	}
	sheet, err := d.Assets().Sheet("sprites.plist")
	if err != nil {
		return err
	}
	packed := scene.NewSprite(sheet.Texture().Frame())
	packed.SetScale(min(250/packed.ContentSize().W, 300/packed.ContentSize().H))
	packed.SetPosition(geom.V(135, pageSize.H/2))
	root.AddChild(packed)
	for i, name := range set.Names() {
		animation, err := set.Animation(name)
		if err != nil {
			return err
		}
		at, sprite := geom.V(310+72*float64(i%5), 270-100*float64(i/5)), scene.NewSprite(animation.Frames[0].Frame)
		sprite.SetScale(min(2, 66/max(sprite.ContentSize().W, sprite.ContentSize().H)))
		sprite.SetAnchor(geom.V(0.5, 0.5))
		sprite.SetPosition(at)
		sprite.RunAction(action.RepeatForever(action.Animate(animation)))
		root.AddChild(sprite, caption(name, 11, at.Sub(geom.V(0, 44))))
	}
	return nil
}

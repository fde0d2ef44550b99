package gallery

import (
	"image/color"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
)

func buildMasks(d *ccx.Director, root *scene.Node) error {
	show := exhibits{root: root}
	crates := func() *scene.TiledSprite {
		return scene.NewTiledSprite(frame(d, "crate"), geom.Size{W: 140, H: 120})
	}
	star := func(radius float64) *scene.Shape {
		s := scene.NewShape()
		s.DrawPolygon(starCorners(radius), scene.Paint{Fill: color.White})
		s.RunAction(action.RepeatForever(action.RotateBy(8, 360)))
		return s
	}
	masked := func(stencil scene.Noder, inverted bool, contents scene.Noder) *scene.Mask {
		mask := scene.NewMask(stencil)
		mask.SetInverted(inverted)
		mask.AddChild(contents)
		return mask
	}
	for i, title := range []string{"Clip", "Turned clip"} {
		clip, fox := scene.NewClip(geom.Size{W: 90, H: 80}), sprite(d, "hero_portrait", 1.4)
		fox.SetPosition(geom.V(10, 20))
		fox.RunAction(toAndFro(action.MoveBy(2, geom.V(30, 0))))
		clip.SetAnchor(geom.V(0.5, 0.5))
		clip.RunAction(toAndFro(action.RotateBy(2, 30*float64(i))))
		clip.AddChild(scene.NewColorRect(geom.Size{W: 400, H: 400}, rgb(0x58b7f0)), fox)
		show.add(title, clip)
	}
	show.add("Mask", masked(star(62), false, crates()))
	show.add("Inverted", masked(star(50), true, crates()))
	show.add("Nested", masked(sprite(d, "hero_portrait", 0.84), false, masked(star(24), true, crates())))
	show.add("Text as stencil", masked(caption("ccx", 84, geom.Vec2{}), false, crates()))
	torch := scene.NewShape()
	torch.DrawCircle(geom.Vec2{}, 56, scene.Paint{Fill: scene.NewRadialGradient(geom.Vec2{}, 56, evenStops(color.White, color.White, color.Transparent)...)})
	torch.SetPosition(geom.V(-14, 0))
	torch.RunAction(toAndFro(action.MoveBy(2, geom.V(28, 0))))
	show.add("Soft stencil", masked(torch, false, crates()))

	paper, brush := scene.NewRenderTexture(d.Stage(), geom.Size{W: 140, H: 120}, 2), sprite(d, "heart", 1)
	paper.Clear(rgb(0xfff1dc))
	stamp := func(at geom.Vec2) {
		brush.SetPosition(at)
		paper.Paint(brush.Visit)
	}
	for _, p := range starCorners(44) {
		stamp(p.Add(geom.V(70, 56)))
	}
	paper.OnDrag(func(d event.Drag) { stamp(paper.ConvertToNodeSpace(d.Position)) })
	show.add("Render texture", paper)
	return nil
}

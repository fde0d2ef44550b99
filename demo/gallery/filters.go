package gallery

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

const stripesSource = `//kage:unit pixels
package main

var Phase float

func Fragment(dst vec4, src vec2, color vec4, frame vec4) vec4 {
	texel := imageSrc0At(src)
	stripe := smoothstep(0.5, 0.9, sin((src.x+src.y)/12+Phase))
	return mix(texel, vec4(0.3, 0.9, 1, 1)*texel.a, stripe*0.8) * color
}`

func buildFilters(d *ccx.Director, root *scene.Node) error {
	show := exhibits{root: root}
	fox := func(title string, filters ...render.Filter) *scene.Sprite {
		portrait := sprite(d, "hero_portrait", 0.72)
		portrait.SetFilters(filters...)
		show.add(title, portrait)
		return portrait
	}
	blur, hue := render.NewBlur(0), render.NewColorFilter(render.HueShift(0))
	fox("Blur", blur).RunAction(toAndFro(action.Tween(2.5, 0, 20, blur.SetRadius)))
	fox("Glow", render.NewGlow(22, rgb(0x2fd6c3)))
	fox("Bloom", render.NewGlow(25, nil))
	fox("Outline", render.NewOutline(5, color.White))
	fox("Grey", render.NewColorFilter(render.Saturation(0)))
	fox("Hue", hue).RunAction(action.RepeatForever(action.Tween(3, 0, 360, func(degrees float64) { hue.SetMatrix(render.HueShift(degrees)) })))
	fox("Outline, then glow", render.NewOutline(4, rgb(0xffe066)), render.NewGlow(18, rgb(0xff5d8f)))

	shader, err := render.NewShader("stripes", []byte(stripesSource))
	if err != nil {
		return err
	}
	stripes, shaded := render.NewEffect(shader), fox("Kage shader")
	shaded.SetEffect(stripes)
	shaded.RunAction(action.RepeatForever(action.Tween(1, 0, 6.283, func(phase float64) { stripes.SetUniform("Phase", phase) })))

	frost := scene.NewScreenFilter(render.NewBlur(24), render.NewColorFilter(render.Brightness(0.6)))
	frost.SetOpacity(0)
	frost.AddChild(caption("Paused", 48, geom.V(320, 160)))
	root.AddChild(frost)
	goal := 0.0
	toggle := func() {
		goal = 1 - goal
		frost.StopAllActions()
		frost.RunAction(action.FadeTo(0.3, goal))
	}
	root.OnTap(func(event.Touch) { toggle() })
	root.OnKeyDown(ebiten.KeySpace, toggle)
	return nil
}

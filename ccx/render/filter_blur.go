package render

import "image/color"

// widestBlur is the length of the loop in blurSource.
const widestBlur = 12

const blurSource = layerKage + `
var Axis vec2
var Radius float
var Strength float
var Ink vec4
var Inked float

func Fragment(dst vec4, src vec2, color vec4, frame vec4) vec4 {
	sum, total := pixel(src, frame), 1.0
	for i := 1; i <= 12; i++ {
		away := float(i)
		if away > Radius+1 {
			break
		}
		weight := exp(-4.5 * away * away / max(Radius*Radius, 0.1))
		sum += (pixel(src+Axis*away, frame) + pixel(src-Axis*away, frame)) * weight
		total += 2 * weight
	}
	sum /= total
	if Axis.x > 0 {
		return sum
	}
	if Inked > 0 {
		return Ink * min(sum.a*Strength, 1)
	}
	return sum * Strength
}`

var blurShader builtinShader

// Blur is a Gaussian blur. A wide one costs no more than a narrow one.
type Blur struct {
	effect *Effect
	radius float64
}

// NewBlur returns a blur of that radius: see [Blur.SetRadius].
func NewBlur(radius float64) *Blur {
	b := &Blur{effect: blurShader.effect("blur", blurSource)}
	b.effect.SetUniform("Strength", 1)
	b.SetRadius(radius)
	return b
}

// Radius returns how far the blur spreads.
func (b *Blur) Radius() float64 { return b.radius }

// SetRadius sets how far the blur spreads, which is three standard deviations. It panics if that is negative or not finite.
func (b *Blur) SetRadius(radius float64) { setLength(&b.radius, "a blur's radius", radius, b.effect) }

func (b *Blur) settings() *Effect { return b.effect }

func (b *Blur) reach() float64 { return b.radius }

func (b *Blur) apply(c *Canvas, picture *Frame, scale float64) *Frame {
	blurred := c.spread(picture, b.effect, b.radius*scale, widestBlur)
	if blurred.size == picture.size {
		return blurred
	}
	defer c.recycle(blurred)
	return c.pass(picture.spec.Rect.Size(), func(c *Canvas) { c.cover(blurred, Style{Blend: BlendCopy}) })
}

// Glow surrounds a picture with light.
type Glow struct {
	halo     Blur
	strength float64
	light    color.Color
}

// NewGlow returns a glow of that radius and colour, at strength 2; or if light is nil, a bloom at strength 0.6.
func NewGlow(radius float64, light color.Color) *Glow {
	g := &Glow{halo: Blur{effect: blurShader.effect("blur", blurSource)}}
	g.SetRadius(radius)
	g.SetColor(light)
	g.SetStrength(2)
	if light == nil {
		g.SetStrength(0.6)
	}
	return g
}

// Radius returns how far the glow reaches.
func (g *Glow) Radius() float64 { return g.halo.radius }

// SetRadius sets how far the glow reaches. It panics on a radius that is negative or not finite.
func (g *Glow) SetRadius(radius float64) { g.halo.SetRadius(radius) }

// Strength returns what the glow's opacity is multiplied by. At 2 it is full beside a straight edge.
func (g *Glow) Strength() float64 { return g.strength }

// SetStrength sets what the glow's opacity is multiplied by. It panics on a strength that is negative or not finite.
func (g *Glow) SetStrength(strength float64) {
	g.strength = checkLength("a glow's strength", strength)
	g.halo.effect.SetUniform("Strength", strength)
}

// Color returns the colour of the glow, or nil for a bloom.
func (g *Glow) Color() color.Color { return g.light }

// SetColor sets the colour of the glow, which lies behind the picture. Nil makes a bloom: the picture's own
// colours, blurred and added over it.
func (g *Glow) SetColor(light color.Color) {
	g.light = light
	if light == nil {
		g.halo.effect.SetUniform("Inked", 0)
		return
	}
	g.halo.effect.SetUniform("Inked", 1)
	setInk(g.halo.effect, light)
}

func setInk(effect *Effect, ink color.Color) {
	c := ColorOf(ink)
	effect.SetUniform("Ink", float64(c[0]), float64(c[1]), float64(c[2]), float64(c[3]))
}

func (g *Glow) settings() *Effect { return g.halo.effect }

func (g *Glow) reach() float64 { return g.halo.radius }

func (g *Glow) apply(c *Canvas, picture *Frame, scale float64) *Frame {
	blend := BlendNormal
	if g.light == nil {
		blend = BlendAdd
	}
	return c.lay(picture, c.spread(picture, g.halo.effect, g.halo.radius*scale, widestBlur), blend)
}

// lay returns a layer that is picture over backing, which it recycles.
func (c *Canvas) lay(picture, backing *Frame, blend Blend) *Frame {
	defer c.recycle(backing)
	return c.pass(picture.spec.Rect.Size(), func(c *Canvas) {
		c.cover(backing, Style{Blend: BlendCopy})
		c.cover(picture, Style{Blend: blend})
	})
}

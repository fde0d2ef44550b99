// Package colors reads the colours that games give, allowing for those written as in Cocos.
//
// A color.RGBA is premultiplied, so none of its channels may exceed its alpha. One that does can only be a Color4B,
// which is not premultiplied, or with an alpha of 0 a Color3B, which is opaque.
package colors

import "image/color"

// Premultiplied returns c as a valid premultiplied colour.
func Premultiplied(c color.Color) color.RGBA64 {
	r, g, b, a := c.RGBA()
	switch {
	case max(r, g, b) <= a:
	case a == 0:
		a = 0xffff
	default:
		r, g, b = r*a/0xffff, g*a/0xffff, b*a/0xffff
	}
	return color.RGBA64{uint16(r), uint16(g), uint16(b), uint16(a)}
}

// Straight returns c without premultiplication. A color.NRGBA keeps its channels even if it is transparent.
func Straight(c color.Color) color.NRGBA {
	switch c := c.(type) {
	case color.NRGBA:
		return c
	case *color.NRGBA:
		return *c
	}
	r, g, b, a := c.RGBA()
	switch {
	case max(r, g, b, a) == 0:
	case max(r, g, b) <= a:
		r, g, b = r*0xffff/a, g*0xffff/a, b*0xffff/a
	case a == 0:
		a = 0xffff
	}
	return color.NRGBA{uint8(r >> 8), uint8(g >> 8), uint8(b >> 8), uint8(a >> 8)}
}

// LacksAlpha reports whether c has an alpha of 0 that is taken as opaque.
func LacksAlpha(c color.Color) bool {
	r, g, b, a := c.RGBA()
	return a == 0 && max(r, g, b) > 0
}

// IsFromCocos reports whether c is written as a Color3B or Color4B, and cannot be premultiplied.
func IsFromCocos(c color.Color) bool {
	rgba, ok := c.(color.RGBA)
	return ok && max(rgba.R, rgba.G, rgba.B) > rgba.A
}

package action

import (
	"image/color"
	"math"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/colors"
)

// Delay does nothing for a time.
func Delay(seconds float64) scene.Action { return by("Delay", seconds, nothing, 0, 0) }

// MoveTo moves the node to p. Whatever else moves the node meanwhile is added, as in Cocos.
func MoveTo(seconds float64, p geom.Vec2) scene.Action {
	return to("MoveTo", seconds, position, p.X, p.Y)
}

// MoveBy moves the node by delta. Whatever else moves the node meanwhile is added, as in Cocos.
func MoveBy(seconds float64, delta geom.Vec2) scene.Action {
	return by("MoveBy", seconds, position, delta.X, delta.Y)
}

// ScaleTo scales the node to s.
func ScaleTo(seconds, s float64) scene.Action { return to("ScaleTo", seconds, scale, s, s) }

// ScaleToXY is [ScaleTo] with a scale for each axis.
func ScaleToXY(seconds, x, y float64) scene.Action { return to("ScaleToXY", seconds, scale, x, y) }

// ScaleBy multiplies the node's scale by factor. It can be reversed unless factor is 0.
func ScaleBy(seconds, factor float64) scene.Action {
	return by("ScaleBy", seconds, scale, factor, factor)
}

// ScaleByXY is [ScaleBy] with a factor for each axis.
func ScaleByXY(seconds, x, y float64) scene.Action { return by("ScaleByXY", seconds, scale, x, y) }

// RotateTo turns the node to an angle the short way round, so it may end on that angle plus or minus 360.
func RotateTo(seconds, degrees float64) scene.Action {
	return to("RotateTo", seconds, rotation, degrees, degrees)
}

// RotateToXY is [RotateTo] with an angle for each axis.
func RotateToXY(seconds, x, y float64) scene.Action { return to("RotateToXY", seconds, rotation, x, y) }

// RotateBy turns the node clockwise.
func RotateBy(seconds, degrees float64) scene.Action {
	return by("RotateBy", seconds, rotation, degrees, degrees)
}

// RotateByXY is [RotateBy] with an angle for each axis.
func RotateByXY(seconds, x, y float64) scene.Action { return by("RotateByXY", seconds, rotation, x, y) }

// SkewTo skews the node to the angles x and y, in degrees.
func SkewTo(seconds, x, y float64) scene.Action { return to("SkewTo", seconds, skew, x, y) }

// SkewBy adds x and y degrees to the node's skew.
func SkewBy(seconds, x, y float64) scene.Action { return by("SkewBy", seconds, skew, x, y) }

// OrbitTo turns the node out of the screen to the angles x and y: see [scene.Node.SetOrbit].
func OrbitTo(seconds, x, y float64) scene.Action { return to("OrbitTo", seconds, orbit, x, y) }

// OrbitBy adds x and y degrees to the node's orbit. OrbitBy(0.4, 180, 0) turns a [scene.Card] over.
func OrbitBy(seconds, x, y float64) scene.Action { return by("OrbitBy", seconds, orbit, x, y) }

// ResizeTo changes the node's content size to s.
func ResizeTo(seconds float64, s geom.Size) scene.Action {
	return to("ResizeTo", seconds, size, s.W, s.H)
}

// ResizeBy adds delta to the node's content size.
func ResizeBy(seconds float64, delta geom.Size) scene.Action {
	return by("ResizeBy", seconds, size, delta.W, delta.H)
}

// FadeTo changes the node's opacity to a value from 0 to 1.
func FadeTo(seconds, goal float64) scene.Action {
	need("FadeTo", "an opacity from 0 to 1 (Cocos's 255 is 1)", goal >= 0 && goal <= 1)
	return to("FadeTo", seconds, opacity, goal, 0)
}

// FadeIn changes the node's opacity to 1.
// Its reverse fades out, or back to where FadeIn began if that ran earlier in the same action.
func FadeIn(seconds float64) scene.Action { return to("FadeIn", seconds, opacity, 1, 0) }

// FadeOut changes the node's opacity to 0.
// Its reverse fades in, or back to where FadeOut began if that ran earlier in the same action.
func FadeOut(seconds float64) scene.Action { return to("FadeOut", seconds, opacity, 0, 0) }

// TintTo changes the red, green and blue of the node's colour to those of c.
func TintTo(seconds float64, c color.Color) scene.Action {
	need("TintTo", "a colour", c != nil)
	goal := colors.Straight(c)
	return value{tint("TintTo", seconds, func(from color.NRGBA) (r, g, b int) {
		return int(goal.R) - int(from.R), int(goal.G) - int(from.G), int(goal.B) - int(from.B)
	})}
}

// TintBy adds r, g and b to the node's colour, whose channels stay within 0 to 255.
func TintBy(seconds float64, r, g, b int) scene.Action {
	s := tint("TintBy", seconds, func(color.NRGBA) (int, int, int) { return r, g, b })
	s.opposite = func() scene.Action { return TintBy(seconds, -r, -g, -b) }
	return value{s}
}

// tinting keeps the colour shown, so that SetColor can be given a pointer, which costs no allocation.
type tinting struct{ from, shown color.NRGBA }

func tint(label string, seconds float64, change func(from color.NRGBA) (r, g, b int)) *custom[tinting] {
	return &custom[tinting]{
		label: label, duration: duration(label, seconds),
		start: func(n *scene.Node) tinting { return tinting{from: n.Color()} },
		update: func(n *scene.Node, s *tinting, p float64) {
			mix := func(from uint8, delta int) uint8 {
				return uint8(min(max(math.Round(float64(from)+float64(delta)*p), 0), 255))
			}
			r, g, b := change(s.from)
			s.shown = color.NRGBA{R: mix(s.from.R, r), G: mix(s.from.G, g), B: mix(s.from.B, b), A: s.from.A}
			n.SetColor(&s.shown)
		},
	}
}

// Blink hides and shows the node a number of times. When it ends or is stopped, the node is as visible as it was before.
func Blink(seconds float64, times int) scene.Action {
	nonNegative("Blink", "number of times", float64(times))
	restore := func(n *scene.Node, visible *bool) { n.SetVisible(*visible) }
	return value{&custom[bool]{
		label: "Blink", duration: duration("Blink", seconds),
		start: (*scene.Node).Visible,
		update: func(n *scene.Node, visible *bool, p float64) {
			if p >= 1 || times == 0 {
				restore(n, visible)
				return
			}
			period := 1 / float64(times)
			n.SetVisible(math.Mod(p, period) > period/2)
		},
		rewind: restore, abandon: restore,
		opposite: func() scene.Action { return Blink(seconds, times) },
	}}
}

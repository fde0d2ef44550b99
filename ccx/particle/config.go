package particle

import (
	"image/color"
	"math"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/internal/colors"
)

// A Range is a value that each particle draws for itself, evenly from Value-Variance to Value+Variance.
type Range struct{ Value, Variance float64 }

// Same is a Value for Config.EndSize or Config.EndRadius that keeps what each particle started with.
const Same = -1

// A ColorRange is a [Range] for each channel of a colour. A [color.NRGBA] keeps its hue even with no alpha,
// which makes it the right end for a fade.
type ColorRange struct {
	Value    color.Color
	Variance color.NRGBA
}

// Mode is how particles move.
type Mode uint8

const (
	// GravityMode throws particles, which then accelerate.
	GravityMode Mode = iota
	// RadiusMode turns particles about the emitter, at a distance that changes over their life.
	RadiusMode
)

// PositionType is what happens to living particles when their emitter moves.
type PositionType uint8

const (
	// Free particles stay where they are in the world, and so leave a trail.
	Free PositionType = iota
	// Relative particles stay where they are in the emitter's parent. Use it inside a layer that scrolls.
	Relative
	// Grouped particles move with the emitter.
	Grouped
)

// A Config describes an effect. Lengths are design units, and times seconds.
// It needs at least MaxParticles, Life and StartSize for anything to show.
type Config struct {
	// MaxParticles is how many may be alive at once: at most a million.
	MaxParticles int
	// Rate is how many are born in a second. Zero means MaxParticles divided by Life, which is all at once if Life is zero.
	Rate float64
	// Duration is how long particles are born for. Zero means until Stop.
	Duration float64
	Life     Range

	// Frame is stretched over each particle's square. Nil is a soft white dot.
	Frame *render.Frame
	Blend render.Blend

	// Position is where New puts the emitter.
	Position     geom.Vec2
	PositionType PositionType
	// Spread is how far to each side of the emitter a particle may be born, in GravityMode.
	Spread geom.Vec2
	// Angle is the direction of the throw. As in Cocos and its editors, and unlike a rotation,
	// it is in degrees counter-clockwise from the right: 90 is up. In RadiusMode, a particle starts on the opposite side.
	Angle Range

	// StartColor is white if its Value is nil. EndColor is then each particle's start colour.
	StartColor, EndColor ColorRange
	StartSize, EndSize   Range
	// StartSpin and EndSpin are a particle's rotation, in degrees clockwise.
	StartSpin, EndSpin Range

	Mode Mode

	// Speed and the five fields after it are for GravityMode.
	Speed   Range
	Gravity geom.Vec2
	// RadialAccel pushes away from the emitter, and TangentialAccel counter-clockwise about it.
	RadialAccel, TangentialAccel Range
	// RotationIsDirection starts each particle turned to face the way it is thrown.
	RotationIsDirection bool
	// DirectionOffset is added to that turn, in degrees clockwise, for art that does not face right.
	DirectionOffset float64

	// StartRadius, EndRadius and RotatePerSecond, in degrees counter-clockwise, are for RadiusMode.
	StartRadius, EndRadius Range
	RotatePerSecond        Range

	revision int // counts the reloads of its file
}

func (c *Config) longestLife() float64 { return max(c.Life.Value+math.Abs(c.Life.Variance), 0) }

// endColor takes an alpha of 0 at its word if the start gives its alpha, as in a fade from RGBA{R: 255, A: 255} to RGBA{R: 255}.
func (c *Config) endColor() ColorRange {
	start, end := c.StartColor.Value, c.EndColor
	if start != nil && end.Value != nil && colors.LacksAlpha(end.Value) && !colors.LacksAlpha(start) {
		faded := colors.Straight(end.Value)
		faded.A = 0
		end.Value = faded
	}
	return end
}

// channels returns the straight red, green, blue and alpha of c, with their variances.
func (c ColorRange) channels() [4]Range {
	straight := color.NRGBA64{0xffff, 0xffff, 0xffff, 0xffff}
	switch v := c.Value.(type) {
	case nil:
	case color.NRGBA:
		straight = color.NRGBA64{uint16(v.R) * 0x101, uint16(v.G) * 0x101, uint16(v.B) * 0x101, uint16(v.A) * 0x101}
	default:
		straight = color.NRGBA64Model.Convert(colors.Premultiplied(v)).(color.NRGBA64)
	}
	channel := func(value uint16, variance uint8) Range {
		return Range{float64(value) / 0xffff, float64(variance) / 0xff}
	}
	return [4]Range{
		channel(straight.R, c.Variance.R), channel(straight.G, c.Variance.G),
		channel(straight.B, c.Variance.B), channel(straight.A, c.Variance.A),
	}
}

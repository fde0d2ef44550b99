package builder

import (
	"image/color"
	"math"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/particle"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/internal/format/ccbfile"
	"github.com/ccx-go/engine/internal/format/limit"
	"github.com/ccx-go/engine/internal/format/particlefile"
)

type emitter interface{ SetConfig(particle.Config) }

// least stands for a file's zero, where a Config's zero has another meaning.
const least = math.SmallestNonzeroFloat32

func readParticles(r *reader) {
	varied := func(name string) particle.Range {
		v := r.pair(name, geom.Vec2{})
		return particle.Range{Value: v.X, Variance: v.Y}
	}
	source, destination := r.blendFactors()
	fades := particlefile.Fades(source, destination)
	c := particle.Config{
		MaxParticles: int(min(max(r.number("totalParticles", 0), 0), 2*limit.Particles)),
		Rate:         max(r.number("emissionRate", 0), least),
		Life:         varied("life"),
		Frame:        r.frame("texture"),
		Blend:        render.BlendOfGL(source, destination),
		PositionType: choose(r.number("positionType", 0), particle.Free, particle.Relative, particle.Grouped),
		Spread:       r.pair("posVar", geom.Vec2{}),
		Angle:        varied("angle"),
		StartColor:   r.colorRange("startColor", fades), EndColor: r.colorRange("endColor", fades),
		StartSize: varied("startSize"), EndSize: varied("endSize"),
		StartSpin: varied("startSpin"), EndSpin: varied("endSpin"),
		Mode:  choose(r.number("emitterMode", 0), particle.GravityMode, particle.RadiusMode),
		Speed: varied("speed"), Gravity: r.pair("gravity", geom.Vec2{}),
		RadialAccel: varied("radialAccel"), TangentialAccel: varied("tangentialAccel"),
		StartRadius: varied("startRadius"), EndRadius: varied("endRadius"), RotatePerSecond: varied("rotatePerSecond"),
	}
	if duration := r.number("duration", -1); duration >= 0 {
		c.Duration = max(duration, least)
	}
	r.compiler.fail(r.compiler.template.amount.add(amount{particles: c.MaxParticles}))
	r.step(func(o *object) { o.node.(emitter).SetConfig(c) })
	readPlainNode(r)
}

// colorRange leaves out an alpha that the blend would not show in Cocos.
func (r *reader) colorRange(name string, fades bool) particle.ColorRange {
	v, ok := r.value(name, ccbfile.Color4FVar)
	if !ok {
		return particle.ColorRange{}
	}
	if !fades {
		v.Numbers[3], v.Numbers[7] = 1, 0
	}
	value := func(i int) uint16 { return uint16(min(max(v.Numbers[i], 0), 1)*0xffff + 0.5) }
	variance := func(i int) uint8 { return toByte(math.Abs(v.Numbers[4+i])*0xff + 0.5) }
	return particle.ColorRange{
		Value:    color.NRGBA64{R: value(0), G: value(1), B: value(2), A: value(3)},
		Variance: color.NRGBA{R: variance(0), G: variance(1), B: variance(2), A: variance(3)},
	}
}

// Package particlefile reads Particle Designer property lists.
package particlefile

import (
	"encoding/base64"
	"strings"

	"github.com/ccx-go/engine/internal/format/limit"
	"github.com/ccx-go/engine/internal/format/plistfile"
)

// A Range is a value that each particle draws from Value ± Variance.
type Range struct{ Value, Variance float64 }

// An Emitter holds a file's values as written: angles are degrees counter-clockwise, spins clockwise.
type Emitter struct {
	MaxParticles int
	Duration     float64 // negative for ever
	EmissionRate float64 // 0 if the file does not say
	PositionType int     // 0 free, 1 relative, 2 grouped
	Life, Angle  Range
	X, Y         Range

	StartColor, EndColor [4]Range // red, green, blue, alpha
	StartSize, EndSize   Range    // an end of -1 means the same as the start
	StartSpin, EndSpin   Range

	RadiusMode bool
	Flipped    bool // yCoordFlipped is -1

	GravityX, GravityY                  float64
	Speed, RadialAccel, TangentialAccel Range
	RotationIsDir                       bool

	StartRadius, EndRadius, RotatePerSecond Range // an end of -1 means the same as the start

	BlendSource, BlendDestination int // OpenGL's constants

	TextureName string
	TextureData []byte // an image file, usually in gzip; nil if none is embedded
}

// Sniff reports whether data looks like an emitter, even a damaged one.
func Sniff(data []byte) bool {
	return plistfile.HasKey(data, "maxParticles", "particleLifespan", "blendFuncSource", "emitterType")
}

// Parse reads an emitter. It does not decode the embedded image.
func Parse(data []byte) (*Emitter, error) {
	d, err := plistfile.Parse(data)
	if err != nil {
		return nil, err
	}
	d.Require("maxParticles", "particleLifespan")
	pair := func(key, variance string) Range { return Range{d.Float(key), d.Float(variance)} }
	varied := func(key string) Range { return pair(key, key+"Variance") }
	e := &Emitter{
		MaxParticles: d.Int("maxParticles"),
		Duration:     d.Float("duration"),
		EmissionRate: d.Float("emissionRate"),
		PositionType: d.Int("positionType"),
		Life:         varied("particleLifespan"),
		Angle:        varied("angle"),
		X:            pair("sourcePositionx", "sourcePositionVariancex"),
		Y:            pair("sourcePositiony", "sourcePositionVariancey"),
		StartSize:    varied("startParticleSize"),
		EndSize:      varied("finishParticleSize"),
		StartSpin:    varied("rotationStart"),
		EndSpin:      varied("rotationEnd"),

		RadiusMode: d.Int("emitterType") == 1,
		Flipped:    d.Int("yCoordFlipped") < 0,

		GravityX:        d.Float("gravityx"),
		GravityY:        d.Float("gravityy"),
		Speed:           varied("speed"),
		RadialAccel:     pair("radialAcceleration", "radialAccelVariance"),
		TangentialAccel: pair("tangentialAcceleration", "tangentialAccelVariance"),
		RotationIsDir:   d.Bool("rotationIsDir"),

		StartRadius:     varied("maxRadius"),
		EndRadius:       varied("minRadius"),
		RotatePerSecond: varied("rotatePerSecond"),

		BlendSource:      blendFactor(d, "blendFuncSource", 1),
		BlendDestination: blendFactor(d, "blendFuncDestination", 771),

		TextureName: strings.TrimSpace(d.String("textureFileName")),
		TextureData: embedded(d, "textureImageData"),
	}
	for i, channel := range []string{"Red", "Green", "Blue", "Alpha"} {
		e.StartColor[i] = pair("startColor"+channel, "startColorVariance"+channel)
		e.EndColor[i] = pair("finishColor"+channel, "finishColorVariance"+channel)
	}
	if mode := d.Int("emitterType"); mode != 0 && mode != 1 {
		d.Fail("emitterType", "%d is neither 0 (gravity) nor 1 (radius)", mode)
	}
	if e.PositionType < 0 || e.PositionType > 2 {
		d.Fail("positionType", "%d is not 0 (free), 1 (relative) or 2 (grouped)", e.PositionType)
	}
	if e.MaxParticles < 0 {
		d.Fail("maxParticles", "%d is negative", e.MaxParticles)
	} else if e.MaxParticles > limit.Particles {
		d.Fail("maxParticles", "%.0f is %w of a million particles", d.Float("maxParticles"), limit.ErrExceeded)
	}
	if err := d.Err(); err != nil {
		return nil, err
	}
	return e, nil
}

// Some games' emitters have editorsSource, which is no factor, and Cocos plays them all the same.
const editorsSource, srcAlpha = 1000, 770

func blendFactor(d plistfile.Dict, key string, absent int) int {
	if !d.Has(key) {
		return absent
	}
	factor := d.Int(key)
	if factor == editorsSource && key == "blendFuncSource" {
		return srcAlpha
	}
	if factor != 0 && factor != 1 && (factor < 768 || factor > 776) {
		d.Fail(key, "%d is not an OpenGL blend factor (0, 1, or 768 to 776)", factor)
	}
	return factor
}

func embedded(d plistfile.Dict, key string) []byte {
	if data, ok := d.Values()[key].([]byte); ok {
		return data
	}
	text := strings.TrimRight(strings.Join(strings.Fields(d.String(key)), ""), "=")
	if text == "" {
		return nil
	}
	data, err := base64.RawStdEncoding.DecodeString(text)
	if err != nil {
		d.Fail(key, "the embedded texture is damaged: %w", err)
	}
	return data
}

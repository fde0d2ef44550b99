package particle

import (
	"image/color"
	"math"
	"testing"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
)

const tick = 1.0 / 60

func run(c Config, ticks int) *system {
	s := new(system)
	s.configure(c)
	for range ticks {
		s.step(tick, geom.Vec2{})
	}
	return s
}

// one plays a single particle of c, born in the first tick, and returns how it looks in the end.
func one(c Config, ticks int) render.Stamp {
	c.MaxParticles, c.Rate, c.Life = 1, 1000, Range{Value: 2}
	out := make([]render.Stamp, 1)
	run(c, ticks).stamp(out, 0, geom.Affine{})
	return out[0]
}

func near(t *testing.T, what string, got float32, want float64) {
	t.Helper()
	if !(math.Abs(float64(got)-want) < 0.01) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestAThrownParticleFallsAsInCocos(t *testing.T) {
	p := one(Config{Angle: Range{Value: 60}, Speed: Range{Value: 100}, Gravity: geom.V(0, -120)}, 60)
	// Speed changes before position, so n ticks fall g·n(n+1)/2·dt².
	near(t, "x", p.X, 50)
	near(t, "y", p.Y, 50*math.Sqrt(3)-120*60*61/2*tick*tick)
}

func TestRadialPushesOutAndTangentialCounterClockwise(t *testing.T) {
	// The first tick takes it to (1, 0), where accelerations begin to have a direction.
	p := one(Config{Speed: Range{Value: 60}, RadialAccel: Range{Value: 3600}, TangentialAccel: Range{Value: 7200}}, 2)
	near(t, "x", p.X, 3)
	near(t, "y", p.Y, 2)
}

func TestAnOrbitStartsOppositeItsAngleAndTurnsCounterClockwise(t *testing.T) {
	c := Config{Mode: RadiusMode, StartRadius: Range{Value: 100}, EndRadius: Range{Value: 20}, RotatePerSecond: Range{Value: 450}}
	p := one(c, 60)
	near(t, "x", p.X, 0)
	near(t, "y", p.Y, -60)
	c.EndRadius.Value = Same
	c.flip()
	near(t, "flipped y", one(c, 60).Y, 100)
}

func TestFlippingReversesAThrow(t *testing.T) {
	c := Config{Angle: Range{Value: 30}, Speed: Range{Value: 80}, Gravity: geom.V(5, -20)}
	plain := one(c, 30)
	c.flip()
	near(t, "x", one(c, 30).X, -float64(plain.X))
	near(t, "y", one(c, 30).Y, -float64(plain.Y))
}

func TestFlippingTurnsNoParticle(t *testing.T) {
	for speed, facing := range map[float64]float64{80: 30, -80: 210} {
		c := Config{
			Angle: Range{Value: 30}, Speed: Range{Value: speed}, RotationIsDirection: true,
			StartSize: Range{Value: 4}, EndSize: Range{Value: Same},
		}
		c.flip()
		sin, cos := math.Sincos(facing * math.Pi / 180)
		near(t, "the bottom edge's x", one(c, 5).SideX, 4*cos)
		near(t, "the bottom edge's y", one(c, 5).SideY, 4*sin)
	}
}

func TestLooksAreHalfwayAtHalfALife(t *testing.T) {
	c := Config{
		StartSize: Range{Value: 10}, EndSize: Range{Value: 30}, EndSpin: Range{Value: 180},
		StartColor: ColorRange{Value: color.NRGBA{R: 255, A: 255}}, EndColor: ColorRange{Value: color.NRGBA{B: 255}},
	}
	p := one(c, 60)
	near(t, "the bottom edge's x", p.SideX, 0)
	near(t, "the bottom edge's y, a quarter turn clockwise,", p.SideY, -20)
	for i, want := range []float64{0.25, 0, 0.25, 0.5} {
		near(t, "a premultiplied channel", p.Color[i], want)
	}
	c.Blend, _ = blendOf(770, 1)
	near(t, "red under GL_SRC_ALPHA", one(c, 60).Color[0], 0.5)
}

func TestRotationCanFollowTheThrow(t *testing.T) {
	p := one(Config{Angle: Range{Value: 90}, Speed: Range{Value: 1}, StartSize: Range{Value: 4}, EndSize: Range{Value: Same}, RotationIsDirection: true}, 5)
	near(t, "the bottom edge's y", p.SideY, 4)
	p = one(Config{Speed: Range{Value: 1}, StartSize: Range{Value: 4}, EndSize: Range{Value: Same}, RotationIsDirection: true, DirectionOffset: 90}, 5)
	near(t, "the bottom edge's y, of art that faces up and is thrown right,", p.SideY, -4)
}

func TestEmissionRateAndDuration(t *testing.T) {
	for name, c := range map[string]struct {
		config       Config
		ticks, alive int
	}{
		"the default rate fills it in one life":  {Config{MaxParticles: 100, Life: Range{Value: 10}}, 60, 10},
		"a duration ends it":                     {Config{MaxParticles: 100, Life: Range{Value: 10}, Rate: 60, Duration: 0.25}, 60, 15},
		"it never holds more than its most":      {Config{MaxParticles: 7, Life: Range{Value: 10}, Rate: 1e12}, 60, 7},
		"those born with no life are never seen": {Config{MaxParticles: 7}, 60, 0},
		"an empty emitter stays empty":           {Config{}, 60, 0},
	} {
		if alive := len(run(c.config, c.ticks).particles); alive != c.alive {
			t.Errorf("%s: %d alive, want %d", name, alive, c.alive)
		}
	}
	// Lifespan 0 with a variance: all are born at once, and the half with a positive life show.
	if alive := len(run(Config{MaxParticles: 1000, Life: Range{Variance: 100}}, 1).particles); alive < 440 || alive > 560 {
		t.Errorf("%d alive after a burst", alive)
	}
}

func TestVariancesCoverTheirWholeRange(t *testing.T) {
	low, high := float32(0), float32(0)
	for _, p := range run(Config{MaxParticles: 2000, Rate: 1e9, Life: Range{Value: 1}, Spread: geom.V(10, 0)}, 1).particles {
		low, high = min(low, p.x), max(high, p.x)
	}
	if low < -10 || low > -9.9 || high > 10 || high < 9.9 {
		t.Errorf("born from %v to %v", low, high)
	}
}

func TestOpenGLBlendsConvert(t *testing.T) {
	for gl, want := range map[[2]int]struct {
		blend render.Blend
		fades bool
	}{
		{1, 771}: {render.BlendNormal, true}, {770, 771}: {render.BlendNormal, true}, {1, 1}: {render.BlendAdd, false},
		{775, 1}: {render.BlendFunc(render.FactorOneMinusDstColor, render.FactorOne), false}, {774, 771}: {render.BlendMultiply, true},
	} {
		if blend, fades := blendOf(gl[0], gl[1]); blend != want.blend || fades != want.fades {
			t.Errorf("%v: got %v, %v", gl, blend, fades)
		}
	}
}

func TestColourWithoutAlphaIsOpaqueUnlessItEndsAFade(t *testing.T) {
	for start, want := range map[color.RGBA]float64{{R: 255}: 1, {R: 255, A: 255}: 0.5} {
		got := one(Config{StartColor: ColorRange{Value: start}, EndColor: ColorRange{Value: color.RGBA{R: 255}}}, 60).Color
		if math.Abs(float64(got[0])-want) > 1e-3 || math.Abs(float64(got[3])-want) > 1e-3 {
			t.Errorf("half way from %v the colour is %v, want a red and an alpha of %v", start, got, want)
		}
	}
}

package particle

import (
	"fmt"
	"image/color"
	"math"
	"path"
	"strings"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/particlefile"
)

// Load returns the effect in a Particle Designer plist. The Library caches it, so change a copy.
func Load(lib *asset.Library, name string) (*Config, error) { return kind().Load(lib, name) }

// LoadFrom is [Load] for a plist that another file names, relative to that file.
func LoadFrom(f *asset.File, ref string) (*Config, error) { return kind().LoadFrom(f, ref) }

// Files asks [asset.Library.Preload] for Particle Designer plists and their textures.
func Files(names ...string) asset.Request { return kind().Request(names...) }

func kind() asset.Kind[*Config] {
	return asset.Kind[*Config]{Name: "emitter", Read: read, Replace: func(old, fresh *Config) {
		fresh.revision = old.revision + 1
		*old = *fresh
	}}
}

func read(f *asset.File) (*Config, error) {
	file, err := particlefile.Parse(f.Data())
	if err != nil {
		return nil, err
	}
	c := configOf(file)
	texture, err := textureOf(f, file)
	if texture != nil {
		c.Frame = texture.Frame()
	}
	return c, err
}

// textureOf prefers a file to the embedded copy, as Cocos does. It returns nil if the emitter has neither.
func textureOf(f *asset.File, file *particlefile.Emitter) (texture *render.Texture, err error) {
	if name := file.TextureName; name != "" {
		// Editors write the folder that the image had in their own project.
		if texture, err = f.VariantTexture(name); assetfs.IsMissing(err) {
			texture, err = f.VariantTexture(path.Base(strings.ReplaceAll(name, `\`, "/")))
		}
		if err == nil {
			return texture, nil
		} else if !assetfs.IsMissing(err) || file.TextureData == nil {
			return nil, fmt.Errorf("textureFileName: %w", err)
		}
	}
	if file.TextureData == nil {
		return nil, nil
	}
	if texture, err = f.EmbeddedTexture(file.TextureData); err != nil {
		return nil, fmt.Errorf("textureImageData: %w", err)
	}
	return texture, nil
}

func configOf(f *particlefile.Emitter) *Config {
	c := &Config{
		MaxParticles: f.MaxParticles, Rate: max(f.EmissionRate, 0), Life: Range(f.Life),
		Position: geom.V(f.X.Value, f.Y.Value), PositionType: PositionType(f.PositionType),
		Spread: geom.V(f.X.Variance, f.Y.Variance), Angle: Range(f.Angle),
		StartSize: Range(f.StartSize), EndSize: Range(f.EndSize), StartSpin: Range(f.StartSpin), EndSpin: Range(f.EndSpin),
		Speed: Range(f.Speed), Gravity: geom.V(f.GravityX, f.GravityY),
		RadialAccel: Range(f.RadialAccel), TangentialAccel: Range(f.TangentialAccel), RotationIsDirection: f.RotationIsDir,
		StartRadius: Range(f.StartRadius), EndRadius: Range(f.EndRadius), RotatePerSecond: Range(f.RotatePerSecond),
	}
	if f.Duration >= 0 {
		c.Duration = max(f.Duration, math.SmallestNonzeroFloat32) // a file's zero is one tick
	}
	if f.RadiusMode {
		c.Mode = RadiusMode
	}
	if f.Flipped {
		c.flip()
	}
	start, end := f.StartColor, f.EndColor
	var fades bool
	if c.Blend, fades = blendOf(f.BlendSource, f.BlendDestination); !fades {
		start[3], end[3] = particlefile.Range{Value: 1}, particlefile.Range{Value: 1}
	}
	c.StartColor, c.EndColor = colorOf(start), colorOf(end)
	return c
}

// flip does what yCoordFlipped does in Cocos: it mirrors an orbit top to bottom, and reverses a throw.
// A particle still faces the direction that the file gives.
func (c *Config) flip() {
	if c.Mode == RadiusMode {
		c.Angle.Value, c.RotatePerSecond.Value = -c.Angle.Value, -c.RotatePerSecond.Value
		return
	}
	c.Angle.Value, c.DirectionOffset = c.Angle.Value+180, 180
	c.Gravity = c.Gravity.Mul(-1)
	c.RadialAccel.Value, c.TangentialAccel.Value = -c.RadialAccel.Value, -c.TangentialAccel.Value
}

// blendOf converts OpenGL's constants, and reports whether a particle's alpha has any effect under them in Cocos.
func blendOf(source, destination int) (blend render.Blend, fades bool) {
	return render.BlendOfGL(source, destination), particlefile.Fades(source, destination)
}

func colorOf(channels [4]particlefile.Range) ColorRange {
	value := func(i int) uint16 { return uint16(min(max(channels[i].Value, 0), 1)*0xffff + 0.5) }
	variance := func(i int) uint8 { return uint8(min(math.Abs(channels[i].Variance), 1)*0xff + 0.5) }
	return ColorRange{
		Value:    color.NRGBA64{R: value(0), G: value(1), B: value(2), A: value(3)},
		Variance: color.NRGBA{R: variance(0), G: variance(1), B: variance(2), A: variance(3)},
	}
}

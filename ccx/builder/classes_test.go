package builder_test

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/builder"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/particle"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/timeline"
	"github.com/ccx-go/engine/ccx/ui"
	ccb "github.com/ccx-go/engine/internal/format/ccbfile"
)

func load(t *testing.T, root *ccb.Node, sequences ...ccb.Sequence) scene.Noder {
	t.Helper()
	loaded, err := builder.Load(asset.New(filesWith(root, sequences...)), "main.ccbi")
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func TestASpriteHasItsPropertiesAndKeepsItsTintFromItsChildren(t *testing.T) {
	s := load(t, holding(node("CCSprite", picture("displayFrame", "a.png"), numbers("flip", ccb.Flip, 0, 1),
		numbers("opacity", ccb.Byte, 51), numbers("color", ccb.Color3, 1, 2, 3), numbers("blendFunc", ccb.BlendMode, 1, 1),
		numbers("skew", ccb.FloatXY, 5, 6), numbers("tag", ccb.Integer, 7)), named("child", node("CCSprite")))).(*scene.Sprite)
	flipX, flipY := s.Flip()
	expect(t, "the flip", [2]bool{flipX, flipY}, [2]bool{false, true})
	expect(t, "the opacity", s.Opacity(), 0.2)
	expect(t, "the colour", s.Color(), color.NRGBA{1, 2, 3, 255})
	expect(t, "the blend", s.Blend(), render.BlendAdd)
	expect(t, "the tag", s.Tag(), 7)
	expectPoint(t, "the skew", geom.V(s.Skew()), 5, 6)
	expect(t, "the child's opacity", find[*scene.Sprite](t, s, "child").DisplayedOpacity(), 1)
}

func TestANineSliceStretchesWhatItsInsetsLeave(t *testing.T) {
	inset := func(side string, by float64) ccb.Property { return numbers("inset"+side, ccb.Float, by) }
	s := load(t, node("CCScale9Sprite", picture("spriteFrame", "a.png"), inUnit("preferedSize", ccb.Size, 0, 100, 90),
		inset("Left", 1), inset("Right", 2), inset("Top", 3), inset("Bottom", 4))).(*scene.NineSlice)
	expect(t, "the centre", s.Center(), geom.R(1, 4, 27, 53))
	expect(t, "the size", s.ContentSize(), geom.Size{W: 100, H: 90})
}

func TestANineSliceWithoutInsetsStretchesAsAWhole(t *testing.T) {
	s := load(t, node("CCScale9Sprite", picture("spriteFrame", "a.png"))).(*scene.NineSlice)
	expect(t, "the centre", s.Center(), geom.R(0, 0, 30, 60))
}

func TestAnEmitterHasItsSettings(t *testing.T) {
	c := load(t, node("CCParticleSystemQuad", numbers("emitterMode", ccb.IntegerLabeled, 1), numbers("totalParticles", ccb.Integer, 9),
		numbers("duration", ccb.Float, -1), numbers("emissionRate", ccb.Float, 4), numbers("startRadius", ccb.FloatVar, 50, 5),
		texts("texture", ccb.Texture, "a.png"))).(*particle.Emitter).Config()
	expect(t, "the mode", c.Mode, particle.RadiusMode)
	expect(t, "the count, rate and duration", [3]float64{float64(c.MaxParticles), c.Rate, c.Duration}, [3]float64{9, 4, 0})
	expect(t, "the radius", c.StartRadius, particle.Range{Value: 50, Variance: 5})
	expect(t, "the frame's size", c.Frame.Size(), geom.Size{W: 30, H: 60})
}

func TestAGradientRunsAlongItsVector(t *testing.T) {
	g, _ := show(t, filesWith(node("CCLayerGradient", sized(ccb.PercentSize, 100, 100), numbers("vector", ccb.Point, 1, 0),
		numbers("startColor", ccb.Color3, 200, 0, 0), numbers("endColor", ccb.Color3, 0, 0, 200))))
	frame := g.Frame()
	for x, want := range map[int]color.RGBA{0: {200, 0, 0, 255}, 100: {150, 0, 50, 255}, 399: {0, 0, 200, 255}} {
		got := frame.RGBAAt(x, 20)
		if geom.V(float64(got.R)-float64(want.R), float64(got.B)-float64(want.B)).Length() > 2 {
			t.Errorf("at x = %d the colour is %v, want %v", x, got, want)
		}
	}
}

func TestADiagonalGradientRunsFromCornerToCornerAndKeepsItsOpacityFromItsChildren(t *testing.T) {
	g, root := show(t, filesWith(holding(node("CCLayerGradient", sized(ccb.PercentSize, 100, 100), numbers("vector", ccb.Point, 3, 3),
		numbers("startColor", ccb.Color3, 200, 0, 0), numbers("endColor", ccb.Color3, 0, 0, 0)), named("child", node("CCSprite")))))
	frame := g.Frame()
	for at, want := range map[image.Point]int{{0, 299}: 200, {0, 0}: 100, {399, 299}: 100, {399, 0}: 0} {
		if got := int(frame.RGBAAt(at.X, at.Y).R); max(got-want, want-got) > 2 {
			t.Errorf("at %v the red is %d, want %d", at, got, want)
		}
	}
	root.AsNode().SetOpacity(0.5)
	expect(t, "the child's opacity", find[*scene.Sprite](t, root, "child").DisplayedOpacity(), 1)
}

func TestAColourLayerThatAddsByItsAlphaCountsItsOpacityOnce(t *testing.T) {
	const srcAlpha, one = 770, 1
	common := []ccb.Property{sized(ccb.PercentSize, 100, 100), numbers("blendFunc", ccb.BlendMode, srcAlpha, one)}
	for _, adding := range []*ccb.Node{
		node("CCLayerColor", append(common, numbers("color", ccb.Color3, 250, 0, 0), numbers("opacity", ccb.Byte, 102))...),
		node("CCLayerGradient", append(common, numbers("startColor", ccb.Color3, 250, 0, 0), numbers("startOpacity", ccb.Byte, 102),
			numbers("endColor", ccb.Color3, 250, 0, 0), numbers("endOpacity", ccb.Byte, 102))...),
	} {
		under := node("CCLayerColor", sized(ccb.PercentSize, 100, 100), numbers("color", ccb.Color3, 50, 0, 80))
		g, _ := show(t, filesWith(layer(under, adding)))
		expect(t, "the colour under a "+adding.Class, g.Frame().RGBAAt(9, 9), color.RGBA{150, 0, 80, 255})
	}
}

func TestALabelHasItsDimensionsAndAlignment(t *testing.T) {
	written := node("CCLabelTTF", texts("string", ccb.Text, "a"), inUnit("dimensions", ccb.Size, ccb.PercentWidth, 50, 30),
		numbers("horizontalAlignment", ccb.IntegerLabeled, 2), numbers("verticalAlignment", ccb.IntegerLabeled, 1))
	l := find[*scene.Label](t, load(t, holding(node("CCNode", sized(0, 400, 300)), named("label", written))), "label")
	expect(t, "the size", l.ContentSize(), geom.Size{W: 200, H: 30})
	expect(t, "the alignment across", l.Style().Align, render.AlignRight)
	expect(t, "the alignment down", l.Style().VAlign, render.VAlignCenter)
}

func TestAnEmitterHasEachValueOfBothModes(t *testing.T) {
	properties := []ccb.Property{
		numbers("posVar", ccb.Point, 1, 2), numbers("gravity", ccb.Point, 3, 4), numbers("duration", ccb.Float, 5),
		numbers("blendFunc", ccb.BlendMode, 1, 771), numbers("endColor", ccb.Color4FVar, 1, 0, 0, 1, 0, 0.2, 0, 0),
	}
	names := strings.Fields("life startSize endSize startSpin endSpin angle speed tangentialAccel radialAccel startRadius endRadius rotatePerSecond")
	for i, name := range names {
		properties = append(properties, numbers(name, ccb.FloatVar, float64(10+i), float64(i)))
	}
	c := load(t, node("CCParticleSystemQuad", properties...)).(*particle.Emitter).Config()
	for i, got := range []particle.Range{
		c.Life, c.StartSize, c.EndSize, c.StartSpin, c.EndSpin, c.Angle, c.Speed, c.TangentialAccel, c.RadialAccel, c.StartRadius, c.EndRadius, c.RotatePerSecond,
	} {
		expect(t, names[i], got, particle.Range{Value: float64(10 + i), Variance: float64(i)})
	}
	expect(t, "the spread and gravity", [2]geom.Vec2{c.Spread, c.Gravity}, [2]geom.Vec2{geom.V(1, 2), geom.V(3, 4)})
	expect(t, "the duration", c.Duration, 5)
	expect(t, "the blend", c.Blend, render.BlendNormal)
	expect(t, "the end colour", c.EndColor, particle.ColorRange{Value: color.NRGBA64{R: 0xffff, A: 0xffff}, Variance: color.NRGBA{G: 51}})
}

func TestTheBlendOfABatchNodeIsNamedAsIgnored(t *testing.T) {
	files := filesWith(node("CCSpriteBatchNode", numbers("blendFunc", ccb.BlendMode, 1, 1)))
	ignored := asset.Must(builder.Describe(asset.New(files), "main.ccbi")).Ignored
	expect(t, "what is ignored", strings.Join(ignored, "; "), `the property "blendFunc" of CCSpriteBatchNode`)
}

func TestAPropertyForTheMacAloneIsLeftOutAsInCocos(t *testing.T) {
	tag := numbers("tag", ccb.Integer, 7)
	tag.MacOnly = true
	expect(t, "the tag", load(t, node("CCNode", tag)).AsNode().Tag(), -1)
}

func TestACustomClassBecomesWhatItsPropertiesTell(t *testing.T) {
	for class, property := range map[string]ccb.Property{
		"CCSprite": picture("displayFrame", "a.png"), "CCLabelTTF": texts("fontName", ccb.FontTTF, "Helvetica"),
		"CCLayer": numbers("touchEnabled", ccb.Check, 1), "CCLayerColor": numbers("color", ccb.Color3),
		"CCMenuItemImage": picture("normalSpriteFrame", "a.png"), "CCNode": at(0, 1, 2),
	} {
		source := bind.SourceOf(load(t, node("Mine", property)))
		expect(t, "the classes", [2]string{source.Class, source.CustomClass}, [2]string{class, "Mine"})
	}
}

func TestSkewAndAxisKeysPlayAndAnotherTimelineResetsThem(t *testing.T) {
	written := node("CCNode", numbers("skew", ccb.FloatXY, 1, 2))
	keyed(written, numbers("skew", ccb.FloatXY, 0, 0), numbers("skew", ccb.FloatXY, 20, 40))
	keyed(written, numbers("rotationY", ccb.Degrees, 0), numbers("rotationY", ccb.Degrees, 720))
	root := load(t, written, sequence("lean", 1), ccb.Sequence{Name: "rest", ID: 1, Next: -1})
	timeline.Of(root).Advance(0.5)
	expectPoint(t, "the skew", geom.V(root.AsNode().Skew()), 10, 20)
	expectPoint(t, "the rotation", geom.V(root.AsNode().RotationXY()), 0, 360)
	timeline.Of(root).Play("rest")
	expectPoint(t, "the skew at rest", geom.V(root.AsNode().Skew()), 1, 2)
}

func TestAControlButtonCallsAtTheMomentsThatItsFileNames(t *testing.T) {
	// The steps are: down, a drag inside, out, a drag outside, in again, up, down, out, up.
	for events, want := range map[float64][]int{1: {0, 6}, 2: {1}, 4: {3}, 8: {4}, 16: {2, 7}, 32: {5}, 64: {8}} {
		control := texts("ccControl", ccb.ControlBlock, "on")
		control.Numbers[0], control.Numbers[1] = float64(ccb.Owner), events
		step, heard := 0, []int{}
		g, root := show(t, filesWith(layer(named("b", node("CCControlButton", at(0, 100, 100), control,
			inUnit("preferedSize", ccb.Size, 0, 100, 50), picture("backgroundSpriteFrame|1", "a.png"), texts("title|1", ccb.String, "Go"))))),
			bind.Callback("on", func() { heard = append(heard, step) }))
		expect(t, "the title", find[*ui.Button](t, root, "b").Text(), "Go")
		touches := []func(int, geom.Vec2){g.TouchDown, g.TouchMove, g.TouchMove, g.TouchMove, g.TouchMove, g.TouchUp, g.TouchDown, g.TouchMove, g.TouchUp}
		for i, x := range []float64{100, 120, 200, 220, 100, 100, 100, 200, 200} {
			step = i
			touches[i](0, geom.V(x, 100))
			g.Step(1)
		}
		if !slices.Equal(heard, want) {
			t.Errorf("events %v are heard at steps %v, want %v", events, heard, want)
		}
	}
}

// The editor leaves out a value that is the class's default.
func TestANineSliceWithNoAnchorInTheFileIsPlacedByItsCorner(t *testing.T) {
	s := load(t, node("CCScale9Sprite", picture("spriteFrame", "a.png"))).(*scene.NineSlice)
	expectPoint(t, "the anchor", s.Anchor(), 0, 0)
}

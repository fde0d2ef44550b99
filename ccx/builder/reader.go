package builder

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/internal/format/ccbfile"
)

// A step sets something on a node.
type step struct {
	apply func(o *object)
	// reads are the properties that it came from, by which a reload tells whether to take it again.
	reads []ccbfile.Property
	// lacksFile says that it named a file that was missing.
	lacksFile bool
}

// A reader turns the properties of one node into steps, and notes which it has had a use for.
type reader struct {
	compiler *compiler
	part     *part
	values   map[string]ccbfile.Value
	used     map[string]bool
	reads    []ccbfile.Property // since the last step
	failures int                // of the compiler, at the last step
}

func newReader(c *compiler, p *part) *reader {
	r := &reader{compiler: c, part: p, values: map[string]ccbfile.Value{}, used: map[string]bool{}, failures: c.failures}
	for _, property := range p.written.Properties {
		if !property.MacOnly { // Cocos2d-x takes those for iOS on every system
			r.values[property.Name] = property.Value
		}
	}
	return r
}

// step adds a step, which comes from the properties that were read since the one before.
// A class adds the same steps for every node, so that a reload can compare them.
func (r *reader) step(apply func(o *object)) {
	r.part.steps = append(r.part.steps, step{apply, r.reads, r.compiler.failures > r.failures})
	r.reads, r.failures = nil, r.compiler.failures
}

// value returns a property if the node has it with one of those types.
func (r *reader) value(name string, types ...ccbfile.Type) (ccbfile.Value, bool) {
	v, ok := r.values[name]
	if !ok || !slices.Contains(types, v.Type) {
		v, ok = ccbfile.Value{}, false
	}
	r.used[name] = r.used[name] || ok
	r.reads = append(r.reads, ccbfile.Property{Name: name, Value: v})
	return v, ok
}

func (r *reader) number(name string, otherwise float64) float64 {
	v, ok := r.value(name, ccbfile.Float, ccbfile.Degrees, ccbfile.Integer, ccbfile.IntegerLabeled, ccbfile.Byte, ccbfile.FloatScale)
	if !ok {
		return otherwise
	}
	return v.Numbers[0] * r.compiler.factor(v.Unit)
}

// factor returns what a scale or a font size in that unit is multiplied by.
func (c *compiler) factor(unit int) float64 {
	if unit == ccbfile.ByResolution {
		return c.scale
	}
	return 1
}

func (r *reader) flag(name string, otherwise bool) bool {
	if v, ok := r.value(name, ccbfile.Check); ok {
		return v.Numbers[0] != 0
	}
	return otherwise
}

func (r *reader) pair(name string, otherwise geom.Vec2) geom.Vec2 {
	if v, ok := r.value(name, ccbfile.Point, ccbfile.PointLock, ccbfile.FloatXY, ccbfile.FloatVar, ccbfile.Flip); ok {
		return pairOf(v)
	}
	return otherwise
}

func pairOf(v ccbfile.Value) geom.Vec2 { return geom.V(v.Numbers[0], v.Numbers[1]) }

func (r *reader) text(name string) string {
	v, _ := r.value(name, ccbfile.Text, ccbfile.String, ccbfile.FontTTF, ccbfile.FntFile)
	return v.Texts[0]
}

func (r *reader) color(name string, otherwise color.NRGBA) color.NRGBA {
	if v, ok := r.value(name, ccbfile.Color3); ok {
		return colorOf(v)
	}
	return otherwise
}

func colorOf(v ccbfile.Value) color.NRGBA {
	return color.NRGBA{R: uint8(v.Numbers[0]), G: uint8(v.Numbers[1]), B: uint8(v.Numbers[2]), A: 255}
}

func white() color.NRGBA { return color.NRGBA{R: 255, G: 255, B: 255, A: 255} }

func (r *reader) frame(name string) *render.Frame {
	v, _ := r.value(name, ccbfile.SpriteFrame, ccbfile.Texture)
	return r.compiler.frame(v)
}

// Some of OpenGL's blend factors.
const glOne, glSrcAlpha, glOneMinusSrcAlpha = 1, 770, 771

// blendFactors returns OpenGL's two numbers.
func (r *reader) blendFactors() (source, destination int) {
	if v, ok := r.value("blendFunc", ccbfile.BlendMode); ok {
		return int(v.Numbers[0]), int(v.Numbers[1])
	}
	return glSrcAlpha, glOneMinusSrcAlpha
}

// skip counts properties as used that have nothing to do here.
func (r *reader) skip(names ...string) {
	for _, name := range names {
		r.used[name] = true
	}
}

// noteSwitch takes the names of a switch that has no effect, and notes it once a file if it is set that way.
func (r *reader) noteSwitch(setTo bool, note string, names ...string) {
	r.skip(names...)
	for _, name := range names {
		if v, given := r.values[name]; given && (v.Numbers[0] != 0) == setTo {
			r.compiler.template.ignored[note] = true
		}
	}
}

func (r *reader) ignore(what string) {
	r.compiler.template.ignored[fmt.Sprintf("%s of %s", what, r.part.written.Class)] = true
}

// finish gives the game the custom properties, and with them those of an editor's plug-in.
func (r *reader) finish() {
	p := r.part
	keep := func(property ccbfile.Property) bool {
		text, isPlain := textOf(property.Value)
		if isPlain && p.source.Properties == nil {
			p.source.Properties = map[string]string{}
		}
		if isPlain {
			p.source.Properties[property.Name] = text
		}
		return isPlain
	}
	for _, property := range p.written.Properties {
		if r.used[property.Name] || property.MacOnly {
			continue
		}
		r.ignore(fmt.Sprintf("the property %q", property.Name))
		if p.source.CustomClass != "" {
			keep(property)
		}
	}
	for _, property := range p.written.Custom {
		if !keep(property) {
			r.ignore(fmt.Sprintf("the custom property %q", property.Name))
		}
	}
	if p.isReplaced() {
		r.compiler.fail(r.compiler.template.amount.add(amount{nodes: -1}))
		p.overrideSubRoot()
	}
}

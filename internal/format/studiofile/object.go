package studiofile

import (
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/format/jsontree"
)

// An object notes which of its members have been asked for, so that the others can be reported.
type object struct {
	value jsontree.Value
	asked []string
}

func (o *object) get(keys ...string) jsontree.Value {
	o.asked = append(o.asked, keys...)
	return o.value.Get(keys...)
}

// skip marks members that only the editor uses, or that repeat others.
func (o *object) skip(keys ...string) { o.asked = append(o.asked, keys...) }

func (o *object) text(keys ...string) string { return o.get(keys...).Text() }
func (o *object) flag(keys ...string) bool   { return o.get(keys...).Bool(false) }
func (o *object) number(key string) float64  { return o.get(key).Number(0) }
func (o *object) whole(key string) int       { return o.get(key).Int(0) }

// reportRest notes the members that were not asked for, but for those that are switched off or empty.
func (r *reader) reportRest(o *object, class Class) {
	for member := range o.value.Each {
		key := member.Key()
		if !slices.ContainsFunc(o.asked, func(asked string) bool { return strings.EqualFold(asked, key) }) && !isBlank(member) {
			r.ignore("property %.60q of %s", key, class)
		}
	}
}

func isBlank(v jsontree.Value) bool {
	if v.IsList() || v.IsObject() {
		return v.Len() == 0
	}
	text := v.Text()
	return strings.Trim(text, "0.") == "" || strings.EqualFold(text, "false")
}

func fail(v jsontree.Value, err error) {
	if err != nil {
		v.Failf("%w", err)
	}
}

func vec(v jsontree.Value, x, y string, otherwise float64) geom.Vec2 {
	return geom.V(v.Get(x).Number(otherwise), v.Get(y).Number(otherwise))
}

// shareOf reads a part of the parent's size. Under a parent with no size the editor divides by 0.
func shareOf(v jsontree.Value) float64 {
	n, err := strconv.ParseFloat(v.Text(), 64)
	if err == nil && !(math.Abs(n) <= math.MaxInt32) {
		return 0
	}
	return v.Number(0)
}

func shares(v jsontree.Value) geom.Vec2 { return geom.V(shareOf(v.Get("X")), shareOf(v.Get("Y"))) }

func sizeOf(v geom.Vec2) geom.Size { return geom.Size{W: v.X, H: v.Y} }

func colorOf(v jsontree.Value) color.NRGBA {
	part := func(key string) uint8 { return channel(v.Get(key).Number(255)) }
	return color.NRGBA{part("R"), part("G"), part("B"), part("A")}
}

package studiofile

import (
	"image/color"
	"math"
	"slices"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/internal/format/jsontree"
)

func (r *oldReader) action(v jsontree.Value) Animation {
	fail(v, r.count())
	a := Animation{Name: v.Get("name").Text(), Loop: v.Get("loop").Bool(false)}
	unit := v.Get("unittime").Number(0.1)
	if unit < 1e-6 {
		v.Failf("action %.60q has frames of %v seconds; they must be longer than 0", a.Name, unit)
		return a
	}
	a.Rate = 1 / unit
	for node := range v.Get("actionnodelist").Each {
		for _, p := range []Property{Position, Scale, Rotation, Alpha, Color} {
			t := Track{ActionTag: node.Get("ActionTag").Int(0), Property: p}
			for frame := range node.Get("actionframelist").Each {
				if k, ok := r.oldKey(t, frame); ok {
					fail(frame, r.count())
					t.Keys = append(t.Keys, k)
				}
			}
			a.add(t)
			joinOldKeys(t)
			a.Frames = max(a.Frames, startAtOnce(t))
		}
	}
	return a
}

// oldKey reads one property of a frame, which may have any of them.
func (r *oldReader) oldKey(t Track, v jsontree.Value) (k Key, ok bool) {
	var heights []float64
	for i, n := range v.Get("tweenParameter").Numbers() {
		if i%2 == 1 {
			heights = append(heights, n)
		}
	}
	k = Key{Frame: v.Get("frameid").Int(0), Tween: true, Ease: r.ease(v.Get("tweenType").Int(0), heights)}
	switch t.Property {
	case Position:
		k.Vec = vec(v, "positionx", "positiony", 0).Add(r.origins[t.ActionTag])
		return k, v.Get("positionx").Exists()
	case Scale:
		k.Vec = vec(v, "scalex", "scaley", 1)
		return k, v.Get("scalex").Exists()
	case Rotation:
		k.Vec = vec(v, "rotation", "rotation", 0)
		return k, v.Get("rotation").Exists()
	case Alpha:
		k.Number = int(v.Get("opacity").Number(255))
		return k, v.Get("opacity").Exists()
	default:
		part := func(key string) uint8 { return channel(v.Get(key).Number(255)) }
		k.Color = color.NRGBA{part("colorr"), part("colorg"), part("colorb"), 255}
		return k, v.Get("colorr").Exists()
	}
}

// startAtOnce follows Cocos, which does not wait for a track's first key as the editor does. It returns the last key's frame.
func startAtOnce(t Track) (last int) {
	for i := range slices.Backward(t.Keys) {
		t.Keys[i].Frame -= t.Keys[0].Frame
		last = max(last, t.Keys[i].Frame)
	}
	return last
}

// joinOldKeys follows 1.x, where a key's ease leads up to it, and a rotation takes the short way round.
func joinOldKeys(t Track) {
	for i := 1; i < len(t.Keys); i++ {
		from, to := &t.Keys[i-1], &t.Keys[i]
		from.Ease = to.Ease
		if t.Property == Rotation {
			angle := from.Vec.X + math.Remainder(to.Vec.X-from.Vec.X, 360)
			to.Vec = geom.V(angle, angle)
		}
	}
}

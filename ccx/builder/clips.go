package builder

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/ccx-go/engine/ccx/ease"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/timeline"
	"github.com/ccx-go/engine/internal/format/ccbfile"
)

func (r *reader) readTracks() {
	c, p := r.compiler, r.part
	if len(p.written.Tracks) == 0 {
		return
	}
	p.target = len(c.template.targets)
	target := strconv.Itoa(p.target)
	c.template.targets[target] = p.target
	type trackID struct {
		sequence int
		property string
	}
	seen := map[trackID]bool{}
	for _, written := range p.written.Tracks {
		id := trackID{written.Sequence, written.Property}
		track, known := r.track(target, written)
		if !known {
			r.ignore(fmt.Sprintf("the keys of %q", written.Property))
		} else if !seen[id] {
			seen[id] = true
			c.tracks[written.Sequence] = append(c.tracks[written.Sequence], track)
		}
	}
}

func (r *reader) track(target string, t ccbfile.Track) (track timeline.Track, known bool) {
	c := r.compiler
	base, ok := r.values[t.Property]
	if !ok || base.Type != t.Type {
		base = ccbfile.Value{}
	}
	first := func(v ccbfile.Value) float64 { return v.Numbers[0] }
	is := func(property string, valueType ccbfile.Type) bool {
		return t.Property == property && t.Type == valueType
	}
	switch {
	case is("position", ccbfile.Position):
		keys := keysOf(t, func(v ccbfile.Value) geom.Vec2 { return c.scaledPosition(pairOf(v), base.Unit) })
		if isRelativePosition(base.Unit) {
			return relativePosition(base.Unit).Track(target, keys...), true
		}
		return timeline.Position(target, keys...), true
	case is("scale", ccbfile.ScaleLock):
		return timeline.Scale(target, keysOf(t, func(v ccbfile.Value) geom.Vec2 { return pairOf(v).Mul(c.factor(base.Unit)) })...), true
	case is("rotation", ccbfile.Degrees):
		return timeline.Rotation(target, keysOf(t, first)...), true
	case is("rotationX", ccbfile.Degrees):
		return rotationOfAxis(t.Property, 0).Track(target, keysOf(t, first)...), true
	case is("rotationY", ccbfile.Degrees):
		return rotationOfAxis(t.Property, 1).Track(target, keysOf(t, first)...), true
	case is("skew", ccbfile.FloatXY):
		return timeline.Skew(target, keysOf(t, pairOf)...), true
	case is("opacity", ccbfile.Byte):
		return timeline.Opacity(target, keysOf(t, func(v ccbfile.Value) float64 { return v.Numbers[0] / 255 })...), true
	case is("color", ccbfile.Color3):
		return timeline.Color(target, keysOf(t, colorOf)...), true
	case is("visible", ccbfile.Check):
		return timeline.Visible(target, keysOf(t, func(v ccbfile.Value) bool { return v.Numbers[0] != 0 })...), true
	case is("displayFrame", ccbfile.SpriteFrame):
		return timeline.Frame(target, keysOf(t, c.frame)...), true
	}
	return timeline.Track{}, false
}

func keysOf[T any](t ccbfile.Track, convert func(ccbfile.Value) T) []timeline.Key[T] {
	keys := make([]timeline.Key[T], len(t.Keys))
	for i, k := range t.Keys {
		keys[i] = timeline.At(k.Time, convert(k.Value)).Eased(curveOf(k))
	}
	return keys
}

func curveOf(k ccbfile.Key) ease.Curve {
	const usualRate, usualPeriod = 2, 0.3
	rate, period := k.Option, k.Option
	if k.Option <= 0 {
		rate, period = usualRate, usualPeriod
	}
	switch k.Easing {
	case ccbfile.Instant:
		return ease.Func(func(float64) float64 { return 1 }) // Cocos2d-x jumps at the start of the interval
	case ccbfile.Linear:
		return nil
	case ccbfile.CubicIn:
		return ease.RateIn(rate)
	case ccbfile.CubicOut:
		return ease.RateOut(rate)
	case ccbfile.CubicInOut:
		return ease.RateInOut(rate)
	case ccbfile.ElasticIn:
		return ease.ElasticIn(period)
	case ccbfile.ElasticOut:
		return ease.ElasticOut(period)
	case ccbfile.ElasticInOut:
		return ease.ElasticInOut(period)
	}
	presets := [...]ease.Preset{ease.BounceIn, ease.BounceOut, ease.BounceInOut, ease.BackIn, ease.BackOut, ease.BackInOut}
	return presets[k.Easing-ccbfile.BounceIn]
}

// relativePosition is a position in a unit that depends on the container.
func relativePosition(unit int) timeline.Property[geom.Vec2] {
	return timeline.Property[geom.Vec2]{
		Name: "position",
		Get:  func(node scene.Noder) geom.Vec2 { return scene.Component[placement](node).at },
		Set: func(node scene.Noder, at geom.Vec2) {
			p := scene.Component[placement](node)
			p.unit, p.at = unit, at
			node.AsNode().SetPosition(p.position())
		},
		Lerp: geom.Vec2.Lerp,
	}
}

func rotationOfAxis(name string, axis int) timeline.Property[float64] {
	angles := func(node scene.Noder) (both [2]float64) {
		both[0], both[1] = node.AsNode().RotationXY()
		return both
	}
	return timeline.Property[float64]{
		Name: name,
		Get:  func(node scene.Noder) float64 { return angles(node)[axis] },
		Set: func(node scene.Noder, degrees float64) {
			both := angles(node)
			both[axis] = degrees
			node.AsNode().SetRotationXY(both[0], both[1])
		},
		Lerp: func(a, b, t float64) float64 { return a + float64((b-a)*t) },
	}
}

// clips makes the timelines, once the nodes have given their tracks.
func (c *compiler) clips() {
	t := c.template
	names := clipNames(t.written.Sequences)
	byID := map[int]string{}
	for i, s := range slices.Backward(t.written.Sequences) {
		byID[s.ID] = names[i]
	}
	var clips []timeline.Clip
	for i, s := range t.written.Sequences {
		tracks := slices.Concat(c.tracks[s.ID], []timeline.Track{c.callbackTrack(names[i], s), soundTrack(s)})
		delete(c.tracks, s.ID)
		clips = append(clips, timeline.Clip{Name: names[i], Tracks: tracks, End: max(s.Duration, least), Next: byID[s.Next], Reset: true})
	}
	t.clips, t.autoPlay = timeline.New(clips...), byID[t.written.AutoPlay]
	c.fail(t.amount.add(amount{names: len(t.callbackKeys)}))
}

// clipNames tells apart the timelines that have one name, or none, by their numbers.
func clipNames(sequences []ccbfile.Sequence) (names []string) {
	taken := map[string]bool{"": true}
	for i, s := range sequences {
		name := s.Name
		for taken[name] {
			name += "#" + strconv.Itoa(i)
		}
		taken[name] = true
		names = append(names, name)
	}
	return names
}

func (c *compiler) callbackTrack(clip string, s ccbfile.Sequence) timeline.Track {
	var keys []timeline.Key[string]
	for _, k := range s.Callbacks {
		if k.Name == "" {
			continue
		}
		keys = append(keys, timeline.At(k.Time, k.Name))
		if k.Target != ccbfile.NoTarget {
			key := callbackKey{callback{k.Name, k.Target}, keyPlace{clip, k.Name, k.Time}}
			c.template.callbackKeys = append(c.template.callbackKeys, key)
		}
	}
	return timeline.Events("", keys...)
}

func soundTrack(s ccbfile.Sequence) timeline.Track {
	var keys []timeline.Key[event.SoundRequest]
	for _, k := range s.Sounds {
		if k.File != "" {
			keys = append(keys, timeline.At(k.Time, event.SoundRequest{File: k.File, Volume: max(k.Gain, least), Pitch: k.Pitch, Pan: k.Pan}))
		}
	}
	return timeline.Sounds(keys...)
}

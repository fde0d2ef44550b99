package studio

import (
	"cmp"
	"image/color"
	"slices"
	"strconv"

	"github.com/ccx-go/engine/ccx/ease"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/timeline"
	"github.com/ccx-go/engine/internal/format/studiofile"
	"github.com/ccx-go/engine/internal/numeric/bezier"
)

func (c *compiler) compileTimeline() {
	tagged := map[int]*part{}
	for _, p := range c.parts {
		// Of several nodes with one tag, Cocos takes the first in 1.x and else the last.
		if !c.Old || tagged[p.ActionTag] == nil {
			tagged[p.ActionTag] = p
		}
	}
	c.targets, c.clips = map[string]*part{}, map[string]bool{}
	var clips []timeline.Clip
	add := func(clip timeline.Clip) {
		if c.clips[clip.Name] {
			c.ignore("the second animation named %q", clip.Name)
		} else {
			c.clips[clip.Name], clips = true, append(clips, clip)
		}
	}
	for _, a := range c.Animations {
		tracks := c.tracks(a, tagged)
		c.content += len(tracks)
		if c.Old {
			clip := timeline.Clip{Name: a.Name, Tracks: tracks}
			if a.Loop {
				// In Cocos, starting again takes a tick.
				clip.Next, clip.End = a.Name, float64(a.Frames)/a.Rate+1.0/studiofile.FullRate
			}
			add(clip)
			continue
		}
		for _, r := range append([]studiofile.Clip{{Name: All, To: a.Frames}}, a.Clips...) {
			add(timeline.Clip{Name: r.Name, Tracks: tracks, FrameRate: a.Rate, Start: float64(r.From) / a.Rate, End: float64(max(r.From, r.To)) / a.Rate})
		}
	}
	c.timeline = timeline.New(clips...)
}

// tracks passes over those of nodes that have been deleted, which the editor leaves in the file.
func (c *compiler) tracks(a studiofile.Animation, tagged map[int]*part) (tracks []timeline.Track) {
	for _, t := range a.Tracks {
		p := tagged[t.ActionTag]
		if p == nil {
			continue
		}
		target := ""
		if p != c.root {
			target = strconv.Itoa(p.index)
			c.targets[target] = p
		}
		tracks = append(tracks, c.track(target, p, t, a.Rate))
	}
	return tracks
}

type key = studiofile.Key

func (c *compiler) track(target string, p *part, t studiofile.Track, rate float64) timeline.Track {
	vector := func(k key) geom.Vec2 { return k.Vec }
	switch t.Property {
	case studiofile.Position:
		return timeline.Position(target, keys(t.Keys, rate, vector)...)
	case studiofile.Anchor:
		return timeline.Anchor(target, keys(t.Keys, rate, vector)...)
	case studiofile.Rotation:
		return timeline.RotationXY(target, keys(t.Keys, rate, vector)...)
	case studiofile.Scale:
		return timeline.Scale(target, keys(t.Keys, rate, func(k key) geom.Vec2 { return p.mirrored(k.Vec) })...)
	case studiofile.Alpha:
		return timeline.Opacity(target, keys(t.Keys, rate, func(k key) float64 { return float64(min(max(k.Number, 0), 255)) / 255 })...)
	case studiofile.Color:
		return timeline.Color(target, keys(t.Keys, rate, func(k key) color.NRGBA { return k.Color })...)
	case studiofile.Visible:
		return timeline.Visible(target, keys(t.Keys, rate, func(k key) bool { return k.On })...)
	case studiofile.ZOrder:
		return timeline.LocalZ(target, keys(t.Keys, rate, func(k key) int { return k.Number })...)
	case studiofile.Image:
		given := without(t.Keys, func(k key) bool { return k.Image.Path == "" })
		return timeline.Frame(target, keys(given, rate, func(k key) *render.Frame { return c.frame(k.Image) })...)
	case studiofile.BlendFunc:
		given := without(t.Keys, func(k key) bool { return !isBlend(k.Blend) })
		if p.Class != studiofile.Sprite && slices.ContainsFunc(given, func(k key) bool { return k.Blend != p.Blend }) {
			c.ignore("the blend keys of the %s %q", p.Class, p.Name)
		}
		return timeline.Blend(target, keys(given, rate, func(k key) render.Blend {
			blend, _ := blendOf(k.Blend)
			return blend
		})...)
	case studiofile.Event:
		named := without(t.Keys, func(k key) bool { return k.Name == "" })
		return timeline.Events(target, keys(named, rate, func(k key) string { return k.Name })...)
	default:
		return c.cues(target, p, t.Keys, rate)
	}
}

// cues returns the track that plays a sub-file's timeline.
func (c *compiler) cues(target string, p *part, written []key, rate float64) timeline.Track {
	if p.sub == nil || p.sub.Old || target == "" {
		return timeline.Track{}
	}
	innerRate := p.sub.Animations[0].Rate
	known := without(written, func(k key) bool {
		lacks := k.Mode != studiofile.InnerStill && k.Name != "" && !p.sub.clips[k.Name]
		if lacks {
			c.ignore("the key that plays %q on node %q, which %s lacks", k.Name, p.Name, p.sub.path)
		}
		return lacks
	})
	cues := keys(known, rate, func(k key) timeline.Cue { return cueOf(k, c.Animations[0].Frames-k.Frame, innerRate) })
	if len(cues) > 0 && cues[0].Time > 0 {
		// The first key counts before its time, and starts the clip again when that comes.
		cues = slices.Insert(cues, 0, timeline.At(0, cues[0].Value))
	}
	return timeline.Nested(target, cues...)
}

// cueOf follows Cocos, where a sub-file plays no more frames than the outer timeline has left after the key.
func cueOf(k key, framesLeft int, rate float64) timeline.Cue {
	cue := timeline.Cue{Clip: cmp.Or(k.Name, All), Mode: timeline.Once, End: float64(max(framesLeft, 0)) / rate}
	switch {
	case k.Mode == studiofile.InnerStill:
		return timeline.Cue{Clip: All, Mode: timeline.Still, Time: float64(max(k.Still, 0)) / rate}
	case framesLeft <= 0:
		cue.Mode = timeline.Still
	case k.Mode == studiofile.InnerLoop:
		cue.Mode = timeline.Looping
	}
	return cue
}

func without(written []key, unwanted func(key) bool) []key {
	return slices.DeleteFunc(slices.Clone(written), unwanted)
}

func keys[T any](written []key, rate float64, value func(key) T) []timeline.Key[T] {
	list := make([]timeline.Key[T], len(written))
	for i, k := range written {
		list[i] = timeline.Key[T]{Time: float64(k.Frame) / rate, Value: value(k), Ease: curveOf(k.Ease), Hold: !k.Tween}
	}
	return list
}

func curveOf(e studiofile.Ease) ease.Curve {
	// Studio's list is that of the presets, with the three elastic curves put in before the last six.
	const elasticIn, backIn, period = 22, 25, 0.3
	switch {
	case e.Type == studiofile.Linear:
		return nil
	case e.Type == studiofile.Bezier:
		return ease.Func(func(t float64) float64 { return bezier.ValueAt(e.Y, t) })
	case e.Type < elasticIn:
		return ease.Preset(e.Type)
	case e.Type < backIn:
		return [...]func(float64) ease.Curve{ease.ElasticIn, ease.ElasticOut, ease.ElasticInOut}[e.Type-elasticIn](period)
	}
	return ease.BackIn + ease.Preset(e.Type-backIn)
}

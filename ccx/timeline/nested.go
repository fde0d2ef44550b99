package timeline

import "github.com/ccx-go/engine/ccx/scene"

// CueMode says how a [Cue] plays its clip.
type CueMode uint8

// The ways to play a nested clip.
const (
	// Once plays it once.
	Once CueMode = iota
	// Looping plays it over and over.
	Looping
	// Still shows the pose at one time.
	Still
)

// A Cue is the value of a key that plays a clip of another player.
type Cue struct {
	Clip string
	Mode CueMode
	// Time is the seconds into the clip at which it starts, or stands still.
	Time float64
	// End, if not 0, is the seconds into the clip at which it is cut short.
	End float64
}

// Nested returns a track that plays clips on a descendant's own player, which must be attached before the outer one.
// That player then follows the outer one's speed, pauses and seeking. The track leaves alone a node without a player.
// It panics if the target is the root, and on a cue's Time or End that is negative or not finite.
func Nested(target string, keys ...Key[Cue]) Track {
	if target == "" {
		panic("timeline: Nested on the root itself; to chain clips, use Clip.Next")
	}
	for _, k := range keys {
		checkAmount("Nested", k.Value.Time)
		checkAmount("Nested", k.Value.End)
	}
	return Property[Cue]{Name: "nested", Set: obey}.Track(target, keys...)
}

func obey(node scene.Noder, cue Cue) {
	p := Of(node)
	if p == nil || p.outer == nil {
		return
	}
	c := p.find(cue.Clip)
	if c == nil {
		return
	}
	end := c.End
	if cue.End > 0 {
		end = min(c.Start+cue.End, end)
	}
	p.play(c, c.Start, end, cue.Mode == Looping)
	p.starting = false
	if cue.Time > 0 {
		p.Seek(cue.Time)
	}
	if cue.Mode == Still {
		p.Stop()
	}
}

func (p *Player) adoptNested() {
	for _, inner := range p.nested {
		if inner.outer == p {
			inner.outer = nil
		}
	}
	p.nested = nil
	for _, t := range p.data.channels {
		node := p.nodes[t.target]
		if _, cues := t.values.(*keyed[Cue]); !cues || node == nil || node.AsNode() == p.root.AsNode() {
			continue
		}
		if inner := Of(node); inner != nil {
			inner.outer = p
			p.nested = append(p.nested, inner)
			p.keepTicking()
		}
	}
}

// isLed reports whether an outer player advances this one. A node that has left that player's tree plays by itself.
func (p *Player) isLed() bool {
	if p.outer == nil {
		return false
	}
	for n := p.root.AsNode().Parent(); n != nil; n = n.Parent() {
		if n == p.outer.root.AsNode() {
			return true
		}
	}
	return false
}

func (p *Player) advanceNested(seconds float64) {
	for _, inner := range p.nested {
		pausedAlone := inner.paused || inner.root.AsNode().Paused() && !p.root.AsNode().Paused()
		if inner.outer == p && !pausedAlone && inner.isLed() {
			inner.advance(seconds)
		}
	}
}

// seekNested puts each nested clip where it would be if it had played since its key.
func (p *Player) seekNested() {
	edits, time := p.edits, p.shownTime()
	for _, t := range p.clip.tracks {
		if p.edits != edits {
			return
		}
		cues, ok := t.values.(*keyed[Cue])
		if !ok || p.nodes[t.target] == nil {
			continue
		}
		key := cues.keys[cues.indexAt(time)]
		if inner := Of(p.nodes[t.target]); inner != nil && inner.outer == p && key.Value.Mode != Still {
			inner.Seek(key.Value.Time + max(time-max(key.Time, p.start), 0)*inner.speed)
		}
	}
}

package timeline

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ccx-go/engine/internal/numeric"
)

// A Clip is a named piece of animation. Several may be ranges of one long timeline, by sharing a slice of tracks.
type Clip struct {
	Name   string
	Tracks []Track
	// Start and End are the times of the tracks between which it plays. An End of 0 means the last key, unless there is a FrameRate.
	Start, End float64
	// Next is the clip that plays when this one has ended, if any. It may be the same one.
	Next string
	// Reset makes it start by putting back what only other clips animate, as that was when the player was attached.
	Reset bool
	// FrameRate, if not 0, makes it show whole frames only, so many a second, as in Cocos Studio.
	// It then moves from its first tick on, and in a loop the frame at End lasts as long as any other.
	// A key that holds all through a lap is not applied again, so the clip of a Nested one goes on.
	FrameRate float64
}

// Data is a set of clips. Any number of players may share it.
type Data struct {
	clips   []*clip
	named   map[string]*clip
	targets []string
	// channels has one track for each property of each target.
	channels   []boundTrack
	mostTracks int
	resets     bool
}

type clip struct {
	Clip
	*trackSet
}

// A trackSet is the tracks that one or more clips play.
type trackSet struct {
	tracks   []boundTrack
	events   []boundEvent // in order of time
	animates map[int]bool // by channel
	end      float64
}

type boundTrack struct {
	values values
	target int
}

type boundEvent struct {
	Key[Event]
	target int
}

// New returns the data of some clips. It panics if two have one name, if a Next names none of them, on a time or rate
// that is not finite, on a negative rate, and on an End before its Start.
func New(clips ...Clip) *Data {
	d := &Data{named: map[string]*clip{}}
	c := compiler{data: d, targets: map[string]int{}, channels: map[channelID]int{}, sets: map[sliceID]*trackSet{}}
	for _, written := range clips {
		c.add(written)
	}
	for _, each := range d.clips {
		if each.Next != "" {
			d.clip(each.Next)
		}
	}
	return d
}

// Clips returns the names of the clips, in the order given.
func (d *Data) Clips() []string {
	names := make([]string, len(d.clips))
	for i, c := range d.clips {
		names[i] = c.Name
	}
	return names
}

// Duration returns the length of a clip in seconds. It panics if there is no such clip.
func (d *Data) Duration(clip string) float64 {
	c := d.clip(clip)
	return c.End - c.Start
}

func (d *Data) clip(name string) *clip {
	c := d.named[name]
	if c == nil {
		panic(fmt.Sprintf("timeline: no clip %q; there are %q", name, d.Clips()))
	}
	return c
}

type channelID struct {
	target   int
	property string
}

type sliceID struct {
	first  *Track
	length int
}

// A compiler numbers the targets and channels of new data.
type compiler struct {
	data     *Data
	targets  map[string]int
	channels map[channelID]int
	sets     map[sliceID]*trackSet
}

func (c *compiler) add(written Clip) {
	d := c.data
	if d.named[written.Name] != nil {
		panic(fmt.Sprintf("timeline: two clips are named %q", written.Name))
	}
	set := c.trackSet(written.Tracks)
	written.Tracks = nil
	if written.End == 0 && written.FrameRate == 0 {
		written.End = max(set.end, written.Start)
	}
	if !numeric.AreNonNegative(written.End-written.Start, written.FrameRate) {
		panic(fmt.Sprintf("timeline: the clip %q runs from %v to %v seconds at a frame rate of %v",
			written.Name, written.Start, written.End, written.FrameRate))
	}
	made := &clip{written, set}
	d.clips = append(d.clips, made)
	d.named[written.Name] = made
	d.mostTracks = max(d.mostTracks, len(set.tracks))
	d.resets = d.resets || written.Reset
}

func (c *compiler) trackSet(tracks []Track) *trackSet {
	if len(tracks) == 0 {
		return new(trackSet)
	}
	id := sliceID{&tracks[0], len(tracks)}
	if set := c.sets[id]; set != nil {
		return set
	}
	set := &trackSet{animates: map[int]bool{}}
	c.sets[id] = set
	for _, t := range tracks {
		for _, e := range t.events {
			set.events = append(set.events, boundEvent{e, c.target(t.target)})
			set.end = max(set.end, e.Time)
		}
		if t.values != nil {
			bound := boundTrack{t.values, c.target(t.target)}
			set.tracks = append(set.tracks, bound)
			set.animates[c.channel(bound)] = true
			set.end = max(set.end, t.values.end())
		}
	}
	slices.SortStableFunc(set.events, func(a, b boundEvent) int { return cmp.Compare(a.Time, b.Time) })
	return set
}

func (c *compiler) target(name string) int {
	i, known := c.targets[name]
	if !known {
		i = len(c.data.targets)
		c.targets[name] = i
		c.data.targets = append(c.data.targets, name)
	}
	return i
}

func (c *compiler) channel(t boundTrack) int {
	id := channelID{t.target, t.values.property()}
	i, known := c.channels[id]
	if !known {
		i = len(c.data.channels)
		c.channels[id] = i
		c.data.channels = append(c.data.channels, t)
	}
	return i
}

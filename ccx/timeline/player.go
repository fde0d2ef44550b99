package timeline

import (
	"fmt"
	"sort"

	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/listeners"
	"github.com/ccx-go/engine/internal/numeric"
)

// A Player plays one clip at a time on a tree. Time passes for it while the tree's root runs and is not paused.
type Player struct {
	root  scene.Noder
	data  *Data
	nodes []scene.Noder // by target; nil where there is none

	clip       *clip
	start, end float64 // of what is played of the clip
	time       float64
	shownKeys  []int32 // by track of the clip
	nextEvent  int
	looping    bool
	playing    bool
	paused     bool
	starting   bool // the next tick only starts the clip
	lapTold    bool
	speed      float64
	// plays counts the clips that were started or stopped, and edits also the other changes of time, so that whoever has
	// called the game can tell what became of the player.
	plays, edits uint64

	rest []memory // by channel
	fade fade

	outer  *Player // which advances this one
	nested []*Player

	onEvent   func(Event)
	listeners listeners.List[Event]
	ticks     bool
	replaced  bool // it has had other data
}

// keepTicking is put off until there is something to play, so that a scene that stands still costs nothing.
func (p *Player) keepTicking() {
	if p.ticks {
		return
	}
	p.ticks = true
	n := p.root.AsNode()
	// After actions and Update methods, so that what they play shows in the same tick.
	n.AddLifecycle(scene.Lifecycle{Setup: func() { n.ScheduleUpdate(1, p.tick) }})
}

// Data returns what the player plays.
func (p *Player) Data() *Data { return p.data }

// Play plays a clip once from its start, which shows at once. Then the clip's Next plays, or else the last pose stays.
// As with an action, the first tick only starts it.
func (p *Player) Play(clip string) { p.playWhole(p.find(clip), false) }

// Loop plays a clip over and over from its start.
func (p *Player) Loop(clip string) { p.playWhole(p.find(clip), true) }

// PlayRange is [Player.Play] for the part of a clip between two of its times, which are kept within it.
// It panics on a time that is negative or not finite, and if to is before from.
func (p *Player) PlayRange(clip string, from, to float64) { p.playRange(clip, from, to, false) }

// LoopRange is [Player.PlayRange] for a part that plays over and over.
func (p *Player) LoopRange(clip string, from, to float64) { p.playRange(clip, from, to, true) }

func (p *Player) playRange(name string, from, to float64, looping bool) {
	if !numeric.AreNonNegative(from, to-from) {
		panic(fmt.Sprintf("timeline: a range from %v to %v seconds", from, to))
	}
	if c := p.find(name); c != nil {
		p.play(c, min(c.Start+from, c.End), min(c.Start+to, c.End), looping)
	}
}

func (p *Player) playWhole(c *clip, looping bool) {
	if c != nil {
		p.play(c, c.Start, c.End, looping)
	}
}

func (p *Player) play(c *clip, start, end float64, looping bool) {
	p.plays++
	p.edits++
	p.fade.begin(p, c)
	p.clip, p.start, p.end, p.looping = c, start, end, looping
	p.playing, p.paused, p.starting = true, false, c.FrameRate == 0
	p.keepTicking()
	p.moveTo(start)
	if p.reset() {
		p.show()
	}
}

// moveTo changes the time without events, and has every track set its property again.
func (p *Player) moveTo(time float64) {
	p.setTime(time)
	p.forgetShownKeys()
}

func (p *Player) setTime(time float64) {
	p.time, p.lapTold = time, false
	events, from := p.clip.events, p.shownTime()-slack
	p.nextEvent = sort.Search(len(events), func(i int) bool { return events[i].Time >= from })
}

// Stop ends the clip where it is, without an event.
func (p *Player) Stop() {
	p.plays++
	p.edits++
	p.playing = false
}

// Pause makes time stand still, for nested players too, until Resume or Play.
func (p *Player) Pause() { p.paused = true }

// Resume undoes Pause.
func (p *Player) Resume() { p.paused = false }

// Paused reports whether Pause is in force.
func (p *Player) Paused() bool { return p.paused }

// Playing reports whether there is a clip that has not ended, paused or not.
func (p *Player) Playing() bool { return p.playing }

// Clip returns the name of the clip that plays or played last. Before the first it is empty.
func (p *Player) Clip() string {
	if p.clip == nil {
		return ""
	}
	return p.clip.Name
}

// Time returns how many seconds into the clip the pose is.
func (p *Player) Time() float64 {
	if p.clip == nil {
		return 0
	}
	return p.shownTime() - p.clip.Start
}

// Seek shows a time in the clip, without the events on the way. A loop wraps around, and any other stops at its end.
// A clip that has ended stays so. Before the first clip it does nothing. It panics on a negative, infinite or NaN time.
func (p *Player) Seek(seconds float64) {
	checkAmount("Seek", seconds)
	if p.clip == nil {
		return
	}
	p.edits++
	p.fade.left = 0
	p.moveTo(p.withinRange(p.clip.Start + seconds))
	if p.reset() && p.show() {
		p.seekNested()
	}
}

// Speed returns how fast the player's time passes, which is 1 at first.
func (p *Player) Speed() float64 { return p.speed }

// SetSpeed sets how fast time passes, for nested players too. It panics on a negative, infinite or NaN speed.
func (p *Player) SetSpeed(speed float64) {
	checkAmount("SetSpeed", speed)
	p.speed = speed
}

func checkAmount(method string, amount float64) {
	if !numeric.IsNonNegative(amount) {
		panic(fmt.Sprintf("timeline: %s(%v); it must be finite and not negative", method, amount))
	}
}

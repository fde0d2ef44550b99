package skeleton

import (
	"fmt"
	"math"
	"slices"

	"github.com/ccx-go/engine/internal/format/rig"
	"github.com/ccx-go/engine/internal/numeric"
)

// A Track plays one animation after another. Where it has keys, it overrides the tracks of lower numbers.
type Track struct {
	// playings ends with the current one. The others are fading out.
	playings            []playing
	queue               []cue
	speed, weight, fade float64
	skeleton            *Skeleton
	number              int
	started             uint64 // how many playings there have been
}

// A cue says how to start an animation.
type cue struct {
	animation *animation // nil leaves the pose to the tracks below
	laps      int        // 0 is for ever
	fade      float64
}

// mostPlayings bounds the cost of starting animations faster than they fade in.
const mostPlayings = 8

// Track returns the track of that number, from 0 up. It panics on a negative one.
func (s *Skeleton) Track(number int) *Track {
	if number < 0 {
		panic(fmt.Sprintf("skeleton: Track(%d); tracks count from 0", number))
	}
	i, found := slices.BinarySearchFunc(s.tracks, number, func(t *Track, number int) int { return t.number - number })
	if !found {
		s.tracks = slices.Insert(s.tracks, i, &Track{skeleton: s, number: number, speed: 1, weight: 1})
	}
	return s.tracks[i]
}

// Play plays an animation once on track 0.
func (s *Skeleton) Play(animation string) { s.Track(0).Play(animation) }

// Loop plays an animation over and over on track 0.
func (s *Skeleton) Loop(animation string) { s.Track(0).Loop(animation) }

// Play plays an animation once from its start, and then holds its last pose. It empties the queue.
func (t *Track) Play(animation string) { t.playNamed(animation, 1) }

// Loop plays an animation over and over from its start. It empties the queue.
func (t *Track) Loop(animation string) { t.playNamed(animation, 0) }

// Queue plays an animation once, after the one before has ended, or has ended a lap if it loops.
func (t *Track) Queue(animation string) { t.queueNamed(animation, 1) }

// QueueLoop is [Track.Queue] for an animation that then plays over and over.
func (t *Track) QueueLoop(animation string) { t.queueNamed(animation, 0) }

// Stop fades the track out, which leaves the pose to the tracks below. It empties the queue.
func (t *Track) Stop() { t.play(cue{fade: t.fade}) }

// QueueStop is Stop after the animation before has ended.
func (t *Track) QueueStop() { t.enqueue(cue{fade: t.fade}) }

func (t *Track) playNamed(name string, laps int) {
	if a := t.skeleton.findAnimation(name); a != nil {
		t.play(cue{a, laps, t.fade})
	}
}

func (t *Track) queueNamed(name string, laps int) {
	if a := t.skeleton.findAnimation(name); a != nil {
		t.enqueue(cue{a, laps, t.fade})
	}
}

func (s *Skeleton) findAnimation(name string) *animation {
	if i := s.find(&s.loaded().animationNames, name); i >= 0 {
		return s.armature.animations[i]
	}
	return nil
}

func (t *Track) play(c cue) {
	t.skeleton.loaded()
	t.queue = t.queue[:0]
	t.start(c)
	if c.fade > 0 {
		t.skeleton.refresh()
	} else {
		t.skeleton.jump()
	}
}

func (t *Track) enqueue(c cue) {
	if t.Playing() || len(t.queue) > 0 {
		t.queue = append(t.queue, c)
	} else {
		t.play(c)
	}
}

func (t *Track) start(c cue) {
	if len(t.playings) == mostPlayings {
		t.dropOldest(1)
	}
	count := len(t.playings)
	t.playings = slices.Grow(t.playings, 1)[:count+1] // with the memory of one that has ended
	t.started++
	t.playings[count].begin(c, t.skeleton.armature)
	t.dropCovered()
	if c.animation != nil {
		t.skeleton.lead(c.animation.Name)
	}
}

// dropCovered drops the playings that a later one has wholly replaced.
func (t *Track) dropCovered() {
	for i := len(t.playings) - 1; i > 0; i-- {
		if p := &t.playings[i]; p.faded >= p.fade {
			t.dropOldest(i)
			return
		}
	}
}

func (t *Track) dropOldest(count int) {
	all := t.playings
	for i := count; i < len(all); i++ {
		all[i-count], all[i] = all[i], all[i-count]
	}
	t.playings = all[:len(all)-count]
	t.playings[0].faded = t.playings[0].fade
}

// current returns nil if the track is empty or has been stopped.
func (t *Track) current() *playing {
	if last := len(t.playings) - 1; last >= 0 && t.playings[last].animation != nil {
		return &t.playings[last]
	}
	return nil
}

// Animation returns the name of the animation that plays, or that has ended and holds its pose. Otherwise it is empty.
func (t *Track) Animation() string {
	if p := t.current(); p != nil {
		return p.animation.Name
	}
	return ""
}

// Playing reports whether there is an animation that has not ended.
func (t *Track) Playing() bool {
	p := t.current()
	return p != nil && !p.ended
}

// Time returns the seconds since the animation, or its present lap, began.
func (t *Track) Time() float64 {
	if p := t.current(); p != nil {
		return p.time
	}
	return 0
}

// Seek goes to a time in the animation, without the events on the way. A loop wraps around, and any other stops at
// its end. It panics on a negative, infinite or NaN time.
func (t *Track) Seek(seconds float64) {
	checkAmount("Seek", seconds)
	if p := t.current(); p != nil {
		p.seek(seconds)
		t.skeleton.jump()
	}
}

// Speed returns the track's own speed, which is 1 at first.
func (t *Track) Speed() float64 { return t.speed }

// SetSpeed sets how fast the track's time passes, in fades too. It panics on a negative, infinite or NaN speed.
func (t *Track) SetSpeed(speed float64) {
	checkAmount("SetSpeed", speed)
	t.speed = speed
}

// Fade returns the seconds that SetFade was given, which are 0 at first.
func (t *Track) Fade() float64 { return t.fade }

// SetFade sets the seconds over which the animations that are played or queued from now on take over, and Stop lets go.
// It panics on a negative, infinite or NaN time.
func (t *Track) SetFade(seconds float64) {
	checkAmount("SetFade", seconds)
	t.fade = seconds
}

// Weight returns how much the track overrides those below, which is 1 at first.
func (t *Track) Weight() float64 { return t.weight }

// SetWeight sets how much the track overrides those below, kept within 0 to 1.
// What cannot be mixed, such as a change of attachment, shows at any weight above 0.
func (t *Track) SetWeight(weight float64) {
	if math.IsNaN(weight) {
		weight = 0
	}
	weight = min(max(weight, 0), 1)
	if weight != t.weight {
		t.weight = weight
		t.skeleton.refresh()
	}
}

func checkAmount(method string, amount float64) {
	if !numeric.IsNonNegative(amount) {
		panic(fmt.Sprintf("skeleton: %s(%v); the number must be finite and not negative", method, amount))
	}
}

// advance reports whether the pose may have changed.
func (t *Track) advance(seconds float64) (moved bool) {
	seconds *= t.speed
	for seconds > 0 && len(t.playings) > 0 {
		last := len(t.playings) - 1
		p := &t.playings[last]
		if last == 0 && p.isStill() && len(t.queue) == 0 {
			break
		}
		left := p.advance(seconds, t)
		for i := 0; i < last && t.skeleton.armature.Fading == rig.Overlapping; i++ {
			t.playings[i].advance(seconds-left, nil)
		}
		if last > 0 {
			t.dropCovered()
		}
		seconds, moved = left, true
		if t.nextIsDue() {
			t.startNext()
		}
	}
	return moved
}

func (t *Track) startNext() {
	next := t.queue[0]
	t.queue = slices.Delete(t.queue, 0, 1)
	t.start(next)
}

func (t *Track) nextIsDue() bool {
	if len(t.queue) == 0 {
		return false
	}
	p := &t.playings[len(t.playings)-1]
	return p.givesWay || p.isStill()
}

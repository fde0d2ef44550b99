package timeline

import "math"

// mostLaps is how many laps of a loop have their events in one tick. Further ones are passed over.
const mostLaps = 1000

// Advance plays some seconds at once, even while the player or its root is paused or in no scene. Only running listeners
// hear the events. It panics on a negative, infinite or NaN time.
func (p *Player) Advance(seconds float64) {
	checkAmount("Advance", seconds)
	p.starting = false
	p.advance(seconds)
}

func (p *Player) tick(dt float64) {
	led := p.isLed() && !p.outer.root.AsNode().Paused()
	if !p.paused && !led {
		p.advance(dt)
	}
}

func (p *Player) advance(seconds float64) {
	seconds = min(seconds*p.speed, math.MaxFloat32)
	plays := p.plays
	p.advanceNested(seconds)
	if !p.playing || p.plays != plays {
		return
	}
	p.edits++
	if p.starting {
		p.starting, seconds = false, 0
	}
	p.time += seconds
	if p.fade.left > 0 && !p.fadeBy(seconds) {
		return
	}
	for lap := 0; p.showAndTell() && p.time >= p.end+p.lastFrameLength()-slack; lap++ {
		p.startLap(lap >= mostLaps)
		if p.end-p.start+p.lastFrameLength() <= slack {
			return // a loop of no length has one lap in a tick
		}
	}
}

// showAndTell makes the pose and delivers the events, and reports whether a loop is to go on.
func (p *Player) showAndTell() bool {
	if !p.show() || !p.tellKeys() {
		return false
	}
	if p.time < p.end-slack {
		return true
	}
	if !p.looping {
		p.complete()
		return false
	}
	if p.lapTold {
		return true
	}
	p.lapTold = true
	return p.tellEnd(Looped)
}

func (p *Player) complete() {
	p.time, p.playing = p.end, false
	if p.fade.left > 0 {
		if !p.fadeBy(p.fade.left) || !p.show() {
			return
		}
	}
	plays := p.plays
	p.tellEnd(Completed)
	if p.plays == plays && p.clip.Next != "" {
		paused := p.paused
		p.playWhole(p.data.clip(p.clip.Next), false)
		p.paused, p.starting = paused, false // a chain loses no tick
	}
}

func (p *Player) startLap(last bool) {
	over := max(p.time-p.end, 0)
	if p.clip.FrameRate > 0 {
		over = 0 // a film shows its first frame in every lap
	} else if length := p.end - p.start; length <= slack {
		over = 0
	} else if last {
		over = math.Mod(over, length)
	}
	p.setTime(p.start)
	if p.clip.FrameRate == 0 { // in a film, a key that holds all through a lap is not applied again
		p.forgetShownKeys()
	}
	p.time += over
}

func (p *Player) lastFrameLength() float64 {
	if p.clip.FrameRate == 0 {
		return 0
	}
	return 1 / p.clip.FrameRate
}

// withinRange wraps a time around a loop, or else keeps it between the ends.
func (p *Player) withinRange(time float64) float64 {
	if length := p.end - p.start + p.lastFrameLength(); p.looping && length > 0 && time > p.start {
		return p.start + math.Mod(time-p.start, length)
	}
	return min(max(time, p.start), p.end)
}

// shownTime returns the time of the tracks that the pose is of.
func (p *Player) shownTime() float64 {
	time := p.time
	if rate := p.clip.FrameRate; rate > 0 {
		time = max(math.Floor((time+slack)*rate)/rate, p.start)
	}
	if time >= p.end-slack {
		return p.end
	}
	return time
}

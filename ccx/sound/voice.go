package sound

import (
	"math"

	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/internal/audio/mix"
)

const (
	maxPitch = 8
	// tail is how long, in seconds, the device may go on with a sound that has finished by the game's clock.
	tail = 0.5
	// rounding keeps a sum of sixty sixtieths from falling short of a second.
	rounding = 1e-7
)

// A Voice is one playing of a sound. Its Handle pauses, resumes and cancels it, and is Active until it ends.
// Every method is safe after the end and on the zero Voice.
type Voice struct {
	schedule.Handle
	v *voice
}

type voice struct {
	service  *Service
	handle   schedule.Handle
	heard    *mix.Voice // nil where nothing can be heard
	group    *Group
	controls mix.Controls // Gain leaves out the groups
	onFinish func()

	name             string
	length, position float64
	left             float64 // of a fade out, or of the tail
	loop, music      bool
	finished, gone   bool
}

// SetVolume sets the volume, from 0 to 1.
func (v Voice) SetVolume(volume float64) {
	v.change(func(c *mix.Controls) { c.Gain = clamp(volume, 0, 1) })
}

// Volume returns the voice's own volume, without that of its groups.
func (v Voice) Volume() float64 { return v.controls().Gain }

// SetPan moves the sound between -1, left only, and 1, right only.
func (v Voice) SetPan(pan float64) { v.change(func(c *mix.Controls) { c.Pan = clamp(pan, -1, 1) }) }

// Pan returns the place between left and right.
func (v Voice) Pan() float64 { return v.controls().Pan }

// SetPitch sets the speed, from 1/8 to 8. At 2 the sound is an octave higher and half as long.
func (v Voice) SetPitch(pitch float64) {
	v.change(func(c *mix.Controls) { c.Pitch = clamp(pitch, 1.0/maxPitch, maxPitch) })
}

// Pitch returns the speed.
func (v Voice) Pitch() float64 { return v.controls().Pitch }

// FadeOut lowers the sound to silence over that many seconds and then cancels it. A paused voice ends at once.
func (v Voice) FadeOut(seconds float64) {
	if !v.Running() || !(seconds > 0) {
		v.Cancel()
	} else if !v.v.controls.Stopped || seconds < v.v.left {
		v.v.left = seconds
		v.change(func(c *mix.Controls) { c.Stopped, c.FadeOut = true, seconds })
	}
}

// Duration returns the length of the file in seconds.
func (v Voice) Duration() float64 {
	if v.v == nil {
		return 0
	}
	return v.v.length
}

// Position returns how many seconds into the file the voice has got, by the game's clock.
func (v Voice) Position() float64 {
	if v.v == nil {
		return 0
	}
	return v.v.position
}

func (v Voice) controls() mix.Controls {
	if v.v == nil {
		return mix.Controls{}
	}
	return v.v.controls
}

func (v Voice) change(edit func(*mix.Controls)) {
	if v.Active() {
		edit(&v.v.controls)
		v.v.steer()
	}
}

// startAt takes a loop round as often as the offset needs, and any other sound to its end at most.
func (v *voice) startAt(offset float64) {
	offset = clamp(offset, 0, 1e9)
	if v.loop && v.length > 0 {
		offset = math.Mod(offset, v.length)
	}
	v.position = min(offset, v.length)
	v.controls.Offset = v.position
}

func (v *voice) mixed() mix.Controls {
	c, master := v.controls, v.service.Master()
	c.Gain *= v.group.gain() * master.gain()
	return c
}

func (v *voice) steer() {
	if v.heard != nil {
		v.service.mixer.Set(v.heard, v.mixed())
	}
}

func (v *voice) hooks() schedule.Hooks {
	pause := func(paused bool) {
		if !v.finished {
			v.controls.Paused = paused
			v.steer()
		}
	}
	return schedule.Hooks{
		Start: func() { pause(false) },
		Stop:  func() { pause(true) },
		End: func() {
			if !v.finished {
				v.silence()
			}
		},
	}
}

func (v *voice) silence() {
	v.gone, v.controls.Stopped, v.controls.FadeOut = true, true, 0
	v.steer()
}

func (v *voice) advance(dt float64) {
	switch {
	case v.gone:
	case v.finished:
		if v.left -= dt; v.left <= 0 {
			v.silence()
		}
	case v.controls.Stopped && (v.left-dt <= rounding || v.controls.Paused):
		v.handle.Cancel()
	case !v.controls.Paused:
		v.left -= dt
		v.position += dt * v.controls.Pitch
		if v.position+rounding >= v.length {
			v.reachEnd()
		}
	}
}

func (v *voice) reachEnd() {
	if v.loop {
		v.position = max(0, math.Mod(v.position+rounding, max(v.length, rounding))-rounding)
		return
	}
	v.position, v.left, v.finished = v.length, tail, true
	v.handle.Cancel()
	if v.onFinish != nil && !v.controls.Stopped {
		v.onFinish()
	}
}

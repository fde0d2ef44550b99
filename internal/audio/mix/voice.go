package mix

import (
	"math"

	"github.com/ccx-go/engine/internal/format/audiofile"
)

// smoothing is how long, in seconds, a sudden change of level takes, so that it does not click.
const smoothing = 0.005

// Controls are what the game can change while a voice plays.
type Controls struct {
	Gain   float64
	Pan    float64 // -1 is left only, 1 is right only
	Pitch  float64 // a factor on speed; above zero
	Paused bool

	Offset  float64 // the seconds of the sound that are left out at the start; a later change does nothing
	FadeIn  float64 // seconds
	FadeIns int     // a change begins the fade in again, from silence
	Stopped bool
	FadeOut float64 // seconds, counted from Stopped
}

// A Voice is one playing of a Sound.
type Voice struct {
	sound *Sound
	loop  bool

	// Guarded by the mixer's lock.
	wanted Controls
	waited float64

	// The rest belongs to the goroutine that mixes.
	Controls
	bender
	stream *audiofile.Stream
	fade   float64    // 0 to 1
	gain   [2]float32 // as last heard
	ended  bool
}

// gains returns the level of each ear. The fade follows a quarter sine, so that a cross-fade keeps its power.
func (v *Voice) gains() [2]float32 {
	if v.Paused {
		return [2]float32{}
	}
	g := v.Gain * math.Sin(v.fade*math.Pi/2)
	return [2]float32{float32(g * min(1, 1-v.Pan)), float32(g * min(1, 1+v.Pan))}
}

func (v *Voice) begin() {
	var src source
	src, v.stream = v.sound.open(v.loop, v.Offset)
	v.start(src)
	if v.FadeIn <= 0 && v.Offset == 0 { // a start in mid-wave would click
		v.fade = 1
	}
	v.gain = v.gains()
}

// addTo mixes the next frames into out, which is no longer than the smoothing time.
func (v *Voice) addTo(out, scratch []Frame, rate float64) {
	if v.src == nil {
		v.begin()
	}
	if v.Paused && v.gain == [2]float32{} {
		v.ended = v.Stopped
		return
	}
	seconds := float64(len(out)) / rate
	if v.Stopped {
		v.fade = max(0, v.fade-seconds/max(v.FadeOut, smoothing))
	} else {
		v.fade = min(1, v.fade+seconds/max(v.FadeIn, smoothing))
	}
	n := v.read(scratch[:len(out)], v.Pitch)
	from, to := v.gain, v.gains()
	step := [2]float32{(to[0] - from[0]) / float32(len(out)), (to[1] - from[1]) / float32(len(out))}
	for i, f := range scratch[:n] {
		out[i][0] += f[0] * (from[0] + step[0]*float32(i))
		out[i][1] += f[1] * (from[1] + step[1]*float32(i))
	}
	v.gain = to
	v.ended = n < len(out) || v.Stopped && v.fade == 0
}

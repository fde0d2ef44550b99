// Package mix adds playing sounds into one stream of samples.
//
// The game's goroutine starts and steers voices, and a device's goroutine reads. They share a lock only
// to copy a few numbers, so decoding never holds up a frame.
package mix

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

const (
	// maxRead keeps the device from taking more than it must: whatever it has taken delays the next sound.
	maxRead = 512
	// maxWait is how long, in seconds, an effect waits for a device that is not reading, as a browser's
	// does not before the first click. Later it would be heard out of place.
	maxWait = 0.5
	// limiterRelease is how long, in seconds, the level takes to recover after a peak.
	limiterRelease = 0.2
)

// A Mixer is an endless io.Reader of stereo, 32-bit floating-point, little-endian samples.
type Mixer struct {
	rate    int
	onError func(*Sound, error)

	mu      sync.Mutex
	waiting []*Voice
	held    bool

	voices       []*Voice
	limit        float32
	out, scratch [maxRead]Frame
}

// New returns a silent mixer. Damage met in a streamed sound goes to onError, on the goroutine that reads.
func New(rate int, onError func(*Sound, error)) *Mixer {
	return &Mixer{rate: rate, onError: onError, limit: 1}
}

// Play starts a voice, which lasts until its sound ends or its controls stop it.
func (m *Mixer) Play(s *Sound, loop bool, c Controls) *Voice {
	v := &Voice{sound: s, loop: loop, wanted: c}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.waiting = append(m.waiting, v)
	return v
}

// Set changes a voice's controls.
func (m *Mixer) Set(v *Voice, c Controls) {
	m.mu.Lock()
	defer m.mu.Unlock()
	v.wanted = c
}

// Hold silences every voice where it is, or lets them go on.
func (m *Mixer) Hold(held bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.held = held
}

// Tick tells the mixer that game time has passed, so that it can drop effects that the device never came for.
func (m *Mixer) Tick(dt float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.waiting = slices.DeleteFunc(m.waiting, func(v *Voice) bool {
		if !v.wanted.Paused && !m.held {
			v.waited += dt
		}
		if v.waited <= maxWait {
			return false
		}
		return v.wanted.Stopped || !v.loop && (v.sound.pcm != nil || v.wanted.Offset+v.waited*v.wanted.Pitch > v.sound.file.Seconds())
	})
}

func (m *Mixer) takeControls() {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, v := range m.waiting {
		if !v.wanted.Stopped || v.wanted.FadeOut > 0 {
			m.voices = append(m.voices, v)
		}
	}
	clear(m.waiting)
	m.waiting = m.waiting[:0]
	for _, v := range m.voices {
		if v.wanted.FadeIns != v.FadeIns {
			v.fade = 0
		}
		v.Controls = v.wanted
		v.Paused = v.Paused || m.held
	}
}

// Mix fills out with the next frames.
func (m *Mixer) Mix(out []Frame) {
	m.takeControls()
	clear(out)
	for block := range slices.Chunk(out, max(1, min(maxRead, int(smoothing*float64(m.rate))))) {
		for _, v := range m.voices {
			if !v.ended {
				v.addTo(block, m.scratch[:], float64(m.rate))
			}
		}
	}
	m.voices = slices.DeleteFunc(m.voices, func(v *Voice) bool {
		if v.stream != nil && v.stream.Err() != nil {
			m.onError(v.sound, v.stream.Err())
			v.stream = nil
		}
		return v.ended
	})
	m.limitPeaks(out)
}

// limitPeaks turns the whole mix down when it would pass full scale, which sounds far better than clipping it.
func (m *Mixer) limitPeaks(out []Frame) {
	recovery := float32(1 / (limiterRelease * float64(m.rate)))
	for i, f := range out {
		m.limit = min(1, m.limit*(1+recovery))
		if peak := max(f[0], -f[0], f[1], -f[1]); peak*m.limit > 1 {
			m.limit = 1 / peak
		}
		out[i] = Frame{f[0] * m.limit, f[1] * m.limit}
	}
}

// Read mixes into p. It never fails.
func (m *Mixer) Read(p []byte) (int, error) {
	out := m.out[:min(len(p)/8, maxRead)]
	m.Mix(out)
	for i, f := range out {
		binary.LittleEndian.PutUint32(p[8*i:], math.Float32bits(f[0]))
		binary.LittleEndian.PutUint32(p[8*i+4:], math.Float32bits(f[1]))
	}
	return 8 * len(out), nil
}

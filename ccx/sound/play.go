package sound

import (
	"cmp"

	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/internal/audio/mix"
)

// Options say how an effect is played. The zero value plays it once, as recorded.
type Options struct {
	Volume float64 // up to 1; zero means 1, so use Voice.SetVolume for a volume that may reach silence
	Pan    float64 // from -1, left only, to 1, right only
	Pitch  float64 // a factor on speed, from 1/8 to 8; zero means 1
	Offset float64 // the seconds into the file at which to start; a loop's later laps start at 0
	Loop   bool
	Group  string // Effects if empty

	// Owner, if not nil, ties the sound to a node: it waits while the node is out of the running scene,
	// and ends at the node's cleanup.
	Owner scene.Noder
	// OnFinish is called when the sound reaches its end, and not if it is cancelled or fades out.
	OnFinish func()
}

// MusicOptions say how music is played. The zero value starts it at once and loops it.
type MusicOptions struct {
	Volume float64 // up to 1; zero means 1
	Fade   float64 // the seconds over which this music comes in and the music before it goes out
	Offset float64 // the seconds into the file at which to start; later laps start at 0
	Once   bool    // do not loop

	// OnFinish is called when music played Once reaches its end.
	OnFinish func()
}

// Play starts an effect, over whatever is playing. The file is decoded the first time, unless [Files] has preloaded it.
// At the voice limit the oldest effect makes way, a loop only if there are nothing but loops.
func (s *Service) Play(name string, o Options) (Voice, error) {
	c, err := effects().Load(s.running().Assets(), name)
	if err != nil {
		return Voice{}, err
	}
	s.makeRoom()
	return s.start(c, o, &voice{name: name}), nil
}

// PlayMusic streams a file in place of the music that is playing, which goes on if there is an error.
// Asking for the loop that is already playing does not restart it, so each scene can simply ask for its own.
// If that loop is paused, it goes on from where it was. A request with an Offset always starts there.
func (s *Service) PlayMusic(name string, o MusicOptions) (Voice, error) {
	fade := clamp(o.Fade, 0, 1e9)
	if now := s.Music(); now.Active() && now.v.name == name && now.v.loop && !o.Once && !(o.Offset > 0) {
		now.SetVolume(cmp.Or(o.Volume, 1))
		if !now.Running() {
			now.change(func(c *mix.Controls) { c.FadeIn, c.FadeIns = fade, c.FadeIns+1 })
			now.Resume()
		}
		return now, nil
	}
	c, err := tunes().Load(s.running().Assets(), name)
	if err != nil {
		return Voice{}, err
	}
	// An earlier track may still be in a longer fade.
	for _, v := range s.voices {
		if v.music {
			Voice{v.handle, v}.FadeOut(fade)
		}
	}
	v := &voice{name: name, music: true, controls: mix.Controls{FadeIn: fade}}
	s.music = s.start(c, Options{Volume: o.Volume, Offset: o.Offset, Loop: !o.Once, Group: Music, OnFinish: o.OnFinish}, v)
	return s.music, nil
}

// Music returns the music that is playing or paused. If there is none, or it is fading out, that is the zero Voice.
func (s *Service) Music() Voice {
	if !s.music.Active() || s.music.v.controls.Stopped {
		return Voice{}
	}
	return s.music
}

func (s *Service) start(c *clip, o Options, v *voice) Voice {
	v.service, v.group = s, s.Group(cmp.Or(o.Group, Effects))
	v.length, v.loop, v.onFinish = c.seconds, o.Loop, o.OnFinish
	v.startAt(o.Offset)
	v.controls.Paused = true // until the handle starts it
	if o.Owner != nil {
		v.handle = o.Owner.AsNode().Attach(v.hooks())
	} else {
		v.handle = schedule.NewHandle(v.hooks())
	}
	public := Voice{v.handle, v}
	public.SetVolume(cmp.Or(o.Volume, 1))
	public.SetPan(o.Pan)
	public.SetPitch(cmp.Or(o.Pitch, 1))
	if s.mixer != nil {
		v.heard = s.mixer.Play(c.Sound, o.Loop, v.mixed())
	}
	s.voices = append(s.voices, v)
	if s.onPlay != nil {
		s.onPlay(v.name)
	}
	return public
}

func (s *Service) makeRoom() {
	var oldest *voice
	count := 0
	for _, v := range s.voices {
		if v.music || v.finished || v.gone {
			continue
		}
		if count++; oldest == nil || oldest.loop && !v.loop {
			oldest = v
		}
	}
	if count >= cmp.Or(max(0, s.Voices), 32) {
		oldest.handle.Cancel()
	}
}

package sound

import (
	"errors"
	"fmt"
	"io"
	"log"
	"slices"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/audio/mix"
	"github.com/ccx-go/engine/internal/audio/speaker"
)

// A Service plays a game's sounds. List a pointer to one in App.Services, and use it on the game's goroutine.
//
// Sounds go on while the Director is paused, and ignore its time scale. In the background they are silent and wait.
// If the process already has an Ebitengine audio context the Service plays through it; otherwise it makes the context.
type Service struct {
	// Voices is how many effects may play at once; 32 if zero. Music does not count.
	Voices int
	// OnError hears of the failures that no call can return: damage in the middle of a streamed file,
	// and a [Play] action whose file cannot be loaded. If it is nil they are logged.
	OnError func(error)
	// Output, if not nil, takes the place of the sound device. Start gives it the mix to read, as stereo,
	// little-endian float32, and the number of samples in a second.
	Output func(pcm io.Reader, rate int)

	session
}

// session is what lasts from Start to Stop.
type session struct {
	failedRequests map[string]bool // by file

	director  *ccx.Director
	mixer     *mix.Mixer // nil without a device
	player    speaker.Player
	deviceErr error
	damage    chan error
	onPlay    func(name string)
	groups    map[string]*Group
	voices    []*voice // oldest first
	music     Voice
}

// From returns the Service of a running node's game. It panics if App.Services lists none.
func From(n scene.Noder) *Service { return ccx.ServiceOf[*Service](n) }

// Start is called by the Director. The lack of a sound device is not an error.
func (s *Service) Start(d *ccx.Director) error {
	if s.director != nil {
		panic("sound: the Service is already running; give each Director its own")
	}
	bus := d.Events()
	s.director, s.onPlay, s.damage = d, d.Host().OnSound, make(chan error, 8)
	s.deviceErr = s.connect()
	s.hold(d.InBackground())
	event.Observe(bus, func(t event.Tick) { s.tick(t.Seconds) })
	event.Observe(bus, s.playRequested)
	event.Observe(bus, func(event.Background) { s.hold(true) })
	event.Observe(bus, func(event.Foreground) { s.hold(false) })
	return nil
}

// Stop is called by the Director. It ends every voice.
func (s *Service) Stop() error {
	s.Master().Cancel()
	s.player.Close()
	s.session = session{}
	return nil
}

// DeviceErr returns why nothing can be heard, or nil if there is a sound device.
func (s *Service) DeviceErr() error { return s.deviceErr }

func (s *Service) connect() (err error) {
	if s.director.Host().Test && s.Output == nil {
		return errors.New("no sound device: a test runs without one")
	}
	damage, rate := s.damage, speaker.CurrentRate()
	mixer := mix.New(rate, func(sound *mix.Sound, err error) {
		select {
		case damage <- fmt.Errorf("%s: %w", sound.Name, err):
		default:
		}
	})
	if s.Output != nil {
		s.Output(mixer, rate)
	} else {
		s.player, err = speaker.Play(mixer)
	}
	if err == nil {
		s.mixer = mixer
	}
	return err
}

func (s *Service) running() *ccx.Director {
	if s.director == nil {
		panic("sound: the Service is not running; list it in App.Services")
	}
	return s.director
}

func (s *Service) hold(held bool) {
	if s.mixer != nil {
		s.mixer.Hold(held)
	}
}

func (s *Service) tick(dt float64) {
	for _, v := range s.voices { // a voice that a callback starts is not among these
		v.advance(dt)
	}
	s.voices = slices.DeleteFunc(s.voices, func(v *voice) bool { return v.gone })
	if s.mixer != nil {
		s.mixer.Tick(dt)
	}
	if len(s.damage) > 0 {
		s.report(<-s.damage)
	}
}

func (s *Service) report(err error) {
	if s.OnError != nil {
		s.OnError(err)
	} else {
		log.Print("sound: ", err)
	}
}

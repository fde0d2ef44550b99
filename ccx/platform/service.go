package platform

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/internal/host/syslang"
	"github.com/ccx-go/engine/internal/numeric"
)

// ownCalls starts the names of the calls that the shells answer for this package.
const ownCalls = "ccx."

// Call is the notification of a named call from the game's own Java, Objective-C or JavaScript.
type Call struct{ Name, Arg string }

// A Service reaches the device. List a pointer to one in App.Services, and use it on the game's goroutine.
type Service struct {
	director    *ccx.Director
	language    func() string
	shell       func(name, arg string) bool // or nil
	stopHearing func()

	accelerometerInterval float64
	keepTextures          bool
}

// From returns the Service of a running node's game. It panics if App.Services lists none.
func From(n scene.Noder) *Service { return ccx.ServiceOf[*Service](n) }

// Start is called by the Director.
func (s *Service) Start(d *ccx.Director) error {
	if s.director != nil {
		panic("platform: the Service is already running; give each Director its own")
	}
	host := d.Host()
	s.director, s.language, s.shell = d, host.Language, host.Shell
	if s.language == nil {
		s.language = sync.OnceValue(syslang.Tag)
	}
	event.Observe(d.Events(), func(c ccx.ShellCall) { event.SendEach(d.Events(), Call(c), d.CallbackReturned) })
	s.stopHearing = hearPage(func(name, arg string) {
		call := ccx.ShellCall{Name: name, Arg: arg}
		if host.Deliver != nil {
			host.Deliver(func() { d.Notify(call) }) // a hidden page has no ticks
		} else {
			d.PostNotification(call)
		}
	})
	return nil
}

// Stop is called by the Director.
func (s *Service) Stop() error {
	if s.director != nil {
		s.stopHearing()
		*s = Service{}
	}
	return nil
}

// Language returns the player's language as a BCP 47 tag such as "pt-BR", or "en" if the system names none.
func (s *Service) Language() string {
	if tag := s.running().Outside().Ask("language", s.language); tag != "" {
		return tag
	}
	return "en"
}

// OpenURL hands an absolute URL to the browser, or to the app that its scheme belongs to, and does not wait.
// It refuses files and scripts. A browser allows it only just after a tap or a key.
func (s *Service) OpenURL(address string) error {
	parsed, err := url.Parse(address)
	switch {
	case err != nil:
		return fmt.Errorf("platform: %w", err)
	case len(parsed.Scheme) < 2: // one letter is a drive
		return fmt.Errorf("platform: cannot open %q: it needs a scheme, such as https://", address)
	case slices.Contains([]string{"file", "javascript", "vbscript", "data", "blob"}, parsed.Scheme):
		return fmt.Errorf("platform: cannot open %q: the scheme %s is refused", address, parsed.Scheme)
	}
	if err := s.ask("openURL", address, func() error { return systemOpenURL(address) }); err != nil {
		return fmt.Errorf("platform: cannot open %q: %w", address, err)
	}
	return nil
}

// ShowMessage shows the system's message box, and does not wait for the player to close it. The title is one line.
func (s *Service) ShowMessage(title, text string) error {
	context := s.running().Stage().TextContext()
	title, text = strings.Join(strings.Fields(context.Translate(title)), " "), context.Translate(text)
	if err := s.ask("showMessage", title+"\n"+text, func() error { return systemShowMessage(title, text) }); err != nil {
		return fmt.Errorf("platform: cannot show the message %q: %w", title, err)
	}
	return nil
}

// Vibrate shakes a phone for that many seconds, in an app or in a browser that allows it. Elsewhere it does nothing.
// It panics on a negative, infinite or NaN time.
func (s *Service) Vibrate(seconds float64) {
	checkSeconds("Vibrate", seconds)
	if !s.running().Outside().Isolated() {
		const longest = 3600 // keeps the conversion in range
		ebiten.Vibrate(&ebiten.VibrateOptions{Duration: time.Duration(min(seconds, longest) * float64(time.Second)), Magnitude: 1})
	}
}

// SetAccelerometerInterval makes a phone app send [event.Acceleration] about once in that many seconds.
// Zero, the default, turns the sensor off. It panics on a negative, infinite or NaN time.
func (s *Service) SetAccelerometerInterval(seconds float64) {
	checkSeconds("SetAccelerometerInterval", seconds)
	s.tell("accelerometer", strconv.FormatFloat(seconds, 'f', -1, 64))
	s.accelerometerInterval = seconds
}

// AccelerometerInterval returns the seconds between two readings, or zero if the sensor is off.
func (s *Service) AccelerometerInterval() float64 { return s.accelerometerInterval }

// SetKeepTextures makes Android copy all textures off the GPU whenever the game goes to the background, so that
// the game survives a lost graphics context and then hears [event.ContextRestored]. That is slow: turn it on
// ahead of an advert or the like, and off afterwards. Elsewhere it does nothing.
func (s *Service) SetKeepTextures(keep bool) {
	s.tell("keepTextures", strconv.FormatBool(keep))
	s.keepTextures = keep
}

// KeepTextures reports whether SetKeepTextures is on.
func (s *Service) KeepTextures() bool { return s.keepTextures }

// Leave sends an Android game to the background, as players expect of [event.Back] on its first screen.
// Elsewhere it does nothing.
func (s *Service) Leave() { s.tell("leave", "") }

// Call sends a named call to the game's own Java, Objective-C or JavaScript, and does not wait: an answer is
// a [Call] in return. Where nothing receives the name, as on a desktop, the error wraps [errors.ErrUnsupported].
// It panics on a name that starts with "ccx.".
func (s *Service) Call(name, arg string) error {
	if strings.HasPrefix(name, ownCalls) {
		panic(fmt.Sprintf("platform: the call %q starts with %q, which is reserved; choose another name", name, ownCalls))
	}
	// The result steers the game, so a replay needs the one that was recorded.
	outside := s.running().Outside()
	received := outside.Ask("call "+name, func() string {
		switch {
		case outside.Isolated():
			return "false"
		case s.shell != nil:
			return strconv.FormatBool(s.shell(name, arg))
		}
		return strconv.FormatBool(callPage(name, arg))
	})
	if received != "true" {
		return fmt.Errorf("platform: nothing receives the call %q: %w", name, errors.ErrUnsupported)
	}
	return nil
}

// ask has the shell do something, or without one the system.
func (s *Service) ask(name, arg string, withoutShell func() error) error {
	switch {
	case s.running().Outside().Isolated():
	case s.shell == nil:
		return withoutShell()
	case !s.shell(ownCalls+name, arg):
		return fmt.Errorf("the shell does not receive %s%s: %w", ownCalls, name, errors.ErrUnsupported)
	}
	return nil
}

// tell is ask for what only some shells do.
func (s *Service) tell(name, arg string) { _ = s.ask(name, arg, func() error { return nil }) }

func (s *Service) running() *ccx.Director {
	if s.director == nil {
		panic("platform: the Service is not running; list it in App.Services, and use it from App.Launch on")
	}
	return s.director
}

func checkSeconds(method string, seconds float64) {
	if !numeric.IsNonNegative(seconds) {
		panic(fmt.Sprintf("platform: %s(%v); the time must be finite and not negative", method, seconds))
	}
}

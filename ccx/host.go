package ccx

// Host describes what runs a Director: [Run], a phone's shell, a test, or a game that embeds it.
// The zero value is the last of these.
type Host struct {
	// Standalone says that the Director is the whole game: it ends with its last scene, and keeps its own tick rate.
	Standalone bool
	// OwnsScreen says that the target is the whole screen and keeps its picture between frames. The Director then
	// clears it, skips frames in which nothing changed, and may go fullscreen.
	OwnsScreen bool
	// ExactFrames has frames show the last tick itself, where with App.Interpolate they would follow the wall clock.
	ExactFrames bool
	// Test says that a test runs the game, so a service should leave the machine's devices and accounts alone.
	Test bool

	// Language, if not nil, gives the player's language in place of the system's.
	Language func() string
	// Shell, if not nil, gets the named calls that the game makes to the system, and reports whether it knows the name.
	Shell func(name, arg string) bool
	// Clipboard, if not nil, takes the place of the system's.
	Clipboard Clipboard
	// OnSound, if not nil, is to be told by a service of each sound that it starts.
	OnSound func(name string)
	// Deliver, if not nil, runs f between two ticks, even when ticks have stopped, as on a hidden page.
	// It is safe from any goroutine.
	Deliver func(f func())
}

// ShellCall is the notification of a named call from the game's own Java, Objective-C or JavaScript. It is recorded.
// Package platform passes it on to the game as a platform.Call.
type ShellCall struct{ Name, Arg string }

// Host returns what runs the Director.
func (d *Director) Host() Host { return d.host }

// SetHost says what runs the Director. Call it before Record, Replay and the first tick, in which services read it.
func (d *Director) SetHost(host Host) { d.host = host }

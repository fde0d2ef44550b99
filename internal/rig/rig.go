// Package rig lets tests and replays rig the services, without exported API and without linking them.
//
// As it starts, a service notifies the Director's observers of a pointer to its zero rig, and then obeys
// what they filled in. An observer must be in place by then: a service listed earlier can add it.
package rig

import "io"

// Sound rigs package sound.
type Sound struct {
	// NoDevice keeps the service away from the device and from Ebitengine's audio context.
	NoDevice bool
	// OnPlay hears of every sound that the game starts, by the name that the game gave.
	OnPlay func(name string, music bool)
	// Listen, if not nil, takes the device's place. It gets the mix as stereo, little-endian float32.
	Listen func(pcm io.Reader, rate int)
}

// Store rigs package store.
type Store struct {
	// Dir, if not empty, replaces the player's folder.
	Dir string
	// InMemory starts from Snapshots, of which the later count, and writes no save.
	// Without a Dir, the game's writable folder is a temporary one that goes when the game ends.
	InMemory  bool
	Snapshots [][]byte
	// OnRead gets the values that the game started with as it reads them, in the form that Snapshots takes.
	OnRead func(snapshot []byte)
}

// ShellCall is a named call from the game's own Java, Objective-C or JavaScript.
type ShellCall struct{ Name, Arg string }

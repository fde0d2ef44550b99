package studio

import "github.com/ccx-go/engine/ccx/scene"

// Audio is the node of a SimpleAudio. As in Cocos, it is the game that plays it:
//
//	sound.From(a).Play(a.File, sound.Options{Loop: a.Loop, Volume: a.Volume, Owner: a})
type Audio struct {
	scene.Node
	// File is the name by which the Library finds the sound. It is empty if the sound is missing.
	File   string
	Loop   bool
	Volume float64
}

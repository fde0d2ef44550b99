package event

// SoundRequest asks the sound service, if the game has one, to play an effect. It is how a timeline or a kind of node
// makes a sound without linking package sound. The numbers are those of sound.Options.
type SoundRequest struct {
	File               string
	Volume, Pitch, Pan float64
}

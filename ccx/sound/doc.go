// Package sound plays effects and music from WAV, CAF, MP3 and Ogg Vorbis files.
//
// List a [Service] in App.Services, and find it from a running node:
//
//	speaker := sound.From(n)
//	speaker.PlayMusic("theme.ogg", sound.MusicOptions{Fade: 2})
//	speaker.Play("coin.wav", sound.Options{Pan: -0.5})
//
// Each call gives a [Voice], which can be paused, changed and cancelled, or simply dropped. Voices belong to
// groups, whose volume is what a settings screen changes.
//
// What a game can see of a sound (whether it is playing, how far it has got, when it finishes) follows the game's
// ticks and not the device. So a game does the same in a test, in a replay, and on a machine with no sound device,
// where it runs silently and [Service.DeviceErr] says why.
package sound

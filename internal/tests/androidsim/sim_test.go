//go:build e2e && linux

package androidsim

import (
	"fmt"
	"strings"
	"testing"
)

// API levels.
const (
	android5  = 21
	android10 = 29
	android13 = 33
	android16 = 36
)

type scenario struct {
	name string
	sdk  int
	play func(*phone)
}

// everyGame holds the scenarios that any game must pass.
var everyGame = []scenario{
	{"two fingers and a cancel", android16, twoFingersAndACancel},
	{"back", android5, back},
	{"back", android13, back},
	{"back", android16, back},
	{"pause and resume", android16, pauseAndResume},
	{"saves while suspended", android16, savesWhileSuspended},
	{"pixels in onPause", android16, pixelsInOnPause},
	{"a stuck tick", android16, aStuckTick},
	{"no frame for the textures", android16, noFrameForTheTextures},
	{"low memory", android16, lowMemory},
	{"rotation and a notch", android10, rotationAndANotch},
	{"rotation and a notch", android16, rotationAndANotch},
	{"tilt", android16, tilt},
	{"keyboard", android10, keyboard},
	{"keyboard", android16, keyboard},
	{"the clipboard", android16, theClipboard},
	{"the device", android5, theDevice},
	{"the device", android16, theDevice},
	{"a request", android16, aRequest},
	{"a download is left out of backups", android16, aDownloadIsLeftOutOfBackups},
	{"a lost context", android16, aLostContext},
	{"a lost context with kept textures", android16, aLostContextWithKeptTextures},
	{"a new Activity", android13, aNewActivity},
	{"End", android16, end},
	{"swiped away", android16, swipedAway},
	{"a panic", android16, aPanic},
	{"a panic while drawing", android16, aPanicWhileDrawing},
	{"random pauses and losses", android16, randomPausesAndLosses},
}

func playAll(t *testing.T, a app, scenarios ...scenario) {
	for _, s := range scenarios {
		t.Run(fmt.Sprint(s.name, " on ", s.sdk), func(t *testing.T) {
			t.Parallel()
			why, story := play(a, s.sdk, t.TempDir(), s.play)
			if why != "" {
				t.Errorf("%s\n\n%s", why, story)
			}
		})
	}
}

func TestTheDemo(t *testing.T) {
	t.Parallel()
	playAll(t, demo(), scenario{"play", android16, playTheDemo})
	playAll(t, demo(), everyGame...)
}

func TestANewGame(t *testing.T) {
	t.Parallel()
	playAll(t, newGame(), scenario{"play", android16, playTheNewGame}, scenario{"a purchase", android16, aPurchase})
	playAll(t, newGame(), everyGame...)
}

// A project keeps the shell that it was made with, and those of the first release make none of these calls.
func TestAShellWithoutTheLaterCallsStillPlays(t *testing.T) {
	t.Parallel()
	older := newGame().without(t, "Mobile.setLocalDir", "Mobile.setTimeZone", "Mobile.halt", "Restart.whenContextIsLost", "Screen.followKeyboard")
	playAll(t, older, scenario{"play", android16, playTheNewGame}, scenario{"a panic", android16, aPanic})
}

func TestAShellThatForgetsACallFails(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		call string
		sdk  int
		play func(*phone)
		want string
	}{
		{"Mobile.background", android16, pauseAndResume, "missing: game cancelled"},
		{"Mobile.foreground", android16, pauseAndResume, "missing: game Foreground"},
		{"view.suspendGame", android16, pauseAndResume, "the renderer is paused"},
		{"Mobile.lowMemory", android16, lowMemory, "missing: game LowMemory"},
		{"Mobile.cancelTouches", android16, twoFingersAndACancel, "missing: game cancelled"},
		{"Mobile.setSafeInsets", android16, rotationAndANotch, "the pixel at"},
		{"Mobile.quit", android16, swipedAway, "missing: game Quit"},
		{"Restart.whenContextIsLost", android16, aLostContext, "missing: game Quit"},
		{"Screen.followKeyboard", android10, keyboard, "the keyboard covers the field"},
	} {
		t.Run(c.call, func(t *testing.T) {
			t.Parallel()
			why, story := play(newGame().without(t, c.call), c.sdk, t.TempDir(), c.play)
			if !strings.HasPrefix(string(why), c.want) {
				t.Errorf("the scenario ended with %q, want %q\n\n%s", why, c.want, story)
			}
		})
	}
}

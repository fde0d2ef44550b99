//go:build e2e && linux

package androidsim

import (
	"fmt"
	"image"

	"github.com/ccx-go/engine/internal/tests/androidsim/probe"
)

func twoFingersAndACancel(p *phone) {
	p.showTestCard()
	for _, step := range []struct{ command, event string }{
		{"down 0 90 60", "began 0 90 60"},
		{"down 1 540 120", "began 1 540 120"},
		{"move 1 480 150", "moved 1 480 150"},
		{"up 0 90 60", "ended 0 90 60"},
		{"move 1 450 150", "moved 1 450 150"}, // now the first in the event's list
		{"down 0 30 30", "began 0 30 30"},
	} {
		p.do("%s", step.command)
		p.await("game " + step.event)
	}
	p.do("cancel")
	p.settle()
	p.sawNo("game ended")
	p.saw("game cancelled 1 450 150", "game cancelled 0 30 30")

	// Both come within one frame.
	p.do("down 0 300 90")
	p.do("up 0 300 90")
	p.await("game began 0 300 90", "game ended 0 300 90")
}

// back relies on the game to leave from its first screen.
func back(p *phone) {
	p.settle()
	p.do("back")
	p.await("game Back")
	p.await("game Background")
	p.do("front")
	p.heard("game Foreground")

	p.showTestCard()
	p.do("back")
	p.heard("game Back")
	p.settle()
	p.sawNo("game Back") // nor Background
	p.sawNo("android moveTaskToBack")
}

func rotationAndANotch(p *phone) {
	p.showTestCard()
	p.do("notch 45")
	p.shows(spot{43, 100, probe.Unsafe}, spot{46, 100, probe.Safe}, spot{638, 100, probe.Safe})
	p.do("turn 3")
	p.shows(spot{1, 100, probe.Safe}, spot{593, 100, probe.Safe}, spot{596, 100, probe.Unsafe})
	p.do("turn 0")
	p.shows(spot{100, 43, probe.Unsafe}, spot{100, 46, probe.Safe}, spot{180, 320, probe.Painted}, spot{1, 638, probe.Foot})
	equal(p, "the screen", p.screen().Rect, image.Rect(0, 0, 360, 640))

	p.do("down 0 300 480")
	p.await("game began 0 300 480")
}

func tilt(p *phone) {
	const listeners = "the periods of the sensor's listeners"
	equal(p, listeners, p.do("tilt 0 0 0"), "[]")
	p.ask("tilt")
	// Android reads +9.81 along the axis that points up. Turned once anticlockwise, that is the device's x.
	equal(p, listeners, p.do("tilt 9.81 0.981 1.962"), "[20000]")
	p.heard("game Acceleration 0.10 -1.00 -0.20")
	p.do("turn 0")
	p.do("tilt 0.981 9.81 1.962")
	p.heard("game Acceleration -0.10 -1.00 -0.20")

	p.do("home")
	equal(p, listeners, p.do("tilt 0 0 0"), "[]")
	p.do("front")
	equal(p, listeners, p.do("tilt 0 0 0"), "[20000]")
}

func keyboard(p *phone) {
	const aboveTheKeyboard = 360 - 200 - 2
	p.showTestCard()
	p.tap("field")
	p.await("android keyboard shown")
	p.settle()
	screen := p.screen()
	if screen.RGBAAt(1, aboveTheKeyboard) != probe.Foot {
		p.failf("the keyboard covers the field")
	}
	equal(p, "the screen", screen.Rect, image.Rect(0, 0, 640, 360))

	p.do("commit Zoë")
	p.await("game typed Zoë")
	p.settle()
	p.do("compose ほし")
	p.settle()
	p.sawNo("game typed")
	p.do("commit 星")
	p.await("game typed Zoë星")
	p.settle()

	p.do("hideKeyboard")
	p.await("game dismissed")
	p.shows(testCard...)

	p.tap("field")
	p.await("android keyboard shown")
	p.do("enter")
	p.await("game submitted Zoë星")
}

func theClipboard(p *phone) {
	// The picture is shifted to put the caret, a few pixels from its foot, on top of a keyboard of 200.
	const shift = 195
	finger := func(phase, what string) {
		var x, y int
		_, err := fmt.Sscan(p.locate(what), &x, &y)
		check(err)
		p.do("%s 0 %d %d", phase, x, y-shift)
	}
	tap := func(what string) {
		finger("down", what)
		finger("up", what)
	}
	choose := func(command string) {
		finger("down", "field")
		p.locate("Paste") // the menu opens while the finger rests
		finger("up", "field")
		tap(command)
	}
	p.showTestCard()
	p.tap("field")
	p.await("android keyboard shown")
	choose("Paste")
	p.await("android clipboard read")
	p.settle()
	p.sawNo("game typed")

	p.do("copy Zoë🦊")
	choose("Paste")
	p.await("game typed Zoë🦊")
	p.settle()
	p.do("commit !")
	p.await("game typed Zoë🦊!")
	choose("Select all")
	tap("Copy")
	p.await("android clipboard Zoë🦊!")
}

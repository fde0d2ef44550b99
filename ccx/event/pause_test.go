package event_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
)

// allPhases returns an all-at-once handler that notes its phases, with the fingers of each.
func (b *table) allPhases() event.TouchesHandler {
	phase := func(phase string) func([]event.Touch) {
		return func(touches []event.Touch) {
			ids := make([]int, len(touches))
			for i, t := range touches {
				ids[i] = t.ID
			}
			b.note("all:%s%v", phase, ids)
		}
	}
	return event.TouchesHandler{Began: phase("began"), Moved: phase("moved"), Ended: phase("ended"), Cancelled: phase("cancelled")}
}

func TestPausingATreeCancelsItsTouchesOnce(t *testing.T) {
	b := newTable(t)
	hero := box(b.scene, 0, 0, 0)
	hero.OnTouch(b.phases("one"))
	hero.OnTouches(b.allPhases())
	b.tick(down(0, 10, 10), down(1, 20, 20))
	b.expect("one:began0 one:began1 all:began[0 1]")
	b.scene.PauseTree()
	b.tick()
	b.expect("one:cancelled0 one:cancelled1 all:cancelled[0 1]")
	b.tick(lift(0, 10, 10))
	b.scene.ResumeTree()
	b.each(move(1, 30, 30), lift(1, 30, 30))
	b.expect("")
	b.tap(10, 10)
	b.expect("one:began0 all:began[0] one:ended0 all:ended[0]")
}

func TestATreePausedByTheEndOfATouchHearsItCancelled(t *testing.T) {
	b := newTable(t)
	world := box(b.scene, 0, 0, 0)
	world.OnTouch(b.phases("one"))
	world.OnTouches(b.allPhases())
	box(b.scene, 0, 0, 0).OnTouch(event.TouchHandler{Ended: func(event.Touch) { world.PauseTree() }})
	b.tap(10, 10)
	b.wait(2)
	b.expect("one:began0 all:began[0] one:cancelled0 all:cancelled[0]")
}

func TestATreeThatPausesItselfAtTheEndOfATouchHearsNoMore(t *testing.T) {
	b := newTable(t)
	h := b.allPhases()
	h.Ended = func([]event.Touch) { b.scene.PauseTree() }
	b.scene.OnTouch(b.phases("one"))
	b.scene.OnTouches(h)
	b.tap(10, 10)
	b.wait(2)
	b.expect("one:began0 all:began[0] one:ended0")
}

func TestANodePausedAloneKeepsItsTouchesAndMissesReleases(t *testing.T) {
	b := newTable(t)
	b.scene.OnTouch(b.phases("one"))
	b.scene.OnTouches(b.allPhases())
	b.scene.OnKey(b.keys("key"))
	b.tick(down(0, 10, 10), down(1, 20, 20), press(ebiten.KeyA))
	b.log = nil
	b.scene.Pause()
	b.tick(lift(0, 10, 10), release(ebiten.KeyA))
	b.scene.Resume()
	b.tick(lift(1, 20, 20))
	b.expect("one:ended1 all:ended[1]")
}

func TestAResumedTreeHearsTheKeysThatWereLetGoMeanwhile(t *testing.T) {
	const letGo, kept, pressedAgain, unheard, before = ebiten.KeyA, ebiten.KeyB, ebiten.KeyC, ebiten.KeyD, ebiten.KeyE
	b := newTable(t)
	box(b.scene, 0, 0, 0).OnKey(b.keys("key"))
	b.tick(press(letGo), press(kept), press(pressedAgain), press(before), release(before))
	b.log = nil
	b.scene.PauseTree()
	b.each(release(letGo), release(pressedAgain), press(pressedAgain), press(unheard), release(unheard))
	b.scene.ResumeTree()
	b.scene.PauseTree()
	b.tick()
	b.expect("")
	b.scene.ResumeTree()
	b.wait(2)
	b.expect("key:A:false")
	b.tick(release(kept), release(pressedAgain))
	b.expect("key:B:false key:C:false")
}

func TestAResumedTreeHearsTheButtonsAndSticksThatWereLetGoMeanwhile(t *testing.T) {
	b := newTable(t)
	b.scene.OnMouse(func(m event.Mouse) { b.note("mouse:%v:%d:%s", m.Kind == event.MouseUp, m.Button, whole(m.Position)) })
	b.scene.OnGamepad(func(g event.Gamepad) { b.note("pad%d:%v:%d:%v", g.ID, g.Kind == event.GamepadUp, g.Axis, g.Value) })
	lean := func(axis ebiten.StandardGamepadAxis, value float64) event.Input {
		return event.Input{Kind: event.InputGamepadAxis, ID: 2, GamepadAxis: axis, Value: value}
	}
	rightDown, rightUp := at(event.InputMouseDown, 0, 10, 20), at(event.InputMouseUp, 0, 30, 40)
	rightDown.MouseButton, rightUp.MouseButton = ebiten.MouseButtonRight, ebiten.MouseButtonRight
	b.tick(rightDown, event.Input{Kind: event.InputGamepadDown, ID: 2}, lean(0, 1), lean(1, -1), lean(2, 1), lean(3, 0.5))
	b.log = nil
	b.scene.PauseTree()
	b.tick(rightUp, event.Input{Kind: event.InputGamepadUp, ID: 2}, lean(0, 0), lean(1, -0.25), lean(2, -1), lean(3, 1))
	b.scene.ResumeTree()
	b.wait(2)
	b.expect("mouse:true:2:30,40 pad2:true:0:0 pad2:false:0:0 pad2:false:1:-0.25 pad2:false:2:0")
}

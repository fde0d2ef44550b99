package scene_test

import (
	"image"
	"runtime"
	"testing"
	"weak"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/ccx/transition"
)

const gamesBug = "the game's bug"

func bug() { panic(gamesBug) }

// survive is a host that recovers from the game's bug, and from nothing else. It counts the panics.
func survive(times int, f func()) (panics int) {
	for range times {
		func() {
			defer func() {
				if failure := recover(); failure == gamesBug {
					panics++
				} else if failure != nil {
					panic(failure)
				}
			}()
			f()
		}()
	}
	return panics
}

func surviveTicks(d *ccx.Director, ticks int) (panics int) {
	return survive(ticks, func() { mustStep(d, 1) })
}

// brittle is an action that panics when it is stopped.
type brittle struct{}

func (brittle) Start(*scene.Node, scene.ActionRun) scene.ActionRun { return brittle{} }
func (brittle) Step(float64) bool                                  { return false }
func (brittle) Stop()                                              { bug() }

func TestFinishedActionsAreLetGoAfterAPanic(t *testing.T) {
	for name, fail := range map[string]func(*scene.Node){
		"a call":           func(n *scene.Node) { n.RunAction(action.Call(bug)) },
		"a tween's setter": func(n *scene.Node) { n.RunAction(action.Tween(1, 0, 1, func(float64) { bug() })) },
		"a skipped call":   func(n *scene.Node) { n.SkipAction(n.RunAction(action.Call(bug))) },
		"a stop":           func(n *scene.Node) { n.RunAction(brittle{}).Cancel() },
	} {
		d, s, _ := sceneWithNodes(t, 0)
		if survive(1, func() { fail(s.AsNode()) })+surviveTicks(d, 4) == 0 {
			t.Fatalf("%s: no panic", name)
		}
		held := new([64]byte)
		watch := weak.Make(held)
		s.RunAction(action.Call(func() { held[0]++ }))
		for range 4 {
			mustStep(d, 1)
			s.RunAction(action.Delay(0))
		}
		mustStep(d, 1)
		runtime.GC()
		if s.NumRunningActions() != 0 || watch.Value() != nil {
			t.Errorf("%s: %d actions run, and a finished one is held: %v", name, s.NumRunningActions(), watch.Value() != nil)
		}
	}
}

func TestActionCanBeSkippedAfterItsCallsPanicked(t *testing.T) {
	d, s, _ := sceneWithNodes(t, 0)
	s.RunAction(action.Sequence(action.Call(bug), action.Delay(9), action.Call(bug), action.MoveBy(9, geom.V(5, 0))))
	panics := surviveTicks(d, 1) + survive(2, s.SkipAllActions)
	if panics != 2 || s.Position().X != 5 || s.NumRunningActions() != 0 {
		t.Errorf("%d panics; the node is at %v with %d actions", panics, s.Position(), s.NumRunningActions())
	}
}

// fragile counts its hooks, and panics in the one that is named.
type fragile struct {
	scene.Node
	failing string
	calls   map[string]int
}

func (f *fragile) hear(hook string) {
	f.calls[hook]++
	if hook == f.failing {
		bug()
	}
}

func (f *fragile) OnEnter()                  { f.hear("enter") }
func (f *fragile) OnExitTransitionDidStart() { f.hear("leave") }
func (f *fragile) OnExit()                   { f.hear("exit") }
func (f *fragile) OnCleanup()                { f.hear("cleanup") }
func (f *fragile) Update(float64)            { f.hear("update") }

func TestNextTickFinishesAChangeOfTheTreeThatAHookBrokeOff(t *testing.T) {
	type change func(*ccx.Director, *scene.Scene)
	for way, c := range map[string]struct{ add, remove change }{
		"as a child": {
			func(d *ccx.Director, s *scene.Scene) { d.RunningScene().AsNode().AddChild(s) },
			func(_ *ccx.Director, s *scene.Scene) { s.RemoveFromParent() },
		},
		"as a scene": {
			func(d *ccx.Director, s *scene.Scene) { d.PushScene(s) },
			func(d *ccx.Director, _ *scene.Scene) { d.PopScene() },
		},
		"through a transition": {
			func(d *ccx.Director, s *scene.Scene) { d.PushSceneWith(s, transition.Fade(1, nil)) },
			func(d *ccx.Director, _ *scene.Scene) { d.PopSceneWith(transition.Fade(1, nil)) },
		},
	} {
		for _, failing := range []string{"enter", "leave", "exit", "cleanup"} {
			d, first, _ := sceneWithNodes(t, 0)
			group, calls := scene.New(), map[string]int{}
			for range 3 {
				group.AddChild(&fragile{failing: failing, calls: calls})
			}
			survive(1, func() { c.add(d, group) })
			surviveTicks(d, 8)
			calls["update"] = 0
			mustStep(d, 1)
			survive(1, func() { c.remove(d, group) })
			updates := calls["update"]
			surviveTicks(d, 8)
			if calls["enter"] != 3 || updates != 3 || calls["exit"] != 3 || calls["cleanup"] != 3 {
				t.Errorf("%s, with a panic at %s: three nodes heard %v, and %d updates in a tick", way, failing, calls, updates)
			}
			if group.Running() || group.Parent() != nil || group.Stage() != nil || !first.Running() || d.InTransition() {
				t.Errorf("%s, with a panic at %s: the change is not complete", way, failing)
			}
		}
	}
}

func TestPanicInOneAttachmentLeavesTheOthersAsTheirNodeIs(t *testing.T) {
	d, s, _ := sceneWithNodes(t, 0)
	s.Pause()
	ended := false
	failing := s.Attach(schedule.Hooks{Start: bug, Stop: bug, End: func() { ended = true }})
	timer, move := s.Every(1, func() {}), s.RunAction(action.Delay(9))
	if survive(1, s.Resume) != 1 || !timer.Running() || !move.Running() {
		t.Errorf("resumed, the timer runs: %v; the action: %v", timer.Running(), move.Running())
	}
	if survive(1, s.Pause) != 1 || timer.Running() || move.Running() {
		t.Errorf("paused, the timer runs: %v; the action: %v", timer.Running(), move.Running())
	}
	survive(1, s.Resume)
	if survive(1, failing.Cancel) != 1 || !ended {
		t.Error("the attachment never heard its end")
	}
	mustStep(d, 1)
}

func finger(kind event.InputKind, id int, x float64) event.Input {
	return event.Input{Kind: kind, ID: id, Position: geom.V(x, 50)}
}

func TestGesturesWorkOnAfterAListenerPanicked(t *testing.T) {
	d, s, _ := sceneWithNodes(t, 0)
	failing := s.OnTouch(event.TouchHandler{HitTest: true, Ended: func(event.Touch) { bug() }})
	drags := 0
	s.OnDrag(func(drag event.Drag) {
		if drag.State == event.GestureEnded {
			drags++
		}
	})
	d.Inject(finger(event.InputTouchBegan, 0, 50), finger(event.InputTouchEnded, 0, 50))
	panics := surviveTicks(d, 2)
	failing.Cancel()
	d.Inject(finger(event.InputTouchBegan, 0, 50), finger(event.InputTouchMoved, 0, 150), finger(event.InputTouchEnded, 0, 150))
	if mustStep(d, 1); panics != 1 || drags != 1 {
		t.Errorf("%d panics, and then %d drags", panics, drags)
	}

	s.OnPinch(func(event.Pinch) { bug() })
	d.Inject(finger(event.InputTouchBegan, 0, 50), finger(event.InputTouchBegan, 1, 90))
	if surviveTicks(d, 2) != 1 {
		t.Error("two fingers began no pinch")
	}
	d.Inject(finger(event.InputTouchBegan, 0, 50))
	if surviveTicks(d, 2) != 0 {
		t.Error("one finger made a pinch")
	}
}

func TestReleaseThatWaitedForATransitionIsHeardOnceDespiteAPanic(t *testing.T) {
	d, _, _ := sceneWithNodes(t, 0)
	d.Stage().OnKey(0, func(k event.Key) {
		if !k.Down {
			bug()
		}
	})
	d.Inject(event.Input{Kind: event.InputKeyDown})
	d.PushSceneWith(scene.New(), transition.Fade(1, nil))
	mustStep(d, 1)
	d.Inject(event.Input{Kind: event.InputKeyUp})
	if panics := surviveTicks(d, 9); panics != 1 {
		t.Errorf("the release was heard %d times", panics)
	}
}

func TestDrawingIsWholeAfterAPainterPanicked(t *testing.T) {
	d := ccx.NewDirector(ccx.App{Interpolate: true, DesignSize: geom.Size{W: 200, H: 100}})
	block, broken, s := inkBlock(geom.R(0, 0, 10, 10), inkRed), scene.NewNode(), scene.New()
	broken.SetPainter(func(c *render.Canvas) {
		c.FillRect(geom.R(0, 0, 200, 100), inkBlue)
		bug()
	})
	mask := scene.NewMask(inkBlock(geom.R(0, 0, 200, 100), inkWhite))
	mask.AddChild(broken)
	s.AddChild(block, mask)
	d.RunWithScene(s)
	mustStep(d, 1)
	mustStep(d, 1)

	got, panics, textures := image.NewRGBA(image.Rect(0, 0, 200, 100)), 0, 0
	var allocations float64
	ccxtest.WithGPU(t, func() {
		defer d.Close()
		host := ebiten.NewImage(200, 100)
		defer host.Deallocate()
		block.SetPosition(geom.V(105, 5))
		panics = survive(9, func() { d.Draw(host) })
		textures = d.Stats().Textures
		mask.RemoveFromParent()
		mustStep(d, 1)
		host.Clear()
		d.Draw(host)
		host.ReadPixels(got.Pix)

		// A list that counts as being drawn never closes its holes, and so grows.
		passer := scene.NewNode()
		allocations = testing.AllocsPerRun(1, func() {
			for range 1000 {
				s.AddChild(passer)
				passer.Detach()
			}
		})
	})
	if panics != 9 || textures > 1 || allocations > 0 {
		t.Errorf("%d panics left %d textures, and adding a child costs %v allocations", panics, textures, allocations)
	}
	picture{got, t}.shows(inkRed, 100, 5, 109, 5)
	picture{got, t}.shows(inkBlack, 99, 5, 50, 50)
}

func TestPanicWhilePaintingATextureLeavesTheCanvasAsItWas(t *testing.T) {
	e := newEasel(t, inkBlock(geom.R(0, 0, 10, 10), inkRed))
	e.look()
	paper, painter := scene.NewRenderTexture(e.Director().Stage(), geom.Size{W: 4, H: 4}, 1), scene.NewNode()
	painter.SetPainter(func(c *render.Canvas) {
		survive(1, func() {
			paper.Paint(func(c *render.Canvas) {
				c.Save()
				bug()
			})
		})
		c.FillRect(geom.R(20, 0, 10, 10), inkGreen)
	})
	e.root.AddChild(painter, inkBlock(geom.R(40, 0, 10, 10), inkBlue))
	got := e.look()
	got.shows(inkGreen, 25, 5)
	got.shows(inkBlue, 45, 5)
}

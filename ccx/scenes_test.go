package ccx_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/transition"
)

// playbill runs named scenes, and lists their hooks: + enter, ! entered, ? leaving, - exit, x cleanup.
type playbill struct {
	*ccx.Director
	t     *testing.T
	hooks []string
}

func newPlaybill(t *testing.T, stack ...string) *playbill {
	p := &playbill{Director: ccx.NewDirector(ccx.App{}), t: t}
	t.Cleanup(func() { p.Close() })
	for _, name := range stack {
		p.PushScene(p.scene(name))
		p.step(0)
	}
	p.hooks = nil
	return p
}

func (p *playbill) step(dt float64) {
	if err := p.Step(dt); err != nil && !errors.Is(err, ebiten.Termination) {
		p.t.Fatal(err)
	}
}

func (p *playbill) scene(name string) *scene.Scene {
	s := scene.New()
	s.SetName(name)
	note := func(sign string) func() { return func() { p.hooks = append(p.hooks, sign+name) } }
	s.AddLifecycle(scene.Lifecycle{Enter: note("+"), EnterTransitionDidFinish: note("!"), ExitTransitionDidStart: note("?"), Exit: note("-"), Cleanup: note("x")})
	return s
}

// expect runs ticks of a quarter second, and checks the hooks since it was last called.
func (p *playbill) expect(ticks int, want string) {
	p.t.Helper()
	for range ticks {
		p.step(0.25)
	}
	if got := strings.Join(p.hooks, " "); got != want {
		p.t.Errorf("hooks: %q, want %q", got, want)
	}
	p.hooks = nil
}

func TestPoppingToALevelExitsTheTopSceneOnceAndThenCleansItUp(t *testing.T) {
	p := newPlaybill(t, "A", "B", "C", "D")
	p.RunningScene().AsNode().Every(0.5, func() { p.hooks = append(p.hooks, "timer") })
	p.PopToSceneStackLevel(2)
	p.expect(1, "xC ?D -D xD +B !B")
	p.expect(8, "")
	if p.SceneDepth() != 2 {
		t.Errorf("depth %d, want 2", p.SceneDepth())
	}
}

func TestTransitionRaisesEachHookOnceForPushReplaceAndPop(t *testing.T) {
	p, fade := newPlaybill(t, "A"), transition.Fade(1, nil)
	for _, c := range []struct {
		request        func()
		begins, finish string
	}{
		{func() { p.PushSceneWith(p.scene("B"), fade) }, "?A +B", "-A !B"},
		{func() { p.ReplaceSceneWith(p.scene("C"), fade) }, "?B +C", "-B !C xB"},
		{func() { p.PopSceneWith(fade) }, "?C +A", "-C !A xC"},
		{func() { p.PopSceneWith(fade) }, "?A", "-A xA"},
	} {
		c.request()
		p.expect(1, c.begins)
		p.expect(5, "") // one tick starts it, and four make a second
		p.expect(1, c.finish)
	}
}

func TestBothScenesRunDuringATransition(t *testing.T) {
	p := newPlaybill(t, "A")
	next := p.scene("B")
	for _, n := range []*scene.Node{p.RunningScene().AsNode(), next.AsNode()} {
		n.ScheduleUpdate(0, func(float64) { p.hooks = append(p.hooks, n.Name()) })
	}
	p.ReplaceSceneWith(next, transition.CrossFade(1))
	p.expect(3, "A ?A +B A B A B")
}

func TestEndingInMidTransitionExitsBothScenesOnce(t *testing.T) {
	p := newPlaybill(t, "A", "B")
	p.ReplaceSceneWith(p.scene("C"), transition.Fade(2, nil))
	p.expect(6, "?B +C")
	p.End()
	p.expect(3, "-B -C xB xC xA")
}

func TestChildAddedOnEnterHearsThatTheTransitionFinishedWhenItHas(t *testing.T) {
	p := newPlaybill(t, "A")
	next, layer := scene.New(), scene.NewNode()
	next.AddChild(layer)
	layer.AddLifecycle(scene.Lifecycle{Enter: func() { layer.AddChild(p.scene("child")) }})
	p.PushSceneWith(next, transition.Fade(1, nil))
	p.expect(6, "?A +child")
	p.expect(9, "-A !child")
}

func TestRequestInMidTransitionActsAsIfThePlayerHadWaited(t *testing.T) {
	for name, request := range map[string]func(*playbill){
		"push":             func(p *playbill) { p.PushScene(p.scene("D")) },
		"replace":          func(p *playbill) { p.ReplaceScene(p.scene("D")) },
		"replace with one": func(p *playbill) { p.ReplaceSceneWith(p.scene("D"), transition.Zoom(1)) },
		"pop":              (*playbill).PopScene,
		"pop to the root":  (*playbill).PopToRootScene,
	} {
		outcome := func(wait int) []string {
			p := newPlaybill(t, "A", "B")
			p.PushSceneWith(p.scene("C"), transition.Fade(1, nil))
			for tick := range 30 {
				if tick == wait {
					request(p)
				}
				p.step(0.25)
			}
			return append(p.hooks, p.RunningScene().AsNode().Name())
		}
		if hasty, patient := outcome(3), outcome(15); !slices.Equal(hasty, patient) {
			t.Errorf("%s in mid-transition gives %v, and after it %v", name, hasty, patient)
		}
	}
}

func TestTransitionFollowsPauseAndTheTimeScale(t *testing.T) {
	p := newPlaybill(t, "A")
	p.PushSceneWith(p.scene("B"), transition.Fade(1, nil))
	p.expect(1, "?A +B")
	p.Pause()
	p.expect(20, "")
	p.Resume()
	p.SetTimeScale(4)
	p.expect(3, "-A !B")
}

func TestTransitionThatBeginsWhilePausedWaitsAsInCocos(t *testing.T) {
	p := newPlaybill(t, "A")
	p.Pause()
	p.PushSceneWith(p.scene("B"), transition.Fade(1, nil))
	p.expect(20, "?A +B")
	p.Resume()
	p.expect(6, "-A !B")
}

func TestPauseInMidTransitionLocksNobodyOut(t *testing.T) {
	p := newPlaybill(t, "A")
	level := p.scene("B")
	level.OnKeyDown(ebiten.KeyP, func() { p.hooks = append(p.hooks, "key") })
	press := func() {
		p.Inject(event.Input{Kind: event.InputKeyDown, Key: ebiten.KeyP}, event.Input{Kind: event.InputKeyUp, Key: ebiten.KeyP})
	}
	p.PushSceneWith(level, transition.Fade(2, nil))
	p.expect(2, "?A +B")
	p.Pause()
	p.expect(1, "")
	press()
	p.expect(20, "key")

	p.Resume()
	p.expect(1, "")
	press()
	p.expect(1, "")

	p.Pause()
	p.PushScene(p.scene("menu"))
	p.expect(10, "-A !B ?B -B +menu !menu")
}

type faultyEntrance struct {
	scene.Scene
	finished int
}

func (*faultyEntrance) OnEnter()                      { panic("a bug") }
func (s *faultyEntrance) OnEnterTransitionDidFinish() { s.finished++ }

func TestASceneFinishesEnteringAfterARecoveredPanic(t *testing.T) {
	p, s := newPlaybill(t), new(faultyEntrance)
	p.PushScene(s)
	func() {
		defer func() { _ = recover() }()
		p.step(0)
	}()
	p.step(0)
	if p.step(0); s.finished != 1 {
		t.Errorf("it finished entering %d times", s.finished)
	}
}

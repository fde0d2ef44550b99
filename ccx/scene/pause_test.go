package scene_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/internal/tests/testenv"
)

// sleeper is a node with what the game has asked of it, and counts of the calls of its attachments.
type sleeper struct {
	scene.Node
	alone, tree, ignores bool
	handles              []schedule.Handle
	held                 []bool
	calls                []int
}

func (s *sleeper) attach(kind int) {
	i := len(s.calls)
	call := func() { s.calls[i]++ }
	s.calls, s.held = append(s.calls, 0), append(s.held, false)
	s.handles = append(s.handles, []func() schedule.Handle{
		func() schedule.Handle { return s.RunAction(action.Tween(1e6, 0, 1, func(float64) { call() })) },
		func() schedule.Handle { return s.Every(0, call) },
		func() schedule.Handle { return s.ScheduleUpdate(0, func(float64) { call() }) },
		func() schedule.Handle { return s.OnKey(func(event.Key) { call() }) },
		func() schedule.Handle { return scene.Observe(s, func(event.AfterUpdate) { call() }) },
	}[kind]())
}

func (s *sleeper) inPausedTree() bool {
	if s.tree || s.ignores || s.Parent() == nil {
		return s.tree
	}
	return s.Parent().Outer().(*sleeper).inPausedTree()
}

func (s *sleeper) holds(other *scene.Node) bool {
	return other != nil && (other == &s.Node || s.holds(other.Parent()))
}

// edit makes one change to s, which may involve another node.
func (s *sleeper) edit(t *rapid.T, other *sleeper) {
	on := rapid.Bool().Draw(t, "on")
	either := func(ifOn, ifOff func()) { map[bool]func(){true: ifOn, false: ifOff}[on]() }
	switch rapid.IntRange(0, 8).Draw(t, "edit") {
	case 0:
		s.alone = on
		either(s.Pause, s.Resume)
	case 1, 2:
		s.tree = on
		either(s.PauseTree, s.ResumeTree)
	case 3:
		s.ignores = on
		s.SetIgnoreTreePause(on)
	case 4:
		s.attach(rapid.IntRange(0, 4).Draw(t, "kind"))
	case 5:
		if last := len(s.handles) - 1; last >= 0 {
			s.held[last] = on
			either(s.handles[last].Pause, s.handles[last].Resume)
		}
	case 6, 7:
		if !s.holds(&other.Node) && (s.Parent() != nil || !s.Running()) {
			s.Detach()
			other.AddChild(s)
		}
	case 8:
		if s.Parent() != nil && s.Running() {
			s.RemoveFromParent()
			s.forget()
		}
	}
}

func (s *sleeper) forget() {
	s.alone, s.tree, s.handles, s.held, s.calls = false, false, nil, nil, nil
	for child := range s.Children() {
		child.(*sleeper).forget()
	}
}

func TestAnAttachmentRunsExactlyWhileNothingPausesIt(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		runner, nodes := scene.NewRunner(scene.RunnerOptions{}), []*sleeper{new(sleeper)}
		runner.Enter(nodes[0], 0)
		for i := range 7 {
			nodes = append(nodes, new(sleeper))
			nodes[i/2].AddChild(nodes[i+1])
			if i%3 > 0 {
				nodes[i].attach(i % 5)
			}
		}
		some := rapid.SampledFrom(nodes)
		for range 40 {
			some.Draw(t, "node").edit(t, some.Draw(t, "other"))
			for range 2 { // the first only starts a timer
				for _, s := range nodes {
					clear(s.calls)
				}
				runner.BeginTick()
				runner.Input().Dispatch([]event.Input{{Kind: event.InputKeyDown}, {Kind: event.InputKeyUp}}, 0, nil)
				runner.StepActions(0.1, nil)
				runner.Scheduler().Step(0.1)
				runner.Stage().Notify(event.AfterUpdate{})
			}
			for n, s := range nodes {
				paused := s.alone || s.inPausedTree()
				if s.Paused() != paused || s.TreePaused() != s.inPausedTree() {
					t.Fatalf("node %d: Paused is %v and TreePaused %v", n, s.Paused(), s.TreePaused())
				}
				for i, calls := range s.calls {
					if want := s.Running() && !paused && !s.held[i]; (calls > 0) != want || s.handles[i].Running() != want {
						t.Fatalf("attachment %d of node %d was called %d times; it should run: %v", i, n, calls, want)
					}
				}
			}
		}
	})
}

func TestAHookMayPauseATreeAgainWhileItResumes(t *testing.T) {
	first, second, ticks := scene.NewNode(), scene.NewNode(), 0
	world := groupOf(first, second)
	second.ScheduleUpdate(0, func(float64) { ticks++ })
	e := newEasel(t, world)
	world.PauseTree()
	first.Attach(schedule.Hooks{Start: world.PauseTree})
	world.ResumeTree()
	ticks = 0
	e.Step(3)
	if ticks != 0 || !second.Paused() {
		t.Errorf("%d ticks in a paused tree", ticks)
	}
}

func TestAPausedTreeFollowsTheScreenAndIsNotLaidOutAgainAsItResumes(t *testing.T) {
	hud, layouts := scene.NewNode(), 0
	e := newEasel(t)
	e.root.PauseTree()
	hud.OnLayout(func(_, _ geom.Rect) { layouts++ })
	e.root.AddChild(hud)
	e.Director().SetScreenSize(e.Director().ScreenSize().Mul(2))
	e.Step(1)
	paused := layouts
	e.root.ResumeTree()
	if paused != 2 || layouts != 2 {
		t.Errorf("%d layouts in the pause and %d in all, want 2", paused, layouts)
	}
}

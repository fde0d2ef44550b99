package action_test

import (
	"testing"

	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/ease"
	"github.com/ccx-go/engine/ccx/scene"
)

func TestMayShowAndBlinksGoByWhatIsLeftOfARun(t *testing.T) {
	wait, call, other := action.Delay(1), action.Call(func() {}), scene.NewNode()
	for name, c := range map[string]struct {
		action        scene.Action
		shows, blinks bool
	}{
		"move":          {action.RotateBy(1, 90), false, false},
		"blink":         {action.Speed(action.Ease(action.Blink(1, 2), ease.SineIn), 0.5), true, true},
		"show ahead":    {action.Spawn(wait, action.Sequence(action.Hide(), wait, action.Show())), true, false},
		"show behind":   {action.Sequence(action.Show(), wait, action.Hide()), false, false},
		"show repeated": {action.RepeatForever(action.Sequence(action.Show(), wait, action.Hide(), wait)), true, true},
		"call ahead":    {action.Sequence(wait, call), true, false},
		"call for ever": {action.RepeatForever(action.Sequence(wait, call)), false, false},
		"built late":    {action.Lazy(func(*scene.Node) scene.Action { return action.Blink(1, 2) }), true, true},
		"another node":  {action.Targeted(other, action.Blink(1, 2)), false, false},
	} {
		n := scene.NewNode()
		n.RunAction(c.action)
		for run := range n.ActionRuns() {
			run.Step(0)
			run.Step(0.5)
		}
		if shows, blinks := action.MayShow(n), action.Blinks(n); shows != c.shows || blinks != c.blinks {
			t.Errorf("%s: may show %v and blinks %v, want %v and %v", name, shows, blinks, c.shows, c.blinks)
		}
	}
}

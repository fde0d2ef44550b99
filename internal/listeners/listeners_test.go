package listeners_test

import (
	"fmt"
	"testing"

	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/internal/listeners"
)

type alwaysRunning struct{}

func (alwaysRunning) Attach(hooks schedule.Hooks) schedule.Handle { return schedule.NewHandle(hooks) }

func TestAListenerMayAddAndCancelOthers(t *testing.T) {
	var list listeners.List[int]
	heard := ""
	add := func(name string) schedule.Handle {
		return list.Add(alwaysRunning{}, func(n int) { heard += fmt.Sprint(name, n) })
	}
	var first, cancelled, late schedule.Handle
	first = list.Add(alwaysRunning{}, func(int) {
		first.Cancel()
		cancelled.Cancel()
		late = add("late")
	})
	cancelled = add("cancelled")
	kept := add("kept")
	list.Tell(1)
	kept.Pause()
	list.Tell(2)
	if heard != "kept1late2" {
		t.Errorf("heard %q, want kept1late2", heard)
	}
	kept.Cancel()
	late.Cancel()
	if !list.Empty() {
		t.Error("listeners are left after all were cancelled")
	}
}

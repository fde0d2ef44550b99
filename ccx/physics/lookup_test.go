package physics_test

import (
	"testing"

	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/scene"
)

func TestNodeLeadsToItsFirstBodyUntilThatIsTakenOff(t *testing.T) {
	s, node := start(t, 0), new(scene.Sprite)
	check := func(when string, want *physics.Body) {
		t.Helper()
		if got := physics.BodyOf(node); got != want {
			t.Errorf("%s its body is %p, want %p", when, got, want)
		}
	}
	check("at first", nil)
	first, second := physics.NewBody(physics.Static), physics.NewBody(physics.Static)
	firstHandle, secondHandle := first.AttachTo(node), second.AttachTo(node)
	check("before it runs", first)
	s.world.AddChild(node)
	node.RemoveFromParent()
	check("after cleanup", first)
	firstHandle.Cancel()
	check("without the first", second)
	secondHandle.Cancel()
	check("without both", nil)
}

func TestBodyLeadsToItsCharacter(t *testing.T) {
	s := start(t, 0)
	w := s.walker(here)
	if got := physics.BodyOf(w).Character(); got != w.body {
		t.Errorf("the character is %p, want %p", got, w.body)
	}
	for _, other := range []scene.Noder{s.crate(here), s.world, s.world.ChildByName("nobody")} {
		if physics.BodyOf(other).Character() != nil {
			t.Errorf("a %T has a character", other)
		}
	}
}

package scene_test

import (
	"testing"

	"github.com/ccx-go/engine/ccx/scene"
)

func TestANodeKeepsOneComponentOfEachType(t *testing.T) {
	type health int
	type speed int
	parent, n := scene.NewNode(), scene.NewSprite(nil)
	if scene.Component[health](n) != nil {
		t.Error("a new node has a component")
	}
	first, second, pace := health(1), health(2), speed(3)
	scene.SetComponent(n, &first)
	scene.SetComponent(n, &pace)
	scene.SetComponent(n, &second)
	parent.AddChild(n)
	n.RemoveFromParent()
	if scene.Component[health](n) != &second || scene.Component[speed](n.AsNode()) != &pace {
		t.Error("the last component of each type was not kept")
	}
	scene.SetComponent[health](n, nil)
	if scene.Component[health](n) != nil {
		t.Error("nil did not remove the component")
	}
}

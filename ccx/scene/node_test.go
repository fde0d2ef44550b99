package scene_test

import (
	"fmt"
	"testing"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
)

type misspeltHook struct{ scene.Node }

func (*misspeltHook) Update() {}

func TestMistakesInTheTreePanicWithTheMend(t *testing.T) {
	child := scene.NewNode()
	child.SetName("gun")
	parent := groupOf(child)
	wantRefusals(t, map[string]func(){
		`"gun" already has a parent`:          func() { scene.NewNode().AddChild(child) },
		"its own ancestor":                    func() { child.AddChild(parent) },
		"a nil *scene.Sprite":                 func() { parent.AddChild((*scene.Sprite)(nil)) },
		"Update is func(), so it would never": func() { parent.AddChild(new(misspeltHook)) },
	})
}

type turret struct {
	scene.Sprite
	ammo int
}

func ExampleFind() {
	gun := &turret{ammo: 12}
	gun.SetName("gun")
	ship, level := scene.NewNode(), scene.New()
	ship.AddChild(gun)
	level.AddChild(ship)

	if found, ok := scene.Find[*turret](level, "gun"); ok {
		fmt.Println(found.ammo)
	}
	// Output: 12
}

func ExampleNode_ConvertToWorldSpace() {
	ship := scene.NewNode()
	ship.SetPosition(geom.V(100, 50))
	ship.SetRotation(90) // clockwise, so its nose points down

	nose := ship.ConvertToWorldSpace(geom.V(10, 0))
	fmt.Println(nose.X, nose.Y)
	// Output: 100 40
}

func TestSettingXOrYKeepsTheOther(t *testing.T) {
	var n scene.Node
	n.SetPosition(geom.V(1, 2))
	n.SetPositionX(3)
	first := n.Position()
	n.SetPositionY(4)
	if first != geom.V(3, 2) || n.PositionX() != 3 || n.PositionY() != 4 {
		t.Errorf("%v, and then %v", first, n.Position())
	}
}

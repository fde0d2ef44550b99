package bind_test

import (
	"fmt"

	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/scene"
)

// A loader hands each member its node, and reports one of another type.
func Example() {
	var score *scene.Label
	binding := bind.Member("score", &score)

	fmt.Println(binding.Name, binding.Member(scene.NewSprite(nil)))
	fmt.Println(binding.Member(scene.NewLabel("100", nil)), score.Text())
	// Output:
	// score is a *scene.Sprite, but the variable is a *scene.Label
	// <nil> 100
}

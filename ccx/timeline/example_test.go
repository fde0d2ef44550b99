package timeline_test

import (
	"fmt"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/timeline"
)

func Example() {
	house, door := scene.NewNode(), scene.NewNode()
	door.SetName("door")
	house.AddChild(door)

	data := timeline.New(timeline.Clip{Name: "open", Tracks: []timeline.Track{
		timeline.Position("door", timeline.At(0, geom.V(0, 0)), timeline.At(2, geom.V(0, 90))),
		timeline.Opacity("door", timeline.At(1, 1.0), timeline.At(2, 0.0)),
	}})
	player := timeline.Attach(house, data)
	player.Play("open")

	player.Advance(1.5) // in a running scene, time passes by itself
	fmt.Println(door.Position().Y, door.Opacity())
	// Output: 67.5 0.5
}

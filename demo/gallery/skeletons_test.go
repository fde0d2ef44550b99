package gallery

import (
	"testing"

	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/skeleton"
)

func TestATappedFoxJumpsAndThenRests(t *testing.T) {
	g := open(t, "Skeletons")
	fox, _ := scene.Find[*skeleton.Skeleton](g.Director().RunningScene(), "")
	g.Tap(fox)
	g.Advance(0.35)
	if height := fox.Bone("root").Position().Y; height < 30 {
		t.Errorf("it is %v above the ground", height)
	}
	g.Advance(1)
	if got := fox.Track(0).Animation(); got != "idle" {
		t.Errorf("it plays %q", got)
	}
}

package timeline

import (
	"fmt"

	"github.com/ccx-go/engine/ccx/scene"
)

// Animate returns an action that plays a clip once on the player of its node. It ends when the clip does, or is replaced.
// Cancelling the action leaves the clip playing. It panics when run on a node that has no player.
func Animate(clip string) scene.Action { return animate{clip} }

type animate struct{ clip string }

func (a animate) Start(target *scene.Node, spare scene.ActionRun) scene.ActionRun {
	run, ok := spare.(*animateRun)
	if !ok {
		run = new(animateRun)
	}
	*run = animateRun{clip: a.clip, target: target}
	return run
}

type animateRun struct {
	clip   string
	target *scene.Node
	player *Player // nil until the first step
	play   uint64
}

func (r *animateRun) Step(float64) (done bool) {
	if r.player == nil {
		r.player = Of(r.target)
		if r.player == nil {
			panic(fmt.Sprintf("timeline: %v on a %T that has no player; run it on the root that was attached or loaded", r, r.target.Outer()))
		}
		r.play = r.player.plays + 1
		r.player.Play(r.clip)
	}
	return r.player.plays != r.play || !r.player.playing
}

// Finish plays the rest of the clip at once, with its events.
func (r *animateRun) Finish() {
	if r.Step(0) {
		return
	}
	p := r.player
	p.time = p.end
	p.Advance(0)
}

func (r *animateRun) String() string { return fmt.Sprintf("Animate(%q)", r.clip) }

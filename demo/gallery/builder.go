package gallery

import (
	"fmt"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/builder"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/timeline"
	"github.com/ccx-go/engine/ccx/ui"
)

// A camp is the custom class of the root of Camp.ccbi.
type camp struct {
	scene.Node
	counter *scene.Label
	jumps   int
}

func (c *camp) Bindings() []bind.Binding {
	return []bind.Binding{
		bind.Member("counter", &c.counter),
		bind.Callback("onJump", func() { timeline.Of(c).Play("Jump") }),   // a button
		bind.Callback("onAgain", func() { timeline.Of(c).Play("Intro") }), // another
		bind.Callback("onLanded", c.count),                                // a key of the timeline "Jump"
	}
}

func (c *camp) count() {
	c.jumps++
	c.counter.SetText(fmt.Sprint("Jumps: ", c.jumps))
}

func buildBuilder(d *ccx.Director, root *scene.Node) error {
	loaded, err := builder.Load(d.Assets(), "Camp.ccbi", bind.Class("Camp", func() *camp { return new(camp) }))
	if err != nil {
		return err
	}
	root.AddChild(loaded) // "Intro" has started by itself
	if jump, ok := scene.Find[*ui.Button](loaded, ""); ok {
		jump.Focus()
	}
	return nil
}

package timeline

import (
	"fmt"
	"log"
	"strings"

	"github.com/ccx-go/engine/ccx/scene"
)

// Options are for [AttachWith]. A loader of an editor's files needs them, since it does not find its nodes by name.
type Options struct {
	// Find returns the node of a target other than "", or nil to leave out its tracks.
	Find func(target string) scene.Noder
	// OnEvent hears each event before the listeners of [Player.OnEvent] do. Unlike them it outlasts cleanup.
	OnEvent func(Event)
}

// Attach gives a node a player of data, and returns it. Nothing plays yet. The targets are looked up now, so build the
// tree first: it panics on one that is not there, and on nil data.
//
// A node that has a player keeps it, as a live reload needs. Its clip goes on if the new data has one of that name.
// From then on a name that the data lacks is only logged.
func Attach(root scene.Noder, data *Data) *Player { return AttachWith(root, data, Options{}) }

// AttachWith is [Attach] with options.
func AttachWith(root scene.Noder, data *Data, options Options) *Player {
	if data == nil {
		panic("timeline: Attach of nil Data")
	}
	nodes := make([]scene.Noder, len(data.targets))
	for i, target := range data.targets {
		switch {
		case target == "":
			nodes[i] = root
		case options.Find != nil:
			nodes[i] = options.Find(target)
		default:
			nodes[i] = findByPath(root, target)
		}
	}
	p := Of(root)
	if p == nil {
		p = &Player{root: root, speed: 1}
		scene.SetComponent(root, p)
	}
	p.replaced = p.data != nil
	p.data, p.nodes, p.onEvent = data, nodes, options.OnEvent
	p.shownKeys = make([]int32, data.mostTracks)
	p.rest, p.fade = nil, fade{seconds: p.fade.seconds}
	if data.resets {
		p.rest = p.rememberChannels()
	}
	p.adoptNested()
	if p.clip != nil {
		p.carryOn()
	}
	return p
}

// carryOn takes up the clip's namesake in new data, past the events that it has told of.
func (p *Player) carryOn() {
	old, c := p.clip, p.data.named[p.clip.Name]
	p.edits++
	p.clip = c
	if c == nil {
		p.Stop()
		return
	}
	shift := c.Start - old.Start
	if p.end == old.End {
		p.end = c.End
	} else {
		p.end = min(p.end+shift, c.End)
	}
	p.start = min(p.start+shift, p.end)
	if !p.playing && p.time >= old.End {
		p.moveTo(p.end)
	} else {
		p.moveTo(min(p.time+shift, p.end))
	}
	for !p.starting && p.nextEvent < len(c.events) && c.events[p.nextEvent].Time <= p.shownTime()+slack {
		p.nextEvent++
	}
	if p.show() {
		p.seekNested()
	}
}

// find returns a clip, or nil once the data has been replaced by one that lacks it.
func (p *Player) find(name string) *clip {
	if p.replaced && p.data.named[name] == nil {
		log.Printf("timeline: no clip %q; there are %q", name, p.data.Clips())
		return nil
	}
	return p.data.clip(name)
}

// Of returns the player of a node, such as the root of a loaded file or of one of its sub-files, or nil if it has none.
func Of(root scene.Noder) *Player { return scene.Component[Player](root) }

func findByPath(root scene.Noder, path string) scene.Noder {
	node := root
	for name := range strings.SplitSeq(path, "/") {
		found, ok := scene.Find[scene.Noder](node, name)
		if !ok {
			panic(fmt.Sprintf("timeline: the target %q is not below the root; add a node named %q before Attach", path, name))
		}
		node = found
	}
	return node
}

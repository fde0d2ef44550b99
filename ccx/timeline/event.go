package timeline

import (
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
)

// EventKind says what an [Event] is.
type EventKind uint8

// The kinds of event.
const (
	// Keyed is an event that the animator placed.
	Keyed EventKind = iota
	// Sound is a sound that the animator placed. The player has started it, if the game has the sound service.
	Sound
	// Looped is the end of a lap of a loop.
	Looped
	// Completed is the end of a clip that does not loop. Its Next starts afterwards, unless a listener plays another or stops.
	Completed
)

// An Event is something that a clip has reached.
type Event struct {
	Kind EventKind
	// Name is the animator's name for it, the file of a sound, or else the name of the clip.
	Name string
	Clip string
	// Time is how many seconds into the clip it lies.
	Time float64
	// Node is the one that it was placed on, or else the player's root.
	Node scene.Noder
	// Sound is what the player has asked the sound service to play, if the Kind is Sound.
	Sound event.SoundRequest
}

// Events returns a track of named events, for [Player.OnEvent].
func Events(target string, keys ...Key[string]) Track {
	t := Track{target: target}
	for _, k := range inOrder(keys) {
		t.events = append(t.events, At(k.Time, Event{Kind: Keyed, Name: k.Value}))
	}
	return t
}

// Sounds returns a track that plays sounds, if the game has the sound service.
func Sounds(keys ...Key[event.SoundRequest]) Track {
	var t Track
	for _, k := range inOrder(keys) {
		t.events = append(t.events, At(k.Time, Event{Kind: Sound, Name: k.Value.File, Sound: k.Value}))
	}
	return t
}

// OnEvent calls f for each event, once the nodes have the pose of that tick. f may do anything to the player and to the
// tree. Like any listener, it waits while the root is not running, and ends at its cleanup. It panics on nil.
func (p *Player) OnEvent(f func(Event)) schedule.Handle {
	if f == nil {
		panic("timeline: OnEvent of a nil function; to stop listening, cancel the handle")
	}
	return p.listeners.Add(p.root.AsNode(), f)
}

// tell delivers an event, and reports whether the player is to go on from where it was.
func (p *Player) tell(e Event) (undisturbed bool) {
	root := p.root.AsNode()
	edits, wasRunning := p.edits, root.Running()
	if e.Kind == Sound && wasRunning {
		event.Send(root.Stage().Events(), e.Sound)
	}
	if p.onEvent != nil {
		p.onEvent(e)
	}
	p.listeners.Tell(e)
	return p.edits == edits && root.Running() == wasRunning
}

// tellKeys delivers the events up to the present time.
func (p *Player) tellKeys() (undisturbed bool) {
	for events := p.clip.events; p.nextEvent < len(events) && events[p.nextEvent].Time <= p.shownTime()+slack; {
		key := &events[p.nextEvent]
		p.nextEvent++
		e := key.Value
		e.Clip, e.Time, e.Node = p.clip.Name, key.Time-p.clip.Start, p.nodes[key.target]
		if e.Node != nil && !p.tell(e) {
			return false
		}
	}
	return true
}

func (p *Player) tellEnd(kind EventKind) (undisturbed bool) {
	return p.tell(Event{Kind: kind, Name: p.clip.Name, Clip: p.clip.Name, Time: p.end - p.clip.Start, Node: p.root})
}

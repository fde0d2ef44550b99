package skeleton

import (
	"path"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/internal/format/rig"
)

// EventKind says what an [Event] is.
type EventKind uint8

// The kinds of event.
const (
	// Keyed is an event that the animator placed.
	Keyed EventKind = iota
	// Sound is a sound that the animator placed in DragonBones or Studio. In Spine, a Keyed event may have one.
	Sound
	// Looped is the end of a lap of a loop.
	Looped
	// Completed is the end of an animation that does not loop.
	Completed
	// command is a key that starts an animation. The game does not hear of it.
	command
)

// An Event is something that an animation has reached. Its lists must not be changed.
type Event struct {
	Kind EventKind
	// Name is the animator's name for it, or else that of the animation.
	Name      string
	Animation string
	Track     int
	// Bone is the one that it was placed on, if any.
	Bone string
	// A Spine event has one each of these. A DragonBones event may have any number.
	Ints    []int
	Floats  []float64
	Strings []string
	// Sound is what the skeleton has asked the sound service to play, unless it is zero.
	// A sound whose Name has no extension is not a file, and is left to the game.
	Sound event.SoundRequest
}

// A notice is an event that waits until the pose has caught up with it.
type notice struct {
	kind      EventKind
	track     *Track
	animation *animation
	written   *rig.Event // or nil
}

// OnEvent calls f for each event, once the skeleton has the pose of that tick. An animation that is fading out has no
// events. Like any listener, it waits while the node is not running, and ends at cleanup. It panics on nil.
func (s *Skeleton) OnEvent(f func(Event)) schedule.Handle {
	if f == nil {
		panic("skeleton: OnEvent of a nil function; to stop listening, cancel the handle")
	}
	return s.listeners.Add(&s.Node, f)
}

// tell does nothing on a nil track.
func (t *Track) tell(kind EventKind, a *animation, written *rig.Event) {
	if t == nil {
		return
	}
	if s := t.skeleton; !s.listeners.Empty() || kind == command || soundOf(written).File != "" {
		s.notices = append(s.notices, notice{kind, t, a, written})
	}
}

// deliver takes each notice off the list first, since a listener may advance the skeleton, or panic.
func (s *Skeleton) deliver() {
	for s.delivered < len(s.notices) {
		n := s.notices[s.delivered]
		s.delivered++
		if n.kind == command {
			s.obey(n)
			continue
		}
		e := n.event()
		if e.Sound.File != "" && s.Running() {
			event.Send(s.Stage().Events(), e.Sound)
		}
		s.listeners.Tell(e)
	}
	s.notices, s.delivered = s.notices[:0], 0
}

func (n notice) event() Event {
	e := Event{Kind: n.kind, Name: n.animation.Name, Animation: n.animation.Name, Track: n.track.number}
	if w := n.written; w != nil {
		e.Name, e.Bone, e.Ints, e.Floats, e.Strings = w.Name, w.Bone, w.Ints, w.Floats, w.Strings
		e.Sound = soundOf(w)
	}
	return e
}

// soundOf returns the sound that an event plays, or the zero value. The event may be nil.
func soundOf(e *rig.Event) event.SoundRequest {
	if e == nil || e.Volume <= 0 { // a request would take a volume of 0 for 1
		return event.SoundRequest{}
	}
	file := e.Audio
	if e.Kind == rig.Sound && path.Ext(e.Name) != "" { // games also name sounds by ids of their own
		file = e.Name
	}
	if file == "" {
		return event.SoundRequest{}
	}
	return event.SoundRequest{File: file, Volume: e.Volume, Pan: e.Balance}
}

// obey starts the animation that a key names. What the game has played or queued meanwhile goes first.
func (s *Skeleton) obey(n notice) {
	w := n.written
	if w.Slot == "" && w.Bone == "" {
		if p := n.track.current(); p != nil && p.animation == n.animation && len(n.track.queue) == 0 {
			n.track.playAsWritten(w.Name)
		}
		return
	}
	for _, slot := range s.handles.slots {
		nested := slot.Nested()
		if nested != nil && (slot.name == w.Slot || w.Slot == "" && s.armature.Bones[slot.layout().bone].Name == w.Bone) {
			nested.Track(0).playAsWritten(w.Name)
		}
	}
}

// playAsWritten plays an animation, if there is one of that name, with the laps and the fade that its file gives.
func (t *Track) playAsWritten(name string) {
	a := t.skeleton.armature
	i := a.animationNames.index(name)
	if i < 0 {
		return
	}
	c := cue{a.animations[i], a.animations[i].Plays, a.animations[i].Fade}
	if t.current() == nil {
		c.fade = 0
	}
	t.play(c)
}

// lead has the nested armatures play along, if the format does so.
func (s *Skeleton) lead(animation string) {
	if !s.armature.LeadsNested {
		return
	}
	for _, slot := range s.handles.slots {
		nested := slot.Nested()
		if nested == nil || nested.Track(0).Animation() == animation {
			continue
		}
		if a := s.shownIn(slot.index); a == nil || !a.Independent {
			nested.Track(0).playAsWritten(animation)
		}
	}
}

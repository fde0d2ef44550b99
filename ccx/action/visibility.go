package action

import "github.com/ccx-go/engine/ccx/scene"

// MayShow reports whether an action that runs on the node, or targets it from an ancestor, has yet to come to a part
// that may make it visible: [Show], [ToggleVisibility], [Blink], or code of the game's outside a [RepeatForever].
// Layout can thus tell a node that is hidden for a moment from one that is put away.
func MayShow(node scene.Noder) bool { return visibilityOf(node.AsNode()).shows }

// Blinks is [MayShow] for [Blink] alone, and for a [Show] or [ToggleVisibility] that is repeated.
func Blinks(node scene.Noder) bool { return visibilityOf(node.AsNode()).blinks }

// MayShowFrom is [MayShow] for the actions that run on actor, wherever that is, and it gives the benefit of the doubt:
// it also counts code of the game's in a [RepeatForever], and actions of the game's own types.
func MayShowFrom(actor, node scene.Noder) bool {
	scan := visibilityScan{node: node.AsNode()}
	scan.addRuns(actor.AsNode())
	return scan.shows || scan.unknown
}

// visibilityScan is what the rest of some runs will do to the visibility of one node.
type visibilityScan struct {
	node          *scene.Node
	shows, blinks bool
	unknown       bool // code of the game's acts on it, perhaps for ever
}

// repetition is how often a part of an action is played.
type repetition uint8

const (
	playedOnce repetition = iota
	playedAgain
	playedForever
)

func visibilityOf(n *scene.Node) visibilityScan {
	scan := visibilityScan{node: n}
	for owner := n; owner != nil; owner = owner.Parent() {
		scan.addRuns(owner)
	}
	return scan
}

func (s *visibilityScan) addRuns(owner *scene.Node) {
	for each := range owner.ActionRuns() {
		if r, ok := each.(*run); ok {
			s.add(r.root, owner, playedOnce)
		} else if owner == s.node {
			s.unknown = true
		}
	}
}

func (s *visibilityScan) add(p player, target *scene.Node, played repetition) {
	switch p := p.(type) {
	case *sequencePlayer:
		for i, step := range p.steps {
			if i >= int(p.current) || p.rewinds || played != playedOnce {
				s.add(step.player, target, played)
			}
		}
	case *spawnPlayer:
		for _, b := range p.branches {
			if !b.done || played != playedOnce {
				s.add(b.player, target, played)
			}
		}
	case *repeatPlayer:
		if p.times == forever {
			played = playedForever
		}
		s.add(p.lap, target, max(played, playedAgain))
	case *easedPlayer:
		s.add(p.player, target, played)
	case *rewoundPlayer:
		s.add(p.player, target, played)
	case *spedPlayer:
		s.add(p.player, target, played)
	case *targetedPlayer:
		s.add(p.player, p.target, played)
	case *lazyPlayer:
		if p.built {
			s.add(p.inner, target, played)
		} else {
			s.addPart(p.lazy.name(), target, played)
		}
	case *foreignPlayer:
		s.unknown = s.unknown || target == s.node
	case *instantPlayer:
		s.addPart(p.instant.name(), target, played)
	case interface{ customName() string }:
		s.addPart(p.customName(), target, played)
	}
}

func (p *customPlayer[S]) customName() string { return p.custom.name() }

func (s *visibilityScan) addPart(name string, target *scene.Node, played repetition) {
	if target != s.node {
		return
	}
	switch name {
	case "Blink":
		s.shows, s.blinks = true, true
	case "Show", "ToggleVisibility":
		s.shows, s.blinks = true, s.blinks || played != playedOnce
	case "Call", "CallWithNode", "Custom", "Lazy":
		// An idle animation with a call in it must not keep a node's room for good.
		s.shows, s.unknown = s.shows || played != playedForever, true
	}
}

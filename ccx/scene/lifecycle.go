package scene

import (
	"slices"

	"github.com/ccx-go/engine/ccx/schedule"
)

// Lifecycle is the callback form of the hook methods, for node types that a game may embed in turn.
// Any function may be nil.
type Lifecycle struct {
	// Setup is called before the first Enter, and again after each cleanup: the place to attach timers and listeners
	// that the node must have whenever it is added.
	Setup                    func()
	Enter                    func()
	EnterTransitionDidFinish func()
	ExitTransitionDidStart   func()
	Exit                     func()
	Cleanup                  func()
	// Resize is called when the content size has changed.
	Resize func()
	// Reload is called on a running node when a frame, a texture or a font may have been replaced in place,
	// and when the stage has another TextContext.
	Reload func()
	// ChildAdded is called before the child enters, and ChildRemoved after it has exited, before any cleanup.
	// They are called whether or not the node runs.
	ChildAdded, ChildRemoved func(child Noder)
}

type watcher struct {
	Lifecycle
	isSetUp, hasEntered, cancelled bool
}

// AddLifecycle registers callbacks. They are part of what the node is, so unlike other attachments they outlast cleanup.
// On a running node, Setup and Enter are called at once.
func (n *Node) AddLifecycle(callbacks Lifecycle) schedule.Handle {
	x, w := n.more(), &watcher{Lifecycle: callbacks}
	x.watchers = append(x.watchers, w)
	if n.is(running) {
		n.enterWatchers()
	}
	return schedule.NewHandle(schedule.Hooks{End: func() {
		w.cancelled = true
		// A copy, since the old list may be in the middle of a walk.
		x.watchers = slices.DeleteFunc(slices.Clone(x.watchers), func(other *watcher) bool { return other == w })
	}})
}

// Running reports whether the node is in the running scene: it has entered and not yet exited.
func (n *Node) Running() bool { return n.is(running) }

// Stage returns the node's surroundings, from when it enters until its cleanup is over. Otherwise it returns nil.
func (n *Node) Stage() *Stage { return n.stage }

// Every step below calls hooks, which may remove, move or add any node, this one included.
// So each is safe to call again from inside itself, and checks after every hook that it still applies.

func (n *Node) enter(stage *Stage) {
	if n.is(running | removing) {
		return
	}
	n.state = n.state&^(exiting|cleanedUp|entered|leaving) | running
	n.setStage(stage)
	n.settleActor()
	if x := n.extra; x != nil {
		if x.update != nil && !x.armed {
			x.armed = true
			x.target.ScheduleUpdater(0, n.outer.(schedule.Updater))
		}
		stage.scheduler.Add(&x.target)
		n.enterWatchers()
	}
	n.eachChild(func(child *Node) bool {
		if n.isLive() {
			child.enter(n.stage)
		}
		return true
	})
}

func (n *Node) isLive() bool { return n.state&(running|exiting) == running }

func (n *Node) enterWatchers() {
	for _, w := range n.extra.watchers {
		if !w.isSetUp && !w.cancelled && n.isLive() {
			w.isSetUp = true
			call(w.Setup)
		}
		if !w.hasEntered && !w.cancelled && n.isLive() {
			w.hasEntered = true
			call(w.Enter)
		}
	}
}

func call(f func()) {
	if f != nil {
		f()
	}
}

// tellWhile calls one callback of every watcher, for as long as the node's state under mask is want.
func (n *Node) tellWhile(mask, want nodeState, pick func(*watcher) func()) {
	if n.extra == nil {
		return
	}
	for _, w := range n.extra.watchers {
		if !w.cancelled && n.state&mask == want {
			call(pick(w))
		}
	}
}

func (n *Node) tell(pick func(*watcher) func()) { n.tellWhile(0, 0, pick) }

func (n *Node) tellOfChild(child *Node, pick func(*watcher) func(Noder)) {
	for _, w := range n.peek().watchers {
		if f := pick(w); f != nil && !w.cancelled {
			n.stage.attempt(n, func(*Node) { f(child.Outer()) }, (*Node).resumeEntering)
		}
	}
}

func (n *Node) finishEntering() {
	n.announce(entered, func(w *watcher) func() { return w.EnterTransitionDidFinish })
}

func (n *Node) beginLeaving() {
	n.announce(leaving, func(w *watcher) func() { return w.ExitTransitionDidStart })
}

// announce tells a running tree, parents first, of a step that each node hears once for each time it enters.
func (n *Node) announce(step nodeState, pick func(*watcher) func()) {
	if !n.isLive() || n.is(step) {
		return
	}
	n.state |= step
	n.tellWhile(running|exiting|step, running|step, func(w *watcher) func() {
		if !w.hasEntered {
			return nil
		}
		return pick(w)
	})
	n.eachChild(func(child *Node) bool {
		if n.is(step) {
			child.announce(step, pick)
		}
		return true
	})
}

func (n *Node) exit() {
	if !n.is(running | exiting) {
		return
	}
	n.state |= exiting
	n.eachChild(func(child *Node) bool {
		if n.is(exiting) {
			child.exit()
		}
		return true
	})
	if !n.is(exiting) {
		return
	}
	n.state &^= running | entered | leaving
	n.settleActor()
	if x := n.extra; x != nil {
		n.stage.scheduler.Remove(&x.target)
		for _, w := range slices.Backward(x.watchers) {
			if w.hasEntered && !w.cancelled && !n.is(running) {
				w.hasEntered = false
				call(w.Exit)
			}
		}
	}
	n.state &^= exiting
}

func (n *Node) cleanup() {
	// A hook may put the tree back to work, as a pool does. Nothing of its last life may be attached by then.
	if n.item.NumChildren() > 0 {
		n.walk(func(below *Node) bool {
			below.endAttachments()
			return true
		})
	}
	n.cleanTree()
}

func (n *Node) cleanTree() {
	if n.is(running) {
		return
	}
	first := !n.is(cleanedUp)
	n.state |= cleanedUp
	n.endAttachments()
	if first {
		n.tellWhile(running, 0, func(w *watcher) func() { return w.Cleanup })
	}
	n.eachChild(func(child *Node) bool {
		if n.is(cleanedUp) {
			child.cleanTree()
		}
		return true
	})
	if !n.is(running) {
		n.setStage(nil)
	}
}

func (n *Node) endAttachments() {
	if n.is(running) {
		return
	}
	n.StopAllActions()
	if x := n.extra; x != nil {
		x.armed = false
		x.target.CancelAll()
		for _, w := range x.watchers {
			w.isSetUp = w.isSetUp && n.is(running)
		}
	}
	n.setPause(pausedAlone|pausesTree, false)
}
